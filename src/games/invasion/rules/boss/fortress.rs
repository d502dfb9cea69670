//! The fortress: it floods lanes in patterns, and cannot be hurt while a pylon stands.

use super::Boss;
use crate::games::arena::rules::Spot;
use crate::games::invasion::campaign::Kind;
use crate::games::invasion::rules::{Guard, Mood, World};

impl World {
    pub(super) fn lead_fortress(&mut self, boss: &mut Boss) {
        let Some(index) = self.index_of(Kind::Fortress) else {
            return;
        };
        let mut fortress = self.enemies[index];
        let has_pylons = self.enemies.iter().any(|enemy| enemy.kind == Kind::Pylon);
        fortress.guard = if has_pylons { Guard::Full } else { Guard::None };
        self.blacken_beneath(&fortress);
        if fortress.mood == Mood::Roaming && fortress.ticks_left == 0 {
            let ticks = self.warning(fortress.kind);
            self.strike(self.flooded(boss), ticks, fortress.kind);
            boss.attacks += 1;
            fortress.turn_to(Mood::Warning, ticks);
        }
        self.enemies[index] = fortress;
    }

    fn flooded(&self, boss: &Boss) -> Vec<Spot> {
        let floods = &self.boss_plan().phases[boss.phase as usize].floods;
        let flood = &floods[boss.attacks % floods.len()];
        let is_flooded = |&spot: &Spot| {
            let mut ships = self.players.iter().filter(|player| player.is_flying());
            self.grid.is_open(spot) && ships.any(|player| flood.covers(spot, player.ship.at.spot()))
        };
        self.grid.spots().filter(is_flooded).collect()
    }
}
