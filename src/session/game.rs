//! What the app asks of a game.

use ratatui::layout::Rect;
use serde::de::DeserializeOwned;

use super::{Config, Job, Launch, Plain};
use crate::engine::{Level, Rules};
use crate::input::{Key, Scope, Stroke};
use crate::text::Message;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

/// A game's controls and view. It reads the rules' state, and changes it only by returning commands.
pub trait Game: Sized + 'static {
    type Rules: Rules;
    /// Its section of the config.
    type Settings: DeserializeOwned;

    /// Its name on the command line and in files, and its section in the locales.
    const ID: &'static str;
    const DEFAULT_LEVEL: Level;
    /// Its actions, by the screen that has them.
    const SCOPES: &'static [Scope];
    /// Its picture in the lobby, unless it is a mode of another game's cabinet.
    const PICTURE: Option<MakePicture>;
    const PLAIN: Option<Plain<Self::Rules>> = None;

    fn setup(launch: &Launch, settings: &Self::Settings) -> <Self::Rules as Rules>::Setup;

    fn open(rules: &Self::Rules) -> Self;

    fn input(&mut self, rules: &Self::Rules, input: &Input, interface: &Interface) -> Option<Command<Self>>;

    /// The command for this tick, in a real-time game.
    fn steer(&mut self, _rules: &Self::Rules, _prefs: &Interface) -> Option<Command<Self>> {
        None
    }

    /// Hears what a command did.
    fn observe(&mut self, rules: &Self::Rules, events: &[<Self::Rules as Rules>::Event]);

    /// Hears why a command was not allowed.
    fn refused(&mut self, _reason: Message) {}

    /// Moves the view's effects on by a tick.
    fn animate(&mut self, interface: &Interface);

    /// Ends every effect at once.
    fn settle(&mut self);

    fn status(&self, rules: &Self::Rules) -> Status;

    /// Work too slow for a frame.
    fn jobs(&mut self) -> Vec<Job> {
        Vec::new()
    }

    fn hints(&self, rules: &Self::Rules, interface: &Interface) -> Vec<Hint>;

    fn draw(&self, rules: &Self::Rules, painter: &mut Painter, area: Rect);

    /// Lets the results be browsed.
    fn browse(&mut self, _rules: &Self::Rules, _key: Key) {}

    /// Draws what this game has to say of the run, and returns the number of rows that it took.
    fn draw_results(&self, rules: &Self::Rules, painter: &mut Painter, area: Rect) -> u16;
}

pub type Command<G> = <<G as Game>::Rules as Rules>::Command;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Stroke(Stroke),
    Paste(String),
    /// Play was interrupted, so no key can be trusted to be down.
    LetGo,
    /// What earlier runs have left: the score to beat, and who played last.
    Briefing {
        best: Option<i64>,
        last_players: Vec<String>,
    },
    /// This is a replay: nobody is at the controls.
    Watching,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    /// An effect is playing; the results wait for it.
    pub animating: bool,
    /// A text field has the keys.
    pub typing: bool,
    /// An input method's text means something here.
    pub reads_hangul: bool,
    /// The quit key is easily hit by mistake here, so it asks first.
    pub guards_quit: bool,
}

/// What a cabinet shows in the lobby.
pub trait Picture {
    fn draw(&self, painter: &mut Painter, area: Rect);

    fn is_animated(&self) -> bool {
        false
    }

    fn tick(&mut self) {}
}

pub type MakePicture = fn(&Config) -> Box<dyn Picture>;
