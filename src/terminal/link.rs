//! The way out to the terminal. Where it can, it never blocks: what does not fit waits here.

use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

pub const RETRY: Duration = Duration::from_millis(4);

pub struct Link {
    output: Box<dyn Write>,
    waiting: Vec<u8>,
    /// Every byte that the terminal has taken so far.
    pub written: u64,
}

impl Link {
    pub fn open() -> Self {
        Self {
            output: open_without_blocking().unwrap_or_else(|| Box::new(io::stdout())),
            waiting: Vec::new(),
            written: 0,
        }
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.waiting.extend_from_slice(bytes);
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        while self.is_full() {
            match self.output.write(&self.waiting) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => {
                    self.waiting.drain(..count);
                    self.written += count as u64;
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.output.flush()
    }

    pub fn is_full(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Forgets what is waiting, and says whether anything was.
    pub fn abandon(&mut self) -> bool {
        !std::mem::take(&mut self.waiting).is_empty()
    }

    pub fn drain(&mut self, patience: Duration) -> io::Result<()> {
        let deadline = Instant::now() + patience;
        while self.is_full() && Instant::now() < deadline {
            std::thread::sleep(RETRY);
            self.flush()?;
        }
        Ok(())
    }
}

/// Opens the terminal afresh, because making standard output non-blocking would change it for the
/// shell too.
#[cfg(unix)]
fn open_without_blocking() -> Option<Box<dyn Write>> {
    use rustix::fs::{Mode, OFlags, open};

    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    let by_name = rustix::termios::ttyname(io::stdout(), Vec::new())
        .and_then(|name| open(name, flags, Mode::empty()));
    let terminal = by_name
        .or_else(|_| open("/dev/tty", flags, Mode::empty()))
        .ok()?;
    Some(Box::new(std::fs::File::from(terminal)))
}

#[cfg(not(unix))]
fn open_without_blocking() -> Option<Box<dyn Write>> {
    None
}
