//! The figures beside the arena.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Life, ammunition};
use crate::games::shooter::World;
use crate::text::{Text, grouped, text};
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain, plate};

pub const SIZE: Size = Size::new(14, 18);
const GAUGE_WIDTH: u16 = 11;
/// From this height the readouts stand further apart.
const ROOMY_HEIGHT: u16 = 28;
/// More lives or bullets than this fit only without gaps.
const MOST_WITH_GAPS: u32 = 7;

pub struct Hud<'a> {
    pub world: &'a World,
    pub best: Option<i64>,
    pub interface: &'a Interface,
}

/// A label, perhaps with a figure at its right, over a value.
struct Readout {
    label: Text,
    figure: Span<'static>,
    value: Value,
}

enum Value {
    Line(Line<'static>),
    Gauge(f32, Ink),
}

impl Readout {
    fn of(label: Text, line: impl Into<Line<'static>>) -> Self {
        Self {
            label,
            figure: Span::default(),
            value: Value::Line(line.into()),
        }
    }

    fn draw(self, painter: &mut Painter, label: Rect, value: Rect) {
        let narrowed = |row: Rect| Rect {
            width: row.width.min(GAUGE_WIDTH),
            ..row
        };
        painter.left(label, plain(painter.get(self.label), painter.theme.dim));
        painter.right(narrowed(label), self.figure);
        match self.value {
            Value::Line(line) => painter.left(value, line),
            Value::Gauge(fraction, ink) => painter.bar(narrowed(value), fraction, ink),
        }
    }
}

impl Widget for &Hud<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut painter = Painter::over(buffer, self.interface);
        let readouts = [
            Some(self.score()),
            self.best(),
            Some(self.lives()),
            Some(self.gun()),
            Some(self.combo()),
        ];
        let spacing: u16 = if area.height >= ROOMY_HEIGHT { 2 } else { 1 };
        let mut blocks = Layout::vertical([2; 6])
            .spacing(spacing)
            .areas::<6>(area)
            .into_iter();
        for (readout, block) in readouts.into_iter().flatten().zip(&mut blocks) {
            let mut rows = block.rows();
            readout.draw(
                &mut painter,
                rows.next().unwrap_or_default(),
                rows.next().unwrap_or_default(),
            );
        }
        if let Some((protection, block)) = self.protection().zip(blocks.next()) {
            painter.left(block, plate(painter.get(protection), painter.theme.good));
        }
        if let Some(row) = area
            .rows()
            .next_back()
            .filter(|_| self.world.tally.was_invincible)
        {
            painter.left(
                row,
                plain(painter.get(text!(assist.sign)), painter.theme.bad),
            );
        }
    }
}

impl Hud<'_> {
    fn score(&self) -> Readout {
        let theme = &self.interface.theme;
        let is_record = self.best.is_some_and(|best| self.world.score > best);
        let ink = if is_record { theme.gold } else { theme.text };
        // Not bold: it changes at every tick, and going in and out of bold resets both colours.
        Readout::of(text!(shooter.score), plain(grouped(self.world.score), ink))
    }

    fn best(&self) -> Option<Readout> {
        let best = plain(grouped(self.best?), self.interface.theme.text);
        Some(Readout::of(text!(shooter.best), best))
    }

    fn lives(&self) -> Readout {
        let theme = &self.interface.theme;
        let all = self.world.setup.settings.lives.get();
        let left = self.world.lives;
        let gap = gap_between(all);
        let life = if self.interface.ascii { '@' } else { '♥' };
        let kept = bold(format!("{life}{gap}").repeat(left as usize), theme.bad);
        let lost = plain(format!("·{gap}").repeat((all - left) as usize), theme.dim);
        Readout::of(text!(shooter.lives), vec![kept, lost])
    }

    fn gun(&self) -> Readout {
        let theme = &self.interface.theme;
        let gun = &self.world.ship.gun;
        if gun.loaded() == 0 {
            let reloaded =
                gun.reloading as f32 / self.world.setup.settings.reload_time.ticks() as f32;
            return Readout {
                label: text!(shooter.reloading),
                figure: bold("0", theme.bad),
                value: Value::Gauge(reloaded, theme.bad),
            };
        }
        Readout {
            figure: bold(gun.loaded().to_string(), theme.text),
            ..Readout::of(
                text!(shooter.ammo),
                ammunition(gun, theme, gap_between(gun.capacity)),
            )
        }
    }

    fn combo(&self) -> Readout {
        let ink = self.interface.theme.gold;
        let combo = self.world.combo;
        let time_left =
            combo.ticks_left as f32 / self.world.setup.settings.combo_time.ticks() as f32;
        let figure = match combo.stack {
            0 => Span::default(),
            stack => bold(format!("×{stack}"), ink),
        };
        Readout {
            label: text!(shooter.combo),
            figure,
            value: Value::Gauge(time_left, ink),
        }
    }

    fn protection(&self) -> Option<Text> {
        match self.world.life {
            _ if self.world.invincible => Some(text!(shooter.invincible)),
            Life::Alive { safe_ticks: 1.. } => Some(text!(shooter.safe)),
            _ => None,
        }
    }
}

fn gap_between(count: u32) -> &'static str {
    if count > MOST_WITH_GAPS { "" } else { " " }
}
