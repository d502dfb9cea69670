//! The way out to the terminal. Where it can, it never blocks: what does not fit waits here.

use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

pub const RETRY: Duration = Duration::from_millis(4);
/// macOS takes a kilobyte at a time, and has room again almost at once. So while the terminal is
/// taking bytes, a flush waits for it in short naps.
const NAP: Duration = Duration::from_micros(100);
const MOST_NAPS_IN_A_ROW: u32 = 8;
const MOST_NAPS: u32 = 64;

pub struct Link {
    output: Box<dyn Write>,
    waiting: Vec<u8>,
    /// Since when some of what waits has been waiting.
    pub full_since: Option<Instant>,
    /// Every byte that the terminal has taken so far.
    pub written: u64,
}

impl Link {
    pub fn open() -> Self {
        Self::to(open_without_blocking().unwrap_or_else(|| Box::new(io::stdout())))
    }

    pub fn to(output: Box<dyn Write>) -> Self {
        Self {
            output,
            full_since: None,
            waiting: Vec::new(),
            written: 0,
        }
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.waiting.extend_from_slice(bytes);
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let (mut naps_in_a_row, mut naps) = (MOST_NAPS_IN_A_ROW, 0);
        while self.is_full() {
            match self.output.write(&self.waiting) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => {
                    self.waiting.drain(..count);
                    self.written += count as u64;
                    naps_in_a_row = 0;
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    if naps_in_a_row == MOST_NAPS_IN_A_ROW || naps == MOST_NAPS {
                        self.full_since.get_or_insert_with(Instant::now);
                        return Ok(());
                    }
                    (naps_in_a_row, naps) = (naps_in_a_row + 1, naps + 1);
                    std::thread::sleep(NAP);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.full_since = None;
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
