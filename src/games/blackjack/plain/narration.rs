//! What plain mode prints between its questions.

use super::Sitting;
use crate::games::blackjack::coach;
use crate::games::blackjack::coach::count::HiLo;
use crate::games::blackjack::rules::{Card, Count, Event, Move, Player, Playing, State, Table};
use crate::games::blackjack::words::{card_name, move_name, verdict_name};
use crate::text::{Message, grouped, msg, signed, text, tr};

impl Sitting<'_> {
    pub(super) fn narrate(&mut self, before: &Table, events: &[Event]) -> Result<(), Message> {
        let table = self.table().clone();
        for &event in events {
            match event {
                Event::Shuffled => self.console.say(&msg!(blackjack.shuffled))?,
                Event::Dealing => self.print_deal(&table)?,
                Event::Peeked => self.console.say(&msg!(blackjack.peeked))?,
                // As in the specification's sample, staying shows the cards only if no hit has.
                Event::Moved(turn, Move::Stand)
                    if !matches!(before.hand(turn).state, State::Playing(Playing::Start(_))) => {}
                Event::Moved(turn, _) => self.console.line(
                    &self.hand_line(&table.seats[turn.seat].name, table.hand(turn).cards()),
                )?,
                Event::Settled => self.print_results(&table)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn print_deal(&mut self, table: &Table) -> Result<(), Message> {
        let playing: Vec<&Player> = table
            .seats
            .iter()
            .filter(|seat| !seat.hands.is_empty())
            .collect();
        self.console.line("")?;
        self.console.say(&msg!(
            blackjack.dealt,
            names = playing
                .iter()
                .map(|seat| seat.name.as_str())
                .collect::<Vec<_>>()
                .join(", ")
        ))?;
        self.console.line(&self.hand_line(
            self.language.get(text!(blackjack.dealer)),
            &table.dealer_shows()[..1],
        ))?;
        for seat in playing {
            self.console
                .line(&self.hand_line(&seat.name, seat.hands[0].cards()))?;
        }
        if table.is_settled() {
            Ok(())
        } else {
            self.console.line("")
        }
    }

    fn print_results(&mut self, table: &Table) -> Result<(), Message> {
        let hands = table.seats.iter().flat_map(|seat| {
            seat.hands
                .iter()
                .map(|hand| (seat.name.as_str(), &**hand.cards()))
        });
        self.console.line("")?;
        for (name, cards) in [(
            self.language.get(text!(blackjack.dealer)),
            table.dealer_shows(),
        )]
        .into_iter()
        .chain(hands)
        {
            self.console.say(&msg!(
                blackjack.hand_result,
                hand = self.hand_line(name, cards),
                total = Count::of(cards).total()
            ))?;
        }
        self.console.line("")?;
        for seat in table.seats.iter().filter(|seat| !seat.hands.is_empty()) {
            let verdicts: Vec<&str> = seat
                .hands
                .iter()
                .filter_map(|hand| hand.verdict)
                .map(|verdict| self.language.get(verdict_name(verdict)))
                .collect();
            let name = &seat.name;
            let verdict = verdicts.join(", ");
            self.console.say(&if table.stakes.is_some() {
                let net = signed(seat.paid - seat.staked());
                msg!(
                    blackjack.verdict_chips,
                    name = name,
                    verdict = verdict,
                    net = net,
                    chips = grouped(seat.chips)
                )
            } else {
                msg!(blackjack.verdict, name = name, verdict = verdict)
            })?;
        }
        Ok(())
    }

    pub(super) fn print_advice(&mut self) -> Result<(), Message> {
        let unseen = self.table().unseen();
        self.review.work_out();
        let advice = match self
            .review
            .current
            .as_ref()
            .and_then(|asked| Some((&asked.question, asked.odds()?)))
        {
            None => coach::insurance_advice(&unseen),
            Some((question, odds)) => {
                let gains: Vec<String> = odds
                    .gains
                    .iter()
                    .map(|&(chosen, gain)| {
                        format!("{} {gain:+.3}", self.language.get(move_name(chosen)))
                    })
                    .collect();
                self.console
                    .say(&msg!(coach.gains, gains = gains.join(", ")))?;
                self.console.say(&msg!(
                    coach.chances,
                    bust = coach::percent(odds.bust),
                    dealer = coach::percent(odds.dealer_busts())
                ))?;
                msg!(
                    coach.best,
                    best = move_name(odds.best().0),
                    reason = coach::reason(question, odds, odds.best().0)
                )
            }
        };
        self.console.say(&advice)?;
        let count = HiLo::at(self.table());
        self.console.say(&count.message())
    }

    pub(super) fn print_review(&mut self) -> Result<(), Message> {
        let table = self.run.rules();
        let Some(stakes) = table.stakes else {
            return Ok(());
        };
        self.review.work_out();
        for (seat, ledger) in table.seats.iter().zip(&self.review.ledgers) {
            self.console.line("")?;
            self.console.say(&msg!(
                review.heading,
                name = &seat.name,
                chips = grouped(seat.chips)
            ))?;
            for line in ledger
                .report(&stakes, seat.chips)
                .iter()
                .flat_map(|report| report.lines.iter().chain(&report.mistakes))
            {
                self.console.say(line)?;
            }
        }
        Ok(())
    }

    fn hand_line(&self, name: &str, cards: &[Card]) -> String {
        tr!(
            self.language,
            blackjack.hand,
            name = name,
            cards = self.cards(cards)
        )
    }

    pub(super) fn cards(&self, cards: &[Card]) -> String {
        cards
            .iter()
            .map(|card| self.language.say(&card_name(*card)))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
