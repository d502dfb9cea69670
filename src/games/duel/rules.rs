//! The duel, a tick at a time: two ships, each on its own colour.

mod field;
mod setup;

use std::ops::Range;

use rand::RngExt;

pub use self::field::Field;
pub use self::setup::{Setup, Stages};
use crate::engine::random::{self, Random};
use crate::engine::{Ending, Rules, Seat, Shared, Standing, TICKS_PER_SECOND};
use crate::games::arena::rules::{BODY, Bullet, Order, Point, Round, Ship, TILE, Tile, per_tick};
use crate::text::Message;

pub const READY_TICKS: u32 = 2 * TICKS_PER_SECOND;
const VERDICT_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// Once time is up, a ring of wall closes this often.
pub const RING_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Drawn rounds count for nobody, so a match stops after this many.
const MOST_DRAWS: u32 = 3;
const ROUND_POINTS: i64 = 1000;
const POINTS_PER_SECOND_LEFT: u32 = 10;

pub const WHITE: Seat = 0;
pub const BLACK: Seat = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired(Round),
    Spent(Bullet),
    Cancelled(Point),
    Hit(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Phase {
    Ready {
        ticks_left: u32,
    },
    Fight,
    Verdict {
        winner: Option<Seat>,
        ticks_left: u32,
    },
}

#[derive(Clone, Debug, Hash)]
pub struct Match {
    pub setup: Shared<Setup>,
    pub seed: u64,
    pub phase: Phase,
    pub wins: [u32; 2],
    pub draws: u32,
    pub field: Field,
    stage_index: usize,
    speed_points: [i64; 2],
    random: Random,
}

impl Rules for Match {
    const REAL_TIME: bool = true;

    type Setup = Setup;
    type Command = Order;
    type Event = Event;

    fn new(setup: Setup, seed: u64) -> Self {
        let mut random = random::seeded(seed);
        let stage_index = random.random_range(0..setup.stages.all().len() as u32) as usize;
        let field = Field::new(&setup.stages.all()[stage_index], &setup.settings);
        let phase = Phase::Ready {
            ticks_left: READY_TICKS,
        };
        Self {
            setup: Shared::new(setup),
            seed,
            phase,
            wins: [0; 2],
            draws: 0,
            field,
            stage_index,
            speed_points: [0; 2],
            random,
        }
    }

    fn awaited(&self) -> Range<Seat> {
        WHITE..BLACK + 1
    }

    fn apply(&mut self, orders: &[Order], events: &mut Vec<Event>) -> Result<(), Message> {
        self.phase = match self.phase {
            Phase::Ready { ticks_left: 0 | 1 } => Phase::Fight,
            Phase::Ready { ticks_left } => Phase::Ready {
                ticks_left: ticks_left - 1,
            },
            Phase::Fight => self.fight(orders, events),
            Phase::Verdict {
                ticks_left: 0 | 1, ..
            } if !self.is_decided() => {
                self.stage_index = (self.stage_index + 1) % self.setup.stages.all().len();
                self.field = Field::new(
                    &self.setup.stages.all()[self.stage_index],
                    &self.setup.settings,
                );
                Phase::Ready {
                    ticks_left: READY_TICKS,
                }
            }
            Phase::Verdict { winner, ticks_left } => Phase::Verdict {
                winner,
                ticks_left: ticks_left.saturating_sub(1),
            },
        };
        Ok(())
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Verdict { ticks_left: 0, .. })
    }

    fn standing(&self) -> Standing {
        let side = if self.setup.opponent.is_some() {
            WHITE
        } else {
            self.leader().unwrap_or(WHITE)
        };
        // Nothing is taken away for a lost round, so that giving up never ranks above playing on.
        let target = self.setup.settings.rounds_to_win.get();
        let spared = if self.wins[side] == target {
            target - self.wins[1 - side]
        } else {
            0
        };
        Standing {
            score: i64::from(self.wins[side] + spared) * ROUND_POINTS + self.speed_points[side],
            ending: self.ending(),
            rounds: Some(self.wins),
            ..Standing::default()
        }
    }
}

impl Match {
    pub fn leader(&self) -> Option<Seat> {
        [WHITE, BLACK]
            .into_iter()
            .find(|&side| self.wins[side] > self.wins[1 - side])
    }

