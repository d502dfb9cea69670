//! `oraksil drill`.

use super::console::Lines;
use super::values::drill_parser;
use super::{Environment, Failure, entropy, seed_parser};
use crate::app::Opening;
use crate::catalog::CATALOG;
use crate::game::Cabinet;
use crate::play::{Drill, DrillSetup};
use crate::store::Store;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(id = "drill", value_name = "DRILL", value_parser = drill_parser())]
    chosen: (&'static Cabinet, &'static Drill),
    #[arg(long)]
    plain: bool,
    #[arg(long, value_name = "N", value_parser = seed_parser())]
    seed: Option<u64>,
}

impl Arguments {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let (cabinet, drill) = self.chosen;
        let seed = self.seed.unwrap_or_else(entropy);
        if !self.plain {
            return environment
                .open_screen(Opening::Drill(cabinet, drill, seed), None)
                .map(drop);
        }
        let store = Store::new(&CATALOG, environment.paths, None);
        let mut console = Lines::new(cabinet.id, store, &environment.config, environment.language);
        let setup = DrillSetup {
            config: &environment.config,
            learning: console.learning(),
            seed,
        };
        let drilled = (drill.plain)(setup, &mut console);
        Ok(console.close(drilled)?)
    }
}
