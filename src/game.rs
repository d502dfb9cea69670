//! What a game declares. The lobby, the scoreboards and the command line are built from it.

mod any_game;
mod cabinet;
mod launch;
mod picture;
mod scoreboard;
mod seating;
mod selection;
pub mod session;

use time::Date;

pub use self::any_game::Played;
pub use self::cabinet::{Cabinet, Catalog};
pub use self::launch::Launch;
pub use self::picture::{MakePicture, Picture, Topic};
pub use self::scoreboard::Scoreboard;
pub use self::seating::{Contest, Seating, Short};
pub use self::selection::{Mode, Selection, StageError, StageFile, StageWords, Staged};
pub use self::session::Session;
use crate::config::{Config, Setting};
use crate::engine::{Board, Level, Lineup, Rules};
use crate::goals::{Career, Goals, Ship, Subject};
use crate::input::{Action, Scope};
use crate::netplay::Netplay;
use crate::play::{Drill, Frontend, Plain};
use crate::text::{Message, Text};
use crate::ui::ink::Ink;
use crate::ui::theme::Theme;

pub type Setup<G> = <<G as Game>::Rules as Rules>::Setup;

/// The seed and the setup that everyone plays on a date.
pub type Daily<G> = fn(Date, &<G as Game>::Settings) -> (u64, Setup<G>);

pub trait Game: Sized + 'static {
    type Rules: Rules;
    type Frontend: Frontend<Rules = Self::Rules>;
    /// Its section of the config.
    type Settings: Setting;

    const INFO: GameInfo;
    const GOALS: &'static Goals<Self::Rules> = &Goals::NONE;
    const PLAIN: Option<Plain<Self::Rules>> = None;
    const DAILY: Option<Daily<Self>> = None;
    /// How people at several machines play it.
    const NETPLAY: Option<Netplay<Self::Frontend>> = None;

    fn setup(selection: Selection, settings: &Self::Settings) -> Setup<Self>;

    /// The same on a stage from a file.
    fn on_stage(
        _selection: Selection,
        _file: &StageFile,
        _settings: &Self::Settings,
    ) -> Result<Staged<Setup<Self>>, StageError> {
        Err(StageError::NoStages)
    }

    /// The setup that a board has under these settings. What the board leaves to the player, such
    /// as an arena, is taken from `played`. None if no such run belongs on the board.
    fn own_setup(
        board: &Board,
        _played: &Setup<Self>,
        settings: &Self::Settings,
    ) -> Option<Setup<Self>> {
        Some(Self::setup(
            Selection::behind(board, Self::INFO.modes)?,
            settings,
        ))
    }

    /// Gives a setup what the player has earned, unless it has that already. A ship that the
    /// player has named is flown by every seat, earned or not.
    fn equip(_setup: &mut Setup<Self>, _named: Option<&Ship>, _career: &Career) {}

    /// Why settings that are each allowed make a setup that cannot be played.
    fn objection(_setup: &Setup<Self>) -> Option<Message> {
        None
    }

    /// Who sits in the seats that are not at this keyboard.
    fn lineup(_rules: &Self::Rules) -> Lineup<Self::Rules> {
        Lineup::empty()
    }

    /// What the lobby shows of a mode's or a stage's setup, in place of the game's picture.
    fn preview(_setup: Setup<Self>) -> Option<Box<dyn Picture>> {
        None
    }
}

impl Config {
    pub fn settings<G: Game>(&self) -> G::Settings {
        self.section(G::INFO.id)
    }
}

/// All that can be said of a game without its types.
#[derive(Clone, Copy)]
pub struct GameInfo {
    /// Its name on the command line and in files.
    pub id: &'static str,
    pub words: Words,
    /// Its actions, by the screen that has them.
    pub scopes: &'static [Scope],
    pub default_level: Level,
    /// The ways to play it besides its three levels.
    pub modes: &'static [Mode],
    /// The mode whose boards stand for its levels, where those of its levels compare nothing.
    pub shown_mode: Option<&'static Mode>,
    /// The mode that comes before a player's first run.
    pub lesson: Option<&'static Mode>,
    /// What each of its boards holds before anyone has played.
    pub house_scores: &'static [i64],
    /// Its picture in the lobby.
    pub picture: MakePicture,
    /// The colour of its cabinet.
    pub light: fn(&Theme) -> Ink,
    /// The key that starts it from anywhere in the lobby.
    pub shortcut: Option<Action>,
    /// What its help explains, once a run has come across it.
    pub guide: &'static [Topic],
    pub drills: &'static [Drill],
    /// What its drills and its frontend mark answers in.
    pub subjects: &'static [Subject],
    /// In a room.
    pub seating: Option<Seating>,
    /// Stages among which the player may choose for its modes.
    pub arenas: fn() -> Vec<StageFile>,
    /// The scores that win a board's bronze, silver and gold.
    pub medals: fn(&Board) -> Option<[i64; 3]>,
    /// What its bronze takes, where that is a deed. The score for it then judges only the runs of
    /// earlier rulesets.
    pub bronze_deed: Option<Text>,
    pub ships: &'static [Ship],
    /// Each feat that shows a trophy to have been won before those were kept, and that trophy.
    pub earlier_trophies: &'static [(&'static str, &'static str)],
    /// Whether the lobby lists the mode.
    pub lists_mode: fn(&Mode, &Career) -> bool,
    /// The name of a day's run.
    pub daily_name: fn(Date) -> Option<Text>,
    /// The name of a board that none of its levels or modes has.
    pub board_name: fn(&Board) -> Option<Message>,
    /// What is said of a selection.
    pub about: fn(Selection, &Words) -> Message,
}

impl GameInfo {
    /// A game of three levels, and nothing more.
    pub const fn new(
        id: &'static str,
        words: Words,
        scopes: &'static [Scope],
        picture: MakePicture,
    ) -> Self {
        Self {
            id,
            words,
            scopes,
            default_level: Level::One,
            modes: &[],
            shown_mode: None,
            lesson: None,
            house_scores: &[],
            picture,
            light: |theme| theme.accent,

            shortcut: None,
            guide: &[],
            drills: &[],
            subjects: &[],
            seating: None,
            arenas: Vec::new,
            medals: |_| None,
            bronze_deed: None,
            ships: &[],
            earlier_trophies: &[],
            lists_mode: |_, _| true,
            daily_name: |_| None,
            board_name: |_| None,

            about: |selection, words| selection.about(words).into(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Words {
    pub name: Text,
    pub help: Text,
    pub level_names: [Text; 3],
    pub level_abouts: [Text; 3],
    /// What the results call the game's own help, if it has any.
    pub assist: Option<Text>,
}
