//! A TOML file that a player wrote, and messages that point at the place in it that is wrong.

use std::ops::Range;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Allowed, Invalid};
use crate::engine::NewerVersion;
use crate::text::toml_text::bare_words;
use crate::text::{Message, msg, toml_text};

/// How much of a key, a value or a line a message repeats.
const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Copy)]
pub struct TomlFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// A dotted key, and where its value stands.
pub type Path = (String, Range<usize>);

impl<'a> TomlFile<'a> {
    pub fn parse(self) -> Result<Spanned<DeTable<'a>>, Message> {
        toml_text::check_depth(self.text)
            .and_then(|()| DeTable::parse(self.text).map_err(|error| self.fault(&error)))
            .map_err(|(offset, cause)| {
                let line = quote(self.text[toml_text::line_at(self.text, offset)].trim_ascii());
                self.problem(offset, &msg!(config.in_line, problem = cause, line = line))
            })
    }

    /// A look-alike of a quote can lead the parser astray for lines, so it is looked for first.
    fn fault(self, error: &toml::de::Error) -> (usize, Message) {
        let offset = error.span().map_or(0, |span| span.start);
        toml_text::look_alike(self.text, error)
            .unwrap_or_else(|| (offset, msg!(config.syntax, cause = error.message())))
    }

    pub fn check_version(self, table: &DeTable, known: u32) -> Result<(), Message> {
        let Some(version) = table.get("version") else {
            return Ok(());
        };
        let found = version
            .get_ref()
            .as_integer()
            .and_then(|found| found.as_str().parse().ok());
        NewerVersion::check(found, known)
            .map_err(|newer| self.problem(version.span().start, &newer.into()))
    }

    pub fn invalid(self, Invalid { path, allowed }: Invalid) -> Message {
        let path = path.join(".");
        let place = self.paths().into_iter().find(|(key, _)| *key == path);
        self.wrong_value(place.map_or(0..0, |(_, span)| span), &allowed)
    }

    /// Names the key whose value stands at `span`.
    pub fn wrong_value(self, span: Range<usize>, allowed: &Allowed) -> Message {
        let culprit = self.paths().into_iter().find(|(_, place)| *place == span);
        let problem = match culprit {
            Some((key, place)) => {
                let value = quote(&self.text[place]);
                msg!(
                    config.wrong_value,
                    key = key,
                    value = value,
                    allowed = allowed.message()
                )
            }
            None => msg!(allowed.expected, allowed = allowed.message()),
        };
        self.problem(span.start, &problem)
    }

    /// The keys of a section, each after the offset of its value.
    pub fn keys_in(self, section: &str) -> Vec<(usize, String)> {
        let inside = |(path, span): Path| {
            let key = path.strip_prefix(section)?.strip_prefix('.')?;
            Some((span.start, key.to_owned()))
        };
        self.paths().into_iter().filter_map(inside).collect()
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
        if let Ok(table) = self.parse() {
            collect(table.get_ref(), "", &mut paths);
        }
        paths
    }

    pub fn unknown_key(self, offset: usize, path: &str, known: &[Path]) -> Message {
        let path = quote(path);
        let last = |path: &str| path.rsplit('.').next().unwrap_or("").to_lowercase();
        // The name counts before the section, since a key is often just in the wrong one.
        let distance = |(known, _): &&Path| {
            (
                strsim::damerau_levenshtein(&last(&path), &last(known)),
                strsim::levenshtein(&path, known),
            )
        };
        let nearest = known
            .iter()
            .min_by_key(distance)
            .map_or("", |(known, _)| known);
        self.problem(
            offset,
            &msg!(config.unknown_key, key = path, nearest = nearest),
        )
    }

    pub fn problem(self, offset: usize, problem: &Message) -> Message {
        let (line, column) = self.position(offset);
        msg!(
            file.at,
            file = self.name,
            line = line,
            column = column,
            problem = problem
        )
    }

    /// The line and column of a byte, both from 1.
    fn position(self, offset: usize) -> (usize, usize) {
        let before = self
            .text
            .char_indices()
            .take_while(|&(index, _)| index < offset);
        before.fold((1, 1), |(line, column), (_, character)| {
            if character == '\n' {
                (line + 1, 1)
            } else {
                (line, column + 1)
            }
        })
    }
}

/// The values without their places.
pub fn values(table: &DeTable) -> toml::Value {
    let plain = |value: &Spanned<DeValue>| match value.get_ref() {
        DeValue::Table(inner) => values(inner),
        // A number too large to hold becomes an empty list, which no setting allows.
        _ => toml::Value::deserialize(value.clone().into_deserializer())
            .unwrap_or(toml::Value::Array(Vec::new())),
    };
    let entries = table
        .iter()
        .map(|(key, value)| (key.to_string(), plain(value)));
    toml::Value::Table(entries.collect())
}

fn quote(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    if characters.next().is_some() {
        start + "..."
    } else {
        start
    }
}

/// The text with `True` and `FALSE` as TOML spells them. Nothing in it moves.
pub fn with_small_booleans(text: &str) -> String {
    let mut mended = text.to_owned();
    for word in bare_words(text) {
        let is_it = |boolean: &&str| text[word.clone()].eq_ignore_ascii_case(boolean);
        if ["true", "false"].iter().any(is_it) {
            mended[word].make_ascii_lowercase();
        }
    }
    mended
}
