//! The small drawing vocabulary that all screens share.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::art::Lettering;
use super::canvas::Canvas;
use super::ink::Ink;
use super::interface::{Depth, Interface};
use super::theme::Theme;
use crate::text::{Language, Text};

pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    pub interface: &'a Interface,
    pub theme: &'a Theme,
    pub language: Language,
    /// Where the terminal's own cursor goes, so that an input method composes in the right place.
    pub cursor: Option<Position>,
}

pub fn plain<'a>(text: impl Into<std::borrow::Cow<'a, str>>, ink: Ink) -> Span<'a> {
    Span::styled(text, Style::new().fg(ink.into()))
}

pub fn bold<'a>(text: impl Into<std::borrow::Cow<'a, str>>, ink: Ink) -> Span<'a> {
    Span::styled(text, Style::new().fg(ink.into()).bold())
}

/// Text on a plate of ink. Reverse video shows even without colour.
pub fn plate(text: impl std::fmt::Display, ink: Ink) -> Span<'static> {
    Span::styled(format!(" {text} "), Style::new().fg(ink.into()).bold().reversed())
}

/// The area's row at `index`, or nothing if it has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    rows(area, index, 1)
}

pub fn rows(area: Rect, first: u16, count: u16) -> Rect {
    let first = first.min(area.height);
    Rect { y: area.y + first, height: count.min(area.height - first), ..area }
}

pub fn columns(area: Rect, first: u16, count: u16) -> Rect {
    let first = first.min(area.width);
    Rect { x: area.x + first, width: count.min(area.width - first), ..area }
}

pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let area = columns(area, area.width.saturating_sub(width) / 2, width);
    rows(area, area.height.saturating_sub(height) / 2, height)
}

/// The text in exactly `width` columns: padded, or cut short with an ellipsis.
pub fn fit(text: &str, width: usize) -> String {
    let mut fitted = text.to_owned();
    if fitted.width() > width {
        while fitted.width() >= width && fitted.pop().is_some() {}
        fitted.extend((width > 0).then_some('…'));
    }
    let padding = width - fitted.width();
    fitted + &" ".repeat(padding)
}

