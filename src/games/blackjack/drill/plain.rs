//! A drill, line by line.

use super::indices::Comparison;
use super::problem::{Problem, Reply, TRAY_DECKS};
use super::study::Study;
use super::{Lesson, Reference, Syllabus};
use crate::games::blackjack::chart_text;
use crate::games::blackjack::coach::chart::{Row, UP_CARDS};
use crate::games::blackjack::plain::answers::{
    answer, offers, read_move, read_number, read_yes_or_no, wants_to_leave,
};
use crate::games::blackjack::rules::Card;
use crate::games::blackjack::words::{kind_name, ranks, total_name, value_name};
use crate::goals::Mastery;
use crate::play::{Console, DrillSetup};
use crate::text::{Message, msg, signed};

const CARDS_A_LINE: usize = 13;

pub fn run(
    syllabus: &Syllabus,
    setup: DrillSetup,
    console: &mut dyn Console,
) -> Result<(), Message> {
    let mut study = Study::new(syllabus.lessons[0], setup);
    console.say(&syllabus.introduction.into())?;
    let lesson = choose_lesson(syllabus, &study, console)?;
    study.begin(lesson);
    console.say(&lesson.words().1.into())?;
    console.say(&msg!(drill.how_to_stop))?;
    while let Some(problem) = study.pose() {
        console.line("")?;
        console.say(&msg!(
            drill.number,
            number = study.asked + 1,
            all = lesson.length()
        ))?;
        let seconds = show(&problem, console)?;
        let Some(reply) = ask(&problem, console)? else {
            break;
        };
        let mark = problem.mark(reply, &study.house());
        console.learn(vec![study.record(&problem, &mark, seconds)]);
        console.say(&mark.headline)?;
        console.say(&mark.explanation)?;
        if let Some(seconds) = seconds {
            console.say(&msg!(drill.clock, seconds = format!("{seconds:.1}")))?;
        }
    }
    console.line("")?;
    console.say(&msg!(
        practice.right_of_asked,
        right = study.right,
        asked = study.asked
    ))?;
    let to_revise = study.missed.first().map(|_| msg!(drill.to_revise));
    let lines = to_revise.into_iter().chain(study.missed.clone());
    for line in lines.chain(study.learning.report(lesson.subject())) {
        console.say(&line)?;
    }
    console.say(&study.next_step())
}

fn choose_lesson(
    syllabus: &Syllabus,
    study: &Study,
    console: &mut dyn Console,
) -> Result<Lesson, Message> {
    let entries = syllabus.entries();
    loop {
        console.line("")?;
        for (number, (name, _)) in (1..).zip(&entries) {
            console.say(&msg!(drill.entry, number = number, name = name))?;
        }
        let number = console.ask(&msg!(drill.ask_entry), |line| match answer(line).as_str() {
            "" => Ok(1),
            number => number
                .parse()
                .ok()
                .filter(|number| (1..=entries.len()).contains(number))
                .ok_or(msg!(practice.bad_rule)),
        })?;
        match (syllabus.lessons.get(number - 1), syllabus.reference) {
            (Some(&lesson), _) => return Ok(lesson),
            (None, Some(Reference::Chart)) => print_chart(study, console)?,
            (None, _) => print_indices(study, console)?,
        }
    }
}

/// With words in place of the screen's colours.
fn print_chart(study: &Study, console: &mut dyn Console) -> Result<(), Message> {
    console.write(&chart_text(&study.house(), console.language()))?;
    console.say(&study.knowledge())?;
    for row in Row::all() {
        let is_weak = |&up: &u8| {
            matches!(
                study.mastery(row.against(up)),
                Mastery::Missed | Mastery::Shaky
            )
        };
        let weak: Vec<&str> = UP_CARDS
            .into_iter()
            .filter(is_weak)
            .map(value_name)
            .collect();
        if !weak.is_empty() {
            console.say(&msg!(
                drill.weak,
                kind = kind_name(row.kind),
                hand = row.label(),
                ups = weak.join(", ")
            ))?;
        }
    }
    Ok(())
}

fn print_indices(study: &Study, console: &mut dyn Console) -> Result<(), Message> {
    let comparison = Comparison::new(&study.house());
    for &(index, solved) in &comparison.0 {
        console.say(&msg!(
            drill.index_and_solver,
            rule = index.rule(),
            solved = format!("{solved:+.1}")
        ))?;
    }
    comparison
        .findings()
        .iter()
        .try_for_each(|finding| console.say(finding))
}

/// Prints the cards to be counted. Returns the time that they took, if it is against the clock.
fn show(problem: &Problem, console: &mut dyn Console) -> Result<Option<f32>, Message> {
    match problem {
        Problem::Deck(cards) => {
            console.ask(&msg!(drill.ask_ready), |_| Ok(()))?;
            let started = console.seconds();
            for line in cards.chunks(CARDS_A_LINE) {
                let ranks: Vec<&str> = line.iter().copied().map(Card::rank_name).collect();
                console.ask(&Message::verbatim(&ranks.join(" ")), |_| Ok(()))?;
            }
            return Ok(Some(console.seconds() - started));
        }
        Problem::Rounds { from, rounds, pace } => {
            console.say(&msg!(drill.count_from, from = signed((*from).into())))?;
            for round in rounds {
                for (_, card) in round {
                    console.write(&format!("{} ", card.rank_name()))?;
                    console.wait(pace.seconds_a_card());
                }
                console.line("")?;
            }
        }
        _ => {}
    }
    Ok(None)
}

/// None if the player stops.
fn ask(problem: &Problem, console: &mut dyn Console) -> Result<Option<Reply>, Message> {
    let mut prompt = match problem {
        Problem::Hand(deal) | Problem::Deviation(deal, ..) => {
            let question = &deal.question;
            let moves = offers(&question.moves, console.language());
            msg!(
                drill.ask_move,
                hand = ranks(&question.hand),
                up = value_name(question.up),
                total = total_name(question.hand.count()),
                moves = moves
            )
        }
        Problem::Insurance(..) => msg!(drill.ask_insurance, yes = "y", no = "n"),
        Problem::Value(card) => msg!(drill.ask_value_of, card = card.rank_name()),
        Problem::Deck(_) | Problem::Rounds { .. } => msg!(practice.ask_count),
        Problem::Tray(count) => {
            let gone = f64::from(TRAY_DECKS) - count.decks_unseen();
            msg!(
                drill.ask_tray,
                running = signed(count.running.into()),
                gone = gone,
                decks = TRAY_DECKS
            )
        }
    };
    if let Some(true_count) = problem.true_count() {
        prompt = msg!(
            drill.at_count,
            count = signed(true_count.into()),
            question = prompt
        );
    }
    console.ask(&prompt, |line| {
        if wants_to_leave(line) {
            return Ok(None);
        }
        let reply = match (problem, problem.deal()) {
            (Problem::Insurance(..), _) => Reply::Insure(read_yes_or_no(line)?),
            (_, Some(deal)) => {
                let chosen =
                    Some(read_move(line)?).filter(|chosen| deal.question.moves.contains(chosen));
                Reply::Move(chosen.ok_or(msg!(blackjack.bad_move))?)
            }
            (_, None) => Reply::Number(read_number(line)?),
        };
        Ok(Some(reply))
    })
}
