//! Stepping against heading, where keys have no release: bytes in, and tiles moved out.

use rand::RngExt;

use super::*;
use crate::engine::{Run, random};
use crate::games::arena::rules::TILE;
use crate::games::shooter::rules::World;

const JITTER_MS: i64 = 60;
const REPEAT_MS: usize = 33;
const FIRE: &str = "\x1b[D";
const TRIES: u64 = 40;

type Keys = Vec<(i64, &'static str)>;

/// As a terminal sends it. Another key ends its repeats.
fn held(key: &'static str, until: i64, delay: i64) -> Keys {
    let repeats = (delay..until).step_by(REPEAT_MS);
    [0].into_iter().chain(repeats).map(|ms| (ms, key)).collect()
}

/// The tiles that the ship has gone right and down after so long, on a board that is white but for its last row.
fn fly(movement: &str, keys: &Keys, ms: i64, seed: u64) -> (i32, i32) {
    let folder = TempDir::new().unwrap();
    let row = "o".repeat(30) + "\n";
    let grid = format!(
        "{}P{}{}{}",
        row.repeat(4),
        &row[1..],
        row.repeat(5),
        row.replace('o', ".")
    );
    crate::store::files::write(&folder.path().join("data/stages/white.toml"), grid).unwrap();
    let config = testing::config_with(&format!("interface.movement = '{movement}'"));
    let mut arcade = Arcade::with(MODERN, config, folder);
    arcade.keys("[white] k +1");
    arcade.backlog = Some(Vec::new());

    let mut random = random::seeded(seed);
    let mut arrivals: Vec<i64> = keys
        .iter()
        .map(|(ms, _)| ms + JITTER_MS + random.random_range(-JITTER_MS..=JITTER_MS))
        .collect();
    arrivals.sort_unstable();
    let mut keys = arrivals.into_iter().zip(keys).peekable();
    let start = arcade.app.context.now + time::Duration::SECOND;
    let at = |ms: i64| start + time::Duration::milliseconds(ms);
    for now in (1..)
        .map(|tick| tick * 1000 / 60)
        .take_while(|&now| now < ms)
    {
        while let Some((arrival, (_, bytes))) = keys.next_if(|&(arrival, _)| arrival <= now) {
            let stroke = crate::terminal::tests::decoded(bytes);
            arcade.app.handle(Event::Stroke(stroke), at(arrival));
        }
        arcade.app.tick(at(now));
    }
    let recording = arcade.recording().unwrap();
    let mut run = Run::<World>::begin(&recording.header).unwrap();
    run.replay(Run::<World>::script(&recording).unwrap().steps(), |_, _| {})
        .unwrap();
    let moved = run.rules().ship.at - run.rules().setup.stage.start.center();
    ((moved.x + TILE / 2) / TILE, (moved.y + TILE / 2) / TILE)
}

fn percent(movement: &str, keys: &Keys, ms: i64, is_right: fn((i32, i32)) -> bool) -> u64 {
    let right = (0..TRIES).filter(|&seed| is_right(fly(movement, keys, ms, seed)));
    let percent = 100 * right.count() as u64 / TRIES;
    println!(
        "{movement} {:?}..{:?}: {percent}%",
        keys[0],
        keys[keys.len() - 1]
    );
    percent
}

#[test]
fn one_press_dodges_exactly_one_lane_with_or_without_fire_which_heading_cannot() {
    let one_lane = |moved| moved == (0, 1);
    for keys in [vec![(0, "s")], vec![(0, "s"), (50, FIRE), (250, FIRE)]] {
        assert_eq!(percent("auto", &keys, 1200, one_lane), 100);
        assert_eq!(percent("heading", &keys, 1200, one_lane), 0);
    }
    assert!(percent("heading", &vec![(0, "s"), (200, " ")], 1200, one_lane) < 100);
    assert_eq!(
        percent("auto", &vec![(0, "s"), (200, "s")], 1200, |moved| moved
            == (0, 2)),
        100
    );
}

#[test]
fn a_held_key_crosses_the_board_whether_it_is_let_go_or_cut_off_by_fire() {
    for delay in [250, 660] {
        let let_go = held("d", 900, delay);
        let fired = [let_go.clone(), vec![(900, FIRE), (1200, FIRE)]].concat();
        for keys in [let_go, fired] {
            assert_eq!(percent("auto", &keys, 5000, |(right, _)| right >= 18), 100);
            percent("heading", &keys, 5000, |(right, _)| right >= 18);
            let [(stepping, _), (heading, _)] =
                ["auto", "heading"].map(|way| fly(way, &keys, 3000, 0));
            println!("in 3 s: {stepping} tiles by stepping, and {heading} by heading");
        }
    }
}

#[test]
fn a_flight_that_is_blocked_ends_so_that_a_later_shot_moves_nothing() {
    let keys = [held("s", 900, 250), vec![(2500, "\x1b[B")]].concat();
    assert_eq!(percent("auto", &keys, 3500, |moved| moved == (0, 5)), 100);
}

#[test]
fn a_tap_in_flight_dodges_one_lane_and_ends_the_flight() {
    let keys = [held("d", 900, 250), vec![(1100, "s")]].concat();
    assert_eq!(
        percent("auto", &keys, 3000, |(right, down)| right < 9 && down == 1),
        100
    );
}
