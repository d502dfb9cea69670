//! The settings screen. Each change takes effect at once, shows in the preview, and is saved.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use strum::{IntoStaticStr, VariantArray};

use super::rebinding::Rebinding;
use crate::app::{Context, Screen, ScreenStatus, Transition, chrome};
use crate::config::edit::Change;
use crate::engine::{Choice, TICKS_PER_SECOND};
use crate::input::{Action, Key, Stroke};
use crate::session::Picture;
use crate::text::{Message, key, msg};
use crate::ui::interface::InterfaceSettings;
use crate::ui::painter::{Painter, bold, centered, plain, rows};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

/// How long the preview moves after a key.
const PREVIEW_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Row {
    Language,
    Theme,
    Colors,
    Ascii,
    ReducedMotion,
    AnimationSpeed,
    Movement,
    Keys,
}

impl Row {
    /// Moves the setting on by `by` places, and returns its value as the config writes it.
    fn turn(self, interface: &mut InterfaceSettings, by: isize) -> Option<&'static str> {
        fn turn<T: Choice>(setting: &mut T, by: isize) -> &'static str {
            *setting = setting.cycled(by);
            setting.name()
        }
        Some(match self {
            Self::Language => turn(&mut interface.language, by),
            Self::Theme => turn(&mut interface.theme, by),
            Self::Colors => turn(&mut interface.colors, by),
            Self::Ascii => turn(&mut interface.ascii, by),
            Self::ReducedMotion => {
                interface.reduced_motion ^= by != 0;
                if interface.reduced_motion { "true" } else { "false" }
            }
            Self::AnimationSpeed => turn(&mut interface.animation_speed, by),
            Self::Movement => turn(&mut interface.movement, by),
            Self::Keys => return None,
        })
    }
}

pub struct SettingsScreen {
    menu: Menu,
    previews: Vec<Box<dyn Picture>>,
    preview_ticks: u32,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        let mut pictures = context.catalog.cabinets.iter().filter_map(|cabinet| cabinet.picture);
        let first_and_last = [pictures.next(), pictures.next_back()];
        let previews = first_and_last.into_iter().flatten().map(|picture| picture(&context.defaults)).collect();
        Self { menu: Menu::default(), previews, preview_ticks: 0 }
    }

    fn row(&self) -> Row {
        Row::VARIANTS[self.menu.selected(Row::VARIANTS.len())]
    }

    fn draw_preview(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let inside = painter.frame(area, painter.get("settings.preview"), theme.border, false);
        let [board, cards, words] =
            Layout::vertical([Constraint::Fill(3), Constraint::Fill(2), Constraint::Length(1)]).areas(inside);
        for (preview, place) in self.previews.iter().zip([board, cards]) {
            preview.draw(painter, place);
        }
        let samples = [
            ("verdict.win", theme.good),
            ("verdict.push", theme.text),
            ("verdict.lose", theme.bad),
            ("shooter.combo", theme.gold),
        ];
        painter.center(words, samples.map(|(word, ink)| bold(format!(" {} ", painter.get(word)), ink)).to_vec());
    }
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
                self.menu.steer(key, Row::VARIANTS.len());
                return None;
            }
        };
        let Some(name) = self.row().turn(&mut context.config.interface, by) else {
            return Transition::open(Rebinding::default());
        };
        let value = name.parse::<bool>().map_or(name.into(), Into::into);
        context.configure(vec![Change { section: "interface", key: self.row().name(), value }]);
        self.preview_ticks = PREVIEW_TICKS;
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::title(painter, centered(area, 110, 32), painter.get("settings.title"));
        let [left, preview] =
            Layout::horizontal([Constraint::Length(43), Constraint::Fill(1)]).areas(rows(area, 0, area.height - 1));
        let item = |row: &Row| {
            let value = row
                .turn(&mut context.config.interface.clone(), 0)
                .map_or("…".to_owned(), |name| format!("◂ {} ▸", painter.get(key(&["value", name]))));
            (painter.get(key(&["settings", row.name()])).to_owned(), value)
        };
        let count = Row::VARIANTS.len() as u16;
        self.menu.draw(painter, rows(left, 0, count), &Row::VARIANTS.iter().map(item).collect::<Vec<_>>());
        let about = rows(left, count + 1, left.height).inner(Margin::new(2, 0));
        let used =
            painter.paragraph(about, painter.get(key(&["settings", self.row().name(), "about"])), painter.theme.text);
        painter.left(rows(about, used + 1, 1), plain(painter.get("settings.saved"), painter.theme.dim));
        self.draw_preview(painter, preview.inner(Margin::new(1, 0)));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::fixed("↑↓", "hint.choose"), Hint::fixed("←→", "hint.change"), Hint::fixed("Esc", "hint.back")]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!("settings.help"))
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
