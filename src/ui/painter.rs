//! The small drawing vocabulary that all screens share.

mod memory;

use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

pub use self::memory::Memory;
use super::canvas::Canvas;
use super::click::Hotspots;
use super::ink::Ink;
use super::interface::{Blocks, Depth, Interface};
use super::spans::{bold, plain, plate, wrap};
use super::theme::Theme;
use super::widgets::bar::Bar;
use crate::engine::Seat;
use crate::input::{Action, Key};
use crate::text::{Language, Message, Text};

pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    memory: Option<&'a mut Memory>,
    pub interface: &'a Interface,
    pub theme: &'a Theme,
    pub language: Language,
    pub cursor: Option<Cursor>,
    pub hotspots: Hotspots,
}

/// Where the terminal's own cursor goes. An input method composes there, and a screen reader looks
/// there even while it is hidden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    pub position: Position,
    pub is_shown: bool,
}

/// A box in the middle of the area, no larger than the area. An odd cell to spare goes after it.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

fn wrapped(text: &str, area: Rect) -> Vec<Cow<'_, str>> {
    let lines = wrap(text, area.width);
    #[cfg(test)]
    if !area.is_empty() && lines.len() > area.height.into() {
        crate::testing::note_cut(text);
    }
    lines
}

impl<'a> Painter<'a> {
    /// Starts a frame. The ground is ours, so the terminal's own colours never show through.
    pub fn new(buffer: &'a mut Buffer, interface: &'a Interface) -> Self {
        let (area, mut painter) = (buffer.area, Self::over(buffer, interface));
        painter.wipe(area);
        painter
    }

    fn wipe(&mut self, area: Rect) {
        let mut blank = Cell::EMPTY;
        blank
            .set_fg(self.interface.theme.text.into())
            .set_bg(self.interface.theme.background.into());
        for row in area
            .intersection(self.buffer.area)
            .rows()
            .filter(|row| !row.is_empty())
        {
            let first = self.buffer.index_of(row.x, row.y);
            self.buffer.content[first..][..row.width.into()].fill(blank.clone());
        }
    }

    /// Draws on what is there already, as a widget does.
    pub fn over(buffer: &'a mut Buffer, interface: &'a Interface) -> Self {
        Self {
            buffer,
            memory: None,
            interface,
            theme: &interface.theme,
            language: interface.language,
            cursor: None,
            hotspots: Hotspots::default(),
        }
    }

    /// Draws something in other colours than the interface's.
    pub fn in_theme(&mut self, theme: &Theme, draw: impl FnOnce(&mut Painter)) {
        draw(&mut Painter {
            theme,
            memory: self.memory.as_deref_mut(),
            ..Painter::over(self.buffer, self.interface)
        });
    }

    /// Draws something of that size in the middle of the area, or as much as fits round `focus`.
    pub fn cropped(
        &mut self,
        area: Rect,
        size: Size,
        focus: Position,
        draw: impl FnOnce(&mut Painter, Rect),
    ) {
        let all = Rect::from((Position::ORIGIN, size));
        let mut whole = Buffer::empty(all);
        draw(&mut Painter::new(&mut whole, self.interface), all);
        let window = centered(area, size.width, size.height);
        let left = focus
            .x
            .saturating_sub(window.width / 2)
            .min(size.width - window.width);
        let top = focus
            .y
            .saturating_sub(window.height / 2)
            .min(size.height - window.height);
        self.mark(window);
        for place in window.positions() {
            self.buffer[place] =
                whole[(left + place.x - window.x, top + place.y - window.y)].clone();
        }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        self.mark(area);
        widget.render(area, self.buffer);
    }

    /// A [`Bar`] in this frame's theme.
    pub fn bar(&mut self, area: Rect, fraction: f32, ink: Ink) {
        self.render(
            &Bar {
                fraction,
                ink,
                interface: self.interface,
            },
            area,
        );
    }

    /// Rests the hidden cursor at the start of what is selected.
    pub fn select(&mut self, area: Rect) {
        self.cursor = Some(Cursor {
            position: area.as_position(),
            is_shown: false,
        });
    }

