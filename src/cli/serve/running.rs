//! What `oraksil serve` does in a build that has the hall.

use std::fs::File;
use std::io::{self, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use super::{Arguments, Chore};
use crate::app::Opening;
use crate::app::hall_message::HallReply;
use crate::cli::room::read_own_address;
use crate::cli::{Environment, Failure, print};
use crate::hall::{self, COMPLAINTS, Folder, Operator, Options};
use crate::runtime::hall_link::{HallLink, read_reply};
use crate::text::msg;

impl Arguments {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        if self.visit {
            return visit(environment);
        }
        let (folder, language) = (
            Folder::within(&environment.paths.data)?,
            environment.language,
        );
        let Some(chore) = self.chore else {
            let bind = self.bind.as_deref().map(read_own_address).transpose();
            let bind = bind
                .map_err(Failure::Refused)?
                .unwrap_or(Ipv4Addr::LOCALHOST.into());
            if let Some(path) = &self.members {
                hall::read_members(path).map_err(Failure::Refused)?;
            }
            return Ok(hall::serve(Options {
                address: SocketAddr::new(bind, self.port as u16),
                members: self.members,
                folder,
                limits: environment.config.hall,
                defaults: environment.defaults,
                abilities: environment.abilities,
                language,
            })?);
        };
        let mut operator = Operator::open(folder)?;
        let done = match chore {
            Chore::List => return Ok(print(&operator.list(language)?)?),
            Chore::RemoveScore { number } => operator.remove_score(number),
            Chore::RemoveName { name } => operator.remove_name(&name),
            Chore::RemovePlayer { name } => operator.remove_player(&name),
            Chore::Backup { folder } => operator.back_up(&folder),
        };
        Ok(print(&(language.say(&done?) + "\n"))?)
    }
}

fn visit(mut environment: Environment) -> Result<(), Failure> {
    let opened = take_socket(&environment).ok();
    let (mut replies, requests) = opened.ok_or(msg!(serve.not_a_visit))?;
    let Some(HallReply::Welcome(visitor)) = read_reply(&mut replies) else {
        return Err(msg!(serve.not_a_visit).into());
    };
    let link = HallLink {
        replies: Box::new(replies),
        requests: Box::new(requests),
    };
    environment.hall = Some((visitor, link));
    environment.open_screen(Opening::Lobby, None).map(drop)
}

/// What would go to standard error names files, and is for the operator.
fn take_socket(environment: &Environment) -> io::Result<(BufReader<UnixStream>, UnixStream)> {
    let socket = UnixStream::from(io::stderr().as_fd().try_clone_to_owned()?);
    socket.peer_addr()?;
    rustix::stdio::dup2_stderr(File::create(environment.paths.data.join(COMPLAINTS))?)?;
    Ok((BufReader::new(socket.try_clone()?), socket))
}
