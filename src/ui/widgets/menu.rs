//! A list with one row selected.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::engine::cycle;
use crate::input::Key;
use crate::ui::click;
use crate::ui::ink::Ink;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, fit, plain, plate};

/// The columns of a row that hold its pointer, its padding and the scrolling arrows.
const MARGINS: usize = 5;

#[derive(Clone, Default)]
pub struct Menu {
    selected: usize,
    /// A click only selects a row, to show more of it, and a second one chooses it.
    previews: bool,
}

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self {
            selected,
            ..Self::default()
        }
    }

    pub fn with_previews(self) -> Self {
        Self {
            previews: true,
            ..self
        }
    }

    /// The list can shrink while it is open, so the caller says how long it is now.
    pub fn selected(&self, length: usize) -> usize {
        self.selected.min(length.saturating_sub(1))
    }

    /// Moves up or down if that is what the key does.
    pub fn steer(&mut self, key: Key, length: usize) {
        self.selected = match (key, key.menu_step()) {
            (_, Some((0, down))) => cycle(self.selected(length), down, length),
            (Key::Home | Key::PageUp, _) => 0,
            (Key::End | Key::PageDown, _) => length.saturating_sub(1),
            _ => return,
        };
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, items: &[Item]) {
        let text = painter.theme.text;
        self.draw_in(painter, area, items, &|_| text);
    }

    /// With each row that is not selected in an ink of its own.
    pub fn draw_in(
        &self,
        painter: &mut Painter,
        area: Rect,
        items: &[Item],
        ink: &dyn Fn(usize) -> Ink,
    ) {
        let row = |(index, (label, value)): (usize, &Item)| Row {
            heading: None,
            label: label.clone(),
            value: vec![plain(value.clone(), ink(index))],
            ink: ink(index),
        };
        let rows: Vec<Row> = items.iter().enumerate().map(row).collect();
        self.draw_rows(painter, area, &rows, painter.theme.accent);
    }

    /// Scrolled to the selected row, which is on a plate of `light`.
    pub fn draw_rows(&self, painter: &mut Painter, area: Rect, rows: &[Row], light: Ink) {
        let selected = self.selected(rows.len());
        let mut lines: Vec<(usize, Option<&str>)> = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            lines.extend(row.heading.as_deref().map(|heading| (index, Some(heading))));
            lines.push((index, None));
        }
        let height = usize::from(area.height);
        let above = lines.iter().take_while(|&&line| line != (selected, None));
        let first = above
            .count()
            .saturating_sub(height / 2)
            .min(lines.len().saturating_sub(height));
        for (place, &(index, heading)) in area.rows().zip(&lines[first..]) {
            if let Some(heading) = heading {
                painter.left(place, bold(format!(" {heading}"), painter.theme.cool));
                continue;
            }
            rows[index].draw(painter, place, (index == selected).then_some(light));
            self.take_clicks(painter, place, &rows[index], selected, index);
        }
        let [top, _, bottom] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        if first > 0 {
            painter.right(top, bold("↑", painter.theme.cool));
        }
        if first + height < lines.len() {
            painter.right(bottom, bold("↓", painter.theme.cool));
        }
    }

    /// A list that the keys are not in.
    pub fn draw_unselected(painter: &mut Painter, area: Rect, rows: &[Row]) {
        for (row, place) in rows.iter().zip(area.rows()) {
            row.draw(painter, place, None);
        }
    }

    fn take_clicks(
        &self,
        painter: &mut Painter,
        place: Rect,
        row: &Row,
        selected: usize,
        index: usize,
    ) {
        let then =
            |key: Option<Key>| click::steps(selected, index, [Key::Up, Key::Down]).chain(key);
        let chooses = index == selected || !self.previews;
        painter
            .hotspots
            .add(place, then(chooses.then_some(Key::Enter)));
        // A value between arrows turns either way.
        if let [value] = &row.value[..]
            && value.content.starts_with('◂')
        {
            let widths = [Fill(1), Length(3), Length(value.width() as u16)];
            let [_, back, forth] = Layout::horizontal(widths).areas(place);
            painter.hotspots.add(back, then(Some(Key::Left)));
            painter.hotspots.add(forth, then(Some(Key::Right)));
        }
    }
}

/// A label for the left of its row, and a value for the right.
pub type Item = (String, String);

pub struct Row {
    /// A line above it, which cannot be selected.
    pub heading: Option<String>,
    pub label: String,
    pub value: Vec<Span<'static>>,
    pub ink: Ink,
}

impl Row {
    fn draw(&self, painter: &mut Painter, place: Rect, light: Option<Ink>) {
        let value = Line::from(self.value.clone());
        let label = fit(
            &self.label,
            usize::from(place.width).saturating_sub(MARGINS + value.width()),
        );
        match light {
            Some(light) => {
                painter.select(place);
                painter.left(place, plate(format!("▸ {label}{value}"), light));
            }
            None => {
                let label = plain(format!("   {label}"), self.ink);
                painter.left(place, [vec![label], value.spans].concat());
            }
        }
    }
}
