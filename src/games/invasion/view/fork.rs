//! The choice of a sector: its boss, its enemies and its ground. In practice, of a boss alone.

use ratatui::layout::{Flex, Layout, Rect};

use super::board::sector_theme;
use super::cards::{self, CARD_HEIGHT, Card};
use super::{figures, offers};
use crate::games::invasion::campaign::{Edition, SectorName};
use crate::games::invasion::rules::{Bonus, World};
use crate::games::invasion::words;
use crate::text::{msg, text};
use crate::ui::painter::Painter;
use crate::ui::spans::plain;

const PICTURE_HEIGHT: u16 = 9;
const PORTRAIT_HEIGHT: u16 = 4;
const BOSSES_A_ROW: usize = 3;

pub fn draw(
    world: &World,
    sectors: &[SectorName],
    cursor: usize,
    painter: &mut Painter,
    area: Rect,
) {
    if world.setup.is_practice() {
        return draw_bosses(world.edition, sectors, cursor, painter, area);
    }
    let (theme, edition) = (painter.theme, world.edition);
    let (table, zoom) = cards::table(area);
    let rows = Layout::vertical([2, 1, CARD_HEIGHT + zoom * PICTURE_HEIGHT]).flex(Flex::Center);
    let [verdict, heading, row] = rows.areas(table);
    painter.center(
        verdict,
        offers::verdict(world, Bonus::of(&world.wave), painter),
    );
    painter.center(
        heading,
        plain(painter.get(text!(invasion.fork)), theme.text),
    );
    let card = |&name: &SectorName| {
        let (entry, boss) = (words::sector(name), edition.sector(name).boss.kind);
        let card = Card {
            note: Some((
                msg!(invasion.next_boss, enemy = words::enemy(boss).name),
                theme.bad,
            )),
            ..Card::new(entry.name, entry.about)
        };
        Some(card.with_picture(move |painter, area| draw_sector(edition, name, painter, area)))
    };
    let cards: Vec<Option<Card>> = sectors.iter().map(card).collect();
    cards::draw_row(&cards, 0, cursor, theme.accent, painter, row);
}

fn draw_bosses(
    edition: Edition,
    sectors: &[SectorName],
    cursor: usize,
    painter: &mut Painter,
    area: Rect,
) {
    let (theme, (table, zoom)) = (painter.theme, cards::table(area));
    let height = 3 + zoom * PORTRAIT_HEIGHT;
    let heights = [
        vec![1],
        vec![height; sectors.len().div_ceil(BOSSES_A_ROW)],
        vec![1, 2],
    ]
    .concat();
    let rows = Layout::vertical(heights).flex(Flex::Center).split(table);
    painter.center(
        rows[0],
        plain(painter.get(text!(invasion.choose_boss)), theme.text),
    );
    let card = |&name: &SectorName| {
        let boss = edition.sector(name).boss.kind;
        let card = Card {
            rows: 1,
            ..Card::new(words::enemy(boss).name, words::sector(name).name)
        };
        Some(card.with_picture(move |painter, area| figures::draw_portrait(boss, painter, area)))
    };
    let about = words::enemy(edition.sector(sectors[cursor]).boss.kind).about;
    painter.centered_paragraph(rows[rows.len() - 1], painter.get(about), theme.text);
    for (row, sectors) in sectors.chunks(BOSSES_A_ROW).enumerate() {
        let cards: Vec<Option<Card>> = sectors.iter().map(card).collect();
        cards::draw_row(
            &cards,
            row * BOSSES_A_ROW,
            cursor,
            theme.accent,
            painter,
            rows[row + 1],
        );
    }
}

/// The boss, over a row of the enemies that come before it.
fn draw_sector(edition: Edition, name: SectorName, painter: &mut Painter, area: Rect) {
    let (theme, sector) = (sector_theme(name, painter.interface), edition.sector(name));
    let area = Rect {
        height: area.height - 1,
        ..area
    };
    painter.picture(area, theme.black_tile, |canvas| {
        let (width, height) = (canvas.width(), canvas.height());
        let tile = height / 4.0;
        let boss = (width / 2.0, 1.25 * tile);
        figures::draw_whole(canvas, sector.boss.kind, boss, 2.0 * tile, &theme);
        let gap = width / (sector.newcomers().count() + 1) as f32;
        for (place, kind) in (1u8..).zip(sector.newcomers()) {
            let center = (gap * f32::from(place), 3.25 * tile);
            figures::draw_whole(canvas, kind, center, tile, &theme);
        }
    });
}
