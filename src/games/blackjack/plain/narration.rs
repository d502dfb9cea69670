//! What plain mode prints between its questions.

use super::Sitting;
use crate::games::blackjack::rules::{
    Card, Count, Event, Move, Phase, Player, Playing, State, Table,
};
use crate::games::blackjack::words::{card_name, house_rules, verdict_name, winnings};
use crate::text::{Message, grouped, msg, text, tr};

impl Sitting<'_> {
    pub(super) fn narrate(&mut self, before: &Table, events: &[Event]) -> Result<(), Message> {
        let table = self.table().clone();
        if let (Phase::Seating, Some(stakes)) = (before.phase, table.stakes) {
            self.console.say(&house_rules(&stakes.house))?;
            self.console.say(&if stakes.coach {
                msg!(blackjack.asides)
            } else {
                msg!(blackjack.asides_without_coach)
            })?;
        }
        // A shuffle between rounds was told before the bet.
        let was_told = before.is_shuffle_due() && before.stakes.is_some();
        for &event in events.iter().skip(was_told.into()) {
            match event {
                Event::Shuffled => self.console.say(&msg!(blackjack.shuffled))?,
                Event::Dealing => self.print_deal(&table)?,
                Event::Peeked => self.console.say(&msg!(blackjack.peeked))?,
                // Staying shows the cards only if no hit has.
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
        if table.dealer_has_natural() {
            self.console.say(&msg!(blackjack.dealers_natural))?;
        }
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
                let net = winnings(table, seat);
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
            if seat.borrowed > 0 {
                self.console
                    .say(&msg!(practice.borrowed, chips = grouped(seat.borrowed)))?;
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
