//! The scoreboards: a list of those that have been played, the chosen one's podium, and its assisted runs apart.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;

use super::feats::Feats;
use crate::app::podium::{self, Podium};
use crate::app::{Context, Screen, Transition, chrome};
use crate::engine::{Level, cycle};
use crate::game::{Cabinet, Scoreboard};
use crate::input::{Action, Key, Stroke};
use crate::store::scores::{Entry, PODIUM, Place, Scores};
use crate::store::{Library, Record, Request, Wanted};
use crate::text::{Message, grouped, msg, text, tr};
use crate::ui::click;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain, plate};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Menu, Row};

const LARGEST: Size = Size::new(130, 34);
const NARROWEST_LIST: u16 = 24;

pub struct ScoreboardScreen {
    boards: Vec<Scoreboard>,
    menu: Menu,
    /// Among the fair places and then the assisted ones.
    selected: usize,
}

impl ScoreboardScreen {
    /// Opens on the cabinet's board that was played last.
    pub fn new(context: &mut Context, cabinet: &'static Cabinet) -> Self {
        context.ask(Request::Scores(Wanted::Everything));
        let last_played = context.library.scores.last_board(cabinet, context.catalog);
        let usual = || Scoreboard::new(cabinet, cabinet.shown(cabinet.default_level).board());
        Self::on(&last_played.unwrap_or_else(usual), context)
    }

    fn on(board: &Scoreboard, context: &Context) -> Self {
        let scores = &context.library.scores;
        let mut boards = scores.all_boards(context.catalog);
        boards.retain(|listed| scores.latest(listed).is_some() || listed == board);
        if !boards.contains(board) {
            // It has yet to be read.
            boards.push(board.clone());
        }
        let cabinets = context.catalog.cabinets;
        boards.sort_by_key(|listed| {
            cabinets
                .iter()
                .position(|cabinet| cabinet.id == listed.cabinet.id)
        });
        let index = boards.iter().take_while(|&listed| listed != board).count();
        let mut screen = Self {
            boards,
            menu: Menu::at(index).with_previews(),
            selected: 0,
        };
        screen.select_latest(scores);
        screen
    }

    fn board(&self) -> &Scoreboard {
        &self.boards[self.menu.selected(self.boards.len())]
    }

    fn podiums<'a>(&self, scores: &'a Scores) -> [Vec<Place<'a>>; 2] {
        [false, true].map(|assisted| scores.podium(self.board(), assisted))
    }

    /// The board's last run, wherever it ranks.
    fn latest<'a>(&self, scores: &'a Scores) -> Option<Place<'a>> {
        scores.place_of(self.board(), &scores.latest(self.board())?.id)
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

    fn draw_board(&self, library: &Library, painter: &mut Painter, area: Rect) {
        let scores = &library.scores;
        let [title, medals, steps, latest, apart] =
            Layout::vertical([Length(1), Length(1), Fill(1), Length(1), Length(2)]).areas(area);
        let [fair, assisted] = self.podiums(scores);
        let selected = self.selected(scores);
        let marked = selected
            .filter(|place| fair.contains(place))
            .map(|place| place.rank);
        painter.center(
            title,
            bold(
                painter.language.say(&self.board().title()),
                painter.theme.text,
            ),
        );
        if let Some(held) = library.medals(self.board()) {
            painter.center(medals, held.line(painter.interface));
        }
        painter.render(
            &Podium {
                places: &fair,
                marked,
                interface: painter.interface,
            },
            steps,
        );
        for (index, place) in fair.iter().enumerate() {
            let watch = (index == self.selected).then_some(Key::Enter);
            let keys = click::steps(self.selected, index, [Key::Left, Key::Right]).chain(watch);
            painter
                .hotspots
                .add(podium::columns(steps)[PODIUM - place.rank], keys);
        }
        match (scores.latest(self.board()), self.latest(scores)) {
            (None, _) => painter.center(
                latest,
                plain(painter.get(text!(scores.unplayed)), painter.theme.dim),
            ),
            (_, Some(place)) => draw_latest(place, painter, latest),
            // Its rank is still being counted.
            (Some(_), None) => {}
        }
        if !assisted.is_empty() {
            draw_assisted(&assisted, selected, painter, apart);
        }
    }
}

