//! Slots, swaps and fusions.

use rand::RngExt;
use strum::VariantArray;

use super::*;
use crate::engine::random;
use crate::testing::scaled;

#[test]
fn every_upgrade_is_half_of_one_fusion() {
    let mut halves: Vec<Upgrade> = EDITION
        .recipes()
        .values()
        .flat_map(|recipe| recipe.of)
        .collect();
    halves.sort();
    assert_eq!(halves, Upgrade::VARIANTS);
    assert!(EDITION.recipes().keys().eq(Fusion::VARIANTS));
}

#[test]
fn whatever_is_picked_a_ship_keeps_to_five_slots_and_is_never_forced_to_swap() {
    let (mut swaps, mut fusions) = (0, 0);
    for seed in 0..scaled(20).into() {
        let (mut world, mut random) = (World::new(setup(Level::One), seed), random::seeded(seed));
        while world.wave.place.0 < 3 * WAVES {
            run::sweep(&mut world);
            let mut card = GO_ON;
            if let Phase::Choosing(offers) = &world.phase {
                let Offer { items, kit, .. } = &offers[0];
                let is_swap = |item: &&Item| matches!(item, Item::Swap { .. });
                let offered = items.iter().filter(is_swap).count();
                assert!(
                    items.len() == 3 && offered < 3 && (offered == 0 || kit.is_full()),
                    "{items:?}"
                );
                swaps += offered;
                card = random.random_range(0..3);
            }
            hold(&mut world, &format!("!{card}"), 20);
            assert!(world.players[0].kit.slots().count() <= 5);
        }
        fusions += world.players[0].kit.fusions().count();
    }
    assert!(swaps > 0 && fusions > 0);
}

#[test]
fn the_last_rank_of_a_pair_fuses_it_frees_a_slot_and_is_shown_before_the_next_wave() {
    let mut world = one_rank_from_lightning();
    assert!(world.players[0].kit.is_full());
    run::to_the_upgrades(&mut world);
    hold(&mut world, "!0", 20);
    assert_eq!(world.phase, Phase::Fused(vec![Some(Fusion::Lightning)]));
    assert_eq!(world.players[0].kit.slots().count(), 4);
    assert!(world.standing().met.contains(&"lightning"));
    hold(&mut world, "!0", 20);
    assert_eq!(
        (&world.phase, world.wave.place),
        (&Phase::Fighting, Place(1))
    );
}

#[test]
fn a_swap_brings_the_new_upgrade_in_at_the_rank_of_the_old() {
    let mut world = field(Tile::White);
    take_fully(&mut world, Upgrade::Dash);
    let kit = Item::Swap {
        old: Upgrade::Dash,
        new: Upgrade::Frost,
    }
    .added_to(world.players[0].kit);
    assert_eq!(
        [Upgrade::Dash, Upgrade::Frost].map(|upgrade| kit.rank(upgrade)),
        [0, 2]
    );
}

/// What the trial comes to a rank short of the fusion, and with it.
fn compare<T>(fusion: Fusion, tile: Tile, trial: impl Fn(&mut World) -> T) -> [T; 2] {
    let [first, second] = EDITION.recipes()[&fusion].of;
    [1, 2].map(|ranks| {
        let mut world = field(tile);
        take_fully(&mut world, first);
        (0..ranks).for_each(|_| world.players[0].kit.take(second));
        trial(&mut world)
    })
}

fn kills(fusion: Fusion, places: &[(i32, i32)], act: impl Fn(&mut World)) -> [u32; 2] {
    compare(fusion, Tile::Black, |world| {
        for &(x, y) in places {
            stand(world, Kind::Yellow, x, y);
        }
        act(world);
        wait(world, 20);
        world.stats.kills
    })
}

fn drop_bullets(world: &mut World) {
    world.pickups.push(Pickup {
        at: world.players[0].ship.at,
        ticks_left: 60,
    });
    wait(world, 1);
}

#[test]
fn lightning_a_nova_a_comet_a_railgun_and_a_salvo_each_reach_what_their_halves_do_not() {
    let fire = |world: &mut World| drop(shoot(world, ">"));
    assert_eq!(
        kills(Fusion::Lightning, &[(12, 5), (15, 3), (18, 0)], fire),
        [1, 3]
    );
    assert_eq!(
        kills(Fusion::Nova, &[(5, 4)], |world| (0..3)
            .for_each(|_| fire(world))),
        [0, 1]
    );
    assert_eq!(
        compare(Fusion::Comet, Tile::White, |world| {
            stand(world, Kind::Yellow, 11, 3);
            hold(world, "ed", 20);
            world.stats.kills
        }),
        [0, 1]
    );
    assert_eq!(
        kills(Fusion::Salvo, &[(13, 4), (8, 1)], drop_bullets),
        [0, 2]
    );
    let from_the_edge = |world: &mut World| {
        world.players[0].ship.at = spot(1, 5).center();
        hold(world, ">", 1);
    };
    assert_eq!(kills(Fusion::Railgun, &[(17, 5)], from_the_edge), [0, 1]);
}

#[test]
fn a_blizzard_and_a_tremor_stop_enemies_that_were_not_hit() {
    let is_frozen = |world: &World| the(world, Kind::Blue).mood == Mood::Frozen;
    let frozen = compare(Fusion::Blizzard, Tile::Black, |world| {
        put(world, Kind::Blue, 18, 0);
        drop_bullets(world);
        is_frozen(world)
    });
    assert_eq!(frozen, [false, true]);
    let frozen = compare(Fusion::Tremor, Tile::Black, |world| {
        stand(world, Kind::Yellow, 12, 5);
        put(world, Kind::Blue, 15, 2);
        shoot(world, ">");
        is_frozen(world)
    });
    assert_eq!(frozen, [false, true]);
}

#[test]
fn an_aegis_bursts_as_its_shield_breaks_and_a_quake_from_captured_ground() {
    let is_blast = |event: &Event| matches!(event, Event::Exploded { .. });
    let bursts = compare(Fusion::Aegis, Tile::White, |world| {
        put(world, Kind::Yellow, 9, 5);
        wait(world, 20).iter().any(is_blast)
    });
    assert_eq!(bursts, [false, true]);
    let bursts = compare(Fusion::Quake, Tile::White, |world| {
        paint(world, Tile::Black, &[(14, 5), (14, 4), (14, 3), (14, 2)]);
        shoot(world, ">").iter().any(is_blast)
    });
    assert_eq!(bursts, [false, true]);
}

#[test]
fn a_dynamo_charges_sooner_and_an_orrery_has_three_moons() {
    let charged = compare(Fusion::Dynamo, Tile::White, |world| {
        shoot(world, ">");
        world.players[0].is_charged()
    });
    assert_eq!(charged, [false, true]);
    assert_eq!(
        compare(Fusion::Orrery, Tile::White, |world| world.players[0]
            .moons(0)
            .count()),
        [1, 3]
    );
}
