//! Everything that can be played besides the cabinets' own levels.

use crate::app::Context;
use crate::app::screens::ladder::Ladder;
use crate::config::Config;
use crate::engine::{Level, cycle};
use crate::game::{Cabinet, Launch, Mode, Scoreboard, Selection, StageError, StageFile};
use crate::play::Drill;
use crate::text::{Message, grouped, msg};

/// A player's stage for a game with an opponent is offered against the middle one.
const OWN_STAGE_LEVEL: Level = Level::Two;

pub enum Offer {
    Declared(Declared),
    Drill(&'static Cabinet, &'static Drill),
    Ladder(Ladder),
    OwnStage(Launch),
    /// A file in the stages folder that cannot be played.
    Broken(Message),
}

pub struct Declared {
    pub cabinet: &'static Cabinet,
    pub selection: Selection,
    pub launch: Launch,
}

impl Declared {
    /// A mode has one row, whichever of its levels is chosen.
    pub fn has_levels(&self) -> bool {
        self.selection.mode.is_some_and(|mode| mode.has_levels)
    }

    pub fn turn_level(&mut self, by: isize, config: &Config) {
        let index = cycle(self.selection.level.index(), by, Level::ALL.len());
        self.selection.level = Level::ALL[index];
        self.launch = Launch::new(self.cabinet, self.selection, config);
    }
}

impl Offer {
    pub fn launch(&self) -> Option<&Launch> {
        match self {
            Self::Declared(Declared { launch, .. }) | Self::OwnStage(launch) => Some(launch),
            Self::Drill(..) | Self::Ladder(_) | Self::Broken(_) => None,
        }
    }

    pub fn cabinet(&self) -> Option<&'static Cabinet> {
        match self {
            Self::Drill(cabinet, _) => Some(cabinet),
            Self::Ladder(ladder) => Some(ladder.cabinet()),
            _ => Some(self.launch()?.scoreboard.cabinet),
        }
    }

    pub fn label(&self) -> Message {
        match self {
            Self::Declared(Declared {
                cabinet, selection, ..
            }) => Scoreboard::new(cabinet, selection.board()).title(),
            Self::Drill(cabinet, drill) => {
                msg!(board.title, game = cabinet.words.name, board = drill.name)
            }
            Self::Ladder(ladder) => ladder.title(),
            Self::OwnStage(Launch {
                stage: Some(stage), ..
            }) => stage.title.clone(),
            Self::OwnStage(launch) => launch.scoreboard.title(),
            Self::Broken(_) => msg!(modes.broken),
        }
    }

    /// What stands beside its label.
    pub fn best(&self, context: &Context) -> Option<String> {
        if let Self::Ladder(ladder) = self {
            return Some(ladder.progress(context));
        }
        context
            .library
            .scores
            .best(&self.launch()?.scoreboard)
            .map(grouped)
    }
}

/// First the games that have no picture in the lobby, then the others' drills and modes, then
/// the player's stages.
pub fn all(context: &Context) -> Vec<Offer> {
    let (in_lobby, elsewhere): (Vec<&Cabinet>, Vec<&Cabinet>) = context
        .catalog
        .cabinets
        .iter()
        .partition(|cabinet| cabinet.is_in_lobby());
    let mut offers = Vec::new();
    for cabinet in elsewhere.into_iter().chain(in_lobby) {
        offers.extend(
            cabinet
                .drills
                .iter()
                .map(|drill| Offer::Drill(cabinet, drill)),
        );
        let (ladders, modes): (Vec<&Mode>, Vec<&Mode>) =
            cabinet.modes.iter().partition(|mode| mode.is_ladder());
        offers.extend(
            ladders
                .into_iter()
                .map(|mode| Offer::Ladder(Ladder::new(cabinet, mode, context))),
        );
        let at_usual_level = |mode: &'static Mode| Selection {
            level: if mode.has_levels {
                cabinet.default_level
            } else {
                Level::One
            },
            mode: Some(mode),
        };
        for selection in modes.into_iter().map(at_usual_level) {
            let launch = Launch::new(cabinet, selection, &context.config);
            offers.push(Offer::Declared(Declared {
                cabinet,
                selection,
                launch,
            }));
        }
    }
    for file in &context.library.stages {
        offers.push(match file {
            Ok(file) => own_stage(file, context),
            Err(problem) => Offer::Broken(problem.clone()),
        });
    }
    offers
}

/// The stage goes to the first game that takes it.
fn own_stage(file: &StageFile, context: &Context) -> Offer {
    let mut why_not = msg!(modes.broken);
    for cabinet in context.catalog.cabinets {
        match Launch::on_stage(
            cabinet,
            Selection::level(OWN_STAGE_LEVEL),
            file,
            &context.config,
        ) {
            Ok(launch) => return Offer::OwnStage(launch),
            Err(StageError::Broken(problem) | StageError::DoesNotFit(problem)) => why_not = problem,
            Err(StageError::NoStages) => {}
        }
    }
    Offer::Broken(why_not)
}

/// The stages to choose from for one game's levels and modes, and which is chosen.
pub struct Arenas {
    cabinet: &'static Cabinet,
    /// None leaves it to the game.
    choices: Vec<Option<StageFile>>,
    chosen: usize,
}

impl Arenas {
    pub fn of(cabinet: &'static Cabinet, context: &Context) -> Option<Self> {
        let built_in = Some((cabinet.arenas)()).filter(|arenas| !arenas.is_empty())?;
        let usual = Selection::level(cabinet.default_level);
        let fits = |file: &&StageFile| cabinet.game.on_stage(usual, file, &context.config).is_ok();
        let mut choices = vec![None];
        choices.extend(built_in.into_iter().map(Some));
        choices.extend(
            context
                .library
                .stages
                .iter()
                .flatten()
                .filter(fits)
                .cloned()
                .map(Some),
        );
        Some(Self {
            cabinet,
            choices,
            chosen: 0,
        })
    }

    pub fn are_for(&self, offer: &Offer) -> bool {
        matches!(offer, Offer::Declared(declared) if declared.cabinet.id == self.cabinet.id)
    }

    /// Chooses the arena `by` places on, and moves the game's offers to it.
    pub fn turn(&mut self, by: isize, offers: &mut [Offer], config: &Config) {
        self.chosen = cycle(self.chosen, by, self.choices.len());
        for offer in offers.iter_mut().filter(|offer| self.are_for(offer)) {
            let Offer::Declared(Declared {
                cabinet,
                selection,
                launch,
            }) = offer
            else {
                continue;
            };
            let arena = self.choices[self.chosen].as_ref();
            let staged =
                arena.and_then(|file| Launch::on_stage(cabinet, *selection, file, config).ok());
            *launch = staged.unwrap_or_else(|| Launch::new(cabinet, *selection, config));
        }
    }
}
