//! A table of people at several machines: what they may know, and what is done for the absent.

use super::rules::{Command, Event, Move, Phase, Table, seen};
use super::words::read_names;
use crate::engine::{Seat, Timed};
use crate::netplay::Dealt;

impl Dealt for Table {
    const SEEN_KEY: &'static str = "seen";

    fn seat(names: &[String]) -> Option<Command> {
        let seated = read_names(&names.join(",")).ok()?;
        (seated.all().len() == names.len()).then_some(Command::Seat(seated))
    }

    fn quit(seat: Seat) -> Command {
        Command::Quit(seat)
    }

    fn see(seen: &mut String, table: &Table, events: &[Timed<Event>]) {
        seen::follow(seen, table, events);
    }

    fn stand_in(table: &Table, has_gone: bool) -> Command {
        match (table.phase, table.stakes) {
            (Phase::Playing(_), _) => Command::Play(Move::Stand),
            (Phase::Insuring(_), _) => Command::Insure(false),
            (_, Some(stakes)) if !has_gone => Command::Bet(stakes.step()),
            _ => Command::Leave,
        }
    }
}
