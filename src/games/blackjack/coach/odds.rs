//! The expected gain of each move, worked out from the cards not yet seen.
//!
//! The dealer has peeked. So every figure here is summed only over deals in which the dealer has
//! no natural, and divided by the chance of that at the very end.

use strum::VariantArray;

use super::chart::{Place, Row};
use super::dealer::{BUST, Dealer, Finals, no_natural};
use super::solver::{Solver, over_draws};
use super::split;
use crate::games::blackjack::rules::{
    ACE, BEST_TOTAL, CardCounts, Cards, House, MOST_HANDS, Move, Table, Turn,
};

/// The highest that a player's hand and the dealer's can go.
const MOST_POINTS: (u8, u8) = (30, 26);

/// Everything that the coach may know. It has no hole card and no order of cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub hand: Cards,
    pub up: u8,
    pub unseen: CardCounts,
    pub hits_soft_17: bool,
    pub double_after_split: bool,
    pub moves: Vec<Move>,
    /// How many more splits could follow one now.
    pub resplits: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Per unit bet, for each legal move.
    pub gains: Vec<(Move, f64)>,
    /// The chance that one more card busts the hand.
    pub bust: f64,
    pub dealer: Finals,
}

impl Odds {
    pub fn best(&self) -> (Move, f64) {
        self.gains
            .iter()
            .copied()
            .rev()
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .unwrap_or((Move::Stand, 0.0))
    }

    pub fn gain(&self, chosen: Move) -> Option<f64> {
        self.gains
            .iter()
            .find(|(known, _)| *known == chosen)
            .map(|&(_, gain)| gain)
    }

    pub fn dealer_busts(&self) -> f64 {
        self.dealer[BUST]
    }
}

impl Question {
    pub fn at(table: &Table, house: &House, turn: Turn) -> Self {
        let seat = &table.seats[turn.seat];
        let hand = table.hand(turn);
        let affordable = (seat.chips / hand.bet.max(1)) as usize;
        let mut question = Self {
            hand: *hand.cards(),
            up: table.dealer_shows()[0].points(),
            unseen: table.unseen(),
            hits_soft_17: house.dealer_hits_soft_17,
            double_after_split: house.double_after_split,
            moves: table.legal_moves(turn),
            resplits: (MOST_HANDS - seat.hands.len())
                .min(affordable)
                .saturating_sub(1),
        };
        if !question.has_enough_cards() {
            // The discards will be shuffled back in, so they are taken as unseen already.
            for card in table.shoe.discards() {
                question.unseen.0[usize::from(card.points() - 1)] += 1;
            }
        }
        question
    }

    /// For a hand that no split has made.
    pub fn unsplit(house: &House, hand: Cards, up: u8, unseen: CardCounts) -> Self {
        let is_open = hand.total() < BEST_TOTAL;
        let is_fresh = is_open && hand.len() == 2;
        let is_legal = |chosen: &Move| match chosen {
            Move::Stand => true,
            Move::Hit => is_open,
            Move::Double => is_fresh,
            Move::Split => hand.is_pair(),
            Move::Surrender => is_fresh && house.surrender,
        };
        Self {
            hand,
            up,
            unseen,
            hits_soft_17: house.dealer_hits_soft_17,
            double_after_split: house.double_after_split,
            moves: Move::VARIANTS.iter().copied().filter(is_legal).collect(),
            resplits: MOST_HANDS - 2,
        }
    }

    /// The chart's cell for it.
    pub fn place(&self) -> Place {
        Row::of(&self.hand, self.moves.contains(&Move::Split)).against(self.up)
    }

    /// Whether the hand can be played out, however it goes, without the shoe running dry.
    pub fn has_enough_cards(&self) -> bool {
        let pairs = if self.moves.contains(&Move::Split) {
            5 * self.hand[0].points()
        } else {
            0
        };
        let needed = MOST_POINTS.0 - self.hand.count().hard + MOST_POINTS.1 - self.up + pairs;
        self.unseen.points() >= needed.into() && no_natural(self.up, &self.unseen) > 0.0
    }

    pub fn odds(&self) -> Odds {
        let dealer = Dealer::showing(self.up, self.hits_soft_17);
        let mut solver = Solver::new(&dealer, self.up);
        let count = self.hand.count();
        let unseen = &self.unseen;
        let given_peek = no_natural(self.up, unseen).recip();
        let mut gain = |chosen: Move| match chosen {
            Move::Stand => solver.stand(count, unseen) * given_peek,
            Move::Hit => solver.hit(count, unseen) * given_peek,
            Move::Double => solver.double(count, unseen) * given_peek,
            Move::Split => self.split(&mut solver) * given_peek,
            Move::Surrender => -0.5,
        };
        Odds {
            gains: self
                .moves
                .iter()
                .map(|&chosen| (chosen, gain(chosen)))
                .collect(),
            bust: over_draws(unseen, |points, rest| {
                f64::from(count.plus(points).total() > BEST_TOTAL) * no_natural(self.up, rest)
            }) * given_peek,
            dealer: dealer.finals(unseen).map(|chance| chance * given_peek),
        }
    }

    fn split(&self, solver: &mut Solver) -> f64 {
        let points = self.hand[0].points();
        split::gain(
            points,
            self.resplits,
            &self.unseen,
            |count, unseen| match points {
                ACE => solver.stand(count, unseen),
                _ if self.double_after_split => solver.fresh(count, unseen),
                _ => solver.hit_or_stand(count, unseen),
            },
        )
    }
}
