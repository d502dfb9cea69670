//! The tickets of the rooms that copies of the program are in, or have lately been in. A copy holds
//! its own ticket's lock, so two windows on one machine are two players.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Store;
use super::files::{self, Lock};
use crate::engine::NewerVersion;
use crate::engine::recording::{self, RunId};
use crate::netplay::Ticket;
use crate::netplay::link::{GRACE, MOST_PEOPLE};
use crate::text::toml_text;

const VERSION: u32 = 1;
const MOST_BYTES: u64 = MOST_PEOPLE as u64 * recording::MOST_BYTES;
/// A ticket in use is written every few seconds, so nobody waits for the player of an older one.
const OLDEST_IN_USE: Duration = GRACE.saturating_mul(3).checked_div(2).unwrap();
const OLDEST_KEPT: Duration = Duration::from_secs(24 * 60 * 60);

impl Store {
    /// A failure costs only the way back after a crash, and a full disk is told of by other saves.
    pub(super) fn keep_ticket(&mut self, ticket: &Ticket) -> Option<()> {
        let name = ticket.file_name();
        let path = self.paths.tickets().join(name).with_extension("toml");
        self.ticket_lock.take_if(|(held, _)| *held != path);
        if self.ticket_lock.is_none() {
            make_private_folder(&self.paths.tickets())?;
            self.ticket_lock = Some((path.clone(), Lock::try_take(&lock_of(&path)).ok()??));
        }
        let text = format!("version = {VERSION}\n{}", toml::to_string(ticket).ok()?);
        let written = files::write_unsynced(&path, &text);
        self.ticket_lock.take_if(|_| !ticket.is_in);
        written.ok()
    }

    /// Those that no copy is using, the newest first.
    pub(super) fn free_tickets(&self) -> Vec<Ticket> {
        let mut tickets = Vec::new();
        for path in self.ticket_files() {
            let Ok(Some(_lock)) = Lock::try_take(&lock_of(&path)) else {
                continue;
            };
            match read(&path) {
                Some((age, _)) if age > OLDEST_KEPT => drop(fs::remove_file(&path)),
                found => tickets.extend(found),
            }
        }
        tickets.sort_by_key(|(age, ticket)| (!ticket.is_in, *age));
        tickets.into_iter().map(|(_, ticket)| ticket).collect()
    }

    /// Whether the run's player may yet come back to it.
    pub(super) fn is_kept_in_a_room(&self, id: &RunId) -> bool {
        let mut tickets = self
            .ticket_files()
            .into_iter()
            .filter_map(|path| read(&path));
        tickets.any(|(_, ticket)| ticket.kept_run() == Some(id))
    }

    pub(super) fn ticket_locks(&self) -> impl Iterator<Item = PathBuf> + use<> {
        files::list(&self.paths.tickets(), &["lock"]).into_iter()
    }

    fn ticket_files(&self) -> Vec<PathBuf> {
        files::list(&self.paths.tickets(), &["toml"])
    }
}

fn lock_of(ticket: &Path) -> PathBuf {
    ticket.with_extension("lock")
}

/// Tickets hold rooms' codes.
fn make_private_folder(path: &Path) -> Option<()> {
    files::make_folder_for(path).ok()?;
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).ok()
}

/// With its age.
fn read(path: &Path) -> Option<(Duration, Ticket)> {
    let age = fs::metadata(path).ok()?.modified().ok()?.elapsed();
    let age = age.unwrap_or_else(|ahead| ahead.duration());
    let table = toml_text::parse_table(&files::read_text(path, MOST_BYTES).ok()?).ok()?;
    NewerVersion::check_table(&table, VERSION).ok()?;
    let mut ticket: Ticket = table.try_into().ok()?;
    if age > OLDEST_IN_USE {
        ticket.leave();
    }
    Some((age, ticket))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::catalog::CATALOG;
    use crate::store::Paths;

    #[test]
    fn the_sample_opens_and_serves_one_copy_at_a_time() {
        let folder = TempDir::new().unwrap();
        let copy = || {
            let [config, data] = ["config.toml", "data"].map(|name| folder.path().join(name));
            Store::new(&CATALOG, Paths { config, data }, None)
        };
        let path = folder.path().join("ticket.toml");
        fs::write(&path, include_str!("../../tests/samples/v1/ticket.toml")).unwrap();
        let (_, ticket) = read(&path).unwrap();
        assert_eq!(ticket.code.to_string(), "OURS-ALLY-EAR1");

        let mut first = copy();
        first.keep_ticket(&ticket).unwrap();
        assert!(
            copy().free_tickets().is_empty()
                && copy().is_kept_in_a_room(ticket.kept_run().unwrap())
        );
        drop(first);
        assert_eq!(copy().free_tickets(), [ticket]);
    }
}
