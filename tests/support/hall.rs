//! A real hall on loopback, and the real OpenSSH client.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::terminal::{PATIENCE, Terminal};

pub const ORAKSIL: &str = env!("CARGO_BIN_EXE_oraksil");
/// In place of a key's name.
pub const GUEST: &str = "";

pub struct Hall {
    pub server: Child,
    pub home: TempDir,
    pub port: u16,
    /// What it printed as it opened.
    pub announcement: String,
}

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    /// Standard output, and then standard error.
    pub text: String,
}

pub fn run(command: &mut Command, input: &[u8]) -> Outcome {
    let piped = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // It may have been refused before it has read all.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    }
}

#[track_caller]
pub fn eventually(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never came to be");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn signal(process: u32, signal: Signal) {
    kill_process(Pid::from_raw(process as i32).unwrap(), signal).unwrap();
}

fn oraksil(home: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(ORAKSIL);
    command
        .args("--data-dir data --config config.toml".split(' '))
        .args(arguments.split_whitespace());
    command
        .env_clear()
        .env("HOME", home.path())
        .env("SECRET", "the operator's")
        .current_dir(home.path());
    command
}

fn serve(home: &TempDir, arguments: &str) -> (Child, u16, String) {
    let log = File::options()
        .create(true)
        .append(true)
        .open(home.path().join("log"));
    let mut command = oraksil(home, &format!("serve --port 0 {arguments}"));
    let mut server = command
        .stdout(Stdio::piped())
        .stderr(log.unwrap())
        .spawn()
        .unwrap();
    let lines = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .take(4);
    let announcement = lines.map(Result::unwrap).collect::<Vec<_>>().join("\n");
    let port = announcement
        .split_whitespace()
        .skip_while(|&word| word != "-p")
        .nth(1);
    let port = port.unwrap_or_else(|| panic!("{:?}", fs::read_to_string(home.path().join("log"))));
    (server, port.parse().unwrap(), announcement)
}

impl Hall {
    pub fn open() -> Self {
        Self::with("")
    }

    /// The keys of its config's `[hall]`.
    pub fn with(limits: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("config.toml"), format!("[hall]\n{limits}")).unwrap();
        let (server, port, announcement) = serve(&home, "");
        Self {
            server,
            home,
            port,
            announcement,
        }
    }

    /// It is killed if it is still running.
    pub fn restart(&mut self, arguments: &str) -> &mut Self {
        let _ = self.server.kill();
        self.server.wait().unwrap();
        (self.server, self.port, self.announcement) = serve(&self.home, arguments);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn operate(&self, arguments: &str) -> Outcome {
        run(&mut oraksil(&self.home, arguments), b"")
    }

    /// Makes it if it is not there, and returns its public half.
    pub fn key(&self, name: &str) -> String {
        let kind = ["rsa", "ecdsa"]
            .into_iter()
            .find(|kind| name.starts_with(kind));
        let public = self.path(&format!("{name}.pub"));
        if !public.exists() {
            let mut command = Command::new("ssh-keygen");
            command
                .args(["-q", "-N", "", "-t", kind.unwrap_or("ed25519"), "-f"])
                .arg(self.path(name));
            assert_eq!(run(&mut command, b"").status, 0);
        }
        fs::read_to_string(public).unwrap()
    }

    /// It reads no config, and asks no agent.
    pub fn ssh_words(&self, key: &str, options: &str) -> Vec<String> {
        let identity = match key {
            GUEST => "-o PubkeyAuthentication=no".to_owned(),
            _ => {
                self.key(key);
                format!("-o IdentitiesOnly=yes -i {key}")
            }
        };
        let usual = "-F none -o IdentityAgent=none -o UserKnownHostsFile=known_hosts -o StrictHostKeyChecking=accept-new -o HostKeyAlias=hall";
        let words = format!(
            "ssh {options} {usual} {identity} -p {} 127.0.0.1",
            self.port
        );
        words.split_whitespace().map(str::to_owned).collect()
    }

    pub fn ssh(&self, key: &str, options: &str, command: &str, input: impl AsRef<[u8]>) -> Outcome {
        let words = self.ssh_words(key, options);
        let mut ssh = Command::new(&words[0]);
        ssh.args(&words[1..])
            .args(command.split_whitespace())
            .current_dir(self.home.path());
        run(&mut ssh, input.as_ref())
    }

    pub fn connect_with(&self, key: &str, options: &str) -> Terminal {
        let words = self.ssh_words(key, options);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        Terminal::run(&words, self.home.path(), (80, 24))
    }

    pub fn connect(&self, key: &str) -> Terminal {
        self.connect_with(key, "")
    }

    /// In the lobby, under the key's name.
    pub fn enter(&self, key: &str) -> Terminal {
        let mut terminal = self.connect(key);
        terminal.wait_until(|terminal| {
            let text = terminal.text();
            text.contains("Choose your name") || text.contains("n friends")
        });
        if terminal.text().contains("Choose your name") {
            terminal.send(&format!("{key}\r"));
        }
        terminal.wait_until(|terminal| terminal.text().contains("n friends"));
        terminal
    }

    /// Its visitors' processes, the oldest first.
    pub fn children(&self) -> Vec<u32> {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let mut own: Vec<u32> = processes
            .filter(|entry| {
                fs::read_link(entry.path().join("cwd"))
                    .is_ok_and(|folder| folder.starts_with(self.path("data")))
            })
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
            .collect();
        own.sort_unstable();
        own
    }
}

impl Drop for Hall {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
        if std::thread::panicking() {
            eprintln!(
                "{}",
                fs::read_to_string(self.path("log")).unwrap_or_default()
            );
        }
    }
}
