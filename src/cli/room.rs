//! `oraksil host` and `oraksil join`.

use std::net::IpAddr;
use std::path::PathBuf;

use super::play::check_record_path;
use super::values::{game_for_room_parser, level_parser, number_parser};
use super::{Environment, Failure};
use crate::app::{Opening, Pick, Role};
use crate::engine::Level;
use crate::game::Cabinet;
use crate::netplay::link::{Code, DEFAULT_PORT, Hosting};
use crate::text::{Message, folded, is_control, msg};

#[derive(clap::Args)]
pub struct Host {
    #[arg(id = "game", value_name = "GAME", value_parser = game_for_room_parser())]
    cabinet: &'static Cabinet,
    #[arg(long, value_parser = level_parser(&Level::ALL))]
    level: Option<Level>,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT.into(), value_parser = number_parser(0..=u16::MAX.into()))]
    port: u64,
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<String>,
    #[arg(long)]
    code: Option<String>,
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Join {
    #[arg(value_name = "HOST[:PORT]")]
    address: Option<String>,
    #[arg(long)]
    code: Option<String>,
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Host {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let opening = self.opening(&environment).map_err(Failure::Refused)?;
        environment.open_screen(opening, self.record).map(drop)
    }

    fn opening(&self, environment: &Environment) -> Result<Opening, Message> {
        check_record_path(self.record.as_deref())?;
        let hosting = Hosting {
            bind: self.bind.as_deref().map(read_own_address).transpose()?,
            port: self.port as u16,
            code: self.code.as_deref().map(Code::read).transpose()?,
            name: environment.config.player.name.get().unwrap_or_default(),
        };
        let level = self.level.unwrap_or(Level::One);
        let game = Pick::of(self.cabinet, level);
        if self.level.is_some() && game.is_some_and(|game| !game.seating.has_levels()) {
            return Err(msg!(cli.room_has_no_levels, game = self.cabinet.id));
        }
        Ok(Opening::Room(Role::Host(hosting), game))
    }
}

pub fn read_own_address(typed: &str) -> Result<IpAddr, Message> {
    let address = folded(typed).trim_matches(['[', ']']).parse();
    address.map_err(|_| msg!(cli.bad_bind, address = typed.escape_debug()))
}

impl Join {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let opening = self.opening().map_err(Failure::Refused)?;
        environment.open_screen(opening, self.record).map(drop)
    }

    fn opening(&self) -> Result<Opening, Message> {
        check_record_path(self.record.as_deref())?;
        let code = self.code.as_deref().map(Code::read).transpose()?;
        Ok(match (self.address.clone(), code) {
            (Some(address), _) if address.contains(is_control) => {
                return Err(msg!(error.control_character));
            }
            (Some(address), Some(code)) => Opening::Room(Role::Guest(address, code), None),
            (address, code) => Opening::Join(address, code),
        })
    }
}
