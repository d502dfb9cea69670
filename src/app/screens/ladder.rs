//! A game's ladder of opponents, the strongest on top, and how far the player has climbed.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::app::{Context, Screen, Transition, chrome};
use crate::game::{Cabinet, Launch, Mode, Scoreboard, Selection};
use crate::input::{Key, Stroke};
use crate::text::{Message, grouped, msg, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::bold;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Item, Menu};

const LARGEST: Size = Size::new(100, 30);
const LIST_WIDTH: u16 = 28;

#[derive(Clone)]
pub struct Ladder {
    cabinet: &'static Cabinet,
    mode: &'static Mode,
    menu: Menu,
}

impl Ladder {
    /// It opens at the lowest rung that is not beaten, or else at the top.
    pub fn new(cabinet: &'static Cabinet, mode: &'static Mode, context: &Context) -> Self {
        let mut ladder = Self {
            cabinet,
            mode,
            menu: Menu::default(),
        };
        let lowest = ladder
            .rows()
            .rposition(|rung| !ladder.is_beaten(rung, context));
        ladder.menu = Menu::at(lowest.unwrap_or(0)).with_previews();
        ladder
    }

    pub fn cabinet(&self) -> &'static Cabinet {
        self.cabinet
    }

    pub fn start(&self, seed: Option<u64>, context: &mut Context) -> Option<Transition> {
        let launch = Launch::new(self.cabinet, self.selected(), &context.config);
        context.sitting.ladder = Some(self.mode);
        context.launch(&Launch { seed, ..launch })
    }

    pub fn title(&self) -> Message {
        msg!(
            board.title,
            game = self.cabinet.words.name,
            board = self.mode.name
        )
    }

    /// How many of its rungs are beaten.
    pub fn progress(&self, context: &Context) -> String {
        let beaten = self.rows().filter(|&rung| self.is_beaten(rung, context));
        format!("{}/{}", beaten.count(), self.mode.rungs.len())
    }

    /// The selected rung's opponent, its medals, and how to beat it.
    pub fn draw_opponent(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let (rung, words) = (self.selected(), &self.cabinet.words);
        let [picture, name, goal, about] =
            Layout::vertical([Fill(1), Length(1), Length(1), Length(3)]).areas(area);
        if let Some(portrait) = (self.cabinet.portrait)(rung) {
            portrait.draw(painter, picture);
        }
        painter.targets.add(picture, [Key::Enter]);
        painter.center(
            name,
            bold(painter.get(rung.name(words)), painter.theme.text),
        );
        if let Some(medals) = context.library.scores.medals(&self.scoreboard(rung)) {
            painter.center(goal, medals.line(painter.interface));
        }
        painter.centered_paragraph(about, painter.get(rung.about(words)), painter.theme.dim);
    }

    /// From the top.
    fn rows(&self) -> impl DoubleEndedIterator<Item = Selection> + ExactSizeIterator + use<> {
        self.mode.rungs.iter().rev().copied()
    }

    fn selected(&self) -> Selection {
        let rungs = self.mode.rungs;
        rungs[rungs.len() - 1 - self.menu.selected(rungs.len())]
    }

    fn scoreboard(&self, rung: Selection) -> Scoreboard {
        Scoreboard::new(self.cabinet, rung.board())
    }

    fn is_beaten(&self, rung: Selection, context: &Context) -> bool {
        context.library.scores.is_beaten(&self.scoreboard(rung))
    }

    fn item(&self, rung: Selection, context: &Context) -> Item {
        let name = context
            .interface
            .language
            .get(rung.name(&self.cabinet.words));
        let mark = if self.is_beaten(rung, context) {
            '★'
        } else {
            '·'
        };
        let best = context.library.scores.best(&self.scoreboard(rung));
        (
            format!("{mark} {name}"),
            best.map(grouped).unwrap_or_default(),
        )
    }
}

impl Screen for Ladder {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        match stroke.key {
            Key::Esc => return Some(Transition::Back),
            Key::Enter => return self.start(None, context),
            key => self.menu.steer(key, self.mode.rungs.len()),
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, self.mode.name);
        let [list, opponent] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).areas(area);
        let items: Vec<Item> = self.rows().map(|rung| self.item(rung, context)).collect();
        let list = centered(list, list.width, items.len() as u16);
        self.menu.draw(painter, list, &items);
        self.draw_opponent(context, painter, opponent.inner(Margin::new(1, 0)));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("↑↓", text!(hint.choose)),
            Hint::fixed("Enter", text!(hint.play)),
            Hint::fixed("Esc", text!(hint.back)),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(
            modes.ladder_help,
            ladder = self.mode.about,
            rules = self.cabinet.words.help
        ))
    }
}
