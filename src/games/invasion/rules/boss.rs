//! What the bosses share: one health for all their parts, three phases, and an escort.

mod crab;
mod eclipse;
mod fortress;
mod kraken;
mod mirror;
mod serpent;

use self::serpent::Body;
use super::{Enemy, Event, World};
use crate::games::arena::rules::{Round, Tile};
use crate::games::invasion::campaign::{Amount, BossPlan, Kind, Place};

const PHASES: u32 = 3;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Boss {
    pub kind: Kind,
    pub health: u32,
    pub full_health: u32,
    /// From 0.
    pub phase: u32,
    /// Ticks until the mirror turns the board over, while it warns of that.
    pub reversal: Option<u32>,
    /// How many floods, blots or beams it has sent in this phase.
    attacks: usize,
    body: Body,
}

impl Boss {
    pub(super) fn new(plan: &BossPlan, place: Place, ships: u32) -> Self {
        // Half as much again for a second ship, and as much again for each sector after the ending.
        let health = plan.health * (1 + ships) / 2 * (1 + place.beyond());
        Self {
            kind: plan.kind,
            health,
            full_health: health,
            phase: 0,
            reversal: None,
            attacks: 0,
            body: Body::default(),
        }
    }

    /// The health at which its phase ends.
    fn floor(&self) -> u32 {
        self.full_health * (PHASES - 1 - self.phase) / PHASES
    }
}

impl World {
    fn boss_plan(&self) -> &'static BossPlan {
        &self.wave.sector().boss
    }

    /// The ticks between attacks in this phase, which the higher levels shorten.
    fn gap(&self, gaps: [Amount; PHASES as usize], boss: &Boss) -> u32 {
        gaps[boss.phase as usize].ticks() * 100 / self.setup.difficulty().speed
    }

    fn index_of(&self, kind: Kind) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.kind == kind)
    }

    fn blacken_beneath(&mut self, large: &Enemy) {
        for spot in large.at.spot().neighbors() {
            if large.covers(spot.center(), 0) {
                self.grid.paint(spot, Tile::Black);
            }
        }
    }

    /// What an enemy of this kind fires.
    pub fn round_of(&self, kind: Kind) -> Round {
        match &self.boss {
            Some(boss) if kind == Kind::Crab || kind == Kind::Mirror && boss.phase > 0 => {
                Round::Special
            }
            _ => Round::Normal,
        }
    }

    pub(super) fn open_phase(&mut self) {
        let phase = self.boss.as_ref().map_or(0, |boss| boss.phase);
        for squad in &self.boss_plan().phases[phase as usize].opening {
            self.send(squad);
        }
    }

    pub(super) fn hurt_boss(&mut self, part: usize, damage: u32) {
        let Some(boss) = &mut self.boss else { return };
        // No burst of damage skips a phase.
        boss.health = boss.health.saturating_sub(damage).max(boss.floor());
        self.score.keep_warm();
        self.events.push(Event::Hurt(self.enemies[part].at));
        if self.enemies[part].kind == Kind::Mirror {
            self.unsettle_mirror(part, damage);
        }
    }

    pub(super) fn lead_boss(&mut self) {
        match &self.boss {
            None => return,
            Some(boss) if boss.health == 0 => return self.fell_boss(),
            Some(boss) if boss.health == boss.floor() => self.enrage_boss(),
            Some(_) => {}
        }
        let Some(mut boss) = self.boss.take() else {
            return;
        };
        match boss.kind {
            Kind::Serpent => self.lead_serpent(&mut boss),
            Kind::Fortress => self.lead_fortress(&mut boss),
            Kind::Crab => self.lead_crab(&boss),
            Kind::Kraken => self.lead_kraken(&mut boss),
            Kind::Eclipse => self.lead_eclipse(&mut boss),
            _ => self.lead_mirror(&mut boss),
        }
        self.send_escort(&boss);
        self.boss = Some(boss);
    }

    fn enrage_boss(&mut self) {
        let Some(boss) = &mut self.boss else { return };
        boss.phase += 1;
        boss.attacks = 0;
        if boss.kind == Kind::Mirror {
            boss.reversal = Some(self.edition.bosses.reversal_warning.ticks());
        }
        self.bolts.clear();
        self.events.push(Event::BossEnraged);
        self.open_phase();
    }

    fn send_escort(&mut self, boss: &Boss) {
        let plan = self.boss_plan();
        let is_due = (self.wave.ticks + 1).is_multiple_of(plan.escort_gap.ticks());
        let escort = self.enemies.iter().filter(|enemy| enemy.is_chasing());
        if is_due && escort.count() < self.edition.bosses.largest_escort {
            self.send(&plan.phases[boss.phase as usize].escort);
        }
    }

    /// Everything else dies with it.
    fn fell_boss(&mut self) {
        let Some(boss) = self.boss.take() else { return };
        // It is worth the same at any multiplier, so that no one moment decides a score.
        let mut points = self.edition.stats(boss.kind).points;
        self.score.add(points);
        for enemy in std::mem::take(&mut self.enemies) {
            let points = if enemy.kind == boss.kind {
                std::mem::take(&mut points)
            } else {
                0
            };
            self.events.push(Event::Killed {
                kind: enemy.kind,
                at: enemy.at,
                points,
                chain: 1,
                is_kill: points > 0,
            });
        }
        self.stats.kills += 1;
        self.bolts.clear();
        self.strikes.clear();
    }
}
