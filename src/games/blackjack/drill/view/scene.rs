//! The cards that a question is about, on the felt.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::games::blackjack::coach::count::HiLo;
use crate::games::blackjack::drill::hands::PLAYERS;
use crate::games::blackjack::drill::problem::{Deal, Problem, TRAY_DECKS};
use crate::games::blackjack::drill::screen::{Asking, Stage};
use crate::games::blackjack::rules::Card;
use crate::games::blackjack::view::cards;
use crate::games::blackjack::view::regions::Places;
use crate::games::blackjack::words::total_name;
use crate::text::{signed, text, tr};
use crate::ui::canvas::Patch;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};

const TALLEST_LONE_CARD: u16 = 19;
const TRAY_WIDTH: u16 = 16;

pub fn draw(asking: &Asking, painter: &mut Painter, felt: Rect) {
    painter.fill(felt, painter.theme.felt);
    match (&asking.problem, &asking.stage) {
        (Problem::Hand(deal) | Problem::Deviation(deal, ..) | Problem::Insurance(deal, _), _) => {
            draw_deal(deal, painter, felt)
        }
        (&Problem::Value(card), _) => draw_lone_card(Some(card), painter, felt),
        (Problem::Deck(cards), &Stage::Showing(turned)) => {
            draw_lone_card(cards[..turned].last().copied(), painter, felt);
            let left = tr!(
                painter.language,
                drill.cards_left,
                cards = cards.len() - turned
            );
            painter.right(
                felt.inner(Margin::new(1, 0)),
                plain(left, painter.theme.text),
            );
        }
        (Problem::Rounds { from, .. }, _) => {
            draw_round(asking.on_the_felt().unwrap_or_default(), painter, felt);
            let from = tr!(
                painter.language,
                drill.count_from,
                from = signed((*from).into())
            );
            painter.left(
                felt.inner(Margin::new(1, 0)),
                bold(from, painter.theme.gold),
            );
        }
        (&Problem::Tray(count), _) => draw_tray(count, painter, felt),
        (Problem::Deck(_), _) => {}
    }
}

fn draw_deal(deal: &Deal, painter: &mut Painter, felt: Rect) {
    let (theme, hand) = (painter.theme, &deal.question.hand);
    let places = Places::new(felt, 1);
    painter.center(
        places.caption,
        plain(painter.get(text!(blackjack.dealer)), theme.text),
    );
    draw_cards(
        &[Some(deal.up), None],
        places.dealer.height,
        painter,
        places.dealer,
    );
    let [own, caption] = Layout::vertical([Fill(1), Length(2)]).areas(places.hands[0]);
    let held: Vec<Option<Card>> = hand.iter().copied().map(Some).collect();
    draw_cards(&held, places.card_height, painter, own);
    let total = tr!(
        painter.language,
        drill.your_hand,
        total = total_name(hand.count())
    );
    painter.center(caption, bold(total, theme.text));
}

fn draw_round(dealt: &[(usize, Card)], painter: &mut Painter, felt: Rect) {
    let places = Places::new(felt, PLAYERS as u16);
    let areas = std::iter::once(places.dealer).chain(places.hands.iter().map(|&hand| Rect {
        height: hand.height - 1,
        ..hand
    }));
    for (place, area) in areas.enumerate() {
        let own = dealt.iter().filter(|&&(other, _)| other == place);
        let own: Vec<Option<Card>> = own.map(|&(_, card)| Some(card)).collect();
        draw_cards(&own, places.card_height, painter, area);
    }
}

fn draw_cards(shown: &[Option<Card>], height: u16, painter: &mut Painter, area: Rect) {
    for (place, &card) in cards::lay_out(area, height, shown.len())
        .into_iter()
        .zip(shown)
    {
        if let Some(place) = place {
            cards::draw(painter, place, card);
        }
    }
}

fn draw_lone_card(card: Option<Card>, painter: &mut Painter, felt: Rect) {
    let size = cards::size(felt.height.saturating_sub(4).min(TALLEST_LONE_CARD));
    cards::draw(painter, centered(felt, size.width, size.height), card);
}

/// A tray that the whole shoe would fill, with a notch for each deck.
fn draw_tray(count: HiLo, painter: &mut Painter, felt: Rect) {
    let theme = painter.theme;
    let rows_a_deck = (felt.height.saturating_sub(4) / (2 * TRAY_DECKS)).max(1) * 2;
    let heights = [2, rows_a_deck * TRAY_DECKS + 1];
    let [caption, tray] =
        Layout::vertical(heights).areas(centered(felt, felt.width, heights.iter().sum()));
    painter.center(
        caption,
        plain(
            tr!(painter.language, drill.tray, decks = TRAY_DECKS),
            theme.text,
        ),
    );
    painter.picture(
        centered(tray, TRAY_WIDTH, tray.height),
        theme.felt,
        |canvas| {
            let (width, floor) = (canvas.width(), canvas.height() - 2.0);
            let deck = floor / f32::from(TRAY_DECKS);
            let pile = floor - deck * count.decks_unseen() as f32;
            canvas.fill(Patch::new(3.0, floor - pile, width - 6.0, pile), theme.card);
            canvas.shade(
                Patch::new(3.0, floor - pile, width - 6.0, pile),
                theme.card_back,
                |_, y| (y as i32 % 2) as f32 * 0.3,
            );
            canvas.fill(Patch::new(1.0, floor, width - 2.0, 1.0), theme.gold);
            for (wall, notch) in [(1.0, 0.0), (width - 2.0, width - 1.0)] {
                canvas.fill(Patch::new(wall, 0.0, 1.0, floor), theme.gold);
                for decks in 0..TRAY_DECKS {
                    canvas.fill(
                        Patch::new(notch, f32::from(decks) * deck, 1.0, 1.0),
                        theme.gold,
                    );
                }
            }
        },
    );
}
