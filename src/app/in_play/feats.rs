//! The feats that a run in play has been the first to do.

use ratatui::layout::Rect;

use crate::app::Context;
use crate::engine::TICKS_PER_SECOND;
use crate::game::Cabinet;
use crate::goals::{Deeds, FeatWords};
use crate::text::tr;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;

const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Feats {
    pub new: Vec<FeatWords>,
    /// How many of the run's have been looked at.
    seen: usize,
    ticks_left: u32,
}

impl Feats {
    pub fn has_news(&self, deeds: &Deeds) -> bool {
        self.seen < deeds.feats.len()
    }

    pub fn award(&mut self, cabinet: &Cabinet, deeds: &Deeds, context: &mut Context) {
        let seen = std::mem::replace(&mut self.seen, deeds.feats.len());
        for &feat in &deeds.feats[seen..] {
            if context.library.progress.has_done(cabinet.id, feat.id) {
                continue;
            }
            context.make_progress(|progress| progress.accomplish(cabinet.id, feat.id));
            self.new.push(feat);
            // With cards or hands still to be shown it would give the outcome away.
            if cabinet.real_time {
                self.ticks_left = SHOWN_TICKS;
                context.sounds.play(Cue::Praise);
            }
        }
    }

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let shown = self.new.last().filter(|_| self.ticks_left > 0);
        let Some((feat, row)) = shown.zip(area.rows().next_back()) else {
            return;
        };
        let words = tr!(painter.language, stats.new, names = feat.name);
        painter.banner(row, &words, painter.theme.good);
    }
}
