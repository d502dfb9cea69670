//! What helps the next throw: what each would do, and the throws so far.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use strum::VariantArray;

use super::{Shown, side_ink};
use crate::engine::Level;
use crate::games::mukjjippa::actions::{FRIENDS, SOLO};
use crate::games::mukjjippa::bot::Habit;
use crate::games::mukjjippa::rules::{Match, Side, Throw, Verdict};
use crate::games::mukjjippa::words::{short_name, side_label, throw_name};
use crate::text::{msg, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

impl Shown<'_> {
    pub(super) fn draw_advice(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let has_new_habit = self.game.opponent == Some(Level::One)
            && self.history.last().is_some_and(|last| last.ends_round())
            && Habit::changes(self.game, self.rounds).last() == Some(true);
        if has_new_habit {
            return painter.center(
                area,
                bold(painter.get(text!(mukjjippa.new_habit)), theme.gold),
            );
        }
        let role = match (self.attacker, self.own_side(painter)) {
            (None, _) => msg!(mukjjippa.advice_opening),
            (Some(side), None) => msg!(mukjjippa.advice_friend, name = self.name(side, painter)),
            (attacker, own) if attacker == own => msg!(mukjjippa.advice_player),
            _ => msg!(mukjjippa.advice_computer),
        };
        painter.center(area, plain(painter.language.say(&role), theme.text));
    }

    pub(super) fn draw_choices(&self, painter: &mut Painter, area: Rect) {
        if let Some(own) = self.own_side(painter) {
            return self.draw_throws(own, painter, area);
        }
        let theme = painter.theme;
        for &side in Side::VARIANTS {
            // On the beat, a sign that someone has pressed a key would say that they are changing.
            let state = match (self.beat, self.chosen[side.seat()]) {
                (Some(_), _) => plain(painter.get(text!(mukjjippa.keep_hand)), theme.dim),
                (None, Some(_)) => bold(painter.get(text!(mukjjippa.ready)), theme.good),
                (None, None) => plain(painter.get(text!(mukjjippa.choosing)), theme.dim),
            };
            draw_friend(self.game, side, state, painter, area);
        }
    }

    /// None for two at this keyboard.
    fn own_side(&self, painter: &Painter) -> Option<Side> {
        let seated = painter
            .interface
            .company
            .own
            .map(|seat| Side::VARIANTS[seat]);
        self.game.opponent.map(|_| Side::Player).or(seated)
    }

    /// The three throws, each with what it needs the opponent to throw.
    fn draw_throws(&self, own: Side, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let language = painter.language;
        let boxes: [Rect; 3] =
            Layout::horizontal([Fill(1); 3])
                .spacing(1)
                .areas(centered(area, 96, area.height));
        let kept = self.beat.map(|_| self.game.hands().of(own));
        let chosen = self.chosen[own.seat()].or(kept);
        for (&throw, area) in Throw::VARIANTS.iter().zip(boxes) {
            painter.press_on_click(area, SOLO.action(throw));
            let is_chosen = chosen == Some(throw);
            let title = format!(
                "{}  {}",
                painter.interface.keys.first(&[SOLO.action(throw)]),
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
                Some(attacker) if attacker == own => [
                    (
                        msg!(mukjjippa.if_wins, throw = throw_name(throw)),
                        theme.good,
                    ),
                    beaten,
                ],
                Some(_) => [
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

        if recent.is_empty() {
            return;
        }
        for (row, &side) in area.rows().zip(Side::VARIANTS) {
            let mut spans = vec![plain(
                fit(&self.name(side, painter), 13),
                side_ink(theme, side),
            )];
            for exchange in recent {
                let name = painter.get(short_name(exchange.throws.of(side)));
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
                    if exchange.ends_round() { " │ " } else { " " },
                    theme.border,
                ));
            }
            painter.left(row, spans);
        }
    }
}

/// One of two people's keys, in their half of the area.
pub fn draw_friend(game: &Match, side: Side, state: Span, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let halves: [Rect; 2] =
        Layout::horizontal([Fill(1); 2])
            .spacing(1)
            .areas(centered(area, 96, area.height));
    let name = painter.name_or(side.seat(), side_label(game, side));
    let inside = painter.frame(halves[side.seat()], &name, side_ink(theme, side), false);
    let key = |&throw: &Throw| {
        let key = painter
            .interface
            .keys
            .first(&[FRIENDS[side.seat()].action(throw)]);
        let name = painter.get(throw_name(throw));
        [
            bold(format!(" {key} "), theme.cool),
            plain(format!("{name} "), theme.text),
        ]
    };
    let throws = Throw::VARIANTS
        .iter()
        .filter(|_| painter.interface.company.shares_keyboard());
    let keys: Vec<Span> = throws.flat_map(key).collect();
    for (row, spans) in inside.rows().zip([keys, vec![state]]) {
        painter.center(row, spans);
    }
}
