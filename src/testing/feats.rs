//! The feats that no sample recording does can be done too.

use super::config;
use crate::engine::{CommandSource, Level, Rules, State, TICKS_PER_SECOND};
use crate::game::{Game, Selection};
use crate::games::arena::rules::Order;
use crate::games::{blackjack, duel, mukjjippa, shooter};
use crate::goals::Deeds;

fn feats<G: Game>(
    level: Level,
    seed: u64,
    mut decide: impl FnMut(&State<G::Rules>) -> Vec<<G::Rules as Rules>::Command>,
) -> Vec<&'static str> {
    let setup = G::setup(Selection::level(level), &config().settings::<G>());
    let (mut state, mut deeds) = (State::<G::Rules>::new(setup, seed), Deeds::default());
    while !state.rules().is_over() && state.tick() < 180 * TICKS_PER_SECOND {
        let events = state.step(&decide(&state)).unwrap();
        deeds.observe(G::GOALS, state.rules(), &events);
    }
    deeds.feats.iter().map(|feat| feat.id).collect()
}

#[track_caller]
fn some_seed_does(wanted: &[&str], play: impl Fn(u64) -> Vec<&'static str>) {
    for feat in wanted {
        assert!((1..30).any(|seed| play(seed).contains(feat)), "{feat}");
    }
}

#[test]
fn the_computer_players_can_do_the_harder_feats() {
    some_seed_does(&["marksman", "untouched", "unstoppable"], |seed| {
        let mut bot = shooter::bot::Bot::new(seed);
        feats::<shooter::Shooter>(Level::Two, seed, |state| {
            vec![bot.order(state.rules()).into()]
        })
    });
    some_seed_does(&["ace", "walled_in"], |seed| {
        let mut bots = [0, 1]
            .map(|seat| duel::bot::Bot::new(duel::rules::Rival::Ace, seed + seat as u64, seat));
        feats::<duel::Duel>(Level::Three, seed, |state| {
            let holds_fire = seed.is_multiple_of(2) && state.rules().ticks_until_walls() > 0;
            let orders = bots.iter_mut().map(|bot| bot.order(state.rules()));
            orders
                .map(|order| Order {
                    fire: order.fire.filter(|_| !holds_fire),
                    ..order
                })
                .collect()
        })
    });
    some_seed_does(&["five_cards"], |seed| {
        feats::<blackjack::Blackjack>(Level::Two, seed, |state| {
            let mut bot = blackjack::bot::Bot::new(&state.rules().stakes.unwrap());
            let seat = || "seat bot".parse().unwrap();
            vec![
                bot.command(0, state)
                    .filter(|_| state.tick() > 0)
                    .unwrap_or_else(seat),
            ]
        })
    });
}

#[test]
fn mukjjippas_feats_take_just_what_they_say() {
    let play = |level: Level, rounds: u32, attacks: usize| {
        let round = [vec!["rock scissors"; attacks], vec!["rock rock"]].concat();
        let first = format!("rounds {rounds}");
        feats::<mukjjippa::Mukjjippa>(level, 1, |state| match state.tick() as usize {
            0 => vec![first.parse().unwrap()],
            step => round[(step - 1) % round.len()]
                .split(' ')
                .map(|throw| throw.parse().unwrap())
                .collect(),
        })
    };
    assert_eq!(play(Level::One, 5, 8), [""; 0]);
    assert_eq!(play(Level::One, 6, 9), ["long_rally", "habit"]);
    assert_eq!(play(Level::Three, 14, 1), ["one_go"]);
    assert_eq!(play(Level::Three, 15, 2), ["unreadable"]);
}
