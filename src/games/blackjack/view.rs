//! The table on screen.

mod advice;
mod bet;
pub mod cards;
pub mod chart;
mod dealing;
mod felt;
mod notes;
pub mod regions;
pub mod results;
mod seating;
mod seats;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

pub use self::cards::Poster;
pub use self::dealing::Dealing;
use self::regions::Regions;
use super::actions::yes_and_no_names;
use super::coach::review::Review;
use super::controls::{Controls, Help};
use super::rules::{Event, Finished, Phase, State, Table, Turn, Verdict};
use super::tutor::Tutor;
use super::words::{round_number, verdict_name};
use crate::engine::Choice;
use crate::text::{Language, Message, grouped, msg, text, tr};
use crate::ui::art::Sheet;
use crate::ui::ink::Ink;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain};
use crate::ui::widgets::stepper;

static ART: Sheet = Sheet::new(include_str!("../../../assets/art/blackjack.txt"));

/// The table as far as it has been dealt on screen.
struct Shown<'a> {
    table: &'a Table,
    dealing: &'a Dealing,
    controls: &'a Controls,
    bet: i64,
}

pub fn draw(
    table: &Table,
    controls: &Controls,
    dealing: &Dealing,
    review: Option<&Review>,
    tutor: &Tutor,
    painter: &mut Painter,
    area: Rect,
) {
    if table.phase == Phase::Seating {
        return seating::draw(controls, painter, area);
    }
    let shown = Shown {
        table,
        dealing,
        controls,
        bet: controls.bet(table),
    };
    let help = controls.help(table);
    let regions = Regions::new(area, table, help);
    shown.draw_heading(tutor, painter, regions.heading);
    shown.draw_felt(painter, regions.felt);
    shown.draw_seats(painter, regions.seats);
    if let Some(review) = review.filter(|_| table.practice().is_some()) {
        shown.draw_notes(tutor, review, painter, &regions);
    }
    // Nothing may give away the cards that are still on their way.
    let asked = review
        .and_then(|review| review.current.as_ref())
        .filter(|_| !dealing.is_playing());
    match help {
        Help::Off => {}
        Help::Coach => advice::draw_coach(
            painter,
            regions.panel,
            Some(table).filter(|_| !dealing.is_playing()),
            asked,
        ),
        Help::Chart => chart::Panel {
            chart: review.and_then(Review::chart),
            marked: asked.map(|asked| asked.question.place()),
            turns: controls.chart_turns,
        }
        .draw(painter, regions.panel),
    }
    let prompt = regions.prompt;
    if tutor.is_asking(table) && review.is_some() && !dealing.is_playing() {
        return tutor
            .field
            .draw(painter, prompt, painter.get(text!(practice.ask_count)));
    }
    match (&controls.problem, shown.prompt(painter)) {
        (Some(problem), _) => painter.center(
            prompt,
            bold(painter.language.say(problem), painter.theme.bad),
        ),
        (None, Some(question)) => draw_question(&question, painter, prompt),
        (None, None) => {}
    }
}

/// The arrows round a bet change it, and the figure between them places it.
fn draw_question(question: &Message, painter: &mut Painter, area: Rect) {
    let (text, theme) = (painter.language.say(question), painter.theme);
    let parts = text
        .rsplit_once(" ◂ ")
        .and_then(|(before, rest)| Some((before, rest.split_once(" ▸ ")?)));
    let Some((before, (bet, after))) = parts else {
        return painter.center(area, bold(text, theme.text));
    };
    stepper::draw(painter, area, before, bet, after);
}

