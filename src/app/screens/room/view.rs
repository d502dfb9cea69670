//! A room on screen: how to get in, the game, who is there, and what has been said.

mod people;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::{CHAT_KEY, END_KEY, VARIANT_KEY, obstacle};
use crate::app::room::{Pick, Role, Room, Roster};
use crate::app::{Context, chrome};
use crate::engine::Level;
use crate::game::Contest;
use crate::input::Key;
use crate::netplay::link::{Code, DEFAULT_PORT, Failure, MOST_PEOPLE};
use crate::text::{Message, msg, text, tr};
use crate::ui::click;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate, wrap};
use crate::ui::theme::Theme;

const LARGEST: Size = Size::new(100, 24);
const MOST_ADDRESSES: usize = 2;

pub fn draw(
    room: &Room,
    unconfirmed: Option<Key>,
    context: &Context,
    painter: &mut Painter,
    area: Rect,
) {
    let area = chrome::page(
        painter,
        area.inner(Margin::new(1, 0)),
        LARGEST,
        text!(room.title),
    );
    let (Some(roster), Some(game)) = (&room.roster, room.game) else {
        return draw_doorstep(room, context.is_at_home(), painter, area);
    };
    let boxes = Length(MOST_PEOPLE as u16 + 3);
    let [way_in, _, games, levels, _, boxes, _, next] = Layout::vertical([
        Length(2),
        Fill(1),
        Length(1),
        Length(1),
        Fill(1),
        boxes,
        Fill(1),
        Length(1),
    ])
    .areas(area);
    let [people, talk] = Layout::horizontal([Length(people::WIDTH), Fill(1)]).areas(boxes);
    match context.is_at_home() {
        true => draw_way_in(room, painter, way_in),
        false => painter.center(
            way_in,
            plain(painter.get(text!(hall.way_in)), painter.theme.dim),
        ),
    }
    draw_games(game, context, painter, games);
    draw_levels(game, painter, levels);
    people::draw(roster, game, context, painter, people);
    draw_talk(room, context, painter, talk);
    let (words, ink) = what_next(room, roster, unconfirmed, painter.theme);
    painter.center(next, bold(painter.language.say(&words), ink));
    painter.hotspots.add(next, [Key::Enter]);
}

fn what_next(
    room: &Room,
    roster: &Roster,
    unconfirmed: Option<Key>,
    theme: &Theme,
) -> (Message, Ink) {
    let next: Vec<&str> = roster
        .people
        .iter()
        .filter(|person| person.is_next)
        .map(|person| &*person.name)
        .collect();
    let host = roster.people.iter().find(|person| person.is_host);
    let words = match (room.game.map(|game| game.seating.contest), &next[..]) {
        _ if room.is_cut_off => return (msg!(remote.reconnecting), theme.bad),
        _ if unconfirmed == Some(END_KEY) => {
            return (msg!(room.end_for_all, key = END_KEY), theme.bad);
        }
        _ if unconfirmed.is_some() => return (msg!(room.close), theme.bad),
        _ if room.is_under_way() => msg!(room.under_way),
        _ if !room.is_hosted_here() => {
            let name = host.map_or("", |host| &host.name);
            return (msg!(room.host_starts, name = name), theme.text);
        }
        (Some(Contest::WinnerStays), &[first, second]) => {
            msg!(room.start_match, first = first, second = second)
        }
        (Some(Contest::Team), &[first, second]) => {
            msg!(room.start_team, first = first, second = second)
        }
        _ => match obstacle(room) {
            Some(obstacle) => return (obstacle, theme.text),
            None => msg!(room.start),
        },
    };
    (words, theme.gold)
}

fn draw_talk(room: &Room, context: &Context, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let inside = painter.frame(area, language.get(text!(talk.title)), theme.border, false);
    let inside = inside.inner(Margin::new(1, 0));
    let said = room.talk.iter().map(|line| {
        let ink = line.speaker().map_or(theme.cool, |_| theme.text);
        (line.words(), ink)
    });
    let mut lines: Vec<Line> = Vec::new();
    let can_be_named = context.is_at_home() && context.config.player.name.get().is_none();
    let tips = [msg!(talk.how)]
        .into_iter()
        .chain(can_be_named.then(|| msg!(talk.how_to_be_named)));
    for (words, ink) in tips.map(|tip| (tip, theme.dim)).chain(said) {
        let words = language.say(&words);
        let rows = wrap(&words, inside.width).into_iter();
        lines.extend(rows.map(|row| plain(row.into_owned(), ink).into()));
    }
    let hidden = lines.len().saturating_sub(inside.height.into());
    painter.lines(inside, lines.into_iter().skip(hidden));
    painter.hotspots.add(area, [CHAT_KEY]);
}

fn draw_doorstep(room: &Room, is_at_home: bool, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let (words, ink) = match (&room.failure, &room.role) {
        (Some(Failure::NobodyThere(_) | Failure::WrongCode | Failure::HostGone), _)
            if !is_at_home =>
        {
            (msg!(hall.room_closed), theme.bad)
        }
        (None, _) if !is_at_home => (msg!(room.opening), theme.text),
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
    let [top, command] = Layout::vertical([1; 2]).areas(area);
    let label = |words: String| plain(format!("  {words} "), theme.dim);
    let mut line = Line::from(vec![
        label(tr!(language, room.code)),
        plate(code, theme.gold),
        label(tr!(language, room.address)),
    ]);
    for address in addresses {
        let address = bold(address + "  ", theme.text);
        if line.spans.len() == 3 || line.width() + address.width() <= top.width.into() {
            line.push_span(address);
        }
    }
    painter.center(top, line);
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
    let variant = game.seating.variant(game.level).map(|name| {
        (
            format!("{VARIANT_KEY} {}", painter.get(name)),
            game.is_variant,
            vec![VARIANT_KEY],
        )
    });
    if game.seating.has_levels() {
        draw_tabs(
            Level::ALL.map(tab).into_iter().chain(variant).collect(),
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
