//! The hall's boards. Each player's line is kept ready, so that no query grows with the runs.

use rusqlite::{Connection, OptionalExtension, Row, named_params, params};
use time::{Date, Duration};

use super::folder::PlayerId;
use super::records::{Records, Result};
use crate::app::hall_message::{BoardLine, Ranked, RunNumber};
use crate::catalog::CATALOG;
use crate::store::scores::BoardKey;
use crate::text::{Language, grouped, printable, tr};

/// Besides today's.
const DAYS_LISTED: i64 = 7;
/// Of one player on one board, so that a line whose score is removed falls back to the next.
const RECORDINGS_KEPT: i64 = 3;
/// The columns of a [`BoardLine`], for a row of `lines` that is called `line`.
const LINE: &str = "line.run, line.score,
    (SELECT name FROM players WHERE id = line.player) AS name,
    (SELECT day FROM runs WHERE id = line.run) AS day,
    (SELECT is_from_home FROM runs WHERE id = line.run) AS is_from_home";

pub struct NewRun {
    pub key: BoardKey,
    pub player: PlayerId,
    pub name: String,
    pub score: i64,
    pub day: Date,
    pub is_from_home: bool,
    pub likeness: String,
    pub recording: String,
}

fn key_text(key: &BoardKey) -> String {
    serde_json::to_string(key).expect("a key is plain data")
}

fn line(rank: u32, row: &Row) -> Result<BoardLine> {
    Ok(BoardLine {
        rank,
        run: row.get("run")?,
        name: row.get("name")?,
        score: row.get("score")?,
        day: row.get("day")?,
        is_from_home: row.get("is_from_home")?,
    })
}

/// None for a board that this release does not have.
fn keyed_line(row: &Row) -> Result<Option<(BoardKey, BoardLine)>> {
    let key = serde_json::from_str(&row.get::<_, String>("key")?).ok();
    Ok(key.zip(Some(line(1, row)?)))
}

fn first_day_listed(today: Date) -> String {
    (today - Duration::days(DAYS_LISTED)).to_string()
}

/// Makes a player's lines on a board from their runs.
fn reckon(database: &Connection, board: i64, player: PlayerId) -> Result<()> {
    let runs = "FROM runs WHERE board = :board AND player = :player AND NOT is_removed";
    let best = |from_home: u8| {
        format!(
            "SELECT * FROM (SELECT id, score {runs} AND is_from_home = {from_home} ORDER BY score DESC, id LIMIT {RECORDINGS_KEPT})"
        )
    };
    let names = named_params! { ":board": board, ":player": player };
    let seen = "SELECT coalesce(max(seen), 0) FROM lines WHERE board = :board AND player = :player";
    let seen: RunNumber = database.query_one(seen, names, |row| row.get(0))?;
    database.execute(
        "DELETE FROM lines WHERE board = :board AND player = :player",
        names,
    )?;
    let all = format!("{} UNION ALL {}", best(0), best(1));
    for (with_home, kept) in [(false, &best(0)), (true, &all)] {
        let statement = format!(
            "INSERT INTO lines (board, with_home, player, score, run, seen)
             SELECT :board, {with_home}, :player, score, id, {seen} FROM ({kept})
             WHERE id IN (SELECT run FROM recordings) ORDER BY score DESC, id LIMIT 1"
        );
        database.execute(&statement, names)?;
    }
    let statement = format!(
        "DELETE FROM recordings WHERE run IN (SELECT id FROM runs WHERE board = :board AND player = :player EXCEPT SELECT id FROM ({all}))"
    );
    database.execute(&statement, names).map(drop)
}

impl Records {
    pub fn knows_run(&self, player: PlayerId, name: &str) -> Result<bool> {
        let query =
            "SELECT EXISTS (SELECT 1 FROM runs WHERE player = ? AND name = ? AND NOT is_from_home)";
        self.database
            .prepare_cached(query)?
            .query_one(params![player, name], |row| row.get(0))
    }

