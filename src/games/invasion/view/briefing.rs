//! A day's twist, before its run.

use ratatui::layout::{Flex, Layout, Rect};

use super::ART;
use super::cards::WIDTH;
use crate::games::invasion::controls::DASH;
use crate::games::invasion::rules::World;
use crate::games::invasion::words;
use crate::text::{msg, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};

pub fn draw(world: &World, painter: &mut Painter, area: Rect) {
    let Some(twist) = world.setup.twist.map(words::twist) else {
        return;
    };
    let theme = painter.theme;
    let rows = Layout::vertical([5, 2, 2, 3, 4]).flex(Flex::Center);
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
    let kit = &world.players[0].kit;
    let ship = words::ship(kit.ship);
    let lent = (!world.setup.hangar.is_empty())
        .then(|| (msg!(invasion.lent, ship = ship.name), ship.about.into()));
    let given = kit.held().map(|gift| {
        (
            words::upgrade_name(gift, 1),
            words::upgrade_about(gift, 1, &dash_key),
        )
    });
    for (row, (name, about)) in gifts.rows().zip(lent.into_iter().chain(given)) {
        let (name, about) = (language.say(&name), language.say(&about));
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
