//! The skater attacks on the slant, where no ship can fire, and glances off the walls.

use crate::games::arena::rules::{Direction, Spot, TILE, chase, length, per_tick};
use crate::games::invasion::rules::{Enemy, Mood, World};

impl World {
    /// The tiles that it has yet to cross, each with the slant on which it gets there. A slant is
    /// half way between a direction and the next to its left.
    pub(in super::super) fn skating(
        &self,
        enemy: &Enemy,
    ) -> impl Iterator<Item = (Spot, Direction)> {
        let glide = |&(spot, slant): &(Spot, Direction)| {
            let slants = [
                slant,
                slant.turned(),
                slant.turned().reversed(),
                slant.reversed(),
            ];
            slants.into_iter().find_map(|slant| {
                let next = spot.step(slant).step(slant.turned());
                let passed = [spot.step(slant), spot.step(slant.turned()), next];
                passed
                    .into_iter()
                    .all(|tile| self.grid.is_open(tile))
                    .then_some((next, slant))
            })
        };
        std::iter::successors(Some((enemy.goal, enemy.facing)), glide)
            .skip(1)
            .take(enemy.steps_left.into())
    }

    pub(super) fn line_up(&self, enemy: &mut Enemy) {
        if !self.step(enemy) || enemy.ticks_left > 0 {
            return;
        }
        let prey = self.prey(enemy.at);
        let ship = prey.ship.at.spot();
        let run_from = |goal: Spot| {
            let steps_left = self.edition.tactics.skate_tiles;
            let runs = Direction::ALL.map(|facing| Enemy {
                facing,
                goal,
                steps_left,
                ..*enemy
            });
            let steps =
                |run: Enemy| Some((self.skating(&run).position(|(spot, _)| spot == ship)?, run));
            runs.into_iter()
                .filter_map(steps)
                .min_by_key(|&(steps, _)| steps)
        };
        if let Some((_, run)) = run_from(enemy.goal) {
            *enemy = run;
            return enemy.turn_to(Mood::Warning, self.warning(enemy.kind));
        }
        let standoff = length(self.edition.field.standoff) / TILE;
        let dislike = |&spot: &Spot| {
            let steps = prey.trail.steps_to(&self.grid, spot).unwrap_or(0);
            let askew = ((spot.x - ship.x).abs() - (spot.y - ship.y).abs()).abs();
            (
                run_from(spot).is_none(),
                askew + (i32::from(steps) - standoff).abs(),
            )
        };
        let open = self
            .grid
            .beside(enemy.goal)
            .into_iter()
            .filter(|&spot| self.grid.is_open(spot) && spot != ship);
        enemy.goal = open.min_by_key(dislike).unwrap_or(enemy.goal);
    }

    pub(super) fn skate(&self, enemy: &mut Enemy) {
        if enemy.at == enemy.goal.center() {
            let Some((next, slant)) = self.skating(enemy).next() else {
                return enemy.turn_to(Mood::Resting, self.edition.field.recoil_time.ticks());
            };
            (enemy.goal, enemy.facing) = (next, slant);
            enemy.steps_left -= 1;
        }
        let speed = per_tick(self.edition.tactics.skate_speed);
        enemy.at = chase::float(enemy.at, enemy.goal.center(), speed);
    }
}
