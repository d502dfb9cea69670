//! The duel from match to match: the ladder, and two people's tally.

use super::*;
use crate::engine::Board;

impl Arcade {
    /// Fires all round while it flies about, which is enough for the Cadet now and then.
    fn flail_to_the_results(&mut self) -> &mut Self {
        self.app.context.interface.movement = crate::ui::interface::Movement::Heading;
        let keys = ["d", "right", "w", "up", "d", "right", "s", "down", "left"];
        for key in keys.iter().cycle() {
            if self.app.run.is_none() {
                break;
            }
            self.keys(key).wait(13);
        }
        self.keys("+120")
    }

    fn beat_the_cadet(&mut self) -> &mut Self {
        let is_won = |_| {
            let is_won = self.flail_to_the_results().shows("Victory");
            is_won || self.keys("enter").app.run.is_none()
        };
        assert!((0..20).any(is_won));
        self
    }

    fn board(&mut self) -> Board {
        self.recording().unwrap().header.board
    }
}

#[test]
fn a_win_on_the_ladder_leads_to_the_next_rival_and_is_kept() {
    let mut arcade = Arcade::new();
    arcade.keys("@duel").expect("▸ Cadet");
    arcade.keys("enter").beat_the_cadet();
    arcade.expect("Next on the ladder: Bull").keys("enter");
    assert_eq!(arcade.board(), Board::Mode("bull".into()));

    arcade.keys("p [End the run]").refute("Next on the ladder");
    let mut arcade = arcade.restart();
    arcade.expect("▸ Bull");
}

#[test]
fn a_win_under_changed_rules_earns_no_star() {
    let config = testing::config_with("duel.rounds_to_win = 1");
    let mut arcade = Arcade::with(MODERN, config, TempDir::new().unwrap());
    arcade.keys("@duel enter").beat_the_cadet();
    arcade.keys("r").expect("▸ Cadet");
}

#[test]
fn two_people_see_each_rounds_end_again_and_keep_a_tally_until_the_lobby() {
    let config = testing::config_with("duel.rounds_to_win = 1");
    let mut arcade = Arcade::with(MODERN, config, TempDir::new().unwrap());
    arcade.keys("[Duel · Two players · Every]");
    for matches in 1..=2 {
        // The second player sits still, and the first opens more ground before the walls close.
        arcade
            .until("h +10", "Instant replay")
            .until("+10", "Tally:");
        let tally = format!("Player 1  {matches} : 0  Player 2");
        arcade.expect(&tally).keys("+120 enter");
    }
    arcade.keys("p [End the run]").expect("2 : 0");
    arcade.keys("r [Duel · Two players · Every] +130 p [End the run]");
    arcade.refute("Tally:");
}

#[test]
fn a_loser_is_told_what_hit_them_and_how_to_beat_the_rival() {
    let mut arcade = Arcade::new();
    arcade
        .keys("duel:1")
        .until("+30", "A wide shot! Round won: Cadet");
    arcade
        .until("+60", "Defeat")
        .expect("Cadet: Slow on the trigger");
}

#[test]
fn before_a_round_two_people_are_told_their_keys_and_of_edges_that_wrap() {
    let mut arcade = Arcade::new();
    arcade.keys("[Duel · Two players · Divide]");
    arcade.expect("wasd move, tfgh fire").refute("Open edges");
    arcade.keys("+130").refute("tfgh fire");
    arcade
        .keys("p [End the run] r [Duel · Two players · Rivers]")
        .expect("Open edges");
}
