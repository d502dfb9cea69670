//! Makes up the cards for a question.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::problem::{Deal, Round, TRAY_DECKS};
use crate::engine::random::Random;
use crate::games::blackjack::coach::chart::{Place, Row};
use crate::games::blackjack::coach::count::HiLo;
use crate::games::blackjack::coach::odds::Question;
use crate::games::blackjack::rules::{
    ACE, BEST_TOTAL, Card, CardCounts, Cards, Count, House, Shoe, TEN,
};

pub const PLAYERS: usize = 3;

/// Two cards and the dealer's, from a full shoe, that belong in the chart's cell.
pub fn deal(place: Place, house: &House, random: &mut Random) -> Deal {
    let values = two_values(place, random);
    deal_values(&values, place.up, house, random)
}

/// The same with three cards, which can no longer double or surrender. Pairs have only two.
pub fn deal_three(place: Place, house: &House, random: &mut Random) -> Deal {
    let all = (ACE..=TEN).flat_map(|low| {
        (low..=TEN).flat_map(move |middle| (middle..=TEN).map(move |high| [low, middle, high]))
    });
    let fitting = all.filter(|values| {
        let count = values
            .iter()
            .fold(Count::default(), |count, &points| count.plus(points));
        count.total() < BEST_TOTAL && Row::of_total(count) == place.row
    });
    match fitting.choose(random) {
        Some(values) => deal_values(&values, place.up, house, random),
        None => deal(place, house, random),
    }
}

fn two_values(place: Place, random: &mut Random) -> [u8; 2] {
    place
        .row
        .deals()
        .choose(random)
        .expect("every row has a deal")
}

fn deal_values(values: &[u8], up: u8, house: &House, random: &mut Random) -> Deal {
    let mut cards: Vec<Card> = Vec::new();
    for &points in [up].iter().chain(values) {
        let fitting = Card::deck().filter(|card| card.points() == points && !cards.contains(card));
        cards.extend(fitting.choose(random));
    }
    cards[1..].shuffle(random);
    if values.len() > 2 {
        // The lowest two make a hand that a player would have hit.
        cards[1..].sort_by_key(|card| (card.points() == ACE, card.points()));
    }
    let unseen = CardCounts::full(house.decks.get()).less(&cards);
    Deal {
        question: Question::unsplit(house, Cards::of(&cards[1..]), up, unseen),
        up: cards[0],
    }
}

/// The cards that are kept back make the count anything but the zero of a whole deck.
pub fn most_of_a_deck(random: &mut Random) -> Vec<Card> {
    let mut shoe = Shoe::new(1, random.random());
    let kept_back = random.random_range(4..=8);
    (kept_back..shoe.size()).map(|_| shoe.draw()).collect()
}

/// Its players only hit and stand, much as the chart would.
pub fn round(shoe: &mut Shoe) -> Round {
    let places = (1..=PLAYERS).chain([0]).chain(1..=PLAYERS);
    let mut round: Round = places.map(|place| (place, shoe.draw())).collect();
    let count = |round: &Round, place: usize| {
        let own = round.iter().filter(|&&(other, _)| other == place);
        own.fold(Count::default(), |count, (_, card)| {
            count.plus(card.points())
        })
    };
    let is_dealer_weak = (ACE + 1..=6).contains(&count(&round, 0).hard);
    for place in (1..=PLAYERS).chain([0]) {
        let enough = if is_dealer_weak && place > 0 { 13 } else { 17 };
        while count(&round, place).total() < enough {
            round.push((place, shoe.draw()));
        }
    }
    round
}

/// Whole and half decks are gone, and the true count is not near enough to zero to be guessed.
pub fn tray(random: &mut Random) -> HiLo {
    let halves_left = random.random_range(2..2 * TRAY_DECKS);
    let size = random.random_range(1.2..6.0) * f64::from(halves_left) / 2.0;
    let sign = if random.random_ratio(1, 4) { -1 } else { 1 };
    HiLo {
        running: sign * size.ceil() as i32,
        unseen: 26 * halves_left,
    }
}
