//! The network: packets between machines that share a code. It knows no game.
//!
//! renetcode admits and encrypts, and renet delivers. Neither touches a socket, so the host's and
//! the guest's ends are plain data, which only the worker connects to the outside.

mod address;
mod connection;
mod guest;
mod host;
mod knock;
mod nearby;
mod sockets;
mod worker;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use mio::{Poll, Token, Waker};

use self::worker::Worker;
use crate::netplay::link::{Failure, Packet, Peer, Report, Request, Secret};

/// A pass names its server by address, which relays and forwarded ports change. So all name this.
const NOMINAL_ADDRESS: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 1);
/// A silence this long is a lost connection.
const TIMEOUT_SECONDS: i32 = 10;
/// How long a goodbye waits for what was sent before it to arrive.
const LINGER: Duration = Duration::from_secs(1);
/// Nothing answers a goodbye, so it is said this many times.
const GOODBYES: usize = 4;

/// A host or a guest.
pub trait Endpoint {
    fn receive(&mut self, from: SocketAddr, packet: &mut [u8], out: &mut Output);
    fn send(&mut self, packet: Packet);
    fn dismiss(&mut self, peer: Peer);
    /// Dismisses everyone.
    fn close(&mut self);
    fn is_closed(&self) -> bool;
    fn advance(&mut self, time: Duration, out: &mut Output);
}

#[derive(Default)]
pub struct Output {
    pub packets: Vec<(SocketAddr, Vec<u8>)>,
    pub reports: Vec<Report>,
}

impl Output {
    fn say_goodbye(&mut self, to: SocketAddr, packet: &[u8]) {
        self.packets.extend(vec![(to, packet.to_vec()); GOODBYES]);
    }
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
    Secret(renetcode::generate_random_bytes())
}

/// renetcode panics on a packet whose first byte promises a longer sequence number than there is,
/// or can be.
fn has_sound_prefix(packet: &[u8]) -> bool {
    const LONGEST_SEQUENCE: usize = 7;
    const SEAL_BYTES: usize = 16;
    packet.first().is_some_and(|prefix| {
        let sequence = usize::from(prefix >> 4);
        sequence <= LONGEST_SEQUENCE && packet.len() > sequence + SEAL_BYTES
    })
}

#[cfg(test)]
pub mod tests;
