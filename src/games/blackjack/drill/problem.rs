//! One question of a drill, and how a reply to it is marked.

use super::Pace;
use super::indices::Index;
use crate::games::blackjack::coach::advice::Advice;
use crate::games::blackjack::coach::chart::Chart;
use crate::games::blackjack::coach::count::{HiLo, running_count, tag};
use crate::games::blackjack::coach::deviations::{Deviation, INSURANCE_INDEX};
use crate::games::blackjack::coach::odds::Question;
use crate::games::blackjack::rules::{Card, House, Move};
use crate::games::blackjack::words::{insurance_name, kind_name, move_name, play_name, value_name};
use crate::text::{Message, Text, msg, signed};

/// The shoe that the discard tray is filled from.
pub const TRAY_DECKS: u16 = 6;
/// Costs are told for a bet of so many chips.
const BET: f64 = 100.0;

#[derive(Clone, Debug)]
pub enum Problem {
    /// By the chart.
    Hand(Deal),
    /// At a true count.
    Deviation(Deal, Deviation, i32),
    Insurance(Deal, i32),
    Value(Card),
    /// All but a few of a deck's cards.
    Deck(Vec<Card>),
    Rounds {
        from: i32,
        rounds: Vec<Round>,
        pace: Pace,
    },
    Tray(HiLo),
}

#[derive(Clone, Debug)]
pub struct Deal {
    pub question: Question,
    pub up: Card,
}

/// Its cards as they come, each with its place: the dealer's is 0.
pub type Round = Vec<(usize, Card)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Move(Move),
    Insure(bool),
    Number(i32),
}

#[derive(Clone)]
pub struct Grade {
    pub is_right: bool,
    /// What was right, in short.
    pub headline: Message,
    pub explanation: Message,
    /// For the list of what was missed.
    pub reminder: Option<Message>,
}

impl Problem {
    pub fn deal(&self) -> Option<&Deal> {
        match self {
            Self::Hand(deal) | Self::Deviation(deal, ..) | Self::Insurance(deal, _) => Some(deal),
            _ => None,
        }
    }

    pub fn true_count(&self) -> Option<i32> {
        match *self {
            Self::Deviation(.., true_count) | Self::Insurance(_, true_count) => Some(true_count),
            _ => None,
        }
    }

    /// Its name for spaced repetition.
    pub fn item(&self) -> Option<String> {
        match self {
            Self::Hand(deal) => Some(deal.question.place().to_string()),
            Self::Deviation(_, deviation, _) => Some(Index::Play(*deviation).item()),
            Self::Insurance(..) => Some(Index::Insurance.item()),
            _ => None,
        }
    }

    /// Too slow for a frame if it has a deal.
    pub fn mark(&self, reply: Reply, house: &House) -> Grade {
        match self {
            Self::Hand(deal) => mark_hand(&deal.question, reply, house),
            &Self::Deviation(_, deviation, true_count) => {
                let due = deviation.play(true_count);
                mark_index(
                    Index::Play(deviation),
                    reply == Reply::Move(due),
                    move_name(due),
                    house,
                )
            }
            &Self::Insurance(_, true_count) => {
                let due = true_count >= INSURANCE_INDEX;
                mark_index(
                    Index::Insurance,
                    reply == Reply::Insure(due),
                    insurance_name(due),
                    house,
                )
            }
            Self::Value(card) => mark_number(reply, tag(card.points()), msg!(drill.tags)),
            Self::Deck(cards) => mark_count(reply, 0, cards),
            Self::Rounds { from, rounds, .. } => {
                let cards: Vec<Card> = rounds.iter().flatten().map(|&(_, card)| card).collect();
                mark_count(reply, *from, &cards)
            }
            &Self::Tray(count) => mark_true_count(reply, count),
        }
    }
}

fn mark_hand(question: &Question, reply: Reply, house: &House) -> Grade {
    let advice = Advice::on(question, house);
    let by_chart = advice.by_chart;
    let Reply::Move(chosen) = reply else {
        unreachable!("a hand is answered with a move")
    };
    let gain = |chosen: Move| advice.odds.gain(chosen).unwrap_or_default();
    let cost = BET * (gain(by_chart) - gain(chosen));
    let (due, is_right) = (move_name(by_chart), cost <= 0.0);
    let reason = advice.reason_over(chosen);
    let (headline, explanation) = match advice.departure.filter(|_| is_right && chosen != by_chart)
    {
        Some(departure) => (msg!(drill.right, answer = move_name(chosen)), departure),
        None if is_right => (msg!(drill.right, answer = due), reason),
        None => {
            let cost = format!("{:.1}", cost.max(0.1));
            (
                msg!(
                    drill.wrong_move,
                    answer = due,
                    chosen = move_name(chosen),
                    cost = cost
                ),
                reason,
            )
        }
    };
    let place = question.place();
    let reminder = msg!(
        drill.reminder,
        kind = kind_name(place.row.kind),
        hand = place.row.label(),
        up = value_name(place.up),
        answer = play_name(Chart::of(house).play(place))
    );
    Grade {
        is_right,
        headline,
        explanation,
        reminder: Some(reminder),
    }
}

fn mark_index(index: Index, is_right: bool, due: Text, house: &House) -> Grade {
    let solved = format!("{:+.1}", index.solved(house));
    Grade {
        is_right,
        headline: headline(is_right, &due.into()),
        explanation: msg!(
            drill.index_and_why,
            rule = index.rule(),
            why = index.why(),
            solved = solved
        ),
        reminder: Some(index.rule()),
    }
}

fn mark_count(reply: Reply, from: i32, cards: &[Card]) -> Grade {
    let tagged = |wanted: i32| {
        cards
            .iter()
            .filter(|card| tag(card.points()) == wanted)
            .count()
    };
    let explanation = msg!(
        drill.count_explained,
        from = signed(from.into()),
        low = tagged(1),
        high = tagged(-1)
    );
    mark_number(reply, from + running_count(cards), explanation)
}

/// A tray is judged by eye, so the whole number on either side is right.
fn mark_true_count(reply: Reply, count: HiLo) -> Grade {
    let left = count.decks_unseen();
    let explanation = msg!(
        drill.division,
        gone = f64::from(TRAY_DECKS) - left,
        left = left,
        running = signed(count.running.into()),
        exact = format!("{:+.1}", count.exact())
    );
    let mut mark = mark_number(reply, count.true_count(), explanation);
    if !mark.is_right && reply == Reply::Number(count.exact().ceil() as i32) {
        mark.is_right = true;
        mark.headline = msg!(
            drill.close_enough,
            answer = signed(count.true_count().into())
        );
    }
    mark
}

fn mark_number(reply: Reply, due: i32, explanation: Message) -> Grade {
    let is_right = reply == Reply::Number(due);
    let headline = headline(is_right, &Message::verbatim(&signed(due.into())));
    Grade {
        is_right,
        headline,
        explanation,
        reminder: None,
    }
}

fn headline(is_right: bool, due: &Message) -> Message {
    if is_right {
        msg!(drill.right, answer = due)
    } else {
        msg!(drill.wrong, answer = due)
    }
}
