//! `replay --export`, and the arguments of a race and a second try.

use super::*;

fn with_run(name: &str) -> Home {
    let home = Home::new();
    home.write("run.rec", sample(name));
    home
}

fn files(home: &Home) -> Vec<String> {
    let entries = std::fs::read_dir(home.path("")).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn every_game_of_every_release_makes_a_gif_of_25_frames_a_second() {
    for name in [
        "shooter",
        "duel",
        "mukjjippa",
        "blackjack-classic",
        "invasion-coop",
        "invasion-rules-2-brush",
    ] {
        let home = with_run(&format!("{name}.rec"));
        let outcome = home.run(
            "replay run.rec --export clips/a.GIF --from 0:01 --to 0:02",
            "",
        );
        assert_eq!(
            outcome.out, "Saved 0:01 to 0:02 as clips/a.GIF\n",
            "{name}: {}",
            outcome.err
        );
        let file = std::fs::File::open(home.path("clips/a.GIF")).unwrap();
        let decoder = gif::Decoder::new(file).unwrap();
        assert_eq!((decoder.width(), decoder.height()), (960, 576));
        assert_eq!(decoder.into_iter().map(Result::unwrap).count(), 25);
    }
}

#[test]
fn a_cast_plays_in_a_terminal_as_the_screen_in_the_players_language() {
    let home = with_run("invasion-rules-2-fan.rec");
    // The second replaces the first.
    for _ in 0..2 {
        assert_eq!(
            home.run("--lang ko replay run.rec --export a.cast --to 1:05", "")
                .status,
            0
        );
    }
    let text = std::fs::read_to_string(home.path("a.cast")).unwrap();
    let (header, events) = text.split_once('\n').unwrap();
    assert_eq!(header, r#"{"version": 2, "width": 80, "height": 24}"#);
    let (mut terminal, mut times) = (
        vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        Vec::new(),
    );
    for line in events.lines() {
        let (time, kind, codes): (f64, String, String) = serde_json::from_str(line).unwrap();
        assert_eq!(kind, "o");
        terminal.process(codes.as_bytes());
        times.push(time);
    }
    assert!(times.is_sorted() && times.len() > 200 && times.ends_with(&[10.0]));
    let screen = terminal.screen().contents();
    assert!(
        screen.contains("침공") && screen.trim_end().ends_with("1:04"),
        "{screen}"
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause_and_no_file_is_touched() {
    let home = with_run("invasion-rules-2-fan.rec");
    home.write("duel.rec", sample("duel.rec"));
    home.write("notes.gif", "my notes");
    home.write("picture.cast", "GIF89a");
    std::fs::create_dir(home.path("folder.gif")).unwrap();
    let before = files(&home);
    for (arguments, cause) in [
        ("run.rec --export a.mp4", "ends in .gif or .cast"),
        ("run.rec --export notes.gif", "another kind of file"),
        ("run.rec --export picture.cast", "another kind of file"),
        ("run.rec --export folder.gif", "another kind of file"),
        (
            "run.rec --export a.gif --from 0:20 --to 0:20",
            "not after its start",
        ),
        ("run.rec --export a.gif --to 0:00", "not after its start"),
        ("run.rec --export a.gif --from 30:00", "ends before 30:00"),
        (
            "run.rec --export a.cast --from 0:00 --to 30:00",
            "ends before 30:00",
        ),
        ("run.rec --export a.gif --from 0:00 --to 5:01", "up to 5:00"),
        ("run.rec --export a.gif --from 0:61", "such as 1:05"),
        ("run.rec --export a.gif --from 12", "such as 1:05"),
        ("run.rec --from 0:01", "--export"),
        ("duel.rec --race", "Only the tile shooter and Invasion"),
        (
            "run.rec --take-over 30:00",
            "the last moment to take over is 7:0",
        ),
        ("run.rec --check --export a.gif", "cannot be used with"),
        ("run.rec --check --from 0:01", "--from"),
    ] {
        let outcome = home.run(&format!("replay {arguments}"), "");
        assert!(
            outcome.status == 2 && outcome.err.contains(cause),
            "{arguments}: {}",
            outcome.err
        );
    }
    assert_eq!(files(&home), before);
    assert_eq!(std::fs::read(home.path("notes.gif")).unwrap(), b"my notes");
}

#[cfg(target_os = "linux")]
#[test]
fn an_export_that_is_killed_leaves_no_file_and_the_old_clip_whole() {
    let home = with_run("invasion-rules-2-fan.rec");
    home.write("old.gif", "GIF89a");
    let mut child = home.spawn("replay run.rec --export old.gif --from 0:00 --to 5:00");
    let has_written = |id: u32| {
        let open = std::fs::read_dir(format!("/proc/{id}/fd"))
            .unwrap()
            .flatten();
        let mut sizes = open.filter_map(|file| std::fs::metadata(file.path()).ok());
        sizes.any(|file| file.len() > 100_000)
    };
    while !has_written(child.id()) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
    assert_eq!(files(&home), ["old.gif", "run.rec"]);
    assert_eq!(std::fs::read(home.path("old.gif")).unwrap(), b"GIF89a");
}

#[cfg(unix)]
#[test]
fn a_friends_file_is_raced_or_taken_over_and_stays_as_it_was() {
    let home = with_run("shooter-level-1.rec");
    for (arguments, caption) in [("--race", "Rival"), ("--take-over 0:05", "Second try")] {
        let mut terminal = home.open("", &format!("replay run.rec {arguments}"));
        terminal.expect(caption).send("\x03");
        assert_eq!(terminal.exit_status(), Some(0));
    }
    assert_eq!(
        std::fs::read_to_string(home.path("run.rec")).unwrap(),
        sample("shooter-level-1.rec")
    );
}
