//! Drawn cards, with more on their faces as they grow.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Offset, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::ART;
use crate::config::Config;
use crate::engine::Choice;
use crate::game::Picture;
use crate::games::blackjack::rules::{Card, Suit};
use crate::ui::art::Lettering;
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};
use crate::ui::theme::Theme;

/// The strip of a covered card that shows its edge and rank.
const NARROWEST_STRIP: u16 = 3;
/// In rows.
const SMALLEST_WITH_PIPS: u16 = 5;
const SHORTEST: u16 = 3;

pub fn symbol(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => "♠",
        Suit::Hearts => "♥",
        Suit::Diamonds => "♦",
        Suit::Clubs => "♣",
    }
}

pub fn is_red(card: Card) -> bool {
    matches!(card.suit(), Suit::Hearts | Suit::Diamonds)
}

/// The size of a card that is `height` rows high.
pub fn size(height: u16) -> Size {
    Size::new((height * 3 / 2).max(5) | 1, height)
}

/// Where each of `count` cards goes in the area, overlapping as they must. The earliest give way
/// first.
pub fn fan(area: Rect, count: usize) -> Vec<Option<Rect>> {
    let card = size(area.height);
    let spare = area.width.saturating_sub(card.width);
    let shown = count.min(usize::from(spare / NARROWEST_STRIP) + 1) as u16;
    // Small cards are for a crowded table, where the gaps must be between the hands.
    let widest_step = if card.height > SHORTEST {
        card.width + 1
    } else {
        NARROWEST_STRIP
    };
    let step = (spare / shown.saturating_sub(1).max(1)).min(widest_step);
    let all = centered(
        area,
        card.width + step * shown.saturating_sub(1),
        card.height,
    );
    let hidden = count - usize::from(shown);
    let first = Rect {
        width: card.width,
        ..all
    };
    let place = |index: u16| {
        first
            .offset(Offset::new((index * step).into(), 0))
            .intersection(all)
    };
    let mut places = vec![None; hidden];
    places.extend((0..shown).map(place).map(Some));
    places
}

/// The tallest cards, up to `tallest`, that leave a hand readable in so many columns. Large ones
/// lie side by side, since their faces are in the middle; small ones can overlap.
pub fn height_for(width: u16, tallest: u16) -> u16 {
    let fits = |&height: &u16| {
        let side_by_side = if height > SMALLEST_WITH_PIPS { 3 } else { 2 };
        side_by_side * size(height).width < width
    };
    (SHORTEST..=tallest)
        .rev()
        .find(fits)
        .unwrap_or(SHORTEST.min(tallest))
}

/// Where each of a hand's cards goes: in a fan at the foot of the area, or a row to each if a fan
/// would hide some.
pub fn lay_out(area: Rect, height: u16, count: usize) -> Vec<Option<Rect>> {
    let [_, foot] = Layout::vertical([Fill(1), Length(height)]).areas(area);
    let fanned = fan(foot, count);
    let rows = count.min(area.height.into());
    if fanned.iter().flatten().count() >= rows {
        return fanned;
    }
    let [_, pile] = Layout::vertical([Fill(1), Length(rows as u16)]).areas(centered(
        area,
        size(1).width - 1,
        area.height,
    ));
    let mut places = vec![None; count - rows];
    places.extend(pile.rows().map(Some));
    places
}

/// None is a card face down.
pub fn draw(painter: &mut Painter, area: Rect, card: Option<Card>) {
    let theme = painter.theme;
    let Some(card) = card else {
        return draw_back(painter, area, theme);
    };
    let ink: Ink = if is_red(card) {
        theme.card_red
    } else {
        theme.card_black
    };
    painter.surface(area, theme.card, ink);
    let [edge, inside] = Layout::horizontal([Length(1), Fill(1)]).areas(area);
    let index = vec![card.rank_name().bold(), symbol(card.suit()).into()];
    if area.height == 1 {
        painter.left(inside, index);
    } else if area.height >= SMALLEST_WITH_PIPS && !painter.interface.ascii {
        let [corner, face] = Layout::vertical([Length(1), Fill(1)]).areas(inside);
        draw_face(painter, face, card, ink);
        painter.left(corner, index);
    } else {
        painter.lines(inside, index);
        let [_, last_row] =
            Layout::vertical([Fill(1), Length(1)]).areas(area.inner(Margin::new(1, 0)));
        painter.right(last_row, card.rank_name().bold());
    }
    let line = if painter.interface.fine_glyphs() {
        "▏"
    } else {
        "│"
    };
    painter.lines(
        edge,
        std::iter::repeat(plain(line, theme.card.mix(theme.card_black, 0.55))),
    );
}

fn draw_face(painter: &mut Painter, area: Rect, card: Card, ink: Ink) {
    let small = ART.sprite(card.suit().name());
    let large = ART.sprite(&format!("{}_large", card.suit().name()));
    painter.picture(area, painter.theme.card, |canvas| {
        let (middle, height) = (canvas.width() / 2.0 - 0.5, canvas.height());
        if height < 16.0 {
            let pip = if height >= 12.0 { large } else { small };
            return pip.draw_centered(canvas, (middle, height / 2.0 - 0.5), 1.0, &[ink]);
        }
        let scale = (height / 17.0).floor().max(1.0);
        let top = (height - 16.0 * scale) / 2.0;
        Lettering::new(card.rank_name()).draw_centered(
            canvas,
            (middle, top + 2.5 * scale),
            scale,
            ink,
        );
        large.draw_centered(canvas, (middle, top + 10.5 * scale), scale, &[ink]);
    });
}

fn draw_back(painter: &mut Painter, area: Rect, theme: &Theme) {
    painter.fill(area, theme.card);
    painter.picture(area, theme.card, |canvas| {
        let all = Patch::new(0.0, 0.0, canvas.width(), canvas.height()).inset(1.0);
        canvas.fill(all, theme.card_back);
        canvas.shade(all, theme.card, |x, y| {
            ((x as i32 + y as i32) % 2) as f32 * 0.2
        });
    });
}

/// A card in a line of text.
pub fn span(card: Card, with_suit: bool, theme: &Theme) -> Span<'static> {
    let text = format!(
        "{}{} ",
        card.rank_name(),
        if with_suit { symbol(card.suit()) } else { "" }
    );
    bold(
        text,
        if with_suit && is_red(card) {
            theme.bad
        } else {
            theme.text
        },
    )
}

/// The cabinet's picture.
pub struct Poster;

impl Poster {
    pub fn boxed(_config: &Config) -> Box<dyn Picture> {
        Box::new(Self)
    }
}

impl Picture for Poster {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        painter.fill(area, painter.theme.felt);
        let room = centered(
            area,
            area.width,
            (area.height * 3 / 4).max(5).min(area.width / 4),
        );
        let king = Card::deck().find(|card| card.suit() == Suit::Hearts && card.rank_name() == "K");
        for (place, card) in fan(room, 2)
            .into_iter()
            .flatten()
            .zip([Card::named("A"), king])
        {
            draw(painter, place, card);
        }
    }
}
