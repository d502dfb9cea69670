//! A hall's boards: one line a player, each of which can be watched or raced.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::replay::RACE_KEY;
use super::scoreboard::{ScoreboardScreen, board_rows};
use crate::app::hall::Fetching;
use crate::app::hall::message::{BoardLine, HallRequest};
use crate::app::{Context, Screen, Transition, chrome};
use crate::engine::Board;
use crate::game::{Cabinet, Scoreboard};
use crate::input::{Action, Key, Stroke};
use crate::store::scores::BoardKey;
use crate::text::{Message, grouped, msg, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Menu, Row};

const LARGEST: Size = Size::new(100, 40);
const LIST_WIDTH: u16 = 28;
const HOME_KEY: Key = Key::Char('h');
const HOME_MARK: &str = "*";

pub struct HallBoards {
    boards: Vec<Scoreboard>,
    menu: Menu,
    /// Among the board's lines, while the arrows are there.
    lines: Option<Menu>,
    with_home: bool,
}

impl HallBoards {
    /// Opens where the player has been passed, or else on what the lobby has selected.
    pub fn new(
        cabinet: &'static Cabinet,
        selected: Option<&Scoreboard>,
        context: &mut Context,
    ) -> Self {
        let passed = context
            .hall
            .as_ref()
            .and_then(|hall| hall.news.passed_by.as_ref());
        let passed = passed.and_then(|(key, _)| key.scoreboard(context.catalog));
        let selected = selected.filter(|board| board.compares_players()).cloned();
        let usual = || Scoreboard::new(cabinet, cabinet.shown(cabinet.default_level).board());
        let mut screen = Self {
            boards: vec![passed.or(selected).unwrap_or_else(usual)],
            menu: Menu::default(),
            lines: None,
            with_home: true,
        };
        screen.hear_of_hall(context);
        screen
    }

    fn board(&self) -> &Scoreboard {
        &self.boards[self.menu.selected(self.boards.len())]
    }

    fn ask(&self, context: &mut Context) {
        context.ask_hall(HallRequest::Board {
            key: self.board().into(),
            with_home: self.with_home,
        });
    }

    /// None until they have come.
    fn lines<'a>(&self, context: &'a Context) -> Option<&'a [BoardLine]> {
        let board = context.hall.as_ref()?.board.as_ref()?;
        (board.key == self.board().into()).then_some(&board.lines)
    }

    /// The selected line's, or else the best.
    fn fetch(&self, purpose: Fetching, context: &mut Context) -> Option<()> {
        let lines = self.lines(context)?;
        let index = self
            .lines
            .as_ref()
            .map_or(0, |menu| menu.selected(lines.len()));
        let run = lines.get(index)?.run;
        context.hall.as_mut()?.fetching = Some(purpose);
        context.ask_hall(HallRequest::Recording(run));
        Some(())
    }

    fn draw_lines(
        &self,
        lines: &[BoardLine],
        own: Option<&str>,
        painter: &mut Painter,
        area: Rect,
    ) {
        let theme = painter.theme;
        let row = |line: &BoardLine| {
            let ink = match line.rank {
                _ if line.name.is_some() && line.name.as_deref() == own => theme.accent,
                1 => theme.gold,
                _ => theme.text,
            };
            let mark = if line.is_from_home { HOME_MARK } else { " " };
            Row {
                heading: None,
                label: format!("{:>3}  {}", line.rank, line.name()),
                value: vec![
                    bold(grouped(line.score) + mark, ink),
                    plain(format!(" {}", line.day), theme.dim),
                ],
                ink,
            }
        };
        let mut rows: Vec<Row> = lines.iter().map(row).collect();
        if let Some(menu) = &self.lines {
            return menu.draw_rows(painter, area, &rows, theme.accent);
        }
        // The player's own line is always in view.
        let last = usize::from(area.height).saturating_sub(1);
        let own = lines
            .iter()
            .position(|line| line.name.is_some() && line.name.as_deref() == own);
        rows.drain(own.filter(|&own| own > last).map_or(0..0, |own| last..own));
        Menu::draw_unselected(painter, area, &rows);
        painter.hotspots.add(area, [Key::Right]);
    }
}

