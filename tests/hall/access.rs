//! Who gets what.

use std::io::ErrorKind;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::*;

#[test]
fn it_listens_on_loopback_says_how_to_open_it_and_keeps_its_key_to_itself() {
    let mut hall = Hall::open();
    assert!(
        hall.announcement.contains("127.0.0.1") && hall.announcement.contains("--bind 0.0.0.0")
    );
    let elsewhere = TcpStream::connect(("127.0.0.2", hall.port));
    assert_eq!(elsewhere.unwrap_err().kind(), ErrorKind::ConnectionRefused);
    for (name, mode) in [("data/hall", 0o700), ("data/hall/host_key", 0o600)] {
        assert_eq!(
            fs::metadata(hall.path(name)).unwrap().permissions().mode() & 0o777,
            mode
        );
    }
    hall.scores();
    let known = hall::run(
        Command::new("ssh-keygen")
            .arg("-lf")
            .arg(hall.path("known_hosts")),
        b"",
    );
    let fingerprint = known.text.split(' ').nth(1).unwrap();
    assert!(
        hall.announcement.contains(fingerprint)
            && hall.restart("").announcement.contains(fingerprint)
    );
    hall.operate("serve --port 0")
        .is(1, "Another hall is running");
}

#[test]
fn a_player_is_their_key_and_finds_their_settings_and_their_run_waiting() {
    let hall = Hall::open();
    for key in ["ann", "rsa", "ecdsa"] {
        let mut terminal = hall.enter(key);
        terminal
            .press(&["l", "1"])
            .expect("점수")
            .press(&["q", "q"])
            .ends(0)
            .assert_restored();
        hall.connect(key).expect("이어하기");
    }
}

