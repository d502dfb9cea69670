mod damage;
mod damaged_folder;
mod finishing;
mod history;
mod progress;
mod rebuilding;
mod saving;

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::catalog::CATALOG;
use crate::config::Config;
use crate::engine::Level;
use crate::engine::recording::{Assist, RecordingError};
use crate::game::{Launch, Scoreboard, Selection, StageError};
use crate::games::mukjjippa::Mukjjippa;
use crate::games::shooter::Shooter;
use crate::testing::{self, MODERN, english, for_all, in_english};

fn board() -> Scoreboard {
    testing::launch::<Shooter>(Level::One).scoreboard
}
const RECORDINGS: [(&str, i64); 5] = [
    (include_str!("../../tests/samples/v1/shooter.rec"), 456_338),
    (include_str!("../../tests/samples/v1/duel.rec"), 1290),
    (include_str!("../../tests/samples/v1/mukjjippa.rec"), 1),
    (
        include_str!("../../tests/samples/v1/blackjack-classic.rec"),
        1,
    ),
    (
        include_str!("../../tests/samples/v1/blackjack-casino.rec"),
        775,
    ),
];
const SCORES: &str = include_str!("../../tests/samples/v1/scores.toml");

fn store(folder: &TempDir) -> Store {
    Store::new(
        &CATALOG,
        Paths {
            config: folder.path().join("config.toml"),
            data: folder.path().to_owned(),
        },
        None,
    )
}

/// A shooter run in which nothing was pressed for `ticks`, which is also its score.
fn run(number: u64, ticks: u32, outcome: Outcome) -> Recording {
    let header = Header {
        outcome,
        score: ticks.into(),
        steps: ticks,
        ..testing::header(&testing::launch::<Shooter>(Level::One), number)
    };
    Recording {
        header,
        log: format!("{ticks} -\n"),
    }
}

impl Store {
    fn save(&mut self, recording: &Recording) {
        self.ask(Request::Save(Box::new(recording.clone())));
    }

    /// What goes wrong is left for `problems` to take.
    fn ask(&mut self, request: Request) {
        self.answer(request).unwrap();
        self.flush();
    }

    fn configure(&mut self, changes: &[edit::Change]) -> Result<(), StoreError> {
        self.ask(Request::Configure(changes.to_vec()));
        self.take_problems().pop().map_or(Ok(()), Err)
    }
}

fn everything(store: &mut Store) -> Scores {
    store.read_scores(&Wanted::Everything).unwrap()
}

fn problems(store: &mut Store) -> Vec<String> {
    store.take_problems().into_iter().map(in_english).collect()
}

fn ledgers(store: &Store) -> Vec<PathBuf> {
    files::list(&store.paths.ledgers(), &["txt"])
}

fn ranked(scores: &Scores, assisted: bool) -> Vec<(usize, i64)> {
    scores
        .podium(&board(), assisted)
        .iter()
        .map(|place| (place.rank, place.score))
        .collect()
}

#[test]
fn a_new_shooter_board_holds_999_and_1_and_the_best_five_ascend_with_their_ranks() {
    let folder = TempDir::new().unwrap();
    assert_eq!(
        ranked(&store(&folder).library().scores, false),
        [(2, 1), (1, 999)]
    );
    for (number, ticks) in (0..).zip([30, 1200, 10, 50, 40]) {
        store(&folder).save(&run(number, ticks, Outcome::Ended));
    }
    let scores = store(&folder).library().scores;
    assert_eq!(
        ranked(&scores, false),
        [(5, 30), (4, 40), (3, 50), (2, 999), (1, 1200)]
    );
    assert_eq!(scores.places(&board(), false), 7);
}

#[test]
fn an_assisted_run_never_pushes_a_fair_one_off_the_board() {
    let (folder, launch) = (
        TempDir::new().unwrap(),
        testing::launch::<Shooter>(Level::One),
    );
    let mut recording = run(1, 5000, Outcome::Ended);
    recording.header.assists.push(Assist::Help);
    store(&folder).save(&recording);
    let scores = store(&folder).library().scores;
    assert_eq!(
        (ranked(&scores, false), ranked(&scores, true)),
        (vec![(2, 1), (1, 999)], vec![(1, 5000)])
    );
    assert_eq!(
        testing::header(
            &Launch {
                seed: Some(1),
                ..launch.clone()
            },
            1
        )
        .assists,
        [Assist::Seed]
    );
    let changed = testing::config_with("shooter.lives = 9\ninterface.theme = 'light'");
    let assists = |cabinet| {
        testing::header(
            &Launch::new(cabinet, Selection::level(Level::One), &changed),
            1,
        )
        .assists
    };
    assert_eq!(assists(testing::cabinet::<Shooter>()), [Assist::Rules]);
    assert_eq!(assists(testing::cabinet::<Mukjjippa>()), []);
}

#[test]
fn a_run_in_play_is_offered_to_no_other_copy_and_is_scored_once() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut second, id) = (
        store(&folder),
        store(&folder),
        run(1, 5, Outcome::Unfinished).header.id,
    );
    first.save(&run(1, 5, Outcome::Unfinished));
    assert!(second.library().unfinished.is_empty());
    assert!(matches!(second.take_up(&id), Err(StoreError::RunTaken)));
    drop(first);
    assert_eq!(
        (
            second.library().unfinished.len(),
            second.take_up(&id).unwrap()
        ),
        (1, run(1, 5, Outcome::Unfinished))
    );
    second.save(&run(1, 9, Outcome::Ended));
    second.save(&run(1, 9, Outcome::Ended));
    let library = second.library();
    assert_eq!(
        (
            library.unfinished.len(),
            library.scores.runs(),
            fs::read_dir(second.paths.unfinished()).unwrap().count()
        ),
        (0, 1, 0)
    );
}

