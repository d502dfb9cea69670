//! Learning Blackjack: the drills, the practice table and the review.

use super::*;

const PRACTICE: &str = "[Blackjack · Practice table]";

impl Arcade {
    fn learnt(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("data/progress.toml")).unwrap_or_default()
    }
}

#[test]
fn a_drill_covers_the_chart_until_the_answer_and_keeps_how_it_went() {
    let mut arcade = Arcade::new();
    arcade
        .keys("[Blackjack · Strategy drill] [Pairs]")
        .expect("What do you do?")
        .refute("P  P  P");
    arcade
        .keys("u +1")
        .expect("Wrong: the chart says")
        .expect("P  P  P")
        .keys("u +1 esc")
        .expect("0 of 1 right")
        .expect("To look at again");
    arcade
        .restart()
        .keys("[Blackjack · Strategy drill]")
        .expect("0% right in 1 answer")
        .keys("[Pairs]")
        .until("y +1 space", "×  ");
}

#[test]
fn no_key_answers_twice_while_the_solver_is_busy() {
    let mut arcade = Arcade::new();
    arcade.waiting_jobs = Some(Vec::new());
    arcade
        .keys("[Blackjack · Strategy drill] enter n n space y +5")
        .expect("Question 1 of")
        .refute("right");
    for job in arcade.waiting_jobs.take().unwrap() {
        job();
    }
    arcade.keys("+1").expect("of 1 right");
}

#[test]
fn the_deck_is_timed_from_its_first_card_and_a_right_count_keeps_the_time() {
    let timed = |guess: i32| {
        let mut arcade = Arcade::new();
        arcade
            .keys("[Blackjack · Count drill] [A deck] +600")
            .expect("Seconds 0");
        arcade
            .keys("space +750")
            .expect("Seconds 12")
            .until("space", "What is the running count?");
        arcade.keys(&format!("+600 {guess} enter"));
        (
            arcade.shows("Right"),
            arcade.learnt().contains("best_tenths = 125"),
        )
    };
    let outcomes: Vec<_> = (-4..=4)
        .map(timed)
        .filter(|&outcome| outcome != (false, false))
        .collect();
    assert_eq!(outcomes, [(true, true)]);
}

#[test]
fn dealt_rounds_come_at_the_chosen_pace_and_then_are_cleared_away() {
    let ticks = ["Slow", "Fast"].map(|pace| {
        let mut arcade = Arcade::new();
        arcade.keys(&format!(
            "[Blackjack · Count drill] [Dealt rounds: {pace}] space"
        ));
        let ticks = (1..)
            .find(|_| arcade.keys("+6").shows("What is the running count?"))
            .unwrap();
        assert!(!arcade.text().contains(['♠', '♥', '♦', '♣']));
        ticks
    });
    assert_eq!(ticks[0] * 24, ticks[1] * 78);
}

#[test]
fn the_practice_menu_shows_the_edge_and_its_choices_are_kept() {
    let mut arcade = Arcade::new();
    arcade.keys(PRACTICE).expect("The house's edge: 0.35%");
    arcade
        .keys("[Dealer on soft 17]")
        .expect("edge: 0.55%")
        .keys("[Blackjack pays]")
        .expect("edge: 1.91%");
    arcade
        .keys("[Sit down]")
        .expect("pays 6:5 · the dealer hits soft 17");
    arcade
        .keys("enter +300 p [End the run] enter")
        .expect("edge: 1.91%");
    let config = std::fs::read_to_string(arcade.folder.path().join("config.toml")).unwrap();
    assert!(
        config.ends_with(
            "\n[blackjack.practice]\ndealer_hits_soft_17 = true\nnatural_pays = \"6:5\"\n"
        ),
        "{config}"
    );
    arcade.restart().keys(PRACTICE).expect("edge: 1.91%");
}

