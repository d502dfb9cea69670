//! After a sitting: the Classic table's streaks, or the standings and each player's review.

mod decisions;
mod graph;
mod standings;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::engine::{Seat, cycle};
use crate::games::blackjack::coach::review::{Decision, Report, Review};
use crate::games::blackjack::rules::Table;
use crate::games::blackjack::words::leaves_with;
use crate::input::Key;
use crate::play::ResultsView;
use crate::text::{Message, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};

const SMALLEST_REVIEW: Size = Size::new(78, 16);
const FIGURES_WIDTH: u16 = 36;
const PAGE_ROWS: isize = 10;

pub struct Results {
    table: Table,
    review: Review,
    /// Where several play, the standings come before the first of them.
    page: usize,
    /// While that player's decisions are listed.
    selected: Option<usize>,
}

impl Results {
    pub fn new(table: &Table, review: Review) -> Self {
        Self {
            table: table.clone(),
            review,
            page: 0,
            selected: None,
        }
    }

    fn seat(&self) -> Option<Seat> {
        self.page
            .checked_sub(usize::from(has_standings(&self.review)))
    }

    fn decisions(&self) -> &[Decision] {
        let ledger = self.seat().and_then(|seat| self.review.ledgers.get(seat));
        ledger.map_or(&[], |ledger| &ledger.decisions)
    }
}

impl ResultsView for Results {
    fn press(&mut self, key: Key) {
        let review = &self.review;
        let last = self.decisions().len().checked_sub(1);
        let moved = |by: isize| {
            let wanted = self
                .selected
                .map_or(0, |index| index.saturating_add_signed(by));
            last.map(|last| wanted.min(last))
        };
        self.selected = match key {
            Key::Left | Key::Right | Key::Char('a' | 'd') => {
                let (across, _) = key.menu_step().unwrap_or_default();
                self.page = cycle(
                    self.page,
                    across,
                    review.ledgers.len() + usize::from(has_standings(review)),
                );
                None
            }
            Key::Up if self.selected.unwrap_or(0) == 0 => None,
            Key::Up => moved(-1),
            Key::Down => moved(1),
            Key::PageUp => moved(-PAGE_ROWS),
            Key::PageDown => moved(PAGE_ROWS),
            Key::Home => moved(isize::MIN),
            Key::End => last,
            Key::Esc => None,
            _ => self.selected,
        };
    }

    fn bookmark(&self) -> Option<u32> {
        Some(self.decisions().get(self.selected?)?.step)
    }

    fn draw(&self, painter: &mut Painter, area: Rect) -> u16 {
        let (table, review) = (&self.table, &self.review);
        let Some(seat) = self.seat().filter(|_| table.stakes.is_some()) else {
            return standings::draw(table, review, painter, area);
        };
        let Some(player) = table.seats.get(seat) else {
            return 0;
        };
        let width = SMALLEST_REVIEW.width.max(area.width * 2 / 3);
        let height = SMALLEST_REVIEW.height.max(area.height / 2);
        let [area] = Layout::vertical([height]).areas(centered(area, width, area.height));
        let [heading, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let score = table.score(player);
        let mut title = painter.language.say(&leaves_with(table, player));
        if has_standings(review) {
            title = format!("◂ {title} ▸  {}/{}", seat + 1, table.seats.len());
            painter.turn_on_click(heading);
        }
        painter.center(heading, bold(title, painter.theme.text));
        let decisions = self.decisions();
        match (self.selected, review.report(table, seat)) {
            (Some(selected), _) => decisions::draw(decisions, selected, painter, body),
            (None, Some(report)) => {
                let mut chips = review.ledgers[seat].chips.clone();
                if chips.last() != Some(&score) {
                    chips.push(score);
                }
                draw_report(&report, &chips, painter, body);
            }
            (None, None) => painter.center(
                centered(body, body.width, 1),
                plain(painter.get(text!(review.thinking)), painter.theme.dim),
            ),
        }
        area.height
    }
}

fn has_standings(review: &Review) -> bool {
    review.ledgers.len() > 1
}

fn draw_report(report: &Report, chips: &[i64], painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let departure_rows = u16::from(report.departures.is_some());
    let spare = area
        .height
        .saturating_sub(report.lines.len() as u16 + departure_rows + 2);
    let [middle, caption, mistakes, departures, invitation] = Layout::vertical([
        Fill(1),
        Length(1),
        Length(spare.min(report.mistakes.len() as u16)),
        Length(departure_rows),
        Length(1),
    ])
    .areas(area);
    let [chart, figures] = Layout::horizontal([Fill(1), Length(FIGURES_WIDTH)])
        .spacing(2)
        .areas(middle);
    graph::draw(
        painter,
        Rect {
            height: chart.height.saturating_sub(1),
            ..chart
        },
        chips,
    );
    let line = |message: &Message| plain(language.say(message), theme.text);
    painter.lines(
        centered(figures, figures.width, report.lines.len() as u16),
        report.lines.iter().map(line),
    );
    let (_, all) = report.accuracy;
    if all == 0 {
        return;
    }
    let words = if report.mistakes.is_empty() {
        text!(review.flawless)
    } else {
        text!(review.costliest)
    };
    painter.left(caption, plain(language.get(words), theme.dim));
    painter.lines(
        mistakes,
        report.mistakes.iter().map(|mistake| line(&mistake.line())),
    );
    painter.lines(
        departures,
        report
            .departures
            .iter()
            .map(|message| plain(language.say(message), theme.dim)),
    );
    let words = plain(tr!(language, review.every, count = all), theme.text);
    painter.buttons(
        invitation,
        vec![
            (bold("↓ ", theme.cool), Some(Key::Down)),
            (words, Some(Key::Down)),
        ],
    );
}
