//! The figures, which are set into the board's frame so that the board can fill the window.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::View;
use super::board::sector_ink;
use super::figures::SHIPS;
use crate::engine::Seat;
use crate::games::arena::view::ammunition;
use crate::games::invasion::campaign::{Ground, ShipKind, Upgrade, WAVES};
use crate::games::invasion::rules::{Phase, World};
use crate::games::invasion::words::{self, PLAYERS};
use crate::goals::Medals;
use crate::text::{grouped, msg, text, tr};
use crate::ui::ink::Ink;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, fit, plain, plate};
use crate::ui::theme::Theme;

/// Fixed, so that the bar between them stays still as the score grows.
const WAVE_WIDTH: u16 = 15;
const SCORE_WIDTH: u16 = 24;

type Spans = Vec<Span<'static>>;

pub fn draw_frame(view: &View, world: &World, painter: &mut Painter, area: Rect) {
    let lit = view.effects.frame_ink(painter);
    let ink = lit.unwrap_or(sector_ink(world.wave.sector, painter.theme));
    painter.frame(area, "", ink, lit.is_some());
    if world.ground() == Ground::Wrap && world.phase == Phase::Fighting {
        draw_open_sides(ink, painter, area.inner(Margin::new(0, 1)));
    }
    let edges = Layout::vertical([Length(1), Fill(1), Length(1)]);
    let [top, _, bottom] = edges.areas(area.inner(Margin::new(1, 0)));
    let [left, middle, right] =
        Layout::horizontal([Length(WAVE_WIDTH), Fill(1), Length(SCORE_WIDTH)]).areas(top);
    painter.left(left, spaced(wave(world, painter)));
    draw_progress(world, painter, middle);
    painter.right(right, spaced(score(view, world, painter)));

    let mut own = lives(world, painter);
    own.push(Span::raw("  "));
    own.extend(gun(world, 0, painter));
    let own = spaced(own);
    let other = spaced(match world.players.len() {
        1 => remark(view, world, painter),
        _ => gun(world, 1, painter),
    });
    let widths = [
        Length(own.width() as u16),
        Fill(1),
        Length(other.width() as u16),
    ];
    let [left, between, right] = Layout::horizontal(widths).areas(bottom);
    if world.players.len() > 1 {
        painter.center(between, spaced(remark(view, world, painter)));
    }
    painter.left(left, own);
    painter.right(right, other);
}

fn draw_open_sides(ink: Ink, painter: &mut Painter, area: Rect) {
    for row in area.rows() {
        painter.left(Rect { width: 1, ..row }, plain("←", ink));
        painter.left(
            Rect {
                x: row.right() - 1,
                width: 1,
                ..row
            },
            plain("→", ink),
        );
    }
}

/// With nothing but the gun.
pub fn draw_bare_frame(world: &World, painter: &mut Painter, area: Rect) {
    painter.frame(
        area,
        "",
        sector_ink(world.wave.sector, painter.theme),
        false,
    );
    let [_, bottom] = Layout::vertical([Fill(1), Length(1)]).areas(area.inner(Margin::new(1, 0)));
    painter.left(bottom, spaced(gun(world, 0, painter)));
}

/// Above the frame, in a window with rows to spare.
pub fn draw_figures(view: &View, world: &World, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let [wave, score, multiplier] =
        Layout::horizontal([Fill(1), Fill(3), Fill(1)]).areas(area.inner(Margin::new(2, 0)));
    let total = world.score.total;
    let ink = if view.targets.is_beaten_by(total) {
        theme.gold
    } else {
        theme.text
    };
    painter.big(
        wave,
        &(world.wave.place.0 + 1).to_string(),
        Alignment::Left,
        theme.cool,
    );
    painter.big(score, &total.to_string(), Alignment::Center, ink);
    let times = format!("×{}", world.score.multiplier());
    painter.big(
        multiplier,
        &times,
        Alignment::Right,
        multiplier_ink(view, theme),
    );
}

fn multiplier_ink(view: &View, theme: &Theme) -> Ink {
    view.effects
        .tier
        .map_or(theme.text, |tier| tier.role()(theme))
}

/// Clear of the frame's line on both sides.
fn spaced(mut spans: Spans) -> Line<'static> {
    if !spans.is_empty() {
        spans.insert(0, Span::raw(" "));
        spans.push(Span::raw(" "));
    }
    spans.into()
}

fn wave(world: &World, painter: &Painter) -> Spans {
    let theme = painter.theme;
    let number = world.wave.place.0 + 1;
    let mut spans = vec![
        plain(painter.get(text!(invasion.wave)), theme.dim),
        bold(format!(" {number}"), theme.text),
    ];
    if number <= WAVES {
        spans.push(plain(format!("/{WAVES}"), theme.dim));
    }
    spans
}

/// The boss's health, or how much of the wave has come.
fn draw_progress(world: &World, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let (name, fraction, ink) = match &world.boss {
        Some(boss) => (
            words::enemy(boss.kind).name,
            boss.health as f32 / boss.full_health as f32,
            theme.bad,
        ),
        None => {
            let (sent, all) = world.wave.progress();
            let is_cleared = world.wave.is_cleared;
            let fraction = if is_cleared {
                1.0
            } else {
                sent as f32 / (all + 1) as f32
            };
            (words::sector(world.wave.sector).name, fraction, theme.cool)
        }
    };
    let label = spaced(vec![bold(painter.get(name), ink)]);
    let [words, bar] = Layout::horizontal([Length(label.width() as u16), Fill(1)]).areas(area);
    painter.left(words, label);
    painter.bar(bar, fraction, ink);
}

