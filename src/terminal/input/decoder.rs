//! Turns the bytes that a terminal sends into reports, however they are split or joined.
//!
//! crossterm's reader would do, but it reads two Escs as one, drops the key behind a foreign
//! letter, and lets a paste that never ends swallow Ctrl-C.

use std::collections::BTreeSet;
use std::time::Duration;

use super::sequences::{self, Meaning, Skipping};
use super::with_control;
use crate::input::{Key, Phase, Stroke};
use crate::terminal::Report;
use crate::ui::widgets::field::MOST_LINE_BYTES;

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
/// Enough for a field to say that it is too long.
const LONGEST_PASTE: usize = 2 * MOST_LINE_BYTES;
/// A longer one is skipped to its end.
const LONGEST_SEQUENCE: usize = 256;
const ARROWS_A_NOTCH: usize = 3;
/// How long the rest of a sequence may lag behind an escape, which is also a key by itself.
const ESCAPE_PATIENCE: Duration = Duration::from_millis(60);
const PATIENCE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Decoder {
    /// The start of something whose end has yet to come.
    pending: Vec<u8>,
    is_pasting: bool,
    skipping: Option<Skipping>,
    is_button_down: bool,
    /// The keys that the kitty protocol has reported down, by their codes.
    down: BTreeSet<u32>,
}

/// How many bytes it is, and what they mean. None if its end has yet to come.
type Piece = Option<(usize, Meaning)>;

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Report> {
        let mut reports = Vec::new();
        // A terminal sends a chord in one piece, so an escape that came by itself was a key.
        if self.patience() == Some(ESCAPE_PATIENCE) && !matches!(bytes, [] | [b'[' | b'O', ..]) {
            reports.extend(self.give_up());
        }
        let mut input = std::mem::take(&mut self.pending);
        input.extend_from_slice(bytes);
        let mut rest = input.as_slice();
        while let Some((length, meaning)) = self.next_piece(rest) {
            rest = &rest[length..];
            self.is_pasting = matches!(meaning, Meaning::PasteStart);
            self.skipping = match meaning {
                Meaning::Skip(skipping) => Some(skipping),
                _ => None,
            };
            reports.extend(self.hear(meaning));
        }
        mark_burst(&mut reports);
        self.pending = rest.to_vec();
        let tail = self.pending.len().saturating_sub(LONGEST_SEQUENCE);
        self.pending.drain(LONGEST_PASTE.min(tail)..tail);
        reports
    }

    fn next_piece(&self, bytes: &[u8]) -> Piece {
        match self.skipping {
            Some(skipping) => skip(skipping, bytes),
            None if self.is_pasting => paste(bytes),
            None => piece(bytes),
        }
    }

    /// How long to wait for more before calling [`Decoder::give_up`].
    pub fn patience(&self) -> Option<Duration> {
        match (
            self.is_pasting || self.skipping.is_some(),
            self.pending.as_slice(),
        ) {
            (false, []) => None,
            (false, [ESC]) => Some(ESCAPE_PATIENCE),
            _ => Some(PATIENCE),
        }
    }

    pub fn give_up(&mut self) -> Option<Report> {
        let pending = std::mem::take(&mut self.pending);
        self.skipping = None;
        if std::mem::take(&mut self.is_pasting) {
            return Some(pasted(&pending));
        }
        (pending == [ESC]).then(|| Report::Stroke(Stroke::press(Key::Esc)))
    }

    pub fn awaits_release(&self) -> bool {
        !self.down.is_empty() || self.is_button_down
    }

    fn hear(&mut self, meaning: Meaning) -> Option<Report> {
        match meaning {
            Meaning::Kitty {
                code,
                phase,
                report,
            } => {
                match phase {
                    Phase::Release => self.down.remove(&code),
                    Phase::Press | Phase::Repeat => self.down.insert(code),
                };
                report
            }
            Meaning::Button { is_down, report } => {
                self.is_button_down = is_down;
                report
            }
            // No release comes once the focus has gone, or the protocol is off.
            Meaning::Report(
                report @ (Report::Focus(false) | Report::Stroke(Stroke { text: Some(_), .. })),
            ) => {
                self.down.clear();
                Some(report)
            }
            Meaning::Report(report) => Some(report),
            Meaning::PasteStart | Meaning::Skip(_) | Meaning::Nothing => None,
        }
    }
}

/// Where there are no mouse reports, a notch of the wheel comes as several arrows at once. No
/// finger is so quick, so they count as repeats, which move through a list but make no move.
fn mark_burst(reports: &mut [Report]) {
    let is_all = |key: Key| {
        let is_it = |report: &Report| matches!(report, Report::Stroke(stroke) if *stroke == Stroke::press(key));
        reports.iter().all(is_it)
    };
    if reports.len() >= ARROWS_A_NOTCH && (is_all(Key::Up) || is_all(Key::Down)) {
        for report in reports {
            if let Report::Stroke(stroke) = report {
                stroke.phase = Phase::Repeat;
            }
        }
    }
}