impl Shown<'_> {
    fn active(&self) -> Option<Turn> {
        match self.table.phase {
            _ if self.dealing.is_playing() => None,
            Phase::Playing(turn) => Some(turn),
            Phase::Insuring(seat) => Some(Turn { seat, hand: 0 }),
            _ => None,
        }
    }

    fn active_seat(&self) -> Option<usize> {
        self.active().map(|turn| turn.seat).or(self
            .controls
            .bettor(self.table)
            .filter(|_| !self.dealing.is_playing()))
    }

    /// What has become of a hand, once all its cards have landed.
    fn state(&self, painter: &Painter, turn: Turn) -> Option<(&'static str, Ink)> {
        let theme = painter.theme;
        let hand = self.table.hand(turn);
        let (name, ink) = match (
            hand.verdict
                .filter(|_| self.dealing.shows_verdicts(self.table)),
            hand.state,
        ) {
            _ if self.dealing.cards(hand, turn).len() < hand.cards().len() => return None,
            (_, State::Finished(Finished::Bust(_))) => (text!(blackjack.bust), theme.bad),
            (Some(verdict), _) => {
                let ink = match verdict {
                    Verdict::Natural | Verdict::Win => theme.good,
                    Verdict::Push => theme.text,
                    Verdict::Lose | Verdict::Surrendered => theme.bad,
                };
                (verdict_name(verdict), ink)
            }
            _ if hand.is_surrendered => (text!(verdict.surrendered), theme.bad),
            (_, State::Finished(Finished::Blackjack(_)))
                if self.table.stakes.is_none() || hand.is_natural() =>
            {
                (text!(blackjack.name), theme.gold)
            }
            // A dealer's natural ends every hand at once, which must not show before the cards do.
            _ if self.table.is_settled() && self.dealing.dealer(self.table).contains(&None) => {
                return None;
            }
            (_, State::Finished(_)) => (text!(blackjack.stays), theme.dim),
            (_, State::Playing(_)) => return None,
        };
        Some((painter.get(name), ink))
    }

    fn draw_heading(&self, tutor: &Tutor, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let language = painter.language;
        let table = self.table;
        let round = table.round + u32::from(matches!(table.phase, Phase::Betting(_)));
        let progress = language.say(&round_number(table, round));
        let rule = table.stakes.map_or(msg!(blackjack.rule_classic), |stakes| {
            let pays = stakes.house.natural_pays.name();
            if stakes.house.dealer_hits_soft_17 {
                msg!(blackjack.rule_hits, pays = pays)
            } else {
                msg!(blackjack.rule_stands, pays = pays)
            }
        });
        let sign = match (table.coached, table.practice(), (tutor.right, tutor.asked)) {
            (_, Some(_), (right, asked @ 1..)) => plain(
                tr!(
                    language,
                    practice.right_of_asked,
                    right = right,
                    asked = asked
                ),
                theme.dim,
            ),
            (true, None, _) => plain(language.get(text!(assist.sign)), theme.bad),
            _ => Span::default(),
        };
        let left = Line::from(vec![bold(progress, theme.text), Span::raw("  "), sign]);
        let rule = if self.active_seat().is_some() && table.is_shuffle_due() {
            bold(language.get(text!(practice.shuffle_next)), theme.gold)
        } else if let Some(deal) = self.fresh_deal(area.width - left.width() as u16, language) {
            plain(deal, theme.text)
        } else {
            plain(language.say(&rule), theme.dim)
        };
        if left.width() + rule.width() < area.width.into() {
            painter.right(area, rule);
        }
        painter.left(area, left);
    }

    /// At the Classic table, until someone draws. It names the players if there is room.
    fn fresh_deal(&self, room: u16, language: Language) -> Option<String> {
        let seats = &self.table.seats;
        let is_playing = matches!(self.table.phase, Phase::Playing(_));
        let has_drawn = seats
            .iter()
            .flat_map(|seat| &seat.hands)
            .any(|hand| hand.cards().len() > 2);
        if self.table.stakes.is_some() || has_drawn || !is_playing {
            return None;
        }
        let names: Vec<&str> = seats.iter().map(|seat| seat.name.as_str()).collect();
        let named = tr!(language, blackjack.dealt, names = names.join(", "));
        Some(match named.width() < room.into() {
            true => named,
            false => tr!(language, blackjack.dealt, names = text!(blackjack.everyone)),
        })
    }

    fn prompt(&self, painter: &Painter) -> Option<Message> {
        let [yes, no] = yes_and_no_names(painter.interface);
        let is_asked = self
            .controls
            .is_asked(self.table, &painter.interface.company);
        let seat = self.active_seat().map(|seat| &self.table.seats[seat]);
        Some(
            match (
                self.dealing.current(),
                self.table.phase,
                seat,
                self.table.stakes,
            ) {
                (Some((Event::Shuffled, _)), ..) => msg!(blackjack.shuffled),
                (Some((Event::Peeked, _)), ..) => msg!(blackjack.peeked),
                (Some(_), ..) => return None,
                _ if self.controls.placed > Some(0) => {
                    msg!(blackjack.bet_placed, bet = grouped(self.bet))
                }
                _ if !is_asked && self.table.phase != Phase::Over => return None,
                (_, Phase::Playing(_), Some(seat), None) => {
                    msg!(blackjack.ask_hit, name = &seat.name, yes = yes, no = no)
                }
                (_, Phase::Playing(_), Some(seat), _) => {
                    msg!(blackjack.your_move, name = &seat.name)
                }
                (_, Phase::Insuring(_), Some(seat), _) => {
                    msg!(
                        blackjack.ask_insurance,
                        name = &seat.name,
                        chips = seat.last_bet / 2,
                        yes = yes,
                        no = no
                    )
                }
                (_, _, Some(seat), Some(stakes)) => msg!(
                    blackjack.your_bet,
                    name = &seat.name,
                    bet = grouped(self.bet),
                    step = stakes.step(),
                    most = grouped(stakes.most(seat.chips))
                ),
                (_, Phase::Settled, ..) => msg!(blackjack.ask_again, yes = yes, no = no),
                _ => msg!(blackjack.sitting_over),
            },
        )
    }
}
