//! Changes settings in the text of a config file, and keeps its comments.

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::with_small_booleans;
use crate::engine::{Choice, NewerVersion};
use crate::text::{Message, msg, toml_text};

const NEW_FILE: &str = "# Your settings for oraksil. `oraksil config --default` prints them \
    all, with comments.\nversion = 1\n";

#[derive(Clone, Debug)]
pub struct Change {
    /// With a dot before each inner section.
    pub section: &'static str,
    pub key: &'static str,
    pub value: Value,
}

impl Change {
    pub fn choice(section: &'static str, key: &'static str, choice: impl Choice) -> Self {
        Self {
            section,
            key,
            value: choice.name().into(),
        }
    }

    /// A single word stands by itself, and several make a list.
    pub fn words(section: &'static str, key: &'static str, words: Vec<String>) -> Self {
        let value = match &words[..] {
            [only] => only.into(),
            _ => words.into_iter().collect(),
        };
        Self {
            section,
            key,
            value,
        }
    }
}

/// The file's text with the changes made; `text` is none where there is no file yet.
pub fn apply(text: Option<&str>, changes: &[Change]) -> Result<String, Message> {
    let text = with_small_booleans(text.unwrap_or(NEW_FILE));
    toml_text::check_depth(&text).map_err(|(_, problem)| problem)?;
    let invalid = |cause: &str| msg!(config.syntax, cause = cause);
    let mut document: DocumentMut = text
        .parse()
        .map_err(|error: toml_edit::TomlError| invalid(error.message()))?;
    let table: toml::Table = text.parse().unwrap_or_default();
    NewerVersion::check_table(&table, super::VERSION)?;
    for change in changes {
        let section =
            section(&mut document, change.section).ok_or_else(|| invalid(change.section))?;
        let mut value = change.value.clone();
        match section.get_mut(change.key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(section.insert(change.key, Item::Value(value))),
        }
    }
    let edited = document.to_string();
    Ok(if text.contains("\r\n") {
        edited.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        edited
    })
}

/// Adds it if it is not there. None if a value stands in its place.
fn section<'a>(document: &'a mut DocumentMut, path: &str) -> Option<&'a mut dyn TableLike> {
    let top: &mut dyn TableLike = document.as_table_mut();
    path.split('.').try_fold(top, |outer, name| {
        if !outer.contains_key(name) {
            let mut inner = Table::new();
            inner.set_implicit(true);
            outer.insert(name, inner.into());
        }
        outer.get_mut(name)?.as_table_like_mut()
    })
}
