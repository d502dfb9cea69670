//! What a sitting starts from.

use serde::{Deserialize, Serialize};

use super::seen::Seen;
use super::{House, Practice};
use crate::engine::Whole;

pub type Chips = Whole<1, 1_000_000_000>;
pub type Rounds = Whole<1, 1_000_000>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// None at the Classic table.
    pub stakes: Option<Stakes>,
    /// At the Classic table. In a recording without it the dealer draws on. That changes the cards
    /// that come later but not their odds, so such runs share today's scoreboard.
    #[serde(default)]
    pub dealer_rests_after_busts: bool,
    /// Dealt in place of the seed's cards, for someone who was at the table but never had the seed.
    pub seen: Option<Seen>,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Stakes {
    pub chips: Chips,
    pub rounds: Rounds,
    /// Whether the coach may speak during play.
    pub coach: bool,
    pub house: House,
    /// At the practice table, which has no last round and lends chips to whoever runs out.
    pub practice: Option<Practice>,
}

impl Stakes {
    pub fn step(&self) -> i64 {
        self.house.bet_step.get().into()
    }

    /// The largest bet for someone with this many chips.
    pub fn most(&self, chips: i64) -> i64 {
        self.step() * (chips / self.step()).min(self.house.most_steps.get().into())
    }
}
