//! What a host and its guests write to each other. Any change here needs a new `PROTOCOL`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::pick::Choice;
use super::talk::{Cheer, Line, SafeText};
use crate::config::Name;
use crate::engine::recording::Seed;
use crate::game::Catalog;
use crate::netplay::link::{Channel, Packet, Peer};
use crate::netplay::{Place, PlayerMessage, RefereeMessage, TicketId};

/// A random number for each run, so that the messages of one never reach another.
pub type RunKey = Seed;

#[derive(Debug, Serialize, Deserialize)]
pub enum GuestMessage {
    /// The first on each connection, and again when anything in it changes.
    Hello(Greeting),
    Say(SafeText),
    Cheer(Cheer),
    /// The run of that number, or else the best.
    Watch(Option<usize>),
    StopWatching,
    Run(RunKey, PlayerMessage),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HostMessage {
    Refused(Refusal),
    /// The first on each connection, with the run in which the guest still has a seat.
    Welcome(Option<RunKey>),
    Roster(Roster),
    Line(Line),
    Start(Box<Start>),
    Run(RunKey, RefereeMessage),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Refusal {
    Full,
    OtherVersion,
    Removed,
    Replaced,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Greeting {
    /// The release, and each game's ruleset.
    pub edition: String,
    pub player: TicketId,
    pub name: String,
    /// Not in a run, nor at its results.
    pub is_ready: bool,
    /// They would rather watch.
    pub sits_out: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// In the order of their turns.
    pub people: Vec<Person>,
    /// The reader's place among them.
    pub own: usize,
    pub choice: Choice,
    /// Who has a seat in the run under way. Empty between runs.
    pub players: Vec<SafeText>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: SafeText,
    pub is_host: bool,
    pub activity: Activity,
    /// They have a seat if the chosen game starts now.
    pub is_next: bool,
    /// This evening, in the chosen game: their wins, or a team's best score.
    pub record: i64,
    /// In all games.
    pub wins: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Ready,
    AtResults,
    Playing,
    Watching,
    SittingOut,
    Absent,
}

/// All that a screen is built from, at any moment of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    pub key: RunKey,
    pub choice: Choice,
    /// As TOML.
    pub setup: String,
    /// None where it is hidden.
    pub seed: Option<Seed>,
    /// By seat.
    pub names: Vec<SafeText>,
    pub place: Place,
    pub history: Vec<RefereeMessage>,
}

pub fn read<M: DeserializeOwned>(bytes: &[u8]) -> Option<M> {
    postcard::from_bytes(bytes).ok()
}

fn packet(to: Peer, channel: Channel, message: &impl Serialize) -> Packet {
    let bytes = postcard::to_allocvec(message).expect("every part of a message knows its length");
    Packet { to, channel, bytes }
}

impl GuestMessage {
    pub fn packet(&self, to: Peer) -> Packet {
        match self {
            Self::Run(_, message) => packet(to, message.channel(), self),
            _ => packet(to, Channel::Reliable, self),
        }
    }
}

impl HostMessage {
    pub fn packet(&self, to: Peer) -> Packet {
        match self {
            Self::Run(_, message) => packet(to, message.channel(), self),
            _ => packet(to, Channel::Reliable, self),
        }
    }
}

pub fn edition(catalog: &Catalog) -> String {
    let cabinets = catalog.cabinets.iter();
    let rulesets: Vec<_> = cabinets
        .map(|cabinet| (cabinet.id, cabinet.ruleset))
        .collect();
    format!("{} {rulesets:?}", env!("CARGO_PKG_VERSION"))
}

/// A name from another machine, if it is fit to be shown and to stand in a list.
pub fn fit_name(name: &str) -> Option<String> {
    let name = Name::typed(&name.replace([',', '，', '、'], " "))
        .ok()?
        .get()?;
    (name.width() > 0).then_some(name)
}
