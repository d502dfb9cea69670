//! A Classic round, or a sitting at a betting table, line by line.

use strum::VariantArray;

use super::coach::review::Review;
use super::coach::{self};
use super::rules::{
    Card, Command, Count, Event, Move, Names, Phase, Player, Playing, State, Table, Turn,
};
use super::words::{card_name, move_name, verdict_name};
use crate::engine::{Lineup, Rules, Run, Seated};
use crate::session::Console;
use crate::text::{Language, Message, grouped, msg, signed, text, tr};

/// What to type for each move, in the order of [`Move::VARIANTS`]; the first is the one that
/// prompts name.
const ANSWERS: [&[&str]; 5] = [
    &["y", "h", "yes", "hit", "예"],
    &["n", "s", "no", "stand", "아니오", "아니요"],
    &["d", "double"],
    &["x", "split"],
    &["u", "surrender"],
];

struct Sitting<'a> {
    run: &'a mut Run<Table>,
    console: &'a mut dyn Console,
    language: Language,
    review: Review,
}

pub fn play(
    run: &mut Run<Table>,
    _others: Lineup<Table>,
    console: &mut dyn Console,
) -> Result<(), Message> {
    let mut sitting = Sitting {
        run,
        language: console.language(),
        console,
        review: Review::default(),
    };
    while !sitting.table().is_over() {
        sitting.take_turn()?;
    }
    sitting.print_review()
}

fn read_move(line: &str) -> Option<Move> {
    Move::VARIANTS
        .iter()
        .copied()
        .find(|&chosen| ANSWERS[chosen as usize].contains(&line.trim().to_lowercase().as_str()))
}

fn read_yes_or_no(line: &str) -> Result<bool, Message> {
    read_move(line)
        .filter(|chosen| matches!(chosen, Move::Hit | Move::Stand))
        .map(|chosen| chosen == Move::Hit)
        .ok_or(msg!(blackjack.bad_yes_no))
}

fn or_coach(line: &str, otherwise: Result<Command, Message>) -> Result<Command, Message> {
    if ["c", "coach"].contains(&line.trim().to_lowercase().as_str()) {
        Ok(Command::AskCoach)
    } else {
        otherwise
    }
}

impl Sitting<'_> {
    fn table(&self) -> &Table {
        self.run.rules()
    }

    /// Asks whoever's turn it is.
    fn ask(
        &mut self,
        prompt: &Message,
        read: impl FnMut(&str) -> Result<Command, Message>,
    ) -> Result<Vec<Event>, Message> {
        let seat = self.table().whose_turn();
        self.console.play(self.run, seat, prompt, read)
    }

    fn take_turn(&mut self) -> Result<(), Message> {
        let before = self.table().clone();
        let events = match (before.bettor(), before.phase) {
            (Some(seat), _) => self.ask_bet(&before.seats[seat])?,
            (_, Phase::Seating) => self.ask(&msg!(blackjack.ask_names), |line| {
                Names::read(line).map(Command::Seat)
            })?,
            (_, Phase::Insuring(seat)) => {
                let seat = &before.seats[seat];
                let prompt = msg!(
                    blackjack.ask_insurance,
                    name = &seat.name,
                    chips = seat.last_bet / 2,
                    yes = "y",
                    no = "n"
                );
                self.ask(&prompt, |line| {
                    or_coach(line, read_yes_or_no(line).map(Command::Insure))
                })?
            }
            (_, Phase::Playing(turn)) => self.ask_move(&before, turn)?,
            _ => {
                self.run.give(Seated {
                    seat: before.whose_turn(),
                    command: Command::Leave,
                })?;
                self.console.save(self.run.recording());
                return Ok(());
            }
        };
        self.review.observe(self.run.rules(), &events);
        if events.is_empty() && self.table().phase == before.phase {
            return self.print_advice();
        }
        self.narrate(&before, &events)
    }

    fn ask_bet(&mut self, seat: &Player) -> Result<Vec<Event>, Message> {
        let (step, most) = self
            .table()
            .stakes
            .map_or((0, 0), |stakes| (stakes.step(), stakes.most(seat.chips)));
        let usual = seat.last_bet.clamp(step, most);
        let prompt = msg!(
            blackjack.ask_bet,
            name = &seat.name,
            chips = grouped(seat.chips),
            step = step,
            most = most,
            usual = usual
        );
        self.console.line("")?;
        self.ask(&prompt, |line| match line.trim().to_lowercase().as_str() {
            "" => Ok(Command::Bet(usual)),
            "l" | "leave" => Ok(Command::Leave),
            chips => chips
                .replace(',', "")
                .parse()
                .map(Command::Bet)
                .map_err(|_| msg!(refusal.bet, step = step, most = most)),
        })
    }

    fn ask_move(&mut self, table: &Table, turn: Turn) -> Result<Vec<Event>, Message> {
        let name = &table.seats[turn.seat].name;
        let Some(stakes) = table.stakes else {
            let read = |line: &str| {
                read_yes_or_no(line)
                    .map(|hits| Command::Play(if hits { Move::Hit } else { Move::Stand }))
            };
            return self.ask(
                &msg!(blackjack.ask_hit, name = name, yes = "y", no = "n"),
                read,
            );
        };
        let legal = Move::VARIANTS
            .iter()
            .filter(|&&chosen| table.refusal(turn, chosen).is_none())
            .map(|&chosen| (ANSWERS[chosen as usize][0], move_name(chosen)));
        let offers: Vec<String> = legal
            .chain(stakes.coach.then_some(("c", text!(action.coach))))
            .map(|(answer, name)| format!("{answer} {}", self.language.get(name)))
            .collect();
        let hand = table.hand(turn).cards();
        let prompt = msg!(
            blackjack.ask_move,
            name = name,
            cards = self.cards(hand),
            total = hand.total(),
            moves = offers.join(", ")
        );
        self.ask(&prompt, |line| {
            or_coach(
                line,
                read_move(line)
                    .map(Command::Play)
                    .ok_or(msg!(blackjack.bad_move)),
            )
        })
    }

    fn narrate(&mut self, before: &Table, events: &[Event]) -> Result<(), Message> {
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

    fn print_advice(&mut self) -> Result<(), Message> {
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
                    reason = coach::reason(question, odds)
                )
            }
        };
        self.console.say(&advice)?;
        self.console.say(&coach::hi_lo(&unseen))
    }

    fn print_review(&mut self) -> Result<(), Message> {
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

    fn cards(&self, cards: &[Card]) -> String {
        cards
            .iter()
            .map(|card| self.language.say(&card_name(*card)))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
