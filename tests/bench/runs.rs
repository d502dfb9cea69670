//! Unfinished runs, from which the benchmark goes on.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const TICKS_PER_SECOND: usize = 60;
const TICKS_PER_KEY: usize = 12;

/// Level 3, invincible, after ten minutes of the benchmark's keys.
pub fn ten_minutes_in() -> String {
    let sides = [("d", ">"), ("s", "v"), ("a", "<"), ("w", "^")];
    let circle = sides.into_iter().cycle().flat_map(|(heading, shot)| {
        let mut steps = vec![heading.to_owned(); 2 * TICKS_PER_KEY];
        steps[TICKS_PER_KEY] += shot;
        steps
    });
    let steps: Vec<String> = ["-k".to_owned()]
        .into_iter()
        .chain(circle)
        .take(600 * TICKS_PER_SECOND)
        .collect();
    unfinished(&simulated("shooter", ""), &steps)
}

/// Invasion's level 3, twenty seconds into the last boss, with lives to spare.
pub fn at_the_last_boss() -> String {
    let recording = simulated("invasion --pilot expert", "invasion.lives = 9");
    let steps = steps_of(&recording);
    assert!(recording.ends_with("!0\n"), "the pilot wins, and goes home");
    let mut picks = (0..steps.len()).filter(|&index| steps[index].starts_with('!'));
    let boss = picks.nth_back(1).unwrap();
    unfinished(&recording, &steps[..boss + 20 * TICKS_PER_SECOND])
}

pub fn leave_unfinished(recording: &str, home: &Path) {
    let folder = home.join(".local/share/oraksil/unfinished");
    let id = recording
        .lines()
        .find_map(|line| line.strip_prefix("id = "))
        .unwrap();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(
        folder.join(format!("{}.rec", id.trim_matches('"'))),
        recording,
    )
    .unwrap();
}

fn simulated(game: &str, config: &str) -> String {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("config.toml"), config).unwrap();
    let line = format!(
        "--config config.toml simulate {game} --level 3 --runs 1 --seed 2 --record run.rec"
    );
    let output = Command::new(env!("CARGO_BIN_EXE_oraksil"))
        .args(line.split(' '))
        .current_dir(home.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    std::fs::read_to_string(home.path().join("run.rec")).unwrap()
}

fn steps_of(recording: &str) -> Vec<String> {
    let (_, lines) = recording.split_once("%%\n").unwrap();
    let repeated = |line: &str| {
        let (count, step) = line.split_once(' ').unwrap();
        vec![step.to_owned(); count.parse().unwrap()]
    };
    lines.lines().flat_map(repeated).collect()
}

/// The recording's header, with these steps in place of its own.
fn unfinished(recording: &str, steps: &[String]) -> String {
    let header = recording.lines().take_while(|&line| line != "%%");
    let header = header.map(|line| match line.split_once(" = ") {
        Some(("outcome", _)) => "outcome = \"unfinished\"\n".to_owned(),
        Some(("steps", _)) => format!("steps = {}\n", steps.len()),
        _ => format!("{line}\n"),
    });
    let runs = steps.chunk_by(|one, next| one == next);
    let lines = runs.map(|run| format!("{} {}\n", run.len(), run[0]));
    header.chain(["%%\n".to_owned()]).chain(lines).collect()
}
