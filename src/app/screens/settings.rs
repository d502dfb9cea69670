//! The settings screen. Each change takes effect at once, shows in the preview, and is saved.

mod rows;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Span;
use strum::VariantArray;

use self::rows::Row;
use super::naming::Naming;
use super::rebinding::Rebinding;
use crate::app::{Context, Screen, ScreenStatus, Transition, chrome};
use crate::config::edit::Change;
use crate::engine::{Choice, TICKS_PER_SECOND};
use crate::game::Picture;
use crate::input::{Action, Key, Stroke};
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::spans::{bold, plain, wrap};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Item, Menu};

const LARGEST: Size = Size::new(110, 32);
const LIST_WIDTH: u16 = 43;
/// How long the preview moves after a key.
const PREVIEW_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct SettingsScreen {
    rows: Vec<Row>,
    menu: Menu,
    previews: Vec<Box<dyn Picture>>,
    preview_ticks: u32,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        // A board shows the blocks, and cards the symbols.
        let cabinets = context.catalog.cabinets.iter().step_by(2).take(2);
        let previews = cabinets
            .map(|cabinet| (cabinet.picture)(&context.defaults))
            .collect();
        let mut rows = Row::VARIANTS.to_vec();
        rows.retain(|row| {
            context.is_at_home() || !matches!(row, Row::Sound | Row::Volume | Row::Name)
        });
        Self {
            rows,
            menu: Menu::default().with_previews(),
            previews,
            preview_ticks: 0,
        }
    }

    fn row(&self) -> Row {
        self.rows[self.menu.selected(self.rows.len())]
    }

    fn draw_about(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let (_, about) = self.row().words();
        let mut lines: Vec<Span> = wrap(painter.get(about), area.width)
            .into_iter()
            .map(|line| plain(line, theme.text))
            .collect();
        lines.extend([
            Span::default(),
            plain(painter.get(text!(settings.saved)), theme.dim),
        ]);
        painter.lines(area, lines);
    }

    fn draw_preview(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let inside = painter.frame(
            area,
            painter.get(text!(settings.preview)),
            theme.border,
            false,
        );
        let [board, cards, words] = Layout::vertical([Fill(3), Fill(2), Length(1)]).areas(inside);
        for (preview, place) in self.previews.iter().zip([board, cards]) {
            preview.draw(painter, place);
        }
        if self.row() == Row::Glyphs {
            draw_curves(painter, cards);
        }
        let samples = [
            (text!(verdict.win), theme.good),
            (text!(verdict.push), theme.text),
            (text!(verdict.lose), theme.bad),
            (text!(shooter.combo), theme.gold),
        ];
        painter.center(
            words,
            samples
                .map(|(word, ink)| bold(format!(" {} ", painter.get(word)), ink))
                .to_vec(),
        );
    }
}

/// Curves show what finer blocks are for, and whether the terminal has them.
fn draw_curves(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    painter.picture(area, theme.background, |canvas| {
        let radius = (canvas.width() / 6.0).min(canvas.height() / 2.0) - 0.5;
        let rings = [
            (theme.accent, radius),
            (theme.gold, radius / 3.0),
            (theme.cool, 0.8),
        ];
        for (place, (ink, thickness)) in [1.0, 3.0, 5.0].into_iter().zip(rings) {
            let center = (canvas.width() * place / 6.0, canvas.height() / 2.0);
            canvas.ring(center, radius, thickness, ink, 1.0);
        }
    });
}

impl Screen for SettingsScreen {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let by = match (stroke.key, stroke.key.menu_step()) {
            (key, _) if key == Key::Esc || context.interface.keys.is(Action::SETTINGS, key) => {
                return Some(Transition::Back);
            }
            (Key::Enter | Key::Char(' '), _) => 1,
            (_, Some((across, 0))) => across,
            (key, _) => {
                self.menu.steer(key, self.rows.len());
                return None;
            }
        };
        let Some(value) = self.row().turn(&mut context.config.interface, by) else {
            return match self.row() {
                Row::Name => Transition::open(Naming::new(None, context)),
                _ => Transition::open(Rebinding::default()),
            };
        };

        context.configure(vec![Change {
            section: "interface",
            key: self.row().name(),
            value: value.written,
        }]);
        context.sounds.play(Cue::Kill);
        self.preview_ticks = PREVIEW_TICKS;
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, text!(settings.title));
        let [left, preview] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).areas(area);
        let [list, about] = Layout::vertical([Length(self.rows.len() as u16), Fill(1)])
            .spacing(1)
            .areas(left);
        let item = |row: &Row| {
            let value = match row.value(context.config.interface) {
                Some(value) => format!("◂ {} ▸", painter.language.say(&value.label)),
                None => context
                    .config
                    .player
                    .name
                    .get()
                    .filter(|_| *row == Row::Name)
                    .unwrap_or("…".to_owned()),
            };
            let (label, _) = row.words();
            (painter.get(label).to_owned(), value)
        };
        let items: Vec<Item> = self.rows.iter().map(item).collect();
        self.menu.draw(painter, list, &items);
        self.draw_about(painter, about.inner(Margin::new(2, 0)));
        self.draw_preview(painter, preview.inner(Margin::new(1, 0)));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("↑↓", text!(hint.choose)),
            match self.row() {
                Row::Name | Row::Keys => Hint::fixed("Enter", text!(hint.change)),
                _ => Hint::fixed("←→", text!(hint.change)),
            },
            Hint::fixed("Esc", text!(hint.back)),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(settings.help))
    }

    fn status(&self, context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_moving: self.preview_ticks > 0 && !context.interface.reduced_motion,
            ..ScreenStatus::default()
        }
    }

    fn tick(&mut self, _context: &mut Context) -> Option<Transition> {
        self.preview_ticks = self.preview_ticks.saturating_sub(1);
        for preview in &mut self.previews {
            preview.tick();
        }
        None
    }
}
