//! What each escape sequence means, in every keyboard mode that a terminal may have been left in.

use super::with_control;
use crate::input::{Key, Phase, Stroke};
use crate::terminal::Report;

const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
/// Alt, Super, Hyper and Meta.
const OTHER_CHORDS: u32 = 2 | 8 | 16 | 32;
/// The kitty protocol numbers its keypad, and then other keys that type nothing, in this range.
const PRIVATE_CODES: std::ops::RangeInclusive<u32> = 57344..=63743;
const KEYPAD_START: u32 = 57399;
const KEYPAD_CHARACTERS: &str = "0123456789./*-+\r=,";
const KEYPAD_MOVES: [Key; 8] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];
const KEYPAD_DELETE: u32 = 57426;

pub enum Meaning {
    Nothing,
    Report(Report),
    /// A key whose release will be reported too.
    Kitty {
        code: u32,
        phase: Phase,
        report: Option<Report>,
    },
    /// A mouse button went down or up.
    Button {
        is_down: bool,
        report: Option<Report>,
    },
    PasteStart,
    /// The start of a sequence that is too long to mean anything, or of a string.
    Skip(Skipping),
}

#[derive(Clone, Copy)]
pub enum Skipping {
    Parameters,
    String,
}

impl Meaning {
    pub fn is_quit(&self) -> bool {
        matches!(
            self,
            Self::Report(Report::Quit)
                | Self::Kitty {
                    report: Some(Report::Quit),
                    ..
                }
        )
    }
}

impl From<Option<Report>> for Meaning {
    fn from(report: Option<Report>) -> Self {
        report.map_or(Self::Nothing, Self::Report)
    }
}

/// Numbers, as `code:shifted:base;modifiers:phase`. Any of them may be left out.
#[derive(Clone, Copy)]
struct Parameters<'a>(&'a str);

impl Parameters<'_> {
    fn get(self, group: usize, part: usize) -> Option<u32> {
        self.0
            .split(';')
            .nth(group)?
            .split(':')
            .nth(part)?
            .parse()
            .ok()
    }

    fn holds(self, modifier: u32) -> bool {
        self.get(1, 0).unwrap_or(1).saturating_sub(1) & modifier != 0
    }

    fn phase(self) -> Phase {
        match self.get(1, 1) {
            Some(2) => Phase::Repeat,
            Some(3) => Phase::Release,
            _ => Phase::Press,
        }
    }

    /// A chord is not its bare key. A release always counts, since the key may have gone down alone.
    fn report(self, stroke: Stroke) -> Option<Report> {
        let phase = self.phase();
        match (phase, self.holds(CONTROL), self.holds(OTHER_CHORDS)) {
            (Phase::Release, ..) | (_, false, false) => {
                Some(Report::Stroke(Stroke { phase, ..stroke }))
            }
            (Phase::Press, true, false) if is_latin(stroke.key) => with_control(stroke.key),
            (Phase::Press, true, false) => with_control(stroke.position.unwrap_or(stroke.key)),
            _ => None,
        }
    }
}

/// A sequence that begins `ESC [`.
pub fn control(parameters: &str, last: u8) -> Meaning {
    if let Some(mouse_report) = parameters.strip_prefix('<') {
        return match [0, 1, 2].map(|group| Parameters(mouse_report).get(group, 0)) {
            [Some(button), Some(column), Some(row)] if last == b'M' => mouse([button, column, row]),
            _ if last == b'm' => Meaning::Button {
                is_down: false,
                report: None,
            },
            _ => Meaning::Nothing,
        };
    }
    if parameters.starts_with(['?', '>', '=']) {
        return Meaning::Nothing;
    }
    let parameters = Parameters(parameters);
    let stroke = match (last, parameters.get(0, 0)) {
        (b'I' | b'O', None) => return Meaning::Report(Report::Focus(last == b'I')),
        (b'~', Some(200)) => return Meaning::PasteStart,
        (b'u', Some(code)) => {
            return Meaning::Kitty {
                code,
                phase: parameters.phase(),
                report: kitty(code, parameters).and_then(|stroke| parameters.report(stroke)),
            };
        }
        // xterm's modifyOtherKeys.
        (b'~', Some(27)) => parameters.get(2, 0).and_then(coded),
        (b'~' | b'$', Some(number)) => numbered(number).map(Stroke::press),
        (_, Some(2..)) => None,
        _ => lettered(last).map(Stroke::press),
    };
    stroke.and_then(|stroke| parameters.report(stroke)).into()
}

