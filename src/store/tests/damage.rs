//! Damaged files of every kind are read or refused cleanly.

use super::*;
use crate::config::TomlFile;

/// Cuts, overwrites and inserts, with pieces that mean something in these formats.
pub fn damaged(text: &str) -> impl Strategy<Value = String> + use<> {
    let text = text.to_owned();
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
        "{",
        "}",
        "*",
        "…",
        "’",
        "True",
        "\u{200b}",
        "\r",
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

pub fn marked_utf16(text: &str) -> impl Iterator<Item = u16> {
    std::iter::once(0xfeff).chain(text.encode_utf16())
}

pub fn is_clean(problem: &Message) -> bool {
    [
        crate::text::Language::English,
        crate::text::Language::Korean,
    ]
    .into_iter()
    .all(|language| {
        !language
            .say(problem)
            .contains(|letter| crate::text::is_control(letter) || letter == '\u{200b}')
    })
}

#[test]
fn a_damaged_recording_is_played_or_refused_cleanly() {
    let text = (0..RECORDINGS.len()).prop_flat_map(|index| damaged(RECORDINGS[index].0));
    for_all(256, &text, |text| {
        match Recording::parse(&text).and_then(|recording| {
            CATALOG.cabinet(&recording.header.game)?.game.watch(
                &recording,
                &testing::interface(MODERN),
                &Default::default(),
            )
        }) {
            Ok(mut replay) => {
                let interface = testing::interface(MODERN);
                replay.seek(replay.length() / 2, &interface);
                while replay.is_seeking() {
                    replay.seek_on();
                }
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
fn a_recording_opens_as_mail_and_editors_leave_it_wherever_it_is() {
    let samples = [
        include_str!("../../../tests/samples/v1/blackjack-unfinished.rec"),
        include_str!("../../../tests/samples/v1/shooter-unfinished.rec"),
    ];
    let changes: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.replace('\n', " \n").into(),
        |text| text.replace('\n', "\t\r\n    ").into(),
        |text| text.replace('\n', "\n\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{}", text.trim_end()).into(),
        |text| marked_utf16(text).flat_map(u16::to_le_bytes).collect(),
        |text| marked_utf16(text).flat_map(u16::to_be_bytes).collect(),
    ];
    for (text, change) in samples
        .iter()
        .flat_map(|text| changes.map(|change| (text, change)))
    {
        let folder = TempDir::new().unwrap();
        let mut store = store(&folder);
        fs::create_dir(store.paths.unfinished()).unwrap();
        fs::write(store.paths.unfinished().join("mine.rec"), change(text)).unwrap();
        let id = store.library().unfinished.remove(0).id;
        let (found, meant) = (store.take_up(&id).unwrap(), Recording::parse(text).unwrap());
        assert_eq!(found.log, meant.log);
        assert_eq!(check(&found.to_text()).unwrap().score, meant.header.score);
    }
}

#[test]
fn a_file_that_nests_too_deep_is_refused_wherever_it_is() {
    let deep = format!(
        "a = {}1{}",
        format!("{{{}a=", "a.".repeat(70)).repeat(70),
        "}".repeat(70)
    );
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    files::write(
        &store
            .paths
            .unfinished()
            .join("2020-01-01-000000000-00000000.rec"),
        format!("{deep}\n%%\n"),
    )
    .unwrap();
    for path in [store.paths.scores(), store.paths.config.clone()] {
        files::write(&path, &deep).unwrap();
    }
    store.library();
    let mut problems: Vec<Message> = store.take_problems().into_iter().map(Into::into).collect();
    problems.extend(
        store
            .configure(&[edit::Change::words("keys", "quit", vec!["x".into()])])
            .err()
            .map(Into::into),
    );
    problems.extend(read_config(&CATALOG, &store.paths.config, &mut Vec::new()).err());
    let stage = testing::stage_file(&deep.replacen('a', "grid", 1));
    let on_stage = testing::cabinet::<Shooter>().game.on_stage(
        Selection::level(Level::One),
        &stage,
        &testing::config(),
    );
    if let Err(StageError::Broken(problem)) = on_stage {
        problems.push(problem);
    }
    let named = problems
        .iter()
        .filter(|problem| english(problem).contains("32 deep"));
    assert_eq!(named.count(), 5);
}
