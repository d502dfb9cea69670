//! The lobby: a row of cabinets, and the selected one's picture and ways to play.

mod hall_line;
mod keyed;
mod offers;
mod ships;
mod view;

use ratatui::layout::Rect;

use self::offers::{Group, Offer, Start};
use super::calendar::Calendar;
use super::drill::DrillScreen;
use super::hall_boards::HallBoards;
use super::rooms;
use super::scoreboard::ScoreboardScreen;
use super::settings::SettingsScreen;
use super::unfinished::Unfinished;
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::engine::{Choice, Level, TICKS_PER_SECOND, cycle};
use crate::game::{Cabinet, Launch, Picture, Scoreboard, Selection};
use crate::input::{Action, Key, Scope, Stroke};
use crate::store::Request;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

const DEMO_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Lobby {
    cabinet: &'static Cabinet,
    picture: Box<dyn Picture>,
    offers: Vec<Offer>,
    menu: Menu,
    /// Within the selected offer, while that is a group and is open.
    inner_menu: Option<Menu>,
    /// Ticks until the demo rests.
    attention: u32,
}

impl Lobby {
    /// At what was played last, or else at the first cabinet.
    pub fn new(context: &Context) -> Self {
        let last = context.library.last_played(context.catalog);
        Self::at(
            last.map_or(&context.catalog.cabinets[0], |board| board.cabinet),
            context,
        )
    }

    pub fn at(cabinet: &'static Cabinet, context: &Context) -> Self {
        let offers = offers::of(cabinet, context);
        Self {
            cabinet,
            picture: (cabinet.picture)(&context.defaults),
            menu: Menu::at(offers::usual(cabinet, &offers, context)).with_previews(),
            offers,
            inner_menu: None,
            attention: DEMO_TICKS,
        }
    }

    fn outer_offer(&self) -> &Offer {
        &self.offers[self.menu.selected(self.offers.len())]
    }

    fn open_group(&self) -> Option<(&Group, &Menu)> {
        self.outer_offer().group().zip(self.inner_menu.as_ref())
    }

    /// The list on show, and its menu.
    fn list(&self) -> (&[Offer], &Menu) {
        let inner = self
            .open_group()
            .map(|(group, menu)| (&group.offers[..], menu));
        inner.unwrap_or((&self.offers, &self.menu))
    }

    fn offer(&self) -> &Offer {
        let (offers, menu) = self.list();
        &offers[menu.selected(offers.len())]
    }

    fn place(&self, context: &Context) -> usize {
        let cabinets = context.catalog.cabinets.iter();
        cabinets
            .take_while(|other| other.id != self.cabinet.id)
            .count()
    }

    fn turn(&mut self, by: isize, context: &mut Context) {
        let cabinets = context.catalog.cabinets;
        *self = Self::at(
            &cabinets[cycle(self.place(context), by, cabinets.len())],
            context,
        );
        self.want_scores(context);
    }

    fn want_scores(&self, context: &mut Context) {
        context.want_scores(self.offers.iter().filter_map(Offer::scoreboard));
    }

    fn choose(&mut self, context: &mut Context) -> Option<Transition> {
        match &self.offer().start {
            Start::Run(launch) => context.begin(launch),
            Start::Rung(ladder, launch) => {
                context.since_lobby.ladder = Some(ladder);
                context.begin(launch)
            }
            Start::Drill(drill) => {
                let seed = context.draw_seed();
                Transition::open(DrillScreen::new(self.cabinet, drill, seed, context))
            }
            Start::Group(group) => {
                self.inner_menu = Some(Menu::at(group.usual).with_previews());
                None
            }
            Start::Calendar => Transition::open(Calendar::new(self.cabinet, context)),
            Start::Broken => {
                context.warn(self.offer().about.clone());
                None
            }
        }
    }

