use super::indices::{Comparison, Index};
use super::problem::{Problem, Reply};
use super::study::Study;
use super::*;
use crate::games::blackjack::coach::chart::Chart;
use crate::games::blackjack::coach::count::{HiLo, running_count};
use crate::games::blackjack::rules::Move;
use crate::goals::{Answer, Learning};
use crate::play::DrillSetup;
use crate::testing::{ScriptedConsole, config, config_with, english};
use crate::text::Language;

fn study(lesson: Lesson, learning: Learning, seed: u64) -> Study {
    Study::new(
        lesson,
        DrillSetup {
            config: &config(),
            learning,
            seed,
        },
    )
}

/// Returns each problem, with whether the reply was right.
fn take(study: &mut Study, reply: impl Fn(&Problem) -> Reply) -> Vec<(Problem, bool)> {
    let mut taken = Vec::new();
    while let Some(problem) = study.pose() {
        let mark = problem.mark(reply(&problem), &study.house());
        study.record(&problem, &mark, None);
        taken.push((problem, mark.is_right));
    }
    taken
}

fn by_chart(problem: &Problem) -> Reply {
    let house = study(Lesson::Values, Learning::default(), 0).house();
    Reply::Move(Chart::of(&house).answer(&problem.deal().unwrap().question))
}

#[test]
fn a_filter_asks_only_its_kind_and_the_charts_answer_is_always_right() {
    for kind in [Kind::Hard, Kind::Soft, Kind::Pair] {
        let taken = take(
            &mut study(Lesson::Strategy(Some(kind)), Learning::default(), 1),
            by_chart,
        );
        assert_eq!(taken.len(), 40);
        for (problem, is_right) in taken {
            assert!(
                is_right && problem.deal().unwrap().question.place().row.kind == kind,
                "{problem:?}"
            );
        }
    }
}

