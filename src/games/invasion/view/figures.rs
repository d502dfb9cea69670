//! How each enemy looks, at any size.

use ratatui::layout::Rect;

use super::ART;
use crate::games::arena::rules::Direction;
use crate::games::arena::view::Role;
use crate::games::invasion::campaign::Kind;
use crate::ui::canvas::{Canvas, Patch};
use crate::ui::ink::Ink;
use crate::ui::painter::Painter;
use crate::ui::theme::Theme;

/// The heights of tile, in pixels, for which sprites are drawn.
const SIZES: [u16; 3] = [4, 6, 8];

pub const SHIPS: [Role; 2] = [|theme| theme.player, |theme| theme.second_player];

/// Each has a letter of its own, for where there are no colours or blocks.
pub fn role(kind: Kind) -> Role {
    match kind {
        Kind::Blue => |theme| theme.blue_enemy,
        Kind::Yellow => |theme| theme.yellow_enemy,
        Kind::Gunner => |theme| theme.orange.marked(b'G'),
        Kind::Charger => |theme| theme.tan.marked(b'C'),
        Kind::Mortar => |theme| theme.violet.marked(b'M'),
        Kind::Shield => |theme| theme.steel.marked(b'S'),
        Kind::Bomb => |theme| theme.cream.marked(b'O'),
        Kind::Nest => |theme| theme.lime.marked(b'N'),
        Kind::Mite => |theme| theme.lime.marked(b'n'),
        Kind::Serpent => |theme| theme.lime.marked(b'Z'),
        Kind::Coil => |theme| theme.lime.darkened(0.35).marked(b'z'),
        Kind::Fortress => |theme| theme.violet.marked(b'F'),
        Kind::Pylon => |theme| theme.orange.marked(b'P'),
        Kind::Skater => |theme| theme.violet.marked(b'K'),
        Kind::Frog => |theme| theme.lime.marked(b'Q'),
        Kind::Pinwheel => |theme| theme.orange.marked(b'W'),
        Kind::Lantern => |theme| theme.cream.marked(b'L'),
        Kind::Crab => |theme| theme.blue_enemy.marked(b'A'),
        Kind::Claw => |theme| theme.blue_enemy.marked(b'a'),
        Kind::Kraken => |theme| theme.violet.marked(b'U'),
        Kind::Tentacle => |theme| theme.violet.marked(b'u'),
        Kind::Eclipse => |theme| theme.cream.marked(b'E'),
        Kind::Shard => |theme| theme.steel.marked(b'e'),
        Kind::Mirror => |theme| theme.violet.marked(b'R'),
    }
}

/// Draws the sprite of that name that best fills a tile `scale` pixels high.
pub fn draw(canvas: &mut Canvas, name: &str, center: (f32, f32), scale: f32, ink: Ink) {
    let sizes = SIZES.into_iter().filter_map(|size| {
        let times = (scale as u16 / size).max(u16::from(size == SIZES[0]));
        Some((size * times, ART.find(&format!("{name}_{size}"))?, times))
    });
    if let Some((_, sprite, times)) = sizes.max_by_key(|&(height, ..)| height) {
        sprite.draw_in_dots(canvas, center, times.into(), ink);
    }
}

/// An enemy by itself, on black, as large as the area allows.
pub fn draw_portrait(kind: Kind, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    painter.picture(area, theme.black_tile, |canvas| {
        let (width, height) = (canvas.width(), canvas.height());
        let margin = if kind.is_large() { 0.0 } else { 2.0 };
        draw_whole(
            canvas,
            kind,
            (width / 2.0, height / 2.0),
            height - margin,
            theme,
        );
    });
}

/// An enemy at rest, so many pixels high.
pub fn draw_whole(canvas: &mut Canvas, kind: Kind, center: (f32, f32), height: f32, theme: &Theme) {
    let scale = if kind.is_large() {
        height / 2.0
    } else {
        height
    };
    draw(canvas, kind.into(), center, scale, role(kind)(theme));
    if kind == Kind::Shield {
        draw_plate(canvas, center, scale, Direction::Left, theme.bullet);
    }
}

/// A shield's plate, along the side of its tile that it faces.
pub fn draw_plate(
    canvas: &mut Canvas,
    (x, y): (f32, f32),
    scale: f32,
    facing: Direction,
    ink: Ink,
) {
    let tile = Patch::square((x, y.round()), scale);
    let [top, bottom, left, right] = tile.edges((scale / 6.0).round());
    let plate = match facing {
        Direction::Up => top,
        Direction::Down => bottom,
        Direction::Left => left,
        Direction::Right => right,
    };
    canvas.fill(
        plate,
        ink.lit(false)
            .marked(if facing.is_horizontal() { b'H' } else { b'=' }),
    );
}
