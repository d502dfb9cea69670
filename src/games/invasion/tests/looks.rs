//! Invasion on screen.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::view::{View, figures};
use super::*;
use crate::engine::Choice;
use crate::testing::{MODERN, drawn, interface, text_of};
use crate::text::Language;
use crate::ui::interface::{Abilities, Blocks, Depth};
use crate::ui::spans::wrap;

const PLAIN: Abilities = Abilities {
    depth: Depth::None,
    ..MODERN
};

fn shown(world: &World, abilities: Abilities, size: (u16, u16)) -> String {
    text_of(&drawn(&interface(abilities), size, |painter, area| {
        View::new(world).draw(world, painter, area)
    }))
}

fn in_both_languages(world: &World) -> String {
    [Language::English, Language::Korean]
        .map(|language| shown(world, Abilities { language, ..PLAIN }, (80, 22)))
        .join("\n\n")
}

#[test]
fn each_enemy_has_a_shape_of_its_own_at_every_scale_with_quadrants_or_without() {
    for blocks in [
        Blocks::Octants,
        Blocks::Sextants,
        Blocks::Quadrants,
        Blocks::Halves,
    ] {
        let mut interface = interface(MODERN);
        interface.blocks = blocks;
        for scale in 4..=16u16 {
            let shape = |kind: &Kind| {
                let buffer = drawn(&interface, (60, 20), |painter, area| {
                    let theme = painter.theme;
                    painter.picture(area, theme.black_tile, |canvas| {
                        figures::draw(canvas, kind.name(), (30.0, 20.0), scale.into(), theme.text);
                    });
                });
                format!("{buffer:?}")
            };
            let shapes: BTreeSet<String> = Kind::VARIANTS.iter().map(shape).collect();
            assert_eq!(shapes.len(), Kind::VARIANTS.len(), "{blocks:?} at {scale}");
        }
    }
}

#[test]
fn in_ascii_each_enemy_has_a_letter_of_its_own_that_shows_wherever_it_stands() {
    let ascii = Abilities {
        unicode: false,
        ..PLAIN
    };
    let mut letters = BTreeSet::new();
    for &kind in Kind::VARIANTS {
        let letter = figures::role(kind)(&interface(ascii).theme).mark().unwrap();
        assert!(letters.insert(letter));
        for nudge in 0..8 {
            let mut world = field(Tile::Black);
            stand(&mut world, kind, 3, 3);
            world.enemies[1].guard = if kind.is_boss() {
                Guard::Full
            } else {
                world.enemies[1].guard
            };
            world.enemies[1].at = world.enemies[1].at
                + Point {
                    x: nudge * TILE / 8,
                    y: nudge * TILE / 7,
                };
            let board = shown(&world, ascii, (80, 22));
            assert!(
                board
                    .lines()
                    .skip(1)
                    .take(20)
                    .any(|line| line.contains(letter)),
                "{kind:?}\n{board}"
            );
        }
    }
}

#[test]
fn the_bosses_the_cards_and_the_ending_look_as_they_did() {
    for (sector, ticks) in SectorName::VARIANTS
        .iter()
        .zip([300, 190, 420, 170, 130, 130])
    {
        let name = EDITION.sector(*sector).boss.kind.name();
        let mut world = World::new(setup(Level::One), 1);
        world.jump_to(*sector, 4);
        make_safe(&mut world);
        wait(&mut world, ticks);
        insta::assert_snapshot!(name, shown(&world, PLAIN, (80, 22)));
    }
    for (name, ships) in [("cards", Whole::LEAST), ("cards_for_two", Whole::MOST)] {
        let mut world = World::new(
            Setup {
                ships,
                ..setup(Level::One)
            },
            1,
        );
        run::to_the_upgrades(&mut world);
        insta::assert_snapshot!(name, in_both_languages(&world));
    }
    let mut world = World::new(
        Setup {
            hangar: vec![ShipKind::VARIANTS.iter().copied().collect()],
            ..setup(Level::One)
        },
        1,
    );
    insta::assert_snapshot!("ships", in_both_languages(&world));
    hold(&mut world, "!0", 20);
    run::sweep(&mut world);
    insta::assert_snapshot!("fork", in_both_languages(&world));
    insta::assert_snapshot!("ending", in_both_languages(&run::at_the_ending()));
}

#[test]
fn the_fireworks_come_to_rest_and_a_won_run_ends_on_them() {
    let mut world = run::at_the_ending();
    let mut later = |ticks| {
        wait(&mut world, ticks);
        shown(&world, PLAIN, (80, 22))
    };
    assert_ne!(later(30), later(30));
    assert_eq!(later(600), later(30));
    hold(&mut world, "!0", 1);
    assert!(world.is_over() && shown(&world, PLAIN, (80, 22)).contains("The invasion is over"));
}

#[test]
fn every_upgrades_words_fit_its_card() {
    for (&upgrade, rank) in Upgrade::VARIANTS
        .iter()
        .flat_map(|upgrade| [(upgrade, 1), (upgrade, 2)])
    {
        for language in [Language::English, Language::Korean] {
            let about = language.say(&words::upgrade_about(upgrade, rank, "e"));
            assert!(wrap(&about, 22).len() <= 3, "{about}");
        }
    }
}