    pub fn round(&self) -> u32 {
        self.wins[WHITE]
            + self.wins[BLACK]
            + self.draws
            + u32::from(!matches!(self.phase, Phase::Verdict { .. }))
    }

    pub fn ticks_until_walls(&self) -> u32 {
        self.setup
            .settings
            .round_time
            .ticks()
            .saturating_sub(self.field.ticks)
    }

    /// The ring of tiles that turns to wall next, once that is near enough to warn of.
    pub fn closing_ring(&self) -> Option<i32> {
        (self.field.ticks + RING_TICKS)
            .checked_sub(self.setup.settings.round_time.ticks())
            .map(|ticks| (ticks / RING_TICKS) as i32)
    }

    fn ending(&self) -> Ending {
        match (self.leader(), self.setup.opponent) {
            _ if !self.is_decided() => Ending::Abandoned,
            (None, _) => Ending::Drawn,
            (Some(side), None) => Ending::WonBy(side),
            (Some(WHITE), _) => Ending::Won,
            _ if self.wins[WHITE] == 0 => Ending::ShutOut,
            _ => Ending::Lost,
        }
    }

    fn is_decided(&self) -> bool {
        self.wins.contains(&self.setup.settings.rounds_to_win.get()) || self.draws >= MOST_DRAWS
    }

    fn fight(&mut self, orders: &[Order], events: &mut Vec<Event>) -> Phase {
        self.field.ticks += 1;
        self.close_walls();
        let field = &mut self.field;
        let settings = &self.setup.settings;
        // Where both sides want the same tile or pickup in the same tick, a coin decides.
        let sides = if self.random.random() {
            [WHITE, BLACK]
        } else {
            [BLACK, WHITE]
        };
        if field
            .ticks
            .is_multiple_of(settings.special_interval.ticks())
        {
            field
                .pickups
                .clone_from(&self.setup.stages.all()[self.stage_index].special_spots);
        }
        for side in sides {
            let ship = &mut field.ships[side];
            let order = orders[side];
            ship.fly(&field.grid, order, per_tick(settings.player_speed));
            ship.gun
                .reload(ship.gun.capacity, settings.reload_time.ticks());
            let shot = ship.gun.pull(order.fire, settings.fire_interval.ticks());
            if let Some((direction, round)) = shot {
                field.bullets.push(Bullet::fired(ship, direction, round));
                events.push(Event::Fired(round));
            }
            field.pickups.retain(|&spot| {
                field.grid.is_open(spot)
                    && (field.grid.offset(ship.at, spot.center()).reach() >= BODY || !upgrade(ship))
            });
        }
        let speed = per_tick(settings.bullet_speed);
        field.bullets.retain_mut(|bullet| {
            let flies = bullet.fly(&mut field.grid, speed);
            if !flies {
                events.push(Event::Spent(*bullet));
            }
            flies
        });
        field.cancel_bullets(speed.max(TILE / 2), events);
        self.judge(events)
    }

    fn close_walls(&mut self) {
        if let Some(closing) = self.closing_ring() {
            let grid = &mut self.field.grid;
            for spot in grid.spots() {
                if grid.ring(spot) < closing {
                    grid.paint(spot, Tile::Obstacle);
                }
            }
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) -> Phase {
        let hit = [WHITE, BLACK].map(|side| self.field.is_hit(&self.field.ships[side]));
        if hit == [false; 2] {
            return Phase::Fight;
        }
        events.extend(
            [WHITE, BLACK]
                .into_iter()
                .filter(|&side| hit[side])
                .map(Event::Hit),
        );
        events.extend(self.field.bullets.drain(..).map(Event::Spent));
        let winner = [WHITE, BLACK].into_iter().find(|&side| !hit[side]);
        match winner {
            Some(side) => {
                self.wins[side] += 1;
                self.speed_points[side] +=
                    i64::from(self.ticks_until_walls() / TICKS_PER_SECOND * POINTS_PER_SECOND_LEFT);
            }
            None => self.draws += 1,
        }
        Phase::Verdict {
            winner,
            ticks_left: VERDICT_TICKS,
        }
    }
}

/// Guns are full most of the time here, so a pickup replaces a normal bullet if it must.
fn upgrade(ship: &mut Ship) -> bool {
    if ship.gun.loaded() == ship.gun.capacity {
        ship.gun.normal = ship.gun.normal.saturating_sub(1);
    }
    ship.gun.take(1) == 1
}
