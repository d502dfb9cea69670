//! The state machine: lobby → game → results. It does no I/O; it asks for tasks and hears what came of them.

mod chrome;
mod context;
mod in_play;
mod notices;
mod podium;
mod screens;

use std::any::{Any, TypeId};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use time::UtcDateTime;

pub use self::context::{Context, Task};
use self::in_play::InPlay;
use self::replay::ReplayScreen;
use self::screens::help::Help;
use self::screens::lobby::Lobby;
use self::screens::{pause, replay, results};
use crate::engine::recording::Recording;
use crate::input::{Action, Key, Phase, Scope, Stroke, is_hangul};
use crate::session::{Input, Launch, Scoreboard, Session};
use crate::store::{Reply, Request};
use crate::text::{Message, msg};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

#[derive(Debug)]
pub enum Event {
    Stroke(Stroke),
    Paste(String),
    Resize(Size),
    /// The window lost focus, or the program was suspended.
    Interrupted,
    Store(Reply),
    JobDone,
}

/// Where the app begins.
pub enum Opening {
    Lobby,
    Play(Box<Launch>),
    Replay(Box<Recording>),
}

/// One layer of what is shown. Only the top one gets keys and ticks.
trait Screen: Any {
    /// A press or a repeat of a key that the app has no use for itself.
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition>;

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect);

    fn hints(&self, context: &Context) -> Vec<Hint>;

    /// What the help key says of this screen.
    fn about(&self) -> Message;

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::default()
    }

    fn tick(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Nobody is looking, or nothing can be seen.
    fn interrupt(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }
}

impl dyn Screen {
    fn is<T: Screen>(&self) -> bool {
        (self as &dyn Any).is::<T>()
    }

    fn as_play(&mut self) -> Option<&mut InPlay> {
        (self as &mut dyn Any).downcast_mut()
    }
}

#[derive(Clone, Copy, Default)]
struct ScreenStatus {
    /// The screen beneath shows round it.
    is_popup: bool,
    is_moving: bool,
    /// It takes every key, those for help and quitting too.
    is_typing: bool,
    reads_hangul: bool,
    guards_quit: bool,
}

/// Where a screen wants to go.
enum Transition {
    Open(Box<dyn Screen>),
    Back,
    /// To the lobby; a run in play is kept to be continued.
    Lobby,
    Play(Box<Recording>),
    /// The run is over, or the player has ended it.
    Finish,
    Restart,
    Quit,
}

impl Transition {
    fn open(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Open(Box::new(screen)))
    }
}

pub struct App {
    context: Context,
    /// Bottom first. The bottom one is the lobby, unless only a replay was asked for.
    screens: Vec<Box<dyn Screen>>,
    size: Size,
}

impl App {
    pub fn new(context: Context, opening: Opening) -> Result<Self, Message> {
        let mut app = Self { context, screens: Vec::new(), size: chrome::SMALLEST };
        match opening {
            Opening::Replay(recording) => app.screens.push(Box::new(ReplayScreen::open(&recording, &app.context)?)),
            Opening::Lobby => app.screens.push(Box::new(Lobby::new(&app.context, None))),
            Opening::Play(launch) => {
                app.screens.push(Box::new(Lobby::new(&app.context, Some(launch.scoreboard.cabinet))));
                let go = app.context.launch(&launch);
                app.go(go);
            }
        }
        Ok(app)
    }

    pub fn handle(&mut self, event: Event, now: UtcDateTime) {
        self.context.now = now;
        let go = match event {
            Event::Stroke(stroke) => self.stroke(stroke),
            Event::Paste(text) => self.with_top(|top, context| top.as_play()?.input(Input::Paste(text), context)),
            Event::Resize(size) => {
                self.size = size;
                None
            }
            Event::Interrupted => self.with_top(|top, context| top.interrupt(context)),
            Event::Store(reply) => self.hear(reply),
            Event::JobDone => None,
        };
        self.go(go);
        if self.is_too_small() {
            let go = self.with_top(|top, context| top.interrupt(context));
            self.go(go);
        }
    }

    pub fn tick(&mut self) {
        self.context.notices.tick();
        let go = self.with_top(|top, context| top.tick(context));
        self.go(go);
    }

