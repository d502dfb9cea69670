//! A real hall and the real OpenSSH client, on loopback. They read `/proc`, so they need Linux.

#![cfg(target_os = "linux")]

mod access;
mod boards;
#[path = "../../src/hall/flow.rs"]
mod flow;
#[path = "../support/hall.rs"]
mod hall;
mod limits;
mod losses;
mod operator;
mod submitting;
#[path = "../support/terminal.rs"]
mod terminal;
mod together;

use std::fs;
use std::time::Duration;

use rustix::process::Signal;

use self::hall::{GUEST, Hall, Outcome, eventually, signal};
use self::terminal::Terminal;

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const ESC: &str = "\x1b[27u";

impl Terminal {
    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.text().contains(text));
        self
    }

    #[track_caller]
    fn refute(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in:\n{}", self.text());
        self
    }

    /// Far enough apart that none is taken for a key that is held, or for a paste.
    fn press(&mut self, keys: &[&str]) -> &mut Self {
        for key in keys {
            self.run_for(Duration::from_millis(300));
            self.send(key);
        }
        self
    }

    /// The rest of its output, once ssh has ended with this status.
    #[track_caller]
    fn ends(&mut self, status: i32) -> &mut Self {
        assert_eq!(self.exit_status(), Some(status), "{}", self.text());
        self
    }

    /// From the lobby to the results of the shooter's first level. Returns the score.
    fn play_for(&mut self, milliseconds: u64) -> u32 {
        self.press(&["1"])
            .expect("Next enemy")
            .run_for(Duration::from_millis(milliseconds));
        self.press(&["p", "\x1b[H", DOWN, "s", "\r"])
            .expect("Game over")
            .expect("Score ");
        let text = self.text();
        let mut words = text.split_whitespace().skip_while(|&word| word != "Score");
        words.nth(1).unwrap().replace(',', "").parse().unwrap()
    }
}

impl Outcome {
    #[track_caller]
    fn is(&self, status: i32, text: &str) {
        assert!(
            self.status == status && self.text.contains(text),
            "not {status} with {text:?}: {self:?}"
        );
    }
}

impl Hall {
    /// They have been in once, and chosen a name.
    fn with_players(self, names: &[&str]) -> Self {
        for name in names {
            self.enter(name).send("q").ends(0);
        }
        self
    }

    fn submit(&self, key: &str, recording: impl AsRef<[u8]>) -> Outcome {
        self.ssh(key, "", "submit", recording)
    }

    fn scores(&self) -> String {
        self.ssh(GUEST, "-o LogLevel=ERROR", "scores", "").text
    }

    fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!(
        "{}/tests/samples/v1/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

/// A fair run of the shooter, which scores 7,900 on level 1.
fn easy_run() -> String {
    sample("shooter-rules-2-level-1.rec")
}
