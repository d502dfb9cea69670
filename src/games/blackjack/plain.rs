//! A Classic round, or a sitting at a betting table, line by line.

mod chart;
mod narration;

use strum::VariantArray;

pub use self::chart::chart_text;
use super::coach::review::Review;
use super::rules::{Command, Event, Move, Names, Phase, Player, Table, Turn};
use super::words::move_name;
use crate::engine::{Lineup, Rules, Run, Seated};
use crate::input::Key;
use crate::session::Console;
use crate::text::{Language, Message, folded, grouped, msg, text};

/// What to type for each move, in the order of [`Move::VARIANTS`]; the first is the one that
/// prompts name.
const ANSWERS: [&[&str]; 5] = [
    &["y", "h", "yes", "hit", "예", "네", "응", "히트", "힛"],
    &[
        "n",
        "s",
        "no",
        "stand",
        "stay",
        "아니오",
        "아니요",
        "아뇨",
        "아니",
        "ㄴㄴ",
        "스탠드",
        "스테이",
    ],
    &["d", "double", "더블"],
    &["x", "split", "스플릿"],
    &["u", "surrender", "서렌더"],
];

/// The first is also the d key, so it is taken only where doubling is out of the question.
const SHORT_FOR_YES: [&str; 2] = ["ㅇ", "ㅇㅇ"];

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

/// A single letter counts as the key that typed it, so that ㅛ is y.
fn answer(line: &str) -> String {
    let answer = folded(line);
    match answer.parse::<char>() {
        Ok(letter) if !SHORT_FOR_YES.contains(&answer.as_str()) => Key::typing(letter).to_string(),
        _ => answer,
    }
}

fn read_move(line: &str) -> Option<Move> {
    Move::VARIANTS
        .iter()
        .copied()
        .find(|&chosen| ANSWERS[chosen as usize].contains(&answer(line).as_str()))
}

fn read_yes_or_no(line: &str) -> Result<bool, Message> {
    if SHORT_FOR_YES.contains(&answer(line).as_str()) {
        return Ok(true);
    }
    read_move(line)
        .filter(|chosen| matches!(chosen, Move::Hit | Move::Stand))
        .map(|chosen| chosen == Move::Hit)
        .ok_or(msg!(blackjack.bad_yes_no))
}

fn or_coach(line: &str, otherwise: Result<Command, Message>) -> Result<Command, Message> {
    if ["c", "coach", "코치"].contains(&answer(line).as_str()) {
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
                Names::typed(line).map(Command::Seat)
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
        self.ask(&prompt, |line| match answer(line).as_str() {
            "" => Ok(Command::Bet(usual)),
            "l" | "leave" | "나가기" => Ok(Command::Leave),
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_taken_in_korean_in_full_width_and_with_the_input_method_left_on() {
        for (answers, meant) in [
            ("네 ㅛ Ｙ ㅇ ㅇㅇ \u{1102}\u{1166}", true),
            ("아뇨 ㅜ ｎｏ ㄴ", false),
        ] {
            for line in answers.split(' ') {
                assert_eq!(read_yes_or_no(line), Ok(meant), "{line}");
            }
        }
        assert_eq!(
            ["ㅌ", "더블", "ㅇ"].map(read_move),
            [Some(Move::Split), Some(Move::Double), None]
        );
    }
}
