//! How much a busy game sends at 80×24, in true colour. Bytes are counted, and nothing is timed.

use super::*;
use crate::engine::{Level, Rules, State, TICKS_PER_SECOND};
use crate::game::{Game, Selection, Setup};
use crate::games::invasion::Invasion;
use crate::games::invasion::bot::{Bot, Pilot};
use crate::games::invasion::rules::World;
use crate::games::shooter::Shooter;
use crate::goals::Career;
use crate::play::Frontend;
use crate::ui::interface::Blocks;

const BUDGET: usize = 40_000;
/// As long as the benchmark measures for.
const STRETCH: usize = 8 * TICKS_PER_SECOND as usize;
/// The window, less the row of keys.
const ROOM: (u16, u16) = (80, 23);

type Command<G> = <<G as Game>::Rules as Rules>::Command;

/// The bytes of each tick's frame, for the ticks that `is_watched`. It plays until
/// `decide` has no command.
fn frame_sizes<G: Game>(
    setup: Setup<G>,
    blocks: Blocks,
    seed: u64,
    mut decide: impl FnMut(&State<G::Rules>) -> Option<Command<G>>,
    is_watched: impl Fn(&State<G::Rules>) -> bool,
) -> Vec<usize> {
    let interface = testing::interface(Abilities { blocks, ..MODERN });
    let mut state = State::new(setup, seed);
    let mut frontend = G::Frontend::open(state.rules());
    let (mut encoder, mut sizes) = (Encoder::default(), Vec::new());
    while let Some(command) = decide(&state) {
        let events = state.step(&[command]).unwrap();
        frontend.animate(&interface);
        frontend.observe(state.rules(), &events);
        if is_watched(&state) {
            let frame = drawn(&interface, ROOM, |painter, area| {
                frontend.draw(state.rules(), painter, area)
            });
            let codes = encoder.encode(&frame, None, &interface);
            sizes.push(codes.len());
        }
    }
    sizes
}

fn bytes_a_second(sizes: &[usize]) -> usize {
    sizes.iter().sum::<usize>() * TICKS_PER_SECOND as usize / sizes.len()
}

#[test]
fn level_3_ten_minutes_in_sends_under_40_kilobytes_a_second() {
    const MINUTE: u32 = 60 * TICKS_PER_SECOND;
    // The benchmark's keys, five a second.
    let circle = |state: &State<_>| {
        let (key, since) = (state.tick() / 12, state.tick() % 12);
        let side = (key / 2 % 4) as usize;
        let heading = ["d", "s", "a", "w"][side];
        let shot = if key % 2 == 1 && since == 0 {
            [">", "v", "<", "^"][side]
        } else {
            ""
        };
        let invincible = if state.tick() == 0 { "k" } else { "" };
        (state.tick() < 11 * MINUTE)
            .then(|| format!("{heading}{shot}{invincible}").parse().unwrap())
    };
    for blocks in [Blocks::Quadrants, Blocks::Octants] {
        let setup = Shooter::setup(
            Selection::level(Level::Three),
            &testing::config().settings::<Shooter>(),
        );
        let sizes =
            frame_sizes::<Shooter>(setup, blocks, 1, circle, |state| state.tick() > 10 * MINUTE);
        let rate = bytes_a_second(&sizes);
        println!("ten minutes in, {blocks:?}: {rate} bytes a second");
        assert!(rate < BUDGET, "{rate}");
    }
}

#[test]
#[ignore = "it is slow, and .ci/run runs it"]
fn in_bulk_the_busiest_seconds_of_each_boss_on_level_3_send_under_40_kilobytes_a_second() {
    let settings = testing::config_with("invasion.lives = 9").settings::<Invasion>();
    let practice = Invasion::INFO.modes.iter().find(|mode| mode.id == "bosses");
    let bosses = ["serpent", "crab", "fortress", "kraken", "mirror", "eclipse"];
    let mut over_budget = Vec::new();
    for (seed, boss) in (0..6 * u64::from(testing::scaled(2))).zip(bosses.into_iter().cycle()) {
        let ship = &Invasion::INFO.ships[(seed + seed / 12) as usize % 4];
        let career = Career {
            met: [boss.to_owned()].into(),
            ..Career::default()
        };
        let mut setup = Invasion::setup(
            Selection {
                level: Level::Three,
                mode: practice,
            },
            &settings,
        );
        Invasion::equip(&mut setup, Some(ship), &career);
        let mut bot = Bot::new(Pilot::Expert, seed);
        let fly =
            |state: &State<World>| (!state.rules().is_over()).then(|| bot.decide(state.rules(), 0));
        let is_fought = |state: &State<World>| state.rules().boss.is_some();
        let sizes = frame_sizes::<Invasion>(setup, Blocks::Octants, seed, fly, is_fought);
        let stretches = sizes.windows(STRETCH.min(sizes.len()));
        let busiest = stretches.map(bytes_a_second).max().unwrap();
        println!("{boss}, {}, seed {seed}: {busiest} bytes a second", ship.id);
        if busiest >= BUDGET {
            over_budget.push((boss, ship.id, seed, busiest));
        }
    }
    assert!(over_budget.is_empty(), "{over_budget:?}");
}
