//! The steps that are not yet certain, and how much of them the player has been shown.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::ops::Range;

use super::WINDOW_TICKS;
use crate::engine::{Events, Rules, State};

struct Step<R: Rules> {
    commands: [R::Command; 2],
    events: Events<R>,
    after: State<R>,
}

/// Steps are counted from the run's first, and go on being counted after its end.
pub struct Timeline<R: Rules> {
    /// The state before the first of `steps`, and how many came before.
    start: State<R>,
    first: u32,
    steps: VecDeque<Step<R>>,
    is_decisive: fn(&R::Event) -> bool,
    shown: u32,
    most_shown: u32,
    /// The first step that has been played again since it was shown.
    redone: u32,
    /// The events of the steps that are on show.
    told: Events<R>,
    /// Those that were told and then rolled back. If one happens after all, it is not told again.
    retracted: Events<R>,
}

impl<R: Rules> Timeline<R> {
    pub fn new(start: State<R>, is_decisive: fn(&R::Event) -> bool) -> Self {
        let first = start.tick();
        Self {
            start,
            first,
            steps: VecDeque::new(),
            is_decisive,
            shown: first,
            most_shown: first,
            redone: first,
            told: Vec::new(),
            retracted: Vec::new(),
        }
    }

    pub fn length(&self) -> u32 {
        self.first + self.steps.len() as u32
    }

    pub fn steps(&self) -> Range<u32> {
        self.first..self.length()
    }

    pub fn steps_shown(&self) -> u32 {
        self.shown
    }

    pub fn shown(&self) -> &R {
        self.after(self.shown).rules()
    }

    pub fn latest(&self) -> &R {
        self.after(self.length()).rules()
    }

    pub fn commands_at(&self, step: u32) -> Option<&[R::Command; 2]> {
        Some(
            &self
                .steps
                .get(step.checked_sub(self.first)? as usize)?
                .commands,
        )
    }

    fn after(&self, steps: u32) -> &State<R> {
        let last = steps.checked_sub(self.first + 1);
        let last = last.and_then(|last| self.steps.get(last as usize));
        last.map_or(&self.start, |last| &last.after)
    }

    pub fn rewind(&mut self, step: u32) {
        self.steps
            .truncate(step.saturating_sub(self.first) as usize);
        self.redone = self.redone.min(self.length());
    }

    /// Once the run is over a step changes nothing.
    pub fn push(&mut self, commands: [R::Command; 2]) {
        let mut after = self.after(self.length()).clone();
        self.steps.push_back(Step {
            events: after.step(&commands).unwrap_or_default(),
            commands,
            after,
        });
    }

    /// Shows every step, up to one that is decisive and not certain. Returns the events that are
    /// news, unless nothing new has been shown.
    pub fn show(&mut self, certain: u32) -> Option<Events<R>> {
        let is_decisive = |step: &Step<R>| {
            let mut events = step.events.iter();
            step.after.rules().is_over() || events.any(|timed| (self.is_decisive)(&timed.event))
        };
        let mut numbered = (self.first..).zip(&self.steps);
        let doubtful = numbered.find(|&(number, step)| number >= certain && is_decisive(step));
        self.shown = doubtful.map_or(self.length(), |(number, _)| number);

        let from = std::mem::replace(&mut self.redone, self.shown).min(self.shown);
        let news = self.tell(from);
        let has_advanced = self.shown > self.most_shown;
        self.most_shown = self.most_shown.max(self.shown);
        (has_advanced || !news.is_empty()).then_some(news)
    }

    fn tell(&mut self, from: u32) -> Events<R> {
        let taken_back = self.told.extract_if(.., |timed| timed.tick >= from);
        self.retracted.extend(taken_back);
        let range = (from - self.first) as usize..(self.shown - self.first) as usize;
        let mut news: Events<R> = self
            .steps
            .range(range)
            .flat_map(|step| step.events.clone())
            .collect();
        self.told.extend(news.clone());

        // A shot that lands a tick later, or a little aside, is still the same shot.
        self.drop_repeats(&mut news, |one, other| one == other);
        self.drop_repeats(&mut news, |one, other| {
            discriminant(one) == discriminant(other)
        });
        self.told.retain(|timed| timed.tick >= self.first);
        self.retracted
            .retain(|timed| timed.tick + WINDOW_TICKS as u32 >= self.first);
        news
    }

    fn drop_repeats(&mut self, news: &mut Events<R>, is_same: fn(&R::Event, &R::Event) -> bool) {
        news.retain(|new| {
            let mut retracted = self.retracted.iter();
            let found = retracted.position(|old| is_same(&old.event, &new.event));
            found.map(|index| self.retracted.remove(index)).is_none()
        });
    }

    /// The oldest step's commands, if they are certain. It must have been shown.
    pub fn take_certain(&mut self, certain: u32) -> Option<[R::Command; 2]> {
        if self.first >= certain {
            return None;
        }
        let step = self.steps.pop_front()?;
        self.start = step.after;
        self.first += 1;
        Some(step.commands)
    }
}