#[test]
fn the_practice_coach_waits_for_a_mistake_and_nothing_is_ranked() {
    let mut arcade = Arcade::new();
    arcade
        .keys(PRACTICE)
        .keys("enter")
        .expect("bet 10")
        .keys("enter +300")
        .refute("chart says")
        .refute("Coach");
    arcade
        .until("enter +300 d +300 n +300", "(the chart says")
        .expect("on average")
        .refute("assisted");
    arcade
        .keys("p [End the run]")
        .refute("rank")
        .refute("Feat")
        .keys("r j")
        .refute("Practice");
}

#[test]
fn a_hidden_count_is_nowhere_to_be_seen_until_it_has_been_asked_for() {
    let mut arcade = Arcade::new();
    arcade.keys(PRACTICE).keys("[Count] [Sit down] c");
    while !arcade.shows("What is the running count?") {
        arcade.refute("running count").refute("ahead");
        arcade.keys(if arcade.shows("your bet") {
            "enter +400"
        } else {
            "n +400"
        });
    }
    arcade
        .keys("enter")
        .expect("What is the")
        .keys("77 enter")
        .expect("Not +77: running count");
    assert!(arcade.learnt().contains("accuracy.running"));
    arcade
        .keys("500 enter")
        .expect("You bet 500, and the count called for");
}

#[test]
fn a_choice_counts_once_and_not_with_the_chart_in_view() {
    let mut arcade = Arcade::new();
    arcade
        .keys("@blackjack 2 ann enter b")
        .until("enter +400", "your move")
        .keys("n +400 esc");
    assert!(
        !arcade
            .refute("Paused")
            .refute("else hit")
            .learnt()
            .contains("asked")
    );
    arcade
        .until("enter +400", "your move")
        .keys("n +400 p [Save and go to the lobby] c p +400 l");
    assert!(
        arcade
            .expect("every decision (2)")
            .learnt()
            .contains("asked = 1\n"),
        "{}",
        arcade.learnt()
    );
}

#[test]
fn a_decision_in_the_review_opens_the_replay_just_before_it() {
    let mut arcade = Arcade::new();
    arcade.keys("@blackjack 2 ann enter");
    let mut seats = Vec::new();
    for _ in 0..2 {
        let text = arcade.until("enter +400", "your move").text();
        seats.push(
            text.lines()
                .find(|line| line.starts_with("▸ann"))
                .unwrap()
                .to_owned(),
        );
        arcade.keys("n +400");
    }
    arcade
        .keys("l down down enter +2")
        .expect("Paused")
        .expect(&seats[1])
        .expect("your move");
    arcade
        .keys("esc")
        .expect("replay from here")
        .keys("esc")
        .expect("every decision (2)");
}

#[test]
fn several_players_get_standings_and_then_a_review_each() {
    let mut arcade = Arcade::new();
    arcade
        .keys("@blackjack 2 ann,bob enter 500 enter enter +400")
        .until("u n +400", "your bet")
        .keys("l l");
    let text = arcade.text();
    let standings: Vec<&str> = text
        .lines()
        .filter(|line| line.contains(" chips ("))
        .collect();
    assert!(
        standings[0].contains("1  bob") && standings[1].contains("2  ann"),
        "{text}"
    );
    arcade.keys("right").expect("ann leaves with");
    assert!(
        !arcade.learnt().contains("asked"),
        "the progress is one person's"
    );
}

#[test]
fn the_longest_legend_is_whole_in_the_smallest_window() {
    for (language, rs, rp) in [
        (
            Language::English,
            "Rs surrender, else stand",
            "Rp surrender, else split",
        ),
        (
            Language::Korean,
            "Rs 서렌더, 안 되면 스탠드",
            "Rp 서렌더, 안 되면 스플릿",
        ),
    ] {
        let config = testing::config_with("blackjack.practice.dealer_hits_soft_17 = true");
        let mut arcade = Arcade::with(
            Abilities { language, ..MODERN },
            config,
            TempDir::new().unwrap(),
        );
        arcade
            .resize(80, 23)
            .keys("[Blackjack · Strategy drill] [Your chart]")
            .expect(rs)
            .expect(rp);
        arcade
            .keys("esc esc [Blackjack · Practice table] enter b")
            .expect(rs)
            .keys("tab tab")
            .expect(rp);
    }
}
