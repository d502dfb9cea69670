//! The kinds of ship.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// In the order in which they are earned.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ShipKind {
    /// It opens long lanes.
    #[default]
    Lance,
    /// Its shots are short, and always three lanes wide.
    Fan,
    /// Its shells make islands, to which it hops.
    Lobber,
    /// It paints its way over black, and captures what it cuts off.
    Brush,
}
