//! The shooter on screen: the spawn timer, the board and the HUD.

mod hud;
mod places;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use unicode_width::UnicodeWidthStr;

use self::hud::Hud;
use super::rules::{Event, Kind, Life, World};
use crate::engine::{TICKS_PER_SECOND, Timed};
use crate::games::arena::first_hints::FirstHints;
use crate::games::arena::rules::{TILE, length};
use crate::games::arena::view::{Effects, Fit, Scene, Tier, ammunition, draw_arena};
use crate::goals::Targets;
use crate::play::ResultsView;
use crate::text::{Message, msg, text, tr};
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::sound::Cue;
use crate::ui::spans::{clock, plain};
use crate::ui::theme::Theme;

const GAP: u16 = 2;
const TIMER_ROWS: u16 = 1;
/// Of enemies and piles together.
const CROWD: usize = 20;
/// The combos at which the tiers begin.
const TIERS: [u32; 6] = [5, 10, 25, 50, 100, 250];
/// Kills rise by a step each for so many, and then by a step a tier.
const RISING_KILLS: u32 = 9;

pub struct View {
    pub effects: Effects,
    pub first_hints: FirstHints,
    pub targets: Targets,
    /// As of the last tick.
    score: i64,
}

fn role(kind: Kind) -> fn(&Theme) -> Ink {
    match kind {
        Kind::Blue => |theme| theme.blue_enemy,
        Kind::Yellow => |theme| theme.yellow_enemy,
    }
}

impl View {
    pub fn new(world: &World) -> Self {
        Self {
            effects: Effects::new(&world.grid),
            first_hints: FirstHints::default(),
            targets: Targets::default(),
            score: world.score,
        }
    }

    pub fn observe(&mut self, world: &World, events: &[Timed<Event>]) {
        self.effects.notice(&world.grid);
        self.effects.is_crowded = world.enemies.len() + world.pickups.len() > CROWD;
        let tier = Tier::of(world.combo.stack, TIERS);
        self.effects.reach(tier, world.ship.at);
        let before = std::mem::replace(&mut self.score, world.score);
        if let Some(milestone) = self
            .targets
            .passed(before, world.score)
            .filter(|_| world.stats.kills > 0)
        {
            self.effects.celebrate(milestone, world.ship.at);
        }
        for &Timed { tick, event } in events {
            match event {
                Event::Fired(round) => self.effects.shot(round),
                Event::Announced => self.effects.sounds.play(Cue::Warning),
                Event::Spent(bullet) => self.effects.fade(bullet),
                Event::Killed { enemy, by, points } => {
                    let steps = world.combo.stack.saturating_sub(1).min(RISING_KILLS)
                        + tier.map_or(0, Tier::number);
                    self.effects
                        .blast(by, length(world.setup.settings.kill_radius));
                    self.effects.sounds.play(Cue::Kill.raised(steps));
                    self.effects.burst(tick, enemy.at, role(enemy.kind));
                    self.effects.label(
                        enemy.at,
                        world.ship.at,
                        format!("+{points}"),
                        tier.map_or(|theme| theme.text, Tier::role),
                    );
                }
                Event::Collected { at, taken: 0 } => self.effects.blast(at, TILE / 2),
                Event::Collected { .. } => {
                    self.effects.sounds.play(Cue::Pickup);
                    self.first_hints.pick_up();
                }
                Event::Died(at) => {
                    self.effects.burst(tick, at, |theme| theme.player);
                    self.effects.sounds.play(Cue::Death);
                    self.effects.hold_on_hit();
                }
            }
        }
    }

