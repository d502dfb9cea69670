//! What can be typed in plain mode.

use strum::VariantArray;

use crate::games::blackjack::rules::Move;
use crate::games::blackjack::words::move_name;
use crate::input::Key;
use crate::text::{Language, Message, folded, msg};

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

/// The names of moves, which are no answer to any other question.
const NEITHER_YES_NOR_NO: [&str; 9] = [
    "h",
    "hit",
    "히트",
    "힛",
    "s",
    "stand",
    "stay",
    "스탠드",
    "스테이",
];

/// What can be asked for in place of an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    Help,
    Coach,
    Chart,
}

/// A single letter counts as the key that typed it, so that ㅛ is y.
pub fn answer(line: &str) -> String {
    let answer = folded(line);
    match answer.parse::<char>() {
        Ok(letter) if !SHORT_FOR_YES.contains(&answer.as_str()) => Key::typing(letter).to_string(),
        _ => answer,
    }
}

pub fn read_move(line: &str) -> Result<Move, Message> {
    Move::VARIANTS
        .iter()
        .copied()
        .find(|&chosen| ANSWERS[chosen as usize].contains(&answer(line).as_str()))
        .ok_or(msg!(blackjack.bad_move))
}

/// To the question whether to take a card.
pub fn read_hit(line: &str) -> Result<bool, Message> {
    if SHORT_FOR_YES.contains(&answer(line).as_str()) {
        return Ok(true);
    }
    read_move(line)
        .ok()
        .filter(|chosen| matches!(chosen, Move::Hit | Move::Stand))
        .map(|chosen| chosen == Move::Hit)
        .ok_or(msg!(blackjack.bad_yes_no))
}

pub fn read_yes_or_no(line: &str) -> Result<bool, Message> {
    if NEITHER_YES_NOR_NO.contains(&answer(line).as_str()) {
        return Err(msg!(blackjack.bad_yes_no));
    }
    read_hit(line)
}

pub fn read_number(line: &str) -> Result<i32, Message> {
    let number = folded(line).replace('−', "-").parse::<i16>();
    number.map(i32::from).map_err(|_| msg!(practice.bad_number))
}

pub fn wants_to_leave(line: &str) -> bool {
    ["l", "leave", "나가기"].contains(&answer(line).as_str())
}

pub fn read_aside(line: &str) -> Option<Aside> {
    match answer(line).as_str() {
        "?" | "help" | "도움말" => Some(Aside::Help),
        "c" | "coach" | "코치" => Some(Aside::Coach),
        "b" | "chart" | "전략표" => Some(Aside::Chart),
        _ => None,
    }
}

/// Each move after the letter that chooses it.
pub fn offers(moves: &[Move], language: Language) -> String {
    let offer = |&chosen: &Move| {
        format!(
            "{} {}",
            ANSWERS[chosen as usize][0],
            language.get(move_name(chosen))
        )
    };
    moves.iter().map(offer).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn insurance_takes_only_yes_or_no() {
        let answers =
            ["y", "아니오", "h", "ㅗ", "stand", "d"].map(|line| read_yes_or_no(line).ok());
        assert_eq!(answers, [Some(true), Some(false), None, None, None, None]);
    }

    #[test]
    fn answers_are_taken_in_korean_in_full_width_and_with_the_input_method_left_on() {
        for (answers, meant) in [
            ("네 ㅛ Ｙ ㅇ ㅇㅇ \u{1102}\u{1166}", true),
            ("아뇨 ㅜ ｎｏ ㄴ", false),
        ] {
            for line in answers.split(' ') {
                assert_eq!(read_hit(line), Ok(meant), "{line}");
            }
        }
        assert_eq!(
            ["ㅌ", "더블", "ㅇ"].map(|line| read_move(line).ok()),
            [Some(Move::Split), Some(Move::Double), None]
        );
    }
}
