//! What a game does, for code that does not know which game it is.

use std::marker::PhantomData;

use time::Date;
use toml::Table;

use super::{Game, Picture, Selection, Session, Setup, StageError, StageFile, Staged, session};
use crate::config::{Config, Merged};
use crate::engine::recording::{Header, Outcome, Recording, RecordingError};
use crate::engine::{Rules, Ruleset, Run, Standing, setup_table};
use crate::goals::{Career, Deeds, FeatWords, Ship};
use crate::netplay::{Party, Referee, RefereeMessage, SavedRun};
use crate::play::{Console, Gauge, Play, Replay, replay};
use crate::text::{Message, Text, msg};
use crate::ui::interface::Interface;

/// What [`Game`] does, with each setup as the table that a recording holds.
pub trait AnyGame: Sync {
    fn check_settings(&self, config: &Merged) -> Result<(), Message>;
    fn setup(&self, selection: Selection, config: &Config) -> Table;
    fn on_stage(
        &self,
        selection: Selection,
        file: &StageFile,
        config: &Config,
    ) -> Result<Staged<Table>, StageError>;
    fn daily(&self, date: Date, config: &Config) -> Option<(u64, Table)>;
    /// None if today's rules cannot read the setup.
    fn equip(&self, setup: &Table, named: Option<&Ship>, career: &Career) -> Option<Table>;
    fn feats(&self) -> Vec<FeatWords>;
    /// Each one's id and name.
    fn figures(&self) -> Vec<(&'static str, Text)>;
    fn preview(&self, setup: &Table) -> Option<Box<dyn Picture>>;
    fn objection(&self, setup: &Table) -> Option<Message>;
    /// Whether the run began as its board has it under `defaults`.
    fn has_own_setup(&self, header: &Header, defaults: &Config) -> bool;
    /// What the run's board plays under the current ruleset.
    fn todays_setup(&self, header: &Header, config: &Config) -> Option<Table>;

    /// Exactly where its recording stops. A new run is a recording with no commands.
    fn open(
        &self,
        recording: &Recording,
        gauge: &Gauge,
    ) -> Result<Box<dyn Session>, RecordingError>;
    /// A run in a room, as far as it has come. None if its setup cannot be played so.
    fn open_together(
        &self,
        header: &Header,
        party: Party,
        history: Vec<RefereeMessage>,
    ) -> Option<Box<dyn Session>>;
    fn referee(&self, header: &Header, saved: &SavedRun) -> Option<Box<dyn Referee>>;
    fn watch(
        &self,
        recording: &Recording,
        interface: &Interface,
        gauge: &Gauge,
    ) -> Result<Box<dyn Replay>, RecordingError>;
    fn play_plain(&self, header: &Header, console: &mut dyn Console) -> Result<(), Message>;
    /// Plays a recording again without a screen, and returns the result that it comes to.
    fn play_through(&self, recording: &Recording) -> Result<Played, RecordingError>;

    /// The header that a recording should have.
    #[cfg(test)]
    fn check(&self, recording: &Recording) -> Result<Header, RecordingError> {
        Ok(self
            .play_through(recording)?
            .header_beside(&recording.header))
    }
}

/// What a recording comes to.
pub struct Played {
    pub header: Header,
    pub standing: Standing,
    pub deeds: Deeds,
}

impl Played {
    /// Earlier releases ranked runs that this one would not.
    pub fn header_beside(&self, recorded: &Header) -> Header {
        Header {
            unranked: recorded.unranked,
            ..self.header.clone()
        }
    }
}

pub struct Erased<G>(pub PhantomData<fn() -> G>);

impl<G: Game> AnyGame for Erased<G> {
    fn check_settings(&self, config: &Merged) -> Result<(), Message> {
        config.get::<G::Settings>(G::INFO.id).map(drop)
    }

    fn setup(&self, selection: Selection, config: &Config) -> Table {
        setup_table(&G::setup(selection, &config.settings::<G>()))
    }

    fn on_stage(
        &self,
        selection: Selection,
        file: &StageFile,
        config: &Config,
    ) -> Result<Staged<Table>, StageError> {
        let Staged {
            board,
            setup,
            words,
        } = G::on_stage(selection, file, &config.settings::<G>())?;
        Ok(Staged {
            board,
            setup: setup_table(&setup),
            words,
        })
    }

