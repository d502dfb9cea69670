//! Movement, and the schemes of controls.

pub mod scripts;
mod stages;

use proptest::prelude::*;

use super::actions::Keyset;
use super::controls::Pad;
use super::rules::Direction::{Down, Left, Right, Up};
use super::rules::{Direction, Grid, Order, Point, Ship, Spot, TILE, Tile};
use super::stage::Stage;
use crate::config::TomlFile;
use crate::input::{Key, Phase, Stroke};
use crate::play::Input;
use crate::testing::{self, MODERN, english};
use crate::ui::interface::{Abilities, Interface, Movement};

const SPEED: i32 = 500;

pub fn any_order() -> impl Strategy<Value = Order> {
    let one_of =
        |directions: &'static [Direction]| prop::option::of(prop::sample::select(directions));
    (
        one_of(&[Left, Right]),
        one_of(&[Up, Down]),
        one_of(&Direction::ALL),
    )
        .prop_map(|(across, down, fire)| Order { across, down, fire })
}

fn parse(text: &str) -> Result<Stage, String> {
    Stage::parse(
        TomlFile {
            name: "mine.toml",
            text,
        },
        "mine",
    )
    .map_err(|problem| english(&problem))
}

fn grid(rows: &str) -> (Grid, Ship) {
    let terrain = parse(&format!("grid = '''\n{}\n'''", rows.replace(' ', "\n")))
        .unwrap()
        .terrain;
    (terrain.grid, Ship::new(terrain.start, Tile::White, 6))
}

#[test]
fn turning_into_a_one_tile_lane_works_from_anywhere_that_touches_it() {
    let (grid, start) = grid("..o... ..o... ooPooo ......");
    for offset in (-5300..=5300).step_by(100) {
        let mut ship = Ship {
            at: start.at + Point { x: offset, y: 0 },
            ..start.clone()
        };
        for _ in 0..40 {
            ship.fly(&grid, Order::new(Some(Up), None), SPEED);
        }
        assert_eq!(ship.at, Spot { x: 2, y: 0 }.center(), "from {offset}");
    }
}

#[test]
fn sliding_along_a_wall_on_a_diagonal_finds_the_lane() {
    let (grid, mut ship) = grid("...o.. ...o.. Pooooo ......");
    for _ in 0..100 {
        ship.fly(&grid, Order::default().moving(Up).moving(Right), SPEED);
    }
    assert_eq!(ship.at.spot(), Spot { x: 3, y: 0 });
}

#[test]
fn a_diagonal_is_no_faster_than_a_straight_line() {
    let (grid, start) = grid("Pooooo oooooo oooooo oooooo");
    let mut ship = start.clone();
    ship.fly(&grid, Order::default().moving(Down).moving(Right), SPEED);
    assert_eq!((ship.at - start.at).length(), SPEED - 1);
}

/// A ship on open ground, steered by keys.
struct Rig {
    pad: Pad,
    interface: Interface,
    grid: Grid,
    ship: Ship,
    shots: Vec<Direction>,
}

impl Rig {
    fn new(releases: bool) -> Self {
        let terrain = Stage::built_in("snowfield").unwrap().terrain;
        let (interface, ship) = (
            Interface {
                // Stepping is tested through the whole app.
                movement: if releases {
                    Movement::Hold
                } else {
                    Movement::Heading
                },
                ..testing::interface(Abilities { releases, ..MODERN })
            },
            Ship::new(terrain.start, Tile::White, 12),
        );
        Self {
            pad: Pad::new(Keyset::SOLO),
            interface,
            grid: terrain.grid,
            ship,
            shots: Vec::new(),
        }
    }

    fn send(&mut self, key: Key, phase: Phase) {
        self.pad.input(
            &Input::Stroke(Stroke {
                phase,
                ..Stroke::press(key)
            }),
            &self.interface,
        );
    }

    fn press(&mut self, character: char) {
        self.send(Key::Char(character), Phase::Press);
    }

