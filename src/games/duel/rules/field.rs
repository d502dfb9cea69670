//! One round's ground, ships and bullets.

use super::Event;
use crate::games::arena::rules::{BODY, Bullet, Grid, Round, Ship, Spot, TILE, Terrain, Tile};
use crate::games::duel::Settings;

/// How near a bullet's head must pass to a ship's middle.
const HIT: i32 = BODY * 3 / 4;

/// Everything that a new round starts afresh.
#[derive(Clone, Debug, Hash)]
pub struct Field {
    pub grid: Grid,
    pub ships: [Ship; 2],
    pub bullets: Vec<Bullet>,
    pub pickups: Vec<Spot>,
    pub ticks: u32,
}

impl Field {
    pub(super) fn new(stage: &Terrain, settings: &Settings) -> Self {
        let starts = [
            (stage.start, Tile::White),
            (stage.second_start.unwrap_or(stage.start), Tile::Black),
        ];
        let ships = starts.map(|(start, ground)| Ship::new(start, ground, settings.bullets.get()));
        Self {
            grid: stage.grid.clone(),
            ships,
            bullets: Vec::new(),
            pickups: Vec::new(),
            ticks: 0,
        }
    }

    /// A special bullet hits in all three of its lanes.
    pub(super) fn is_hit(&self, ship: &Ship) -> bool {
        let hits = |bullet: &Bullet| {
            let offset = self.grid.offset(bullet.at, ship.at);
            let width = HIT
                + if bullet.round == Round::Special {
                    TILE
                } else {
                    0
                };
            offset.along(bullet.direction).abs() < HIT
                && offset.along(bullet.direction.turned()).abs() < width
        };
        !self.grid.is_open(ship.at.spot())
            || self
                .bullets
                .iter()
                .any(|bullet| bullet.paints != ship.ground && hits(bullet))
    }

    /// Opposing bullets that meet are both spent. `reach` is wide enough that they cannot pass
    /// between ticks.
    pub(super) fn cancel_bullets(&mut self, reach: i32, events: &mut Vec<Event>) {
        let meet = |one: &Bullet, other: &Bullet| {
            one.paints != other.paints && self.grid.offset(one.at, other.at).reach() <= reach
        };
        let mut first = 0;
        while let Some(bullet) = self.bullets.get(first) {
            match self
                .bullets
                .iter()
                .skip(first)
                .position(|other| meet(bullet, other))
            {
                Some(later) => {
                    let pair = [
                        self.bullets.remove(first + later),
                        self.bullets.remove(first),
                    ];
                    events.push(Event::Cancelled(pair[0].at));
                    events.extend(pair.map(Event::Spent));
                }
                None => first += 1,
            }
        }
    }
}
