//! What each upgrade changes.

use super::*;

/// What the trial comes to without the upgrade, and with it.
fn compare<T>(upgrade: Upgrade, tile: Tile, trial: impl Fn(&mut World) -> T) -> [T; 2] {
    [false, true].map(|has_it| {
        let mut world = field(tile);
        if has_it {
            world.players[0].kit.take(upgrade);
        }
        trial(&mut world)
    })
}

/// How many of these enemies one plain shot to the right kills.
fn kills(upgrade: Upgrade, places: &[(i32, i32)]) -> [u32; 2] {
    compare(upgrade, Tile::Black, |world| {
        for &(x, y) in places {
            stand(world, Kind::Yellow, x, y);
        }
        shoot(world, ">");
        wait(world, 20);
        world.stats.kills
    })
}

#[test]
fn ricochet_tail_gun_drill_and_shrapnel_each_reach_a_second_enemy() {
    assert_eq!(kills(Upgrade::Ricochet, &[(12, 5), (11, 1)]), [1, 2]);
    assert_eq!(kills(Upgrade::TailGun, &[(12, 5), (6, 5)]), [1, 2]);
    assert_eq!(kills(Upgrade::Drill, &[(12, 5), (14, 5), (16, 5)]), [1, 2]);
    assert_eq!(
        kills(Upgrade::Shrapnel, &[(12, 5), (13, 4), (15, 3)]),
        [1, 2]
    );
}

#[test]
fn a_drill_pierces_a_shield_from_the_front() {
    let kills = compare(Upgrade::Drill, Tile::Black, |world| {
        stand(world, Kind::Shield, 12, 5);
        world.enemies[1].facing = Direction::Left;
        shoot(world, ">");
        world.stats.kills
    });
    assert_eq!(kills, [0, 1]);
}

#[test]
fn a_riposte_needs_its_bullets_and_spends_them() {
    for (bullets, lives, left) in [(3, 3, 3), (4, 4, 0)] {
        let mut world = field(Tile::White);
        world.players[0].kit.take(Upgrade::Riposte);
        world.players[0].ship.gun = Gun::full(bullets);
        put(&mut world, Kind::Gunner, 18, 5);
        until(&mut world, |world| {
            is_wrecked(world) || world.stats.parries > 0
        });
        assert_eq!(
            (world.lives, world.players[0].ship.gun.loaded()),
            (lives, left)
        );
    }
}

#[test]
fn a_wake_whitens_both_sides() {
    let gained = compare(Upgrade::Wake, Tile::Black, |world| {
        shoot(world, ">");
        hold(world, "d", 120);
        whites(world)
    });
    assert_eq!(gained, [8, 8 + 4 * 7]);
}

#[test]
fn a_dash_crosses_black_and_enemies_unhurt_and_then_has_to_rest() {
    let ends = compare(Upgrade::Dash, Tile::Black, |world| {
        stand(world, Kind::Yellow, 11, 5);
        hold(world, "ed", 60);
        (
            world.players[0].ship.at.spot().x,
            world.stats.kills,
            world.lives,
        )
    });
    assert_eq!(ends, [(9, 0, 4), (13, 1, 4)]);
}

#[test]
fn a_shield_takes_one_hit_and_captured_ground_mends_it() {
    let ends = compare(Upgrade::Shield, Tile::White, |world| {
        put(world, Kind::Yellow, 9, 5);
        wait(world, 60);
        let was_down = !world.players[0].has_shield();
        world.players[0].shield_wear = 2;
        paint(world, Tile::Black, &[(14, 5), (14, 4), (14, 3), (14, 2)]);
        shoot(world, ">");
        (world.lives, was_down, world.players[0].has_shield())
    });
    assert_eq!(ends, [(3, true, false), (4, true, true)]);
}

#[test]
fn a_wide_net_takes_larger_pockets() {
    let left = compare(Upgrade::WideNet, Tile::White, |world| {
        for y in 2..=5 {
            paint(world, Tile::Black, &[(11, y), (12, y), (13, y), (14, y)]);
        }
        shoot(world, ">");
        190 - whites(world)
    });
    assert_eq!(left, [12, 0]);
}

#[test]
fn with_overcharge_a_charged_hit_leaves_the_gun_charged() {
    let guns = compare(Upgrade::Overcharge, Tile::White, |world| {
        stand(world, Kind::Yellow, 12, 5);
        wait(world, 60);
        shoot(world, ">");
        (
            world.players[0].ship.gun.loaded(),
            world.players[0].is_charged(),
        )
    });
    assert_eq!(guns, [(5, false), (5, true)]);
}

