//! The top row: the round, the score, and match point.

use ratatui::layout::Rect;

use super::{Shown, side_ink};
use crate::games::mukjjippa::rules::{Length, Side, wins};
use crate::games::mukjjippa::words::match_point;
use crate::text::msg;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain, plate};

impl Shown<'_> {
    pub(super) fn draw_heading(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let number = self.rounds.len() + usize::from(!self.is_over());
        let wins = wins(self.rounds);
        let (round, goal) = match self.game.length {
            Some(Length::Rounds(rounds)) => {
                (msg!(app.round_of, number = number, rounds = rounds), 0)
            }
            Some(Length::FirstTo(goal)) => {
                (msg!(mukjjippa.round_to, number = number, goal = goal), goal)
            }
            None => return,
        };
        painter.left(area, plain(painter.language.say(&round), theme.dim));
        let is_opening = self.history.last().is_none_or(|last| last.ends_round());
        if goal == 0 && is_opening && !self.is_over() {
            let words = painter
                .language
                .say(&msg!(mukjjippa.round_start, number = number));
            painter.right(area, bold(words, theme.gold));
        }

        let [player, opponent] = [Side::Player, Side::Opponent].map(|side| {
            let won = wins[side.seat()];
            let pips = (0..goal).map(|pip| if pip < won { '●' } else { '○' });
            let figure = match (goal, side) {
                (0, _) => won.to_string(),
                (_, Side::Player) => format!("{} {won}", String::from_iter(pips)),
                (_, Side::Opponent) => format!("{won} {}", String::from_iter(pips.rev())),
            };
            bold(figure, side_ink(theme, side))
        });
        painter.center(area, vec![player, plain(" : ", theme.dim), opponent]);

        if let Some(words) = match_point(self.game, self.rounds, &painter.interface.company) {
            painter.right(area, plate(painter.language.say(&words), theme.gold));
        }
    }
}
