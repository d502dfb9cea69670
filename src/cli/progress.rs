//! A progress bar on standard error, when that is a terminal.

use std::io::{self, IsTerminal, Write};

const WIDTH: usize = 40;

pub struct Progress {
    total: u64,
    is_shown: bool,
    percent: Option<usize>,
}

impl Progress {
    pub fn new(total: u64) -> Self {
        Self {
            total,
            is_shown: io::stderr().is_terminal(),
            percent: None,
        }
    }

    pub fn show(&mut self, done: u64) {
        let percent = (100.0 * done as f64 / self.total as f64) as usize;
        if self.is_shown && self.percent.replace(percent) != Some(percent) {
            let _ = write!(
                io::stderr(),
                "\r[{:-<WIDTH$}] {percent:>3}%",
                "#".repeat(percent * WIDTH / 100)
            );
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.percent.is_some() {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(WIDTH + 7));
        }
    }
}
