//! Addresses as people type them, and those by which this machine can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use crate::netplay::link::{DEFAULT_PORT, Failure};
use crate::text::folded;

const MOST_TRIED: usize = 8;

/// An IPv4 or IPv6 address or a name, with or without a port. A name can take seconds.
pub fn resolve(typed: &str) -> Result<Vec<SocketAddr>, Failure> {
    let text = folded(typed);
    let found = match text.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => (address, DEFAULT_PORT)
            .to_socket_addrs()
            .map(Vec::from_iter),
        Err(_) if text.contains(':') => text.to_socket_addrs().map(Vec::from_iter),
        Err(_) => (text, DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
    };
    let mut found = found.unwrap_or_default();
    found.truncate(MOST_TRIED);
    if found.is_empty() {
        return Err(Failure::UnknownAddress(typed.to_owned()));
    }
    Ok(found)
}

/// Where a room on this address can be reached. The likeliest comes first.
pub fn own(bind: Option<IpAddr>, port: u16) -> Vec<SocketAddr> {
    let mut addresses = match bind {
        Some(address) if !address.is_unspecified() => vec![address],
        _ => of_interfaces(),
    };
    addresses.retain(|address| bind.is_none_or(|bind| bind.is_ipv4() == address.is_ipv4()));
    if addresses.is_empty() {
        addresses.push(Ipv4Addr::LOCALHOST.into());
    }
    let with_port = |address: IpAddr| SocketAddr::new(address, port);
    addresses.into_iter().map(with_port).collect()
}

fn of_interfaces() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses: Vec<IpAddr> = interfaces
        .iter()
        .filter(|interface| !interface.is_loopback() && !interface.is_link_local())
        .map(if_addrs::Interface::ip)
        .collect();
    addresses.sort_by_key(IpAddr::is_ipv6);
    addresses
}
