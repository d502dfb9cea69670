//! How things are drawn.

use super::*;
use crate::engine::{Level, Timed};
use crate::ui::interface::Interface;

fn screen(world: &World, interface: &Interface, size: (u16, u16)) -> ratatui::buffer::Buffer {
    drawn(interface, size, |painter, area| {
        View::new(world).draw(world, painter, area)
    })
}

#[test]
fn a_bullet_has_a_black_head_and_a_trail_that_fades() {
    let (mut world, interface) = (world(Level::Two), testing::interface(MODERN));
    world.ship.gun.normal = 1;
    fire(&mut world, Left);
    wait(&mut world, 25);
    let buffer = screen(&world, &interface, (200, 54));
    let darkest = |x: u16| {
        (0..54)
            .flat_map(|y| [buffer[(x, y)].fg, buffer[(x, y)].bg].map(|color| (y, color)))
            .filter(|(y, _)| (29..=30).contains(y))
            .filter_map(|(_, color)| {
                if let ratatui::style::Color::Rgb(red, green, blue) = color {
                    (red == green && green == blue).then_some(red)
                } else {
                    None
                }
            })
            .min()
    };
    let mut shades: Vec<u8> = (12..90)
        .filter_map(darkest)
        .skip_while(|&shade| shade > 0)
        .take_while(|&shade| shade < 220)
        .map(|shade| shade / 30)
        .collect();
    shades.dedup();
    assert!(shades.len() >= 4 && shades.is_sorted(), "{shades:?}");
}

#[test]
fn the_eight_tiles_round_an_enemy_are_hatched_and_do_no_harm() {
    let mut world = world(Level::One);
    put(&mut world, Kind::Blue, 1, 1);
    // At ten pixels a tile that is 30 columns by 14 whole rows, less the 10 by 6 that the middle
    // tile touches.
    assert_eq!(
        text_of(&screen(&world, &testing::interface(MODERN), (138, 42)))
            .matches('╱')
            .count(),
        30 * 14 - 10 * 6
    );
    put(&mut world, Kind::Blue, 5, 3);
    wait(&mut world, 5);
    assert_eq!(world.lives, 3);
}

#[test]
fn a_kill_or_a_death_makes_a_burst_that_shakes_the_camera() {
    let world = world(Level::One);
    let (mut view, at) = (View::new(&world), world.ship.at);
    let kill = Event::Killed {
        enemy: Enemy {
            at,
            kind: Kind::Blue,
        },
        by: at,
        points: 100,
    };
    for (tick, event) in (0..).zip(&[kill, Event::Died(at)]) {
        view.effects.clear();
        view.observe(
            &world,
            &[Timed {
                tick,
                event: *event,
            }],
        );

        assert_ne!(view.effects.shake(), 0.0);
    }
}

#[test]
fn the_camera_shakes_at_most_twice_a_second_and_never_with_reduced_motion() {
    let world = world(Level::One);
    let (mut view, mut shakes, mut was_still) = (View::new(&world), 0, true);
    let calm = Interface {
        reduced_motion: true,
        ..testing::interface(MODERN)
    };
    let corner = |view: &View, interface: &Interface| {
        text_of(&drawn(interface, (80, 23), |painter, area| {
            view.draw(&world, painter, area)
        }))
        .lines()
        .nth(16)
        .unwrap()
        .to_owned()
    };
    let still = corner(&view, &calm);
    for _ in 0..60 {
        view.observe(
            &world,
            &[Timed {
                tick: 0,
                event: Event::Died(Point::default()),
            }],
        );
        assert_eq!(corner(&view, &calm), still);
        let is_still = view.effects.shake() == 0.0;
        shakes += u32::from(was_still && !is_still);
        was_still = is_still;
        view.effects.advance();
    }
    assert_eq!(shakes, 2);
}

#[test]
fn the_spawn_timer_is_a_bar_at_the_top_and_the_place_is_marked_beforehand() {
    let (mut world, interface) = (world(Level::One), testing::interface(MODERN));
    wait(&mut world, 150);
    let text = text_of(&screen(&world, &interface, (80, 22)));
    let top = text.lines().next().unwrap();
    assert!(
        top.contains("Next enemy")
            && top.matches('━').count().abs_diff(top.matches('─').count()) <= 1,
        "{top}"
    );
    assert!(!text.contains('!'));
    wait(&mut world, 100);
    assert!(text_of(&screen(&world, &interface, (80, 22))).contains('!'));
}

