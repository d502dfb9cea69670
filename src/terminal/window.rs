//! The claimed terminal: sends a frame when something has changed and the link has room.

use std::io;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::claim;
use super::encoder::Encoder;
use super::link::{self, Link};
use super::pacer::Pacer;
use crate::ui::interface::Interface;
use crate::ui::painter::Cursor;

/// Beyond any real window; it bounds the memory that a wrong report could cost.
const LARGEST: Size = Size::new(1000, 400);

/// A link that empties sooner than this costs no frame, and so is not slow.
const DROPPED_FRAME: Duration = Duration::from_millis(17);

/// What goes with the cells of a frame.
pub struct Frame<'a> {
    pub cursor: Option<Cursor>,
    /// Names what fills the window; a new one is sent whole.
    pub scene: &'static str,
    pub wants_releases: bool,
    pub interface: &'a Interface,
}

pub struct Window {
    link: Link,
    pacer: Pacer,
    encoder: Encoder,
    buffer: Buffer,
    is_stale: bool,
    is_held: bool,
    reports_releases: bool,
    scene: &'static str,
}

impl Window {
    pub fn claim() -> io::Result<Self> {
        let mut window = Self {
            link: Link::open(),
            pacer: Pacer::default(),
            encoder: Encoder::default(),
            buffer: Buffer::default(),
            is_stale: true,
            is_held: false,
            reports_releases: false,
            scene: "",
        };
        window.reclaim()?;
        Ok(window)
    }

    pub fn reclaim(&mut self) -> io::Result<()> {
        claim::restore(&mut self.link);
        self.reports_releases = false;
        self.measure();
        claim::claim(&mut self.link)
    }

    /// Gives the terminal back and stops the process. Continuing sends a signal, which reclaims it.
    pub fn suspend(&mut self, with_whole_job: bool) -> io::Result<()> {
        claim::restore(&mut self.link);
        super::signals::stop(with_whole_job)
    }

    /// Reads the window's size, and has the next frame repaint all of it.
    pub fn measure(&mut self) {
        let (width, height) = window_size().unwrap_or_default();
        self.buffer.resize(Rect::from((
            Position::ORIGIN,
            Size::new(width.min(LARGEST.width), height.min(LARGEST.height)),
        )));
        self.encoder.forget();
        self.invalidate();
    }

    pub fn size(&self) -> Size {
        self.buffer.area.as_size()
    }

    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// While it is held no frame is sent. Only whoever carries the frames on knows that they queue.
    pub fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    fn wants_frame(&self) -> bool {
        self.is_stale && !self.is_held && claim::is_claimed()
    }

    /// Sends a frame if one is wanted and can go now. One that cannot is dropped: a later one will
    /// show more.
    pub fn present<'a>(&mut self, draw: impl FnOnce(&mut Buffer) -> Frame<'a>) -> io::Result<()> {
        let now = Instant::now();
        self.link.flush()?;
        if self.wants_frame() && !self.link.is_full() && self.pacer.wait_until(now).is_none() {
            self.is_stale = false;
            let frame = draw(&mut self.buffer);
            let codes = self.encode(&frame);
            claim::send_frame(&mut self.link, &codes, frame.interface.mouse)?;
            self.pacer.sent(now, codes.len());
        }
        if self
            .link
            .full_since
            .is_some_and(|since| now > since + DROPPED_FRAME)
        {
            self.pacer.found_full(now, self.link.written);
        }
        Ok(())
    }

    fn encode(&mut self, frame: &Frame) -> String {
        // Some fonts' blocks overhang their cells, and would leave slivers of the last screen
        // behind.
        if self.scene != frame.scene {
            self.scene = frame.scene;
            self.encoder.forget();
        }
        let mut codes = self
            .encoder
            .encode(&self.buffer, frame.cursor, frame.interface);
        if self.reports_releases != frame.wants_releases {
            self.reports_releases = frame.wants_releases;
            codes.insert_str(0, &claim::report_releases(self.reports_releases));
        }
        codes
    }

    /// When to call [`Window::present`] again even if nothing happens.
    pub fn deadline(&self) -> Option<Instant> {
        let now = Instant::now();
        if self.link.is_full() {
            return Some(now + link::RETRY);
        }
        self.wants_frame()
            .then(|| self.pacer.wait_until(now).unwrap_or(now))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        claim::restore(&mut self.link);
    }
}

/// Where the window reports no size, `crossterm::terminal::size` would run `tput` and guess one.
#[cfg(unix)]
fn window_size() -> io::Result<(u16, u16)> {
    crossterm::terminal::window_size().map(|size| (size.columns, size.rows))
}

#[cfg(not(unix))]
use crossterm::terminal::size as window_size;
