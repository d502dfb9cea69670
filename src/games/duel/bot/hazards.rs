//! Where the foe's shots that are in the air will go.

use crate::engine::Seat;
use crate::games::arena::rules::{Grid, Spot};
use crate::games::duel::rules::{Field, Setup, Shot};

const HORIZON_TICKS: u32 = 70;

pub struct Hazards {
    /// For each tile, in how many ticks a shot first sweeps it.
    swept: Vec<Option<u32>>,
    /// The first shot that would hit the ship where it is: in how many ticks, and as it is then.
    pub blow: Option<(u32, Shot)>,
}

impl Hazards {
    pub fn to(side: Seat, field: &Field, setup: &Setup) -> Self {
        let mut hazards = Self {
            swept: vec![None; field.grid.tiles().len()],
            blow: None,
        };
        let is_hostile = |shot: &&Shot| shot.owner() != side;
        let (mut future, mut events) = (field.clone(), Vec::new());
        for tick in 0..HORIZON_TICKS {
            if !future.shots.iter().any(|shot| is_hostile(&shot)) {
                break;
            }
            for shot in future.shots.iter().filter(is_hostile) {
                for index in shot
                    .bullet
                    .tiles()
                    .filter_map(|spot| field.grid.index(spot))
                {
                    hazards.swept[index].get_or_insert(tick);
                }
                if shot.hits(field.ships[side].at, &field.grid) {
                    hazards.blow.get_or_insert((tick, *shot));
                }
            }
            future.fly_shots(setup, &mut events);
        }
        hazards
    }

    pub fn swept_in(&self, spot: Spot, grid: &Grid) -> Option<u32> {
        self.swept[grid.index(spot)?]
    }
}
