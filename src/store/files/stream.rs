//! Writing to a pipe or a device. One that nobody reads must not hold the game up.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// How long a reader may leave a full pipe unread.
const PATIENCE: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_millis(5);

pub fn write(path: &Path, mut rest: &[u8]) -> io::Result<()> {
    let mut stream = open(path)?;
    let mut last_taken = Instant::now();
    while !rest.is_empty() {
        match stream.write(rest) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(written) => (rest, last_taken) = (&rest[written..], Instant::now()),
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
            Err(_) if last_taken.elapsed() > PATIENCE => return Err(ErrorKind::BrokenPipe.into()),
            Err(_) => std::thread::sleep(PAUSE),
        }
    }
    Ok(())
}

#[cfg(unix)]
fn open(path: &Path) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags};

    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    match rustix::fs::open(path, flags, Mode::empty()) {
        Err(rustix::io::Errno::NXIO) => Err(ErrorKind::BrokenPipe.into()),
        opened => Ok(opened?.into()),
    }
}

#[cfg(not(unix))]
fn open(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}
