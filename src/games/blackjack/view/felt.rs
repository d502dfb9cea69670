//! The felt: the shoe, the dealer's cards, and as many hands round the one in play as there is room for.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::{Shown, cards};
use crate::games::blackjack::rules::{BEST_TOTAL, Card, Count, Event, Phase, Turn};
use crate::text::{grouped, text, tr};
use crate::ui::art::Sprite;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, bold, centered, columns, fit, plain, plate, row, rows};
use crate::ui::theme::Theme;

const TALLEST_CARD: u16 = 19;
const CHIPS_A_STACK: u16 = 5;
const MOST_CHIPS_DRAWN: i64 = 50;
const SHOE_WIDTH: u16 = 14;

/// A plate whose lettering does not take the felt's colour.
fn badge(text: &str, ink: Ink, theme: &Theme) -> Span<'static> {
    plate(text, ink).bg(theme.background)
}

impl Shown<'_> {
    pub(super) fn draw_felt(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        painter.fill(area, theme.felt);
        let card_height = (area.height.saturating_sub(4 + area.height / 18 * 2) / 2).min(TALLEST_CARD);
        let [dealer_name, dealer, _, hands] = Layout::vertical([1, card_height, area.height / 13, card_height + 2])
            .areas(centered(area, area.width, 2 * card_height + 3 + area.height / 13));
        // Beside the coach there is no room for the shoe's caption.
        let is_roomy = area.width > 4 * SHOE_WIDTH;
        let shoe_width = if is_roomy { SHOE_WIDTH } else { SHOE_WIDTH - 4 };
        let shoe =
            columns(rows(area, 0, 1 + u16::from(is_roomy)), area.width.saturating_sub(shoe_width + 1), shoe_width);
        self.draw_shoe(painter, shoe);

        if let Phase::Betting(seat) = self.table.phase {
            return self.draw_bet(painter, area, &self.table.seats[seat].name);
        }

        let dealer_cards = self.dealing.dealer(self.table);
        let face_up: Vec<Card> = dealer_cards.iter().flatten().copied().collect();
        let total = (!face_up.is_empty()).then(|| self.total(painter, &face_up, face_up.len() == dealer_cards.len()));
        painter.center(
            dealer_name,
            [plain(painter.get(text!(blackjack.dealer)), theme.text), Span::raw(" ")]
                .into_iter()
                .chain(total)
                .collect::<Vec<_>>(),
        );
        let mut slide =
            self.draw_cards(painter, centered(dealer, area.width.saturating_sub(4), card_height), &dealer_cards, None);

        let turns = self.turns_in_view(usize::from(area.width / (cards::size(card_height).width + 12)).max(1));
        let places = Layout::horizontal(turns.iter().map(|_| Constraint::Fill(1))).split(hands);
        for (&turn, &place) in turns.iter().zip(places.iter()) {
            slide = self.draw_hand(painter, columns(place, 1, place.width.saturating_sub(2)), turn).or(slide);
        }
        if let (Some(target), Some((_, progress)), false) =
            (slide, self.dealing.current(), painter.interface.reduced_motion)
        {
            let eased = 1.0 - (1.0 - progress).powi(2);
            let between =
                |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * eased).round() as u16;
            cards::draw(
                painter,
                Rect {
                    x: between(area.right().saturating_sub(target.width + 1), target.x),
                    y: between(area.y, target.y),
                    ..target
                },
                None,
            );
        }
    }

    /// The bet being set, as a figure and as a pile of chips.
    fn draw_bet(&self, painter: &mut Painter, area: Rect, name: &str) {
        let (theme, scale) = (painter.theme, 1 + area.height / 30);
        let [title, figure, pile] =
            Layout::vertical([2, 3 * scale, 6 * scale]).areas(centered(area, area.width, 2 + 9 * scale));
        painter.center(row(title, 0), bold(tr!(painter.language, blackjack.betting, name = name), theme.text));
        painter.big_number(figure, &self.bet.to_string(), theme.gold, theme.felt);
        let chips = self.table.stakes.map_or(0, |stakes| (self.bet / stakes.step()).min(MOST_CHIPS_DRAWN)) as u16;
        painter.picture(pile, theme.felt, |canvas| {
            let (chip, scale) = (Sprite::named("chip"), f32::from(scale));
            let stride = (chip.width() + 1.0) * scale;
            let left = ((canvas.width() - f32::from(chips.div_ceil(CHIPS_A_STACK)) * stride + scale) / 2.0).round();
            for index in 0..chips {
                let (stack, height) = (f32::from(index / CHIPS_A_STACK), f32::from(index % CHIPS_A_STACK + 1));
                let corner = (left + stack * stride, canvas.height() - height * chip.height() * scale);
                chip.draw(
                    canvas,
                    corner,
                    scale,
                    &[theme.card_red.marked(b'='), theme.card, theme.card_red.darkened(0.4)],
                );
            }
        });
    }

    fn turns_in_view(&self, room: usize) -> Vec<Turn> {
        let seats = self.table.seats.iter().enumerate();
        let all: Vec<Turn> =
            seats.flat_map(|(seat, player)| (0..player.hands.len()).map(move |hand| Turn { seat, hand })).collect();
        let focus = all.iter().position(|&turn| Some(turn) == self.active().or(self.dealing.focus)).unwrap_or(0);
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
        let is_coming = self.dealing.current().is_some_and(|(event, _)| event == Event::Dealt(owner));
        let places = cards::fan(area, shown.len() + usize::from(is_coming));
        for (place, &card) in places.iter().zip(shown) {
            if let Some(place) = *place {
                cards::draw(painter, place, card);
            }
        }
        places.last().copied().flatten().filter(|_| is_coming)
    }

    fn draw_hand(&self, painter: &mut Painter, area: Rect, turn: Turn) -> Option<Rect> {
        let (theme, seat, hand) = (painter.theme, &self.table.seats[turn.seat], self.table.hand(turn));
        let card_height = area.height.saturating_sub(2);
        let shown = self.dealing.cards(hand, turn);
        let slide = self.draw_cards(
            painter,
            rows(area, 0, card_height),
            &shown.iter().copied().map(Some).collect::<Vec<_>>(),
            Some(turn),
        );
        let bet = if hand.bet > 0 { format!(" ●{}", grouped(hand.bet)) } else { String::new() };
        let name =
            fit(&seat.name, usize::from(area.width).saturating_sub(bet.chars().count() + 2)).trim_end().to_owned();
        let name =
            if self.active() == Some(turn) { badge(&name, theme.accent, theme) } else { plain(name, theme.text) };
        painter.center(row(area, card_height), vec![name, bold(bet, theme.gold)]);
        if !shown.is_empty() {
            let state = self.state(painter, turn).map(|(text, ink)| [Span::raw(" "), badge(text, ink, theme)]);
            painter.center(
                row(area, card_height + 1),
                [self.total(painter, shown, false)].into_iter().chain(state.into_iter().flatten()).collect::<Vec<_>>(),
            );
        }
        slide
    }

    fn total(&self, painter: &Painter, cards: &[Card], names_bust: bool) -> Span<'static> {
        let count = Count::of(cards);
        match count.total() {
            total if total > BEST_TOTAL && names_bust => {
                bold(format!("{total} {}", painter.get(text!(blackjack.bust))), painter.theme.gold)
            }
            total if total < BEST_TOTAL && count.is_soft() && !self.dealing.shows_verdicts(self.table) => {
                bold(format!("{}/{total}", count.hard), painter.theme.text)
            }
            total => bold(total.to_string(), painter.theme.text),
        }
    }

    /// The cards still to come, with the cut card among them.
    fn draw_shoe(&self, painter: &mut Painter, area: Rect) {
        let (theme, shoe) = (painter.theme, &self.table.shoe);
        if self.table.stakes.is_none() {
            return;
        }
        let left = shoe.size() - shoe.dealt() + self.dealing.cards_to_come();
        let column_of = |cards: usize| (cards * usize::from(area.width) / shoe.size()) as u16;
        painter.bar(row(area, 0), left as f32 / shoe.size() as f32, theme.text);
        painter.left(columns(area, column_of(shoe.size() - self.table.cut_card()), 1), bold("┃", theme.gold));
        painter.right(row(area, 1), plain(tr!(painter.language, blackjack.shoe, cards = left), theme.text));
    }
}
