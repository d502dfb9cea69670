//! `scores.toml`: each declared board's best runs, and the recent ones.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{VERSION, line, version_1};
use crate::engine::NewerVersion;
use crate::engine::recording::RunId;
use crate::store::scores::{BoardKey, Entry, Ranking, Scores};
use crate::store::{StoreError, files};
use crate::text::{Message, msg, toml_text};

const COMMENT: &str = "# The best and the latest scores. Every run is in the scores folder.";

pub enum Summary {
    Missing,
    /// The whole text of a file that holds every run.
    Version1(String),
    Current(Scores),
}

#[derive(Deserialize)]
struct Written {
    last_named: Option<Entry>,
    other_bytes: u64,
    recent: Vec<Recent>,
    boards: Vec<Summed>,
}

#[derive(Serialize, Deserialize)]
struct Recent {
    #[serde(flatten)]
    key: BoardKey,
    id: RunId,
}

#[derive(Serialize, Deserialize)]
struct Summed {
    #[serde(flatten)]
    key: BoardKey,
    ranking: Ranking,
}

pub fn read(path: &Path) -> Result<Summary, StoreError> {
    if !files::is_on_file(path)? {
        return Ok(Summary::Missing);
    }
    // Version 1 grew with every run, so no size is too large.
    let text = files::read_text(path, u64::MAX)?;
    if version_1::is_as_written(&text) {
        return Ok(Summary::Version1(text));
    }
    let table = toml_text::parse_table(&text).map_err(|cause| damaged(path, &cause))?;
    NewerVersion::check_table(&table, VERSION)
        .map_err(|newer| StoreError::newer(path, newer.into()))?;
    if table.contains_key("runs") {
        return Ok(Summary::Version1(text));
    }
    let written: Written = table
        .try_into()
        .map_err(|error| damaged(path, &Message::verbatim(error.message())))?;
    let boards = written.boards.into_iter();
    Ok(Summary::Current(Scores {
        rankings: boards.map(|board| (board.key, board.ranking)).collect(),
        recent: written
            .recent
            .into_iter()
            .map(|run| (run.key, run.id))
            .collect(),
        last_named: written.last_named,
        undeclared_bytes: written.other_bytes,
    }))
}

pub fn damaged(path: &Path, cause: &Message) -> StoreError {
    StoreError::damaged(path, msg!(scores.damaged, cause = cause))
}

/// It ends with an array that it must have, so a file that is cut short anywhere is not valid.
pub fn to_text(scores: &Scores) -> String {
    let mut text = format!("{COMMENT}\nversion = {VERSION}\n");
    text += &format!("other_bytes = {}\n", scores.undeclared_bytes);
    if let Some(entry) = &scores.last_named {
        text += &format!("last_named = {}\n", line::inline(entry));
    }
    let recent = scores
        .recent
        .iter()
        .cloned()
        .map(|(key, id)| Recent { key, id });
    let declared = scores.rankings.iter().filter(|(key, _)| key.is_declared());
    let boards = declared.map(|(key, ranking)| Summed {
        key: key.clone(),
        ranking: ranking.clone(),
    });
    text + &array("recent", recent) + &array("boards", boards)
}

fn array(name: &str, items: impl Iterator<Item = impl Serialize>) -> String {
    let lines: String = items
        .map(|item| format!("  {},\n", line::inline(&item)))
        .collect();
    format!("{name} = [\n{lines}]\n")
}
