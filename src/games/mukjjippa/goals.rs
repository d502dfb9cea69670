//! Its medals, feats and lifetime figures. `docs/goals.md` says how the medals were measured.

use super::rules::{Exchange, Match, Side, Verdict};
use crate::engine::{Board, Level, Rules};
use crate::goals::{Feat, Figure};
use crate::text::text;

pub fn medals(board: &Board) -> Option<[i64; 3]> {
    // A match of any length has none: its score grows with its length.
    matches!(board, Board::Mode(_)).then_some([770, 970, 1000])
}

pub const FEATS: &[Feat<Match>] = &[
    Feat::new(
        "one_go",
        text!(feat.one_go),
        text!(feat.one_go_about),
        |game, _| round_won(game).len() == 2,
    ),
    Feat::new(
        "turnabout",
        text!(feat.turnabout),
        text!(feat.turnabout_about),
        |game, _| {
            round_won(game)
                .iter()
                .any(|throw| throw.attacker == Some(Side::Opponent))
        },
    ),
    Feat::new(
        "long_rally",
        text!(feat.long_rally),
        text!(feat.long_rally_about),
        |game, _| round_won(game).len() >= 10,
    ),
    Feat::new(
        "habit",
        text!(feat.habit),
        text!(feat.habit_about),
        |game, _| {
            game.opponent == Some(Level::One)
                && game
                    .rounds
                    .last_chunk::<6>()
                    .is_some_and(|rounds| rounds.iter().all(|round| round.winner == Side::Player))
        },
    ),
    Feat::new(
        "unreadable",
        text!(feat.unreadable),
        text!(feat.unreadable_about),
        |game, _| {
            game.opponent == Some(Level::Three)
                && game.is_over()
                && game.rounds.len() >= 15
                && game.leader() == Some(Side::Player)
        },
    ),
];

pub const FIGURES: &[Figure<Match>] = &[
    Figure {
        id: "rounds",
        name: text!(stats.rounds),
        count: |_, throw| throw.ends_round().into(),
    },
    Figure {
        id: "rounds_won",
        name: text!(stats.rounds_won),
        count: |game, throw| {
            (game.opponent.is_some() && throw.verdict() == Verdict::Wins(Side::Player)).into()
        },
    },
];

/// The throws of the round that the player has just won, if they have.
fn round_won(game: &Match) -> &[Exchange] {
    let round = game
        .history
        .split_inclusive(|throw| throw.ends_round())
        .next_back();
    let is_won =
        |round: &&[Exchange]| round[round.len() - 1].verdict() == Verdict::Wins(Side::Player);
    round.filter(is_won).unwrap_or_default()
}
