//! The Casino and High roller tables.

use strum::VariantArray;

use super::*;
use crate::engine::{Level, Rules};
use crate::testing::for_all;
use crate::text::msg;

/// One player with 100 chips, who has bet 10.
fn casino(stacked: &str, moves: &[Move]) -> Table {
    let mut table = seated(Level::Two, "blackjack.chips = 100", "a", stacked);
    apply(&mut table, &Command::Bet(10));
    played(table, moves)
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
        assert_eq!(
            (table.phase, table.seats[0].chips),
            (Phase::Settled, chips),
            "{stacked}"
        );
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
    assert_eq!(
        refusal(&mut table, &Command::Play(Split)),
        msg!(refusal.four_hands)
    );
    assert_eq!(
        refusal(&mut table, &Command::Play(Surrender)),
        msg!(refusal.after_split)
    );
    table.shoe.stack(&cards("3 K 10 10 10"));
    let table = played(table, &[Stand, Double, Stand, Stand]);
    assert_eq!((table.seats[0].hands.len(), table.seats[0].chips), (4, 150));
}

#[test]
fn a_table_can_forbid_doubling_after_a_split() {
    let settings = "blackjack.casino.double_after_split = false";
    let mut table = seated(Level::Two, settings, "a", "8 6 8 10 3");
    apply(&mut table, &Command::Bet(10));
    assert_eq!(table.refusal(Turn { seat: 0, hand: 0 }, Double), None);
    assert_eq!(
        refusal(&mut played(table, &[Split]), &Command::Play(Double)),
        msg!(refusal.double_after_split)
    );
}

#[test]
fn six_to_five_is_rounded_down_to_a_whole_chip() {
    let settings = "[blackjack.casino]\nnatural_pays = '6:5'\nbet_step = 2";
    for (bet, won) in [(50, 60), (8, 9)] {
        let mut table = seated(Level::Two, settings, "a", "A 9 K 10");
        apply(&mut table, &Command::Bet(bet));
        assert_eq!(table.seats[0].chips, 1000 + won);
    }
}

#[test]
fn aces_split_once_get_one_card_each_and_21_then_pays_evens() {
    let table = casino("A 9 A 10 K A", &[Split]);
    assert_eq!(
        table.seats[0]
            .hands
            .iter()
            .map(|hand| hand.verdict.unwrap())
            .collect::<Vec<_>>(),
        [Verdict::Win, Verdict::Lose]
    );
    assert_eq!(table.seats[0].chips, 100);
}

#[test]
fn a_refused_move_says_why() {
    let mut all_in = seated(Level::Two, "blackjack.chips = 100", "a", "8 9 8 10");
    for chips in [0, 5, 15, 110, -10, i64::MAX] {
        assert_eq!(
            refusal(&mut all_in, &Command::Bet(chips)),
            msg!(refusal.bet, step = 10, most = 100)
        );
    }
    apply(&mut all_in, &Command::Bet(100));
    for chosen in [Split, Double] {
        assert_eq!(
            refusal(&mut all_in, &Command::Play(chosen)),
            msg!(refusal.chips)
        );
    }
    let mut after_a_hit = casino("2 9 2 10 2", &[Hit]);
    for chosen in [Split, Double, Surrender] {
        assert_eq!(
            refusal(&mut after_a_hit, &Command::Play(chosen)),
            msg!(refusal.two_cards)
        );
    }
    assert_eq!(
        refusal(&mut casino("8 9 9 10", &[]), &Command::Play(Split)),
        msg!(refusal.not_a_pair)
    );
}

#[test]
fn the_high_rollers_dealer_hits_soft_17_and_allows_no_surrender_and_no_coach() {
    let mut table = seated(Level::Three, "", "a", "10 6 9 A 3");
    assert_eq!(
        refusal(&mut table, &Command::Bet(10)),
        msg!(refusal.bet, step = 50, most = 1000)
    );
    apply(&mut table, &Command::Bet(50));
    assert_eq!(
        refusal(&mut table, &Command::Play(Surrender)),
        msg!(refusal.no_surrender)
    );
    assert_eq!(
        refusal(&mut table, &Command::AskCoach),
        msg!(refusal.coach_later)
    );
    assert_eq!(played(table, &[Stand]).seats[0].chips, 950);
    assert_eq!(casino("10 6 9 A", &[Stand]).seats[0].chips, 110);
}

#[test]
fn a_player_can_leave_with_their_chips_and_one_who_is_broke_sits_out() {
    let mut table = seated(
        Level::Two,
        "blackjack.chips = 100",
        "a,b,c",
        "10 10 10 7 10 9",
    );
    for command in [
        Command::Leave,
        Command::Bet(100),
        Command::Bet(10),
        Command::Play(Stand),
        Command::Play(Stand),
    ] {
        apply(&mut table, &command);
    }
    assert_eq!(
        (
            table
                .seats
                .iter()
                .map(|seat| seat.chips)
                .collect::<Vec<_>>(),
            table.bettor()
        ),
        (vec![100, 0, 110], Some(2))
    );
    apply(&mut table, &Command::Leave);
    assert_eq!(
        (
            table.is_over(),
            table.standing().score,
            table.standing().scorer
        ),
        (true, 110, Some("c".into()))
    );
}

