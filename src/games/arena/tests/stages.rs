//! Stage files.

use super::*;

#[test]
fn a_wrong_stage_is_refused_with_its_line_and_column() {
    let wide = format!("{}\nP", ".".repeat(61));
    let tall = "P.....\n".to_owned() + &"......\n".repeat(40);
    for (rows, expected) in [
        (
            "P.....\n.....\n......\n......",
            "line 4, column 6: this row has 5 tiles, but the first has 6",
        ),
        (
            "P.....\n......\n  ..x...\n......",
            "line 5, column 5: unknown mark \"x\"",
        ),
        (
            "P.....\n...■..\n......\n......",
            "line 4, column 4: unknown mark \"■\"",
        ),
        (
            "......\n......\n......\n......",
            "line 3, column 1: the grid has no start",
        ),
        (
            "P.....\n......\n....P.\n......",
            "line 5, column 5: a second start",
        ),
        (
            "P.....\n..*...\n......\n......",
            "line 4, column 3: wrap, * and + are for duels",
        ),
        (
            "######\n#P...#\n#....#\n######",
            "every edge tile is an obstacle",
        ),
        ("P..", "at least 6x4"),
        (
            &wide,
            "line 3, column 61: the grid is too large: the limit is 60x40",
        ),
        (&tall, "line 43, column 1: the grid is too large"),
    ] {
        for ending in ["\n", "\r\n"] {
            let problem =
                parse(&format!("version = 1\ngrid = '''\n{rows}\n'''").replace('\n', ending))
                    .unwrap_err();
            assert!(
                problem.starts_with("mine.toml") && problem.contains(expected),
                "{problem}"
            );
        }
    }
}

#[test]
fn a_stages_settings_are_checked_too() {
    for (line, expected) in [
        (
            "spawns = 'fast'",
            "spawns = 'fast' is not allowed; it must be one of \"steady\", \"rising\"",
        ),
        ("enemys = 'blue'", "did you mean enemies?"),
        ("version = 2", "from a newer oraksil"),
    ] {
        let problem = parse(&format!(
            "{line}\ngrid = '''\nP.....\n......\n......\n......\n'''"
        ))
        .unwrap_err();
        assert!(
            problem.contains("line 1") && problem.contains(expected),
            "{problem}"
        );
    }
    assert!(
        parse("P.....\n......")
            .unwrap_err()
            .contains("between grid = '''")
    );
}

#[test]
fn a_stage_of_version_1_opens_whole_and_keeps_its_scoreboard() {
    let stage = parse(include_str!("../../../../tests/samples/v1/stage.toml")).unwrap();
    assert_eq!(
        (
            stage.terrain.grid.width,
            stage.terrain.grid.height,
            stage.terrain.start
        ),
        (14, 7, Spot { x: 7, y: 3 })
    );
    assert_eq!(
        (stage.name.as_str(), stage.terrain.fingerprint()),
        ("Courtyard", 2_080_901_185)
    );
}

#[test]
fn there_are_six_duel_stages_each_the_same_for_both_colours_and_some_wrap() {
    let stages = Stage::duels();
    assert_eq!(
        (
            stages.len(),
            stages
                .iter()
                .filter(|stage| stage.terrain.grid.wraps)
                .count()
        ),
        (6, 2)
    );
    for terrain in stages.into_iter().map(|stage| stage.terrain) {
        let grid = &terrain.grid;
        let opposite = |spot: Spot| Spot {
            x: grid.width - 1 - spot.x,
            y: grid.height - 1 - spot.y,
        };
        let swapped = |tile: Tile| [Tile::White, Tile::Black, Tile::Obstacle][tile as usize];
        assert!(
            grid.spots()
                .all(|spot| grid.at(opposite(spot)) == swapped(grid.at(spot)))
        );
        assert_eq!(terrain.second_start, Some(opposite(terrain.start)));
        assert!(
            terrain.special_spots.len() == 2
                && terrain
                    .special_spots
                    .iter()
                    .all(|&spot| terrain.special_spots.contains(&opposite(spot)))
        );
    }
}
