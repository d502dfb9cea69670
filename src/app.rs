//! The state machine: lobby → game → results. It does no I/O; it asks for tasks and hears what came
//! of them.

mod chrome;
mod context;
mod gate;
mod hall;
mod in_play;
mod keys;
mod lesson;
mod mouse;
mod notices;
mod podium;
mod race;
mod room;
mod screen;
mod screens;
mod together;
mod transitions;
mod watch;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use time::UtcDateTime;

pub use self::context::{Context, Task};
use self::gate::{Gate, Prompt};
use self::hall::Broadcast;
pub use self::hall::message as hall_message;
use self::hall::message::{HallReply, Visitor};
use self::in_play::InPlay;
use self::room::Room;
#[cfg(feature = "hall")]
pub use self::room::fit_name;
pub use self::room::{Pick, Role};
use self::screen::{Screen, ScreenStatus, Transition};
use self::screens::drill::DrillScreen;
use self::screens::loading::{Loading, Purpose};
use self::screens::lobby::{self, Lobby};
use self::screens::pause::{Away, Pause};
use self::screens::room::RoomScreen;
use self::screens::room::joining::Joining;
use self::screens::rooms;
use self::screens::welcome::Welcome;
use crate::engine::recording::{Recording, RecordingError};
use crate::game::{Cabinet, Launch, Mode};
use crate::input::{Key, Stroke};
use crate::netplay::link;
use crate::netplay::link::Code;
use crate::play::Drill;
use crate::store::Reply;
use crate::text::{Message, msg};
use crate::ui::interface::Interface;
use crate::ui::painter::{Cursor, Memory, Painter};
use crate::ui::sound::{Cue, Sound};

#[derive(Debug)]
pub enum Event {
    Stroke(Stroke),
    Paste(String),
    /// The mouse wheel turned, up or down.
    Wheel(Key),
    Click(Position),
    Resize(Size),
    Focus(bool),
    /// The program was suspended.
    Interrupted,
    /// The time that [`App::alarm`] asked for has come.
    Alarm,
    Store(Reply),
    JobDone,
    Network(link::Report),
    Hall(HallReply),
    /// Sound was asked for, and cannot be had.
    NoSound(Message),
}

/// Where the app begins.
pub enum Opening {
    Lobby,
    Play(Box<Launch>),
    /// At the lowest rung that is not beaten, and perhaps with a seed for it.
    Ladder(&'static Cabinet, &'static Mode, Option<u64>),
    /// With the game, for its host.
    Room(Role, Option<Pick>),
    /// At the screen that asks for what is missing of an address and a code.
    Join(Option<String>, Option<Code>),
    Replay(Box<Recording>),
    Race(Box<Recording>),
    /// After so many of its steps.
    SecondTry(Box<Recording>, u32),
    /// With its seed.
    Drill(&'static Cabinet, &'static Drill, u64),
}

pub struct App {
    context: Context,
    /// The lobby, unless only a replay was asked for.
    home: Box<dyn Screen>,
    /// It lies over the home screen.
    run: Option<InPlay>,
    /// What lies over both, bottom first.
    above: Vec<Box<dyn Screen>>,
    screen_changes: u32,
    gate: Gate,
    size: Size,
    /// Why the one recording that was asked for cannot be watched.
    failure: Option<RecordingError>,
    line_to_share: Option<Message>,
    /// While somebody in a hall watches this player.
    broadcast: Option<Broadcast>,
}

impl App {
    pub fn new(mut context: Context, opening: Opening) -> Self {
        let (home, next): (Box<dyn Screen>, _) = match opening {
            Opening::Lobby => {
                context.sounds.play(Cue::Lobby);
                (Box::new(Lobby::new(&context)), first_question(&context))
            }
            Opening::Play(launch) => {
                let lobby = Lobby::at(launch.scoreboard.cabinet, &context);
                (Box::new(lobby), context.launch(&launch))
            }
            Opening::Ladder(cabinet, mode, seed) => {
                let rung = mode.rungs[lobby::next_rung(cabinet, mode.rungs, &context)];
                let launch = Launch::new(cabinet, rung, &context.config);
                context.since_lobby.ladder = Some(mode);
                let next = context.launch(&Launch { seed, ..launch });
                (Box::new(Lobby::at(cabinet, &context)), next)
            }
            Opening::Drill(cabinet, drill, seed) => {
                let drill = DrillScreen::new(cabinet, drill, seed, &mut context);
                (
                    Box::new(Lobby::at(cabinet, &context)),
                    Transition::open(drill),
                )
            }
            Opening::Room(role, game) => {
                let next = Transition::open(RoomScreen::enter(role, game, &mut context));
                (Box::new(Lobby::new(&context)), next)
            }
            Opening::Join(address, code) => {
                let next = Transition::open(Joining::new(address, code, &mut context));
                (Box::new(Lobby::new(&context)), next)
            }
            Opening::Race(recording) => (
                Box::new(Lobby::new(&context)),
                Some(Transition::Race(recording)),
            ),
            Opening::SecondTry(recording, steps) => (
                Box::new(Lobby::new(&context)),
                context.take_over(&recording, steps),
            ),
            Opening::Replay(recording) => {
                let mut loading = Loading::new(recording, Purpose::Watch(None), &mut context);
                let next = loading.tick(&mut context);
                (Box::new(loading), next)
            }
        };
        let mut app = Self {
            context,
            home,
            run: None,
            above: Vec::new(),
            screen_changes: 0,
            gate: Gate::default(),
            size: chrome::SMALLEST,
            failure: None,
            line_to_share: None,
            broadcast: None,
        };
        app.home.hear_of_scores(&mut app.context);
        app.settle(next, true);
        app
    }

