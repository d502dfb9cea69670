//! The measurements of histories.

use std::fs;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::process::{cpu_seconds, has_drawn, peak_kilobytes};
use super::terminal::Terminal;

/// The lobby opens at the last game played, which a history can make any.
const CLICK_ON_SHOOTER: &str = "\x1b[<0;8;3M\x1b[<0;8;3m";
const ORAKSIL: &str = env!("CARGO_BIN_EXE_oraksil");
const GAMES: [&str; 4] = ["shooter", "duel", "mukjjippa", "blackjack"];
const RUNS: [usize; 3] = [0, 100, 100_000];
const RUNS_A_DAY: usize = 100;
const SAMPLES: usize = 15;
const FIGURES: [&str; 4] = [
    "first_frame_ms",
    "idle_cpu_percent",
    "peak_megabytes",
    "finish_ms",
];

pub fn report() {
    let homes = RUNS.map(home_with);
    for (runs, home) in RUNS.iter().zip(&homes) {
        let (_, first_frame) = open(home);
        println!("# migrating {runs} runs took {first_frame:.0} ms");
    }
    // In turns, so that a busy moment of the machine's falls on all alike.
    let samples: Vec<_> = (0..SAMPLES)
        .map(|_| homes.each_ref().map(measure))
        .collect();
    for (history, runs) in RUNS.iter().enumerate() {
        println!("[{runs}]");
        for (figure, name) in FIGURES.iter().enumerate() {
            let mut values: Vec<f64> = samples
                .iter()
                .map(|sample| sample[history][figure])
                .collect();
            values.sort_by(f64::total_cmp);
            println!("{name} = {:.1}", values[SAMPLES / 2]);
        }
    }
}

/// Scores of version 1, spread over every game's levels and a daily board for each day.
fn home_with(runs: usize) -> TempDir {
    let line = |number: usize| {
        let (game, board) = match number % RUNS_A_DAY {
            0 => (GAMES[0], format!("daily = \"{number}\"")),
            _ => (GAMES[number % 4], format!("level = {}", number % 3 + 1)),
        };
        let (id, score) = (
            format!("2020-01-01-{number:09}-00000000"),
            number * 7919 % 100_000,
        );
        format!(
            "  {{ board = {{ {board} }}, game = \"{game}\", id = \"{id}\", score = {score} }},\n"
        )
    };
    let home = TempDir::new().unwrap();
    let lines: String = (0..runs).map(line).collect();
    fs::write(
        home.path().join("scores.toml"),
        format!("version = 1\nruns = [\n{lines}]\n"),
    )
    .unwrap();
    home
}

fn open(home: &TempDir) -> (Terminal, f64) {
    let started = Instant::now();
    let mut terminal = Terminal::run(&[ORAKSIL, "--data-dir", "."], home.path(), (80, 24));
    let first_frame = terminal.wait_until(has_drawn) - started;
    (terminal, first_frame.as_secs_f64() * 1000.0)
}

/// Finishing lasts from the key that ends a run until its rank shows. Below the podium, that is
/// after it has been saved.
fn measure(home: &TempDir) -> [f64; 4] {
    let (mut terminal, first_frame) = open(home);
    let before = cpu_seconds(&terminal);
    terminal.run_for(Duration::from_secs(1));
    let idle_cpu = 100.0 * (cpu_seconds(&terminal) - before);
    for keys in [CLICK_ON_SHOOTER, "1", "pss"] {
        terminal.send(keys).run_for(Duration::from_millis(100));
    }
    let ended = Instant::now();
    let ranked = terminal
        .send("\r")
        .wait_until(|terminal| terminal.text().contains("rank"));
    let finish = (ranked - ended).as_secs_f64() * 1000.0;
    let figures = [
        first_frame,
        idle_cpu,
        peak_kilobytes(&terminal) / 1024.0,
        finish,
    ];
    terminal.send("q").exit_status();
    figures
}
