//! However a run is cut off, all that it leaves is kept once, and agrees.

use super::*;
use crate::engine::recording::RoomSeats;
use crate::store::files::faults;

/// A run of each game, and two from rooms.
fn finished_runs() -> Vec<Recording> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1");
    let names = [
        "shooter-rules-2-level-1",
        "invasion-daily-1",
        "duel-rules-2-level-2",
        "mukjjippa-ranked",
        "blackjack-casino",
        "duel-in-a-room",
        "blackjack-in-a-room",
    ];
    let read = |name: &str| {
        let mut recording = read_recording(&samples.join(name).with_extension("rec")).unwrap();
        recording.header.sign(Some("ann".into()));
        recording
    };
    names.map(read).into()
}

/// As the next start finds it.
fn kept(folder: &TempDir) -> (Scores, Progress, Vec<Header>, Vec<Header>) {
    let mut store = store(folder);
    let library = store.library();
    assert_eq!(
        files::list(&store.paths.unfinished(), &["rec"]).len(),
        library.unfinished.len()
    );
    (
        everything(&mut store),
        library.progress,
        store.recorded_runs(),
        library.unfinished,
    )
}

#[test]
fn whichever_write_fails_and_whatever_follows_a_run_is_kept_whole_or_not_at_all() {
    for recording in finished_runs() {
        let folder = TempDir::new().unwrap();
        let nothing = kept(&folder);
        let sound = faults::fail(0..0);
        store(&folder).save(&recording);
        let (writes, whole) = (sound.writes_tried(), kept(&folder));
        assert_eq!(
            (whole.0.runs(), &whole.2[..]),
            (1, std::slice::from_ref(&recording.header))
        );
        assert_ne!(whole.1, nothing.1);

        for first in 0..writes {
            for (last, is_killed) in [
                (first, false),
                (first, true),
                (u32::MAX, false),
                (u32::MAX, true),
            ] {
                let folder = TempDir::new().unwrap();
                let mut store = store(&folder);
                let disk = faults::fail(first..=last);
                store.save(&recording);
                drop(disk);
                if !is_killed {
                    assert_eq!(store.library().progress, whole.1);
                    store.close();
                }
                drop(store);
                let expected = if is_killed && first == 0 {
                    &nothing
                } else {
                    &whole
                };
                assert_eq!(
                    &kept(&folder),
                    expected,
                    "writes {first} to {last} of {}",
                    recording.header.game
                );
            }
        }
    }
}

#[test]
fn a_run_that_turns_up_again_or_is_signed_later_is_not_counted_again() {
    let (folder, mut recording) = (TempDir::new().unwrap(), finished_runs().remove(0));
    let mut store = store(&folder);
    store.save(&recording);
    let (_, progress, ..) = kept(&folder);
    let id = &recording.header.id.clone();
    fs::rename(store.paths.finished_run(id), store.paths.unfinished_run(id)).unwrap();
    assert_eq!(kept(&folder).1, progress);

    recording.header.sign(Some("bob".into()));
    store.save(&recording);
    let (scores, later, recorded, _) = kept(&folder);
    assert_eq!(
        (scores.runs(), later, recorded),
        (1, progress, vec![recording.header])
    );
    assert_eq!(
        scores.latest(&board()).unwrap().details.scorer.as_deref(),
        Some("bob")
    );
}

#[test]
fn the_samples_from_rooms_count_against_those_who_stayed_to_the_end() {
    let folder = TempDir::new().unwrap();
    for recording in &finished_runs()[5..] {
        store(&folder).save(recording);
    }
    let lifetime = kept(&folder).1.lifetime;
    let played = |friend: &str, game: &str| lifetime.tally(friend, Some(game)).iter().sum::<u32>();
    let in_both = |friend: &str| ["duel", "blackjack"].map(|game| played(friend, game));
    assert_eq!(["bob", "cho", "dan"].map(in_both), [[1, 0], [0, 1], [0, 0]]);
}

#[test]
fn a_run_in_a_room_that_was_killed_ends_where_it_was_last_saved() {
    let (folder, mut recording) = (TempDir::new().unwrap(), run(1, 120, Outcome::Unfinished));
    recording.header.room = Some(RoomSeats {
        seat: 0,
        names: vec!["ann".into(), "bob".into()],
    });
    store(&folder).save(&recording);
    let (scores, _, recorded, unfinished) = kept(&folder);
    assert_eq!(
        (scores.runs(), recorded[0].outcome, unfinished.len()),
        (1, Outcome::Ended, 0)
    );
}

#[test]
fn an_earlier_state_of_a_run_that_has_been_scored_is_not_offered() {
    let (folder, earlier) = (TempDir::new().unwrap(), run(1, 5, Outcome::Unfinished));
    let mut store = store(&folder);
    store.save(&run(1, 9, Outcome::Ended));
    files::write(
        &store.paths.unfinished_run(&earlier.header.id),
        earlier.to_text(),
    )
    .unwrap();
    assert!(store.library().unfinished.is_empty());
}
