//! `oraksil play`.

use std::path::{Path, PathBuf};

use time::UtcDateTime;

use super::console::Lines;
use super::{Environment, Failure, entropy, game_parser, level_parser};
use crate::app::Opening;
use crate::engine::recording::{Header, IdAndSeed};
use crate::engine::{Level, random};
use crate::games::duel::Duel;
use crate::games::shooter::Shooter;
use crate::session::{Cabinet, Game, Launch};
use crate::store::{
    Store, StoreError, files, {self},
};
use crate::text::{Message, msg};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = game_parser())]
    game: &'static Cabinet,
    #[arg(long, value_parser = level_parser(&Level::ALL))]
    level: Option<Level>,
    #[arg(long)]
    plain: bool,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    stage: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let launch = self.launch().map_err(Failure::Refused)?;
        if !self.plain {
            return environment.open_screen(Opening::Play(Box::new(launch)), self.record);
        }
        let play = self.game.plain.ok_or_else(|| Failure::Refused(msg!("cli.no_plain", game = self.game.id)))?;
        let header = new_header(&launch, &environment);
        Ok(play(&header, &mut Lines::new(Store::new(environment.paths, self.record), environment.language))?)
    }

    fn launch(&self) -> Result<Launch, Message> {
        check_record_path(self.record.as_deref())?;
        if self.stage.is_some() && ![Shooter::ID, Duel::ID].contains(&self.game.id) {
            return Err(msg!("cli.no_stages", game = self.game.id));
        }
        let stage = self.stage.as_deref().map(store::read_stage).transpose()?;
        match stage.as_ref().map(|stage| stage.is_duel()) {
            Some(true) if self.game.id != Duel::ID => Err(msg!("cli.stage_is_duel")),
            Some(false) if self.game.id == Duel::ID => Err(msg!("cli.stage_is_not_duel")),
            _ => Ok(Launch {
                seed: self.seed,
                ..Launch::new(self.game, self.level.unwrap_or(self.game.default_level)).on(stage)
            }),
        }
    }
}

pub fn new_header(launch: &Launch, environment: &Environment) -> Header {
    launch.header(
        &environment.config,
        &environment.defaults,
        IdAndSeed::draw(UtcDateTime::now(), &mut random::seeded(entropy())),
    )
}

/// Better said before the game than after it.
pub fn check_record_path(path: Option<&Path>) -> Result<(), Message> {
    match path {
        Some(path) if path.is_dir() => Err(msg!("cli.record_is_folder", file = path.display())),
        Some(path) => {
            files::make_folder_for(path).map(drop).map_err(|error| StoreError::cannot_save(path, error).into())
        }
        None => Ok(()),
    }
}
