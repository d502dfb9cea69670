//! Reads the keyboard on threads of its own, which are never joined.

#[cfg(any(windows, test))]
pub mod console;
#[cfg(unix)]
pub mod decoder;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod tty;

#[cfg(windows)]
pub use self::console::Keyboard;
#[cfg(unix)]
pub use self::tty::Keyboard;
use super::Report;
use crate::input::{Key, Stroke};

/// What a key means with Ctrl held.
fn with_control(key: Key) -> Option<Report> {
    Some(match key {
        Key::Char('c') => Report::Quit,
        Key::Char('z') => Report::Suspend,
        Key::Char('l') => Report::Repaint,
        Key::Char('h') => Report::Stroke(Stroke::press(Key::Backspace)),
        Key::Char('i') => Report::Stroke(Stroke::press(Key::Tab)),
        Key::Char('j' | 'm') => Report::Stroke(Stroke::press(Key::Enter)),
        Key::Char('[') => Report::Stroke(Stroke::press(Key::Esc)),
        _ => return None,
    })
}
