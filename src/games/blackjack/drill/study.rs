//! A player's way through a drill's lessons: what is asked next, and how it has gone.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::indices::Index;
use super::problem::{Grade, Problem, TRAY_DECKS};
use super::{Lesson, hands};
use crate::engine::random::{self, Random};
use crate::games::blackjack::Blackjack;
use crate::games::blackjack::coach::chart::{Kind, Place, Row};
use crate::games::blackjack::coach::count::HiLo;
use crate::games::blackjack::rules::{ACE, Card, House, Shoe, TEN};
use crate::goals::{Answer, Learning, Mastery};
use crate::play::DrillSetup;
use crate::text::{Message, msg};

const PASS_PERCENT: usize = 90;
/// The share of the hard and soft hands that have three cards.
const LONGER_HANDS: f64 = 1.0 / 3.0;
const ROUNDS_A_QUESTION: usize = 2;
/// The shoe is shuffled when fewer are left. Two rounds cannot use so many.
const CARDS_KEPT_BACK: usize = 104;
/// How far from its index a deviation is asked: as often below it as not.
const AROUND_THE_INDEX: std::ops::RangeInclusive<i32> = -3..=2;

pub struct Study {
    pub learning: Learning,
    pub lesson: Lesson,
    /// Of this lesson's questions.
    pub asked: usize,
    pub right: usize,
    /// The latest last, and each once.
    pub missed: Vec<Message>,
    /// The practice table's.
    pub own_house: House,
    shoe: Shoe,
    last_card: Option<Card>,
    random: Random,
}

impl Study {
    pub fn new(
        lesson: Lesson,
        DrillSetup {
            config,
            learning,
            seed,
        }: DrillSetup,
    ) -> Self {
        Self {
            learning,
            lesson,
            asked: 0,
            right: 0,
            missed: Vec::new(),
            own_house: config.settings::<Blackjack>().practice().house,
            shoe: Shoe::new(TRAY_DECKS.into(), seed),
            last_card: None,
            random: random::stream(seed, 0),
        }
    }

    pub fn begin(&mut self, lesson: Lesson) {
        self.lesson = lesson;
        (self.asked, self.right) = (0, 0);
        self.missed.clear();
        self.shoe.refill(TRAY_DECKS.into());
    }

    /// The rules that the lesson goes by.
    pub fn house(&self) -> House {
        match self.lesson {
            Lesson::Deviations => Index::house(self.own_house),
            _ => self.own_house,
        }
    }

    /// None when the lesson is over.
    pub fn pose(&mut self) -> Option<Problem> {
        if self.asked == self.lesson.length() {
            return None;
        }
        Some(match self.lesson {
            Lesson::Strategy(kind) => {
                let place = self.pick_cell(kind);
                let is_longer = self.random.random_bool(LONGER_HANDS);
                let deal = if is_longer {
                    hands::deal_three
                } else {
                    hands::deal
                };
                Problem::Hand(deal(place, &self.own_house, &mut self.random))
            }
            Lesson::Values => {
                let others = Card::deck().filter(|&card| Some(card) != self.last_card);
                self.last_card = others.choose(&mut self.random);
                Problem::Value(self.last_card?)
            }
            Lesson::Deck => Problem::Deck(hands::most_of_a_deck(&mut self.random)),
            Lesson::Rounds(pace) => {
                if self.shoe.size() - self.shoe.dealt() < CARDS_KEPT_BACK {
                    self.shoe.refill(TRAY_DECKS.into());
                }
                self.shoe.clear_table();
                let from = HiLo::of(&self.shoe.in_play()).running;
                let rounds = (0..ROUNDS_A_QUESTION).map(|_| hands::round(&mut self.shoe));
                Problem::Rounds {
                    from,
                    rounds: rounds.collect(),
                    pace,
                }
            }
            Lesson::TrueCount => Problem::Tray(hands::tray(&mut self.random)),
            Lesson::Deviations => self.pose_deviation(),
        })
    }

    fn pick_cell(&mut self, kind: Option<Kind>) -> Place {
        let rows = Row::all().filter(|row| kind.is_none_or(|kind| row.kind == kind));
        let places = rows.flat_map(Row::places);
        let weighed = places.map(|place| {
            (
                place,
                interest(place.row) * self.urgency(&place.to_string()),
            )
        });
        pick(&weighed.collect::<Vec<_>>(), &mut self.random)
    }

    fn pose_deviation(&mut self) -> Problem {
        let weighed = Index::all().map(|index| (index, self.urgency(&index.item())));
        let index = pick(&weighed.collect::<Vec<_>>(), &mut self.random);
        let true_count = index.published() + self.random.random_range(AROUND_THE_INDEX);
        let Index::Play(deviation) = index else {
            let row = Row {
                kind: Kind::Hard,
                number: self.random.random_range(12..=18),
            };
            return Problem::Insurance(
                hands::deal(row.against(ACE), &self.house(), &mut self.random),
                true_count,
            );
        };
        let deal = if deviation.yields_to_surrender() {
            hands::deal_three
        } else {
            hands::deal
        };
        Problem::Deviation(
            deal(deviation.place, &self.house(), &mut self.random),
            deviation,
            true_count,
        )
    }

    /// Every other question pays no heed to what was missed, so that a bad day is not spent on
    /// the same five.
    fn urgency(&self, item: &str) -> f64 {
        let urgency = self.learning.urgency(item);
        if self.asked.is_multiple_of(2) {
            urgency
        } else {
            urgency.min(1.0)
        }
    }

    /// Returns the answer for the player's progress. `seconds` is the time on the clock, if one ran.
    pub fn record(&mut self, problem: &Problem, mark: &Grade, seconds: Option<f32>) -> Answer {
        self.asked += 1;
        self.right += usize::from(mark.is_right);
        if let Some(reminder) = mark.reminder.as_ref().filter(|_| !mark.is_right) {
            self.missed.retain(|other| other != reminder);
            self.missed.push(reminder.clone());
        }
        let answer = Answer {
            subject: self.lesson.subject(),
            item: problem.item(),
            is_right: mark.is_right,
            seconds,
        };
        self.learning.add(&answer);
        answer
    }

    pub fn mastery(&self, place: Place) -> Mastery {
        self.learning.mastery(&place.to_string())
    }

    /// What to do after the lesson.
    pub fn next_step(&self) -> Message {
        let is_passed = 100 * self.right >= PASS_PERCENT * self.lesson.length();
        if is_passed {
            self.lesson.next_step().into()
        } else {
            msg!(drill.again, percent = PASS_PERCENT)
        }
    }

    /// How many of the chart's cells are known.
    pub fn knowledge(&self) -> Message {
        let places: Vec<Place> = Row::all().flat_map(Row::places).collect();
        let known = places
            .iter()
            .filter(|&&place| self.mastery(place) == Mastery::Known);
        msg!(drill.knowledge, known = known.count(), all = places.len())
    }
}

/// Rows that are played alike against nearly every card are soon learnt.
fn interest(row: Row) -> f64 {
    match (row.kind, row.number) {
        (Kind::Hard, ..=8 | 17..) | (Kind::Soft, 19..) | (Kind::Pair, ACE | TEN) => 0.25,
        _ => 1.0,
    }
}

/// Each has a chance in proportion to its weight.
fn pick<T: Copy>(weighed: &[(T, f64)], random: &mut Random) -> T {
    let chosen = weighed.choose_weighted(random, |&(_, weight)| weight);
    chosen.expect("every urgency is above zero").0
}
