//! A host and its guests over a link in memory. No test here opens a socket.

pub mod internet;

use proptest::collection::vec;
use proptest::prelude::any;

use self::internet::{AWFUL, CLEAR, Internet, OUTAGE, TICK, Weather, address_of};
use super::cipher::{Cipher, Side};
use super::handshake::{Handshake, KeyExchange};
use super::host::Host;
use super::*;
use crate::engine::TICKS_PER_SECOND;
use crate::netplay::link::{Channel, Code, DEFAULT_PORT, HOST, Hosting, PROTOCOL};
use crate::testing::for_all;

const CODE: &str = "AAAA-CCCC-DDDD";

fn code(typed: &str) -> Code {
    Code::read(typed).unwrap()
}

impl Internet {
    /// Machine 0 hosts, and the others are on their way in.
    pub fn with_room(machines: usize, weather: Weather, seed: u64) -> Self {
        let mut internet = Self::new(machines, weather, seed);
        let hosting = Hosting {
            bind: None,
            port: DEFAULT_PORT,
            code: Some(code(CODE)),
            name: String::new(),
        };
        internet.ask(0, Request::Host(hosting));
        internet.take_reports(0);
        (1..machines).for_each(|guest| internet.join(guest, 0, CODE));
        internet
    }

    fn join(&mut self, guest: usize, host: usize, typed: &str) {
        self.ask(
            guest,
            Request::Join(address_of(host).to_string(), code(typed)),
        );
    }

    pub fn post(&mut self, from: usize, to: Peer, channel: Channel, bytes: Vec<u8>) {
        self.ask(from, Request::Send(vec![Packet { to, channel, bytes }]));
    }

    /// The machine's next report that is not a round trip, if it comes within that time.
    fn news(&mut self, machine: usize, seconds: u32) -> Option<Report> {
        (0..seconds * TICKS_PER_SECOND).find_map(|_| {
            self.tick();
            let reports = &mut self.machines[machine].reports;
            reports.retain(|report| !matches!(report, Report::RoundTrip(..)));
            (!reports.is_empty()).then(|| reports.remove(0))
        })
    }

    /// Returns what the host calls the guest.
    pub fn let_in(&mut self, guest: usize) -> Peer {
        assert!(matches!(self.news(guest, 5), Some(Report::Joined(_))));
        self.post(guest, HOST, Channel::Reliable, vec![1]);
        match self.news(0, 5) {
            Some(Report::Message(peer, _)) => peer,
            other => panic!("{other:?}"),
        }
    }
}

fn failed(failure: Failure) -> Option<Report> {
    Some(Report::Failed(failure))
}

#[test]
fn reliable_messages_arrive_once_and_in_order_over_an_awful_link() {
    for seed in 0..5 {
        let mut internet = Internet::with_room(2, AWFUL, seed);
        let guest = internet.let_in(1);
        for number in 0..100 {
            internet.post(
                0,
                guest,
                Channel::Reliable,
                vec![number; 50 * usize::from(number)],
            );
            internet.tick();
        }
        for number in 0..100 {
            let expected = Report::Message(HOST, vec![number; 50 * usize::from(number)]);
            assert_eq!(internet.news(1, 5), Some(expected));
        }
        assert_eq!(internet.news(1, 2), None);
    }
}

#[test]
fn the_round_trip_is_measured() {
    let mut internet = Internet::with_room(2, AWFUL, 1);
    (0..300).for_each(|_| internet.tick());
    let last = internet.take_reports(1).pop();
    assert!(
        matches!(last, Some(Report::RoundTrip(HOST, 250..400))),
        "{last:?}"
    );
}

#[test]
fn a_wrong_code_is_told_from_nobody_there_within_five_seconds_and_the_host_hears_nothing() {
    let mut internet = Internet::with_room(3, AWFUL, 1);
    internet.join(1, 0, "AAAA-CCCC-DDDE");
    internet.join(2, 9, CODE);
    assert_eq!(internet.news(1, 5), failed(Failure::WrongCode));
    assert_eq!(
        internet.news(2, 1),
        failed(Failure::NobodyThere(address_of(9).to_string()))
    );
    assert_eq!(internet.take_reports(0), []);
}

