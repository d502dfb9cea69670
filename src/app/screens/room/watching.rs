//! The room's screen while it shows other people's run.

use super::{CHAT_KEY, hint};
use crate::app::Context;
use crate::app::watch::Watch;
use crate::engine::cycle;
use crate::input::Key;
use crate::text::{Message, msg, text};
use crate::ui::interface::Company;
use crate::ui::widgets::footer::Hint;

/// Where each has a run of their own.
fn open_runs(company: &Company) -> Vec<usize> {
    let runs = 0..company.scores.len();
    runs.filter(|&run| company.scores[run].is_playing).collect()
}

pub fn press(key: Key, context: &mut Context) {
    let company = &context.interface.company;
    let Some(room) = &mut context.room else {
        return;
    };
    let runs = open_runs(company);
    let index = runs.iter().position(|&run| Some(run) == company.watched);
    match (key, key.menu_step(), index) {
        (Key::Esc, ..) => {
            room.stop_watching();
            context.watch = None;
        }
        (_, Some((across, down)), Some(index)) if runs.len() > 1 => {
            room.watch(Some(runs[cycle(index, across + down, runs.len())]))
        }
        _ => {}
    }
}

pub fn caption(watch: &Watch, company: &Company) -> Message {
    let watched = company.watched.filter(|_| !company.scores.is_empty());
    match (
        watch.standstill(),
        watched.and_then(|run| company.names.get(run)),
    ) {
        (Some(words), _) if !watch.cabinet.real_time && !watch.session.has_result() => {
            msg!(room.watching_while, wait = words)
        }
        (_, Some(name)) => msg!(room.watching_one, name = name),
        _ => msg!(room.watching_run),
    }
}

pub fn hints(context: &Context) -> Vec<Hint> {
    let can_switch = open_runs(&context.interface.company).len() > 1;
    let mut hints = vec![Hint::fixed("Esc", text!(room.to_the_room))];
    hints.extend(can_switch.then(|| Hint::fixed("←→", text!(room.switch))));
    hints.push(hint(CHAT_KEY, text!(room.chat)));
    hints.extend(context.cheer_hints());
    hints
}
