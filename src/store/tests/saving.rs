//! Saving, whatever state the disk is in.

use std::path::Path;

use super::*;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn bind(action: &'static str, key: &str) -> [edit::Change; 1] {
    [edit::Change::words("keys", action, vec![key.into()])]
}

#[cfg(unix)]
#[test]
fn a_setting_is_written_through_links_whether_or_not_the_file_is_there_yet() {
    use std::os::unix::fs::symlink;

    let folder = TempDir::new().unwrap();
    let (mut store, target) = (store(&folder), folder.path().join("dotfiles/mine.toml"));
    symlink("link", &store.paths.config).unwrap();
    symlink("dotfiles/mine.toml", folder.path().join("link")).unwrap();
    store.configure(&bind("move_up", "z")).unwrap();
    store.configure(&bind("move_down", "v")).unwrap();
    let text = fs::read_to_string(&target).unwrap();
    assert!(store.paths.config.is_symlink());
    assert!(
        text.contains("move_up = \"z\"\nmove_down = \"v\""),
        "{text}"
    );
}

#[test]
fn a_read_only_config_or_copy_is_left_alone_with_a_notice() {
    let folder = TempDir::new().unwrap();
    let paths = store(&folder).paths;
    let files = [
        (folder.path().join("copy.rec"), RECORDINGS[2].0),
        (paths.config.clone(), "# mine"),
    ];
    for (file, text) in &files {
        fs::write(file, text).unwrap();
        let mut permissions = fs::metadata(file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
    }
    let mut copying = Store::new(&CATALOG, paths, Some(files[0].0.clone()));
    copying.save(&run(1, 7, Outcome::Ended));
    assert!(problems(&mut copying)[0].contains("copy.rec is read-only"));
    let refusal = store(&folder).configure(&bind("move_up", "z")).unwrap_err();
    assert!(in_english(refusal).contains("config.toml is read-only"));
    for (file, text) in files {
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn what_killed_copies_left_is_swept_but_nothing_that_may_be_in_use() {
    let folder = TempDir::new().unwrap();
    let mut playing = store(&folder);
    playing.save(&run(1, 5, Outcome::Unfinished));
    let in_play = names_in(&playing.paths.unfinished());
    for name in [
        ".oraksil-draft-a1b2c3",
        "scores.lock",
        "unfinished/2020-01-01-000000000-00000000.lock",
    ] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    store(&folder).library();
    assert_eq!(
        names_in(folder.path()),
        [".oraksil-draft-a1b2c3", "unfinished"]
    );
    assert_eq!(names_in(&playing.paths.unfinished()), in_play);
    drop(playing);
    store(&folder).library();
    assert_eq!(names_in(folder.path()), ["unfinished"]);
}

#[test]
fn files_that_are_not_ours_are_left_alone_unmentioned_and_uncounted() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    let scored = run(1, 7, Outcome::Ended);
    store.save(&scored);
    let ledger = fs::read_to_string(ledgers(&store).remove(0)).unwrap();
    let others_ledger = ledger.replace("7 2026", "9 2025");
    let earlier_state = run(1, 5, Outcome::Unfinished).to_text();
    let apple_double = "\0\u{5}\u{16}\u{7}Mac OS X";
    let strangers = [
        ("scores/backup_20261230.txt", others_ledger.as_str()),
        ("scores/shooter-level-1_20261230.txt", &ledger),
        ("scores/notes_deadbeef.txt", "buy milk"),
        ("scores/._shooter-level-1_1146969b.txt", apple_double),
        ("stages/._mine.toml", apple_double),
        (
            "unfinished/._2020-01-01-000000000-00000000.rec",
            apple_double,
        ),
        ("unfinished/notes.rec", "buy milk"),
        ("unfinished/backup.rec", &earlier_state),
        ("unfinished/Cargo.lock", ""),
        ("recordings/from-a-friend.rec", RECORDINGS[2].0),
        ("scores.v1.backup.toml", SCORES),
        ("config.lock", "another program's"),
        (".tmpAb12Cd", ""),
    ];
    for (name, text) in strangers {
        files::write_unsynced(&folder.path().join(name), text).unwrap();
    }
    let library = store.library();
    assert!(library.stages.is_empty() && library.unfinished.is_empty());
    assert_eq!(
        (everything(&mut store).runs(), problems(&mut store)),
        (1, vec![])
    );
    fs::remove_file(store.paths.scores()).unwrap();
    assert_eq!(
        (everything(&mut store).runs(), problems(&mut store).len()),
        (1, 1)
    );
    for (name, text) in strangers {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_copy_replaces_only_a_recording_and_a_finished_one_only_by_a_finished_one() {
    let (unfinished, finished) = (run(1, 5, Outcome::Unfinished), run(2, 7, Outcome::Ended));
    for (old, new, is_replaced) in [
        ("", &unfinished, true),
        ("buy milk", &finished, false),
        (&unfinished.to_text(), &finished, true),
        (RECORDINGS[2].0, &unfinished, false),
        (RECORDINGS[2].0, &finished, true),
        (
            &RECORDINGS[2].0.replace("version = 1", "version = 9"),
            &finished,
            false,
        ),
    ] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("copy");
        fs::write(&path, old).unwrap();
        Store::new(&CATALOG, store(&folder).paths, Some(path.clone())).save(new);
        let expected = if is_replaced {
            new.to_text()
        } else {
            old.to_owned()
        };
        assert_eq!(fs::read_to_string(path).unwrap(), expected);
    }
}

#[test]
fn settings_that_come_together_are_written_once_with_their_last_values() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    let keys = ["z", "v"].into_iter().cycle().take(3000);
    let disk = files::faults::fail(1..);
    let replies = store.handle(keys.map(|key| Request::Configure(bind("move_up", key).into())));
    drop(disk);
    assert!(replies.is_empty() && !store.has_work_waiting());
    assert!(
        fs::read_to_string(&store.paths.config)
            .unwrap()
            .contains("move_up = \"v\"")
    );
}

#[test]
fn whatever_a_full_disk_refuses_is_offered_meanwhile_and_written_once_there_is_room() {
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("copy.rec");
    let mut store = Store::new(&CATALOG, store(&folder).paths, Some(copy.clone()));
    let (finished, unfinished) = (run(1, 7, Outcome::Ended), run(2, 5, Outcome::Unfinished));
    let disk = files::faults::fail(0..);
    store.save(&finished);
    store.save(&unfinished);
    store.ask(Request::Configure(bind("move_up", "z").into()));
    let library = store.library();
    assert_eq!(store.take_up(&unfinished.header.id).unwrap(), unfinished);
    drop(disk);
    store.take_problems();
    assert!(store.close().is_empty());
    assert_eq!(read_recording(&copy).unwrap(), finished);
    assert!(store.paths.config.exists());
    drop(store);
    for library in [library, super::store(&folder).library()] {
        assert_eq!(
            (
                library.scores.runs(),
                library.progress.lifetime.get("shooter", "ticks")
            ),
            (1, 7)
        );
        assert_eq!(library.unfinished, std::slice::from_ref(&unfinished.header));
    }
}

#[test]
fn a_header_past_its_limit_is_refused_with_that_limit() {
    for padding in [70_000, 200_000] {
        let text = run(1, 5, Outcome::Unfinished)
            .to_text()
            .replace("%%", &format!("#{}\n%%", "x".repeat(padding)));
        let folder = TempDir::new().unwrap();
        let mut store = store(&folder);
        let path = store
            .paths
            .unfinished_run(&run(1, 5, Outcome::Unfinished).header.id);
        files::write(&path, text).unwrap();
        assert!(in_english(read_recording(&path).unwrap_err()).contains("64 KiB"));
        store.library();
        assert!(problems(&mut store)[0].contains("64 KiB"));
    }
}

#[test]
fn a_change_that_would_make_the_config_unusable_is_not_written() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut second) = (store(&folder), store(&folder));
    first.configure(&bind("move_up", "z")).unwrap();
    let refusal = in_english(second.configure(&bind("move_down", "z")).unwrap_err());
    assert!(refusal.contains("z is already the key"), "{refusal}");
    assert!(read_config(&CATALOG, &first.paths.config, &mut Vec::new()).is_ok());

    let full = "#".repeat(crate::config::MOST_BYTES as usize);
    fs::write(&first.paths.config, &full).unwrap();
    assert!(first.configure(&bind("move_up", "z")).is_err());
    assert!(fs::read_to_string(&first.paths.config).unwrap() == full);
}

#[test]
fn a_copy_that_only_glances_at_a_run_does_not_cost_it_a_save() {
    let (folder, recording) = (TempDir::new().unwrap(), run(1, 5, Outcome::Unfinished));
    let mut store = store(&folder);
    let lock = store.paths.unfinished().join(recording.header.id.as_str());
    let glance = files::Lock::try_take(&lock.with_extension("lock")).unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(10));
        drop(glance);
    });
    store.save(&recording);
    assert_eq!(problems(&mut store), [""; 0]);
}

#[test]
fn the_store_says_once_when_what_failed_has_been_saved() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    let disk = files::faults::fail(0..);
    let replies = store.handle([Request::Configure(bind("move_up", "z").into())]);
    assert!(matches!(replies[..], [Reply::Problem(_)]));
    drop(disk);
    assert!(matches!(store.handle([])[..], [Reply::CaughtUp]));
    assert!(store.handle([]).is_empty());
}
