//! Where the parts of the table go, with or without a panel beside it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::{advice, chart};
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