fn piece(bytes: &[u8]) -> Piece {
    let pressed = |key: Key| Meaning::Report(Report::Stroke(Stroke::press(key)));
    Some(match *bytes {
        [] | [ESC] | [ESC, b'[', b'['] => return None,
        // The Linux console's function keys.
        [ESC, b'[', b'[', b'A'..=b'E', ..] => (4, Meaning::Nothing),
        [ESC, b'[', b'M', ..] => return old_mouse(bytes),
        [ESC, b'[' | b'O', ..] => return sequence(bytes),
        // A late answer to an earlier program's query.
        [ESC, b']' | b'P' | b'_', _, ..] => (2, Meaning::Skip(Skipping::String)),
        // Alt with a key.
        [ESC, b'\t' | b'\r' | b' '.., ..] => (1 + character(&bytes[1..])?.0, Meaning::Nothing),
        [ESC, ..] => (1, pressed(Key::Esc)),
        // Enter, in newline mode.
        [b'\r', b'\n', ..] => (2, pressed(Key::Enter)),
        [0x7f, ..] => (1, pressed(Key::Backspace)),
        [control @ ..b' ', ..] => (
            1,
            with_control(Key::typing(char::from(control + b'@'))).into(),
        ),
        _ => return character(bytes),
    })
}

fn character(bytes: &[u8]) -> Piece {
    let start = &bytes[..bytes.len().min(4)];
    let chunk = start.utf8_chunks().next()?;
    if let Some(character) = chunk.valid().chars().next() {
        let stroke = Stroke::typed(character);
        return Some((
            character.len_utf8(),
            Meaning::Report(Report::Stroke(stroke)),
        ));
    }
    let wrong_bytes = std::str::from_utf8(start).err()?.error_len()?;
    Some((wrong_bytes, Meaning::Nothing))
}

/// `ESC [` or `ESC O`, parameters, and a final letter.
fn sequence(bytes: &[u8]) -> Piece {
    let (kind, body) = (bytes[1], &bytes[2..]);
    // Replies may have punctuation among their parameters; in a key it comes last.
    let is_reply = body.starts_with(b"?");
    let is_parameter =
        |byte: &u8| matches!(byte, b'0'..=b'?') || is_reply && matches!(byte, b' '..=b'/');
    let length = body
        .iter()
        .take(LONGEST_SEQUENCE)
        .take_while(|byte| is_parameter(byte))
        .count();
    let parameters = String::from_utf8_lossy(&body[..length]);
    Some(match *body.get(length)? {
        _ if length == LONGEST_SEQUENCE => (length + 2, Meaning::Skip(Skipping::Parameters)),
        last @ b' '..=b'~' if kind == b'O' => (length + 3, sequences::keypad(&parameters, last)),
        last @ b' '..=b'~' => (length + 3, sequences::control(&parameters, last)),
        // It was cut off, and this byte belongs to whatever came next.
        _ => (length + 2, Meaning::Nothing),
    })
}

/// `ESC [ M`, then a byte each for the button, the column and the row.
fn old_mouse(bytes: &[u8]) -> Piece {
    const LENGTH: usize = 6;
    let is_a_key = |byte: &u8| (1..b' ').contains(byte);
    if let Some(cut) = bytes[1..].iter().take(LENGTH - 1).position(is_a_key) {
        return Some((cut + 1, Meaning::Nothing));
    }
    let numbers: [u8; 3] = bytes.get(3..LENGTH)?.try_into().ok()?;
    Some((
        LENGTH,
        sequences::mouse(numbers.map(|byte| byte.saturating_sub(b' ').into())),
    ))
}

/// Goes on to the end of a sequence. A control character is a key, so Ctrl-C is never skipped.
fn skip(skipping: Skipping, bytes: &[u8]) -> Piece {
    const BELL: u8 = 0x07;
    let is_inside = |byte: &&u8| match skipping {
        Skipping::Parameters => matches!(byte, b' '..=b'?'),
        Skipping::String => !byte.is_ascii_control(),
    };
    let length = match (bytes.iter().take_while(is_inside).count(), bytes) {
        (_, [] | [ESC]) => return None,
        (inside @ 1.., _) => return Some((inside, Meaning::Skip(skipping))),
        (_, [ESC, b'\\', ..]) => 2,
        (_, [BELL | b'@'..=b'~', ..]) => 1,
        _ => 0,
    };
    Some((length, Meaning::Nothing))
}

fn paste(bytes: &[u8]) -> Piece {
    if let Some(end) = bytes
        .windows(PASTE_END.len())
        .position(|window| window == PASTE_END)
    {
        return Some((
            end + PASTE_END.len(),
            Meaning::Report(pasted(&bytes[..end])),
        ));
    }
    // Its end may never come, so Ctrl-C does not wait for it.
    let mut rest = bytes;
    loop {
        let (length, meaning) = piece(rest)?;
        rest = &rest[length..];
        if meaning.is_quit() {
            return Some((bytes.len(), meaning));
        }
    }
}

fn pasted(bytes: &[u8]) -> Report {
    Report::Paste(String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_PASTE)]).into_owned())
}
