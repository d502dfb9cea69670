//! The hands, and the opponents' faces.

use ratatui::layout::Rect;

use super::{ART, side_ink};
use crate::config::Config;
use crate::engine::{Choice, Level};
use crate::game::Picture;
use crate::games::mukjjippa::rules::{Side, Throw};
use crate::ui::canvas::{Canvas, Patch};
use crate::ui::face::{Face, Mood};
use crate::ui::painter::Painter;
use crate::ui::theme::Theme;

/// In columns of a cabinet.
const ROOM_FOR_TWO: f32 = 40.0;

/// Draws a hand as large as fits, the player's reaching in from the left. `lift` raises it by so
/// many of its own pixels.
pub fn draw_hand(
    canvas: &mut Canvas,
    room: Patch,
    throw: Throw,
    side: Side,
    lift: f32,
    theme: &Theme,
) {
    let hand = ART.sprite(&format!("hand_{}", throw.name()));
    let fitting = (room.width / hand.width()).min(room.height / hand.height());
    let scale = fitting.floor().max(1.0);
    let (x, y) = room.center();
    let corner = (
        (x - hand.width() * scale / 2.0).round(),
        (y - (hand.height() / 2.0 + lift) * scale).round(),
    );
    let sleeve = side_ink(theme, side).lit(false).marked(b'#');
    let inks = [theme.skin, theme.skin_shade, sleeve];
    match side {
        Side::Player => hand.draw(canvas, corner, scale, &inks),
        Side::Opponent => hand.draw_mirrored(canvas, corner, scale, &inks),
    }
}

pub fn draw_face(painter: &mut Painter, area: Rect, opponent: Level, mood: Mood) {
    let theme = painter.theme;
    let (skin, clothes) = match opponent {
        Level::One => (theme.skin, theme.good.lit(false).marked(b'#')),
        Level::Two => (theme.card, theme.card),
        Level::Three => (theme.skin, theme.card_back),
    };
    let id = opponent.digit();
    Face { id, skin, clothes }.draw(painter, area, mood);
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
        let theme = painter.theme;
        painter.picture(area, theme.background, |canvas| {
            let all = Patch::new(0.0, 0.0, canvas.width(), canvas.height());
            if canvas.width() < ROOM_FOR_TWO {
                return draw_hand(canvas, all, Throw::Scissors, Side::Player, 0.0, theme);
            }
            let left = Patch {
                width: all.width / 2.0,
                ..all
            };
            let right = Patch {
                x: left.width,
                ..left
            };
            draw_hand(canvas, left, Throw::Scissors, Side::Player, 4.0, theme);
            draw_hand(canvas, right, Throw::Paper, Side::Opponent, -4.0, theme);
        });
    }
}
