//! Saving, among other copies and on a hostile disk.

use std::fs;

use super::*;

impl Home {
    /// Of version 1, on many boards.
    fn write_history(&self, runs: usize) -> String {
        let line = |number: usize| {
            let board = format!("daily = \"{}\"", number % 300);
            format!(
                "  {{ board = {{ {board} }}, game = \"duel\", id = \"2020-01-01-{number}\", score = {number} }},\n"
            )
        };
        let text = format!(
            "version = 1\nruns = [\n{}]\n",
            (0..runs).map(line).collect::<String>()
        );
        fs::create_dir_all(self.path("data")).unwrap();
        self.write("data/scores.toml", &text);
        text
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn runs_scored(&self) -> usize {
        let ledgers = self.names_in("data/scores");
        let runs = |name: &String| {
            fs::read_to_string(self.path("data/scores").join(name))
                .unwrap()
                .lines()
                .count()
                - 1
        };
        ledgers.iter().map(runs).sum()
    }

    #[cfg(unix)]
    fn play_in_shell(&self, before: &str, arguments: &str) -> Outcome {
        let script =
            format!("{before}; exec {ORAKSIL} --data-dir data play mukjjippa --plain {arguments}");
        let mut shell = Command::new("sh");
        let mut child = self.prepare(shell.args(["-c", &script])).spawn().unwrap();
        feed(&mut child, &one_round());
        finish(child)
    }
}

#[test]
fn twelve_copies_that_finish_at_once_lose_no_score() {
    let home = Home::new();
    let mut copies: Vec<Child> = (0..12)
        .map(|_| home.spawn("play mukjjippa --plain"))
        .collect();
    copies.iter_mut().for_each(|copy| feed(copy, &one_round()));
    assert!(
        copies
            .into_iter()
            .map(finish)
            .all(|outcome| outcome.status == 0 && outcome.err.is_empty())
    );
    assert_eq!(
        (home.runs_scored(), home.recordings("recordings").len()),
        (12, 12)
    );
}

#[cfg(unix)]
#[test]
fn when_the_disk_is_full_the_game_plays_says_so_and_the_old_scores_survive() {
    let home = Home::new();
    home.run("play mukjjippa --plain", &one_round());
    let before = std::fs::read(home.path("data/scores.toml")).unwrap();
    let outcome = home.play_in_shell("ulimit -f 0", "");
    assert!(outcome.status == 1 && outcome.out.contains("Final winner"));
    assert_eq!(outcome.err.matches("Cannot save").count(), 1);
    assert_eq!(
        std::fs::read(home.path("data/scores.toml")).unwrap(),
        before
    );
}

#[test]
fn a_migration_that_is_killed_at_any_stage_loses_nothing_and_leaves_nothing_behind() {
    for (folder, files) in [
        ("data", 2),
        ("data", 3),
        ("data/scores", 1),
        ("data/scores", 150),
        ("data/scores", 300),
    ] {
        let home = Home::new();
        let old = home.write_history(3000);
        let mut copy = home
            .command("scores")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while home.names_in(folder).len() < files && copy.try_wait().unwrap().is_none() {}
        copy.kill().unwrap();
        copy.wait().unwrap();

        let outcome = home.run("scores", "");
        assert_eq!(
            (outcome.status, outcome.err.as_str(), home.runs_scored()),
            (0, "", 3000)
        );
        assert_eq!(
            home.names_in("data"),
            ["scores", "scores.toml", "scores.v1.toml"]
        );
        assert!(fs::read_to_string(home.path("data/scores.v1.toml")).unwrap() == old);
    }
}

#[test]
fn copies_that_migrate_and_finish_at_once_lose_no_score() {
    let home = Home::new();
    home.write_history(3000);
    let mut copies: Vec<Child> = (0..4)
        .map(|_| home.spawn("play mukjjippa --plain"))
        .collect();
    copies.iter_mut().for_each(|copy| feed(copy, &one_round()));
    for outcome in copies.into_iter().map(finish) {
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    }
    assert_eq!(home.runs_scored(), 3004);
}

#[cfg(unix)]
#[test]
fn a_run_that_finished_on_a_full_disk_is_scored_by_the_next_command() {
    let home = Home::new();
    for _ in 0..12 {
        home.run("play mukjjippa --plain --level 1", &one_round());
    }
    // A recording fits in a kilobyte, and by now the summary does not.
    assert!(
        home.play_in_shell("ulimit -f 2", "--seed 1")
            .err
            .contains("Cannot save")
    );
    let outcome = home.run("scores mukjjippa", "");
    assert!(
        outcome.out.contains("Assisted") && outcome.err.is_empty(),
        "{}",
        outcome.err
    );
    assert_eq!(
        (home.runs_scored(), home.recordings("unfinished").len()),
        (13, 0)
    );
}

#[cfg(unix)]
#[test]
fn the_umask_decides_who_may_use_the_files() {
    use std::os::unix::fs::PermissionsExt;

    for (umask, mode) in [("022", 0o644), ("002", 0o664), ("077", 0o600)] {
        let home = Home::new();
        home.play_in_shell(&format!("umask {umask}"), "--record copy.rec");
        let ledger = home
            .path("data/scores")
            .join(&home.names_in("data/scores")[0]);
        let files = [home.path("copy.rec"), home.path("data/scores.toml"), ledger];
        for path in files.into_iter().chain(home.recordings("recordings")) {
            assert_eq!(
                fs::metadata(&path).unwrap().permissions().mode() & 0o777,
                mode,
                "{path:?}"
            );
        }
    }
}

#[test]
fn no_command_replaces_a_file_of_another_kind() {
    let home = Home::new();
    home.write("throws.txt", "RS PP SR\nSR PP RS\n");
    for command in [
        "play mukjjippa --plain --record mine.toml",
        "play shooter --stage mine.toml --record mine.toml",
        "host duel --bind 127.0.0.1 --record mine.toml",
        "join 127.0.0.1 --record mine.toml",
        "simulate mukjjippa --throws throws.txt --fit mine.toml",
    ] {
        home.write("mine.toml", sample("stage.toml"));
        let outcome = home.run(command, &one_round());
        assert!(
            outcome.status == 2 && outcome.err.contains("another kind"),
            "{command}: {}",
            outcome.err
        );
        assert_eq!(
            fs::read_to_string(home.path("mine.toml")).unwrap(),
            sample("stage.toml")
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_recordings_can_be_on_another_disk() {
    let (home, other_disk) = (Home::new(), TempDir::new_in("/dev/shm").unwrap());
    fs::create_dir(home.path("data")).unwrap();
    std::os::unix::fs::symlink(other_disk.path(), home.path("data/recordings")).unwrap();
    assert_eq!(home.run("play mukjjippa --plain", &one_round()).err, "");
    assert_eq!(
        ["recordings", "unfinished"].map(|folder| home.recordings(folder).len()),
        [1, 0]
    );
}