#[test]
fn loaded_and_dropped_bullets_are_seen_to_rotate_at_every_size() {
    for (level, size) in Level::ALL
        .into_iter()
        .flat_map(|level| [(80, 23), (120, 35), (200, 54)].map(|size| (level, size)))
    {
        for (normal, special, dropped) in [(6, 0, 0), (0, 1, 0), (0, 0, 2)] {
            let (mut world, interface) = (world(level), testing::interface(MODERN));
            (world.ship.gun.normal, world.ship.gun.special) = (normal, special);
            world.pickups.push(Pickup {
                at: Spot { x: 1, y: 1 }.center(),
                count: dropped,
            });
            let mut view = View::new(&world);
            let mut frames = Vec::new();
            for _ in 0..150 {
                view.effects.advance();
                frames.push(drawn(&interface, size, |painter, area| {
                    view.draw(&world, painter, area)
                }));
            }
            frames.dedup();
            assert!(
                frames.len() >= 6,
                "{level:?} {size:?} {normal} {special}: {} frames",
                frames.len()
            );
        }
    }
}

#[test]
fn everything_on_the_board_stays_distinct_at_every_colour_depth_and_in_ascii() {
    let changes: [fn(&mut World, Spot); 9] = [
        |_, _| {},
        |world, spot| world.grid.paint(spot, Tile::White),
        |world, spot| world.grid.paint(spot, Tile::Obstacle),
        |world, spot| put(world, Kind::Blue, spot.x, spot.y),
        |world, spot| put(world, Kind::Yellow, spot.x, spot.y),
        |world, spot| (world.ship.at, world.ship.gun.normal) = (spot.center(), 1),
        |world, spot| {
            (world.ship.at, world.ship.gun.normal, world.ship.gun.special) = (spot.center(), 0, 1)
        },
        |world, spot| (world.ship.at, world.ship.gun.normal) = (spot.center(), 0),
        |world, spot| {
            world.pickups.push(Pickup {
                at: spot.center(),
                count: 1,
            })
        },
    ];
    for (depth, unicode) in [Depth::True, Depth::Palette, Depth::Sixteen, Depth::None]
        .into_iter()
        .flat_map(|depth| [(depth, true), (depth, false)])
    {
        let interface = testing::interface(Abilities {
            depth,
            unicode,
            ..MODERN
        });
        let looks = changes.map(|change| {
            let mut world = world(Level::Two);
            change(&mut world, Spot { x: 2, y: 2 });
            let terminal =
                crate::terminal::tests::shown(&screen(&world, &interface, (80, 23)), &interface);
            terminal
                .screen()
                .rows_formatted(0, 20)
                .take(10)
                .collect::<Vec<_>>()
        });
        for (index, look) in looks.iter().enumerate() {
            assert_eq!(
                looks.iter().position(|other| other == look),
                Some(index),
                "{depth:?}, unicode {unicode}"
            );
        }
    }
}

#[test]
fn all_six_bullets_show_inside_a_small_ship_wherever_it_is_in_its_tile() {
    let (mut world, interface) = (world(Level::Two), testing::interface(MODERN));
    let mut view = View::new(&world);
    let hull = interface.theme.player.darkened(0.5);
    for step in 0..150 {
        world.ship.at = Spot { x: 9, y: 5 }.center()
            + Point {
                x: step * 40,
                y: step % 10 * 600,
            };
        view.effects.advance();
        let buffer = drawn(&interface, (80, 23), |painter, area| {
            view.draw(&world, painter, area)
        });
        let in_hull = buffer.content.iter().filter(|cell| cell.bg == hull.into());
        let dots = in_hull.filter(|cell| "●•".contains(cell.symbol())).count();
        assert_eq!(dots, 6, "{}", text_of(&buffer));
    }
}

