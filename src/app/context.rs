//! What all screens share: settings, the library, and the tasks that they ask for.

use std::sync::Arc;

use rand::RngExt;
use time::{Date, UtcDateTime};

use super::hall::Hall;
use super::hall::message::HallRequest;
use super::notices::Notices;
use super::race::Rival;
use super::room::Room;
use super::watch::Watch;
use crate::config::Config;
use crate::config::edit::Change;
use crate::engine::calendar;
use crate::engine::random::{self, Random};
use crate::engine::recording::IdAndSeed;
use crate::game::{Cabinet, Catalog, Launch, Mode, Scoreboard};
use crate::goals::Answer;
use crate::netplay::link;
use crate::netplay::link::NearbyRoom;
use crate::play::{Job, Outbox};
use crate::store::scores::BoardKey;
use crate::store::{Library, Lifetime, Progress, Request, Wanted};
use crate::text::{Language, Message, Text, msg, text};
use crate::ui::interface::{Abilities, Interface};
use crate::ui::sound::{Cue, Sound, Sounds};

pub enum Task {
    Store(Request),
    Compute(Job),
    Network(link::Request),
    Hall(HallRequest),
}

/// What carries over from one run to the next, until the lobby.
#[derive(Default)]
pub struct SinceLobby {
    /// The game of the latest run.
    pub played: Option<&'static Cabinet>,
    /// The run that a lesson leads into.
    pub after_lesson: Option<Launch>,
    pub has_skipped: bool,
    /// The ladder that is being climbed.
    pub ladder: Option<&'static Mode>,
    /// The recording that is being raced.
    pub rival: Option<Arc<Rival>>,
    /// How many matches each of two people has won.
    pub tally: [u32; 2],
    /// The tallies against friends in a room who have no name to keep them under.
    pub nameless: Lifetime,
}

pub struct Context {
    pub(super) catalog: &'static Catalog,
    pub(super) config: Config,
    pub(super) defaults: Config,
    pub(super) abilities: Abilities,
    pub(super) interface: Interface,
    pub(super) library: Library,
    pub(super) notices: Notices,
    pub(super) now: UtcDateTime,
    pub(super) tasks: Vec<Task>,
    pub(super) sounds: Sounds,
    pub(super) since_lobby: SinceLobby,
    pub(super) room: Option<Room>,
    pub(super) hall: Option<Hall>,
    pub(super) watch: Option<Watch>,
    /// While they are searched for.
    pub(super) nearby: Vec<NearbyRoom>,
    pub(super) is_hurried: bool,
    pub(super) has_quit: bool,
    random: Random,
}

impl Context {
    pub fn new(
        catalog: &'static Catalog,
        config: Config,
        defaults: Config,
        abilities: Abilities,
        library: Library,
        now: UtcDateTime,
        entropy: u64,
    ) -> Self {
        Self {
            interface: Interface::new(config.interface, config.keys.clone(), abilities),
            catalog,
            config,
            defaults,
            abilities,
            library,
            notices: Notices::default(),
            now,
            tasks: Vec::new(),
            sounds: Sounds::default(),
            since_lobby: SinceLobby::default(),
            room: None,
            hall: None,
            watch: None,
            nearby: Vec::new(),
            is_hurried: false,
            has_quit: false,
            random: random::seeded(entropy),
        }
    }

    pub fn warn(&mut self, problem: Message) {
        self.notices.add(problem);
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.tasks.push(Task::Store(request));
    }

    /// Puts a changed config into force, and saves the change.
    pub(super) fn configure(&mut self, changes: Vec<Change>) {
        self.refresh_interface();
        self.notices.forget();
        self.ask(Request::Configure(changes));
    }

