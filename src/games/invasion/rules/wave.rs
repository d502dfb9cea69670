//! A wave: its arena, and its squads as they land.

use rand::RngExt;

use super::{Boss, Enemy, Event, Mood, Phase, Purpose, World};
use crate::games::arena::rules::{Direction, Spot, Terrain, Tile, length};
use crate::games::invasion::campaign::{Edition, Floor, Kind, Place, Sector, SectorName, Squad};

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Wave {
    pub edition: Edition,
    pub sector: SectorName,
    pub place: Place,
    pub ticks: u32,
    pub is_unhurt: bool,
    pub is_cleared: bool,
    /// Only a wave's first rescue does.
    pub(super) gives_life_back: bool,
    /// No squad comes before this tick.
    pub(super) held_until: u32,
    formation: usize,
    squads_sent: usize,
    ticks_since_squad: u32,
    flip: (bool, bool),
    /// How many enemies have come of the kind that the twist swaps.
    swappable: u32,
}

impl Wave {
    pub(super) fn new(edition: Edition, sector: SectorName, place: Place) -> Self {
        Self {
            edition,
            sector,
            place,
            ticks: 0,
            is_unhurt: true,
            is_cleared: false,
            gives_life_back: true,
            held_until: 0,
            formation: 0,
            squads_sent: 0,
            ticks_since_squad: 0,
            flip: (false, false),
            swappable: 0,
        }
    }

    pub fn sector(&self) -> &'static Sector {
        self.edition.sector(self.sector)
    }

    pub fn par(&self) -> u32 {
        self.sector().par(self.place)
    }

    pub fn newcomer(&self) -> Option<Kind> {
        self.sector().newcomer(self.place)
    }

    /// Past its par the enemies hurry, and only those of the formation still score.
    pub fn is_overtime(&self) -> bool {
        self.ticks > self.par()
    }

    /// How many of its squads have been sent, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        (self.squads_sent, self.squads().len())
    }

    fn squads(&self) -> &'static [Squad] {
        self.sector()
            .plan(self.place)
            .map_or(&[], |plan| &plan.formations[self.formation])
    }
}

impl World {
    /// How fast the enemies are, in per cent.
    pub(super) fn tempo(&self) -> u32 {
        let haste = &self.edition.haste;
        let of_depth =
            (self.wave.place.depth() * self.setup.difficulty().quickening).min(haste.most);
        let of_overtime = if self.wave.is_overtime() {
            haste.overtime
        } else {
            0
        };
        self.setup.difficulty().speed + self.setup.twist_rules().haste + of_depth + of_overtime
    }

    pub fn begin_wave(&mut self, place: Place) {
        let sector = self.edition.sector(self.sector_at(place));
        // The arenas take turns, from one that the seed picks for the sector.
        let first = self
            .stream(Place(place.depth()), Purpose::Arenas)
            .random::<u16>();
        let turn = (usize::from(first) + place.0 as usize) % sector.arenas.len();
        let arena = sector
            .plan(place)
            .map_or(&sector.boss.arena, |_| &sector.arenas[turn]);
        self.begin_wave_on(place, &arena.0);
    }

