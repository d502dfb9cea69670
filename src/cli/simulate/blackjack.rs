//! `oraksil simulate blackjack`.

use std::time::Instant;

use crate::cli::progress::Progress;
use crate::cli::{Environment, Failure, report};
use crate::engine::Level;
use crate::games::blackjack::Blackjack;
use crate::games::blackjack::bot::Marathon;

const ROUNDS_BETWEEN_UPDATES: u64 = 1 << 16;

pub fn run(environment: &Environment, level: Level, rounds: u64, seed: u64) -> Result<(), Failure> {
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
