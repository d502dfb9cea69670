//! The shooter on screen: the spawn timer, the board and the HUD.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::rules::{Event, Kind, Life, World};
use crate::engine::{TICKS_PER_SECOND, Timed};
use crate::games::arena::rules::{TILE, length};
use crate::games::arena::view::{Effects, Fit, Scene, ammunition, draw_arena};
use crate::text::{Text, grouped, text, tr};
use crate::ui::clock::clock;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, bold, centered, columns, plain, plate, row, rows};
use crate::ui::theme::Theme;

const HUD_WIDTH: u16 = 14;
const HUD_HEIGHT: u16 = 18;
const GAP: u16 = 2;

pub struct View {
    pub effects: Effects,
    pub best: Option<i64>,
}

fn role(kind: Kind) -> fn(&Theme) -> Ink {
    match kind {
        Kind::Blue => |theme| theme.blue_enemy,
        Kind::Yellow => |theme| theme.yellow_enemy,
    }
}

impl View {
    pub fn new(world: &World) -> Self {
        Self { effects: Effects::new(&world.grid), best: None }
    }

    pub fn observe(&mut self, world: &World, events: &[Timed<Event>]) {
        self.effects.notice(&world.grid);
        for &Timed { tick, event } in events {
            match event {
                Event::Spent(bullet) => self.effects.fade(bullet),
                Event::Killed { enemy, by, points } => {
                    self.effects.blast(by, length(world.setup.settings.kill_radius));
                    self.effects.burst(tick, enemy.at, role(enemy.kind));
                    self.effects.label(enemy.at, world.ship.at, format!("+{points}"), |theme| theme.gold);
                }
                Event::Collected { at, taken: 0 } => self.effects.blast(at, TILE / 2),
                Event::Collected { .. } => {}
                Event::Died(at) => self.effects.burst(tick, at, |theme| theme.player),
            }
        }
    }

    pub fn draw(&self, world: &World, painter: &mut Painter, area: Rect) {
        let room = Size::new(area.width.saturating_sub(HUD_WIDTH + GAP), area.height.saturating_sub(1));
        let fit = Fit::new(&world.grid, room, 1);
        let all = centered(area, fit.size.width + GAP + HUD_WIDTH, fit.size.height.max(HUD_HEIGHT) + 1);
        let [left, hud] = Layout::horizontal([fit.size.width, HUD_WIDTH]).spacing(GAP).areas(all);
        let left = centered(left, left.width, fit.size.height + 1);
        let [timer, board] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(left);
        draw_spawn_timer(world, painter, timer);
        self.draw_arena(world, painter, board, fit);
        self.draw_hud(world, painter, rows(hud, 1, hud.height));
        if let Life::Dead { ticks_left } = world.life
            && world.lives > 0
        {
            let text = tr!(painter.language, shooter.respawn_in, seconds = ticks_left.div_ceil(TICKS_PER_SECOND));
            let place = centered(rows(board, 0, board.height / 2), text.width() as u16 + 2, 1);
            painter.fill(place, painter.theme.background);
            painter.left(place, plate(text, painter.theme.accent));
        }
    }

    pub fn draw_arena(&self, world: &World, painter: &mut Painter, area: Rect, fit: Fit) {
        draw_arena(
            painter,
            area,
            fit,
            &world.grid,
            &self.effects,
            |scene| draw_pieces(world, scene),
            |scene| draw_player(world, scene),
        );
    }

