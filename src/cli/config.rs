//! `oraksil config`.

use super::{Environment, Failure, print};
use crate::catalog::CATALOG;
use crate::text::{text, tr};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    default: bool,
}

impl Arguments {
    /// The environment is not read for `--default`, which must work when the player's config is
    /// broken.
    pub fn run(
        self,
        environment: impl FnOnce() -> Result<Environment, Failure>,
    ) -> Result<(), Failure> {
        if self.default {
            return Ok(print(CATALOG.defaults.text)?);
        }
        let Environment {
            paths,
            language,
            warnings,
            ..
        } = environment()?;
        let verdict = match (paths.config.exists(), warnings.is_empty()) {
            (false, _) => text!(cli.config_absent),
            (true, true) => text!(cli.config_fine),
            (true, false) => text!(cli.config_warned),
        };
        let scores = paths.scores();
        let recordings = paths.recordings();
        let stages = paths.stages();
        let places = tr!(
            language,
            cli.places,
            config = paths.config.display(),
            scores = scores.display(),
            recordings = recordings.display(),
            stages = stages.display()
        );
        Ok(print(&format!("{}\n{places}\n", language.get(verdict)))?)
    }
}
