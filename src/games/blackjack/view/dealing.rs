//! Plays a command's events out one by one. The rules are ahead; this says how much of them to
//! show.

use std::collections::VecDeque;

use crate::engine::Rules;
use crate::games::blackjack::rules::{Card, Event, Hand, Move, Table, Turn, Verdict};
use crate::ui::sound::{Cue, Sounds};

/// So that the last round is seen before the results.
const LINGER_TICKS: f32 = 150.0;

#[derive(Default)]
pub struct Dealing {
    /// What has still to be shown; none is a pause.
    pending: VecDeque<Option<Event>>,
    /// Ticks spent on the first of them.
    elapsed: f32,
    /// The hand that was last dealt to or played.
    pub focus: Option<Turn>,
    pub sounds: Sounds,
    /// Whether the first of the pending events has been heard.
    is_heard: bool,
    /// What the settlement sounds like.
    outcome: Option<Cue>,
}

fn ticks(event: Option<Event>) -> f32 {
    match event {
        None => LINGER_TICKS,
        Some(Event::Shuffled) => 50.0,
        Some(Event::Peeked) => 40.0,
        Some(Event::Revealed) => 28.0,
        Some(Event::Settled) => 18.0,
        Some(Event::Dealt(None)) => 20.0,
        Some(Event::Dealt(Some(_))) => 12.0,
        Some(Event::Dealing | Event::Insured(..) | Event::Moved(..) | Event::Joined(_)) => 0.0,
    }
}

fn turn_of(event: &Option<Event>) -> Option<&Turn> {
    match event {
        Some(Event::Dealt(Some(turn)) | Event::Moved(turn, _)) => Some(turn),
        _ => None,
    }
}

/// Of the best hand at the table.
fn outcome(table: &Table) -> Cue {
    let hands = table.seats.iter().flat_map(|seat| &seat.hands);
    let has = |verdict: Verdict| hands.clone().any(|hand| hand.verdict == Some(verdict));
    let cues = [
        (Verdict::Natural, Cue::Praise),
        (Verdict::Win, Cue::Gain),
        (Verdict::Push, Cue::Chips),
    ];
    let best = cues.into_iter().find(|&(verdict, _)| has(verdict));
    best.map_or(Cue::Loss, |(_, cue)| cue)
}

impl Dealing {
    pub fn push(&mut self, table: &Table, events: &[Event]) {
        // In a room the others can move on while cards are still on their way here.
        let is_cleared = self.count(Event::Settled) > 0 && !table.is_settled();
        let has_lost_a_hand = self
            .focus
            .iter()
            .chain(self.pending.iter().filter_map(turn_of))
            .any(|turn| turn.hand >= table.seats[turn.seat].hands.len());
        if is_cleared || has_lost_a_hand {
            (self.pending, self.focus) = (VecDeque::new(), None);
            (self.elapsed, self.is_heard) = (0.0, false);
        }
        self.outcome = Some(outcome(table));
        self.pending.extend(events.iter().copied().map(Some));
        if table.is_over() && events.contains(&Event::Settled) {
            self.pending.push_back(None);
        }
        self.advance(0.0);
    }

    pub fn advance(&mut self, by: f32) {
        self.elapsed += by;
        while let Some(&event) = self.pending.front() {
            self.focus = turn_of(&event).copied().or(self.focus);
            if !std::mem::replace(&mut self.is_heard, true)
                && let Some(cue) = event.and_then(|event| self.cue(event))
            {
                self.sounds.play(cue);
            }
            if self.elapsed < ticks(event) {
                return;
            }
            // A long step shows all the cards at once, but still leaves time to look at them.
            self.elapsed = if self.pending.get(1) == Some(&None) {
                0.0
            } else {
                self.elapsed - ticks(event)
            };
            self.pending.pop_front();
            self.is_heard = false;
        }
        self.elapsed = 0.0;
    }

    fn cue(&self, event: Event) -> Option<Cue> {
        match event {
            Event::Shuffled => Some(Cue::Shuffle),
            Event::Dealt(_) | Event::Revealed | Event::Peeked => Some(Cue::Card),
            Event::Insured(_, true) | Event::Moved(_, Move::Double | Move::Split) => {
                Some(Cue::Chips)
            }
            Event::Settled => self.outcome,
            Event::Dealing | Event::Insured(..) | Event::Moved(..) | Event::Joined(_) => None,
        }
    }

    /// Skips the dealing, or failing that the lingering.
    pub fn skip(&mut self) {
        self.advance(f32::MAX);
    }

    pub fn is_playing(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn is_lingering(&self) -> bool {
        self.pending.front() == Some(&None)
    }

    /// The event being shown, and how far along it is.
    pub fn current(&self) -> Option<(Event, f32)> {
        let event = (*self.pending.front()?)?;
        Some((event, self.elapsed / ticks(Some(event))))
    }

    fn count(&self, event: Event) -> usize {
        self.pending
            .iter()
            .filter(|&&pending| pending == Some(event))
            .count()
    }

    pub fn cards_to_come(&self) -> usize {
        self.pending
            .iter()
            .filter(|event| matches!(event, Some(Event::Dealt(_))))
            .count()
    }

    pub fn cards<'a>(&self, hand: &'a Hand, turn: Turn) -> &'a [Card] {
        &hand.cards()[..hand
            .cards()
            .len()
            .saturating_sub(self.count(Event::Dealt(Some(turn))))]
    }

    /// The dealer's cards on the felt; none is one face down.
    pub fn dealer(&self, table: &Table) -> Vec<Option<Card>> {
        let mut cards: Vec<Option<Card>> = table.dealer_shows().iter().copied().map(Some).collect();
        if cards.len() == 1 {
            cards.push(None);
        } else if self.count(Event::Revealed) > 0 {
            cards[1] = None;
        }
        cards.truncate(cards.len().saturating_sub(self.count(Event::Dealt(None))));
        cards
    }

    pub fn shows_verdicts(&self, table: &Table) -> bool {
        table.is_settled() && self.count(Event::Settled) == 0
    }
}
