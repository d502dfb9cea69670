//! The values that several commands take.

use std::ffi::OsStr;
use std::fmt;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use strum::VariantArray;

use crate::catalog::CATALOG;
use crate::engine::{Choice, Level};
use crate::game::{Cabinet, Mode};
use crate::goals::Ship;
use crate::play::Drill;
use crate::text::{Language, Text, folded, text};

/// Takes one of a list of values by its id, or by what either language calls it.
#[derive(Clone)]
pub struct OneOf<T>(Vec<Named<T>>);

#[derive(Clone)]
struct Named<T> {
    id: &'static str,
    name: Option<Text>,
    value: T,
}

impl<T: Clone> OneOf<T> {
    pub fn find(&self, typed: &OsStr) -> Option<T> {
        let word = folded(&typed.to_string_lossy());
        let is_it = |named: &&Named<T>| {
            named.id == word
                || named
                    .name
                    .is_some_and(|name| spellings(name).contains(&word))
        };
        self.0.iter().find(is_it).map(|named| named.value.clone())
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        typed: &OsStr,
    ) -> Result<T, clap::Error> {
        if let Some(value) = self.find(typed) {
            return Ok(value);
        }
        // clap's own parser makes the error, with the nearest id as a suggestion.
        let ids = PossibleValuesParser::new(self.0.iter().map(|named| named.id));
        let refusal = ids.parse_ref(command, argument, typed);
        Err(refusal.expect_err("an id would have been found above"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|named| named.id.into())))
    }
}

/// A name in each language: whole, without its spaces, and by its last word.
fn spellings(name: Text) -> Vec<String> {
    let mut spellings = Vec::new();
    for language in Language::VARIANTS {
        let whole = folded(language.get(name));
        spellings.extend(whole.rsplit(' ').next().map(str::to_owned));
        spellings.extend([whole.replace(' ', ""), whole]);
    }
    spellings
}

pub fn language_parser() -> OneOf<Language> {
    let named = |&language: &Language| Named {
        id: language.name(),
        name: Some(match language {
            Language::English => text!(value.en),
            Language::Korean => text!(value.ko),
        }),
        value: language,
    };
    OneOf(Language::VARIANTS.iter().map(named).collect())
}

pub fn game_parser() -> OneOf<&'static Cabinet> {
    let named = |cabinet: &'static Cabinet| Named {
        id: cabinet.id,
        name: Some(cabinet.words.name),
        value: cabinet,
    };
    OneOf(CATALOG.cabinets.iter().map(named).collect())
}

pub fn game_for_room_parser() -> OneOf<&'static Cabinet> {
    let OneOf(mut games) = game_parser();
    games.retain(|game| game.value.seating.is_some());
    OneOf(games)
}

/// The id of any game's mode.
pub fn mode_parser() -> OneOf<&'static str> {
    mode_of_parser(CATALOG.cabinets.iter().flat_map(|cabinet| cabinet.modes))
}

pub fn mode_of_parser(offered: impl IntoIterator<Item = &'static Mode>) -> OneOf<&'static str> {
    let mut modes: Vec<Named<&str>> = Vec::new();
    for mode in offered {
        if modes.iter().all(|known| known.id != mode.id) {
            modes.push(Named {
                id: mode.id,
                name: Some(mode.name),
                value: mode.id,
            });
        }
    }
    OneOf(modes)
}

/// Any game's ship.
pub fn ship_parser() -> OneOf<&'static Ship> {
    let named = |ship: &'static Ship| Named {
        id: ship.id,
        name: Some(ship.name),
        value: ship,
    };
    OneOf(
        CATALOG
            .cabinets
            .iter()
            .flat_map(|cabinet| cabinet.ships)
            .map(named)
            .collect(),
    )
}

/// Any game's drill, with its game.
pub fn drill_parser() -> OneOf<(&'static Cabinet, &'static Drill)> {
    let drills = |cabinet: &'static Cabinet| {
        cabinet.drills.iter().map(move |drill| Named {
            id: drill.id,
            name: Some(drill.name),
            value: (cabinet, drill),
        })
    };
    OneOf(CATALOG.cabinets.iter().flat_map(drills).collect())
}

pub fn level_parser(levels: &[Level]) -> OneOf<Level> {
    let named = |&level: &Level| Named {
        id: level.digit(),
        name: None,
        value: level,
    };
    OneOf(levels.iter().map(named).collect())
}

pub fn choice_parser<T: Choice>() -> OneOf<T> {
    let named = |&choice: &T| Named {
        id: choice.name(),
        name: None,
        value: choice,
    };
    OneOf(T::VARIANTS.iter().map(named).collect())
}

pub fn number_parser(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = u64> {
    StringValueParser::new().try_map(move |typed| {
        let number = folded(&typed).parse().ok();
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| NotWithin(range.clone()))
    })
}

pub fn seed_parser() -> impl TypedValueParser<Value = u64> {
    number_parser(0..=u64::MAX)
}

/// `M:SS`, as seconds.
pub fn time_parser(typed: &str) -> Result<u32, NotATime> {
    let typed = folded(typed);
    let (minutes, seconds) = typed.split_once(':').ok_or(NotATime)?;
    match (
        minutes.parse::<u16>(),
        seconds.len(),
        seconds.parse::<u32>(),
    ) {
        (Ok(minutes), 2, Ok(seconds @ ..60)) => Ok(60 * u32::from(minutes) + seconds),
        _ => Err(NotATime),
    }
}

#[derive(Debug)]
pub struct NotATime;

impl fmt::Display for NotATime {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("not M:SS")
    }
}

impl std::error::Error for NotATime {}

/// The value is not a whole number in this range.
#[derive(Debug)]
pub struct NotWithin(pub RangeInclusive<u64>);

impl fmt::Display for NotWithin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "not in {:?}", self.0)
    }
}

impl std::error::Error for NotWithin {}
