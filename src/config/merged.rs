//! The built-in config, overridden key by key by a player's file.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Allowed, Setting, TomlFile, VERSION, values};
use crate::engine::Whole;
use crate::text::Message;

const MOST_WARNINGS: usize = 10;

pub struct Merged<'a> {
    /// Every value that can be at fault came from this file, so that is where an error points.
    pub file: TomlFile<'a>,
    table: DeTable<'a>,
    pub(crate) values: toml::Value,
}

impl<'a> Merged<'a> {
    pub fn only(defaults: TomlFile<'a>) -> Result<Self, Message> {
        let table = defaults.parse()?.into_inner();
        Ok(Self {
            file: defaults,
            values: values(&table),
            table,
        })
    }

    /// What is not understood but harmless is added to `warnings`. A file from a later release is
    /// not used at all.
    pub fn new(
        defaults: TomlFile<'a>,
        file: TomlFile<'a>,
        warnings: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let own = file.parse()?.into_inner();
        let mut merged = Self::only(defaults)?;
        if let Err(newer) = file.check_version(&own, VERSION) {
            warnings.push(newer);
            return Ok(merged);
        }
        let mut unknown = Vec::new();
        merged.file = file;
        merge(&mut merged.table, own, "", &mut unknown)
            .map_err(|span| file.wrong_value(span, &Allowed::Section))?;
        merged.values = values(&merged.table);
        unknown.sort_unstable();
        if !unknown.is_empty() {
            let known = defaults.paths();
            for (offset, path) in unknown.iter().take(MOST_WARNINGS) {
                warnings.push(file.unknown_key(*offset, path, &known));
            }
        }
        merged.get::<Whole<1, VERSION>>("version")?;
        Ok(merged)
    }

    /// The keys of a section, in the order of the defaults: merging replaces only their values.
    pub fn names_in(&self, section: &str) -> Vec<String> {
        let table = self
            .table
            .get(section)
            .and_then(|value| value.get_ref().as_table());
        let keys = table.into_iter().flat_map(|table| table.keys());
        let mut names: Vec<(usize, String)> = keys
            .map(|key| (key.span().start, key.to_string()))
            .collect();
        names.sort_unstable();
        names.into_iter().map(|(_, name)| name).collect()
    }

    /// The value at a dotted path. A section that is not there is an empty one.
    pub fn get<T: Setting>(&self, path: &str) -> Result<T, Message> {
        let value = path
            .split('.')
            .try_fold(&self.values, |outer, key| outer.get(key));
        T::read(value.unwrap_or(&toml::Table::new().into())).map_err(|mut invalid| {
            invalid.path.insert(0, path.to_owned());
            self.file.invalid(invalid)
        })
    }
}

/// The error is the place of a value that stands where a section should.
fn merge<'a>(
    defaults: &mut DeTable<'a>,
    own: DeTable<'a>,
    prefix: &str,
    unknown: &mut Vec<(usize, String)>,
) -> Result<(), Range<usize>> {
    for (key, value) in own {
        let path = format!("{prefix}{}", key.get_ref());
        let Some(default) = defaults.get_mut(key.get_ref().as_ref()) else {
            unknown.push((key.span().start, path));
            continue;
        };
        let span = value.span();
        match (default.get_mut(), value.into_inner()) {
            (DeValue::Table(defaults), DeValue::Table(own)) => {
                merge(defaults, own, &format!("{path}."), unknown)?
            }
            (DeValue::Table(_), _) => return Err(span),
            (_, value) => *default = Spanned::new(span, value),
        }
    }
    Ok(())
}
