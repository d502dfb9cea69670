//! The lobby on screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::Lobby;
use super::regions::Regions;
use crate::app::Context;
use crate::app::screens::unfinished;
use crate::engine::{Board, Level};
use crate::input::Action;
use crate::session::{Cabinet, Scoreboard};
use crate::text::{grouped, msg, text, tr};
use crate::ui::art::Sprite;
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

pub fn draw(lobby: &Lobby, context: &Context, painter: &mut Painter, area: Rect) {
    let regions = Regions::new(area, lobby.cabinets.len() as u16);
    draw_logo(painter, regions.logo, regions.logo_scale);
    for (index, ((cabinet, picture), &place)) in lobby
        .cabinets
        .iter()
        .zip(regions.cabinets.iter())
        .enumerate()
    {
        let is_selected = index == lobby.selected;
        let ink = if is_selected {
            painter.theme.accent
        } else {
            painter.theme.border
        };
        let inside = painter.frame(place, painter.get(cabinet.words.name), ink, is_selected);
        if is_selected {
            painter.select(place);
        }
        let [window, best] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        picture.draw(painter, window);
        draw_best(cabinet, context, painter, best);
    }
    draw_levels(lobby.cabinet(), painter, regions.levels);
    draw_offer(context, painter, regions.offer);
}

fn draw_best(cabinet: &'static Cabinet, context: &Context, painter: &mut Painter, area: Rect) {
    let boards = Level::ALL.map(|level| Scoreboard::new(cabinet, Board::Level(level)));
    let text = match boards
        .iter()
        .filter_map(|board| context.library.scores.best(board))
        .max()
    {
        Some(best) => bold(
            tr!(painter.language, lobby.best, score = grouped(best)),
            painter.theme.gold,
        ),
        None => plain(painter.get(text!(lobby.no_best)), painter.theme.dim),
    };
    painter.center(area, text);
}

fn draw_levels(cabinet: &Cabinet, painter: &mut Painter, area: Rect) {
    let Interface {
        theme,
        language,
        keys,
        ..
    } = painter.interface;
    let names = cabinet.words.level_names.map(|name| language.get(name));
    let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for level in Level::ALL {
        let name = format!(" {}", fit(names[level.index()], name_width + 2));
        let about = language.get(cabinet.words.level_abouts[level.index()]);
        lines.push(vec![
            keycap(level.digit(), theme.cool),
            bold(name, theme.text),
            plain(about, theme.dim),
        ]);
    }
    let mut others = Vec::new();
    for (is_offered, action, label) in [
        (!cabinet.modes.is_empty(), Action::MODES, text!(lobby.modes)),
        (cabinet.has_daily_run, Action::DAILY, text!(lobby.daily)),
    ] {
        if is_offered && !keys.keys(action).is_empty() {
            others.push(keycap(&keys.first(&[action]), theme.cool));
            others.push(plain(format!(" {}    ", language.get(label)), theme.text));
        }
    }
    lines.push(others);
    painter.lines(area, lines);
}

fn draw_offer(context: &Context, painter: &mut Painter, area: Rect) {
    let Some((newest, others)) = context.library.unfinished.split_first() else {
        return;
    };
    let run = unfinished::describe(newest, context);
    let offer = match others.len() {
        0 => msg!(lobby.r#continue, run = run),
        others => msg!(lobby.continue_several, run = run, others = others),
    };
    let ink = painter.theme.gold;
    let key = keycap(&context.interface.keys.first(&[Action::CONTINUE]), ink);
    painter.left(
        area,
        vec![key, bold(format!(" {}", painter.language.say(&offer)), ink)],
    );
}

fn keycap(key: &str, ink: Ink) -> Span<'static> {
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
