//! The measurements.

use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::process::{cpu_seconds, has_drawn, peak_kilobytes};
use super::runs;
use super::terminal::Terminal;

const PLAY_SECONDS: u32 = 8;
const SAMPLES: u64 = 15;
const KEY_GAP: Duration = Duration::from_millis(200);
/// Pieces of output closer together than this are one frame.
const SAME_FRAME: Duration = Duration::from_millis(4);
const SLOW_LINK_BYTES_PER_SECOND: usize = 20_000;

type Figure = (&'static str, f64);

struct Game<'a> {
    program: &'a str,
    start: &'a [&'a str],
    play: &'a [&'a str],
    pause: &'a str,
    warm_up: Duration,
    /// A run that is waiting to be continued.
    unfinished: Option<String>,
}

const SHOOTER: Game = Game {
    program: env!("CARGO_BIN_EXE_oraksil"),
    start: &["3", "k"],
    play: &["d", "\x1b[C", "s", "\x1b[B", "a", "\x1b[D", "w", "\x1b[A"],
    pause: "p",
    warm_up: Duration::from_secs(15),
    unfinished: None,
};

pub fn report(peer: Option<&str>) {
    let peer = peer.map(|program| Game {
        program,
        start: &["\r", "\r"],
        play: &["\x1b[D", "\x1b[C"],
        pause: "\x1b",
        warm_up: Duration::from_secs(1),
        unfinished: None,
    });
    let theirs = peer.map(|peer| measure(&peer, (80, 24)));
    for size in [(80, 24), (250, 77)] {
        println!("[{}x{}]", size.0, size.1);
        print(
            &measure(&SHOOTER, size),
            theirs.as_deref().filter(|_| size.0 == 80),
        );
        println!("slow_link_pause_ms = {:.0}", pause_on_a_slow_link(size));
    }
    for (scene, run) in [
        ("ten_minutes_in", runs::ten_minutes_in()),
        ("last_boss", runs::at_the_last_boss()),
    ] {
        let game = Game {
            start: &["c", "p"],
            // The first second is the count.
            warm_up: Duration::from_secs(2),
            unfinished: Some(run),
            ..SHOOTER
        };
        println!("[{scene}]");
        print(&measure(&game, (80, 24)), theirs.as_deref());
    }
}

fn print(ours: &[Figure], theirs: Option<&[Figure]>) {
    for (index, (name, value)) in ours.iter().enumerate() {
        match theirs.map(|theirs| theirs[index].1) {
            Some(peer) if peer > 0.0 => println!(
                "{name} = {value:.2}  # {:.2} times the peer's {peer:.2}",
                value / peer
            ),
            _ => println!("{name} = {value:.2}"),
        }
    }
}

/// Opens the program, and says how long its first frame took.
fn open(game: &Game, size: (u16, u16), home: &TempDir) -> (Terminal, Duration) {
    if let Some(run) = &game.unfinished {
        runs::leave_unfinished(run, home.path());
    }
    let started = Instant::now();
    let mut terminal = Terminal::run(&[game.program], home.path(), size);
    // A program that asks what the terminal is must be answered, or its start would be all waiting.
    let is_asking =
        |terminal: &Terminal| terminal.output.windows(3).any(|bytes| bytes == b"\x1b[c");
    let mut drawn = terminal.wait_until(|terminal| has_drawn(terminal) || is_asking(terminal));
    if !has_drawn(&terminal) {
        drawn = terminal.send("\x1b[?62c").wait_until(has_drawn);
    }
    (terminal, drawn - started)
}

fn start(game: &Game, size: (u16, u16), home: &TempDir) -> Terminal {
    let (mut terminal, _) = open(game, size, home);
    for key in game.start {
        terminal.run_for(KEY_GAP);
        terminal.send(key);
    }
    terminal.run_for(game.warm_up);
    terminal
}

fn median_milliseconds(sample: impl FnMut(u64) -> Duration) -> f64 {
    let mut samples: Vec<Duration> = (0..SAMPLES).map(sample).collect();
    samples.sort();
    samples[samples.len() / 2].as_secs_f64() * 1000.0
}

fn measure(game: &Game, size: (u16, u16)) -> Vec<Figure> {
    let first_frame = median_milliseconds(|_| open(game, size, &TempDir::new().unwrap()).1);
    let home = TempDir::new().unwrap();
    let mut terminal = start(game, size, &home);
    let [cpu, bytes, frames] = cost(&mut terminal, game.play, PLAY_SECONDS);
    let latency = median_milliseconds(|sample| pause_and_resume(&mut terminal, game, sample));
    terminal.send(game.pause).run_for(3 * KEY_GAP);
    let [paused_cpu, paused_bytes, _] = cost(&mut terminal, &[""], 2);
    vec![
        ("first_frame_ms", first_frame),
        ("key_to_frame_median_ms", latency),
        ("frames_per_second", frames),
        ("cpu_percent", cpu),
        ("kilobytes_per_second", bytes / 1000.0),
        ("paused_cpu_percent", paused_cpu),
        ("paused_bytes_per_second", paused_bytes),
        ("peak_megabytes", peak_kilobytes(&terminal) / 1024.0),
    ]
}

/// CPU percent, bytes a second and frames a second, while five keys a second are typed.
fn cost(terminal: &mut Terminal, keys: &[&str], seconds: u32) -> [f64; 3] {
    let (cpu, bytes, began) = (cpu_seconds(terminal), terminal.output.len(), Instant::now());
    let arrivals: Vec<Instant> = keys
        .iter()
        .cycle()
        .take(5 * seconds as usize)
        .flat_map(|key| terminal.send(key).run_for(KEY_GAP))
        .collect();
    let frames = arrivals
        .windows(2)
        .filter(|pair| pair[1] - pair[0] > SAME_FRAME)
        .count()
        + usize::from(!arrivals.is_empty());
    let totals = [
        100.0 * (cpu_seconds(terminal) - cpu),
        (terminal.output.len() - bytes) as f64,
        frames as f64,
    ];
    totals.map(|total| total / began.elapsed().as_secs_f64())
}

fn is_paused(terminal: &Terminal) -> bool {
    terminal.text().to_lowercase().contains("paused")
}

fn pause_and_resume(terminal: &mut Terminal, game: &Game, sample: u64) -> Duration {
    // Each sample falls at another point of the frame.
    terminal.run_for(Duration::from_millis(60 + 3 * sample));
    let sent = Instant::now();
    let shown = terminal.send(game.pause).wait_until(is_paused);
    terminal
        .send(game.pause)
        .wait_until(|terminal| !is_paused(terminal));
    shown - sent
}

/// Milliseconds from the pause key to its showing, after some seconds of play with the output
/// drained slowly.
fn pause_on_a_slow_link(size: (u16, u16)) -> f64 {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&SHOOTER, size, &home);
    let sip = |terminal: &mut Terminal| {
        std::thread::sleep(Duration::from_millis(10));
        terminal.read(SLOW_LINK_BYTES_PER_SECOND / 100, Duration::ZERO);
    };
    for key in SHOOTER.play.iter().cycle().take(5 * PLAY_SECONDS as usize) {
        terminal.send(key);
        (0..20).for_each(|_| sip(&mut terminal));
    }
    let sent = Instant::now();
    terminal.send(SHOOTER.pause);
    while !is_paused(&terminal) {
        sip(&mut terminal);
    }
    sent.elapsed().as_secs_f64() * 1000.0
}
