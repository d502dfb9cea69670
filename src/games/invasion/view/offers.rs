//! After a wave: what it earned, the upgrades on offer, and what comes next.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::cards::{self, CARD_HEIGHT, Card, ICON_HEIGHT};
use super::figures::{self, SHIPS};
use super::hangar;
use crate::engine::{Choice, Seat};
use crate::games::invasion::campaign::{Fusion, Kind, Kit};
use crate::games::invasion::controls::{DASH, SECOND_DASH};
use crate::games::invasion::rules::{Bonus, Item, Offer, World};
use crate::games::invasion::words::{self, PLAYERS};
use crate::goals::Career;
use crate::input::Key;
use crate::text::{Message, grouped, msg, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain, plate};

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

pub fn draw(world: &World, offers: &[Offer], career: &Career, painter: &mut Painter, area: Rect) {
    let (table, zoom) = cards::table(area);
    let picture_height = match offers.len() {
        1 if world.is_boarding() => zoom * hangar::PICTURE_HEIGHT,
        1 => zoom * ICON_HEIGHT,
        _ if world.is_boarding() => zoom * hangar::PICTURE_HEIGHT / 2,
        // A row for what a swap costs.
        _ => 1,
    };
    let offer_height = 1 + CARD_HEIGHT + picture_height;
    let places = |area: Rect| {
        Layout::vertical(vec![offer_height; offers.len()])
            .flex(Flex::Center)
            .split(area)
    };
    let mut all_offers = table;
    if !world.is_boarding() {
        let heights = [
            1,
            offer_height * offers.len() as u16,
            zoom * PORTRAIT_HEIGHT,
        ];
        let [heading, middle, next] = Layout::vertical(heights)
            .flex(Flex::Center)
            .spacing(1)
            .areas(table);
        painter.center(heading, verdict(world, Bonus::of(&world.wave), painter));
        draw_next(world, painter, next);
        all_offers = middle;
    }
    for (seat, (offer, &place)) in offers.iter().zip(places(all_offers).iter()).enumerate() {
        draw_offer(world, seat, offer, career, painter, place);
    }
}

fn draw_offer(
    world: &World,
    seat: Seat,
    offer: &Offer,
    career: &Career,
    painter: &mut Painter,
    area: Rect,
) {
    let theme = painter.theme;
    let [heading, row] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    painter.center(heading, question(world, seat, offer, painter));
    let shares_keyboard = painter.interface.company.shares_keyboard();
    let dash = if shares_keyboard && seat > 0 {
        SECOND_DASH
    } else {
        DASH
    };
    let dash_key = painter.interface.keys.first(&[dash]);
    let card = |(index, &item): (usize, &Item)| {
        let mut card = match item {
            Item::Ship(ship) => hangar::card(world, seat, ship),
            _ => upgrade_card(item, &offer.kit, &dash_key),
        };
        card.note = pairing(item, &offer.kit, career).map(|note| (note, theme.gold));
        // Once one is taken, it stands alone.
        (!offer.is_taken || index == offer.cursor).then_some(card)
    };
    let cards: Vec<Option<Card>> = offer.items.iter().enumerate().map(card).collect();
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

/// Whose choice it is, and of what. Once the ship has upgrades, they stand in its place.
fn question(world: &World, seat: Seat, offer: &Offer, painter: &Painter) -> Vec<Span<'static>> {
    let (theme, kit) = (painter.theme, &offer.kit);
    let words = match (words::build(kit), world.edition.slots()) {
        _ if world.is_boarding() => msg!(ship.choose),
        (Some(build), Some(all)) => msg!(
            upgrade.slots,
            build = build,
            used = kit.slots().count(),
            all = all
        ),
        _ => msg!(invasion.choose),
    };
    let name = plate(painter.name_or(seat, PLAYERS[seat]), SHIPS[seat](theme));
    let mut spans = Vec::from_iter((world.players.len() > 1).then_some(name));
    let room = usize::from(cards::WIDTH) - 1 - spans.iter().map(Span::width).sum::<usize>();
    spans.push(plain(
        format!(" {}", fit(&painter.language.say(&words), room).trim_end()),
        theme.text,
    ));
    spans
}

fn upgrade_card(item: Item, kit: &Kit, dash_key: &str) -> Card {
    let Some(upgrade) = item.upgrade() else {
        let points = grouped(kit.edition.score.keeping.into());
        return Card::new(
            text!(upgrade.keep),
            msg!(upgrade.keep_about, points = points),
        )
        .with_icon("keep");
    };
    let rank = item.added_to(*kit).rank(upgrade);
    // What is new to the ship is explained from the start, whatever its rank.
    let about = words::upgrade_about(upgrade, kit.rank(upgrade) + 1, dash_key);
    let mut card = Card::new(words::upgrade_name(upgrade, rank), about).with_icon(upgrade.name());
    if let Item::Swap { old, .. } = item {
        card.cost = Some(msg!(
            upgrade.replaces,
            name = words::upgrade_name(old, rank)
        ));
    }
    card
}

/// Nothing is said of a pair that the player has yet to find.
fn pairing(item: Item, kit: &Kit, career: &Career) -> Option<Message> {
    let (upgrade, after) = (item.upgrade()?, item.added_to(*kit));
    let (fusion, _) = kit
        .edition
        .partner(upgrade)
        .filter(|(fusion, _)| career.met.contains(fusion.name()))?;
    let name = words::fusion(fusion).name;
    match after.fused(fusion) {
        Some(_) => Some(msg!(fusion.makes, name = name)),
        None => after
            .has_partner(upgrade)
            .then(|| msg!(fusion.leads_to, name = name)),
    }
}

pub fn draw_fusions(world: &World, fusions: &[Option<Fusion>], painter: &mut Painter, area: Rect) {
    let (table, zoom) = cards::table(area);
    let rows = Layout::vertical([2, CARD_HEIGHT + zoom * ICON_HEIGHT]).flex(Flex::Center);
    let [heading, row] = rows.areas(table);
    let theme = painter.theme;
    painter.center(
        heading,
        plate(painter.get(text!(fusion.heading)), theme.gold),
    );
    painter.hotspots.add(area, [Key::Char('1')]);
    let made = (0..)
        .zip(fusions)
        .filter_map(|(seat, fusion): (Seat, _)| Some((seat, (*fusion)?)));
    for ((seat, fusion), &place) in made.clone().zip(cards::places(made.count(), row).iter()) {
        let entry = words::fusion(fusion);
        let [first, second] = world.edition.recipes()[&fusion]
            .of
            .map(|half| words::upgrade_name(half, 1));
        let card = Card {
            note: Some((
                msg!(fusion.recipe, first = first, second = second),
                theme.dim,
            )),
            ..Card::new(entry.name, entry.about).with_icon(fusion.name())
        };
        card.draw(
            painter.get(entry.name),
            Some(SHIPS[seat](theme)),
            painter,
            place,
        );
    }
}

fn draw_next(world: &World, painter: &mut Painter, area: Rect) {
    let place = world.wave.place.next();
    let newcomer = world.edition.sector(world.sector_at(place)).newcomer(place);
    if let Some(kind) = newcomer.filter(|kind| !world.stats.met.contains(kind)) {
        draw_newcomer(kind, painter, area);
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
