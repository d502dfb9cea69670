//! Where the parts of the table go, and the cards on its felt.

use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::{advice, cards, chart};
use crate::games::blackjack::controls::Help;
use crate::games::blackjack::rules::Table;
use crate::ui::painter::centered;

const WIDEST_LIST: u16 = 110;
const MISTAKE_ROWS: u16 = 3;
/// What the whole chart must leave for the cards.
const NARROWEST_FELT: u16 = 40;
const FELT_FOR_A_SEAT: u16 = 16;

pub struct Regions {
    pub heading: Rect,
    pub felt: Rect,
    pub panel: Rect,
    pub seats: Rect,
    /// At the practice table.
    pub mistake: Rect,
    pub count: Rect,
    pub prompt: Rect,
}

impl Regions {
    pub fn new(area: Rect, table: &Table, help: Help) -> Self {
        let seats = table.seats.len() as u16;
        let notes = table.practice().map_or(0, |_| MISTAKE_ROWS + 1);
        let [heading, body, prompt] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        let (width, height) = match help {
            Help::Off => (0, 0),
            Help::Coach => (advice::PANEL_WIDTH, advice::PANEL_HEIGHT),
            Help::Chart => {
                let felt = NARROWEST_FELT.max(seats * FELT_FOR_A_SEAT);
                (chart::Panel::width(area.width, felt), chart::PANEL_HEIGHT)
            }
        };
        let beside = Layout::horizontal([Fill(1), Length(width)]);
        let beneath = Layout::vertical([Fill(1), Length(seats + notes)]);
        let [top, mut list] = beneath.areas(body);
        let [felt, mut panel] = beside.areas(top);
        // A panel that needs the rows takes its share of the seats' list too.
        if top.height < height {
            list.width = felt.width;
            panel.height = height.min(body.height);
        }
        let [list, mistake, count] =
            Layout::vertical([Length(seats), Fill(1), Length(notes.min(1))]).areas(list);
        Self {
            mistake: centered(mistake, WIDEST_LIST, mistake.height).inner(Margin::new(1, 0)),
            count: Rect {
                width: body.width,
                ..count
            },
            heading: heading.inner(Margin::new(1, 0)),
            felt,
            panel,
            seats: centered(list, list.width.saturating_sub(1).min(WIDEST_LIST), seats),
            prompt,
        }
    }
}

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
