//! Nothing is lost, whichever end goes.

use super::*;

fn in_a_run(hall: &Hall, name: &str) -> Terminal {
    let mut terminal = hall.enter(name);
    terminal
        .press(&["1"])
        .expect("Next enemy")
        .run_for(Duration::from_millis(300));
    terminal
}

#[test]
fn a_dropped_connection_leaves_a_run_to_continue() {
    let hall = Hall::open();
    drop(in_a_run(&hall, "ann"));
    eventually(|| hall.children().is_empty());
    hall.enter("ann")
        .expect("Continue: Tile shooter")
        .press(&["c"])
        .expect("Paused");
}

#[test]
fn killing_the_server_loses_no_score_that_was_shown_and_leaves_no_child() {
    let mut hall = Hall::open();
    let _load = ["cho", "dan", "eun"].map(|name| in_a_run(&hall, name));
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| hall.enter(name));
    let score = ann.play_for(0);
    ann.expect("Saved on the hall's board");
    // Bob's run reaches his folder, and the hall is killed before it has heard.
    let blocker = rusqlite::Connection::open(hall.path("data/hall/hall.db")).unwrap();
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    bob.play_for(0);
    bob.expect("Telling the hall");
    hall.server.kill().unwrap();
    eventually(|| hall.children().is_empty());
    drop(blocker);

    let scores = hall.restart("").scores();
    assert!(
        scores.contains(&format!(" {score} ")) && scores.contains("ann") && scores.contains("bob"),
        "{scores}"
    );
    hall.enter("cho").expect("Continue: Tile shooter");
}

#[test]
fn sigterm_tells_the_players_and_saves_their_runs() {
    let mut hall = Hall::open();
    let [mut ann, mut guest] = ["ann", GUEST].map(|name| in_a_run(&hall, name));
    signal(hall.server.id(), Signal::TERM);
    ann.ends(1).expect("it is saved").assert_restored();
    guest.ends(1).expect("The hall is closing").refute("saved");
    assert!(hall.server.wait().unwrap().success() && hall.children().is_empty());
    hall.restart("")
        .enter("ann")
        .expect("Continue: Tile shooter");
}

#[test]
fn a_players_crash_touches_nobody_else_and_gives_their_terminal_back() {
    let hall = Hall::open();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| hall.enter(name));
    let folder_of = |process: &u32| fs::read_link(format!("/proc/{process}/cwd")).unwrap();
    let anns = hall
        .children()
        .into_iter()
        .find(|process| folder_of(process).ends_with("1"));
    signal(anns.unwrap(), Signal::KILL);
    ann.ends(1).expect("stopped unexpectedly");
    assert!(!ann.parser.screen().alternate_screen() && !ann.parser.screen().hide_cursor());
    bob.expect("Nobody else is in").play_for(0);
    bob.expect("you are No. 1");
}

#[test]
fn a_client_that_stops_reading_is_sent_no_more_frames() {
    let hall = Hall::open();
    let mut terminal = in_a_run(&hall, GUEST);
    signal(terminal.child.id(), Signal::STOP);
    let read_from_terminals = || {
        let figures = fs::read_to_string(format!("/proc/{}/io", hall.server.id())).unwrap();
        figures
            .split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let before = read_from_terminals();
    std::thread::sleep(Duration::from_secs(8));
    assert!(
        read_from_terminals() - before < 12_000,
        "{}",
        read_from_terminals() - before
    );
    signal(terminal.child.id(), Signal::CONT);
    terminal.send("p").expect("Paused");
}
