//! A Classic round, or a sitting at a betting table, line by line.

pub mod answers;
mod chart;
mod coaching;
mod narration;
mod tutoring;

use self::answers::{
    Aside, answer, offers, read_aside, read_hit, read_move, read_yes_or_no, wants_to_leave,
};
pub use self::chart::chart_text;
use super::coach::review::Review;
use super::rules::{Command, Event, Move, Phase, Player, Stakes, Table, Turn};
use super::words::{read_names, round_number, total_name};
use crate::engine::{Events, Lineup, Rules, Run, Seated};
use crate::play::Console;
use crate::text::{Language, Message, grouped, msg};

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

impl Sitting<'_> {
    fn table(&self) -> &Table {
        self.run.rules()
    }

    /// For whoever's turn it is. It is saved before anything has been shown.
    fn give(&mut self, command: Command) -> Result<Events<Table>, Message> {
        let seat = self.table().whose_turn();
        let events = self.run.give(Seated { seat, command })?;
        self.console.save(self.run.recording());
        Ok(events.unwrap_or_default())
    }

    /// Asks until the answer is a command that the rules allow.
    fn ask(
        &mut self,
        prompt: &Message,
        read: impl Fn(&str) -> Result<Command, Message>,
    ) -> Result<Events<Table>, Message> {
        let takes_asides = self.table().stakes.is_some() && self.table().phase != Phase::Seating;
        self.review.is_unaided = true;
        self.tutor_before_move()?;
        loop {
            let line = self.console.ask(prompt, |line| Ok(line.to_owned()))?;
            if let Some(aside) = read_aside(&line).filter(|_| takes_asides) {
                self.answer_aside(aside)?;
                continue;
            }
            match read(&line).and_then(|command| self.give(command)) {
                Ok(events) => return Ok(events),
                Err(problem) => self.console.say(&problem)?,
            }
        }
    }

    fn answer_aside(&mut self, aside: Aside) -> Result<(), Message> {
        if aside != Aside::Help {
            if !self.table().has_coach()
                && let Err(refusal) = self.give(Command::AskCoach)
            {
                return self.console.say(&refusal);
            }
            self.review.is_unaided = false;
        }
        self.print_aside(aside)
    }

    fn take_turn(&mut self) -> Result<(), Message> {
        let before = self.table().clone();
        let events = match (before.bettor().zip(before.stakes), before.phase) {
            (Some((seat, stakes)), _) => self.ask_bet(&before.seats[seat], &stakes)?,
            (_, Phase::Seating) => match before.terms() {
                Some(terms) => self.ask_rules(terms)?,
                None => self.ask(&msg!(blackjack.ask_names), |line| {
                    read_names(line).map(Command::Seat)
                })?,
            },
            (_, Phase::Insuring(seat)) => {
                let seat = &before.seats[seat];
                let prompt = msg!(
                    blackjack.ask_insurance,
                    name = &seat.name,
                    chips = seat.last_bet / 2,
                    yes = "y",
                    no = "n"
                );
                self.ask(&prompt, |line| read_yes_or_no(line).map(Command::Insure))?
            }
            (_, Phase::Playing(turn)) => self.ask_move(&before, turn)?,
            _ => self.give(Command::Leave)?,
        };
        self.review.observe(self.run.rules(), &events);
        self.review.work_out();
        self.console.learn(self.review.take_answers());
        let events: Vec<Event> = events.into_iter().map(|timed| timed.event).collect();
        self.tutor_after(&events)?;
        self.narrate(&before, &events)
    }

    fn ask_bet(&mut self, seat: &Player, stakes: &Stakes) -> Result<Events<Table>, Message> {
        let (step, most) = (stakes.step(), stakes.most(seat.chips));
        let usual = seat.last_bet.clamp(step, most);
        self.console.line("")?;
        let table = self.run.rules();
        if table.seats.iter().position(|seat| table.can_bet(seat)) == table.bettor() {
            self.console.say(&round_number(table, table.round + 1))?;
            if table.is_shuffle_due() {
                self.console.say(&msg!(blackjack.shuffled))?;
            }
            self.print_count()?;
        }
        let advice = self.tutor_before_bet()?;
        let prompt = msg!(
            blackjack.ask_bet,
            name = &seat.name,
            chips = grouped(seat.chips),
            step = step,
            most = most,
            usual = usual
        );
        let events = self.ask(&prompt, |line| match answer(line).as_str() {
            "" => Ok(Command::Bet(usual)),
            _ if wants_to_leave(line) => Ok(Command::Leave),
            chips => chips
                .replace(',', "")
                .parse()
                .map(Command::Bet)
                .map_err(|_| msg!(refusal.bet, step = step, most = most)),
        })?;
        let seat = &self.table().seats[0];
        if let Some(objection) = advice
            .filter(|_| !seat.has_left)
            .and_then(|advice| advice.objection(seat.last_bet))
        {
            self.console.say(&objection)?;
        }
        Ok(events)
    }

    fn ask_move(&mut self, table: &Table, turn: Turn) -> Result<Events<Table>, Message> {
        let player = &table.seats[turn.seat];
        let name = &player.name;
        if table.stakes.is_none() {
            let prompt = msg!(blackjack.ask_hit, name = name, yes = "y", no = "n");
            let command = |hits: bool| Command::Play(if hits { Move::Hit } else { Move::Stand });
            return self.ask(&prompt, |line| read_hit(line).map(command));
        }
        let hand = table.hand(turn).cards();
        let mut prompt = msg!(
            blackjack.ask_move,
            name = name,
            cards = self.cards(hand),
            total = total_name(hand.count()),
            moves = offers(&table.legal_moves(turn), self.language)
        );
        if player.hands.len() > 1 {
            prompt = msg!(
                blackjack.of_hand,
                number = turn.hand + 1,
                hands = player.hands.len(),
                question = prompt
            );
        }
        self.ask(&prompt, |line| read_move(line).map(Command::Play))
    }
}