#[test]
fn a_room_with_another_protocol_is_named_as_such() {
    let mut internet = Internet::new(2, CLEAR, 1);
    internet.join(1, 0, CODE);
    let answer = [&b"oraksil!\0"[..], &1_u64.to_le_bytes()].concat();
    internet.send(0, address_of(1), answer);
    assert_eq!(internet.news(1, 5), failed(Failure::OtherVersion));
}

#[test]
fn one_guest_too_many_is_told_that_the_room_is_full() {
    let mut internet = Internet::with_room(18, CLEAR, 1);
    assert_eq!(internet.news(17, 5), failed(Failure::Full));
}

#[test]
fn a_goodbye_is_heard_at_once_and_after_what_was_sent_before_it() {
    let mut internet = Internet::with_room(2, CLEAR, 1);
    let guest = internet.let_in(1);
    internet.post(1, HOST, Channel::Reliable, vec![7]);
    internet.ask(1, Request::Close);
    assert_eq!(internet.news(0, 1), Some(Report::Message(guest, vec![7])));
    assert_eq!(internet.news(0, 1), Some(Report::Gone(guest)));
}

#[test]
fn after_a_silence_a_guest_joins_again_by_itself_for_a_minute() {
    let mut internet = Internet::with_room(2, CLEAR, 1);
    let guest = internet.let_in(1);
    for (weather, seconds) in [(OUTAGE, 4), (CLEAR, 1)] {
        internet.weather = weather;
        assert_eq!(internet.news(0, seconds), None);
    }
    internet.weather = OUTAGE;
    assert_eq!(internet.news(0, 6), Some(Report::Lost(guest)));
    assert_eq!(internet.news(1, 1), Some(Report::Lost(HOST)));
    assert_eq!(internet.news(1, 55), None);
    internet.weather = CLEAR;
    internet.let_in(1);
    internet.weather = OUTAGE;
    assert_eq!(internet.news(1, 6), Some(Report::Lost(HOST)));
    assert_eq!(internet.news(1, 65), failed(Failure::HostGone));
}

#[test]
fn either_end_can_change_its_address_and_lose_nothing() {
    for mover in [0, 1] {
        let mut internet = Internet::with_room(2, AWFUL, 1);
        let guest = internet.let_in(1);
        internet.machines[mover].address = address_of(9);
        internet.post(0, guest, Channel::Reliable, vec![5]);
        internet.post(1, HOST, Channel::Reliable, vec![6]);
        assert_eq!(internet.news(1, 3), Some(Report::Message(HOST, vec![5])));
        assert_eq!(internet.news(0, 3), Some(Report::Message(guest, vec![6])));
        assert_eq!(internet.news(0, 10), None);
    }
}

#[test]
fn an_earlier_releases_knock_is_answered_with_this_protocol() {
    let (mut host, mut out) = (Host::new(code(CODE)), Output::default());
    let with = |opening: &[u8], protocol: u64| [opening, &[3], &protocol.to_le_bytes()].concat();
    host.receive(address_of(1).into(), &with(b"oraksil?", 1), &mut out);
    assert_eq!(out.packets[0].1, with(b"oraksil!", PROTOCOL));
}

#[test]
fn the_code_alone_opens_nothing_that_was_overheard() {
    let start = |side| KeyExchange::start(1, side, &code(CODE));
    let [(guest, offer), (host, reply), (spy, _)] =
        [Side::Guest, Side::Host, Side::Host].map(start);
    let packet = guest.finish(&reply).unwrap().seal(b"hello");
    assert!(spy.finish(&offer).unwrap().open(&packet).is_none());
    assert!(host.finish(&offer).unwrap().open(&packet).is_some());
}

#[test]
fn one_address_gets_two_guesses_a_second_and_keeps_no_other_out() {
    let (mut host, mut out) = (Host::new(code(CODE)), Output::default());
    let (_, half) = KeyExchange::start(1, Side::Guest, &code("AAAA-AAAA-AAAA"));
    let offer = |id| Handshake::Offer(id, half.clone()).write();
    for id in 1..=20 * u64::from(TICKS_PER_SECOND) - 10 {
        host.receive(address_of(1).into(), &offer(id), &mut out);
        host.advance(TICK, &mut out);
    }
    assert_eq!(out.packets.len(), 40);
    host.receive(address_of(2).into(), &offer(u64::MAX), &mut out);
    assert_eq!(out.packets[40].1.len(), offer(1).len());
    assert_eq!(out.reports, []);
}

