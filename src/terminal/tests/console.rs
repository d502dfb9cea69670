//! The Windows console's events.

use crossterm::event::KeyEventKind::{Press, Release};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::*;
use crate::terminal::input::console::Console;

fn heard(events: &[(u64, char, KeyModifiers, KeyEventKind)]) -> String {
    let (start, mut console) = (Instant::now(), Console::default());
    in_short(
        events
            .iter()
            .filter_map(|&(milliseconds, character, modifiers, kind)| {
                let key = KeyEvent::new_with_kind(KeyCode::Char(character), modifiers, kind);
                console.translate(Event::Key(key), start + Duration::from_millis(milliseconds))
            }),
    )
}

#[test]
fn releases_count_only_once_one_has_come_well_after_its_press() {
    let tap = |at, lasting| {
        [
            (at, 'd', KeyModifiers::NONE, Press),
            (at + lasting, 'd', KeyModifiers::NONE, Release),
        ]
    };
    assert_eq!(heard(&[tap(0, 1), tap(500, 0)].concat()), "d d");
    assert_eq!(heard(&[tap(0, 80), tap(500, 1)].concat()), "d -d d -d");
}

#[test]
fn a_character_is_what_the_layout_made_it_and_only_ctrl_alone_is_a_chord() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let events = [
        ('/', KeyModifiers::SHIFT),
        ('c', alt_gr),
        ('c', KeyModifiers::CONTROL),
    ];
    assert_eq!(
        heard(&events.map(|(key, held)| (0, key, held, Press))),
        "/ c Quit"
    );
}
