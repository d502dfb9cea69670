//! Which sector a run goes through at each step, or straight to.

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
            let sector = sectors[*cursor];
            if self.setup.is_practice() {
                return self.practise_boss(sector);
            }
            self.route.push(sector);
            self.offer_upgrades();
        }
    }

    /// With a build such as a run might have brought there.
    pub(super) fn practise_boss(&mut self, sector: SectorName) {
        for place in (0..(sector.step() + 1) * WAVES_A_SECTOR - 1).map(Place) {
            for (seat, offer) in self.offers(place).into_iter().enumerate() {
                self.players[seat].kit = offer.items[offer.cursor].added_to(offer.kit);
            }
        }
        self.jump_to(sector, WAVES_A_SECTOR - 1);
    }
}
