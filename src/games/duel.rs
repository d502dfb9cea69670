//! The duel: the shooter's board and bullets, with a second ship that moves on black.

pub mod bot;
pub mod rules;
mod view;

use ratatui::layout::Rect;

use self::bot::Bot;
pub use self::rules::Settings;
use self::rules::{BLACK, Command, Event, Match, Setup, WHITE};
use super::arena::actions::{Keyset, TWO_PLAYERS};
use super::arena::controls::Pad;
use super::arena::stage::Stage;
use super::arena::view::Effects;
use crate::engine::Level;
use crate::engine::recording::Board;
use crate::input::Scope;
use crate::session::{Game, Input, Launch, MakePicture, Status};
use crate::ui::interface::{Interface, Movement};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub struct Duel {
    /// One for each person, white's first.
    pads: Vec<Pad>,
    bot: Option<Bot>,
    effects: Effects,
}

impl Game for Duel {
    type Rules = Match;
    type Settings = Settings;

    const ID: &'static str = "duel";
    const DEFAULT_LEVEL: Level = Level::One;
    const SCOPES: &'static [Scope] = &[TWO_PLAYERS];
    const PICTURE: Option<MakePicture> = None;

    fn setup(launch: &Launch, settings: &Settings) -> Setup {
        let stages = launch.stage.clone().filter(Stage::is_duel).map_or_else(Stage::duels, |stage| vec![stage]);
        let stages: Vec<_> = stages.into_iter().map(|stage| stage.terrain).collect();
        Setup {
            opponent: (launch.board != Board::Versus).then_some(launch.level),
            settings: settings.clone(),
            stages: stages.try_into().expect("each of them has two starts"),
        }
    }

    fn open(duel: &Match) -> Self {
        let bot = duel.setup.opponent.map(|level| Bot::new(BLACK, level, duel.seed));
        let keysets: &[Keyset] = if bot.is_some() { &[Keyset::SOLO] } else { &[Keyset::FIRST, Keyset::SECOND] };
        Self { pads: keysets.iter().copied().map(Pad::new).collect(), bot, effects: Effects::new(&duel.field.grid) }
    }

    fn input(&mut self, _duel: &Match, input: &Input, interface: &Interface) -> Option<Command> {
        for pad in &mut self.pads {
            pad.input(input, interface);
        }
        None
    }

    fn steer(&mut self, duel: &Match, interface: &Interface) -> Option<Command> {
        let ships = &duel.field.ships;
        let black = match &mut self.bot {
            Some(bot) => bot.order(duel),
            None => self.pads[BLACK].order(&ships[BLACK], interface),
        };
        Some(Command([self.pads[WHITE].order(&ships[WHITE], interface), black]))
    }

    fn observe(&mut self, duel: &Match, events: &[Event]) {
        if matches!(duel.phase, rules::Phase::Verdict { .. }) {
            self.pads.iter_mut().for_each(Pad::halt);
        }
        view::observe(&mut self.effects, duel, events);
    }

    fn animate(&mut self, _prefs: &Interface) {
        self.effects.advance();
    }

    fn settle(&mut self) {
        self.effects.clear();
    }

    fn status(&self, _duel: &Match) -> Status {
        Status { animating: self.effects.is_playing(), guards_quit: true, ..Status::default() }
    }

    fn hints(&self, _duel: &Match, interface: &Interface) -> Vec<Hint> {
        if self.bot.is_some() {
            return Keyset::SOLO.hints(interface);
        }
        let hint = |keys: Keyset, label: &'static str| {
            let stop = if interface.movement == Movement::Heading {
                format!(" {}", interface.keys.first(&[keys.stop]))
            } else {
                String::new()
            };
            Hint {
                keys: format!("{} {}{stop}", interface.keys.first(&keys.moves), interface.keys.first(&keys.shots)),
                label,
            }
        };
        vec![hint(Keyset::FIRST, "duel.first"), hint(Keyset::SECOND, "duel.second")]
    }

    fn draw(&self, duel: &Match, painter: &mut Painter, area: Rect) {
        view::draw(duel, &self.effects, painter, area);
    }

    fn draw_results(&self, duel: &Match, painter: &mut Painter, area: Rect) -> u16 {
        view::draw_results(duel, painter, area)
    }
}

#[cfg(test)]
mod tests;
