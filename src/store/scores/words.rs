//! A run's place, in words.

use super::Scores;
use crate::engine::recording::{Assist, Header};
use crate::game::Scoreboard;
use crate::text::{Message, grouped, msg, text};

impl Scores {
    pub fn place_in_words(&self, scoreboard: &Scoreboard, run: &Header) -> Option<Message> {
        let rank = self.place_of(scoreboard, &run.id)?.rank;
        let score = grouped(run.score);
        let mut place = match self.places(scoreboard, !run.assists.is_empty()) {
            1 => msg!(results.first, score = score),
            runs => msg!(results.rank, score = score, rank = rank, runs = runs),
        };
        if let Some(name) = run.scorer.as_ref().filter(|_| run.players.len() > 1) {
            place = msg!(results.scorer, name = name, place = place);
        }
        let why = match run.assists.first() {
            None => return Some(place),
            Some(Assist::Seed) => text!(assist.seed),
            Some(Assist::Rules) => text!(assist.rules),
            Some(Assist::Ship) => text!(assist.ship),
            Some(Assist::Help) => scoreboard.cabinet.words.assist?,
        };
        Some(msg!(results.assisted, place = place, why = why))
    }
}
