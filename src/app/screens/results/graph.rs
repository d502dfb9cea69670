//! The score over time, against the best run's or a rival's.

use std::cell::OnceCell;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::{Context, Task};
use crate::engine::TICKS_PER_SECOND;
use crate::engine::recording::Recording;
use crate::game::Cabinet;
use crate::play::{ScoreCurve, Underway};
use crate::text::{Text, text};
use crate::ui::canvas::{Canvas, Patch};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, clock, plain};

/// It is worked out by playing the best run again, so a score of any age has one.
pub struct BestCurve {
    underway: Underway<ScoreCurve>,
    done: OnceCell<ScoreCurve>,
}

impl BestCurve {
    pub fn work_out(
        cabinet: &'static Cabinet,
        recording: Box<Recording>,
        context: &mut Context,
    ) -> Self {
        let (underway, job) = Underway::new(move |gauge| {
            let played = cabinet.game.open(&recording, gauge);
            played
                .map(|run| run.course().score_curve.clone())
                .unwrap_or_default()
        });
        context.tasks.push(Task::Compute(job));
        Self {
            underway,
            done: OnceCell::new(),
        }
    }

    pub fn get(&self) -> Option<&ScoreCurve> {
        let finished = || {
            self.underway
                .take()
                .map(|score_curve| self.done.get_or_init(|| score_curve))
        };
        self.done
            .get()
            .or_else(finished)
            .filter(|score_curve| !score_curve.0.is_empty())
    }
}

/// The other run comes with its name in the legend.
pub fn draw(
    own: &ScoreCurve,
    other: Option<(&ScoreCurve, Text)>,
    painter: &mut Painter,
    area: Rect,
) {
    let theme = painter.theme;
    let (best, name) = other.unzip();
    let [plot, axis, legend] = Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area);
    let courses = || std::iter::once(own).chain(best);
    // A far longer best run would squeeze this one into a corner.
    let longest = courses()
        .map(|score_curve| score_curve.0.len())
        .max()
        .unwrap_or(1);
    let seconds = longest.min(2 * own.0.len());
    let scores = courses().flat_map(|score_curve| score_curve.0.iter().take(seconds));
    let highest = scores.copied().max().unwrap_or(0).max(1);
    painter.picture(plot, theme.panel, |canvas| {
        for bar in bars(own, seconds, highest, canvas) {
            canvas.fill(bar, theme.cool.mix(theme.panel, 0.55).lit(true));
            canvas.fill(Patch { height: 1.0, ..bar }, theme.cool);
        }
        let mut before = canvas.height();
        for bar in best
            .map(|best| bars(best, seconds, highest, canvas))
            .unwrap_or_default()
        {
            let top = bar.y.min(canvas.height() - 1.0);
            let rise = (std::mem::replace(&mut before, top) - top).max(1.0);
            canvas.fill(
                Patch {
                    y: top,
                    height: rise,
                    ..bar
                },
                theme.gold.lit(false).marked(b'*'),
            );
        }
    });
    painter.left(axis, plain(clock(0), theme.dim));
    painter.right(
        axis,
        plain(clock(seconds as u32 * TICKS_PER_SECOND), theme.dim),
    );
    let mut names = vec![bold(painter.get(text!(results.this_run)), theme.cool)];
    names.extend(name.map(|name| bold(format!("  {}", painter.get(name)), theme.gold)));
    painter.center(legend, names);
}

/// One for each column that the curve reaches, as high as the score was then.
fn bars(score_curve: &ScoreCurve, seconds: usize, highest: i64, canvas: &Canvas) -> Vec<Patch> {
    let columns = canvas.width() as usize;
    let bar = |column: usize| {
        let time = (column as f32 + 0.5) * seconds as f32 / columns as f32;
        let after = *score_curve.0.get(time as usize)? as f32;
        let before = (time as usize)
            .checked_sub(1)
            .map_or(0.0, |second| score_curve.0[second] as f32);
        let score = before + (after - before) * time.fract();
        let height = (score / highest as f32 * canvas.height()).round().max(1.0);
        Some(Patch::new(
            column as f32,
            canvas.height() - height,
            1.0,
            height,
        ))
    };
    (0..columns).map_while(bar).collect()
}
