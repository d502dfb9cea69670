//! A progress bar on standard error, when that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};

const WIDTH: usize = 40;

/// Several threads can add to it.
pub struct ProgressBar {
    total: u64,
    done: AtomicU64,
    is_shown: bool,
}

impl ProgressBar {
    pub fn new(total: u64) -> Self {
        Self {
            total,
            done: AtomicU64::new(0),
            is_shown: io::stderr().is_terminal(),
        }
    }

    pub fn add(&self, more: u64) {
        let mut output = io::stderr().lock();
        let before = self.done.fetch_add(more, Ordering::Relaxed);
        let percent = self.percent(before + more);
        if self.is_shown && (before == 0 || percent != self.percent(before)) {
            let bar = "#".repeat(percent * WIDTH / 100);
            let _ = write!(output, "\r[{bar:-<WIDTH$}] {percent:>3}%");
        }
    }

    fn percent(&self, done: u64) -> usize {
        (100.0 * done as f64 / self.total as f64) as usize
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.is_shown {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(WIDTH + 7));
        }
    }
}
