//! Stage files.

use super::*;

#[test]
fn a_wrong_stage_is_refused_with_its_line_and_column() {
    let wide = format!("{}\nP", ".".repeat(61));
    let tall = "P.....\n".to_owned() + &"......\n".repeat(40);
    for (rows, expected) in [
        (
            "P.....\n.....\n......\n......",
            "line 4, column 6: this row has 5 tiles, but others have 6",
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
        parse("name = 'Mine'\nP.....\n......")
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

#[test]
fn a_stage_that_can_only_mean_one_thing_is_the_same_stage_however_it_was_typed() {
    let rows = "..##...\n.oP....\n.......\n.......\n";
    let quoted = |rows: &str| format!("grid = '''\n{rows}'''");
    let meant = parse(&quoted(rows)).unwrap().terrain;
    for text in [
        quoted(&rows.replace("oP", "Op")),
        quoted(&rows.replace("...", "…")),
        quoted(&rows.replace('#', "＃").replace('P', "Ｐ")),
        format!("wrap = False\nversion = 1.0\n{}", quoted(rows)),
        format!("\n{}\n", rows.replace('\n', " \r\n")),
    ] {
        let stage = Stage::read(&crate::testing::stage_file(&text)).unwrap();
        assert_eq!(stage.terrain, meant, "{text}");
    }
}

#[test]
fn a_wrong_character_is_named_before_the_ragged_row_or_the_syntax_error_that_it_causes() {
    for (text, expected) in [
        (
            "grid = ’’’\nP.....\n……\n’’’",
            "line 1, column 8: the quotes are curly (’)",
        ),
        (
            "P.....\n..—...\n",
            "line 2, column 3: unknown mark \"—\" (U+2014)",
        ),
        (
            "P.....\n...\u{200b}...\n",
            "line 2, column 4: there is a space or an invisible character (U+200B)",
        ),
        (
            "P....\n......\n......\n",
            "line 1, column 6: this row has 5 tiles",
        ),
    ] {
        let problem = parse(text).unwrap_err();
        assert!(problem.contains(expected), "{problem}");
    }
}
