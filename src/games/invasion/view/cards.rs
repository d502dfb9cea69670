//! A row of cards, of which one is chosen.

use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};

use super::ART;
use crate::input::Key;
use crate::text::Message;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::bold;

pub const WIDTH: u16 = 76;
/// With this much room the pictures are twice as large.
const ROOM_TO_ZOOM: Size = Size::new(114, 30);
const WIDEST_CARD: u16 = 36;
/// A frame round three lines.
pub const CARD_HEIGHT: u16 = 5;
pub const ICON_HEIGHT: u16 = 5;

type Draw = Box<dyn Fn(&mut Painter, Rect)>;

pub struct Card {
    pub title: Message,
    pub about: Message,
    /// The rows that those words have.
    pub rows: u16,
    /// It has whatever room the words leave.
    pub picture: Option<Draw>,
    /// What is given up for it. It stands at the foot of the picture.
    pub cost: Option<Message>,
    /// Set into the foot of the frame.
    pub note: Option<(Message, Ink)>,
}

impl Card {
    pub fn new(title: impl Into<Message>, about: impl Into<Message>) -> Self {
        Self {
            title: title.into(),
            about: about.into(),
            rows: CARD_HEIGHT - 2,
            picture: None,
            cost: None,
            note: None,
        }
    }

    pub fn with_picture(self, draw: impl Fn(&mut Painter, Rect) + 'static) -> Self {
        Self {
            picture: Some(Box::new(draw)),
            ..self
        }
    }

    pub fn with_icon(self, name: &'static str) -> Self {
        self.with_picture(move |painter, area| draw_icon(name, painter, area))
    }

    pub fn draw(&self, title: &str, light: Option<Ink>, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let inside = painter.frame(area, title, light.unwrap_or(theme.border), light.is_some());
        let picture_height = inside.height.saturating_sub(self.rows);
        let [picture, about] = Layout::vertical([Length(picture_height), Fill(1)]).areas(inside);
        if let Some(draw) = self.picture.as_ref().filter(|_| picture.height > 1) {
            draw(painter, picture);
        }
        if let Some((cost, row)) = self.cost.as_ref().zip(picture.rows().next_back()) {
            painter.center(row, bold(language.say(cost), theme.bad));
        }
        painter.centered_paragraph(about, &language.say(&self.about), theme.text);
        if let Some(((note, ink), foot)) = self.note.as_ref().zip(area.rows().next_back()) {
            painter.center(foot, bold(language.say(note), *ink));
        }
    }
}

/// The part of the area that cards take, and how many times enlarged their pictures are.
pub fn table(area: Rect) -> (Rect, u16) {
    let is_roomy = area.width >= ROOM_TO_ZOOM.width && area.height >= ROOM_TO_ZOOM.height;
    let (width, zoom) = if is_roomy {
        (ROOM_TO_ZOOM.width, 2)
    } else {
        (WIDTH, 1)
    };
    (centered(area, width, area.height), zoom)
}

pub fn places(cards: usize, row: Rect) -> Rc<[Rect]> {
    let widest = WIDEST_CARD * row.width.max(WIDTH) / WIDTH;
    let width = widest.min((row.width + 1) / cards.max(1) as u16 - 1);
    Layout::horizontal(vec![width; cards])
        .flex(Flex::Center)
        .spacing(1)
        .split(row)
}

/// `first` is the place of the row's first card among all that there are.
pub fn draw_row(
    cards: &[Option<Card>],
    first: usize,
    cursor: usize,
    ink: Ink,
    painter: &mut Painter,
    area: Rect,
) {
    let places = places(cards.len(), area);
    for (index, (card, &place)) in (first..).zip(cards.iter().zip(places.iter())) {
        let Some(card) = card else { continue };
        let digit = char::from_digit(index as u32 + 1, 10);
        painter.hotspots.add(place, digit.map(Key::Char));
        let title = format!("{} {}", index + 1, painter.language.say(&card.title));
        card.draw(&title, (index == cursor).then_some(ink), painter, place);
        if index == cursor {
            painter.select(place);
        }
    }
}

fn draw_icon(name: &str, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let sprite = ART.sprite(&format!("icon_{name}"));
    painter.picture(area, theme.background, |canvas| {
        let middle = (canvas.width() / 2.0, canvas.height() / 2.0 - 1.0);
        let zoom = f32::from((area.height / ICON_HEIGHT).max(1));
        sprite.draw_centered(
            canvas,
            middle,
            zoom,
            &[theme.text, theme.gold, theme.accent],
        );
    });
}
