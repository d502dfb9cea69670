//! The Mind reader: acts on the predictor for as long as that pays.

use rand::RngExt;

use super::predictor::{Predictor, Weights};
use crate::engine::random::Random;
use crate::games::mukjjippa::rules::{Exchange, Match, Side, Throw, Verdict};

/// How much it may lose by acting on its guesses before it stops, in thirds of a round.
const STARTING_CREDIT: f64 = 6.0;
const MOST_CREDIT: f64 = 12.0;
/// From this much credit it always acts on its guess.
const FULL_TRUST: f64 = 4.0;
/// How much a guess that would have paid earns back while it is playing at random.
const RECOVERY: f64 = 0.1;

pub struct Reader {
    predictor: Predictor,
    seen: usize,
    credit: f64,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            predictor: Predictor::new(Weights::fitted()),
            seen: 0,
            credit: STARTING_CREDIT,
        }
    }
}

impl Reader {
    pub fn choose(&mut self, game: &Match, random: &mut Random) -> Option<Throw> {
        for &exchange in &game.history[self.seen..] {
            self.learn(exchange);
        }
        self.seen = game.history.len();
        // The first throw is left to chance, or every match would open the same way.
        (self.seen > 0 && random.random::<f64>() < self.trust()).then(|| self.reply(game.attacker))
    }

    fn trust(&self) -> f64 {
        (self.credit / FULL_TRUST).clamp(0.0, 1.0)
    }

    /// Matches the predicted throw when attacking, and beats it otherwise.
    fn reply(&self, attacker: Option<Side>) -> Throw {
        let predicted = self.predictor.predict();
        if attacker == Some(Side::Opponent) {
            predicted
        } else {
            predicted.beaten_by()
        }
    }

    /// Credit follows what its guesses really won or lost, so nobody can bait it for more than it
    /// has gained.
    fn learn(&mut self, exchange: Exchange) {
        let mut guessed = exchange;
        guessed.throws.opponent = self.reply(exchange.attacker);
        let gain = worth(guessed.verdict())
            - exchange
                .attacker
                .map_or(0.0, |side| worth(Verdict::Attacks(side)));
        self.credit = (self.credit + gain * self.trust().max(RECOVERY)).clamp(-1.0, MOST_CREDIT);
        self.predictor.learn(exchange.throws);
    }
}

/// To the computer, in thirds of a round: under random play the attacker takes two rounds in three.
fn worth(verdict: Verdict) -> f64 {
    let sign = |side: Side| if side == Side::Opponent { 1.0 } else { -1.0 };
    match verdict {
        Verdict::Tie => 0.0,
        Verdict::Attacks(side) => sign(side),
        Verdict::Wins(side) => 3.0 * sign(side),
    }
}
