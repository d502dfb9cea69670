//! What the app asks of a game, and the list of games.

pub mod blackjack;
pub mod duel;
pub mod mukjjippa;
pub mod shooter;
pub mod tiles;

mod cabinet;
mod job;
mod playback;
mod rules;
mod run;
mod session;

use ratatui::layout::Rect;

pub use cabinet::{Cabinet, Launch};
pub use job::{Job, Pending};
pub use playback::Playback;
pub use rules::{Level, Rules, Standing};
pub use run::Run;
pub use session::Session;

use crate::config::Config;
use crate::keys::{Key, Stroke};
use crate::message::{Message, msg};
use crate::recording::Recording;
use crate::ui::hints::Hint;
use crate::ui::painter::Painter;
use crate::ui::prefs::Prefs;
use crate::ui::text::Language;

pub static CABINETS: &[Cabinet] = &[
    Cabinet::of::<shooter::Shooter>(),
    Cabinet::of::<mukjjippa::Mukjjippa>(),
    Cabinet::of::<blackjack::Blackjack>(),
    Cabinet::of::<duel::Duel>(),
];

/// A game's controls and view. It reads the rules' state, and changes it only by returning commands.
pub trait Game: Sized + 'static {
    type Rules: Rules;

    /// Its name on the command line and in files, and its section in the locales.
    const ID: &'static str;
    const DEFAULT_LEVEL: Level;
    /// Its picture in the lobby, unless it is a mode of another game's cabinet.
    const PICTURE: Option<MakePicture>;
    const PLAIN: Option<Plain<Self::Rules>> = None;

    fn setup(launch: &Launch, config: &Config) -> <Self::Rules as Rules>::Setup;

    fn open(rules: &Self::Rules) -> Self;

    fn input(&mut self, rules: &Self::Rules, input: &Input, prefs: &Prefs) -> Option<Command<Self>>;

    /// The command for this tick, in a real-time game.
    fn steer(&mut self, _rules: &Self::Rules, _prefs: &Prefs) -> Option<Command<Self>> {
        None
    }

    /// Hears what a command did.
    fn observe(&mut self, rules: &Self::Rules, events: &[<Self::Rules as Rules>::Event]);

    /// Hears why a command was not allowed.
    fn refused(&mut self, _reason: Message) {}

    /// Moves the view's effects on by a tick.
    fn animate(&mut self, prefs: &Prefs);

    /// Ends every effect at once.
    fn settle(&mut self);

    fn status(&self, rules: &Self::Rules) -> Status;

    /// Work too slow for a frame.
    fn jobs(&mut self) -> Vec<Job> {
        Vec::new()
    }

    fn hints(&self, rules: &Self::Rules, prefs: &Prefs) -> Vec<Hint>;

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

/// Plays a run line by line.
pub type Plain<R> = fn(&mut Run<R>, &mut dyn Console) -> Result<(), Message>;

/// Where plain mode talks to the player.
pub trait Console {
    fn language(&self) -> Language;

    fn write(&mut self, text: &str) -> Result<(), Message>;

    /// The next line, or none if it was too long; an error once input has ended.
    fn read_line(&mut self) -> Result<Option<String>, Message>;

    fn save(&mut self, recording: Recording);
}

impl dyn Console + '_ {
    pub fn line(&mut self, text: &str) -> Result<(), Message> {
        self.write(&format!("{text}\n"))
    }

    pub fn say(&mut self, message: &Message) -> Result<(), Message> {
        self.line(&self.language().say(message))
    }

    /// Asks until `accept` takes the answer. A prompt that ends in a space is answered on its own line.
    pub fn ask<T>(
        &mut self,
        prompt: &Message,
        mut accept: impl FnMut(&str) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let prompt = self.language().say(prompt);
        loop {
            if prompt.ends_with(' ') { self.write(&prompt) } else { self.line(&prompt) }?;
            match self.read_line()?.ok_or_else(crate::ui::field::line_too_long).and_then(|line| accept(&line)) {
                Ok(answer) => return Ok(answer),
                Err(problem) => self.say(&problem)?,
            }
        }
    }

    /// Asks until the answer is a command that the rules allow, and saves it before it has been shown.
    pub fn play<R: Rules>(
        &mut self,
        run: &mut Run<R>,
        prompt: &Message,
        mut read: impl FnMut(&str) -> Result<R::Command, Message>,
    ) -> Result<Vec<R::Event>, Message> {
        let mut events = Vec::new();
        self.ask(prompt, |line| run.apply(read(line)?, &mut events))?;
        self.save(run.recording());
        Ok(events)
    }
}

pub fn cabinet(id: &str) -> Result<&'static Cabinet, Message> {
    CABINETS.iter().find(|cabinet| cabinet.id == id).ok_or_else(|| msg!("recording.unknown_game", game = id))
}
