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

#[cfg(windows)]
pub struct Keyboard;

#[cfg(windows)]
impl Keyboard {
    pub fn listen(tell: impl Fn(Report) + Send + 'static) -> Self {
        std::thread::spawn(move || {
            let mut console = Console::default();
            loop {
                match crossterm::event::read() {
                    Ok(event) => console.translate(event, Instant::now()).map(&tell),
                    Err(error) => return tell(Report::Failed(error)),
                };
            }
        });
        Self
    }

    /// A console's releases are not text, so a shell never sees them.
    pub fn wait_for_releases(&self) {}
}

#[derive(Default)]
pub struct Console {
    last_press: Option<(Key, Instant)>,
    has_real_releases: bool,
}

impl Console {
    pub fn translate(&mut self, event: Event, now: Instant) -> Option<Report> {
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
            Event::FocusLost => Report::FocusLost,
            Event::Resize(..) => Report::Repaint,
            Event::Mouse(_) | Event::FocusGained => return None,
        })
    }

    fn translate_key(&mut self, event: KeyEvent, now: Instant) -> Option<Report> {
        // The console has applied the layout already, so Shift says nothing more.
        let stroke = match event.code {
            KeyCode::Char(character) => Stroke::typed(character),
            code => Stroke::press(named_key(code)?),
        };
        if event.kind == KeyEventKind::Release {
            let phase = Phase::Release;
            return self
                .trusts_release(stroke.key, now)
                .then_some(Report::Stroke(Stroke { phase, ..stroke }));
        }
        self.last_press = Some((stroke.key, now));
        // AltGr is Ctrl and Alt together.
        let chord = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        if chord == KeyModifiers::CONTROL && stroke.text.is_some() {
            return with_control(stroke.key);
        }
        Some(Report::Stroke(stroke))
    }

    /// For a terminal that sends only presses, ConPTY makes up a release along with each.
    fn trusts_release(&mut self, key: Key, now: Instant) -> bool {
        let is_real =
            |(pressed, then): (Key, Instant)| pressed == key && now - then >= SHORTEST_TAP;
        self.has_real_releases |= self.last_press.is_some_and(is_real);
        self.has_real_releases
    }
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
