//! Where the cards go on the felt.

use std::rc::Rc;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect};

use super::cards;
use crate::ui::painter::centered;

pub const NARROWEST_HAND: u16 = 5;
const TALLEST_CARD: u16 = 19;
/// Beneath a hand: whose it is, and what it comes to.
const CAPTION_ROWS: u16 = 2;

pub struct Places {
    pub caption: Rect,
    pub dealer: Rect,
    /// Each with its captions.
    pub hands: Rc<[Rect]>,
    pub card_height: u16,
}

impl Places {
    pub fn new(felt: Rect, hands: u16) -> Self {
        // Two rows of cards share what the captions and the margins leave.
        let margins = felt.height / 18 * 2;
        let room = felt.height.saturating_sub(2 * CAPTION_ROWS + margins);
        let tallest = (room / 2).min(TALLEST_CARD);
        let card_height = cards::height_for(felt.width / hands.max(1), tallest);
        let dealers_height = cards::height_for(felt.width, tallest.min(card_height + 2));
        let heights = [1, dealers_height, felt.height / 13, tallest + CAPTION_ROWS];
        let [caption, dealer, _, row] =
            Layout::vertical(heights).areas(centered(felt, felt.width, heights.iter().sum()));
        let gap = u16::from(felt.width > hands * (NARROWEST_HAND + 1));
        Self {
            caption,
            dealer: dealer.inner(Margin::new(1, 0)),
            hands: Layout::horizontal(vec![Fill(1); hands.into()])
                .spacing(gap)
                .split(row),
            card_height,
        }
    }
}
