//! The duel, a tick at a time: two ships, each on its own colour.

mod field;
mod setup;

use std::ops::Range;

use rand::RngExt;

pub use self::field::Field;
pub use self::field::pickups::{Gear, Pickup};
pub use self::field::shots::{HIT, PARRY_DISTANCE, Shot};
pub use self::setup::{Rival, Setup, Stages};
use crate::engine::random::{self, Random};
use crate::engine::{Ending, Rules, Seat, Shared, Standing, TICKS_PER_SECOND};
use crate::games::arena::rules::{Bullet, Order, Point, Round, Spot, Tile};
use crate::text::Message;

pub const READY_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Drawn rounds count for nobody, so a match stops after this many.
const MOST_DRAWS: u32 = 3;
const ROUND_POINTS: i64 = 1000;
const POINTS_PER_SECOND_LEFT: u32 = 10;

pub const WHITE: Seat = 0;
pub const BLACK: Seat = 1;
const COLORS: [Tile; 2] = [Tile::White, Tile::Black];

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Fired(Seat, Round),
    Spent(Bullet),
    Cancelled(Point),
    /// A wide shot has gone through a narrow one.
    Swallowed(Point),
    Parried(Seat),
    PickedUp(Seat, Pickup),
    /// Its shield has taken a hit.
    Shielded(Seat),
    Surrounded(Seat),
    /// By whom, and which tiles.
    Captured(Seat, Vec<Spot>),
    /// The walls have reached both ships, and this one held more ground.
    HeldMore(Seat),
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
    speed_points: [i64; 2],
    random: Random,
}

impl Rules for Match {
    const EARLIER_RULESETS: &'static [&'static str] =
        &["tactics = false\nlargest_pocket = 0\nverdict_time = 1.5"];
    const REAL_TIME: bool = true;

    type Setup = Setup;
    type Command = Order;
    type Event = Event;

    fn new(setup: Setup, seed: u64) -> Self {
        let mut random = random::seeded(seed);
        let stage_index = random.random_range(0..setup.stages.all().len() as u32) as usize;
        let field = Field::new(stage_index, &setup);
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
                let next = (self.field.stage_index + 1) % self.setup.stages.all().len();
                self.field = Field::new(next, &self.setup);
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

    fn is_death(&self, event: &Event) -> bool {
        matches!(*event, Event::Hit(seat) if seat != BLACK || self.setup.opponent.is_none())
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

    pub fn is_decided(&self) -> bool {
        self.wins.contains(&self.setup.settings.rounds_to_win.get()) || self.draws >= MOST_DRAWS
    }

    fn fight(&mut self, orders: &[Order], events: &mut Vec<Event>) -> Phase {
        // Where both sides want the same tile or pickup in the same tick, a coin decides.
        let first = if self.random.random() { WHITE } else { BLACK };
        let orders = [orders[WHITE], orders[BLACK]];
        let hit = self.field.step(orders, first, &self.setup, events);
        if hit == [false; 2] {
            return Phase::Fight;
        }
        events.extend(
            [WHITE, BLACK]
                .into_iter()
                .filter(|&side| hit[side])
                .map(Event::Hit),
        );
        let spent = self.field.shots.drain(..);
        events.extend(spent.map(|shot| Event::Spent(shot.bullet)));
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
            ticks_left: self.setup.verdict_time.ticks(),
        }
    }
}

fn side_of(color: Tile) -> Seat {
    if color == COLORS[WHITE] { WHITE } else { BLACK }
}
