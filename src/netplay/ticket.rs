//! What a machine keeps on disk of the room that it is in, so that its player can come back.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::link::{Code, Secret};
use crate::engine::recording::{RunId, Seed};

/// Who someone is to a room, whatever their name and their address.
pub type TicketId = Seed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    /// It never leaves the machine.
    pub secret: Secret,
    pub code: Code,
    /// A guest's: the host's address, as it was typed.
    pub address: Option<String>,
    /// Both are a host's.
    pub bind: Option<IpAddr>,
    pub port: Option<u16>,
    /// The player has not left, and their place may still be kept.
    pub is_in: bool,
    /// The latest in which they had a seat.
    pub run: Option<TicketRun>,
    /// A host's: all that the room holds.
    pub room: Option<toml::Table>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TicketRun {
    /// What the room calls it.
    pub key: Seed,
    /// What this machine does, so that it is kept once however often it is built.
    pub id: RunId,
    pub is_finished: bool,
}

impl Ticket {
    pub fn player(&self) -> TicketId {
        Seed(self.secret.derive(b"player").number())
    }

    /// It gives nothing away.
    pub fn file_name(&self) -> String {
        format!("{:016x}", self.secret.derive(b"file").number())
    }

    pub fn leave(&mut self) {
        self.is_in = false;
        self.room = None;
        self.finish_run();
    }

    pub fn finish_run(&mut self) {
        if let Some(run) = &mut self.run {
            run.is_finished = true;
        }
    }

    /// The run that its player may yet come back to.
    pub fn kept_run(&self) -> Option<&RunId> {
        let run = self.run.as_ref().filter(|run| !run.is_finished);
        run.map(|run| &run.id)
    }
}
