//! A board's ledger: a line that names the board, then a line for each run as it finished.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::line::{self, Line};
use super::totals::Totals;
use super::{Obstacle, VERSION};
use crate::engine::NewerVersion;
use crate::engine::recording::{MOST_HEADER_BYTES, RunId};
use crate::store::files::is_on_file;
use crate::store::scores::{BoardKey, Entry, Ranking};
use crate::store::{Paths, StoreError, files};

const EXTENSION: &str = "txt";
const LONGEST_NAME: usize = 60;
/// It repeats a part of a recording's header.
const MOST_HEADING_BYTES: u64 = MOST_HEADER_BYTES as u64;

pub struct Ledger {
    pub path: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Heading {
    version: u32,
    #[serde(flatten)]
    key: BoardKey,
}

impl Ledger {
    pub fn of(paths: &Paths, key: &BoardKey) -> Self {
        Self {
            path: paths.ledgers().join(file_name(key)),
        }
    }

    /// A ledger has the name of the board that its first line gives, or of one that is known to have
    /// been played. Anything else in the folder is not ours, and is left alone.
    pub fn all(paths: &Paths, known: &[BoardKey]) -> Vec<Self> {
        let known: BTreeSet<PathBuf> = known.iter().map(|key| Self::of(paths, key).path).collect();
        let found = files::list(&paths.ledgers(), &[EXTENSION]).into_iter();
        found
            .map(|path| Self { path })
            .filter(|ledger| known.contains(&ledger.path) || ledger.is_named_for_its_heading())
            .collect()
    }

    fn is_named_for_its_heading(&self) -> bool {
        let start = files::read_text_start(&self.path, MOST_HEADING_BYTES).unwrap_or_default();
        let key = self.board_in(start.trim_start().lines().next().unwrap_or_default());
        key.ok().flatten().is_some_and(|key| self.is_of(&key))
    }

    pub fn bytes(&self) -> u64 {
        fs::metadata(&self.path).map_or(0, |file| file.len())
    }

    /// None for a board that has not been played.
    pub fn read(&self) -> Result<Option<(BoardKey, Ranking)>, Obstacle> {
        if !is_on_file(&self.path)? {
            return Ok(None);
        }
        let mut lines = self.lines()?;
        let key = self.board_in(lines.read().unwrap_or_default())?;
        let key = key
            .filter(|key| self.is_of(key))
            .ok_or(Obstacle::NeedsRebuilding)?;
        let mut totals = Totals::default();
        while let Some(line) = lines.read() {
            totals.count(line).ok_or(Obstacle::NeedsRebuilding)?;
        }
        let ranking = totals
            .finish(self.bytes())
            .ok_or(Obstacle::NeedsRebuilding)?;
        Ok(Some((key, ranking)))
    }

    pub fn holds(&self, id: &RunId) -> Result<bool, StoreError> {
        if !is_on_file(&self.path)? {
            return Ok(false);
        }
        let mut lines = self.lines()?;
        while let Some(text) = lines.read() {
            if Line::split(text).is_some_and(|line| line.id == id.as_str()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns the ledger's new length.
    pub fn append(&self, key: &BoardKey, entry: &Entry) -> Result<u64, StoreError> {
        let before = self.bytes();
        let mut text = if before == 0 {
            heading(key) + "\n"
        } else {
            String::new()
        };
        text += &(line::of(entry) + "\n");
        match self.write_at_end(&text) {
            Ok(()) => Ok(before + text.len() as u64),
            Err(error) => {
                // Half a line would be taken for damage, and is if this fails too.
                let _ = self.cut_to(before);
                Err(StoreError::cannot_save(&self.path, error))
            }
        }
    }

    /// Writes the whole ledger afresh, with this in place of the line of the same run.
    pub fn replace(&self, entry: &Entry) -> Result<(), StoreError> {
        let mut text = String::new();
        for old in files::read_text(&self.path, u64::MAX)?.lines() {
            match Line::split(old) {
                Some(line) if line.id == entry.id.as_str() => text += &line::of(entry),
                _ => text += old,
            }
            text.push('\n');
        }
        files::write(&self.path, text)
    }

    /// The board that a first line names, if it is one.
    pub fn board_in(&self, first_line: &str) -> Result<Option<BoardKey>, StoreError> {
        let Some(table) = line::from_inline::<toml::Table>(first_line.trim()) else {
            return Ok(None);
        };
        NewerVersion::check_table(&table, VERSION)
            .map_err(|newer| StoreError::newer(&self.path, newer.into()))?;
        Ok(table.try_into().ok().map(|heading: Heading| heading.key))
    }

    pub fn is_of(&self, key: &BoardKey) -> bool {
        self.path.ends_with(file_name(key))
    }

    fn lines(&self) -> Result<Lines, StoreError> {
        let file =
            File::open(&self.path).map_err(|error| StoreError::cannot_read(&self.path, error))?;
        Ok(Lines {
            reader: Some(BufReader::new(file)),
            line: String::new(),
        })
    }

    fn write_at_end(&self, text: &str) -> io::Result<()> {
        files::make_folder_for(&self.path)?;
        let mut file = File::options().append(true).create(true).open(&self.path)?;
        file.write_all(text.as_bytes())?;
        files::sync(&file)
    }

    fn cut_to(&self, length: u64) -> io::Result<()> {
        if length == 0 {
            return fs::remove_file(&self.path);
        }
        File::options()
            .write(true)
            .open(&self.path)?
            .set_len(length)
    }
}

struct Lines {
    reader: Option<BufReader<File>>,
    line: String,
}

impl Lines {
    /// A line that cannot be read, or has no end, comes last and empty, which no sound line is.
    fn read(&mut self) -> Option<&str> {
        self.line.clear();
        match self.reader.as_mut()?.read_line(&mut self.line) {
            Ok(0) => None,
            Ok(_) if self.line.ends_with('\n') => Some(&self.line),
            _ => self.reader.take().and(Some("")),
        }
    }
}

pub fn heading(key: &BoardKey) -> String {
    line::inline(&Heading {
        version: VERSION,
        key: key.clone(),
    })
}

/// A board's name may be any text, so only its plain letters are used, and a hash of all of it.
/// Files are found by this name, so it must never change.
fn file_name(
    BoardKey {
        game,
        ruleset,
        board,
    }: &BoardKey,
) -> String {
    let (kind, name) = board.kind_and_name();
    let whole = format!("{game}\n{kind}\n{name}\n{ruleset}");
    let fnv_1a = whole.bytes().fold(0x811c_9dc5, |hash: u32, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    let words = [game, kind, &name]
        .into_iter()
        .flat_map(|part| part.split(|letter: char| !letter.is_ascii_alphanumeric()));
    let mut plain = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    plain.truncate(LONGEST_NAME);
    format!("{}_{fnv_1a:08x}.{EXTENSION}", plain.to_ascii_lowercase())
}
