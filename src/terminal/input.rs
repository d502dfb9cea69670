//! Reads the terminal on a thread of its own, which is never joined, and translates what it sends.

use std::time::Duration;

use crossterm::event::{
    self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers,
};

use super::Report;
use crate::input::{Key, Phase, Stroke};

/// How long the rest of an escape sequence may lag behind its first byte.
const SEQUENCE_GAP: Duration = Duration::from_millis(60);
const LONGEST_SEQUENCE: usize = 32;

pub fn listen(tell: impl Fn(Report) + Send + 'static) {
    std::thread::spawn(move || {
        while let Ok(raw) = event::read() {
            let soon = || event::poll(SEQUENCE_GAP).ok()?.then(event::read)?.ok();
            for report in rejoin(raw, soon).into_iter().filter_map(translate) {
                tell(report);
            }
        }
        tell(Report::Quit);
    });
}

/// A sequence split after its first byte arrives as Esc and some characters; this puts it together
/// again.
pub fn rejoin(first: Raw, mut soon: impl FnMut() -> Option<Raw>) -> Vec<Raw> {
    let is_escape = |raw: &Raw| *raw == Raw::Key(KeyCode::Esc.into());
    let character = |raw: &Raw| raw.as_key_press_event()?.code.as_char();
    let mut events = vec![first];
    while events.last().is_some_and(is_escape) {
        let Some(next) = soon() else { break };
        if !matches!(character(&next), Some('[' | 'O')) {
            events.push(next);
            continue;
        }
        events.pop();
        let mut parameters = String::new();
        while let Some(byte) = soon()
            .as_ref()
            .and_then(character)
            .filter(|_| parameters.len() < LONGEST_SEQUENCE)
        {
            if !matches!(byte, '0'..='?') {
                events.extend(sequence(&parameters, byte));
                return events;
            }
            parameters.push(byte);
        }
        break;
    }
    events
}

fn sequence(parameters: &str, last: char) -> Option<Raw> {
    let code = match last {
        'A' => KeyCode::Up,
        'B' => KeyCode::Down,
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        'O' => return Some(Raw::FocusLost),
        'u' => match char::from_u32(parameters.split([';', ':']).next()?.parse().ok()?)? {
            '\r' => KeyCode::Enter,
            '\x1b' => KeyCode::Esc,
            character => KeyCode::Char(character),
        },
        _ => return None,
    };
    let kind = match parameters
        .split(';')
        .nth(1)
        .and_then(|modifiers| modifiers.split(':').nth(1))
    {
        Some("2") => KeyEventKind::Repeat,
        Some("3") => KeyEventKind::Release,
        _ => KeyEventKind::Press,
    };
    Some(Raw::Key(KeyEvent::new_with_kind(
        code,
        KeyModifiers::NONE,
        kind,
    )))
}

pub fn translate(raw: Raw) -> Option<Report> {
    Some(match raw {
        Raw::Key(key) => translate_key(key)?,
        Raw::Paste(text) => Report::Paste(text),
        Raw::FocusLost => Report::FocusLost,
        Raw::Resize(..) if cfg!(windows) => Report::Repaint,
        _ => return None,
    })
}

fn translate_key(event: KeyEvent) -> Option<Report> {
    let phase = match event.kind {
        KeyEventKind::Press => Phase::Press,
        KeyEventKind::Repeat => Phase::Repeat,
        KeyEventKind::Release => Phase::Release,
    };
    // Windows reports AltGr as Ctrl and Alt together.
    let is_control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    let stroke = match event.code {
        KeyCode::Char(character) if is_control && phase != Phase::Release => {
            match Key::typing(character) {
                _ if phase == Phase::Repeat => return None,
                Key::Char('c') => return Some(Report::Quit),
                Key::Char('z') => return Some(Report::Suspend),
                Key::Char('l') => return Some(Report::Repaint),
                Key::Char('h') => Stroke::press(Key::Backspace),
                Key::Char('j' | 'm') => Stroke::press(Key::Enter),
                _ => return None,
            }
        }
        KeyCode::Char('/')
            if event.modifiers.contains(KeyModifiers::SHIFT)
                && event.state != KeyEventState::KEYPAD =>
        {
            Stroke::typed('?')
        }
        KeyCode::Char(character) => Stroke::typed(character),
        code => Stroke::press(named_key(code)?),
    };
    Some(Report::Stroke(Stroke { phase, ..stroke }))
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
