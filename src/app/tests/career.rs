//! What outlasts a run of Invasion: ships, wins, bronze, the bosses met, and the calendar.

use super::*;
use crate::engine::recording::Assist;
use crate::engine::{Rules, Run};
use crate::games::invasion::bot::{Bot, Pilot};
use crate::games::invasion::rules::World;

impl Arcade {
    /// An expert flies the run that has just begun, and it is continued from there.
    fn flown_until(&mut self, is_far_enough: fn(&World) -> bool) -> &mut Self {
        let header = self.recording().unwrap().header;
        let flown = |seed: u64| {
            let (mut run, mut bot) = (
                Run::<World>::begin(&header).unwrap(),
                Bot::new(Pilot::Expert, seed),
            );
            while !is_far_enough(run.rules()) && !run.rules().is_over() {
                run.ask(&mut bot).unwrap();
            }
            is_far_enough(run.rules()).then(|| run.recording())
        };
        let recording = (0..).step_by(8).find_map(flown).unwrap();
        self.send(Event::Store(Reply::Continue(Box::new(recording))))
            .keys("+1 [End the run]")
    }

    fn ships(&mut self) -> String {
        self.recording().unwrap().header.setup["hangar"].to_string()
    }
}

#[test]
fn the_first_boss_earns_bronze_and_a_ship_which_is_then_offered_and_playing_again_is_one_key() {
    let mut arcade = Arcade::new();
    arcade
        .keys("@invasion")
        .refute("Wins")
        .refute("Boss practice")
        .expect("Bronze at the first boss");
    arcade
        .keys("enter tab")
        .refute("Choose a ship")
        .flown_until(|world| world.wave.place.0 == 4);
    arcade
        .refute("Bronze medal")
        .keys("r")
        .expect("Fan     Beat a first boss");

    arcade.keys("enter").flown_until(World::has_beaten_boss);
    arcade.expect("Bronze medal!").expect("New ship: Fan");
    arcade
        .keys("enter +30")
        .expect("Choose a ship")
        .keys("2 +5 d +5 p")
        .expect("Fan");
    arcade
        .keys("[End the run] enter +1")
        .refute("Choose a ship");
    assert_eq!(arcade.ships(), r#"[["fan"]]"#);
    assert_eq!(arcade.recording().unwrap().header.assists, []);
    arcade
        .restart()
        .keys("@invasion")
        .expect("●○○")
        .expect("Fan     · · ·")
        .expect("Beat a second boss");
}

#[test]
fn a_win_goes_on_the_grid_tells_its_story_and_proposes_the_next_thing() {
    let mut arcade = Arcade::new();
    arcade.keys("@invasion 2 tab").flown_until(World::has_won);
    arcade
        .expect("Outskirts → Foundry → Hive")
        .expect("Lance: ")
        .expect("win Siege with the Brush. The Glacier is still unseen.");
    arcade
        .restart()
        .keys("@invasion")
        .expect("Lance   ★ ★ ·")
        .expect("Brush   · · ·");
}

#[test]
fn a_ship_that_is_not_earned_is_ranked_apart_again_too_and_wins_nothing() {
    let mut arcade = Arcade::new();
    let launch = testing::launch::<crate::games::invasion::Invasion>(crate::engine::Level::One);
    let ship = launch.scoreboard.cabinet.ships.last();
    let next = arcade.app.context.launch(&Launch { ship, ..launch });
    arcade.app.follow(next);
    arcade
        .flown_until(World::has_beaten_boss)
        .expect("a ship not yet earned")
        .refute("New ship")
        .keys("enter +1");
    assert_eq!(arcade.recording().unwrap().header.assists, [Assist::Ship]);
    assert_eq!(arcade.ships(), r#"[["brush"]]"#);
    assert!(
        arcade
            .restart()
            .app
            .context
            .library
            .progress
            .career("invasion")
            .trophies
            .is_empty()
    );
}

#[test]
fn the_feats_of_the_first_edition_earn_their_ships_and_stand_on_the_grid() {
    let arcade = Arcade::new();
    let progress = "version = 1\n[feats]\ninvasion = ['serpent', 'fortress', 'victory']\n";
    std::fs::create_dir_all(arcade.folder.path().join("data")).unwrap();
    std::fs::write(arcade.folder.path().join("data/progress.toml"), progress).unwrap();
    let mut arcade = arcade.restart();
    arcade
        .keys("@invasion")
        .expect("●○○")
        .keys("enter tab +30")
        .expect("4 Brush")
        .keys("1 +5 d +5 p [End the run]");
    arcade.restart().keys("@invasion").expect("Lance   ★ · ·");
}

#[test]
fn a_boss_that_was_met_can_be_practised_alone_or_by_two_and_again_with_one_key() {
    let mut arcade = Arcade::new();
    arcade.app.context.make_progress(|progress| {
        ["crab", "kraken"]
            .into_iter()
            .for_each(|boss| progress.meet("invasion", boss))
    });
    let mut arcade = arcade.restart();
    arcade
        .keys("[Invasion · Boss practice · 1] +30")
        .expect("2 Kraken")
        .refute("Serpent");
    arcade
        .keys("2 +200 d +5 p [End the run]")
        .refute("rank")
        .keys("enter +1")
        .expect("Kraken")
        .refute("Choose");
    arcade
        .keys("p [End the run] r esc [Invasion · Co-op · Bosses for two 2] +30 1 +1")
        .expect("Crab")
        .expect("2P");
    assert!(
        arcade
            .restart()
            .app
            .context
            .library
            .progress
            .career("invasion")
            .feats
            .is_empty()
    );
}

#[test]
fn the_calendar_marks_the_days_played_and_a_past_day_is_its_own_run_but_unranked() {
    let mut arcade = Arcade::new();
    let yesterday = arcade
        .keys("t tab +30 enter +1 down +1")
        .recording()
        .unwrap()
        .header;
    arcade.keys("p [End the run] r").seconds += 2 * 24 * 60 * 60;
    arcade
        .keys("[Invasion · Calendar]")
        .expect("25★")
        .expect("Today's run is ranked");
    arcade
        .keys("right down")
        .expect("2026-12-27")
        .keys("left left")
        .expect("2026-12-25  Fireworks");
    let again = arcade.keys("enter +1").recording().unwrap().header;
    assert_eq!((again.seed, again.setup), (yesterday.seed, yesterday.setup));

    arcade.keys(
        "p [End the run] r [Invasion · Calendar] left enter +30 enter +1 down +1 p [End the run]",
    );
    arcade.expect("Not ranked").refute("oraksil Invasion");
    let mut arcade = arcade.restart();
    arcade.seconds = 2 * 24 * 60 * 60;
    arcade
        .keys("x")
        .refute("streak")
        .keys("[Invasion · Calendar]")
        .expect("25★")
        .refute("26★");
}
