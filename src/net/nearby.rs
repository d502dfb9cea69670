//! Rooms on the same network, announced and found by multicast DNS. Where that cannot be had,
//! nothing is listed, and an address still works.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};

use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::{LINGER, new_secret};
use crate::netplay::link::NearbyRoom;

const SERVICE: &str = "_oraksil._udp.local.";
const NAME_KEY: &str = "name";
const MOST_LISTED: usize = 16;

/// It withdraws what it has announced as it ends.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(ended) = self.0.shutdown() {
            let _ = ended.recv_timeout(LINGER / 2);
        }
    }
}

pub struct Announcement {
    _daemon: Daemon,
}

impl Announcement {
    /// None for a room that only this machine can reach.
    pub fn of(name: &str, addresses: &[SocketAddr]) -> Option<Self> {
        let all = addresses.iter().map(SocketAddr::ip);
        let reachable: Vec<IpAddr> = all.filter(|address| !address.is_loopback()).collect();
        if reachable.is_empty() {
            return None;
        }
        let id = format!("oraksil-{:08x}", new_secret().number() as u32);
        let (machine, port) = (format!("{id}.local."), addresses[0].port());
        let about = [(NAME_KEY, name)];
        let room = ServiceInfo::new(SERVICE, &id, &machine, &reachable[..], port, &about[..]);
        let daemon = Daemon(ServiceDaemon::new().ok()?);
        daemon.0.disable_interface(IfKind::All).ok()?;
        let interfaces: Vec<IfKind> = reachable.into_iter().map(IfKind::Addr).collect();
        daemon.0.enable_interface(interfaces).ok()?;
        daemon.0.register(room.ok()?).ok()?;
        Some(Self { _daemon: daemon })
    }
}

pub struct Search {
    events: Receiver<ServiceEvent>,
    /// By their ids.
    rooms: BTreeMap<String, NearbyRoom>,
    _daemon: Daemon,
}

impl Search {
    pub fn start() -> Option<Self> {
        let daemon = Daemon(ServiceDaemon::new().ok()?);
        Some(Self {
            events: daemon.0.browse(SERVICE).ok()?,
            rooms: BTreeMap::new(),
            _daemon: daemon,
        })
    }

    /// All the rooms, if they have changed.
    pub fn news(&mut self) -> Option<Vec<NearbyRoom>> {
        let before = self.rooms.clone();
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.rooms.len() < MOST_LISTED => {
                    let room = room_of(&service).map(|room| (service.fullname, room));
                    self.rooms.extend(room);
                }
                ServiceEvent::ServiceRemoved(_, id) => drop(self.rooms.remove(&id)),
                _ => {}
            }
        }
        (self.rooms != before).then(|| self.rooms.values().cloned().collect())
    }
}

fn room_of(service: &ResolvedService) -> Option<NearbyRoom> {
    let addresses = service.addresses.iter().map(|address| address.to_ip_addr());
    Some(NearbyRoom {
        name: service.get_property_val_str(NAME_KEY)?.to_owned(),
        // IPv4 sorts first.
        address: SocketAddr::new(addresses.min()?, service.port),
    })
}
