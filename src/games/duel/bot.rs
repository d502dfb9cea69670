//! A rival at the controls. It sees the screen a moment late, and makes up its mind only now and
//! then; in between it carries on with what it decided.

mod hazards;
mod mind;
mod route;
mod style;
mod trigger;

use rand::RngExt;

use self::hazards::Hazards;
use self::mind::Mind;
pub use self::style::Style;
use super::rules::{Field, Match, Phase, Rival, Setup};
use crate::engine::random::{self, Random};
use crate::engine::{CommandSource, Seat, State};
use crate::games::arena::rules::{Direction, Order, Ship, Spot, per_tick};

/// How long a lapse of attention lasts.
const LAPSE_TICKS: u32 = 24;
/// A foe who stands still, and has not fired for this long, looks harmless.
const IDLE_TICKS: u32 = 360;

pub struct Bot {
    side: Seat,
    style: Style,
    mind: Mind,
    plan: Plan,
    next_thought: u32,
    random: Random,
}

#[derive(Clone, Copy, Default)]
struct Plan {
    /// The tile to fly to next: its own, or one beside it.
    waypoint: Option<Spot>,
    /// From which tick to fire, and which way.
    shot: Option<(u32, Direction)>,
}

/// The fight as a rival believes it to be now.
struct Situation<'a> {
    field: &'a Field,
    setup: &'a Setup,
    style: &'a Style,
    side: Seat,
    hazards: Hazards,
}

impl CommandSource<Match> for Bot {
    fn command(&mut self, _seat: Seat, state: &State<Match>) -> Option<Order> {
        Some(self.order(state.rules()))
    }
}

impl Bot {
    pub fn new(rival: Rival, seed: u64, side: Seat) -> Self {
        Self::with_style(Style::of(rival), seed, side)
    }

    pub fn with_style(style: Style, seed: u64, side: Seat) -> Self {
        Self {
            side,
            style,
            mind: Mind::new(side, style.reaction_ticks),
            plan: Plan::default(),
            next_thought: 0,
            random: random::stream(seed, side as u64),
        }
    }

    pub fn order(&mut self, duel: &Match) -> Order {
        if duel.phase != Phase::Fight {
            self.mind.forget();
            self.plan = Plan::default();
            self.next_thought = 0;
            return Order::default();
        }
        let (setup, now) = (&*duel.setup, duel.field.ticks);
        self.mind.look(&duel.field);
        if now >= self.next_thought {
            self.think(setup);
        }
        let field = self.mind.belief();
        let heading = self.plan.waypoint.and_then(|waypoint| {
            let gap = field
                .grid
                .offset(field.ships[self.side].at, waypoint.center());
            (gap.reach() >= per_tick(setup.settings.player_speed)).then(|| gap.heading())
        });
        let shot = self.plan.shot.take_if(|(due, _)| *due <= now);
        let order = Order::new(heading, shot.map(|(_, direction)| direction));
        self.mind.act(order, setup);
        order
    }

    fn think(&mut self, setup: &Setup) {
        self.mind.catch_up(setup);
        let field = self.mind.belief();
        let foe = &field.ships[1 - self.side];
        let style = if foe.gun.rested > IDLE_TICKS && !foe.is_under_way {
            self.style.against_idler()
        } else {
            self.style
        };
        let situation = Situation {
            field,
            setup,
            style: &style,
            side: self.side,
            hazards: Hazards::to(self.side, field, setup),
        };
        // A parry is a commitment: it is timed once.
        if self.plan.shot.is_none() {
            self.plan = situation.plan(&mut self.random);
        }
        let lapses = self.random.random_ratio(self.style.lapse_permille, 1000);
        self.next_thought = field.ticks
            + self.style.think_ticks
            + self.random.random_range(0..3)
            + if lapses { LAPSE_TICKS } else { 0 };
    }
}

impl Situation<'_> {
    fn plan(&self, random: &mut Random) -> Plan {
        if let Some(plan) = self.escape(random) {
            return plan;
        }
        let course = self.course(random);
        if let Some(plan) = self.defence(course.is_some(), random) {
            return plan;
        }
        let is_stuck = course.is_none_or(|course| course.is_stuck);
        Plan {
            waypoint: course.map(|course| course.waypoint),
            shot: self
                .attack(is_stuck, random)
                .map(|way| (self.field.ticks, way)),
        }
    }

    fn ship(&self) -> &Ship {
        &self.field.ships[self.side]
    }

    fn foe_side(&self) -> Seat {
        1 - self.side
    }

    fn foe(&self) -> &Ship {
        &self.field.ships[self.foe_side()]
    }

    fn ship_speed(&self) -> i32 {
        per_tick(self.setup.settings.player_speed)
    }
}
