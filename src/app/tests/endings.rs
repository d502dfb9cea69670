//! Every game, cut off in every way at every step near its end.

use super::*;
use crate::engine::recording::Outcome;
use crate::game::Scoreboard;
use crate::store::files::{self, faults};
use crate::store::{Progress, Wanted, read_recording};

const STEPS_BEFORE_THE_END: usize = 3;

const WAYS: [fn(Arcade) -> Arcade; 5] = [
    Arcade::restart,
    Arcade::kill,
    |mut arcade| {
        arcade.send(Event::Focus(false));
        arcade.restart()
    },
    |mut arcade| {
        arcade.app.follow(Some(Transition::Lobby));
        arcade.settle();
        arcade.kill()
    },
    |mut arcade| {
        arcade.app.follow(Some(Transition::Finish));
        arcade.settle();
        arcade.restart()
    },
];

fn named() -> Arcade {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("config.toml"), "player.name = 'ann'").unwrap();
    Arcade::with(MODERN, testing::config_with("player.name = 'ann'"), folder)
}

impl Arcade {
    fn is_in_a_run(&mut self) -> bool {
        self.recording()
            .is_some_and(|run| run.header.outcome == Outcome::Unfinished)
    }

    /// Returns the run as it was before each of its last steps.
    fn play_out(&mut self, step: &str) -> Vec<Recording> {
        let mut states = Vec::new();
        while self.is_in_a_run() {
            states.extend(self.recording());
            states.dedup();
            states.drain(..states.len().saturating_sub(STEPS_BEFORE_THE_END));
            self.keys(step);
        }
        states
    }

    fn go_on(&mut self) -> &mut Self {
        self.keys("c").until("+1", "Paused").keys("p +60")
    }

    #[track_caller]
    fn expect_one_run_that_agrees_with_itself(mut self) {
        let data = self.folder.path().join("data");
        assert_eq!(files::list(&data.join("unfinished"), &["rec"]).len(), 0);
        let [path] = &files::list(&data.join("recordings"), &["rec"])[..] else {
            panic!("there is not one recording");
        };
        let recording = read_recording(path).unwrap();
        let header = &recording.header;
        let scoreboard = Scoreboard::of_run(&CATALOG, header).unwrap();
        let played = scoreboard.cabinet.game.play_through(&recording).unwrap();
        assert_eq!(&played.header, header);

        let scores = self.store.read_scores(&Wanted::Everything).unwrap();
        assert_eq!(scores.runs(), 1);
        if !header.unranked {
            let entry = scores.latest(&scoreboard).unwrap();
            assert_eq!(
                (entry.score, entry.details.scorer.as_deref()),
                (header.score, Some("ann"))
            );
        }
        let progress = &self.app.context.library.progress;
        assert_eq!(
            progress.lifetime,
            Progress::earned_by(&played, &scoreboard).lifetime
        );
        for feat in scoreboard.cabinet.game.feats() {
            assert_eq!(
                progress.has_done(&header.game, feat.id),
                played.deeds.feats.contains(&feat)
            );
        }
    }
}

/// Takes the keys that begin a run, and those that take it a step further.
fn cut_off_in_every_way(start: &str, step: &str) {
    let near_the_end = named().keys(start).play_out(step).remove(0);
    for steps in 0..STEPS_BEFORE_THE_END + 3 {
        for (way, is_disk_full) in WAYS.into_iter().flat_map(|way| [(way, false), (way, true)]) {
            let mut arcade = named();
            arcade.serve(Request::Save(Box::new(near_the_end.clone())));
            let mut arcade = arcade.restart();
            arcade.go_on();
            let full_disk = is_disk_full.then(|| faults::fail(0..));
            for _ in 0..steps {
                let keys = if arcade.is_in_a_run() { step } else { "+1" };
                arcade.keys(keys);
            }
            drop(full_disk);

            let mut arcade = way(arcade);
            if !arcade.app.context.library.unfinished.is_empty() {
                arcade.go_on().play_out(step);
                arcade = arcade.kill();
            }
            arcade.expect_one_run_that_agrees_with_itself();
        }
    }
}

#[test]
fn a_shooter_run_is_kept_once_however_it_is_cut_off() {
    cut_off_in_every_way("3 up +1", "+1");
}

#[test]
fn an_invasion_is_kept_once_however_it_is_cut_off() {
    cut_off_in_every_way("i tab up +1", "+1");
}

#[test]
fn a_duel_is_kept_once_however_it_is_cut_off() {
    cut_off_in_every_way("duel:3 +1", "+1");
}

#[test]
fn a_mukjjippa_match_is_kept_once_however_it_is_cut_off() {
    cut_off_in_every_way("[Mukjjippa · Ranked · 2]", "1");
}

#[test]
fn a_sitting_is_kept_once_however_it_is_cut_off() {
    cut_off_in_every_way("@blackjack 2 ann enter", "space enter n");
}