#[test]
fn a_run_cut_off_between_finishing_and_being_scored_is_scored_at_the_next_start() {
    let (folder, recording) = (TempDir::new().unwrap(), run(1, 7, Outcome::Over));
    let mut store = store(&folder);
    files::write(
        &store
            .paths
            .unfinished()
            .join(format!("{}.rec", recording.header.id.as_str())),
        recording.to_text(),
    )
    .unwrap();
    assert_eq!(store.library().scores.latest(&board()).unwrap().score, 7);
}

#[test]
fn the_newest_fifty_recordings_are_kept_and_every_one_on_a_scoreboard() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    for number in 0..60 {
        store.save(&run(number, 200 - number as u32, Outcome::Ended));
    }
    let kept: Vec<i64> = store
        .recorded_runs()
        .iter()
        .map(|header| 200 - header.score)
        .collect();
    assert_eq!(kept, (0..4).chain(10..60).collect::<Vec<_>>());
}

#[test]
fn files_from_a_newer_version_are_left_alone_and_the_run_is_not_lost() {
    let folder = TempDir::new().unwrap();
    let (mut store, newer) = (store(&folder), "version = 3\nsomething = 'else'\n%%\n");
    let later_run = store.paths.unfinished().join("later.rec");
    files::write(&later_run, newer).unwrap();
    files::write(&store.paths.scores(), "version = 3").unwrap();
    store.save(&run(1, 7, Outcome::Ended));
    store.library();
    let problems = problems(&mut store);
    for file in ["later.rec", "scores.toml"] {
        let expected = format!("{file}: it is version 3, from a newer oraksil");
        assert!(
            problems.iter().any(|problem| problem.contains(&expected)),
            "{problems:?}"
        );
    }
    assert_eq!(
        [later_run, store.paths.scores()].map(|path| fs::read_to_string(path).unwrap()),
        [newer, "version = 3"]
    );
    fs::remove_file(store.paths.scores()).unwrap();
    assert_eq!(store.library().scores.runs(), 1);
}

#[test]
fn a_run_id_is_never_a_path() {
    let text = run(1, 2, Outcome::Unfinished).to_text();
    let id = run(1, 2, Outcome::Unfinished).header.id;
    let error = Recording::parse(&text.replace(id.as_str(), "../../../somewhere")).unwrap_err();
    assert_eq!(
        in_english(error),
        "the recording is damaged (not a run's id)"
    );
}

#[test]
fn a_config_loads_as_editors_save_it_or_the_cause_is_named() {
    let (folder, text) = (TempDir::new().unwrap(), "# 설정\n[shooter]\nlives = 5\n");
    let path = folder.path().join("config.toml");
    let read = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        read_config(&CATALOG, &path, &mut Vec::new())
            .map(|config| config.settings::<Shooter>().lives.get())
            .map_err(|problem| english(&problem))
    };
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(read(&bytes), Ok(5));
    }
    assert!(
        read(b"\n# \xbc\xb3\xc1\xa4\n")
            .unwrap_err()
            .contains("line 2 is not UTF-8")
    );
    let unmarked: Vec<u8> = "\n#".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert!(read(&unmarked).unwrap_err().contains("line 1 is not UTF-8"));
    assert!(
        read(&vec![b'#'; (1 << 20) + 1])
            .unwrap_err()
            .contains("the limit is 1 MiB")
    );
}

fn check(text: &str) -> Result<Header, RecordingError> {
    let recording = Recording::parse(text)?;
    CATALOG
        .cabinet(&recording.header.game)?
        .game
        .check(&recording)
}

#[test]
fn recordings_of_version_1_play_to_their_recorded_results() {
    for (text, score) in RECORDINGS {
        let played = check(text).unwrap();
        assert_eq!(
            (played.score, &played),
            (score, &Recording::parse(text).unwrap().header)
        );
        assert_eq!(
            check(&text.replace("\r\n", "\n").replace('\n', "\r\n")),
            Ok(played)
        );
    }
}

#[test]
fn a_recording_longer_than_a_day_is_refused_before_it_is_played() {
    assert_eq!(
        check(&run(1, 24 * 3600 * 60 + 1, Outcome::Ended).to_text()),
        Err(RecordingError::TooLong)
    );
}

/// A score file of version 1. Every tenth run is on a daily board.
fn version_1(runs: u32) -> String {
    let line = |number: u32| {
        let board = match number % 10 {
            0 => format!("daily = \"2020-01-{:02}\"", number % 28 + 1),
            _ => "level = 1".to_owned(),
        };
        let id = format!("2020-01-01-{number:09}-00000000");
        let score = number * 37 % 1000;
        format!(
            "  {{ board = {{ {board} }}, game = \"shooter\", id = \"{id}\", score = {score} }},\n"
        )
    };
    format!(
        "version = 1\nruns = [\n{}]\n",
        (1..=runs).map(line).collect::<String>()
    )
}