/// Breaks text into lines. Callers size their boxes by the count, which `Paragraph` does not tell.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(2));
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive(' ') {
            if !line.is_empty() && line.width() + word.trim_end().width() > width {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            for character in word.chars() {
                if character != ' ' && line.width() + character.width().unwrap_or(0) > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(character);
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

impl<'a> Painter<'a> {
    /// Starts a frame. The ground is ours, so the terminal's own colours never show through.
    pub fn new(buffer: &'a mut Buffer, interface: &'a Interface) -> Self {
        for cell in &mut buffer.content {
            cell.reset();
            (cell.fg, cell.bg) = (interface.theme.text.into(), interface.theme.background.into());
        }
        Self { buffer, interface, theme: &interface.theme, language: interface.language, cursor: None }
    }

    pub fn get(&self, text: Text) -> &'static str {
        self.language.get(text)
    }

    pub fn left<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        line.into().render(area, self.buffer);
    }

    pub fn center<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line: Line = line.into();
        let fits = line.width() <= usize::from(area.width);
        self.left(area, if fits { line.centered() } else { line });
    }

    pub fn right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.left(area, line.into().right_aligned());
    }

    /// Draws wrapped text and returns the number of rows that it took.
    pub fn paragraph(&mut self, area: Rect, text: &str, ink: Ink) -> u16 {
        let lines = wrap(text, area.width);
        for (index, line) in (0..).zip(&lines) {
            self.left(row(area, index), plain(line, ink));
        }
        lines.len() as u16
    }

    pub fn centered_paragraph(&mut self, area: Rect, text: &str, ink: Ink) {
        for (index, line) in (0..).zip(wrap(text, area.width)) {
            self.center(row(area, index), plain(line, ink));
        }
    }

    /// Clears the area to a colour, and with it any wide character that its edges would cut.
    pub fn fill(&mut self, area: Rect, ground: Ink) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        for y in area.top()..area.bottom() {
            for x in [area.left().saturating_sub(1), area.right() - 1] {
                if self.buffer[(x, y)].symbol().width() > 1 && x + 1 < self.buffer.area.right() {
                    self.buffer[(x + 1, y)] = self.buffer[(x, y)].set_char(' ').clone();
                }
            }
            for x in area.left()..area.right() {
                self.buffer[(x, y)].reset();
                self.buffer[(x, y)].set_fg(self.theme.text.into()).set_bg(ground.into());
            }
        }
        self.cursor.take_if(|cursor| area.contains(*cursor));
    }

    /// Colours the area as a lit surface, such as a card's face, with `ink` for what is written on it.
    pub fn surface(&mut self, area: Rect, ground: Ink, ink: Ink) {
        self.fill(area, ground);
        let reversed = self.interface.depth == Depth::None && ground.is_lit();
        let modifier = if reversed { Modifier::REVERSED } else { Modifier::empty() };
        self.buffer.set_style(area, Style::new().fg(ink.into()).add_modifier(modifier));
    }

    /// Draws a box with a title and returns its inside.
    pub fn frame(&mut self, area: Rect, title: &str, ink: Ink, heavy: bool) -> Rect {
        let shape = if heavy { BorderType::Double } else { BorderType::Rounded };
        Block::bordered().border_type(shape).border_style(Style::new().fg(ink.into())).render(area, self.buffer);
        if !title.is_empty() {
            let ink = if ink == self.theme.border { self.theme.dim } else { ink };
            let title = if heavy { plate(title, ink) } else { bold(format!(" {title} "), ink) };
            self.center(row(area, 0).inner(Margin::new(1, 0)), title);
        }
        area.inner(Margin::new(1, 1))
    }

    /// Opens a pop-up with room for `width` by `height` cells of content, and returns that room.
    pub fn popup(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let outside = centered(area, width + 6, height + 4);
        self.cursor = None;
        self.fill(outside, self.theme.panel);
        self.frame(outside, title, self.theme.accent, true).inner(Margin::new(2, 1))
    }

    /// A thin bar, filled from the left.
    pub fn bar(&mut self, area: Rect, fraction: f32, ink: Ink) {
        let halves = (fraction.clamp(0.0, 1.0) * f32::from(area.width) * 2.0).round() as usize;
        for (index, position) in row(area, 0).intersection(self.buffer.area).positions().enumerate() {
            let (character, ink) = match halves.saturating_sub(index * 2) {
                0 => ('─', self.theme.border),
                1 if self.interface.fine_glyphs() => ('╸', ink),
                _ => ('━', ink),
            };
            self.buffer[position].set_char(character).set_fg(ink.into());
        }
    }

    /// Fills the area with a picture.
    pub fn picture(&mut self, area: Rect, ground: Ink, draw: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas::new(area.as_size(), ground, self.interface);
        draw(&mut canvas);
        canvas.show(area.as_position(), self.buffer, self.interface);
    }

    /// A number in the pixel font, as large as the area allows; in plain digits where it cannot be.
    pub fn big_number(&mut self, area: Rect, number: &str, ink: Ink, ground: Ink) {
        let lettering = Lettering::new(number);
        let scale =
            (f32::from(area.height) * 2.0 / Lettering::HEIGHT).min(f32::from(area.width) / lettering.width()).floor();
        // Without half blocks a pixel is a whole row high, so only even scales keep their shape.
        let scale = if self.interface.ascii { (scale / 2.0).floor() * 2.0 } else { scale };
        if scale < 1.0 {
            return self.center(row(area, area.height / 2), bold(number, ink));
        }
        self.picture(area, ground, |canvas| {
            lettering.draw_centered(canvas, (canvas.width() / 2.0, canvas.height() / 2.0), scale, ink);
        });
    }
}
