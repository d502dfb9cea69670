//! A day's twist, before its run.

use ratatui::layout::{Flex, Layout, Rect};

use super::ART;
use super::cards::WIDTH;
use crate::games::invasion::controls::DASH;
use crate::games::invasion::rules::World;
use crate::games::invasion::words;
use crate::text::text;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};

pub fn draw(world: &World, painter: &mut Painter, area: Rect) {
    let Some(twist) = world.setup.twist.map(words::twist) else {
        return;
    };
    let theme = painter.theme;
    let rows = Layout::vertical([5, 2, 2, 3, 3]).flex(Flex::Center);
    let [logo, heading, name, about, gifts] = rows.areas(centered(area, WIDTH, area.height));
    draw_logo(painter, logo);
    painter.center(
        heading,
        plain(painter.get(text!(invasion.twist)), theme.dim),
    );
    painter.center(name, plate(painter.get(twist.name), theme.gold));
    painter.centered_paragraph(about, painter.get(twist.about), theme.text);
    let dash_key = painter.interface.keys.first(&[DASH]);
    let language = painter.language;
    for (row, upgrade) in gifts.rows().zip(world.players[0].kit.held()) {
        let name = language.say(&words::upgrade_name(upgrade, 1));
        let about = language.say(&words::upgrade_about(upgrade, 1, &dash_key));
        painter.center(
            row,
            vec![
                bold(name, theme.cool),
                plain(format!("  {about}"), theme.dim),
            ],
        );
    }
}

fn draw_logo(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    painter.picture(area, theme.background, |canvas| {
        let middle = (canvas.width() / 2.0, canvas.height() / 2.0 - 1.0);
        ART.sprite("logo_invasion")
            .draw_centered(canvas, middle, 1.0, &[theme.accent]);
    });
}
