//! An opponent's face.

use ratatui::layout::{Rect, Size};
use strum::{IntoStaticStr, VariantArray};

use super::art::ARCADE;
use super::ink::Ink;
use super::painter::Painter;
use crate::engine::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mood {
    Calm,
    Sly,
    Worried,
    Glad,
    Beaten,
}

pub struct Face {
    /// Its sprite's name, after `face_`.
    pub id: &'static str,
    pub skin: Ink,
    pub clothes: Ink,
}

impl Face {
    pub const SMALLEST: Size = Size::new(12, 5);

    /// As large as fits, at the top of the area.
    pub fn draw(&self, painter: &mut Painter, area: Rect, mood: Mood) {
        let theme = painter.theme;
        let head = ARCADE.sprite(&format!("face_{}", self.id));
        let features = ARCADE.sprite(&format!("mood_{}", mood.name()));
        painter.picture(area, theme.background, |canvas| {
            let fitting = (canvas.width() / head.width()).min(canvas.height() / head.height());
            let scale = fitting.floor().max(1.0);
            let left = ((canvas.width() - head.width() * scale) / 2.0).floor();
            head.draw(
                canvas,
                (left, 0.0),
                scale,
                &[self.skin, self.clothes, theme.gold],
            );
            features.draw(
                canvas,
                (left + 2.0 * scale, 3.0 * scale),
                scale,
                &[theme.card_black],
            );
        });
    }
}
