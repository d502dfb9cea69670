//! The drawn hands, and the opponents' faces.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ratatui::layout::Rect;
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Choice, Level};
use crate::games::mukjjippa::rules::{Side, Throw};
use crate::session::{Config, Picture};
use crate::ui::art::Sprite;
use crate::ui::canvas::{Canvas, Patch};
use crate::ui::painter::Painter;
use crate::ui::theme::Theme;

const SHEET: (f32, f32) = (26.0, 20.0);
const CUFF: Patch = Patch {
    x: 0.0,
    y: 6.5,
    width: 3.0,
    height: 9.0,
};

static HANDS: LazyLock<BTreeMap<Throw, Vec<[f32; 5]>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/art/hands.toml"))
        .expect("the built-in hands are valid")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mood {
    Calm,
    Sly,
    Worried,
    Glad,
    Beaten,
}

/// Draws a hand as large as fits, the player's reaching in from the left. `lift` raises it, in
/// sheet units.
pub fn draw_hand(
    canvas: &mut Canvas,
    room: Patch,
    throw: Throw,
    side: Side,
    lift: f32,
    theme: &Theme,
) {
    let scale = (room.width / SHEET.0).min(room.height / SHEET.1);
    let middle = room.center().0;
    let top = room.center().1 - (SHEET.1 / 2.0 + lift) * scale;
    let facing = if side == Side::Player { 1.0 } else { -1.0 };
    let place = |x: f32, y: f32| {
        (
            middle + facing * (x - SHEET.0 / 2.0) * scale,
            top + y * scale,
        )
    };
    let strokes = &HANDS[&throw];
    let mut stroke = |&[x1, y1, x2, y2, radius]: &[f32; 5], grow: f32, from: f32, ink| {
        canvas.stroke(
            place(x1 + (x2 - x1) * from, y1 + (y2 - y1) * from),
            place(x2, y2),
            radius * scale + grow,
            ink,
        );
    };
    let edge = if scale < 0.8 {
        0.0
    } else {
        (scale * 0.5).max(0.75)
    };
    for line in strokes {
        stroke(line, edge, 0.0, theme.skin_shade);
    }
    for (index, line) in strokes.iter().enumerate() {
        // A finger's edge starts part-way along it, so that it grows out of the palm.
        if index >= 2 && line[4] < 2.5 {
            stroke(line, edge, 0.45, theme.skin_shade);
        }
        stroke(line, 0.0, 0.0, theme.skin);
    }
    let (sleeve_end, y) = place(CUFF.width, CUFF.y);
    let outer = place(-4.5, 0.0).0;
    let sleeve = if side == Side::Player {
        theme.accent
    } else {
        theme.cool
    };
    canvas.fill(
        Patch::new(
            sleeve_end.min(outer),
            y,
            (sleeve_end - outer).abs(),
            CUFF.height * scale,
        ),
        sleeve.lit(false).marked(b'#'),
    );
}

pub fn draw_face(painter: &mut Painter, area: Rect, opponent: Level, mood: Mood) {
    let theme = painter.theme;
    let face = Sprite::named(&format!("face_{}", opponent.digit()));
    let inks = match opponent {
        Level::One => [theme.skin, theme.good.lit(false).marked(b'#')],
        Level::Two => [theme.card; 2],
        Level::Three => [theme.skin, theme.card_back],
    };
    painter.picture(area, theme.background, |canvas| {
        let scale = (canvas.width() / face.width())
            .min(canvas.height() / face.height())
            .floor()
            .max(1.0);
        let corner = (((canvas.width() - face.width() * scale) / 2.0).floor(), 0.0);
        face.draw(canvas, corner, scale, &[inks[0], inks[1], theme.gold]);
        let features = Sprite::named(&format!("mood_{}", mood.name()));
        features.draw(
            canvas,
            (corner.0 + 2.0 * scale, 3.0 * scale),
            scale,
            &[theme.card_black],
        );
    });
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
            if canvas.width() < 44.0 {
                return draw_hand(
                    canvas,
                    Patch { x: 1.0, ..all },
                    Throw::Scissors,
                    Side::Player,
                    0.0,
                    theme,
                );
            }
            let half = Patch {
                width: all.width / 2.0 - 1.0,
                ..all
            };
            draw_hand(canvas, half, Throw::Scissors, Side::Player, 4.0, theme);
            draw_hand(
                canvas,
                Patch {
                    x: all.width - half.width,
                    ..half
                },
                Throw::Paper,
                Side::Computer,
                -4.0,
                theme,
            );
        });
    }
}
