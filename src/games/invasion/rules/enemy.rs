//! An enemy, or a part of a boss.

use crate::games::arena::rules::{Bullet, Direction, Point, Round, Spot, TILE, Tile};
use crate::games::invasion::campaign::{Edition, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Mood {
    /// Only its place is marked.
    Landing,
    /// It stands still, before its first move or after an attack.
    Resting,
    Roaming,
    /// It shows its attack.
    Warning,
    Dashing,
    /// It has dashed into a wall.
    Stunned,
    /// By a hammer or a blizzard.
    Frozen,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Guard {
    None,
    Front,
    /// It sends light shots back.
    Parry,
    /// A lantern's gift, which takes one hit.
    Ward,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Enemy {
    pub kind: Kind,
    pub at: Point,
    pub facing: Direction,
    pub health: u32,
    pub guard: Guard,
    pub mood: Mood,
    /// Until its mood ends or, while it roams, until it may attack.
    pub ticks_left: u32,
    /// The tile that it is stepping to, if it moves by tiles.
    pub(super) goal: Spot,
    /// Of a skater's run.
    pub(super) steps_left: u8,
}

impl Enemy {
    pub fn new(edition: Edition, kind: Kind, spot: Spot, mood: Mood, ticks: u32) -> Self {
        // Two rows high, a large one stands on the line between them.
        let sink = if kind.is_large() { TILE / 2 } else { 0 };
        Self {
            kind,
            at: spot.center() + Direction::Down.times(sink),
            facing: Direction::Down,
            health: edition.stats(kind).health,
            guard: if kind == Kind::Shield {
                Guard::Front
            } else {
                Guard::None
            },
            mood,
            ticks_left: ticks,
            goal: spot,
            steps_left: 0,
        }
    }

    pub fn is_present(&self) -> bool {
        self.health > 0 && self.mood != Mood::Landing
    }

    /// Whether it simply makes for the ship.
    pub fn is_chasing(&self) -> bool {
        self.is_present()
            && matches!(
                self.kind,
                Kind::Blue | Kind::Yellow | Kind::Bomb | Kind::Mite
            )
    }

    /// Whether its body, or the place marked for it, comes within `margin` of the point.
    pub fn covers(&self, at: Point, margin: i32) -> bool {
        let (offset, extent) = (at - self.at, self.kind.extent());
        offset.x.abs() < extent.x + margin && offset.y.abs() < extent.y + margin
    }

    pub fn is_near(&self, at: Point, margin: i32) -> bool {
        self.is_present() && self.covers(at, margin)
    }

    /// Whether it would wreck a ship that is there. `margin` is the ship's share of the touch.
    pub(super) fn wrecks(&self, at: Point, margin: i32) -> bool {
        match (self.kind, self.mood) {
            (_, Mood::Stunned) => false,
            // They cut the corners of tiles, where a touch would look like a miss.
            (Kind::Skater, Mood::Dashing) | (Kind::Shard, _) => self.is_near(at, 0),
            (Kind::Claw, mood) if mood != Mood::Dashing => false,
            _ => self.is_near(at, margin),
        }
    }

    pub(super) fn bullet(&self, round: Round) -> Bullet {
        Bullet {
            at: self.at.spot().center(),
            direction: self.facing,
            round,
            paints: Tile::Black,
            flown: 0,
            shot: 0,
        }
    }

    pub(super) fn turn_to(&mut self, mood: Mood, ticks: u32) {
        self.mood = mood;
        self.ticks_left = ticks;
    }
}
