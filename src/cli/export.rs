//! `oraksil replay --export`.

use std::io::{self, Write};
use std::path::Path;

use super::output::{ProgressBar, print};
use super::{Environment, Failure};
use crate::clip::{self, ClipRange, FRAMES_PER_SECOND, Film, Gif, Outline, USUAL_SECONDS};
use crate::config::interface::GlyphSetting;
use crate::engine::TICKS_PER_SECOND;
use crate::store;
use crate::terminal::Cast;
use crate::text::{Message, msg, tr};
use crate::ui::interface::Interface;
use crate::ui::spans::clock;

const LONGEST_GIF_SECONDS: u32 = 5 * 60;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Gif,
    Cast,
}

pub struct Export<'a> {
    path: &'a Path,
    format: Format,
    from: Option<u32>,
    to: Option<u32>,
}

impl<'a> Export<'a> {
    /// Refuses what it can before the run is played through.
    pub fn new(path: &'a Path, from: Option<u32>, to: Option<u32>) -> Result<Self, Message> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let (format, signature) = match extension.to_str() {
            Some("gif") => (Format::Gif, "GIF8"),
            Some("cast") => (Format::Cast, r#"{"version":"#),
            _ => return Err(msg!(clip.no_format, file = path.display())),
        };
        store::check_clip_path(path, signature)?;
        let start = from.unwrap_or(0);
        match to {
            Some(end) if end <= start => {
                Err(msg!(clip.backwards, from = time(start), to = time(end)))
            }
            _ => Ok(Self {
                path,
                format,
                from,
                to,
            }),
        }
    }

    pub fn interface(&self, environment: &Environment) -> Interface {
        // A cast is shown in somebody else's font.
        let glyphs = match self.format {
            Format::Gif => GlyphSetting::Octants,
            Format::Cast => GlyphSetting::Quadrants,
        };
        Film::interface(&environment.config, environment.abilities, glyphs)
    }

    pub fn write(&self, film: Film) -> Result<(), Failure> {
        let seconds = self.seconds(&film.outline).map_err(Failure::Refused)?;
        let report = tr!(
            film.interface.language,
            clip.exported,
            from = time(seconds.start),
            to = time(seconds.end),
            file = self.path.display()
        );
        store::export_clip(self.path, |output| self.encode(film, seconds, output))?;
        Ok(print(&format!("{report}\n"))?)
    }

    /// With one end given, it has the usual length.
    fn seconds(&self, outline: &Outline) -> Result<ClipRange, Message> {
        let length = outline.length();
        let seconds = match (self.from, self.to) {
            (None, None) => outline.best(),
            (Some(from), None) if from >= length => return Err(past_end(from, length)),
            (_, Some(to)) if to > length => return Err(past_end(to, length)),
            (Some(from), None) => from..length.min(from + USUAL_SECONDS),
            (from, Some(to)) => from.unwrap_or(to.saturating_sub(USUAL_SECONDS))..to,
        };
        let taken = seconds.end - seconds.start;
        if self.format == Format::Gif && taken > LONGEST_GIF_SECONDS {
            let limit = time(LONGEST_GIF_SECONDS);
            return Err(msg!(clip.too_long, length = time(taken), limit = limit));
        }
        Ok(seconds)
    }

    fn encode(&self, film: Film, seconds: ClipRange, output: impl Write) -> io::Result<()> {
        let length = seconds.end - seconds.start;
        let bar = ProgressBar::new((length * FRAMES_PER_SECOND).into());
        let interface = film.interface.clone();
        let mut frames = film.frames(seconds).inspect(|_| bar.add(1));
        match self.format {
            Format::Gif => {
                let mut gif = Gif::new(output)?;
                frames.try_for_each(|frame| gif.add(&frame))?;
                gif.finish().map(drop)
            }
            Format::Cast => {
                let mut cast = Cast::new(output, clip::SIZE, interface)?;
                for (number, frame) in (0..).zip(frames) {
                    cast.add(f64::from(number) / f64::from(FRAMES_PER_SECOND), &frame)?;
                }
                cast.finish(length.into(), clip::SIZE).map(drop)
            }
        }
    }
}

fn past_end(second: u32, length: u32) -> Message {
    msg!(clip.past_end, time = time(second), length = time(length))
}

pub fn time(seconds: u32) -> String {
    clock(seconds * TICKS_PER_SECOND)
}
