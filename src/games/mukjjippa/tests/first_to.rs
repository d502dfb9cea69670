//! The matches to five.

use super::bots::answer;
use super::*;
use crate::engine::Ending;
use crate::games::mukjjippa::rules::Pace;

fn ranked(level: Level, seed: u64) -> Match {
    let mode = Some(&modes::RANKED);
    Match::new(modes::setup(Selection { level, mode }), seed)
}

fn friends() -> Match {
    let mut game = Match::new(modes::setup(Selection::mode(&modes::FRIEND)), 0);
    game.apply(&[Command::Pace(Pace::Free)], &mut Vec::new())
        .unwrap();
    game
}

/// Plays rounds of two throws, each won by the player for a `w`.
fn after(mut game: Match, rounds: &str) -> Match {
    for round in rounds.chars() {
        throw(&mut game, Rock, if round == 'w' { Scissors } else { Paper });
        throw(&mut game, Rock, Rock);
    }
    game
}

fn remarks(game: &Match) -> Vec<String> {
    words::mind_game(game, &Default::default())
        .iter()
        .map(english)
        .collect()
}

#[test]
fn a_ranked_match_ends_at_five_and_scores_its_margin_and_never_its_length() {
    for (rounds, score, ending) in [
        ("wwwww", 1090, Ending::Won),
        ("lwwwww", 988, Ending::Won),
        ("llllwwwww", 682, Ending::Won),
        ("wwwwlllll", 400, Ending::Lost),
        ("lllll", 0, Ending::ShutOut),
        ("wwwwllll", 400, Ending::Abandoned),
    ] {
        let standing = after(ranked(Level::Two, 0), rounds).standing();
        assert_eq!(
            (standing.score, standing.ending),
            (score, ending),
            "{rounds}"
        );
    }
    let mut slow = ranked(Level::Two, 0);
    (0..200).for_each(|_| _ = throw(&mut slow, Rock, Rock));
    assert_eq!(after(slow, "wwwww").standing().score, 1000);
}

#[test]
fn match_point_is_named_while_one_round_can_end_the_match() {
    let point = |rounds| {
        let game = after(ranked(Level::One, 0), rounds);
        words::match_point(&game, &game.rounds, &Default::default())
            .map_or(String::new(), |words| english(&words))
    };
    assert_eq!(
        ["www", "wwww", "llll", "wwwwllll", "llllwwwww"].map(point),
        [
            "",
            "Match point: You",
            "Match point: Rookie",
            "Match point for both",
            ""
        ]
    );
}

#[test]
fn the_rookie_takes_up_a_new_habit_after_losing_twice_running_but_not_in_the_specified_match() {
    for seed in 0..20 {
        let habits = |rounds| Habit::all_of(&after(ranked(Level::One, seed), rounds));
        assert_eq!(
            ["wlwlw", "ww", "www", "wwww", "wlwwww"].map(|rounds| habits(rounds).len()),
            [1, 2, 2, 3, 2]
        );
        let [first, second, third] = habits("wwww")[..] else {
            panic!()
        };
        assert!(first != second && second != third && first != third);
        assert_eq!(
            Habit::all_of(&after(started(Level::One, 9, seed), "wwwwww")),
            [first]
        );
    }
}

#[test]
fn knowing_the_rookies_first_habit_is_not_enough_but_reading_each_one_is() {
    let sweeps = |habit: fn(&Match) -> Habit| {
        let play = |seed| {
            play_out(ranked(Level::One, seed), |game| {
                answer(game, habit(game).next(game.hands()))
            })
        };
        (0..300)
            .filter(|&seed| wins(&play(seed).rounds) == [5, 0])
            .count()
    };
    let (first_only, each) = (sweeps(|game| Habit::all_of(game)[0]), sweeps(Habit::of));
    println!("5:0 in 300 matches: {first_only} by the first habit, {each} by each");
    assert!(3 * first_only < each && each > 150);
}

#[test]
fn two_people_choose_their_pace_first_and_the_winner_is_named() {
    let mut asking = Match::new(modes::setup(Selection::mode(&modes::FRIEND)), 0);
    let throws = [Rock, Rock].map(Command::Throw);
    assert!(asking.apply(&throws, &mut Vec::new()).is_err());
    assert!(
        friends()
            .apply(&[Command::Pace(Pace::Beat)], &mut Vec::new())
            .is_err()
    );
    assert_eq!(
        after(friends(), "lllll").standing().ending,
        Ending::WonBy(1)
    );
}

#[test]
fn the_results_say_who_read_whom() {
    assert_eq!(
        remarks(&after(friends(), "wlllll"))[0],
        "Player 2 read Player 1: 10 right guesses to 2, in 12 throws."
    );
    assert_eq!(
        remarks(&after(friends(), "wwwww"))[0],
        "Player 1 read Player 2: 10 right guesses to 0, in 10 throws."
    );
    assert!(remarks(&after(friends(), "wlwlwl"))[0].starts_with("Neither"));
}

#[test]
fn the_results_name_a_habit_once_and_say_nothing_of_a_few_throws() {
    for level in Level::ALL {
        assert_eq!(remarks(&after(started(level, 4, 0), "wlwl")), [""; 0]);
        let always_rock = remarks(&play(level, 30, 0, |_| Rock));
        let own: Vec<_> = always_rock
            .iter()
            .filter(|line| line.contains(" you threw "))
            .collect();
        assert_eq!(own.len(), 1, "{always_rock:?}");
    }
}

#[test]
fn a_ranked_match_can_be_played_line_by_line() {
    let launch = crate::game::Launch::new(
        testing::cabinet::<Mukjjippa>(),
        Selection::mode(&modes::RANKED),
        &testing::config(),
    );
    let mut run = Run::begin(&testing::header(&launch, 1)).unwrap();
    let mut throws = [Scissors, Rock].into_iter().cycle();
    let computer = move |_: Seat, _: &State<Match>| throws.next().map(Command::Throw);
    let mut console = ScriptedConsole::new(Language::English, &["rock"; 10]);
    plain::play(&mut run, Lineup::empty().with(1, computer), &mut console).unwrap();
    assert!(console.transcript.starts_with("First to 5 rounds.\n"));
    assert!(
        console
            .transcript
            .contains("=== Round 5 ===\nMatch point: You\n")
    );
}
