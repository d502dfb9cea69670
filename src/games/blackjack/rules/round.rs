//! One round, from the bets to the settlement.

use strum::VariantArray;

use super::{
    ACE, Card, CardCounts, Cards, Event, Hand, Move, Payout, Phase, Playing, State, TEN, Table,
    Turn, Verdict,
};
use crate::text::{Message, Text, msg, text};

pub const MOST_HANDS: usize = 4;
/// The most points that one hand can take from the shoe: 20, then a ten.
const MOST_POINTS_A_HAND: u32 = 30;

impl Table {
    pub(super) fn open_round(&mut self, events: &mut Vec<Event>) {
        self.shoe.clear_table();
        if self.is_shuffle_due() {
            self.shoe.reshuffle();
            events.push(Event::Shuffled);
        }
        self.dealer = Cards::default();
        for seat in &mut self.seats {
            seat.hands.clear();
            seat.insurance = 0;
            seat.paid = 0;
        }
        if self.stakes.is_some() {
            return self.ask_for_bet(0, events);
        }
        for seat in &mut self.seats {
            seat.hands.push(Hand::new(0));
        }
        self.deal(events);
    }

    fn ask_for_bet(&mut self, from: usize, events: &mut Vec<Event>) {
        match (from..self.seats.len()).find(|&seat| self.can_bet(&self.seats[seat])) {
            Some(seat) => self.phase = Phase::Betting(seat),
            None if self.seats.iter().all(|seat| seat.hands.is_empty()) => self.phase = Phase::Over,
            None => self.deal(events),
        }
    }

    pub fn check_bet(&self, index: usize, chips: i64) -> Result<(), Message> {
        let (step, most) = self.stakes.map_or((1, 0), |stakes| {
            (stakes.step(), stakes.most(self.seats[index].chips))
        });
        if !(step..=most).contains(&chips) || chips % step != 0 {
            return Err(msg!(refusal.bet, step = step, most = most));
        }
        Ok(())
    }

    /// With no chips bet, the player leaves.
    pub(super) fn bet(
        &mut self,
        index: usize,
        chips: Option<i64>,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        chips.map_or(Ok(()), |chips| self.check_bet(index, chips))?;
        if self.phase == Phase::Settled {
            self.open_round(events);
        }
        let seat = &mut self.seats[index];
        match chips {
            Some(chips) => {
                seat.chips -= chips;
                seat.last_bet = chips;
                seat.hands.push(Hand::new(chips));
            }
            None => seat.has_left = true,
        }
        self.ask_for_bet(index + 1, events);
        Ok(())
    }

    fn deal(&mut self, events: &mut Vec<Event>) {
        self.round += 1;
        events.push(Event::Dealing);
        for _ in 0..2 {
            for seat in 0..self.seats.len() {
                if !self.seats[seat].hands.is_empty() {
                    self.deal_to(Turn { seat, hand: 0 }, events);
                }
            }
            self.deal_to_dealer(events);
        }
        self.offer_insurance(0, events);
    }

    fn offer_insurance(&mut self, from: usize, events: &mut Vec<Event>) {
        let is_offered = self.stakes.is_some() && self.dealer[0].points() == ACE;
        let can_pay = |&seat: &usize| {
            self.seats[seat]
                .hands
                .first()
                .is_some_and(|hand| self.seats[seat].chips >= hand.bet / 2)
        };
        if let Some(seat) = (from..self.seats.len()).find(|seat| is_offered && can_pay(seat)) {
            self.phase = Phase::Insuring(seat);
            return;
        }
        if self.stakes.is_some() && [ACE, TEN].contains(&self.dealer[0].points()) {
            if self.dealer.is_two_card_21() {
                return self.settle(events);
            }
            events.push(Event::Peeked);
        }
        self.next_turn(events);
    }

    pub(super) fn insure(&mut self, index: usize, wanted: bool, events: &mut Vec<Event>) {
        let seat = &mut self.seats[index];
        seat.insurance = if wanted { seat.hands[0].bet / 2 } else { 0 };
        seat.chips -= seat.insurance;
        events.push(Event::Insured(index, wanted));
        self.offer_insurance(index + 1, events);
    }

    /// Why the move is not allowed on this hand.
    pub fn refusal(&self, turn: Turn, chosen: Move) -> Option<Text> {
        let seat = &self.seats[turn.seat];
        let hand = self.hand(turn);
        let is_fresh = matches!(hand.state, State::Playing(Playing::Start(_)));
        Some(match (chosen, self.stakes) {
            (Move::Hit | Move::Stand, _) => return None,
            (_, None) => text!(refusal.classic),
            (Move::Surrender, Some(stakes)) if !stakes.house.surrender => {
                text!(refusal.no_surrender)
            }
            _ if !is_fresh => text!(refusal.two_cards),
            (Move::Surrender, _) if hand.is_split => text!(refusal.after_split),
            (Move::Double, Some(stakes)) if hand.is_split && !stakes.house.double_after_split => {
                text!(refusal.double_after_split)
            }
            (Move::Split, _) if !hand.cards().is_pair() => text!(refusal.not_a_pair),
            (Move::Split, _) if seat.hands.len() == MOST_HANDS => text!(refusal.four_hands),
            (Move::Split, _) if !self.has_cards_for_another_hand() => text!(refusal.few_cards),
            (Move::Double | Move::Split, _) if seat.chips < hand.bet => text!(refusal.chips),
            _ => return None,
        })
    }

    pub fn legal_moves(&self, turn: Turn) -> Vec<Move> {
        let moves = Move::VARIANTS.iter().copied();
        moves
            .filter(|&chosen| self.refusal(turn, chosen).is_none())
            .collect()
    }