    /// Returns how far the ship went.
    fn run(&mut self, ticks: u32) -> (i32, i32) {
        let start = self.ship.at;
        for _ in 0..ticks {
            let order = self.pad.order(&self.ship, &self.interface);
            self.ship.fly(&self.grid, order, SPEED);
            self.shots.extend(
                self.ship
                    .gun
                    .pull(order.fire, 12)
                    .map(|(direction, _)| direction),
            );
        }
        (self.ship.at.x - start.x, self.ship.at.y - start.y)
    }

    fn auto_repeat(&mut self, character: char) {
        for _ in 0..6 {
            self.press(character);
            self.run(2);
        }
    }
}

#[test]
fn without_releases_a_held_key_neither_stalls_at_the_start_nor_stops_at_a_shot() {
    let mut rig = Rig::new(false);
    rig.press('d');
    assert_eq!(rig.run(40), (40 * SPEED, 0));
    rig.auto_repeat('d');
    rig.send(Key::Up, Phase::Press);
    assert_eq!((rig.run(40), &rig.shots[..]), ((40 * SPEED, 0), &[Up][..]));
    rig.press(' ');
    assert_eq!(rig.run(10), (0, 0));
}

#[test]
fn without_releases_repeats_that_end_stop_the_ship_within_150_ms() {
    let mut rig = Rig::new(false);
    rig.auto_repeat('d');
    rig.run(7);
    assert_eq!(rig.run(30), (0, 0));
}

#[test]
fn without_releases_a_double_tap_or_a_repeating_arrow_is_not_taken_for_a_release() {
    let mut rig = Rig::new(false);
    rig.press('d');
    rig.run(5);
    rig.press('d');
    rig.run(20);
    for _ in 0..6 {
        rig.send(Key::Up, Phase::Press);
        rig.run(2);
    }
    assert_eq!(rig.run(30), (30 * SPEED, 0));
}

#[test]
fn a_black_tile_blocks_the_way_but_keeps_the_heading() {
    let mut rig = Rig::new(false);
    let ahead = rig.ship.at.spot().step(Right);
    rig.grid.paint(ahead, Tile::Black);
    rig.press('d');
    assert_eq!(rig.run(60), (0, 0));
    rig.grid.paint(ahead, Tile::White);
    assert_eq!(rig.run(12), (TILE, 0));
}

#[test]
fn with_releases_keys_are_held_for_diagonals_and_steady_fire_and_let_go_to_stop() {
    let mut rig = Rig::new(true);
    rig.press('d');
    rig.press('w');
    rig.send(Key::Left, Phase::Press);
    let (across, down) = rig.run(30);
    assert!(across > 0 && down == -across);
    for key in [Key::Char('d'), Key::Char('w'), Key::Left] {
        rig.send(key, Phase::Release);
    }
    assert_eq!((rig.run(30), &rig.shots[..]), ((0, 0), &[Left; 3][..]));
}

#[test]
fn no_tap_is_lost_however_short() {
    let mut rig = Rig::new(true);
    for (key, phase) in [Key::Char('a'), Key::Up, Key::Down]
        .into_iter()
        .flat_map(|key| [(key, Phase::Press), (key, Phase::Release)])
    {
        rig.send(key, phase);
    }
    assert_eq!(
        (rig.run(30), &rig.shots[..]),
        ((-TILE / 3, 0), &[Up, Down][..])
    );
}

#[test]
fn an_interruption_lets_go_of_every_key() {
    for releases in [false, true] {
        let mut rig = Rig::new(releases);
        rig.press('d');
        rig.pad.input(&Input::LetGo, &rig.interface);
        assert_eq!(rig.run(10), (0, 0));
    }
}

#[test]
fn the_step_scheme_moves_one_tile_a_press() {
    let mut rig = Rig::new(false);
    rig.interface.movement = Movement::Step;
    "ddw".chars().for_each(|key| rig.press(key));
    assert_eq!(rig.run(100), (2 * TILE, -TILE));
}
