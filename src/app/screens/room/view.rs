//! A room on screen: how to get in, the game, and who is there.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Span;

use super::{PRACTICE_KEY, obstacle};
use crate::app::room::{Pick, Role, Room, Roster};
use crate::app::{Context, chrome};
use crate::engine::Level;
use crate::input::Key;
use crate::netplay::link::{Code, DEFAULT_PORT};
use crate::text::{Message, msg, text, tr};
use crate::ui::click;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain, plate};

const LARGEST: Size = Size::new(78, 24);
const ROSTER_WIDTH: u16 = 56;
const MOST_ADDRESSES: usize = 2;

pub fn draw(room: &Room, is_closing: bool, context: &Context, painter: &mut Painter, area: Rect) {
    let area = chrome::page(painter, area, LARGEST, text!(room.title));
    let (Some(roster), Some(game)) = (&room.roster, room.game) else {
        return draw_doorstep(room, painter, area);
    };
    let roster_rows = game.seating.most_players.max(roster.people.len()) as u16 + 2;
    let [way_in, games, levels, _, people, _, next, _] = Layout::vertical([
        Length(5),
        Length(1),
        Length(1),
        Length(1),
        Length(roster_rows),
        Length(1),
        Length(1),
        Fill(1),
    ])
    .areas(area);
    draw_way_in(room, painter, way_in);
    draw_games(game, context, painter, games);
    draw_levels(game, painter, levels);
    draw_people(
        roster,
        context,
        painter,
        centered(people, ROSTER_WIDTH, roster_rows),
    );
    let (words, ink) = match (room.is_hosted_here(), obstacle(room)) {
        _ if is_closing => (msg!(room.close), painter.theme.bad),
        (true, Some(obstacle)) => (obstacle, painter.theme.text),
        (true, None) => (msg!(room.start), painter.theme.gold),
        (false, _) => (
            msg!(room.host_starts, name = &roster.people[0].0),
            painter.theme.text,
        ),
    };
    painter.center(next, bold(painter.language.say(&words), ink));
    painter.hotspots.add(next, [Key::Enter]);
}

fn draw_doorstep(room: &Room, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let (words, ink) = match (&room.failure, &room.role) {
        (Some(failure), _) => (Message::from(failure), theme.bad),
        (None, Role::Host(_)) => (msg!(room.opening), theme.text),
        (None, Role::Guest(address, _)) => (msg!(room.joining, address = address), theme.text),
    };
    painter.centered_paragraph(centered(area, 70, 6), &painter.language.say(&words), ink);
}

fn draw_way_in(room: &Room, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let (code, addresses): (Option<&Code>, Vec<String>) = match &room.role {
        Role::Guest(address, code) => (Some(code), vec![address.clone()]),
        Role::Host(hosting) => {
            let addresses = room.addresses.iter().take(MOST_ADDRESSES);
            (
                hosting.code.as_ref(),
                addresses.map(ToString::to_string).collect(),
            )
        }
    };
    let Some(code) = code else { return };
    let [code_row, address_row, _, command] = Layout::vertical([1; 4]).areas(area);
    let label = |words: String| plain(words + "  ", theme.dim);
    painter.center(
        code_row,
        vec![label(tr!(language, room.code)), plate(code, theme.gold)],
    );
    let addresses = bold(addresses.join("  "), theme.text);
    painter.center(
        address_row,
        vec![label(tr!(language, room.address)), addresses],
    );
    if let Some(first) = room.addresses.first() {
        let address = match first.port() {
            DEFAULT_PORT => first.ip().to_string(),
            _ => first.to_string(),
        };
        let words = format!("oraksil join {address} --code {code}");
        painter.center(command, plain(words, theme.dim));
    }
}

fn draw_games(chosen: Pick, context: &Context, painter: &mut Painter, area: Rect) {
    let games = Pick::all(context.catalog);
    let is_chosen = |game: &Pick| game.cabinet.id == chosen.cabinet.id;
    let from = games.iter().position(is_chosen).unwrap_or(0);
    let tab = |(index, game): (usize, &Pick)| {
        let keys = click::steps(from, index, [Key::Left, Key::Right]).collect();
        (
            painter.get(game.cabinet.words.name).to_owned(),
            is_chosen(game),
            keys,
        )
    };
    let tabs = games.iter().enumerate().map(tab).collect();
    draw_tabs(tabs, painter, area);
}

fn draw_levels(game: Pick, painter: &mut Painter, area: Rect) {
    let tab = |level: Level| {
        let name = painter.get(game.cabinet.words.level_names[level.index()]);
        let keys = Vec::from_iter(Key::parse(level.digit()));
        (
            format!("{} {name}", level.digit()),
            level == game.level,
            keys,
        )
    };
    let practice = game.seating.practice.map(|mode| {
        (
            format!("{PRACTICE_KEY} {}", painter.get(mode.name)),
            game.is_practice,
            vec![PRACTICE_KEY],
        )
    });
    if game.seating.has_levels() {
        draw_tabs(
            Level::ALL.map(tab).into_iter().chain(practice).collect(),
            painter,
            area,
        );
    }
}

/// Each with whether it is the chosen one, and the keys that choose it.
fn draw_tabs(tabs: Vec<(String, bool, Vec<Key>)>, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let span = |(name, is_chosen, _): &(String, bool, Vec<Key>)| match is_chosen {
        true => plate(format!("▸ {name}"), theme.accent),
        false => plain(format!("   {name} "), theme.dim),
    };
    let spans: Vec<Span> = tabs.iter().map(span).collect();
    let widths = spans.iter().map(|span| span.width() as u16);
    let places = Layout::horizontal(widths.clone()).split(centered(area, widths.sum(), 1));
    for ((span, (.., keys)), &place) in spans.into_iter().zip(tabs).zip(places.iter()) {
        painter.left(place, span);
        painter.hotspots.add(place, keys);
    }
}

fn draw_people(roster: &Roster, context: &Context, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let inside = painter.frame(area, language.get(text!(room.people)), theme.border, false);
    let mut rows = inside.inner(Margin::new(1, 0)).rows();
    for ((place, (name, is_ready)), row) in roster.people.iter().enumerate().zip(&mut rows) {
        let state = match (place == roster.own, is_ready) {
            (true, _) if context.config.player.name.get().is_none() => text!(room.you_unnamed),
            (true, _) => text!(room.you),
            (false, true) => text!(room.ready),
            (false, false) => text!(room.busy),
        };
        let ink = if *is_ready { theme.good } else { theme.dim };
        painter.left(
            row,
            vec![
                bold(fit(name, 12), theme.text),
                plain(language.get(state), ink),
            ],
        );
        let [won, lost] = context.tally_against(name);
        if place != roster.own && [won, lost] != [0; 2] {
            let tally = tr!(language, room.tally, won = won, lost = lost);
            painter.right(row, plain(tally, theme.cool));
        }
    }
    for row in rows {
        painter.left(
            row,
            plain(language.get(text!(room.free_seat)), theme.border),
        );
    }
}
