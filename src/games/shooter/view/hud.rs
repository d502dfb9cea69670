//! The figures beside the arena.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::{Life, Tier, ammunition, places};
use crate::games::shooter::World;
use crate::goals::Targets;
use crate::text::{Text, grouped, text};
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain, plate};

pub const SMALLEST: Size = Size::new(14, 20);
const WIDEST: u16 = 32;
/// From this height the score and the combo are also in large figures.
const ROOMY_HEIGHT: u16 = 28;
const FIGURE_ROWS: u16 = 3;
/// More lives or bullets than this fit only without gaps.
const MOST_WITH_GAPS: u32 = 7;

/// As much of the room as it has a use for.
pub fn size(room: Size) -> Size {
    if room.height < ROOMY_HEIGHT {
        return SMALLEST;
    }
    Size::new(
        room.width.saturating_sub(2).clamp(SMALLEST.width, WIDEST),
        ROOMY_HEIGHT,
    )
}

pub struct Hud<'a> {
    pub world: &'a World,
    pub targets: Targets,
    pub tier: Option<Tier>,
    pub interface: &'a Interface,
}

/// A label, perhaps with a figure at its right, over a value.
struct Readout {
    label: Text,
    figure: Span<'static>,
    value: Value,
    /// What goes beneath, where there is room.
    large: Option<(String, Ink)>,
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
            large: None,
        }
    }

    /// Returns the room beneath it.
    fn draw(self, painter: &mut Painter, area: Rect, is_roomy: bool) -> Rect {
        let large = self.large.filter(|_| is_roomy);
        let figure_rows = if large.is_some() { FIGURE_ROWS } else { 0 };
        let [label, value, figure, _, rest] = Layout::vertical([
            Length(1),
            Length(1),
            Length(figure_rows),
            Length(1),
            Fill(1),
        ])
        .areas(area);
        painter.left(label, plain(painter.get(self.label), painter.theme.dim));
        painter.right(label, self.figure);
        match self.value {
            Value::Line(line) => painter.left(value, line),
            Value::Gauge(fraction, ink) => painter.bar(value, fraction, ink),
        }
        if let Some((digits, ink)) = large.filter(|(digits, _)| !digits.is_empty()) {
            painter.big(figure, &digits, Alignment::Left, ink);
        }
        rest
    }
}

impl Hud<'_> {
    /// The score changes at every tick, and the rest only now and then.
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let is_roomy = area.height >= ROOMY_HEIGHT;
        let rivals = self.interface.company.scores.len() as u16;
        let [own, places] = Layout::vertical([Fill(1), Length(rivals)]).areas(area);
        places::draw(self.world.score, painter, places);
        let rest = self.score().draw(painter, own, is_roomy);
        let World {
            score,
            lives,
            ship,
            combo,
            stats,
            ..
        } = self.world;
        let best = self.targets.top.map(|top| top.max(*score));
        let medals = self
            .targets
            .medals
            .map(|medals| (medals.scores, medals.with(*score).count()));
        let gun = (ship.gun.normal, ship.gun.special, ship.gun.reloading);
        let key = (
            best,
            medals,
            lives,
            gun,
            combo,
            self.protection(),
            stats.was_invincible,
        );
        painter.keep(rest, key, |painter| self.draw_rest(painter, rest, is_roomy));
    }

    fn draw_rest(&self, painter: &mut Painter, area: Rect, is_roomy: bool) {
        let theme = painter.theme;
        let is_alone = self.interface.company.scores.is_empty();
        let readouts = [
            self.best().filter(|_| is_alone),
            self.goal().filter(|_| is_alone),
            Some(self.lives()),
            Some(self.gun()),
            Some(self.combo()),
        ];
        let [mut room, signs] =
            Layout::vertical([Fill(1), Length(1 + u16::from(is_alone))]).areas(area);
        for readout in readouts.into_iter().flatten() {
            room = readout.draw(painter, room, is_roomy);
        }
        let protection = self
            .protection()
            .map(|word| plate(painter.get(word), theme.good));
        let is_assisted = self.world.stats.was_invincible;
        let assisted = is_assisted.then(|| plain(painter.get(text!(assist.sign)), theme.bad));
        painter.lines(signs, [protection, assisted].map(Option::unwrap_or_default));
    }

    fn score(&self) -> Readout {
        let theme = &self.interface.theme;
        let score = self.world.score;
        let is_record = self.targets.is_beaten_by(score) && self.world.stats.kills > 0;
        let ink = if is_record { theme.gold } else { theme.text };
        Readout {
            large: Some((score.to_string(), ink)),
            // Not bold: it changes at every tick, and going in and out of bold resets both colours.
            ..Readout::of(text!(shooter.score), plain(grouped(score), ink))
        }
    }

    fn best(&self) -> Option<Readout> {
        let best = grouped(self.targets.top?.max(self.world.score));
        Some(Readout::of(
            text!(shooter.best),
            plain(best, self.interface.theme.text),
        ))
    }

    fn goal(&self) -> Option<Readout> {
        let (medal, score) = self.targets.medals?.with(self.world.score).next()?;
        let ink = medal.role()(&self.interface.theme);
        Some(Readout::of(medal.name(), plain(grouped(score), ink)))
    }

    fn lives(&self) -> Readout {
        let theme = &self.interface.theme;
        let all = self.world.setup.settings.lives.get();
        let left = self.world.lives;
        let gap = gap_between(all);
        let life = if self.interface.ascii { '@' } else { '♥' };
        let kept = bold(format!("{life}{gap}").repeat(left as usize), theme.good);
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
                figure: bold("0", theme.gold),
                value: Value::Gauge(reloaded, theme.gold),
                large: None,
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
        let theme = &self.interface.theme;
        let ink = self.tier.map_or(theme.text, |tier| tier.role()(theme));
        let combo = self.world.combo;
        let time_left =
            combo.ticks_left as f32 / self.world.setup.settings.combo_time.ticks() as f32;
        let stack = match combo.stack {
            0 => String::new(),
            stack => format!("×{stack}"),
        };
        Readout {
            label: text!(shooter.combo),
            figure: match self.tier {
                Some(_) => plate(&stack, ink),
                None => bold(stack.clone(), ink),
            },
            value: Value::Gauge(time_left, ink),
            large: Some((stack, ink)),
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
