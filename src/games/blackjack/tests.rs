//! Each test is named for the line of the specification, or the decision, that it checks.

use proptest::prelude::*;

use super::rules::Move::{Double, Hit, Split, Stand, Surrender};
use super::rules::{Card, Cards, Count, Finished, Move, Names, Playing, State, Suit, Tally, Turn, Verdict};
use super::*;
use crate::games::Run;
use crate::setting::Choice;
use crate::testing::{self, MODERN, Script, cases, config_with, drawn, english, text_of};
use crate::ui::text::Language;

pub fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| Card::named(name).unwrap()).collect()
}

pub fn apply(table: &mut Table, command: &Command) -> Vec<Event> {
    let mut events = Vec::new();
    table.apply(command, &mut events).unwrap();
    events
}

/// The cards come in the order of dealing: one each, the dealer's up card, one each, the hole card, the rest.
pub fn seated(level: Level, settings: &str, names: &str, stacked: &str) -> Table {
    let mut table = Table::new(config_with(settings).blackjack.setup(level), 1);
    table.shoe.stacked = cards(stacked).into();
    apply(&mut table, &Command::Seat(Names::read(names).unwrap()));
    table
}

/// One player with 100 chips, who has bet 10.
fn casino(stacked: &str, moves: &[Move]) -> Table {
    let mut table = seated(Level::Two, "blackjack.chips = 100", "a", stacked);
    apply(&mut table, &Command::Bet(10));
    played(table, moves)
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

fn refusal(table: &mut Table, command: &Command) -> &'static str {
    table.apply(command, &mut Vec::new()).unwrap_err().key
}

#[test]
fn a_deck_is_52_cards_of_13_ranks_in_4_suits() {
    let deck: std::collections::BTreeSet<(&str, Suit)> =
        Card::deck().map(|card| (card.rank_name(), card.suit())).collect();
    assert_eq!(deck.len(), 52);
    assert!(Suit::ALL.iter().all(|suit| deck.iter().filter(|(_, own)| own == suit).count() == 13));
}

#[test]
fn number_cards_count_their_number_and_face_cards_ten() {
    assert_eq!(
        cards("2 3 4 5 6 7 8 9 10 J Q K").iter().map(|card| card.points()).collect::<Vec<_>>(),
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    );
}

#[test]
fn an_ace_counts_11_beside_ten_points_or_fewer_and_otherwise_1() {
    for (hand, total) in
        [("A 10", 21), ("A 4 6", 21), ("A 5 6", 12), ("A A", 12), ("A A 10", 12), ("A A 9", 21), ("K Q 2", 22)]
    {
        assert_eq!(Count::of(&cards(hand)).total(), total, "{hand}");
    }
}

#[test]
fn a_hand_goes_from_start_to_hit_stay_blackjack_or_bust_by_its_total() {
    let State::Playing(start @ Playing::Start(_)) = State::dealt(Cards::of(&cards("10 9"))) else { panic!() };
    let stopped = |mut state: State| {
        state.stop();
        state
    };
    let hit = |name: &str| start.hit(cards(name)[0]);
    assert!(matches!(hit("A"), State::Playing(Playing::Hit(_))), "under 21 it may hit or stay");
    assert!(matches!(stopped(hit("A")), State::Finished(Finished::Stay(_))));
    assert!(matches!(stopped(hit("2")), State::Finished(Finished::Blackjack(_))), "at 21 it can neither hit nor stay");
    assert!(matches!(stopped(hit("3")), State::Finished(Finished::Bust(_))), "from 22 it is bust");
    assert!(matches!(State::dealt(Cards::of(&cards("A K"))), State::Finished(Finished::Blackjack(_))));
}

#[test]
fn everyone_is_dealt_two_cards_and_the_dealer_shows_one() {
    let table = seated(Level::One, "", "a,b,c", "2 3 4 5 6 7 8 9");
    assert_eq!(table.seats.iter().map(|seat| seat.hands[0].cards().total()).collect::<Vec<_>>(), [8, 10, 12]);
    assert_eq!(table.dealer_shows().iter().map(|card| card.points()).collect::<Vec<_>>(), [5]);
}

