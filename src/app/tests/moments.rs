//! Holds, flashes, tiers and large figures.

use super::*;
use crate::engine::recording::Outcome;
use crate::games::arena::rules::{Grid, Point, Tile};
use crate::games::arena::view::Effects;
use crate::goals::Milestone;

fn arcade(reduced_motion: bool) -> Arcade {
    let config = testing::config_with(&format!("interface.reduced_motion = {reduced_motion}"));
    Arcade::with(MODERN, config, TempDir::new().unwrap())
}

impl Arcade {
    pub(super) fn steps(&mut self) -> u32 {
        self.recording().unwrap().header.steps
    }

    /// Takes up a sample recording after so many of its lines, and waits out the count.
    fn take_up(&mut self, sample: &str, lines: impl Fn(&[&str]) -> usize) -> &mut Self {
        let mut recording = Recording::parse(sample).unwrap();
        let all: Vec<&str> = recording.log.lines().collect();
        let kept = &all[..lines(&all)];
        let count = |line: &&str| line.split_once(' ').unwrap().0.parse::<u32>().unwrap();
        recording.header.steps = kept.iter().map(count).sum();
        recording.header.outcome = Outcome::Unfinished;
        recording.log = kept.join("\n") + "\n";
        self.send(Event::Store(Reply::Continue(Box::new(recording))))
            .keys("+1 p +60")
    }
}

#[test]
fn a_death_holds_the_game_for_a_moment_unless_motion_is_reduced() {
    for (reduced_motion, held) in [(false, 7), (true, 0)] {
        let mut arcade = arcade(reduced_motion);
        assert_eq!(arcade.keys("1 +700").expect("♥ ♥ ·").steps(), 700 - held);
    }
}

#[test]
fn a_boss_makes_an_entrance_and_the_board_is_seen_before_the_fight_begins() {
    let sample = include_str!("../../../tests/samples/v1/invasion-level-1.rec");
    let before_fourth_pick = |lines: &[&str]| {
        (0..lines.len())
            .filter(|&index| lines[index].contains('!'))
            .nth(3)
            .unwrap()
    };
    let mut full = arcade(false);
    let start = full
        .take_up(sample, before_fourth_pick)
        .keys("1 +1")
        .steps();
    full.keys("+60")
        .expect("W A R N I N G")
        .keys("+55")
        .refute("W A R N I N G");
    assert_eq!(full.keys("+30").steps(), start);
    assert!(full.keys("+10").steps() > start);

    let mut calm = arcade(true);
    calm.take_up(sample, before_fourth_pick)
        .keys("1 +61")
        .expect("Serpent")
        .refute("W A R N I N G");
    assert_eq!(calm.steps(), start + 60);
}

#[test]
fn a_long_combo_colours_the_frame_and_sounds_higher_than_a_short_one() {
    use crate::engine::{Level, Rules, Timed};
    use crate::game::Game;
    use crate::game::Selection;
    use crate::games::shooter::Shooter;
    use crate::games::shooter::rules::{Enemy, Event, Kind};
    use crate::play::Frontend;

    let interface = testing::interface(MODERN);
    let setup = Shooter::setup(
        Selection::level(Level::Two),
        &testing::config().settings::<Shooter>(),
    );
    let mut world = <Shooter as Game>::Rules::new(setup, 1);
    let (mut frames, mut pitches) = (Vec::new(), Vec::new());
    for stack in [2, 5, 10, 25, 50, 100, 288] {
        let mut frontend = <Shooter as Game>::Frontend::open(&world);
        world.combo.stack = stack;
        let enemy = Enemy {
            at: world.ship.at,
            kind: Kind::Blue,
        };
        frontend.observe(
            &world,
            &[Timed {
                tick: 0,
                event: Event::Killed {
                    enemy,
                    by: enemy.at,
                    points: 100,
                },
            }],
        );
        let corner = testing::drawn(&interface, (80, 22), |painter, area| {
            frontend.draw(&world, painter, area)
        })[(1, 10)]
            .bg;
        assert!(!frames.contains(&corner), "{stack}");
        frames.push(corner);
        pitches.extend(
            frontend
                .take_outbox()
                .sounds
                .iter()
                .find(|sound| sound.cue == Cue::Kill)
                .map(|sound| sound.semitones),
        );
    }
    assert!(
        pitches.len() == 7 && pitches.is_sorted_by(|low, high| low < high),
        "{pitches:?}"
    );
}

#[test]
fn the_frame_flashes_at_most_twice_a_second_and_never_with_reduced_motion() {
    for (reduced_motion, flashes) in [(false, 2), (true, 0)] {
        let interface = Interface {
            reduced_motion,
            ..testing::interface(MODERN)
        };
        let mut effects = Effects::new(&Grid::new(1, vec![Tile::Black], false));
        let mut lit = vec![false];
        for _ in 0..60 {
            effects.celebrate(Milestone::Best, Point::default());
            testing::drawn(&interface, (1, 1), |painter, _| {
                lit.push(effects.frame_ink(painter).is_some())
            });
            effects.advance();
        }
        assert_eq!(
            lit.windows(2).filter(|pair| pair == &[false, true]).count(),
            flashes
        );
    }
}

#[test]
fn a_large_window_has_the_score_in_large_figures() {
    let abilities = Abilities {
        depth: crate::ui::interface::Depth::None,
        ..MODERN
    };
    let huds = ["1 +100", "i tab +1", "duel:1 +1"].map(|keys| {
        let mut arcade = Arcade::with(abilities, testing::config(), TempDir::new().unwrap());
        let text = arcade.resize(160, 45).keys(keys).text();
        text.lines().take(7).collect::<Vec<_>>().join("\n")
    });
    insta::assert_snapshot!(huds.join("\n\n"));
}
