//! The Rookie, who has one habit at a time.

use rand::RngExt;
use strum::VariantArray;

use crate::engine::random::{self, Random};
use crate::engine::{Choice, Rules};
use crate::games::mukjjippa::rules::{Match, Round, Side, Throw, Throws};

const FOLLOWS_PERCENT: u32 = 80;
/// It takes so many lost rounds in a row as a sign that it is being read.
const LOSSES_TO_NOTICE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Habit {
    /// Repeats a throw that won or tied; after a loss, takes what would have won.
    Repeats,
    Cycles,
    CyclesBack,
    Copies,
    Counters,
    LovesRock,
}

impl Habit {
    pub fn of(game: &Match) -> Self {
        *Self::all_of(game).last().expect("it begins with one")
    }

    /// Those that it has had, oldest first. None comes twice.
    pub fn all_of(game: &Match) -> Vec<Self> {
        let in_play = &game.rounds[..game.rounds.len() - usize::from(game.is_over())];
        let changes = Self::changes(game, in_play)
            .filter(|&changed| changed)
            .count();
        let (mut random, mut unused) = (random::seeded(game.seed), Self::VARIANTS.to_vec());
        let draw = |_| unused.remove(random.random_range(0..unused.len() as u32) as usize);
        (0..=changes).take(Self::VARIANTS.len()).map(draw).collect()
    }

    /// Whether it changes after each of the rounds. In the specified match it never does.
    pub fn changes(game: &Match, rounds: &[Round]) -> impl Iterator<Item = bool> {
        rounds.iter().scan(0, |losses: &mut u32, round| {
            *losses = if round.winner == Side::Player {
                *losses + 1
            } else {
                0
            };
            Some(game.is_first_to() && *losses > 0 && losses.is_multiple_of(LOSSES_TO_NOTICE))
        })
    }

    /// What the habit calls for after the last throws.
    pub fn next(self, last: Throws) -> Throw {
        match self {
            Self::Repeats if last.stronger() == Some(Side::Player) => last.player.beaten_by(),
            Self::Repeats => last.opponent,
            Self::Cycles => last.opponent.cycled(1),
            Self::CyclesBack => last.opponent.cycled(-1),
            Self::Copies => last.player,
            Self::Counters => last.player.beaten_by(),
            Self::LovesRock => Throw::Rock,
        }
    }

    pub(super) fn choose(self, game: &Match, random: &mut Random) -> Option<Throw> {
        let last = game.history.last()?;
        random
            .random_ratio(FOLLOWS_PERCENT, 100)
            .then(|| self.next(last.throws))
    }
}
