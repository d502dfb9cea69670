//! Drives the whole app, with a real store in a temporary folder, but no terminal and no clock.

mod career;
mod clips;
mod declarations;
mod endings;
mod first_hints;
mod flows;
mod gestures;
mod goals;
mod in_a_hall;
mod invasion;
mod learning;
mod lobby;
mod moments;
mod mouse;
#[cfg(unix)]
mod movement;
mod properties;
mod races;
mod rooms;
mod screens;
mod second_tries;
mod sound;

use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::*;
use crate::catalog::CATALOG;
use crate::config::Config;
use crate::engine::Level;
use crate::game::{Catalog, Selection};
use crate::play::Job;
use crate::store::{Paths, Request, Store};
use crate::testing::{self, MODERN, text_of};
use crate::text::Language;
use crate::ui::interface::Abilities;
use crate::ui::painter::Memory;

struct Arcade {
    app: App,
    store: Store,
    folder: TempDir,
    seconds: i64,
    /// While set, the store's requests wait here, as on a slow disk.
    backlog: Option<Vec<Request>>,
    /// The same for calculations.
    waiting_jobs: Option<Vec<Job>>,
    /// What has been asked of the network, for a test to carry out.
    network: Vec<link::Request>,
    hall: Vec<hall_message::HallRequest>,
}

impl Arcade {
    fn new() -> Self {
        Self::with(MODERN, testing::config(), TempDir::new().unwrap())
    }

    fn with(abilities: Abilities, config: Config, folder: TempDir) -> Self {
        Self::of(&CATALOG, abilities, config, folder)
    }

    fn of(
        catalog: &'static Catalog,
        abilities: Abilities,
        config: Config,
        folder: TempDir,
    ) -> Self {
        let mut store = Store::new(
            catalog,
            Paths {
                config: folder.path().join("config.toml"),
                data: folder.path().join("data"),
            },
            None,
        );
        let library = store.library();
        let seed = library.unfinished.len() as u64 + u64::from(library.scores.runs());
        let context = Context::new(
            catalog,
            config,
            Config::built_in(catalog).unwrap(),
            abilities,
            library,
            testing::christmas(),
            seed,
        );
        let mut arcade = Self {
            app: App::new(context, Opening::Lobby),
            store,
            folder,
            seconds: 0,
            backlog: None,
            waiting_jobs: None,
            network: Vec::new(),
            hall: Vec::new(),
        };
        arcade.resize(80, 24);
        arcade
    }

    /// Quits and starts again, with whatever is on disk.
    fn restart(mut self) -> Self {
        self.app.close();
        self.settle();
        self.store.close();
        self.kill()
    }

    /// The same with no chance to save.
    fn kill(self) -> Self {
        drop(self.store);
        let path = self.folder.path().join("config.toml");
        let catalog = self.app.context.catalog;
        let config = crate::store::read_config(catalog, &path, &mut Vec::new())
            .unwrap_or(self.app.context.defaults);
        Self::of(catalog, MODERN, config, self.folder)
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.seconds += 1;
        self.app.handle(
            event,
            testing::christmas() + time::Duration::seconds(self.seconds),
        );
        // As the loop would. In a run, scripts count the ticks themselves.
        if self.app.take_hurry() && self.app.run.is_none() {
            self.app.tick(self.app.context.now);
        }
        self.settle()
    }

    fn settle(&mut self) -> &mut Self {
        for task in self.app.take_tasks() {
            match (task, &mut self.backlog) {
                (Task::Compute(job), _) => match &mut self.waiting_jobs {
                    Some(waiting) => waiting.push(job),
                    None => job(),
                },
                (Task::Hall(request), _) => self.hall.push(request),
                (Task::Network(request), _) => self.network.push(request),
                (Task::Store(request), Some(backlog)) => backlog.push(request),
                (Task::Store(request), None) => self.serve(request),
            }
        }
        self
    }

