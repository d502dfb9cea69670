//! Which way a pilot fires.

use super::Bot;
use super::route::Plan;
use super::senses::{Sight, can_hurt, pierces_armour};
use crate::games::arena::rules::{Bullet, Direction, Round, TILE, Tile, capture, per_tick};
use crate::games::invasion::campaign::ShipKind;
use crate::games::invasion::rules::{Enemy, Guard, Mood, Player, World};

/// How far off the lane a body may seem to be, and still be worth a shot.
const LEEWAY: i32 = TILE / 4;
/// It keeps this many bullets for what may come.
const RESERVE: u32 = 3;

impl Bot {
    pub(super) fn choose_shot(
        &self,
        world: &World,
        player: &Player,
        sight: &Sight,
        plan: &Plan,
    ) -> Option<Direction> {
        let has_seen_last = |way: Direction, distance: i32| {
            let flight = (distance.max(0) / per_tick(world.edition.ship.bullet_speed)) as u32;
            self.last_shots[way as usize]
                .is_none_or(|tick| world.stats.ticks - tick > flight + self.senses.delay_ticks)
        };
        let targets = Direction::ALL.into_iter().filter_map(|way| {
            let (enemy, distance) = first_in_line(world, player, sight, way)?;
            let is_tough = enemy.health > 1 || enemy.kind.is_boss();
            let drills = pierces_armour(player) && enemy.guard != Guard::Full;
            let is_worth = (drills || can_hurt(enemy, way, player.is_charged()))
                && (is_tough || has_seen_last(way, distance));
            is_worth.then_some((distance, way))
        });
        let target = targets.min_by_key(|&(distance, _)| distance);
        let way_out = plan.leg.map(|(way, _)| way).filter(|_| plan.is_blocked);

        let pressing = target
            .filter(|&(distance, _)| distance < 3 * TILE)
            .map(|(_, way)| way);
        pressing
            .or_else(|| oncoming_bolt(player, sight))
            .or(way_out.filter(|_| plan.is_in_danger))
            .or_else(|| self.capturing_shot(world, player, sight))
            .or(target.map(|(_, way)| way))
            .or(way_out)
            .or_else(|| clearing_shot(world, player))
    }

    fn capturing_shot(&self, world: &World, player: &Player, sight: &Sight) -> Option<Direction> {
        let captures = |&way: &Direction| {
            let mut grid = world.grid.clone();
            let mut bullet = next_bullet(player, way);
            while bullet.flown < world.range(&player.kit) && bullet.fly(&mut grid, TILE) {}
            sight.is_any_in(&capture::take(
                &mut grid,
                &world.grid,
                world.largest_pocket(),
            ))
        };
        Direction::ALL
            .into_iter()
            .filter(|_| self.senses.sees_captures && player.kit.ship != ShipKind::Lobber)
            .find(captures)
    }
}

fn next_bullet(player: &Player, way: Direction) -> Bullet {
    Bullet::fired(&player.ship, way, player.next_round())
}

/// What a shot would meet first, and how far off.
fn first_in_line<'a>(
    world: &World,
    player: &Player,
    sight: &'a Sight,
    way: Direction,
) -> Option<(&'a Enemy, i32)> {
    let bullet = next_bullet(player, way);
    let room = world.grid.lane(bullet.at.spot(), way).count() as i32 * TILE + TILE / 2;
    let (range, lobs) = (
        world.range(&player.kit),
        player.kit.ship == ShipKind::Lobber,
    );
    let reach = if lobs { range } else { room.min(range) };
    let in_the_way = sight
        .enemies
        .iter()
        .filter(|enemy| !lobs || enemy.guard != Guard::Full);
    let in_line = in_the_way.filter_map(|enemy| {
        let offset = enemy.at - bullet.at;
        let half_width = enemy.kind.extent().along(way.turned()).abs() + LEEWAY + bullet.spread();
        let distance = offset.along(way);
        let is_in_line =
            offset.along(way.turned()).abs() <= half_width && (0..=reach).contains(&distance);
        (is_in_line && enemy.mood != Mood::Landing).then_some((enemy, distance))
    });
    in_line.min_by_key(|&(_, distance)| distance)
}

fn oncoming_bolt(player: &Player, sight: &Sight) -> Option<Direction> {
    let is_oncoming = |bolt: &&Bullet| {
        let offset = player.ship.at - bolt.at;
        let can_stop = bolt.round == Round::Normal || player.is_charged();
        can_stop
            && offset.along(bolt.direction.turned()).abs() < TILE / 2
            && (0..4 * TILE).contains(&offset.along(bolt.direction))
    };
    sight
        .bolts
        .iter()
        .find(is_oncoming)
        .map(|bolt| bolt.direction.reversed())
}

/// With bullets to spare, it makes room beside itself.
fn clearing_shot(world: &World, player: &Player) -> Option<Direction> {
    let gun = &player.ship.gun;
    let black_nearby = |way: Direction| {
        let near = world.grid.lane(player.ship.at.spot(), way).take(4);
        near.filter(|&spot| world.grid.at(spot) == Tile::Black)
            .count()
    };
    let best = Direction::ALL
        .into_iter()
        .max_by_key(|&way| black_nearby(way))?;
    let opens_lanes = player.kit.ship != ShipKind::Lobber;
    (opens_lanes && gun.loaded() > RESERVE && black_nearby(best) >= 3).then_some(best)
}
