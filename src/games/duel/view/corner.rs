//! What stands beside the arena: the rival and what it has to say, or two people's tally; and a tip.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};

use super::TEXT_ROLES;
use crate::games::duel::cast;
use crate::games::duel::rules::{BLACK, Match, Phase, Rival, WHITE};
use crate::text::{Text, text};
use crate::ui::face::{Face, Mood};
use crate::ui::painter::Painter;
use crate::ui::spans::{plain, wrap};

const TIPS: [Text; 5] = [
    text!(duel.tip_charge),
    text!(duel.tip_parry),
    text!(duel.tip_pickups),
    text!(duel.tip_capture),
    text!(duel.tip_ground),
];
const MARGIN: u16 = 1;

/// How many of so many spare columns it takes: enough for a small face or a large one, or none.
pub fn width_within(spare: u16) -> u16 {
    let widths = [2, 1].map(|scale: u16| scale * Face::SMALLEST.width + 2 * MARGIN);
    widths
        .into_iter()
        .find(|&width| width <= spare)
        .unwrap_or(0)
}

pub fn draw(duel: &Match, tally: [u32; 2], painter: &mut Painter, area: Rect) {
    let area = area.inner(Margin::new(MARGIN, 0));
    if area.is_empty() {
        return;
    }
    let tip = duel
        .setup
        .tactics
        .then(|| painter.get(TIPS[(duel.round() as usize - 1) % TIPS.len()]));
    let tip_rows = tip.map_or(0, |tip| wrap(tip, area.width).len() as u16);
    let [above, beneath] = Layout::vertical([Fill(1), Length(tip_rows)]).areas(area);
    painter.centered_paragraph(beneath, tip.unwrap_or_default(), painter.theme.dim);
    match duel.setup.opponent {
        Some(rival) => {
            let (mood, line) = manner(duel, rival);
            draw_rival(rival, mood, line, painter, above);
        }
        // It is the players' own.
        None if painter.interface.company.watched.is_some() => {}
        None => draw_tally(tally, painter, above),
    }
}

fn manner(duel: &Match, rival: Rival) -> (Mood, Option<Text>) {
    let (character, field) = (cast::character(rival), &duel.field);
    match duel.phase {
        Phase::Verdict {
            winner: Some(BLACK),
            ..
        } => (Mood::Glad, Some(character.boast)),
        Phase::Verdict {
            winner: Some(_), ..
        } => (Mood::Beaten, Some(character.lament)),
        Phase::Ready { .. } if duel.round() == 1 => (Mood::Calm, Some(character.greeting)),
        _ if field.sieges[BLACK].is_some() => (Mood::Worried, None),
        _ if field.sieges[WHITE].is_some() => (Mood::Sly, None),
        _ => match duel.leader() {
            Some(BLACK) => (Mood::Sly, None),
            Some(_) => (Mood::Worried, None),
            None => (Mood::Calm, None),
        },
    }
}

fn draw_rival(rival: Rival, mood: Mood, line: Option<Text>, painter: &mut Painter, area: Rect) {
    let face_rows = area.width / Face::SMALLEST.width * Face::SMALLEST.height;
    let [face, speech] = Layout::vertical([Length(face_rows), Fill(1)])
        .spacing(1)
        .areas(area);
    cast::face(rival, painter.theme).draw(painter, face, mood);
    if let Some(line) = line {
        let ink = TEXT_ROLES[BLACK](painter.theme);
        painter.centered_paragraph(speech, &format!("\"{}\"", painter.get(line)), ink);
    }
}

fn draw_tally([first, second]: [u32; 2], painter: &mut Painter, area: Rect) {
    let [title, figures] = Layout::vertical([1, 3]).areas(area);
    painter.center(
        title,
        plain(painter.get(text!(duel.tally)), painter.theme.dim),
    );
    painter.big(
        figures,
        &format!("{first}:{second}"),
        Alignment::Center,
        painter.theme.text,
    );
}
