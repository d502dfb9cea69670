//! Where a Hi-Lo counter leaves the chart: Don Schlesinger's Illustrious 18 and Fab 4.

use super::chart::{Chart, Kind, Place, Row};
use super::count::{HiLo, tag};
use super::insurance_gain;
use super::odds::Question;
use crate::games::blackjack::rules::Move::{self, Double, Hit, Split, Stand, Surrender};
use crate::games::blackjack::rules::{ACE, Card, CardCounts, Cards, House, TEN};

/// The first of the eighteen: insure from this true count up.
pub const INSURANCE_INDEX: i32 = 3;

/// The indices are checked with so many decks still to come.
const DECKS_LEFT: u32 = 4;

/// For six decks, with a dealer who stands on soft 17.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deviation {
    pub place: Place,
    pub index: i32,
    pub at_or_above: Move,
    pub below: Move,
}

const fn hard(total: u8, up: u8, at_or_above: Move, index: i32) -> Deviation {
    let row = Row {
        kind: Kind::Hard,
        number: total,
    };
    Deviation {
        place: Place { row, up },
        index,
        at_or_above,
        below: Hit,
    }
}

const fn tens(up: u8, index: i32) -> Deviation {
    let row = Row {
        kind: Kind::Pair,
        number: TEN,
    };
    Deviation {
        place: Place { row, up },
        index,
        at_or_above: Split,
        below: Stand,
    }
}

/// The other seventeen, the most valuable first, and then the four surrenders.
pub const DEVIATIONS: [Deviation; 21] = [
    hard(16, TEN, Stand, 0),
    hard(15, TEN, Stand, 4),
    tens(5, 5),
    tens(6, 4),
    hard(10, TEN, Double, 4),
    hard(12, 3, Stand, 2),
    hard(12, 2, Stand, 3),
    hard(11, ACE, Double, 1),
    hard(9, 2, Double, 1),
    hard(10, ACE, Double, 4),
    hard(9, 7, Double, 3),
    hard(16, 9, Stand, 5),
    hard(13, 2, Stand, -1),
    hard(12, 4, Stand, 0),
    hard(12, 5, Stand, -2),
    hard(12, 6, Stand, -1),
    hard(13, 3, Stand, -2),
    hard(14, TEN, Surrender, 3),
    hard(15, TEN, Surrender, 0),
    hard(15, 9, Surrender, 2),
    hard(15, ACE, Surrender, 1),
];

/// The chart's move, unless the count calls for another.
pub fn choose(
    chart: &Chart,
    hand: &Cards,
    up: u8,
    true_count: i32,
    is_legal: impl Fn(Move) -> bool,
) -> Move {
    if chart.choose(hand, up, &is_legal) == Split {
        return Split;
    }
    let places = [hand.is_pair(), false].map(|as_pair| Row::of(hand, as_pair).against(up));
    let find = |is_surrender: bool| {
        DEVIATIONS.iter().find(|deviation| {
            places.contains(&deviation.place)
                && (deviation.at_or_above == Surrender) == is_surrender
                && is_legal(deviation.at_or_above)
        })
    };
    let surrenders = find(true).and_then(|deviation| deviation.overrule(true_count));
    let basic = chart.choose(hand, up, |chosen| {
        is_legal(chosen) && (chosen != Surrender || surrenders.is_none())
    });
    if basic == Surrender || surrenders == Some(Surrender) {
        return Surrender;
    }
    find(false)
        .and_then(|deviation| deviation.overrule(true_count))
        .unwrap_or(basic)
}

impl Deviation {
    pub fn play(&self, true_count: i32) -> Move {
        if true_count >= self.index {
            self.at_or_above
        } else {
            self.below
        }
    }

    /// It is for a hand that can no longer be surrendered.
    pub fn yields_to_surrender(&self) -> bool {
        self.at_or_above == Stand && self.place.row.number >= 15
    }

    /// Below a positive index the table's own chart holds, whatever that says.
    fn overrule(&self, true_count: i32) -> Option<Move> {
        (true_count >= self.index || self.index <= 0).then(|| self.play(true_count))
    }

    /// The true count at which the solver finds its two moves equally good, over all the deals
    /// that make its hand.
    pub fn solved_index(&self, house: &House) -> f64 {
        let up = self.place.up;
        break_even(|shoe| {
            let [mut true_count, mut gain, mut all] = [0.0; 3];
            for [one, other] in self.place.row.deals() {
                let Some(unseen) = [one, other, up]
                    .into_iter()
                    .try_fold(*shoe, CardCounts::without)
                else {
                    continue;
                };
                let hand = Cards::of(&[one, other].map(Card::worth));
                let question = Question {
                    moves: vec![self.at_or_above, self.below],
                    ..Question::unsplit(house, hand, up, unseen)
                };
                let gains = question.odds().gains;
                let chance = shoe.chance_of(one) * shoe.chance_of(other);
                true_count += chance * HiLo::of(&unseen).exact();
                gain += chance * (gains[0].1 - gains[1].1);
                all += chance;
            }
            (true_count / all, gain / all)
        })
    }
}

pub fn solved_insurance_index() -> f64 {
    break_even(|shoe| {
        let unseen = shoe.without(ACE).unwrap_or(*shoe);
        (HiLo::of(&unseen).exact(), insurance_gain(&unseen))
    })
}

/// `measure` gives a shoe's true count and a gain that rises with it. The shoes go from poor to
/// rich, each with one more of every high rank than the last, and one fewer of every low one.
fn break_even(measure: impl Fn(&CardCounts) -> (f64, f64)) -> f64 {
    let shoe = |richness: i32| {
        let mut shoe = CardCounts::full(DECKS_LEFT);
        for (points, cards) in (ACE..).zip(&mut shoe.0) {
            let ranks = if points == TEN { 4 } else { 1 };
            *cards = cards.saturating_add_signed((-richness * ranks * tag(points)) as i16);
        }
        shoe
    };
    let mut below = measure(&shoe(-3));
    let mut above = measure(&shoe(-2));
    for richness in -1..=4 {
        if above.1 >= 0.0 {
            break;
        }
        below = std::mem::replace(&mut above, measure(&shoe(richness)));
    }
    below.0 + (above.0 - below.0) * below.1 / (below.1 - above.1)
}