#[test]
fn with_riposte_a_loaded_gun_parries_by_itself() {
    let ends = compare(Upgrade::Riposte, Tile::White, |world| {
        put(world, Kind::Gunner, 18, 5);
        wait(world, 160);
        (world.lives, world.stats.kills)
    });
    assert_eq!(ends, [(3, 0), (4, 1)]);
    let ends = compare(Upgrade::Riposte, Tile::White, |world| {
        put(world, Kind::Mortar, 18, 0);
        wait(world, 120);
        (world.lives, world.stats.kills)
    });
    assert_eq!(ends, [(3, 0), (4, 1)]);
}

#[test]
fn a_satellite_fires_at_what_lines_up_and_then_rests() {
    let kills = compare(Upgrade::Satellite, Tile::Black, |world| {
        stand(world, Kind::Yellow, 14, 4);
        stand(world, Kind::Yellow, 4, 6);
        wait(world, 70);
        world.stats.kills
    });
    assert_eq!(kills, [0, 1]);
}

#[test]
fn a_magnet_draws_drops_in_and_charges_a_bullet() {
    let charged = compare(Upgrade::Magnet, Tile::Black, |world| {
        world.pickups.push(Pickup {
            at: spot(16, 1).center(),
            ticks_left: 300,
        });
        wait(world, 100);
        world.players[0].ship.gun.special
    });
    assert_eq!(charged, [0, 1]);
}

#[test]
fn frost_slows_enemies_on_white_only() {
    let ticks = |tile: Tile| {
        compare(Upgrade::Frost, tile, |world| {
            put(world, Kind::Yellow, 18, 5);
            until(world, |world| the(world, Kind::Yellow).at.spot().x == 12)
        })
    };
    let ([plain, frosty], on_black) = (ticks(Tile::White), ticks(Tile::Black));
    assert!(frosty > plain * 9 / 8, "{plain} {frosty}");
    assert_eq!(on_black, [plain; 2]);
}

#[test]
fn a_charged_shot_leaves_a_mine_that_a_chaser_sets_off() {
    let kills = compare(Upgrade::Mines, Tile::White, |world| {
        wait(world, 60);
        shoot(world, ">");
        put(world, Kind::Yellow, 18, 5);
        wait(world, 60);
        world.stats.kills
    });
    assert_eq!(kills, [0, 1]);
}

#[test]
fn twin_shots_come_once_the_multiplier_is_high() {
    let shots = compare(Upgrade::Twin, Tile::White, |world| {
        let mut counts = Vec::new();
        for _ in 0..20 {
            world.players[0].ship.gun = Gun::full(6);
            stand(world, Kind::Yellow, 13, 5);
            hold(world, ">", 1);
            counts.push(world.shots.len());
            wait(world, 30);
        }
        (counts[0], counts[19])
    });
    assert_eq!(shots, [(1, 1), (1, 2)]);
}

#[test]
fn a_long_barrel_and_a_bloom_each_whiten_more() {
    let whitened = |upgrade: Upgrade, enemies: &[i32]| {
        compare(upgrade, Tile::Black, |world| {
            enemies
                .iter()
                .for_each(|&x| stand(world, Kind::Yellow, x, 5));
            shoot(world, ">");
            whites(world)
        })
    };
    assert_eq!(whitened(Upgrade::Reach, &[]), [8, 10]);
    assert_eq!(whitened(Upgrade::Bloom, &[14]), [5, 9]);
}

#[test]
fn a_harvest_and_a_loader_each_bring_a_bullet_back_sooner() {
    let loaded = |upgrade: Upgrade, ticks: u32| {
        compare(upgrade, Tile::White, |world| {
            paint(world, Tile::Black, &[(14, 5), (14, 4)]);
            shoot(world, ">");
            wait(world, ticks);
            world.players[0].ship.gun.loaded()
        })
    };
    assert_eq!(
        [loaded(Upgrade::Harvest, 0), loaded(Upgrade::Loader, 5)],
        [[5, 6]; 2]
    );
}

#[test]
fn a_hammer_stops_what_survives_a_hit() {
    let frozen = compare(Upgrade::Hammer, Tile::Black, |world| {
        put(world, Kind::Nest, 12, 5);
        world.enemies[1].ticks_left = 600;
        shoot(world, ">");
        the(world, Kind::Nest).mood == Mood::Frozen
    });
    assert_eq!(frozen, [false, true]);
}

#[test]
fn a_magazine_holds_a_seventh_bullet_and_spoils_drop_at_the_third_kill() {
    let held = compare(Upgrade::Magazine, Tile::White, |world| {
        world.begin_wave(Place(1));
        world.begin_wave(Place(2));
        world.players[0].ship.gun.loaded()
    });
    assert_eq!(held, [6, 7]);
    let drops = compare(Upgrade::Spoils, Tile::White, |world| {
        world.stats.kills = 2;
        stand(world, Kind::Yellow, 14, 5);
        shoot(world, ">");
        world.pickups.len()
    });
    assert_eq!(drops, [0, 1]);
}
