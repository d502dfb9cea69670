//! The lobby: a title, the banner, the cabinets, and the selected one's levels.

mod banner;
mod regions;
mod view;

use ratatui::layout::Rect;

use self::banner::Banner;
use super::modes::Modes;
use super::rooms::Rooms;
use super::scoreboard::ScoreboardScreen;
use super::settings::SettingsScreen;
use super::unfinished::Unfinished;
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::catalog::CATALOG;
use crate::engine::{Choice, Level, TICKS_PER_SECOND, cycle};
use crate::game::{Cabinet, Launch, Picture, Selection};
use crate::input::{Action, Key, Scope, Stroke};
use crate::store::Request;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

const DEMO_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Lobby {
    cabinets: Vec<(&'static Cabinet, Box<dyn Picture>)>,
    selected: usize,
    banner: Option<Banner>,
    /// The banner is selected, in place of a cabinet.
    is_on_banner: bool,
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
        let is_on_banner = selected.is_some_and(|cabinet| cabinet.banner.is_some());
        let selected = cabinets
            .iter()
            .position(|(cabinet, _)| selected.is_some_and(|selected| selected.id == cabinet.id))
            .unwrap_or(0);
        Self {
            cabinets,
            selected,
            banner: CATALOG
                .cabinets
                .iter()
                .find_map(|cabinet| Banner::of(cabinet, context)),
            is_on_banner,
            attention: DEMO_TICKS,
        }
    }

    fn cabinet(&self) -> &'static Cabinet {
        match &self.banner {
            Some(banner) if self.is_on_banner => banner.cabinet,
            _ => self.cabinets[self.selected].0,
        }
    }

    /// Left and right keep to the cabinets. Up and down pass through the banner, which is first.
    fn move_selection(&mut self, across: isize, down: isize) {
        let count = self.cabinets.len();
        if down == 0 || self.banner.is_none() {
            self.selected = cycle(self.selected, across + down, count);
            self.is_on_banner = false;
            return;
        }
        let place = if self.is_on_banner {
            count
        } else {
            self.selected
        };
        let place = cycle(place, down, count + 1);
        self.is_on_banner = place == count;
        self.selected = place % count;
    }

    fn act(&self, action: Action, context: &mut Context) -> Option<Transition> {
        match action {
            Action::SCORES => {
                return Transition::open(ScoreboardScreen::new(context, self.cabinet()));
            }
            Action::MODES => return Transition::open(Modes::new(self.cabinet(), context)),
            Action::ROOMS => return Transition::open(Rooms::default()),
            Action::SETTINGS => return Transition::open(SettingsScreen::new(context)),
            Action::DAILY => {
                let cabinet = self.banner.as_ref()?.cabinet;
                return context.launch(&Launch::daily(cabinet, context.today(), &context.config)?);
            }
            Action::SOUND => context.toggle_sound(),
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
        if let Some(banner) = &self.banner
            && banner
                .cabinet
                .shortcut
                .is_some_and(|action| context.interface.keys.is(action, stroke.key))
        {
            return context.launch(&banner.launch(context));
        }
        let level = match (
            context.interface.keys.action(&Scope::LOBBY, stroke.key),
            stroke.key,
            stroke.key.menu_step(),
        ) {
            (Some(action), ..) => return self.act(action, context),
            (_, _, Some((across, down))) => {
                self.move_selection(across, down);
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
        let bound = |action: Action| {
            let mutes = action == Action::SOUND && context.config.interface.sound;
            Hint::bound(
                &context.interface,
                &[action],
                if mutes {
                    text!(hint.mute)
                } else {
                    action.label
                },
            )
        };
        let mut hints = vec![
            Hint::fixed("←↑→", text!(hint.game)),
            Hint::fixed("1 2 3", text!(hint.play)),
        ];
        let shortcuts = CATALOG
            .cabinets
            .iter()
            .filter_map(|cabinet| cabinet.shortcut);
        hints.extend(
            Scope::LOBBY
                .actions
                .iter()
                .copied()
                .chain(shortcuts)
                .map(bound),
        );
        hints
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(
            lobby.help,
            game = self.cabinet().words.name,
            rules = self.cabinet().words.help
        ))
    }

    fn game(&self) -> Option<&'static Cabinet> {
        Some(self.cabinet())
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
        if let Some(banner) = &mut self.banner {
            banner.picture.tick();
        }
        None
    }

    fn interrupt(&mut self, _context: &mut Context) -> Option<Transition> {
        self.attention = 0;
        None
    }
}
