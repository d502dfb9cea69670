//! A match on screen: the hands, who attacks, and what would win now.

mod figures;
pub mod results;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use strum::VariantArray;

pub use self::figures::Poster;
use self::figures::{Mood, draw_face, draw_hand};
use super::Mukjjippa;
use super::actions::throw_action;
use super::rules::{Exchange, Match, Round, Side, Throw, Throws, Verdict, wins};
use super::words::{short_name, throw_name};
use crate::session::Game;
use crate::text::{Message, Text, msg, text, tr};
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain, plate};
use crate::ui::theme::Theme;
use crate::ui::widgets::field::TextField;

const BEAT_TICKS: f32 = 13.0;
const CHANT_TICKS: f32 = 3.0 * BEAT_TICKS;
/// After the last throw of a match, before the results.
const LINGER_TICKS: f32 = 90.0;

#[derive(Default)]
pub struct View {
    pub field: TextField,
    pub problem: Option<Message>,
    /// Ticks left of the chant, and then of lingering.
    chant: f32,
    linger: f32,
}

/// The match as far as it has been revealed.
struct Shown<'a> {
    game: &'a Match,
    history: &'a [Exchange],
    rounds: &'a [Round],
    attacker: Option<Side>,
    /// How many beats of the chant have passed, during it.
    beats: Option<f32>,
}

impl View {
    pub fn start_reveal(&mut self, is_last: bool) {
        self.chant = CHANT_TICKS;
        self.linger = if is_last { LINGER_TICKS } else { 0.0 };
    }

    pub fn is_revealing(&self) -> bool {
        self.chant > 0.0 || self.linger > 0.0
    }

    pub fn advance(&mut self, ticks: f32) {
        if self.chant > 0.0 {
            self.chant -= ticks;
        } else {
            self.linger -= ticks;
        }
    }

    /// Skips the chant, or failing that the lingering.
    pub fn skip(&mut self) {
        self.advance(f32::MAX);
    }

    pub fn draw(&self, game: &Match, painter: &mut Painter, area: Rect) {
        if game.length.is_none() {
            return self.draw_question(game, painter, area);
        }
        let mut shown = Shown {
            game,
            history: &game.history,
            rounds: &game.rounds,
            attacker: game.attacker,
            beats: None,
        };
        if let Some((last, earlier)) = game.history.split_last().filter(|_| self.chant > 0.0) {
            let rounds = &game.rounds
                [..game.rounds.len() - usize::from(matches!(last.verdict(), Verdict::Wins(_)))];
            shown = Shown {
                game,
                history: earlier,
                rounds,
                attacker: last.attacker,
                beats: Some((CHANT_TICKS - self.chant) / BEAT_TICKS),
            };
        }
        // In a very wide or very tall window the hands would drift apart.
        let widest = area.height * 7 / 2 + 6;
        let tallest = area.width * 3 / 8;
        let area = centered(area, widest, tallest);
        let [heading, names, stage, news, _, advice, choices, trail] = Layout::vertical([
            Length(1),
            Length(1),
            Fill(1),
            Length(1),
            Length(1),
            Length(1),
            Length(4),
            Length(2),
        ])
        .areas(area.inner(Margin::new(1, 0)));
        shown.draw_heading(painter, heading);
        shown.draw_stage(painter, names, stage);
        match &self.problem {
            Some(problem) => {
                painter.center(news, bold(painter.language.say(problem), painter.theme.bad))
            }
            None => shown.draw_news(painter, news),
        }
        if Some(shown.rounds.len() as u32) != game.length {
            shown.draw_choices(painter, advice, choices);
        }
        shown.draw_trail(painter, trail);
    }

    fn draw_question(&self, game: &Match, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let scale = 1 + area.height / 40;
        let [face, _, name, rules, prompt, field] =
            Layout::vertical([5 * scale, 1, 2, 5, 1, 5]).areas(centered(area, 72, 5 * scale + 14));
        draw_face(painter, face, game.opponent, Mood::Calm);
        painter.center(name, bold(opponent_name(game, painter), theme.cool));
        painter.centered_paragraph(rules, painter.get(text!(mukjjippa.rules)), theme.dim);
        painter.center(
            prompt,
            bold(
                painter.get(text!(mukjjippa.ask_rounds)).trim_end(),
                theme.text,
            ),
        );
        self.field.draw(
            painter,
            field,
            20,
            painter.get(text!(mukjjippa.rounds_example)),
        );
    }
}

