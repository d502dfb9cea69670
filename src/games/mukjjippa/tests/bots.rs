//! The three computer players, and what the results say of habits.

use super::*;

/// The player's share of all the rounds of several matches, in percent.
fn share<P: FnMut(&Match) -> Throw>(
    level: Level,
    rounds: u32,
    matches: u64,
    mut player: impl FnMut() -> P,
) -> f64 {
    let won: u32 = (0..matches)
        .map(|seed| wins(&play(level, rounds, seed, player()).rounds)[0])
        .sum();
    100.0 * won as f64 / (f64::from(rounds) * matches as f64)
}

/// The best answer to a throw that is known to be coming.
pub fn answer(game: &Match, expected: Throw) -> Throw {
    if game.attacker == Some(Side::Player) {
        expected
    } else {
        expected.beaten_by()
    }
}

#[test]
fn against_the_fair_opponent_a_round_takes_four_and_a_half_throws_and_is_a_coin_toss() {
    let game = play(Level::Two, 999, 1, |_| Rock);
    assert!(
        (4300..4700).contains(&game.history.len()) && (460..540).contains(&wins(&game.rounds)[0])
    );
}

#[test]
fn whoever_spots_the_rookies_habit_wins_three_rounds_in_four_and_the_results_reveal_it() {
    for &habit in Habit::VARIANTS {
        let seed = (0..)
            .find(|&seed| Habit::of(&started(Level::One, 1, seed)) == habit)
            .unwrap();
        let game = play(Level::One, 999, seed, |game| {
            answer(game, habit.next(game.hands()))
        });
        println!("{habit:?}: {} of 999", wins(&game.rounds)[0]);
        assert!(wins(&game.rounds)[0] >= 750);
        assert!(
            english(&words::mind_game(&game, &Default::default())[0])
                .starts_with("The Rookie's habit: it ")
        );
    }
}

#[test]
fn the_mind_reader_takes_over_85_of_100_rounds_from_simple_players() {
    type Player = fn(&Match) -> Throw;
    let players: [(&str, Player); 6] = [
        ("rock", |_| Rock),
        ("paper", |_| Paper),
        ("cycle", |game| game.hands().player.cycled(1)),
        ("cycle back", |game| game.hands().player.cycled(-1)),
        ("win-stay-lose-shift", |game| {
            game.hands()
                .player
                .cycled(isize::from(game.hands().stronger() != Some(Side::Player)))
        }),
        ("tie-stay", |game| {
            game.hands().player.cycled(-isize::from(
                game.hands().stronger() == Some(Side::Opponent),
            ))
        }),
    ];
    for (name, player) in players {
        let worst = (0..20)
            .map(|seed| wins(&play(Level::Three, 100, seed, player).rounds)[1])
            .min()
            .unwrap();
        println!("{name}: at least {worst} of 100");
        assert!(worst > 85, "{name}");
    }
}

#[test]
fn no_simple_counter_strategy_takes_more_than_55_percent_from_the_mind_reader() {
    for offsets in (0..54).map(|code| [code % 3, code / 3 % 3, code / 9 % 3, code / 27]) {
        // Steps from its own last throw or the computer's, by who attacks.
        let player = move |game: &Match| {
            [game.hands().player, game.hands().opponent][offsets[3] as usize]
                .cycled(offsets[game.attacker.map_or(2, |side| side as usize)])
        };
        assert!(
            share(Level::Three, 300, 1, || player) <= 55.0,
            "{offsets:?}"
        );
    }
}

#[test]
fn even_a_player_with_a_copy_of_the_predictor_takes_no_more_than_55_percent() {
    // It plays rock for a while as bait, then answers the very throw that the predictor calls for.
    for (bait, strike) in [(0, 1), (4, 4), (10, 10), (10, 30), (3, 30)] {
        let player = || {
            let mut copy = Predictor::new(Weights::fitted());
            move |game: &Match| {
                game.history.last().inspect(|last| copy.learn(last.throws));
                let coming = if game.attacker == Some(Side::Opponent) {
                    copy.predict()
                } else {
                    copy.predict().beaten_by()
                };
                if game.history.len() % (bait + strike) < bait {
                    Rock
                } else {
                    answer(game, coming)
                }
            }
        };
        let share = share(Level::Three, 999, 3, player);
        println!("bait {bait}, strike {strike}: {share:.1}%");
        assert!(share <= 55.0);
    }
}

fn made_up_players(count: u64, next: impl Fn(Throw, Throw) -> Throw) -> Vec<fitting::Player> {
    let player = |seed: u64| {
        let (mut random, mut player) = (random::seeded(seed), Rock);
        let mut any = move || Throw::VARIANTS[random.random_range(0..3u32) as usize];
        let throws = |_| {
            player = next(player, any());
            Throws {
                player,
                opponent: any(),
            }
        };
        (0..200).map(throws).collect()
    };
    (0..count).map(player).collect()
}

#[test]
fn the_predictor_names_a_third_of_random_throws() {
    let accuracy = Accuracy::of(Weights::fitted(), &made_up_players(100, |_, any| any));
    assert!(
        (32.3..34.4).contains(&accuracy.all.percent()),
        "{}",
        accuracy.all.percent()
    );
    assert_eq!(
        (accuracy.all.throws, accuracy.first_30.throws),
        (20_000, 3000)
    );
}

#[test]
fn fitting_learns_what_people_in_general_do_and_writes_weights_that_load() {
    let players = made_up_players(2, |last, _| last.cycled(1));
    let weights: Weights = toml::from_str(&fitting::fit(&players).to_text()).unwrap();
    assert!(Accuracy::of(&weights, &players).first_30.percent() > 95.0);
    assert_eq!(Weights::fitted().people.len(), weights.people.len());
}

#[test]
fn a_malformed_line_of_throws_is_named() {
    assert_eq!(fitting::read_throws("RS pp\r\n\nSR\n").unwrap().len(), 2);
    assert!(
        english(&fitting::read_throws("RS\n\nRS RX").unwrap_err()).starts_with("line 3: \"RX\"")
    );
}

#[test]
fn a_habit_is_stated_only_where_the_counts_support_it() {
    let mut random = random::seeded(9);
    let mut any = || Throw::VARIANTS[random.random_range(0..3u32) as usize];
    let false_alarms = (0..200)
        .filter(|&seed| insight::tendency(&play(Level::Two, 20, seed, |_| any()).history).is_some())
        .count();
    assert!(false_alarms <= 10, "{false_alarms}");
    let has_lost = |game: &Match| {
        game.history
            .last()
            .is_some_and(|last| last.attacker == Some(Side::Player))
            && game.attacker == Some(Side::Opponent)
    };
    let game = play(Level::Two, 40, 1, |game| {
        if has_lost(game) { Scissors } else { any() }
    });
    let found = insight::tendency(&game.history).unwrap();
    assert_eq!(
        (found.situation, found.reaction, found.times),
        (Situation::LostAttack, Reaction::Scissors, found.out_of)
    );
    assert!(
        english(&words::mind_game(&game, &Default::default())[0])
            .starts_with("After losing the attack you threw scissors")
    );
}

#[test]
fn being_read_means_being_matched_by_an_attacker_or_else_beaten() {
    let mut game = started(Level::Three, 9, 0);
    for (player, computer) in [(Rock, Rock), (Rock, Paper), (Rock, Paper), (Rock, Rock)] {
        throw(&mut game, player, computer);
    }
    assert_eq!(insight::times_read(&game.history), 2);
}
