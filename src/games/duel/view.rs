//! The duel on screen: both sides' wins and bullets above the arena, and the rival beside it.

mod board;
mod corner;
mod hud;
mod last_second;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use self::last_second::LastSecond;
use super::cast;
use super::rules::{Event, Field, HIT, Match, Phase, Pickup, READY_TICKS, WHITE};
use crate::engine::{Seat, TICKS_PER_SECOND, Timed};
use crate::games::arena::actions::Keyset;
use crate::games::arena::first_hints::FirstHints;
use crate::games::arena::rules::{Round, TILE};
use crate::games::arena::view::{Effects, Fit, Role};
use crate::text::{Message, msg, text};
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::sound::Cue;

const SHIP_ROLES: [Role; 2] = [|theme| theme.player, |theme| theme.second_player];
/// The ships' own colours are made to stand out on tiles, not to be read as text.
const TEXT_ROLES: [Role; 2] = [|theme| theme.good, |theme| theme.accent];
const HUD_WIDTH: u16 = 64;
const PARRY_HOLD_TICKS: u32 = 4;

pub struct View {
    pub effects: Effects,
    /// How many matches each of two people has won before this one.
    pub tally: [u32; 2],
    last_second: LastSecond,
    finish: Finish,
}

/// How the latest round was won.
#[derive(Clone, Copy)]
enum Finish {
    Hit,
    Wide,
    Walls,
    Capture,
    Ground,
}

impl Finish {
    /// The shots that were in the air are spent in the same tick.
    fn of_hit(side: Seat, field: &Field, events: &[Timed<Event>]) -> Self {
        let ship = &field.ships[side];
        let is_wide_hit = |timed: &Timed<Event>| {
            matches!(timed.event, Event::Spent(bullet) if bullet.round == Round::Special
                && bullet.paints != ship.ground
                && field.grid.offset(bullet.at, ship.at).reach() < HIT + bullet.spread())
        };
        if !field.grid.is_open(ship.at.spot()) {
            Self::Walls
        } else if events.iter().any(is_wide_hit) {
            Self::Wide
        } else {
            Self::Hit
        }
    }
}

impl View {
    /// The arena alone, as large as fits.
    pub fn draw_board(&self, duel: &Match, painter: &mut Painter, area: Rect) {
        let fit = Fit::new(&duel.field.grid, area.as_size(), 0);
        let place = centered(area, fit.size.width, fit.size.height);
        board::draw(
            &duel.field,
            &duel.setup,
            [true; 2],
            &self.effects,
            painter,
            place,
            fit,
        );
    }

    pub fn new(duel: &Match) -> Self {
        Self {
            effects: Effects::new(&duel.field.grid),
            tally: [0; 2],
            last_second: LastSecond::default(),
            finish: Finish::Hit,
        }
    }

    pub fn observe(&mut self, duel: &Match, events: &[Timed<Event>]) {
        let field = &duel.field;
        self.effects.notice(&field.grid);
        self.last_second.observe(duel);
        let sounds = &mut self.effects.sounds;
        match duel.phase {
            Phase::Ready { ticks_left: 1 } => sounds.play(Cue::Count.raised(5)),
            Phase::Ready { ticks_left } if ticks_left.is_multiple_of(READY_TICKS / 3) => {
                self.finish = Finish::Hit;
                sounds.play(Cue::Count)
            }
            Phase::Fight
                if field.closing_ring(&duel.setup).is_some()
                    && field.ticks.is_multiple_of(TICKS_PER_SECOND) =>
            {
                sounds.play(Cue::Warning)
            }
            _ => {}
        }
        for Timed { tick, event } in events {
            self.show(event, *tick, field);
            if let Some(cue) = cue(event) {
                self.effects.sounds.play(cue);
            }
            if let (&Event::Hit(side), Finish::Hit) = (event, self.finish) {
                self.finish = Finish::of_hit(side, field, events);
            }
        }
    }

    fn show(&mut self, event: &Event, tick: u32, field: &Field) {
        let effects = &mut self.effects;
        let at = |side: Seat| field.ships[side].at;
        match *event {
            Event::Fired(_, round) => effects.shot(round),
            Event::Spent(bullet) => effects.fade(bullet),
            Event::Cancelled(at) | Event::Swallowed(at) => effects.blast(at, TILE * 2 / 3),
            Event::Parried(side) => {
                effects.circle(at(side), 1.5, |theme| theme.cyan);
                effects.call_out(msg!(duel.parried), TEXT_ROLES[side]);
                effects.hold(PARRY_HOLD_TICKS);
            }
            Event::PickedUp(side, Pickup::Fast) => {
                effects.call_out(msg!(duel.got_fast), TEXT_ROLES[side])
            }
            Event::PickedUp(side, Pickup::Shield) => {
                effects.call_out(msg!(duel.got_shield), TEXT_ROLES[side])
            }
            Event::PickedUp(_, Pickup::Wide) | Event::Surrounded(_) => {}
            Event::Shielded(side) => {
                effects.burst(tick, at(side), |theme| theme.cyan);
                effects.call_out(msg!(duel.shielded), TEXT_ROLES[side]);
            }
            Event::Captured(side, ref tiles) => {
                if tiles.contains(&at(1 - side).spot()) {
                    self.finish = Finish::Capture;
                }
                effects.flash(tiles.clone(), SHIP_ROLES[side]);
            }
            Event::HeldMore(_) => self.finish = Finish::Ground,
            Event::Hit(side) => {
                effects.burst(tick, at(side), SHIP_ROLES[side]);
                effects.hold_on_hit();
            }
        }
    }

