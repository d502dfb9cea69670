//! A line for every seat, so that all seven stay in view whatever the felt is showing.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Shown, cards};
use crate::games::blackjack::rules::{Count, Phase, Player, Turn};
use crate::games::blackjack::words::winnings;
use crate::text::{grouped, msg, text};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, fit, plain};

/// How a hand is written; each is shorter than the last.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    Ranks,
    Packed,
    Total,
}

impl Shown<'_> {
    pub(super) fn draw_seats(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let name_width = self
            .table
            .seats
            .iter()
            .map(|seat| seat.name.width())
            .max()
            .unwrap_or(0);
        for ((index, seat), row) in self.table.seats.iter().enumerate().zip(area.rows()) {
            let is_active = self.active_seat() == Some(index);
            let mut start = vec![
                bold(if is_active { "▸" } else { " " }, theme.accent),
                bold(
                    fit(&seat.name, name_width + 1),
                    if is_active { theme.accent } else { theme.text },
                ),
            ];
            if self.table.stakes.is_some() {
                let held_back = if self.dealing.shows_verdicts(self.table) {
                    0
                } else {
                    seat.paid
                };
                start.push(plain(
                    format!("{:>5} ", grouped(seat.chips - held_back)),
                    theme.gold,
                ));
            }
            if seat.borrowed > 0 && self.dealing.shows_verdicts(self.table) {
                let debt = msg!(practice.borrowed, chips = grouped(seat.borrowed));
                start.push(plain(
                    format!("({}) ", painter.language.say(&debt)),
                    theme.dim,
                ));
            }
            let end = self.standing(painter, seat);
            let room = usize::from(area.width)
                .saturating_sub(Line::from(start.clone()).width() + end.width() + 1);
            let hands = [Detail::Full, Detail::Ranks, Detail::Packed]
                .into_iter()
                .map(|detail| self.hands(painter, index, detail))
                .find(|line| line.width() <= room)
                .unwrap_or_else(|| self.hands(painter, index, Detail::Total));
            start.extend(hands.spans);
            painter.left(row, start);
            painter.right(row, end);
        }
    }

    fn hands(&self, painter: &Painter, seat: usize, detail: Detail) -> Line<'static> {
        let theme = painter.theme;
        let mut spans = Vec::new();
        for (index, hand) in self.table.seats[seat].hands.iter().enumerate() {
            let turn = Turn { seat, hand: index };
            let shown = self.dealing.cards(hand, turn);
            let divider = match (index, detail) {
                (0, _) => " ",
                (_, Detail::Full) => " │ ",
                _ => "│",
            };
            spans.push(plain(divider, theme.dim));
            match detail {
                Detail::Full | Detail::Ranks => spans.extend(
                    shown
                        .iter()
                        .map(|&card| cards::span(card, detail == Detail::Full, theme)),
                ),
                Detail::Packed => spans.extend(
                    shown
                        .iter()
                        .map(|card| plain(card.rank_name().replace("10", "T"), theme.text)),
                ),
                Detail::Total => {}
            }
            let state = self.state(painter, turn);
            let ink = if self.active() == Some(turn) {
                theme.accent
            } else {
                state.map_or(theme.dim, |(_, ink)| ink)
            };
            let state = state.map_or(String::new(), |(text, _)| {
                if detail == Detail::Full {
                    format!(" {text}")
                } else {
                    text.chars().take(1).collect()
                }
            });
            if !shown.is_empty() {
                spans.push(bold(format!("={}{state}", Count::of(shown).total()), ink));
            }
        }
        spans.into()
    }

    /// The right-hand end of a seat's line.
    fn standing(&self, painter: &Painter, seat: &Player) -> Span<'static> {
        let theme = painter.theme;
        let is_shown = self.dealing.shows_verdicts(self.table);
        let net = seat.paid - seat.staked();
        match self.table.stakes {
            None if is_shown && seat.best_streak > 0 => {
                let streak = match seat.streak {
                    0 => msg!(blackjack.best_streak, best = seat.best_streak),
                    wins => msg!(blackjack.streak, wins = wins, best = seat.best_streak),
                };
                plain(painter.language.say(&streak), theme.dim)
            }
            None => Span::raw(""),
            _ if seat.has_left || seat.has_quit => {
                plain(painter.get(text!(blackjack.left)), theme.dim)
            }
            _ if seat.hands.is_empty() && !self.table.can_bet(seat) => {
                plain(painter.get(text!(blackjack.broke)), theme.dim)
            }
            _ if seat.hands.is_empty() && matches!(self.table.phase, Phase::Betting(_)) => {
                Span::raw("")
            }
            _ if is_shown => {
                let ink = match net {
                    1.. => theme.good,
                    0 => theme.text,
                    ..0 => theme.bad,
                };
                bold(painter.language.say(&winnings(self.table, seat)), ink)
            }
            _ => plain(format!("●{}", grouped(seat.staked())), theme.gold),
        }
    }
}
