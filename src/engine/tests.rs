//! Seats and states, shown on the real games.

use super::recording::Recording;
use super::*;
use crate::config::Config;
use crate::game::{Game, Selection};
use crate::games::blackjack::{self, Blackjack};
use crate::games::duel::rules::{BLACK, Match, WHITE};
use crate::games::duel::{self, Duel};
use crate::games::invasion::Invasion;
use crate::games::mukjjippa::Mukjjippa;
use crate::games::mukjjippa::rules::{Command, Throw};
use crate::games::shooter::Shooter;
use crate::testing;
use crate::testing::toy::{Rope, Toy, WITH_TOY};

fn begun<G: Game>(level: Level) -> Run<G::Rules> {
    Run::begin(&testing::header(&testing::launch::<G>(level), 1)).unwrap()
}

fn played_out<R: Rules>(mut run: Run<R>, mut lineup: Lineup<R>) -> Run<R> {
    while !run.rules().is_over() {
        assert!(run.ask(&mut lineup).unwrap().is_some());
    }
    run
}

#[test]
fn a_recording_takes_the_place_of_either_bot_and_the_match_is_the_same() {
    let bot = |seat| duel::bot::Bot::new(Level::Two.into(), 7, seat);
    let original = played_out(
        begun::<Duel>(Level::Two),
        Lineup::empty()
            .with(WHITE, bot(WHITE))
            .with(BLACK, bot(BLACK)),
    );
    for (recorded, live) in [(WHITE, BLACK), (BLACK, WHITE)] {
        let script = Run::<Match>::script(&original.recording()).unwrap();
        let again = played_out(
            begun::<Duel>(Level::Two),
            Lineup::empty().with(recorded, script).with(live, bot(live)),
        );
        assert_eq!(again.recording(), original.recording());
        assert_eq!(again.state().checksum(), original.state().checksum());
    }
}

#[test]
fn a_command_stays_sealed_until_every_awaited_seat_has_given_one_and_cannot_be_changed() {
    let mut run = begun::<Mukjjippa>(Level::Two);
    let mut give = |seat, command| {
        run.give(Seated { seat, command })
            .map(|events| events.is_some())
    };
    assert!(
        give(1, Command::Rounds(1)).is_err(),
        "only the first seat is asked how many rounds"
    );
    assert_eq!(give(0, Command::Rounds(1)), Ok(true));
    assert_eq!(give(1, Command::Throw(Throw::Paper)), Ok(false));
    assert!(give(1, Command::Throw(Throw::Rock)).is_err());
    assert!(
        give(0, Command::Rounds(2)).is_err(),
        "a refusal leaves the other's throw as it is"
    );
    assert_eq!(give(0, Command::Throw(Throw::Scissors)), Ok(true));
    assert_eq!(run.recording().log, "1 rounds 1\n1 scissors paper\n");
}

#[test]
fn at_a_table_of_several_only_the_seat_whose_turn_it_is_may_act() {
    let mut run = begun::<Blackjack>(Level::Two);
    let mut give = |seat, line: &str| {
        run.give(Seated {
            seat,
            command: line.parse().unwrap(),
        })
        .is_ok()
    };
    let turns = [
        (0, "seat a,b"),
        (1, "bet 10"),
        (0, "bet 10"),
        (0, "leave"),
        (1, "bet 20"),
    ];
    assert_eq!(
        turns.map(|(seat, line)| give(seat, line)),
        [true, false, true, false, true]
    );
    let bot =
        |run: &Run<blackjack::rules::Table>| blackjack::bot::Bot::new(&run.rules().stakes.unwrap());
    let lineup = Lineup::empty().with(0, bot(&run)).with(1, bot(&run));
    assert_eq!(played_out(run, lineup).rules().round, 30);
}

/// Every twenty steps it goes back to a saved state and plays them again.
fn assert_rolls_back<G: Game>(sample: &str) {
    let recording = Recording::parse(sample).unwrap();
    let script = Run::<G::Rules>::script(&recording).unwrap();
    let mut state = Run::<G::Rules>::begin(&recording.header)
        .unwrap()
        .state()
        .clone();
    let play = |state: &mut State<G::Rules>| -> Vec<u64> {
        let mut checksums = Vec::new();
        while let Some(commands) = script.at(state.tick()).filter(|_| checksums.len() < 20) {
            let tick = state.tick();
            assert!(
                state
                    .step(commands)
                    .unwrap()
                    .iter()
                    .all(|timed| timed.tick == tick)
            );
            checksums.push(state.checksum());
        }
        checksums
    };
    while state.tick() < script.length() {
        let saved = state.clone();
        let first = play(&mut state);
        state = saved;
        assert_eq!(play(&mut state), first);
    }
    assert_eq!(state.rules().standing().score, recording.header.score);
}

#[test]
fn a_restored_state_plays_on_through_the_same_checksums_in_every_game() {
    assert_rolls_back::<Shooter>(include_str!("../../tests/samples/v1/shooter-level-3.rec"));
    assert_rolls_back::<Invasion>(include_str!(
        "../../tests/samples/v1/invasion-level-3-endless.rec"
    ));
    assert_rolls_back::<Invasion>(include_str!("../../tests/samples/v1/invasion-coop.rec"));
    assert_rolls_back::<Duel>(include_str!("../../tests/samples/v1/duel-level-1.rec"));
    assert_rolls_back::<Mukjjippa>(include_str!("../../tests/samples/v1/mukjjippa-level-3.rec"));
    assert_rolls_back::<Blackjack>(include_str!("../../tests/samples/v1/blackjack-level-2.rec"));
}

#[test]
fn one_different_command_or_random_number_changes_the_checksum() {
    let after = |seed, order: &str| {
        let setup = Shooter::setup(
            Selection::level(Level::One),
            &testing::config().settings::<Shooter>(),
        );
        let mut state = State::<<Shooter as Game>::Rules>::new(setup, seed);
        state.step(&[order.parse().unwrap()]).unwrap();
        state.checksum()
    };
    assert_eq!(after(1, "d"), after(1, "d"));
    assert_ne!(after(1, "d"), after(1, "a"));
    assert_ne!(after(1, "d"), after(2, "d"));
}

#[test]
fn events_carry_the_tick_that_caused_them() {
    let settings = Config::built_in(&*WITH_TOY).unwrap().settings::<Toy>();
    let mut state = State::<Rope>::new(Toy::setup(Selection::level(Level::One), &settings), 1);
    let steps = [[false, true], [false, false], [true, true]];
    let events: Vec<_> = steps
        .iter()
        .flat_map(|pulls| state.step(pulls).unwrap())
        .collect();
    assert_eq!(
        events,
        [(0, 1), (2, 0), (2, 1)].map(|(tick, event)| Timed { tick, event })
    );
}
