//! Works out the chart against one of the dealer's cards.
//!
//! A cell holds one move for all its hands, so each hand counts by how often it comes up. That
//! depends on the cells that lead to it, and its worth on those that follow. So hitting and
//! standing are improved in turn until nothing changes. Longer hands stand sooner, but as in the
//! published charts they do not outweigh all the hands that a cell is dealt as.

use std::collections::{BTreeMap, HashMap};

use super::{Kind, Play, Row};
use crate::games::blackjack::coach::dealer::{Dealer, no_natural};
use crate::games::blackjack::coach::solver::{Solver, over_draws};
use crate::games::blackjack::coach::split;
use crate::games::blackjack::rules::{
    ACE, BEST_TOTAL, CardCounts, Count, House, MOST_HANDS, Move, TEN,
};

/// No table needs more than three.
const MOST_IMPROVEMENTS: usize = 6;

pub struct Column {
    /// By the row's index.
    pub plays: [Play; Row::LIMIT],
    /// For each chip bet, with the player's naturals left out.
    pub gain: f64,
    /// The chance of a natural that the dealer does not match.
    pub winning_naturals: f64,
}

/// Some cards in the player's hand.
#[derive(Clone, Copy)]
struct Held {
    count: Count,
    unseen: CardCounts,
    chance: f64,
}

struct Draft<'a> {
    house: &'a House,
    up: u8,
    /// Without the dealer's card.
    shoe: CardCounts,
    solver: Solver<'a>,
    plays: [Play; Row::LIMIT],
    /// What a hit is worth when the rest of the hand follows `plays`.
    hits: HashMap<(Count, CardCounts), f64>,
}

impl Column {
    pub fn solve(house: &House, up: u8) -> Self {
        let dealer = Dealer::showing(up, house.dealer_hits_soft_17);
        let full = CardCounts::full(house.decks.get());
        let mut draft = Draft {
            house,
            up,
            shoe: full.without(up).unwrap_or(full),
            solver: Solver::new(&dealer, up),
            plays: [always(Move::Hit); Row::LIMIT],
            hits: HashMap::new(),
        };
        for row in totals().filter(|row| row.number >= 17) {
            draft.plays[row.index()] = always(Move::Stand);
        }
        for _ in 0..MOST_IMPROVEMENTS {
            if !draft.improve_hits_and_stands() {
                break;
            }
        }
        // The pairs come last, since a split hand is played by the other rows.
        let dealt_gains = Row::all()
            .map(|row| draft.choose_first_move(row))
            .sum::<f64>();
        let natural = draft.deal([ACE, TEN]);
        let winning_naturals = natural.chance * no_natural(up, &natural.unseen);
        let lost_to_naturals =
            1.0 - no_natural(up, &draft.shoe) - (natural.chance - winning_naturals);
        Self {
            plays: draft.plays,
            gain: dealt_gains - lost_to_naturals,
            winning_naturals,
        }
    }
}

fn always(chosen: Move) -> Play {
    Play {
        first: chosen,
        otherwise: chosen,
    }
}

fn totals() -> impl Iterator<Item = Row> {
    Kind::Hard.rows().chain(Kind::Soft.rows())
}

impl Held {
    fn draw(&self, points: u8) -> Option<Self> {
        Some(Self {
            count: self.count.plus(points),
            unseen: self.unseen.without(points)?,
            chance: self.chance * self.unseen.chance_of(points),
        })
    }
}

