//! A sitting at any table.

mod card;
mod command;
mod house;
mod names;
mod player;
mod round;
pub mod seen;
mod setup;
mod shoe;
mod state;

use std::cmp::Reverse;
use std::ops::Range;

pub use self::card::{ACE, BEST_TOTAL, Card, Cards, Count, Suit, TEN};
pub use self::command::{Command, Move};
pub use self::house::{Coaching, Counting, Decks, House, Payout, Practice, Terms};
pub use self::names::{MOST_PLAYERS, Names};
pub use self::player::{Hand, Player, Verdict};
pub use self::round::MOST_HANDS;
pub use self::setup::{Chips, Rounds, Setup, Stakes};
pub use self::shoe::{CardCounts, Shoe};
pub use self::state::{Finished, Playing, State};
use crate::engine::{Ending, Rules, Seat, Standing};
use crate::text::{Message, msg};

/// A seat, and one of its hands.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Turn {
    pub seat: Seat,
    pub hand: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Phase {
    Seating,
    Betting(Seat),
    Insuring(Seat),
    Playing(Turn),
    Settled,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Shuffled,
    /// The first two cards are going round.
    Dealing,
    /// To a hand, or else to the dealer.
    Dealt(Option<Turn>),
    Insured(Seat, bool),
    /// The dealer has looked, and has no natural.
    Peeked,
    Moved(Turn, Move),
    Revealed,
    Settled,
    Joined(Seat),
}

#[derive(Clone, Debug, Hash)]
pub struct Table {
    pub stakes: Option<Stakes>,
    pub seats: Vec<Player>,
    pub phase: Phase,
    /// Rounds dealt so far.
    pub round: u32,
    pub shoe: Shoe,
    /// What the house has won, less what it has paid.
    pub house_winnings: i64,
    pub coached: bool,
    /// The practice table was opened by other rules than its setup's.
    has_changed_rules: bool,
    is_closed: bool,
    /// The second card is the hole card.
    dealer: Cards,
    dealer_rests_after_busts: bool,
}

impl Rules for Table {
    const REAL_TIME: bool = false;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;

    fn new(setup: Setup, seed: u64) -> Self {
        let Setup {
            stakes,
            dealer_rests_after_busts,
            seen,
        } = setup;
        let mut shoe = Shoe::new(stakes.map_or(1, |stakes| stakes.house.decks.get()), seed);
        if let Some(seen) = seen {
            shoe.foretell(seen.cards());
        }
        Self {
            stakes,
            seats: Vec::new(),
            phase: Phase::Seating,
            round: 0,
            shoe,
            house_winnings: 0,
            coached: false,
            has_changed_rules: false,
            is_closed: false,
            dealer: Cards::default(),
            dealer_rests_after_busts,
        }
    }

    fn awaited(&self) -> Range<Seat> {
        self.whose_turn()..self.whose_turn() + 1
    }

