//! Which sector a run goes through at each step.

use super::interlude::point_together;
use super::{Command, Phase, World};
use crate::games::invasion::campaign::{Place, SectorName, WAVES_A_SECTOR};

impl World {
    /// Where nothing has been chosen, it is the first that could be.
    pub fn sector_at(&self, place: Place) -> SectorName {
        let chosen = self.route.get(place.depth() as usize).copied();
        let sector = chosen.or(self.edition.fork(place).next());
        sector.expect("every step has a sector")
    }

    /// Goes straight to a wave of the sector, counted from 0.
    pub fn jump_to(&mut self, sector: SectorName, wave: u32) {
        self.route = vec![sector; sector.step() as usize + 1];
        self.begin_wave(Place(sector.step() * WAVES_A_SECTOR + wave));
    }

    /// The first fork comes after the first wave, so that a run opens with a fight.
    pub(super) fn fly_on(&mut self) {
        let next = self.wave.place.next();
        let sectors: Vec<SectorName> = self.edition.fork(next).collect();
        if sectors.len() > 1 && self.route.len() == next.depth() as usize {
            self.enter(Phase::Fork { sectors, cursor: 0 });
        } else {
            self.offer_upgrades();
        }
    }

    pub(super) fn take_fork(&mut self, commands: &[Command]) {
        let is_listening = self.is_listening();
        if let Phase::Fork { sectors, cursor } = &mut self.phase
            && is_listening
            && point_together(cursor, sectors.len(), commands)
        {
            self.route.push(sectors[*cursor]);
            self.offer_upgrades();
        }
    }
}
