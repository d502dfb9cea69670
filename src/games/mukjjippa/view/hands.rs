//! The two hands, the opponent's face, and what the last throws did.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::text::Span;
use strum::VariantArray;

use super::figures::{draw_face, draw_hand};
use super::{Shown, side_ink};
use crate::games::mukjjippa::rules::{Exchange, Side, Throws, Verdict, wins};
use crate::games::mukjjippa::words::throw_name;
use crate::text::{Message, Text, msg, text, tr};
use crate::ui::canvas::Patch;
use crate::ui::face::Mood;
use crate::ui::ink::Ink;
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
        // Hands keep their shape between throws, but rock-paper-scissors is chanted with fists. On
        // the beat they never close, since a hand that is left alone is thrown again.
        let are_fists = self.beats.is_some() && self.attacker.is_none() && self.beat.is_none();
        let hands = last.filter(|_| !are_fists).unwrap_or(Throws::FISTS);
        let lift = self
            .beats
            .filter(|_| !painter.interface.reduced_motion)
            .map_or(0.0, |beats| if beats.fract() < 0.5 { 1.0 } else { -1.0 });
        let places = [(left, left_name), (right, right_name)];
        for (&side, (room, name_row)) in Side::VARIANTS.iter().zip(places) {
            let (name, ink) = (self.name(side, painter), side_ink(theme, side));
            let name = if self.attacker == Some(side) {
                plate(tr!(painter.language, mukjjippa.attacking, name = name), ink)
            } else {
                bold(name, ink)
            };
            painter.center(name_row, name);
            painter.picture(room, theme.background, |canvas| {
                // A row is left for it to be shaken in, clear of the words above and below.
                let room = Patch::new(0.0, 2.0, canvas.width(), canvas.height() - 4.0);
                draw_hand(canvas, room, hands.of(side), side, lift, theme);
            });
        }
        self.draw_middle(painter, middle, face_scale);
    }

    /// The score, the opponent's face, and which way the attack goes.
    fn draw_middle(&self, painter: &mut Painter, middle: Rect, face_scale: u16) {
        let theme = painter.theme;
        let heights = [5 * face_scale, 1, 2];
        let [face, _, pointer] =
            Layout::vertical(heights).areas(centered(middle, middle.width, heights.iter().sum()));
        let above = Rect {
            height: face.y - middle.y,
            ..middle
        };
        if let Some(level) = self.game.opponent {
            draw_face(painter, face, level, self.mood());
        }
        let room = self.game.opponent.map_or(face, |_| above);
        if room.height >= ROOM_FOR_SCORE {
            let [own, other] = wins(self.rounds);
            let place = centered(room, room.width, 3 * face_scale);
            painter.big(
                place,
                &format!("{own}:{other}"),
                Alignment::Center,
                theme.text,
            );
        }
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

    /// What the last throws did. A chant hides it, but the beat leaves too little time for that.
    pub(super) fn draw_news(&self, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        if let (Some(rounds), []) = (self.rounds_asked_for(), self.history) {
            let words = language.say(&msg!(mukjjippa.rounds_set, rounds = rounds));
            return painter.center(area, plain(words, theme.text));
        }
        let is_chanting = self.beats.is_some() && self.beat.is_none();
        let Some(&last) = self.history.last().filter(|_| !is_chanting) else {
            return;
        };
        let [player, opponent] = [last.throws.player, last.throws.opponent].map(throw_name);
        let throws = match self.game.opponent {
            Some(_) => msg!(mukjjippa.versus, player = player, computer = opponent),
            None => msg!(mukjjippa.versus_friend, first = player, second = opponent),
        };
        let (verdict, ink) = self.verdict_words(last, painter);
        let verdict = if last.ends_round() {
            plate(language.say(&verdict), ink)
        } else {
            bold(language.say(&verdict), ink)
        };
        let throws = plain(language.say(&throws), theme.text);
        painter.center(area, vec![throws, Span::raw("  "), verdict]);
    }

    fn verdict_words(&self, last: Exchange, painter: &Painter) -> (Message, Ink) {
        let (number, theme) = (self.rounds.len(), painter.theme);
        let name = |side: Side| self.name(side, painter);
        match (last.verdict(), self.game.opponent) {
            (Verdict::Tie, _) => (msg!(mukjjippa.tie), theme.text),
            (Verdict::Attacks(side), None) => (
                msg!(mukjjippa.attacking, name = name(side)),
                side_ink(theme, side),
            ),
            (Verdict::Attacks(side), _) => (
                attack_news(side, last.attacker).into(),
                side_ink(theme, side),
            ),
            (Verdict::Wins(side), None) => (
                msg!(mukjjippa.round_won_by, number = number, name = name(side)),
                side_ink(theme, side),
            ),
            (Verdict::Wins(Side::Player), _) => {
                (msg!(mukjjippa.round_won, number = number), theme.good)
            }
            (Verdict::Wins(Side::Opponent), _) => {
                (msg!(mukjjippa.round_lost, number = number), theme.bad)
            }
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.history.last().map(|last| last.verdict())
    }
}
