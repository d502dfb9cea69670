mod bots;
mod first_to;

use proptest::prelude::*;
use rand::RngExt;
use strum::VariantArray;

use super::bot::fitting::{self, Accuracy};
use super::bot::predictor::{Predictor, Weights};
use super::bot::{Bot, Habit};
use super::insight::{self, Reaction, Situation};
use super::rules::Throw::{Paper, Rock, Scissors};
use super::rules::{Length, Round, Side, Throws, Verdict, wins};
use super::*;
use crate::engine::{Choice, Level, Rules, Run, Seat, State, random};
use crate::testing::{self, ScriptedConsole, english, for_all};
use crate::text::{Language, Message, msg};

const TRANSCRIPT: &str = include_str!("../../../tests/samples/mukjjippa-transcript.txt");

fn started(opponent: Level, rounds: u32, seed: u64) -> Match {
    let mut game = Match::new(modes::setup(Selection::level(opponent)), seed);
    game.apply(&[Command::Rounds(rounds)], &mut Vec::new())
        .unwrap();
    game
}

fn throw(game: &mut Match, player: Throw, computer: Throw) -> Verdict {
    let mut events = Vec::new();
    game.apply(&[player, computer].map(Command::Throw), &mut events)
        .unwrap();
    events[0].verdict()
}

fn play(level: Level, rounds: u32, seed: u64, player: impl FnMut(&Match) -> Throw) -> Match {
    play_out(started(level, rounds, seed), player)
}

fn play_out(mut game: Match, mut player: impl FnMut(&Match) -> Throw) -> Match {
    let mut opponent = Bot::new(game.opponent.unwrap());
    while !game.is_over() {
        let (player, computer) = (player(&game), opponent.throw(&game));
        throw(&mut game, player, computer);
    }
    game
}

fn plain(
    level: Level,
    console: &mut ScriptedConsole,
    mut throws: impl Iterator<Item = Throw> + Send + 'static,
) -> Result<(), Message> {
    let mut run = Run::begin(&testing::header(&testing::launch::<Mukjjippa>(level), 1)).unwrap();
    let computer = move |_: Seat, _: &State<Match>| throws.next().map(Command::Throw);
    plain::play(
        &mut run,
        Lineup::empty().with(Side::Opponent.seat(), computer),
        console,
    )
}

#[test]
fn the_five_round_transcript_is_reproduced_word_for_word() {
    let answers: Vec<&str> = TRANSCRIPT
        .lines()
        .filter_map(|line| Some(line.split_once("입력하세요: ")?.1))
        .collect();
    let computer = "묵찌찌 찌찌빠빠빠 찌빠묵빠빠빠 빠찌 찌묵찌빠묵묵빠빠빠찌"
        .chars()
        .filter_map(|name| words::read_throw(&name.to_string()).ok());
    let mut script = ScriptedConsole::new(Language::Korean, &answers);
    plain(Level::Two, &mut script, computer).unwrap();
    assert_eq!(script.transcript, TRANSCRIPT);
}

#[test]
fn rock_paper_scissors_decides_who_attacks_and_a_tie_is_thrown_again() {
    for (stronger, weaker) in [(Rock, Scissors), (Scissors, Paper), (Paper, Rock)] {
        let mut game = started(Level::Two, 1, 0);
        assert_eq!(
            (throw(&mut game, weaker, weaker), game.attacker),
            (Verdict::Tie, None)
        );
        assert_eq!(
            throw(&mut game.clone(), stronger, weaker),
            Verdict::Attacks(Side::Player)
        );
        assert_eq!(
            throw(&mut game, weaker, stronger),
            Verdict::Attacks(Side::Opponent)
        );
    }
}

#[test]
fn different_throws_give_the_attack_to_the_stronger_and_the_same_throw_wins_for_the_attacker() {
    let mut game = started(Level::Two, 2, 0);
    throw(&mut game, Rock, Scissors);
    assert_eq!(
        throw(&mut game, Rock, Paper),
        Verdict::Attacks(Side::Opponent)
    );
    assert_eq!(
        throw(&mut game, Paper, Paper),
        Verdict::Wins(Side::Opponent)
    );
    assert_eq!(
        (&game.rounds[..], game.attacker),
        (
            &[Round {
                throw: Paper,
                winner: Side::Opponent
            }][..],
            None
        )
    );
    assert_eq!((game.is_over(), game.standing().score), (false, -1));
    throw(&mut game, Paper, Rock);
    throw(&mut game, Rock, Rock);
    assert_eq!((game.is_over(), game.standing().score), (true, 0));
    assert_eq!(
        Language::Korean.say(&words::final_winner(&game)),
        "최종 결과: 무승부"
    );
}

