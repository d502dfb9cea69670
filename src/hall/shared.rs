//! What all of a hall's connections share.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use time::{Date, UtcDateTime};
use tokio::sync::{Semaphore, watch};

use super::folder::Folder;
use super::log::log;
use super::people::Register;
use super::records::{self, Records};
use crate::config::{Config, HallLimits};
use crate::engine::{Whole, calendar};
use crate::text::{Language, Message, msg};
use crate::ui::interface::Abilities;

pub struct Options {
    pub address: SocketAddr,
    pub members: Option<PathBuf>,
    pub folder: Folder,
    pub limits: HallLimits,
    /// What a fair run is played by.
    pub defaults: Config,
    pub abilities: Abilities,
    /// The operator's.
    pub language: Language,
}

pub struct Hall {
    pub options: Options,
    /// This program, as it was found at the start.
    pub program: PathBuf,
    /// Runs from home are played again one at a time, so that they never crowd out the players.
    pub checks: Semaphore,
    records: Arc<Mutex<Records>>,
    people: Mutex<Register>,
    is_closing: watch::Sender<bool>,
}

/// The hall does not end while one of these is held.
#[derive(Clone)]
pub struct Closing(watch::Receiver<bool>);

impl Closing {
    pub async fn begun(&mut self) {
        let _ = self.0.wait_for(|&is_closing| is_closing).await;
    }
}

pub fn seconds<const MIN: u32, const MAX: u32>(limit: Whole<MIN, MAX>) -> Duration {
    Duration::from_secs(limit.get().into())
}

impl Hall {
    pub fn open(options: Options) -> Result<Self, Message> {
        Ok(Self {
            records: Arc::new(Mutex::new(Records::open(&options.folder.database())?)),
            program: std::env::current_exe()
                .map_err(|cause| msg!(serve.cannot_start, cause = cause))?,
            options,
            checks: Semaphore::new(1),
            people: Mutex::default(),
            is_closing: watch::Sender::new(false),
        })
    }

    pub fn people(&self) -> MutexGuard<'_, Register> {
        self.people.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// On another thread, since a write waits for the disk. Only the log is told what went wrong.
    pub async fn records<T: Send + 'static>(
        &self,
        ask: impl FnOnce(&mut Records) -> records::Result<T> + Send + 'static,
    ) -> Result<T, Message> {
        let records = self.records.clone();
        let asked = move || ask(&mut records.lock().unwrap_or_else(PoisonError::into_inner));
        let answer = tokio::task::spawn_blocking(asked).await;
        let answer = answer.map_err(|_| msg!(hall.trouble))?;
        answer.map_err(|error| {
            log("database-failed", &[("cause", &error)]);
            msg!(hall.trouble)
        })
    }

    pub fn today(&self) -> Date {
        calendar::local_date(UtcDateTime::now(), self.options.abilities.zone)
    }

    pub fn closing(&self) -> Closing {
        Closing(self.is_closing.subscribe())
    }

    pub async fn close(&self) {
        self.is_closing.send_replace(true);
        self.is_closing.closed().await;
    }
}
