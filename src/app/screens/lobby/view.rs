//! The lobby on screen.

use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Lobby;
use super::regions::Regions;
use crate::app::Context;
use crate::app::screens::unfinished;
use crate::engine::Level;
use crate::game::{Cabinet, Scoreboard};
use crate::input::{Action, Key};
use crate::text::{Message, Text, grouped, msg, text};
use crate::ui::art::ARCADE;
use crate::ui::click;
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

const OFFER_SPACING: u16 = 2;

pub fn draw(lobby: &Lobby, context: &Context, painter: &mut Painter, area: Rect) {
    let regions = Regions::new(area, lobby.cabinets.len() as u16);
    draw_logo(painter, regions.logo, regions.logo_scale);
    if let Some(banner) = &lobby.banner {
        let to_banner = std::iter::repeat_n(Key::Up, lobby.selected + 1);
        let keys: Vec<Key> = if lobby.is_on_banner {
            vec![Key::Enter]
        } else {
            to_banner.collect()
        };
        painter.targets.add(regions.banner, keys);
        banner.draw(lobby.is_on_banner, context, painter, regions.banner);
    }
    for (index, ((cabinet, picture), &place)) in lobby
        .cabinets
        .iter()
        .zip(regions.cabinets.iter())
        .enumerate()
    {
        let is_selected = index == lobby.selected && !lobby.is_on_banner;
        let ink = if is_selected {
            painter.theme.accent
        } else {
            painter.theme.border
        };
        let inside = painter.frame(place, painter.get(cabinet.words.name), ink, is_selected);
        if is_selected {
            painter.select(place);
        }
        let to_cabinet = click::steps(lobby.selected, index, [Key::Left, Key::Right]);
        let off_banner = [Key::Left, Key::Right]
            .into_iter()
            .filter(|_| lobby.is_on_banner);
        painter.targets.add(
            place,
            off_banner
                .chain(to_cabinet)
                .chain(is_selected.then_some(Key::Enter)),
        );
        picture.draw(painter, inside);
        let best = best_of(cabinet, context, painter);
        if let Some((best, edge)) = best.zip(place.rows().next_back()) {
            painter.center(edge, vec![Span::raw(" "), best, Span::raw(" ")]);
        }
    }
    draw_levels(lobby.cabinet(), context, painter, regions.levels);
    draw_offers(lobby.cabinet(), context, painter, regions.offers);
}

/// A run to continue has the last row. Where that is the only one, the other offers make room.
fn draw_offers(cabinet: &Cabinet, context: &Context, painter: &mut Painter, area: Rect) {
    let run = run_to_continue(context);
    let is_crowded = run.is_some() && area.height == 1;
    let (modes, rooms) = match (is_crowded, cabinet.drills) {
        (false, []) => (text!(lobby.modes), text!(lobby.rooms)),
        (false, _) => (text!(lobby.drills), text!(lobby.rooms)),
        (true, []) => (text!(lobby.modes_in_short), text!(lobby.rooms_in_short)),
        (true, _) => (text!(lobby.drills_in_short), text!(lobby.rooms_in_short)),
    };
    let offers = [(Action::MODES, modes), (Action::ROOMS, rooms)]
        .map(|(action, label)| (action, offer_of(action, label, painter)));
    let widths = offers.each_ref().map(|(_, line)| line.width() as u16);
    let flex = if is_crowded {
        Flex::End
    } else {
        Flex::SpaceBetween
    };
    let places: [Rect; 2] = Layout::horizontal(widths)
        .flex(flex)
        .spacing(OFFER_SPACING)
        .areas(Rect { height: 1, ..area });
    for ((action, line), place) in offers.into_iter().zip(places) {
        painter.press_on_click(place, action);
        painter.left(place, line);
    }
    if let Some((run, mut row)) = run.zip(area.rows().next_back()) {
        if is_crowded {
            row.width = (places[0].x - row.x).saturating_sub(OFFER_SPACING);
        }
        draw_run_to_continue(&run, painter, row);
    }
}

