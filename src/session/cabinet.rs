//! A game with its types erased, so that the arcade can keep a list of them.

use std::marker::PhantomData;

use time::Date;

use super::any_game::{AnyGame, Erased};
use super::remote::Seating;
use super::{Drill, Game, MakePicture, Mode, Picture, Selection, Subject, Topic, Words};
use crate::engine::{Board, Level, Rules, Ruleset};
use crate::input::Scope;
use crate::text::{Message, Text};

#[derive(Clone, Copy)]
pub struct Cabinet {
    pub id: &'static str,
    pub words: Words,
    pub default_level: Level,
    pub modes: &'static [Mode],
    pub shown_mode: Option<&'static Mode>,
    pub scopes: &'static [Scope],
    pub house_scores: &'static [i64],
    pub picture: Option<MakePicture>,
    pub banner: Option<MakePicture>,
    pub guide: &'static [Topic],
    pub drills: &'static [Drill],
    pub subjects: &'static [Subject],
    /// In a room.
    pub seating: Option<Seating>,
    pub real_time: bool,
    pub has_plain_mode: bool,
    pub medals: fn(&Board) -> Option<[i64; 3]>,
    pub daily_name: fn(Date) -> Option<Text>,
    pub board_name: fn(&Board) -> Option<Message>,
    pub portrait: fn(Selection) -> Option<Box<dyn Picture>>,
    pub ruleset: Ruleset,
    pub game: &'static dyn AnyGame,
}

impl Cabinet {
    /// The selection whose board stands for the level.
    pub fn shown(&self, level: Level) -> Selection {
        Selection {
            level,
            mode: self.shown_mode,
        }
    }

    pub fn is_in_lobby(&self) -> bool {
        self.picture.is_some() || self.banner.is_some()
    }

    /// Its three levels, and then every way to select a mode.
    pub fn selections(&self) -> impl Iterator<Item = Selection> + use<> {
        let levels = Level::ALL.map(Selection::level).into_iter();
        levels.chain(self.modes.iter().flat_map(Mode::selections))
    }

    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            words: G::WORDS,
            default_level: G::DEFAULT_LEVEL,
            modes: G::MODES,
            shown_mode: G::SHOWN_MODE,
            scopes: G::SCOPES,
            house_scores: G::HOUSE_SCORES,
            picture: G::PICTURE,
            banner: G::BANNER,
            guide: G::GUIDE,
            drills: G::DRILLS,
            subjects: G::SUBJECTS,
            seating: match G::TOGETHER {
                Some(together) => Some(together.seating),
                None => None,
            },
            real_time: G::Rules::REAL_TIME,
            has_plain_mode: G::PLAIN.is_some(),
            medals: G::medals,
            daily_name: G::daily_name,
            board_name: G::board_name,
            portrait: G::portrait,
            ruleset: Ruleset::current::<G::Rules>(),
            game: &Erased::<G>(PhantomData),
        }
    }
}