    pub fn handle(&mut self, event: Event, now: UtcDateTime) {
        self.context.now = now;
        let is_by_player = matches!(
            event,
            Event::Stroke(_) | Event::Paste(_) | Event::Wheel(_) | Event::Click(_)
        );
        if matches!(
            event,
            Event::Paste(_)
                | Event::Wheel(_)
                | Event::Click(_)
                | Event::Focus(_)
                | Event::Interrupted
        ) {
            let doubtful = self.gate.take_doubtful_before(None, now);
            self.press_doubtful(doubtful);
        }
        let next = match event {
            Event::Stroke(stroke) => self.stroke(stroke),
            Event::Wheel(key) => self.scroll(key),
            Event::Click(position) => self.click(position),
            Event::Paste(text) => self.with_top(|top, context| top.paste(text, context)),
            Event::Resize(size) => {
                self.size = size;
                None
            }
            Event::Focus(has_focus) => {
                self.gate.focus(has_focus, now);
                if has_focus { None } else { self.interrupt() }
            }
            Event::Interrupted => self.interrupt(),
            Event::Store(reply) => self.hear(reply),
            Event::JobDone | Event::Alarm => None,
            Event::Network(report) => {
                self.hear_network(report);
                None
            }
            Event::Hall(reply) => self.hear_hall(reply),
            Event::NoSound(why) => {
                self.context.warn(why);
                None
            }
        };
        self.settle(next, is_by_player);
    }

    pub fn tick(&mut self, now: UtcDateTime) {
        self.context.now = now;
        let due = self.gate.take_due(now);
        self.press_doubtful(due);
        self.context.notices.tick();
        self.tick_room();
        let is_away = !self.above.is_empty() || self.is_too_small();
        if let Some(run) = self.run.as_mut().filter(|run| run.is_remote()) {
            run.be_away(is_away);
            if is_away {
                let next = run.tick(&mut self.context);
                self.follow(next);
            }
        }
        let next = if self.is_top_moving() {
            self.with_top(|top, context| top.tick(context))
        } else {
            None
        };
        self.settle(next, false);
    }

    /// How long a still screen may sleep. The lobby shows the day's run, and a day begins on a minute.
    pub fn alarm(&self, now: UtcDateTime) -> Option<Duration> {
        let into_minute = Duration::new(now.second().into(), now.nanosecond());
        self.run
            .is_none()
            .then(|| Duration::from_secs(60) - into_minute)
    }

    /// Returns where the terminal's cursor goes.
    pub fn draw(&self, buffer: &mut Buffer, memory: &mut Memory) -> Option<Cursor> {
        let (area, interface) = (buffer.area, &self.context.interface);
        let draw = |mut painter: Painter| {
            chrome::draw(&self.visible(), &self.context, &mut painter, area);
            painter.cursor
        };
        // Only a run draws often enough to gain, and elsewhere the interface can change.
        if self.is_playing() {
            let cursor = draw(Painter::again(buffer, interface, memory));
            if !memory.has_leftovers() {
                return cursor;
            }
        }
        *memory = Memory::default();
        draw(Painter::new(buffer, interface))
    }

