//! What a player has done at one game, and the ships that it has earned them.

use std::collections::BTreeSet;

use crate::engine::Level;
use crate::text::Text;

#[derive(Debug, PartialEq)]
pub struct Ship {
    /// Its name after `--ship`, and in a run's standing.
    pub id: &'static str,
    pub name: Text,
    /// Any one of these feats earns it. With none, it is there from the start.
    pub earned_by: &'static [&'static str],
    pub how: Text,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub feats: BTreeSet<String>,
    /// The enemies and whatever else its runs have come across.
    pub met: BTreeSet<String>,
    /// What fair runs have won that no score tells.
    pub trophies: BTreeSet<String>,
}

impl Career {
    pub fn has_earned(&self, ship: &Ship) -> bool {
        ship.earned_by.is_empty() || ship.earned_by.iter().any(|&feat| self.feats.contains(feat))
    }

    /// A win counts for the levels beneath it too.
    pub fn has_won(&self, ship: &str, level: Level) -> bool {
        let mut enough = Level::ALL.into_iter().filter(|&other| other >= level);
        enough.any(|level| self.trophies.contains(&win_trophy(ship, level)))
    }
}

pub fn win_trophy(ship: &str, level: Level) -> String {
    format!("{ship} won {}", level.digit())
}
