//! The duel on screen: both sides' wins and bullets above the arena.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect, Size};
use ratatui::text::Span;

use super::rules::{BLACK, Event, Match, Phase, READY_TICKS, WHITE};
use crate::engine::{Seat, TICKS_PER_SECOND, Timed};
use crate::games::arena::lessons::Lessons;
use crate::games::arena::rules::TILE;
use crate::games::arena::view::{Effects, Fit, Scene, ammunition, draw_arena};
use crate::text::{Text, text, tr};
use crate::ui::clock::clock;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::sound::Cue;
use crate::ui::spans::{bold, plain, plate};
use crate::ui::theme::Theme;

const ROLES: [fn(&Theme) -> Ink; 2] = [|theme| theme.player, |theme| theme.second_player];
const HUD_WIDTH: u16 = 64;

pub fn observe(effects: &mut Effects, duel: &Match, events: &[Timed<Event>]) {
    effects.notice(&duel.field.grid);
    match duel.phase {
        Phase::Ready { ticks_left: 1 } => effects.sounds.play(Cue::Count.raised(5)),
        Phase::Ready { ticks_left } if ticks_left.is_multiple_of(READY_TICKS / 3) => {
            effects.sounds.play(Cue::Count)
        }
        Phase::Fight
            if duel.closing_ring().is_some()
                && duel.field.ticks.is_multiple_of(TICKS_PER_SECOND) =>
        {
            effects.sounds.play(Cue::Warning)
        }
        _ => {}
    }
    for &Timed { tick, event } in events {
        match event {
            Event::Fired(round) => effects.shot(round),
            Event::Spent(bullet) => effects.fade(bullet),
            Event::Cancelled(at) => {
                effects.blast(at, TILE * 2 / 3);
                effects.sounds.play(Cue::Blocked);
            }
            Event::Hit(side) => {
                effects.burst(tick, duel.field.ships[side].at, ROLES[side]);
                effects.sounds.play(Cue::Death);
                effects.hold_on_hit();
            }
        }
    }
}

fn name(duel: &Match, side: Seat) -> Text {
    match (duel.setup.opponent, side) {
        (Some(_), WHITE) => text!(duel.you),
        (Some(_), _) => text!(duel.computer),
        (None, WHITE) => text!(duel.first),
        (None, _) => text!(duel.second),
    }
}

/// The ships' own colours are made to stand out on tiles, not to be read as text.
fn text_ink(theme: &Theme, side: Seat) -> Ink {
    if side == WHITE {
        theme.accent
    } else {
        theme.good
    }
}

pub fn draw(duel: &Match, effects: &Effects, lessons: &Lessons, painter: &mut Painter, area: Rect) {
    let field = &duel.field;
    let (fit, figure_rows) = Fit::beneath_figures(
        &field.grid,
        Size::new(area.width, area.height.saturating_sub(1)),
        1,
    );
    let all = centered(
        area,
        fit.size.width.max(HUD_WIDTH),
        fit.size.height + 1 + figure_rows,
    );
    let [figures, hud, beneath] =
        Layout::vertical([Length(figure_rows), Length(1), Fill(1)]).areas(all);
    let arena = centered(beneath, fit.size.width, fit.size.height);
    draw_hud(duel, painter, hud);
    let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(figures);
    for (side, alignment) in [(WHITE, Alignment::Left), (BLACK, Alignment::Right)] {
        painter.big(
            halves[side],
            &duel.wins[side].to_string(),
            alignment,
            text_ink(painter.theme, side),
        );
    }
    draw_arena(
        painter,
        arena,
        fit,
        &field.grid,
        effects,
        |scene| draw_dangers(duel, scene),
        |scene| draw_ships(duel, scene),
    );
    lessons.draw(painter, arena);
    let language = painter.language;
    let (banner, ink) = match duel.phase {
        Phase::Fight => return,
        Phase::Ready { .. } if duel.setup.opponent.is_some() => (
            tr!(language, duel.ready_alone, round = duel.round()),
            painter.theme.gold,
        ),
        Phase::Ready { .. } => (
            tr!(language, duel.ready, round = duel.round()),
            painter.theme.gold,
        ),
        Phase::Verdict { winner: None, .. } => {
            (tr!(language, duel.round_drawn), painter.theme.gold)
        }
        Phase::Verdict {
            winner: Some(side), ..
        } => (
            tr!(language, duel.round_to, name = name(duel, side)),
            text_ink(painter.theme, side),
        ),
    };
    painter.banner(arena, &banner, ink);
}

fn draw_dangers(duel: &Match, scene: &mut Scene) {
    let field = &duel.field;
    for spot in field
        .grid
        .spots()
        .filter(|&spot| Some(field.grid.ring(spot)) == duel.closing_ring())
    {
        scene.hatch(spot, scene.theme.player);
    }
    for spot in &field.pickups {
        scene.pickup(spot.center(), 1);
    }
    for bullet in &field.bullets {
        scene.bullet(bullet, 1.0);
    }
}

fn draw_ships(duel: &Match, scene: &mut Scene) {
    for side in [WHITE, BLACK] {
        if !matches!(duel.phase, Phase::Verdict { winner, .. } if winner != Some(side)) {
            scene.ship(&duel.field.ships[side], ROLES[side](scene.theme));
        }
    }
}

fn draw_hud(duel: &Match, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let language = painter.language;
    let [white, mut black] = [WHITE, BLACK].map(|side| {
        let wins = stars(duel, side);
        let mut spans = vec![
            plate(language.get(name(duel, side)), text_ink(theme, side)),
            bold(format!(" {wins}  "), theme.gold),
        ];
        spans.extend(ammunition(&duel.field.ships[side].gun, theme, " "));
        spans
    });
    black[1] = Span::styled(
        black[1].content.chars().rev().collect::<String>(),
        black[1].style,
    );
    black.reverse();
    painter.left(area, white);
    painter.right(area, black);
    match duel.ticks_until_walls() {
        0 => painter.center(area, bold(painter.get(text!(duel.walls)), theme.bad)),
        ticks => painter.center(area, plain(clock(ticks + 59), theme.dim)),
    }
}

/// Who had which of the rounds, and what they were worth.
pub fn draw_results(duel: &Match, painter: &mut Painter, area: Rect) -> u16 {
    let theme = painter.theme;
    let [white, black] =
        [WHITE, BLACK].map(|side| plate(painter.get(name(duel, side)), text_ink(theme, side)));
    let wins = |side: Seat| bold(format!(" {} ", stars(duel, side)), theme.gold);
    let [sides, _, points] = Layout::vertical([1; 3]).areas(area);
    painter.center(
        sides,
        vec![
            white,
            wins(WHITE),
            plain(":", theme.dim),
            wins(BLACK),
            black,
        ],
    );
    painter.center(points, plain(painter.get(text!(duel.points)), theme.dim));
    3
}

fn stars(duel: &Match, side: Seat) -> String {
    let to_go = duel.setup.settings.rounds_to_win.get() - duel.wins[side];
    "★".repeat(duel.wins[side] as usize) + &"·".repeat(to_go as usize)
}
