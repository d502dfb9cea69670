//! A match on screen: the hands, who attacks, and what would win now.

mod choices;
mod figures;
mod hands;
pub mod results;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

pub use self::figures::Poster;
use self::figures::draw_face;
use super::Mukjjippa;
use super::rules::{Exchange, Match, Round, Side, Verdict, wins};
use crate::session::Game;
use crate::text::{Message, text, tr};
use crate::ui::face::Mood;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::sound::{Cue, Sounds};
use crate::ui::spans::{bold, plain};
use crate::ui::theme::Theme;
use crate::ui::widgets::field::TextField;

const BEAT_TICKS: f32 = 13.0;
const BEATS: u32 = 3;
const CHANT_TICKS: f32 = BEATS as f32 * BEAT_TICKS;
/// After the last throw of a match, before the results.
const LINGER_TICKS: f32 = 90.0;

#[derive(Default)]
pub struct View {
    pub field: TextField,
    pub problem: Option<Message>,
    pub sounds: Sounds,
    /// What the end of the chant sounds like.
    verdict: Option<Cue>,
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
    pub fn start_reveal(&mut self, verdict: Verdict, is_last: bool) {
        self.sounds.play(Cue::Beat);
        self.verdict = Some(match verdict {
            Verdict::Tie => Cue::Hurt,
            Verdict::Attacks(Side::Player) => Cue::Pickup,
            Verdict::Attacks(Side::Opponent) => Cue::Warning,
            Verdict::Wins(Side::Player) => Cue::Gain,
            Verdict::Wins(Side::Opponent) => Cue::Loss,
        });
        self.chant = CHANT_TICKS;
        self.linger = if is_last { LINGER_TICKS } else { 0.0 };
    }

    pub fn is_revealing(&self) -> bool {
        self.chant > 0.0 || self.linger > 0.0
    }

    pub fn advance(&mut self, ticks: f32) {
        if self.chant > 0.0 {
            let beats_left = |chant: f32| (chant / BEAT_TICKS).ceil().max(0.0) as u32;
            let before = beats_left(self.chant);
            self.chant -= ticks;
            match (beats_left(self.chant), self.verdict) {
                (0, Some(verdict)) => self.sounds.play(verdict),
                (left, _) if left < before => self.sounds.play(Cue::Beat.raised(BEATS - left)),
                _ => {}
            }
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
        let [face, _, name, rules, prompt, field, answers] =
            Layout::vertical([5 * scale, 1, 2, 5, 1, 5, 1]).areas(centered(
                area,
                72,
                5 * scale + 15,
            ));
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
        self.field
            .draw_answers(painter, answers, &["3", "5", "9", "15"]);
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

fn side_ink(theme: &Theme, side: Side) -> Ink {
    if side == Side::Player {
        theme.accent
    } else {
        theme.cool
    }
}

impl Shown<'_> {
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
        let [player, computer] = [Side::Player, Side::Opponent]
            .map(|side| bold(wins(self.rounds, side).to_string(), side_ink(theme, side)));
        painter.center(area, vec![player, plain(" : ", theme.dim), computer]);
    }
}
