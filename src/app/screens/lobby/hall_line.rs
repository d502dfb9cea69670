//! In a hall, the lobby's line about the others: who has passed the player, and who is in.

use ratatui::layout::Rect;

use super::keyed::{keyed, offer_on_right};
use crate::app::Context;
use crate::app::hall::Hall;
use crate::app::hall::message::Person;
use crate::game::Scoreboard;
use crate::input::Action;
use crate::text::{Message, grouped, msg};
use crate::ui::painter::Painter;

pub fn draw(selected: Option<&Scoreboard>, context: &Context, painter: &mut Painter, area: Rect) {
    let Some(hall) = &context.hall else { return };
    let (theme, language) = (painter.theme, painter.language);
    let inviter = hall
        .people
        .listed
        .iter()
        .find(|person| Some(person.visit) == hall.inviter && person.presence.room.is_some());
    let (words, ink) = match inviter {
        Some(person) => (msg!(hall.invitation, name = person.label()), theme.gold),
        None => (who_is_in(hall), theme.dim),
    };
    let rest = offer_on_right(Action::ROOMS, &language.say(&words), ink, painter, area);
    let passed = hall.news.passed_by.as_ref().and_then(|(key, line)| {
        let game = key.scoreboard(context.catalog)?.cabinet.words.name;
        Some((
            msg!(hall.passed, name = line.name(), game = game),
            theme.gold,
        ))
    });
    let leader = selected
        .filter(|board| board.compares_players())
        .map(|board| {
            let words = hall
                .leader(board)
                .map(|line| msg!(hall.leader, name = line.name(), score = grouped(line.score)));
            (words.unwrap_or(msg!(hall.no_leader)), theme.dim)
        });
    if let Some((words, ink)) = passed.or(leader) {
        painter.press_on_click(rest, Action::SCORES);
        painter.left(
            rest,
            keyed(Action::SCORES, &language.say(&words), ink, painter),
        );
    }
}

fn who_is_in(hall: &Hall) -> Message {
    match (
        hall.people.listed.first().map(Person::label),
        hall.people.count,
    ) {
        (None, _) => msg!(hall.nobody_is_in),
        (Some(name), 1) => msg!(hall.one_is_in, name = name),
        (Some(name), count) => msg!(hall.several_are_in, name = name, others = count - 1),
    }
}
