//! Every way out of the full screen.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;

use super::terminal::Terminal;
use super::*;

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_run() {
    let ways: [fn(&mut Terminal); 6] = [
        |terminal| _ = terminal.send("q").expect("Quit?").send("q"),
        |terminal| _ = terminal.send("\x03"),
        |terminal| _ = terminal.send("\x1b[99;5u"),
        |terminal| terminal.signal(Signal::INT),
        |terminal| terminal.signal(Signal::TERM),
        |terminal| terminal.signal(Signal::HUP),
    ];
    for leave in ways {
        let home = Home::new();
        let mut terminal = home.shooter("");
        leave(&mut terminal);
        assert_eq!(terminal.exit_status(), Some(0));
        terminal.assert_restored();
        home.open("", "")
            .expect("Continue")
            .send("c")
            .expect("Paused");
    }
}

#[test]
fn a_closed_window_ends_the_program_and_keeps_the_run_even_if_no_sighup_comes() {
    for script in ["exec \"$@\"", "trap '' HUP; \"$@\"; exit"] {
        let home = Home::new();
        let mut terminal = home.open_in_shell(script, "play shooter");
        // Paused, it writes nothing, so no failed write can tell it.
        terminal.play_on(10).send("p").expect("Paused").master = None;
        assert_eq!(terminal.exit_status(), Some(0));
        assert_eq!(home.recordings("unfinished").len(), 1);
    }
}

#[test]
fn a_closed_window_is_no_failure_when_its_sigcont_is_heard_before_its_sighup() {
    // Keys and frames have a window each, so that only the signal tells of the one that closes.
    let home = Home::new();
    let mut frames = home.open_in_shell("echo $(tty) is open; exec sleep 60", "");
    let device = frames.expect(" is open").text().replace(" is open", "");
    let script = format!("exec \"$@\" >{device}");
    let mut keys = home.open_in_shell(&script, "play shooter");
    frames.play_on(10);
    keys.send("p");
    frames.expect("Paused").master = None;
    keys.signal(Signal::CONT);
    assert_eq!(keys.exit_status(), Some(0), "{}", keys.text());
    assert_eq!(home.recordings("unfinished").len(), 1);
}

#[test]
fn after_kill_9_at_most_the_last_seconds_are_gone() {
    let home = Home::new();
    let mut terminal = home.shooter("");
    terminal.play_on(200).signal(Signal::KILL);
    terminal.exit_status();
    let mut terminal = home.open("", "");
    terminal
        .expect("Continue")
        .send("c")
        .expect("Paused")
        .wait_until(|terminal| terminal.score() >= 120);
}

#[test]
fn ctrl_z_leaves_a_clean_shell_and_fg_repaints_paused() {
    let home = Home::new();
    let script = "set -m; \"$@\"; echo at the prompt; read line; fg";
    let mut terminal = home.open_in_shell(script, "play shooter");
    terminal
        .play_on(10)
        .send("\x1a")
        .expect("at the prompt")
        .assert_restored();
    terminal
        .send("\r")
        .expect("Paused")
        .expect("Next enemy")
        .send("p")
        .play_on(5);
}

#[test]
fn a_stopped_copy_holds_no_lock_that_others_need() {
    let home = Home::new();
    let script = "set -m; \"$@\"; echo at the prompt; read line; fg";
    let mut terminal = home.open_in_shell(script, "");
    // Each of these keys has the config written.
    terminal
        .expect("quit")
        .send(&("l".repeat(500) + "\x1a"))
        .expect("at the prompt");
    assert!(!home.path("data/config.lock").exists());
    assert!(home.run("config", "").out.starts_with("The config is fine"));
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_pauses_and_plays_on() {
    for script in ["exec \"$@\"", "\"$@\"; exit"] {
        let home = Home::new();
        let mut terminal = home.open_in_shell(script, "play shooter");
        terminal
            .play_on(10)
            .send("\x1a")
            .expect("Paused")
            .send("p")
            .play_on(5);
    }
}

#[test]
fn a_terminal_without_an_alternate_screen_is_left_blank() {
    let home = Home::new();
    let mut terminal = home.shooter("");
    terminal.send("\x03").exit_status();
    let output = String::from_utf8_lossy(&terminal.output).replace("?1049", "?9999");
    terminal.parser.process(output.as_bytes());
    assert_eq!(terminal.text().trim(), "");
    assert_eq!(terminal.parser.screen().cursor_position(), (0, 0));
}

#[test]
fn the_release_of_the_key_that_quits_does_not_reach_the_shell() {
    expect_no_release_in_the_shell("\x1b[113u", "\x1b[113;1:3u");
}

#[test]
fn the_release_of_the_click_that_quits_does_not_reach_the_shell() {
    expect_no_release_in_the_shell("\x1b[<0;75;24M", "\x1b[<0;75;24m");
}

fn expect_no_release_in_the_shell(press: &str, release: &str) {
    let home = Home::new();
    let mut terminal = home.open_in_shell("\"$@\"; read line; echo \"read <$line>\"", "");
    terminal
        .expect("quit")
        .send(press)
        .run_for(Duration::from_millis(120));
    terminal
        .send(release)
        .wait_until(|terminal| !terminal.parser.screen().alternate_screen());
    // Until the program has gone, it may still take a line itself.
    while !terminal.text().contains("read <") {
        terminal.send("\r").run_for(Duration::from_millis(50));
    }
    terminal.expect("read <>");
}

#[test]
fn a_flood_of_keys_is_all_read_and_an_endless_paste_does_not_swallow_ctrl_c() {
    for keys in ["x".repeat(3000) + "q", "\x1b[200~abc\x03".to_owned()] {
        let home = Home::new();
        assert_eq!(
            home.open("", "").expect("quit").send(&keys).exit_status(),
            Some(0)
        );
    }
}

#[test]
fn where_a_save_cannot_go_there_is_a_notice_and_a_way_out() {
    for script in [
        "ulimit -f 0; exec \"$@\"",
        "mkfifo pipe; exec \"$@\" --record pipe",
    ] {
        let home = Home::new();
        let mut terminal = home.open_in_shell(script, "play shooter");
        terminal
            .expect("Cannot save")
            .play_on(5)
            .signal(Signal::TERM);
        assert_eq!(terminal.exit_status(), Some(1));
        terminal.assert_restored();
    }
}

#[test]
fn a_terminal_that_cannot_be_read_is_a_failure_that_is_named() {
    let home = Home::new();
    let mut terminal = home.open_in_shell("exec \"$@\" 0>/dev/tty", "");
    assert_eq!(terminal.exit_status(), Some(1));
    terminal.expect("The terminal failed").assert_restored();
}

#[test]
fn whatever_bytes_are_typed_ctrl_c_still_ends_the_program_cleanly() {
    for (seed, arguments) in (0..).zip([
        "",
        "play shooter",
        "play mukjjippa",
        "play blackjack --level 2",
    ]) {
        let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut terminal = home.open("", arguments);
        terminal.expect("quit");
        for _ in 0..40 {
            let mut noise: Vec<u8> = (0..100).map(|_| random.random_range(0..160)).collect();
            // The lobby's `n` leads to the network.
            noise.retain(|byte| !b"\x03qQnN".contains(byte));
            terminal.master.as_ref().unwrap().write_all(&noise).unwrap();
            terminal.run_for(Duration::from_millis(5));
        }
        assert_eq!(terminal.send("\x03").exit_status(), Some(0), "{arguments}");
        terminal.assert_restored();
        let check = home.run("scores", "");
        assert_eq!((check.status, check.err.as_str()), (0, ""));
    }
}
