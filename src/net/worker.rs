//! The network's thread, which joins an end to its sockets and to the clock.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use mio::{Events, Poll};

use super::guest::Guest;
use super::host::Host;
use super::nearby::{Announcement, Search};
use super::sockets::Sockets;
use super::{Endpoint, Output, Tell, address, new_secret};
use crate::netplay::link::{Code, Failure, Hosting, Report, Request};

/// Packets and requests wake it at once. Only timers wait for this.
const PULSE: Duration = Duration::from_millis(25);

pub struct Worker {
    poll: Poll,
    tell: Tell,
    link: Option<Link>,
    announcement: Option<Announcement>,
    search: Option<Search>,
}

struct Link {
    end: Box<dyn Endpoint>,
    sockets: Sockets,
    last_turn: Instant,
}

impl Worker {
    pub fn new(poll: Poll, tell: Tell) -> Self {
        Self {
            poll,
            tell,
            link: None,
            announcement: None,
            search: None,
        }
    }

    /// Until there is nobody to ask it anything.
    pub fn run(mut self, requests: &Receiver<Request>) {
        loop {
            match requests.try_recv() {
                Ok(request) => self.serve(request),
                Err(TryRecvError::Disconnected) => return self.close(),
                Err(TryRecvError::Empty) => {
                    let nearby = self.search.as_mut().and_then(Search::news);
                    let reports = self.link.iter_mut().flat_map(Link::turn);
                    reports
                        .chain(nearby.map(Report::Nearby))
                        .for_each(&*self.tell);
                    self.link.take_if(|link| link.end.is_closed());
                    let is_busy = self.link.is_some() || self.search.is_some();
                    self.wait(is_busy.then_some(PULSE));
                }
            }
        }
    }

    fn wait(&mut self, longest: Option<Duration>) {
        // A signal ends the wait early, which does no harm.
        let _ = self.poll.poll(&mut Events::with_capacity(4), longest);
    }

    fn serve(&mut self, request: Request) {
        let served = match (request, &mut self.link) {
            (Request::Send(packets), Some(link)) => {
                return packets.into_iter().for_each(|packet| link.end.send(packet));
            }
            (Request::Dismiss(peer), Some(link)) => return link.end.dismiss(peer),
            (Request::Send(_) | Request::Dismiss(_), None) => return,
            (Request::Close, _) => return self.close(),
            (Request::Search, _) => {
                self.close();
                self.search = Search::start();
                return;
            }
            (Request::Host(hosting), _) => self.host(hosting),
            (Request::Join(typed, code), _) => self.join(&typed, &code),
        };
        if let Err(failure) = served {
            (self.tell)(Report::Failed(failure));
        }
    }

    fn host(&mut self, hosting: Hosting) -> Result<(), Failure> {
        self.close();
        let sockets = Sockets::of_host(hosting.bind, hosting.port, self.poll.registry())?;
        let addresses = address::own(hosting.bind, sockets.port());
        let code = hosting.code.unwrap_or_else(|| Code::new(new_secret()));
        self.link = Some(Link::new(Host::new(&code), sockets));
        self.announcement = Announcement::of(&hosting.name, &addresses);
        (self.tell)(Report::Hosting(addresses, code, new_secret()));
        Ok(())
    }

    fn join(&mut self, typed: &str, code: &Code) -> Result<(), Failure> {
        self.close();
        let doors = address::resolve(typed)?;
        let sockets = Sockets::of_guest(&doors, self.poll.registry())?;
        self.link = Some(Link::new(Guest::new(typed, doors, code), sockets));
        Ok(())
    }

    /// The app has left the room, so it is told nothing more of it.
    fn close(&mut self) {
        if let Some(mut link) = self.link.take() {
            link.end.close();
            link.turn();
            while !link.end.is_closed() {
                self.wait(Some(PULSE));
                link.turn();
            }
        }
        self.announcement = None;
        self.search = None;
    }
}

impl Link {
    fn new(end: impl Endpoint + 'static, sockets: Sockets) -> Self {
        Self {
            end: Box::new(end),
            sockets,
            last_turn: Instant::now(),
        }
    }

    fn turn(&mut self) -> Vec<Report> {
        let mut out = Output::default();
        let before = std::mem::replace(&mut self.last_turn, Instant::now());
        self.end.advance(self.last_turn - before, &mut out);
        self.sockets
            .receive(|from, packet| self.end.receive(from, packet, &mut out));
        // What those packets asked for is answered at once.
        self.end.advance(Duration::ZERO, &mut out);
        for (to, packet) in out.packets {
            self.sockets.send(to, &packet);
        }
        out.reports
    }
}
