//! A tug of war that exists only in tests. It declares what no shipped game does yet: earlier
//! rulesets, an unranked mode, and faults. It borrows the other games' words.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};

use super::{Cabinet, Game, Selection, TomlFile};
use crate::catalog::CATALOG;
use crate::config::section;
use crate::engine::{
    Board, CommandSource, Lineup, Rules, Seat, Seated, Standing, State, Timed, Whole,
};
use crate::game::{Catalog, GameInfo, Mode, Words};
use crate::games::shooter::Shooter;
use crate::input::{Action, Scope};
use crate::play::{Frontend, Input, Outbox, ResultsView, Status};
use crate::text::{Message, Text, text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

/// The arcade's own games and the toy, whose key is `z` and whose section sets `ticks`.
pub static WITH_TOY: LazyLock<Catalog> = LazyLock::new(|| {
    let keys = CATALOG
        .defaults
        .text
        .replace("[keys]\n", "[keys]\npull = 'z'\n");
    let text = (keys + "[toy]\nticks = 100\n").leak();
    let cabinets = CATALOG
        .cabinets
        .iter()
        .copied()
        .chain([Cabinet::of::<Toy>()]);
    Catalog {
        cabinets: cabinets.collect::<Vec<_>>().leak(),
        defaults: TomlFile {
            text,
            ..CATALOG.defaults
        },
    }
});

const PULL: Action = Action::new("pull", text!(hint.fire));

const WORDS: Words = Words {
    name: text!(stages.divide),
    ..Shooter::INFO.words
};

pub struct Toy;

pub struct Settings {
    ticks: Whole<0, { u32::MAX }>,
}

section!(Settings { ticks });

impl Game for Toy {
    type Rules = Rope;
    type Frontend = ToyFrontend;
    type Settings = Settings;

    const INFO: GameInfo = GameInfo {
        modes: &[
            mode("practice", text!(value.slow), false),
            mode("faulty", text!(value.none), true),
        ],

        ..GameInfo::new(
            "toy",
            WORDS,
            &[Scope {
                title: text!(stages.divide),
                actions: &[PULL],
                has_menus: false,
            }],
            Shooter::INFO.picture,
        )
    };

    fn setup(selection: Selection, settings: &Settings) -> Setup {
        let mode = selection.mode.map_or("", |mode| mode.id).to_owned();
        Setup {
            ticks: settings.ticks.get(),
            strength: 3,
            mode,
        }
    }

    fn lineup(_rope: &Rope) -> Lineup<Rope> {
        Lineup::empty().with(1, Idler)
    }
}

const fn mode(id: &'static str, name: Text, is_ranked: bool) -> Mode {
    Mode {
        id,
        name,
        about: name,
        board: Board::Mode(Cow::Borrowed(id)),
        is_ranked,
        has_levels: false,
        needs_screen: false,
        rungs: &[],
    }
}

#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct Setup {
    ticks: u32,
    strength: i64,
    mode: String,
}

#[derive(Clone, Hash)]
pub struct Rope {
    setup: Setup,
    ticks: u32,
    score: i64,
}

impl Rules for Rope {
    /// The first was shorter and had no `strength`; the second brought that in, at 2.
    const EARLIER_RULESETS: &'static [&'static str] = &["ticks = 50\nstrength = 1", "strength = 2"];
    const REAL_TIME: bool = true;

    type Setup = Setup;
    /// Whether the seat pulls.
    type Command = bool;
    /// That seat pulled.
    type Event = Seat;

    fn new(setup: Setup, _seed: u64) -> Self {
        Self {
            setup,
            ticks: 0,
            score: 0,
        }
    }

    fn awaited(&self) -> Range<Seat> {
        0..2
    }

    fn apply(&mut self, pulls: &[bool], events: &mut Vec<Seat>) -> Result<(), Message> {
        assert!(self.setup.mode != "faulty" || !pulls[0], "the rope snapped");
        self.ticks += 1;
        self.score += self.setup.strength * (i64::from(pulls[0]) - i64::from(pulls[1]));
        events.extend(self.awaited().filter(|&seat| pulls[seat]));
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.ticks >= self.setup.ticks
    }

    fn standing(&self) -> Standing {
        Standing {
            score: self.score,
            ..Standing::default()
        }
    }
}

struct Idler;

impl CommandSource<Rope> for Idler {
    fn command(&mut self, _seat: Seat, _state: &State<Rope>) -> Option<bool> {
        Some(false)
    }
}

/// It pulls from a press of its key until play is interrupted.
pub struct ToyFrontend {
    is_pulling: bool,
    has_faulty_job: bool,
}

impl Frontend for ToyFrontend {
    type Rules = Rope;

    fn open(_rope: &Rope) -> Self {
        Self {
            is_pulling: false,
            has_faulty_job: false,
        }
    }

    fn input(
        &mut self,
        _rope: &Rope,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<bool>> {
        self.has_faulty_job = *input == Input::Paste("fault".into());
        self.is_pulling =
            matches!(input, Input::Stroke(stroke) if interface.keys.is(PULL, stroke.key));
        None
    }

    fn steer(&mut self, _rope: &Rope, _seat: Seat, _interface: &Interface) -> Option<bool> {
        Some(self.is_pulling)
    }

    fn observe(&mut self, _rope: &Rope, _events: &[Timed<Seat>]) {}

    fn animate(&mut self, _interface: &Interface) {}

    fn settle(&mut self) {}

    fn status(&self, _rope: &Rope) -> Status {
        Status::default()
    }

    fn take_outbox(&mut self) -> Outbox {
        let mut outbox = Outbox::default();
        if std::mem::take(&mut self.has_faulty_job) {
            outbox.jobs.push(Box::new(|| panic!("the job snapped")));
        }
        outbox
    }

    fn results(&mut self, _rope: &Rope) -> Box<dyn ResultsView> {
        Box::new(NoResults)
    }

    fn hints(&self, _rope: &Rope, interface: &Interface) -> Vec<Hint> {
        vec![Hint::bound(interface, &[PULL], PULL.label)]
    }

    fn draw(&self, rope: &Rope, painter: &mut Painter, area: Rect) {
        painter.left(area, format!("tick {}, rope {}.", rope.ticks, rope.score));
    }
}

pub struct NoResults;

impl ResultsView for NoResults {
    fn draw(&self, _painter: &mut Painter, _area: Rect) -> u16 {
        0
    }
}
