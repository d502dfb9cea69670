//! Invasion, a tick at a time.

mod bolts;
mod boss;
mod brush;
mod command;
mod compass;
mod damage;
mod enemy;
mod event;
mod flight;
mod ground;
mod hop;
mod interlude;
mod lesson;
mod offer;
mod partner;
mod perks;
mod player;
mod route;
mod score;
mod setup;
mod shots;
mod tactics;
mod wave;
mod wrecks;

use std::ops::Range;

pub use self::bolts::{Bolt, Strike};
pub use self::boss::Boss;
pub use self::command::Command;
pub use self::damage::{Blast, Pickup};
pub use self::enemy::{Enemy, Guard, Mood};
pub use self::event::Event;
pub use self::flight::Mine;
pub use self::interlude::GO_ON;
pub use self::lesson::Attempt;
pub use self::offer::{Item, Offer};
pub use self::player::{Life, Player};
pub use self::score::{Bonus, RunStats, Score};
pub use self::setup::Setup;
pub use self::shots::Shot;
pub use self::wave::Wave;
use super::campaign::{Edition, Fusion, Place, SectorName};
use crate::engine::random::{self, Random};
use crate::engine::{Choice, Ending, Rules, Seat, Shared, Standing, Stopwatch};
use crate::games::arena::rules::{Grid, Order};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Phase {
    /// The twist is shown.
    Briefing,
    Fighting,
    Cleared(Bonus),
    /// The players choose where to go.
    Fork {
        sectors: Vec<SectorName>,
        cursor: usize,
    },
    /// An offer for each seat.
    Choosing(Vec<Offer>),
    /// What each seat has just fused, if anything.
    Fused(Vec<Option<Fusion>>),
    /// The last boss is dead, and the players may stop or go on.
    Ending {
        cursor: usize,
    },
    Over,
}

