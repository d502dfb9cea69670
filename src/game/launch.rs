//! A run about to begin.

use time::Date;

use self::recording::{Assist, Header, IdAndSeed, Outcome, Seed};
use super::{Cabinet, Scoreboard, Selection, StageError, StageFile, StageWords, Staged};
use crate::config::Config;
use crate::engine::{Board, recording};
use crate::goals::{Career, Ship};
use crate::text::Message;

#[derive(Clone)]
pub struct Launch {
    pub scoreboard: Scoreboard,
    pub setup: toml::Table,
    /// None for a random one.
    pub seed: Option<u64>,
    /// For a stage from a file.
    pub stage: Option<StageWords>,
    /// One that the player has named.
    pub ship: Option<&'static Ship>,
    /// The setup has a ship that the player has yet to earn.
    pub is_unearned: bool,
    /// The setup and the seed are another run's.
    pub is_race: bool,
}

impl Launch {
    pub fn of(scoreboard: Scoreboard, setup: toml::Table) -> Self {
        Self {
            scoreboard,
            setup,
            seed: None,
            stage: None,
            ship: None,
            is_unearned: false,
            is_race: false,
        }
    }

    pub fn new(cabinet: &'static Cabinet, selection: Selection, config: &Config) -> Self {
        Self::of(
            Scoreboard::new(cabinet, selection.board()),
            cabinet.game.setup(selection, config),
        )
    }

    pub fn on_stage(
        cabinet: &'static Cabinet,
        selection: Selection,
        file: &StageFile,
        config: &Config,
    ) -> Result<Self, StageError> {
        let Staged {
            board,
            setup,
            words,
        } = cabinet.game.on_stage(selection, file, config)?;
        Ok(Self {
            stage: Some(words),
            ..Self::of(Scoreboard::new(cabinet, board), setup)
        })
    }

    pub fn daily(cabinet: &'static Cabinet, date: Date, config: &Config) -> Option<Self> {
        let (seed, setup) = cabinet.game.daily(date, config)?;
        Some(Self {
            seed: Some(seed),
            ..Self::of(Scoreboard::new(cabinet, Board::daily(date)), setup)
        })
    }

    /// The same game once more, by today's rules. Only a seed that was chosen, or the day's, stays.
    pub fn again(cabinet: &'static Cabinet, run: &Header, config: &Config) -> Self {
        let keeps_seed = run.assists.contains(&Assist::Seed) || run.board.date().is_some();
        let is_ranked = Scoreboard::new(cabinet, run.board.clone()).is_ranked();
        // Where nothing is ranked, the run itself may have changed the settings.
        let is_outdated = run.ruleset != cabinet.ruleset || !is_ranked;
        let (ruleset, setup) = match is_outdated
            .then(|| cabinet.game.todays_setup(run, config))
            .flatten()
        {
            Some(todays) => (cabinet.ruleset, todays),
            None => (run.ruleset, run.setup.clone()),
        };
        let scoreboard = Scoreboard {
            cabinet,
            ruleset,
            board: run.board.clone(),
        };
        Self {
            seed: keeps_seed.then_some(run.seed.0),
            is_unearned: run.assists.contains(&Assist::Ship),
            ..Self::of(scoreboard, setup)
        }
    }

    /// Exactly as that run began, by its rules. A day's board takes runs only on its day.
    pub fn race(mut scoreboard: Scoreboard, run: &Header, today: Date) -> Self {
        if scoreboard.board.date().is_some_and(|date| date != today) {
            scoreboard.board = Board::Unranked;
        }
        Self {
            seed: Some(run.seed.0),
            is_race: true,
            ..Self::of(scoreboard, run.setup.clone())
        }
    }

    /// With what the player has earned.
    pub fn equipped(mut self, career: &Career) -> Self {
        if self.scoreboard.is_current()
            && !self.is_race
            && let Some(setup) = self
                .scoreboard
                .cabinet
                .game
                .equip(&self.setup, self.ship, career)
        {
            self.setup = setup;
        }
        self.is_unearned |= self.ship.is_some_and(|ship| !career.has_earned(ship));
        self
    }

    /// Why it cannot be played.
    pub fn objection(&self) -> Option<Message> {
        self.scoreboard.cabinet.game.objection(&self.setup)
    }

    /// The run is assisted if its seed was chosen, its ship is not earned, or its setup is not what
    /// `defaults` would give.
    pub fn header(&self, defaults: &Config, fresh: IdAndSeed) -> Header {
        let Scoreboard {
            cabinet,
            ruleset,
            board,
        } = self.scoreboard.clone();
        let mut header = Header {
            version: recording::VERSION,
            game: cabinet.id.to_owned(),
            ruleset,
            id: fresh.id,
            seed: Seed(self.seed.unwrap_or(fresh.seed)),
            assists: Vec::new(),
            outcome: Outcome::Unfinished,
            score: 0,
            steps: 0,
            unranked: false,
            taken_over_at: None,
            players: Vec::new(),
            scorer: None,
            board,
            room: None,
            setup: self.setup.clone(),
        };
        if self.is_race || self.seed.is_some() && header.board.date().is_none() {
            header.assists.push(Assist::Seed);
        }
        if !cabinet.game.has_own_setup(&header, defaults) {
            header.assists.push(Assist::Rules);
        }
        header
            .assists
            .extend(self.is_unearned.then_some(Assist::Ship));
        header
    }
}
