//! Getting into a room, being turned away, and leaving.

use super::*;
use crate::app::room::message::{self, Greeting, GuestMessage};
use crate::netplay::link::{Channel, HOST, NearbyRoom};

impl Friends {
    fn greet(&mut self, guest: usize, change: impl FnOnce(&mut Greeting)) -> &mut Self {
        let ticket = self.arcades[guest]
            .app
            .context
            .room
            .as_ref()
            .unwrap()
            .ticket();
        let mut greeting = Greeting {
            edition: message::edition(&CATALOG),
            player: ticket.map_or(crate::engine::recording::Seed(1), |ticket| ticket.player()),
            name: String::new(),
            is_ready: true,
            sits_out: false,
        };
        change(&mut greeting);
        let packet = GuestMessage::Hello(greeting).packet(HOST);
        self.internet.ask(guest, link::Request::Send(vec![packet]));
        self.wait(10)
    }
}

#[test]
fn the_network_is_asked_for_nothing_until_host_or_join_is_picked() {
    let mut arcade = Arcade::new();
    arcade.keys("1 +60 p [End the run] r n down up ? esc");
    assert_eq!(arcade.network, []);
    assert_eq!(arcade.keys("down enter").network, [link::Request::Search]);
    assert_eq!(arcade.keys("esc").network[1..], [link::Request::Close]);
}

#[test]
fn the_rooms_screens_look_as_they_did() {
    let screens = |language: Language| {
        let mut friends = Friends::apart(2, language);
        let mut screens = vec![friends.arcades[0].text()];
        let room = NearbyRoom {
            name: "ann".into(),
            address: address_of(0),
        };
        let guest = friends.arcades[1].keys("n [Join a room]");
        screens.push(
            guest
                .send(Event::Network(link::Report::Nearby(vec![room])))
                .text(),
        );
        screens.push(guest.keys("enter").text());
        let keys = friends.code() + " enter";
        friends.keys(1, &keys).keys(0, "left left").wait(30);
        screens.extend(friends.arcades.iter().map(Arcade::text));
        screens.join("\n\n")
    };
    insta::assert_snapshot!(
        [Language::English, Language::Korean]
            .map(screens)
            .join("\n\n")
    );
}

#[test]
fn a_host_cannot_start_without_two_who_want_to_play() {
    Friends::in_room(1, "enter").expect(0, "Waiting for a friend");
    let mut friends = Friends::in_room(2, DUEL);
    friends
        .keys(1, "s")
        .within(1, 0, "It takes two")
        .keys(0, "enter")
        .wait(30);
    assert_eq!(friends.seated(), [0; 0]);
}

#[test]
fn someone_with_no_name_gets_the_lowest_number_that_is_free() {
    let mut friends = Friends::apart(4, Language::English);
    let code = friends.code();
    for guest in 1..4 {
        friends.arcades[guest].app.context.config.player = testing::config().player;
    }
    for _ in 0..3 {
        friends
            .join(2, &code)
            .join(3, &code)
            .keys(2, "esc")
            .keys(3, "esc")
            .wait(30);
    }
    friends.join(1, &code).join(3, &code);
    assert_eq!(
        [friends.row(0, "2P"), friends.row(0, "3P")],
        ["plays next · ·", "in line · ·"]
    );
}

#[test]
fn the_level_stays_as_the_host_looks_through_the_games() {
    Friends::in_room(2, "left left 2 right left").expect(1, "▸ 2 Casino");
}

#[test]
fn the_command_on_the_hosts_screen_can_be_pasted() {
    let mut friends = Friends::apart(2, Language::English);
    let command = format!("oraksil join {} --code {}\n", address_of(0), friends.code());
    friends.arcades[1]
        .keys("n [Join a room]")
        .send(Event::Paste(command))
        .keys("enter");
    friends.within(1, 0, "bob");
}

#[test]
fn a_wrong_code_is_said_and_can_be_mended() {
    let mut friends = Friends::apart(2, Language::English);
    let code = friends.code().to_lowercase().replace('-', "");
    friends
        .join(1, &format!("{}a", &code[..11]))
        .within(5, 1, "the code is wrong");
    friends
        .keys(1, &format!("enter backspace {} enter", &code[11..]))
        .within(1, 0, "bob");
}

#[test]
fn a_full_room_says_so_and_lets_the_guest_in_when_there_is_a_seat() {
    let mut friends = Friends::in_room(9, DUEL);
    friends.expect(8, "The room is full").refute(0, "ian");
    friends.keys(1, "esc").wait(10);
    friends.keys(8, "enter").within(1, 0, "ian");
}

#[test]
fn a_guest_with_other_rules_is_told_of_the_version() {
    let mut friends = Friends::apart(2, Language::English);
    let code = friends.code();
    friends.keys(
        1,
        &format!("n [Join a room] {} enter {code} enter", address_of(0)),
    );
    while !matches!(
        friends.internet.machines[1].reports[..],
        [link::Report::Joined(_), ..]
    ) {
        friends.wait(1);
    }
    friends
        .greet(1, |greeting| greeting.edition += "+")
        .expect(1, "a different version")
        .expect(0, "Waiting for a friend");
}

#[test]
fn a_guests_name_is_text_and_is_nobody_elses() {
    for name in [
        "\u{1b}[2J",
        "\u{202e}bob",
        "\u{200b}",
        "",
        "ann",
        &"b".repeat(500),
    ] {
        let mut friends = Friends::in_room(2, "");
        friends
            .greet(1, |greeting| greeting.name = name.into())
            .expect(0, "2P")
            .expect(1, "2P");
    }
}

#[test]
fn a_malformed_message_ends_its_senders_connection_and_the_room_goes_on() {
    for bytes in [
        vec![],
        vec![0xff; 900],
        vec![0, 0xff, 0xff, 0xff, 0x7f],
        vec![3],
    ] {
        let mut friends = Friends::in_room(3, "left left");
        friends.internet.post(1, HOST, Channel::Reliable, bytes);
        friends
            .within(1, 1, "closed the room")
            .expect(0, "bob has left")
            .refute(0, "cho has left");
    }
}

#[test]
fn a_host_is_asked_before_closing_the_room_and_then_guests_hear_of_it_at_once() {
    let mut friends = Friends::in_room(2, "");
    friends
        .keys(0, "q")
        .expect(0, "again to quit")
        .keys(0, "x esc")
        .wait(30)
        .refute(1, "closed the room");
    friends.keys(0, "esc").within(1, 1, "closed the room");
}
