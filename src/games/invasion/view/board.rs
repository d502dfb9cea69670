//! The arena with everything in it.

use std::f32::consts::PI;

use ratatui::layout::Rect;

use super::figures::{self, SHIPS};
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::games::arena::rules::{Direction, Point, Round, TILE, Tile, capture};
use crate::games::arena::view::{Effects, Fit, Scene, draw_arena};
use crate::games::invasion::campaign::{Ground, Kind, SectorName, ShipKind};
use crate::games::invasion::rules::{Enemy, Guard, Life, Mood, Phase, Player, Shot, World};
use crate::text::text;
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;
use crate::ui::interface::{Depth, Interface};
use crate::ui::painter::Painter;
use crate::ui::theme::Theme;

/// An enemy that kills by touch gives its warning from this far, which is over half a second.
const POUNCE_DISTANCE: i32 = TILE * 7 / 2;
const FADING_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
const IMMINENT_TICKS: u32 = TICKS_PER_SECOND / 2;
const ICE_TINT: f32 = 0.3;
const FLOOR_TINT: f32 = 0.14;

pub fn sector_ink(sector: SectorName, theme: &Theme) -> Ink {
    match sector {
        SectorName::Outskirts => theme.indigo,
        SectorName::Glacier => theme.slate,
        SectorName::Foundry => theme.clay,
        SectorName::Marsh => theme.moss,
        SectorName::Hive => theme.olive,
        SectorName::Rift => theme.plum,
    }
}

pub fn sector_theme(sector: SectorName, interface: &Interface) -> Theme {
    let mut theme = interface.theme.clone();
    theme.obstacle = sector_ink(sector, &theme);
    // With fewer colours the nearest to a tinted black is grey again, or glaring.
    if interface.depth == Depth::True {
        theme.black_tile = theme
            .black_tile
            .darkened(0.4)
            .mix(theme.obstacle, FLOOR_TINT);
        theme.black_tile_alt = theme
            .black_tile_alt
            .darkened(0.4)
            .mix(theme.obstacle, FLOOR_TINT);
        if sector == SectorName::Glacier {
            theme.white_tile = theme.white_tile.mix(theme.cool, ICE_TINT);
            theme.white_tile_alt = theme.white_tile_alt.mix(theme.cool, ICE_TINT);
        }
    }
    theme
}

pub fn draw(world: &World, effects: &Effects, painter: &mut Painter, area: Rect, fit: Fit) {
    let theme = sector_theme(world.wave.sector, painter.interface);
    painter.in_theme(&theme, |painter| {
        let beneath = |scene: &mut Scene| {
            if world.attempt.is_none() {
                draw_chances(world, scene);
            }
            draw_ground(world, scene);
            draw_warnings(world, scene);
            draw_things(world, scene);
        };
        // What can kill is drawn over every effect.
        let above = |scene: &mut Scene| {
            for enemy in world
                .enemies
                .iter()
                .rev()
                .filter(|enemy| enemy.is_present())
            {
                draw_enemy(world, enemy, scene);
            }
            draw_bolts(world, effects.is_crowded, scene);
            for (seat, player) in world.players.iter().enumerate() {
                draw_player(world, seat, player, scene);
            }
        };
        draw_arena(painter, area, fit, &world.grid, effects, beneath, above);
    });
    if world
        .boss
        .as_ref()
        .is_some_and(|boss| boss.reversal.is_some())
    {
        let top = Rect { height: 1, ..area };
        painter.banner(
            top,
            painter.get(text!(invasion.reversal)),
            painter.theme.bad,
        );
    }
}

fn sprite(scene: &mut Scene, name: &str, at: Point, ink: Ink) {
    let center = scene.pixel(at);
    figures::draw(scene.canvas, name, center, scene.scale, ink);
}

/// Waves on the row that the tide takes next, and a glint on ice.
fn draw_ground(world: &World, scene: &mut Scene) {
    let ink = sector_ink(world.wave.sector, scene.theme);
    let white = world
        .grid
        .spots()
        .filter(|&spot| world.grid.at(spot) == Tile::White);
    match world.ground() {
        Ground::Tide if world.phase == Phase::Fighting => {
            for spot in white.filter(|spot| world.tide() == (spot.y, Tile::Black)) {
                scene.canvas.texture(scene.patch(spot), '~', ink);
            }
        }
        Ground::Ice => {
            for spot in white.filter(|spot| (spot.x + spot.y) % 3 == 0) {
                let glint = Patch::square(scene.patch(spot).center(), 1.0);
                scene
                    .canvas
                    .texture(glint, '*', scene.theme.cool.darkened(0.35));
            }
        }
        _ => {}
    }
}

