//! The tile shooter, a tick at a time.

mod command;
mod shots;
mod spawner;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use self::command::Command;
pub use self::spawner::{Enemy, Kind, Spawner};
use super::Settings;
use crate::engine::random::{self, Random};
use crate::engine::{Decimal, Ending, Rules, Seat, Shared, Standing, Stopwatch, TICKS_PER_SECOND};
use crate::games::arena::rules::{
    Accuracy, BODY, Bullet, Grid, Order, Point, Round, Routes, Ship, TILE, Terrain, Tile, per_tick,
};
use crate::text::Message;

/// A little less than two bodies touching, so that a death never looks like a miss.
const TOUCH: i32 = BODY * 7 / 8;
const PICKUP_REACH: i32 = TILE;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub settings: Settings,
    pub stage: Terrain,
    /// The ship can be near every entrance at once, so enemies must sometimes enter near it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cramped: bool,
    /// Each of the first spawns comes this much sooner than the last, until combos are possible.
    pub opening_step: Decimal<0, 600_000>,
    /// Blue enemies also enter through obstacles at the edge, so that no dead end is safe.
    pub porous_edge: bool,
}

impl Setup {
    pub fn new(settings: &Settings, stage: Terrain) -> Self {
        Self {
            settings: settings.clone(),
            cramped: spawner::is_cramped(&stage.grid, settings),
            opening_step: Decimal::from_thousandths(0),
            porous_edge: false,
            stage,
        }
    }

