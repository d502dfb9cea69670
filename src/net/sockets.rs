//! The UDP sockets of one end: one for IPv4 and one for IPv6, at most.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use mio::net::UdpSocket;
use mio::{Interest, Registry, Token};
use socket2::{Domain, Socket, Type};

use crate::netplay::link::Failure;

/// A flood must leave time for the rest.
const MOST_PACKETS_AT_ONCE: usize = 1024;

/// Each with its address.
pub struct Sockets(Vec<(SocketAddr, UdpSocket)>);

impl Sockets {
    pub fn of_host(bind: Option<IpAddr>, port: u16, registry: &Registry) -> Result<Self, Failure> {
        let address = bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        let first = open(address, port, registry).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => Failure::PortInUse(port),
            ErrorKind::AddrNotAvailable => Failure::NotOwnAddress(address),
            other => Failure::Socket(other),
        })?;
        // Not every machine has IPv6.
        let second = bind
            .is_none()
            .then(|| open(Ipv6Addr::UNSPECIFIED.into(), first.0.port(), registry).ok());
        Ok(Self([first].into_iter().chain(second.flatten()).collect()))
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
        let (mut sockets, mut failure) = (Vec::new(), None);
        for address in own.into_iter().filter(is_needed) {
            match open(address, 0, registry) {
                Ok(socket) => sockets.push(socket),
                Err(error) => failure = Some(Failure::Socket(error.kind())),
            }
        }
        failure
            .filter(|_| sockets.is_empty())
            .map_or(Ok(Self(sockets)), Err)
    }

    pub fn port(&self) -> u16 {
        self.0[0].0.port()
    }

    /// A packet that cannot be sent is as good as lost on its way.
    pub fn send(&self, to: SocketAddr, packet: &[u8]) {
        if let Some((_, socket)) = self.0.iter().find(|(own, _)| own.is_ipv4() == to.is_ipv4()) {
            let _ = socket.send_to(packet, to);
        }
    }

    pub fn receive(&self, mut take: impl FnMut(SocketAddr, &mut [u8])) {
        let mut buffer = [0; renetcode::NETCODE_MAX_PACKET_BYTES];
        for (_, socket) in &self.0 {
            for _ in 0..MOST_PACKETS_AT_ONCE {
                match socket.recv_from(&mut buffer) {
                    Ok((length, from)) => take(from, &mut buffer[..length]),
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                    // Windows reports here that an earlier packet found nobody.
                    Err(_) => {}
                }
            }
        }
    }
}

fn open(address: IpAddr, port: u16, registry: &Registry) -> io::Result<(SocketAddr, UdpSocket)> {
    let address = SocketAddr::new(address, port);
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(true)?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    let mut socket = UdpSocket::from_std(socket.into());
    registry.register(&mut socket, Token(1), Interest::READABLE)?;
    Ok((socket.local_addr()?, socket))
}
