//! What a game gets by declaring itself, shown on one that the arcade has never heard of.

use super::*;
use crate::config::TomlFile;
use crate::store::files;
use crate::testing::toy::WITH_TOY;

fn with_toy(config: &str, folder: TempDir) -> Arcade {
    let config = Config::read(
        &*WITH_TOY,
        TomlFile {
            name: "mine.toml",
            text: config,
        },
        &mut Vec::new(),
    );
    Arcade::of(&WITH_TOY, MODERN, config.unwrap(), folder)
}

fn playing(item: &str, config: &str) -> Arcade {
    let mut arcade = with_toy(config, TempDir::new().unwrap());
    arcade.keys("m").choose(item);
    arcade
}

/// An unfinished run of ten pulls, as the release with that ruleset wrote it.
fn earlier_run(ruleset: u32, setup: &str) -> String {
    format!(
        "version = 1\ngame = 'toy'\nrevision = {ruleset}\nid = '2026-01-01-00000000{ruleset}'\nseed = '1'\n\
         assists = []\noutcome = 'unfinished'\nscore = 0\nsteps = 10\nboard = {{ level = 1 }}\n\
         setup = {{ mode = '', {setup} }}\n%%\n10 true false\n"
    )
}

#[test]
fn a_declared_game_is_listed_played_by_its_key_scored_and_replayed() {
    let mut arcade = playing("Divide · 2", "");
    arcade
        .expect("z fire")
        .keys("+90 z +10 +1")
        .expect("Score 30 · the first");
    arcade.keys("v end").expect("tick 100, rope 30.");
    arcade
        .keys("esc r j")
        .select("Normal")
        .expect("Last run: 30, rank 1");
    arcade.keys("esc o").choose("Keys").select("Divide: fire");
}

#[test]
fn its_settings_are_read_from_its_own_section_and_mark_the_run() {
    playing("Divide · 1", "toy.ticks = 5")
        .keys("z +6")
        .expect("Score 15")
        .expect("changed rules");
}

#[test]
fn a_key_that_the_player_bound_before_the_game_came_stays_theirs() {
    let mut arcade = playing("Divide · 1", "keys.pause = 'z'");
    arcade.refute("fire").keys("z").expect("Paused");
}

#[test]
fn an_unranked_mode_is_recorded_and_continued_but_on_no_scoreboard() {
    let mut arcade = playing("Divide · Slow", "");
    arcade.keys("z +10");
    let mut arcade = arcade.restart();
    arcade
        .keys("c")
        .choose("End the run")
        .expect("Divide · Slow")
        .refute("rank")
        .refute("1st");
    arcade
        .keys("v end")
        .expect("rope 30.")
        .keys("esc r j end")
        .expect("Easy")
        .refute("Slow");
}

#[test]
fn each_earlier_ruleset_plays_as_it_did_and_is_fair_by_its_own_defaults() {
    let game = WITH_TOY.cabinet("toy").unwrap().game;
    let defaults = Config::built_in(&*WITH_TOY).unwrap();
    for (ruleset, setup, score, is_fair) in [
        (1, "ticks = 50", 10, true),
        (1, "ticks = 100", 10, false),
        (1, "ticks = 50, strength = 3", 30, false),
        (2, "ticks = 100, strength = 2", 20, true),
        (3, "ticks = 100, strength = 2", 20, false),
        (3, "ticks = 100, strength = 3", 30, true),
    ] {
        let played = game
            .check(&Recording::parse(&earlier_run(ruleset, setup)).unwrap())
            .unwrap();
        assert_eq!(
            (played.score, game.has_own_setup(&played, &defaults)),
            (score, is_fair),
            "{ruleset}: {setup}"
        );
    }
}

#[test]
fn a_run_under_earlier_rules_is_finished_by_them_ranked_apart_and_played_again_by_todays() {
    let folder = TempDir::new().unwrap();
    files::write(
        &folder.path().join("data/unfinished/old.rec"),
        earlier_run(1, "ticks = 50"),
    )
    .unwrap();
    let mut arcade = with_toy("", folder);
    arcade
        .keys("c p z +60 +41")
        .expect("Divide · Easy (rules v1)")
        .expect("Score 50 · the first");
    arcade
        .keys("enter z +101")
        .refute("rules v")
        .expect("Score 300 · the first");
    let mut arcade = arcade.restart();
    arcade.keys("j").select("Easy").expect("Last run: 300");
    arcade
        .select("Easy (rules v1)")
        .expect("Last run: 50")
        .keys("enter end")
        .expect("tick 50, rope 50.");
}

#[test]
fn an_unfinished_run_with_a_later_releases_setup_is_left_where_it_is() {
    let folder = TempDir::new().unwrap();
    let path = folder
        .path()
        .join("data/unfinished/2026-01-01-000000003.rec");
    files::write(
        &path,
        earlier_run(3, "ticks = 100, strength = 3, knots = 2"),
    )
    .unwrap();
    let mut arcade = with_toy("", folder);
    arcade.keys("c").expect("knots").expect("newer");
    assert!(path.exists());
}
