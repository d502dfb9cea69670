//! The real binary: by pipes, and in a pseudo-terminal.

mod blackjack;
mod clips;
mod commands;
#[cfg(target_os = "linux")]
mod namespaces;
#[cfg(unix)]
mod rooms;
mod samples;
mod saving;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;
#[cfg(unix)]
mod ways_out;
mod words;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

const ORAKSIL: &str = env!("CARGO_BIN_EXE_oraksil");

/// A clean home folder, with the program's files in `data` inside it.
struct Home(TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(ORAKSIL);
        command
            .args(["--data-dir", "data"])
            .args(arguments.split_whitespace());
        self.prepare(&mut command);
        command
    }

    fn prepare<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env_clear()
            .env("HOME", self.0.path())
            .env("TZ", "UTC0")
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
    }

    fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    fn run(&self, arguments: &str, input: &str) -> Outcome {
        let mut child = self.spawn(arguments);
        feed(&mut child, input);
        finish(child)
    }

    fn recordings(&self, folder: &str) -> Vec<PathBuf> {
        let paths = std::fs::read_dir(self.path("data").join(folder))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.extension().is_some_and(|extension| extension == "rec"))
            .collect()
    }
}

fn feed(child: &mut Child, input: &str) {
    // The game may be over before its input is.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
}

fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn samples_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1")
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(samples_folder().join(name)).unwrap()
}

fn one_round() -> String {
    "1\n".to_owned() + &"rock\n".repeat(200)
}
