//! Each test is named for the rule that it checks.

mod betting;
mod practice;
mod review;
mod view;

use proptest::prelude::*;
use strum::VariantArray;

use super::rules::Move::{Double, Hit, Split, Stand, Surrender};
use super::rules::{
    Card, CardCounts, Cards, Count, Event, Finished, Move, Names, Playing, State, Suit, Turn,
    Verdict,
};
use super::*;
use crate::engine::{Level, Lineup, Rules, Run, Seated};
use crate::testing::{self, ScriptedConsole, config_with, english};
use crate::text::{Language, Message, msg};

pub fn cards(names: &str) -> Vec<Card> {
    names
        .split_whitespace()
        .map(|name| Card::named(name).unwrap())
        .collect()
}

pub fn apply(table: &mut Table, command: &Command) -> Vec<Event> {
    let mut events = Vec::new();
    table
        .apply(std::slice::from_ref(command), &mut events)
        .unwrap();
    events
}

/// The cards come in the order of dealing: one each, the dealer's up card, one each, the hole card,
/// the rest.
pub fn seated(level: Level, settings: &str, names: &str, stacked: &str) -> Table {
    let mut table = Table::new(
        config_with(settings).settings::<Blackjack>().setup(level),
        1,
    );
    table.shoe.stack(&cards(stacked));
    apply(&mut table, &Command::Seat(Names::read(names).unwrap()));
    table
}

fn classic(stacked: &str, moves: &[Move]) -> Table {
    played(seated(Level::One, "", "a", stacked), moves)
}

fn played(mut table: Table, moves: &[Move]) -> Table {
    for &chosen in moves {
        apply(&mut table, &Command::Play(chosen));
    }
    table
}

fn verdict(table: &Table) -> Option<Verdict> {
    table.seats[0].hands[0].verdict
}

fn refusal(table: &mut Table, command: &Command) -> Message {
    table
        .apply(std::slice::from_ref(command), &mut Vec::new())
        .unwrap_err()
}

#[test]
fn a_deck_is_52_cards_of_13_ranks_in_4_suits() {
    let deck: std::collections::BTreeSet<(&str, Suit)> = Card::deck()
        .map(|card| (card.rank_name(), card.suit()))
        .collect();
    assert_eq!(deck.len(), 52);
    assert!(
        Suit::VARIANTS
            .iter()
            .all(|suit| deck.iter().filter(|(_, own)| own == suit).count() == 13)
    );
}

#[test]
fn number_cards_count_their_number_and_face_cards_ten() {
    assert_eq!(
        cards("2 3 4 5 6 7 8 9 10 J Q K")
            .iter()
            .map(|card| card.points())
            .collect::<Vec<_>>(),
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    );
}

#[test]
fn an_ace_counts_11_beside_ten_points_or_fewer_and_otherwise_1() {
    for (hand, total) in [
        ("A 10", 21),
        ("A 4 6", 21),
        ("A 5 6", 12),
        ("A A", 12),
        ("A A 10", 12),
        ("A A 9", 21),
        ("K Q 2", 22),
    ] {
        assert_eq!(Count::of(&cards(hand)).total(), total, "{hand}");
    }
}

#[test]
fn a_hand_goes_from_start_to_hit_stay_blackjack_or_bust_by_its_total() {
    let State::Playing(start @ Playing::Start(_)) = State::dealt(Cards::of(&cards("10 9"))) else {
        panic!()
    };
    let stopped = |mut state: State| {
        state.stop();
        state
    };
    let hit = |name: &str| start.hit(cards(name)[0]);
    assert!(
        matches!(hit("A"), State::Playing(Playing::Hit(_))),
        "under 21 it may hit or stay"
    );
    assert!(matches!(
        stopped(hit("A")),
        State::Finished(Finished::Stay(_))
    ));
    assert!(
        matches!(stopped(hit("2")), State::Finished(Finished::Blackjack(_))),
        "at 21 it can neither hit nor stay"
    );
    assert!(
        matches!(stopped(hit("3")), State::Finished(Finished::Bust(_))),
        "from 22 it is bust"
    );
    assert!(matches!(
        State::dealt(Cards::of(&cards("A K"))),
        State::Finished(Finished::Blackjack(_))
    ));
}

#[test]
fn everyone_is_dealt_two_cards_and_the_dealer_shows_one() {
    let table = seated(Level::One, "", "a,b,c", "2 3 4 5 6 7 8 9");
    assert_eq!(
        table
            .seats
            .iter()
            .map(|seat| seat.hands[0].cards().total())
            .collect::<Vec<_>>(),
        [8, 10, 12]
    );
    assert_eq!(
        table
            .dealer_shows()
            .iter()
            .map(|card| card.points())
            .collect::<Vec<_>>(),
        [5]
    );
}

#[test]
fn the_dealer_shuffles_one_deck_afresh_for_each_classic_round() {
    let mut table = classic("10 10 9 9", &[Stand]);
    assert!(apply(&mut table, &Command::NextRound).contains(&Event::Shuffled));
    assert_eq!((table.shoe.size(), table.shoe.discards().len()), (52, 0));
}

#[test]
fn a_hand_at_21_is_not_asked_again() {
    assert_eq!(classic("2 10 8 7 A", &[Hit]).phase, Phase::Settled);
}

#[test]
fn the_dealer_draws_to_16_and_stands_on_17() {
    assert_eq!(classic("10 10 9 6 A", &[Stand]).dealer_shows().len(), 3);
    assert_eq!(classic("10 10 9 7", &[Stand]).dealer_shows().len(), 2);
    assert_eq!(classic("10 6 9 A", &[Stand]).dealer_shows().len(), 2);
}

