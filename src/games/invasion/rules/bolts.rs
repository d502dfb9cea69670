//! The enemies' fire: bullets that can be cancelled or parried, and strikes on marked tiles.

use super::{Blast, Enemy, Event, Mood, Shot, World};
use crate::engine::Seat;
use crate::games::arena::rules::{
    BODY, Bullet, Direction, Point, Round, Spot, TILE, Tile, length, per_tick,
};
use crate::games::invasion::campaign::{Kind, Upgrade};

const BOLT_EXTENT: Point = Point {
    x: TILE * 2 / 3,
    y: TILE * 2 / 3,
};
const SHIP_EXTENT: Point = Point {
    x: BODY / 2,
    y: BODY / 2,
};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Bolt {
    pub bullet: Bullet,
    pub speed: i32,
    pub from: Kind,
}

impl Bolt {
    fn is_near(&self, at: Point) -> bool {
        self.bullet.touches(at, BOLT_EXTENT)
    }
}

/// Tiles that are about to turn black, and kill what is on them.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Strike {
    pub tiles: Vec<Spot>,
    pub ticks_left: u32,
    pub from: Kind,
}

impl World {
    pub(super) fn fire_bolt(&mut self, enemy: &Enemy) {
        self.bolts.push(Bolt {
            bullet: enemy.bullet(self.round_of(enemy.kind)),
            speed: per_tick(self.edition.field.bolt_speed) * self.tempo() as i32 / 100,
            from: enemy.kind,
        });
    }

    /// The tiles that a bullet has still to cross, nearest first.
    pub fn lanes_of(&self, bullet: &Bullet) -> impl Iterator<Item = Spot> + use<'_> {
        let side = bullet.direction.turned();
        let width = if bullet.round == Round::Special { 3 } else { 1 };
        let lane = self.grid.lane(bullet.at.spot(), bullet.direction);
        lane.flat_map(move |spot| {
            [spot, spot.step(side), spot.step(side.reversed())]
                .into_iter()
                .take(width)
        })
        .filter(|&spot| self.grid.is_open(spot))
    }

    /// The tiles that it shows it will attack.
    pub fn threatened_by(&self, enemy: &Enemy) -> Vec<Spot> {
        let lane = |facing: Direction| {
            self.lanes_of(&Enemy { facing, ..*enemy }.bullet(self.round_of(enemy.kind)))
        };
        match enemy.kind {
            _ if !matches!(enemy.mood, Mood::Warning | Mood::Dashing) => Vec::new(),
            Kind::Pinwheel => Direction::ALL.into_iter().flat_map(lane).collect(),
            Kind::Skater => self
                .skating(enemy)
                .map(|(spot, _)| spot)
                .chain([enemy.goal])
                .collect(),
            Kind::Frog => self.splash_of(enemy).collect(),
            Kind::Claw => self.clap_of(enemy).collect(),
            Kind::Tentacle => self.slap_of(enemy).collect(),
            kind if kind.uses_lane() => lane(enemy.facing).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn strike(&mut self, tiles: Vec<Spot>, ticks_left: u32, from: Kind) {
        self.strikes.push(Strike {
            tiles,
            ticks_left,
            from,
        });
    }

    /// The mirror's parry.
    pub(super) fn return_shot(&mut self, shot: &Shot, enemy: &Enemy) {
        self.events.push(Event::Blocked(shot.bullet.at));
        let is_far =
            |at: Point| !(at - enemy.at).is_within(length(self.edition.bosses.nearest_return));
        if self.players.iter().all(|player| is_far(player.ship.at)) {
            let facing = shot.bullet.direction.reversed();
            self.bolts.push(Bolt {
                bullet: Enemy { facing, ..*enemy }.bullet(Round::Normal),
                speed: per_tick(self.edition.field.bolt_speed),
                from: enemy.kind,
            });
        }
    }

    /// Cancels or parries a bolt that the shot has met, and returns whether it has met one.
    pub(super) fn meet_bolt(&mut self, shot: &Shot) -> bool {
        let is_met = |bolt: &Bolt| {
            bolt.is_near(shot.bullet.at) || shot.bullet.touches(bolt.bullet.at, BOLT_EXTENT)
        };
        let Some(index) = self.bolts.iter().position(is_met) else {
            return false;
        };
        // Only a charged shot stops a charged bolt.
        if self.bolts[index].bullet.spread() > shot.bullet.spread() {
            return true;
        }
        let bolt = self.bolts.remove(index);
        let player = &self.players[shot.owner];
        let is_close =
            (bolt.bullet.at - player.ship.at).is_within(length(player.kit.gun().parry_distance));
        let is_head_on = bolt.bullet.direction == shot.bullet.direction.reversed();
        if is_head_on && (is_close || player.kit.rank(Upgrade::Riposte) > 0) {
            self.parry(shot.owner, &bolt);
        } else {
            self.events.push(Event::Blocked(bolt.bullet.at));
        }
        true
    }

    fn parry(&mut self, seat: Seat, bolt: &Bolt) {
        let riposte = self.players[seat].kit.strength(Upgrade::Riposte);
        let bullet = Bullet {
            paints: Tile::White,
            round: riposte.map_or(bolt.bullet.round, |_| Round::Special),
            ..bolt.bullet.turned(bolt.bullet.direction.reversed())
        };
        self.shots.push(Shot::parried(self.edition, bullet, seat));
        self.reward_parry(seat);
    }

    fn reward_parry(&mut self, seat: Seat) {
        self.stats.parries += 1;
        self.raise_aegis(seat);
        if !self.wave.is_overtime() {
            self.score.parry();
        }
        self.events.push(Event::Parried(self.players[seat].ship.at));
    }

    pub(super) fn fly_bolts(&mut self) {
        for mut bolt in std::mem::take(&mut self.bolts) {
            let has_room = bolt.bullet.fly(&mut self.grid, bolt.speed);
            let hit = self.players.iter().position(|player| {
                player.is_flying() && bolt.bullet.touches(player.ship.at, SHIP_EXTENT)
            });
            match hit {
                Some(seat) => self.take_bolt(seat, &bolt),
                None if has_room => self.bolts.push(bolt),
                None => {}
            }
        }
    }

    fn take_bolt(&mut self, seat: Seat, bolt: &Bolt) {
        if self.players[seat].ripostes() {
            self.parry(seat, bolt);
        } else {
            self.hit_ship(seat, bolt.from);
        }
    }

    /// A riposte sends a shell back to a mortar.
    fn take_strike(&mut self, seat: Seat, from: Kind) {
        if from != Kind::Mortar || !self.players[seat].ripostes() {
            return self.hit_ship(seat, from);
        }
        let mortar = self
            .enemies
            .iter()
            .find(|enemy| enemy.kind == from && enemy.is_present());
        self.blasts.extend(mortar.map(|mortar| {
            Blast::new(
                self.edition,
                mortar.at,
                length(self.edition.field.blast_radius),
            )
        }));
        self.reward_parry(seat);
    }

    pub(super) fn land_strikes(&mut self) {
        let is_due = |strike: &mut Strike| {
            strike.ticks_left -= 1;
            strike.ticks_left == 0
        };
        for strike in self.strikes.extract_if(.., is_due).collect::<Vec<_>>() {
            for &spot in &strike.tiles {
                self.grid.paint(spot, Tile::Black);
            }
            for seat in 0..self.players.len() {
                if strike.tiles.contains(&self.players[seat].ship.at.spot()) {
                    self.take_strike(seat, strike.from);
                }
            }
            self.events.push(Event::Struck(strike.tiles));
        }
    }
}