#[test]
fn a_ship_shows_which_way_it_faces_and_whether_it_is_under_way_at_every_size() {
    let interface = testing::interface(MODERN);
    for (level, size) in Level::ALL
        .into_iter()
        .flat_map(|level| [(80, 23), (120, 35), (200, 54)].map(|size| (level, size)))
    {
        let mut looks = Vec::new();
        for (facing, is_under_way) in [Up, Down, Left, Right]
            .into_iter()
            .flat_map(|way| [(way, false), (way, true)])
        {
            let mut world = world(level);
            (world.ship.facing, world.ship.is_under_way) = (facing, is_under_way);
            let look = screen(&world, &interface, size);
            assert!(!looks.contains(&look), "{level:?} {size:?} {facing:?}");
            looks.push(look);
        }
    }
}

#[test]
fn a_drop_never_covers_an_enemy() {
    let interface = testing::interface(MODERN);
    for size in [(80, 23), (200, 54)] {
        let mut world = world(Level::Two);
        put(&mut world, Kind::Blue, 2, 2);
        let body = |world: &World| {
            let cells = screen(world, &interface, size)
                .content
                .into_iter()
                .enumerate();
            let is_body = |cell: &ratatui::buffer::Cell| {
                cell.symbol() == " " && cell.bg == interface.theme.blue_enemy.into()
            };
            cells.filter(|(_, cell)| is_body(cell)).collect::<Vec<_>>()
        };
        let whole = body(&world);
        world.pickups.push(Pickup {
            at: Spot { x: 2, y: 2 }.center(),
            count: 6,
        });
        assert!(!whole.is_empty() && body(&world) == whole, "{size:?}");
    }
}

#[test]
fn a_kill_on_any_side_of_the_ship_never_hides_it() {
    let (world, interface) = (
        world(Level::Two),
        Interface {
            reduced_motion: true,
            ..testing::interface(MODERN)
        },
    );
    for (size, side) in [(80, 23), (200, 54)]
        .into_iter()
        .flat_map(|size| [Up, Down, Left, Right].map(|side| (size, side)))
    {
        let mut view = View::new(&world);
        let ship_cells = |view: &View| {
            let buffer = drawn(&interface, size, |painter, area| {
                view.draw(&world, painter, area)
            });
            buffer
                .content
                .iter()
                .filter(|cell| [cell.fg, cell.bg].contains(&interface.theme.player.into()))
                .count()
        };
        let (whole, at) = (ship_cells(&view), world.ship.at + side.times(TILE * 5 / 4));
        view.observe(
            &world,
            &[Timed {
                tick: 0,
                event: Event::Killed {
                    enemy: Enemy {
                        at,
                        kind: Kind::Blue,
                    },
                    by: at,
                    points: 100,
                },
            }],
        );
        while view.effects.is_playing() {
            assert!(
                ship_cells(&view) * 4 >= whole * 3,
                "{size:?} {side:?}: {} of {whole}",
                ship_cells(&view)
            );
            view.effects.advance();
        }
    }
}

#[test]
fn in_the_smallest_window_a_full_ring_is_seen_to_turn_and_grey_is_told_from_white() {
    let (mut world, interface) = (world(Level::Three), testing::interface(MODERN));
    let mut view = View::new(&world);
    let mut stills = std::collections::BTreeSet::new();
    for _ in 0..108 {
        view.effects.advance();
        stills.insert(text_of(&drawn(&interface, (80, 23), |painter, area| {
            view.draw(&world, painter, area)
        })));
    }
    assert_eq!(stills.len(), 8);

    world.ship.gun.charge(2);
    let buffer = drawn(&interface, (62, 23), |painter, area| {
        let fit = crate::games::arena::view::Fit::new(&world.grid, area.as_size(), 1);
        view.draw_arena(&world, painter, area, fit)
    });
    let count = |symbol: &str, ink: crate::ui::ink::Ink| {
        buffer
            .content
            .iter()
            .filter(|cell| cell.symbol() == symbol && cell.fg == ink.into())
            .count()
    };
    assert_eq!(count("●", interface.theme.special), 2);
    assert_eq!(
        count("●", interface.theme.bullet) + count("•", interface.theme.bullet),
        4
    );
}
