//! The scoreboards: a list of them, the chosen one's podium, and its assisted runs apart.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Span;

use crate::app::{Context, Screen, Transition, chrome, podium};
use crate::engine::{Board, Level, cycle};
use crate::input::{Action, Key, Stroke};
use crate::session::{Cabinet, Scoreboard};
use crate::store::Request;
use crate::store::scores::{Place, Scores};
use crate::text::{Message, grouped, msg, text};
use crate::ui::painter::{Painter, bold, centered, plain, plate, row, rows};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

pub struct ScoreboardScreen {
    boards: Vec<Scoreboard>,
    menu: Menu,
    /// Among the fair places and then the assisted ones.
    selected: usize,
}

impl ScoreboardScreen {
    /// Opens on the cabinet's board that was played last.
    pub fn new(context: &Context, cabinet: &'static Cabinet) -> Self {
        let scores = &context.library.scores;
        let boards = scores.all_boards(context.catalog);
        let mut played = scores.runs().iter().rev().filter(|run| run.game == cabinet.id);
        let last_played = played.find_map(|run| boards.iter().position(|board| run.is_on(board)));
        let usual = Scoreboard::new(cabinet, Board::Level(cabinet.default_level));
        let index = last_played.or_else(|| boards.iter().position(|board| *board == usual)).unwrap_or(0);
        let mut scoreboard = Self { boards, menu: Menu::at(index), selected: 0 };
        scoreboard.select_latest(scores);
        scoreboard
    }

    fn board(&self) -> &Scoreboard {
        &self.boards[self.menu.selected(self.boards.len())]
    }

    fn podiums<'a>(&self, scores: &'a Scores) -> [Vec<Place<'a>>; 2] {
        [false, true].map(|assisted| scores.podium(self.board(), assisted))
    }

    /// The board's last run, wherever it ranks.
    fn latest<'a>(&self, scores: &'a Scores) -> Option<Place<'a>> {
        let run = scores.runs_on(self.board()).next_back()?;
        scores.ranking(self.board(), run.is_assisted()).into_iter().find(|place| place.is_run(&run.id))
    }

    fn select_latest(&mut self, scores: &Scores) {
        let [fair, assisted] = self.podiums(scores);
        let latest = self.latest(scores);
        self.selected = fair
            .iter()
            .chain(&assisted)
            .position(|place| Some(*place) == latest)
            .unwrap_or(fair.len().saturating_sub(1));
    }

    fn selected<'a>(&self, scores: &'a Scores) -> Option<Place<'a>> {
        self.podiums(scores).concat().get(self.selected).copied()
    }

    fn draw_board(&self, scores: &Scores, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let [title, steps, latest, apart] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(3),
            Constraint::Length(2),
        ])
        .areas(area);
        let ([fair, assisted], selected) = (self.podiums(scores), self.selected(scores));
        painter.center(title, bold(language.say(&self.board().title()), theme.text));
        podium::draw(painter, steps, &fair, |place| Some(*place) == selected);
        match self.latest(scores) {
            Some(place) => {
                let (score, rank) = (grouped(place.score), place.rank);
                let line = if place.run.is_some_and(|run| run.is_assisted()) {
                    msg!(scores.latest_assisted, score = score, rank = rank)
                } else {
                    msg!(scores.latest, score = score, rank = rank)
                };
                painter.center(row(latest, 1), bold(language.say(&line), theme.accent));
            }
            None => painter.center(row(latest, 1), plain(painter.get(text!(scores.unplayed)), theme.dim)),
        }
        if !assisted.is_empty() {
            let entry = |place: &Place| {
                let text = format!("{}. {}*", place.rank, grouped(place.score));
                if Some(*place) == selected {
                    plate(text, theme.accent)
                } else {
                    plain(format!(" {text} "), theme.text)
                }
            };
            painter.center(row(apart, 0), plain(painter.get(text!(scores.assisted)), theme.dim));
            painter.center(row(apart, 1), assisted.iter().map(entry).collect::<Vec<Span>>());
        }
    }
}

impl Screen for ScoreboardScreen {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let (scores, keys) = (&context.library.scores, &context.interface.keys);
        match (stroke.key, stroke.key.menu_step()) {
            (key, _) if key == Key::Esc || keys.is(Action::SCORES, key) || keys.is(Action::LOBBY, key) => {
                return Some(Transition::Back);
            }
            (Key::Enter, _) => match self.selected(scores)?.run.map(|run| run.id.clone()) {
                Some(id) => context.ask(Request::Watch(id)),
                None => context.notices.add(msg!(scores.house_has_no_recording)),
            },
            (_, Some((across, 0))) => self.selected = cycle(self.selected, across, self.podiums(scores).concat().len()),
            (Key::Char(digit), None) => {
                let wanted = Scoreboard::new(self.board().cabinet, Board::Level(Level::from_digit(digit)?));
                self.menu = Menu::at(self.boards.iter().position(|board| *board == wanted)?);
                self.select_latest(scores);
            }
            (key, _) => {
                if self.menu.steer(key, self.boards.len()) {
                    self.select_latest(scores);
                }
            }
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::title(painter, centered(area, 130, 34), painter.get(text!(scores.title)));
        let [list, board] =
            Layout::horizontal([Constraint::Length(24.max(area.width / 4)), Constraint::Fill(1)]).areas(area);
        let label = |board: &Scoreboard| match board.board {
            Board::Level(level) if board.is_current() => {
                (format!("{} {}", painter.get(board.cabinet.words.name), level.digit()), String::new())
            }
            _ => (format!(" {}", painter.language.say(&board.name())), String::new()),
        };
        let labels: Vec<_> = self.boards.iter().map(label).collect();
        self.menu.draw(painter, rows(list, 0, list.height - 1), &labels);
        self.draw_board(&context.library.scores, painter, rows(board, 0, board.height - 1).inner(Margin::new(1, 0)));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        [("↑↓", text!(hint.board)), ("←→", text!(hint.run)), ("Enter", text!(action.watch)), ("Esc", text!(hint.back))]
            .map(|(keys, label)| Hint::fixed(keys, label))
            .into()
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(scores.help))
    }
}
