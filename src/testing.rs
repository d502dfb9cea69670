//! What the tests of every module need.

mod feats;
mod medals;
pub mod toy;

use std::cell::RefCell;

use proptest::strategy::Strategy;
use proptest::test_runner::{self, RngSeed, TestRunner};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::catalog::CATALOG;
use crate::config::edit::Change;
use crate::config::{Config, TomlFile};
use crate::engine::recording::{Header, IdAndSeed, Recording};
use crate::engine::{Level, random};
use crate::game::{Cabinet, Game, Launch, Selection, StageFile};
use crate::goals::Answer;
use crate::play::Console;
use crate::text::{Language, Message, msg};
use crate::ui::interface::{Abilities, Blocks, Depth, Interface};
use crate::ui::painter::Painter;

pub const MODERN: Abilities = Abilities {
    language: Language::English,
    depth: Depth::True,
    unicode: true,
    blocks: Blocks::Quadrants,
    releases: false,
    zone: |_| time::UtcOffset::UTC,
};

pub fn config() -> Config {
    static DEFAULTS: std::sync::LazyLock<Config> =
        std::sync::LazyLock::new(|| Config::built_in(&CATALOG).unwrap());
    DEFAULTS.clone()
}

pub fn config_with(text: &str) -> Config {
    Config::read(&CATALOG, TomlFile { name: "test", text }, &mut Vec::new()).unwrap()
}

pub fn interface(abilities: Abilities) -> Interface {
    Interface::new(config().interface, config().keys, abilities)
}

pub fn christmas() -> time::UtcDateTime {
    time::UtcDateTime::from_unix_timestamp(1_798_200_000).unwrap()
}

pub fn cabinet<G: Game>() -> &'static Cabinet {
    CATALOG.cabinet(G::INFO.id).unwrap()
}

pub fn launch<G: Game>(level: Level) -> Launch {
    Launch::new(cabinet::<G>(), Selection::level(level), &config())
}

pub fn stage_file(text: &str) -> StageFile {
    StageFile {
        path: "stage".into(),
        name: "stage".into(),
        text: text.into(),
        built_in_title: None,
    }
}

/// The header of a fair run whose id and seed come from `number`.
pub fn header(launch: &Launch, number: u64) -> Header {
    let now = christmas() + time::Duration::seconds((number % 100_000) as i64);
    launch.header(&config(), IdAndSeed::draw(now, &mut random::seeded(number)))
}

pub fn sample(name: &str) -> Recording {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1");
    crate::store::read_recording(&folder.join(name).with_extension("rec")).unwrap()
}

pub fn english(message: &Message) -> String {
    Language::English.say(message)
}

pub fn in_english(error: impl Into<Message>) -> String {
    english(&error.into())
}

/// How many cases to try; `TEST_SCALE` multiplies them.
pub fn scaled(count: u32) -> u32 {
    count * std::env::var("TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// A property test, whose cases are the same at every run.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, inputs: &S, check: impl Fn(S::Value)) {
    let config = test_runner::Config {
        cases: scaled(cases),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let outcome = TestRunner::new(config).run(inputs, |input| {
        check(input);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

pub fn drawn(
    interface: &Interface,
    (width, height): (u16, u16),
    draw: impl FnOnce(&mut Painter, Rect),
) -> Buffer {
    let area = Rect::new(0, 0, width, height);
    let mut buffer = Buffer::empty(area);
    draw(&mut Painter::new(&mut buffer, interface), area);
    buffer
}

pub fn text_of(buffer: &Buffer) -> String {
    let line = |row: &[ratatui::buffer::Cell]| {
        let (mut line, mut cells) = (String::new(), row.iter());
        while let Some(cell) = cells.next() {
            line += cell.symbol();
            if cell.symbol().width() > 1 {
                cells.next();
            }
        }
        line.trim_end().to_owned()
    };
    buffer
        .content
        .chunks(usize::from(buffer.area.width.max(1)))
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

/// A console that gives prepared answers, and echoes them as a terminal would.
pub struct ScriptedConsole {
    pub language: Language,
    pub answers: std::collections::VecDeque<String>,
    pub transcript: String,
    /// Each save, with how much had been printed by then.
    pub saves: Vec<(usize, Recording)>,
    pub marked: Vec<Answer>,
}

impl ScriptedConsole {
    pub fn new(language: Language, answers: &[&str]) -> Self {
        Self {
            language,
            answers: answers.iter().map(|&answer| answer.to_owned()).collect(),
            transcript: String::new(),
            saves: Vec::new(),
            marked: Vec::new(),
        }
    }
}

impl Console for ScriptedConsole {
    fn language(&self) -> Language {
        self.language
    }

    fn write(&mut self, text: &str) -> Result<(), Message> {
        self.transcript += text;
        Ok(())
    }

    fn read_line(&mut self) -> Result<Option<String>, Message> {
        let answer = self.answers.pop_front().ok_or(msg!(cli.input_ended))?;
        self.transcript += &format!("{answer}\n");
        Ok(Some(answer))
    }

    /// Each answer has taken one.
    fn seconds(&self) -> f32 {
        -(self.answers.len() as f32)
    }

    fn wait(&mut self, _seconds: f32) {}

    fn save(&mut self, recording: Recording) {
        self.saves.push((self.transcript.len(), recording));
    }

    fn learn(&mut self, answers: Vec<Answer>) {
        self.marked.extend(answers);
    }

    fn configure(&mut self, _change: Change) {}

    fn place(&mut self, _run: &Header) -> Option<Message> {
        None
    }
}

thread_local! {
    static CUT: RefCell<Vec<String>> = RefCell::default();
}

/// The painter says so whenever a text does not fit.
pub fn note_cut(text: &(impl ToString + ?Sized)) {
    CUT.with_borrow_mut(|cut| cut.push(text.to_string()));
}

/// The texts that the drawing had no room for.
pub fn cut_text(draw: impl FnOnce()) -> Vec<String> {
    CUT.take();
    draw();
    CUT.take()
}