    fn daily(&self, date: Date, config: &Config) -> Option<(u64, Table)> {
        let (seed, setup) = G::DAILY?(date, &config.settings::<G>());
        Some((seed, setup_table(&setup)))
    }

    fn equip(&self, setup: &Table, named: Option<&Ship>, career: &Career) -> Option<Table> {
        let mut setup = read_current::<G>(setup)?;
        G::equip(&mut setup, named, career);
        Some(setup_table(&setup))
    }

    fn feats(&self) -> Vec<FeatWords> {
        G::GOALS.feats.iter().map(|feat| feat.words).collect()
    }

    fn figures(&self) -> Vec<(&'static str, Text)> {
        G::GOALS
            .figures
            .iter()
            .map(|figure| (figure.id, figure.name))
            .collect()
    }

    fn preview(&self, setup: &Table) -> Option<Box<dyn Picture>> {
        G::preview(read_current::<G>(setup)?)
    }

    fn objection(&self, setup: &Table) -> Option<Message> {
        G::objection(&read_current::<G>(setup)?)
    }

    fn has_own_setup(&self, header: &Header, defaults: &Config) -> bool {
        let Ok(played) = header.ruleset.read_setup::<G::Rules>(&header.setup) else {
            return false;
        };
        let Some(todays) = own_setup::<G>(header, &played, defaults) else {
            return false;
        };
        let own = header.ruleset.rewind::<G::Rules>(&todays);
        own.is_ok_and(|own| setup_table(&own) == setup_table(&played))
    }

    fn todays_setup(&self, header: &Header, config: &Config) -> Option<Table> {
        let played = header.ruleset.read_setup::<G::Rules>(&header.setup).ok()?;
        own_setup::<G>(header, &played, config).map(|own| setup_table(&own))
    }

    fn open(
        &self,
        recording: &Recording,
        gauge: &Gauge,
    ) -> Result<Box<dyn Session>, RecordingError> {
        let mut play = Play::<G::Frontend>::begin(&recording.header, G::GOALS)?;
        play.catch_up(recording, gauge)?;
        let others = G::lineup(play.run.rules());
        Ok(session::local(play, others))
    }

    fn open_together(
        &self,
        header: &Header,
        party: Party,
        history: Vec<RefereeMessage>,
    ) -> Option<Box<dyn Session>> {
        let play = Play::begin(header, G::GOALS).ok()?;
        Some(session::remote(play, &G::NETPLAY?, party, history))
    }

    fn referee(&self, header: &Header, saved: &SavedRun) -> Option<Box<dyn Referee>> {
        (G::NETPLAY?.referee)(header, saved)
    }

    fn watch(
        &self,
        recording: &Recording,
        interface: &Interface,
        gauge: &Gauge,
    ) -> Result<Box<dyn Replay>, RecordingError> {
        replay::open::<G::Frontend>(recording, interface, gauge)
    }

    fn play_plain(&self, header: &Header, console: &mut dyn Console) -> Result<(), Message> {
        let play = G::PLAIN.ok_or_else(|| msg!(cli.no_plain, game = G::INFO.id))?;
        let mut run = Run::begin(header)?;
        let others = G::lineup(run.rules());
        play(&mut run, others, console)
    }

    fn play_through(&self, recording: &Recording) -> Result<Played, RecordingError> {
        let mut run = Run::<G::Rules>::begin(&recording.header)?;
        let mut deeds = Deeds::default();
        run.replay(
            Run::<G::Rules>::script(recording)?.steps(),
            |state, events| deeds.observe(G::GOALS, state.rules(), events),
        )?;
        if recording.header.outcome == Outcome::Ended {
            run.end();
        }
        Ok(Played {
            header: run.recording().header,
            standing: run.rules().standing(),
            deeds,
        })
    }
}

/// A daily board has its own seed too.
fn own_setup<G: Game>(header: &Header, played: &Setup<G>, config: &Config) -> Option<Setup<G>> {
    let settings = config.settings::<G>();
    let Some(date) = header.board.date() else {
        return G::own_setup(&header.board, played, &settings);
    };
    let (seed, setup) = G::DAILY?(date, &settings);
    (seed == header.seed.0).then_some(setup)
}

fn read_current<G: Game>(setup: &Table) -> Option<<G::Rules as Rules>::Setup> {
    let ruleset = Ruleset::current::<G::Rules>();
    ruleset.read_setup::<G::Rules>(setup).ok()
}
