//! The felt: the shoe, the dealer's cards, and as many hands round the one in play as there is room
//! for.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::{Shown, cards};
use crate::games::blackjack::rules::{BEST_TOTAL, Card, Count, Event, Phase, Turn};
use crate::input::Key;
use crate::text::{grouped, text, tr};
use crate::ui::art::Sprite;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain, plate};
use crate::ui::theme::Theme;
use crate::ui::widgets::big_number::BigNumber;

const TALLEST_CARD: u16 = 19;
const CHIPS_A_STACK: u16 = 5;
const MOST_CHIPS_DRAWN: i64 = 50;
const SHOE_WIDTH: u16 = 14;
/// Beneath a hand: whose it is, and what it comes to.
const CAPTION_ROWS: u16 = 2;
/// The columns that a hand needs beyond its first card.
const ROOM_TO_FAN: u16 = 12;

/// A plate whose lettering does not take the felt's colour.
fn badge(text: &str, ink: Ink, theme: &Theme) -> Span<'static> {
    plate(text, ink).bg(theme.background)
}

/// Two rows of cards share what the captions and the margins leave.
fn card_height(felt: Rect) -> u16 {
    let margins = felt.height / 18 * 2;
    let room = felt.height.saturating_sub(2 * CAPTION_ROWS + margins);
    (room / 2).min(TALLEST_CARD)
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
        if let Phase::Betting(seat) = self.table.phase {
            return self.draw_bet(painter, area, &self.table.seats[seat].name);
        }
        let card_height = card_height(area);
        let heights = [1, card_height, area.height / 13, card_height + CAPTION_ROWS];
        let [caption, dealer, _, hands] =
            Layout::vertical(heights).areas(centered(area, area.width, heights.iter().sum()));
        let mut landing = self.draw_dealer(painter, caption, dealer.inner(Margin::new(2, 0)));

        let hands_that_fit = area.width / (cards::size(card_height).width + ROOM_TO_FAN);
        let turns = self.turns_in_view(hands_that_fit.max(1).into());
        let places = Layout::horizontal(vec![Fill(1); turns.len()]).split(hands);
        for (&turn, &place) in turns.iter().zip(places.iter()) {
            landing = self
                .draw_hand(painter, place.inner(Margin::new(1, 0)), turn)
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
        painter.center(caption, words);
        self.draw_cards(painter, area, &cards, None)
    }

    /// The bet being set, as a figure and as a pile of chips.
    fn draw_bet(&self, painter: &mut Painter, area: Rect, name: &str) {
        let theme = painter.theme;
        let scale = 1 + area.height / 30;
        let [title, figure, pile] = Layout::vertical([2, 3 * scale, 6 * scale]).areas(centered(
            area,
            area.width,
            2 + 9 * scale,
        ));
        painter.center(
            title,
            bold(
                tr!(painter.language, blackjack.betting, name = name),
                theme.text,
            ),
        );
        painter.render(
            &BigNumber {
                digits: &self.bet.to_string(),
                alignment: Alignment::Center,
                ink: theme.gold,
                ground: theme.felt,
                interface: painter.interface,
            },
            figure,
        );
        painter.targets.add(figure.union(pile), [Key::Enter]);
        let chips = self
            .table
            .stakes
            .map_or(0, |stakes| (self.bet / stakes.step()).min(MOST_CHIPS_DRAWN))
            as u16;
        painter.picture(pile, theme.felt, |canvas| {
            let chip = Sprite::named("chip");
            let scale = f32::from(scale);
            let stride = (chip.width() + 1.0) * scale;
            let left = ((canvas.width() - f32::from(chips.div_ceil(CHIPS_A_STACK)) * stride
                + scale)
                / 2.0)
                .round();
            for index in 0..chips {
                let stack = f32::from(index / CHIPS_A_STACK);
                let height = f32::from(index % CHIPS_A_STACK + 1);
                let corner = (
                    left + stack * stride,
                    canvas.height() - height * chip.height() * scale,
                );
                chip.draw(
                    canvas,
                    corner,
                    scale,
                    &[
                        theme.card_red.marked(b'='),
                        theme.card,
                        theme.card_red.darkened(0.4),
                    ],
                );
            }
        });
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
        shown: &[Option<Card>],
        owner: Option<Turn>,
    ) -> Option<Rect> {
        let is_coming = self
            .dealing
            .current()
            .is_some_and(|(event, _)| event == Event::Dealt(owner));
        let places = cards::fan(area, shown.len() + usize::from(is_coming));
        for (place, &card) in places.iter().zip(shown) {
            if let Some(place) = *place {
                cards::draw(painter, place, card);
            }
        }
        places.last().copied().flatten().filter(|_| is_coming)
    }

    fn draw_hand(&self, painter: &mut Painter, area: Rect, turn: Turn) -> Option<Rect> {
        let theme = painter.theme;
        let player = &self.table.seats[turn.seat];
        let hand = self.table.hand(turn);
        let [fan, owner, outcome] = Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area);
        let shown = self.dealing.cards(hand, turn);
        let face_up: Vec<Option<Card>> = shown.iter().copied().map(Some).collect();
        let landing = self.draw_cards(painter, fan, &face_up, Some(turn));

        let bet = if hand.bet > 0 {
            format!(" ●{}", grouped(hand.bet))
        } else {
            String::new()
        };
        let name = fit(
            &player.name,
            usize::from(area.width).saturating_sub(bet.chars().count() + 2),
        );
        let name = name.trim_end();
        let name = if self.active() == Some(turn) {
            badge(name, theme.accent, theme)
        } else {
            plain(name, theme.text)
        };
        painter.center(owner, vec![name, bold(bet, theme.gold)]);
        if !shown.is_empty() {
            let mut words = vec![self.total(painter, shown, false)];
            if let Some((state, ink)) = self.state(painter, turn) {
                words.extend([Span::raw(" "), badge(state, ink, theme)]);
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
