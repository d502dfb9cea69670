//! The serpent: a moving wall that can be hurt only at its tail, or in the head when it is stunned.

use std::collections::VecDeque;

use super::Boss;
use crate::games::arena::rules::{Direction, Spot, TILE, per_tick};
use crate::games::invasion::campaign::Kind;
use crate::games::invasion::rules::{Enemy, Guard, Mood, World};

#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Body {
    /// The tile that the head is bound for, then those that it has left.
    path: VecDeque<Spot>,
    /// How far each part has still to go to its tile.
    to_go: i32,
    straight: u32,
}

impl World {
    pub(super) fn lead_serpent(&mut self, boss: &mut Boss) {
        let Some(index) = self.index_of(Kind::Serpent) else {
            return;
        };
        let mut head = self.enemies[index];
        if boss.body.path.is_empty() {
            boss.body.path =
                vec![head.at.spot(); self.edition.bosses.most_coils as usize + 2].into();
            let coil = Enemy::new(self.edition, Kind::Coil, head.at.spot(), Mood::Roaming, 0);
            self.enemies
                .extend(vec![coil; self.edition.bosses.most_coils as usize]);
        }
        if boss.body.to_go == 0 {
            self.steer_serpent(&mut head, boss);
        }
        let speed = match head.mood {
            Mood::Dashing => per_tick(self.edition.field.dash_speed),
            _ => {
                self.speed(&head) * (100 + boss.phase as i32 * self.edition.bosses.serpent_haste)
                    / 100
            }
        };
        boss.body.to_go = (boss.body.to_go - speed).max(0);
        head.guard = if head.mood == Mood::Stunned {
            Guard::None
        } else {
            Guard::Full
        };
        self.enemies[index] = head;
        self.lay_coils(boss);
    }

    /// At the middle of a tile it goes on, turns, takes aim or crashes.
    fn steer_serpent(&mut self, head: &mut Enemy, boss: &mut Boss) {
        let here = boss.body.path[0];
        let way = match head.mood {
            Mood::Dashing if self.grid.is_open(here.step(head.facing)) => head.facing,
            Mood::Dashing => {
                self.crash(head);
                if boss.phase > 0 {
                    self.spit(boss.phase);
                }
                return;
            }
            Mood::Roaming => {
                let ship = self.prey(head.at).ship.at.spot();
                let is_behind = self.line_to(here, ship) == Some(head.facing.reversed());
                if !is_behind && self.take_aim(head) {
                    return;
                }
                self.way_for(head, &boss.body)
            }
            _ => return,
        };
        let body = &mut boss.body;
        body.straight = if way == head.facing {
            body.straight + 1
        } else {
            1
        };
        head.facing = way;
        body.path.push_front(here.step(way));
        body.path.pop_back();
        body.to_go = TILE;
    }

    fn way_for(&self, head: &Enemy, body: &Body) -> Direction {
        let here = body.path[0];
        let ship = self.prey(head.at).ship.at;
        let dislike = |&way: &Direction| {
            let next = here.step(way);
            (
                way == head.facing.reversed(),
                body.path.contains(&next),
                way != head.facing && body.straight < self.edition.bosses.shortest_straight,
                (next.center() - ship).length_squared(),
            )
        };
        let open = Direction::ALL
            .into_iter()
            .filter(|&way| self.grid.is_open(here.step(way)));
        open.min_by_key(dislike).unwrap_or(head.facing)
    }

    /// Some of its coils fire sideways, towards the ship.
    fn spit(&mut self, phase: u32) {
        let spacing = if phase == 1 { 3 } else { 2 };
        let ticks = self.warning(Kind::Coil);
        let coils = (0..self.enemies.len()).filter(|&index| self.enemies[index].kind == Kind::Coil);
        for index in coils.step_by(spacing).collect::<Vec<_>>() {
            let offset = self.prey(self.enemies[index].at).ship.at - self.enemies[index].at;
            let coil = &mut self.enemies[index];
            let side = coil.facing.turned();
            coil.facing = if offset.along(side) >= 0 {
                side
            } else {
                side.reversed()
            };
            coil.turn_to(Mood::Warning, ticks);
        }
    }

    /// It shortens with its health.
    fn lay_coils(&mut self, boss: &Boss) {
        let spare =
            (self.edition.bosses.most_coils - self.edition.bosses.fewest_coils) * boss.health;
        let coils = (self.edition.bosses.fewest_coils + spare.div_ceil(boss.full_health)) as usize;
        let Body { path, to_go, .. } = &boss.body;
        let parts = self.enemies.iter_mut().filter(|enemy| enemy.kind.is_boss());
        for (place, part) in parts.enumerate() {
            let (to, from) = (path[place].center(), path[place + 1].center());
            part.at = to + (from - to).scaled(*to_go, TILE);
            if part.kind == Kind::Serpent {
                continue;
            }
            if part.mood != Mood::Warning {
                part.facing = (to - from).heading();
            }
            part.guard = if place + self.edition.bosses.soft_coils > coils {
                Guard::None
            } else {
                Guard::Full
            };
            if place > coils {
                part.health = 0;
            }
        }
    }
}
