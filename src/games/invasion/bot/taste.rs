//! Which card a pilot takes: for its ship, for what it holds, and a little by whim.

use rand::RngExt;

use crate::engine::random::Random;
use crate::games::invasion::campaign::{Kit, ShipKind, Upgrade};
use crate::games::invasion::rules::{Item, Offer};

const WHIM: i32 = 10;
const SUITS_SHIP: i32 = 2;
const EACH_RANK: i32 = 2;
const PAIR: i32 = 8;
const FUSION: i32 = 10;

pub fn choose(offer: &Offer, random: &mut Random) -> u8 {
    let liking = |item: &Item| worth(&item.added_to(offer.kit)) + random.random_range(0..WHIM);
    let best = (0..)
        .zip(offer.items.iter().map(liking))
        .max_by_key(|&(_, liking)| liking);
    best.map_or(0, |(card, _)| card)
}

fn worth(kit: &Kit) -> i32 {
    let of_upgrade = |upgrade: Upgrade| {
        let of_ship = if suits(kit.ship, upgrade) {
            SUITS_SHIP
        } else {
            0
        };
        let of_pair = if kit.has_partner(upgrade) {
            PAIR / 2
        } else {
            0
        };
        EACH_RANK * kit.rank(upgrade) as i32 + of_ship + of_pair
    };
    kit.held().map(of_upgrade).sum::<i32>() + FUSION * kit.fusions().count() as i32
}

fn suits(ship: ShipKind, upgrade: Upgrade) -> bool {
    use Upgrade::*;
    match ship {
        ShipKind::Lance => matches!(upgrade, Drill | Ricochet | Twin),
        ShipKind::Fan => matches!(upgrade, Reach | Riposte | Dash),
        ShipKind::Lobber => matches!(upgrade, Wake | Shrapnel | Loader),
        ShipKind::Brush => matches!(upgrade, WideNet | Harvest | Satellite),
    }
}
