//! The keyboard on Unix. One thread waits for bytes and another times them, since macOS cannot poll
//! every terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

use rustix::io::Errno;

use super::decoder::Decoder;
use crate::terminal::Report;
use crate::terminal::link::RETRY;

/// Longer than a tap lasts.
const RELEASE_PATIENCE: Duration = Duration::from_millis(500);
const READS_AHEAD: usize = 16;

pub struct Keyboard {
    awaits_release: Arc<AtomicBool>,
}

impl Keyboard {
    pub fn listen(tell: impl Fn(Report) + Send + 'static) -> Self {
        let (sender, reads) = mpsc::sync_channel(READS_AHEAD);
        let awaits_release = Arc::new(AtomicBool::new(false));
        let shared = Arc::clone(&awaits_release);
        thread::spawn(move || read(&sender));
        thread::spawn(move || {
            let end = decode(&reads, &shared, &tell);
            shared.store(false, Ordering::SeqCst);
            tell(end);
        });
        Self { awaits_release }
    }

    /// Over a slow link the release of a key or a button is on its way before the terminal hears that we have left,
    /// and would be typed into the shell.
    pub fn wait_for_releases(&self) {
        let deadline = Instant::now() + RELEASE_PATIENCE;
        while self.awaits_release.load(Ordering::SeqCst) && Instant::now() < deadline {
            thread::sleep(RETRY);
        }
    }
}

/// It ends at a hang-up, which is how that is noticed where the shell ignores SIGHUP.
fn read(reads: &SyncSender<io::Result<Vec<u8>>>) {
    let mut buffer = [0; 4096];
    loop {
        let read = match rustix::io::read(io::stdin(), &mut buffer) {
            Ok(0) | Err(Errno::IO | Errno::NXIO) => return,
            // An earlier program may have left the terminal non-blocking.
            Err(Errno::AGAIN | Errno::INTR) => {
                thread::sleep(RETRY);
                continue;
            }
            Ok(count) => Ok(buffer[..count].to_vec()),
            Err(error) => Err(error.into()),
        };
        if reads.send(read).is_err() {
            return;
        }
    }
}

/// Returns why the input has ended.
fn decode(
    reads: &Receiver<io::Result<Vec<u8>>>,
    awaits_release: &AtomicBool,
    tell: impl Fn(Report),
) -> Report {
    let mut decoder = Decoder::default();
    loop {
        let reports = match reads.recv_timeout(decoder.patience().unwrap_or(Duration::MAX)) {
            Ok(Ok(bytes)) => decoder.feed(&bytes),
            Ok(Err(error)) => return Report::Failed(error),
            Err(RecvTimeoutError::Timeout) => decoder.give_up().into_iter().collect(),
            Err(RecvTimeoutError::Disconnected) => return Report::HungUp,
        };
        awaits_release.store(decoder.awaits_release(), Ordering::SeqCst);
        reports.into_iter().for_each(&tell);
    }
}
