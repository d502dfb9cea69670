//! After a wave: what it earned, the upgrades on offer, and what comes next.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::cards::{self, CARD_HEIGHT, Card, ICON_HEIGHT};
use super::figures::{self, SHIPS};
use crate::engine::{Choice, Seat};
use crate::games::invasion::campaign::{Kind, Upgrade};
use crate::games::invasion::controls::{DASH, SECOND_DASH};
use crate::games::invasion::rules::{Bonus, Offer, World};
use crate::games::invasion::words::{self, PLAYERS};
use crate::text::{grouped, msg, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};

const PORTRAIT_HEIGHT: u16 = 4;
const PORTRAIT_WIDTH: u16 = 14;

pub fn draw_bonus(world: &World, bonus: Bonus, painter: &mut Painter, area: Rect) {
    let [_, place, _] = Layout::vertical([Fill(1), Length(1), Fill(4)]).areas(area);
    let line = Line::from(verdict(world, bonus, painter));
    let place = centered(place, line.width() as u16, 1);
    painter.fill(place, painter.theme.background);
    painter.left(place, line);
}

/// What was cleared, and what that earned.
pub fn verdict(world: &World, bonus: Bonus, painter: &Painter) -> Vec<Span<'static>> {
    let (theme, language) = (painter.theme, painter.language);
    let place = world.wave.place;
    let heading = match world.wave.sector().plan(place) {
        Some(_) => msg!(invasion.cleared, number = place.0 + 1),
        None => msg!(
            invasion.boss_down,
            boss = words::enemy(world.wave.sector().boss.kind).name
        ),
    };
    let mut spans = vec![plate(language.say(&heading), theme.good)];
    let earned = [
        (
            bonus.quick,
            msg!(invasion.quick, points = grouped(bonus.quick.into())),
        ),
        (
            bonus.unhurt,
            msg!(invasion.unhurt, points = grouped(bonus.unhurt.into())),
        ),
    ];
    for (_, words) in earned.iter().filter(|(points, _)| *points > 0) {
        spans.push(bold(format!(" {} ", language.say(words)), theme.gold));
    }
    spans
}

pub fn draw(world: &World, offers: &[Offer], painter: &mut Painter, area: Rect) {
    let is_alone = offers.len() == 1;
    let (table, zoom) = cards::table(area);
    let offer_height = 1 + CARD_HEIGHT + if is_alone { zoom * ICON_HEIGHT } else { 0 };
    let heights = [
        1,
        offer_height * offers.len() as u16,
        zoom * PORTRAIT_HEIGHT,
    ];
    let rows = Layout::vertical(heights).flex(Flex::Center).spacing(1);
    let [heading, all_offers, next] = rows.areas(table);
    painter.center(heading, verdict(world, Bonus::of(&world.wave), painter));
    let places = Layout::vertical(vec![offer_height; offers.len()]).split(all_offers);
    for (seat, (offer, &place)) in offers.iter().zip(places.iter()).enumerate() {
        draw_offer(world, seat, offer, painter, place);
    }
    let place = world.wave.place.next();
    let newcomer = world.edition.sector(world.sector_at(place)).newcomer(place);
    if let Some(kind) = newcomer.filter(|kind| !world.stats.met.contains(kind)) {
        draw_newcomer(kind, painter, next);
    }
}

fn draw_offer(world: &World, seat: Seat, offer: &Offer, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let is_alone = world.players.len() == 1;
    let [heading, row] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let mut title = Vec::new();
    if !is_alone {
        title.push(plate(
            painter.name_or(seat, PLAYERS[seat]),
            SHIPS[seat](theme),
        ));
    }
    if !offer.is_taken {
        title.push(plain(
            format!(" {}", painter.get(text!(invasion.choose))),
            theme.text,
        ));
    }
    painter.center(heading, title);

    let shares_keyboard = painter.interface.company.own.is_none();
    let dash = if shares_keyboard && seat > 0 {
        SECOND_DASH
    } else {
        DASH
    };
    let dash_key = painter.interface.keys.first(&[dash]);
    let card = |(index, &upgrade): (usize, &Upgrade)| {
        // Once one is taken, it stands alone and its rank has gone up.
        let rank = world.players[seat].kit.rank(upgrade) + usize::from(!offer.is_taken);
        (!offer.is_taken || index == offer.cursor).then(|| {
            let about = words::upgrade_about(upgrade, rank, &dash_key);
            Card::new(words::upgrade_name(upgrade, rank), about).with_icon(upgrade.name())
        })
    };
    let cards: Vec<Option<Card>> = offer.upgrades.iter().enumerate().map(card).collect();
    let ink = if offer.is_taken {
        theme.good
    } else {
        theme.accent
    };
    cards::draw_row(&cards, 0, offer.cursor, ink, painter, row);
    if world.first_chooser() != Some(seat) {
        painter.hotspots.add(row, []);
    }
}

fn draw_newcomer(kind: Kind, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let entry = words::enemy(kind);
    let columns = Layout::horizontal([
        Length(PORTRAIT_WIDTH * area.height / PORTRAIT_HEIGHT),
        Fill(1),
    ])
    .spacing(2);
    let [portrait, beside] = columns.areas(area.inner(Margin::new(3, 0)));
    let [name, about] = Layout::vertical([Length(1), Fill(1)]).areas(beside);
    figures::draw_portrait(kind, painter, portrait);
    let heading = if kind.is_boss() {
        plate(
            tr!(language, invasion.next_boss, enemy = entry.name),
            theme.bad,
        )
    } else {
        bold(tr!(language, invasion.next, enemy = entry.name), theme.cool)
    };
    painter.left(name, heading);
    painter.paragraph(about, language.get(entry.about), theme.text);
}
