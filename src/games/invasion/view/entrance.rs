//! A boss's entrance: a band opens across the board, shows it, and closes before the fight.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::figures;
use crate::engine::TICKS_PER_SECOND;
use crate::games::invasion::rules::World;
use crate::games::invasion::words;
use crate::text::text;
use crate::ui::canvas::Patch;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plate};

pub const TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
/// At its end the board is in view, so that the fight does not begin unseen.
const CLEAR_TICKS: u32 = 2 * TICKS_PER_SECOND / 3;
const TICKS_A_ROW: u32 = 2;
const TICKS_A_STRIPE_STEP: u32 = 6;
const STRIPE_WIDTH: f32 = 4.0;
const WORDS_WIDTH: u16 = 26;

pub fn draw(world: &World, ticks_left: u32, painter: &mut Painter, area: Rect) {
    let is_entering = world.wave.ticks == 0 && !painter.interface.reduced_motion;
    let Some(boss) = world
        .boss
        .as_ref()
        .filter(|_| is_entering && ticks_left > CLEAR_TICKS)
    else {
        return;
    };
    let theme = painter.theme;
    let elapsed = TICKS.saturating_sub(ticks_left);
    let opened = elapsed.min(ticks_left - CLEAR_TICKS) / TICKS_A_ROW + 1;
    let tallest = area.height / 5 * 3;
    let band = centered(
        area,
        area.width,
        tallest.min(opened as u16 * tallest.div_ceil(6)),
    );
    painter.fill(band, theme.black_tile);
    let [top, middle, bottom] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(band);
    let shift = (elapsed / TICKS_A_STRIPE_STEP) as f32;
    draw_stripes(painter, top, shift);
    draw_stripes(painter, bottom, -shift);
    if band.height < tallest {
        return;
    }
    let middle = middle.inner(Margin::new(0, 1));
    let portrait_width = (middle.height * 4).min(middle.width - WORDS_WIDTH);
    let both = centered(middle, portrait_width + WORDS_WIDTH, middle.height);
    let [portrait, words] = Layout::horizontal([portrait_width, WORDS_WIDTH]).areas(both);
    figures::draw_portrait(boss.kind, painter, portrait);
    let [warning, _, name] = Layout::vertical([1; 3]).areas(centered(words, words.width, 3));
    painter.center(
        warning,
        plate(painter.get(text!(invasion.warning)), theme.bad),
    );
    painter.center(
        name,
        bold(painter.get(words::enemy(boss.kind).name), theme.bullet),
    );
}

fn draw_stripes(painter: &mut Painter, area: Rect, shift: f32) {
    let theme = painter.theme;
    painter.picture(area, theme.black_tile, |canvas| {
        let all = Patch::new(0.0, 0.0, canvas.width(), canvas.height());
        canvas.shade(all, theme.danger, |x, y| {
            ((x + y + shift) / STRIPE_WIDTH).floor().rem_euclid(2.0)
        });
    });
}
