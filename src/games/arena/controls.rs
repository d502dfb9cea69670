//! Turns one player's keys into an order for each tick, whether or not the terminal reports
//! releases.

use std::collections::VecDeque;

use super::actions::Keyset;
use super::rules::{Direction, Order, Point, Ship, TILE};
use crate::input::{Action, Key, Phase, Stroke};
use crate::play::Input;
use crate::ui::interface::{Interface, Movement};

/// The shortest move that a tap makes: enough to see.
const NUDGE_TICKS: u8 = 4;
/// Auto-repeat is faster than this, and fingers are slower.
const REPEAT_GAP_TICKS: u32 = 6;
/// This many quick presses in a row mean that the key is being held.
const REPEATS_TO_TRUST: u8 = 2;
/// A flight waits this long at a black tile, for a shot to open it.
const BLOCKED_TICKS: u32 = 24;
const LONGEST_QUEUE: usize = 8;

pub struct Pad {
    keys: Keyset,
    /// Keys that are down, oldest first. They mean something only where releases arrive.
    held_moves: Vec<Direction>,
    held_shots: Vec<Direction>,
    nudges: [u8; 4],
    /// Presses that no tick has seen yet; none among the turns is a stop.
    turns: VecDeque<Option<Direction>>,
    shots: VecDeque<Direction>,
    heading: Option<Direction>,
    /// A step under way: where the ship was a tick ago, and how far it has still to go.
    step: Option<(Point, i32)>,
    /// Under stepping, the way that a held key has sent the ship.
    flight: Option<Direction>,
    /// Where the flight has come to, and for how many ticks it has stood there.
    stood: (Point, u32),
    last_key: Option<Key>,
    quiet_ticks: u32,
    repeats: u8,
}

impl Pad {
    pub fn new(keys: Keyset) -> Self {
        Self {
            keys,
            held_moves: Vec::new(),
            held_shots: Vec::new(),
            nudges: [0; 4],
            turns: VecDeque::new(),
            shots: VecDeque::new(),
            heading: None,
            step: None,
            flight: None,
            stood: (Point { x: 0, y: 0 }, 0),
            last_key: None,
            quiet_ticks: 0,
            repeats: 0,
        }
    }

    /// Give it every key, another player's too: any key ends the auto-repeat of the one before.
    pub fn input(&mut self, input: &Input, interface: &Interface) {
        match input {
            Input::Stroke(stroke) => self.stroke(*stroke, interface),
            Input::LetGo => *self = Self::new(self.keys),
            _ => {}
        }
    }

    pub fn has_key(&self, key: Key, interface: &Interface) -> bool {
        let Keyset {
            moves, shots, stop, ..
        } = self.keys;
        let mut actions = moves.into_iter().chain(shots).chain([stop]);
        actions.any(|action| interface.keys.is(action, key))
    }

    /// Forgets the heading, so that a ship that has just appeared does not set off by itself.
    pub fn halt(&mut self) {
        self.turns.clear();
        self.heading = None;
        self.step = None;
        self.flight = None;
    }

    pub fn order(&mut self, ship: &Ship, interface: &Interface) -> Order {
        self.quiet_ticks = self.quiet_ticks.saturating_add(1);
        let fire = self.shot(ship, interface);
        match self.keys.movement(interface) {
            Movement::Hold => self.hold(fire),
            Movement::Heading => Order::new(self.keep_heading(), fire),
            Movement::Step => Order::new(self.fly_on(ship).or_else(|| self.take_step(ship)), fire),
        }
    }

    fn stroke(&mut self, stroke: Stroke, interface: &Interface) {
        let find = |actions: [Action; 4]| {
            Direction::ALL
                .into_iter()
                .find(|&direction| interface.keys.is(actions[direction as usize], stroke.key))
        };
        let movement = find(self.keys.moves);
        let steps = self.keys.movement(interface) == Movement::Step;
        let counts = stroke.phase != Phase::Release && (movement.is_some() || !steps);
        let is_repeat = counts && self.note_press(stroke);
        if counts && movement.is_none() {
            // Only a move key's repeats say anything about moving.
            self.repeats = 0;
        }
        if let Some(direction) = movement {
            // Told to hold where no release has ever come, it lets the newest key end the others.
            if interface.movement == Movement::Hold && !interface.releases {
                self.held_moves.clear();
            }
            track(&mut self.held_moves, direction, stroke.phase);
            if stroke.is_press() {
                self.nudges[direction as usize] = NUDGE_TICKS;
                self.nudges[direction.reversed() as usize] = 0;
            }
            if counts && steps {
                self.step_or_fly(direction);
            } else if counts && (!is_repeat || self.turns.is_empty()) {
                enqueue(&mut self.turns, Some(direction));
            }
        } else if let Some(direction) = find(self.keys.shots) {
            track(&mut self.held_shots, direction, stroke.phase);
            if stroke.is_press() || stroke.phase == Phase::Repeat && !interface.releases {
                enqueue(&mut self.shots, direction);
            }
        } else if stroke.is_press() && interface.keys.is(self.keys.stop, stroke.key) {
            self.held_moves.clear();
            if steps {
                self.halt();
            }
            enqueue(&mut self.turns, None);
        }
    }

