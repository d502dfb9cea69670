//! `oraksil play`.

use std::path::{Path, PathBuf};

use time::UtcDateTime;

use super::console::Lines;
use super::values::ship_parser;
use super::{Environment, Failure, entropy, game_parser, level_parser, mode_parser, seed_parser};
use crate::app::Opening;
use crate::catalog::CATALOG;
use crate::config::Config;
use crate::engine::recording::{Header, IdAndSeed};
use crate::engine::{Level, random};
use crate::game::{Cabinet, Launch, Mode, Selection, StageError};
use crate::goals::Ship;
use crate::store::{self, Store, StoreError, files};
use crate::text::{Message, msg};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(id = "game", value_name = "GAME", value_parser = game_parser())]
    cabinet: &'static Cabinet,
    #[arg(long, value_parser = level_parser(&Level::ALL))]
    level: Option<Level>,
    #[arg(long, value_parser = mode_parser())]
    mode: Option<&'static str>,
    #[arg(long, value_name = "NAME", value_parser = ship_parser())]
    ship: Option<&'static Ship>,
    #[arg(long)]
    plain: bool,
    #[arg(long, value_name = "N", value_parser = seed_parser())]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    stage: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let selection = self.selection().map_err(Failure::Refused)?;
        if let Some(ladder) = selection.mode.filter(|mode| mode.is_ladder()) {
            let opening = Opening::Ladder(self.cabinet, ladder, self.seed);
            return environment.open_screen(opening, self.record).map(drop);
        }
        let launch = self
            .launch(selection, &environment.config)
            .map_err(Failure::Refused)?;
        if !self.plain {
            return environment
                .open_screen(Opening::Play(Box::new(launch)), self.record)
                .map(drop);
        }
        let header = new_header(&launch, &environment);
        let mut console = Lines::new(
            self.cabinet.id,
            Store::new(&CATALOG, environment.paths, self.record),
            &environment.config,
            environment.language,
        );
        let played = self.cabinet.game.play_plain(&header, &mut console);
        Ok(console.close(played)?)
    }

    fn selection(&self) -> Result<Selection, Message> {
        check_record_path(self.record.as_deref())?;
        let selection = Selection {
            level: self.level.unwrap_or(self.cabinet.default_level),
            mode: self
                .mode
                .map(|id| find_mode(self.cabinet, id))
                .transpose()?,
        };
        Err(match selection.mode {
            Some(mode) if self.level.is_some() && !mode.has_levels => {
                msg!(cli.mode_has_no_levels, mode = mode.id)
            }
            Some(mode) if self.stage.is_some() && mode.is_ladder() => {
                msg!(cli.ladder_has_stages, mode = mode.id)
            }
            _ if self
                .ship
                .is_some_and(|ship| !self.cabinet.ships.contains(ship)) =>
            {
                msg!(cli.no_ships, game = self.cabinet.id)
            }
            Some(mode) if self.ship.is_some() && self.cabinet.lesson == Some(mode) => {
                msg!(cli.lesson_has_one_ship)
            }
            _ if self.plain && !self.cabinet.has_plain_mode => {
                msg!(cli.no_plain, game = self.cabinet.id)
            }
            Some(mode) if self.plain && mode.needs_screen => {
                msg!(cli.mode_needs_screen, mode = mode.id)
            }
            _ => return Ok(selection),
        })
    }

    fn launch(&self, selection: Selection, config: &Config) -> Result<Launch, Message> {
        let launch = match &self.stage {
            None => Launch::new(self.cabinet, selection, config),
            Some(path) => {
                match Launch::on_stage(self.cabinet, selection, &store::read_stage(path)?, config) {
                    Ok(launch) => launch,
                    Err(StageError::NoStages) => {
                        return Err(msg!(cli.no_stages, game = self.cabinet.id));
                    }
                    Err(StageError::DoesNotFit(problem) | StageError::Broken(problem)) => {
                        return Err(problem);
                    }
                }
            }
        };
        if let Some(objection) = launch.objection() {
            return Err(objection);
        }
        Ok(Launch {
            seed: self.seed,
            ship: self.ship,
            ..launch
        })
    }
}

fn find_mode(cabinet: &Cabinet, id: &str) -> Result<&'static Mode, Message> {
    let known: Vec<&str> = cabinet.modes.iter().map(|mode| mode.id).collect();
    match cabinet.modes.iter().find(|mode| mode.id == id) {
        Some(mode) => Ok(mode),
        None if known.is_empty() => Err(msg!(cli.no_modes, game = cabinet.id)),
        None => Err(msg!(
            cli.other_mode,
            game = cabinet.id,
            mode = id,
            modes = known.join(", ")
        )),
    }
}

pub fn new_header(launch: &Launch, environment: &Environment) -> Header {
    launch.header(
        &environment.defaults,
        IdAndSeed::draw(UtcDateTime::now(), &mut random::seeded(entropy())),
    )
}

/// Better said before the game than after it.
pub fn check_record_path(path: Option<&Path>) -> Result<(), Message> {
    match path {
        Some(path) if path.is_dir() => Err(msg!(cli.record_is_folder, file = path.display())),
        Some(path) => {
            store::holds_finished_run(path)?;
            files::make_folder_for(path).map_err(|error| StoreError::cannot_save(path, error))?;
            Ok(())
        }
        None => Ok(()),
    }
}
