//! What players cost.

use std::fs;
use std::io::Read;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Signal;

use super::hall::{GUEST, Hall, signal};
use super::terminal::Terminal;

const PLAYING: usize = 40;
const RESTING: usize = 200;
const SECONDS: u64 = 20;
const KEYS: [&str; 8] = ["d", "\x1b[C", "s", "\x1b[B", "a", "\x1b[D", "w", "\x1b[A"];
const REPAINT: &str = "\x0c";
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// The lobby rests at once when its window loses the focus, and otherwise after half a minute.
const FOCUS_LOST: &str = "\x1b[O";

fn cpu_seconds(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .unwrap()
        .flatten();
    let figures =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    figures
        .map(|text| text.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9)
        .sum()
}

/// Pages that processes share are divided among them.
fn proportional_memory(process: u32) -> f64 {
    mebibytes(process, "Pss:")
}

/// Unlike the proportional, it does not change as other programs come and go.
fn own_memory(process: u32) -> f64 {
    mebibytes(process, "Anonymous:")
}

fn mebibytes(process: u32, kind: &str) -> f64 {
    let figures = fs::read_to_string(format!("/proc/{process}/smaps_rollup")).unwrap();
    let mut words = figures.split_whitespace().skip_while(|&word| word != kind);
    words.nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Five keys a second each. Returns each one's frames, which are counted and not drawn.
fn play(players: &mut [Terminal], seconds: u64) -> Vec<usize> {
    let (start, mut keys, mut frames) = (Instant::now(), 0, vec![0; players.len()]);
    let mut bytes = vec![0; 1 << 16];
    while start.elapsed().as_secs() < seconds {
        while keys < start.elapsed().as_millis() as usize * players.len() / 200 {
            players[keys % players.len()].send(KEYS[keys / players.len() % KEYS.len()]);
            keys += 1;
        }
        sleep(Duration::from_millis(10));
        let screens: Vec<&fs::File> = players.iter().flat_map(|player| &player.master).collect();
        let mut ready: Vec<PollFd> = screens
            .iter()
            .map(|screen| PollFd::new(screen, PollFlags::IN))
            .collect();
        poll(&mut ready, Some(&Timespec::default())).unwrap();
        for (index, _) in ready
            .iter()
            .enumerate()
            .filter(|(_, screen)| !screen.revents().is_empty())
        {
            let length = { screens[index] }.read(&mut bytes).unwrap();
            frames[index] += bytes[..length]
                .windows(END_OF_FRAME.len())
                .filter(|&found| found == END_OF_FRAME)
                .count();
        }
    }
    frames
}

pub fn players() {
    let hall = Hall::with("connections_an_address = 300");
    let rest = |key: &str| {
        let mut terminal = hall.enter(key);
        terminal.send(FOCUS_LOST).run_for(Duration::from_millis(20));
        terminal
    };
    let _resting: Vec<Terminal> = (0..RESTING)
        .map(|number| rest(&format!("rests{number}")))
        .collect();
    let resting = hall.children();
    let mut players: Vec<Terminal> = (0..PLAYING)
        .map(|number| rest(&format!("plays{number}")))
        .collect();
    for keys in ["\x1b[I", "3", "k"] {
        players.iter_mut().for_each(|player| _ = player.send(keys));
        sleep(Duration::from_millis(500));
    }
    play(&mut players, 15);

    let mut playing = hall.children();
    playing.retain(|process| !resting.contains(process));
    let clients = players.iter().map(|player| player.child.id()).collect();
    let groups = [playing, resting, vec![hall.server.id()], clients];
    let total = |measure: fn(u32) -> f64| {
        groups
            .each_ref()
            .map(|group| group.iter().copied().map(measure).sum::<f64>())
    };
    let before = total(cpu_seconds);
    let mut frames = play(&mut players, SECONDS);
    let (after, memory) = (total(cpu_seconds), total(proportional_memory));
    let percent = |group: usize, count: usize| {
        100.0 * (after[group] - before[group]) / SECONDS as f64 / count as f64
    };
    for player in &mut players {
        player
            .send(REPAINT)
            .wait_until(|player| player.text().contains("INVINCIBLE"));
    }
    frames.sort_unstable();
    let [least, median] = [0, PLAYING / 2].map(|index| frames[index] as f64 / SECONDS as f64);
    println!("frames_a_second = {{ least = {least:.1}, median = {median:.1} }}");
    println!(
        "playing_cpu_percent = {{ process = {:.2}, server = {:.2}, client = {:.2} }}",
        percent(0, PLAYING),
        percent(2, PLAYING),
        percent(3, PLAYING)
    );
    println!("resting_cpu_percent = {:.3}", percent(1, RESTING));
    let [playing, resting, server] = [(0, PLAYING), (1, RESTING), (2, PLAYING + RESTING)]
        .map(|(group, count)| memory[group] / count as f64);
    println!(
        "mebibytes = {{ playing = {playing:.2}, resting = {resting:.2}, server = {server:.2} }}"
    );
}

pub fn stalled_client() {
    let hall = Hall::open();
    let mut players = [hall.enter(GUEST)];
    players[0].send("3").run_for(Duration::from_millis(500));
    players[0].send("k");
    play(&mut players, 15);
    signal(players[0].child.id(), Signal::STOP);
    for (name, seconds) in [("second", 1), ("minute", 59)] {
        sleep(Duration::from_secs(seconds));
        let [server, process] = [hall.server.id(), hall.children()[0]].map(own_memory);
        println!("mebibytes_after_a_{name} = {{ server = {server:.2}, process = {process:.2} }}");
    }
}
