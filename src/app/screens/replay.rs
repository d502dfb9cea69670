//! Watching a recording.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::clipping::Clipping;
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::engine::TICKS_PER_SECOND;
use crate::engine::recording::Recording;
use crate::game::Cabinet;
use crate::input::{Action, Key, Stroke};
use crate::play::Replay;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::spans::{clock, plain, plate};
use crate::ui::widgets::footer::Hint;

/// Quarter ticks a tick, and the name of that speed.
const SPEEDS: [(u32, &str); 6] = [
    (1, "1/4×"),
    (2, "1/2×"),
    (4, "1×"),
    (8, "2×"),
    (16, "4×"),
    (32, "8×"),
];
const LABEL_WIDTH: u16 = 19;
const NORMAL_SPEED: usize = 2;
const SEEK_TICKS: u32 = 5 * TICKS_PER_SECOND;
const CLIP_KEY: Key = Key::Char('c');
pub const RACE_KEY: Key = Key::Char('g');
pub const TAKE_OVER_KEY: Key = Key::Char('t');

pub struct ReplayScreen {
    replay: Box<dyn Replay>,
    recording: Box<Recording>,
    cabinet: &'static Cabinet,
    speed: usize,
    quarters: u32,
    is_paused: bool,
    can_clip: bool,
}

impl ReplayScreen {
    /// One that has been sent to a step waits there.
    pub fn new(
        replay: Box<dyn Replay>,
        recording: Box<Recording>,
        cabinet: &'static Cabinet,
        context: &Context,
    ) -> Self {
        Self {
            is_paused: replay.is_seeking(),
            replay,
            recording,
            cabinet,
            speed: NORMAL_SPEED,
            quarters: 0,
            can_clip: context.is_at_home(),
        }
    }

    /// Stopped in the middle, the player means this moment. Otherwise any good one will do.
    fn clip(&self, context: &mut Context) -> Option<Transition> {
        let position = self.replay.position();
        let is_chosen = self.is_paused && (1..self.replay.length()).contains(&position);
        Transition::open(Clipping::new(
            self.recording.clone(),
            is_chosen.then_some(position),
            context,
        ))
    }

    fn take_over(&self, context: &mut Context) -> Option<Transition> {
        if self.replay.position() == self.replay.length() {
            context.warn(msg!(replay.nothing_left));
            return None;
        }
        context.take_over(&self.recording, self.replay.position())
    }

    fn draw_controls(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let position = self.replay.position();
        let length = self.replay.length();
        let state = match (self.replay.is_at_end(), self.is_paused) {
            (true, _) => text!(replay.end),
            (_, true) => text!(pause.title),
            _ => text!(replay.title),
        };
        let progress = if self.cabinet.real_time {
            format!("{} / {}", clock(position), clock(length))
        } else {
            format!("{position} / {length}")
        };
        let [label, bar, time] = Layout::horizontal([
            Length(LABEL_WIDTH),
            Fill(1),
            Length(progress.len() as u16 + 2),
        ])
        .areas(area);
        let (_, speed) = SPEEDS[self.speed];
        painter.left(
            label,
            vec![
                plate(painter.get(state), theme.gold),
                plain(format!(" {speed}"), theme.text),
            ],
        );
        painter.bar(bar, position as f32 / length.max(1) as f32, theme.gold);
        painter.hotspots.add_bar(bar);
        painter.hotspots.add(label, [Key::Enter]);
        painter.center(time, plain(progress, theme.text));
    }
}

impl Screen for ReplayScreen {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let interface = &context.interface;
        let length = self.replay.length();
        let stride = if self.cabinet.real_time {
            SEEK_TICKS
        } else {
            1
        };
        match (stroke.key, stroke.key.menu_step()) {
            (key, _) if key == Key::Esc || interface.keys.is(Action::LOBBY, key) => {
                return Some(Transition::Back);
            }
            (key, _)
                if matches!(key, Key::Char(' ') | Key::Enter)
                    || interface.keys.is(Action::PAUSE, key) =>
            {
                if self.replay.is_at_end() {
                    self.replay.seek(0, interface);
                    self.is_paused = false;
                } else {
                    self.is_paused = !self.is_paused;
                }
            }
            (CLIP_KEY, _) if self.can_clip => return self.clip(context),
            (TAKE_OVER_KEY, _) if context.room.is_none() => return self.take_over(context),
            (RACE_KEY, _) if !self.cabinet.has_races => context.warn(msg!(race.other_game)),
            (RACE_KEY, _) if context.room.is_none() => {
                return Some(Transition::Race(self.recording.clone()));
            }
            (_, Some((0, down))) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(-down)
                    .min(SPEEDS.len() - 1)
            }
            (_, Some((across, _))) => self.replay.seek(
                self.replay
                    .position()
                    .saturating_add_signed(across as i32 * stride as i32),
                interface,
            ),
            (Key::Home, _) => self.replay.seek(0, interface),
            (Key::End, _) => self.replay.seek(length, interface),
            (Key::Char(digit), _) => self
                .replay
                .seek(length * digit.to_digit(10)? / 10, interface),
            _ => {}
        }
        context.is_hurried |= self.replay.is_seeking();
        None
    }

    fn slide(&mut self, fraction: f32, context: &mut Context) {
        let position = (self.replay.length() as f32 * fraction).round() as u32;
        self.replay.seek(position, &context.interface);
        context.is_hurried = true;
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let [game, controls] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        self.replay.draw(painter, game);
        self.draw_controls(painter, controls);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let space = if self.is_paused || self.replay.is_at_end() {
            text!(hint.resume)
        } else {
            text!(action.pause)
        };
        let mut hints = vec![
            Hint::fixed("Space", space),
            Hint::fixed("←→", text!(hint.seek)),
        ];
        let clip = Hint::fixed(&CLIP_KEY.name(), text!(hint.clip));
        hints.extend(self.can_clip.then_some(clip));
        // Starting a run would take the player out of their room.
        if context.room.is_none() {
            hints.push(Hint::fixed(&TAKE_OVER_KEY.name(), text!(hint.second_try)));
            let race = Hint::fixed(&RACE_KEY.name(), text!(hint.race));
            hints.extend(self.cabinet.has_races.then_some(race));
        }
        hints.push(Hint::fixed("Esc", text!(hint.back)));
        hints.push(Hint::fixed("↑↓", text!(hint.speed)));
        hints
    }

    fn more_hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::fixed("0-9", text!(hint.jump))]
    }

    fn about(&self) -> Option<Message> {
        Some(if self.can_clip {
            msg!(replay.help_with_clips, help = text!(replay.help))
        } else {
            msg!(replay.help)
        })
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_moving: self.replay.is_seeking() || !self.is_paused && !self.replay.is_at_end(),
            ..ScreenStatus::default()
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        if self.replay.is_seeking() {
            self.replay.seek_on();
            return None;
        }
        self.quarters += SPEEDS[self.speed].0;
        for _ in 0..self.quarters / 4 {
            self.replay.tick(&context.interface);
        }
        self.quarters %= 4;
        let sounds = self.replay.take_sounds();
        // Any faster, and they would only be a din.
        if self.speed <= NORMAL_SPEED {
            context.play(sounds);
        }
        None
    }

    fn interrupt(&mut self, _context: &mut Context) -> Option<Transition> {
        self.is_paused = true;
        None
    }
}
