//! The network's thread, which joins an end to its sockets and to the clock.

use std::io::ErrorKind;
use std::net::SocketAddr;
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

/// How often a host looks whether its addresses have changed.
const LOOK_INTERVAL: Duration = Duration::from_secs(1);

pub struct Worker {
    poll: Poll,
    tell: Tell,
    link: Option<Link>,
    hosted: Option<Hosted>,
    search: Option<Search>,
}

struct Link {
    end: Box<dyn Endpoint>,
    sockets: Sockets,
    last_turn: Instant,
    /// Why nothing could be sent, until something has been.
    sending: Option<Result<(), ErrorKind>>,
}

struct Hosted {
    hosting: Hosting,
    addresses: Vec<SocketAddr>,
    last_look: Instant,
    _announcement: Option<Announcement>,
}

impl Hosted {
    fn new(hosting: Hosting, addresses: Vec<SocketAddr>) -> Self {
        Self {
            _announcement: Announcement::of(&hosting.name, &addresses),
            hosting,
            addresses,
            last_look: Instant::now(),
        }
    }
}

impl Worker {
    pub fn new(poll: Poll, tell: Tell) -> Self {
        Self {
            poll,
            tell,
            link: None,
            hosted: None,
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
                    self.follow_addresses();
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
            (Request::Vanish, link) => {
                *link = None;
                return self.close();
            }
            (Request::Search, _) => {
                self.close();
                self.search = Search::start();
                return;
            }
            (Request::Host(hosting), _) => self.host(hosting),
            (Request::Join(typed, code), _) => self.join(&typed, code),
        };
        if let Err(failure) = served {
            (self.tell)(Report::Failed(failure));
        }
    }

    fn host(&mut self, hosting: Hosting) -> Result<(), Failure> {
        self.close();
        let own = address::own(hosting.bind);
        let sockets = Sockets::of_host(&own, hosting.port, self.poll.registry())?;
        let addresses = sockets.addresses();
        let code = hosting.code.clone();
        let code = code.unwrap_or_else(|| Code::new(new_secret()));
        self.link = Some(Link::new(Host::new(code.clone()), sockets));
        self.hosted = Some(Hosted::new(hosting, addresses.clone()));
        (self.tell)(Report::Hosting(addresses, code, new_secret()));
        Ok(())
    }

    fn follow_addresses(&mut self) -> Option<()> {
        let (hosted, sockets) = (self.hosted.as_mut()?, &mut self.link.as_mut()?.sockets);
        if hosted.last_look.elapsed() < LOOK_INTERVAL {
            return None;
        }
        hosted.last_look = Instant::now();
        sockets.follow(&address::own(hosted.hosting.bind), self.poll.registry());
        let addresses = sockets.addresses();
        if addresses != hosted.addresses {
            *hosted = Hosted::new(hosted.hosting.clone(), addresses.clone());
            (self.tell)(Report::Addresses(addresses));
        }
        Some(())
    }

    fn join(&mut self, typed: &str, code: Code) -> Result<(), Failure> {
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
        self.hosted = None;
        self.search = None;
    }
}

impl Link {
    fn new(end: impl Endpoint + 'static, sockets: Sockets) -> Self {
        Self {
            end: Box::new(end),
            sockets,
            last_turn: Instant::now(),
            sending: None,
        }
    }

    fn turn(&mut self) -> Vec<Report> {
        let mut out = Output::default();
        let before = std::mem::replace(&mut self.last_turn, Instant::now());
        self.end.advance(self.last_turn - before, &mut out);
        self.sockets
            .receive(|route, packet| self.end.receive(route, packet, &mut out));
        // What those packets asked for is answered at once.
        self.end.advance(Duration::ZERO, &mut out);
        for (route, packet) in out.packets {
            let sent = self.sockets.send(route, &packet);
            if self.sending != Some(Ok(())) {
                self.sending = Some(sent.map_err(|error| error.kind()));
            }
        }
        let explain = |report: Report| match (report, self.sending) {
            (Report::Failed(Failure::NobodyThere(address)), Some(Err(cause))) => {
                Report::Failed(Failure::CannotSend(address, cause))
            }
            (report, _) => report,
        };
        out.reports.into_iter().map(explain).collect()
    }
}
