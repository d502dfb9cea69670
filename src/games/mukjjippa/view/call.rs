//! The attacker's call, and the beat closing in on it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::{Shown, side_ink};
use crate::games::mukjjippa::beat::{BEATS_IN_BAR, CALLS};
use crate::games::mukjjippa::rules::{Exchange, Side, Throw};
use crate::games::mukjjippa::words::throw_name;
use crate::text::{text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};

impl Shown<'_> {
    pub(super) fn draw_call(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let beats_left = self.beat.map(|beat| beat.beats_left());
        if matches!(beats_left, Some(None)) && !self.is_over() {
            let words = tr!(painter.language, mukjjippa.start_beat);
            return painter.center(area, plate(words, theme.gold));
        }
        let name_widths = Throw::VARIANTS
            .iter()
            .map(|&throw| painter.get(throw_name(throw)).width());
        let slot = name_widths.max().unwrap_or(0) as u16 + 5;
        let [left, first, second, third, right] =
            Layout::horizontal([Fill(1), Length(slot), Length(slot), Length(slot), Fill(1)])
                .areas(centered(area, 96, 1));
        match self.call(painter) {
            Some(words) => {
                for (place, word) in [first, second, third].into_iter().zip(words) {
                    painter.center(place, word);
                }
            }
            None => painter.center(
                area,
                bold(painter.get(text!(mukjjippa.chant_opening)), theme.gold),
            ),
        }
        if let Some(beats_left) = beats_left.flatten() {
            let track = track(left.width.min(right.width), beats_left, painter);
            painter.left(right, Vec::from_iter(track.iter().rev().cloned()));
            painter.right(left, track);
        }
    }

    /// The one that is being made, or else the last. The new hand is named only once it shows.
    fn call(&self, painter: &Painter) -> Option<[Span<'static>; 3]> {
        let theme = painter.theme;
        let (before, thrown) = match (self.beats, self.history.split_last()) {
            (None, Some((last, earlier))) => (earlier, Some(last.throws)),
            (None, None) if self.beat.is_none() => return None,
            _ => (self.history, None),
        };
        let (words, ink) = match caller(before) {
            Some((side, held)) => {
                let held = tr!(
                    painter.language,
                    mukjjippa.call_held,
                    throw = throw_name(held)
                );
                let new = thrown.map_or("?".to_owned(), |throws| {
                    tr!(
                        painter.language,
                        mukjjippa.call_new,
                        throw = throw_name(throws.of(side))
                    )
                });
                ([held.clone(), held, new], side_ink(theme, side))
            }
            None => {
                let mut words = painter.get(text!(mukjjippa.beats_opening)).split(' ');
                (
                    [(); 3].map(|()| words.next().unwrap_or_default().to_owned()),
                    theme.gold,
                )
            }
        };
        let beat = thrown.map_or(self.beats.map(|beats| beats as usize), |_| {
            Some(CALLS as usize)
        });
        Some(std::array::from_fn(|index| match beat {
            Some(beat) if index == beat => plate(&words[index], ink),
            Some(beat) if index < beat => bold(words[index].clone(), ink),
            _ => plain(words[index].clone(), theme.dim),
        }))
    }
}

/// Who attacks after these throws, and the hand that they hold.
fn caller(history: &[Exchange]) -> Option<(Side, Throw)> {
    let throws = history.last()?.throws;
    throws.stronger().map(|side| (side, throws.of(side)))
}

/// It fills towards its end, past a mark for each call, and is full on the throw.
fn track(width: u16, beats_left: f32, painter: &Painter) -> Vec<Span<'static>> {
    let cell_at = |beats_left: f32| (f32::from(width) * (1.0 - beats_left / BEATS_IN_BAR)) as u16;
    let cell = |index: u16| {
        let is_mark = (1..=CALLS).any(|call| cell_at(call as f32) == index + 1);
        match (index < cell_at(beats_left), is_mark) {
            (true, true) => bold("●", painter.theme.gold),
            (true, false) => bold("━", painter.theme.gold),
            (false, true) => plain("○", painter.theme.dim),
            (false, false) => plain("·", painter.theme.border),
        }
    };
    (0..width).map(cell).collect()
}
