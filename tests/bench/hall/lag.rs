//! How long things take to show.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::hall::{GUEST, Hall, ORAKSIL};
use super::terminal::Terminal;

const ESC: &str = "\x1b[27u";
const SAMPLES: usize = 21;
const GAP: Duration = Duration::from_millis(250);
const ONE_WAY: Duration = Duration::from_millis(80);
const BYTES_A_SECOND: u32 = 30_000;
/// A thousand players with a hundred runs each. The one who looks is the first, and the worst.
const HISTORY: &str = r#"
    INSERT INTO boards VALUES (1, '{"game":"shooter","revision":2,"board":{"level":1}}', NULL);
    CREATE TEMP TABLE numbers AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 100000) SELECT n FROM up;
    INSERT INTO players (id, name, look) SELECT n, 'p' || n, 'p' || n FROM numbers WHERE n BETWEEN 2 AND 1000;
    INSERT INTO runs (board, player, name, score, day, is_from_home, likeness)
        SELECT 1, n % 1000 + 1, n, n % 1000 * 100 + n / 1000, '2026-12-25', 0, n FROM numbers;
    INSERT INTO lines (board, with_home, player, score, run)
        SELECT 1, n - 1, player, max(score), id FROM runs, (SELECT 1 AS n UNION SELECT 2) GROUP BY player, n;
"#;

/// From the key to the frame that shows the text.
fn milliseconds(terminal: &mut Terminal, key: &str, text: &str) -> f64 {
    let pressed = Instant::now();
    let shown = terminal
        .send(key)
        .wait_until(|terminal| terminal.text().contains(text));
    (shown - pressed).as_secs_f64() * 1e3
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn board() {
    let halls = [Hall::open(), Hall::open()];
    let mut terminals = halls.each_ref().map(|hall| hall.enter("ann"));
    let database = rusqlite::Connection::open(halls[1].path("data/hall/hall.db"));
    database.unwrap().execute_batch(HISTORY).unwrap();
    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..SAMPLES {
        for (index, text) in ["Nobody has a score", "1000  ann"].into_iter().enumerate() {
            let terminal = &mut terminals[index];
            // Another board, so that this one's lines must come again.
            for key in ["j", "\x1b[B", ESC] {
                terminal.send(key).run_for(GAP);
            }
            samples[index].push(opening(terminal, text));
            terminal.run_for(GAP);
            terminal.send(ESC).run_for(GAP);
        }
    }
    let [empty, full] = samples.map(median);
    println!(
        "empty_ms = {empty:.1}\nfull_ms = {full:.1}  # {:.2} times",
        full / empty
    );
}

fn opening(terminal: &mut Terminal, text: &str) -> f64 {
    let pressed = Instant::now();
    let is_open = |terminal: &Terminal| {
        terminal.text().contains("hall's boards") && terminal.text().contains(text)
    };
    (terminal.send("j").wait_until(is_open) - pressed).as_secs_f64() * 1e3
}

fn start_shooter(terminal: &mut Terminal) {
    terminal.wait_until(|terminal| terminal.text().contains("n friends"));
    for key in ["3", "k"] {
        terminal.run_for(4 * GAP);
        terminal.send(key);
    }
}

fn pause(terminal: &mut Terminal) -> f64 {
    for key in ["d", "\x1b[C", "s", "\x1b[B", "a", "\x1b[D", "w", "\x1b[A"] {
        terminal.send(key).run_for(GAP);
    }
    let took = milliseconds(terminal, "p", "Paused");
    terminal.run_for(GAP);
    terminal
        .send("p")
        .wait_until(|terminal| !terminal.text().contains("Paused"));
    took
}

/// Like a real slow link, it takes all that it is given, and queues it.
fn carry_slowly(mut from: TcpStream, mut to: TcpStream) {
    let (post, posted) = mpsc::channel::<(Instant, Vec<u8>)>();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let (mut bytes, mut is_free) = ([0; 1400], Instant::now());
        while let Ok(length @ 1..) = from.read(&mut bytes) {
            is_free =
                is_free.max(Instant::now()) + Duration::from_secs(length as u64) / BYTES_A_SECOND;
            let _ = post.send((is_free + ONE_WAY, bytes[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in posted {
            sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
    });
}

fn over_a_slow_link(hall: &Hall, size: (u16, u16)) -> Terminal {
    let door = TcpListener::bind("127.0.0.1:0").unwrap();
    let words = hall.ssh_words(GUEST, &format!("-p {}", door.local_addr().unwrap().port()));
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let terminal = Terminal::run(&words, hall.home.path(), size);
    let (near, far) = (
        door.accept().unwrap().0,
        TcpStream::connect(("127.0.0.1", hall.port)).unwrap(),
    );
    carry_slowly(near.try_clone().unwrap(), far.try_clone().unwrap());
    carry_slowly(far, near);
    terminal
}

pub fn keys() {
    let (hall, home) = (Hall::open(), TempDir::new().unwrap());
    let measure = |mut terminal: Terminal, count: usize| {
        start_shooter(&mut terminal);
        Vec::from_iter((0..count).map(|_| pause(&mut terminal)))
    };
    let local = median(measure(
        Terminal::run(&["COLORTERM=", ORAKSIL], home.path(), (80, 24)),
        9,
    ));
    let in_hall = median(measure(hall.connect(GUEST), 9));
    println!(
        "local_ms = {local:.2}\nloopback_ms = {in_hall:.2}  # {:+.2}",
        in_hall - local
    );
    for size in [(80, 24), (200, 50)] {
        let samples = measure(over_a_slow_link(&hall, size), 11);
        let longest = samples.iter().copied().fold(0.0, f64::max);
        println!(
            "slow_link_{}x{}_ms = {{ median = {:.0}, longest = {longest:.0} }}",
            size.0,
            size.1,
            median(samples)
        );
    }
}
