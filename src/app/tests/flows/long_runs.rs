//! Opening and seeking in runs that take a while to play through.

use super::*;
use crate::engine::Level;
use crate::engine::recording::Header;
use crate::games::shooter::Shooter;

const TEN_MINUTES: u32 = 36_000;

/// With an invincible run of ten minutes to continue, whose last command is `last`.
fn arcade_with_long_run(last: &str) -> Arcade {
    let recording = Recording {
        header: Header {
            steps: TEN_MINUTES,
            ..testing::header(&testing::launch::<Shooter>(Level::One), 1)
        },
        log: format!("1 -k\n{} -\n1 {last}\n", TEN_MINUTES - 2),
    };
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("data/unfinished/long.rec");
    crate::store::files::write(&path, recording.to_text()).unwrap();
    Arcade::with(MODERN, testing::config(), folder)
}

#[test]
fn a_long_run_opens_behind_a_bar_while_keys_go_on_and_can_be_given_up() {
    let mut arcade = arcade_with_long_run("-");
    arcade.waiting_jobs = Some(Vec::new());
    arcade
        .keys("c +10")
        .expect("Opening the run")
        .keys("esc")
        .refute("Opening")
        .expect("Continue");
    arcade.keys("c +10").expect(" 0%");
    arcade
        .waiting_jobs
        .take()
        .unwrap()
        .into_iter()
        .for_each(|job| job());
    arcade.expect("100%");
    assert_eq!(
        arcade
            .keys("+1")
            .expect("Paused")
            .recording()
            .unwrap()
            .header
            .steps,
        TEN_MINUTES
    );
}

#[test]
fn a_run_that_turns_out_to_be_damaged_is_set_aside() {
    arcade_with_long_run("?")
        .keys("c +1")
        .expect("command 3 cannot be played")
        .expect("damaged-1")
        .keys("x")
        .refute("Continue");
}

#[test]
fn seeks_in_a_row_show_their_goal_at_once_and_end_where_one_seek_would() {
    let [mut held, mut once] = [(); 2].map(|()| {
        let mut arcade = arcade_with_long_run("-");
        arcade.keys("c +1 [End the run] v +1 space");
        arcade
    });
    held.keys(&"right ".repeat(70))
        .keys(&"left ".repeat(10))
        .expect("5:00 / 10:00");
    assert_eq!(held.keys("+2").frame(), once.keys("5 +2").frame());
    assert!(!held.app.is_moving());
}
