//! Damaged files of every kind are read or refused cleanly.

use super::*;
use crate::config::TomlFile;

/// Cuts, overwrites and inserts, with pieces that mean something in these formats.
fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    let pieces = vec![
        "",
        "0",
        "9",
        "-1",
        "99999999999999999999",
        "4294967295",
        "\n",
        "\"",
        "'''",
        "[",
        "]",
        "=",
        "#",
        "P",
        "Q",
        "%%",
        "\u{1b}",
        "한",
        "true",
        "1e308",
        "[a.b]\n",
        ".",
        " ",
    ];
    prop::collection::vec((0.0..1.0f64, 0..6usize, prop::sample::select(pieces)), 1..4).prop_map(
        move |edits| {
            let mut characters: Vec<char> = text.chars().collect();
            for (place, cut, piece) in edits {
                // Squared, because the header at the start has more ways to go wrong.
                let start = (place * place * characters.len() as f64) as usize;
                characters.splice(start..(start + cut).min(characters.len()), piece.chars());
            }
            characters.into_iter().collect()
        },
    )
}

fn is_clean(problem: &Message) -> bool {
    [
        crate::text::Language::English,
        crate::text::Language::Korean,
    ]
    .into_iter()
    .all(|language| !language.say(problem).contains(crate::text::is_control))
}

#[test]
fn a_damaged_recording_is_played_or_refused_cleanly() {
    let text = (0..RECORDINGS.len()).prop_flat_map(|index| damaged(RECORDINGS[index].0));
    for_all(256, &text, |text| {
        match Recording::parse(&text).and_then(|recording| {
            CATALOG
                .cabinet(&recording.header.game)?
                .game
                .watch(&recording, &testing::interface(MODERN))
        }) {
            Ok(mut replay) => {
                let interface = testing::interface(MODERN);
                replay.seek(replay.length() / 2, &interface);
                assert!(
                    !testing::text_of(&testing::drawn(&interface, (80, 22), |painter, area| {
                        replay.draw(painter, area)
                    }))
                    .contains('\x1b')
                );
            }
            Err(error) => assert!(is_clean(&error.into())),
        }
    });
}

#[test]
fn a_damaged_stage_is_played_or_refused_cleanly() {
    let text = damaged(include_str!("../../../tests/samples/v1/stage.toml"));
    for_all(256, &text, |text| {
        let (cabinet, selection) = (testing::cabinet::<Shooter>(), Selection::level(Level::One));
        match Launch::on_stage(
            cabinet,
            selection,
            &testing::stage_file(&text),
            &testing::config(),
        ) {
            Ok(launch) => {
                let header = Header {
                    steps: 200,
                    ..testing::header(&launch, 1)
                };
                assert_eq!(
                    check(
                        &Recording {
                            header,
                            log: "200 d>\n".into()
                        }
                        .to_text()
                    )
                    .unwrap()
                    .steps,
                    200
                );
            }
            Err(StageError::Broken(problem)) => {
                assert!(is_clean(&problem) && english(&problem).starts_with("stage: line "))
            }
            Err(_) => assert!(
                text.contains('Q'),
                "only a second start makes it another game's"
            ),
        }
    });
}

#[test]
fn a_damaged_config_is_read_or_refused_cleanly() {
    let text = damaged(CATALOG.defaults.text);
    for_all(256, &text, |text| {
        let mut problems = Vec::new();
        let read = Config::read(
            &CATALOG,
            TomlFile {
                name: "config",
                text: &text,
            },
            &mut problems,
        );
        problems.extend(read.err());
        assert!(
            problems
                .iter()
                .all(|problem| is_clean(problem) && english(problem).starts_with("config: line "))
        );
    });
}

#[test]
fn a_damaged_score_file_is_read_or_refused_cleanly() {
    let text = damaged(SCORES);
    for_all(256, &text, |text| match Scores::parse(&text) {
        Ok(scores) => assert!(
            scores
                .all_boards(&CATALOG)
                .iter()
                .all(|board| is_clean(&board.title()))
                && Scores::parse(&scores.to_text()) == Ok(scores)
        ),
        Err(ScoresError::Damaged(cause)) => assert!(is_clean(&cause)),
        Err(ScoresError::Newer(_)) => assert!(!text.starts_with("version = 1\n")),
    });
}
