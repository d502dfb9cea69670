//! The lobby: a title, the cabinets, and the selected one's levels.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::modes::Modes;
use super::scoreboard::ScoreboardScreen;
use super::settings::SettingsScreen;
use super::unfinished::{Unfinished, describe};
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::catalog::CATALOG;
use crate::engine::{Board, Choice, Level, TICKS_PER_SECOND, cycle};
use crate::input::{Action, Key, Scope, Stroke};
use crate::session::{Cabinet, Launch, Picture, Scoreboard, Selection};
use crate::store::Request;
use crate::text::{Message, Text, grouped, msg, text, tr};
use crate::ui::art::Sprite;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, bold, centered, fit, plain, row, rows};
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
        Self { cabinets, selected, attention: DEMO_TICKS }
    }

    fn cabinet(&self) -> &'static Cabinet {
        self.cabinets[self.selected].0
    }

    fn act(&self, action: Action, context: &mut Context) -> Option<Transition> {
        match action {
            Action::SCORES => return Transition::open(ScoreboardScreen::new(context, self.cabinet())),
            Action::MODES => return Transition::open(Modes::new(context)),
            Action::SETTINGS => return Transition::open(SettingsScreen::new(context)),
            Action::DAILY => {
                let daily = |cabinet: &'static Cabinet| Launch::daily(cabinet, context.now.date(), &context.config);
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

    fn draw_cabinets(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let places = Layout::horizontal(self.cabinets.iter().map(|_| Constraint::Fill(1)))
            .spacing((area.width - 78).min(6) / 2)
            .split(area);
        for (index, ((cabinet, picture), &place)) in self.cabinets.iter().zip(places.iter()).enumerate() {
            let is_selected = index == self.selected;
            let inside = painter.frame(
                place,
                painter.get(cabinet.words.name),
                if is_selected { theme.accent } else { theme.border },
                is_selected,
            );
            picture.draw(painter, rows(inside, 0, inside.height - 1));
            let best = Level::ALL
                .into_iter()
                .filter_map(|level| context.library.scores.best(&Scoreboard::new(cabinet, Board::Level(level))))
                .max();
            let best = best.map_or(plain(painter.get(text!(lobby.no_best)), theme.dim), |best| {
                bold(tr!(painter.language, lobby.best, score = grouped(best)), theme.gold)
            });
            painter.center(row(inside, inside.height - 1), best);
        }
    }

    fn draw_levels(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let (theme, cabinet) = (painter.theme, self.cabinet());
        let name_width = Level::ALL
            .into_iter()
            .map(|level| painter.get(cabinet.words.level_names[level.index()]).width())
            .max()
            .unwrap_or(0);
        let area = centered(area, 76, area.height);
        for (index, level) in (0..).zip(Level::ALL) {
            let name = format!(" {}", fit(painter.get(cabinet.words.level_names[level.index()]), name_width + 2));
            painter.left(
                row(area, index),
                vec![
                    keycap(level.digit(), theme.cool),
                    bold(name, theme.text),
                    plain(painter.get(cabinet.words.level_abouts[level.index()]), theme.dim),
                ],
            );
        }
        let key = |action: Action| keycap(&context.interface.keys.first(&[action]), theme.cool);

        let mut offers = Vec::new();
        let text = |label: Text| plain(format!(" {}    ", painter.get(label)), theme.text);
        if !cabinet.modes.is_empty() {
            offers.extend([key(Action::MODES), text(text!(lobby.modes))]);
        }
        if cabinet.has_daily_run {
            offers.extend([key(Action::DAILY), text(text!(lobby.daily))]);
        }
        painter.left(row(area, 3), offers);
    }
}

impl Screen for Lobby {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        self.attention = DEMO_TICKS;
        let level = match (context.interface.keys.action(&Scope::LOBBY, stroke.key), stroke.key, stroke.key.menu_step())
        {
            (Some(action), ..) => return self.act(action, context),
            (_, _, Some((across, down))) => {
                self.selected = cycle(self.selected, across + down, self.cabinets.len());
                return None;
            }
            (_, Key::Enter, _) => self.cabinet().default_level,
            (_, Key::Char(digit), _) => Level::from_digit(digit)?,
            _ => return None,
        };
        context.launch(&Launch::new(self.cabinet(), Selection::level(level), &context.config))
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let scale = (area.height / 22).min(area.width / 80).clamp(1, 3);
        // As high as lets the demo's 12 by 8 tiles fill a cabinet at a whole scale.
        let tile = ((area.width / 3 - 2) / 12).min((area.height - 9 - 5 * scale) / 4).max(2);
        let width = area.width.min(3 * (12 * tile + 2) + 6);
        let spare = area.height.saturating_sub(5 * scale + 4 * tile + 8);
        let gap = (spare / 3).clamp(1, 2);
        let heights = [5 * scale, gap, 4 * tile + 3, gap.min(spare / 3), 4, 1];
        let all = centered(rows(area, u16::from(spare > 1), area.height), width, heights.iter().sum());
        let [logo, _, cabinets, _, levels, offer] = Layout::vertical(heights).areas(all);
        draw_logo(painter, Rect { x: area.x, width: area.width, ..logo }, scale);
        self.draw_cabinets(context, painter, centered(cabinets, if width <= 80 { 78 } else { width }, cabinets.height));
        self.draw_levels(context, painter, levels);
        if let Some(newest) = context.library.unfinished.first() {
            let run = describe(newest, context);
            let text = painter.language.say(&match context.library.unfinished.len() - 1 {
                0 => msg!(lobby.r#continue, run = run),
                others => msg!(lobby.continue_several, run = run, others = others),
            });
            let key = keycap(&context.interface.keys.first(&[Action::CONTINUE]), painter.theme.gold);
            painter.left(centered(offer, 76, 1), vec![key, bold(format!(" {text}"), painter.theme.gold)]);
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let bound = |action: Action| Hint::bound(&context.interface, &[action], action.label);
        let mut hints = vec![Hint::fixed("←→", text!(hint.game)), Hint::fixed("1 2 3", text!(hint.play))];
        hints.extend(Scope::LOBBY.actions.iter().copied().map(bound));
        hints
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(lobby.help, game = self.cabinet().words.name, rules = self.cabinet().words.help))
    }

    fn status(&self, context: &Context) -> ScreenStatus {
        let is_animated = self.cabinets.iter().any(|(_, picture)| picture.is_animated());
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

fn keycap(key: &str, ink: Ink) -> Span<'static> {
    bold(format!("[{key}]"), ink)
}

fn draw_logo(painter: &mut Painter, area: Rect, scale: u16) {
    let theme = painter.theme;
    if painter.interface.ascii && scale == 1 {
        let inside = painter.frame(centered(area, 33, 3), "", theme.accent, true);
        return painter.center(inside, bold("O R A K S I L", theme.accent));
    }
    let (hangul, latin, scale) = (Sprite::named("logo_hangul"), Sprite::named("logo_latin"), f32::from(scale));
    painter.picture(area, theme.background, |canvas| {
        let left = ((canvas.width() - (hangul.width() + 4.0 + latin.width()) * scale) / 2.0).floor();
        hangul.draw(canvas, (left, 0.0), scale, &[theme.cool]);
        latin.draw(canvas, (left + (hangul.width() + 4.0) * scale, scale), scale, &[theme.accent]);
    });
}
