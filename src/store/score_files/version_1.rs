//! The first format: one TOML array of every run.

use std::path::PathBuf;

use serde::Deserialize;

use super::line;
use crate::store::scores::FiledRun;
use crate::store::{Paths, files};
use crate::text::{Message, toml_text};

/// What the file is called once it has been migrated.
const KEPT_STEM: &str = "scores.v1";
const OPENING: [&str; 2] = ["version = 1", "runs = ["];

#[derive(Deserialize)]
struct Written {
    runs: Vec<FiledRun>,
}

pub fn is_as_written(text: &str) -> bool {
    text.lines().take(OPENING.len()).eq(OPENING)
}

/// The runs that can be read, and what is wrong if that is not all of them.
pub fn read(text: &str) -> (Vec<FiledRun>, Option<Message>) {
    // The program wrote a run on each line. Parsing the whole takes forty times the file's size.
    let mut runs = Vec::new();
    let mut other_lines = Vec::new();
    for line in text.lines() {
        match line.trim().strip_suffix(',').and_then(line::from_inline) {
            Some(run) => runs.push(run),
            None => other_lines.push(line),
        }
    }
    if is_as_written(text)
        && other_lines[OPENING.len()..] == ["]"]
        && text.trim_end().ends_with(']')
    {
        return (runs, None);
    }
    let whole = toml_text::parse_table(text).and_then(|table| {
        table
            .try_into()
            .map_err(|error| Message::verbatim(error.message()))
    });
    match whole {
        Ok(Written { runs }) => (runs, None),
        Err(cause) => (runs, Some(cause)),
    }
}

pub fn kept_name(paths: &Paths, number: u32) -> PathBuf {
    paths.data.join(match number {
        1 => format!("{KEPT_STEM}.toml"),
        _ => format!("{KEPT_STEM}-{number}.toml"),
    })
}

pub fn kept_files(paths: &Paths) -> Vec<PathBuf> {
    let is_kept = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default();
        let name = name.to_string_lossy();
        let number = name
            .strip_prefix(KEPT_STEM)
            .and_then(|rest| rest.strip_suffix(".toml"));
        number.is_some_and(|number| {
            number
                .chars()
                .all(|letter| letter == '-' || letter.is_ascii_digit())
        })
    };
    files::list(&paths.data, &["toml"])
        .into_iter()
        .filter(is_kept)
        .collect()
}
