//! Where the parts of the lobby go, in a window of any size.

use std::rc::Rc;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};

use crate::ui::painter::centered;

/// The window for which the logo is drawn a pixel to a column.
const SMALLEST_WINDOW: Size = Size::new(80, 22);
const LARGEST_LOGO_SCALE: u16 = 3;
const LOGO_ROWS: u16 = 5;
/// The demo's 12 by 8 tiles, at a pixel a tile. A cabinet's picture is a whole multiple of it.
const PICTURE: Size = Size::new(12, 4);
const SMALLEST_PICTURE_SCALE: u16 = 2;
/// What a cabinet adds to its picture: the frame.
const CABINET_EDGES: Size = Size::new(2, 2);
const WIDEST_SPACING: u16 = 3;
const LEVEL_ROWS: u16 = 3;
const BANNER_ROWS: u16 = 3;
const TEXT_WIDTH: u16 = 78;

pub struct Regions {
    pub logo: Rect,
    pub logo_scale: u16,
    pub banner: Rect,
    pub cabinets: Rc<[Rect]>,
    pub levels: Rect,
    /// For the list of modes, and the run that can be continued.
    pub offers: Rect,
}

impl Regions {
    pub fn new(area: Rect, cabinet_count: u16) -> Self {
        let fitting_logos =
            (area.height / SMALLEST_WINDOW.height).min(area.width / SMALLEST_WINDOW.width);
        let logo_scale = fitting_logos.clamp(1, LARGEST_LOGO_SCALE);
        let logo_height = LOGO_ROWS * logo_scale;
        let banner_height = BANNER_ROWS * logo_scale;
        let other_rows = logo_height + banner_height + LEVEL_ROWS + 1;
        let cabinet = cabinet_size(Size::new(
            area.width / cabinet_count,
            area.height - other_rows,
        ));

        // Spare rows go first beneath the banner, then to the offers, beneath the logo and beneath
        // the cabinets.
        let spare = area.height.saturating_sub(other_rows + cabinet.height);
        let [above_cabinets, second_offer, above_banner, above_levels] =
            [1, 2, 3, 4].map(|place| u16::from(spare >= place));
        let heights = [
            logo_height,
            above_banner,
            banner_height,
            above_cabinets,
            cabinet.height,
            above_levels,
            LEVEL_ROWS,
            1 + second_offer,
        ];
        let all = centered(area, area.width, heights.iter().sum());
        let [logo, _, banner, _, row, _, levels, offers] = Layout::vertical(heights).areas(all);
        let cabinets = side_by_side(row, cabinet.width, cabinet_count);
        let row_width = cabinets
            .iter()
            .fold(cabinets[0], |all, &one| all.union(one))
            .width;
        Self {
            logo,
            logo_scale,
            banner: centered(banner, row_width.max(SMALLEST_WINDOW.width), banner.height),
            cabinets,
            levels: centered(levels, TEXT_WIDTH, LEVEL_ROWS),
            offers: centered(offers, TEXT_WIDTH, offers.height),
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
