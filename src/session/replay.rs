//! A recording being watched, whatever the game.

use ratatui::layout::Rect;

use super::{Command, Game, Input};
use crate::engine::recording::{Recording, RecordingError};
use crate::engine::{Rules, Run};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;

/// How long each move of a turn-based game stays up once its effects are over.
const TICKS_BETWEEN_MOVES: u32 = 50;
const MAX_CHECKPOINTS: u32 = 64;

pub trait Replay {
    /// How many commands have been played.
    fn position(&self) -> u32;
    fn length(&self) -> u32;
    fn is_at_end(&self) -> bool;
    fn tick(&mut self, interface: &Interface);
    fn seek(&mut self, position: u32, interface: &Interface);
    fn draw(&self, painter: &mut Painter, area: Rect);
}

struct ReplayOf<G: Game> {
    commands: Vec<(Command<G>, u32)>,
    /// The position after each entry of `commands`.
    ends: Vec<u32>,
    /// The state at every multiple of `stride`, since rules cannot run backwards.
    checkpoints: Vec<G::Rules>,
    stride: u32,
    rules: G::Rules,
    game: G,
    position: u32,
    idle_ticks: u32,
}

pub fn open<G: Game>(recording: &Recording, interface: &Interface) -> Result<Box<dyn Replay>, RecordingError> {
    let mut run = Run::<G::Rules>::begin(&recording.header)?;
    let commands = Run::<G::Rules>::commands(recording)?;
    let stride = recording.header.steps / MAX_CHECKPOINTS + 1;
    let rules = run.rules().clone();
    let mut checkpoints = vec![rules.clone()];
    let mut played: u32 = 0;
    run.replay(&commands, |rules, _| {
        played += 1;
        checkpoints.extend(played.is_multiple_of(stride).then(|| rules.clone()));
    })?;
    let running_total = |total: &mut u32, (_, count): &(_, u32)| {
        *total += count;
        Some(*total)
    };
    let ends = commands.iter().scan(0, running_total).collect();
    let game = G::open(&rules);
    let mut replay = ReplayOf { commands, ends, checkpoints, stride, rules, game, position: 0, idle_ticks: 0 };
    replay.seek(0, interface);
    Ok(Box::new(replay))
}

impl<G: Game> ReplayOf<G> {
    fn step(&mut self) {
        let index = self.ends.partition_point(|&end| end <= self.position);
        let Some((command, _)) = self.commands.get(index) else { return };
        let mut events = Vec::new();
        // Every command was accepted once already, when the recording was opened.
        let _ = self.rules.apply(command, &mut events);
        self.game.observe(&self.rules, &events);
        self.position += 1;
        self.idle_ticks = 0;
    }
}

impl<G: Game> Replay for ReplayOf<G> {
    fn position(&self) -> u32 {
        self.position
    }

    fn length(&self) -> u32 {
        self.ends.last().copied().unwrap_or(0)
    }

    fn is_at_end(&self) -> bool {
        self.position == self.length() && !self.game.status(&self.rules).animating
    }

    fn tick(&mut self, interface: &Interface) {
        self.game.animate(interface);
        self.idle_ticks += u32::from(!self.game.status(&self.rules).animating);
        if G::Rules::REAL_TIME || self.idle_ticks >= TICKS_BETWEEN_MOVES {
            self.step();
        }
    }

    fn seek(&mut self, position: u32, interface: &Interface) {
        let position = position.min(self.length());
        let checkpoint = position / self.stride;
        self.rules = self.checkpoints[checkpoint as usize].clone();
        self.position = checkpoint * self.stride;
        self.game = G::open(&self.rules);
        self.game.input(&self.rules, &Input::Watching, interface);
        self.idle_ticks = 0;
        while self.position < position {
            self.step();
            self.game.settle();
        }
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        self.game.draw(&self.rules, painter, area);
    }
}
