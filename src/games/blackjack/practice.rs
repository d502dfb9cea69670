//! The practice table: its menu, and what its tutor asks and says. The screen and plain mode
//! share it.

mod menu;

use std::borrow::Cow;

pub use self::menu::Rule;
use super::coach::chart::Chart;
use super::coach::count::{HiLo, Spread};
use super::coach::review::Review;
use super::rules::{Coaching, Command, Counting, Names, Phase, Table, Terms};
use super::subjects;
use crate::engine::Board;
use crate::game::Mode;
use crate::goals::Answer;
use crate::text::{Language, Message, grouped, msg, signed, text};

/// The count is asked for after one round in so many, on average.
const ROUNDS_A_QUESTION: usize = 4;

pub const MODE: Mode = Mode {
    id: "practice",
    name: text!(practice.name),
    about: text!(practice.about),
    board: Board::Mode(Cow::Borrowed("practice")),
    is_ranked: false,
    has_levels: false,
    needs_screen: false,
    rungs: &[],
};

pub fn opening(terms: Terms, language: Language) -> Option<Command> {
    let name = Names::read(language.get(text!(practice.player))).ok()?;
    Some(Command::Open(terms, name))
}

/// Before the next bet. The cards dealt decide when, so that it cannot be foreseen.
pub fn asks_for_count(table: &Table) -> bool {
    table
        .practice()
        .is_some_and(|practice| practice.count == Counting::Hidden)
        && table.phase == Phase::Settled
        && !table.is_shuffle_due()
        && table.shoe.dealt().is_multiple_of(ROUNDS_A_QUESTION)
}

pub fn mark_count(table: &Table, given: i32) -> (Answer, Message) {
    let count = HiLo::at(table);
    let is_right = given == count.running;
    let remark = if is_right {
        msg!(practice.count_right, count = count.message())
    } else {
        msg!(
            practice.count_wrong,
            given = signed(given.into()),
            count = count.message()
        )
    };
    (
        Answer {
            subject: subjects::RUNNING,
            item: None,
            is_right,
            seconds: None,
        },
        remark,
    )
}

/// What a counter would bet now.
pub struct BetAdvice {
    chips: i64,
    players_edge: f64,
}

impl BetAdvice {
    /// None unless a bet is awaited at a practice table where the cards are counted.
    pub fn at(table: &Table, chart: &Chart) -> Option<Self> {
        table
            .practice()
            .filter(|practice| practice.count != Counting::Off)?;
        let (stakes, count) = (table.stakes?, HiLo::at(table));
        let players_edge = count.players_edge(chart.house_edge(&stakes.house));
        let steps = if players_edge > 0.0 {
            Spread::USUAL.steps(count.true_count())
        } else {
            1
        };
        let most = stakes.most(table.seats[table.bettor()?].chips);
        Some(Self {
            chips: most.min(steps * stakes.step()),
            players_edge,
        })
    }

    pub fn message(&self) -> Message {
        let (percent, chips) = (
            format!("{:.1}", 100.0 * self.players_edge.abs()),
            grouped(self.chips),
        );
        if percent == "0.0" {
            msg!(practice.bet_even, chips = chips)
        } else if self.players_edge > 0.0 {
            msg!(practice.bet_ahead, percent = percent, chips = chips)
        } else {
            msg!(practice.bet_behind, percent = percent, chips = chips)
        }
    }

    /// For a bet that was made without seeing the count, and is more than twice or under half this.
    pub fn objection(&self, bet: i64) -> Option<Message> {
        (bet > 2 * self.chips || 2 * bet < self.chips).then(|| {
            msg!(
                practice.bet_astray,
                bet = grouped(bet),
                chips = grouped(self.chips)
            )
        })
    }
}

/// Whether the coach speaks up after a mistake.
pub fn corrects(table: &Table) -> bool {
    table
        .practice()
        .is_some_and(|practice| practice.coach != Coaching::Never)
}

/// What the coach says of this round's latest mistake.
pub fn correction(table: &Table, review: &Review) -> Option<Message> {
    let decisions = review
        .ledgers
        .first()
        .filter(|_| corrects(table))?
        .decisions
        .iter()
        .rev();
    decisions
        .take_while(|decision| decision.round == table.round)
        .find_map(|decision| decision.judge()?.correction())
}
