//! `oraksil odds`: the coach's calculation, for any hand.

mod cards;

use self::cards::{read_cards, read_hand, split_sides};
use super::{Environment, Failure, chart, explain, quoted, report};
use crate::engine::Choice;
use crate::games::blackjack::coach;
use crate::games::blackjack::coach::odds::Question;
use crate::games::blackjack::rules::{BEST_TOTAL, Card, CardCounts, Cards, Count, House, Move};
use crate::games::blackjack::words::{move_name, situation};
use crate::text::{Message, msg};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true)]
    cards: Vec<String>,
    #[arg(long, value_name = "CARD")]
    dealer: Option<String>,
    #[command(flatten)]
    table: chart::Table,
    #[arg(long, value_name = "CARDS", default_value = "")]
    seen: String,
}

impl Arguments {
    pub fn run(self, environment: &Environment) -> Result<(), Failure> {
        let house = self.table.house(environment);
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
        let (best, _) = odds.best();
        figures.push(("best", quoted(best.name())));
        report(&figures)?;
        let advice = msg!(
            odds.advice,
            situation = situation(&question.hand, question.up),
            best = move_name(best),
            reason = coach::reason(&question, &odds, best)
        );
        explain(environment.language, &advice)
    }

    fn question(&self, house: &House) -> Result<Question, Message> {
        let (hand, against) = split_sides(&self.cards.join(" "));
        let hand = read_hand(&hand)?;
        let dealer: Vec<String> = against.into_iter().chain(self.dealer.clone()).collect();
        // Some charts head the ace's column with 11.
        let [up] = read_cards(&dealer.join(" ").replace("11", "A"))?[..] else {
            return Err(msg!(odds.one_dealer_card));
        };
        if hand.len() < 2 {
            return Err(msg!(odds.two_cards));
        }
        if Count::of(&hand).hard > BEST_TOTAL {
            let total: u32 = hand.iter().map(|card| u32::from(card.points())).sum();
            return Err(msg!(odds.bust, total = total));
        }
        let seen = [hand.clone(), vec![up], read_cards(&self.seen)?].concat();
        let unseen = unseen(house.decks.get(), &seen)?;
        let question = Question::unsplit(house, Cards::of(&hand), up.points(), unseen);
        if question.has_enough_cards() {
            Ok(question)
        } else {
            Err(msg!(odds.too_few))
        }
    }
}

fn unseen(decks: u32, seen: &[Card]) -> Result<CardCounts, Message> {
    seen.iter()
        .try_fold(CardCounts::full(decks), |unseen, card| {
            // `10` may stand for any ten, but a named face card has only its own four a deck.
            let is_too_many = card.rank_name() != "10"
                && seen.iter().filter(|other| *other == card).count() > 4 * decks as usize;
            unseen
                .without(card.points())
                .filter(|_| !is_too_many)
                .ok_or_else(|| msg!(odds.too_many, card = card.rank_name(), decks = decks))
        })
}
