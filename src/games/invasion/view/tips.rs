//! What the marks mean, a new ship's knack and two players' keys, a line at a time through the first wave.

use crate::engine::TICKS_PER_SECOND;
use crate::games::arena::actions::Keyset;
use crate::games::invasion::rules::{Phase, World};
use crate::games::invasion::words;
use crate::text::{Message, msg};
use crate::ui::interface::Interface;

const TIP_TICKS: u32 = 7 * TICKS_PER_SECOND;

pub fn current(world: &World, interface: &Interface) -> Option<Message> {
    let is_watched = interface.company.watched.is_some();
    if world.wave.place.0 > 0 || world.phase != Phase::Fighting || is_watched {
        return None;
    }
    let for_two = [
        match interface.company.own {
            None => Keyset::of_two(interface),
            Some(0) => msg!(invasion.tip_first_ship),
            Some(_) => msg!(invasion.tip_second_ship),
        },
        msg!(invasion.tip_ground),
        msg!(invasion.tip_rescue),
    ];
    let seats = interface
        .company
        .own
        .map_or(0..world.players.len(), |own| own..own + 1);
    let of_ships = world.players[seats]
        .iter()
        .filter_map(|player| words::knack(player.kit.ship));
    let for_all = [
        msg!(invasion.tip_marks),
        msg!(invasion.tip_charge),
        msg!(invasion.tip_multiplier),
    ];
    let mut for_two = for_two.into_iter().filter(|_| world.players.len() > 1);
    let keys = for_two.next();
    keys.into_iter()
        .chain(of_ships)
        .chain(for_two)
        .chain(for_all)
        .nth((world.wave.ticks / TIP_TICKS) as usize)
}
