//! Signals, and job control.

use std::sync::Arc;
use std::{io, thread};

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::terminal::Report;

pub fn listen(tell: impl Fn(Report) + Send + Sync + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            tell(match signal {
                SIGTSTP => Report::Stop,
                SIGCONT => Report::Continued,
                SIGWINCH => Report::Repaint,
                SIGHUP => Report::HungUp,
                _ => Report::Quit,
            });
        }
    });
    Ok(())
}

/// Makes a write beyond `ulimit -f` fail as on a full disk, where it would kill the process.
pub fn outlast_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// Whether a shell is there to continue the process. Such a shell gives each job a process group
/// of its own; under `xterm -e` or `ssh -t` the program shares the session leader's.
pub fn can_stop() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops this process. For Ctrl-Z it does what the terminal would have done outside raw mode: it
/// signals the whole foreground job, and this process stops when that signal comes round.
pub fn stop(with_whole_job: bool) -> io::Result<()> {
    let is_foreground =
        rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group == process::getpgrp());
    if with_whole_job && is_foreground {
        return Ok(process::kill_current_process_group(Signal::TSTP)?);
    }
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
