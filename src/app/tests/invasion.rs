//! Invasion from the lobby: its key, its cards, the bestiary and the daily run.

use super::*;

const DAY_SECONDS: i64 = 24 * 60 * 60;

fn last_commands(arcade: &mut Arcade) -> String {
    arcade.recording().unwrap().log
}

#[test]
fn one_key_starts_invasion_at_the_level_last_played_and_the_digits_still_start_the_shooter() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1")
        .expect("Next enemy")
        .keys("p [End the run] r");
    arcade
        .keys("i tab +1")
        .expect("Wave 1/15")
        .keys("p [End the run]")
        .expect("Raid");
    arcade
        .keys("r 3 left +1 p [End the run]")
        .expect("Onslaught");
    arcade
        .restart()
        .keys("i tab +1 p [End the run]")
        .expect("Onslaught");
}

#[test]
fn both_players_steer_and_fire_without_key_releases() {
    let mut arcade = Arcade::new();
    arcade.keys("[Invasion · Co-op · 2] +1 a l t up +2 space enter +1");
    assert_eq!(last_commands(&mut arcade), "1 - -\n1 a^ d^\n1 a d\n1 - -\n");
}

#[test]
fn the_bestiary_has_only_what_has_been_met_and_remembers_it() {
    let mut arcade = Arcade::new();
    arcade
        .keys("left left ?")
        .expect("Invasion:")
        .refute("bestiary")
        .keys("esc i +5 p [Save and go to the lobby]");
    let mut arcade = arcade.restart();
    arcade
        .keys("left left ?")
        .expect("bestiary: Blue")
        .keys("right")
        .expect("1 of 18")
        .expect("Keep moving");
    arcade.refute("Gunner").keys("esc").refute("Keep moving");
}

#[test]
fn help_has_the_rules_and_the_bestiary_from_the_first_tick_and_from_the_pause_menu() {
    for keys in ["i tab +1 ?", "i tab +1 p ?"] {
        Arcade::new()
            .keys(keys)
            .expect("Capture: cut off")
            .expect("bestiary: Blue");
    }
}

#[test]
fn the_first_wave_explains_its_marks_and_tells_two_players_their_keys() {
    Arcade::new()
        .keys("i tab d +1 space up +1")
        .expect("! marks an enemy");
    Arcade::new()
        .keys("[Invasion · Co-op · 1] +1")
        .expect("2P: ijkl move, ↑←↓→ fire");
}

#[test]
fn the_daily_run_shows_its_twist_first_and_ends_with_a_line_to_share() {
    let mut arcade = Arcade::new();
    arcade.expect("Today: Fireworks").refute("done");
    arcade
        .keys("t tab +100")
        .expect("Every other blue is a bomb")
        .expect("Shrapnel  What you shoot bursts")
        .keys("enter +1 down")
        .refute("Every other");
    arcade
        .keys("+3000")
        .expect("oraksil Invasion 2026-12-25 Fireworks ····· ····· ····· 0");
    arcade.keys("r").expect("done · 1-day streak");
    arcade.keys("i tab +1 p [End the run]");
    assert_eq!(
        arcade.app.line_to_share().unwrap(),
        "oraksil Invasion 2026-12-25 Fireworks ····· ····· ····· 0"
    );
}

#[test]
fn a_streak_grows_by_the_day_and_ends_when_a_whole_day_is_missed() {
    let mut arcade = Arcade::new();
    for day in 1..=3 {
        arcade
            .keys("t tab +30 enter +1 down +1 p [End the run] r")
            .expect(&format!("done · {day}-day streak"));
        arcade.seconds += DAY_SECONDS;
        arcade
            .keys("x")
            .expect(&format!("{day}-day streak"))
            .refute("done");
    }
    arcade.seconds += DAY_SECONDS;
    arcade
        .keys("x")
        .refute("streak")
        .keys("t tab +30 enter +1 down +1 p [End the run] r")
        .expect("done · 1-day streak");
}

#[test]
fn a_run_that_was_not_played_counts_for_nothing() {
    for keys in [
        "t tab +30 enter +3000",
        "t tab +1 p [End the run]",
        "i tab +3000",
        "[Invasion · Co-op · 1] +6000",
    ] {
        let mut arcade = Arcade::new();
        arcade
            .keys(keys)
            .expect("Not counted")
            .refute("1st")
            .refute("oraksil Invasion");
        arcade.keys("r").refute("streak");
        let library = arcade.restart().app.context.library;
        assert_eq!((library.scores.runs(), library.unfinished.len()), (0, 0));
        assert_eq!(library.progress.lifetime, Default::default());
    }
}

#[test]
fn a_day_played_with_the_clock_a_year_ahead_does_not_hide_the_true_days() {
    let mut arcade = Arcade::new();
    for (day, streak) in [(365, 1), (0, 1), (1, 2)] {
        arcade.seconds = day * DAY_SECONDS;
        arcade
            .keys("t tab +30 enter +1 down +1 p [End the run] r")
            .expect(&format!("done · {streak}-day streak"));
    }
}

#[test]
fn the_results_the_replay_and_the_lifetime_figures_agree_on_a_runs_time_and_kills() {
    let sample = include_str!("../../../tests/samples/v1/invasion-level-1.rec");
    let recording = Recording::parse(sample).unwrap();
    let time = crate::ui::spans::clock(recording.header.steps);
    let mut arcade = Arcade::new();
    arcade
        .send(Event::Store(Reply::Continue(Box::new(recording.clone()))))
        .keys("+1 [End the run]");
    arcade.serve(Request::Save(Box::new(recording)));
    let lifetime = arcade.store.library().progress.lifetime;
    arcade.expect(&format!(
        "{time} · {} kills",
        lifetime.get("invasion", "kills")
    ));
    assert_eq!(
        crate::ui::spans::clock(lifetime.get("invasion", "ticks") as u32),
        time
    );
}