    /// For a stage that comes with the game. The opening is made for the default pace, so a config
    /// that sets another pace gets just that.
    pub fn shipped(settings: &Settings, stage: Terrain, opening_step: Decimal<0, 600_000>) -> Self {
        let mut setup = Self {
            porous_edge: true,
            ..Self::new(settings, stage)
        };
        if spawner::is_default_pace(settings) {
            setup.opening_step = opening_step;
        }
        setup
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired(Round),
    /// The place where an enemy will enter has been marked.
    Announced,
    Spent(Bullet),
    Killed {
        enemy: Enemy,
        by: Point,
        points: i64,
    },
    Collected {
        at: Point,
        taken: u32,
    },
    Died(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Life {
    Alive { safe_ticks: u32 },
    Dead { ticks_left: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Pickup {
    pub at: Point,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Combo {
    pub stack: u32,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct RunStats {
    pub ticks: u32,
    pub kills: u32,
    pub best_combo: u32,
    pub accuracy: Accuracy,
    pub last_hit_by: Option<Kind>,
    pub was_invincible: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct World {
    pub setup: Shared<Setup>,
    pub grid: Grid,
    pub ship: Ship,
    pub life: Life,
    pub lives: u32,
    pub invincible: bool,
    pub bullets: Vec<Bullet>,
    pub enemies: Vec<Enemy>,
    pub pickups: Vec<Pickup>,
    pub spawner: Spawner,
    pub combo: Combo,
    pub score: i64,
    pub stats: RunStats,
    /// The ways round the obstacles from the ship's tile.
    trail: Shared<Routes>,
    random: Random,
}

/// There are no waves, so a race is split by the clock.
const SPLIT_TICKS: u32 = 30 * TICKS_PER_SECOND;

impl Rules for World {
    const EARLIER_RULESETS: &'static [&'static str] = &["opening_step = 0.0\nporous_edge = false"];
    const REAL_TIME: bool = true;
    const STOPWATCH: Option<fn(&Self) -> Stopwatch> = Some(|world| Stopwatch {
        ticks: world.stats.ticks,
        splits: (world.stats.ticks / SPLIT_TICKS) as usize,
    });

    type Setup = Setup;
    type Command = Command;
    type Event = Event;

    fn new(setup: Setup, seed: u64) -> Self {
        let Setup {
            settings, stage, ..
        } = &setup;
        Self {
            grid: stage.grid.clone(),
            ship: Ship::new(stage.start, Tile::White, settings.bullets.get()),
            life: Life::Alive { safe_ticks: 0 },
            lives: settings.lives.get(),
            invincible: false,
            bullets: Vec::new(),
            enemies: Vec::new(),
            pickups: Vec::new(),
            spawner: Spawner::new(settings),
            combo: Combo::default(),
            score: 0,
            stats: RunStats::default(),
            trail: Shared::new(
                stage
                    .grid
                    .routes(stage.start, |spot, _| stage.grid.is_open(spot)),
            ),
            random: random::seeded(seed),
            setup: Shared::new(setup),
        }
    }

    fn awaited(&self) -> Range<Seat> {
        0..1
    }

    fn apply(&mut self, commands: &[Command], events: &mut Vec<Event>) -> Result<(), Message> {
        let command = commands[0];
        self.stats.ticks += 1;
        self.score += 1;
        if command.toggle_invincible {
            self.invincible = !self.invincible;
        }
        self.stats.was_invincible |= self.invincible;
        self.combo = match self.combo.ticks_left {
            0 | 1 => Combo::default(),
            ticks => Combo {
                ticks_left: ticks - 1,
                ..self.combo
            },
        };
        match self.life {
            Life::Alive { safe_ticks } => {
                self.life = Life::Alive {
                    safe_ticks: safe_ticks.saturating_sub(1),
                };
                self.steer(command.order, events);
                self.fly_bullets(events);
                self.move_enemies();
                self.spawn(events);
                if safe_ticks == 0 && !self.invincible {
                    self.collide(events);
                }
            }
            Life::Dead { ticks_left: 0 | 1 } => self.respawn(),
            Life::Dead { ticks_left } => {
                self.life = Life::Dead {
                    ticks_left: ticks_left - 1,
                }
            }
        }
        Ok(())
    }

    fn is_death(&self, event: &Event) -> bool {
        matches!(event, Event::Died(_))
    }

    fn is_over(&self) -> bool {
        self.lives == 0
    }

    fn standing(&self) -> Standing {
        Standing {
            score: self.score,
            ending: if self.stats.kills == 0 {
                Ending::Idle
            } else {
                Ending::Played
            },
            helped: self.stats.was_invincible,
            ..Standing::default()
        }
    }
}

impl World {
    fn steer(&mut self, order: Order, events: &mut Vec<Event>) {
        let settings = &self.setup.settings;
        self.ship
            .fly(&self.grid, order, per_tick(settings.player_speed));
        self.ship.gun.reload(1, settings.reload_time.ticks());
        if let Some((direction, round)) = self
            .ship
            .gun
            .pull(order.fire, settings.fire_interval.ticks())
        {
            self.fire(direction, round);
            events.push(Event::Fired(round));
        }
        let ship = &mut self.ship;
        let is_reached = |pickup: &mut Pickup| (pickup.at - ship.at).reach() < PICKUP_REACH;
        for pickup in self.pickups.extract_if(.., is_reached).collect::<Vec<_>>() {
            events.push(Event::Collected {
                at: pickup.at,
                taken: ship.gun.take(pickup.count),
            });
        }
    }

    fn move_enemies(&mut self) {
        let spot = self.ship.at.spot();
        if self.trail.steps_to(&self.grid, spot) != Some(0) {
            self.trail = Shared::new(self.grid.routes(spot, |spot, _| self.grid.is_open(spot)));
        }
        for enemy in &mut self.enemies {
            enemy.chase(
                self.ship.at,
                &mut self.grid,
                &self.trail,
                per_tick(self.setup.settings.enemy_speed),
            );
        }
    }

    fn spawn(&mut self, events: &mut Vec<Event>) {
        let was_announced = self.spawner.next.is_some();
        if self.enemies.len() < self.setup.settings.most_enemies.get() as usize {
            self.enemies.extend(self.spawner.tick(
                &self.setup,
                self.ship.at,
                &self.trail,
                &mut self.random,
            ));
        }
        if !was_announced && self.spawner.next.is_some() {
            events.push(Event::Announced);
        }
    }

    fn collide(&mut self, events: &mut Vec<Event>) {
        let touches = |enemy: &&Enemy| (enemy.at - self.ship.at).reach() < TOUCH;
        if let Some(enemy) = self.enemies.iter().find(touches) {
            self.stats.last_hit_by = Some(enemy.kind);
            self.lives -= 1;
            self.life = Life::Dead {
                ticks_left: self.setup.settings.respawn_time.ticks(),
            };
            self.combo = Combo::default();
            self.enemies.clear();
            self.spawner.restart();
            events.extend(self.bullets.drain(..).map(Event::Spent));
            events.push(Event::Died(self.ship.at));
        }
    }

    fn respawn(&mut self) {
        let Setup {
            settings, stage, ..
        } = &*self.setup;
        for route in stage
            .grid
            .routes(stage.start, |spot, _| stage.grid.at(spot) == Tile::White)
            .reached
        {
            self.grid.paint(route.to, Tile::White);
        }
        self.ship = Ship::new(stage.start, Tile::White, settings.bullets.get());
        self.life = Life::Alive {
            safe_ticks: settings.safety_time.ticks(),
        };
    }
}