    fn serve(&mut self, request: Request) {
        for reply in self.store.handle([request]) {
            self.app.handle(Event::Store(reply), self.app.context.now);
            self.settle();
        }
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    /// Words are keys' names, or else typed letter by letter; `+N` lets N ticks pass, `[Item]`
    /// chooses from a menu, `@game` goes to a cabinet, and `game:N` starts a level as the command line does.
    #[track_caller]
    fn keys(&mut self, script: &str) -> &mut Self {
        if let Some((before, rest)) = script.split_once('[') {
            let (item, after) = rest.split_once(']').unwrap();
            return self.keys(before).choose(item).keys(after);
        }
        for word in script.split_whitespace() {
            if let Some(game) = word.strip_prefix('@') {
                self.go_to(self.app.context.catalog.cabinet(game).unwrap());
                continue;
            }
            if let Some((game, digit)) = word.split_once(':')
                && self.app.context.catalog.cabinet(game).is_ok()
            {
                self.start_level(game, digit.parse().unwrap());
                continue;
            }
            match (
                word.strip_prefix('+'),
                Key::parse(word).filter(|_| word.chars().count() > 1),
            ) {
                (Some(ticks), _) => self.wait(ticks.parse().unwrap()),
                (_, Some(key)) => _ = self.send(Event::Stroke(Stroke::press(key))),
                _ => word
                    .chars()
                    .for_each(|character| _ = self.send(Event::Stroke(Stroke::typed(character)))),
            }
        }
        self
    }

    fn go_to(&mut self, cabinet: &Cabinet) {
        let is_there = |arcade: &Self| {
            arcade
                .app
                .top()
                .game()
                .is_some_and(|game| game.id == cabinet.id)
        };
        assert!((0..9).any(|_| is_there(self) || is_there(self.keys("right"))));
    }

    fn start_level(&mut self, game: &str, digit: char) {
        let context = &mut self.app.context;
        let level = Selection::level(Level::from_digit(digit).unwrap());
        let launch = Launch::new(
            context.catalog.cabinet(game).unwrap(),
            level,
            &context.config,
        );
        let transition = context.launch(&launch);
        self.app.follow(transition);
        self.settle();
    }

    /// As the scoreboard would.
    fn watch(&mut self, recording: Recording) -> &mut Self {
        self.app
            .follow(Some(Transition::Watch(Box::new(recording), None)));
        self.settle().until("+1", "Replay")
    }

    /// Moves down the menu on show to the item whose name starts so in English, whatever the
    /// language. In the lobby, `Game · Mode · Level` leads there from any cabinet.
    #[track_caller]
    fn select(&mut self, item: &str) -> &mut Self {
        if let Some((game, rest)) = item.split_once(" · ")
            && self.app.top().name().ends_with("Lobby")
        {
            let mut cabinets = self.app.context.catalog.cabinets.iter();
            self.go_to(
                cabinets
                    .find(|cabinet| Language::English.get(cabinet.words.name) == game)
                    .unwrap(),
            );
            return match rest.split_once(" · ") {
                Some((group, inner)) => self.choose(group).select(inner),
                None => self.select(rest),
            };
        }
        let is_at = |arcade: &Self, name: &str| {
            let text = arcade.text();
            let mut rows = text.lines().filter_map(|line| line.split_once("▸ "));
            rows.any(|(_, row)| row.starts_with(name))
        };
        let language =
            std::mem::replace(&mut self.app.context.interface.language, Language::English);
        for _ in 0..100 {
            if is_at(self, item) {
                break;
            }
            self.keys("down");
        }
        assert!(is_at(self, item), "no item {item:?} in:\n{}", self.text());
        self.app.context.interface.language = language;
        self
    }

    #[track_caller]
    fn choose(&mut self, item: &str) -> &mut Self {
        self.select(item).keys("enter")
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.app.is_moving() {
                self.app.tick(self.app.context.now);
                self.settle();
            }
        }
    }

    /// Repeats the keys until the text shows.
    fn until(&mut self, script: &str, text: &str) -> &mut Self {
        assert!(
            (0..500).any(|_| self.keys(script).shows(text)),
            "never showed {text}:\n{}",
            self.text()
        );
        self
    }

    fn frame(&self) -> (Buffer, Option<Cursor>) {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.app.size)));
        let cursor = self.app.draw(&mut buffer, &mut Memory::default());
        (buffer, cursor)
    }

    fn text(&self) -> String {
        text_of(&self.frame().0)
    }

    fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    fn refute(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "{text:?} in:\n{}", self.text());
        self
    }

    fn recording(&mut self) -> Option<Recording> {
        self.app.run.as_ref().map(InPlay::recording)
    }
}