    /// A fire key ends a held key's repeats just as a release does, so neither ends a flight.
    fn step_or_fly(&mut self, direction: Direction) {
        if self.flight == Some(direction) {
            return;
        }
        if self.repeats >= REPEATS_TO_TRUST {
            self.halt();
            self.flight = Some(direction);
            self.stood.1 = 0;
        } else {
            self.flight = None;
            enqueue(&mut self.turns, Some(direction));
        }
    }

    /// Returns whether the press looks like auto-repeat.
    fn note_press(&mut self, stroke: Stroke) -> bool {
        let is_same = self.last_key.replace(stroke.key) == Some(stroke.key);
        let gap = std::mem::take(&mut self.quiet_ticks);
        let is_repeat = is_same && (1..=REPEAT_GAP_TICKS).contains(&gap);
        self.repeats = if is_same && gap <= REPEAT_GAP_TICKS {
            self.repeats.saturating_add(is_repeat.into())
        } else {
            0
        };
        is_repeat
    }

    fn shot(&mut self, ship: &Ship, interface: &Interface) -> Option<Direction> {
        // Repeating a tap that the gun has queued already would only lengthen the recording.
        let tap = self
            .shots
            .pop_front()
            .filter(|&tap| ship.gun.queued() != Some(tap));
        let is_free = interface.releases && ship.gun.is_ready() && ship.gun.queued().is_none();
        tap.or(self.held_shots.last().copied().filter(|_| is_free))
    }

    fn hold(&mut self, fire: Option<Direction>) -> Order {
        self.halt();
        let nudged = Direction::ALL
            .into_iter()
            .filter(|&direction| self.nudges[direction as usize] > 0);
        let order = self
            .held_moves
            .iter()
            .copied()
            .chain(nudged)
            .fold(Order::new(None, fire), Order::moving);
        self.nudges = self.nudges.map(|ticks| ticks.saturating_sub(1));
        order
    }

    fn keep_heading(&mut self) -> Option<Direction> {
        self.nudges = [0; 4];
        if let Some(turn) = self.turns.pop_front() {
            self.heading = turn;
        } else if self.repeats >= REPEATS_TO_TRUST && self.quiet_ticks > REPEAT_GAP_TICKS {
            // The repeats ended with no other key between: that is a release.
            self.heading = None;
            self.repeats = 0;
        }
        self.heading
    }

    fn fly_on(&mut self, ship: &Ship) -> Option<Direction> {
        let (before, ticks) = self.stood;
        self.stood = (ship.at, if ship.at == before { ticks + 1 } else { 0 });
        self.flight = self.flight.filter(|_| self.stood.1 < BLOCKED_TICKS);
        self.flight
    }

    fn take_step(&mut self, ship: &Ship) -> Option<Direction> {
        if let (Some(direction), Some((before, left))) = (self.heading, self.step) {
            let moved = (ship.at - before).along(direction).rem_euclid(TILE);
            // Stopping within half a move of the middle is as near as it can get.
            if ship.at != before && left - moved > moved / 2 {
                self.step = Some((ship.at, left - moved));
                return self.heading;
            }
        }
        self.heading = self.turns.pop_front().flatten();
        self.step = self.heading.map(|direction| {
            (
                ship.at,
                (ship.at.spot().step(direction).center() - ship.at).along(direction),
            )
        });
        self.heading
    }
}

fn track(held: &mut Vec<Direction>, direction: Direction, phase: Phase) {
    if phase != Phase::Repeat {
        held.retain(|&other| other != direction);
    }
    if phase != Phase::Release && !held.contains(&direction) {
        held.push(direction);
    }
}

pub fn enqueue<T>(queue: &mut VecDeque<T>, item: T) {
    if queue.len() < LONGEST_QUEUE {
        queue.push_back(item);
    }
}
