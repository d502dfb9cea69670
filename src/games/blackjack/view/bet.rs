//! The bet being set, as a figure and as a pile of chips.

use ratatui::layout::{Alignment, Layout, Rect};

use super::{ART, Shown};
use crate::input::Key;
use crate::text::tr;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::bold;
use crate::ui::widgets::big_number::BigNumber;

const CHIPS_A_STACK: u16 = 5;
const MOST_CHIPS_DRAWN: i64 = 50;

impl Shown<'_> {
    pub(super) fn draw_bet(&self, painter: &mut Painter, area: Rect, name: &str) {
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
        painter.hotspots.add(figure.union(pile), [Key::Enter]);
        let chips = self
            .table
            .stakes
            .map_or(0, |stakes| (self.bet / stakes.step()).min(MOST_CHIPS_DRAWN))
            as u16;
        painter.picture(pile, theme.felt, |canvas| {
            let chip = ART.sprite("chip");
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
}