#[test]
fn cells_that_were_missed_at_a_table_come_first_and_again_until_they_are_known() {
    let weak = ["soft-18-v-9", "hard-12-v-3", "pair-9-v-7"];
    let mut learning = Learning::default();
    for item in weak {
        learning.add(&Answer {
            subject: subjects::TABLE,
            item: Some(item.into()),
            is_right: false,
            seconds: None,
        });
    }
    for seed in 0..5 {
        let taken = take(
            &mut study(Lesson::Strategy(None), learning.clone(), seed),
            by_chart,
        );
        let items: Vec<String> = taken
            .iter()
            .map(|(problem, _)| problem.item().unwrap())
            .collect();
        for item in weak {
            let times = items.iter().filter(|asked| *asked == item).count();
            assert!(
                (1..=2).contains(&times) && items[..14].contains(&item.to_owned()),
                "{item}: {items:?}"
            );
        }
        assert!(items.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn the_strategy_drill_follows_the_practice_tables_rules() {
    let config = config_with("blackjack.practice.surrender = false");
    let mut study = Study::new(
        Lesson::Strategy(None),
        DrillSetup {
            config: &config,
            learning: Learning::default(),
            seed: 1,
        },
    );
    for (problem, _) in take(&mut study, |_| Reply::Move(Move::Hit)) {
        assert!(
            !problem
                .deal()
                .unwrap()
                .question
                .moves
                .contains(&Move::Surrender)
        );
    }
}

#[test]
fn the_running_count_goes_on_from_one_question_to_the_next() {
    let mut running = 0;
    for (problem, _) in take(
        &mut study(Lesson::Rounds(Pace::Fast), Learning::default(), 2),
        |_| Reply::Number(0),
    ) {
        let Problem::Rounds { from, rounds, .. } = &problem else {
            panic!()
        };
        assert_eq!(*from, running);
        running += running_count(rounds.iter().flatten().map(|(_, card)| card));
        let house = study(Lesson::Values, Learning::default(), 0).house();
        assert_eq!(
            [0, 1].map(|off| problem.mark(Reply::Number(running + off), &house).is_right),
            [true, false]
        );
    }
}

#[test]
fn a_true_count_may_be_rounded_either_way() {
    let house = study(Lesson::Values, Learning::default(), 0).house();
    let tray = Problem::Tray(HiLo {
        running: 9,
        unseen: 182,
    });
    let marks = [1, 2, 3, 4].map(|given| tray.mark(Reply::Number(given), &house));
    assert_eq!(
        marks.each_ref().map(|mark| mark.is_right),
        [false, true, true, false]
    );
    assert!(
        english(&marks[0].explanation)
            .contains("holds 2.5 decks, which leaves 3.5: +9 / 3.5 = +2.6")
    );
}

#[test]
#[ignore = "it is slow, and .ci/run runs it"]
fn in_bulk_no_one_answer_gets_half_of_any_lesson_right() {
    let numbers = || (-2..=4).map(Reply::Number).collect::<Vec<_>>();
    let moves = || vec![Reply::Move(Move::Hit), Reply::Move(Move::Stand)];
    for (lesson, replies) in [
        (Lesson::Strategy(None), moves()),
        (Lesson::Deviations, moves()),
        (Lesson::Values, numbers()),
        (Lesson::Deck, numbers()),
        (Lesson::Rounds(Pace::Slow), numbers()),
        (Lesson::TrueCount, numbers()),
    ] {
        for reply in replies {
            let mut study = study(lesson, Learning::default(), 3);
            let mut marks = Vec::new();
            while marks.len() < 200 {
                study.begin(lesson);
                marks.extend(
                    take(&mut study, |_| reply)
                        .into_iter()
                        .map(|(_, is_right)| is_right),
                );
            }
            let right = marks.iter().filter(|&&is_right| is_right).count();
            assert!(
                2 * right < marks.len(),
                "{lesson:?}, {reply:?}: {right} of {}",
                marks.len()
            );
        }
    }
}

#[test]
fn both_moves_of_a_deviation_are_on_offer_and_the_index_decides() {
    let reply = |problem: &Problem| match problem {
        Problem::Insurance(_, count) => Reply::Insure(*count >= 3),
        Problem::Deviation(deal, deviation, count) => {
            assert!(
                [deviation.at_or_above, deviation.below]
                    .iter()
                    .all(|chosen| deal.question.moves.contains(chosen))
            );
            Reply::Move(if *count < deviation.index {
                deviation.below
            } else {
                deviation.at_or_above
            })
        }
        other => panic!("{other:?}"),
    };
    let taken = take(
        &mut study(Lesson::Deviations, Learning::default(), 4),
        reply,
    );
    assert!(taken.iter().all(|&(_, is_right)| is_right));
}

#[test]
fn an_index_that_is_more_than_one_from_the_solvers_is_named() {
    let findings = |solved| {
        Comparison(vec![(Index::Insurance, solved)])
            .findings()
            .iter()
            .map(english)
            .collect::<String>()
    };
    assert!(findings(2.1).starts_with("No index differs"));
    assert_eq!(
        findings(1.9),
        "insurance differs by more than one: exactly, it is +1.9."
    );
}

#[test]
fn every_lesson_can_be_taken_in_plain_mode() {
    let scripts: [(&Syllabus, &[&str]); 7] = [
        (&STRATEGY, &["9", "4", "x", "z", "n", "l"]),
        (&COUNT, &["", "one", "+1", "l"]),
        (
            &COUNT,
            &["2", "", "", "", "", "", "0", "", "", "", "", "", "l"],
        ),
        (&COUNT, &["3", "-2", "l"]),
        (&COUNT, &["6", "2", "l"]),
        (&DEVIATIONS, &["2", "1", "y", "l"]),
        (&STRATEGY, &["5", "", "l"]),
    ];
    let mut transcripts = Vec::new();
    for ((syllabus, script), language) in scripts
        .into_iter()
        .zip([Language::English, Language::Korean].into_iter().cycle())
    {
        let mut console = ScriptedConsole::new(language, script);
        plain::run(
            syllabus,
            DrillSetup {
                config: &config(),
                learning: Learning::default(),
                seed: 1,
            },
            &mut console,
        )
        .unwrap();
        transcripts.push(format!(
            "{}[{} kept]",
            console.transcript,
            console.marked.len()
        ));
    }
    insta::assert_snapshot!(transcripts.join("\n\n"));
}

#[test]
fn longer_hands_come_up_too_and_say_what_they_may_no_longer_do() {
    let mut study = study(Lesson::Strategy(Some(Kind::Soft)), Learning::default(), 1);
    let taken = take(&mut study, by_chart);
    let longer = taken
        .iter()
        .filter(|(problem, _)| problem.deal().unwrap().question.hand.len() == 3);
    let explanations: Vec<String> = longer
        .map(|(problem, _)| english(&problem.mark(by_chart(problem), &study.house()).explanation))
        .collect();
    assert!((6..=20).contains(&explanations.len()), "{explanations:?}");
    assert!(
        explanations
            .iter()
            .any(|words| words.starts_with("Doubling is no longer allowed"))
    );
}
