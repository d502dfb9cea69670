//! The lobby: a title, the cabinets, and the selected one's levels.

mod regions;
mod view;

use ratatui::layout::Rect;

use super::modes::Modes;
use super::scoreboard::ScoreboardScreen;
use super::settings::SettingsScreen;
use super::unfinished::Unfinished;
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::catalog::CATALOG;
use crate::engine::{Choice, Level, TICKS_PER_SECOND, calendar, cycle};
use crate::input::{Action, Key, Scope, Stroke};
use crate::session::{Cabinet, Launch, Picture, Selection};
use crate::store::Request;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

const DEMO_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Lobby {
    cabinets: Vec<(&'static Cabinet, Box<dyn Picture>)>,
    selected: usize,
    /// Ticks until the demo rests.
    attention: u32,
}

impl Lobby {
    pub fn new(context: &Context, selected: Option<&Cabinet>) -> Self {
        let cabinets: Vec<_> = CATALOG
            .cabinets
            .iter()
            .filter_map(|cabinet| Some((cabinet, cabinet.picture?(&context.defaults))))
            .collect();
        let selected = cabinets
            .iter()
            .position(|(cabinet, _)| selected.is_some_and(|selected| selected.id == cabinet.id))
            .unwrap_or(0);
        Self {
            cabinets,
            selected,
            attention: DEMO_TICKS,
        }
    }

    fn cabinet(&self) -> &'static Cabinet {
        self.cabinets[self.selected].0
    }

    fn act(&self, action: Action, context: &mut Context) -> Option<Transition> {
        match action {
            Action::SCORES => {
                return Transition::open(ScoreboardScreen::new(context, self.cabinet()));
            }
            Action::MODES => return Transition::open(Modes::new(context)),
            Action::SETTINGS => return Transition::open(SettingsScreen::new(context)),
            Action::DAILY => {
                let today = calendar::local_date(context.now, context.interface.zone);
                let daily =
                    |cabinet: &'static Cabinet| Launch::daily(cabinet, today, &context.config);
                return context.launch(&context.catalog.cabinets.iter().find_map(daily)?);
            }
            Action::LANGUAGE => context.set_language(context.interface.language.cycled(1)),
            _ => match &context.library.unfinished[..] {
                [] => context.notices.add(msg!(unfinished.none)),
                [only] => context.ask(Request::Continue(only.id.clone())),
                _ => return Transition::open(Unfinished::default()),
            },
        }
        None
    }
}

impl Screen for Lobby {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        self.attention = DEMO_TICKS;
        let level = match (
            context.interface.keys.action(&Scope::LOBBY, stroke.key),
            stroke.key,
            stroke.key.menu_step(),
        ) {
            (Some(action), ..) => return self.act(action, context),
            (_, _, Some((across, down))) => {
                self.selected = cycle(self.selected, across + down, self.cabinets.len());
                return None;
            }
            (_, Key::Enter, _) => self.cabinet().default_level,
            (_, Key::Char(digit), _) => Level::from_digit(digit)?,
            _ => return None,
        };
        context.launch(&Launch::new(
            self.cabinet(),
            Selection::level(level),
            &context.config,
        ))
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        view::draw(self, context, painter, area);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let bound = |action: Action| Hint::bound(&context.interface, &[action], action.label);
        let mut hints = vec![
            Hint::fixed("←→", text!(hint.game)),
            Hint::fixed("1 2 3", text!(hint.play)),
        ];
        hints.extend(Scope::LOBBY.actions.iter().copied().map(bound));
        hints
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(
            lobby.help,
            game = self.cabinet().words.name,
            rules = self.cabinet().words.help
        ))
    }

    fn status(&self, context: &Context) -> ScreenStatus {
        let is_animated = self
            .cabinets
            .iter()
            .any(|(_, picture)| picture.is_animated());
        ScreenStatus {
            is_moving: is_animated && self.attention > 0 && !context.interface.reduced_motion,
            ..ScreenStatus::default()
        }
    }

    fn tick(&mut self, _context: &mut Context) -> Option<Transition> {
        self.attention = self.attention.saturating_sub(1);
        for (_, picture) in &mut self.cabinets {
            picture.tick();
        }
        None
    }

    fn interrupt(&mut self, _context: &mut Context) -> Option<Transition> {
        self.attention = 0;
        None
    }
}
