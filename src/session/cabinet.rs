//! A game with its types erased, so that the app can keep a list of them.

use self::recording::RecordingError;
use super::{Config, Console, Game, MakePicture, Replay, Session};
use crate::config::Merged;
use crate::engine::recording::{
    Assist, Board, Header, IdAndSeed, Outcome, Recording, Seed, {self},
};
use crate::engine::{Level, Rules, Run};
use crate::games::arena::stage::Stage;
use crate::input::Scope;
use crate::text;
use crate::text::{Message, msg};
use crate::ui::interface::Interface;

type Opened<T> = Result<Box<T>, RecordingError>;
type PlainMode = fn(&Header, &mut dyn Console) -> Result<(), Message>;

pub struct Cabinet {
    pub id: &'static str,
    pub default_level: Level,
    pub real_time: bool,
    pub scopes: &'static [Scope],
    pub check_settings: fn(&Merged) -> Result<(), Message>,
    pub picture: Option<MakePicture>,
    pub plain: Option<PlainMode>,
    pub open: fn(&Recording) -> Opened<dyn Session>,
    pub watch: fn(&Recording, &Interface) -> Opened<dyn Replay>,
    /// Plays a recording again without a screen, and returns the result that it comes to.
    pub check: fn(&Recording) -> Result<Header, RecordingError>,
    revision: u32,
    setup: fn(&Launch, &Config) -> toml::Table,
}

/// What the player asked to play.
#[derive(Clone)]
pub struct Launch {
    pub cabinet: &'static Cabinet,
    pub level: Level,
    pub board: Board,
    pub seed: Option<u64>,
    pub stage: Option<Stage>,
}

impl Cabinet {
    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            default_level: G::DEFAULT_LEVEL,
            real_time: G::Rules::REAL_TIME,
            scopes: G::SCOPES,
            check_settings: |config| config.get::<G::Settings>(G::ID).map(drop),
            picture: G::PICTURE,
            plain: if G::PLAIN.is_some() { Some(play_plain::<G>) } else { None },
            open: super::live::open::<G>,
            watch: super::replay::open::<G>,
            check: check::<G::Rules>,
            revision: G::Rules::REVISION,
            setup: |launch, config| {
                toml::Table::try_from(G::setup(launch, &config.settings::<G>())).expect("a setup is a table")
            },
        }
    }

    /// The key of a text in this game's section of the locales.
    pub fn text(&self, name: &str) -> &'static str {
        text::key(&[self.id, name])
    }

    pub fn level_name(&self, level: Level) -> &'static str {
        text::key(&[self.id, "level", level.digit()])
    }

    pub fn level_about(&self, level: Level) -> &'static str {
        text::key(&[self.id, "about", level.digit()])
    }

    pub fn board_name(&self, board: &Board) -> Message {
        match board {
            Board::Level(level) => msg!("board.level", number = level.digit(), name = msg!(self.level_name(*level))),
            Board::Versus => msg!("board.versus"),
            Board::Daily(date) => msg!("board.daily", date = date),
            Board::Stage(id) => Stage::built_in(id).map_or_else(|| Message::verbatim(id), |stage| stage.title()),
            Board::Own { name, .. } => Message::verbatim(name),
        }
    }

    /// The game and the board together.
    pub fn title(&self, board: &Board) -> Message {
        msg!("board.title", game = msg!(self.text("name")), board = self.board_name(board))
    }
}

impl Launch {
    pub fn new(cabinet: &'static Cabinet, level: Level) -> Self {
        Self { cabinet, level, board: Board::Level(level), seed: None, stage: None }
    }

    pub fn of<G: Game>(level: Level) -> Self {
        Self::new(crate::catalog::CATALOG.cabinet(G::ID).expect("every game is in the list"), level)
    }

    /// The same on another stage, and so on that stage's scoreboard.
    pub fn on(self, stage: Option<Stage>) -> Self {
        Self { board: stage.as_ref().map_or(self.board, |stage| stage.board(self.level)), stage, ..self }
    }

    /// The header of a new run. It is assisted if `config` gives it other rules than `defaults` would.
    pub fn header(&self, config: &Config, defaults: &Config, fresh: IdAndSeed) -> Header {
        let setup = (self.cabinet.setup)(self, config);
        let chosen_seed = self.seed.is_some() && !matches!(self.board, Board::Daily(_));
        let changed_rules = setup != (self.cabinet.setup)(self, defaults);
        Header {
            version: recording::VERSION,
            game: self.cabinet.id.to_owned(),
            revision: self.cabinet.revision,
            id: fresh.id,
            seed: Seed(self.seed.unwrap_or(fresh.seed)),
            assists: [chosen_seed.then_some(Assist::Seed), changed_rules.then_some(Assist::Rules)]
                .into_iter()
                .flatten()
                .collect(),
            outcome: Outcome::Unfinished,
            score: 0,
            steps: 0,
            players: Vec::new(),
            scorer: None,
            board: self.board.clone(),
            setup,
        }
    }
}

fn play_plain<G: Game>(header: &Header, console: &mut dyn Console) -> Result<(), Message> {
    let mut run = Run::begin(header)?;
    let others = G::lineup(run.rules());
    G::PLAIN.map_or(Ok(()), |play| play(&mut run, others, console))
}

fn check<R: Rules>(recording: &Recording) -> Result<Header, RecordingError> {
    let mut run = Run::<R>::begin(&recording.header)?;
    run.replay(&Run::<R>::script(recording)?, |_, _| {})?;
    if recording.header.outcome == Outcome::Ended {
        run.end();
    }
    Ok(run.recording().header)
}