/// Bets the least, declines insurance, and otherwise takes the first of `moves` that is allowed.
fn next_command(table: &Table, moves: &[Move]) -> Command {
    match table.phase {
        Phase::Insuring(_) => Command::Insure(false),
        Phase::Playing(turn) => Command::Play(
            moves
                .iter()
                .copied()
                .find(|&chosen| table.refusal(turn, chosen).is_none())
                .unwrap(),
        ),
        _ => Command::Bet(10),
    }
}

#[test]
fn a_sitting_is_thirty_rounds_and_the_shoe_is_shuffled_only_past_the_cut_card() {
    let (mut table, mut shuffles) = (seated(Level::Two, "", "a,b,c,d,e", ""), 0);
    while !table.is_over() {
        let (command, dealt) = (next_command(&table, &[Stand]), table.shoe.dealt());
        let was_due = table.phase == Phase::Settled && dealt >= 234;
        assert_eq!(
            apply(&mut table, &command).contains(&Event::Shuffled),
            was_due
        );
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
    let mut table = seated(
        Level::Two,
        "[blackjack.casino]\ndecks = 1\ncut_card_percent = 95",
        "a,b,c,d,e,f,g",
        "",
    );
    let mut ran_out = 0;
    while !table.is_over() {
        let (command, was_mid_round) = (
            next_command(&table, &[Split, Hit]),
            matches!(table.phase, Phase::Playing(_)),
        );
        ran_out +=
            u32::from(apply(&mut table, &command).contains(&Event::Shuffled) && was_mid_round);
        let cards = on_the_table(&table);
        assert!(
            cards
                .iter()
                .all(|card| cards.iter().filter(|other| *other == card).count() == 1)
        );
        assert_eq!(
            usize::from(table.unseen().cards()) + cards.len() + table.shoe.discards().len(),
            52
        );
    }
    assert!(ran_out > 5);
}

#[test]
fn what_is_unseen_does_not_depend_on_the_hole_card() {
    let [one, other] = ["10 9 6 2", "10 9 6 K"]
        .map(|stacked| casino(stacked, &[]))
        .map(|table| {
            coach::odds::Question::at(
                &table,
                &table.stakes.unwrap().house,
                Turn { seat: 0, hand: 0 },
            )
        });
    assert_eq!((one.unseen, one.odds()), (other.unseen, other.odds()));
    assert_eq!(
        one.unseen,
        CardCounts([24, 24, 24, 24, 24, 23, 24, 24, 23, 95])
    );
}

fn any_command() -> impl Strategy<Value = Command> {
    let rare = vec![
        Command::NextRound,
        Command::NextRound,
        Command::NextRound,
        Command::AskCoach,
        Command::Leave,
    ];
    prop_oneof![
        8 => prop::sample::select(Move::VARIANTS).prop_map(Command::Play),
        4 => Just(Command::Play(Split)),
        6 => (0..12i64).prop_map(|steps| Command::Bet(steps * 25)),
        2 => any::<bool>().prop_map(Command::Insure),
        1 => prop::sample::select(rare),
    ]
}

#[test]
fn chips_are_conserved_and_a_refusal_changes_nothing() {
    let level = 0..3usize;
    let players = 1..=7usize;
    let decks = 1..=8u32;
    let seed = any::<u64>();
    let commands = prop::collection::vec(any_command(), 400);
    for_all(
        48,
        &(level, players, decks, seed, commands),
        |(level, players, decks, seed, commands)| {
            let settings = format!(
                "blackjack.casino.decks = {decks}\nblackjack.high_roller.decks \
            = {decks}"
            );
            let mut table = Table::new(
                config_with(&settings)
                    .settings::<Blackjack>()
                    .setup(Level::ALL[level]),
                seed,
            );
            apply(
                &mut table,
                &Command::Seat(Names::read(&"a,b,c,d,e,f,g"[..2 * players - 1]).unwrap()),
            );
            for command in commands {
                let before = table.clone();
                if table.apply(&[command], &mut Vec::new()).is_err() {
                    assert_eq!(
                        (&table.seats, table.phase, table.shoe.dealt()),
                        (&before.seats, before.phase, before.shoe.dealt())
                    );
                }
                let held: i64 = table
                    .seats
                    .iter()
                    .map(|seat| seat.chips + if table.is_settled() { 0 } else { seat.staked() })
                    .sum();
                assert_eq!(
                    held + table.house_winnings,
                    if level == 0 { 0 } else { 1000 * players as i64 }
                );
                assert!(
                    table
                        .seats
                        .iter()
                        .all(|seat| seat.chips >= 0 && seat.hands.len() <= 4)
                );
            }
        },
    );
}
