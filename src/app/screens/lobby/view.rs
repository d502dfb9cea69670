//! The lobby on screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Lobby;
use super::regions::Regions;
use crate::app::Context;
use crate::app::screens::unfinished;
use crate::engine::Level;
use crate::input::{Action, Key};
use crate::session::{Cabinet, Scoreboard};
use crate::text::{Text, grouped, msg, text, tr};
use crate::ui::art::Sprite;
use crate::ui::click;
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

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
        if let Some(edge) = place.rows().next_back() {
            painter.center(
                edge,
                vec![
                    Span::raw(" "),
                    best_of(cabinet, context, painter),
                    Span::raw(" "),
                ],
            );
        }
    }
    draw_levels(lobby.cabinet(), context, painter, regions.levels);
    draw_offers(lobby.cabinet(), context, painter, regions.offers);
}

/// Where there is one row for both, the run to continue comes first.
fn draw_offers(cabinet: &Cabinet, context: &Context, painter: &mut Painter, area: Rect) {
    let (in_full, in_short) = match cabinet.drills {
        [] => (text!(lobby.modes), text!(lobby.modes_in_short)),
        _ => (text!(lobby.drills), text!(lobby.drills_in_short)),
    };
    let mut rows = area.rows();
    let (first, second) = (rows.next().unwrap_or_default(), rows.next());
    let offer = run_to_continue(context, painter);
    painter.press_on_click(first, Action::MODES);
    if second.is_some() || offer.spans.is_empty() {
        painter.left(first, offer_of(Action::MODES, in_full, painter));
        let rooms = offer_of(Action::ROOMS, text!(lobby.rooms), painter);
        let [_, place] = Layout::horizontal([Fill(1), Length(rooms.width() as u16)]).areas(first);
        painter.press_on_click(place, Action::ROOMS);
        painter.left(place, rooms);
    } else {
        let modes = offer_of(Action::MODES, in_short, painter);
        if offer.width() + modes.width() < first.width.into() {
            painter.right(first, modes);
        }
    }
    let place = Rect {
        width: offer.width() as u16,
        ..second.unwrap_or(first)
    }
    .intersection(area);
    painter.press_on_click(place, Action::CONTINUE);
    painter.left(place, offer);
}

pub fn best_of(cabinet: &'static Cabinet, context: &Context, painter: &Painter) -> Span<'static> {
    let boards = Level::ALL.map(|level| Scoreboard::new(cabinet, cabinet.shown(level).board()));
    match boards
        .iter()
        .filter_map(|board| Some(context.library.scores.own_best(board)?.score))
        .max()
    {
        Some(best) => bold(
            tr!(painter.language, lobby.best, score = grouped(best)),
            painter.theme.gold,
        ),
        None => plain(painter.get(text!(lobby.no_best)), painter.theme.dim),
    }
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
        let goal = medals
            .map(|medals| medals.line(painter.interface))
            .unwrap_or_default();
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

fn run_to_continue(context: &Context, painter: &Painter) -> Line<'static> {
    let Some((newest, others)) = context.library.unfinished.split_first() else {
        return Line::default();
    };
    let run = unfinished::describe(newest, context);
    let offer = match others.len() {
        0 => msg!(lobby.r#continue, run = run),
        others => msg!(lobby.continue_several, run = run, others = others),
    };
    let ink = painter.theme.gold;
    let key = keycap(&context.interface.keys.first(&[Action::CONTINUE]), ink);
    vec![key, bold(format!(" {}", painter.language.say(&offer)), ink)].into()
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
    let hangul = Sprite::named("logo_hangul");
    let latin = Sprite::named("logo_latin");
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
