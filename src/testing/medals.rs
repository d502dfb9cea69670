//! Measures the medals again. `docs/goals.md` says what each one stands for.

use rand::RngExt;
use strum::VariantArray;

use super::{cabinet, config};
use crate::engine::{Board, CommandSource, Ending, Level, Rules, State, TICKS_PER_SECOND, random};
use crate::game::{Game, Selection};
use crate::games::blackjack::rules::{Move, Names, Phase};
use crate::games::invasion::bot::Pilot;
use crate::games::mukjjippa::rules::Throw;
use crate::games::{blackjack, duel, invasion, mukjjippa, shooter};

type Commands<G> = Vec<<<G as Game>::Rules as Rules>::Command>;

/// Plays until the run is over or there are no commands.
fn play<G: Game>(
    selection: Selection,
    seed: u64,
    mut decide: impl FnMut(&State<G::Rules>) -> Option<Commands<G>>,
) -> State<G::Rules> {
    let mut state = State::<G::Rules>::new(G::setup(selection, &config().settings::<G>()), seed);
    while !state.rules().is_over()
        && let Some(commands) = decide(&state)
    {
        state.step(&commands).unwrap();
    }
    state
}

fn percentiles<const N: usize>(
    scores: impl Iterator<Item = i64>,
    percents: [usize; N],
) -> [i64; N] {
    let mut scores: Vec<i64> = scores.collect();
    scores.sort_unstable();
    percents.map(|percent| scores[scores.len() * percent / 100])
}

fn score<R: Rules>(state: &State<R>) -> i64 {
    state.rules().standing().score
}

fn of_shooter(selection: Selection) -> [i64; 3] {
    let run = |seed: u64| {
        let mut bot = shooter::bot::Bot::new(seed);
        score(&play::<shooter::Shooter>(selection, seed, |state| {
            (state.tick() < 180 * TICKS_PER_SECOND).then(|| vec![bot.order(state.rules()).into()])
        }))
    };
    let [gold] = percentiles((1..=21).map(run), [50]).map(rounded);
    [gold / 4, gold / 2, gold]
}

fn of_invasion(selection: Selection) -> [i64; 3] {
    let [silver, gold] = [(Pilot::Regular, 25), (Pilot::Expert, 75)].map(|(pilot, percent)| {
        let run = |seed: u64| {
            let mut bots = [seed, !seed].map(|seed| invasion::bot::Bot::new(pilot, seed));
            score(&play::<invasion::Invasion>(selection, seed, |state| {
                let world = state.rules();
                let goes_on = !world.has_won() && state.tick() < invasion::trial::LONGEST_TICKS;
                goes_on.then(|| {
                    world
                        .awaited()
                        .map(|seat| bots[seat].decide(world, seat))
                        .collect()
                })
            }))
        };
        percentiles((1..=41).map(run), [percent])[0]
    });
    println!("{:?}: {silver} and {gold}", selection.board());
    // A medal that was won under an earlier ruleset must stay won, so none is ever raised.
    let [bronze, old_silver, old_gold] =
        (invasion::Invasion::INFO.medals)(&selection.board()).unwrap();
    [bronze, silver.min(old_silver), gold.min(old_gold)]
}

fn of_duel(selection: Selection) -> [i64; 3] {
    let won = |seed: u64| {
        let mut ace = duel::bot::Bot::new(Level::Three.into(), !seed, 0);
        let mut rival = None;
        let end = play::<duel::Duel>(selection, seed, |state| {
            let rivals = rival.get_or_insert_with(|| duel::Duel::lineup(state.rules()));
            Some(vec![ace.order(state.rules()), rivals.command(1, state)?])
        });
        (end.rules().standing().ending == Ending::Won).then(|| score(&end))
    };
    let [narrow, median] = percentiles((1..=100).filter_map(won), [15, 50]);
    // Three rounds to two, with no time to spare.
    [4000, narrow, median]
}

fn of_mukjjippa(selection: Selection) -> [i64; 3] {
    use mukjjippa::rules::Command;
    let run = |seed: u64| {
        let (mut random, mut rival) = (random::seeded(!seed), None);
        score(&play::<mukjjippa::Mukjjippa>(selection, seed, |state| {
            let game = state.rules();
            let other = rival
                .get_or_insert_with(|| mukjjippa::bot::Bot::new(selection.level))
                .throw(game);
            Some(
                [Throw::VARIANTS[random.random_range(0..3)], other]
                    .map(Command::Throw)
                    .into(),
            )
        }))
    };
    percentiles((1..=2000).map(run), [75, 93, 99])
}

fn of_blackjack(selection: Selection) -> [i64; 3] {
    use blackjack::rules::Command;
    let run = |seed: u64| {
        let mut bot = None;
        score(&play::<blackjack::Blackjack>(selection, seed, |state| {
            let table = state.rules();
            let command = match (table.phase, table.stakes) {
                (Phase::Seating, _) => Command::Seat(Names::read("bot").unwrap()),
                (_, Some(stakes)) => match bot
                    .get_or_insert_with(|| blackjack::bot::Bot::new(&stakes))
                    .command(0, state)?
                {
                    Command::Bet(_) => Command::Bet(stakes.most(table.seats[0].chips)),
                    other => other,
                },
                (Phase::Playing(turn), _) if table.hand(turn).cards().total() < 17 => {
                    Command::Play(Move::Hit)
                }
                (Phase::Playing(_), _) => Command::Play(Move::Stand),
                _ => (table.round < 30).then_some(Command::NextRound)?,
            };
            Some(vec![command])
        }))
    };
    // The boldest bets are the likeliest way to a high score, so they set the medals.
    let [silver, gold] = percentiles((1..=2000).map(run), [93, 99]).map(rounded);
    [silver * silver / gold, silver, gold]
}

/// Down to two significant digits.
fn rounded(score: i64) -> i64 {
    let unit = 10i64.pow(score.ilog10().saturating_sub(1));
    score / unit * unit
}

fn check<G: Game>(measure: fn(Selection) -> [i64; 3]) {
    let (declared, measured): (Vec<_>, Vec<_>) = cabinet::<G>()
        .selections()
        .filter(|selection| selection.mode.is_none_or(|mode| mode.is_ranked))
        .filter(|selection| selection.board() != Board::Versus)
        .filter(|selection| selection.mode.is_some() || G::INFO.shown_mode.is_none())
        .map(|selection| {
            (
                (G::INFO.medals)(&selection.board()),
                Some(measure(selection).map(rounded)),
            )
        })
        .unzip();
    assert_eq!(declared, measured, "{}", G::INFO.id);
}

#[test]
fn blackjacks_medals_are_what_its_computer_player_scores() {
    check::<blackjack::Blackjack>(of_blackjack);
}

#[test]
#[ignore = "it takes minutes; run it when a game's balance changes"]
fn the_medals_of_the_other_games_are_what_the_computer_players_score() {
    check::<mukjjippa::Mukjjippa>(of_mukjjippa);
    check::<duel::Duel>(of_duel);
    check::<shooter::Shooter>(of_shooter);
}

#[test]
#[ignore = "it takes minutes; run it when the game's balance changes"]
fn invasions_medals_are_what_its_pilots_score() {
    check::<invasion::Invasion>(of_invasion);
}