/// Dots on a pocket with an enemy in it, where whitening any one tile takes the rest.
fn draw_chances(world: &World, scene: &mut Scene) {
    for enemy in world
        .enemies
        .iter()
        .filter(|enemy| enemy.is_present() && enemy.guard != Guard::Full)
    {
        let pocket = capture::pocket(
            &world.grid,
            Tile::Black,
            enemy.at.spot(),
            world.largest_pocket() + 1,
        );
        for spot in pocket.into_iter().flatten() {
            let middle = Patch::square(scene.patch(spot).center(), 1.0);
            scene.canvas.texture(middle, '•', scene.theme.yellow_enemy);
        }
    }
}

fn draw_warnings(world: &World, scene: &mut Scene) {
    let danger = scene.theme.danger;
    for enemy in &world.enemies {
        if enemy.mood == Mood::Landing {
            scene.beacon(enemy.at.spot(), figures::role(enemy.kind)(scene.theme));
        }
        for spot in world.threatened_by(enemy) {
            scene.alarm(spot, danger, false);
        }
    }
    for strike in &world.strikes {
        for &spot in &strike.tiles {
            scene.alarm(spot, danger, strike.ticks_left < IMMINENT_TICKS);
        }
    }
}

fn draw_things(world: &World, scene: &mut Scene) {
    if let Some(star) = world.attempt.and_then(|attempt| attempt.star()) {
        let (patch, theme) = (scene.patch(star), scene.theme);
        scene.canvas.fill(patch, theme.yellow_enemy.marked(b'*'));
        scene
            .canvas
            .low_glyph(patch.center(), '★', theme.bullet_head);
    }
    for mine in &world.mines {
        sprite(
            scene,
            "mine",
            mine.at,
            SHIPS[mine.owner](scene.theme).marked(b'+'),
        );
    }
    for (seat, player) in world.players.iter().enumerate() {
        if let Some(island) = player
            .island
            .filter(|&spot| world.grid.at(spot) == Tile::White)
        {
            sprite(
                scene,
                "island",
                island.center(),
                SHIPS[seat](scene.theme).marked(b'~'),
            );
        }
    }
    for shot in &world.shots {
        if shot.is_shell() {
            draw_shell(shot, scene);
        } else {
            scene.bullet(&shot.bullet, 1.0);
        }
    }
    for pickup in &world.pickups {
        let is_fading = pickup.ticks_left < FADING_TICKS;
        scene.pickup(
            pickup.at,
            if is_fading {
                1
            } else {
                world.edition.field.bullets_a_drop
            },
        );
    }
}

/// It swells as it rises, and keeps to its lane so that it can be aimed.
fn draw_shell(shot: &Shot, scene: &mut Scene) {
    let height = (PI * shot.bullet.flown as f32 / shot.range as f32).sin();
    let size = if shot.was_charged { 0.4 } else { 0.25 };
    // In steps, since each change of its shape costs output.
    let radius = scene.scale * (size + height.round() / 6.0);
    let ink = SHIPS[shot.owner](scene.theme).marked(b'o');
    scene
        .canvas
        .ring(scene.whole_pixel(shot.bullet.at), radius, radius, ink, 1.0);
}

