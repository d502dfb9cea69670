//! What is shown between the fights.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::ART;
use super::figures::{self, SHIPS};
use crate::engine::{Choice, Seat};
use crate::games::invasion::campaign::{Kind, Upgrade};
use crate::games::invasion::controls::{DASH, SECOND_DASH};
use crate::games::invasion::rules::{Bonus, Offer, World};
use crate::games::invasion::words::{self, PLAYERS};
use crate::input::Key;
use crate::text::{Message, grouped, msg, text, tr};
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};

pub const WIDTH: u16 = 76;
/// With this much room the pictures are twice as large.
const ROOM_TO_ZOOM: Size = Size::new(114, 30);
const CARD_WIDTH: u16 = 24;
/// A frame round three lines.
pub const CARD_HEIGHT: u16 = 5;
const ICON_HEIGHT: u16 = 5;
const PORTRAIT_HEIGHT: u16 = 4;
const PORTRAIT_WIDTH: u16 = 14;

pub struct Card {
    pub title: Message,
    pub about: Message,
    pub icon: Option<Upgrade>,
}

pub fn draw_briefing(world: &World, painter: &mut Painter, area: Rect) {
    let Some(twist) = world.setup.twist.map(words::twist) else {
        return;
    };
    let theme = painter.theme;
    let rows = Layout::vertical([5, 2, 2, 3, 3]).flex(Flex::Center);
    let [logo, heading, name, about, gifts] = rows.areas(centered(area, WIDTH, area.height));
    draw_logo(painter, logo);
    painter.center(
        heading,
        plain(painter.get(text!(invasion.twist)), theme.dim),
    );
    painter.center(name, plate(painter.get(twist.name), theme.gold));
    painter.centered_paragraph(about, painter.get(twist.about), theme.text);
    let dash_key = painter.interface.keys.first(&[DASH]);
    let language = painter.language;
    for (row, upgrade) in gifts.rows().zip(world.players[0].kit.held()) {
        let name = language.say(&words::upgrade_name(upgrade, 1));
        let about = language.say(&words::upgrade_about(upgrade, 1, &dash_key));
        painter.center(
            row,
            vec![
                bold(name, theme.cool),
                plain(format!("  {about}"), theme.dim),
            ],
        );
    }
}

fn draw_logo(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    painter.picture(area, theme.background, |canvas| {
        let middle = (canvas.width() / 2.0, canvas.height() / 2.0 - 1.0);
        ART.sprite("logo_invasion")
            .draw_centered(canvas, middle, 1.0, &[theme.accent]);
    });
}

pub fn draw_bonus(world: &World, bonus: Bonus, painter: &mut Painter, area: Rect) {
    let [_, place, _] = Layout::vertical([Fill(1), Length(1), Fill(4)]).areas(area);
    let line = Line::from(verdict(world, bonus, painter));
    let place = centered(place, line.width() as u16, 1);
    painter.fill(place, painter.theme.background);
    painter.left(place, line);
}

/// What was cleared, and what that earned.
fn verdict(world: &World, bonus: Bonus, painter: &Painter) -> Vec<Span<'static>> {
    let (theme, language) = (painter.theme, painter.language);
    let place = world.wave.place;
    let heading = match world.edition.plan(place) {
        Some(_) => msg!(invasion.cleared, number = place.0 + 1),
        None => msg!(
            invasion.boss_down,
            boss = words::enemy(world.edition.sector(place).boss.kind).name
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

pub fn draw_offers(world: &World, offers: &[Offer], painter: &mut Painter, area: Rect) {
    let is_alone = offers.len() == 1;
    let is_roomy = area.width >= ROOM_TO_ZOOM.width && area.height >= ROOM_TO_ZOOM.height;
    let zoom: u16 = if is_roomy { 2 } else { 1 };
    let offer_height = 1 + CARD_HEIGHT + if is_alone { zoom * ICON_HEIGHT } else { 0 };
    let heights = [
        1,
        offer_height * offers.len() as u16,
        zoom * PORTRAIT_HEIGHT,
    ];
    let width = if is_roomy { ROOM_TO_ZOOM.width } else { WIDTH };
    let rows = Layout::vertical(heights).flex(Flex::Center).spacing(1);
    let [heading, all_offers, next] = rows.areas(centered(area, width, area.height));
    painter.center(heading, verdict(world, Bonus::of(&world.wave), painter));
    let places = Layout::vertical(vec![offer_height; offers.len()]).split(all_offers);
    for (seat, (offer, &place)) in offers.iter().zip(places.iter()).enumerate() {
        draw_offer(world, seat, offer, painter, place);
    }
    if let Some(kind) = world.edition.newcomer(world.wave.place.next()) {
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
        (!offer.is_taken || index == offer.cursor).then(|| Card {
            title: words::upgrade_name(upgrade, rank),
            about: words::upgrade_about(upgrade, rank, &dash_key),
            icon: is_alone.then_some(upgrade),
        })
    };
    let cards: Vec<Option<Card>> = offer.upgrades.iter().enumerate().map(card).collect();
    let ink = if offer.is_taken {
        theme.good
    } else {
        theme.accent
    };
    draw_cards(&cards, offer.cursor, ink, painter, row);
    if world.first_chooser() != Some(seat) {
        painter.hotspots.add(row, []);
    }
}

pub fn draw_cards(
    cards: &[Option<Card>],
    cursor: usize,
    ink: Ink,
    painter: &mut Painter,
    area: Rect,
) {
    let (theme, language) = (painter.theme, painter.language);
    let places = Layout::horizontal(vec![
        CARD_WIDTH * area.width.max(WIDTH) / WIDTH;
        cards.len()
    ])
    .flex(Flex::Center)
    .spacing(1)
    .split(area);
    for (index, (card, &place)) in cards.iter().zip(places.iter()).enumerate() {
        let Some(card) = card else { continue };
        painter
            .hotspots
            .add(place, char::from_digit(index as u32 + 1, 10).map(Key::Char));
        let is_selected = index == cursor;
        let title = format!("{} {}", index + 1, language.say(&card.title));
        let inside = painter.frame(
            place,
            &title,
            if is_selected { ink } else { theme.border },
            is_selected,
        );
        let icon_height = place.height.saturating_sub(CARD_HEIGHT);
        let [icon, about] = Layout::vertical([Length(icon_height), Fill(1)]).areas(inside);
        if let Some(upgrade) = card.icon {
            draw_icon(upgrade, painter, icon);
        }
        painter.centered_paragraph(about, &language.say(&card.about), theme.text);
        if is_selected {
            painter.select(place);
        }
    }
}

fn draw_icon(upgrade: Upgrade, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let sprite = ART.sprite(&format!("icon_{}", upgrade.name()));
    painter.picture(area, theme.background, |canvas| {
        let middle = (canvas.width() / 2.0, canvas.height() / 2.0);
        let zoom = f32::from((area.height / ICON_HEIGHT).max(1));
        sprite.draw_centered(
            canvas,
            middle,
            zoom,
            &[theme.text, theme.gold, theme.accent],
        );
    });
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