    pub fn draw(&self, world: &World, painter: &mut Painter, area: Rect) {
        let room = Size::new(
            area.width.saturating_sub(hud::SMALLEST.width + GAP),
            area.height.saturating_sub(TIMER_ROWS),
        );
        let fit = Fit::new(&world.grid, room, 1);
        let hud = hud::size(Size::new(
            area.width.saturating_sub(fit.size.width + GAP),
            room.height,
        ));
        let width = fit.size.width + GAP + hud.width;
        let all = centered(area, width, fit.size.height.max(hud.height) + TIMER_ROWS);
        let [left, right] = Layout::horizontal([fit.size.width, hud.width])
            .spacing(GAP)
            .areas(all);
        let beneath_timer = Layout::vertical([Length(TIMER_ROWS), Fill(1)]);
        let [timer, arena] =
            beneath_timer.areas(centered(left, left.width, fit.size.height + TIMER_ROWS));
        let [_, side] = beneath_timer.areas(right);
        draw_spawn_timer(world, painter, timer);
        self.draw_arena(world, painter, arena, fit);
        self.effects.draw_callout(painter, arena);
        self.first_hints.draw(painter, arena);
        Hud {
            world,
            targets: self.targets,
            tier: self.effects.tier,
            interface: painter.interface,
        }
        .draw(painter, side);
        if let Life::Dead { ticks_left } = world.life
            && world.lives > 0
        {
            let text = tr!(
                painter.language,
                shooter.respawn_in,
                seconds = ticks_left.div_ceil(TICKS_PER_SECOND)
            );
            let [upper_half, _] =
                Layout::vertical([Length(arena.height / 2), Fill(1)]).areas(arena);
            painter.banner(upper_half, &text, painter.theme.accent);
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
            |scene| draw_ships(world, scene),
        );
    }
}

fn draw_spawn_timer(world: &World, painter: &mut Painter, area: Rect) {
    let text = painter.get(text!(shooter.next_enemy));
    let ink = world
        .spawner
        .next
        .map_or(painter.theme.dim, |enemy| role(enemy.kind)(painter.theme));
    let [label, bar] = Layout::horizontal([Length(text.width() as u16 + 1), Fill(1)]).areas(area);
    painter.keep(label, text, |painter| {
        painter.left(label, plain(text, painter.theme.dim))
    });
    painter.bar(
        bar,
        world.spawner.elapsed as f32 / world.spawner.interval as f32,
        ink,
    );
}

fn draw_pieces(world: &World, scene: &mut Scene) {
    let theme = scene.theme;

    for enemy in &world.enemies {
        for spot in enemy.at.spot().neighbors() {
            scene.hatch(spot, role(enemy.kind)(theme));
        }
    }
    if let Some(enemy) = world.spawner.next {
        scene.beacon(enemy.at.spot(), role(enemy.kind)(theme));
    }
    for pickup in &world.pickups {
        scene.pickup(pickup.at, pickup.count);
    }
    for bullet in &world.bullets {
        scene.bullet(bullet, 1.0);
    }
}

fn draw_ships(world: &World, scene: &mut Scene) {
    let theme = scene.theme;
    for enemy in &world.enemies {
        scene.enemy(
            enemy.at,
            world.ship.at,
            role(enemy.kind)(theme),
            enemy.kind == Kind::Blue,
        );
    }
    match world.life {
        Life::Alive { safe_ticks } => {
            if safe_ticks > 0 || world.invincible {
                scene.shield(world.ship.at, theme.player);
            }
            scene.ship(&world.ship, theme.player, false);
        }
        Life::Dead { .. } if world.lives > 0 => scene.beacon(world.setup.stage.start, theme.player),
        Life::Dead { .. } => {}
    }
}

impl ResultsView for World {
    fn advice(&self) -> Option<Message> {
        Some(match self.stats.best_combo {
            0 => msg!(shooter.advice_aim),
            combo if combo < TIERS[0] => msg!(shooter.advice_combo),
            _ => msg!(shooter.advice_ammo),
        })
    }

    fn draw(&self, painter: &mut Painter, area: Rect) -> u16 {
        let (theme, language) = (painter.theme, painter.language);
        let stats = self.stats;
        let time = clock(stats.ticks);
        let end = match stats.last_hit_by.filter(|_| self.lives == 0) {
            Some(Kind::Blue) => tr!(language, shooter.caught_by_blue, time = time),
            Some(Kind::Yellow) => tr!(language, shooter.caught_by_yellow, time = time),
            None => tr!(language, shooter.survived, time = time),
        };
        let figures = tr!(
            language,
            shooter.summary,
            kills = stats.kills,
            combo = stats.best_combo,
            percent = stats.accuracy.percent()
        );
        for (row, line) in area.rows().zip([end, figures]) {
            painter.center(row, plain(line, theme.text));
        }
        2
    }
}
