//! The published figures are from Eric Farmer's strategy calculator 7.6, for six decks.

mod chart;
mod counting;

use super::dealer::{BUST, Dealer};
use super::*;
use crate::games::blackjack::rules::Move::{Double, Hit, Split, Stand};
use crate::games::blackjack::rules::{Cards, Count};
use crate::games::blackjack::tests::cards;
use crate::testing::english;

fn question(hand: &str, up: &str, decks: u32, hits_soft_17: bool) -> Question {
    let (hand, up) = (Cards::of(&cards(hand)), cards(up)[0].points());
    let unseen = hand
        .iter()
        .map(|card| card.points())
        .chain([up])
        .try_fold(CardCounts::full(decks), CardCounts::without)
        .unwrap();
    let moves = [Stand, Hit, Double]
        .into_iter()
        .chain(hand.is_pair().then_some(Split))
        .collect();
    Question {
        hand,
        up,
        unseen,
        hits_soft_17,
        double_after_split: true,
        moves,
        resplits: 2,
    }
}

#[test]
fn stand_hit_double_and_split_match_the_published_figures_to_six_decimals() {
    for (hand, up, hits_soft_17, expected) in [
        ("10 6", "10", false, "-0.540954 -0.534676 -1.069351"),
        ("6 5", "6", false, "-0.150826 0.341332 0.682665"),
        ("6 5", "A", false, "-0.661883 0.147596 0.129710"),
        (
            "8 8",
            "10",
            false,
            "-0.536853 -0.535361 -1.070722 -0.474894",
        ),
        ("A A", "6", false, "-0.145699 0.187974 0.190709 0.682366"),
        ("6 5", "6", true, "-0.117876 0.339933 0.679865"),
        ("6 5", "A", true, "-0.595078 0.108668 0.124007"),
    ] {
        let gains: Vec<String> = question(hand, up, 6, hits_soft_17)
            .odds()
            .gains
            .iter()
            .map(|(_, gain)| format!("{gain:.6}"))
            .collect();
        assert_eq!(gains.join(" "), expected, "{hand} against {up}");
    }
}

#[test]
fn the_dealer_busts_as_often_as_published() {
    let busts = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1].map(|up| {
        format!(
            "{:.5}",
            Dealer::showing(up, false).finals(&CardCounts::full(6).without(up).unwrap())[BUST]
        )
    });
    assert_eq!(
        busts.join(" "),
        "0.35350 0.37419 0.39580 0.41841 0.42284 0.26194 0.24369 0.22924 0.21247 0.11547"
    );
}

#[test]
fn the_hands_that_an_infinite_deck_gets_wrong_are_doubled() {
    assert_eq!(
        [("A 2", "5"), ("A 4", "4")].map(|(hand, up)| question(hand, up, 6, false).odds().best().0),
        [Double; 2]
    );
}

/// The plainest calculation there is: the hole card is dealt for real, and every draw is followed.
fn by_brute_force(question: &Question, chosen: Move) -> f64 {
    fn draw(shoe: CardCounts, value: impl Fn(u8, CardCounts) -> f64) -> f64 {
        (1..=10)
            .filter_map(|card| Some(f64::from(shoe.of(card)) * value(card, shoe.without(card)?)))
            .sum::<f64>()
            / f64::from(shoe.cards())
    }
    fn showdown(own: u8, dealer: Count, shoe: CardCounts, hits_soft_17: bool) -> f64 {
        match dealer.total() {
            _ if own > 21 => -1.0,
            _ if dealer.dealer_draws(hits_soft_17) => draw(shoe, |card, rest| {
                showdown(own, dealer.plus(card), rest, hits_soft_17)
            }),
            22.. => 1.0,
            total => f64::from(own.cmp(&total) as i8),
        }
    }
    /// Over each possible hole card, with its weight and the shoe that it leaves.
    fn value(
        hand: Count,
        chosen: Move,
        deals: &[(Count, CardCounts, f64)],
        hits_soft_17: bool,
    ) -> f64 {
        if chosen == Stand || hand.total() > 21 {
            return deals
                .iter()
                .map(|&(dealer, shoe, weight)| {
                    weight * showdown(hand.total(), dealer, shoe, hits_soft_17)
                })
                .sum();
        }
        let after = |card: u8| {
            let deals: Vec<_> = deals
                .iter()
                .filter_map(|&(dealer, shoe, weight)| {
                    Some((
                        dealer,
                        shoe.without(card)?,
                        weight * f64::from(shoe.of(card)) / f64::from(shoe.cards()),
                    ))
                })
                .collect();
            let stand = value(hand.plus(card), Stand, &deals, hits_soft_17);
            if chosen == Double {
                2.0 * stand
            } else {
                stand.max(value(hand.plus(card), Hit, &deals, hits_soft_17))
            }
        };
        (1..=10).map(after).sum()
    }
    let dealt = |hole: u8| {
        Some((
            Count::default().plus(question.up).plus(hole),
            question.unseen.without(hole)?,
            f64::from(question.unseen.of(hole)),
        ))
    };
    let deals: Vec<_> = (1..=10)
        .filter_map(dealt)
        .filter(|(dealer, ..)| dealer.total() != 21)
        .collect();
    value(question.hand.count(), chosen, &deals, question.hits_soft_17)
        / deals.iter().map(|(.., weight)| weight).sum::<f64>()
}

