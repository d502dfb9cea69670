//! The kinds of number in a tile game's settings. Their bounds keep every move under a tile a tick.

use crate::engine::{Decimal, Whole};

pub type ShipSpeed = Decimal<500, 20_000>;
pub type BulletSpeed = Decimal<2_000, 50_000>;
pub type Bullets = Whole<1, 12>;
/// From three ticks to ten minutes.
pub type Seconds = Decimal<50, 600_000>;
