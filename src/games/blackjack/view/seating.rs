//! The question who will play.

use ratatui::layout::{Layout, Rect};

use super::Poster;
use crate::game::Picture;
use crate::games::blackjack::controls::Controls;
use crate::text::text;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};

pub fn draw(controls: &Controls, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let height = (area.height / 3).max(8);
    let [picture, _, prompt, field, note, answers] =
        Layout::vertical([height, 1, 1, 5, 1, 1]).areas(centered(area, 76, height + 9));
    Poster.draw(painter, centered(picture, height * 4, height));
    painter.center(
        prompt,
        bold(painter.get(text!(blackjack.ask_names)), theme.text),
    );
    let has_last = !controls.last_players.is_empty();
    let placeholder = if has_last {
        controls.last_players.join(", ")
    } else {
        painter.get(text!(blackjack.names_example)).to_owned()
    };
    controls.field.draw(painter, field, 64, &placeholder);
    if !has_last {
        controls
            .field
            .draw_answers(painter, answers, &[painter.get(text!(blackjack.guest))]);
    }
    painter.center(
        note,
        plain(
            painter.get(if has_last {
                text!(blackjack.same_names)
            } else {
                text!(blackjack.names_note)
            }),
            theme.dim,
        ),
    );
}