fn draw_enemy(world: &World, enemy: &Enemy, scene: &mut Scene) {
    let theme = scene.theme;
    let own = figures::role(enemy.kind)(theme);
    let (name, ink) = match (enemy.kind, enemy.guard, enemy.mood) {
        (Kind::Coil, Guard::None, _) => ("tail", theme.yellow_enemy.marked(b'$')),
        (Kind::Serpent | Kind::Fortress | Kind::Crab, Guard::None, _) => {
            (enemy.kind.into(), theme.yellow_enemy.marked(b'$'))
        }
        (Kind::Claw, _, mood) => {
            let name = if enemy.facing == Direction::Left {
                "right_claw"
            } else {
                "claw"
            };
            (
                name,
                if mood == Mood::Stunned {
                    theme.yellow_enemy.marked(b'$')
                } else {
                    own
                },
            )
        }
        (kind, ..) if kind.is_large() => (kind.into(), own),
        (.., Mood::Stunned) => (enemy.kind.into(), theme.yellow_enemy.marked(b'$')),
        (.., Mood::Frozen) => (enemy.kind.into(), own.mix(theme.special, 0.7)),
        (.., Mood::Warning) => (enemy.kind.into(), own.mix(theme.bullet, 0.45)),
        _ => (enemy.kind.into(), own),
    };
    let center = scene.whole_pixel(enemy.at);
    if enemy.guard == Guard::Ward {
        let ward = Patch::square(center, scene.scale + 2.0);
        scene.canvas.outline(ward, theme.steel.marked(b'='));
    }
    match enemy.kind {
        // While it would send a shot back, its rim is steel.
        Kind::Mirror if enemy.guard == Guard::Parry => scene.twin(
            enemy.at,
            enemy.facing,
            enemy.health,
            theme.steel.mix(theme.bullet, 0.3).marked(b'='),
        ),
        Kind::Mirror => scene.twin(enemy.at, enemy.facing, enemy.health, ink),
        _ => sprite(scene, name, enemy.at, ink),
    }
    if enemy.guard == Guard::Front {
        figures::draw_plate(
            scene.canvas,
            center,
            scene.scale,
            enemy.facing,
            theme.special,
        );
    }

    let is_near = (world.prey(enemy.at).ship.at - enemy.at).is_within(POUNCE_DISTANCE);
    let pounces = is_near
        && (enemy.is_chasing() || matches!(enemy.kind, Kind::Shield | Kind::Skater | Kind::Shard));
    if pounces
        || enemy.mood == Mood::Warning
            && matches!(
                enemy.kind,
                Kind::Mortar | Kind::Nest | Kind::Lantern | Kind::Frog
            )
    {
        scene.canvas.glyph(
            (center.0, center.1 - scene.scale / 2.0 - 1.0),
            '!',
            theme.danger,
        );
    }
}

fn draw_bolts(world: &World, is_crowded: bool, scene: &mut Scene) {
    // In a crowd they move two ticks at a time: ahead of where they are, and never behind.
    let lead = i32::from(is_crowded && world.stats.ticks.is_multiple_of(2));
    for bolt in &world.bolts {
        let at = bolt.bullet.at + bolt.bullet.direction.times(lead * bolt.speed);
        let side = bolt.bullet.direction.turned();
        let lanes: &[i32] = if bolt.bullet.round == Round::Special {
            &[-TILE, 0, TILE]
        } else {
            &[0]
        };
        for &lane in lanes {
            sprite(scene, "bolt", at + side.times(lane), scene.theme.danger);
        }
    }
}

fn draw_player(world: &World, seat: Seat, player: &Player, scene: &mut Scene) {
    let ink = SHIPS[seat](scene.theme);
    let at = player.ship.at;
    let Life::Flying { safe_ticks } = player.life else {
        let wreck = Patch::square(scene.pixel(at), scene.scale);
        scene.canvas.outline(wreck, ink);
        return scene.canvas.glyph(wreck.center(), '×', ink);
    };
    if safe_ticks > 0 || player.dash_ticks > 0 || player.hop.is_some() || player.has_shield() {
        scene.shield(at, ink);
    }
    draw_ship(player, ink, scene);
    for moon in player.moons(world.stats.ticks) {
        sprite(scene, "moon", moon, ink.marked(b'o'));
    }
}

pub fn draw_ship(player: &Player, ink: Ink, scene: &mut Scene) {
    match player.kit.ship {
        ShipKind::Lance => {}
        ShipKind::Fan => scene.fins(&player.ship, &[0.8, 1.0], ink),
        ShipKind::Lobber => scene.fins(&player.ship, &[0.0, 0.8], ink),
        ShipKind::Brush => {
            let wetness = player.ink() as f32 / player.kit.edition.knacks.ink as f32;
            scene.tail(&player.ship, 0.15 + 0.6 * wetness, ink);
        }
    }
    scene.ship(&player.ship, ink, player.is_charged());
}