    pub fn begin_wave_on(&mut self, place: Place, arena: &Terrain) {
        self.random = self.stream(place, Purpose::Fight);
        self.wave = Wave::new(self.edition, self.sector_at(place), place);
        self.lay_out(arena);
        self.enter(Phase::Fighting);
        self.events.push(Event::WaveBegan);

        if let Some(plan) = self.wave.sector().plan(place) {
            self.wave.formation =
                self.random.random_range(0..plan.formations.len() as u32) as usize;
            self.wave.flip = self.random.random();
            self.send_next_squad();
        } else {
            self.boss = Some(Boss::new(
                &self.wave.sector().boss,
                place,
                self.players.len() as u32,
            ));
            self.open_phase();
        }
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            self.land(&mut enemy);
            enemy.turn_to(Mood::Resting, self.edition.field.opening_time.ticks());
            self.grid.paint(enemy.at.spot(), Tile::Black);
            self.enemies[index] = enemy;
        }
    }

    pub(super) fn lay_out(&mut self, arena: &Terrain) {
        self.clear_field();
        self.grid.clone_from(&arena.grid);
        if let Some(floor) = self.setup.twist_rules().floor {
            let tile = match floor {
                Floor::White => Tile::White,
                Floor::Black => Tile::Black,
            };
            for spot in self.grid.spots() {
                self.grid.paint(spot, tile);
            }
        }
        self.whiten_round(arena.start.center(), length(self.edition.ship.clearing));
        let starts = match self.players.len() {
            1 => [arena.start; 2],
            _ => [Direction::Left, Direction::Right].map(|side| arena.start.step(side)),
        };
        for (player, start) in self.players.iter_mut().zip(starts) {
            player.place(&self.grid, start, self.setup.bullets());
        }
    }

    pub(super) fn clear_field(&mut self) {
        self.boss = None;
        self.enemies.clear();
        self.shots.clear();
        self.bolts.clear();
        self.strikes.clear();
        self.blasts.clear();
        self.mines.clear();
        self.pickups.clear();
    }

    pub(super) fn advance_wave(&mut self) {
        if self.phase != Phase::Fighting {
            return;
        }
        self.wave.ticks += 1;
        self.wave.ticks_since_squad += 1;
        if self.wave.squads_sent < self.wave.squads().len() {
            if self.is_squad_due() {
                self.send_next_squad();
            }
        } else if self.enemies.is_empty() && self.blasts.is_empty() {
            self.clear_wave();
        }
    }

    fn is_squad_due(&self) -> bool {
        let (wave, difficulty) = (&self.wave, self.setup.difficulty());
        let count = self.enemies.len();
        if wave.ticks < wave.held_until {
            return false;
        }
        if count == 0 {
            return true;
        }
        let is_alone = wave.squads_sent == 1 && wave.newcomer().is_some();
        // A second ship kills faster, and so does one with a sector's more upgrades.
        let ships = self.players.len();
        let more = ships - 1 + difficulty.growth * wave.place.depth() as usize;
        let is_thinned = count <= difficulty.thinned + more
            && wave.ticks_since_squad >= self.edition.field.shortest_gap.ticks();
        let has_waited = wave.ticks_since_squad * ships as u32 >= difficulty.gap.ticks();
        let has_room = count < (difficulty.crowd + more).min(self.edition.field.most_enemies);
        !is_alone && has_room && (is_thinned || has_waited)
    }

    fn send_next_squad(&mut self) {
        let squad = &self.wave.squads()[self.wave.squads_sent];
        self.wave.squads_sent += 1;
        self.wave.ticks_since_squad = 0;
        self.send(squad);
    }

    pub(super) fn send(&mut self, squad: &Squad) {
        let has_reserves =
            self.setup.difficulty().reserves || self.wave.place.lap() > 0 || self.players.len() > 1;
        for member in squad.placed(self.edition, self.wave.flip, self.players[0].ship.at.spot()) {
            if member.is_reserve && !has_reserves {
                continue;
            }
            let kind = self.twisted(member.kind);
            let spot = if kind.is_large() {
                member.spot
            } else {
                self.landing_place(member.spot)
            };
            let mut enemy = Enemy::new(
                self.edition,
                kind,
                spot,
                Mood::Landing,
                self.edition.field.landing_time.ticks(),
            );
            if enemy.health > 1 && self.boss.is_none() {
                enemy.health += self.wave.place.depth() * self.edition.haste.more_health;
            }
            if !kind.is_boss() && kind != Kind::Bomb {
                enemy.health += self.wave.place.beyond() * self.edition.haste.health_beyond;
            }
            self.enemies.push(enemy);
        }
    }

    fn twisted(&mut self, kind: Kind) -> Kind {
        let Some(swap) = self
            .setup
            .twist_rules()
            .swap
            .filter(|swap| swap.from == kind)
        else {
            return kind;
        };
        self.wave.swappable += 1;
        if self.wave.swappable.is_multiple_of(swap.every) {
            swap.to
        } else {
            kind
        }
    }

    /// The nearest tile that is open, free and far enough from every ship.
    pub(super) fn landing_place(&self, wanted: Spot) -> Spot {
        let is_fair = |spot: &Spot| {
            let at = spot.center();
            let distance = length(self.edition.field.landing_distance);
            self.grid.is_open(*spot)
                && self
                    .players
                    .iter()
                    .all(|player| !(player.ship.at - at).is_within(distance))
                && self.enemies.iter().all(|enemy| !enemy.covers(at, 0))
        };
        let places = self.grid.spots().filter(is_fair);
        places
            .min_by_key(|spot| (spot.center() - wanted.center()).length_squared())
            .unwrap_or(wanted)
    }
}
