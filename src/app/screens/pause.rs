//! The pop-ups that hold things up: the pauses, and the question before quitting.

use ratatui::layout::{Layout, Rect};
use unicode_width::UnicodeWidthStr;

use super::settings::SettingsScreen;
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::game::Cabinet;
use crate::input::{Action, Key, Stroke};
use crate::text::{Message, Text, msg, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{plain, wrap};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

const MENU_WIDTH: u16 = 30;
const SUMMARY_WIDTH: u16 = 70;

type Item = (Text, fn(&Context) -> Option<Transition>);

const RESUME: Item = (text!(pause.resume), |_| Some(Transition::Back));
const END: Item = (text!(pause.end), |_| Some(Transition::Finish));
const SETTINGS: Item = (text!(pause.settings), |context| {
    Transition::open(SettingsScreen::new(context))
});
const ITEMS: &[Item] = &[
    RESUME,
    (text!(pause.restart), |_| Some(Transition::Restart)),
    END,
    SETTINGS,
    (text!(pause.lobby), |_| Some(Transition::Lobby)),
];
const GUESTS_ITEMS: &[Item] = &[
    RESUME,
    END,
    SETTINGS,
    (text!(room.leave), |_| Some(Transition::Lobby)),
];

const HOSTS_ITEMS: &[Item] = &[
    RESUME,
    END,
    SETTINGS,
    (text!(room.close_it), |_| Some(Transition::Lobby)),
];

pub struct Pause {
    cabinet: &'static Cabinet,
    menu: Menu,
    is_remote: bool,
    summary: Vec<Message>,
}

impl Pause {
    pub fn new(cabinet: &'static Cabinet, is_remote: bool, summary: Vec<Message>) -> Self {
        Self {
            cabinet,
            menu: Menu::default(),
            is_remote,
            summary,
        }
    }

    fn items(&self, context: &Context) -> &'static [Item] {
        match &context.room {
            _ if !self.is_remote => ITEMS,
            Some(room) if room.is_hosted_here() => HOSTS_ITEMS,
            _ => GUESTS_ITEMS,
        }
    }
}

impl Screen for Pause {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let items = self.items(context);
        match stroke.key {
            key if key == Key::Esc || context.interface.keys.is(Action::PAUSE, key) => {
                Some(Transition::Back)
            }
            Key::Enter => items[self.menu.selected(items.len())].1(context),
            key => {
                self.menu.steer(key, items.len());
                None
            }
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let items = self.items(context);
        let title = if self.is_remote && !self.cabinet.real_time {
            text!(pause.goes_on)
        } else {
            text!(pause.title)
        };
        let said: Vec<String> = self
            .summary
            .iter()
            .map(|line| painter.language.say(line))
            .collect();
        let lines: Vec<_> = said
            .iter()
            .flat_map(|line| wrap(line, SUMMARY_WIDTH))
            .collect();
        let width = lines
            .iter()
            .map(|line| line.width() as u16)
            .fold(MENU_WIDTH, u16::max);
        let gap = u16::from(!lines.is_empty());
        let heights = [items.len() as u16, gap, lines.len() as u16];
        let inside = painter.popup(area, painter.get(title), width, heights.iter().sum());
        let [menu, _, summary] = Layout::vertical(heights).areas(inside);
        for (row, line) in summary.rows().zip(lines) {
            painter.center(row, plain(line, painter.theme.cool));
        }
        let row = |&(label, _): &Item| (painter.get(label).to_owned(), String::new());
        let rows: Vec<_> = items.iter().map(row).collect();
        self.menu
            .draw(painter, centered(menu, MENU_WIDTH, menu.height), &rows);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        vec![
            Hint::bound(&context.interface, &[Action::PAUSE], text!(hint.resume)),
            Hint::fixed("↑↓", text!(hint.choose)),
            Hint::fixed("Enter", text!(hint.select)),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(
            pause.help_after_rules,
            rules = self.cabinet.words.help,
            help = if self.is_remote {
                text!(room.pause_help)
            } else {
                text!(pause.help)
            }
        ))
    }

    fn game(&self) -> Option<&'static Cabinet> {
        Some(self.cabinet)
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::popup()
    }
}

/// Over any other screen that runs on a clock, once the player has gone away.
pub struct Away;

impl Screen for Away {
    fn key(&mut self, _stroke: Stroke, _context: &mut Context) -> Option<Transition> {
        Some(Transition::Back)
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        painter.hotspots.add(area, [Key::Enter]);
        let inside = painter.popup(area, painter.get(text!(pause.title)), 36, 1);
        painter.centered_paragraph(
            inside,
            painter.get(text!(pause.any_key)),
            painter.theme.text,
        );
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::fixed("Enter", text!(hint.resume))]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(pause.any_key))
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::popup()
    }
}

/// The quit key itself is the app's; any other key answers no.
pub struct QuitQuestion {
    pub is_run_kept: bool,
}

impl Screen for QuitQuestion {
    fn key(&mut self, _stroke: Stroke, _context: &mut Context) -> Option<Transition> {
        Some(Transition::Back)
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        painter.hotspots.add(area, [Key::Esc]);
        let inside = painter.popup(area, painter.get(text!(pause.quit_title)), 48, 3);
        let text = tr!(
            painter.language,
            pause.quit,
            key = context.interface.keys.first(&[Action::QUIT]),
            then = match &context.room {
                Some(room) if room.has_guests() => text!(room.quit_closes),
                Some(_) => text!(room.quit),
                None if self.is_run_kept => text!(pause.kept),
                None => text!(pause.not_kept),
            }
        );
        painter.centered_paragraph(inside, &text, painter.theme.text);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::fixed("Esc", text!(hint.resume))]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(pause.help))
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::popup()
    }
}
