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

#[test]
fn a_file_that_another_reader_has_open_is_replaced() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file");
    files::write(&path, "old").unwrap();
    let mut options = fs::File::options();
    // As most Windows programs open a file: others may read and write it, but not replace it.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 3);
    let _reader = options.read(true).open(&path).unwrap();
    files::write(&path, "new").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(names_in(folder.path()), ["file"]);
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
    let file = paths.config.clone();
    fs::write(&file, "# mine").unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    let mut store = Store::new(&CATALOG, paths, Some(file.clone()));
    store.save(&run(1, 7, Outcome::Ended));
    let refusals = [
        store.take_problems().remove(0),
        store.configure(&bind("move_up", "z")).unwrap_err(),
    ];
    for refusal in refusals {
        assert!(in_english(refusal).contains("config.toml is read-only"));
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), "# mine");
}

#[test]
fn what_killed_copies_left_is_swept_but_nothing_in_use_and_nothing_of_anyone_elses() {
    let folder = TempDir::new().unwrap();
    let mut playing = store(&folder);
    playing.save(&run(1, 5, Outcome::Unfinished));
    let in_play = names_in(&playing.paths.unfinished());
    for (name, text) in [
        (".oraksil-draft-in-use", ""),
        (".oraksil-draft-a1b2c3", "version"),
        (".tmpAb12Cd", "version = 1\nruns = [\n"),
        (".tmpOthers", "another program's"),
        ("Cargo.lock", ""),
        ("scores.lock", ""),
        ("unfinished/.tmpAb12Cd", ""),
        ("unfinished/2020-01-01-000000000-00000000.lock", ""),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let draft = fs::File::open(folder.path().join(".oraksil-draft-in-use")).unwrap();
    draft.lock().unwrap();
    store(&folder).library();
    assert_eq!(
        names_in(folder.path()),
        [
            ".oraksil-draft-in-use",
            ".tmpOthers",
            "Cargo.lock",
            "unfinished"
        ]
    );
    assert_eq!(names_in(&playing.paths.unfinished()), in_play);
}

#[test]
fn a_change_that_would_make_the_config_unusable_is_not_written() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut second) = (store(&folder), store(&folder));
    first.configure(&bind("move_up", "z")).unwrap();
    let refusal = in_english(second.configure(&bind("move_down", "z")).unwrap_err());
    assert!(refusal.contains("z is already the key"), "{refusal}");
    assert!(read_config(&CATALOG, &first.paths.config, &mut Vec::new()).is_ok());

    let full = "#".repeat(crate::config::MAX_BYTES as usize);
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
