//! Real programs on networks that the tests make. They need `unshare`, `nsenter` and `ip`, and so
//! run only with `cargo test --test binary namespaces -- --ignored`.

mod evening;
mod network;

use std::time::Duration;

use self::network::{Machine, isolated, relay, shell};
use super::terminal::Terminal;

const CODE: &str = "--code test-room-code";

fn cabled() -> [Machine; 2] {
    let machines = ["ann", "bob"].map(Machine::new);
    machines[0].plug_into(&machines[1]);
    machines
}

/// The host's terminal is read meanwhile, as a window would be.
fn joins(guest: &Machine, address: &str, host: &mut Terminal) {
    let mut guest = guest.open(&format!("join {address} {CODE}"));
    guest.expect("ann chooses the game");
    host.expect("ann against bob");
    assert_eq!(guest.send("q").exit_status(), Some(0));
    host.expect("Waiting for a friend");
}

#[test]
#[ignore = "needs namespaces"]
fn the_line_to_share_has_the_network_cards_address_though_a_bridge_is_older() {
    isolated(|| {
        let [host, guest] = ["ann", "bob"].map(Machine::new);
        host.ip("link add docker0 type veth peer inside; link set docker0 up; link set inside up");
        host.ip("addr add 172.17.0.1/16 dev docker0")
            .plug_into(&guest);
        host.ip("addr add 192.168.7.1/24 dev eth0");
        let mut room = host.open("host duel");
        assert!(
            !room
                .expect("oraksil join 192.168.7.1 --code")
                .text()
                .contains("172.17")
        );
    });
}

#[test]
#[ignore = "needs namespaces"]
fn an_address_that_comes_later_is_shown_and_listed() {
    isolated(|| {
        let [host, guest] = cabled();
        guest.ip("addr add 192.168.7.2/24 dev eth0");
        let mut room = host.open(&format!("host duel {CODE}"));
        room.expect("Waiting for a friend");
        host.ip("addr add 192.168.7.1/24 dev eth0");
        room.expect("oraksil join 192.168.7.1 --code");
        guest.open("join").expect("192.168.7.1:21212");
        joins(&guest, "192.168.7.1", &mut room);
    });
}

#[test]
#[ignore = "needs namespaces"]
fn one_cable_and_link_local_addresses_are_enough() {
    isolated(|| {
        let [host, guest] = cabled();
        host.ip("addr add 169.254.3.1/16 dev eth0; addr add fe80::2/64 dev eth0 nodad");
        guest.ip("addr add 169.254.3.2/16 dev eth0; addr add fe80::3/64 dev eth0 nodad");
        let mut room = host.open(&format!("host duel {CODE}"));
        room.expect("oraksil join 169.254.3.1 --code");
        for address in [
            "169.254.3.1",
            "fe80::2%eth0",
            "[fe80::2%eth0]:21212",
            "fe80::2",
        ] {
            joins(&guest, address, &mut room);
        }
    });
}

#[test]
#[ignore = "needs namespaces"]
fn both_of_a_hosts_addresses_can_be_joined_through_a_stateful_firewall() {
    isolated(|| {
        let [host, guest] = ["ann", "bob"].map(Machine::new);
        host.plug_in()
            .ip("addr add 10.0.0.2/24 dev eth0; addr add 10.0.0.3/24 dev eth0");
        guest.plug_in().ip("addr add 10.0.1.2/24 dev eth0");
        shell("ip addr add 10.0.0.1/24 dev ann; ip addr add 10.0.1.1/24 dev bob");
        let mut room = host.open(&format!("host duel {CODE}"));
        room.expect("10.0.0.3:21212");
        for last in [2, 3] {
            let door = format!("10.0.1.1:700{last}");
            relay(&door, ([10, 0, 0, last], 21212).into());
            joins(&guest, &door, &mut room);
        }
    });
}

#[test]
#[ignore = "needs namespaces"]
fn an_address_whose_port_is_taken_is_not_shown() {
    isolated(|| {
        let [host, _] = cabled();
        host.ip("addr add 192.168.7.1/24 dev eth0; addr add fd00::1/64 dev eth0 nodad");
        let mut taken = host.open("host duel --bind fd00::1");
        taken.expect("[fd00::1]:21212");
        let mut room = host.open("host duel");
        assert!(!room.expect("192.168.7.1:21212").text().contains("fd00"));
        drop(taken);
        room.expect("[fd00::1]:21212");
    });
}

#[test]
#[ignore = "needs namespaces"]
fn a_send_that_fails_is_named_as_the_cause() {
    isolated(|| {
        let machine = Machine::new("ann");
        let mut guest = machine.open(&format!("join 192.168.7.1 {CODE}"));
        guest.expect("cannot send to 192.168.7.1: network unreachable");
        machine.plug_in().ip("addr add 192.168.7.2/24 dev eth0");
        guest.send("\r").run_for(Duration::from_millis(700));
        guest.send("\r").run_for(Duration::from_millis(700));
        guest.send("\r").expect("Nobody answered");
    });
}