#[test]
fn anything_but_1_to_999_rounds_gets_a_message_and_is_asked_again() {
    let mut script = ScriptedConsole::new(
        Language::English,
        &[
            "",
            "0",
            "-1",
            "1000",
            "2.5",
            "five",
            "99999999999999999999",
            " 999 ",
        ],
    );
    assert_eq!(
        plain(Level::Two, &mut script, [Rock].into_iter()).unwrap_err(),
        msg!(cli.input_ended)
    );
    assert_eq!(
        script
            .transcript
            .matches("Enter a whole number from 1 to 999")
            .count(),
        7
    );
    assert!(script.transcript.contains("Playing 999 rounds."));
}

#[test]
fn plain_mode_takes_korean_romanised_and_english_throws_but_not_digits() {
    for (throw, names) in [
        (Rock, [" 묵 ", "\u{1106}\u{116e}\u{11a8}", "MUK", "Rock"]),
        (Scissors, ["찌", "\u{110d}\u{1175}", "jji", "SCISSORS"]),
        (Paper, ["빠", "\u{1108}\u{1161}", "Ppa", "paper"]),
    ] {
        assert_eq!(
            names.map(|name| words::read_throw(name).ok()),
            [Some(throw); 4]
        );
    }
    assert!(
        ["1", "ㅇ", "", "묵찌"]
            .iter()
            .all(|name| words::read_throw(name).is_err())
    );
}

#[test]
fn plain_mode_saves_a_throw_before_printing_what_it_did() {
    let mut script = ScriptedConsole::new(Language::English, &["1", "rock"]);
    plain(Level::Two, &mut script, std::iter::repeat(Paper)).unwrap_err();
    let (printed, recording) = script.saves.last().unwrap();
    assert!(
        recording.log.ends_with("rock paper\n")
            && script.transcript[*printed..].starts_with("Attacker: COMPUTER")
    );
}

#[test]
fn the_computers_throw_is_fixed_before_the_players_and_is_the_same_after_a_resume() {
    for level in Level::ALL {
        let whole = play(level, 20, 5, |game| Throw::VARIANTS[game.history.len() % 2]);
        let mut game = started(level, 20, 5);
        for exchange in &whole.history {
            assert_eq!(Bot::new(level).throw(&game), exchange.throws.opponent);
            throw(&mut game, exchange.throws.player, exchange.throws.opponent);
        }
    }
}

#[test]
fn the_rules_invariants_hold_under_any_commands() {
    let commands = prop::collection::vec((0..12u32, 0..3usize, 0..3usize), 80);
    for_all(64, &commands, |commands| {
        let mut game = Match::new(modes::setup(Selection::level(Level::Two)), 0);
        for (kind, player, computer) in commands {
            let throws = [player, computer].map(|index| Command::Throw(Throw::VARIANTS[index]));
            let commands = if kind < 4 {
                &[Command::Rounds(kind)][..]
            } else {
                &throws
            };
            let before = format!("{game:?}");
            if game.apply(commands, &mut Vec::new()).is_err() {
                assert_eq!(before, format!("{game:?}"));
            }
            assert!(match game.length {
                Some(Length::Rounds(length)) => game.rounds.len() as u32 <= length,
                _ => game.rounds.is_empty(),
            });
            assert_eq!(
                game.rounds.len(),
                game.history
                    .iter()
                    .filter(|exchange| matches!(exchange.verdict(), Verdict::Wins(_)))
                    .count()
            );
        }
    });
}

#[test]
fn the_words_of_plain_rock_paper_scissors_are_throws_too() {
    assert_eq!(
        ["바위", "가위", " 보\u{200b}"].map(|name| words::read_throw(name).ok()),
        [Some(Rock), Some(Scissors), Some(Paper)]
    );
}
