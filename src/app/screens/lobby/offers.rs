//! The ways to play one game: its levels or rivals, its modes and drills, and the player's stages.

use super::next_rung;
use crate::app::Context;
use crate::engine::Level;
use crate::game::{Cabinet, Launch, Mode, Picture, Scoreboard, Selection, StageError, StageFile};
use crate::play::Drill;
use crate::text::{Message, msg};

/// A player's stage for a game with an opponent is offered against the middle one.
const OWN_STAGE_LEVEL: Level = Level::Two;

pub struct Offer {
    pub name: Message,
    pub about: Message,
    /// The level whose digit starts it.
    pub level: Option<Level>,
    /// It is listed apart from the levels.
    pub is_mode: bool,
    /// What is shown in place of the game's own picture.
    pub preview: Option<Box<dyn Picture>>,
    pub start: Start,
}

pub enum Start {
    Run(Launch),
    Rung(&'static Mode, Launch),
    Drill(&'static Drill),
    Group(Group),
    Calendar,
    /// A file in the stages folder that cannot be played.
    Broken,
}

/// A mode's levels, or its arenas.
pub struct Group {
    pub offers: Vec<Offer>,
    pub usual: usize,
    pub mode_with_levels: Option<&'static Mode>,
}

impl Offer {
    fn new(name: impl Into<Message>, about: impl Into<Message>, start: Start) -> Self {
        Self {
            name: name.into(),
            about: about.into(),
            level: None,
            is_mode: true,
            preview: None,
            start,
        }
    }

    fn of_level(cabinet: &'static Cabinet, selection: Selection, context: &Context) -> Self {
        let name = cabinet.words.level_names[selection.level.index()];
        let launch = Launch::new(cabinet, selection, &context.config);
        Self {
            level: Some(selection.level),
            is_mode: false,
            ..Self::new(name, cabinet.about(selection), Start::Run(launch))
        }
    }

    fn of_launch(name: Message, about: Message, launch: Launch) -> Self {
        Self {
            preview: launch.scoreboard.cabinet.game.preview(&launch.setup),
            ..Self::new(name, about, Start::Run(launch))
        }
    }

    fn on_stage(launch: Launch) -> Option<Self> {
        let words = launch.stage.clone()?;
        Some(Self::of_launch(words.title, words.about, launch))
    }

    pub fn group(&self) -> Option<&Group> {
        match &self.start {
            Start::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn scoreboard(&self) -> Option<&Scoreboard> {
        match &self.start {
            Start::Run(launch) | Start::Rung(_, launch) => Some(&launch.scoreboard),
            Start::Drill(_) | Start::Group(_) | Start::Calendar | Start::Broken => None,
        }
    }

    fn leads_to(&self, scoreboard: &Scoreboard) -> bool {
        let mut inner = self.group().into_iter().flat_map(|group| &group.offers);
        self.scoreboard()
            .is_some_and(|own| own.board == scoreboard.board)
            || inner.any(|offer| offer.leads_to(scoreboard))
    }
}

pub fn of(cabinet: &'static Cabinet, context: &Context) -> Vec<Offer> {
    let mut offers: Vec<Offer> = match cabinet.ladder() {
        Some(ladder) => rungs(cabinet, ladder, context),
        None => levels(cabinet, None, context),
    };
    let drills = cabinet.drills.iter();
    offers.extend(drills.map(|drill| Offer::new(drill.name, drill.about, Start::Drill(drill))));
    let modes = cabinet
        .modes
        .iter()
        .filter(|mode| !mode.is_ladder() && is_listed(cabinet, mode, context));
    let is_under_another = |mode: &Mode| {
        cabinet
            .seating
            .is_some_and(|seating| seating.practice == Some(mode))
    };
    offers.extend(
        modes
            .filter(|mode| !is_under_another(mode))
            .map(|mode| of_mode(cabinet, mode, context)),
    );
    let has_played = !context.library.progress.career(cabinet.id).met.is_empty();
    if (cabinet.daily_name)(context.today()).is_some() && has_played {
        offers.push(Offer::new(
            msg!(calendar.name),
            msg!(calendar.about),
            Start::Calendar,
        ));
    }
    let stages = context.library.stages.iter();
    offers.extend(stages.filter_map(|file| own_stage(cabinet, file.as_ref(), context)));
    offers
}

/// Where the cursor starts: on a ladder's next rung, on what was played last, or on the default.
pub fn usual(cabinet: &'static Cabinet, offers: &[Offer], context: &Context) -> usize {
    if let Some(ladder) = cabinet.ladder() {
        return next_rung(cabinet, ladder.rungs, context);
    }
    let last = context.library.scores.last_board(cabinet, context.catalog);
    last.and_then(|last| offers.iter().position(|offer| offer.leads_to(&last)))
        .unwrap_or(cabinet.default_level.index())
}

fn levels(cabinet: &'static Cabinet, mode: Option<&'static Mode>, context: &Context) -> Vec<Offer> {
    Level::ALL
        .map(|level| Offer::of_level(cabinet, Selection { level, mode }, context))
        .into()
}

fn is_listed(cabinet: &Cabinet, mode: &Mode, context: &Context) -> bool {
    (cabinet.lists_mode)(mode, &context.library.progress.career(cabinet.id))
}

/// The practice that is listed beneath a mode's own levels.
fn practice(cabinet: &'static Cabinet, mode: &Mode, context: &Context) -> Vec<Offer> {
    let practice = cabinet
        .seating
        .and_then(|seating| seating.practice_for(mode));
    let listed = practice
        .into_iter()
        .filter(|practice| is_listed(cabinet, practice, context));
    let offer = |selection: Selection| {
        let launch = Launch::new(cabinet, selection, &context.config);
        Offer::new(
            launch.scoreboard.name(),
            cabinet.about(selection),
            Start::Run(launch),
        )
    };
    listed.flat_map(Mode::selections).map(offer).collect()
}

fn rungs(cabinet: &'static Cabinet, ladder: &'static Mode, context: &Context) -> Vec<Offer> {
    let offer = |&rung: &Selection| {
        let start = Start::Rung(ladder, Launch::new(cabinet, rung, &context.config));
        Offer {
            is_mode: false,
            ..Offer::new(rung.name(&cabinet.words), cabinet.about(rung), start)
        }
    };
    ladder.rungs.iter().map(offer).collect()
}

fn of_mode(cabinet: &'static Cabinet, mode: &'static Mode, context: &Context) -> Offer {
    let launch = Launch::new(cabinet, Selection::mode(mode), &context.config);
    let group = match (cabinet.arenas)() {
        _ if mode.has_levels => Group {
            offers: levels(cabinet, Some(mode), context)
                .into_iter()
                .chain(practice(cabinet, mode, context))
                .collect(),
            usual: cabinet.default_level.index(),
            mode_with_levels: Some(mode),
        },
        arenas if arenas.is_empty() => {
            return Offer::of_launch(mode.name.into(), mode.about.into(), launch);
        }
        arenas => {
            let every = Offer::new(msg!(lobby.every_arena), mode.about, Start::Run(launch));
            let files = arenas.iter().chain(context.library.stages.iter().flatten());
            let staged = files.filter_map(|file| {
                Launch::on_stage(cabinet, Selection::mode(mode), file, &context.config).ok()
            });
            let single = staged.filter_map(Offer::on_stage).map(|offer| Offer {
                about: mode.about.into(),
                ..offer
            });
            Group {
                offers: std::iter::once(every).chain(single).collect(),
                usual: 0,
                mode_with_levels: None,
            }
        }
    };
    Offer::new(mode.name, mode.about, Start::Group(group))
}

/// A stage is listed under the game that takes it, and a broken one under the first cabinet.
fn own_stage(
    cabinet: &'static Cabinet,
    file: Result<&StageFile, &Message>,
    context: &Context,
) -> Option<Offer> {
    let selection = Selection::level(OWN_STAGE_LEVEL);
    let problem = match file.map(|file| Launch::on_stage(cabinet, selection, file, &context.config))
    {
        Ok(Ok(launch)) => return Offer::on_stage(launch),
        Ok(Err(StageError::NoStages | StageError::DoesNotFit(_))) => return None,
        Ok(Err(StageError::Broken(problem))) => problem,
        Err(problem) => problem.clone(),
    };
    let is_first = cabinet.id == context.catalog.cabinets[0].id;
    is_first.then(|| Offer::new(msg!(lobby.broken), problem, Start::Broken))
}