impl Screen for HallBoards {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let (keys, count) = (
            &context.interface.keys,
            self.lines(context).map_or(0, <[_]>::len),
        );
        let leaves = |key: Key| {
            key == Key::Esc || keys.is(Action::SCORES, key) || keys.is(Action::LOBBY, key)
        };
        let has_races = self.board().cabinet.has_races;
        match (stroke.key, stroke.key.menu_step(), &mut self.lines) {
            (key, ..) if leaves(key) => {
                context.hall.as_mut()?.fetching = None;
                return Some(Transition::Back);
            }
            (Key::Tab, ..) => {
                return Transition::open(ScoreboardScreen::new(context, self.board().cabinet));
            }
            (Key::Enter, ..) => self.fetch(Fetching::ToWatch, context)?,
            (RACE_KEY, ..) if has_races => self.fetch(Fetching::ToRace, context)?,
            (HOME_KEY, ..) => {
                self.with_home ^= true;
                self.ask(context);
            }
            (_, Some((across, 0)), lines) => {
                *lines = (across > 0 && count > 0)
                    .then(|| lines.take().unwrap_or_default().with_previews())
            }
            (key, _, Some(lines)) => lines.steer(key, count.max(1)),
            (key, _, None) => {
                self.menu.steer(key, self.boards.len());
                self.ask(context);
            }
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, text!(hall.boards));
        let [list, board] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).areas(area);
        let [title, table, note] =
            Layout::vertical([Length(2), Fill(1), Length(1)]).areas(board.inner(Margin::new(1, 0)));
        let theme = painter.theme;
        let light = if self.lines.is_some() {
            theme.dim
        } else {
            theme.accent
        };
        self.menu
            .draw_rows(painter, list, &board_rows(&self.boards, painter), light);
        if self.lines.is_some() {
            painter.hotspots.add(list, [Key::Left]);
        }
        painter.center(
            title,
            bold(painter.language.say(&self.board().title()), theme.text),
        );
        let own = context.hall.as_ref().and_then(|hall| hall.name());
        let Some(lines) = self.lines(context) else {
            return;
        };
        if lines.is_empty() {
            let words = plain(painter.get(text!(hall.no_leader)), theme.dim);
            painter.center(centered(table, table.width, 1), words);
        }
        self.draw_lines(lines, own, painter, table);
        let remark = match self.with_home {
            false => Some(text!(hall.home_is_hidden)),
            true => lines
                .iter()
                .any(|line| line.is_from_home)
                .then_some(text!(hall.from_home)),
        };
        painter.center(
            note,
            plain(remark.map_or("", |remark| painter.get(remark)), theme.dim),
        );
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        let mut hints = vec![
            Hint::fixed("↑↓←→", text!(hint.choose)),
            Hint::fixed("Enter", text!(action.watch)),
        ];
        let race = Hint::fixed(&RACE_KEY.name(), text!(hint.race));
        hints.extend(self.board().cabinet.has_races.then_some(race));
        hints.extend([
            Hint::fixed("Tab", text!(hall.own_scores)),
            Hint::fixed("Esc", text!(hint.back)),
        ]);
        hints
    }

    fn more_hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::fixed(&HOME_KEY.name(), text!(hall.hide_home))]
    }

    /// Lists every board that has a line, and today's run.
    fn hear_of_hall(&mut self, context: &mut Context) {
        let shown = self.board().clone();
        let leaders = context.hall.iter().flat_map(|hall| &hall.news.leaders);
        let today = context
            .daily()
            .map(|(cabinet, _)| Scoreboard::new(cabinet, Board::daily(context.today())));
        self.boards = leaders
            .filter_map(|(key, _)| key.scoreboard(context.catalog))
            .chain(today)
            .collect();
        self.boards.push(shown.clone());
        self.boards
            .sort_by_key(|board| BoardKey::from(board).place_in(context.catalog));
        self.boards.dedup();
        let index = self
            .boards
            .iter()
            .take_while(|&board| *board != shown)
            .count();
        self.menu = Menu::at(index).with_previews();
        self.ask(context);
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(hall.boards_help))
    }
}
