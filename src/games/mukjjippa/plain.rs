//! A match line by line. Scripts read its prompts, so they keep their words.

use super::rules::{Length, Match, Question, Side, Verdict};
use super::{Command, words};
use crate::engine::{Level, Lineup, Rules, Run};
use crate::play::Console;
use crate::text::{Message, msg};
use crate::ui::interface::Company;

pub fn play(
    run: &mut Run<Match>,
    mut computer: Lineup<Match>,
    console: &mut dyn Console,
) -> Result<(), Message> {
    if run.rules().question() == Some(Question::Rounds) {
        let question = msg!(mukjjippa.ask_rounds);
        console.play(run, Side::Player.seat(), &question, words::read_rounds)?;
    }
    match run.rules().length {
        Some(Length::Rounds(rounds)) => {
            console.say(&msg!(mukjjippa.rounds_set, rounds = rounds))?
        }
        Some(Length::FirstTo(goal)) => console.say(&msg!(mukjjippa.goal_set, goal = goal))?,
        None => {}
    }
    while !run.rules().is_over() {
        let number = run.rules().rounds.len() + 1;
        console.line("")?;
        console.say(&msg!(mukjjippa.round_start, number = number))?;
        if let Some(words) =
            words::match_point(run.rules(), &run.rules().rounds, &Company::default())
        {
            console.say(&words)?;
        }
        console.say(&msg!(mukjjippa.chant_opening))?;
        while run.rules().rounds.len() < number {
            run.ask(&mut computer)?;
            exchange(run, console)?;
        }
        console.say(&words::round_end(number, run.rules().rounds[number - 1]))?;
    }
    summarize(run.rules(), console)
}

fn exchange(run: &mut Run<Match>, console: &mut dyn Console) -> Result<(), Message> {
    let read = |line: &str| words::read_throw(line).map(Command::Throw);
    for exchange in console.play(run, Side::Player.seat(), &msg!(mukjjippa.ask_throw), read)? {
        // Reading an opponent needs its throws, which the transcript does not print.
        if !is_specified(run.rules()) {
            console.say(&msg!(
                mukjjippa.computer_threw,
                throw = words::throw_name(exchange.throws.opponent)
            ))?;
        }
        match exchange.verdict() {
            Verdict::Tie => console.say(&msg!(mukjjippa.tie))?,
            Verdict::Attacks(side) => {
                console.say(&msg!(mukjjippa.attacker, side = in_capitals(side)))?;
                console.say(&msg!(mukjjippa.chant))?;
            }
            Verdict::Wins(side) => {
                console.say(&msg!(mukjjippa.matched, side = in_capitals(side)))?
            }
        }
    }
    Ok(())
}

fn is_specified(game: &Match) -> bool {
    game.opponent == Some(Level::Two) && !game.is_first_to()
}

fn in_capitals(side: Side) -> &'static str {
    match side {
        Side::Player => "PLAYER",
        Side::Opponent => "COMPUTER",
    }
}

fn summarize(game: &Match, console: &mut dyn Console) -> Result<(), Message> {
    console.line("")?;
    console.say(&msg!(mukjjippa.summary))?;
    for (number, &round) in (1..).zip(&game.rounds) {
        console.say(&words::round_summary(number, round))?;
    }
    console.line("")?;
    console.say(&words::final_winner(game))?;
    if !is_specified(game) {
        words::mind_game(game, &Company::default())
            .iter()
            .try_for_each(|line| console.say(line))?;
    }
    Ok(())
}
