//! Chat, cheers, and removing someone.

use super::*;
use crate::netplay::link::{Channel, HOST};

impl Friends {
    /// As a modified program could.
    fn say_raw(&mut self, who: usize, text: &str) -> &mut Self {
        let bytes = postcard::to_allocvec(&(1_u8, text)).unwrap();
        self.internet.post(who, HOST, Channel::Reliable, bytes);
        self
    }
}

#[test]
fn a_line_reaches_everyone_as_it_was_typed() {
    let mut friends = Friends::in_room(3, DUEL);
    friends.arcades[1]
        .keys("/ q?,")
        .send(Event::Paste(" 한판 {name}\n".into()));
    friends.keys(1, "enter").wait(10);
    (0..3).for_each(|who| _ = friends.expect(who, "bob: q?, 한판 {name}"));
}

#[test]
fn a_line_that_is_too_long_or_too_soon_is_kept_and_says_why() {
    let mut friends = Friends::in_room(2, DUEL);
    friends
        .keys(1, &format!("/ {} enter", "가".repeat(31)))
        .expect(1, "A line holds 60");
    friends
        .keys(1, "backspace enter / b enter / c enter / later enter")
        .expect(1, "Not sent yet");
    friends
        .wait(120)
        .refute(0, "later")
        .keys(1, "enter")
        .within(1, 0, "bob: later");
}

#[test]
fn the_host_drops_a_flood_and_strips_what_could_command_a_terminal() {
    let mut friends = Friends::in_room(3, DUEL);
    friends.say_raw(1, "\u{1b}]0;hi\u{7}\u{202e}\n!");
    (0..100).for_each(|number| _ = friends.say_raw(1, &format!("line {number}")));
    friends
        .wait(30)
        .expect(2, "bob: ]0;hi!")
        .expect(2, "line 2")
        .refute(2, "line 3");
    assert!(!friends.was_sent(2, b"\x1b]0"));
    friends
        .say_raw(1, &"x".repeat(900))
        .within(1, 2, "bob has left");
}

#[test]
fn a_cheer_shows_to_players_and_watchers_for_a_moment_and_chat_only_to_watchers() {
    let mut friends = Friends::playing(4, DUEL, CLEAR);
    friends.keys(2, ",").wait(10);
    (0..4).for_each(|who| _ = friends.expect(who, "cho: Nice!"));
    friends
        .keys(1, "-")
        .within(1, 3, "bob: Good game!")
        .wait(180)
        .refute(0, "bob: Good");
    friends
        .keys(2, "/ wow enter")
        .within(1, 3, "cho: wow")
        .refute(0, "wow");
}

#[test]
fn someone_who_is_removed_is_told_so_and_stays_out() {
    let mut friends = Friends::in_room(3, DUEL);
    friends
        .keys(1, "x")
        .refute(1, "Remove")
        .keys(0, "x [cho]")
        .within(1, 2, "removed you");
    friends
        .expect(1, "The host removed cho")
        .refute(2, "try again");
    let code = friends.code();
    friends.crash(2).join(2, &code).expect(2, "removed you");
}

#[test]
fn a_player_who_is_removed_reads_that_in_their_results() {
    let mut friends = Friends::playing(3, SHOOTER, CLEAR);
    friends
        .keys(0, "p [End the run]")
        .wait(60)
        .keys(0, "enter")
        .wait(60);
    friends.keys(0, "esc x [bob]").within(2, 1, "removed you");
    friends
        .expect(1, "Score")
        .wait(60)
        .keys(1, "enter")
        .expect(1, "o settings");
}
