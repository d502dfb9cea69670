//! The values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::catalog::CATALOG;
use crate::engine::{Choice, Level};
use crate::session::Cabinet;
use crate::text::Language;

pub fn language_parser() -> impl TypedValueParser<Value = Language> {
    let names = Language::VARIANTS.iter().map(|language| language.name());
    PossibleValuesParser::new(names)
        .try_map(|name| Language::named(&name).ok_or("unknown language"))
}

pub fn game_parser() -> impl TypedValueParser<Value = &'static Cabinet> {
    PossibleValuesParser::new(CATALOG.cabinets.iter().map(|cabinet| cabinet.id))
        .try_map(|id| CATALOG.cabinet(&id).map_err(|_| "unknown game"))
}

pub fn level_parser(levels: &'static [Level]) -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(levels.iter().map(|level| level.digit())).try_map(|digit| {
        digit
            .chars()
            .next()
            .and_then(Level::from_digit)
            .ok_or("unknown level")
    })
}
