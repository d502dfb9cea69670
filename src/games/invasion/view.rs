//! Invasion on screen: the board in its frame, and whatever lies over it.

mod board;
mod briefing;
mod cards;
mod ending;
mod entrance;
pub mod figures;
mod fork;
mod hangar;
mod hud;
mod lesson;
mod offers;
pub mod results;
pub mod sounds;
mod tips;

use std::collections::BTreeMap;

use ratatui::layout::{Layout, Margin, Rect, Size};

use super::campaign::Kind;
use super::rules::{Event, Phase, World};
use super::words;
use crate::engine::{Choice, TICKS_PER_SECOND, Timed};
use crate::games::arena::first_hints::FirstHints;
use crate::games::arena::rules::TILE;
use crate::games::arena::view::{Effects, Fit, Tier};
use crate::goals::{Career, Medal, Medals, Milestone, Targets};
use crate::text::{Message, grouped, msg};
use crate::ui::art::Sheet;
use crate::ui::painter::{Painter, centered};
use crate::ui::sound::Cue;
use crate::ui::spans::plain;

static ART: Sheet = Sheet::new(include_str!("../../../assets/art/invasion.txt"));

const BOSS_DEATH_TICKS: u32 = TICKS_PER_SECOND / 3;
const NEWS_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The frame's cells, across and down.
const FRAME: u16 = 2;
/// The least room in which the sprites can be told apart.
const SMALLEST_BOARD: Size = Size::new(76, 20);
/// In enemies; a bullet is as restless as two.
const CROWD: usize = 8;
/// The multipliers at which the tiers begin.
const TIERS: [u32; 6] = [3, 4, 5, 6, 7, 8];

pub struct View {
    pub effects: Effects,
    pub first_hints: FirstHints,
    pub targets: Targets,
    pub career: Career,
    /// As of the last tick.
    score: i64,
    /// The latest thing worth a word, and the tick of the fight when it happened.
    news: Option<(Message, u32)>,
    warnings: BTreeMap<Cue, usize>,
}

impl View {
    pub fn new(world: &World) -> Self {
        Self {
            effects: Effects::new(&world.grid),
            first_hints: FirstHints::default(),
            targets: Targets::default(),
            career: Career::default(),
            score: world.score.total,
            news: None,
            warnings: BTreeMap::new(),
        }
    }

    pub fn observe(&mut self, world: &World, events: &[Timed<Event>]) {
        self.effects.notice(&world.grid);
        self.effects.is_crowded = world.boss.is_some()
            || world.enemies.len() + 2 * (world.shots.len() + world.bolts.len()) > CROWD;
        self.news
            .take_if(|(_, tick)| world.stats.ticks > *tick + NEWS_TICKS);
        let warnings = sounds::warnings(world);
        for (&cue, count) in &warnings {
            if self.warnings.get(&cue) < Some(count) {
                self.effects.sounds.play(cue);
            }
        }
        self.warnings = warnings;
        for Timed { tick, event } in events {
            self.show(world, *tick, event);
            if let Some(sound) = sounds::of(world, event) {
                self.effects.sounds.play(sound);
            }
            if let Some(news) = news_of(world, event) {
                self.news = Some((news, world.stats.ticks));
            }
        }
        let ship = world.players[0].ship.at;
        self.effects
            .reach(Tier::of(world.score.multiplier(), TIERS), ship);
        let before = std::mem::replace(&mut self.score, world.score.total);
        if let Some(milestone) = self.targets.passed(before, self.score) {
            self.effects.celebrate(milestone, ship);
        }
    }

    fn show(&mut self, world: &World, tick: u32, event: &Event) {
        let effects = &mut self.effects;
        match *event {
            Event::WaveBegan => {
                effects.clear();
                self.news = None;
                if world.boss.is_some() {
                    effects.hold(entrance::TICKS);
                }
            }
            Event::WaveCleared => {
                let before = self.targets.medals;
                self.targets.medals =
                    before.map(|medals| medals.with_deed(world.has_beaten_boss()));
                if self.targets.medals.map(Medals::best) > before.map(Medals::best) {
                    effects.celebrate(Milestone::Medal(Medal::Bronze), world.players[0].ship.at);
                }
            }
            Event::Fused(fusion) => _ = self.career.met.insert(fusion.name().to_owned()),
            Event::Arced { from, to } => effects.beam(from, to, |theme| theme.cyan),
            Event::Railed(bullet) => {
                effects.beam(
                    bullet.at - bullet.direction.times(bullet.flown),
                    bullet.at,
                    |theme| theme.cyan,
                );
            }
            Event::Froze { at, radius } => {
                effects.circle(at, radius as f32 / TILE as f32, |theme| theme.cyan)
            }
            Event::Fired(round) => effects.shot(round),
            Event::Hopped(at) => effects.circle(at, 0.8, |theme| theme.special),
            Event::Collected => self.first_hints.pick_up(),
            Event::Spent(bullet) => effects.fade(bullet),
            Event::Hurt(at) => effects.circle(at, 0.7, |theme| theme.bullet),
            Event::Blocked(at) => effects.circle(at, 0.4, |theme| theme.special),
            Event::Killed {
                kind, at, points, ..
            } => {
                if kind.is_boss() {
                    effects.burst(tick, at, figures::role(kind));
                    effects.hold(BOSS_DEATH_TICKS);
                } else {
                    let tier = effects.tier.filter(|_| !effects.is_crowded);
                    let heat = tier.map_or(0, Tier::number) as f32;
                    effects.circle(at, 1.0 + heat / 10.0, figures::role(kind));
                }
                // A label hides part of the board, so only a kill out of the ordinary has one.
                let usual = world.edition.stats(kind).points * world.score.multiplier();
                if points > usual && world.attempt.is_none() || points > 0 && kind.is_boss() {
                    let text = format!("+{}", grouped(points.into()));
                    effects.label(at, world.prey(at).ship.at, text, |theme| theme.gold);
                }
            }
            Event::Warded { from, to } => effects.beam(from, to, figures::role(Kind::Lantern)),
            Event::Parried(at) | Event::Rescued(at) => effects.circle(at, 1.5, |theme| theme.cyan),
            Event::Captured {
                ref tiles,
                enemies: 0,
            } => {
                effects.flash(tiles.clone(), |theme| {
                    theme.white_tile.mix(theme.yellow_enemy, 0.35)
                });
            }
            Event::Captured { ref tiles, .. } => {
                effects.flash(tiles.clone(), |theme| theme.yellow_enemy)
            }
            Event::Exploded { at, radius } => {
                effects.circle(at, radius as f32 / TILE as f32, figures::role(Kind::Bomb));
            }
            Event::Struck(ref tiles) => effects.flash(tiles.clone(), |theme| theme.danger),
            Event::Crashed(_) | Event::BossEnraged => effects.jolt(),
            Event::ShieldBroke(at) => effects.burst(tick, at, |theme| theme.cyan),
            Event::Wrecked { seat, at } => {
                effects.burst(tick, at, figures::SHIPS[seat]);
                effects.hold_on_hit();
            }
        }
    }

