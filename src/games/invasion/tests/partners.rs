//! Two ships on one board.

use super::*;

fn pair(ship: ShipKind) -> Setup {
    let selection = Invasion::INFO.seating.unwrap().selection(Level::Two, false);
    Setup {
        hangar: vec![[ship].into(); 2],
        ..Invasion::setup(selection, &config().settings::<Invasion>())
    }
}

fn gap(world: &World) -> i32 {
    (world.players[0].ship.at - world.players[1].ship.at).reach()
}

#[test]
fn a_ship_stops_at_the_other_and_a_rescued_one_comes_back_beside_it() {
    let mut world = field_for(pair(ShipKind::Lance), Tile::White);
    world.players[0].ship.at = spot(5, 5).center();
    world.players[1].ship.at = spot(9, 5).center();
    let commands = ["d", "."].map(|order| order.parse().ok().unwrap_or_default());
    (0..240).for_each(|_| _ = step(&mut world, &commands));
    assert!((BODY..TILE).contains(&gap(&world)), "{}", gap(&world));

    world.players[1].life = Life::Wrecked { ticks: 600 };
    world.players[1].ship.at = world.players[0].ship.at;
    step(&mut world, &[Command::default(); 2]);
    assert!(world.players[1].is_flying() && gap(&world) >= BODY);
}

#[test]
fn two_pilots_never_overlap_in_any_ship() {
    for (seed, ship) in (0..).zip([
        ShipKind::Lance,
        ShipKind::Fan,
        ShipKind::Lobber,
        ShipKind::Brush,
    ]) {
        let mut world = World::new(pair(ship), seed);
        let mut bots = [0, 1].map(|seat| Bot::new(Pilot::Regular, seed + seat));
        for _ in 0..6000 {
            let commands = [0, 1].map(|seat| bots[seat].decide(&world, seat));
            step(&mut world, &commands);
            let is_down = |player: &Player| player.is_flying() && player.hop.is_none();
            assert!(
                gap(&world) >= BODY || !world.players.iter().all(is_down),
                "{ship:?}"
            );
            if world.is_over() {
                break;
            }
        }
    }
}