impl Screen for ScoreboardScreen {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let scores = &context.library.scores;
        let keys = &context.interface.keys;
        match (stroke.key, stroke.key.menu_step()) {
            (key, _)
                if key == Key::Esc
                    || keys.is(Action::SCORES, key)
                    || keys.is(Action::LOBBY, key) =>
            {
                return Some(Transition::Back);
            }
            (Key::Tab, _) => return Transition::open(Feats::of(self.board().cabinet, context)),
            (Key::Enter, _) => match self.selected(scores)?.run.map(|run| run.id.clone()) {
                Some(id) => context.ask(Request::Watch(id)),
                None => context.notices.add(msg!(scores.house_has_no_recording)),
            },
            (_, Some((across, 0))) => {
                self.selected = cycle(self.selected, across, self.podiums(scores).concat().len())
            }
            (Key::Char(digit), None) => {
                let (cabinet, level) = (self.board().cabinet, Level::from_digit(digit)?);
                let wanted = Scoreboard::new(cabinet, cabinet.shown(level).board());
                *self = Self::on(&wanted, context);
            }
            (key, _) => {
                let before = self.board().clone();
                self.menu.steer(key, self.boards.len());
                if *self.board() != before {
                    self.select_latest(scores);
                }
            }
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, text!(scores.title));
        let [area, lifetime] = Layout::vertical([Fill(1), Length(2)]).areas(area);
        draw_lifetime(
            self.board().cabinet,
            context,
            painter,
            lifetime.inner(Margin::new(1, 0)),
        );
        let [list, board] =
            Layout::horizontal([Length(NARROWEST_LIST.max(area.width / 4)), Fill(1)]).areas(area);
        self.menu.draw_rows(
            painter,
            list,
            &board_rows(&self.boards, painter),
            painter.theme.accent,
        );
        self.draw_board(&context.library, painter, board.inner(Margin::new(1, 0)));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        [
            ("↑↓", text!(hint.board)),
            ("←→", text!(hint.run)),
            ("Enter", text!(action.watch)),
            ("Tab", text!(hint.feats)),
            ("Esc", text!(hint.back)),
        ]
        .map(|(keys, label)| Hint::fixed(keys, label))
        .into()
    }

    fn hear_of_scores(&mut self, context: &mut Context) {
        *self = Self::on(self.board(), context);
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(scores.help))
    }
}

/// Each game's name stands over its boards.
pub fn board_rows(boards: &[Scoreboard], painter: &Painter) -> Vec<Row> {
    let mut game = "";
    let row = |board: &Scoreboard| {
        let is_first = std::mem::replace(&mut game, board.cabinet.id) != board.cabinet.id;
        Row {
            heading: is_first.then(|| painter.get(board.cabinet.words.name).to_owned()),
            label: painter.language.say(&board.name()),
            value: Vec::new(),
            ink: painter.theme.text,
        }
    };
    boards.iter().map(row).collect()
}

fn draw_lifetime(cabinet: &'static Cabinet, context: &Context, painter: &mut Painter, area: Rect) {
    let record = Record::of(cabinet, &context.library.scores, &context.library.progress);
    let figures: Vec<String> = record
        .figures
        .iter()
        .map(|figure| painter.language.say(figure))
        .collect();
    let name = tr!(painter.language, stats.lifetime, game = cabinet.words.name);
    let figures = [vec![name], figures].concat();
    let halves = figures.chunks(figures.len().div_ceil(2));
    for (row, half) in area.rows().zip(halves) {
        painter.center(row, plain(half.join(" · "), painter.theme.dim));
    }
}

fn draw_latest(Place { rank, score, run }: Place, painter: &mut Painter, area: Rect) {
    let line = if run.is_some_and(Entry::is_assisted) {
        msg!(scores.latest_assisted, score = grouped(score), rank = rank)
    } else {
        msg!(scores.latest, score = grouped(score), rank = rank)
    };
    painter.center(
        area,
        bold(painter.language.say(&line), painter.theme.accent),
    );
}

fn draw_assisted(places: &[Place], selected: Option<Place>, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let [caption, list] = Layout::vertical([1, 1]).areas(area);
    let entry = |place: &Place| {
        let text = format!("{}. {}*", place.rank, grouped(place.score));
        if Some(*place) == selected {
            plate(text, theme.accent)
        } else {
            plain(format!(" {text} "), theme.text)
        }
    };
    painter.center(
        caption,
        plain(painter.get(text!(scores.assisted)), theme.dim),
    );
    painter.center(list, places.iter().map(entry).collect::<Line>());
}
