//! What a newcomer is told when it matters, until they have done it once.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use strum::{IntoStaticStr, VariantArray};

use super::actions::Keyset;
use super::rules::{Order, Ship};
use crate::engine::{Choice, TICKS_PER_SECOND};
use crate::play::Input;
use crate::text::{Message, msg};
use crate::ui::interface::{Interface, Movement};
use crate::ui::painter::Painter;

/// Whoever ignores one is not shown it for the whole run.
const LONGEST_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A gun reloads before its hint can have been read.
const READING_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// The first that applies is shown. Each is named so in the player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum FirstHint {
    Move,
    Fire,
    Reload,
    PickUp,
    Stop,
}

/// It teaches nothing until it is briefed, so a replay has none.
#[derive(Default)]
pub struct FirstHints {
    /// Each with the ticks for which it has been shown.
    to_learn: Vec<(FirstHint, u32)>,
    just_learnt: Vec<&'static str>,
    shown: Option<FirstHint>,
    is_briefed: bool,
    has_run_dry: bool,
}

impl FirstHints {
    pub fn input(&mut self, input: &Input, ship: &Ship, interface: &Interface) {
        match input {
            Input::Briefing { learnt, .. } if !self.is_briefed => self.brief(learnt),
            Input::Stroke(stroke)
                if ship.is_under_way && interface.keys.is(Keyset::SOLO.stop, stroke.key) =>
            {
                self.learn(FirstHint::Stop)
            }
            _ => {}
        }
    }

    /// Call it at each tick in which the ship can be flown.
    pub fn follow(&mut self, ship: &Ship, order: Order, has_drops: bool, interface: &Interface) {
        self.has_run_dry |= ship.gun.loaded() == 0;
        if order.across.or(order.down).is_some() {
            self.learn(FirstHint::Move);
        }
        if order.fire.is_some() && ship.gun.loaded() > 0 {
            self.learn(FirstHint::Fire);
            if self
                .to_learn
                .iter()
                .any(|&(hint, ticks)| hint == FirstHint::Reload && ticks >= READING_TICKS)
            {
                self.learn(FirstHint::Reload);
            }
        }
        let applies = |hint: FirstHint| match hint {
            FirstHint::Reload => self.has_run_dry,
            FirstHint::Move | FirstHint::Fire => true,
            FirstHint::PickUp => has_drops,
            FirstHint::Stop => ship.is_under_way && interface.movement == Movement::Heading,
        };
        let due = self
            .to_learn
            .iter_mut()
            .find(|(hint, ticks)| *ticks < LONGEST_TICKS && applies(*hint));
        self.shown = due.map(|(hint, ticks)| {
            *ticks += 1;
            *hint
        });
    }

    /// Whether moving or firing has still to be told of, which comes before any tip.
    pub fn has_basics_left(&self) -> bool {
        let is_due = |&(hint, ticks): &(FirstHint, u32)| {
            matches!(hint, FirstHint::Move | FirstHint::Fire) && ticks < LONGEST_TICKS
        };
        self.to_learn.iter().any(is_due)
    }

    /// For a tick in which the ship cannot be flown.
    pub fn rest(&mut self) {
        self.shown = None;
    }

    pub fn pick_up(&mut self) {
        self.learn(FirstHint::PickUp);
    }

    pub fn take_learnt(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.just_learnt)
    }

    /// On the area's last row, where it hides no piece. Returns whether there is one.
    pub fn draw(&self, painter: &mut Painter, area: Rect) -> bool {
        let Some((hint, row)) = self.shown.zip(area.rows().next_back()) else {
            return false;
        };
        let words = painter.language.say(&words(hint, painter.interface));
        painter.banner(row, &words, painter.theme.cool);
        true
    }

    fn brief(&mut self, learnt: &BTreeSet<String>) {
        self.is_briefed = true;
        let unknown = FirstHint::VARIANTS
            .iter()
            .filter(|hint| !learnt.contains(hint.name()));
        self.to_learn = unknown.map(|&hint| (hint, 0)).collect();
    }

    fn learn(&mut self, learnt: FirstHint) {
        let was_due = self.to_learn.extract_if(.., |(hint, _)| *hint == learnt);
        self.just_learnt
            .extend(was_due.map(|(hint, _)| hint.name()));
    }
}

fn words(hint: FirstHint, interface: &Interface) -> Message {
    let Keyset {
        moves, shots, stop, ..
    } = Keyset::SOLO;
    let keys = &interface.keys;
    match hint {
        FirstHint::Reload => msg!(first_hint.reload),
        FirstHint::Move if interface.movement == Movement::Step => {
            msg!(first_hint.stepping, keys = keys.first(&moves))
        }
        FirstHint::Move => msg!(first_hint.moving, keys = keys.first(&moves)),
        FirstHint::Fire => msg!(first_hint.fire, keys = keys.first(&shots)),
        FirstHint::PickUp => msg!(first_hint.pick_up),
        FirstHint::Stop => msg!(first_hint.stop, key = keys.first(&[stop])),
    }
}
