//! A match on screen: the hands, who attacks, and what would win now.

mod call;
mod choices;
mod figures;
mod hands;
mod heading;
mod opening;
pub mod results;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

pub use self::figures::Poster;
pub use self::opening::Opening;
use super::beat::{Beat, CALLS};
use super::choosing::Choosing;
use super::rules::{self, Exchange, Match, Round, Side, Throw, Verdict};
use super::words;
use crate::engine::Rules;
use crate::text::{Message, text};
use crate::ui::art::Sheet;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::sound::{Cue, Sounds};
use crate::ui::spans::bold;
use crate::ui::theme::Theme;

static ART: Sheet = Sheet::new(include_str!("../../../assets/art/mukjjippa.txt"));

/// Without a beat, the calls come after the throws are in.
const CALL_TICKS: f32 = 19.0;
const CHANT_TICKS: f32 = CALLS as f32 * CALL_TICKS;
/// After the last throw of a match, before the results.
const LINGER_TICKS: f32 = 90.0;

#[derive(Default)]
pub struct View {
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
    /// How many beats have passed since the first call, until the throws show.
    beats: Option<f32>,
    beat: Option<Beat>,
    /// What each seat is about to throw.
    chosen: [Option<Throw>; 2],
}

impl View {
    /// A throw on the beat has had its calls already.
    pub fn reveal(&mut self, verdict: Verdict, game: &Match, was_called: bool) {
        let is_welcome = |side: Side| side == Side::Player || game.opponent.is_none();
        let cue = match verdict {
            Verdict::Tie => Cue::Hurt,
            Verdict::Attacks(Side::Player) => Cue::Pickup,
            Verdict::Attacks(Side::Opponent) => Cue::Warning,
            Verdict::Wins(side) if is_welcome(side) => Cue::Gain,
            Verdict::Wins(_) => Cue::Loss,
        };
        self.linger = if game.is_over() { LINGER_TICKS } else { 0.0 };
        if was_called {
            return self.sounds.play(cue);
        }
        self.sounds.play(Cue::Beat);
        self.verdict = Some(cue);
        self.chant = CHANT_TICKS;
    }

    pub fn is_revealing(&self) -> bool {
        self.chant > 0.0 || self.linger > 0.0
    }

    pub fn advance(&mut self, ticks: f32) {
        if self.chant > 0.0 {
            let calls_left = |chant: f32| (chant / CALL_TICKS).ceil().max(0.0) as u32;
            let before = calls_left(self.chant);
            self.chant -= ticks;
            match (calls_left(self.chant), self.verdict) {
                (0, Some(verdict)) => self.sounds.play(verdict),
                (left, _) if left < before => self.sounds.play(Cue::Beat.raised(CALLS - left)),
                _ => {}
            }
        } else {
            self.linger = (self.linger - ticks).max(0.0);
        }
    }

    /// Skips the chant, or failing that the lingering.
    pub fn skip(&mut self) {
        self.advance(f32::MAX);
    }

    pub fn draw(&self, game: &Match, choosing: &Choosing, painter: &mut Painter, area: Rect) {
        let shown = self.shown(game, choosing);
        // In a very wide or very tall window the hands would drift apart.
        let widest = area.height * 7 / 2 + 6;
        let tallest = area.width * 3 / 8;
        let area = centered(area, widest, tallest);
        let [
            heading,
            names,
            stage,
            call,
            news,
            advice,
            prompt,
            choices,
            trail,
        ] = Layout::vertical([
            Length(1),
            Length(1),
            Fill(1),
            Length(1),
            Length(1),
            Length(1),
            Length(shown.rounds_asked_for().is_some().into()),
            Length(4),
            Length(2),
        ])
        .areas(area.inner(Margin::new(1, 0)));
        shown.draw_heading(painter, heading);
        shown.draw_stage(painter, names, stage);
        shown.draw_call(painter, call);
        match &self.problem {
            Some(problem) => {
                painter.center(news, bold(painter.language.say(problem), painter.theme.bad))
            }
            None => shown.draw_news(painter, news),
        }
        if !shown.is_over() {
            shown.draw_advice(painter, advice);
            let words = painter
                .get(text!(mukjjippa.choose_throw))
                .trim_end_matches([':', ' ']);
            painter.center(prompt, bold(words, painter.theme.text));
            shown.draw_choices(painter, choices);
        }
        shown.draw_trail(painter, trail);
    }

    fn shown<'a>(&self, game: &'a Match, choosing: &Choosing) -> Shown<'a> {
        let beats_left = choosing.beat.and_then(|beat| beat.beats_left());
        let all = Shown {
            game,
            history: &game.history,
            rounds: &game.rounds,
            attacker: game.attacker,
            beats: beats_left
                .map(|left| CALLS as f32 - left)
                .filter(|&beats| beats >= 0.0),
            beat: choosing.beat,
            chosen: choosing.chosen,
        };
        match game.history.split_last() {
            Some((last, earlier)) if self.chant > 0.0 => Shown {
                history: earlier,
                rounds: &game.rounds[..game.rounds.len() - usize::from(last.ends_round())],
                attacker: last.attacker,
                beats: Some((CHANT_TICKS - self.chant) / CALL_TICKS),
                chosen: [last.throws.player, last.throws.opponent].map(Some),
                ..all
            },
            _ => all,
        }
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
    fn is_over(&self) -> bool {
        self.game.is_decided_by(self.rounds)
    }

    /// None in a match to five.
    fn rounds_asked_for(&self) -> Option<u32> {
        match self.game.length? {
            rules::Length::Rounds(rounds) => Some(rounds),
            rules::Length::FirstTo(_) => None,
        }
    }

    fn name(&self, side: Side, painter: &Painter) -> String {
        painter.name_or(side.seat(), words::side_label(self.game, side))
    }
}