#[test]
fn an_oversized_message_ends_that_guests_connection_and_no_other() {
    for channel in [Channel::Reliable, Channel::Unreliable] {
        let mut internet = Internet::with_room(3, CLEAR, 1);
        let [first, second] = [1, 2].map(|guest| internet.let_in(guest));
        internet.post(1, HOST, channel, vec![0; 5000]);
        assert_eq!(internet.news(0, 1), Some(Report::Gone(first)));
        internet.post(2, HOST, channel, vec![2]);
        assert_eq!(internet.news(0, 1), Some(Report::Message(second, vec![2])));
    }
}

#[test]
fn packets_from_a_stranger_get_no_answer_and_change_nothing_even_from_a_guests_address() {
    let strays = vec((0..3_usize, vec(any::<u8>(), 0..60)), 200);
    for_all(10, &strays, |strays| {
        let mut internet = Internet::with_room(3, CLEAR, 1);
        internet.machines[2].end = None;
        let guest = internet.let_in(1);
        for (from, bytes) in strays {
            internet.send(from, address_of(usize::from(from == 0)), bytes);
        }
        assert_eq!(
            [0, 1].map(|machine| internet.news(machine, 1)),
            [None, None]
        );
        internet.post(1, HOST, Channel::Reliable, vec![3]);
        assert_eq!(internet.news(0, 1), Some(Report::Message(guest, vec![3])));
    });
}

#[test]
fn no_first_byte_and_no_length_makes_a_host_answer_or_fail() {
    let (mut host, mut out) = (Host::new(code(CODE)), Output::default());
    for first in 0..=u8::MAX {
        for length in (1..40).chain([325, 1078, 1400]) {
            host.receive(address_of(1).into(), &vec![first; length], &mut out);
        }
    }
    host.advance(TICK, &mut out);
    assert!(out.packets.is_empty() && out.reports.is_empty());
}

#[test]
fn whatever_a_guest_with_the_code_puts_in_a_packet_its_connection_at_most_ends() {
    let payloads = vec((0..6_u8, vec(any::<u8>(), 0..12)), 1..20);
    for_all(2000, &payloads, |payloads| {
        let [host, mut guest] =
            [Side::Host, Side::Guest].map(|side| Cipher::new(1, side, &[0; 32]));
        let route = address_of(1).into();
        let (mut connection, mut reports) =
            (connection::Connection::new(1, route, host), Vec::new());
        let mut bytes_given = 0;
        for (kind, rest) in payloads {
            connection.advance(TICK, &mut Output::default());
            assert!(connection.receive(
                route,
                &guest.seal(&[&[kind], &rest[..]].concat()),
                &mut reports
            ));
            bytes_given += rest.len();
        }
        assert!(reports.len() <= bytes_given);
    });
}

#[test]
fn an_address_is_read_with_or_without_its_port() {
    for (typed, address) in [
        ("192.0.2.7", "192.0.2.7:21212"),
        (" 192.0.2.7:9 ", "192.0.2.7:9"),
        ("2001:db8::7", "[2001:db8::7]:21212"),
        ("[2001:db8::7]", "[2001:db8::7]:21212"),
        ("[2001:db8::7]:9", "[2001:db8::7]:9"),
        ("fe80::2%1", "[fe80::2%1]:21212"),
        ("[fe80::2%1]:9", "[fe80::2%1]:9"),
    ] {
        assert_eq!(address::resolve(typed), Ok(vec![address.parse().unwrap()]));
    }
    let typed = "192.0.2.7:99999";
    assert_eq!(
        address::resolve(typed),
        Err(Failure::UnknownAddress(typed.into()))
    );
}

#[test]
fn a_room_on_loopback_is_not_announced() {
    let addresses = ["127.0.0.1:9".parse().unwrap()];
    assert!(nearby::Announcement::of("ann", &addresses).is_none());
}
