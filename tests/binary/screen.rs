//! Full-screen play.

use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Winsize, tcsetwinsize};

use super::terminal::{PATIENCE, Terminal};
use super::*;

impl Home {
    pub fn open(&self, variables: &str, arguments: &str) -> Terminal {
        let command: Vec<&str> = variables
            .split_whitespace()
            .chain([ORAKSIL, "--data-dir", "data"])
            .chain(arguments.split_whitespace())
            .collect();
        Terminal::run(&command, self.0.path(), (80, 24))
    }

    /// The script runs the program as `"$@"`.
    pub fn open_in_shell(&self, script: &str, arguments: &str) -> Terminal {
        let shell = ["sh", "-c", script, "sh", ORAKSIL, "--data-dir", "data"];
        let command: Vec<&str> = shell
            .into_iter()
            .chain(arguments.split_whitespace())
            .collect();
        Terminal::run(&command, self.0.path(), (80, 24))
    }

    /// A shooter run that is under way.
    pub fn shooter(&self, variables: &str) -> Terminal {
        let mut terminal = self.open(variables, "play shooter");
        terminal.wait_until(|terminal| terminal.score() > 10);
        terminal
    }

    pub fn only_recording(&self, folder: &str) -> String {
        let [path] = &self.recordings(folder)[..] else {
            panic!("not one run in {folder}")
        };
        std::fs::read_to_string(path).unwrap()
    }
}

impl Terminal {
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.text().contains(text));
        self
    }

    pub fn score(&self) -> u32 {
        let hud: Vec<String> = self.parser.screen().rows(64, 16).collect();
        hud.iter()
            .skip_while(|row| !row.contains("Score"))
            .nth(1)
            .and_then(|row| row.trim().replace(',', "").parse().ok())
            .unwrap_or(0)
    }

    pub fn play_on(&mut self, ticks: u32) -> &mut Self {
        let goal = self.score() + ticks;
        self.wait_until(|terminal| terminal.score() >= goal);
        self
    }

    pub fn signal(&mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    fn resize(&mut self, ws_col: u16, ws_row: u16) -> &mut Self {
        self.run_for(Duration::from_millis(100));
        self.parser.screen_mut().set_size(
            ws_row.max(2).try_into().unwrap(),
            ws_col.max(2).try_into().unwrap(),
        );
        tcsetwinsize(
            self.master.as_ref().unwrap(),
            Winsize {
                ws_row,
                ws_col,
                ws_xpixel: 0,
                ws_ypixel: 0,
            },
        )
        .unwrap();
        self
    }
}

#[test]
fn from_the_lobby_through_a_game_over_to_the_scoreboard_and_out() {
    let home = Home::new();
    home.write(
        "quick.toml",
        "[shooter]\nlives = 1\nspawn_interval = 0.5\nenemy_speed = 15",
    );
    let mut terminal = home.open("", "--config quick.toml");
    terminal
        .expect("Tile shooter")
        .send("1")
        .expect("Game over")
        .send("r")
        .expect("Mukjjippa")
        .send("j")
        .expect("Last run")
        .expect("999");
    terminal.send("\r").expect("The end").send("q");
    assert_eq!(terminal.exit_status(), Some(0));
    terminal.assert_restored();
    assert!(home.run("scores shooter", "").out.contains("Assisted"));
}

#[test]
fn mukjjippa_and_blackjack_play_to_their_results_in_korean() {
    let home = Home::new();
    let mut terminal = home.open("LANG=ko_KR.UTF-8", "");
    terminal
        .expect("타일 슈터")
        .send("d2")
        .expect("라운드 수")
        .send("1\r")
        .expect("가위바위보!!");
    terminal
        .send(&"묵".repeat(60))
        .expect("최종 승자")
        .send("r")
        .expect("블랙잭")
        .send("d1")
        .expect("이름을 입력")
        .send("민수, 지은\r");
    terminal
        .send(&"n".repeat(12))
        .expect("연승 · ")
        .expect("지은");
}

