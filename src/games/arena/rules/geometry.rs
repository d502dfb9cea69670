//! Positions, in units fine enough for any speed to be a whole number of them a tick.

use std::ops::{Add, Sub};

use crate::engine::{Decimal, TICKS_PER_SECOND};

pub const TILE: i32 = 6000;

/// A setting in tiles, in units.
pub fn length<const MIN: u32, const MAX: u32>(tiles: Decimal<MIN, MAX>) -> i32 {
    tiles.thousandths() as i32 * (TILE / 1000)
}

/// A setting in tiles a second, in units a tick.
pub fn per_tick<const MIN: u32, const MAX: u32>(speed: Decimal<MIN, MAX>) -> i32 {
    length(speed) / TICKS_PER_SECOND as i32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    /// In the order of w, a, s, d.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub fn times(self, distance: i32) -> Point {
        match self {
            Self::Up => Point { x: 0, y: -distance },
            Self::Left => Point { x: -distance, y: 0 },
            Self::Down => Point { x: 0, y: distance },
            Self::Right => Point { x: distance, y: 0 },
        }
    }

    /// A quarter turn to the left.
    pub fn turned(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn reversed(self) -> Self {
        self.turned().turned()
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn spot(self) -> Spot {
        Spot {
            x: self.x.div_euclid(TILE),
            y: self.y.div_euclid(TILE),
        }
    }

    pub fn along(self, direction: Direction) -> i32 {
        let unit = direction.times(1);
        self.x * unit.x + self.y * unit.y
    }

    pub fn length_squared(self) -> i64 {
        i64::from(self.x).pow(2) + i64::from(self.y).pow(2)
    }

    pub fn length(self) -> i32 {
        self.length_squared().isqrt() as i32
    }

    pub fn is_within(self, radius: i32) -> bool {
        self.length_squared() <= i64::from(radius).pow(2)
    }

    /// The direction that is nearest to its own.
    pub fn heading(self) -> Direction {
        match (self.x.abs() >= self.y.abs(), self.x >= 0, self.y >= 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    }

    /// The larger of its two sides.
    pub fn reach(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }

    pub fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale = |value: i32| {
            (i64::from(value) * i64::from(numerator) / i64::from(denominator.max(1))) as i32
        };
        Self {
            x: scale(self.x),
            y: scale(self.y),
        }
    }

    /// The tiles under the corners of a square centred here; some may be the same.
    pub fn covered(self, side: i32) -> [Spot; 4] {
        let half = side / 2 - 1;
        [(-half, -half), (half, -half), (-half, half), (half, half)]
            .map(|(x, y)| (self + Self { x, y }).spot())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }
}

/// A tile's column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub fn center(self) -> Point {
        Point {
            x: self.x * TILE + TILE / 2,
            y: self.y * TILE + TILE / 2,
        }
    }

    pub fn step(self, direction: Direction) -> Self {
        let unit = direction.times(1);
        Self {
            x: self.x + unit.x,
            y: self.y + unit.y,
        }
    }

    /// The eight tiles round it.
    pub fn neighbors(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            [
                self.step(direction),
                self.step(direction).step(direction.turned()),
            ]
        })
    }
}