    /// One or two decks could all be on the table at once, with nothing left to reshuffle.
    fn has_cards_for_another_hand(&self) -> bool {
        let hands = self
            .seats
            .iter()
            .map(|seat| seat.hands.len() as u32)
            .sum::<u32>();
        (hands + 2) * MOST_POINTS_A_HAND <= CardCounts::full(self.decks()).points()
    }

    pub(super) fn play(
        &mut self,
        turn: Turn,
        chosen: Move,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        if let Some(reason) = self.refusal(turn, chosen) {
            return Err(reason.into());
        }
        let State::Playing(playing) = self.hand(turn).state else {
            return Err(msg!(error.not_now));
        };
        events.push(Event::Moved(turn, chosen));
        let card =
            matches!(chosen, Move::Hit | Move::Double).then(|| self.draw(Some(turn), events));
        let seat = &mut self.seats[turn.seat];
        let hand = &mut seat.hands[turn.hand];
        hand.state = card.map_or_else(|| playing.stay(), |card| playing.hit(card));
        match chosen {
            Move::Hit | Move::Stand => {}
            Move::Surrender => hand.is_surrendered = true,
            Move::Double => {
                seat.chips -= hand.bet;
                hand.bet *= 2;
                hand.state.stop();
            }
            Move::Split => {
                let half = |card: Card| Hand {
                    state: State::dealt(Cards::of(&[card])),
                    is_split: true,
                    ..*hand
                };
                let first = half(hand.cards()[0]);
                let second = half(hand.cards()[1]);
                seat.chips -= hand.bet;
                *hand = first;
                seat.hands.insert(turn.hand + 1, second);
            }
        }
        self.next_turn(events);
        Ok(())
    }

    fn next_turn(&mut self, events: &mut Vec<Event>) {
        while let Some(turn) = self.first_playing_hand() {
            // A split hand gets its second card when its turn comes.
            if self.hand(turn).cards().len() >= 2 {
                self.phase = Phase::Playing(turn);
                return;
            }
            self.deal_to(turn, events);
        }
        self.settle(events);
    }

    fn first_playing_hand(&self) -> Option<Turn> {
        let is_playing = |hand: &Hand| matches!(hand.state, State::Playing(_));
        self.seats.iter().enumerate().find_map(|(seat, player)| {
            Some(Turn {
                seat,
                hand: player.hands.iter().position(is_playing)?,
            })
        })
    }

    fn settle(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Revealed);
        let house = self.stakes.map(|stakes| stakes.house);
        let hits_soft_17 = house.is_some_and(|house| house.dealer_hits_soft_17);
        let natural_pays = house.map_or(Payout::default(), |house| house.natural_pays);
        let must_play = self.dealer_must_play();
        while must_play && self.dealer.count().dealer_draws(hits_soft_17) {
            self.deal_to_dealer(events);
        }
        for seat in &mut self.seats {
            seat.paid = if self.dealer.is_two_card_21() {
                3 * seat.insurance
            } else {
                0
            };
            for hand in &mut seat.hands {
                hand.state.stop();
                let verdict = hand.judge(&self.dealer, self.stakes.is_some());
                hand.verdict = Some(verdict);
                seat.paid += verdict.payout(hand.bet, natural_pays);
                seat.streak = match verdict {
                    Verdict::Natural | Verdict::Win => seat.streak + 1,
                    Verdict::Push => seat.streak,
                    Verdict::Lose | Verdict::Surrendered => 0,
                };
                seat.best_streak = seat.best_streak.max(seat.streak);
            }
            seat.chips += seat.paid;
            self.house_winnings += seat.staked() - seat.paid;
        }
        self.lend_to_the_broke();
        events.push(Event::Settled);
        let is_last = self
            .stakes
            .is_some_and(|stakes| self.round >= stakes.rounds.get());
        self.phase = if is_last || !self.seats.iter().any(|seat| self.can_bet(seat)) {
            Phase::Over
        } else {
            Phase::Settled
        };
    }

    fn lend_to_the_broke(&mut self) {
        let Some(stakes) = self.stakes.filter(|stakes| stakes.practice.is_some()) else {
            return;
        };
        for seat in self
            .seats
            .iter_mut()
            .filter(|seat| seat.chips < stakes.step())
        {
            seat.chips += i64::from(stakes.chips.get());
            seat.borrowed += i64::from(stakes.chips.get());
        }
    }

    /// Whether the dealer's further cards can matter to anyone.
    fn dealer_must_play(&self) -> bool {
        let mut hands = self.seats.iter().flat_map(|seat| &seat.hands);
        match self.stakes {
            Some(_) => hands.any(Hand::is_live),
            None => !(self.dealer_rests_after_busts && hands.all(Hand::is_bust)),
        }
    }

    /// One of a hand's first two cards. A split ace gets that one and no more.
    fn deal_to(&mut self, turn: Turn, events: &mut Vec<Event>) {
        let card = self.draw(Some(turn), events);
        let hand = &mut self.seats[turn.seat].hands[turn.hand];
        hand.state.receive(card);
        if hand.is_split && hand.cards()[0].points() == ACE {
            hand.state.stop();
        }
    }

    fn deal_to_dealer(&mut self, events: &mut Vec<Event>) {
        let card = self.draw(None, events);
        self.dealer.push(card);
    }

    fn draw(&mut self, to: Option<Turn>, events: &mut Vec<Event>) -> Card {
        if self.shoe.dealt() == self.shoe.size() {
            self.shoe.reshuffle();
            events.push(Event::Shuffled);
        }
        events.push(Event::Dealt(to));
        self.shoe.draw()
    }
}
