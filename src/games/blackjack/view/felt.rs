//! The felt: the shoe, the dealer's cards, and everyone's hands.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::regions::{NARROWEST_HAND, Places};
use super::{Shown, cards};
use crate::games::blackjack::rules::{BEST_TOTAL, Card, Count, Event, Phase, Turn};
use crate::text::{grouped, text, tr};
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain, plate};
use crate::ui::theme::Theme;

const SHOE_WIDTH: u16 = 14;
const ROOM_FOR_A_BET: u16 = 12;

/// A plate whose lettering does not take the felt's colour.
fn badge(text: &str, ink: Ink, theme: &Theme) -> Span<'static> {
    plate(text, ink).bg(theme.background)
}

/// Where a card is on its way from the shoe's corner to `target`.
fn in_flight(felt: Rect, target: Rect, progress: f32) -> Rect {
    let eased = 1.0 - (1.0 - progress).powi(2);
    let between = |from: u16, to: u16| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * eased).round() as u16
    };
    let start = felt.right().saturating_sub(target.width + 1);
    Rect {
        x: between(start, target.x),
        y: between(felt.y, target.y),
        ..target
    }
}

impl Shown<'_> {
    pub(super) fn draw_felt(&self, painter: &mut Painter, area: Rect) {
        painter.fill(area, painter.theme.felt);
        self.draw_shoe(painter, area);
        if let Phase::Betting(_) = self.table.phase {
            let is_watched = painter.interface.company.watched.is_some();
            return match self.controls.bettor(self.table).filter(|_| !is_watched) {
                Some(seat) => self.draw_bet(painter, area, &self.table.seats[seat].name),
                None => painter.center(
                    centered(area, area.width, 1),
                    bold(painter.get(text!(blackjack.place_bets)), painter.theme.text),
                ),
            };
        }
        let turns = self.turns_in_view((area.width / NARROWEST_HAND).max(1).into());
        let places = Places::new(area, turns.len() as u16);
        let mut landing = self.draw_dealer(painter, places.caption, places.dealer);
        for (&turn, &place) in turns.iter().zip(places.hands.iter()) {
            landing = self
                .draw_hand(painter, place, places.card_height, turn)
                .or(landing);
        }
        if let Some((target, (_, progress))) = landing.zip(self.dealing.current())
            && !painter.interface.reduced_motion
        {
            cards::draw(painter, in_flight(area, target, progress), None);
        }
    }

    fn draw_dealer(&self, painter: &mut Painter, caption: Rect, area: Rect) -> Option<Rect> {
        let cards = self.dealing.dealer(self.table);
        let face_up: Vec<Card> = cards.iter().flatten().copied().collect();
        let mut words = vec![
            plain(painter.get(text!(blackjack.dealer)), painter.theme.text),
            Span::raw(" "),
        ];
        if !face_up.is_empty() {
            words.push(self.total(painter, &face_up, face_up.len() == cards.len()));
        }
        if self.table.dealer_has_natural() && face_up.len() == 2 {
            words.extend([
                Span::raw(" "),
                badge(
                    painter.get(text!(blackjack.name)),
                    painter.theme.gold,
                    painter.theme,
                ),
            ]);
        }
        painter.center(caption, words);
        self.draw_cards(painter, area, area.height, &cards, None)
    }

    fn turns_in_view(&self, room: usize) -> Vec<Turn> {
        let seats = self.table.seats.iter().enumerate();
        let all: Vec<Turn> = seats
            .flat_map(|(seat, player)| (0..player.hands.len()).map(move |hand| Turn { seat, hand }))
            .collect();
        let focus = all
            .iter()
            .position(|&turn| Some(turn) == self.active().or(self.dealing.focus))
            .unwrap_or(0);
        // Page by page, so that hands stay where they are from one turn to the next.
        let first = (focus / room * room).min(all.len().saturating_sub(room));
        all.into_iter().skip(first).take(room).collect()
    }

    /// Returns where the card that is on its way will land, if it is coming here.
    fn draw_cards(
        &self,
        painter: &mut Painter,
        area: Rect,
        height: u16,
        shown: &[Option<Card>],
        owner: Option<Turn>,
    ) -> Option<Rect> {
        let is_coming = self
            .dealing
            .current()
            .is_some_and(|(event, _)| event == Event::Dealt(owner));
        let places = cards::lay_out(area, height, shown.len() + usize::from(is_coming));
        for (place, &card) in places.iter().zip(shown) {
            if let Some(place) = *place {
                cards::draw(painter, place, card);
            }
        }
        places.last().copied().flatten().filter(|_| is_coming)
    }

    fn draw_hand(
        &self,
        painter: &mut Painter,
        area: Rect,
        card_height: u16,
        turn: Turn,
    ) -> Option<Rect> {
        let theme = painter.theme;
        let player = &self.table.seats[turn.seat];
        let hand = self.table.hand(turn);
        let [fan, owner, outcome] = Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area);
        let shown = self.dealing.cards(hand, turn);
        let face_up: Vec<Option<Card>> = shown.iter().copied().map(Some).collect();
        let landing = self.draw_cards(painter, fan, card_height, &face_up, Some(turn));

        // In a crowd, the seats' list has what is left out here.
        let bet = if hand.bet > 0 && area.width >= ROOM_FOR_A_BET {
            format!(" ●{}", grouped(hand.bet))
        } else {
            String::new()
        };
        let is_active = self.active() == Some(turn);
        let padding = if is_active { 2 } else { 0 };
        let name = fit(
            &player.name,
            usize::from(area.width).saturating_sub(bet.chars().count() + padding),
        );
        let name = name.trim_end();
        let name = if is_active {
            badge(name, theme.accent, theme)
        } else {
            plain(name, theme.text)
        };
        painter.center(owner, vec![name, bold(bet, theme.gold)]);
        if !shown.is_empty() {
            let mut words = vec![self.total(painter, shown, false)];
            if let Some((state, ink)) = self.state(painter, turn) {
                let state = badge(state, ink, theme);
                if words[0].width() + state.width() < area.width.into() {
                    words.extend([Span::raw(" "), state]);
                } else {
                    words = vec![badge(&words[0].content, ink, theme)];
                }
            }
            painter.center(outcome, words);
        }
        landing
    }

    fn total(&self, painter: &Painter, cards: &[Card], names_bust: bool) -> Span<'static> {
        let count = Count::of(cards);
        match count.total() {
            total if total > BEST_TOTAL && names_bust => bold(
                format!("{total} {}", painter.get(text!(blackjack.bust))),
                painter.theme.gold,
            ),
            total
                if total < BEST_TOTAL
                    && count.is_soft()
                    && !self.dealing.shows_verdicts(self.table) =>
            {
                bold(format!("{}/{total}", count.hard), painter.theme.text)
            }
            total => bold(total.to_string(), painter.theme.text),
        }
    }

    /// The cards still to come, with the cut card among them, in the felt's top right corner.
    fn draw_shoe(&self, painter: &mut Painter, felt: Rect) {
        let theme = painter.theme;
        let shoe = &self.table.shoe;
        if self.table.stakes.is_none() {
            return;
        }
        // Beside the coach there is no room for the caption.
        let is_roomy = felt.width > 4 * SHOE_WIDTH;
        let width = if is_roomy { SHOE_WIDTH } else { SHOE_WIDTH - 4 };
        let [_, corner, _] = Layout::horizontal([Fill(1), Length(width), Length(1)]).areas(felt);
        let [bar, caption] = Layout::vertical([Length(1), Fill(1)]).areas(corner);
        let left = shoe.size() - shoe.dealt() + self.dealing.cards_to_come();
        let behind_cut = (shoe.size() - self.table.cut_card()) * usize::from(width) / shoe.size();
        let [_, cut_card] = Layout::horizontal([Length(behind_cut as u16), Fill(1)]).areas(bar);
        painter.bar(bar, left as f32 / shoe.size() as f32, theme.text);
        painter.left(cut_card, bold("┃", theme.gold));
        if is_roomy {
            painter.right(
                caption,
                plain(
                    tr!(painter.language, blackjack.shoe, cards = left),
                    theme.text,
                ),
            );
        }
    }
}
