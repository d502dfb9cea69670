//! The network: packets between machines that share a code. It knows no game.
//!
//! SPAKE2 makes keys from the code, ChaCha20-Poly1305 encrypts, and renet delivers. None touches a
//! socket, so the host's and the guest's ends are plain data, which only the worker connects to the
//! outside.

mod address;
mod cipher;
mod connection;
mod guest;
mod handshake;
mod host;
mod nearby;
mod sockets;
mod worker;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use mio::{Poll, Token, Waker};
use rand::TryRng;
use rand::rngs::SysRng;

use self::worker::Worker;
use crate::netplay::link::{Failure, Packet, Peer, Report, Request, Secret};

/// How long a goodbye waits for what was sent before it to arrive.
const LINGER: Duration = Duration::from_secs(1);

/// A host or a guest.
pub trait Endpoint {
    fn receive(&mut self, route: Route, packet: &[u8], out: &mut Output);
    fn send(&mut self, packet: Packet);
    fn dismiss(&mut self, peer: Peer);
    /// Dismisses everyone.
    fn close(&mut self);
    fn is_closed(&self) -> bool;
    fn advance(&mut self, time: Duration, out: &mut Output);
}

/// The two ends of a packet's way. A firewall lets in only an answer that goes the same way back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    /// None leaves it to the system.
    pub local: Option<IpAddr>,
    pub remote: SocketAddr,
}

impl From<SocketAddr> for Route {
    fn from(remote: SocketAddr) -> Self {
        Self {
            local: None,
            remote,
        }
    }
}

#[derive(Default)]
pub struct Output {
    pub packets: Vec<(Route, Vec<u8>)>,
    pub reports: Vec<Report>,
}

type Tell = Arc<dyn Fn(Report) + Send + Sync>;

/// It has no thread and no socket until it is first asked for something.
pub struct Network {
    tell: Tell,
    thread: Option<Thread>,
}

struct Thread {
    requests: Sender<Request>,
    waker: Waker,
    /// Nothing is sent: it closes when the thread ends.
    ended: Receiver<()>,
}

impl Network {
    pub fn new(tell: impl Fn(Report) + Send + Sync + 'static) -> Self {
        Self {
            tell: Arc::new(tell),
            thread: None,
        }
    }

    pub fn ask(&mut self, request: Request) {
        if let Err(error) = self.pass_on(request) {
            (self.tell)(Report::Failed(Failure::Socket(error.kind())));
        }
    }

    fn pass_on(&mut self, request: Request) -> io::Result<()> {
        let thread = match &mut self.thread {
            Some(thread) => thread,
            none => none.insert(Thread::start(self.tell.clone())?),
        };
        // A send fails only after the thread's panic, which has told the player already.
        let _ = thread.requests.send(request);
        thread.waker.wake()
    }

    /// Says goodbye, unless the thread is stuck looking up a name.
    pub fn finish(self) {
        if let Some(thread) = self.thread {
            drop(thread.requests);
            let _ = thread.waker.wake();
            let _ = thread.ended.recv_timeout(2 * LINGER);
        }
    }
}

impl Thread {
    fn start(tell: Tell) -> io::Result<Self> {
        let poll = Poll::new()?;
        let waker = Waker::new(poll.registry(), Token(0))?;
        let (requests, queue) = mpsc::channel();
        let (is_running, ended) = mpsc::channel();
        thread::spawn(move || {
            let _until_the_end = is_running;
            Worker::new(poll, tell).run(&queue);
        });
        Ok(Self {
            requests,
            waker,
            ended,
        })
    }
}

fn new_secret() -> Secret {
    let mut secret = Secret::default();
    let filled = SysRng.try_fill_bytes(&mut secret.0);
    filled.expect("the system has random numbers");
    secret
}

#[cfg(test)]
pub mod tests;