    fn apply(&mut self, commands: &[Command], events: &mut Vec<Event>) -> Result<(), Message> {
        let command = &commands[0];
        match (self.bettor(), command) {
            (Some(seat), &Command::Bet(chips)) => return self.bet(seat, Some(chips), events),
            (Some(seat), Command::Leave) => return self.bet(seat, None, events),
            _ => {}
        }
        match (command, self.phase) {
            (Command::Seat(names), Phase::Seating) => self.seat(names, events),
            (&Command::Open(Terms { house, practice }, ref names), Phase::Seating)
                if self.practice().is_some() =>
            {
                self.has_changed_rules = self.terms() != Some(Terms { house, practice });
                self.stakes = self.stakes.map(|stakes| Stakes {
                    house,
                    practice: Some(practice),
                    ..stakes
                });
                self.shoe.refill(house.decks.get());
                self.seat(names, events);
            }
            (&Command::Insure(wanted), Phase::Insuring(seat)) => self.insure(seat, wanted, events),
            (&Command::Play(chosen), Phase::Playing(turn)) => self.play(turn, chosen, events)?,
            (Command::NextRound, Phase::Settled) if self.stakes.is_none() => {
                self.open_round(events)
            }
            (Command::Leave, Phase::Settled) => self.phase = Phase::Over,
            (&Command::Quit(seat), _)
                if self.seats.get(seat).is_some_and(|seat| !seat.has_quit) =>
            {
                self.seats[seat].has_quit = true
            }
            (Command::Close, _) if !self.is_closed => self.is_closed = true,
            (Command::Join(name), _) => self.join(name, events).ok_or(msg!(error.not_now))?,
            (Command::AskCoach, _) => match self.stakes {
                Some(Stakes { coach: true, .. }) => self.coached = true,
                Some(_) => return Err(msg!(refusal.coach_later)),
                None => return Err(msg!(refusal.classic)),
            },
            _ => return Err(msg!(error.not_now)),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn standing(&self) -> Standing {
        let best = self
            .seats_best_first()
            .first()
            .map(|&seat| &self.seats[seat]);
        let score = |seat: &Player| (!seat.has_quit).then(|| self.score(seat));
        // Nobody typed a name for the practice table.
        let name = |seat: &Player| self.practice().is_none().then(|| seat.name.clone());
        Standing {
            score: best.map_or(0, |seat| self.score(seat)),
            ending: if self.has_begun() {
                Ending::Played
            } else {
                Ending::Abandoned
            },
            helped: self.coached,
            has_changed_rules: self.has_changed_rules || self.is_cut_short(),
            players: self.seats.iter().filter_map(name).collect(),
            scorer: best.and_then(name),
            scores: self.seats.iter().map(score).collect(),
            ..Standing::default()
        }
    }
}

impl Table {
    fn seat(&mut self, names: &Names, events: &mut Vec<Event>) {
        self.seats = names.all().iter().map(|name| self.player(name)).collect();
        self.open_round(events);
    }

    fn player(&self, name: &str) -> Player {
        let chips = self.stakes.map_or(0, |stakes| stakes.chips.get().into());
        Player::new(name.to_owned(), chips)
    }

    /// Where a latecomer can sit down now: in a new seat, or else in one whose player has quit.
    pub fn free_seat(&self) -> Option<Seat> {
        let new = Some(self.seats.len()).filter(|&seat| seat < MOST_PLAYERS);
        let free = new.or_else(|| self.seats.iter().position(|seat| seat.has_quit));
        free.filter(|_| matches!(self.phase, Phase::Betting(_) | Phase::Settled))
    }

    fn join(&mut self, name: &Names, events: &mut Vec<Event>) -> Option<()> {
        let (seat, [name]) = (self.free_seat()?, name.all()) else {
            return None;
        };
        let player = self.player(name);
        self.seats
            .splice(seat..self.seats.len().min(seat + 1), [player]);
        if let Phase::Betting(bettor) = &mut self.phase {
            *bettor = seat.min(*bettor);
        }
        events.push(Event::Joined(seat));
        Some(())
    }

    /// What a player may choose, at the practice table.
    pub fn terms(&self) -> Option<Terms> {
        Some(Terms {
            house: self.stakes?.house,
            practice: self.practice()?,
        })
    }

    /// Once cards are dealt the stakes do not count, so ending the run is no way out of a bad hand.
    /// Those who stay keep theirs when it is somebody else who ends it.
    pub fn score(&self, seat: &Player) -> i64 {
        match (self.stakes, self.phase) {
            (None, _) => seat.best_streak,
            (_, Phase::Betting(_)) => seat.chips + seat.staked() - seat.borrowed,
            _ if self.is_cut_short() && !seat.has_quit => {
                seat.chips + seat.staked() - seat.borrowed
            }
            _ => seat.chips - seat.borrowed,
        }
    }

    /// Whether a round would be left unsettled because somebody has quit, if the run ended now.
    fn is_cut_short(&self) -> bool {
        !self.is_settled() && (self.is_closed || self.seats.iter().any(|seat| seat.has_quit))
    }

    pub fn seats_best_first(&self) -> Vec<Seat> {
        let mut order: Vec<Seat> = (0..self.seats.len()).collect();
        order.sort_by_key(|&seat| {
            let player = &self.seats[seat];
            (player.has_quit, Reverse(self.score(player)))
        });
        order
    }

    /// With stakes, the first deal puts something at risk. Without, a hand must have been settled.
    fn has_begun(&self) -> bool {
        self.round > 1 || self.round == 1 && (self.stakes.is_some() || self.is_settled())
    }

    /// The first who is still there answers what is asked of the whole table.
    pub fn whose_turn(&self) -> Seat {
        match self.phase {
            Phase::Insuring(seat) | Phase::Playing(Turn { seat, .. }) => seat,
            _ => {
                let first = || self.seats.iter().position(|seat| !seat.has_quit);
                self.bettor().or_else(first).unwrap_or(0)
            }
        }
    }

    /// Whose bet is awaited. The first is taken with the last round still on show, so it costs no
    /// extra key.
    pub fn bettor(&self) -> Option<Seat> {
        match self.phase {
            Phase::Betting(seat) => Some(seat),
            Phase::Settled if self.stakes.is_some() => {
                self.seats.iter().position(|seat| self.can_bet(seat))
            }
            _ => None,
        }
    }

    /// Whether the seat's bet is awaited, now or after those before it.
    pub fn awaits_bet(&self, seat: Seat) -> bool {
        let can_bet = self.seats.get(seat).is_some_and(|seat| self.can_bet(seat));
        can_bet && self.bettor().is_some_and(|bettor| bettor <= seat)
    }

    pub fn hand(&self, turn: Turn) -> &Hand {
        &self.seats[turn.seat].hands[turn.hand]
    }

    pub fn is_settled(&self) -> bool {
        matches!(self.phase, Phase::Settled | Phase::Over)
    }

    /// The dealer's face-up cards. Nothing outside the rules can reach the hole card.
    pub fn dealer_shows(&self) -> &[Card] {
        if self.is_settled() {
            &self.dealer
        } else {
            &self.dealer[..self.dealer.len().min(1)]
        }
    }

    /// What somebody who had watched every card knows to be in the shoe or face down.
    pub fn unseen(&self) -> CardCounts {
        let in_hands = self
            .seats
            .iter()
            .flat_map(|seat| &seat.hands)
            .flat_map(|hand| hand.cards().iter());
        self.shoe
            .in_play()
            .less(in_hands.chain(self.dealer_shows()))
    }

    /// Once it has been shown, at a table where it counts.
    pub fn dealer_has_natural(&self) -> bool {
        self.stakes.is_some() && self.is_settled() && self.dealer.is_two_card_21()
    }

    pub fn practice(&self) -> Option<Practice> {
        self.stakes?.practice
    }

    pub fn has_coach(&self) -> bool {
        self.coached || self.practice().is_some()
    }

    pub fn shows_count(&self) -> bool {
        self.practice()
            .map_or(self.coached, |practice| practice.count == Counting::Shown)
    }

    pub fn decks(&self) -> u32 {
        (self.shoe.size() / 52) as u32
    }

    /// How many cards lie before the cut card. Classic shuffles every round.
    pub fn cut_card(&self) -> usize {
        self.stakes.map_or(0, |stakes| stakes.house.cut_card())
    }

    /// Whether the next round will come from a whole shoe again.
    pub fn is_shuffle_due(&self) -> bool {
        self.is_settled() && self.shoe.dealt() >= self.cut_card()
    }

    pub fn can_bet(&self, seat: &Player) -> bool {
        !seat.has_left && self.stakes.is_none_or(|stakes| seat.chips >= stakes.step())
    }
}
