//! A host and its guests over a link in memory. No test here opens a socket.

pub mod internet;

use proptest::collection::vec;
use proptest::prelude::any;

use self::internet::{AWFUL, CLEAR, Internet, OUTAGE, TICK, Weather, address_of};
use super::host::Host;
use super::knock::Knock;
use super::*;
use crate::engine::TICKS_PER_SECOND;
use crate::netplay::link::{Channel, Code, DEFAULT_PORT, HOST, Hosting};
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
fn sure_parcels_arrive_once_and_in_order_over_an_awful_link() {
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
    let mut answer = Knock::answer_to(&Knock::at(0)).unwrap();
    *answer.last_mut().unwrap() += 1;
    internet.send(0, address_of(1), answer);
    assert_eq!(internet.news(1, 5), failed(Failure::OtherVersion));
}

#[test]
fn one_guest_too_many_is_told_that_the_room_is_full() {
    let mut internet = Internet::with_room(14, CLEAR, 1);
    assert_eq!(internet.news(13, 5), failed(Failure::Full));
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
fn five_seconds_of_silence_are_forgiven_and_eleven_are_not() {
    let mut internet = Internet::with_room(2, CLEAR, 1);
    let guest = internet.let_in(1);
    for (weather, seconds) in [(OUTAGE, 5), (CLEAR, 1)] {
        internet.weather = weather;
        assert_eq!(internet.news(0, seconds), None);
    }
    internet.weather = OUTAGE;
    assert_eq!(internet.news(0, 11), Some(Report::Gone(guest)));
    assert_eq!(internet.news(1, 1), failed(Failure::HostGone));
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
    let (mut host, mut out) = (Host::new(&code(CODE)), Output::default());
    for first in 0..=u8::MAX {
        for length in (1..40).chain([325, 1078, 1400]) {
            host.receive(address_of(1), &mut vec![first; length], &mut out);
        }
    }
    host.advance(TICK, &mut out);
    assert!(out.packets.is_empty() && out.reports.is_empty());
}

#[test]
fn whatever_a_guest_with_the_code_puts_in_a_packet_its_connection_at_most_ends() {
    let payloads = vec((0..6_u8, vec(any::<u8>(), 0..12)), 1..20);
    for_all(2000, &payloads, |payloads| {
        let (mut connection, mut reports) = (connection::Connection::new(1), Vec::new());
        let mut bytes_given = 0;
        for (kind, rest) in payloads {
            connection.advance(TICK);
            connection.receive_small(&[&[kind], &rest[..]].concat(), &mut reports);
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
    let addresses = address::own(Some(Ipv4Addr::LOCALHOST.into()), 9);
    assert_eq!(addresses, ["127.0.0.1:9".parse().unwrap()]);
    assert!(nearby::Announcement::of("ann", &addresses).is_none());
}
