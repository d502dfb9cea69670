//! A question, and then its mark.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect, Size};

use super::{mastery, scene};
use crate::games::blackjack::coach::chart::Place;
use crate::games::blackjack::drill::problem::{Grade, Problem};
use crate::games::blackjack::drill::screen::{Asking, DrillScreen, Stage};
use crate::games::blackjack::view::chart::{BLOCK_WIDTH, draw_block};
use crate::games::blackjack::words::play_name;
use crate::input::Key;
use crate::play::Pending;
use crate::text::{Message, msg, signed, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};

const LARGEST: Size = Size::new(130, 42);
const WORDS_WIDTH: u16 = 78;
const WORDS_HEIGHT: u16 = 4;
const FIGURE_WIDTH: u16 = 26;

pub fn draw(drill: &DrillScreen, asking: &Asking, painter: &mut Painter, area: Rect) {
    let area = centered(area, LARGEST.width, LARGEST.height);
    let [heading, top, _, words] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(WORDS_HEIGHT)]).areas(area);
    draw_heading(drill, asking, painter, heading.inner(Margin::new(1, 0)));
    let figure = figure(asking);
    let side = match (&asking.problem, &figure) {
        (Problem::Hand(_), _) => BLOCK_WIDTH + 3,
        (_, Some(_)) => FIGURE_WIDTH.max(area.width / 3),
        (_, None) => 0,
    };
    let [felt, side] = Layout::horizontal([Fill(1), Length(side)]).areas(top);
    scene::draw(asking, painter, felt);
    if let Problem::Hand(deal) = &asking.problem {
        draw_map(drill, asking, deal.question.place(), painter, side);
    } else if let Some((title, digits)) = figure {
        draw_figure(&title, &digits, painter, side);
    }
    let words = centered(words, WORDS_WIDTH, words.height);
    match &asking.stage {
        Stage::Marked(mark) => {
            painter.hotspots.add(area, [Key::Enter]);
            draw_mark(mark, painter, words);
        }
        Stage::Showing(_) if matches!(asking.problem, Problem::Deck(_)) => {
            painter.hotspots.add(area, [Key::Enter]);
            painter.center(
                words,
                plain(painter.get(text!(drill.turn_the_cards)), painter.theme.text),
            );
        }
        Stage::Showing(0) => {
            painter.hotspots.add(area, [Key::Enter]);
            painter.center(
                words,
                plain(painter.get(text!(drill.deal)), painter.theme.text),
            );
        }
        Stage::Open => draw_prompt(asking, painter, words),
        Stage::Showing(_) | Stage::Marking(_) => {}
    }
}

fn draw_heading(drill: &DrillScreen, asking: &Asking, painter: &mut Painter, area: Rect) {
    let (theme, language, study) = (painter.theme, painter.language, &drill.study);
    let number = study.asked + usize::from(!matches!(asking.stage, Stage::Marked(_)));
    let place = tr!(
        language,
        drill.number,
        number = number,
        all = study.lesson.length()
    );
    let name = language.say(&study.lesson.words().0);
    painter.left(
        area,
        vec![
            bold(name, theme.accent),
            plain(format!("  {place}"), theme.text),
        ],
    );
    if study.asked > 0 {
        painter.right(
            area,
            plain(
                tr!(
                    language,
                    practice.right_of_asked,
                    right = study.right,
                    asked = study.asked
                ),
                theme.dim,
            ),
        );
    }
}

/// A number that the question gives, with what it is.
fn figure(asking: &Asking) -> Option<(Message, String)> {
    Some(match &asking.problem {
        Problem::Tray(count) => (msg!(subject.running), signed(count.running.into())),
        Problem::Deck(_) => (
            msg!(drill.seconds),
            format!("{:.0}", asking.seconds()?.floor()),
        ),
        problem => (
            msg!(subject.true_count),
            signed(problem.true_count()?.into()),
        ),
    })
}

fn draw_figure(title: &Message, digits: &str, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let inside = painter.frame(area, "", theme.border, false);
    let heights = [2, (inside.height / 3).max(4), 1];
    let [name, large, _] =
        Layout::vertical(heights).areas(centered(inside, inside.width, heights.iter().sum()));
    let title = plain(format!("{} ", painter.language.say(title)), theme.text);
    painter.center(name, vec![title, bold(digits, theme.gold)]);
    painter.big(large, digits, Alignment::Center, theme.gold);
}

/// The hand's part of the chart. Its moves are covered until the answer has been given.
fn draw_map(drill: &DrillScreen, asking: &Asking, place: Place, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    painter.fill(area, theme.panel);
    let inside = painter.frame(area, "", theme.border, false);
    let inside = centered(inside, BLOCK_WIDTH, inside.height.min(15));
    let [block, legend] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
    let chart = drill
        .chart
        .as_ref()
        .and_then(Pending::get)
        .filter(|_| matches!(asking.stage, Stage::Marked(_)));
    draw_block(painter, block, place.row.kind, Some(place), |place| {
        let known = drill.study.mastery(place);
        mastery::styled(
            chart.map_or(mastery::sign(known), |chart| chart.play(place).mark()),
            known,
            theme,
        )
    });
    let line = chart.map_or_else(
        || mastery::legend(painter, mastery::sign),
        |chart| {
            let play = chart.play(place);
            let meaning = format!(" {}", painter.language.say(&play_name(play)));
            vec![bold(play.mark(), theme.text), plain(meaning, theme.dim)].into()
        },
    );
    painter.center(legend, line);
}

fn draw_mark(mark: &Grade, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let [headline, explanation] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let ink = if mark.is_right { theme.good } else { theme.bad };
    painter.center(headline, plate(language.say(&mark.headline), ink));
    painter.centered_paragraph(explanation, &language.say(&mark.explanation), theme.text);
}

fn draw_prompt(asking: &Asking, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let question = match asking.problem {
        Problem::Hand(_) | Problem::Deviation(..) => text!(drill.your_move),
        Problem::Insurance(..) => text!(drill.insure),
        Problem::Value(_) => text!(drill.ask_value),
        Problem::Tray(_) => {
            return asking
                .field
                .draw(painter, area, painter.get(text!(drill.ask_true_count)));
        }
        _ => {
            return asking
                .field
                .draw(painter, area, painter.get(text!(practice.ask_count)));
        }
    };
    painter.center(area, bold(painter.get(question), theme.text));
}
