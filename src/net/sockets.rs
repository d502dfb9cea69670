//! The UDP sockets of one end. A host has one for each of its addresses, so that every answer
//! leaves from where its question arrived.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use mio::net::UdpSocket;
use mio::{Interest, Registry, Token};

use super::Route;
use super::address::{OwnAddress, Reach};
use crate::netplay::link::Failure;

/// A flood must leave time for the rest.
const MOST_PACKETS_AT_ONCE: usize = 1024;
const LARGEST_PACKET: usize = 1500;

#[derive(Default)]
pub struct Sockets {
    /// The likeliest first.
    open: Vec<(OwnAddress, UdpSocket)>,
    /// 0 until the system has chosen one.
    port: u16,
}

impl Sockets {
    /// Not every machine has IPv6, so only an IPv4 port that is taken is a failure in itself.
    pub fn of_host(own: &[OwnAddress], port: u16, registry: &Registry) -> Result<Self, Failure> {
        let mut sockets = Self {
            port,
            ..Self::default()
        };
        let failures = sockets.follow(own, registry);
        let is_fatal = |(address, error): &(IpAddr, ErrorKind)| {
            sockets.open.is_empty() || address.is_ipv4() && *error == ErrorKind::AddrInUse
        };
        match failures.into_iter().find(is_fatal) {
            Some((_, ErrorKind::AddrInUse)) => Err(Failure::PortInUse(sockets.port)),
            Some((address, ErrorKind::AddrNotAvailable)) => Err(Failure::NotOwnAddress(address)),
            Some((_, other)) => Err(Failure::Socket(other)),
            None if sockets.open.is_empty() => Err(Failure::Socket(ErrorKind::NetworkDown)),
            None => Ok(sockets),
        }
    }

    /// A room on this machine is reached without listening to any other.
    pub fn of_guest(doors: &[SocketAddr], registry: &Registry) -> Result<Self, Failure> {
        let is_local = doors.iter().all(|door| door.ip().is_loopback());
        let own: [IpAddr; 2] = if is_local {
            [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]
        } else {
            [Ipv4Addr::UNSPECIFIED.into(), Ipv6Addr::UNSPECIFIED.into()]
        };
        let is_needed = |own: &IpAddr| doors.iter().any(|door| door.is_ipv4() == own.is_ipv4());
        let (mut sockets, mut failure) = (Self::default(), None);
        for address in own.into_iter().filter(is_needed) {
            let own = OwnAddress {
                address: (address, 0).into(),
                reach: Reach::Network,
            };
            match open(own.address, registry) {
                Ok(socket) => sockets.open.push((own, socket)),
                Err(error) => failure = Some(Failure::Socket(error.kind())),
            }
        }
        failure
            .filter(|_| sockets.open.is_empty())
            .map_or(Ok(sockets), Err)
    }

    /// Listens on these addresses and no others. Returns those where it cannot.
    pub fn follow(&mut self, own: &[OwnAddress], registry: &Registry) -> Vec<(IpAddr, ErrorKind)> {
        let (mut before, mut failures) = (std::mem::take(&mut self.open), Vec::new());
        for &own in own {
            let kept = before
                .iter()
                .position(|(old, _)| old.address == own.address);
            let socket = match kept {
                Some(index) => Ok(before.swap_remove(index).1),
                None => self.open_on_port(own.address, registry),
            };
            match socket {
                Ok(socket) => self.open.push((own, socket)),
                Err(error) => failures.push((own.address.ip(), error.kind())),
            }
        }
        failures
    }

    fn open_on_port(
        &mut self,
        mut address: SocketAddr,
        registry: &Registry,
    ) -> io::Result<UdpSocket> {
        address.set_port(self.port);
        let socket = open(address, registry)?;
        self.port = socket.local_addr()?.port();
        Ok(socket)
    }

    /// Those that are worth giving to a friend.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        let widest = self.open.first().map(|(own, _)| own.reach);
        let all = self.open.iter().map(|(own, _)| own);
        all.filter(|own| Some(own.reach) == widest)
            .map(|own| SocketAddr::new(own.address.ip(), self.port))
            .collect()
    }

    /// Once the route's own address has gone, the likeliest other one stands in.
    pub fn send(&self, route: Route, packet: &[u8]) -> io::Result<()> {
        let usable = self.open.iter();
        let usable = usable.filter(|(own, _)| own.address.is_ipv4() == route.remote.is_ipv4());
        let chosen = usable.min_by_key(|(own, _)| Some(own.address.ip()) != route.local);
        let (_, socket) = chosen.ok_or(ErrorKind::AddrNotAvailable)?;
        socket.send_to(packet, route.remote).map(drop)
    }

    pub fn receive(&self, mut take: impl FnMut(Route, &[u8])) {
        let mut buffer = [0; LARGEST_PACKET];
        for (own, socket) in &self.open {
            let local = Some(own.address.ip());
            for _ in 0..MOST_PACKETS_AT_ONCE {
                match socket.recv_from(&mut buffer) {
                    Ok((length, remote)) => take(Route { local, remote }, &buffer[..length]),
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                    // Windows reports here that an earlier packet found nobody.
                    Err(_) => {}
                }
            }
        }
    }
}

fn open(address: SocketAddr, registry: &Registry) -> io::Result<UdpSocket> {
    let mut socket = UdpSocket::bind(address)?;
    registry.register(&mut socket, Token(1), Interest::READABLE)?;
    Ok(socket)
}
