//! Commands as they travel, and what the longest rollback costs.

use std::time::{Duration, Instant};

use super::*;
use crate::engine::{Level, Run};
use crate::game::Launch;
use crate::games::invasion::Invasion;
use crate::games::invasion::bot::{Bot, Pilot};
use crate::games::invasion::rules::World;
use crate::testing;

/// How many commands there are.
fn packed_commands<R: Predictable>() -> usize {
    assert_eq!(R::pack(R::Command::default()), 0);
    let known = (0..=u16::MAX).filter_map(|bits| Some((bits, R::unpack(bits)?)));
    let check = |&(bits, command): &(u16, R::Command)| {
        assert_eq!(R::pack(command), bits);
        assert!(command.to_string().parse().ok() == Some(command));
    };
    known.inspect(check).count()
}

#[test]
fn every_command_has_one_packed_form_and_no_other_bits_are_a_command() {
    let orders = 3 * 3 * 5;
    assert_eq!(
        packed_commands::<crate::games::duel::rules::Match>(),
        orders
    );
    assert_eq!(packed_commands::<World>(), 2 * orders + 2 * 256);
}

/// The quickest of three, since other programs interrupt.
fn time_to_play_again(timeline: &mut Timeline<World>) -> Duration {
    let steps = timeline.steps();
    let commands: Vec<_> = steps
        .clone()
        .flat_map(|step| timeline.commands_at(step).copied())
        .collect();
    let time = |_| {
        let start = Instant::now();
        timeline.rewind(steps.start);
        commands.iter().for_each(|&pair| timeline.push(pair));
        timeline.show(0);
        start.elapsed()
    };
    (0..3).map(time).min().unwrap()
}

#[test]
#[ignore = "a benchmark"]
fn the_longest_rollback_in_invasion() {
    let cabinet = testing::cabinet::<Invasion>();
    let selection = cabinet.seating.unwrap().selection(Level::Three, false);
    let launch = Launch::new(cabinet, selection, &testing::config());
    for seed in 0..16 {
        let ship = Some(&cabinet.ships[seed as usize / 4]);
        let launch = Launch {
            ship,
            ..launch.clone()
        }
        .equipped(&Default::default());
        let mut run = Run::<World>::begin(&testing::header(&launch, seed)).unwrap();
        let mut bots = [0, 1].map(|seat| Bot::new(Pilot::Expert, seed + 8 * seat));
        let mut longest = Duration::ZERO;
        while !run.rules().is_over() && !run.rules().has_won() {
            let mut timeline = Timeline::new(run.state().clone(), World::is_decisive);
            for _ in 0..WINDOW_TICKS {
                let commands = [0, 1].map(|seat| bots[seat].decide(run.rules(), seat));
                timeline.push(commands);
                let _ = run.step(&commands);
            }
            longest = longest.max(time_to_play_again(&mut timeline));
            assert_eq!(timeline.latest().standing(), run.rules().standing());
        }
        let share = 100.0 * longest.as_secs_f32() * TICKS_PER_SECOND as f32;
        println!(
            "wave {}: {longest:?}, {share:.1}% of a frame",
            run.rules().wave.place.0 + 1
        );
    }
}