    pub fn get(&self, text: Text) -> &'static str {
        self.language.get(text)
    }

    /// That of whoever sits there.
    pub fn name_or(&self, seat: Seat, nameless: Text) -> String {
        let name = self.interface.company.name_or(seat, nameless);
        self.language.say(&name)
    }

    /// A line is drawn on the first row of its area.
    pub fn left<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line: Line = line.into();
        #[cfg(test)]
        if !area.is_empty() && line.to_string().trim_end().width() > area.width.into() {
            crate::testing::note_cut(&line);
        }
        self.mark(Rect {
            height: area.height.min(1),
            ..area
        });
        line.render(area, self.buffer);
    }

    pub fn center<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line: Line = line.into();
        let fits = line.width() <= usize::from(area.width);
        self.left(area, if fits { line.centered() } else { line });
    }

    /// A few words on a plate, in the middle of the area.
    pub fn banner(&mut self, area: Rect, text: &str, ink: Ink) {
        let banner = plate(text, ink);
        let place = centered(area, banner.width() as u16, 1);
        self.fill(place, self.theme.background);
        self.left(place, banner);
    }

    /// The top row hides nothing of a board.
    pub fn across_top(&mut self, area: Rect, words: &Message) {
        let (row, theme) = (Rect { height: 1, ..area }, self.theme);
        self.surface(row, theme.gold, theme.background);
        self.center(row, bold(self.language.say(words), theme.background));
    }

    /// Centres the spans, and lets those that have a key be clicked.
    pub fn buttons(&mut self, area: Rect, spans: Vec<(Span, Option<Key>)>) {
        let width: usize = spans.iter().map(|(span, _)| span.width()).sum();
        let mut x = centered(area, width as u16, 1).x;
        for (span, key) in &spans {
            let place = Rect::new(x, area.y, span.width() as u16, 1);
            if key.is_some() {
                self.hotspots.add(place.intersection(area), *key);
            }
            x = place.right();
        }
        self.center(
            area,
            spans.into_iter().map(|(span, _)| span).collect::<Line>(),
        );
    }

    /// Lets a click on the area's left or right half press that arrow.
    pub fn turn_on_click(&mut self, area: Rect) {
        self.hotspots.add(area, [Key::Right]);
        self.hotspots.add(
            Rect {
                width: area.width / 2,
                ..area
            },
            [Key::Left],
        );
    }

    /// Lets a click on the area press the action's key.
    pub fn press_on_click(&mut self, area: Rect, action: Action) {
        self.hotspots
            .add(area, self.interface.keys.keys(action).first().copied());
    }

    pub fn right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.left(area, line.into().right_aligned());
    }

    /// A line on each row, as far as there are rows.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = impl Into<Line<'t>>>) {
        for (row, line) in area.rows().zip(lines) {
            self.left(row, line);
        }
    }

    pub fn paragraph(&mut self, area: Rect, text: &str, ink: Ink) {
        self.lines(
            area,
            wrapped(text, area).into_iter().map(|line| plain(line, ink)),
        );
    }

    pub fn centered_paragraph(&mut self, area: Rect, text: &str, ink: Ink) {
        for (row, line) in area.rows().zip(wrapped(text, area)) {
            self.center(row, plain(line, ink));
        }
    }

    /// Clears the area to a colour, and with it any wide character that its edges would cut.
    pub fn fill(&mut self, area: Rect, ground: Ink) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        self.mark(area);
        for y in area.top()..area.bottom() {
            for x in [area.left().saturating_sub(1), area.right() - 1] {
                if self.buffer[(x, y)].symbol().width() > 1 && x + 1 < self.buffer.area.right() {
                    self.buffer[(x + 1, y)] = self.buffer[(x, y)].set_char(' ').clone();
                }
            }
            for x in area.left()..area.right() {
                self.buffer[(x, y)].reset();
                self.buffer[(x, y)]
                    .set_fg(self.theme.text.into())
                    .set_bg(ground.into());
            }
        }
        self.cursor.take_if(|cursor| area.contains(cursor.position));
    }

    /// Colours the area as a lit surface, such as a card's face, with `ink` for what is written on
    /// it.
    pub fn surface(&mut self, area: Rect, ground: Ink, ink: Ink) {
        self.fill(area, ground);
        let reversed = self.interface.depth == Depth::None && ground.is_lit();
        let modifier = if reversed {
            Modifier::REVERSED
        } else {
            Modifier::empty()
        };
        self.buffer
            .set_style(area, Style::new().fg(ink.into()).add_modifier(modifier));
    }

    /// Draws a box with a title and returns its inside.
    pub fn frame(&mut self, area: Rect, title: &str, ink: Ink, heavy: bool) -> Rect {
        let shape = if heavy {
            BorderType::Double
        } else {
            BorderType::Rounded
        };
        for edge in [
            area.rows().next(),
            area.rows().next_back(),
            area.columns().next(),
            area.columns().next_back(),
        ]
        .into_iter()
        .flatten()
        {
            self.mark(edge);
        }
        Block::bordered()
            .border_type(shape)
            .border_style(Style::new().fg(ink.into()))
            .render(area, self.buffer);
        if !title.is_empty() {
            let ink = if ink == self.theme.border {
                self.theme.dim
            } else {
                ink
            };
            let title = if heavy {
                plate(title, ink)
            } else {
                bold(format!(" {title} "), ink)
            };
            self.center(area.inner(Margin::new(1, 0)), title);
        }
        area.inner(Margin::new(1, 1))
    }

    /// Opens a pop-up with room for `width` by `height` cells of content, and returns that room.
    pub fn popup(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let outside = centered(area, width + 6, height + 4);
        self.cursor = None;
        self.fill(outside, self.theme.panel);
        self.frame(outside, title, self.theme.accent, true)
            .inner(Margin::new(2, 1))
    }

    /// Fills the area with a picture.
    pub fn picture(&mut self, area: Rect, ground: Ink, draw: impl FnOnce(&mut Canvas)) {
        self.picture_in(Blocks::Octants, area, ground, draw);
    }

    /// The same, in blocks no finer than these.
    pub fn picture_in(
        &mut self,
        finest: Blocks,
        area: Rect,
        ground: Ink,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let mut canvas = Canvas::new(area.as_size(), ground, finest, self.interface);
        draw(&mut canvas);
        self.show(canvas, area);
    }
}
