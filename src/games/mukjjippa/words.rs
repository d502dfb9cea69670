//! The words of Mukjjippa, which the screen and plain mode share.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::bot::Habit;
use super::insight;
use super::insight::{Reaction, Situation};
use super::rules::{self, Command, Match, Round, Side, Throw};
use crate::engine::{Choice, Level};
use crate::text::{Message, Text, folded, msg, text};

const NAMES: [&[&str]; 3] = [
    &["묵", "muk", "rock", "바위", "주먹"],
    &["찌", "jji", "scissors", "가위"],
    &["빠", "ppa", "paper", "보", "보자기"],
];

pub fn read_throw(text: &str) -> Result<Throw, Message> {
    let text = folded(&text.nfkc().collect::<String>());
    Throw::VARIANTS
        .iter()
        .copied()
        .find(|&throw| NAMES[throw as usize].contains(&text.as_str()))
        .ok_or(msg!(mukjjippa.bad_throw))
}

pub fn read_rounds(text: &str) -> Result<Command, Message> {
    folded(&text.nfkc().collect::<String>())
        .parse()
        .map(Command::Rounds)
        .map_err(|_| rules::bad_rounds())
}

pub fn throw_name(throw: Throw) -> Text {
    match throw {
        Throw::Rock => text!(mukjjippa.rock),
        Throw::Scissors => text!(mukjjippa.scissors),
        Throw::Paper => text!(mukjjippa.paper),
    }
}

pub fn short_name(throw: Throw) -> Text {
    match throw {
        Throw::Rock => text!(mukjjippa.rock_short),
        Throw::Scissors => text!(mukjjippa.scissors_short),
        Throw::Paper => text!(mukjjippa.paper_short),
    }
}

pub fn round_end(number: usize, round: Round) -> Message {
    let (throw, verdict) = in_capitals(round);
    msg!(
        mukjjippa.round_end,
        number = number,
        throw = throw,
        verdict = verdict
    )
}

pub fn round_summary(number: usize, round: Round) -> Message {
    let (throw, verdict) = in_capitals(round);
    msg!(
        mukjjippa.summary_round,
        number = number,
        throw = throw,
        verdict = verdict
    )
}

/// The specification has these in English in both languages.
fn in_capitals(round: Round) -> (String, &'static str) {
    let verdict = if round.winner == Side::Player {
        "WIN"
    } else {
        "LOSE"
    };
    (round.throw.name().to_uppercase(), verdict)
}

pub fn final_winner(game: &Match) -> Message {
    match game.leader() {
        Some(Side::Player) => msg!(mukjjippa.final_winner, winner = "Player"),
        Some(Side::Opponent) => msg!(mukjjippa.final_winner, winner = "Computer"),
        None => msg!(mukjjippa.final_draw),
    }
}

/// What the match showed of either side's habits.
pub fn mind_game(game: &Match) -> Vec<Message> {
    let read = insight::times_read(&game.history);
    let throws = game.history.len();
    let mut lines = Vec::new();
    if game.opponent == Level::One {
        lines.push(msg!(
            mukjjippa.rookie_habit,
            habit = habit_words(Habit::of(game))
        ));
    }
    if throws == 0 {
        return lines;
    }
    let percent = (200 * read + throws) / (2 * throws);
    // The others do not guess.
    if game.opponent == Level::Three {
        lines.push(msg!(
            mukjjippa.times_read,
            times = read,
            throws = throws,
            percent = percent
        ));
    }
    let tendencies = insight::tendencies(&game.history);
    if tendencies.is_empty() {
        lines.push(msg!(mukjjippa.no_tendency));
    }
    for tendency in tendencies {
        lines.push(msg!(
            mukjjippa.tendency,
            situation = situation_words(tendency.situation),
            reaction = reaction_words(tendency.reaction),
            times = tendency.times,
            out_of = tendency.out_of
        ));
    }
    lines
}

fn habit_words(habit: Habit) -> Text {
    match habit {
        Habit::Repeats => text!(habit.repeats),
        Habit::Cycles => text!(habit.cycles),
        Habit::CyclesBack => text!(habit.cycles_back),
        Habit::Copies => text!(habit.copies),
        Habit::Counters => text!(habit.counters),
        Habit::LovesRock => text!(habit.loves_rock),
    }
}

fn situation_words(situation: Situation) -> Text {
    match situation {
        Situation::Always => text!(situation.always),
        Situation::GainedAttack => text!(situation.gained),
        Situation::KeptAttack => text!(situation.kept),
        Situation::LostAttack => text!(situation.lost),
        Situation::StillDefending => text!(situation.defending),
        Situation::Matched => text!(situation.matched),
    }
}

fn reaction_words(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Rock => text!(reaction.rock),
        Reaction::Scissors => text!(reaction.scissors),
        Reaction::Paper => text!(reaction.paper),
        Reaction::Repeats => text!(reaction.repeats),
        Reaction::Forward => text!(reaction.forward),
        Reaction::Backward => text!(reaction.backward),
    }
}