/// A sequence that begins `ESC O`: the cursor keys and the keypad in their application modes.
pub fn keypad(parameters: &str, last: u8) -> Meaning {
    let stroke = match last {
        // Each is its character's code plus 64.
        b'I' | b'M' | b'j'..=b'y' => coded((last - 64).into()),
        // rxvt's arrows with Ctrl.
        b'a'..=b'd' => None,
        b' ' => Some(Stroke::typed(' ')),
        b'X' => Some(Stroke::typed('=')),
        _ => lettered(last).map(Stroke::press),
    };
    stroke
        .and_then(|stroke| Parameters(parameters).report(stroke))
        .into()
}

/// Columns and rows count from 1.
pub fn mouse([button, column, row]: [u32; 3]) -> Meaning {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let from_zero = |number: u32| u16::try_from(number).ok()?.checked_sub(1);
    match button & !MODIFIERS {
        held @ 0..=2 => {
            let cell = from_zero(column).zip(from_zero(row)).filter(|_| held == 0);
            Meaning::Button {
                is_down: true,
                report: cell.map(|cell| Report::Click(cell.into())),
            }
        }
        // The old encoding does not say which button.
        3 => Meaning::Button {
            is_down: false,
            report: None,
        },
        64 => Meaning::Report(Report::Wheel(Key::Up)),
        65 => Meaning::Report(Report::Wheel(Key::Down)),
        _ => Meaning::Nothing,
    }
}

fn kitty(code: u32, parameters: Parameters) -> Option<Stroke> {
    let typed = match parameters.get(0, 1) {
        _ if !parameters.holds(SHIFT) => code,
        Some(shifted) => shifted,
        // Some terminals do not say what Shift makes of a key.
        None if code == u32::from('/') => '?'.into(),
        None => code,
    };
    let base = parameters.get(0, 2).and_then(char::from_u32);
    Some(Stroke {
        position: base.map(Key::typing),
        ..coded(typed)?
    })
}

fn coded(code: u32) -> Option<Stroke> {
    Some(match char::from_u32(code)? {
        '\r' => Stroke::press(Key::Enter),
        '\t' => Stroke::press(Key::Tab),
        '\x1b' => Stroke::press(Key::Esc),
        '\x08' | '\x7f' => Stroke::press(Key::Backspace),
        _ if code == KEYPAD_DELETE => Stroke::press(Key::Delete),
        _ if PRIVATE_CODES.contains(&code) => {
            let index = code.checked_sub(KEYPAD_START)? as usize;
            match KEYPAD_CHARACTERS.chars().nth(index) {
                Some(character) => coded(character.into())?,
                None => Stroke::press(*KEYPAD_MOVES.get(index - KEYPAD_CHARACTERS.len())?),
            }
        }
        character if character.is_control() => return None,
        character => Stroke::typed(character),
    })
}

fn lettered(last: u8) -> Option<Key> {
    // rxvt sends the arrows in small letters when Shift is down.
    Some(match last {
        b'A' | b'a' => Key::Up,
        b'B' | b'b' => Key::Down,
        b'C' | b'c' => Key::Right,
        b'D' | b'd' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'Z' => Key::Tab,
        _ => return None,
    })
}

fn numbered(number: u32) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => return None,
    })
}

fn is_latin(key: Key) -> bool {
    matches!(key, Key::Char('a'..='z'))
}
