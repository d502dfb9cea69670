//! Where the parts of the lobby go, in a window of any size.

use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::ui::painter::centered;

/// The window for which the logo is drawn a pixel to a column.
const SMALLEST_WINDOW: Size = Size::new(80, 22);
const LARGEST_LOGO_SCALE: u16 = 3;
const LOGO_ROWS: u16 = 5;
/// The demo's 12 by 8 tiles, at a pixel a tile. A cabinet's picture is a whole multiple of it.
const PICTURE: Size = Size::new(12, 4);
const SMALLEST_PICTURE_SCALE: u16 = 2;
/// What a cabinet adds to its picture: the frame, and a row for the best score.
const CABINET_EDGES: Size = Size::new(2, 3);
const WIDEST_SPACING: u16 = 3;
const LEVEL_ROWS: u16 = 4;
const OFFER_ROWS: u16 = 1;
const TEXT_WIDTH: u16 = 76;

pub struct Regions {
    pub logo: Rect,
    pub logo_scale: u16,
    pub cabinets: Rc<[Rect]>,
    pub levels: Rect,
    /// For the run that can be continued.
    pub offer: Rect,
}

impl Regions {
    pub fn new(area: Rect, cabinet_count: u16) -> Self {
        let fitting_logos =
            (area.height / SMALLEST_WINDOW.height).min(area.width / SMALLEST_WINDOW.width);
        let logo_scale = fitting_logos.clamp(1, LARGEST_LOGO_SCALE);
        let logo_height = LOGO_ROWS * logo_scale;
        let other_rows = logo_height + LEVEL_ROWS + OFFER_ROWS;
        // One row always stays free beneath the logo.
        let cabinet = cabinet_size(Size::new(
            area.width / cabinet_count,
            area.height - other_rows - 1,
        ));

        let spare = area.height.saturating_sub(other_rows + cabinet.height);
        let upper_gap = (spare / 3).clamp(1, 2);
        let lower_gap = upper_gap.min(spare / 3);
        let heights = [
            logo_height,
            upper_gap,
            cabinet.height,
            lower_gap,
            LEVEL_ROWS,
            OFFER_ROWS,
        ];
        let [_, body] = Layout::vertical([Length(u16::from(spare > 1)), Fill(1)]).areas(area);
        let all = centered(body, body.width, heights.iter().sum());
        let [logo, _, row, _, levels, offer] = Layout::vertical(heights).areas(all);
        Self {
            logo,
            logo_scale,
            cabinets: side_by_side(row, cabinet.width, cabinet_count),
            levels: centered(levels, TEXT_WIDTH, LEVEL_ROWS),
            offer: centered(offer, TEXT_WIDTH, OFFER_ROWS),
        }
    }
}

/// The largest cabinet in the room whose picture is at a whole scale.
fn cabinet_size(room: Size) -> Size {
    let by_width = room.width.saturating_sub(CABINET_EDGES.width) / PICTURE.width;
    let by_height = room.height.saturating_sub(CABINET_EDGES.height) / PICTURE.height;
    let scale = by_width.min(by_height).max(SMALLEST_PICTURE_SCALE);
    Size::new(
        PICTURE.width * scale + CABINET_EDGES.width,
        PICTURE.height * scale + CABINET_EDGES.height,
    )
}

fn side_by_side(row: Rect, width: u16, count: u16) -> Rc<[Rect]> {
    let gaps = count - 1;
    // A column stays free at either side.
    let spare = row.width.saturating_sub(count * width + 2);
    let spacing = (spare / gaps.max(1)).min(WIDEST_SPACING);
    let row = centered(row, count * width + gaps * spacing, row.height);
    Layout::horizontal(vec![Fill(1); count.into()])
        .spacing(spacing)
        .split(row)
}
