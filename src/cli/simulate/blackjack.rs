//! `oraksil simulate blackjack`.

use std::time::Instant;

use crate::cli::chart::BETTING_LEVELS;
use crate::cli::output::ProgressBar;
use crate::cli::{
    Environment, Failure, entropy, explain, level_parser, number_parser, report, seed_parser,
};
use crate::engine::Level;
use crate::games::blackjack::Blackjack;
use crate::games::blackjack::bot::{Marathon, TRUE_COUNTS, Totals};
use crate::games::blackjack::coach::count::Spread;
use crate::games::blackjack::rules::Stakes;
use crate::text::{Message, folded, grouped, msg};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "2", value_parser = level_parser(BETTING_LEVELS))]
    level: Level,
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    #[arg(value_parser = number_parser(1..=u64::MAX))]
    rounds: u64,
    #[arg(long, value_name = "N", value_parser = seed_parser())]
    seed: Option<u64>,
    #[arg(long, value_name = "1-12")]
    spread: Option<String>,
}

impl Arguments {
    pub fn run(&self, environment: &Environment) -> Result<(), Failure> {
        let stakes = environment
            .config
            .settings::<Blackjack>()
            .stakes(self.level);
        let spread = self.spread.as_ref().map(|text| read_spread(text, &stakes));
        let spread = spread.transpose().map_err(Failure::Refused)?;
        let marathon = Marathon::new(stakes, spread);
        let progress = ProgressBar::new(self.rounds);
        let started = Instant::now();
        let seed = self.seed.unwrap_or_else(entropy);
        let totals = marathon.play(self.rounds, seed, |rounds| progress.add(rounds))?;
        let speed = self.rounds as f64 / started.elapsed().as_secs_f64();
        drop(progress);

        let percent = 100.0 / totals.average_bet();
        let error = totals.gains.deviation() / (self.rounds as f64).sqrt();
        report(&[
            ("rounds", self.rounds.to_string()),
            (
                "house_edge_percent",
                decimal(-percent * totals.gains.mean(), 4),
            ),
            ("standard_error_percent", decimal(percent * error, 4)),
            ("rounds_per_second", decimal(speed, 0)),
        ])?;
        if spread.is_none() {
            return Ok(());
        }
        report_counting(&totals, &stakes)?;
        let units = msg!(
            cli.counting_units,
            bet = stakes.step(),
            chips = grouped(stakes.chips.get().into())
        );
        explain(environment.language, &units)
    }
}

fn read_spread(text: &str, stakes: &Stakes) -> Result<Spread, Message> {
    let limit = stakes.house.most_steps.get();
    let read = || {
        let text = folded(text);
        let (least, most) = text.split_once(['-', '–', '~', ':'])?;
        let (least, most) = (least.parse().ok()?, most.parse().ok()?);
        (1 <= least && least <= most && most <= limit).then_some(Spread { least, most })
    };
    read().ok_or_else(|| {
        msg!(
            cli.bad_spread,
            value = text,
            usual = Spread::USUAL,
            most = limit
        )
    })
}

fn report_counting(totals: &Totals, stakes: &Stakes) -> Result<(), Failure> {
    let gains = totals.gains;
    let bankroll = f64::from(stakes.chips.get()) / stakes.step() as f64;
    report(&[
        ("average_bet", decimal(totals.average_bet(), 3)),
        ("gain_per_100_rounds", decimal(100.0 * gains.mean(), 3)),
        (
            "deviation_per_100_rounds",
            decimal(10.0 * gains.deviation(), 3),
        ),
        (
            "risk_of_ruin_percent",
            decimal(100.0 * gains.risk_of_ruin(bankroll), 2),
        ),
    ])?;
    for true_count in TRUE_COUNTS {
        let gains = totals.at(true_count);
        let name = match true_count {
            ..0 => format!("player_edge_percent_at_minus_{}", -true_count),
            0 => "player_edge_percent_at_0".to_owned(),
            1.. => format!("player_edge_percent_at_plus_{true_count}"),
        };
        if gains.rounds > 0 {
            report(&[(&name, decimal(100.0 * gains.mean(), 3))])?;
        }
    }
    Ok(())
}

/// TOML writes `nan` in small letters.
fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}").to_lowercase()
}
