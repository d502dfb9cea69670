//! The rest of the shooter's cabinet: duels, more stages, and the player's own.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::app::{Context, Screen, Transition, chrome};
use crate::engine::recording::Board;
use crate::engine::{Level, cycle};
use crate::games::arena::stage::Stage;
use crate::games::arena::view::draw_stage;
use crate::games::duel::Duel;
use crate::games::shooter::Shooter;
use crate::input::{Action, Key, Stroke};
use crate::session::Launch;
use crate::text::{Message, grouped, msg, tr};
use crate::ui::painter::{Painter, bold, centered, rows};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

enum Mode {
    /// Against the computer at a level, or else another person.
    Duel(Option<Level>),
    Stage(Stage),
    /// A file in the stages folder that cannot be played.
    Broken(Message),
}

pub struct Modes {
    modes: Vec<Mode>,
    menu: Menu,
    /// None stands for all the built-in ones in turn.
    arenas: Vec<Option<Stage>>,
    arena: usize,
}

impl Modes {
    pub fn new(context: &Context) -> Self {
        let mut modes: Vec<Mode> = Level::ALL
            .map(Some)
            .into_iter()
            .chain([None])
            .map(Mode::Duel)
            .chain(Stage::arcade().into_iter().map(Mode::Stage))
            .collect();
        let mut arenas: Vec<Option<Stage>> = [None].into_iter().chain(Stage::duels().into_iter().map(Some)).collect();
        for stage in context.library.stages.iter().cloned() {
            arenas.extend(stage.clone().ok().filter(Stage::is_duel).map(Some));
            modes.push(stage.map_or_else(Mode::Broken, Mode::Stage));
        }
        Self { modes, menu: Menu::default(), arenas, arena: 0 }
    }

    fn mode(&self) -> &Mode {
        &self.modes[self.menu.selected(self.modes.len())]
    }

    fn launch(&self, mode: &Mode) -> Option<Launch> {
        Some(match mode {
            Mode::Duel(Some(level)) => Launch::of::<Duel>(*level).on(self.arenas[self.arena].clone()),
            Mode::Duel(None) => {
                Launch { board: Board::Versus, ..Launch::of::<Duel>(Level::One).on(self.arenas[self.arena].clone()) }
            }
            Mode::Stage(stage) if stage.is_duel() => Launch::of::<Duel>(Level::Two).on(Some(stage.clone())),
            Mode::Stage(stage) => Launch::of::<Shooter>(Level::One).on(Some(stage.clone())),
            Mode::Broken(_) => return None,
        })
    }

    fn draw_preview(&self, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let [picture, name, about] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2), Constraint::Length(4)]).areas(area);
        let (stage, title, text) = match self.mode() {
            Mode::Broken(problem) => {
                painter.paragraph(area, &language.say(problem), theme.bad);
                return;
            }
            Mode::Stage(stage) => (Some(stage), language.say(&stage.title()), stage.about()),
            Mode::Duel(level) => {
                let arena = self.arenas[self.arena].as_ref();
                let opponent =
                    level.map_or("duel.about_versus", |level| Launch::of::<Duel>(level).cabinet.level_about(level));
                let title = tr!(language, "modes.arena", name = arena.map_or(msg!("modes.every_arena"), Stage::title));
                (arena.or(self.arenas[1].as_ref()), title, msg!("modes.duel_about", opponent = msg!(opponent)))
            }
        };
        if let Some(stage) = stage {
            draw_stage(painter, picture, &stage.terrain);
        }
        painter.center(rows(name, 0, 1), bold(title, theme.text));
        painter.centered_paragraph(about, &language.say(&text), theme.dim);
    }
}

impl Screen for Modes {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        match (stroke.key, stroke.key.menu_step()) {
            (key, _) if key == Key::Esc || context.interface.keys.is(Action::MODES, key) => {
                return Some(Transition::Back);
            }
            (Key::Enter, _) => return context.launch(&self.launch(self.mode())?),
            (Key::Char(digit), None) => {
                return context.launch(&self.launch(&Mode::Duel(Some(Level::from_digit(digit)?)))?);
            }
            (_, Some((across, 0))) if matches!(self.mode(), Mode::Duel(_)) => {
                self.arena = cycle(self.arena, across, self.arenas.len())
            }
            (key, _) => _ = self.menu.steer(key, self.modes.len()),
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let language = painter.language;
        let area = chrome::title(painter, centered(area, 140, 40), painter.get("modes.title"));
        let [list, preview] =
            Layout::horizontal([Constraint::Length(32.max(area.width / 3)), Constraint::Fill(1)]).areas(area);
        let item = |mode: &Mode| {
            let Some(launch) = self.launch(mode) else {
                return (language.get("modes.broken").to_owned(), String::new());
            };
            let name = match mode {
                Mode::Stage(stage) => stage.title(),
                _ => launch.cabinet.title(&launch.board),
            };
            (
                language.say(&name),
                context.library.scores.best(launch.cabinet.id, &launch.board).map(grouped).unwrap_or_default(),
            )
        };
        self.menu.draw(painter, rows(list, 0, list.height - 1), &self.modes.iter().map(item).collect::<Vec<_>>());
        self.draw_preview(painter, preview.inner(Margin::new(1, 0)));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        let arena = matches!(self.mode(), Mode::Duel(_)).then(|| Hint::fixed("←→", "hint.arena"));
        [Hint::fixed("↑↓", "hint.choose")]
            .into_iter()
            .chain(arena)
            .chain([Hint::fixed("Enter", "hint.play"), Hint::fixed("Esc", "hint.back")])
            .collect()
    }

    fn about(&self) -> Message {
        msg!("modes.help", duel = msg!("duel.help"))
    }
}
