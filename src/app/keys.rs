//! Where a key goes: to the app itself, or to the screen on top.

use super::screens::help::Help;
use super::screens::pause::QuitQuestion;
use super::{App, Transition};
use crate::input::{Action, Key, Phase, Scope, Stroke, is_hangul};
use crate::play::Input;

impl App {
    pub(super) fn stroke(&mut self, stroke: Stroke) -> Option<Transition> {
        let stroke = self.by_position(stroke);
        let now = self.context.now;
        let doubtful = self.gate.take_doubtful_before(Some(stroke), now);
        self.press_doubtful(doubtful);
        let marks_repeats = self.interface().releases && self.wants_releases();
        let stroke = self.gate.admit_key(stroke, marks_repeats, now)?;
        if stroke.phase == Phase::Release {
            // Some multiplexers report releases for the arrows alone, so only a character's counts.
            if matches!(stroke.key, Key::Char(_)) {
                self.context.trust_releases();
            }
            return self.give_to_run(Input::Stroke(stroke));
        }
        self.press_unless_left_over(stroke)
    }

    fn press_unless_left_over(&mut self, stroke: Stroke) -> Option<Transition> {
        let is_left_over = self.top().is_left_over(stroke.key, &self.context);
        if is_left_over && !self.gate.admit_left_over(self.context.now) {
            return None;
        }
        self.press(stroke)
    }

    /// It has turned out to be a press of its own.
    pub(super) fn press_doubtful(&mut self, stroke: Option<Stroke>) {
        if let Some(stroke) = stroke {
            let next = self.press_unless_left_over(stroke);
            self.settle(next, true);
        }
    }

    /// A press or a repeat that the gate has let through.
    pub(super) fn press(&mut self, stroke: Stroke) -> Option<Transition> {
        self.gate.note_press(stroke);
        let status = self.status();
        let is_playing = self.is_playing();
        let typed = stroke.text.filter(|_| !status.reads_hangul);
        self.context.is_hurried |=
            is_playing && status.is_live && stroke.is_press() && !self.gate.is_repeating();
        self.context
            .notices
            .key(typed.map(is_hangul), is_playing && status.is_moving);
        let action = self
            .context
            .interface
            .keys
            .action(&Scope::EVERYWHERE, stroke.key);
        match action.filter(|_| !status.is_typing) {
            Some(_) if !stroke.is_press() => None,
            Some(Action::QUIT) if !status.guards_quit || self.is_too_small() => {
                Some(Transition::Quit)
            }
            _ if self.is_too_small() => None,
            Some(Action::QUIT) => Transition::open(QuitQuestion {
                is_run_kept: !self.context.is_guest()
                    && self.run.as_ref().is_none_or(|run| run.is_worth_keeping()),
            }),
            Some(Action::HELP) if self.top().about().is_some() => {
                if let Some(run) = &self.run {
                    run.note_what_was_met(&mut self.context);
                }
                Transition::open(Help::of(self.top(), &self.context)?)
            }
            _ => self.with_top(|top, context| top.key(stroke, context)),
        }
    }

    /// A foreign letter that has no use of its own stands for the Latin key that it sits on.
    fn by_position(&self, stroke: Stroke) -> Stroke {
        let is_plain = |key: Key| matches!(key, Key::Char('a'..='z' | '0'..='9'));
        let is_spare = !is_plain(stroke.key) && !self.interface().keys.is_bound(stroke.key);
        match stroke.position {
            Some(key) if is_plain(key) && is_spare && !self.status().is_typing => {
                Stroke { key, ..stroke }
            }
            _ => stroke,
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.run.is_some() && self.above.is_empty()
    }

    pub(super) fn give_to_run(&mut self, input: Input) -> Option<Transition> {
        let run = self.run.as_mut().filter(|_| self.above.is_empty())?;
        run.input(input, &mut self.context)
    }
}