#[test]
fn the_dealer_shuffles_one_deck_afresh_for_each_classic_round() {
    let mut table = classic("10 10 9 9", &[Stand]);
    assert!(apply(&mut table, &Command::NextRound).contains(&Event::Shuffled));
    assert_eq!((table.shoe.size(), table.shoe.discards().len()), (52, 0));
}

#[test]
fn the_shuffle_is_the_same_on_every_platform() {
    let mut shoe = rules::Shoe::new(1, 1);
    assert_eq!([(); 6].map(|()| shoe.draw().rank_name()), ["J", "10", "2", "A", "4", "9"]);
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
fn nearer_to_21_wins_equal_totals_push_and_a_bust_always_loses() {
    assert_eq!(verdict(&classic("10 10 9 8", &[Stand])), Some(Verdict::Win));
    assert_eq!(verdict(&classic("10 10 8 9", &[Stand])), Some(Verdict::Lose));
    assert_eq!(verdict(&classic("10 10 9 9", &[Stand])), Some(Verdict::Push));
    assert_eq!(verdict(&classic("10 10 2 6 K", &[Stand])), Some(Verdict::Win));
    assert_eq!(verdict(&classic("10 10 5 6 Q K", &[Hit])), Some(Verdict::Lose));
}

#[test]
fn at_the_classic_table_all_21s_are_equal_and_there_is_only_hit_and_stand() {
    assert_eq!(verdict(&classic("A 10 K 6 5", &[])), Some(Verdict::Push));
    assert_eq!(verdict(&classic("10 A 6 K 5", &[Hit])), Some(Verdict::Push));
    for command in [Command::Play(Double), Command::Play(Split), Command::Play(Surrender), Command::AskCoach] {
        assert_eq!(refusal(&mut classic("8 10 8 7", &[]), &command), "refusal.classic");
    }
}

#[test]
fn the_classic_score_is_the_longest_run_of_wins_and_a_push_keeps_it_going() {
    let (win, push, loss) = ("10 10 9 8", "10 10 9 9", "10 10 8 9");
    let mut table = classic(&[win, push, win, loss, win].join(" "), &[Stand]);
    for _ in 0..4 {
        apply(&mut table, &Command::NextRound);
        apply(&mut table, &Command::Play(Stand));
    }
    apply(&mut table, &Command::Leave);
    assert_eq!((table.is_over(), table.standing().score, table.seats[0].streak), (true, 2, 1));
}

#[test]
fn names_are_split_at_commas_trimmed_and_composed() {
    assert_eq!(
        Names::read(" pobi ,,민수，\u{1112}\u{1161}\u{11ab}、a b,").unwrap().all(),
        ["pobi", "민수", "한", "a b"]
    );
    assert_eq!(Names::read("a,b,c,d,e,f,가나다라마바사아").unwrap().all().len(), 7);
    for (line, key) in [
        (" , ,", "blackjack.no_names"),
        ("한,\u{1112}\u{1161}\u{11ab}", "blackjack.name_repeated"),
        ("a,b,c,d,e,f,g,h", "blackjack.too_many_names"),
        ("가나다라마바사아x", "blackjack.name_too_long"),
        ("a\x1b[2J", "error.control_character"),
        ("a\u{202e}b", "error.control_character"),
    ] {
        assert_eq!(Names::read(line).unwrap_err().key, key);
    }
}

#[test]
fn plain_mode_prints_the_specifications_sample_as_amended() {
    let dealt_as_in_the_sample = |number: &u64| {
        let mut run = Run::<Table>::begin(&testing::header(&Launch::of::<Blackjack>(Level::One), *number)).unwrap();
        let commands = [
            Command::Seat(Names::read("pobi,jason").unwrap()),
            Command::Play(Hit),
            Command::Play(Stand),
            Command::Play(Stand),
        ];
        commands.into_iter().all(|command| run.apply(command, &mut Vec::new()).is_ok())
    };
    let header = testing::header(&Launch::of::<Blackjack>(Level::One), (0..).find(dealt_as_in_the_sample).unwrap());
    let mut script = Script::new(Language::Korean, &["", "pobi,jason", "x", "y", "n", "n"]);
    plain::play(&mut Run::begin(&header).unwrap(), &mut script).unwrap();
    insta::assert_snapshot!(script.transcript);
}

#[test]
fn plain_mode_plays_a_sitting_with_the_coach_and_a_review() {
    let header = testing::header(&Launch::of::<Blackjack>(Level::Two), 3);
    let mut script = Script::new(Language::English, &["ann", "15", "50", "c", "x", "n", "", "d", "l"]);
    plain::play(&mut Run::begin(&header).unwrap(), &mut script).unwrap();
    insta::assert_snapshot!(script.transcript);
}

#[test]
fn from_100_chips_a_bet_of_10_leaves_90_100_110_or_115() {
    for (stacked, moves, chips) in [
        ("10 9 8 10", &[Stand][..], 90),
        ("10 9 9 10", &[Stand], 100),
        ("10 9 10 10", &[Stand], 110),
        ("A 9 K 10", &[], 115),
        ("A K K A", &[], 100),
        ("10 K 6 9", &[Surrender], 95),
        ("6 9 5 10 K", &[Double], 120),
        ("6 9 5 10 2", &[Double], 80),
    ] {
        let table = casino(stacked, moves);
        assert_eq!((table.phase, table.seats[0].chips), (Phase::Settled, chips), "{stacked}");
    }
}

#[test]
fn the_dealer_peeks_so_a_natural_takes_only_the_first_bet() {
    let table = casino("6 K 5 A", &[]);
    assert_eq!((table.phase, table.seats[0].chips), (Phase::Settled, 90));
}

#[test]
fn insurance_costs_half_the_bet_and_pays_two_to_one() {
    for (stacked, wanted, chips) in [
        ("10 A 9 K", true, 100),
        ("10 A 9 K", false, 90),
        ("10 A 9 8", true, 85),
        ("A A K K", true, 110),
        ("A A K 8", true, 110),
    ] {
        let mut table = casino(stacked, &[]);
        apply(&mut table, &Command::Insure(wanted));
        assert_eq!(table.seats[0].chips, chips, "{stacked}");
    }
}

#[test]
fn a_pair_splits_to_four_hands_and_each_may_double() {
    let mut table = casino("8 6 8 10 8 8 8", &[Split, Split, Split]);
    assert_eq!(refusal(&mut table, &Command::Play(Split)), "refusal.four_hands");
    assert_eq!(refusal(&mut table, &Command::Play(Surrender)), "refusal.after_split");
    table.shoe.stacked = cards("3 K 10 10 10").into();
    let table = played(table, &[Stand, Double, Stand, Stand]);
    assert_eq!((table.seats[0].hands.len(), table.seats[0].chips), (4, 150));
}

#[test]
fn aces_split_once_get_one_card_each_and_21_then_pays_evens() {
    let table = casino("A 9 A 10 K A", &[Split]);
    assert_eq!(
        table.seats[0].hands.iter().map(|hand| hand.verdict.unwrap()).collect::<Vec<_>>(),
        [Verdict::Win, Verdict::Lose]
    );
    assert_eq!(table.seats[0].chips, 100);
}

#[test]
fn a_refused_move_says_why() {
    let mut all_in = seated(Level::Two, "blackjack.chips = 100", "a", "8 9 8 10");
    for chips in [0, 5, 15, 110, -10, i64::MAX] {
        assert_eq!(refusal(&mut all_in, &Command::Bet(chips)), "refusal.bet");
    }
    apply(&mut all_in, &Command::Bet(100));
    assert_eq!([Split, Double].map(|chosen| refusal(&mut all_in, &Command::Play(chosen))), ["refusal.chips"; 2]);
    let mut after_a_hit = casino("2 9 2 10 2", &[Hit]);
    assert_eq!(
        [Split, Double, Surrender].map(|chosen| refusal(&mut after_a_hit, &Command::Play(chosen))),
        ["refusal.two_cards"; 3]
    );
    assert_eq!(refusal(&mut casino("8 9 9 10", &[]), &Command::Play(Split)), "refusal.not_a_pair");
}

#[test]
fn the_high_rollers_dealer_hits_soft_17_and_allows_no_surrender_and_no_coach() {
    let mut table = seated(Level::Three, "", "a", "10 6 9 A 3");
    assert_eq!(refusal(&mut table, &Command::Bet(10)), "refusal.bet");
    apply(&mut table, &Command::Bet(50));
    assert_eq!(refusal(&mut table, &Command::Play(Surrender)), "refusal.no_surrender");
    assert_eq!(refusal(&mut table, &Command::AskCoach), "refusal.coach_later");
    assert_eq!(played(table, &[Stand]).seats[0].chips, 950);
    assert_eq!(casino("10 6 9 A", &[Stand]).seats[0].chips, 110);
}

#[test]
fn a_player_can_leave_with_their_chips_and_one_who_is_broke_sits_out() {
    let mut table = seated(Level::Two, "blackjack.chips = 100", "a,b,c", "10 10 10 7 10 9");
    for command in [Command::Leave, Command::Bet(100), Command::Bet(10), Command::Play(Stand), Command::Play(Stand)] {
        apply(&mut table, &command);
    }
    assert_eq!(
        (table.seats.iter().map(|seat| seat.chips).collect::<Vec<_>>(), table.bettor()),
        (vec![100, 0, 110], Some(2))
    );
    apply(&mut table, &Command::Leave);
    assert_eq!((table.is_over(), table.standing().score, table.standing().scorer), (true, 110, Some("c".into())));
}

/// Bets the least, declines insurance, and otherwise takes the first of `moves` that is allowed.
fn next_command(table: &Table, moves: &[Move]) -> Command {
    match table.phase {
        Phase::Insuring(_) => Command::Insure(false),
        Phase::Playing(turn) => {
            Command::Play(moves.iter().copied().find(|&chosen| table.refusal(turn, chosen).is_none()).unwrap())
        }
        _ => Command::Bet(10),
    }
}

#[test]
fn a_sitting_is_thirty_rounds_and_the_shoe_is_shuffled_only_past_the_cut_card() {
    let (mut table, mut shuffles) = (seated(Level::Two, "", "a,b,c,d,e", ""), 0);
    while !table.is_over() {
        let (command, dealt) = (next_command(&table, &[Stand]), table.shoe.dealt());
        let was_due = table.phase == Phase::Settled && dealt >= 234;
        assert_eq!(apply(&mut table, &command).contains(&Event::Shuffled), was_due);
        shuffles += u32::from(was_due);
    }
    assert_eq!((table.round, shuffles), (30, 1));
}

fn on_the_table(table: &Table) -> Vec<Card> {
    table
        .seats
        .iter()
        .flat_map(|seat| &seat.hands)
        .flat_map(|hand| hand.cards().iter())
        .chain(table.dealer_shows())
        .copied()
        .collect()
}

#[test]
fn when_the_shoe_runs_out_mid_round_the_discards_return_and_no_card_is_on_the_table_twice() {
    let mut table = seated(Level::Two, "[blackjack.casino]\ndecks = 1\ncut_card_percent = 95", "a,b,c,d,e,f,g", "");
    let mut ran_out = 0;
    while !table.is_over() {
        let (command, was_mid_round) = (next_command(&table, &[Split, Hit]), matches!(table.phase, Phase::Playing(_)));
        ran_out += u32::from(apply(&mut table, &command).contains(&Event::Shuffled) && was_mid_round);
        let cards = on_the_table(&table);
        assert!(cards.iter().all(|card| cards.iter().filter(|other| *other == card).count() == 1));
        assert_eq!(usize::from(table.unseen().cards()) + cards.len() + table.shoe.discards().len(), 52);
    }
    assert!(ran_out > 5);
}

#[test]
fn what_is_unseen_does_not_depend_on_the_hole_card() {
    let [one, other] = ["10 9 6 2", "10 9 6 K"]
        .map(|stacked| coach::odds::Question::at(&casino(stacked, &[]), Turn { seat: 0, hand: 0 }));
    assert_eq!((one.unseen, one.odds()), (other.unseen, other.odds()));
    assert_eq!(one.unseen, Tally([24, 24, 24, 24, 24, 23, 24, 24, 23, 95]));
}

#[test]
fn cards_are_shown_one_by_one_and_the_verdict_only_after_the_last() {
    let (prefs, mut table) = (testing::prefs(MODERN), Table::new(config_with("").blackjack.setup(Level::One), 1));
    table.shoe.stacked = cards("A 10 K 6 2").into();
    let mut game = Blackjack::open(&table);
    let events = apply(&mut table, &Command::Seat(Names::read("a").unwrap()));
    game.observe(&table, &events);
    let mut stages = Vec::new();
    for _ in 0..200 {
        let text = text_of(&drawn(&prefs, (80, 23), |painter, area| game.draw(&table, painter, area)));
        let felt: String = text.lines().take(21).collect();
        stages.push((felt.matches(['♠', '♥', '♦', '♣']).count(), felt.contains("Win")));
        game.animate(&prefs);
    }
    stages.dedup();
    assert_eq!(stages, [(0, false), (1, false), (2, false), (3, false), (4, false), (5, false), (5, true)]);
}

#[test]
fn seven_long_names_with_four_hands_each_stay_readable_at_80_by_24() {
    let names = "가나다라마바사아,abcdefghijklmnop,c,d,e,f,g";
    let mut table = seated(
        Level::Two,
        "blackjack.casino.decks = 8",
        names,
        &format!("{} 6 {} 10", ["8"; 7].join(" "), ["8"; 7].join(" ")),
    );
    for seat in 0..14 {
        let moves = [Split, Split, Split, Hit, Hit, Stand, Hit, Stand, Stand, Stand];
        if seat < 7 {
            apply(&mut table, &Command::Bet(100));
        } else {
            table.shoe.stacked = cards("8 8 2 3 4 2 5 K 9").into();
            table = played(table, &moves);
        }
    }
    let game = Blackjack::open(&table);
    insta::assert_snapshot!(text_of(
        &drawn(&testing::prefs(MODERN), (80, 23), |painter, area| game.draw(&table, painter, area))
    ));
}

#[test]
fn the_review_prices_each_mistake_and_splits_the_result_into_edge_mistakes_and_luck() {
    let (mut table, mut review) = (seated(Level::Two, "", "a", "6 6 5 10 K 10 A 9 8"), Review::default());
    review.observe(&table, &[]);
    for command in
        [Command::Bet(100), Command::Play(Stand), Command::Bet(100), Command::Insure(true), Command::Play(Stand)]
    {
        let events = apply(&mut table, &command);
        review.observe(&table, &events);
    }
    assert!(review.ledgers[0].report(&table.stakes.unwrap()).is_none(), "the odds are worked out elsewhere");
    review.think();
    let report = review.ledgers[0].report(&table.stakes.unwrap()).unwrap();
    assert_eq!(review.ledgers[0].chips, [1000, 1100, 1050]);
    assert_eq!(
        report.lines.iter().chain(&report.mistakes).map(english).collect::<Vec<_>>(),
        [
            "Best moves: 1 of 3 (33%)",
            "Result: +50",
            "  the house's edge: -1",
            "  mistakes: -87",
            "  luck: +138",
            "Round 1: 6,5 against 6: you chose stand, and double was best (-83.3)",
            "Round 2: you took insurance against the odds (-4.1)",
        ]
    );
}

fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![
        8 => prop::sample::select(Move::ALL).prop_map(Command::Play),
        4 => Just(Command::Play(Split)),
        6 => (0..12i64).prop_map(|steps| Command::Bet(steps * 25)),
        2 => any::<bool>().prop_map(Command::Insure),
        1 => prop::sample::select(vec![Command::NextRound, Command::NextRound, Command::NextRound, Command::AskCoach, Command::Leave]),
    ]
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn chips_are_conserved_and_a_refusal_changes_nothing(level in 0..3usize, players in 1..=7usize, decks in 1..=8u32, seed: u64, commands in prop::collection::vec(any_command(), 400)) {
        let settings = format!("blackjack.casino.decks = {decks}\nblackjack.high_roller.decks = {decks}");
        let mut table = Table::new(config_with(&settings).blackjack.setup(Level::ALL[level]), seed);
        apply(&mut table, &Command::Seat(Names::read(&"a,b,c,d,e,f,g"[..2 * players - 1]).unwrap()));
        for command in commands {
            let before = table.clone();
            if table.apply(&command, &mut Vec::new()).is_err() {
                prop_assert_eq!((&table.seats, table.phase, table.shoe.dealt()), (&before.seats, before.phase, before.shoe.dealt()));
            }
            let held: i64 = table.seats.iter().map(|seat| seat.chips + if table.is_settled() { 0 } else { seat.staked() }).sum();
            prop_assert_eq!(held + table.house_winnings, if level == 0 { 0 } else { 1000 * players as i64 });
            prop_assert!(table.seats.iter().all(|seat| seat.chips >= 0 && seat.hands.len() <= 4));
        }
    }
}
