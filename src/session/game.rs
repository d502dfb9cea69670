//! What a game declares. The lobby, the modes, the scoreboards and the command line are built from
//! it.

use serde::de::DeserializeOwned;
use time::Date;

use super::remote::Together;
use super::{
    Drill, Feat, Figure, Frontend, MakePicture, Mode, Picture, Plain, Selection, StageError,
    StageFile, Staged, Subject, Topic,
};
use crate::engine::{Board, Level, Lineup, Rules};
use crate::input::Scope;
use crate::text::{Message, Text};

pub type Setup<G> = <<G as Game>::Rules as Rules>::Setup;
pub type Command<G> = <<G as Game>::Rules as Rules>::Command;

/// The seed and the setup that everyone plays on a date.
pub type Daily<G> = fn(Date, &<G as Game>::Settings) -> (u64, Setup<G>);

pub trait Game: Sized + 'static {
    type Rules: Rules;
    type Frontend: Frontend<Self::Rules>;
    /// Its section of the config.
    type Settings: DeserializeOwned;

    /// Its name on the command line and in files.
    const ID: &'static str;
    const WORDS: Words;
    const DEFAULT_LEVEL: Level = Level::One;
    /// The ways to play it besides its three levels.
    const MODES: &'static [Mode] = &[];
    /// The mode whose boards its cabinet shows, where those of its levels compare nothing.
    const SHOWN_MODE: Option<&'static Mode> = None;
    /// Its actions, by the screen that has them.
    const SCOPES: &'static [Scope];
    /// What each of its boards holds before anyone has played.
    const HOUSE_SCORES: &'static [i64] = &[];
    /// Its picture in the lobby. A game without one has its levels listed among the modes.
    const PICTURE: Option<MakePicture> = None;
    /// Its picture in the banner across the lobby, which one key starts. Only one game has one.
    const BANNER: Option<MakePicture> = None;
    /// What its help explains, once a run has come across it.
    const GUIDE: &'static [Topic] = &[];
    const FEATS: &'static [Feat<Self::Rules>] = &[];
    const FIGURES: &'static [Figure<Self::Rules>] = &[];
    const DRILLS: &'static [Drill] = &[];
    /// What its drills and its frontend mark answers in.
    const SUBJECTS: &'static [Subject] = &[];
    const PLAIN: Option<Plain<Self::Rules>> = None;
    const DAILY: Option<Daily<Self>> = None;
    /// How people at several machines play it.
    const TOGETHER: Option<Together<Self>> = None;

    fn setup(selection: Selection, settings: &Self::Settings) -> Setup<Self>;

    /// The same on a stage from a file.
    fn on_stage(
        _selection: Selection,
        _file: &StageFile,
        _settings: &Self::Settings,
    ) -> Result<Staged<Setup<Self>>, StageError> {
        Err(StageError::NoStages)
    }

    /// Stages among which the player may choose for any level or mode.
    fn arenas() -> Vec<StageFile> {
        Vec::new()
    }

    /// The setup that a board has under these settings. What the board leaves to the player, such
    /// as an arena, is taken from `played`. None if no such run belongs on the board.
    fn own_setup(
        board: &Board,
        _played: &Setup<Self>,
        settings: &Self::Settings,
    ) -> Option<Setup<Self>> {
        Some(Self::setup(
            Selection::behind(board, Self::MODES)?,
            settings,
        ))
    }

    /// The scores that win a board's bronze, silver and gold.
    fn medals(_board: &Board) -> Option<[i64; 3]> {
        None
    }

    /// The name of a day's run.
    fn daily_name(_date: Date) -> Option<Text> {
        None
    }

    /// The name of a board that none of its levels or modes has.
    fn board_name(_board: &Board) -> Option<Message> {
        None
    }

    /// The opponent that a rung of its ladder has.
    fn portrait(_rung: Selection) -> Option<Box<dyn Picture>> {
        None
    }

    /// Why settings that are each allowed make a setup that cannot be played.
    fn objection(_setup: &Setup<Self>) -> Option<Message> {
        None
    }

    /// Who sits in the seats that are not at this keyboard.
    fn lineup(_rules: &Self::Rules) -> Lineup<Self::Rules> {
        Lineup::empty()
    }

    /// What the list of modes says of a selection.
    fn about(selection: Selection) -> Message {
        Message::from(selection.about(&Self::WORDS))
    }

    /// What the list of modes shows of a setup.
    fn preview(_setup: Setup<Self>) -> Option<Box<dyn Picture>> {
        None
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
