//! Ways to play a ship without thinking.

use crate::games::arena::rules::Direction::{self, Down, Left, Right, Up};
use crate::games::arena::rules::{Order, Point, Ship, TILE};

const LEG_TICKS: u32 = 150;

#[derive(Clone, Copy, Debug)]
pub struct Script {
    /// It first shoots and flies each of these ways as far as it can.
    legs: [Option<Direction>; 2],
    feet: Feet,
    trigger: Trigger,
}

#[derive(Clone, Copy, Debug)]
enum Feet {
    Still,
    Hold(Direction),
    /// To and fro, turning after so many ticks.
    Wiggle(Direction, u32),
}

#[derive(Clone, Copy, Debug)]
enum Trigger {
    Idle,
    Hold(Direction),
    Circle,
    AtWhateverLinesUp,
}

impl Script {
    pub fn all() -> Vec<Self> {
        let places = [
            [None, None],
            [Some(Right), None],
            [Some(Left), None],
            [Some(Up), None],
            [Some(Right), Some(Down)],
            [Some(Left), Some(Up)],
        ];
        let feet = [
            Feet::Still,
            Feet::Hold(Right),
            Feet::Wiggle(Left, 15),
            Feet::Wiggle(Left, 60),
            Feet::Wiggle(Up, 15),
        ];
        let triggers = [Trigger::Idle, Trigger::Circle, Trigger::AtWhateverLinesUp];
        let triggers = triggers
            .into_iter()
            .chain(Direction::ALL.map(Trigger::Hold));
        let mut all = Vec::new();
        for trigger in triggers {
            for legs in places {
                let all_feet = feet.map(|feet| Self {
                    legs,
                    feet,
                    trigger,
                });
                all.extend(
                    all_feet
                        .into_iter()
                        .filter(|script| !script.aims() || matches!(script.feet, Feet::Still)),
                );
            }
        }
        all
    }

    pub fn aims(&self) -> bool {
        matches!(self.trigger, Trigger::AtWhateverLinesUp)
    }

    /// `age` counts the ticks since the ship was set down.
    pub fn order(&self, age: u32, ship: &Ship, enemies: impl Iterator<Item = Point>) -> Order {
        if let Some(&Some(way)) = self.legs.get((age / LEG_TICKS) as usize) {
            return Order::new(Some(way), Some(way).filter(|_| age % 75 == 1));
        }
        let heading = match self.feet {
            Feet::Still => None,
            Feet::Hold(way) => Some(way),
            Feet::Wiggle(way, ticks) if (age / ticks).is_multiple_of(2) => Some(way),
            Feet::Wiggle(way, _) => Some(way.reversed()),
        };
        let fire = match self.trigger {
            Trigger::Idle => None,
            Trigger::Hold(way) => Some(way),
            Trigger::Circle => Some(Direction::ALL[(age / 13 % 4) as usize]),
            Trigger::AtWhateverLinesUp => {
                let is_in_line = |offset: &Point| {
                    offset.x.abs().min(offset.y.abs()) < TILE * 2 / 3 && offset.reach() < 7 * TILE
                };
                let in_line = enemies.map(|at| at - ship.at).filter(is_in_line);
                in_line
                    .min_by_key(|offset| offset.reach())
                    .map(Point::heading)
                    .filter(|_| ship.gun.is_ready())
            }
        };
        Order::new(heading, fire)
    }
}
