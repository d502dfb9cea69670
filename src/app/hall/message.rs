//! What a hall and the process of one of its visitors say to each other, as a line of JSON each.
//! Both are the same build, so these can change freely.

use serde::{Deserialize, Serialize};

use crate::engine::recording::RunId;
use crate::netplay::link::Code;
use crate::store::scores::BoardKey;
use crate::text::{Message, msg};

/// Of one connection.
pub type VisitId = u64;
/// A run's number in the hall's records.
pub type RunNumber = i64;

#[derive(Debug, Serialize, Deserialize)]
pub enum HallRequest {
    Presence(Presence),
    /// A newcomer's name, or the code that adds their key to a player.
    Claim(String),
    Board {
        key: BoardKey,
        with_home: bool,
    },
    Recording(RunNumber),
    /// The recording of a run that has just ended.
    Finished(String),
    Invite(VisitId),
    Watch(Option<VisitId>),
    AllowWatching(bool),
    KeyCode,
    Live(Live),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HallReply {
    /// The first.
    Welcome(Visitor),
    /// The hall ends this process, and starts another in the player's own folder.
    Claimed,
    NotClaimed(BadClaim),
    People(People),
    News(News),
    Board(HallBoard),
    Recording(Option<String>),
    /// The run is on disk.
    Ranked(RunId, Ranked),
    Invited(Person),
    KeyCode(Code),
    /// Whether anyone watches. With each new watcher the run is sent from its start.
    Watched(bool),
    Live(Live),
    /// The window is used up to so many columns and rows.
    WindowTooLarge(u32, u32),
    /// The limit in megabytes, while the player's folder is past it.
    FolderFull(Option<u32>),
    /// A request has failed, and the log says why.
    Trouble,
    /// Whether frames must wait for the client to take those before them.
    Hold(bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Visitor {
    /// With no key.
    Guest,
    /// With a key, and no name yet.
    Newcomer,
    Player {
        name: String,
        allows_watching: bool,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum BadClaim {
    Taken,
    Unfit,
    WrongCode,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    /// The id of the game that they are playing.
    pub game: Option<String>,
    /// Its port on loopback, and its code.
    pub room: Option<(u16, Code)>,
    /// They are looking at the list of everyone.
    pub wants_everyone: bool,
}

/// The others who are in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct People {
    pub count: usize,
    /// Only the first few, unless everyone is wanted.
    pub listed: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub visit: VisitId,
    /// None for a guest.
    pub name: Option<String>,
    pub presence: Presence,
    pub allows_watching: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct News {
    /// The best line of each board.
    pub leaders: Vec<(BoardKey, BoardLine)>,
    /// The latest who has passed the player, until they have looked at that board.
    pub passed_by: Option<(BoardKey, BoardLine)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HallBoard {
    pub key: BoardKey,
    /// The best, and then the player's own if it is not among them.
    pub lines: Vec<BoardLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardLine {
    pub rank: u32,
    pub run: RunNumber,
    /// None once the operator has removed it.
    pub name: Option<String>,
    pub score: i64,
    pub day: String,
    pub is_from_home: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ranked {
    /// Of the player's line.
    pub rank: u32,
    /// This run is that line.
    pub is_best: bool,
}

/// More of a run that is being watched.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Live {
    /// The whole recording so far.
    Start(String),
    /// Those that follow so many, as a recording writes them.
    Steps {
        first: u32,
        log: String,
    },
    Paused(bool),
    Over,
}

impl BoardLine {
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("?")
    }
}

impl Person {
    pub fn label(&self) -> Message {
        let name = self.name.as_deref().map(Message::verbatim);
        name.unwrap_or_else(|| msg!(hall.guest, number = self.visit % 1000))
    }
}
