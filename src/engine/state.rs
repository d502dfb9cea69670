//! A game at one tick. A clone saves it, and assigning the clone back restores it.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use rustc_stable_hash::StableSipHasher128;

use super::Rules;
use crate::text::{Message, msg};

pub const TICKS_PER_SECOND: u32 = 60;

/// An event, and the step that caused it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timed<E> {
    pub tick: u32,
    pub event: E,
}

pub type Events<R> = Vec<Timed<<R as Rules>::Event>>;

/// It lends the rules out only to be read, so nothing but a command can change them.
#[derive(Clone, Hash)]
pub struct State<R> {
    rules: R,
    tick: u32,
}

impl<R: Rules> State<R> {
    pub fn new(setup: R::Setup, seed: u64) -> Self {
        Self {
            rules: R::new(setup, seed),
            tick: 0,
        }
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// How many steps have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Takes one command from each awaited seat, in their order, or says why not and changes
    /// nothing.
    pub fn step(&mut self, commands: &[R::Command]) -> Result<Events<R>, Message> {
        if self.rules.is_over() || commands.len() != self.rules.awaited().len() {
            return Err(msg!(error.not_now));
        }
        let mut events = Vec::new();
        self.rules.apply(commands, &mut events)?;
        let tick = self.tick;
        self.tick += 1;
        Ok(events
            .into_iter()
            .map(|event| Timed { tick, event })
            .collect())
    }

    /// Equal for equal states in one build, whatever the platform's word size. It is not for
    /// storing.
    pub fn checksum(&self) -> u64 {
        let mut hasher = StableSipHasher128::new();
        self.hash(&mut hasher);
        Hasher::finish(&hasher)
    }
}

/// A part of the rules that is never edited and follows from the rest: a setup, or a cache.
/// Saved states share it, and checksums leave it out.
#[derive(Clone, Debug)]
pub struct Shared<T>(Arc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> Hash for Shared<T> {
    fn hash<H: Hasher>(&self, _hasher: &mut H) {}
}
