//! Each side's wins, bullets and gear, in play and in the results.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::text::Span;

use super::board::SHIELD_SIGN;
use super::{TEXT_ROLES, name};
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::games::arena::view::ammunition;
use crate::games::duel::cast;
use crate::games::duel::rules::{BLACK, Match, WHITE};
use crate::play::ResultsView;
use crate::text::{msg, tr};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, clock, plain, plate, wrap};

/// The wins go in `figures` too, if it has room.
pub fn draw(duel: &Match, painter: &mut Painter, figures: Rect, row: Rect) {
    let theme = painter.theme;
    let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(figures);
    for (side, alignment) in [(WHITE, Alignment::Left), (BLACK, Alignment::Right)] {
        let wins = duel.wins[side].to_string();
        painter.big(halves[side], &wins, alignment, TEXT_ROLES[side](theme));
    }
    let [white, mut black] = [WHITE, BLACK].map(|side| of_side(duel, side, painter));
    black.reverse();
    painter.left(row, white);
    painter.right(row, black);
    let [white, black] = duel.field.held();
    let middle = match duel.ticks_until_walls() {
        0 => bold(
            tr!(painter.language, duel.walls, white = white, black = black),
            theme.bad,
        ),
        ticks => plain(clock(ticks + TICKS_PER_SECOND - 1), theme.dim),
    };
    painter.center(row, middle);
}

/// From the edge inwards.
fn of_side(duel: &Match, side: Seat, painter: &Painter) -> Vec<Span<'static>> {
    let (theme, field) = (painter.theme, &duel.field);
    let mut gun = field.ships[side].gun.clone();
    if field.is_charged(side, &duel.setup) && gun.special == 0 {
        gun.charge(1);
    }
    let gear = field.gear[side];
    let mut spans = vec![name_plate(duel, side, painter), Span::raw(" ")];
    spans.extend(
        stars(duel, side)
            .chars()
            .map(|star| bold(star.to_string(), theme.gold)),
    );
    spans.push(Span::raw(" "));
    spans.extend(ammunition(&gun, theme, ""));
    spans.push(bold("▸".repeat(gear.fast_shots as usize), theme.gold));
    spans.extend(gear.has_shield.then(|| bold(SHIELD_SIGN, theme.cool)));
    spans
}

fn name_plate(duel: &Match, side: Seat, painter: &Painter) -> Span<'static> {
    plate(name(duel, side, painter), TEXT_ROLES[side](painter.theme))
}

impl ResultsView for Match {
    fn draw(&self, painter: &mut Painter, area: Rect) -> u16 {
        let theme = painter.theme;
        let [white, black] = [WHITE, BLACK].map(|side| name_plate(self, side, painter));
        let wins = |side: Seat| bold(format!(" {} ", stars(self, side)), theme.gold);
        let [sides, _, beneath] = Layout::vertical([1, 1, 2]).areas(area);
        painter.center(
            sides,
            vec![
                white,
                wins(WHITE),
                plain(":", theme.dim),
                wins(BLACK),
                black,
            ],
        );
        let words = match self.setup.opponent.map(cast::character) {
            Some(rival) if self.leader() == Some(BLACK) => {
                msg!(duel.advice, name = rival.name, advice = rival.about)
            }
            _ => msg!(duel.points),
        };
        let words = painter.language.say(&words);
        painter.centered_paragraph(beneath, &words, theme.dim);
        2 + wrap(&words, area.width).len() as u16
    }
}

fn stars(duel: &Match, side: Seat) -> String {
    let to_go = duel.setup.settings.rounds_to_win.get() - duel.wins[side];
    "★".repeat(duel.wins[side] as usize) + &"·".repeat(to_go as usize)
}
