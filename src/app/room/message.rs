//! What a host and its guests write to each other. Any change here needs a new `PROTOCOL`.

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::config::Name;
use crate::game::Catalog;
use crate::netplay::RunMessage;
use crate::netplay::link::Channel;

#[derive(Debug, Serialize, Deserialize)]
pub enum RoomMessage {
    /// A guest's first, and again when anything in it changes.
    Hello(Greeting),
    Full,
    OtherVersion,
    Roster(Roster),
    Start {
        run: u32,
        /// As TOML.
        setup: String,
        /// None where it is hidden.
        seed: Option<u64>,
    },
    /// Within the run of that number.
    Run(u32, RunMessage),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Greeting {
    /// The release, and each game's ruleset.
    pub edition: String,
    pub name: String,
    /// Not in a run, nor at its results.
    pub is_ready: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Roster {
    /// Each one's name and whether they are ready, the host first.
    pub people: Vec<(String, bool)>,
    /// The reader's place among them.
    pub own: usize,
    pub game: String,
    pub level: char,
    pub is_practice: bool,
}

impl RoomMessage {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    pub fn written(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("every part of a message knows its length")
    }

    pub fn channel(&self) -> Channel {
        match self {
            Self::Run(_, message) => message.channel(),
            _ => Channel::Reliable,
        }
    }
}

impl Greeting {
    pub fn new(name: &str, catalog: &Catalog) -> Self {
        let cabinets = catalog.cabinets.iter();
        let rulesets: Vec<_> = cabinets
            .map(|cabinet| (cabinet.id, cabinet.ruleset))
            .collect();
        Self {
            edition: format!("{} {rulesets:?}", env!("CARGO_PKG_VERSION")),
            name: name.to_owned(),
            is_ready: true,
        }
    }
}

/// A name from another machine, if it is fit to be shown and to stand in a list.
pub fn fit_name(name: &str) -> Option<String> {
    let name = Name::typed(&name.replace([',', '，', '、'], " "))
        .ok()?
        .get()?;
    (name.width() > 0).then_some(name)
}
