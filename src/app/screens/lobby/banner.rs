//! The strip across the lobby: the featured game, and the day's run.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::view::{best_of, keycap};
use crate::app::Context;
use crate::engine::{Board, Level};
use crate::game::{Cabinet, Launch, Picture, Scoreboard, Selection};
use crate::input::Action;
use crate::text::{text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};

const WORDS_WIDTH: u16 = 34;
const LINES: u16 = 3;

pub struct Banner {
    pub cabinet: &'static Cabinet,
    pub picture: Box<dyn Picture>,
}

impl Banner {
    pub fn of(cabinet: &'static Cabinet, context: &Context) -> Option<Self> {
        Some(Self {
            cabinet,
            picture: cabinet.banner?(&context.defaults),
        })
    }

    pub fn launch(&self, context: &Context) -> Launch {
        Launch::new(
            self.cabinet,
            Selection::level(self.level(context)),
            &context.config,
        )
    }

    /// The one that was played last.
    fn level(&self, context: &Context) -> Level {
        let played = Level::ALL.into_iter().filter_map(|level| {
            let scoreboard = Scoreboard::new(self.cabinet, Board::Level(level));
            Some((&context.library.scores.latest(&scoreboard)?.id, level))
        });
        played
            .max()
            .map_or(self.cabinet.default_level, |(_, level)| level)
    }

    pub fn draw(&self, is_selected: bool, context: &Context, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        painter.fill(area, theme.panel);
        let columns = [
            Length(1),
            Fill(1),
            Length(1),
            Length(WORDS_WIDTH),
            Length(1),
        ];
        let [left_edge, picture, _, words, right_edge] = Layout::horizontal(columns).areas(area);
        self.picture.draw(painter, picture);
        if is_selected {
            for row in left_edge.rows().chain(right_edge.rows()) {
                painter.left(row, bold("█", theme.accent));
            }
            painter.select(words);
        }
        let lines = [
            self.invitation(is_selected, context, painter),
            self.daily(context, painter),
            streak(context, painter),
        ];
        let words = centered(words, words.width, LINES);
        painter.lines(words, lines);
        for (row, action) in words
            .rows()
            .zip(self.cabinet.shortcut.into_iter().chain([Action::DAILY]))
        {
            painter.press_on_click(row, action);
        }
    }

    fn invitation(
        &self,
        is_selected: bool,
        context: &Context,
        painter: &Painter,
    ) -> Vec<Span<'static>> {
        let theme = painter.theme;
        let name = painter.get(self.cabinet.words.name);
        let key = context
            .interface
            .keys
            .first(self.cabinet.shortcut.as_slice());
        let aside = match self.level(context) {
            Level::One => best_of(self.cabinet, context, painter).unwrap_or_default(),
            level => plain(
                painter.get(self.cabinet.words.level_names[level.index()]),
                theme.text,
            ),
        };
        let name = if is_selected {
            plate(name, theme.gold)
        } else {
            bold(name, theme.gold)
        };
        vec![
            keycap(&key, theme.gold),
            Span::raw(" "),
            name,
            Span::raw(" "),
            aside,
        ]
    }

    fn daily(&self, context: &Context, painter: &Painter) -> Vec<Span<'static>> {
        let Some(name) = (self.cabinet.daily_name)(context.today()) else {
            return Vec::new();
        };
        let key = context.interface.keys.first(&[Action::DAILY]);
        let words = tr!(painter.language, lobby.daily, name = name);
        vec![
            keycap(&key, painter.theme.cool),
            plain(format!(" {words}"), painter.theme.text),
        ]
    }
}

/// Empty unless there is a streak to keep.
fn streak(context: &Context, painter: &Painter) -> Vec<Span<'static>> {
    let theme = painter.theme;
    let (progress, today) = (&context.library.progress, context.today());
    let days = progress.streaks.days(today);
    if days == 0 {
        return Vec::new();
    }
    let state = if progress.streaks.has_played(today) {
        bold(painter.get(text!(lobby.daily_done)), theme.good)
    } else {
        plain(painter.get(text!(lobby.daily_open)), theme.dim)
    };
    let streak = tr!(painter.language, lobby.streak, days = days);
    vec![
        Span::raw("    "),
        state,
        plain(format!(" · {streak}"), theme.gold),
    ]
}