#[test]
fn the_odds_are_as_exact_for_one_to_eight_decks() {
    for decks in 1..=8 {
        for (hand, up) in [("10 6", "A"), ("9 5", "10"), ("10 5", "7")] {
            let question = question(hand, up, decks, decks % 2 == 0);
            for (chosen, gain) in question.odds().gains {
                assert!(
                    (gain - by_brute_force(&question, chosen)).abs() < 1e-12,
                    "{decks} decks, {hand} against {up}, {chosen:?}"
                );
            }
        }
    }
}

#[test]
fn the_odds_stay_exact_in_a_shoe_so_low_that_17_should_hit() {
    for (up, hits_soft_17) in ["2", "7", "10", "A"]
        .into_iter()
        .flat_map(|up| [(up, false), (up, true)])
    {
        let question = Question {
            unseen: CardCounts([2, 3, 5, 6, 1, 1, 0, 0, 1, 2]),
            ..question("10 4", up, 1, hits_soft_17)
        };
        let gain = question.odds().gain(Move::Hit).unwrap();
        assert!(
            (gain - by_brute_force(&question, Move::Hit)).abs() < 1e-9,
            "against {up}"
        );
        let seventeen = Question {
            unseen: question.unseen,
            ..self::question("10 7", up, 1, hits_soft_17)
        }
        .odds();
        assert!(up != "A" || seventeen.gain(Move::Hit) > seventeen.gain(Move::Stand));
    }
}

#[test]
fn the_advice_follows_the_cards_that_have_been_seen() {
    let mut question = question("10 6", "10", 6, false);
    assert_eq!(question.odds().best().0, Hit);
    assert_eq!(
        english(&insurance_advice(&question.unseen))
            .split(':')
            .next(),
        Some("Do not insure")
    );
    question.unseen.0[3..5].fill(0);
    let odds = question.odds();
    assert_eq!(
        (
            odds.best().0,
            english(&reason(&question, &odds, Stand)).contains("Let the dealer take the risk")
        ),
        (Stand, true)
    );
    assert!((odds.dealer.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    assert_eq!(
        english(&count::HiLo::of(&question.unseen).message()),
        "running count +47 · true +9.3"
    );
    assert!(insurance_gain(&question.unseen) > 0.0);
}

#[test]
fn the_reason_for_a_move_says_why_not_the_next_best_where_that_is_tempting() {
    for (hand, up, words) in [
        ("6 5", "A", "twice the bet"),
        ("2 2", "8", "Two new hands"),
        ("3 2", "5", "cannot bust"),
        ("10 8", "10", "Keep your 18"),
    ] {
        let question = question(hand, up, 6, false);
        let odds = question.odds();
        let reason = crate::testing::english(&super::reason(&question, &odds, odds.best().0));
        assert!(reason.contains(words), "{hand} against {up}: {reason}");
    }
}
