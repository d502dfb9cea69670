//! Signals, and the hang-up that may come without one.

use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Report;

pub fn listen(tell: impl Fn(Report) + Clone + Send + 'static) -> io::Result<()> {
    // Resizes are heard here too, because half an escape sequence can block the thread that reads
    // keys.
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    let tell_signal = tell.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            tell_signal(match signal {
                SIGTSTP => Report::Stop,
                SIGCONT => Report::Continued,
                SIGWINCH => Report::Repaint,
                _ => Report::Quit,
            });
        }
    });

    thread::spawn(move || {
        if wait_for_hang_up() {
            tell(Report::Quit);
        }
    });
    Ok(())
}

/// No SIGHUP reaches a program whose shell ignores it, and crossterm spins on a dead terminal in
/// silence.
fn wait_for_hang_up() -> bool {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0]
        .revents()
        .intersects(PollFlags::HUP | PollFlags::ERR)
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
