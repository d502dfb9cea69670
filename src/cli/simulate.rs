//! `oraksil simulate`: computer players on the rules that people play by.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::odds::BETTING_LEVELS;
use super::play::{check_record_path, new_header};
use super::progress::Progress;
use super::{Environment, Failure, entropy, level_parser, report};
use crate::catalog::CATALOG;
use crate::engine::recording::Recording;
use crate::engine::{Level, Run, TICKS_PER_SECOND};
use crate::games::blackjack::Blackjack;
use crate::games::blackjack::bot::Marathon;
use crate::games::mukjjippa::bot::fitting::{
    Accuracy, {self},
};
use crate::games::mukjjippa::bot::predictor::Weights;
use crate::games::shooter::{Shooter, bot};
use crate::session::{Game, Launch, Selection};
use crate::store::{StoreError, files};

const MAX_THROWS_BYTES: u64 = 16 << 20;
const ROUNDS_BETWEEN_UPDATES: u64 = 1 << 16;

#[derive(clap::Subcommand)]
pub enum Arguments {
    Shooter {
        #[arg(long, value_name = "N", default_value = "1")]
        #[arg(value_parser = level_parser(&Level::ALL))]
        level: Level,
        #[arg(long, value_name = "N", default_value_t = 20)]
        #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
        runs: u64,
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    Blackjack {
        #[arg(long, default_value = "2", value_parser = level_parser(BETTING_LEVELS))]
        level: Level,
        #[arg(long, value_name = "N", default_value_t = 10_000_000)]
        #[arg(value_parser = clap::value_parser!(u64).range(1..))]
        rounds: u64,
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    Mukjjippa {
        #[arg(long, value_name = "FILE")]
        throws: PathBuf,
        #[arg(long, value_name = "FILE")]
        fit: Option<PathBuf>,
    },
}

impl Arguments {
    pub fn run(self, environment: &Environment) -> Result<(), Failure> {
        match self {
            Self::Shooter {
                level,
                runs,
                seed,
                record,
            } => shooter(
                environment,
                level,
                runs,
                seed.unwrap_or_else(entropy),
                record.as_deref(),
            ),
            Self::Blackjack {
                level,
                rounds,
                seed,
            } => blackjack(environment, level, rounds, seed.unwrap_or_else(entropy)),
            Self::Mukjjippa { throws, fit } => mukjjippa(&throws, fit.as_deref()),
        }
    }
}

fn shooter(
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
        files::write(path, &recording.to_text())?;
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

fn blackjack(
    environment: &Environment,
    level: Level,
    rounds: u64,
    seed: u64,
) -> Result<(), Failure> {
    let mut marathon = Marathon::new(
        environment.config.settings::<Blackjack>().stakes(level),
        seed,
    );
    let mut progress = Progress::new(rounds);
    let started = Instant::now();
    let mut sum = 0.0;
    let mut sum_of_squares = 0.0;
    for round in 0..rounds {
        if round.is_multiple_of(ROUNDS_BETWEEN_UPDATES) {
            progress.show(round);
        }
        let gain = marathon.play_round()?;
        sum += gain;
        sum_of_squares += gain * gain;
    }
    let count = rounds as f64;
    let seconds = started.elapsed().as_secs_f64();
    drop(progress);

    let variance = (sum_of_squares - sum * sum / count) / (count - 1.0).max(1.0);
    report(&[
        ("rounds", rounds.to_string()),
        ("house_edge_percent", format!("{:.4}", -100.0 * sum / count)),
        (
            "standard_error_percent",
            format!("{:.4}", 100.0 * (variance / count).sqrt()),
        ),
        ("rounds_per_second", format!("{:.0}", count / seconds)),
    ])
}

fn mukjjippa(path: &Path, fit: Option<&Path>) -> Result<(), Failure> {
    let text = files::read_text(path, MAX_THROWS_BYTES).map_err(Failure::refused)?;
    let players = fitting::read_throws(&text)
        .map_err(|problem| Failure::refused(StoreError::damaged(path, problem)))?;
    let accuracy = match fit {
        None => Accuracy::of(Weights::fitted(), &players),
        Some(path) => {
            files::write(path, &fitting::fit(&players).to_text())?;
            fitting::cross_validate(&players)
        }
    };
    report(&[
        ("throws", accuracy.all.throws.to_string()),
        ("accuracy_percent", format!("{:.2}", accuracy.all.percent())),
        (
            "first_30_accuracy_percent",
            format!("{:.2}", accuracy.first_30.percent()),
        ),
    ])
}