#[test]
fn no_text_is_cut_on_any_card_for_one_or_two() {
    let career = Career {
        met: Fusion::VARIANTS
            .iter()
            .map(|fusion| fusion.name().to_owned())
            .collect(),
        ..Career::default()
    };
    let mut worlds = Vec::new();
    for ships in [Whole::LEAST, Whole::MOST] {
        let hangar = vec![ShipKind::VARIANTS.iter().copied().collect(); 2];
        let bosses = SectorName::VARIANTS.iter().copied().collect();
        worlds.push(World::new(
            Setup {
                ships,
                hangar,
                ..setup(Level::One)
            },
            1,
        ));
        worlds.push(World::new(
            Setup {
                ships,
                bosses,
                ..setup(Level::One)
            },
            1,
        ));
        let mut world = World::new(
            Setup {
                ships,
                ..setup(Level::One)
            },
            1,
        );
        run::sweep(&mut world);
        let seats = world.players.len();
        let forks = SectorName::VARIANTS.chunks(2).map(|sectors| Phase::Fork {
            sectors: sectors.to_vec(),
            cursor: 0,
        });
        let fusions = Fusion::VARIANTS
            .iter()
            .map(|&fusion| Phase::Fused(vec![Some(fusion); seats]));
        let swaps = Upgrade::VARIANTS
            .iter()
            .zip(Upgrade::VARIANTS.iter().cycle().skip(7))
            .map(|(&new, &old)| {
                let mut kit = Kit::empty(EDITION);
                [old, EDITION.partner(new).unwrap().1]
                    .repeat(2)
                    .into_iter()
                    .for_each(|upgrade| kit.take(upgrade));
                let items = vec![Item::Keep, Item::Swap { old, new }, Item::Upgrade(new)];
                Phase::Choosing(vec![
                    Offer {
                        items,
                        cursor: 0,
                        is_taken: false,
                        kit
                    };
                    seats
                ])
            });
        for phase in forks.chain(fusions).chain(swaps) {
            world.phase = phase;
            worlds.push(world.clone());
        }
    }
    let mut cut = BTreeSet::new();
    for (world, language) in worlds.iter().flat_map(|world| {
        Language::VARIANTS
            .iter()
            .map(move |&language| (world, language))
    }) {
        let mut view = View::new(world);
        view.career = career.clone();
        cut.extend(crate::testing::cut_text(|| {
            drawn(
                &interface(Abilities { language, ..MODERN }),
                (80, 23),
                |painter, area| view.draw(world, painter, area),
            );
        }));
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_card_names_the_fusion_that_it_would_make_only_once_that_has_been_found() {
    let mut world = one_rank_from_lightning();
    run::to_the_upgrades(&mut world);
    let says_so = [None, Some("lightning".to_owned())].map(|found| {
        let mut view = View::new(&world);
        view.career.met.extend(found);
        let screen = drawn(&interface(PLAIN), (80, 23), |painter, area| {
            view.draw(&world, painter, area)
        });
        text_of(&screen).contains("Makes ★Lightning!")
    });
    assert_eq!(says_so, [false, true]);
}

#[test]
fn the_four_ships_look_different_and_each_new_enemy_sounds_different() {
    let looks = ShipKind::VARIANTS.iter().map(|&ship| {
        let world = field_for(setup_with(ship, Level::One), Tile::Black);
        let screen = shown(&world, PLAIN, (80, 22));
        screen.lines().skip(1).take(20).collect::<String>()
    });
    assert_eq!(looks.collect::<BTreeSet<_>>().len(), 4);
    let voices: BTreeSet<_> = Kind::VARIANTS
        .iter()
        .map(|&kind| view::sounds::voice(kind))
        .collect();
    assert_eq!(voices.len(), 1 + 4 + 3);
}

#[test]
fn no_text_is_cut_in_a_whole_run_for_one_or_two_or_on_any_days_briefing() {
    use crate::games::invasion::bot::{Bot, Pilot};
    use crate::games::invasion::frontend::InvasionFrontend;
    use crate::games::invasion::modes;
    use crate::play::{Frontend, ResultsView};
    use crate::text::Language;

    let settings = crate::testing::config_with("invasion.lives = 9").settings::<Invasion>();
    let runs = [Selection::level(Level::One), Selection::mode(&modes::COOP)]
        .map(|selection| (Invasion::setup(selection, &settings), u32::MAX));
    let day = |days| crate::testing::christmas().date() + time::Duration::days(days);
    let days = (0..8).map(|days| (modes::daily(day(days), &settings).1, 1));
    let interfaces = [Language::English, Language::Korean]
        .map(|language| crate::testing::interface(Abilities { language, ..MODERN }));
    let mut cut = BTreeSet::new();
    for (setup, ticks) in runs.into_iter().chain(days) {
        let mut state = crate::engine::State::<World>::new(setup, 1);
        let mut frontend = InvasionFrontend::open(state.rules());
        let mut bots = [1, 2].map(|seed| Bot::new(Pilot::Expert, seed));
        while state.tick() < ticks && !state.rules().is_over() && state.rules().wave.place.0 < 16 {
            let world = state.rules();
            for interface in interfaces
                .iter()
                .filter(|_| world.phase_ticks.is_multiple_of(100))
            {
                cut.extend(crate::testing::cut_text(|| {
                    drawn(interface, (80, 23), |painter, area| {
                        frontend.draw(world, painter, area)
                    });
                    drawn(interface, (80, 8), |painter, area| {
                        _ = view::results::Report {
                            world: world.clone(),
                            career: Default::default(),
                        }
                        .draw(painter, area)
                    });
                }));
            }
            let commands: Vec<_> = world
                .awaited()
                .map(|seat| bots[seat].decide(world, seat))
                .collect();
            let events = state.step(&commands).unwrap();
            frontend.observe(state.rules(), &events);
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
