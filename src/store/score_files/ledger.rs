//! A board's ledger: a line that names the board, then a line for each run as it finished.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::line::{self, Line};
use super::{Obstacle, VERSION, is_on_file};
use crate::engine::NewerVersion;
use crate::engine::recording::RunId;
use crate::store::scores::{BoardKey, Entry, Ranking};
use crate::store::{Paths, StoreError, files};

const EXTENSION: &str = "txt";
const LONGEST_NAME: usize = 60;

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

    /// Anything else in the folder is not ours, and is left alone.
    pub fn all(paths: &Paths) -> Vec<Self> {
        let ends_in_a_hash = |path: &PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let hash = stem.rsplit_once('_').map_or("", |(_, hash)| hash);
            hash.len() == 8 && u32::from_str_radix(hash, 16).is_ok()
        };
        let found = files::list(&paths.ledgers(), &[EXTENSION]).into_iter();
        found
            .filter(ends_in_a_hash)
            .map(|path| Self { path })
            .collect()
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
        let first = lines.next().unwrap_or_default();
        let key = self.board_in(&first)?.filter(|key| self.is_of(key));
        let ranking = rank(lines).map(|ranking| Ranking {
            bytes: self.bytes(),
            ..ranking
        });
        key.zip(ranking).map(Some).ok_or(Obstacle::NeedsRebuilding)
    }

    pub fn holds(&self, id: &RunId) -> Result<bool, StoreError> {
        let is_it = |text: String| Line::split(&text).is_some_and(|line| line.id == id.as_str());
        Ok(self.lines()?.any(is_it))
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

    /// A line that cannot be read, or has no end, comes last and empty, which no sound line is.
    fn lines(&self) -> Result<impl Iterator<Item = String>, StoreError> {
        let file =
            File::open(&self.path).map_err(|error| StoreError::cannot_read(&self.path, error))?;
        let mut reader = Some(BufReader::new(file));
        Ok(std::iter::from_fn(move || {
            let mut text = String::new();
            match reader.as_mut()?.read_line(&mut text) {
                Ok(0) => None,
                Ok(_) if text.ends_with('\n') => Some(text),
                _ => reader.take().map(|_| String::new()),
            }
        }))
    }

    fn write_at_end(&self, text: &str) -> io::Result<()> {
        files::make_folder_for(&self.path)?;
        let mut file =
            files::once_free(|| File::options().append(true).create(true).open(&self.path))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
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

pub fn heading(key: &BoardKey) -> String {
    line::inline(&Heading {
        version: VERSION,
        key: key.clone(),
    })
}

/// What the lines of runs come to. None if one is damaged, or there are none.
pub fn rank<T: AsRef<str>>(lines: impl Iterator<Item = T>) -> Option<Ranking> {
    let mut ranking = Ranking::default();
    let mut scores = [Vec::new(), Vec::new()];
    let mut newest = String::new();
    let mut last = None;
    for text in lines {
        let line = Line::split(text.as_ref())?;
        let leaders = ranking.leaders_mut(line.is_assisted);
        if let Some(index) = leaders.count(line.score) {
            leaders.seat(index, line.entry()?);
        }
        scores[usize::from(line.is_assisted)].push(line.score);
        if line.id > newest.as_str() {
            line.id.clone_into(&mut newest);
        }
        last = Some(text);
    }
    let latest = Line::split(last?.as_ref())?.entry()?;
    let (_, earlier) = scores[usize::from(latest.is_assisted())].split_last()?;
    Some(Ranking {
        above_latest: Some(
            earlier
                .iter()
                .filter(|&&score| score >= latest.score)
                .count(),
        ),
        latest: Some(latest),
        newest: Some(newest.try_into().ok()?),
        ..ranking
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
