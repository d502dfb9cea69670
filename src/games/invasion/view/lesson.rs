//! What a room of the lesson asks for, set into the top of the frame.

use ratatui::layout::{Margin, Rect};

use crate::games::arena::actions::Keyset;
use crate::games::invasion::campaign::{LESSON, Skill};
use crate::games::invasion::rules::Attempt;
use crate::text::{Message, msg};
use crate::ui::interface::{Interface, Movement};
use crate::ui::painter::Painter;
use crate::ui::spans::bold;

pub fn draw(attempt: &Attempt, is_hit: bool, painter: &mut Painter, frame: Rect) {
    let theme = painter.theme;
    let (words, ink) = match attempt.verdict {
        None => (task(attempt, painter.interface), theme.cool),
        Some((true, _)) if attempt.room + 1 == LESSON.rooms.len() => {
            (msg!(lesson.finished), theme.good)
        }
        Some((true, _)) => (msg!(lesson.passed), theme.good),
        Some(_) if is_hit => (msg!(lesson.hit), theme.gold),
        Some(_) if attempt.plan().skill == Skill::Charge => (msg!(lesson.not_charged), theme.gold),
        Some(_) => (msg!(lesson.not_directly), theme.gold),
    };
    let top = Rect { height: 1, ..frame };
    painter.banner(top, &painter.language.say(&words), ink);
    let bottom = Rect {
        y: frame.bottom() - 1,
        ..top
    };
    let count = format!(" {}/{} ", attempt.room + 1, LESSON.rooms.len());
    painter.right(bottom.inner(Margin::new(1, 0)), bold(count, theme.text));
}

fn task(attempt: &Attempt, interface: &Interface) -> Message {
    let [moves, shots] =
        [Keyset::SOLO.moves, Keyset::SOLO.shots].map(|four| interface.keys.first(&four));
    let stop = interface.keys.first(&[Keyset::SOLO.stop]);
    match (attempt.plan().skill, interface.movement) {
        (Skill::Move, Movement::Hold) => msg!(lesson.hold, keys = moves),
        (Skill::Move, Movement::Step) => msg!(lesson.step, keys = moves, stop = stop),
        (Skill::Move, Movement::Heading) => {
            msg!(lesson.heading, keys = moves, stop = stop)
        }
        (Skill::Open, _) => msg!(lesson.open, keys = shots),
        (Skill::Dodge, _) => msg!(lesson.dodge, done = attempt.times_done),
        (Skill::Charge, _) => msg!(lesson.charge),
        (Skill::Parry, _) => msg!(lesson.parry),
        (Skill::Capture, _) => msg!(lesson.capture),
    }
}
