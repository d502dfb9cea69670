//! `oraksil odds`: the coach's calculation, for any hand.

use super::{Environment, Failure, level_parser, number_parser, quoted, report};
use crate::engine::{Choice, Level};
use crate::games::blackjack::Blackjack;
use crate::games::blackjack::coach::odds::Question;
use crate::games::blackjack::rules::{BEST_TOTAL, Card, Cards, Count, House, Move, Tally};
use crate::text::{Message, msg, narrow};

pub const BETTING_LEVELS: &[Level] = &[Level::Two, Level::Three];

#[derive(clap::Args)]
pub struct Arguments {
    cards: String,
    #[arg(long, value_name = "CARD")]
    dealer: String,
    #[arg(long, default_value = "2", value_parser = level_parser(BETTING_LEVELS))]
    level: Level,
    #[arg(long, value_name = "N", value_parser = number_parser(1..=8))]
    decks: Option<u64>,
    #[arg(long, value_name = "CARDS", default_value = "")]
    seen: String,
}

impl Arguments {
    pub fn run(self, environment: &Environment) -> Result<(), Failure> {
        let house = environment
            .config
            .settings::<Blackjack>()
            .stakes(self.level)
            .house;
        let question = self.question(&house).map_err(Failure::Refused)?;
        let mut odds = question.odds();

        odds.gains
            .sort_unstable_by_key(|&(chosen, _)| (chosen != Move::Stand, chosen));
        if question.hand.is_two_card_21() {
            odds.gains[0].1 = house.natural_pays.gain();
        }
        let mut figures: Vec<_> = odds
            .gains
            .iter()
            .map(|&(chosen, gain)| (chosen.name(), format!("{gain:.6}")))
            .collect();
        figures.push(("best", quoted(odds.best().0.name())));
        report(&figures)
    }

    fn question(&self, house: &House) -> Result<Question, Message> {
        let hand = read_cards(&self.cards)?;
        let dealer = read_cards(&self.dealer)?;
        let seen = read_cards(&self.seen)?;
        let [up] = dealer[..] else {
            return Err(msg!(odds.one_dealer_card));
        };
        if hand.len() < 2 {
            return Err(msg!(odds.two_cards));
        }
        if Count::of(&hand).hard > BEST_TOTAL {
            return Err(msg!(
                odds.bust,
                total = hand
                    .iter()
                    .map(|card| u32::from(card.points()))
                    .sum::<u32>()
            ));
        }
        let decks = self.decks.map_or(house.decks.get(), |decks| decks as u32);
        let all: Vec<Card> = [hand.clone(), dealer, seen].concat();
        let unseen = all.iter().try_fold(Tally::full(decks), |unseen, card| {
            // `10` may stand for any ten, but a named face card has only its own four a deck.
            let is_too_many = card.rank_name() != "10"
                && all.iter().filter(|other| *other == card).count() > 4 * decks as usize;
            unseen
                .without(card.points())
                .filter(|_| !is_too_many)
                .ok_or_else(|| msg!(odds.too_many, card = card.rank_name(), decks = decks))
        })?;
        let question = Question::unsplit(house, Cards::of(&hand), up.points(), unseen);
        if question.has_enough_cards() {
            Ok(question)
        } else {
            Err(msg!(odds.too_few))
        }
    }
}

fn read_cards(text: &str) -> Result<Vec<Card>, Message> {
    let text = text.chars().map(narrow).collect::<String>();
    let names = text.split([',', ' ']).filter(|name| !name.is_empty());
    names
        .map(|name| Card::named(name).ok_or_else(|| msg!(odds.unknown_card, card = name)))
        .collect()
}
