//! Scores from version 1, and scores whose files have been damaged or lost.

use super::*;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

pub fn with_sample_of_version_2() -> TempDir {
    let folder = TempDir::new().unwrap();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v2"),
        folder.path(),
    );
    folder
}

fn with_scores(text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("scores.toml"), text).unwrap();
    folder
}

#[test]
fn scores_of_version_1_become_the_sample_of_version_2_and_the_old_file_is_kept() {
    let (old, new) = (with_scores(SCORES), with_sample_of_version_2());
    let scores = everything(&mut store(&old));
    assert_eq!((scores.runs(), scores.all_boards(&CATALOG).len()), (7, 21));
    assert_eq!(
        scores.last_named().unwrap().details.players,
        ["민수", "bob"]
    );
    assert_eq!(
        fs::read_to_string(old.path().join("scores.v1.toml")).unwrap(),
        SCORES
    );
    for folder in [old, new] {
        let mut store = store(&folder);
        assert_eq!(
            (everything(&mut store), problems(&mut store)),
            (scores.clone(), vec![])
        );
    }
}

#[test]
fn scores_of_version_1_open_whole_in_any_layout_and_at_any_size() {
    let runs: toml::Table = SCORES.parse().unwrap();
    let long_name = format!("scorer = \"{}\", score =", "x".repeat(200_000));
    let over_16_mib = version_1(90).replace("score =", &long_name);
    for (text, count) in [
        (toml::to_string(&runs).unwrap(), 7),
        (
            format!("\u{feff}# mine\r\n{}", SCORES.replace('\n', "\r\n")),
            7,
        ),
        (SCORES.replace("\"duel\"", "\"a later game\""), 7),
        ("version = 1\nruns = []".to_owned(), 0),
        (over_16_mib, 90),
    ] {
        let folder = with_scores(&text);
        let mut store = store(&folder);
        store.library();
        assert_eq!(
            (everything(&mut store).runs(), problems(&mut store)),
            (count, vec![])
        );
    }
}

#[test]
fn another_file_of_version_1_is_merged_in_and_kept_too() {
    let folder = with_scores(&version_1(20));
    store(&folder).save(&run(1, 7, Outcome::Ended));
    fs::write(folder.path().join("scores.toml"), version_1(30)).unwrap();
    assert_eq!(everything(&mut store(&folder)).runs(), 31);
    let kept = ["scores.v1.toml", "scores.v1-2.toml"];
    assert_eq!(
        kept.map(|name| fs::read_to_string(folder.path().join(name)).unwrap()),
        [version_1(20), version_1(30)]
    );
}

#[test]
fn scores_of_version_1_that_cannot_be_migrated_still_open_whole() {
    let folder = with_scores(SCORES);
    let mut store = store(&folder);
    fs::write(store.paths.ledgers(), "in the way").unwrap();
    assert_eq!(store.library().scores.runs(), 7);
    assert!(problems(&mut store)[0].starts_with("Cannot save"));
    assert_eq!(fs::read_to_string(store.paths.scores()).unwrap(), SCORES);
}

#[test]
fn a_file_of_version_1_that_is_cut_short_gives_up_every_whole_line() {
    let cut = &SCORES[..SCORES.len() - 20];
    let folder = with_scores(cut);
    let mut store = store(&folder);
    assert_eq!(everything(&mut store).runs(), 6);
    assert!(problems(&mut store)[0].ends_with("scores.toml.damaged-1"));
    assert_eq!(
        fs::read_to_string(folder.path().join("scores.toml.damaged-1")).unwrap(),
        cut
    );
}

#[test]
fn a_score_file_cut_short_anywhere_is_reported_and_rebuilt() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    store.save(&run(1, 7, Outcome::Ended));
    let whole = everything(&mut store);
    for path in [store.paths.scores(), ledgers(&store).remove(0)] {
        let text = fs::read(&path).unwrap();
        for length in (0..text.len() - 1).step_by(5) {
            fs::write(&path, &text[..length]).unwrap();
            assert_eq!(everything(&mut store), whole);
            assert!(
                !problems(&mut store).is_empty(),
                "{length} bytes of {path:?}"
            );
            assert_eq!(fs::read(&path).unwrap(), text);
        }
    }
}

#[test]
fn deleted_scores_are_rebuilt_from_whatever_is_left() {
    for deleted in [
        &["scores.toml"][..],
        &["scores"],
        &["scores.toml", "scores"],
        &["scores.toml", "recordings", "scores.v1.toml"],
    ] {
        let folder = with_scores(SCORES);
        let mut store = store(&folder);
        store.save(&run(1, 7, Outcome::Ended));
        for path in deleted.iter().map(|name| folder.path().join(name)) {
            fs::remove_file(&path)
                .or_else(|_| fs::remove_dir_all(&path))
                .unwrap();
        }
        assert_eq!(everything(&mut store).runs(), 8, "{deleted:?}");
        assert!(matches!(
            store.take_problems()[..],
            [StoreError::Rebuilt(_)]
        ));
    }
}

#[test]
fn a_save_cut_off_after_the_ledger_scores_the_run_once_and_still_prunes() {
    let (folder, before) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut store = store(&folder);
    for number in 0..50 {
        store.save(&run(number, 10 + number as u32, Outcome::Ended));
    }
    copy_folder(folder.path(), before.path());
    let cut_off = run(50, 9, Outcome::Ended);
    store.save(&cut_off);

    copy_folder(&store.paths.ledgers(), &before.path().join("scores"));
    files::write(&before.path().join("unfinished/run.rec"), cut_off.to_text()).unwrap();
    let mut next = super::store(&before);
    assert_eq!(
        (next.library().scores.runs(), problems(&mut next)),
        (51, vec![])
    );
    assert_eq!(next.recorded_runs(), store.recorded_runs());
}

#[test]
fn a_key_that_a_later_release_adds_to_a_run_outlasts_a_rebuild() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    store.save(&run(1, 7, Outcome::Ended));
    let ledger = ledgers(&store).remove(0);
    let named = fs::read_to_string(&ledger)
        .unwrap()
        .replace("{}", "{ name = 'ann' }");
    fs::write(&ledger, &named).unwrap();
    store.save(&run(2, 9, Outcome::Ended));
    assert!(fs::read_to_string(&ledger).unwrap().starts_with(&named));
    assert_eq!(
        (everything(&mut store).runs(), problems(&mut store)),
        (2, vec![])
    );
}
