//! The Windows console's events.

use crossterm::event::KeyEventKind::{Press, Release};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::*;
use crate::terminal::input::console::Console;

type Timed = (u64, char, KeyModifiers, KeyEventKind);

/// Events of the same millisecond come together.
fn heard(events: &[Timed]) -> String {
    let (start, mut console) = (Instant::now(), Console::default());
    let event = |&(_, character, modifiers, kind): &Timed| {
        let code = if character == '\r' {
            KeyCode::Enter
        } else {
            KeyCode::Char(character)
        };
        Event::Key(KeyEvent::new_with_kind(code, modifiers, kind))
    };
    in_short(
        events
            .chunk_by(|one, other| one.0 == other.0)
            .flat_map(|burst| {
                console.translate(
                    burst.iter().map(event).collect(),
                    start + Duration::from_millis(burst[0].0),
                )
            }),
    )
}

fn tap(at: u64, character: char, lasting: u64) -> [Timed; 2] {
    [
        (at, character, KeyModifiers::NONE, Press),
        (at + lasting, character, KeyModifiers::NONE, Release),
    ]
}

#[test]
fn releases_count_only_once_one_has_come_well_after_its_press() {
    assert_eq!(heard(&[tap(0, 'd', 1), tap(500, 'd', 0)].concat()), "d d");
    assert_eq!(
        heard(&[tap(0, 'd', 80), tap(500, 'd', 1)].concat()),
        "d -d d -d"
    );
}

#[test]
fn a_press_of_a_key_that_is_down_is_a_repeat_even_when_several_come_together() {
    let held = [
        (0, Press),
        (250, Press),
        (300, Press),
        (300, Press),
        (300, Press),
        (310, Release),
        (400, Press),
    ];
    let held = held.map(|(at, kind)| (at, 'p', KeyModifiers::NONE, kind));
    assert_eq!(heard(&held), "p +p +p +p +p -p p");
}

#[test]
fn a_key_that_comes_up_as_another_character_is_not_left_down() {
    let events = [
        (0, 'd', KeyModifiers::NONE, Press),
        (10, '?', KeyModifiers::SHIFT, Press),
        (90, '/', KeyModifiers::NONE, Release),
        (500, '?', KeyModifiers::SHIFT, Press),
        (510, 'd', KeyModifiers::NONE, Press),
    ];
    assert_eq!(heard(&events), "d ? ? +d");
}

#[test]
fn characters_that_are_pressed_and_released_all_at_once_are_a_paste() {
    let at_once = |text: &str| {
        heard(
            &text
                .chars()
                .flat_map(|character| tap(0, character, 0))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(at_once("oraksil join\r"), "Paste(\"oraksil join\\n\")");
    assert_eq!(at_once("wd"), "w d");
}

#[test]
fn a_character_is_what_the_layout_made_it_and_a_chord_is_not_its_bare_key() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let events = [
        (0, '/', KeyModifiers::SHIFT),
        (1, '@', alt_gr),
        (2, 'q', alt_gr),
        (3, 'p', KeyModifiers::ALT),
        (4, '\r', KeyModifiers::ALT),
        (5, 'c', KeyModifiers::CONTROL),
    ];
    assert_eq!(
        heard(&events.map(|(at, key, held)| (at, key, held, Press))),
        "/ @ Quit"
    );
}