impl Draft<'_> {
    fn deal(&self, [one, other]: [u8; 2]) -> Held {
        let empty = Held {
            count: Count::default(),
            unseen: self.shoe,
            chance: if one == other { 1.0 } else { 2.0 },
        };
        let dealt = empty.draw(one).and_then(|held| held.draw(other));
        dealt.expect("a deck has four of each card")
    }

    /// Returns whether any cell changed.
    fn improve_hits_and_stands(&mut self) -> bool {
        let mut gains_by_hitting = [0.0; Row::LIMIT];
        for Held {
            count,
            unseen,
            chance,
        } in self.hands_reached()
        {
            let gain = self.hit(count, &unseen) - self.solver.stand(count, &unseen);
            gains_by_hitting[Row::of_total(count).index()] += chance * gain;
        }
        let mut plays = self.plays;
        for row in totals() {
            let on_the_whole = gains_by_hitting[row.index()] > 0.0;
            let should_hit = on_the_whole || self.hits_whenever_dealt(row);
            plays[row.index()] = always(if should_hit { Move::Hit } else { Move::Stand });
        }
        self.hits.clear();
        std::mem::replace(&mut self.plays, plays) != plays
    }

    fn hits_whenever_dealt(&mut self, row: Row) -> bool {
        row.deals().all(|deal| {
            let held = self.deal(deal);
            self.gain(Move::Hit, &held) > self.gain(Move::Stand, &held)
        })
    }

    /// Every hand under 21 that hitting and standing by the chart can lead to.
    fn hands_reached(&self) -> Vec<Held> {
        let mut hands: Vec<Held> = totals()
            .flat_map(Row::deals)
            .map(|deal| self.deal(deal))
            .collect();
        let mut first_of_newest = 0;
        while first_of_newest < hands.len() {
            let mut longer: BTreeMap<[u16; 10], Held> = BTreeMap::new();
            let hitting = hands[first_of_newest..]
                .iter()
                .filter(|held| self.play(held.count).otherwise == Move::Hit);
            let drawn = hitting.flat_map(|held| (ACE..=TEN).filter_map(|points| held.draw(points)));
            for held in drawn.filter(|held| held.count.total() < BEST_TOTAL) {
                longer
                    .entry(held.unseen.0)
                    .and_modify(|same| same.chance += held.chance)
                    .or_insert(held);
            }
            first_of_newest = hands.len();
            hands.extend(longer.into_values());
        }
        hands
    }

    /// Returns what the row's deals then add to the column's gain.
    fn choose_first_move(&mut self, row: Row) -> f64 {
        let deals: Vec<Held> = row.deals().map(|deal| self.deal(deal)).collect();
        let otherwise = match row.kind {
            Kind::Pair => {
                self.best_of(&[Move::Hit, Move::Stand, Move::Split], &deals)
                    .0
            }
            _ => self.plays[row.index()].otherwise,
        };
        let mut moves = vec![otherwise, Move::Double];
        moves.extend(self.house.surrender.then_some(Move::Surrender));
        let (first, gain) = self.best_of(&moves, &deals);
        self.plays[row.index()] = Play { first, otherwise };
        gain
    }

    fn best_of(&mut self, moves: &[Move], deals: &[Held]) -> (Move, f64) {
        let gain = |&chosen: &Move| {
            let gains = deals
                .iter()
                .map(|held| held.chance * self.gain(chosen, held));
            (chosen, gains.sum::<f64>())
        };
        let best = moves
            .iter()
            .map(gain)
            .max_by(|one, other| one.1.total_cmp(&other.1));
        best.expect("there is always a move")
    }

    fn gain(&mut self, chosen: Move, Held { count, unseen, .. }: &Held) -> f64 {
        match chosen {
            Move::Hit => self.hit(*count, unseen),
            Move::Stand => self.solver.stand(*count, unseen),
            Move::Double => self.solver.double(*count, unseen),
            Move::Surrender => -0.5 * no_natural(self.up, unseen),
            Move::Split => self.split(count.hard / 2, unseen),
        }
    }

    fn split(&mut self, points: u8, unseen: &CardCounts) -> f64 {
        split::gain(points, MOST_HANDS - 2, unseen, |count, unseen| {
            if points == ACE {
                self.solver.stand(count, unseen)
            } else if self.house.double_after_split && self.play(count).first == Move::Double {
                self.solver.double(count, unseen)
            } else {
                self.hit_or_stand(count, unseen)
            }
        })
    }

    fn play(&self, count: Count) -> Play {
        match count.total() {
            ..BEST_TOTAL => self.plays[Row::of_total(count).index()],
            _ => always(Move::Stand),
        }
    }

    fn hit_or_stand(&mut self, count: Count, unseen: &CardCounts) -> f64 {
        match self.play(count).otherwise {
            Move::Hit => self.hit(count, unseen),
            _ => self.solver.stand(count, unseen),
        }
    }

    fn hit(&mut self, count: Count, unseen: &CardCounts) -> f64 {
        if let Some(&gain) = self.hits.get(&(count, *unseen)) {
            return gain;
        }
        let gain = over_draws(unseen, |points, rest| {
            self.hit_or_stand(count.plus(points), rest)
        });
        self.hits.insert((count, *unseen), gain);
        gain
    }
}