    /// Returns where the terminal's cursor should show.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let area = buffer.area;
        let mut painter = Painter::new(buffer, &self.context.interface);
        chrome::draw(self.visible(), &self.context, &mut painter, area);
        painter.cursor
    }

    /// Which screen fills the window.
    pub fn scene(&self) -> Option<TypeId> {
        self.visible().first().map(|screen| (screen.as_ref() as &dyn Any).type_id())
    }

    /// Saves the run in play, if there is one.
    pub fn save(&mut self) {
        if let Some(play) = self.screens.iter_mut().find_map(|screen| screen.as_play()) {
            play.save(&mut self.context);
        }
    }

    pub fn has_quit(&self) -> bool {
        self.context.has_quit
    }

    pub fn is_moving(&self) -> bool {
        self.status().is_moving && !self.is_too_small()
    }

    #[cfg(debug_assertions)]
    pub fn is_paused(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is::<pause::Pause>())
    }

    /// Reports of key releases would keep an input method from working.
    pub fn wants_releases(&self) -> bool {
        !self.status().reads_hangul
    }

    pub fn interface(&self) -> &Interface {
        &self.context.interface
    }

    pub fn take_tasks(&mut self) -> Vec<Task> {
        std::mem::take(&mut self.context.tasks)
    }

    /// Whether a key has just been pressed that should not wait for the next tick.
    pub fn take_hurry(&mut self) -> bool {
        std::mem::take(&mut self.context.is_hurried)
    }

    fn visible(&self) -> &[Box<dyn Screen>] {
        let lowest = self.screens.iter().rposition(|screen| !screen.status(&self.context).is_popup);
        &self.screens[lowest.unwrap_or(0)..]
    }

    fn is_too_small(&self) -> bool {
        !chrome::fits(self.size)
    }

    fn status(&self) -> ScreenStatus {
        self.screens.last().map(|top| top.status(&self.context)).unwrap_or_default()
    }

    fn with_top(
        &mut self,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> Option<Transition>,
    ) -> Option<Transition> {
        act(self.screens.last_mut()?.as_mut(), &mut self.context)
    }

    fn stroke(&mut self, stroke: Stroke) -> Option<Transition> {
        let status = self.status();
        if stroke.phase == Phase::Release {
            // Some multiplexers report releases for the arrows alone, so only a character's counts.
            if matches!(stroke.key, Key::Char(_)) {
                self.context.trust_releases();
            }
            return self.with_top(|top, context| top.as_play()?.input(Input::Stroke(stroke), context));
        }
        self.context.note_press(stroke.key);
        let is_playing = self.screens.last()?.is::<InPlay>();
        self.context
            .notices
            .key(stroke.text.filter(|_| !status.reads_hangul).map(is_hangul), is_playing && status.is_moving);
        match self.context.interface.keys.action(&Scope::EVERYWHERE, stroke.key).filter(|_| !status.is_typing) {
            Some(_) if !stroke.is_press() => None,
            Some(Action::QUIT) if !status.guards_quit || self.is_too_small() => Some(Transition::Quit),
            _ if self.is_too_small() => None,
            Some(Action::QUIT) => Transition::open(pause::QuitQuestion),
            Some(Action::HELP) if !self.screens.last()?.is::<Help>() => {
                Transition::open(Help::of(self.screens.last()?.as_ref(), &self.context))
            }
            // A held key moves through a menu, but does not choose from it twice.
            _ if stroke.is_press() || is_playing || stroke.key.menu_step().is_some() => {
                self.with_top(|top, context| top.key(stroke, context))
            }
            _ => None,
        }
    }

    fn hear(&mut self, reply: Reply) -> Option<Transition> {
        match reply {
            Reply::Saved(id) => {
                let is_on_top = self.screens.last()?.is::<InPlay>();
                let play = self.screens.iter_mut().find_map(|screen| screen.as_play())?;
                return play.saved(&id, &mut self.context).filter(|_| is_on_top);
            }
            Reply::Library(library) => self.context.restock(library),
            Reply::Problem(error) => self.context.notices.add_store_error(error),
            Reply::Continue(recording) => return Some(Transition::Play(recording)),
            Reply::Watch(recording) => return replay::watch(&recording, &mut self.context),
        }
        None
    }

    fn go(&mut self, go: Option<Transition>) {
        let Some(go) = go else { return };
        match go {
            Transition::Open(screen) => {
                if let Some(play) = self.screens.last_mut().and_then(|top| top.as_play()) {
                    play.freeze(&mut self.context);
                }
                self.screens.push(screen);
            }
            Transition::Back if self.screens.len() > 1 => drop(self.screens.pop()),
            Transition::Back | Transition::Quit => self.context.has_quit = true,
            Transition::Lobby => {
                self.leave_game();
                self.context.ask(Request::Refresh);
            }
            Transition::Play(recording) => self.play(&recording),
            Transition::Finish => {
                let results = self.finish().and_then(|session| {
                    let board = Scoreboard::of_run(self.context.catalog, session.header()).ok()?;
                    Some(results::Results::new(session, board))
                });
                self.go(results.and_then(Transition::open));
            }
            Transition::Restart => {
                let go = self.finish().and_then(|session| self.context.again(session.header()));
                self.go(go);
            }
        }
    }

    fn play(&mut self, recording: &Recording) {
        self.leave_game();
        match InPlay::open(recording, &mut self.context) {
            Ok(play) => {
                self.screens.push(Box::new(play));
                self.go(Transition::open(pause::Pause::default()).filter(|_| recording.header.steps > 0));
            }
            Err(problem) => self.context.notices.add(msg!("recording.cannot_play", problem = problem)),
        }
    }

    fn leave_game(&mut self) {
        self.save();
        self.screens.truncate(1);
    }

    /// Scores the run in play and takes it off the screen.
    fn finish(&mut self) -> Option<Box<dyn Session>> {
        let play = self.screens.drain(1..).find_map(|screen| (screen as Box<dyn Any>).downcast::<InPlay>().ok())?;
        Some(play.finish(&mut self.context))
    }
}

#[cfg(test)]
mod tests;
