//! The lesson: a room for each skill, which is passed by using it and cannot be lost.

use super::{Command, Enemy, Event, Mood, Phase, World};
use crate::engine::TICKS_PER_SECOND;
use crate::games::arena::rules::{Direction, Round, Spot};
use crate::games::invasion::campaign::{LESSON, Room, Skill};

/// Between a room's end and the next try or the next room.
const PAUSE_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// An enemy that fires waits while the room's line is read.
const READING_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Once may have been luck.
const TIMES_TO_DODGE_OR_CHARGE: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Attempt {
    /// From 0.
    pub room: usize,
    /// Whether it was passed, and for how many ticks that has shown.
    pub verdict: Option<(bool, u32)>,
    pub times_done: u32,
}

impl Attempt {
    pub fn plan(&self) -> &'static Room {
        &LESSON.rooms[self.room]
    }

    pub fn star(&self) -> Option<Spot> {
        self.plan().star.map(|(x, y)| Spot { x, y })
    }
}

impl World {
    pub(super) fn enter_room(&mut self, room: usize) {
        let Some(plan) = LESSON.rooms.get(room) else {
            return self.enter(Phase::Over);
        };
        self.attempt = Some(Attempt {
            room,
            ..Attempt::default()
        });
        self.lives = self.setup.lives();
        self.lay_out(&plan.arena.0);
        self.grid.clone_from(&plan.arena.0.grid);
        self.players[0].ship.facing = Direction::Right;
        let rest = match plan.skill {
            Skill::Dodge | Skill::Parry => READING_TICKS,
            _ => u32::MAX,
        };
        for &(kind, x, y) in &plan.enemies {
            self.enemies.push(Enemy::new(
                self.edition,
                kind,
                Spot { x, y },
                Mood::Resting,
                rest,
            ));
        }
        self.events.push(Event::WaveBegan);
    }

    pub(super) fn teach(&mut self, mut attempt: Attempt, command: Command) {
        match &mut attempt.verdict {
            Some((is_passed, PAUSE_TICKS)) => {
                return self.enter_room(attempt.room + usize::from(*is_passed));
            }
            Some((_, ticks)) => {
                *ticks += 1;
                self.fly_shots();
            }
            None => {
                attempt.times_done += u32::from(self.practise(&attempt, command));
                attempt.verdict = self.judge(&attempt).map(|is_passed| (is_passed, 0));
            }
        }
        self.attempt = Some(attempt);
    }

    /// Plays a tick, and returns whether the room's skill was used in it.
    fn practise(&mut self, attempt: &Attempt, command: Command) -> bool {
        let Room { skill, arena, .. } = attempt.plan();
        let bolts = self.bolts.len();
        match skill {
            // With no gun, only a floor that stays white leaves a way out.
            Skill::Dodge => {
                self.fight(&[Command::Fly(command.order().without_fire())]);
                self.grid.clone_from(&arena.0.grid);
            }
            _ => self.fight(&[command]),
        }
        match skill {
            Skill::Move | Skill::Open => Some(self.players[0].ship.at.spot()) == attempt.star(),
            Skill::Dodge => self.bolts.len() < bolts,
            Skill::Charge => self
                .events
                .any(|event| *event == Event::Fired(Round::Special)),
            Skill::Parry => self.events.any(|event| matches!(event, Event::Parried(_))),
            Skill::Capture => self
                .events
                .any(|event| matches!(event, Event::Captured { enemies: 1.., .. })),
        }
    }

    /// Whether the room is passed or must be tried again, once that is known.
    fn judge(&mut self, attempt: &Attempt) -> Option<bool> {
        let plan = attempt.plan();
        let is_cleared = self.enemies.is_empty() && !plan.enemies.is_empty();
        let is_passed = match plan.skill {
            _ if !self.players[0].is_flying() => return Some(false),
            Skill::Dodge => attempt.times_done >= TIMES_TO_DODGE_OR_CHARGE,
            Skill::Charge => attempt.times_done >= TIMES_TO_DODGE_OR_CHARGE && is_cleared,
            _ => attempt.times_done > 0,
        };
        if is_passed {
            self.events.push(Event::WaveCleared);
        }
        (is_passed || is_cleared).then_some(is_passed)
    }
}
