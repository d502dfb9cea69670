//! Who is in a room, in the order of their turns, and the evening's standings.

use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;

use crate::app::Context;
use crate::app::room::message::{Activity, Person};
use crate::app::room::{Pick, Roster};
use crate::game::Contest;
use crate::text::{Text, grouped, text};
use crate::ui::ink::Ink;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain};
use crate::ui::theme::Theme;

pub const WIDTH: u16 = 48;
/// The name, what they are doing, the chosen game's wins, all wins, and the reader's own tally.
const COLUMNS: [u16; 5] = [11, 11, 9, 6, 7];

pub fn draw(roster: &Roster, game: Pick, context: &Context, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let inside = painter.frame(area, language.get(text!(room.people)), theme.border, false);
    let cells = |row: Rect| -> [Rect; 5] { Layout::horizontal(COLUMNS).areas(row) };
    let mut rows = inside.inner(Margin::new(1, 0)).rows().map(cells);
    let tally = |person: &Person| context.tally_against(&person.name, game.cabinet.id);
    let has_tally = roster.people.iter().any(|person| tally(person) != [0; 2]);
    if let Some([_, _, record, wins, against]) = rows.next() {
        let heading = match game.seating.contest {
            Contest::Team => text!(room.best),
            _ => text!(room.wins),
        };
        let headings = [(record, heading), (wins, text!(room.all_wins))].into_iter();
        for (cell, heading) in headings.chain(has_tally.then_some((against, text!(room.tally)))) {
            painter.right(cell, plain(language.get(heading), theme.dim));
        }
    }
    let most_wins = roster.people.iter().map(|person| person.wins).max();
    for ((place, person), [name, doing, record, wins, against]) in
        roster.people.iter().enumerate().zip(rows)
    {
        match place == roster.own {
            true => painter.left(name, bold(&*person.name, theme.accent).reversed()),
            false => painter.left(name, bold(&*person.name, theme.text)),
        }
        let (words, ink) = activity(person, roster, theme);
        painter.left(doing, plain(language.get(words), ink));
        let figure = |count: i64| {
            if count > 0 {
                grouped(count)
            } else {
                "·".to_owned()
            }
        };
        painter.right(record, plain(figure(person.record), theme.text));
        let is_leading = person.wins > 0 && Some(person.wins) == most_wins;
        let ink = if is_leading { theme.gold } else { theme.text };
        painter.right(wins, bold(figure(person.wins), ink));
        let [won, lost] = tally(person);
        if place != roster.own && [won, lost] != [0; 2] {
            painter.right(against, plain(format!("{won}:{lost}"), theme.cool));
        }
    }
}

fn activity(person: &Person, roster: &Roster, theme: &Theme) -> (Text, Ink) {
    match person.activity {
        Activity::Absent => (text!(room.absent), theme.bad),
        Activity::Playing => (text!(room.playing), theme.good),
        Activity::SittingOut => (text!(room.sitting_out), theme.dim),
        Activity::Watching => (text!(room.watching), theme.dim),
        Activity::AtResults => (text!(room.at_results), theme.dim),
        Activity::Ready if person.is_next && roster.players.is_empty() => {
            (text!(room.next), theme.good)
        }
        Activity::Ready => (text!(room.in_line), theme.dim),
    }
}