    /// Names the screen that fills the window.
    pub fn scene(&self) -> &'static str {
        self.visible()[0].name()
    }

    /// Keeps the run in play to be continued, or else finishes it.
    fn leave_run(&mut self) {
        match &mut self.run {
            Some(run) if run.can_be_continued() => run.save(&mut self.context),
            _ => drop(self.finish()),
        }
        self.run = None;
    }

    /// The player has quit.
    pub fn close(&mut self) {
        self.leave_run();
        self.context.leave_room();
    }

    /// The program ends though the player has not asked it to, so a room keeps their place.
    pub fn hang_up(&mut self) {
        match self.run.take_if(|run| run.is_remote()) {
            Some(mut run) => run.save(&mut self.context),
            None => self.leave_run(),
        }
        self.context.room.iter_mut().for_each(Room::vanish);
    }

    pub fn is_moving(&self) -> bool {
        let Context {
            room,
            watch,
            notices,
            ..
        } = &self.context;
        let is_remote = self.run.as_ref().is_some_and(InPlay::is_remote);
        let is_room_moving =
            is_remote || watch.is_some() || room.as_ref().is_some_and(Room::needs_ticks);
        self.is_top_moving() || is_room_moving || notices.is_passing() || self.gate.is_waiting()
    }

    pub fn has_quit(&self) -> bool {
        self.context.has_quit
    }

    /// That of the last daily run. It is easier to copy from the shell than from the full screen.
    pub fn line_to_share(&self) -> Option<String> {
        Some(
            self.context
                .interface
                .language
                .say(self.line_to_share.as_ref()?),
        )
    }

    pub fn into_failure(self) -> Option<RecordingError> {
        self.failure
    }

    /// Reports of key releases would keep an input method from working.
    pub fn wants_releases(&self) -> bool {
        let status = self.status();
        !status.reads_hangul && !status.is_typing
    }

    pub fn interface(&self) -> &Interface {
        &self.context.interface
    }

    pub fn take_tasks(&mut self) -> Vec<Task> {
        self.context.send_for_room();
        self.report_to_hall();
        std::mem::take(&mut self.context.tasks)
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.context.sounds.take()
    }

    /// Whether a key has just been pressed that should not wait for the next tick.
    pub fn take_hurry(&mut self) -> bool {
        std::mem::take(&mut self.context.is_hurried)
    }

    /// Follows a transition, and tells the gate what the player is now being asked.
    fn settle(&mut self, next: Option<Transition>, is_by_player: bool) {
        let is_unseen = self.is_too_small() || self.gate.is_unfocused() && next.is_some();
        self.follow(next);
        self.follow_room();
        if is_unseen {
            let next = self.interrupt();
            self.follow(next);
        }
        let status = self.status();
        let prompt = Prompt {
            screen: self.screen_changes,
            turn: status.turn,
            is_run: self.is_playing(),
            is_live: status.is_live,
            is_typing: status.is_typing,
        };
        self.gate.follow(prompt, is_by_player, self.context.now);
    }

    /// Whatever runs on a clock waits while the player is away.
    fn interrupt(&mut self) -> Option<Transition> {
        let own = self.with_top(|top, context| top.interrupt(context));
        let status = self.status();
        let runs_on = status.is_moving && !status.is_popup && !self.is_playing();
        own.or_else(|| Transition::open(Away).filter(|_| runs_on))
    }

    fn is_top_moving(&self) -> bool {
        self.status().is_moving && !self.is_too_small()
    }

    fn is_too_small(&self) -> bool {
        !chrome::fits(self.size)
    }

    /// Bottom first: the highest screen that fills the window, and the pop-ups over it.
    fn visible(&self) -> Vec<&dyn Screen> {
        let mut screens = vec![self.home.as_ref()];
        screens.extend(self.run.as_ref().map(|run| run as &dyn Screen));
        screens.extend(self.above.iter().map(Box::as_ref));
        let lowest = screens
            .iter()
            .rposition(|screen| !screen.status(&self.context).is_popup);
        screens.split_off(lowest.unwrap_or(0))
    }

    fn top(&self) -> &dyn Screen {
        match (self.above.last(), &self.run) {
            (Some(screen), _) => screen.as_ref(),
            (None, Some(run)) => run,
            (None, None) => self.home.as_ref(),
        }
    }

    fn with_top(
        &mut self,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> Option<Transition>,
    ) -> Option<Transition> {
        let top: &mut dyn Screen = match (self.above.last_mut(), &mut self.run) {
            (Some(screen), _) => screen.as_mut(),
            (None, Some(run)) => run,
            (None, None) => self.home.as_mut(),
        };
        act(top, &mut self.context)
    }

    fn status(&self) -> ScreenStatus {
        self.top().status(&self.context)
    }

    fn hear(&mut self, reply: Reply) -> Option<Transition> {
        match reply {
            Reply::Saved(id) => {
                let next = self.run.as_mut()?.saved(&id, &mut self.context);
                return next.filter(|_| self.above.is_empty());
            }
            Reply::Library(library) => {
                self.context.library = *library;
                self.home.hear_of_scores(&mut self.context);
            }
            Reply::Scores(scores) => {
                self.context.library.scores.update(scores);
                let run = self.run.iter_mut().map(|run| run as &mut dyn Screen);
                for screen in run.chain(self.above.iter_mut().map(|screen| screen.as_mut() as _)) {
                    screen.hear_of_scores(&mut self.context);
                }
            }
            Reply::Compare(recording) => self
                .above
                .first_mut()?
                .hear_of_best(recording, &mut self.context),
            Reply::ClipSaved(path) => self.context.warn(msg!(clip.saved, file = path.display())),
            Reply::Problem(error) => self.context.notices.add_store_error(error),
            Reply::CaughtUp => self.context.notices.withdraw_failure_to_save(),
            Reply::Continue(recording) => return Some(Transition::Play(recording)),
            Reply::Watch(recording) => return Some(Transition::Watch(recording, None)),
        }
        None
    }
}

/// What comes before the lobby, if anything does.
fn first_question(context: &Context) -> Option<Transition> {
    match &context.hall {
        Some(hall) if hall.visitor == Visitor::Newcomer => Transition::open(Welcome::default()),
        _ => context
            .way_back()
            .map(|_| Transition::Open(rooms::open(context))),
    }
}

#[cfg(test)]
mod tests;
