//! A game's controls and view.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::{Answer, Job, Targets};
use crate::config::edit::Change;
use crate::engine::{Rules, Seat, Seated, Timed};
use crate::input::{Key, Stroke};
use crate::text::Message;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Sound;
use crate::ui::widgets::footer::Hint;

/// It reads the rules' state, and changes it only by giving commands.
pub trait Frontend<R: Rules>: Send {
    fn open(rules: &R) -> Self;

    /// Only this seat is at the keyboard. People play the others elsewhere.
    fn sit(&mut self, _rules: &R, _seat: Seat) {}

    /// Returns the move that the input makes, in a turn-based game.
    fn input(
        &mut self,
        rules: &R,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<R::Command>>;

    /// This tick's command for a seat at the keyboard, in real time or while it has a move.
    fn steer(&mut self, _rules: &R, _seat: Seat, _interface: &Interface) -> Option<R::Command> {
        None
    }

    /// Hears what a step did.
    fn observe(&mut self, rules: &R, events: &[Timed<R::Event>]);

    /// Hears why a command was not allowed.
    fn refused(&mut self, _reason: Message) {}

    /// Moves the view's effects on by a tick.
    fn animate(&mut self, interface: &Interface);

    /// Ends every effect at once.
    fn settle(&mut self);

    /// Takes what there is to hear. Settling leaves nothing.
    fn sounds(&mut self) -> Vec<Sound> {
        Vec::new()
    }

    /// Takes the lessons that the player has just shown that they know.
    fn learnt(&mut self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Takes the player's choices that have been marked since the last call.
    fn answers(&mut self) -> Vec<Answer> {
        Vec::new()
    }

    /// Takes what the player has just changed of the game's own settings.
    fn settings(&mut self) -> Vec<Change> {
        Vec::new()
    }

    fn status(&self, rules: &R) -> Status;

    /// Work too slow for a frame.
    fn jobs(&mut self) -> Vec<Job> {
        Vec::new()
    }

    fn hints(&self, rules: &R, interface: &Interface) -> Vec<Hint>;

    fn draw(&self, rules: &R, painter: &mut Painter, area: Rect);

    /// Whether a player may still be pressing the key as the run ends.
    fn plays_with(&self, _key: Key, _interface: &Interface) -> bool {
        false
    }

    /// Lets the results be browsed.
    fn browse(&mut self, _rules: &R, _key: Key) {}

    /// The step that browsing has picked out, for the replay to open at.
    fn bookmark(&self) -> Option<u32> {
        None
    }

    /// A few characters that tell a friend how the run went.
    fn in_short(&self, _rules: &R) -> Option<String> {
        None
    }

    /// Draws what this game has to say of the run, and returns the number of rows that it took.
    fn draw_results(&self, _rules: &R, _painter: &mut Painter, _area: Rect) -> u16 {
        0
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
        /// The lessons that need not be taught again.
        learnt: BTreeSet<String>,
        /// How many matches each of two people has won since the lobby.
        tally: [u32; 2],
    },
    /// This is a replay: nobody is at the controls.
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
