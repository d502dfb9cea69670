//! What helps the next throw: what each would do, and the throws so far.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use strum::VariantArray;

use super::{Shown, opponent_name, side_ink};
use crate::games::mukjjippa::actions::throw_action;
use crate::games::mukjjippa::rules::{Side, Throw, Verdict};
use crate::games::mukjjippa::words::{short_name, throw_name};
use crate::text::{msg, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

impl Shown<'_> {
    /// The three throws, each with what it needs the opponent to throw.
    pub(super) fn draw_choices(&self, painter: &mut Painter, advice: Rect, area: Rect) {
        let theme = painter.theme;
        let language = painter.language;
        let role = match self.attacker {
            None => text!(mukjjippa.advice_opening),
            Some(Side::Player) => text!(mukjjippa.advice_player),
            Some(Side::Opponent) => text!(mukjjippa.advice_computer),
        };
        painter.center(advice, plain(painter.get(role), theme.text));
        let boxes: [Rect; 3] =
            Layout::horizontal([Fill(1); 3])
                .spacing(1)
                .areas(centered(area, 96, area.height));
        let chosen = self
            .beats
            .and(self.game.history.last())
            .map(|last| last.throws.player);
        for (&throw, area) in Throw::VARIANTS.iter().zip(boxes) {
            painter.press_on_click(area, throw_action(throw));
            let is_chosen = chosen == Some(throw);
            let title = format!(
                "{}  {}",
                painter.interface.keys.first(&[throw_action(throw)]),
                language.get(throw_name(throw))
            );
            let inside = painter.frame(
                area,
                &title,
                if is_chosen { theme.accent } else { theme.text },
                is_chosen,
            );
            let beats = (
                msg!(mukjjippa.if_beats, throw = throw_name(throw.beats())),
                theme.good,
            );
            let beaten = (
                msg!(mukjjippa.if_beaten, throw = throw_name(throw.beaten_by())),
                theme.dim,
            );
            let outcomes = match self.attacker {
                None => [beats, beaten],
                Some(Side::Player) => [
                    (
                        msg!(mukjjippa.if_wins, throw = throw_name(throw)),
                        theme.good,
                    ),
                    beaten,
                ],
                Some(Side::Opponent) => [
                    beats,
                    (
                        msg!(mukjjippa.if_loses, throw = throw_name(throw)),
                        theme.bad,
                    ),
                ],
            };
            for (row, (outcome, ink)) in inside.rows().zip(outcomes) {
                painter.center(row, plain(language.say(&outcome), ink));
            }
        }
    }

    /// Both sides' recent throws, oldest first, with a bar after each round.
    pub(super) fn draw_trail(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let area = centered(area, 96, area.height);
        let recent = &self.history[self
            .history
            .len()
            .saturating_sub(usize::from(area.width.saturating_sub(13)) / 4)..];
        let names = [
            painter.get(text!(mukjjippa.you)),
            opponent_name(self.game, painter),
        ];
        if recent.is_empty() {
            return;
        }
        for (row, &side) in area.rows().zip(Side::VARIANTS) {
            let mut spans = vec![plain(fit(names[side.seat()], 13), side_ink(theme, side))];
            for exchange in recent {
                let throw = if side == Side::Player {
                    exchange.throws.player
                } else {
                    exchange.throws.opponent
                };
                let name = painter.get(short_name(throw));
                spans.push(match exchange.verdict() {
                    Verdict::Wins(winner) if winner == side => {
                        bold(name, side_ink(theme, side)).reversed()
                    }
                    Verdict::Attacks(stronger) if stronger == side => {
                        bold(name, side_ink(theme, side))
                    }
                    _ => plain(name, theme.dim),
                });
                spans.push(plain(
                    if matches!(exchange.verdict(), Verdict::Wins(_)) {
                        " │ "
                    } else {
                        " "
                    },
                    theme.border,
                ));
            }
            painter.left(row, spans);
        }
    }
}