    /// A level of the open group, or else of the game.
    fn start_level(&self, level: Level, context: &mut Context) -> Option<Transition> {
        let mode = self
            .open_group()
            .and_then(|(group, _)| group.mode_with_levels);
        let launch = Launch::new(self.cabinet, Selection { level, mode }, &context.config);
        context.begin(&launch)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Transition> {
        match action {
            Action::SCORES if !context.is_at_home() => {
                let selected = self.offer().scoreboard();
                return Transition::open(HallBoards::new(self.cabinet, selected, context));
            }
            Action::SCORES => {
                return Transition::open(ScoreboardScreen::new(context, self.cabinet));
            }
            Action::MODES => {
                let first = self.offers.iter().position(|offer| offer.is_mode)?;
                self.menu = Menu::at(first).with_previews();
                self.inner_menu = None;
            }
            Action::ROOMS => return Some(Transition::Open(rooms::open(context))),
            Action::SETTINGS => return Transition::open(SettingsScreen::new(context)),
            Action::DAILY => {
                let (cabinet, _) = context.daily()?;
                return context.begin(&Launch::daily(cabinet, context.today(), &context.config)?);
            }
            Action::SOUND if !context.is_at_home() => {}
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

/// A game's own key starts the level of it that was played last.
fn by_shortcut(key: Key, context: &Context) -> Option<Launch> {
    let has_key = |cabinet: &&Cabinet| {
        cabinet
            .shortcut
            .is_some_and(|action| context.interface.keys.is(action, key))
    };
    let cabinet = context.catalog.cabinets.iter().find(has_key)?;
    let played = Level::ALL.into_iter().filter_map(|level| {
        let scoreboard = Scoreboard::new(cabinet, Selection::level(level).board());
        Some((&context.library.scores.latest(&scoreboard)?.id, level))
    });
    let level = played
        .max()
        .map_or(cabinet.default_level, |(_, level)| level);
    Some(Launch::new(
        cabinet,
        Selection::level(level),
        &context.config,
    ))
}

/// The lowest rung that is not beaten, or else the top.
pub fn next_rung(cabinet: &'static Cabinet, rungs: &[Selection], context: &Context) -> usize {
    let is_beaten = |rung: &&Selection| {
        context
            .library
            .scores
            .is_beaten(&Scoreboard::new(cabinet, rung.board()))
    };
    rungs
        .iter()
        .take_while(is_beaten)
        .count()
        .min(rungs.len() - 1)
}

impl Screen for Lobby {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        self.attention = DEMO_TICKS;
        if let Some(action) = context.interface.keys.action(&Scope::LOBBY, stroke.key) {
            return self.act(action, context);
        }
        if let Some(launch) = by_shortcut(stroke.key, context) {
            return context.begin(&launch);
        }
        match (stroke.key, stroke.key.menu_step()) {
            (Key::Enter, _) => return self.choose(context),
            (Key::Esc, _) => self.inner_menu = None,
            (_, Some((across, 0))) => self.turn(across, context),
            (Key::Char(digit), None) => {
                return self.start_level(Level::from_digit(digit)?, context);
            }
            (key, _) => {
                let length = self.list().0.len();
                self.inner_menu
                    .as_mut()
                    .unwrap_or(&mut self.menu)
                    .steer(key, length);
            }
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        self.draw_all(context, painter, area);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let bound = |action: Action| Hint::bound(&context.interface, &[action], action.label);
        vec![
            match self.inner_menu {
                Some(_) => Hint::fixed("Esc", text!(hint.back)),
                None => Hint::fixed("←→", text!(hint.game)),
            },
            Hint::fixed("↑↓", text!(hint.choose)),
            Hint::fixed("Enter", text!(hint.play)),
            bound(Action::SCORES),
            bound(Action::ROOMS),
        ]
    }

    fn more_hints(&self, context: &Context) -> Vec<Hint> {
        let shortcuts = context
            .catalog
            .cabinets
            .iter()
            .filter_map(|cabinet| cabinet.shortcut);
        let is_in_footer = |action: &Action| [Action::SCORES, Action::ROOMS].contains(action);
        let actions = Scope::LOBBY.actions.iter().copied().chain(shortcuts);
        let bound = |action: Action| Hint::bound(&context.interface, &[action], action.label);
        actions
            .filter(|action| !is_in_footer(action))
            .filter(|&action| action != Action::SOUND || context.is_at_home())
            .map(bound)
            .collect()
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(
            lobby.help,
            game = self.cabinet.words.name,
            rules = self.cabinet.words.help
        ))
    }

    fn game(&self) -> Option<&'static Cabinet> {
        Some(self.cabinet)
    }

    fn status(&self, context: &Context) -> ScreenStatus {
        let is_playing = self.picture.is_animated() && self.offer().preview.is_none();
        ScreenStatus {
            is_moving: is_playing && self.attention > 0 && !context.interface.reduced_motion,
            turn: self.inner_menu.is_some().into(),
            ..ScreenStatus::default()
        }
    }

    fn tick(&mut self, _context: &mut Context) -> Option<Transition> {
        self.attention = self.attention.saturating_sub(1);
        self.picture.tick();
        None
    }

    fn hear_of_scores(&mut self, context: &mut Context) {
        self.offers = offers::of(self.cabinet, context);
        self.want_scores(context);
    }

    fn interrupt(&mut self, _context: &mut Context) -> Option<Transition> {
        self.attention = 0;
        None
    }
}