#[test]
fn a_mode_on_the_command_line_starts_at_once_on_its_own_board() {
    for (arguments, shown, board) in [
        ("play duel --mode friend", "Player 2", "board = \"versus\""),
        ("play shooter --mode maze", "Next enemy", "stage = \"maze\""),
    ] {
        let home = Home::new();
        let mut terminal = home.open("", arguments);
        terminal
            .expect(shown)
            .wait_until(|_| !home.recordings("unfinished").is_empty());
        let recording = home.only_recording("unfinished");
        assert!(
            recording.contains(board) && recording.contains("assists = []"),
            "{recording}"
        );
    }
}

#[test]
fn an_arrow_split_over_two_reads_fires_and_neither_pauses_nor_moves() {
    let home = Home::new();
    let mut terminal = home.shooter("");
    terminal.send("\x1b").run_for(Duration::from_millis(20));
    terminal.send("[A").play_on(10).send("\x03").exit_status();
    let recording = home.only_recording("unfinished");
    assert!(
        recording.contains("\n1 ^\n") && !recording.contains(" a\n"),
        "{recording}"
    );
}

#[test]
fn kitty_keys_are_held_released_and_unmoved_by_caps_lock_and_focus_loss_pauses() {
    let home = Home::new();
    let mut terminal = home.shooter("");
    terminal
        .send("\x1b[112u\x1b[112;1:2u\x1b[112;1:3u")
        .expect("Paused")
        .send("\x1b[112;65u")
        .expect("wasd move");
    terminal
        .send("\x1b[100u")
        .play_on(10)
        .send("\x1b[O")
        .expect("Paused")
        .send("p")
        .expect("wasd move")
        .play_on(10);
    assert_eq!(
        terminal
            .send("\x1b[113;65u")
            .expect("Quit?")
            .send("Q")
            .exit_status(),
        Some(0)
    );
    let recording = home.only_recording("unfinished");
    assert_eq!(
        recording
            .lines()
            .rev()
            .take(3)
            .map(|line| &line[line.len() - 1..])
            .collect::<String>(),
        "-d-"
    );
}

#[test]
fn resizing_to_nothing_and_back_pauses_and_a_paused_game_sends_nothing() {
    let home = Home::new();
    let mut terminal = home.shooter("");
    terminal
        .resize(0, 0)
        .resize(1, 1)
        .resize(20, 5)
        .expect("small")
        .resize(80, 24)
        .expect("Paused")
        .expect("quit");
    terminal.run_for(Duration::from_millis(200));
    assert!(
        terminal.score() > 10
            && terminal
                .send("x")
                .run_for(Duration::from_millis(400))
                .is_empty()
    );
}

#[test]
fn the_environment_picks_the_colours_and_characters_and_nothing_is_asked_of_the_terminal() {
    for (variables, sent, not_sent) in [
        ("", "38;2;", "\x1b[6n"),
        ("COLORTERM=", "38;5;", "38;2;"),
        ("TERM=linux", ";40m", "38;5;"),
        ("NO_COLOR=1", "7m", ";40m"),
        ("LANG=C", "===", "━"),
    ] {
        let home = Home::new();
        let mut terminal = home.open(variables, "");
        let output = String::from_utf8_lossy(&terminal.expect("quit").output).into_owned();
        assert!(
            output.contains(sent)
                && [not_sent, "\x1b[c", "\x1b[?u"]
                    .iter()
                    .all(|code| !output.contains(code)),
            "{variables}"
        );
    }
}

#[test]
fn a_terminal_that_stops_reading_costs_frames_but_never_stops_the_game() {
    let home = Home::new();
    let mut terminal = home.shooter("");
    // Ctrl-L asks for whole frames, which soon fill the link.
    let start = Instant::now();
    while home.recordings("unfinished").is_empty() {
        assert!(start.elapsed() < PATIENCE);
        terminal.send("\x0c");
        std::thread::sleep(Duration::from_millis(20));
    }
    let before = terminal.output.len();
    terminal.send("p").expect("Paused");
    assert!(
        terminal.output.len() - before < 100_000,
        "frames were queued"
    );
}

