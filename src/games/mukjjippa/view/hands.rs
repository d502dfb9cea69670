//! The two hands, the opponent's face, and what the last throws did.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::text::Span;

use super::figures::{draw_face, draw_hand};
use super::{Shown, opponent_name, side_ink};
use crate::games::mukjjippa::rules::{Side, Throw, Throws, Verdict, wins};
use crate::games::mukjjippa::words::throw_name;
use crate::text::{Text, msg, text, tr};
use crate::ui::canvas::Patch;
use crate::ui::face::Mood;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};

/// Rows above the face, from which the score is also there in large figures.
const ROOM_FOR_SCORE: u16 = 4;

fn attack_news(attacker: Side, earlier: Option<Side>) -> Text {
    match (attacker, earlier == Some(attacker)) {
        (Side::Player, false) => text!(mukjjippa.player_takes),
        (Side::Player, true) => text!(mukjjippa.player_keeps),
        (Side::Opponent, false) => text!(mukjjippa.computer_takes),
        (Side::Opponent, true) => text!(mukjjippa.computer_keeps),
    }
}

impl Shown<'_> {
    pub(super) fn draw_stage(&self, painter: &mut Painter, names: Rect, area: Rect) {
        let theme = painter.theme;
        let face_scale = 1 + area.height / 20;
        let across = Layout::horizontal([Fill(1), Length(12 * face_scale + 4), Fill(1)]);
        let [left, middle, right] = across.areas(area);
        let [left_name, _, right_name] = across.areas(names);
        let last = self.history.last().map(|last| last.throws);
        // In Mukjjippa the hands keep their shape between throws; in rock-paper-scissors they are
        // fists.
        let held = last.filter(|_| self.beats.is_none() || self.attacker.is_some());
        let Throws { player, opponent } = held.unwrap_or(Throws {
            player: Throw::Rock,
            opponent: Throw::Rock,
        });
        let lift = self
            .beats
            .filter(|_| !painter.interface.reduced_motion)
            .map_or(0.0, |beats| if beats.fract() < 0.5 { 1.0 } else { -1.0 });
        let sides = [
            (
                Side::Player,
                player,
                left,
                left_name,
                painter.get(text!(mukjjippa.you)),
            ),
            (
                Side::Opponent,
                opponent,
                right,
                right_name,
                opponent_name(self.game, painter),
            ),
        ];
        for (side, throw, room, name_row, name) in sides {
            let ink = side_ink(theme, side);
            let name = if self.attacker == Some(side) {
                plate(tr!(painter.language, mukjjippa.attacking, name = name), ink)
            } else {
                bold(name, ink)
            };
            painter.center(name_row, name);
            painter.picture(room, theme.background, |canvas| {
                // A row is left for it to be shaken in, clear of the words above and below.
                let room = Patch::new(0.0, 2.0, canvas.width(), canvas.height() - 4.0);
                draw_hand(canvas, room, throw, side, lift, theme);
            });
        }
        let heights = [5 * face_scale, 1, 2];
        let [face, _, pointer] =
            Layout::vertical(heights).areas(centered(middle, middle.width, heights.iter().sum()));
        let above = Rect {
            height: face.y - middle.y,
            ..middle
        };
        if above.height >= ROOM_FOR_SCORE {
            let [own, other] = [Side::Player, Side::Opponent].map(|side| wins(self.rounds, side));
            let place = centered(above, above.width, 3 * face_scale);
            painter.big(
                place,
                &format!("{own}:{other}"),
                Alignment::Center,
                theme.text,
            );
        }
        draw_face(painter, face, self.game.opponent, self.mood());
        let arrow = self.attacker.map(|side| {
            bold(
                if side == Side::Player {
                    "▸ ▸ ▸"
                } else {
                    "◂ ◂ ◂"
                },
                side_ink(theme, side),
            )
        });
        painter.center(pointer, arrow.unwrap_or(plain("· · ·", theme.dim)));
    }

    fn mood(&self) -> Mood {
        match self.verdict() {
            Some(Verdict::Wins(Side::Opponent)) if self.beats.is_none() => Mood::Glad,
            Some(Verdict::Wins(Side::Player)) if self.beats.is_none() => Mood::Beaten,
            Some(Verdict::Attacks(Side::Opponent)) => Mood::Sly,
            Some(Verdict::Attacks(Side::Player)) => Mood::Worried,
            _ => Mood::Calm,
        }
    }

    /// The chant, or what the last throws did.
    pub(super) fn draw_news(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let language = painter.language;
        if let Some(beats) = self.beats {
            let chant = painter.get(if self.attacker.is_some() {
                text!(mukjjippa.beats)
            } else {
                text!(mukjjippa.beats_opening)
            });
            let word = |(index, word): (usize, &'static str)| {
                if index as f32 <= beats {
                    bold(word, theme.gold)
                } else {
                    plain(word, theme.dim)
                }
            };
            return painter.center(
                area,
                chant
                    .split_inclusive(' ')
                    .enumerate()
                    .map(word)
                    .collect::<Vec<_>>(),
            );
        }
        let Some(&last) = self.history.last() else {
            return painter.center(
                area,
                bold(painter.get(text!(mukjjippa.chant_opening)), theme.gold),
            );
        };

        let (verdict, ink) = match last.verdict() {
            Verdict::Tie => (msg!(mukjjippa.tie), theme.text),
            Verdict::Attacks(side) => (
                attack_news(side, last.attacker).into(),
                side_ink(theme, side),
            ),
            Verdict::Wins(Side::Player) => (
                msg!(mukjjippa.round_won, number = self.rounds.len()),
                theme.good,
            ),
            Verdict::Wins(Side::Opponent) => (
                msg!(mukjjippa.round_lost, number = self.rounds.len()),
                theme.bad,
            ),
        };
        let throws = tr!(
            language,
            mukjjippa.versus,
            player = throw_name(last.throws.player),
            computer = throw_name(last.throws.opponent)
        );
        let verdict = if matches!(last.verdict(), Verdict::Wins(_)) {
            plate(language.say(&verdict), ink)
        } else {
            bold(language.say(&verdict), ink)
        };
        painter.center(
            area,
            vec![plain(throws, theme.text), Span::raw("  "), verdict],
        );
    }

    fn verdict(&self) -> Option<Verdict> {
        self.history.last().map(|last| last.verdict())
    }
}
