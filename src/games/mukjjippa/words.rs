//! The words of Mukjjippa, which the screen and plain mode share.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::bot::Habit;
use super::insight::{Reaction, Situation};
use super::rules::{self, Command, Exchange, Length, Match, Round, Side, Throw, wins};
use super::{Mukjjippa, insight};
use crate::engine::{Choice, Level};
use crate::game::Game;
use crate::text::{Message, Text, folded, msg, text};
use crate::ui::interface::Company;

/// Fewer throws than these show nothing. The shortest match to five has ten.
const FEWEST_THROWS: usize = 10;
const FEWEST_THROWS_FOR_PERCENT: usize = 20;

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

/// These are in English in both languages.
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

pub fn side_name(game: &Match, side: Side, company: &Company) -> Message {
    company.name_or(side.seat(), side_label(game, side))
}

pub fn side_label(game: &Match, side: Side) -> Text {
    match (game.opponent, side) {
        (Some(_), Side::Player) => text!(mukjjippa.you),
        (Some(level), Side::Opponent) => Mukjjippa::INFO.words.level_names[level.index()],
        (None, Side::Player) => text!(results.first_player),
        (None, Side::Opponent) => text!(results.second_player),
    }
}

/// If one more round can end a first-to match.
pub fn match_point(game: &Match, rounds: &[Round], company: &Company) -> Option<Message> {
    let Some(Length::FirstTo(goal)) = game.length.filter(|_| !game.is_decided_by(rounds)) else {
        return None;
    };
    let side = match wins(rounds).map(|won| won + 1 == goal) {
        [false, false] => return None,
        [true, true] => return Some(msg!(mukjjippa.last_round)),
        [true, false] => Side::Player,
        [false, true] => Side::Opponent,
    };
    Some(msg!(
        mukjjippa.match_point,
        name = side_name(game, side, company)
    ))
}

/// What the match showed of either side's habits.
pub fn mind_game(game: &Match, company: &Company) -> Vec<Message> {
    let throws = game.history.len();
    let mut lines = match game.opponent {
        _ if throws < FEWEST_THROWS => return Vec::new(),
        None => return between_friends(game, company),
        Some(Level::One) => rookies_habits(game),
        // The others do not guess.
        Some(Level::Three) if throws >= FEWEST_THROWS_FOR_PERCENT => {
            let read = insight::times_read(&game.history);
            let percent = (200 * read + throws) / (2 * throws);
            vec![msg!(
                mukjjippa.times_read,
                times = read,
                throws = throws,
                percent = percent
            )]
        }
        Some(_) => Vec::new(),
    };
    lines.extend(players_habit(&game.history));
    lines
}

fn rookies_habits(game: &Match) -> Vec<Message> {
    let line = |(index, habit): (usize, Habit)| match index {
        0 => msg!(mukjjippa.rookie_habit, habit = habit_words(habit)),
        _ => msg!(mukjjippa.later_habit, habit = habit_words(habit)),
    };
    Habit::all_of(game)
        .into_iter()
        .enumerate()
        .map(line)
        .collect()
}

fn players_habit(history: &[Exchange]) -> Option<Message> {
    let tendency = insight::tendency(history)?;
    Some(msg!(
        mukjjippa.tendency,
        situation = situation_words(tendency.situation),
        reaction = reaction_words(tendency.reaction),
        times = tendency.times,
        out_of = tendency.out_of
    ))
}

/// Who read whom, and each one's habit.
fn between_friends(game: &Match, company: &Company) -> Vec<Message> {
    let mirrored: Vec<Exchange> = game.history.iter().map(|last| last.mirrored()).collect();
    let mut sides =
        [(Side::Player, &game.history), (Side::Opponent, &mirrored)].map(|(side, history)| {
            (
                side_name(game, side, company),
                insight::times_read(history),
                history,
            )
        });
    sides.sort_by_key(|&(_, times_read, _)| times_read);
    let [(reader, fewer, _), (read, more, _)] = &sides;
    let throws = game.history.len();
    let reading = if more == fewer {
        msg!(mukjjippa.read_alike, times = more, throws = throws)
    } else {
        msg!(
            mukjjippa.read_whom,
            reader = reader,
            read = read,
            times = more,
            throws = throws,
            back = fewer
        )
    };
    let habits = sides.into_iter().filter_map(|(name, _, history)| {
        let tendency = insight::tendency(history)?;
        Some(msg!(
            mukjjippa.habit_of,
            name = name,
            situation = situation_words(tendency.situation),
            reaction = reaction_words(tendency.reaction),
            times = tendency.times,
            out_of = tendency.out_of
        ))
    });
    std::iter::once(reading).chain(habits).collect()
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
