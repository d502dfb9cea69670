//! Its medals, feats and lifetime figures. `docs/goals.md` says how the medals were measured.

use super::rules::{BLACK, Event, Match, Phase, Rival, WHITE};
use super::{Duel, modes};
use crate::engine::{Board, Ending, Rules, TICKS_PER_SECOND};
use crate::game::{Game, Selection};
use crate::goals::{Feat, Figure};
use crate::text::text;

pub fn medals(board: &Board) -> Option<[i64; 3]> {
    let rival = modes::opponent(Selection::behind(board, Duel::INFO.modes)?)?;
    let [silver, gold] = match rival {
        Rival::Cadet => [6_700, 6_900],
        Rival::Bull => [6_000, 7_000],
        Rival::Pilot => [5_900, 6_800],
        Rival::Mason => [5_300, 5_900],
        Rival::Hawk => [5_000, 6_000],
        Rival::Echo => [4_500, 5_400],
        Rival::Ace => [4_300, 5_200],
    };
    Some([4_000, silver, gold])
}

pub const FEATS: &[Feat<Match>] = &[
    Feat::new(
        "cancel",
        text!(feat.cancel),
        text!(feat.cancel_about),
        |_, event| matches!(event, Event::Cancelled(_)),
    ),
    Feat::new(
        "quick_draw",
        text!(feat.quick_draw),
        text!(feat.quick_draw_about),
        |duel, event| beats_computer(duel, event) && duel.field.ticks <= 5 * TICKS_PER_SECOND,
    ),
    Feat::new(
        "walled_in",
        text!(feat.walled_in),
        text!(feat.walled_in_about),
        |duel, event| beats_computer(duel, event) && duel.ticks_until_walls() == 0,
    ),
    Feat::new(
        "clean_sweep",
        text!(feat.clean_sweep),
        text!(feat.clean_sweep_about),
        |duel, _| duel.wins[BLACK] == 0 && duel.standing().ending == Ending::Won,
    ),
    Feat::new("ace", text!(feat.ace), text!(feat.ace_about), |duel, _| {
        duel.setup.opponent == Some(Rival::Ace) && duel.standing().ending == Ending::Won
    }),
];

pub const FIGURES: &[Figure<Match>] = &[Figure {
    id: "rounds_won",
    name: text!(stats.rounds_won),
    count: |duel, event| beats_computer(duel, event).into(),
}];

fn beats_computer(duel: &Match, event: &Event) -> bool {
    let is_won = matches!(
        duel.phase,
        Phase::Verdict {
            winner: Some(WHITE),
            ..
        }
    );
    is_won && *event == Event::Hit(BLACK) && duel.setup.opponent.is_some()
}
