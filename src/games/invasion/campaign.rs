//! What `assets/invasion/` says: the numbers, sectors, upgrades and twists.

mod kind;
mod numbers;
mod sector;
mod squad;
mod twist;
mod upgrade;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::de::DeserializeOwned;

pub use self::kind::Kind;
pub use self::numbers::{Difficulty, Numbers, Stats};
pub use self::sector::{BossPlan, HEIGHT, Sector, WIDTH};
pub use self::squad::{Flood, Squad};
pub use self::twist::{Floor, Twist, TwistRules};
pub use self::upgrade::{Kit, Upgrade};

/// Four waves and a boss.
pub const WAVES_A_SECTOR: u32 = 5;
pub const WAVES: u32 = 3 * WAVES_A_SECTOR;

macro_rules! asset {
    ($name:literal) => {
        LazyLock::new(|| {
            read(include_str!(concat!(
                "../../../assets/invasion/",
                $name,
                ".toml"
            )))
        })
    };
}

pub static NUMBERS: LazyLock<Numbers> = asset!("numbers");
pub static SECTORS: [LazyLock<Sector>; 3] =
    [asset!("sector-1"), asset!("sector-2"), asset!("sector-3")];
static RANKS: LazyLock<BTreeMap<Upgrade, Vec<u32>>> = asset!("upgrades");
static TWISTS: LazyLock<BTreeMap<Twist, TwistRules>> = asset!("twists");

fn read<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the built-in campaign is valid")
}

/// A wave's place in the run, from 0. After the last sector they come round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub u32);

impl Place {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn lap(self) -> u32 {
        self.0 / WAVES
    }

    /// Its sector's number counted from the ending, and 0 before that.
    pub fn beyond(self) -> u32 {
        (self.depth() + 1).saturating_sub(SECTORS.len() as u32)
    }

    /// How many sectors have been left behind.
    pub fn depth(self) -> u32 {
        self.0 / WAVES_A_SECTOR
    }

    pub fn sector_index(self) -> usize {
        (self.0 % WAVES / WAVES_A_SECTOR) as usize
    }

    pub fn sector(self) -> &'static Sector {
        &SECTORS[self.sector_index()]
    }

    /// None for a boss.
    pub fn plan(self) -> Option<&'static sector::WavePlan> {
        self.sector().waves.get((self.0 % WAVES_A_SECTOR) as usize)
    }

    /// The enemy or boss that is first met here.
    pub fn newcomer(self) -> Option<Kind> {
        let kind = self
            .plan()
            .map_or(Some(self.sector().boss.kind), |plan| plan.newcomer);
        kind.filter(|_| self.lap() == 0)
    }

    /// The ticks within which it counts as quick.
    pub fn par(self) -> u32 {
        self.plan()
            .map_or(self.sector().boss.par, |plan| plan.par)
            .ticks()
    }
}