fn score(view: &View, world: &World, painter: &Painter) -> Spans {
    let theme = painter.theme;
    let total = world.score.total;
    let is_record = view.targets.is_beaten_by(total);
    let multiplier = world.score.multiplier();
    vec![
        plain(painter.get(text!(shooter.score)), theme.dim),
        bold(
            format!(" {} ", grouped(total)),
            if is_record { theme.gold } else { theme.text },
        ),
        match multiplier {
            1 => plain(" ×1 ", theme.dim),
            _ => plate(format!("×{multiplier}"), multiplier_ink(view, theme)),
        },
    ]
}

fn lives(world: &World, painter: &Painter) -> Spans {
    let life = if painter.interface.ascii { "@" } else { "♥" };
    let gap = if world.players.len() == 1 { " " } else { "" };
    let lost = world.setup.lives().saturating_sub(world.lives);
    vec![
        bold(
            format!("{life}{gap}").repeat(world.lives as usize),
            painter.theme.good,
        ),
        plain(format!("·{gap}").repeat(lost as usize), painter.theme.dim),
    ]
}

fn gun(world: &World, seat: Seat, painter: &Painter) -> Spans {
    let theme = painter.theme;
    let player = &world.players[seat];
    let is_alone = world.players.len() == 1;
    let mut spans = Spans::new();
    if !is_alone {
        spans.extend([
            plate(painter.name_or(seat, PLAYERS[seat]), SHIPS[seat](theme)),
            Span::raw(" "),
        ]);
    }
    let is_roomy = is_alone && player.ship.gun.capacity <= 6;
    spans.extend(ammunition(
        &player.ship.gun,
        theme,
        if is_roomy { " " } else { "" },
    ));
    if player.kit.ship == ShipKind::Brush {
        spans.push(Span::raw(" "));
        spans.extend(ink_left(world, seat, painter));
    }
    let lamp = |label: &str, is_lit: bool| {
        let lit = bold(format!(" {label}"), theme.gold);
        if is_lit {
            lit
        } else {
            Span::raw(" ".repeat(lit.width()))
        }
    };
    let charged = if is_alone {
        painter.get(text!(invasion.charged))
    } else {
        "◆"
    };
    spans.push(lamp(charged, player.is_charged()));
    if player.kit.rank(Upgrade::Dash) > 0 {
        spans.push(lamp("▸▸", player.can_dash()));
    }
    spans
}

/// Two ships leave room for only its number.
fn ink_left(world: &World, seat: Seat, painter: &Painter) -> Spans {
    let (left, all) = (
        world.players[seat].ink() as usize,
        world.edition.knacks.ink as usize,
    );
    let ink = SHIPS[seat](painter.theme);
    match world.players.len() {
        1 => vec![
            bold("█".repeat(left), ink),
            plain("·".repeat(all - left), painter.theme.dim),
        ],
        _ => vec![bold(format!("█{left}"), ink)],
    }
}

fn remark(view: &View, world: &World, painter: &Painter) -> Spans {
    let (theme, language) = (painter.theme, painter.language);
    let seats = 0..world.players.len();
    let flying: Vec<Seat> = seats
        .filter(|&seat| world.players[seat].is_flying())
        .collect();
    let can_rescue = flying
        .iter()
        .any(|&seat| painter.interface.company.is_here(seat));
    let is_fighting = world.phase == Phase::Fighting;
    let span = match &view.news {
        _ if is_fighting && (1..world.players.len()).contains(&flying.len()) => {
            let words = if can_rescue {
                text!(invasion.needs_rescue)
            } else {
                text!(invasion.awaits_rescue)
            };
            bold(painter.get(words), theme.bad)
        }
        Some((news, _)) if is_fighting || world.phase == Phase::Over => {
            bold(language.say(news), theme.gold)
        }
        _ if is_fighting && world.wave.is_overtime() => {
            bold(tr!(language, invasion.overtime), theme.bad)
        }
        _ => return goals(view, world, painter),
    };
    vec![span]
}

/// Two ships leave room for only one of them.
fn goals(view: &View, world: &World, painter: &Painter) -> Spans {
    let total = world.score.total;
    let medal = view
        .targets
        .medals
        .map(|medals| medals.with(total).with_deed(world.has_beaten_boss()));
    let medal = medal
        .filter(|medals| medals.next().is_some())
        .map(Medals::goal);
    let best = view
        .targets
        .top
        .map(|top| msg!(invasion.best, score = grouped(top.max(total))));
    let shown = medal.into_iter().chain(best).take(3 - world.players.len());
    let words: Vec<String> = shown.map(|goal| painter.language.say(&goal)).collect();
    Vec::from_iter((!words.is_empty()).then(|| plain(words.join(" · "), painter.theme.dim)))
}

/// A row of upgrades for each ship, as far as there are rows.
pub fn draw_kits(world: &World, painter: &mut Painter, area: Rect) {
    if usize::from(area.height) < world.players.len() {
        return;
    }
    for (row, player) in area.rows().zip(&world.players) {
        if let Some(build) = words::build(&player.kit) {
            let text = fit(&painter.language.say(&build), row.width.into());
            painter.center(row, plain(text.trim_end(), painter.theme.dim));
        }
    }
}