impl Phase {
    /// Where the seat's cursor is, and among how many cards.
    pub fn cursor(&self, seat: Seat) -> Option<(usize, usize)> {
        match self {
            Self::Fork { sectors, cursor } => Some((*cursor, sectors.len())),
            Self::Choosing(offers) => Some((offers[seat].cursor, offers[seat].items.len())),
            Self::Ending { cursor } => Some((*cursor, GO_ON + 1)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub struct World {
    pub setup: Shared<Setup>,
    pub edition: Edition,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_ticks: u32,
    /// The sectors that have been chosen.
    pub route: Vec<SectorName>,
    pub wave: Wave,
    /// In the lesson, which has rooms in place of waves.
    pub attempt: Option<Attempt>,
    pub grid: Grid,
    pub players: Vec<Player>,
    pub lives: u32,
    pub enemies: Vec<Enemy>,
    pub boss: Option<Boss>,
    pub shots: Vec<Shot>,
    pub bolts: Vec<Bolt>,
    pub strikes: Vec<Strike>,
    pub blasts: Vec<Blast>,
    pub mines: Vec<Mine>,
    pub pickups: Vec<Pickup>,
    pub score: Score,
    pub stats: RunStats,
    seed: u64,
    /// Seeded afresh for each wave, so that a seed's waves are the same however it is played.
    random: Random,
    /// What the tick in progress has done so far.
    events: event::PendingEvents,
}

impl Rules for World {
    const EARLIER_RULESETS: &'static [&'static str] = &["edition = 1\nhangar = []"];
    const REAL_TIME: bool = true;
    const STOPWATCH: Option<fn(&Self) -> Stopwatch> = Some(|world| Stopwatch {
        ticks: world.stats.ticks,
        splits: world.stats.unhurt.len(),
    });

    type Setup = Setup;
    type Command = Command;
    type Event = Event;

    fn new(setup: Setup, seed: u64) -> Self {
        let (edition, first) = (setup.edition, Place(0));
        let arena = &edition.sector(SectorName::Outskirts).arenas[0].0;
        let mut world = Self {
            edition,
            phase: Phase::Fighting,
            phase_ticks: 0,
            route: Vec::new(),
            wave: Wave::new(edition, SectorName::Outskirts, first),
            attempt: None,
            grid: arena.grid.clone(),
            players: vec![Player::new(&setup, arena); setup.ships.get() as usize],
            lives: setup.lives(),
            enemies: Vec::new(),
            boss: None,
            shots: Vec::new(),
            bolts: Vec::new(),
            strikes: Vec::new(),
            blasts: Vec::new(),
            mines: Vec::new(),
            pickups: Vec::new(),
            score: Score::new(edition),
            stats: RunStats::default(),
            seed,
            random: random::seeded(seed),
            events: event::PendingEvents::default(),
            setup: Shared::new(setup),
        };
        world.begin_wave(first);
        if world.setup.is_lesson {
            world.enter_room(0);
        } else {
            world.board();
        }
        world
    }

    fn awaited(&self) -> Range<Seat> {
        0..self.players.len()
    }

    fn apply(&mut self, commands: &[Command], events: &mut Vec<Event>) -> Result<(), Message> {
        self.phase_ticks += 1;
        self.stats.length += 1;
        match self.phase {
            Phase::Briefing => self.brief(commands),
            Phase::Fighting => match self.attempt {
                Some(attempt) => self.teach(attempt, commands[0]),
                None => {
                    self.fight(commands);
                    self.advance_wave();
                }
            },
            Phase::Cleared(_) => self.celebrate(commands),
            Phase::Fork { .. } => self.take_fork(commands),
            Phase::Choosing(_) => self.choose(commands),
            Phase::Fused(_) => self.admire(commands),
            Phase::Ending { .. } => self.decide(commands),
            Phase::Over => {}
        }
        self.events.empty_into(events);
        Ok(())
    }

    fn is_death(&self, event: &Event) -> bool {
        matches!(event, Event::Wrecked { .. })
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn standing(&self) -> Standing {
        // To end the run from the pause menu while it asks is to go home too.
        let is_asked = matches!(self.phase, Phase::Ending { .. });
        let fusions = self.players.iter().flat_map(|player| player.kit.fusions());
        let enemies = self.stats.met.iter().map(|kind| kind.name());
        Standing {
            score: self.score.total
                + if is_asked {
                    self.homecoming().into()
                } else {
                    0
                },
            ending: match self.stats.kills {
                _ if self.has_won() => Ending::Won,
                _ if !self.stats.is_played || self.setup.is_lesson => Ending::Unplayed,
                0 => Ending::Idle,
                _ => Ending::Played,
            },
            met: enemies.chain(fusions.map(Fusion::name)).collect(),
            ships: self
                .players
                .iter()
                .map(|player| player.kit.ship.name())
                .collect(),
            has_done_deed: self.has_beaten_boss(),
            ..Standing::default()
        }
    }
}

/// What a stream of random numbers is drawn for.
#[derive(Clone, Copy)]
enum Purpose {
    Arenas,
    Fight,
    Upgrades,
}

impl World {
    fn stream(&self, place: Place, purpose: Purpose) -> Random {
        random::stream(self.seed, u64::from(place.0) << 8 | purpose as u64)
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_ticks = 0;
    }

    fn fight(&mut self, commands: &[Command]) {
        self.stats.ticks += 1;
        self.stats.is_played |= commands
            .iter()
            .any(|command| command.order() != Order::default());
        self.score.cool(self.stats.ticks);

        // The ships whiten first, so that only their own work counts as a capture.
        let before = self.grid.clone();
        self.fly_ships(commands);
        self.fly_shots();
        self.set_off_blasts();
        self.capture(&before, self.largest_pocket());
        self.enemies.retain(|enemy| enemy.health > 0);

        self.stats.best_multiplier = self.stats.best_multiplier.max(self.score.multiplier());

        self.move_ground();
        self.lead_boss();
        self.move_enemies();
        self.fly_bolts();
        self.land_strikes();
        self.collide();
        self.tend_wrecks();
        self.enemies.retain(|enemy| enemy.health > 0);
    }
}
