//! The pilots. They use presses only, and see only what is drawn, a moment late.

mod aim;
mod route;
mod senses;
mod taste;

use std::collections::VecDeque;

use rand::RngExt;

pub use self::senses::Pilot;
use self::senses::{Senses, Sight};
use super::rules::{Command, Phase, Player, World};
use crate::engine::random::{self, Random};
use crate::engine::{CommandSource, Seat, State, TICKS_PER_SECOND};
use crate::games::arena::rules::{Direction, Order, Point, per_tick};

/// How long it looks at the cards.
const CHOOSING_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub struct Bot {
    senses: Senses,
    /// What it has seen but not yet taken in, oldest first.
    sights: VecDeque<Sight>,
    next_look: u32,
    is_alarmed: bool,
    /// Its heading, and where it will stop.
    leg: Option<(Direction, Point)>,
    /// It does not fire the same way again until it has seen what the last shot did.
    last_shots: [Option<u32>; 4],
    /// A bit for each fork, so that eight seeds in a row take the eight routes.
    turns: u64,
    random: Random,
}

impl CommandSource<World> for Bot {
    fn command(&mut self, seat: Seat, state: &State<World>) -> Option<Command> {
        Some(self.decide(state.rules(), seat))
    }
}

impl Bot {
    pub fn new(pilot: Pilot, seed: u64) -> Self {
        Self {
            senses: pilot.senses(),
            sights: VecDeque::new(),
            next_look: 0,
            is_alarmed: false,
            leg: None,
            last_shots: [None; 4],
            turns: seed,
            random: random::stream(seed, u64::MAX - 1),
        }
    }

    pub fn decide(&mut self, world: &World, seat: Seat) -> Command {
        if world.phase == Phase::Fighting {
            return self.fight(world, &world.players[seat]);
        }
        self.sights.clear();
        self.leg = None;
        match &world.phase {
            _ if world.phase_ticks < CHOOSING_TICKS => Command::default(),
            Phase::Choosing(offers) => {
                Command::Pick(taste::choose(&offers[seat], &mut self.random))
            }
            Phase::Fork { sectors, .. } => {
                let turn = self.turns >> world.wave.place.next().step();
                Command::Pick((turn % sectors.len() as u64) as u8)
            }
            _ => Command::Pick(0),
        }
    }

    fn fight(&mut self, world: &World, player: &Player) -> Command {
        let now = world.stats.ticks;
        if now >= self.next_look {
            self.next_look = now + self.random.random_range(self.senses.think_ticks.clone());
            let sight = self
                .senses
                .look(world, player, self.is_alarmed, &mut self.random);
            self.is_alarmed = !sight.marked.is_empty() || !sight.bolts.is_empty();
            self.sights.push_back(sight);
        }
        self.leg
            .take_if(|(way, stop)| (*stop - player.ship.at).along(*way) <= 0);
        let is_due = |sight: &Sight| now >= sight.tick + self.senses.delay_ticks;
        let sight = self
            .sights
            .front()
            .is_some_and(is_due)
            .then(|| self.sights.pop_front());
        match sight.flatten().filter(|_| player.is_flying()) {
            Some(sight) => self.think(world, player, &sight),
            None => Command::Fly(Order::new(self.heading(), None)),
        }
    }

    fn heading(&self) -> Option<Direction> {
        self.leg.map(|(way, _)| way)
    }

    fn think(&mut self, world: &World, player: &Player, sight: &Sight) -> Command {
        let plan = route::plan(world, player, sight);
        if let Some(way) = plan.dash {
            self.leg = None;
            return Command::Dash(Order::new(Some(way), None));
        }
        let slip = self
            .random
            .random_range(-self.senses.clumsiness_ticks..=self.senses.clumsiness_ticks);
        let overshoot = slip * per_tick(world.edition.ship.speed);
        self.leg = plan
            .leg
            .map(|(way, stop)| (way, stop.center() + way.times(overshoot)));
        let fire = self
            .choose_shot(world, player, sight, &plan)
            .filter(|_| player.ship.gun.is_ready());
        if let Some(direction) = fire {
            self.last_shots[direction as usize] = Some(world.stats.ticks);
        }
        Command::Fly(Order::new(self.heading(), fire))
    }
}