    fn draw_hud(&self, world: &World, painter: &mut Painter, area: Rect) {
        let (theme, settings, gun) = (painter.theme, &world.setup.settings, &world.ship.gun);
        let stride = if area.height >= 28 { 4 } else { 3 };
        let mut blocks = (0..).map(|index| rows(area, index * stride, 3));
        let mut block = |painter: &mut Painter, label: Text| {
            let block = blocks.next().unwrap_or_default();
            painter.left(row(block, 0), plain(painter.get(label), theme.dim));
            (row(block, 0), row(block, 1))
        };

        let (_, value) = block(painter, text!(shooter.score));
        // Not bold: it changes at every tick, and going in and out of bold resets both colours.
        let is_record = self.best.is_some_and(|best| world.score > best);
        painter.left(value, plain(grouped(world.score), if is_record { theme.gold } else { theme.text }));
        if let Some(best) = self.best {
            let (_, value) = block(painter, text!(shooter.best));
            painter.left(value, plain(grouped(best), theme.text));
        }

        let (_, value) = block(painter, text!(shooter.lives));
        let gap = if settings.lives.get() > 7 { "" } else { " " };
        let life = if painter.interface.ascii { '@' } else { '♥' };
        let lost = (settings.lives.get() - world.lives) as usize;
        painter.left(
            value,
            vec![
                bold(format!("{life}{gap}").repeat(world.lives as usize), theme.bad),
                plain(format!("·{gap}").repeat(lost), theme.dim),
            ],
        );

        let (label, value) =
            block(painter, if gun.loaded() == 0 { text!(shooter.reloading) } else { text!(shooter.ammo) });
        painter.right(
            columns(label, 0, 11),
            bold(gun.loaded().to_string(), if gun.loaded() == 0 { theme.bad } else { theme.text }),
        );
        if gun.loaded() == 0 {
            painter.bar(columns(value, 0, 11), gun.reloading as f32 / settings.reload_time.ticks() as f32, theme.bad);
        } else {
            painter.left(value, ammunition(gun, theme, if gun.capacity > 7 { "" } else { " " }));
        }

        let (label, value) = block(painter, text!(shooter.combo));
        if world.combo.stack > 0 {
            painter.right(columns(label, 0, 11), bold(format!("×{}", world.combo.stack), theme.gold));
        }
        painter.bar(
            columns(value, 0, 11),
            world.combo.ticks_left as f32 / settings.combo_time.ticks() as f32,
            theme.gold,
        );

        let status = row(blocks.next().unwrap_or_default(), 0);
        match world.life {
            _ if world.invincible => painter.left(status, plate(painter.get(text!(shooter.invincible)), theme.good)),
            Life::Alive { safe_ticks: 1.. } => {
                painter.left(status, plate(painter.get(text!(shooter.safe)), theme.good))
            }
            _ => {}
        }
    }
}

fn draw_spawn_timer(world: &World, painter: &mut Painter, area: Rect) {
    let label = painter.get(text!(shooter.next_enemy));
    let ink = world.spawner.next.map_or(painter.theme.dim, |enemy| role(enemy.kind)(painter.theme));
    let bar = columns(area, label.width() as u16 + 1, area.width);
    painter.left(area, plain(label, painter.theme.dim));
    painter.bar(bar, world.spawner.elapsed as f32 / world.spawner.interval as f32, ink);
}

fn draw_pieces(world: &World, scene: &mut Scene) {
    let theme = scene.theme;
    for enemy in &world.enemies {
        for spot in enemy.at.spot().neighbors() {
            scene.hatch(spot, role(enemy.kind)(theme));
        }
    }
    if let Some(enemy) = world.spawner.next {
        let progress = 1.0 - world.spawner.ticks_left() as f32 / world.setup.settings.spawn_warning.ticks() as f32;
        scene.beacon(enemy.at.spot(), role(enemy.kind)(theme), progress);
    }
    for bullet in &world.bullets {
        scene.bullet(bullet, 1.0);
    }
    for enemy in &world.enemies {
        scene.enemy(enemy.at, world.ship.at, role(enemy.kind)(theme), enemy.kind == Kind::Blue);
    }
}

fn draw_player(world: &World, scene: &mut Scene) {
    let theme = scene.theme;
    match world.life {
        Life::Alive { safe_ticks } => {
            if safe_ticks > 0 {
                scene.shield(world.ship.at);
            }
            scene.ship(&world.ship, if world.invincible { theme.second_player } else { theme.player });
        }
        Life::Dead { .. } if world.lives > 0 => scene.beacon(world.setup.stage.start, theme.player, 1.0),
        Life::Dead { .. } => {}
    }
    for pickup in &world.pickups {
        scene.pickup(pickup.at, pickup.count);
    }
}

pub fn draw_results(world: &World, painter: &mut Painter, area: Rect) -> u16 {
    let tally = world.tally;
    let text = tr!(
        painter.language,
        shooter.summary,
        time = clock(tally.ticks),
        kills = tally.kills,
        combo = tally.best_combo
    );
    painter.center(row(area, 0), plain(text, painter.theme.text));
    1
}