#[test]
fn a_name_is_unique_and_is_nobody_elses_in_any_spelling() {
    let hall = Hall::open().with_players(&["ann"]);
    let mut newcomer = hall.connect("bob");
    newcomer.expect("Choose your name");
    for (name, why) in [
        ("ＡNN", "Somebody has that name"),
        ("Guest 7", "is reserved"),
        ("a n\u{200b}n", "Somebody has that name"),
        ("Dealer", "is reserved"),
        ("much too long a name", "10 letters"),
        ("2P", "is reserved"),
        ("House", "is reserved"),
        ("H8TW-3C2C", "cut short"),
    ] {
        newcomer
            .send(&format!("\x1b[200~{name}\x1b[201~"))
            .press(&["\r"])
            .expect(why);
        newcomer
            .send(&"\x7f".repeat(20))
            .wait_until(|terminal| !terminal.text().contains(why));
    }
    newcomer
        .send("../\"밥\"")
        .press(&["\r"])
        .expect("n friends");
    assert!(hall.log().contains(r#"name="../\"밥\"""#));
}

#[test]
fn a_code_adds_another_key_once() {
    let hall = Hall::open();
    let mut ann = hall.enter("ann");
    ann.press(&["n", DOWN, "s", "\r"])
        .wait_until(|terminal| terminal.text().matches('-').count() >= 2);
    let text = ann.text();
    let code = text
        .split_whitespace()
        .find(|word| word.matches('-').count() == 2)
        .unwrap();
    hall.connect("laptop")
        .expect("Choose your name")
        .send(code)
        .press(&["\r"])
        .expect("ann is in");
    hall.submit("laptop", easy_run()).is(0, "No. 1");
    assert!(hall.scores().contains("ann"));
    hall.connect("thief")
        .expect("Choose your name")
        .send(code)
        .press(&["\r"])
        .expect("That code is wrong");
}

#[test]
fn a_key_that_is_offered_and_not_proved_makes_only_a_guest() {
    let hall = Hall::open().with_players(&["ann"]);
    fs::copy(hall.path("ann.pub"), hall.path("impostor.pub")).unwrap();
    let outcome = hall.ssh("impostor", "-v -i impostor.pub", "submit", easy_run());
    outcome.is(1, "Only a player");
    outcome.is(1, "Server accepts key");
}

#[test]
fn a_guest_plays_keeps_nothing_and_is_on_no_board() {
    let hall = Hall::open();
    let mut guest = hall.enter(GUEST);
    guest.play_for(0);
    guest.expect("Guests are on no board").press(&["q"]).ends(0);
    assert!(hall.scores().contains("Nobody has a score"));
    for folder in ["passing", "players"] {
        assert_eq!(
            fs::read_dir(hall.path("data/hall").join(folder))
                .unwrap()
                .count(),
            0
        );
    }
}

#[test]
fn only_members_get_in_and_their_file_is_read_as_people_save_it() {
    let mut hall = Hall::open().with_players(&["ann", "bob"]);
    let members = format!(
        "\u{feff}# the club\r\n\r\n  no-pty\t{}\r\n",
        hall.key("ann").trim()
    );
    fs::write(hall.path("members"), &members).unwrap();
    hall.restart("--members members")
        .ssh("ann", "", "scores", "")
        .is(0, "Nobody has");
    for outsider in ["bob", "cho", GUEST] {
        hall.ssh(outsider, "", "scores", "")
            .is(255, "Permission denied");
    }
    fs::write(hall.path("members"), members + &hall.key("bob")).unwrap();
    hall.ssh("bob", "", "scores", "").is(0, "Nobody has");

    fs::write(hall.path("members"), hall.key("ann") + "bob").unwrap();
    hall.ssh("cho", "", "scores", "")
        .is(255, "Permission denied");
    hall.operate("serve --port 0 --members members")
        .is(2, "line 2 is not a public key");
}

#[test]
fn nobody_gets_a_shell_a_file_a_port_or_a_subsystem() {
    let hall = Hall::open().with_players(&["ann"]);
    for command in [
        "sh",
        "cat config.toml",
        "scp -f config.toml",
        "scores; id",
        "submit config.toml",
        "replay x",
    ] {
        hall.ssh("ann", "", command, "")
            .is(1, "This hall has no shell");
    }
    hall.ssh("ann", "", "scores ../..", "")
        .is(1, "no such game");
    hall.ssh("ann", "-T", "", "id\n").is(1, "needs a terminal");
    hall.ssh("ann", "-s", "sftp", "")
        .is(255, "subsystem request failed");

    let own = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = own.local_addr().unwrap();
    hall.ssh("ann", &format!("-W {address}"), "", "")
        .is(255, "open failed");
    let socket = hall.path("socket");
    for listener in ["127.0.0.1:0", socket.to_str().unwrap()] {
        let options = format!("-o ExitOnForwardFailure=yes -R {listener}:{address}");
        hall.ssh("ann", &options, "scores", "")
            .is(255, "forwarding failed");
    }
    own.set_nonblocking(true).unwrap();
    assert!(own.accept().is_err() && !socket.exists());
}

#[test]
fn only_the_terminals_and_the_languages_variables_are_passed_on_and_no_agent() {
    let hall = Hall::open();
    let agent = std::os::unix::net::UnixListener::bind(hall.path("agent")).unwrap();
    let wishes = "LANG=ko_KR.UTF-8 COLORTERM=truecolor LD_PRELOAD=x HOME=x TZ=UTC-14 LC_ALL=../x";
    fs::write(
        hall.path("wishes"),
        format!(
            "SetEnv {wishes}\nForwardAgent {}",
            hall.path("agent").display()
        ),
    )
    .unwrap();
    let mut words = hall.ssh_words(GUEST, "");
    words[2] = "wishes".into();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut terminal = Terminal::run(&words, hall.home.path(), (80, 24));
    terminal.expect("타일 슈터");
    let variables = fs::read_to_string(format!("/proc/{}/environ", hall.children()[0])).unwrap();
    assert_eq!(
        variables,
        "COLORTERM=truecolor\0LANG=ko_KR.UTF-8\0TERM=xterm-256color\0"
    );
    agent.set_nonblocking(true).unwrap();
    assert!(agent.accept().is_err());
}

#[test]
fn the_mouse_resizing_and_key_releases_reach_the_arcade() {
    let hall = Hall::open();
    let mut terminal = hall.enter(GUEST);
    terminal
        .press(&["\x1b[<0;40;3M\x1b[<0;40;3m"])
        .expect("Casino")
        .press(&["\x1b[<0;8;3M\x1b[<0;8;3m", "1"]);
    terminal
        .expect("tap or hold")
        .send("\x1b[100;1:1u\x1b[100;1:3u")
        .wait_until(|terminal| !terminal.text().contains("tap or hold"));
    let size = rustix::termios::Winsize {
        ws_row: 24,
        ws_col: 70,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    rustix::termios::tcsetwinsize(terminal.master.as_ref().unwrap(), size).unwrap();
    terminal.expect("too small");
}
