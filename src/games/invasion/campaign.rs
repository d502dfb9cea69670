//! What `assets/invasion/` says: the numbers, sectors, upgrades and twists of each edition.

mod kind;
mod kit;
mod lesson;
mod numbers;
mod sector;
mod ship;
mod squad;
mod twist;
mod upgrade;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::kind::Kind;
pub use self::kit::{Kit, Slot};
pub use self::lesson::{Lesson, Room, Skill};
pub use self::numbers::{Amount, Difficulty, GunNumbers, Numbers, Revival, Stats};
pub use self::sector::{BossPlan, Ground, Sector, SectorName};
pub use self::ship::ShipKind;
pub use self::squad::{Flood, Squad};
pub use self::twist::{Floor, Twist, TwistRules};
pub use self::upgrade::{Fusion, Recipe, Upgrade};
use crate::engine::Whole;

/// Every arena's size: at four columns and two rows a tile, it fills 80 by 23 with its frame.
pub const WIDTH: i32 = 19;
pub const HEIGHT: i32 = 10;
/// Four waves and a boss.
pub const WAVES_A_SECTOR: u32 = 5;
/// A run takes one sector at each.
const STEPS: u32 = 3;
pub const WAVES: u32 = STEPS * WAVES_A_SECTOR;

macro_rules! asset {
    ($file:literal) => {
        read(include_str!(concat!(
            "../../../assets/invasion/",
            $file,
            ".toml"
        )))
    };
}

const EDITIONS: u32 = 2;
static CAMPAIGNS: [LazyLock<Campaign>; EDITIONS as usize] =
    [LazyLock::new(first), LazyLock::new(second)];

/// No lesson is kept once it is over, so it needs no editions.
pub static LESSON: LazyLock<Lesson> = LazyLock::new(|| asset!("lesson"));

fn first() -> Campaign {
    Campaign {
        numbers: asset!("1/numbers"),
        sectors: BTreeMap::from([
            (SectorName::Outskirts, asset!("1/sector-1")),
            (SectorName::Foundry, asset!("1/sector-2")),
            (SectorName::Hive, asset!("1/sector-3")),
        ]),
        upgrades: asset!("1/upgrades"),
        twists: asset!("1/twists"),
    }
}

fn second() -> Campaign {
    Campaign {
        numbers: asset!("2/numbers"),
        sectors: BTreeMap::from([
            (SectorName::Outskirts, asset!("1/sector-1")),
            (SectorName::Glacier, asset!("2/glacier")),
            (SectorName::Foundry, asset!("2/foundry")),
            (SectorName::Marsh, asset!("2/marsh")),
            (SectorName::Hive, asset!("2/hive")),
            (SectorName::Rift, asset!("2/rift")),
        ]),
        upgrades: asset!("2/upgrades"),
        ..first()
    }
}

struct Campaign {
    numbers: Numbers,
    sectors: BTreeMap<SectorName, Sector>,
    upgrades: Upgrades,
    twists: BTreeMap<Twist, TwistRules>,
}

/// The shape of `upgrades.toml`.
#[derive(Deserialize)]
struct Upgrades {
    pool: Vec<Upgrade>,
    slots: Option<usize>,
    ranks: BTreeMap<Upgrade, Vec<u32>>,
    #[serde(default)]
    fusions: BTreeMap<Fusion, Recipe>,
}

/// Which folder of data a run is played by. It stands for that folder's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Edition(Whole<1, EDITIONS>);

impl Edition {
    pub const NEWEST: Self = Self(Whole::MOST);

    /// That of a recording that names none.
    pub fn first() -> Self {
        Self(Whole::LEAST)
    }

    fn campaign(self) -> &'static Campaign {
        &CAMPAIGNS[self.0.get() as usize - 1]
    }

    pub fn stats(self, kind: Kind) -> &'static Stats {
        &self.campaign().numbers.enemies[&kind]
    }

    pub fn gun(self, ship: ShipKind) -> GunNumbers {
        self.guns.get(&ship).copied().unwrap_or(GunNumbers {
            range: self.ship.range,
            reload_time: self.ship.reload_time,
            parry_distance: self.ship.parry_distance,
            damage: 1,
        })
    }

    pub fn sector(self, name: SectorName) -> &'static Sector {
        &self.campaign().sectors[&name]
    }

    pub fn sector_names(self) -> impl Iterator<Item = SectorName> {
        self.campaign().sectors.keys().copied()
    }

    /// The sectors that the place can be in.
    pub fn fork(self, place: Place) -> impl Iterator<Item = SectorName> {
        self.sector_names()
            .filter(move |name| name.step() == place.step())
    }

    /// The upgrades that can be offered.
    pub fn pool(self) -> &'static [Upgrade] {
        &self.campaign().upgrades.pool
    }

    /// What an upgrade gives at a rank, counted from 1.
    pub fn strength(self, upgrade: Upgrade, rank: usize) -> Option<u32> {
        let index = rank.checked_sub(1)?;
        self.campaign()
            .upgrades
            .ranks
            .get(&upgrade)?
            .get(index)
            .copied()
    }

    /// None where a ship can hold everything.
    pub fn slots(self) -> Option<usize> {
        self.campaign().upgrades.slots
    }

    pub fn recipes(self) -> &'static BTreeMap<Fusion, Recipe> {
        &self.campaign().upgrades.fusions
    }

    /// What the upgrade can become, and with which other.
    pub fn partner(self, upgrade: Upgrade) -> Option<(Fusion, Upgrade)> {
        self.recipes().iter().find_map(|(&fusion, recipe)| {
            let place = recipe.of.iter().position(|&half| half == upgrade)?;
            Some((fusion, recipe.of[1 - place]))
        })
    }

    pub fn twist(self, twist: Twist) -> Option<&'static TwistRules> {
        self.campaign().twists.get(&twist)
    }
}

impl Deref for Edition {
    type Target = Numbers;

    fn deref(&self) -> &Numbers {
        &self.campaign().numbers
    }
}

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
        (self.depth() + 1).saturating_sub(STEPS)
    }

    /// How many sectors have been left behind.
    pub fn depth(self) -> u32 {
        self.0 / WAVES_A_SECTOR
    }

    pub fn is_boss(self) -> bool {
        self.next().0.is_multiple_of(WAVES_A_SECTOR)
    }

    pub fn step(self) -> u32 {
        self.depth() % STEPS
    }
}
