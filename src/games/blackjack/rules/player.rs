//! A player, their hands, and what a hand is paid.

use super::card::{BEST_TOTAL, Cards};
use super::house::Payout;
use super::state::{Finished, State};

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Player {
    pub name: String,
    /// What is on the table is not counted here.
    pub chips: i64,
    /// From the practice table.
    pub borrowed: i64,
    pub last_bet: i64,
    pub insurance: i64,
    pub hands: Vec<Hand>,
    pub has_left: bool,
    /// From a room, before the sitting was over. Such a player has no place in the standings.
    pub has_quit: bool,
    /// Wins since the last loss, and the most that there have been.
    pub streak: i64,
    pub best_streak: i64,
    /// Everything that the last settlement paid out, stakes included.
    pub paid: i64,
}

impl Player {
    pub fn new(name: String, chips: i64) -> Self {
        Self {
            name,
            chips,
            borrowed: 0,
            last_bet: 0,
            insurance: 0,
            hands: Vec::new(),
            has_left: false,
            has_quit: false,
            streak: 0,
            best_streak: 0,
            paid: 0,
        }
    }

    pub fn staked(&self) -> i64 {
        self.insurance + self.hands.iter().map(|hand| hand.bet).sum::<i64>()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Hand {
    pub state: State,
    pub bet: i64,
    pub is_split: bool,
    pub is_surrendered: bool,
    /// None until the round is settled.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Natural,
    Win,
    Push,
    Lose,
    Surrendered,
}

impl Verdict {
    /// The stake and the winnings together.
    pub fn payout(self, bet: i64, natural_pays: Payout) -> i64 {
        match self {
            Self::Natural => bet + natural_pays.winnings(bet),
            Self::Win => bet * 2,
            Self::Push => bet,
            Self::Surrendered => bet / 2,
            Self::Lose => 0,
        }
    }
}

impl Hand {
    pub fn new(bet: i64) -> Self {
        Self {
            state: State::dealt(Cards::default()),
            bet,
            is_split: false,
            is_surrendered: false,
            verdict: None,
        }
    }

    pub fn cards(&self) -> &Cards {
        self.state.cards()
    }

    pub fn is_bust(&self) -> bool {
        matches!(self.state, State::Finished(Finished::Bust(_)))
    }

    pub fn is_natural(&self) -> bool {
        !self.is_split && self.cards().is_two_card_21()
    }

    /// Whether the dealer's further cards can still matter to it.
    pub fn is_live(&self) -> bool {
        !(self.is_bust() || self.is_surrendered || self.is_natural())
    }

    /// Where naturals do not count, all 21s are equal.
    pub fn judge(&self, dealer: &Cards, naturals_count: bool) -> Verdict {
        let own = self.cards().total();
        let house = dealer.total();
        match (
            naturals_count && self.is_natural(),
            naturals_count && dealer.is_two_card_21(),
        ) {
            _ if self.is_surrendered => Verdict::Surrendered,
            (true, true) => Verdict::Push,
            (true, false) => Verdict::Natural,
            (false, true) => Verdict::Lose,
            _ if self.is_bust() => Verdict::Lose,
            _ if house > BEST_TOTAL || own > house => Verdict::Win,
            _ if own == house => Verdict::Push,
            _ => Verdict::Lose,
        }
    }
}
