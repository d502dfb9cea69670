//! A TOML file that a player wrote, and messages that point at the place in it that is wrong.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::text::{Message, msg};

/// The key of the message for a file that a later release wrote. Such a file is not damaged.
pub const NEWER: &str = "file.newer";
/// How much of a key, a value or a line a message repeats.
const MAX_QUOTE: usize = 60;

#[derive(Clone, Copy)]
pub struct TomlFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// A dotted key, and where its value stands.
pub type Path = (String, Range<usize>);

impl<'a> TomlFile<'a> {
    pub fn parse(self) -> Result<Spanned<DeTable<'a>>, Message> {
        DeTable::parse(self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = self.text.lines().nth(self.position(offset).0 - 1).unwrap_or("").trim_ascii();
            let cause = if line.contains(['“', '”', '‘', '’']) {
                msg!("config.curly_quotes")
            } else if line.contains(['\u{a0}', '\u{3000}', '\u{200b}', '\u{feff}']) {
                msg!("config.odd_space")
            } else {
                msg!("config.syntax", cause = error.message())
            };
            self.problem(offset, &msg!("config.in_line", problem = cause, line = quote(line)))
        })
    }

    pub fn check_version(self, table: &DeTable, known: u32) -> Result<(), Message> {
        let Some(version) = table.get("version") else { return Ok(()) };
        let found = version.get_ref().as_integer().and_then(|found| found.as_str().parse().ok());
        refuse_newer(found, known).map_err(|newer| self.problem(version.span().start, &newer))
    }

    pub fn deserialize<T: DeserializeOwned>(self, table: Spanned<DeTable>) -> Result<T, Message> {
        T::deserialize(Deserializer::from(table)).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let culprit = self.paths().into_iter().find(|(_, span)| Some(span) == error.span().as_ref());
            let problem = match (culprit, error.message().rsplit_once("expected ")) {
                (Some((key, span)), Some((_, expected))) => {
                    msg!("config.wrong_value", key = key, value = quote(&self.text[span]), allowed = allowed(expected))
                }
                _ => msg!("config.syntax", cause = quote(error.message())),
            };
            self.problem(offset, &problem)
        })
    }

    /// Every section and key in the file.
    pub fn paths(self) -> Vec<Path> {
        fn collect(table: &DeTable, prefix: &str, paths: &mut Vec<Path>) {
            for (key, value) in table {
                let path = format!("{prefix}{}", key.get_ref());
                if let DeValue::Table(inner) = value.get_ref() {
                    collect(inner, &format!("{}.", quote(&path)), paths);
                }
                paths.push((path, value.span()));
            }
        }
        let mut paths = Vec::new();
        if let Ok(table) = DeTable::parse(self.text) {
            collect(table.get_ref(), "", &mut paths);
        }
        paths
    }

    pub fn unknown_key(self, offset: usize, path: &str, known: &[Path]) -> Message {
        let path = quote(path);
        let last = |path: &str| path.rsplit('.').next().unwrap_or("").to_lowercase();
        // The name counts before the section, since a key is often just in the wrong one.
        let distance = |(known, _): &&Path| {
            (strsim::damerau_levenshtein(&last(&path), &last(known)), strsim::levenshtein(&path, known))
        };
        let nearest = known.iter().min_by_key(distance).map_or("", |(known, _)| known);
        self.problem(offset, &msg!("config.unknown_key", key = path, nearest = nearest))
    }

    pub fn problem(self, offset: usize, problem: &Message) -> Message {
        let (line, column) = self.position(offset);
        msg!("file.at", file = self.name, line = line, column = column, problem = problem)
    }

    /// The line and column of a byte, both from 1.
    fn position(self, offset: usize) -> (usize, usize) {
        let before = self.text.char_indices().take_while(|&(index, _)| index < offset);
        before.fold(
            (1, 1),
            |(line, column), (_, character)| if character == '\n' { (line + 1, 1) } else { (line, column + 1) },
        )
    }
}

/// Refuses a file that a later release wrote, whatever else is in it.
pub fn check_version(table: &toml::Table, known: u32) -> Result<(), Message> {
    refuse_newer(table.get("version").and_then(toml::Value::as_integer), known)
}

fn refuse_newer(found: Option<i64>, known: u32) -> Result<(), Message> {
    found.filter(|&found| found > known.into()).map_or(Ok(()), |found| Err(msg!(NEWER, found = found, known = known)))
}

/// serde carries what was expected only as English text, so that is read back to be translated.
fn allowed(expected: &str) -> Message {
    match expected.split(' ').collect::<Vec<_>>()[..] {
        ["a", "whole", "number", "from", min, "to", max] => msg!("allowed.whole", min = min, max = max),
        ["a", "multiple", "of", step, "from", min, "to", max] => {
            msg!("allowed.multiple", step = step, min = min, max = max)
        }
        ["a", "number", "from", min, "to", max] => msg!("allowed.number", min = min, max = max),
        ["one", "of", ref words @ ..] => msg!("allowed.words", words = words.join(" ")),
        ["keys", "such", "as", ref names @ ..] => msg!("allowed.keys", names = names.join(" ")),
        ["a", "boolean"] => msg!("allowed.boolean"),
        ["a", "string"] => msg!("allowed.text"),
        ["a", "map"] | ["struct", _] => msg!("allowed.section"),
        _ => msg!("allowed.other", what = expected),
    }
}

fn quote(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(MAX_QUOTE).collect();
    if characters.next().is_some() { start + "..." } else { start }
}