#[test]
fn the_classic_dealer_draws_only_while_someone_has_not_bust() {
    assert_eq!(classic("10 2 6 3 K", &[Hit]).dealer_shows().len(), 2);
    let one_stays = played(
        seated(Level::One, "", "a,b", "10 10 10 6 9 3 K 5"),
        &[Hit, Stand],
    );
    assert_eq!(one_stays.dealer_shows().len(), 3);
}

#[test]
fn nearer_to_21_wins_equal_totals_push_and_a_bust_always_loses() {
    assert_eq!(verdict(&classic("10 10 9 8", &[Stand])), Some(Verdict::Win));
    assert_eq!(
        verdict(&classic("10 10 8 9", &[Stand])),
        Some(Verdict::Lose)
    );
    assert_eq!(
        verdict(&classic("10 10 9 9", &[Stand])),
        Some(Verdict::Push)
    );
    assert_eq!(
        verdict(&classic("10 10 2 6 K", &[Stand])),
        Some(Verdict::Win)
    );
    assert_eq!(
        verdict(&classic("10 10 5 6 Q K", &[Hit])),
        Some(Verdict::Lose)
    );
}

#[test]
fn at_the_classic_table_all_21s_are_equal_and_there_is_only_hit_and_stand() {
    assert_eq!(verdict(&classic("A 10 K 6 5", &[])), Some(Verdict::Push));
    assert_eq!(verdict(&classic("10 A 6 K 5", &[Hit])), Some(Verdict::Push));
    for command in [
        Command::Play(Double),
        Command::Play(Split),
        Command::Play(Surrender),
        Command::AskCoach,
    ] {
        assert_eq!(
            refusal(&mut classic("8 10 8 7", &[]), &command),
            msg!(refusal.classic)
        );
    }
}

#[test]
fn the_classic_score_is_the_longest_run_of_wins_and_a_push_keeps_it_going() {
    let (win, push, loss) = ("10 10 9 8", "10 10 9 9", "10 10 8 9");
    let mut table = classic(win, &[Stand]);
    for round in [push, win, loss, win] {
        table.shoe.clear_table();
        table.shoe.reshuffle();
        table.shoe.stack(&cards(round));
        apply(&mut table, &Command::NextRound);
        apply(&mut table, &Command::Play(Stand));
    }
    apply(&mut table, &Command::Leave);
    assert_eq!(
        (
            table.is_over(),
            table.standing().score,
            table.seats[0].streak
        ),
        (true, 2, 1)
    );
}

#[test]
fn names_are_split_at_commas_trimmed_and_composed() {
    assert_eq!(
        Names::read(" pobi ,,민수，\u{1112}\u{1161}\u{11ab}、a b,")
            .unwrap()
            .all(),
        ["pobi", "민수", "한", "a b"]
    );
    assert_eq!(
        Names::read("a,b,c,d,e,f,가나다라마바사아")
            .unwrap()
            .all()
            .len(),
        7
    );
    for (line, problem) in [
        (" , ,", msg!(blackjack.no_names)),
        (
            "한,\u{1112}\u{1161}\u{11ab}",
            msg!(blackjack.name_repeated, name = "한"),
        ),
        ("a,b,c,d,e,f,g,h", msg!(blackjack.too_many_names, most = 7)),
        (
            "가나다라마바사아x",
            msg!(
                blackjack.name_too_long,
                name = "가나다라마바사아x",
                most = 16
            ),
        ),
        ("a\x1b[2J", msg!(error.control_character)),
        ("a\u{202e}b", msg!(error.control_character)),
    ] {
        assert_eq!(Names::read(line).unwrap_err(), problem);
    }
}

#[test]
fn plain_mode_prints_the_sample_sitting() {
    let dealt_as_in_the_sample = |number: &u64| {
        let mut run = Run::<Table>::begin(&testing::header(
            &testing::launch::<Blackjack>(Level::One),
            *number,
        ))
        .unwrap();
        let commands = [
            Command::Seat(Names::read("pobi,jason").unwrap()),
            Command::Play(Hit),
            Command::Play(Stand),
            Command::Play(Stand),
        ];
        commands.into_iter().all(|command| {
            run.give(Seated {
                seat: run.rules().whose_turn(),
                command,
            })
            .is_ok()
        })
    };
    let header = testing::header(
        &testing::launch::<Blackjack>(Level::One),
        (0..).find(dealt_as_in_the_sample).unwrap(),
    );
    let mut script =
        ScriptedConsole::new(Language::Korean, &["", "pobi,jason", "x", "y", "n", "n"]);
    plain::play(
        &mut Run::begin(&header).unwrap(),
        Lineup::empty(),
        &mut script,
    )
    .unwrap();
    insta::assert_snapshot!(script.transcript);
}

#[test]
fn plain_mode_plays_a_sitting_with_the_coach_and_a_review() {
    let header = testing::header(&testing::launch::<Blackjack>(Level::Two), 3);
    let mut script = ScriptedConsole::new(
        Language::English,
        &["ann", "15", "50", "c", "b", "x", "n", "", "d", "l"],
    );
    plain::play(
        &mut Run::begin(&header).unwrap(),
        Lineup::empty(),
        &mut script,
    )
    .unwrap();
    insta::assert_snapshot!(script.transcript);
}

#[test]
fn nobody_is_seated_under_the_dealers_name() {
    for name in ["딜러", "dealer", "Ｄealer"] {
        assert_eq!(
            words::read_names(&format!("a,{name}")),
            Err(msg!(blackjack.name_of_dealer, name = name))
        );
    }
}