/// A best under earlier rules counts, as it does for the medals.
pub fn best_of(
    cabinet: &'static Cabinet,
    context: &Context,
    painter: &Painter,
) -> Option<Span<'static>> {
    let boards = Level::ALL.map(|level| Scoreboard::new(cabinet, cabinet.shown(level).board()));
    let scores = &context.library.scores;
    let bests = boards.iter().filter_map(|board| scores.best_ever(board));
    let score = grouped(bests.max()?);
    let words = match cabinet.shown_mode {
        Some(mode) => msg!(lobby.best_in_mode, mode = mode.name, score = score),
        None => msg!(lobby.best, score = score),
    };
    Some(bold(painter.language.say(&words), painter.theme.gold))
}

fn draw_levels(cabinet: &'static Cabinet, context: &Context, painter: &mut Painter, area: Rect) {
    let Interface {
        theme, language, ..
    } = painter.interface;
    let names = cabinet.words.level_names.map(|name| language.get(name));
    let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    for (row, level) in area.rows().zip(Level::ALL) {
        let medals = context
            .library
            .scores
            .medals(&Scoreboard::new(cabinet, cabinet.shown(level).board()));
        let mut goal = medals
            .map(|medals| medals.line(painter.interface))
            .unwrap_or_default();
        // The level's own key then starts a game that does not earn them.
        if let Some(mode) = cabinet.shown_mode {
            let mode = format!("{} ", language.get(mode.name));
            goal.spans.insert(0, plain(mode, theme.dim));
        }
        let name = format!(" {}", fit(names[level.index()], name_width + 2));
        let mut line = Line::from(vec![
            keycap(level.digit(), theme.cool),
            bold(name, theme.text),
        ]);
        let room = usize::from(row.width).saturating_sub(line.width() + goal.width() + 1);
        let about = language.get(cabinet.words.level_abouts[level.index()]);
        line.push_span(plain(fit(about, room), theme.dim));
        painter.left(row, line);
        painter.right(row, goal);
        painter.targets.add(row, Key::parse(level.digit()));
    }
}

fn offer_of(action: Action, label: Text, painter: &Painter) -> Line<'static> {
    let key = painter.interface.keys.first(&[action]);
    if key.is_empty() {
        return Line::default();
    }
    let label = plain(format!(" {}", painter.get(label)), painter.theme.text);
    vec![keycap(&key, painter.theme.cool), label].into()
}

fn run_to_continue(context: &Context) -> Option<Message> {
    let (newest, others) = context.library.unfinished.split_first()?;
    let run = unfinished::title(newest, context);
    Some(match others.len() {
        0 => msg!(lobby.r#continue, run = run),
        others => msg!(lobby.continue_several, run = run, others = others),
    })
}

fn draw_run_to_continue(run: &Message, painter: &mut Painter, row: Rect) {
    let ink = painter.theme.gold;
    let key = keycap(&painter.interface.keys.first(&[Action::CONTINUE]), ink);
    let room = usize::from(row.width).saturating_sub(key.width());
    let words = fit(&format!(" {}", painter.language.say(run)), room);
    painter.press_on_click(row, Action::CONTINUE);
    painter.left(row, vec![key, bold(words, ink)]);
}

pub fn keycap(key: &str, ink: Ink) -> Span<'static> {
    bold(format!("[{key}]"), ink)
}

fn draw_logo(painter: &mut Painter, area: Rect, scale: u16) {
    let theme = painter.theme;
    if painter.interface.ascii && scale == 1 {
        let inside = painter.frame(centered(area, 33, 3), "", theme.accent, true);
        return painter.center(inside, bold("O R A K S I L", theme.accent));
    }
    let hangul = ARCADE.sprite("logo_hangul");
    let latin = ARCADE.sprite("logo_latin");
    let scale = f32::from(scale);
    painter.picture(area, theme.background, |canvas| {
        let left =
            ((canvas.width() - (hangul.width() + 4.0 + latin.width()) * scale) / 2.0).floor();
        hangul.draw(canvas, (left, 0.0), scale, &[theme.cool]);
        latin.draw(
            canvas,
            (left + (hangul.width() + 4.0) * scale, scale),
            scale,
            &[theme.accent],
        );
    });
}
