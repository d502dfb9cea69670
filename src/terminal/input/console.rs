//! The keyboard on Windows, whose console sends events and not bytes.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::with_control;
use crate::input::{Key, Phase, Stroke};
use crate::terminal::Report;

/// No finger is quicker than this.
const SHORTEST_TAP: Duration = Duration::from_millis(25);
/// Nor do fingers type so many characters at once.
const SHORTEST_PASTE: usize = 3;

#[cfg(windows)]
pub struct Keyboard;

#[cfg(windows)]
impl Keyboard {
    pub fn listen(tell: impl Fn(Report) + Send + 'static) -> Self {
        std::thread::spawn(move || {
            let mut console = Console::default();
            loop {
                match read_burst() {
                    Ok(events) => console
                        .translate(events, Instant::now())
                        .into_iter()
                        .for_each(&tell),
                    Err(error) => return tell(Report::Failed(error)),
                }
            }
        });
        Self
    }

    /// A console's releases are not text, so a shell never sees them.
    pub fn wait_for_releases(&self) {}
}

/// The next event, with all that have come together with it.
#[cfg(windows)]
fn read_burst() -> std::io::Result<Vec<Event>> {
    /// A long paste comes in several parts.
    const PART_GAP: Duration = Duration::from_millis(10);
    const LONGEST_BURST: usize = 8 * crate::ui::widgets::field::MOST_LINE_BYTES;
    let mut events = vec![crossterm::event::read()?];
    while events.len() < LONGEST_BURST {
        let may_be_paste = events.len() >= 2 * SHORTEST_PASTE;
        if !crossterm::event::poll(if may_be_paste {
            PART_GAP
        } else {
            Duration::ZERO
        })? {
            break;
        }
        events.push(crossterm::event::read()?);
    }
    Ok(events)
}

#[derive(Default)]
pub struct Console {
    down: Vec<Key>,
    last_press: Option<(Key, Instant)>,
    has_real_releases: bool,
}

impl Console {
    /// Takes events that have come together.
    pub fn translate(&mut self, events: Vec<Event>, now: Instant) -> Vec<Report> {
        if let Some(text) = pasted(&events) {
            return vec![Report::Paste(text)];
        }
        events
            .into_iter()
            .filter_map(|event| self.translate_one(event, now))
            .collect()
    }

    fn translate_one(&mut self, event: Event, now: Instant) -> Option<Report> {
        Some(match event {
            Event::Key(key) => self.translate_key(key, now)?,
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => Report::Wheel(Key::Up),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
                Report::Wheel(Key::Down)
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                Report::Click((mouse.column, mouse.row).into())
            }
            Event::Paste(text) => Report::Paste(text),
            Event::FocusGained => Report::Focus(true),
            Event::FocusLost => {
                self.down.clear();
                Report::Focus(false)
            }
            Event::Resize(..) => Report::Repaint,
            Event::Mouse(_) => return None,
        })
    }

    fn translate_key(&mut self, event: KeyEvent, now: Instant) -> Option<Report> {
        // The console has applied the layout already, so Shift says nothing more.
        let stroke = match event.code {
            KeyCode::Char(character) => Stroke::typed(character),
            code => Stroke::press(named_key(code)?),
        };
        if event.kind == KeyEventKind::Release {
            self.let_go(stroke.key);
            let phase = Phase::Release;
            return self
                .trusts_release(stroke.key, now)
                .then_some(Report::Stroke(Stroke { phase, ..stroke }));
        }
        // The console marks no repeats.
        let phase = if self.down.contains(&stroke.key) {
            Phase::Repeat
        } else {
            self.down.push(stroke.key);
            self.last_press = Some((stroke.key, now));
            Phase::Press
        };
        match event.modifiers - KeyModifiers::SHIFT {
            _ if is_bare(&event) => Some(Report::Stroke(Stroke { phase, ..stroke })),
            KeyModifiers::CONTROL if phase == Phase::Press => with_control(stroke.key),
            _ => None,
        }
    }

    /// A key that went down as `?` comes up as `/` if Shift is let go first.
    fn let_go(&mut self, released: Key) {
        let is_known = self.down.contains(&released);
        let may_be_it =
            |key: Key| !is_known && matches!(key, Key::Char(mark) if !mark.is_ascii_alphabetic());
        self.down.retain(|&key| key != released && !may_be_it(key));
    }

    /// For a terminal that sends only presses, ConPTY makes up a release along with each.
    fn trusts_release(&mut self, key: Key, now: Instant) -> bool {
        let is_real =
            |(pressed, then): (Key, Instant)| pressed == key && now - then >= SHORTEST_TAP;
        self.has_real_releases |= self.last_press.is_some_and(is_real);
        self.has_real_releases
    }
}

/// Not a chord. AltGr is Ctrl and Alt together, and types no plain letter or digit.
fn is_bare(event: &KeyEvent) -> bool {
    let held = event.modifiers - KeyModifiers::SHIFT;
    let is_special = matches!(event.code, KeyCode::Char(typed) if !typed.is_ascii_alphanumeric());
    held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT && is_special
}

/// The console gives a paste as keys, each pressed and released at once.
fn pasted(events: &[Event]) -> Option<String> {
    let mut text = String::new();
    let mut releases = 0;
    for event in events {
        let key = event.as_key_event()?;
        match key.code {
            _ if key.kind == KeyEventKind::Release => releases += 1,
            KeyCode::Char(character) if is_bare(&key) => text.push(character),
            KeyCode::Enter => text.push('\n'),
            KeyCode::Tab => text.push('\t'),
            _ => return None,
        }
    }
    (text.chars().count().min(releases) >= SHORTEST_PASTE).then_some(text)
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