    /// Does what a game has asked for.
    pub(super) fn deliver(&mut self, cabinet: &Cabinet, outbox: Outbox) {
        self.play(outbox.sounds);
        self.learn(cabinet, outbox.answers);
        self.configure_game(outbox.settings);
        for hint in outbox.learnt {
            self.make_progress(|progress| _ = progress.learnt.insert(hint.to_owned()));
        }
        self.tasks
            .extend(outbox.jobs.into_iter().map(Task::Compute));
    }

    /// For settings in a game's own sections.
    fn configure_game(&mut self, changes: Vec<Change>) {
        for change in &changes {
            self.config.change_game(change);
        }
        if !changes.is_empty() {
            self.configure(changes);
        }
    }

    pub(super) fn set_language(&mut self, language: Language) {
        self.config.interface.language = language.into();
        self.configure(vec![Change::choice(
            "interface",
            "language",
            self.config.interface.language,
        )]);
    }

    pub(super) fn toggle_sound(&mut self) {
        self.config.interface.sound ^= true;
        self.sounds.play(Cue::Lobby);
        let state = if self.config.interface.sound {
            text!(value.on)
        } else {
            text!(value.off)
        };
        self.warn(msg!(notice.sound, state = state));
        self.configure(vec![Change {
            section: "interface",
            key: "sound",
            value: self.config.interface.sound.into(),
        }]);
    }

    pub(super) fn play(&mut self, sounds: Vec<Sound>) {
        for sound in sounds {
            self.sounds.play(sound);
        }
    }

    pub(super) fn today(&self) -> Date {
        calendar::local_date(self.now, self.interface.zone)
    }

    /// The game that has a run for today, and that run's name.
    pub(super) fn daily(&self) -> Option<(&'static Cabinet, Text)> {
        let mut cabinets = self.catalog.cabinets.iter();
        cabinets.find_map(|cabinet| Some((cabinet, (cabinet.daily_name)(self.today())?)))
    }

    /// Changes the player's progress, and saves it if that made a difference.
    pub(super) fn make_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.library.progress.clone();
        change(&mut self.library.progress);
        if self.library.progress != before {
            self.ask(Request::Progress(self.library.progress.clone()));
        }
    }

    fn learn(&mut self, cabinet: &Cabinet, answers: Vec<Answer>) {
        for answer in &answers {
            self.library.progress.learn(cabinet.id, answer);
        }
        if !answers.is_empty() {
            self.ask(Request::Learn(cabinet.id, answers));
        }
    }

    pub(super) fn trust_releases(&mut self) {
        if !std::mem::replace(&mut self.abilities.releases, true) {
            self.refresh_interface();
        }
    }

    /// Has the store read those of the boards that the library does not come with.
    pub(super) fn want_scores<'a>(&mut self, boards: impl IntoIterator<Item = &'a Scoreboard>) {
        let mut keys: Vec<BoardKey> = boards.into_iter().map(BoardKey::from).collect();
        keys.retain(|key| !key.is_declared());
        if !keys.is_empty() {
            self.ask(Request::Scores(Wanted::Boards(keys)));
        }
    }

    pub(super) fn draw_id_and_seed(&mut self) -> IdAndSeed {
        IdAndSeed::draw(self.now, &mut self.random)
    }

    pub(super) fn draw_seed(&mut self) -> u64 {
        self.random.random()
    }

    pub(super) fn last_players(&self) -> Vec<String> {
        let finished = self
            .library
            .scores
            .last_named()
            .map(|run| (&run.id, &run.details.players));
        let all = finished.into_iter().chain(
            self.library
                .unfinished
                .iter()
                .map(|run| (&run.id, &run.players)),
        );
        all.filter(|(_, players)| !players.is_empty())
            .max()
            .map(|(_, players)| players.clone())
            .unwrap_or_else(|| Vec::from_iter(self.config.player.name.get()))
    }

    fn refresh_interface(&mut self) {
        self.interface = Interface {
            company: std::mem::take(&mut self.interface.company),
            ..Interface::new(
                self.config.interface,
                self.config.keys.clone(),
                self.abilities,
            )
        };
    }
}
