//! Invasion in the lobby: its name, and the enemies marching up to it.

use ratatui::layout::Rect;

use super::{ART, figures};
use crate::config::Config;
use crate::engine::Choice;
use crate::game::Picture;
use crate::games::invasion::campaign::Kind;
use crate::ui::canvas::Patch;
use crate::ui::painter::Painter;

const PARADE: [Kind; 7] = [
    Kind::Blue,
    Kind::Gunner,
    Kind::Yellow,
    Kind::Charger,
    Kind::Mortar,
    Kind::Nest,
    Kind::Bomb,
];
const TICKS_A_STEP: u32 = 12;

#[derive(Default)]
pub struct Banner {
    ticks: u32,
}

impl Banner {
    pub fn boxed(_config: &Config) -> Box<dyn Picture> {
        Box::new(Self::default())
    }
}

impl Picture for Banner {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let is_ascii = painter.interface.ascii;
        painter.picture(area, theme.black_tile, |canvas| {
            let (width, height) = (canvas.width(), canvas.height());
            let logo = ART.sprite("logo_invasion");
            let scale = (height / 6.0)
                .floor()
                .min((width / (logo.width() + 2.0)).floor())
                .max(1.0);
            let logo_width = if is_ascii {
                0.0
            } else {
                (logo.width() + 2.0) * scale
            };

            let spacing = height + 2.0;
            let marched = (self.ticks / TICKS_A_STEP) as f32 % (spacing * PARADE.len() as f32);
            for (place, kind) in (0..).zip(PARADE.iter().cycle()) {
                let x = logo_width + (place as f32 + 0.5) * spacing - marched;
                if x > width + spacing {
                    break;
                }
                figures::draw(
                    canvas,
                    kind.name(),
                    (x, height / 2.0),
                    height,
                    figures::role(*kind)(theme),
                );
            }

            if !is_ascii {
                canvas.fill(Patch::new(0.0, 0.0, logo_width, height), theme.black_tile);
                logo.draw_centered(
                    canvas,
                    (logo_width / 2.0, height / 2.0),
                    scale,
                    &[theme.yellow_enemy.lit(true).marked(0)],
                );
            }
        });
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn tick(&mut self) {
        self.ticks += 1;
    }
}
