//! After the last boss: fireworks over the fallen, and the choice to stop or go on.

use std::f32::consts::TAU;

use rand::RngExt;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::cards::{self, CARD_HEIGHT, Card, WIDTH};
use super::figures;
use crate::engine::{Choice, TICKS_PER_SECOND, random};
use crate::games::invasion::campaign::{Place, WAVES, WAVES_A_SECTOR};
use crate::games::invasion::rules::{GO_ON, Phase, World};
use crate::text::{grouped, msg, text};
use crate::ui::canvas::{Canvas, Patch};
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::plate;
use crate::ui::theme::Theme;

/// After this the picture stands still, and sends nothing.
const SHOW_TICKS: u32 = 10 * TICKS_PER_SECOND;
const ROCKET_GAP_TICKS: u32 = 20;
const ROCKET_TICKS: u32 = 4 * ROCKET_GAP_TICKS;
const STEP_TICKS: u32 = 4;
const SPARKS: u32 = 12;

pub fn draw(world: &World, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let rows = [Fill(1), Length(1), Length(3), Length(CARD_HEIGHT)];
    let [picture, heading, epilogue, choices] = Layout::vertical(rows).areas(area);
    let narrowed = |row: Rect| centered(row, WIDTH, row.height);
    let is_still = painter.interface.reduced_motion || world.phase == Phase::Over;
    let tick = if is_still {
        SHOW_TICKS
    } else {
        world.phase_ticks.min(SHOW_TICKS)
    };
    let picture = Rect {
        height: picture.height.saturating_sub(1),
        ..picture
    };
    painter.picture(picture, theme.background, |canvas| {
        draw_fireworks(tick / STEP_TICKS * STEP_TICKS, theme, canvas);
        draw_fallen(world, theme, canvas);
    });
    painter.center(
        heading,
        plate(painter.get(text!(invasion.victory)), theme.gold),
    );
    painter.centered_paragraph(
        narrowed(epilogue),
        painter.get(text!(invasion.epilogue)),
        theme.text,
    );
    if let Phase::Ending { cursor } = world.phase {
        let cards = [
            (msg!(invasion.stop), msg!(invasion.stop_about)),
            (msg!(invasion.go_on), msg!(invasion.go_on_about)),
        ];
        let mut cards = cards.map(|(title, about)| Card::new(title, about));
        if let bonus @ 1.. = i64::from(world.homecoming()) {
            let next = bonus + i64::from(world.edition.score.homecoming);
            cards[GO_ON].about = msg!(invasion.go_on_risk);
            cards[0].note = Some((msg!(invasion.banks, points = grouped(bonus)), theme.gold));
            cards[GO_ON].note = Some((msg!(invasion.risks, points = grouped(next)), theme.bad));
        }
        let cards = cards.map(Some);
        cards::draw_row(&cards, 0, cursor, theme.accent, painter, narrowed(choices));
    }
}

fn draw_fireworks(tick: u32, theme: &Theme, canvas: &mut Canvas) {
    let inks = [theme.gold, theme.cool, theme.accent, theme.good];
    let (width, height) = (canvas.width(), canvas.height());
    let launches = (0..=tick / ROCKET_GAP_TICKS).zip(inks.into_iter().cycle());
    for (rocket, ink) in launches {
        let age = tick - rocket * ROCKET_GAP_TICKS;
        if age < ROCKET_TICKS {
            let mut random = random::seeded(rocket.into());
            // Each of the four in the air has a quarter of the sky.
            let across = (rocket * 3 % 4) as f32 + random.random_range(0.3..0.7);
            let center = (width * across / 4.0, height * random.random_range(0.2..0.4));
            let radius = height * 0.35 * ((age + STEP_TICKS) as f32 / ROCKET_TICKS as f32).sqrt();
            draw_sparks(center, radius, ink, canvas);
        }
    }
}

fn draw_sparks((x, y): (f32, f32), radius: f32, ink: Ink, canvas: &mut Canvas) {
    let side = (canvas.height() / 24.0).round().max(1.0);
    for spark in 0..SPARKS {
        let (sine, cosine) = (TAU * spark as f32 / SPARKS as f32).sin_cos();
        let reach = if spark % 2 == 0 { radius } else { radius * 0.6 };
        let (x, y) = ((x + reach * cosine).round(), (y + reach * sine).round());
        canvas.fill(Patch::new(x, y, side, side), ink.marked(b'*'));
    }
}

/// The three bosses in grey, on ground that is white again.
fn draw_fallen(world: &World, theme: &Theme, canvas: &mut Canvas) {
    let (width, height) = (canvas.width(), canvas.height());
    let zoom = (height / 20.0).floor().max(1.0);
    let ground = Patch::new(0.0, height - 2.0 * zoom, width, 2.0 * zoom);
    canvas.fill(ground, theme.white_tile);
    let sectors = (0..WAVES)
        .step_by(WAVES_A_SECTOR as usize)
        .map(|wave| world.sector_at(Place(wave)));
    for (place, sector) in (1u8..).zip(sectors) {
        let kind = world.edition.sector(sector).boss.kind;
        let (tile, tall) = if kind.is_large() {
            (4.0, 8.0)
        } else {
            (6.0, 6.0)
        };
        let center = (width * f32::from(place) / 4.0, ground.y - tall * zoom / 2.0);
        figures::draw(canvas, kind.name(), center, tile * zoom, theme.special);
    }
}
