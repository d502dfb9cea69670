//! `oraksil simulate shooter`.

use std::path::Path;
use std::time::Instant;

use crate::catalog::CATALOG;
use crate::cli::play::{check_record_path, new_header};
use crate::cli::progress::Progress;
use crate::cli::{Environment, Failure, report};
use crate::engine::recording::Recording;
use crate::engine::{Level, Run, TICKS_PER_SECOND};
use crate::games::shooter::{Shooter, bot};
use crate::session::{Game, Launch, Selection};
use crate::store::files;

pub fn run(
    environment: &Environment,
    level: Level,
    runs: u64,
    seed: u64,
    record: Option<&Path>,
) -> Result<(), Failure> {
    check_record_path(record).map_err(Failure::Refused)?;
    let launch = Launch::new(
        CATALOG.cabinet(Shooter::ID)?,
        Selection::level(level),
        &environment.config,
    );
    let mut progress = Progress::new(runs);
    let started = Instant::now();
    let (mut scores, mut ticks, mut first): (Vec<f64>, Vec<f64>, Option<Recording>) =
        Default::default();
    for index in 0..runs {
        progress.show(index);
        let launch = Launch {
            seed: Some(seed.wrapping_add(index)),
            ..launch.clone()
        };
        let mut run = Run::begin(&new_header(&launch, environment))?;
        bot::play_out(&mut run)?;
        scores.push(run.rules().score as f64);
        ticks.push(run.steps().into());
        first.get_or_insert_with(|| run.recording());
    }
    let speed = ticks.iter().sum::<f64>() / started.elapsed().as_secs_f64();
    drop(progress);
    if let Some((path, recording)) = record.zip(first) {
        files::write_players_file(path, &recording.to_text())?;
    }
    report(&[
        ("runs", runs.to_string()),
        ("median_score", format!("{:.0}", median(scores))),
        (
            "median_seconds",
            format!("{:.1}", median(ticks) / f64::from(TICKS_PER_SECOND)),
        ),
        ("ticks_per_second", format!("{speed:.0}")),
    ])
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}
