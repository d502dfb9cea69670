//! Past each limit, a refusal that names it.

use std::io::Read;
use std::net::TcpStream;

use super::*;

#[test]
fn players_in_all() {
    let hall = Hall::with("most_players = 1");
    let mut first = hall.enter(GUEST);
    hall.connect(GUEST).ends(1).expect("it holds 1 players");
    first.send("q").ends(0);
    hall.enter(GUEST);
}

#[test]
fn connections_from_one_address() {
    let hall = Hall::with("connections_an_address = 2");
    let _two = [hall.enter(GUEST), hall.enter(GUEST)];
    hall.ssh(GUEST, "", "scores", "")
        .is(255, "at most 2 connections");
    hall.ssh(GUEST, "-b 127.0.0.2", "scores", "")
        .is(0, "Nobody has");
}

#[test]
fn time_to_log_in() {
    let hall = Hall::with("login_time = 2");
    let mut silent = TcpStream::connect(("127.0.0.1", hall.port)).unwrap();
    hall.ssh(GUEST, "-N", "", "")
        .is(255, "gives 2 seconds to log in");
    silent.set_read_timeout(Some(terminal::PATIENCE)).unwrap();
    silent.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn idle_time_after_which_the_run_is_saved() {
    let hall = Hall::with("idle_time = 3");
    let mut ann = hall.enter("ann");
    ann.send("1")
        .expect("Next enemy")
        .ends(1)
        .expect("for 3 seconds")
        .assert_restored();
    hall.connect("ann").expect("Continue");
}

#[test]
fn the_windows_size() {
    let hall = Hall::with("most_columns = 100");
    let words = hall.ssh_words(GUEST, "");
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut terminal = Terminal::run(&words, hall.home.path(), (400, 30));
    terminal.expect("at most 100 columns");
    assert!(
        terminal
            .parser
            .screen()
            .rows(100, 300)
            .all(|row| row.trim().is_empty())
    );
}

#[test]
fn disk_for_each_player() {
    let hall = Hall::with("megabytes_a_player = 1").with_players(&["ann"]);
    fs::write(hall.path("data/hall/players/1/ballast"), vec![0; 1_000_001]).unwrap();
    hall.enter("ann")
        .press(&["", "1"])
        .expect("limit of 1 MB")
        .refute("Next enemy");
    hall.enter("bob").press(&["1"]).expect("Next enemy");
}

#[test]
fn submissions_a_minute() {
    let hall = Hall::with("submissions_a_minute = 1").with_players(&["ann", "bob"]);
    hall.submit("ann", "junk").is(1, "cannot be ranked");
    hall.submit("ann", easy_run())
        .is(1, "takes 1 submissions a minute");
    hall.submit("bob", easy_run()).is(0, "No. 1");
}