#[test]
fn a_dumb_terminal_is_pointed_to_plain_mode_and_sent_no_escape() {
    let home = Home::new();
    let mut terminal = home.open("TERM=dumb", "");
    assert_eq!(terminal.exit_status(), Some(1));
    assert!(!terminal.expect("--plain").output.contains(&0x1b));
}

#[test]
fn the_hidden_cursor_rests_on_a_menus_selection() {
    let home = Home::new();
    let mut terminal = home.open("", "");
    terminal.expect("quit").send("o");
    for item in ["▸ Theme", "▸ Colours"] {
        terminal.send("\x1b[B").expect(item).wait_until(|terminal| {
            let screen = terminal.parser.screen();
            let (row, column) = screen.cursor_position();
            let from_there = screen.rows(column, 20).nth(row.into()).unwrap();
            screen.hide_cursor() && from_there.trim_start().starts_with(item)
        });
    }
}

#[test]
fn the_daily_runs_line_is_left_in_the_shell() {
    let home = Home::new();
    let mut terminal = home.open("", "");
    terminal
        .expect("Today")
        .send("t")
        .expect("skip all")
        .send("\t")
        .expect("day's twist");
    terminal.wait_until(|_| !home.recordings("unfinished").is_empty());
    terminal
        .send("\r")
        .wait_until(|terminal| !terminal.text().contains("day's twist"));
    terminal.send("\x1b[A").run_for(Duration::from_millis(300));
    terminal
        .send("p")
        .expect("Paused")
        .send("s")
        .expect("▸ Restart")
        .send("s")
        .expect("▸ End");
    terminal.send("\r").expect("Game over").send("q");
    terminal.wait_until(|terminal| !terminal.parser.screen().alternate_screen());
    terminal.expect("oraksil Invasion 2");
}

#[test]
fn co_op_starts_by_command_at_any_level() {
    let home = Home::new();
    let mut terminal = home.open("", "play invasion --mode coop --level 3");
    terminal.expect("2P: ijkl move");
    terminal.wait_until(|_| !home.recordings("unfinished").is_empty());
    assert!(home.only_recording("unfinished").contains("coop-3"));
}

#[test]
fn a_click_starts_a_level_and_with_the_mouse_off_no_reports_are_asked_for() {
    let home = Home::new();
    let mut terminal = home.open("", "");
    terminal
        .expect("quit")
        .send("\x1b[<0;8;10M\x1b[<0;8;10m")
        .expect("Next enemy")
        .expect("3,500");
    terminal.send("\x03").exit_status();
    terminal.assert_restored();

    home.write("mine.toml", "interface.mouse = false");
    let mut terminal = home.open("", "--config mine.toml");
    terminal.expect("quit").send("q").exit_status();
    assert!(!String::from_utf8_lossy(&terminal.output).contains("?1000"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_sound_server_or_with_one_that_never_answers_the_game_plays_on() {
    let home = Home::new();
    let variable = format!("PULSE_SERVER=unix:{}", home.path("pulse").display());
    let mut terminal = home.open(&variable, "");
    terminal
        .expect("quit")
        .send("z")
        .expect("There is no sound");
    terminal
        .send("1")
        .expect("Next enemy")
        .send("\x1b[D")
        .play_on(20);
    assert!(!terminal.text().contains("no sound"), "it is said once");
    assert_eq!(terminal.send("\x03").exit_status(), Some(0));

    let server = std::os::unix::net::UnixListener::bind(home.path("pulse")).unwrap();
    let mut terminal = home.shooter(&variable);
    let _silent = server.accept().unwrap();
    assert_eq!(
        terminal
            .send("\x1b[D")
            .play_on(20)
            .send("\x03")
            .exit_status(),
        Some(0)
    );
    terminal.assert_restored();
}
