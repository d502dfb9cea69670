//! The cards of a sitting in the order that they were dealt, as someone without the seed knows them.
//! Each is a letter, from `A` to `Z` and then from `a` to `z`, and one that is face down is `?`.

use serde::{Deserialize, Serialize};

use super::{Card, Event, Table};
use crate::engine::Timed;

const FACE_DOWN: char = '?';

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Seen(String);

impl TryFrom<String> for Seen {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_card = |letter: char| letter == FACE_DOWN || letter.is_ascii_alphabetic();
        let is_sound = text.chars().all(is_card);
        is_sound.then_some(Self(text)).ok_or("not a list of cards")
    }
}

impl Seen {
    /// One that is face down stands as a two, which gives the dealer no natural. Had there been one,
    /// the card would have been turned up.
    pub fn cards(&self) -> Vec<Card> {
        let card = |written: char| {
            let found = lettered().find(|&(letter, _)| letter == written);
            found.map_or(Card::worth(2), |(_, card)| card)
        };
        self.0.chars().map(card).collect()
    }
}

fn lettered() -> impl Iterator<Item = (char, Card)> {
    ('A'..='Z').chain('a'..='z').zip(Card::deck())
}

fn letter_of(dealt: Card) -> char {
    let found = lettered().find(|&(_, card)| card == dealt);
    found.map_or(FACE_DOWN, |(letter, _)| letter)
}

/// Adds what a step with these events has shown.
pub fn follow(seen: &mut String, table: &Table, events: &[Timed<Event>]) {
    let is_dealt = |timed: &&Timed<Event>| matches!(timed.event, Event::Dealt(_));
    let dealt: Vec<Event> = events
        .iter()
        .filter(is_dealt)
        .map(|timed| timed.event)
        .collect();
    let has = |event: Event| events.iter().any(|timed| timed.event == event);
    let mut to_dealer = 0;
    for (&event, &card) in dealt.iter().zip(table.shoe.latest(dealt.len())) {
        to_dealer += usize::from(event == Event::Dealt(None));
        let is_hole = has(Event::Dealing) && event == Event::Dealt(None) && to_dealer == 2;
        seen.push(if is_hole { FACE_DOWN } else { letter_of(card) });
    }
    if let Some(&hole) = table.dealer_shows().get(1) {
        *seen = seen.replace(FACE_DOWN, &letter_of(hole).to_string());
    }
}