    /// Who has the first run that is like another.
    pub fn owner_of(&self, likeness: &str) -> Result<Option<PlayerId>> {
        let query = "SELECT player FROM runs WHERE likeness = ? ORDER BY id LIMIT 1";
        self.database
            .query_one(query, [likeness], |row| row.get(0))
            .optional()
    }

    /// A run that is added twice counts once. None if the operator has removed it, and left no line.
    pub fn add_run(&mut self, run: &NewRun) -> Result<Option<Ranked>> {
        let transaction = self.database.transaction()?;
        let board: i64 = transaction.query_one(
            "INSERT INTO boards (key, day) VALUES (?, ?) ON CONFLICT DO UPDATE SET key = key RETURNING id",
            params![key_text(&run.key), run.key.board.date().map(|day| day.to_string())],
            |row| row.get(0),
        )?;
        let number: RunNumber = transaction.query_one(
            "INSERT INTO runs (board, player, name, score, day, is_from_home, likeness) VALUES (?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET name = name RETURNING id",
            params![board, run.player, run.name, run.score, run.day.to_string(), run.is_from_home, run.likeness],
            |row| row.get(0),
        )?;
        let better: i64 = transaction.query_one(
            "SELECT count(*) FROM (SELECT 1 FROM runs WHERE board = ? AND player = ? AND is_from_home = ?
             AND score >= ? AND id != ? AND NOT is_removed LIMIT ?)",
            params![board, run.player, run.is_from_home, run.score, number, RECORDINGS_KEPT],
            |row| row.get(0),
        )?;
        if better < RECORDINGS_KEPT {
            transaction.execute(
                "INSERT OR IGNORE INTO recordings VALUES (?, ?)",
                params![number, run.recording],
            )?;
            reckon(&transaction, board, run.player)?;
        }
        transaction.commit()?;
        self.has_news |= better == 0;
        let own = self.own_line(&run.key, true, run.player)?;
        Ok(own.map(|own| Ranked {
            rank: own.rank,
            is_best: own.run == number,
        }))
    }

    /// Returns whether there was such a run. It cannot be sent in again.
    pub fn remove_run(&mut self, number: RunNumber) -> Result<bool> {
        let transaction = self.database.transaction()?;
        let statement = "UPDATE runs SET is_removed = 1 WHERE id = ? AND NOT is_removed RETURNING board, player";
        let found = transaction
            .query_one(statement, [number], |row| row.try_into())
            .optional()?;
        if let Some((board, player)) = found {
            reckon(&transaction, board, player)?;
        }
        transaction.commit().map(|()| found.is_some())
    }

    /// The best so many. Of equal scores the earlier ranks higher.
    pub fn lines(&self, key: &BoardKey, with_home: bool, count: u32) -> Result<Vec<BoardLine>> {
        let mut query = self.database.prepare_cached(&format!(
            "SELECT {LINE} FROM lines AS line WHERE board = (SELECT id FROM boards WHERE key = ?) AND with_home = ?
             ORDER BY score DESC, run LIMIT ?"
        ))?;
        let mut ranks = 1..;
        let ranked = |row: &Row| line(ranks.next().unwrap_or(0), row);
        query
            .query_map(params![key_text(key), with_home, count], ranked)?
            .collect()
    }

    pub fn own_line(
        &self,
        key: &BoardKey,
        with_home: bool,
        player: PlayerId,
    ) -> Result<Option<BoardLine>> {
        let mut query = self.database.prepare_cached(&format!(
            "SELECT {LINE}, (SELECT count(*) FROM lines WHERE board = line.board AND with_home = line.with_home
                AND score >= line.score AND (score > line.score OR run <= line.run)) AS rank
             FROM lines AS line WHERE board = (SELECT id FROM boards WHERE key = ?) AND with_home = ? AND player = ?"
        ))?;
        let ranked = |row: &Row| line(row.get("rank")?, row);
        query
            .query_one(params![key_text(key), with_home, player], ranked)
            .optional()
    }

    pub fn recording(&self, run: RunNumber) -> Result<Option<String>> {
        let query = "SELECT text FROM recordings WHERE run = ?";
        self.database
            .query_one(query, [run], |row| row.get(0))
            .optional()
    }

    /// In the lobby's order.
    pub fn leaders(&self, today: Date) -> Result<Vec<(BoardKey, BoardLine)>> {
        let mut query = self.database.prepare_cached(&format!(
            "SELECT key, {LINE} FROM boards JOIN lines AS line ON line.rowid =
                (SELECT rowid FROM lines WHERE board = boards.id AND with_home = 1 ORDER BY score DESC, run LIMIT 1)
             WHERE boards.day IS NULL OR boards.day >= ?"
        ))?;
        let found: Result<Vec<_>> = query
            .query_map([first_day_listed(today)], keyed_line)?
            .collect();
        let mut leaders: Vec<(BoardKey, BoardLine)> = found?.into_iter().flatten().collect();
        leaders.sort_by_key(|(key, _)| key.place_in(&CATALOG));
        Ok(leaders)
    }

    /// The latest line to be above one of the player's that was not when they last looked.
    pub fn passed_by(
        &self,
        player: PlayerId,
        today: Date,
    ) -> Result<Option<(BoardKey, BoardLine)>> {
        let mut query = self.database.prepare_cached(&format!(
            "SELECT key, {LINE} FROM lines AS own
             CROSS JOIN boards ON boards.id = own.board AND (boards.day IS NULL OR boards.day >= ?)
             CROSS JOIN lines AS line ON line.board = own.board AND line.with_home = 1
                AND line.score > own.score AND line.run > max(own.run, own.seen)
             WHERE own.player = ? AND own.with_home = 1 AND NOT EXISTS
                (SELECT 1 FROM runs WHERE board = own.board AND player = line.player AND is_from_home IN (0, 1)
                 AND score > own.score AND id <= max(own.run, own.seen) AND NOT is_removed)
             ORDER BY line.run DESC LIMIT 1"
        ))?;
        let found = query.query_one(params![first_day_listed(today), player], keyed_line);
        found.optional().map(Option::flatten)
    }

    pub fn mark_as_seen(&self, key: &BoardKey, player: PlayerId) -> Result<()> {
        let statement = "UPDATE lines SET seen = (SELECT max(id) FROM runs)
             WHERE player = ? AND board = (SELECT id FROM boards WHERE key = ?)";
        self.database
            .execute(statement, params![player, key_text(key)])
            .map(drop)
    }

    /// The boards that `is_wanted` picks, to be printed. The operator's have each run's number.
    pub fn as_text(
        &self,
        today: Date,
        is_wanted: impl Fn(&BoardKey) -> bool,
        (count, has_numbers): (u32, bool),
        language: Language,
    ) -> Result<String> {
        let mut sections = Vec::new();
        for (key, _) in self
            .leaders(today)?
            .iter()
            .filter(|(key, _)| is_wanted(key))
        {
            let Some(board) = key.scoreboard(&CATALOG) else {
                continue;
            };
            let mut text = language.say(&board.title()) + "\n";
            for line in self.lines(key, true, count)? {
                let (rank, score, day) = (line.rank, grouped(line.score), &line.day);
                let mark = if line.is_from_home { '*' } else { ' ' };
                let number = if has_numbers {
                    format!("  #{}", line.run)
                } else {
                    String::new()
                };
                text += &format!(
                    "{rank:>4} {score:>10}{mark} {day}{number}  {}\n",
                    printable(line.name())
                );
            }
            sections.push(text);
        }
        if sections.is_empty() {
            sections.push(tr!(language, hall.no_leader) + "\n");
        }
        Ok(sections.join("\n"))
    }
}
