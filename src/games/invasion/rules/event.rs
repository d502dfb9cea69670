//! What a tick can do that is worth showing.

use std::hash::{Hash, Hasher};

use crate::engine::Seat;
use crate::games::arena::rules::{Bullet, Point, Round, Spot};
use crate::games::invasion::campaign::{Fusion, Kind};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    WaveBegan,
    WaveCleared,
    Fired(Round),
    /// From there.
    Hopped(Point),
    Collected,
    Spent(Bullet),
    Hurt(Point),
    /// A hit did nothing.
    Blocked(Point),
    Killed {
        kind: Kind,
        at: Point,
        points: u32,
        chain: u32,
        /// Not one of the parts and followers that go down with a boss.
        is_kill: bool,
    },
    /// By a lantern.
    Warded {
        from: Point,
        to: Point,
    },
    /// Lightning.
    Arced {
        from: Point,
        to: Point,
    },
    Froze {
        at: Point,
        radius: i32,
    },
    /// A railgun's shot has ended.
    Railed(Bullet),
    Fused(Fusion),
    Parried(Point),
    Captured {
        tiles: Vec<Spot>,
        enemies: u32,
    },
    Exploded {
        at: Point,
        radius: i32,
    },
    /// Marked tiles were hit.
    Struck(Vec<Spot>),
    /// A charge ended at a wall.
    Crashed(Point),
    ShieldBroke(Point),
    Wrecked {
        seat: Seat,
        at: Point,
    },
    Rescued(Point),
    BossEnraged,
}

/// It is emptied by every tick, so it is no part of the state.
#[derive(Clone, Debug, Default)]
pub struct PendingEvents(Vec<Event>);

impl PendingEvents {
    pub fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub fn any(&self, is_it: impl Fn(&Event) -> bool) -> bool {
        self.0.iter().any(is_it)
    }

    pub fn empty_into(&mut self, events: &mut Vec<Event>) {
        events.append(&mut self.0);
    }
}

impl Hash for PendingEvents {
    fn hash<H: Hasher>(&self, _hasher: &mut H) {}
}
