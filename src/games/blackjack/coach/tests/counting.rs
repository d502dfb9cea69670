//! The count, the deviations, and what millions of rounds come to.

use super::chart::house;
use crate::engine::Level;
use crate::games::blackjack::Blackjack;
use crate::games::blackjack::bot::{Marathon, Totals};
use crate::games::blackjack::coach::chart::Chart;
use crate::games::blackjack::coach::count::{HiLo, Spread};
use crate::games::blackjack::coach::deviations::{self, DEVIATIONS};
use crate::games::blackjack::rules::Move::{Double, Hit, Split, Stand, Surrender};
use crate::games::blackjack::rules::{Cards, Command, Stakes};
use crate::games::blackjack::tests::{apply, cards, seated};
use crate::testing::config;

fn marathon(settings: &str, spread: Option<Spread>, rounds: u64) -> Totals {
    let stakes = Stakes {
        house: house(settings),
        ..config().settings::<Blackjack>().stakes(Level::Two)
    };
    Marathon::new(stakes, spread)
        .play(rounds, 1, |_| {})
        .unwrap()
}

/// Three standard errors are then 0.07, which is less than any one rule of the table is worth.
#[test]
#[ignore = "it is slow, and .ci/run runs it"]
fn in_bulk_playing_the_chart_lands_on_the_edge_that_was_worked_out() {
    let harsh = "decks = 1\ndealer_hits_soft_17 = true\nsurrender = false\ndouble_after_split = false\nnatural_pays = '6:5'\ncut_card_percent = 1";
    for settings in ["", harsh] {
        let house = house(settings);
        let played = -100.0 * marathon(settings, None, 24_000_000).gains.mean();
        let solved = 100.0 * Chart::of(&house).house_edge(&house);
        assert!((played - solved).abs() < 0.07, "{played}, {solved}");
    }
}

#[test]
#[ignore = "it is slow, and .ci/run runs it"]
fn in_bulk_a_counter_wins_and_each_true_count_is_worth_about_half_a_percent() {
    let totals = marathon("", Some(Spread::USUAL), 8_000_000);
    assert!(totals.gains.mean() > 0.01, "{totals:?}");
    let percent_a_count = 100.0 * (totals.at(3).mean() - totals.at(-3).mean()) / 6.0;
    assert!((0.4..0.65).contains(&percent_a_count), "{percent_a_count}");
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_cores() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap()
            .install(|| marathon("", Some(Spread::USUAL), 234_567))
    });
    assert_eq!((one.gains.rounds, &one), (234_567, &three));
}

#[test]
fn the_true_count_is_rounded_down_and_the_bet_rises_from_two_to_five() {
    let true_count = |running, unseen| HiLo { running, unseen }.true_count();
    assert_eq!(
        [true_count(7, 104), true_count(-1, 104), true_count(0, 52)],
        [3, -1, 0]
    );
    assert_eq!(
        [-3, 1, 2, 3, 4, 5, 9].map(|count| Spread::USUAL.steps(count)),
        [1, 1, 4, 7, 9, 12, 12]
    );
}

#[test]
fn the_count_for_a_bet_is_zero_when_the_shoe_is_about_to_be_shuffled() {
    for (cut, running) in [(75, 4), (1, 0)] {
        let settings = format!("blackjack.casino.cut_card_percent = {cut}");
        let mut table = seated(Level::Two, &settings, "a", "2 6 3 5 7");
        apply(&mut table, &Command::Bet(10));
        apply(&mut table, &Command::Play(Stand));
        assert_eq!(HiLo::at(&table).running, running);
    }
}

#[test]
fn a_counter_departs_at_the_index_and_surrenders_before_anything_else() {
    let chart = Chart::of(&house(""));
    for (hand, up, true_count, expected) in [
        ("10 6", 10, 5, Surrender),
        ("10 2 4", 10, 0, Stand),
        ("10 2 4", 10, -1, Hit),
        ("10 5", 10, 0, Surrender),
        ("10 5", 10, -1, Hit),
        ("7 7", 10, 3, Surrender),
        ("10 2", 4, 0, Stand),
        ("10 2", 4, -1, Hit),
        ("6 6", 4, -1, Split),
        ("8 8", 10, 4, Split),
        ("K Q", 6, 4, Split),
        ("K Q", 6, 3, Stand),
        ("5 5", 10, 4, Double),
        ("2 3 5", 10, 4, Hit),
        ("A 5", 10, 4, Hit),
    ] {
        let cards = Cards::of(&cards(hand));
        let is_legal = |chosen| match chosen {
            Hit | Stand => true,
            Split => cards.is_pair(),
            Double | Surrender => cards.len() == 2,
        };
        assert_eq!(
            deviations::choose(chart, &cards, up, true_count, is_legal),
            expected,
            "{hand} against {up} at {true_count}"
        );
    }
}

/// docs/blackjack.md has these figures.
#[test]
fn the_solvers_indices_stand_beside_the_published_ones() {
    let mut lines = vec![format!(
        "insurance: 3, {:.1}",
        deviations::solved_insurance_index()
    )];
    lines.extend(DEVIATIONS.map(|deviation| {
        format!(
            "{} {:?}: {}, {:.1}",
            deviation.place,
            deviation.at_or_above,
            deviation.index,
            deviation.solved_index(&house(""))
        )
    }));
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn the_count_that_is_shown_reaches_an_index_only_when_the_count_in_use_does() {
    for (running, unseen) in
        (-30..=30).flat_map(|running| (20..=416).map(move |unseen| (running, unseen)))
    {
        let count = HiLo { running, unseen };
        let words = crate::testing::english(&count.message());
        let shown: f64 = words.rsplit(' ').next().unwrap().parse().unwrap();
        assert_eq!(
            shown.floor() as i32,
            count.true_count(),
            "{words} with {unseen} unseen"
        );
    }
}
