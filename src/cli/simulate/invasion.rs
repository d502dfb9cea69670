//! `oraksil simulate invasion`.

use super::batch::{Batch, median, seconds};
use crate::cli::{Environment, Failure, report};
use crate::engine::{Choice, Rules, Run};
use crate::games::invasion::Invasion;
use crate::games::invasion::bot::{Bot, Pilot};
use crate::games::invasion::rules::World;
use crate::games::invasion::trial::{self, Trial};
use crate::goals::Ship;
use crate::text::Message;

pub fn run(
    environment: &Environment,
    batch: &Batch,
    pilot: Pilot,
    ship: Option<&'static Ship>,
) -> Result<(), Failure> {
    let (trials, speed) =
        batch.play::<Invasion, _>(environment, ship, |run| play_out(run, pilot))?;
    let median_of = |figure: fn(&Trial) -> f64| median(trials.iter().map(figure).collect());
    let first_kill = median_of(|trial| seconds(trial.first_kill_tick.unwrap_or(trial.ticks)));
    let mut figures = vec![
        ("runs", trials.len().to_string()),
        ("win_percent", format!("{:.1}", trial::win_percent(&trials))),
        (
            "median_wave",
            median_of(|trial| trial.wave.into()).to_string(),
        ),
        (
            "median_score",
            format!("{:.0}", median_of(|trial| trial.score as f64)),
        ),
        (
            "median_seconds",
            format!("{:.1}", median_of(|trial| seconds(trial.ticks))),
        ),
        ("first_kill_seconds", format!("{first_kill:.1}")),
        (
            "longest_lull_seconds",
            format!(
                "{:.1}",
                median_of(|trial| seconds(trial.longest_lull_ticks))
            ),
        ),
        (
            "white_percent",
            format!("{:.1}", median_of(Trial::white_percent)),
        ),
    ];
    // It takes two wins.
    let overlap = trial::build_overlap_percent(&trials);
    figures.push((
        "build_overlap_percent",
        overlap.map_or("nan".to_owned(), |percent| percent.to_string()),
    ));
    let by_sector: Vec<(String, f64)> = trial::win_percent_by_sector(&trials)
        .map(|(sector, percent)| (format!("{}_win_percent", sector.name()), percent))
        .collect();
    figures.extend(
        by_sector
            .iter()
            .map(|(name, percent)| (name.as_str(), format!("{percent:.1}"))),
    );
    figures.push(("ticks_per_second", format!("{speed:.0}")));
    report(&figures)
}

fn play_out(run: &mut Run<World>, pilot: Pilot) -> Result<Trial, Message> {
    let mut bot = Bot::new(pilot, run.header().seed.0);
    let mut trial = Trial::default();
    while !run.rules().is_over() && run.steps() < trial::LONGEST_TICKS {
        run.ask(&mut bot)?;
        trial.watch(run.rules());
    }
    run.end();
    Ok(trial)
}
