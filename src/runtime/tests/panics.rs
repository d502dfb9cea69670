//! No shipped game can be made to panic, so this test program runs itself in a pseudo-terminal with
//! a toy that can.

#[path = "../../../tests/support/terminal.rs"]
mod pseudo_terminal;

use tempfile::TempDir;

use crate::app::{App, Context, Opening};
use crate::config::{Config, TomlFile};
use crate::game::{Launch, Selection};
use crate::store::{Library, Paths, Store, files};
use crate::testing::toy::WITH_TOY;
use crate::testing::{self, MODERN};

#[test]
#[ignore = "the test below runs it in a pseudo-terminal"]
fn play_the_faulty_toy() {
    let cabinet = WITH_TOY.cabinet("toy").unwrap();
    let defaults = Config::built_in(&*WITH_TOY).unwrap();
    let endless = TomlFile {
        name: "",
        text: "toy.ticks = 100000",
    };
    let config = Config::read(&*WITH_TOY, endless, &mut Vec::new()).unwrap();
    let faulty = cabinet
        .modes
        .iter()
        .find(|mode| mode.id == "faulty")
        .unwrap();
    let launch = Launch::new(cabinet, Selection::mode(faulty), &config);
    let context = Context::new(
        &WITH_TOY,
        config,
        defaults,
        MODERN,
        Library::default(),
        testing::christmas(),
        0,
    );
    let store = Store::new(
        &WITH_TOY,
        Paths {
            config: "config.toml".into(),
            data: "data".into(),
        },
        None,
    );
    crate::runtime::run(
        &mut App::new(context, Opening::Play(Box::new(launch))),
        store,
        None,
    )
    .unwrap();
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_keeps_the_run_and_can_be_read() {
    expect_panic("z", "the rope snapped");
    expect_panic("\x1b[200~fault\x1b[201~", "the job snapped");
}

fn expect_panic(keys: &str, message: &str) {
    let (home, program) = (TempDir::new().unwrap(), std::env::current_exe().unwrap());
    let command = [
        program.to_str().unwrap(),
        "play_the_faulty_toy",
        "--ignored",
        "--nocapture",
    ];
    let mut terminal = pseudo_terminal::Terminal::run(&command, home.path(), (80, 24));
    terminal.wait_until(|terminal| {
        terminal.text().contains("rope 0") && !terminal.text().contains("tick 0,")
    });
    assert_eq!(terminal.send(keys).exit_status(), Some(101));
    terminal.assert_restored();
    assert!(
        terminal.text().lines().any(|line| line == message),
        "{}",
        terminal.text()
    );
    assert_eq!(
        files::list(&home.path().join("data/unfinished"), &["rec"]).len(),
        1
    );
}
