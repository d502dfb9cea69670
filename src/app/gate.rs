//! Keeps input from outliving what it was meant for.
//!
//! A *gesture* is a press with its repeats, or a click with its second half. An *epoch* lasts until
//! the screen asks something else, or the player decides something. A gesture counts only in the
//! epoch that it began in.

mod hold;

use ratatui::layout::Position;
use time::{Duration, UtcDateTime};

use self::hold::Hold;
use crate::input::{Key, Phase, Stroke};

const DOUBLE_CLICK: Duration = Duration::milliseconds(400);
/// Nobody sees a control and clicks it sooner than this.
const REACTION: Duration = Duration::milliseconds(200);
/// After a run, one of its keys counts only after so long without it.
const QUIET: Duration = Duration::milliseconds(900);

/// What the player is being asked.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Prompt {
    /// Counts the changes of screen.
    pub screen: u32,
    /// Counts the questions on that screen.
    pub turn: u32,
    pub is_run: bool,
    /// Every key counts at once.
    pub is_live: bool,
    pub is_typing: bool,
}

#[derive(Default)]
pub struct Gate {
    prompt: Prompt,
    epoch: u32,
    hold: Option<Hold>,
    /// A press that may be the first repeat of a held key, and when it came.
    doubtful: Option<(Stroke, UtcDateTime)>,
    last_click: Option<Click>,
    /// When the prompt last changed by itself, or the window came to the front.
    surprised_at: Option<UtcDateTime>,
    /// When a run was left, or one of its keys was last pressed since.
    played_at: Option<UtcDateTime>,
    is_unfocused: bool,
}

#[derive(Clone, Copy)]
struct Click {
    position: Position,
    at: UtcDateTime,
    epoch: u32,
}

impl Gate {
    /// Call it after anything that can change the prompt.
    pub fn follow(&mut self, prompt: Prompt, is_by_player: bool, now: UtcDateTime) {
        let before = std::mem::replace(&mut self.prompt, prompt);
        if before == prompt {
            return;
        }
        self.epoch += 1;
        if !is_by_player {
            self.surprised_at = Some(now);
        }
        if before.is_run {
            self.played_at = Some(now);
        }
    }

    /// Call it for each key that reaches a screen, a click's too.
    pub fn note_press(&mut self, stroke: Stroke) {
        if !self.prompt.is_live && !self.is_step(stroke) {
            self.epoch += 1;
        }
    }

    pub fn focus(&mut self, has_focus: bool, now: UtcDateTime) {
        self.is_unfocused = !has_focus;
        self.surprised_at = Some(now);
    }

    pub fn is_unfocused(&self) -> bool {
        self.is_unfocused
    }

    /// The stroke as the screen is to get it now, if at all.
    pub fn admit_key(
        &mut self,
        stroke: Stroke,
        marks_repeats: bool,
        now: UtcDateTime,
    ) -> Option<Stroke> {
        if stroke.phase == Phase::Release {
            self.hold.take_if(|hold| hold.key == stroke.key);
            return Some(stroke);
        }
        self.is_unfocused = false;
        let hold = Hold::after(self.hold, stroke, marks_repeats, self.epoch, now);
        self.hold = Some(hold);
        let is_stale = hold.began_in != self.epoch;
        match (self.prompt.is_live, is_stale) {
            // A key that is down must steer at once, but it has not just been pressed.
            (true, true) if hold.is_certain => Some(Stroke {
                phase: Phase::Repeat,
                ..stroke
            }),
            (true, _) => Some(stroke),
            (_, true) if hold.is_certain => None,
            (_, true) if hold.may_be_first_repeat() => {
                self.doubtful = Some((stroke, now));
                None
            }
            _ => Some(stroke).filter(|stroke| stroke.is_press() || self.is_step(*stroke)),
        }
    }

    /// The doubtful press, unless the stroke that follows it shows that its key is being held.
    pub fn take_doubtful_before(
        &mut self,
        next: Option<Stroke>,
        now: UtcDateTime,
    ) -> Option<Stroke> {
        let (doubtful, _) = self.doubtful.take()?;
        let is_held =
            |next: Stroke| Hold::after(self.hold, next, false, self.epoch, now).is_certain;
        (!next.is_some_and(is_held)).then_some(doubtful)
    }

    /// The doubtful press, once no repeat can follow it any more.
    pub fn take_due(&mut self, now: UtcDateTime) -> Option<Stroke> {
        let due = self
            .doubtful
            .take_if(|&mut (_, at)| !is_within(hold::USUAL_GAP, Some(at), now));
        due.map(|(stroke, _)| stroke)
    }

    pub fn is_waiting(&self) -> bool {
        self.doubtful.is_some()
    }

    /// Whether the last key came as quickly as auto-repeat does.
    pub fn is_repeating(&self) -> bool {
        self.hold.is_some_and(Hold::is_quick)
    }

    /// For a key that played in the run that has just ended: whether the tapping has stopped.
    pub fn admit_left_over(&mut self, now: UtcDateTime) -> bool {
        !is_within(QUIET, self.played_at.replace(now), now)
    }

    pub fn admit_click(&mut self, position: Position, now: UtcDateTime) -> bool {
        let is_first_half = |last: &Click| {
            let is_near =
                last.position.x.abs_diff(position.x) <= 1 && last.position.y == position.y;
            is_near && is_within(DOUBLE_CLICK, Some(last.at), now)
        };
        if self
            .last_click
            .filter(is_first_half)
            .is_some_and(|first| first.epoch != self.epoch)
        {
            return false;
        }
        self.last_click = Some(Click {
            position,
            at: now,
            epoch: self.epoch,
        });
        if std::mem::take(&mut self.is_unfocused) || is_within(REACTION, self.surprised_at, now) {
            // Its second half goes with it.
            self.epoch += 1;
            return false;
        }
        true
    }

    /// Moving through a list or typing decides nothing, so such a key may be held.
    fn is_step(&self, Stroke { key, text, .. }: Stroke) -> bool {
        let edits = matches!(key, Key::Char('0'..='9') | Key::Backspace | Key::Delete);
        let moves = matches!(key, Key::PageUp | Key::PageDown) || key.menu_step().is_some();
        edits || moves || self.prompt.is_typing && text.is_some()
    }
}

/// The clock can be set back.
fn is_within(span: Duration, then: Option<UtcDateTime>, now: UtcDateTime) -> bool {
    then.is_some_and(|then| (now - then).abs() < span)
}
