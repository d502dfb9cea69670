//! Addresses as people type them, and those by which this machine can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV6, ToSocketAddrs, UdpSocket};

use if_addrs::Interface;

use crate::netplay::link::{DEFAULT_PORT, Failure};
use crate::text::folded;

const MOST_TRIED: usize = 8;
/// How the networks of containers and virtual machines are named. No friend is on one.
const BRIDGES: [&str; 10] = [
    "docker",
    "br-",
    "virbr",
    "lxcbr",
    "lxdbr",
    "podman",
    "cni",
    "vmnet",
    "vboxnet",
    "vEthernet",
];
/// Kept for examples, so only the default route leads there.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

/// An IPv4 or IPv6 address or a name, with or without a port. A name can take seconds.
pub fn resolve(typed: &str) -> Result<Vec<SocketAddr>, Failure> {
    let text = folded(typed);
    let bare = text.trim_matches(['[', ']']);
    let (address, _zone) = bare.split_once('%').unwrap_or((bare, ""));
    let (machine, port) = match text.rsplit_once(':') {
        _ if address.parse::<IpAddr>().is_ok() && !text.contains("]:") => (bare, Ok(DEFAULT_PORT)),
        Some((machine, port)) => (machine.trim_matches(['[', ']']), port.parse()),
        None => (bare, Ok(DEFAULT_PORT)),
    };
    let found = port
        .ok()
        .and_then(|port| (machine, port).to_socket_addrs().ok());
    let found = found.into_iter().flatten().flat_map(on_every_link);
    let found: Vec<SocketAddr> = found.take(MOST_TRIED).collect();
    if found.is_empty() {
        return Err(Failure::UnknownAddress(typed.to_owned()));
    }
    Ok(found)
}

/// A host cannot say by which of the guest's interfaces its link-local address is reached.
fn on_every_link(address: SocketAddr) -> Vec<SocketAddr> {
    match address {
        SocketAddr::V6(bare) if bare.ip().is_unicast_link_local() && bare.scope_id() == 0 => {
            let links = interfaces().into_iter();
            let links = links.filter(|link| link.is_link_local() && link.ip().is_ipv6());
            links.map(|link| on(&link, address)).collect()
        }
        _ => vec![address],
    }
}

fn on(interface: &Interface, address: SocketAddr) -> SocketAddr {
    match (address, interface.index) {
        (SocketAddr::V6(bare), Some(index)) if bare.ip().is_unicast_link_local() => {
            SocketAddrV6::new(*bare.ip(), bare.port(), 0, index).into()
        }
        _ => address,
    }
}

fn interfaces() -> Vec<Interface> {
    if_addrs::get_if_addrs().unwrap_or_default()
}

/// Who can reach an address, from most to fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Network,
    /// Two machines and a cable, with nobody to hand out addresses.
    Link,
    Bridge,
    ThisMachine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwnAddress {
    /// Its port is 0.
    pub address: SocketAddr,
    pub reach: Reach,
}

/// Those that a room on `bind` listens on. The likeliest comes first.
pub fn own(bind: Option<IpAddr>) -> Vec<OwnAddress> {
    let mut all = interfaces();
    all.retain(|interface| match bind {
        Some(bind) if bind.is_unspecified() => bind.is_ipv4() == interface.ip().is_ipv4(),
        Some(bind) => bind == interface.ip(),
        None => true,
    });
    match bind {
        // All of 127.0.0.0/8 is this machine's, though no interface lists it.
        Some(bind) if all.is_empty() && !bind.is_unspecified() => vec![OwnAddress {
            address: (bind, 0).into(),
            reach: Reach::ThisMachine,
        }],
        Some(bind) if !bind.is_unspecified() => ranked(&all, None),
        _ => ranked(&all, on_default_route()),
    }
}

fn ranked(interfaces: &[Interface], preferred: Option<IpAddr>) -> Vec<OwnAddress> {
    let own = |interface: &Interface| OwnAddress {
        address: on(interface, (interface.ip(), 0).into()),
        reach: match &interface.name {
            _ if interface.is_loopback() || !interface.is_oper_up() => Reach::ThisMachine,
            _ if Some(interface.ip()) == preferred => Reach::Network,
            name if BRIDGES.iter().any(|bridge| name.starts_with(bridge)) => Reach::Bridge,
            _ if interface.is_link_local() => Reach::Link,
            _ => Reach::Network,
        },
    };
    let mut addresses: Vec<OwnAddress> = interfaces.iter().map(own).collect();
    addresses.sort_by_key(|own| {
        let address = own.address.ip();
        let is_preferred = Some(address) == preferred || address.is_loopback();
        (own.reach, !is_preferred, address.is_ipv6())
    });
    addresses
}

/// Connecting a UDP socket sends nothing.
fn on_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(FAR_AWAY).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
