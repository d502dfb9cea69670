//! Many runs of a real-time game, one seed after another.

use std::path::PathBuf;
use std::time::Instant;

use rayon::prelude::*;

use crate::catalog::CATALOG;
use crate::cli::output::ProgressBar;
use crate::cli::play::{check_record_path, new_header};
use crate::cli::{Environment, Failure, entropy, level_parser, number_parser, seed_parser};
use crate::engine::{Level, Run, TICKS_PER_SECOND};
use crate::game::{Game, Launch, Selection};
use crate::goals::{Career, Ship};
use crate::store::files;
use crate::text::Message;

#[derive(clap::Args)]
pub struct Batch {
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = level_parser(&Level::ALL))]
    level: Level,
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = number_parser(1..=1_000_000))]
    runs: u64,
    #[arg(long, value_name = "N", value_parser = seed_parser())]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Batch {
    /// Returns what `play_out` made of each run, and how many ticks were played a second on all
    /// cores together.
    pub fn play<G: Game, T: Send>(
        &self,
        environment: &Environment,
        ship: Option<&'static Ship>,
        play_out: impl Fn(&mut Run<G::Rules>) -> Result<T, Message> + Sync,
    ) -> Result<(Vec<T>, f64), Failure> {
        check_record_path(self.record.as_deref()).map_err(Failure::Refused)?;
        let launch = Launch::new(
            CATALOG.cabinet(G::INFO.id)?,
            Selection::level(self.level),
            &environment.config,
        );
        let launch = Launch { ship, ..launch }.equipped(&Career::default());
        let seed = self.seed.unwrap_or_else(entropy);
        let progress = ProgressBar::new(self.runs);
        let started = Instant::now();
        let play = |index: u64| {
            let launch = Launch {
                seed: Some(seed.wrapping_add(index)),
                ..launch.clone()
            };
            let mut run = Run::begin(&new_header(&launch, environment))?;
            let result = play_out(&mut run)?;
            progress.add(1);
            Ok((
                result,
                run.steps(),
                (index == 0).then(|| Box::new(run.recording())),
            ))
        };
        let runs: Result<Vec<_>, Message> = (0..self.runs).into_par_iter().map(play).collect();
        let runs = runs?;
        let ticks: f64 = runs.iter().map(|&(_, steps, _)| f64::from(steps)).sum();
        let speed = ticks / started.elapsed().as_secs_f64();
        if let Some((path, recording)) = self.record.as_ref().zip(runs[0].2.as_ref()) {
            files::write_players_file(path, &recording.to_text())?;
        }
        Ok((runs.into_iter().map(|(result, ..)| result).collect(), speed))
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
