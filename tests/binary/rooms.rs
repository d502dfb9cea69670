//! Two real programs in a room on loopback, where nothing is announced or searched for.

use std::net::UdpSocket;
use std::time::Duration;

use super::terminal::Terminal;
use super::*;

const CODE: &str = "--code test-room-code";

/// With its address.
fn host(home: &Home, game: &str) -> (Terminal, String) {
    let mut terminal = home.open("", &format!("host {game} --bind 127.0.0.1 --port 0 {CODE}"));
    let text = terminal.expect("Waiting for a friend").text();
    let mut words = text.split_whitespace();
    let address = words.find(|word| word.starts_with("127.0.0.1:")).unwrap();
    (terminal, address.to_owned())
}

#[test]
fn a_guest_joins_plays_and_quits_and_both_keep_the_same_run_and_a_whole_terminal() {
    let homes = [Home::new(), Home::new()];
    let (mut host, address) = host(&homes[0], "duel");
    let mut guest = homes[1].open("", &format!("join {address} {CODE}"));
    guest.expect("chooses the game");
    host.expect("Press Enter to start").send("\r");
    guest
        .expect("ship on black")
        .wait_until(|guest| !guest.text().contains("ship on black"));
    guest.send("\x1b[A").run_for(Duration::from_millis(200));
    assert_eq!(guest.send("\x03").exit_status(), Some(0));
    assert_eq!(
        host.expect("2P ended the run").send("\x03").exit_status(),
        Some(0)
    );
    host.assert_restored();
    guest.assert_restored();

    let [first, second] = homes.map(|home| {
        home.write("run.rec", home.only_recording("recordings"));
        let checked = home.run("replay run.rec --check", "");
        assert_eq!(checked.status, 0, "{}", checked.err);
        checked.out
    });
    assert_eq!(first, second);
}

#[test]
fn a_port_in_use_is_named() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    Home::new()
        .open("", &format!("host duel --bind 127.0.0.1 --port {port}"))
        .expect(&format!("Port {port} is in use"));
}

#[test]
fn bad_arguments_are_named_before_any_room_is_opened() {
    for (arguments, cause) in [
        ("host chess --bind 127.0.0.1", "shooter"),
        ("host duel --bind 127.0.0.1 --level 2", "no levels"),
        ("host duel --bind 127.0.0.1 --port 65536", "65535"),
        ("host duel --bind here", "not an IP address"),
        ("host duel --bind 127.0.0.1 --code abc", "this has 3"),
        (
            "join 127.0.0.1 --code ../../../../../x",
            "letters and digits",
        ),
    ] {
        let outcome = Home::new().run(arguments, "");
        assert!(
            outcome.status == 2 && outcome.err.contains(cause),
            "{arguments}: {}",
            outcome.err
        );
    }
}
