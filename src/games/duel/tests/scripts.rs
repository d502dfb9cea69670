//! Ways to play without thought. Each sees the screen at once, as no person does.

use rand::RngExt;

use super::*;
use crate::engine::random::{self, Random};
use crate::games::arena::rules::{Point, TILE};

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Script {
    /// Never moves, and fires when the foe is in its lane.
    Turret,
    /// The same, and in the lanes beside it too when it is charged.
    WideTurret,
    /// Never moves, and holds fire while the foe is within a lane of it.
    Spitter,
    /// A wide turret that first goes to a corner.
    Camper,
    /// The same on the middle of the border.
    Squatter,
    /// Presses anything.
    Masher,
    /// Goes up and down, and holds fire towards the foe.
    Sprayer,
    /// Follows the foe's row, and fires when it is in it.
    Liner,
    /// The same, but it fires only charged shots.
    WideLiner,
    /// Lines up, and then flies at the foe firing.
    Charger,
}

pub struct Scripted {
    script: Script,
    random: Random,
    heading: Direction,
}

impl Scripted {
    pub fn new(script: Script, seed: u64) -> Self {
        Self {
            script,
            random: random::seeded(!seed),
            heading: Down,
        }
    }

    pub fn order(&mut self, duel: &Match) -> Order {
        let field = &duel.field;
        let at = field.ships[WHITE].at;
        let gap = field.grid.offset(at, field.ships[BLACK].at);
        let way = gap.heading();
        let aside = gap.along(way.turned()).abs();
        let is_charged = field.is_charged(WHITE, &duel.setup);
        let narrow = (aside < TILE * 3 / 5).then_some(way);
        let wide = (is_charged && aside < TILE * 8 / 5).then_some(way);
        let to_row = (gap.y.abs() > TILE / 4).then(|| Point { x: 0, ..gap }.heading());
        let towards = |x: i32, y: i32| {
            let gap = Spot { x, y }.center() - at;
            (gap.reach() > TILE / 4).then(|| gap.heading())
        };
        let (heading, fire) = match self.script {
            Script::Turret => (None, narrow),
            Script::WideTurret => (None, narrow.or(wide)),
            Script::Spitter => (None, (aside < TILE * 8 / 5).then_some(way)),
            Script::Camper => (towards(0, 0), narrow.or(wide)),
            Script::Squatter => (towards(6, 4), narrow.or(wide)),
            Script::Masher => {
                let mut any = || Direction::ALL[self.random.random_range(0..4u32) as usize];
                let (turn, fire) = (any(), any());
                if field.ticks.is_multiple_of(12) {
                    self.heading = turn;
                }
                (Some(self.heading), Some(fire))
            }
            Script::Sprayer => (Some([Down, Up][field.ticks as usize / 100 % 2]), Some(way)),
            Script::Liner => (to_row, narrow),
            Script::WideLiner => (to_row, wide),
            Script::Charger => (to_row.or(Some(way)), narrow.or(wide)),
        };
        Order::new(heading, fire.filter(|_| field.ships[WHITE].gun.is_ready()))
    }
}
