//! `oraksil simulate shooter`.

use super::batch::{Batch, median, seconds};
use crate::cli::{Environment, Failure, report};
use crate::games::shooter::{Shooter, bot};

pub fn run(environment: &Environment, batch: &Batch) -> Result<(), Failure> {
    let (runs, speed) = batch.play::<Shooter, _>(environment, None, |run| {
        bot::play_out(run)?;
        Ok((run.rules().score as f64, seconds(run.steps())))
    })?;
    let (scores, times): (Vec<f64>, Vec<f64>) = runs.into_iter().unzip();
    report(&[
        ("runs", scores.len().to_string()),
        ("median_score", format!("{:.0}", median(scores))),
        ("median_seconds", format!("{:.1}", median(times))),
        ("ticks_per_second", format!("{speed:.0}")),
    ])
}