    /// The board alone. Where it does not fit, the part round the ship.
    pub fn draw_close_up(&self, world: &World, painter: &mut Painter, area: Rect) {
        let room = Size::new(
            area.width.max(SMALLEST_BOARD.width),
            area.height.max(SMALLEST_BOARD.height),
        );
        let fit = Fit::new(&world.grid, room, 0);
        let focus = fit.cell_of(world.players[0].ship.at);
        painter.cropped(area, fit.size, focus, |painter, whole| {
            board::draw(world, &self.effects, painter, whole, fit)
        });
    }

    pub fn draw(&self, world: &World, painter: &mut Painter, area: Rect) {
        let room = Size::new(
            area.width.saturating_sub(FRAME),
            area.height.saturating_sub(FRAME),
        );
        let (fit, figure_rows) = Fit::beneath_figures(&world.grid, room, 0);
        let framed = Size::new(fit.size.width + FRAME, fit.size.height + FRAME);
        let kit_rows = area
            .height
            .saturating_sub(figure_rows + framed.height)
            .min(world.players.len() as u16);
        let heights = [figure_rows, framed.height, kit_rows];
        let all = centered(area, framed.width, heights.iter().sum());
        let [figures, frame, beneath] = Layout::vertical(heights).areas(all);
        let inside = frame.inner(Margin::new(1, 1));

        if let Some(attempt) = &world.attempt {
            hud::draw_bare_frame(world, painter, frame);
            lesson::draw(attempt, !world.players[0].is_flying(), painter, frame);
            return board::draw(world, &self.effects, painter, inside, fit);
        }
        if world.stats.ticks == 0 && world.phase.cursor(0).is_some() {
            // Until the ships and a boss to practise are chosen, there is nothing to count.
            painter.frame(frame, "", painter.theme.border, false);
        } else {
            hud::draw_frame(self, world, painter, frame);
            hud::draw_figures(self, world, painter, figures);
        }
        self.effects.draw_callout(painter, frame);
        let tip = tips::current(world, painter.interface);
        match tip.filter(|_| !self.first_hints.has_basics_left()) {
            _ if self.first_hints.draw(painter, beneath) => {}
            Some(tip) => painter.center(
                beneath,
                plain(painter.language.say(&tip), painter.theme.text),
            ),
            None => hud::draw_kits(world, painter, beneath),
        }
        match &world.phase {
            Phase::Briefing => briefing::draw(world, painter, inside),
            Phase::Fork { sectors, cursor } => fork::draw(world, sectors, *cursor, painter, inside),
            Phase::Choosing(offers) => offers::draw(world, offers, &self.career, painter, inside),
            Phase::Fused(fusions) => offers::draw_fusions(world, fusions, painter, inside),
            Phase::Ending { .. } => ending::draw(world, painter, inside),
            Phase::Over if world.wave.is_cleared && !world.setup.is_practice() => {
                ending::draw(world, painter, inside)
            }
            Phase::Fighting | Phase::Over => {
                board::draw(world, &self.effects, painter, inside, fit);

                if beneath.is_empty() {
                    self.first_hints.draw(painter, inside);
                }
                entrance::draw(world, self.effects.ticks_held(), painter, inside);
            }
            Phase::Cleared(bonus) => {
                board::draw(world, &self.effects, painter, inside, fit);
                offers::draw_bonus(world, *bonus, painter, inside);
            }
        }
    }
}

fn news_of(world: &World, event: &Event) -> Option<Message> {
    Some(match *event {
        Event::Killed {
            chain: count @ 3.., ..
        } => msg!(invasion.chain, count = count),
        Event::Captured { enemies: 1.., .. } => msg!(invasion.captured),
        Event::Parried(_) => msg!(invasion.parried),
        Event::Rescued(_) => msg!(invasion.rescued),
        Event::ShieldBroke(_) => msg!(invasion.shield_broke),
        Event::BossEnraged => msg!(invasion.enraged),
        Event::Wrecked { .. } => msg!(
            invasion.hit_by,
            enemy = words::enemy(world.stats.last_hit_by?).name
        ),
        _ => return None,
    })
}
