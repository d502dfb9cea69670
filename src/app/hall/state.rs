//! The hall as one visitor's process has it: who they are, who else is in, and the boards.

use super::message::{
    BadClaim, BoardLine, HallBoard, News, People, Presence, Ranked, VisitId, Visitor,
};
use crate::engine::recording::RunId;
use crate::game::Scoreboard;
use crate::netplay::link::Code;
use crate::store::scores::BoardKey;
use crate::text::{Message, msg};

pub struct Hall {
    pub visitor: Visitor,
    pub people: People,
    pub news: News,
    /// The one that was asked for last.
    pub board: Option<HallBoard>,
    pub ranked: Option<(RunId, Ranked)>,
    pub bad_claim: Option<BadClaim>,
    pub key_code: Option<Code>,
    /// Who has last invited the player.
    pub inviter: Option<VisitId>,
    /// What becomes of the recording that has been asked for.
    pub fetching: Option<Fetching>,
    /// The name of whoever is watched, or is about to be.
    pub watched: Option<String>,
    pub(super) folder_limit: Option<u32>,
    pub(super) presence: Presence,
}

#[derive(Clone, Copy)]
pub enum Fetching {
    ToWatch,
    ToRace,
}

impl Hall {
    pub fn new(visitor: Visitor) -> Self {
        Self {
            visitor,
            people: People::default(),
            news: News::default(),
            board: None,
            ranked: None,
            bad_claim: None,
            key_code: None,
            inviter: None,
            fetching: None,
            watched: None,

            folder_limit: None,
            presence: Presence::default(),
        }
    }

    pub fn name(&self) -> Option<&str> {
        match &self.visitor {
            Visitor::Player { name, .. } => Some(name),
            Visitor::Guest | Visitor::Newcomer => None,
        }
    }

    pub fn leader(&self, scoreboard: &Scoreboard) -> Option<&BoardLine> {
        let wanted = BoardKey::from(scoreboard);
        let found = self.news.leaders.iter().find(|(key, _)| *key == wanted);
        found.map(|(_, line)| line)
    }

    /// Why no new run can start.
    pub fn objection(&self) -> Option<Message> {
        Some(msg!(hall.folder_full, megabytes = self.folder_limit?))
    }
}
