//! Mukjjippa's call, its beat, and two people at one keyboard.

use super::*;
use crate::engine::Board;

const BEAT: &str = "[Mukjjippa · On the beat · 2]";
const FRIENDS_IN_TURN: &str = "[Mukjjippa · Two players] [In your own time]";
const FRIENDS_ON_BEAT: &str = "[Mukjjippa · Two players] [On the beat]";

impl Arcade {
    /// Each exchange so far, as the recording has it: `rock paper`.
    fn throws(&mut self) -> Vec<String> {
        let log = self.recording().unwrap().log;
        let runs = log.lines().map(|line| line.split_once(' ').unwrap());
        runs.filter(|(_, step)| !step.starts_with("pace"))
            .flat_map(|(times, step)| vec![step.to_owned(); times.parse().unwrap()])
            .collect()
    }

    fn ticks_to_next_throw(&mut self) -> u32 {
        let before = self.throws().len();
        let has_thrown = |_: &u32| self.keys("+1").throws().len() > before;
        (1..1000).find(has_thrown).expect("the beat has stopped")
    }
}

fn after(keys: &str) -> Arcade {
    let mut arcade = Arcade::new();
    arcade.keys(keys);
    arcade
}

#[test]
fn the_attacker_calls_the_hand_that_they_hold_twice_and_then_the_new_one() {
    let mut arcade = after(FRIENDS_IN_TURN);
    arcade.keys("s l +200 d j +200");
    let words = arcade.text().split_whitespace().collect::<String>();
    assert!(words.contains("Scissors…Scissors…Paper!"), "{words}");
}

#[test]
fn the_beat_waits_for_the_first_key_and_then_keeps_the_hand_of_whoever_presses_nothing() {
    let mut arcade = after(BEAT);
    arcade.keys("+600").expect("start the beat");
    assert_eq!(arcade.throws(), [""; 0]);

    let throws = arcade.keys("3 +600").throws();
    assert!(throws.len() >= 4, "{throws:?}");
    assert!(throws.iter().all(|throws| throws.starts_with("paper ")));
}

#[test]
fn the_last_key_before_the_beat_counts_even_if_it_is_a_moment_late() {
    for (late_ticks, thrown) in [(5, "scissors"), (7, "rock")] {
        let throws = after(BEAT)
            .keys(&format!("1 +120 +{late_ticks} 2 +10"))
            .throws();
        assert!(throws[0].starts_with(thrown), "{late_ticks}: {throws:?}");
    }
}

#[test]
fn the_beat_quickens_within_a_round_and_starts_afresh_with_the_next() {
    let mut arcade = after(FRIENDS_ON_BEAT);
    arcade.keys("a k").ticks_to_next_throw();
    let bars = [(); 6].map(|()| arcade.ticks_to_next_throw());
    assert_eq!(bars, [104, 88, 76, 68, 60, 60]);

    arcade.keys("+40 j").ticks_to_next_throw();
    assert_eq!(arcade.ticks_to_next_throw(), 165);
}

#[test]
fn the_setting_slows_the_beat_and_the_speed_of_animations_does_not_change_it() {
    let bar = |setting: &str| {
        let config = testing::config_with(setting);
        let mut arcade = Arcade::with(MODERN, config, TempDir::new().unwrap());
        arcade.keys(FRIENDS_ON_BEAT).keys("a k");
        arcade.ticks_to_next_throw();
        arcade.ticks_to_next_throw()
    };
    assert_eq!(bar("interface.animation_speed = 'instant'"), 104);
    assert_eq!(bar("interface.animation_speed = 'slow'"), 104);
    assert_eq!(bar("interface.beat_speed = 'slowest'"), 208);
}

#[test]
fn after_a_pause_the_beat_waits_for_a_key() {
    let mut arcade = after(BEAT);
    arcade.keys("1 +100 p p +600").expect("start the beat");
    assert_eq!(arcade.throws(), [""; 0]);
}

#[test]
fn the_beat_stops_for_two_people_who_have_walked_away() {
    let mut arcade = after(FRIENDS_ON_BEAT);
    arcade.keys("a k +3000").expect("start the beat");
    assert!(!arcade.app.is_moving());
}

#[test]
fn nothing_shows_which_throw_a_friend_has_chosen_until_both_are_in() {
    for start in [FRIENDS_IN_TURN, FRIENDS_ON_BEAT] {
        for keys in [["a", "s", "d"], ["j", "k", "l"]] {
            let seen = keys.map(|key| {
                let mut arcade = after(start);
                arcade.keys(key).keys("+100");
                assert_eq!(arcade.throws(), [""; 0]);
                arcade.frame().0
            });
            assert!(seen[0] == seen[1] && seen[1] == seen[2], "{start} {keys:?}");
        }
    }
}

#[test]
fn the_results_of_two_people_say_who_read_whom() {
    let mut arcade = after(FRIENDS_IN_TURN);
    for _ in 0..5 {
        arcade.keys("a l +200 s k +200");
    }
    arcade.expect("Player 2 read Player 1");
    arcade.expect("Player 1  0 : 1  Player 2");
}

#[test]
fn tab_trades_the_question_of_rounds_for_the_ranked_match_that_the_cabinet_shows() {
    let mut arcade = after("@mukjjippa 1 tab");
    let board = arcade.recording().unwrap().header.board;
    assert_eq!(board, Board::Mode("ranked-1".into()));
    arcade.expect("first to 5").until("1 +100", "Match point");
}

#[test]
fn a_match_of_so_many_rounds_says_on_the_full_screen_what_plain_mode_says() {
    let mut arcade = Arcade::new();
    arcade.keys("l @mukjjippa 2 1 enter");
    for line in [
        "총 1 라운드를 진행합니다",
        "라운드 1 시작",
        "묵, 찌, 빠 중 하나를 입력하세요",
    ] {
        arcade.expect(line);
    }
    arcade.until("1 +200", "전체 게임 결과").expect("최종 승자");
}
