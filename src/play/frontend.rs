//! A game's controls and view.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::{Job, Pending};
use crate::config::edit::Change;
use crate::engine::{Rules, Seat, Seated, Timed};
use crate::goals::{Answer, Career, Targets};
use crate::input::{Key, Stroke};
use crate::text::Message;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Sound;
use crate::ui::widgets::footer::Hint;

pub type Command<F> = <<F as Frontend>::Rules as Rules>::Command;
pub type Event<F> = <<F as Frontend>::Rules as Rules>::Event;

/// It reads the rules' state, and changes it only by giving commands.
pub trait Frontend: Send + 'static {
    type Rules: Rules;

    fn open(rules: &Self::Rules) -> Self;

    /// Only this seat is at the keyboard. People play the others elsewhere.
    fn sit(&mut self, _rules: &Self::Rules, _seat: Seat) {}

    /// Returns the move that the input makes, in a turn-based game.
    fn input(
        &mut self,
        rules: &Self::Rules,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<Command<Self>>>;

    /// This tick's command for a seat at the keyboard, in real time or while it has a move.
    fn steer(
        &mut self,
        _rules: &Self::Rules,
        _seat: Seat,
        _interface: &Interface,
    ) -> Option<Command<Self>> {
        None
    }

    /// Hears what a step did.
    fn observe(&mut self, rules: &Self::Rules, events: &[Timed<Event<Self>>]);

    /// The player had made this move before the screen was built, and it has yet to be played.
    fn recall(&mut self, _command: Command<Self>) {}

    /// Hears why a command was not allowed.
    fn refused(&mut self, _reason: Message) {}

    /// Moves the view's effects on by a tick.
    fn animate(&mut self, interface: &Interface);

    /// Ends every effect at once.
    fn settle(&mut self);

    /// Settling leaves no sounds in it.
    fn take_outbox(&mut self) -> Outbox;

    fn status(&self, rules: &Self::Rules) -> Status;

    fn hints(&self, rules: &Self::Rules, interface: &Interface) -> Vec<Hint>;

    fn draw(&self, rules: &Self::Rules, painter: &mut Painter, area: Rect);

    /// What the pause screen says of the run so far, a line each.
    fn summary(&self, _rules: &Self::Rules) -> Vec<Message> {
        Vec::new()
    }

    /// Whether a player may still be pressing the key as the run ends.
    fn plays_with(&self, _key: Key, _interface: &Interface) -> bool {
        false
    }

    /// The run is over. The view may take what it needs from the frontend.
    fn results(&mut self, rules: &Self::Rules) -> Box<dyn ResultsView>;
}

/// What a game has to say of a finished run.
pub trait ResultsView {
    /// Returns the number of rows that it took.
    fn draw(&self, painter: &mut Painter, area: Rect) -> u16;

    /// What to try next time.
    fn advice(&self) -> Option<Message> {
        None
    }

    /// What was chosen as the run began, as keys of a setup, so that playing again asks nothing.
    fn choices(&self) -> toml::Table {
        toml::Table::new()
    }

    fn press(&mut self, _key: Key) {}

    /// The step that the player has picked out, for the replay to open at.
    fn bookmark(&self) -> Option<u32> {
        None
    }

    /// A few characters that tell a friend how the run went.
    fn in_short(&self) -> Option<String> {
        None
    }
}

/// What a frontend or a drill has for the arcade to do.
#[derive(Default)]
pub struct Outbox {
    pub sounds: Vec<Sound>,
    /// The hints that the player has just shown that they know.
    pub learnt: Vec<&'static str>,
    /// The player's choices that have been marked.
    pub answers: Vec<Answer>,
    /// What the player has changed of the game's own settings.
    pub settings: Vec<Change>,
    /// Work too slow for a frame.
    pub jobs: Vec<Job>,
}

impl Outbox {
    /// Has the work done on another thread.
    pub fn start<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, job) = Pending::new(work);
        self.jobs.push(job);
        pending
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Stroke(Stroke),
    Paste(String),
    /// Play was interrupted, so no key can be trusted to be down.
    LetGo,
    /// What earlier runs have left: the scores to beat, and who played last.
    Briefing {
        targets: Targets,
        last_players: Vec<String>,
        /// The hints that need not be shown again.
        learnt: BTreeSet<String>,
        career: Box<Career>,
        /// How many matches each of two people has won since the lobby.
        tally: [u32; 2],
    },
    /// This is a replay, or other people's run: nobody is at the controls.
    Watching,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    /// An effect is playing; the results wait for it.
    pub animating: bool,
    /// The moment is worth lingering on, so the rules may stand still.
    pub holds: bool,
    /// A turn-based move has come due without a key, and waits to be taken by `steer`.
    pub has_move: bool,
    /// Not 0 while a real-time game waits for a choice, and different for each in a row.
    pub question: u32,
    /// A text field has the keys.
    pub typing: bool,
    /// An input method's text means something here.
    pub reads_hangul: bool,
    /// The quit key is easily hit by mistake here, so it asks first.
    pub guards_quit: bool,
    /// Something is open that Esc closes, so that key does not pause.
    pub takes_esc: bool,
}
