//! A pseudo-terminal that runs a program, types at it and reads its screen. It answers no query.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, open};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(20);

pub struct Terminal {
    pub child: Child,
    /// Our side of the pseudo-terminal; dropping it closes the window.
    pub master: Option<File>,
    pub parser: vt100::Parser,
    pub output: Vec<u8>,
}

impl Terminal {
    /// Words of `command` like `NAME=value` at its start are set in the environment.
    pub fn run(command: &[&str], home: &Path, (columns, rows): (u16, u16)) -> Self {
        let (master, slave) = open().unwrap();
        master.resize(Size::new(rows, columns)).unwrap();
        let variables = command.iter().map_while(|word| word.split_once('='));
        let command = &command[variables.clone().count()..];
        let usual = [
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("LANG", "en_US.UTF-8"),
            ("PATH", "/usr/bin:/bin"),
        ];
        let child = Command::new(command[0])
            .args(&command[1..])
            .env_clear()
            .envs(usual)
            .env("HOME", home)
            .envs(variables)
            .current_dir(home)
            .spawn(slave)
            .unwrap();
        Self {
            child,
            master: Some(OwnedFd::from(master).into()),
            parser: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            output: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master
            .as_ref()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// Reads once, at most `limit` bytes, and returns when they came.
    pub fn read(&mut self, limit: usize, timeout: Duration) -> Option<Instant> {
        let mut master = self.master.as_ref()?;
        if poll(
            &mut [PollFd::new(&master, PollFlags::IN)],
            Some(&Timespec::try_from(timeout).unwrap()),
        )
        .ok()?
            == 0
        {
            return None;
        }
        let mut bytes = vec![0; limit];
        let count = master.read(&mut bytes).ok().filter(|&count| count > 0)?;
        let arrived = Instant::now();
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        Some(arrived)
    }

    /// Returns when each piece of output came.
    pub fn run_for(&mut self, time: Duration) -> Vec<Instant> {
        let (end, mut arrivals) = (Instant::now() + time, Vec::new());
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            arrivals.extend(self.read(1 << 16, left));
        }
        arrivals
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> Option<i32> {
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(
                start.elapsed() < PATIENCE,
                "still running:\n{}",
                self.text()
            );
            self.run_for(Duration::from_millis(10));
        }
        self.run_for(Duration::from_millis(50));
        self.child.wait().unwrap().code()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let (screen, output) = (self.parser.screen(), String::from_utf8_lossy(&self.output));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert!(
            tcgetattr(self.master.as_ref().unwrap())
                .unwrap()
                .local_modes
                .contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
        );
        for (on, off) in [
            ("\x1b[>", "\x1b[<1u"),
            ("?1004h", "?1004l"),
            ("?1000h", "?1000l"),
            ("?1006h", "?1006l"),
            ("\x1b[?7l", "\x1b[?7h"),
        ] {
            assert_eq!(
                output.matches(on).count(),
                output.matches(off).count(),
                "{off:?}"
            );
            assert!(
                output.rfind(off) < output.rfind("?1049l"),
                "{off:?} comes before leaving the screen"
            );
        }
    }

    /// Returns when the output came that made it so.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) -> Instant {
        let (start, mut arrived) = (Instant::now(), Instant::now());
        while !is_so(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "gave up waiting at:\n{}",
                self.text()
            );
            arrived = self
                .read(1 << 16, Duration::from_millis(20))
                .unwrap_or(arrived);
        }
        arrived
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
