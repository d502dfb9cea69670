//! The hall's database, and the players in it.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::folder::PlayerId;
use crate::store::StoreError;
use crate::text::{self, Message, msg};

const VERSION: u32 = 1;
/// For an operator's command that has the database for a moment.
const PATIENCE: Duration = Duration::from_secs(10);
/// Each commit is on disk before it returns.
const SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";

pub type Result<T> = rusqlite::Result<T>;

pub struct Records {
    pub(super) database: Connection,
    /// A board has changed since the visitors were last told.
    pub(super) has_news: bool,
    /// It changes when another process has written.
    data_version: i64,
}

#[derive(Clone)]
pub struct Player {
    pub id: PlayerId,
    pub name: Option<String>,
    pub allows_watching: bool,
}

/// Among strangers, case and spaces do not tell names apart either.
fn look_of(name: &str) -> String {
    text::look_of(name).to_lowercase().replace(' ', "")
}

fn player(row: &Row) -> Result<Player> {
    Ok(Player {
        id: row.get("id")?,
        name: row.get("name")?,
        allows_watching: row.get("allows_watching")?,
    })
}

impl Records {
    pub fn open(path: &Path) -> std::result::Result<Self, Message> {
        let damaged = |cause: rusqlite::Error| {
            StoreError::damaged(path, Message::verbatim(&cause.to_string()))
        };
        let database = Connection::open(path).map_err(damaged)?;
        database.busy_timeout(PATIENCE).map_err(damaged)?;
        let version: u32 = database
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(damaged)?;
        if version > VERSION {
            let newer = msg!(serve.newer_database, found = version, known = VERSION);
            return Err(StoreError::newer(path, newer).into());
        }
        database.execute_batch(SETTINGS).map_err(damaged)?;
        if version == 0 {
            let schema = concat!("BEGIN;", include_str!("schema.sql"), "COMMIT;");
            database.execute_batch(schema).map_err(damaged)?;
        }
        Ok(Self {
            database,
            has_news: false,
            data_version: 0,
        })
    }

    /// Since this was last asked.
    pub fn has_operator_written(&mut self) -> Result<bool> {
        let version = self
            .database
            .pragma_query_value(None, "data_version", |row| row.get(0))?;
        Ok(std::mem::replace(&mut self.data_version, version) != version)
    }

    pub fn player_with_key(&self, fingerprint: &str) -> Result<Option<Player>> {
        let query = "SELECT players.* FROM players JOIN keys ON player = id WHERE fingerprint = ?";
        self.database
            .query_one(query, [fingerprint], player)
            .optional()
    }

    pub fn player_named(&self, name: &str) -> Result<Option<Player>> {
        let query = "SELECT * FROM players WHERE look = ?";
        self.database
            .query_one(query, [look_of(name)], player)
            .optional()
    }

    pub fn has_name(&self, player: PlayerId) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM players WHERE id = ? AND name IS NOT NULL)";
        self.database.query_one(query, [player], |row| row.get(0))
    }

    /// The key's player gets the name, and is made if there is none. None if the name is taken.
    pub fn give_name(&mut self, fingerprint: &str, name: &str) -> Result<Option<PlayerId>> {
        let known = self.player_with_key(fingerprint)?;
        // Another window with the same key has been quicker.
        if let Some(Player {
            id, name: Some(_), ..
        }) = known
        {
            return Ok(Some(id));
        }
        if self.player_named(name)?.is_some() {
            return Ok(None);
        }
        let transaction = self.database.transaction()?;
        let id = transaction.query_one(
            "INSERT INTO players (id, name, look) VALUES (?1, ?2, ?3)
             ON CONFLICT (id) DO UPDATE SET name = ?2, look = ?3 RETURNING id",
            params![known.map(|player| player.id), name, look_of(name)],
            |row| row.get(0),
        )?;
        transaction.execute(
            "INSERT OR IGNORE INTO keys VALUES (?, ?)",
            params![fingerprint, id],
        )?;
        transaction.commit()?;
        self.has_news = true;
        Ok(Some(id))
    }

    pub fn add_key(&self, fingerprint: &str, player: PlayerId) -> Result<()> {
        let statement = "INSERT OR REPLACE INTO keys VALUES (?, ?)";
        self.database
            .execute(statement, params![fingerprint, player])
            .map(drop)
    }

    pub fn allow_watching(&self, player: PlayerId, is_allowed: bool) -> Result<()> {
        let statement = "UPDATE players SET allows_watching = ? WHERE id = ?";
        self.database
            .execute(statement, params![is_allowed, player])
            .map(drop)
    }

    /// Returns whether there still is such a player.
    pub fn count_visit(&self, player: PlayerId, change: i64) -> Result<bool> {
        let statement = "UPDATE players SET open_visits = open_visits + ? WHERE id = ?";
        Ok(self.database.execute(statement, [change, player])? > 0)
    }

    /// At a start, those who were in when the hall was killed.
    pub fn interrupted_players(&self) -> Result<Vec<PlayerId>> {
        let mut query = self
            .database
            .prepare("SELECT id FROM players WHERE open_visits != 0")?;
        query.query_map([], |row| row.get(0))?.collect()
    }

    pub fn forget_visits(&self) -> Result<()> {
        let statement = "UPDATE players SET open_visits = 0 WHERE open_visits != 0";
        self.database.execute(statement, []).map(drop)
    }

    pub fn remove_name(&self, player: PlayerId) -> Result<()> {
        let statement = "UPDATE players SET name = NULL, look = NULL WHERE id = ?";
        self.database.execute(statement, [player]).map(drop)
    }

    pub fn remove_player(&self, player: PlayerId) -> Result<()> {
        self.database
            .execute("DELETE FROM players WHERE id = ?", [player])
            .map(drop)
    }

    /// As it is at one moment, whatever is being written.
    pub fn copy_to(&self, path: &Path) -> Result<()> {
        self.database
            .execute("VACUUM INTO ?", [path.to_string_lossy()])
            .map(drop)
    }
}