    pub fn draw(&self, duel: &Match, first_hints: &FirstHints, painter: &mut Painter, area: Rect) {
        let room = Size::new(area.width, area.height.saturating_sub(1));
        let (fit, figure_rows) = Fit::beneath_figures(&duel.field.grid, room, 1);
        let width = fit.size.width.max(HUD_WIDTH);
        let corner_width = corner::width_within(area.width.saturating_sub(width));
        let all = centered(
            area,
            width + corner_width,
            fit.size.height + 1 + figure_rows,
        );
        let [main, corner] = Layout::horizontal([Fill(1), Length(corner_width)]).areas(all);
        let [figures, hud, beneath] =
            Layout::vertical([Length(figure_rows), Length(1), Fill(1)]).areas(main);
        let arena = centered(beneath, fit.size.width, fit.size.height);
        hud::draw(duel, painter, figures, hud);
        corner::draw(
            duel,
            self.tally,
            painter,
            Rect {
                y: beneath.y,
                height: beneath.height,
                ..corner
            },
        );

        if let Some(field) = self.last_second.shown(duel) {
            board::draw(
                field,
                &duel.setup,
                [true; 2],
                &self.effects,
                painter,
                arena,
                fit,
            );
            let top = Rect { height: 1, ..arena };
            return painter.banner(top, painter.get(text!(duel.replay)), painter.theme.gold);
        }
        let flies = [0, 1].map(|side: Seat| !has_lost_round(duel, side));
        board::draw(
            &duel.field,
            &duel.setup,
            flies,
            &self.effects,
            painter,
            arena,
            fit,
        );
        if matches!(duel.phase, Phase::Ready { .. }) {
            draw_briefing(duel, painter, arena);
        }
        if let Some((words, ink)) = self.banner(duel, painter) {
            return painter.banner(arena, &painter.language.say(&words), ink);
        }
        self.effects.draw_callout(painter, arena);
        first_hints.draw(painter, arena);
        draw_siege_warning(duel, painter, arena);
    }

    fn banner(&self, duel: &Match, painter: &Painter) -> Option<(Message, Ink)> {
        let (round, gold) = (duel.round(), painter.theme.gold);
        Some(match duel.phase {
            Phase::Fight => return None,
            Phase::Ready { .. } => match own_side(duel, painter) {
                Some(WHITE) => (msg!(duel.ready_alone, round = round), gold),
                Some(_) => (msg!(duel.ready_on_black, round = round), gold),
                None => (msg!(duel.ready, round = round), gold),
            },
            Phase::Verdict { winner: None, .. } => (msg!(duel.round_drawn), gold),
            Phase::Verdict {
                winner: Some(side), ..
            } => {
                let name = name(duel, side, painter);
                let words = match self.finish {
                    Finish::Hit => msg!(duel.round_to, name = name),
                    Finish::Wide => msg!(duel.round_wide, name = name),
                    Finish::Walls => msg!(duel.round_walled, name = name),
                    Finish::Capture => msg!(duel.round_captured, name = name),
                    Finish::Ground => msg!(duel.round_held, name = name),
                };
                (words, TEXT_ROLES[side](painter.theme))
            }
        })
    }
}

fn cue(event: &Event) -> Option<Cue> {
    Some(match event {
        Event::Cancelled(_) | Event::Swallowed(_) => Cue::Blocked,
        Event::Parried(_) => Cue::Parry,
        Event::PickedUp(..) => Cue::Pickup,
        Event::Shielded(_) => Cue::Hurt,
        Event::Surrounded(_) => Cue::Warning,
        Event::Captured(..) => Cue::Capture,
        Event::Hit(_) => Cue::Death,
        Event::Fired(..) | Event::Spent(_) | Event::HeldMore(_) => return None,
    })
}

/// On the frame, before a round.
fn draw_briefing(duel: &Match, painter: &mut Painter, arena: Rect) {
    let wraps = duel.field.grid.wraps.then(|| msg!(duel.wraps));
    let is_new_to_two = own_side(duel, painter).is_none() && duel.round() == 1;
    let keys = is_new_to_two.then(|| Keyset::of_two(painter.interface));
    for (words, row) in [
        (wraps, arena.rows().next()),
        (keys, arena.rows().next_back()),
    ] {
        if let Some((words, row)) = words.zip(row) {
            painter.banner(row, &painter.language.say(&words), painter.theme.cool);
        }
    }
}

/// On the frame, where it hides no tile. Only those at this keyboard are told.
fn draw_siege_warning(duel: &Match, painter: &mut Painter, arena: Rect) {
    let is_here = |side: Seat| own_side(duel, painter).is_none_or(|own| own == side);
    let besieged = (0..2).find(|&side| is_here(side) && duel.field.sieges[side].is_some());
    if let Some((side, row)) = besieged.zip(arena.rows().next_back()) {
        let words = msg!(duel.surrounded, name = name(duel, side, painter));
        painter.banner(row, &painter.language.say(&words), painter.theme.bad);
    }
}

fn has_lost_round(duel: &Match, side: Seat) -> bool {
    matches!(duel.phase, Phase::Verdict { winner, .. } if winner != Some(side))
}

/// None for two at this keyboard.
fn own_side(duel: &Match, painter: &Painter) -> Option<Seat> {
    let against_rival = duel.setup.opponent.map(|_| WHITE);
    against_rival.or(painter.interface.company.own)
}

fn name(duel: &Match, side: Seat, painter: &Painter) -> String {
    let nameless = match (duel.setup.opponent, side) {
        (Some(_), WHITE) => text!(duel.you),
        (Some(rival), _) => cast::character(rival).name,
        (None, WHITE) => text!(results.first_player),
        (None, _) => text!(results.second_player),
    };
    painter.name_or(side, nameless)
}
