//! The lobber's shells.

use super::Shot;
use crate::games::arena::rules::length;
use crate::games::invasion::rules::damage::Outcome;
use crate::games::invasion::rules::{Blast, Guard, World};

impl World {
    /// It comes down on the first enemy that it can hurt, or else at the end of its range. Returns
    /// whether it flies on.
    pub(super) fn fly_shell(&mut self, shot: &mut Shot) -> bool {
        let bullet = &mut shot.bullet;
        let ahead = bullet.at + bullet.direction.times(shot.speed);
        let next = self.across_edges(|world| world.grid.wrapped(ahead));
        let has_room = self.grid.index(next.spot()).is_some();
        if has_room {
            bullet.at = next;
            bullet.flown += shot.speed;
        }
        if self.meet_bolt(shot) {
            return false;
        }
        let is_target = |&index: &usize| {
            self.enemies[index].guard != Guard::Full && self.is_hit_by(index, &shot.bullet)
        };
        let target = (0..self.enemies.len()).find(is_target);
        if target.is_none() && has_room && shot.bullet.flown < shot.range {
            return true;
        }
        if let Some(enemy) = target
            .map(|index| self.enemies[index])
            .filter(|enemy| !enemy.kind.is_large())
        {
            let way = shot.bullet.direction;
            shot.bullet = shot
                .bullet
                .shifted(way.times((enemy.at - shot.bullet.at).along(way)));
        }
        self.make_island(shot);
        let is_stopped =
            target.is_some_and(|index| self.strike_with(shot, index) != Outcome::Killed);
        !is_stopped && self.ricochet(shot)
    }

    fn make_island(&mut self, shot: &mut Shot) {
        let (knacks, size) = (&self.edition.knacks, usize::from(shot.was_charged));
        let (island, splash) = (length(knacks.island[size]), length(knacks.splash[size]));
        let spot = shot.bullet.at.spot();
        self.whiten_round(spot.center(), island);
        self.blasts
            .push(Blast::of_splash(self.edition, spot.center(), splash));
        if !std::mem::replace(&mut shot.has_bounced, true) {
            self.players[shot.owner].island = Some(spot);
        }
    }
}
