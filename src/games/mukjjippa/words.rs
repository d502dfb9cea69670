//! The words of Mukjjippa, which the screen and plain mode share.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::bot::Habit;
use super::insight;
use super::rules::{
    Command, Match, Round, Side, Throw, {self},
};
use crate::engine::{Choice, Level};
use crate::text::{Message, key, msg};

const NAMES: [[&str; 3]; 3] = [["묵", "muk", "rock"], ["찌", "jji", "scissors"], ["빠", "ppa", "paper"]];

pub fn read_throw(text: &str) -> Result<Throw, Message> {
    let text = text.trim().nfkc().collect::<String>().to_lowercase();
    Throw::VARIANTS
        .iter()
        .copied()
        .find(|&throw| NAMES[throw as usize].contains(&text.as_str()))
        .ok_or(msg!("mukjjippa.bad_throw"))
}

pub fn read_rounds(text: &str) -> Result<Command, Message> {
    text.trim().nfkc().collect::<String>().parse().map(Command::Rounds).map_err(|_| rules::bad_rounds())
}

pub fn throw_name(throw: Throw) -> Message {
    msg!(key(&["mukjjippa", throw.name()]))
}

/// A round's line, where `key` is that of the sentence.
pub fn round_line(key: &'static str, number: usize, round: Round) -> Message {
    let verdict = if round.winner == Side::Player { "WIN" } else { "LOSE" };
    msg!(key, number = number, throw = round.throw.name().to_uppercase(), verdict = verdict)
}

pub fn final_winner(game: &Match) -> Message {
    match game.leader() {
        Some(Side::Player) => msg!("mukjjippa.final_winner", winner = "Player"),
        Some(Side::Computer) => msg!("mukjjippa.final_winner", winner = "Computer"),
        None => msg!("mukjjippa.final_draw"),
    }
}

/// What the match showed of either side's habits.
pub fn mind_game(game: &Match) -> Vec<Message> {
    let (read, throws) = (insight::times_read(&game.history), game.history.len());
    let mut lines = Vec::new();
    if game.opponent == Level::One {
        lines.push(msg!("mukjjippa.rookie_habit", habit = msg!(key(&["habit", Habit::of(game).name()]))));
    }
    if throws == 0 {
        return lines;
    }
    let sentence = if game.opponent == Level::Three { "mukjjippa.times_read" } else { "mukjjippa.times_guessed" };
    lines.push(msg!(sentence, times = read, throws = throws, percent = (200 * read + throws) / (2 * throws)));
    let tendencies = insight::tendencies(&game.history);
    lines.extend(tendencies.is_empty().then(|| msg!("mukjjippa.no_tendency")));
    lines.extend(tendencies.into_iter().map(|tendency| {
        let (situation, reaction) =
            (key(&["situation", tendency.situation.name()]), key(&["reaction", tendency.reaction.name()]));
        msg!(
            "mukjjippa.tendency",
            situation = msg!(situation),
            reaction = msg!(reaction),
            times = tendency.times,
            out_of = tendency.out_of
        )
    }));
    lines
}
