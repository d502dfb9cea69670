//! The progress file.

use std::fs;

use tempfile::TempDir;

use crate::catalog::CATALOG;
use crate::engine::recording::Outcome;
use crate::goals::{Answer, Mastery};
use crate::store::{Paths, Progress, Reply, Request, Store, StoreError};
use crate::testing::{christmas, english};

const SAMPLE: &str = include_str!("../../../tests/samples/v1/progress.toml");

fn store_in(folder: &TempDir) -> Store {
    let paths = Paths {
        config: folder.path().join("config.toml"),
        data: folder.path().into(),
    };
    Store::new(&CATALOG, paths, None)
}

fn with_file(name: &str, text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn meet(store: &mut Store, topic: &str) {
    let mut progress = Progress::default();
    progress.meet("invasion", topic);
    store.handle([Request::Progress(progress)]);
}

#[test]
fn the_sample_opens_whole() {
    let progress = store_in(&with_file("progress.toml", SAMPLE))
        .library()
        .progress;
    assert!(progress.has_met("invasion", "gunner") && !progress.has_met("invasion", "mirror"));
    assert_eq!(
        progress
            .streaks
            .days(christmas().date().next_day().unwrap()),
        3
    );
    assert!(progress.has_done("invasion", "parry") && progress.learnt.contains("move"));
    assert_eq!(progress.lifetime.get("invasion", "kills"), 412);
    assert_eq!(progress.lifetime.tally("민수", None), [3, 2]);
    let learning = progress.learning("blackjack");
    assert_eq!(learning.mastery("soft-18-v-9"), Mastery::Missed);
    let subjects = CATALOG.cabinet("blackjack").unwrap().subjects.iter();
    let reports: Vec<String> = subjects
        .flat_map(|&subject| learning.report(subject))
        .map(|part| english(&part))
        .collect();
    assert_eq!(
        reports,
        [
            "80% right in 45 answers",
            "trend, by 20 answers: 70% → 90%",
            "50% right in 2 answers, best time 41.2 s"
        ]
    );
}

#[test]
fn figures_add_up_once_across_copies_and_after_a_save_that_failed() {
    let folder = with_file("progress.toml", SAMPLE);
    let run = |number| {
        [Request::Save(Box::new(super::run(
            number,
            10,
            Outcome::Ended,
        )))]
    };
    let [mut one, mut other] = [store_in(&folder), store_in(&folder)];
    one.handle(run(1));
    let library = other.library();
    other.handle([Request::Progress(library.progress)]);

    let [path, aside] = ["progress.toml", "aside"].map(|name| folder.path().join(name));
    fs::rename(&path, &aside).unwrap();
    fs::create_dir(&path).unwrap();
    assert!(matches!(
        other.handle(run(2))[..],
        [Reply::Problem(_), Reply::Saved(_)]
    ));
    fs::remove_dir(&path).unwrap();
    fs::rename(&aside, &path).unwrap();
    other.handle(run(3));
    let progress = store_in(&folder).library().progress;
    assert_eq!(progress.lifetime.get("shooter", "ticks"), 30);
    assert_eq!(progress.lifetime.get("invasion", "kills"), 412);
}

#[test]
fn answers_from_two_copies_each_count_once() {
    let folder = TempDir::new().unwrap();
    let subject = CATALOG.cabinet("blackjack").unwrap().subjects[0];
    let answer = |is_right| {
        Request::Learn(
            "blackjack",
            vec![Answer {
                subject,
                item: None,
                is_right,
                seconds: None,
            }],
        )
    };
    let [mut one, mut other] = [store_in(&folder), store_in(&folder)];
    one.handle([answer(true)]);
    let library = other.library();
    other.handle([answer(false)]);
    other.handle([Request::Progress(library.progress)]);
    one.handle([answer(true)]);
    let report = store_in(&folder)
        .library()
        .progress
        .learning("blackjack")
        .report(subject);
    assert_eq!(english(&report[0]), "66% right in 3 answers");
}

#[test]
fn two_copies_add_to_each_others_progress() {
    let folder = with_file("progress.toml", SAMPLE);
    let [mut one, mut other] = [store_in(&folder), store_in(&folder)];
    meet(&mut one, "nest");
    meet(&mut other, "mirror");
    let progress = store_in(&folder).library().progress;
    assert!(
        ["blue", "nest", "mirror"]
            .iter()
            .all(|topic| progress.has_met("invasion", topic))
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = with_file("progress.toml", &SAMPLE.replace("12-25", "13-45"));
    let mut store = store_in(&folder);
    store.library();
    assert!(matches!(
        store.take_problems()[..],
        [StoreError::SetAside { .. }]
    ));
    assert!(folder.path().join("progress.toml.damaged-1").exists());

    let folder = with_file("progress.toml", "version = 99");
    let mut store = store_in(&folder);
    meet(&mut store, "nest");
    assert!(store.library().progress.has_met("invasion", "nest"));
    assert_eq!(
        fs::read_to_string(folder.path().join("progress.toml")).unwrap(),
        "version = 99"
    );
}

#[test]
fn a_daily_run_of_the_first_release_counts_towards_the_streak() {
    let folder = with_file(
        "scores.toml",
        include_str!("../../../tests/samples/v1/scores.toml"),
    );
    assert!(
        store_in(&folder)
            .library()
            .progress
            .streaks
            .has_played(christmas().date())
    );
}

#[test]
fn a_file_that_is_damaged_or_emptied_is_reported_and_restored_from_its_spare() {
    for damage in ["", "version = 1\nfeats = 3"] {
        let folder = with_file("progress.toml", SAMPLE);
        meet(&mut store_in(&folder), "nest");
        fs::write(folder.path().join("progress.toml"), damage).unwrap();
        for problems in [1, 0] {
            let mut store = store_in(&folder);
            let progress = store.library().progress;
            assert!(progress.has_done("invasion", "parry") && progress.has_met("invasion", "nest"));
            assert_eq!(store.take_problems().len(), problems, "{damage}");
        }
    }
}

#[test]
fn a_file_that_is_deleted_or_cut_anywhere_is_restored_before_its_spare_is_written_over() {
    let folder = with_file("progress.toml", SAMPLE);
    let path = folder.path().join("progress.toml");
    meet(&mut store_in(&folder), "nest");
    let whole = fs::read_to_string(&path).unwrap();
    let ends = whole
        .trim_end()
        .match_indices('\n')
        .flat_map(|(at, _)| [at - 1, at + 1]);
    for length in ends.map(Some).chain([None]) {
        match length {
            Some(length) => fs::write(&path, &whole.as_bytes()[..length]).unwrap(),
            None => fs::remove_file(&path).unwrap(),
        }
        let mut progress = Progress::default();
        progress.meet("invasion", "nest");
        let replies = store_in(&folder).handle([Request::Progress(progress)]);
        assert!(matches!(replies[..], [Reply::Problem(_)]), "{length:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), whole, "{length:?}");
    }
}

#[test]
fn the_sample_with_counted_runs_and_earlier_streaks_opens_whole() {
    let sample = include_str!("../../../tests/samples/v1/progress-counted.toml");
    let progress = store_in(&with_file("progress.toml", sample))
        .library()
        .progress;
    assert_eq!(
        (
            progress.counted.len(),
            progress.streaks.days(christmas().date())
        ),
        (1, 2)
    );
}

#[test]
fn version_2_has_trophies_and_only_in_version_1_do_feats_stand_for_them() {
    let sample = include_str!("../../../tests/samples/v2/progress.toml");
    let wins = |text: &str| {
        let progress = store_in(&with_file("progress.toml", text))
            .library()
            .progress;
        ["lance", "fan"].map(|ship| {
            progress
                .career("invasion")
                .has_won(ship, crate::engine::Level::One)
        })
    };
    assert_eq!(wins(sample), [false, true]);
    assert_eq!(
        wins("version = 1\nfeats.invasion = ['victory']"),
        [true, false]
    );
}
