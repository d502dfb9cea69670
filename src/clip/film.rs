//! The frames of a clip, as a terminal's cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};

use super::outline::{ClipRange, Outline};
use crate::config::Config;
use crate::config::interface::{AsciiSetting, ColorSetting, GlyphSetting, InterfaceSettings};
use crate::engine::TICKS_PER_SECOND;
use crate::engine::recording::{Recording, RecordingError};
use crate::game::{Catalog, Scoreboard};
use crate::play::{Gauge, Replay};
use crate::ui::interface::{Abilities, Interface};
use crate::ui::painter::Painter;
use crate::ui::spans::{clock, plain, sign};

/// A GIF counts in hundredths of a second, which 30 does not divide.
pub const FRAMES_PER_SECOND: u32 = 25;
pub const SIZE: Size = Size::new(80, 24);

pub struct Film {
    replay: Box<dyn Replay>,
    scoreboard: Scoreboard,
    pub interface: Interface,
    pub outline: Outline,
}

impl Film {
    /// The player's language and theme, in every colour, whatever their terminal can show.
    pub fn interface(config: &Config, abilities: Abilities, glyphs: GlyphSetting) -> Interface {
        let settings = InterfaceSettings {
            colors: ColorSetting::True,
            ascii: AsciiSetting::Off,
            glyphs,
            ..config.interface
        };
        Interface::new(settings, config.keys.clone(), abilities)
    }

    pub fn open(
        catalog: &Catalog,
        recording: &Recording,
        interface: Interface,
        gauge: &Gauge,
    ) -> Result<Self, RecordingError> {
        let scoreboard = Scoreboard::of_run(catalog, &recording.header)?;
        let mut replay = scoreboard
            .cabinet
            .game
            .watch(recording, &interface, gauge)?;
        let outline = Outline::of(replay.as_mut(), &interface, gauge);
        replay.seek(0, &interface);
        replay.seek_on();
        Ok(Self {
            replay,
            scoreboard,
            interface,
            outline,
        })
    }

    /// It plays from the start, since a seek would end the effects that are under way.
    pub fn frames(mut self, seconds: ClipRange) -> impl Iterator<Item = Buffer> {
        let mut now = 0;
        let frames = seconds.start * FRAMES_PER_SECOND..seconds.end * FRAMES_PER_SECOND;
        frames.map(move |frame| {
            let tick =
                u64::from(frame) * u64::from(TICKS_PER_SECOND) / u64::from(FRAMES_PER_SECOND);
            for _ in now..tick {
                self.replay.roll(&self.interface);
            }
            now = tick;
            self.draw(tick as u32)
        })
    }

    fn draw(&self, tick: u32) -> Buffer {
        let area = Rect::from((Position::ORIGIN, SIZE));
        let [game, caption] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let mut buffer = Buffer::empty(area);
        let mut painter = Painter::new(&mut buffer, &self.interface);
        self.replay.draw(&mut painter, game);
        let title = painter.language.say(&self.scoreboard.title());
        painter.right(
            caption,
            plain(format!("{title}  {} ", clock(tick)), painter.theme.dim),
        );
        painter.left(caption, sign(&self.interface));
        buffer
    }
}