fn opponent_name(game: &Match, painter: &Painter) -> &'static str {
    painter.get(Mukjjippa::WORDS.level_names[game.opponent.index()])
}

fn attack_news(attacker: Side, earlier: Option<Side>) -> Text {
    match (attacker, earlier == Some(attacker)) {
        (Side::Player, false) => text!(mukjjippa.player_takes),
        (Side::Player, true) => text!(mukjjippa.player_keeps),
        (Side::Computer, false) => text!(mukjjippa.computer_takes),
        (Side::Computer, true) => text!(mukjjippa.computer_keeps),
    }
}

fn side_ink(theme: &Theme, side: Side) -> Ink {
    if side == Side::Player {
        theme.accent
    } else {
        theme.cool
    }
}

impl Shown<'_> {
    fn verdict(&self) -> Option<Verdict> {
        self.history.last().map(|last| last.verdict())
    }

    fn draw_heading(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let length = self.game.length.unwrap_or(0);
        let number = (self.rounds.len() as u32 + 1).min(length);
        painter.left(
            area,
            plain(
                tr!(
                    painter.language,
                    app.round_of,
                    number = number,
                    rounds = length
                ),
                theme.dim,
            ),
        );
        let [player, computer] = [Side::Player, Side::Computer]
            .map(|side| bold(wins(self.rounds, side).to_string(), side_ink(theme, side)));
        painter.center(area, vec![player, plain(" : ", theme.dim), computer]);
    }

    fn draw_stage(&self, painter: &mut Painter, names: Rect, area: Rect) {
        let theme = painter.theme;
        let face_scale = 1 + area.height / 20;
        let across = Layout::horizontal([Fill(1), Length(12 * face_scale + 4), Fill(1)]);
        let [left, middle, right] = across.areas(area);
        let [left_name, _, right_name] = across.areas(names);
        let last = self.history.last().map(|last| last.throws);
        // In Mukjjippa the hands keep their shape between throws; in rock-paper-scissors they are
        // fists.
        let held = last.filter(|_| self.beats.is_none() || self.attacker.is_some());
        let Throws { player, computer } = held.unwrap_or(Throws {
            player: Throw::Rock,
            computer: Throw::Rock,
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
                Side::Computer,
                computer,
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
                let room = Patch::new(0.0, 0.0, canvas.width(), canvas.height()).inset(1.0);
                draw_hand(canvas, room, throw, side, lift, theme);
            });
        }
        let heights = [5 * face_scale, 1, 2];
        let [face, _, pointer] =
            Layout::vertical(heights).areas(centered(middle, middle.width, heights.iter().sum()));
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
            Some(Verdict::Wins(Side::Computer)) if self.beats.is_none() => Mood::Glad,
            Some(Verdict::Wins(Side::Player)) if self.beats.is_none() => Mood::Beaten,
            Some(Verdict::Attacks(Side::Computer)) => Mood::Sly,
            Some(Verdict::Attacks(Side::Player)) => Mood::Worried,
            _ => Mood::Calm,
        }
    }

    /// The chant, or what the last throws did.
    fn draw_news(&self, painter: &mut Painter, area: Rect) {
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
            Verdict::Wins(Side::Computer) => (
                msg!(mukjjippa.round_lost, number = self.rounds.len()),
                theme.bad,
            ),
        };
        let throws = tr!(
            language,
            mukjjippa.versus,
            player = throw_name(last.throws.player),
            computer = throw_name(last.throws.computer)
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

    /// The three throws, each with what it needs the opponent to throw.
    fn draw_choices(&self, painter: &mut Painter, advice: Rect, area: Rect) {
        let theme = painter.theme;
        let language = painter.language;
        let role = match self.attacker {
            None => text!(mukjjippa.advice_opening),
            Some(Side::Player) => text!(mukjjippa.advice_player),
            Some(Side::Computer) => text!(mukjjippa.advice_computer),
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
                Some(Side::Computer) => [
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
    fn draw_trail(&self, painter: &mut Painter, area: Rect) {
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
                    exchange.throws.computer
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
