//! A table of people at several machines: what they may know and do, and what is done for the absent.

use super::rules::{Command, Event, Move, Phase, Table, seen};
use super::words::read_names;
use crate::engine::{Level, Rules, Seat, Timed};
use crate::game::Short;
use crate::netplay::Dealt;
use crate::text::{Message, msg, text};

const SHORT_ROUNDS: i64 = 8;

/// The Classic table has no last round: it asks after each.
pub fn short_sitting(level: Level) -> Option<Short> {
    let shorten: fn(&mut toml::Table) = |setup| {
        let stakes = setup.get_mut("stakes");
        if let Some(toml::Value::Integer(rounds)) =
            stakes.and_then(|stakes| stakes.get_mut("rounds"))
        {
            *rounds = SHORT_ROUNDS.min(*rounds);
        }
    };
    (level != Level::One).then_some((text!(blackjack.short), shorten))
}

impl Dealt for Table {
    const SEEN_KEY: &'static str = "seen";

    fn seat(names: &[String]) -> Option<Command> {
        let seated = read_names(&names.join(",")).ok()?;
        (seated.all().len() == names.len()).then_some(Command::Seat(seated))
    }

    fn join(&self, name: &str) -> Option<(Command, Seat)> {
        let seat = self.free_seat()?;
        Some((Command::Join(read_names(name).ok()?), seat))
    }

    fn quit(seat: Option<Seat>) -> Command {
        seat.map_or(Command::Close, Command::Quit)
    }

    fn see(&self, seen: &mut String, events: &[Timed<Event>]) {
        seen::follow(seen, self, events);
    }

    fn asked(&self) -> Vec<Seat> {
        match self.bettor() {
            Some(_) => (0..self.seats.len())
                .filter(|&seat| self.awaits_bet(seat))
                .collect(),
            None => vec![self.whose_turn()],
        }
    }

    fn check(&self, seat: Seat, command: &Command) -> Result<(), Message> {
        let try_it = || {
            self.clone()
                .apply(std::slice::from_ref(command), &mut Vec::new())
        };
        let is_asked = self.bettor().is_none() && self.whose_turn() == seat;
        match *command {
            Command::Bet(chips) if self.awaits_bet(seat) => self.check_bet(seat, chips),
            Command::Leave if self.awaits_bet(seat) => Ok(()),
            Command::AskCoach => try_it(),
            Command::Insure(_) | Command::Play(_) | Command::NextRound | Command::Leave
                if is_asked =>
            {
                try_it()
            }
            _ => Err(msg!(error.not_now)),
        }
    }

    fn is_aside(command: &Command) -> bool {
        *command == Command::AskCoach
    }

    fn stand_in(&self, has_gone: bool) -> Command {
        match (self.phase, self.stakes) {
            (Phase::Playing(_), _) => Command::Play(Move::Stand),
            (Phase::Insuring(_), _) => Command::Insure(false),
            _ if has_gone => Command::Leave,
            (_, Some(stakes)) => Command::Bet(stakes.step()),
            (_, None) => Command::NextRound,
        }
    }
}
