//! Scores after many runs.

use super::*;
use crate::engine::{Board, Ruleset};

fn boards() -> [Board; 3] {
    let own = Board::Own {
        name: "../마당\n".into(),
        fingerprint: 7,
    };
    [
        Board::Level(Level::One),
        Board::Daily("2026-12-25".into()),
        own,
    ]
}

#[test]
fn every_rank_is_what_sorting_all_the_runs_would_give() {
    let runs = prop::collection::vec((0..3usize, 0..12u32, any::<bool>(), 0..40u64), 1..40);
    for_all(12, &runs, |runs| {
        let folder = TempDir::new().unwrap();
        let mut all: Vec<Header> = Vec::new();
        for (board, score, is_assisted, number) in runs {
            let mut recording = run(number, score * 111, Outcome::Ended);
            recording.header.board = boards()[board].clone();
            recording
                .header
                .assists
                .extend(is_assisted.then_some(Assist::Seed));
            if all.iter().any(|known| known.id == recording.header.id) {
                continue;
            }
            store(&folder).save(&recording);
            store(&folder).save(&recording);
            let last = recording.header;
            all.push(last.clone());

            let scoreboard = Scoreboard::of_run(&CATALOG, &last).unwrap();
            let house = if is_assisted { &[][..] } else { &[999, 1] };
            let rivals = all
                .iter()
                .filter(|run| (&run.board, &run.assists) == (&last.board, &last.assists));
            let mut sorted: Vec<_> = house.iter().map(|&score| (score, None)).collect();
            sorted.extend(rivals.map(|run| (run.score, Some(&run.id))));
            sorted.sort_by_key(|&(score, _)| -score);

            let mut store = store(&folder);
            let scores = store
                .read_scores(&Wanted::Boards(vec![(&scoreboard).into()]))
                .unwrap();
            let podium = scores.podium(&scoreboard, is_assisted);
            let shown = podium
                .iter()
                .rev()
                .map(|place| (place.score, place.run.map(|run| &run.id)));
            assert!(shown.eq(sorted.iter().copied().take(5)));
            let rank = scores.place_of(&scoreboard, &last.id).unwrap().rank;
            assert_eq!(sorted[rank - 1].1, Some(&last.id));
            assert_eq!(scores.places(&scoreboard, is_assisted), sorted.len());
            if board == 0 {
                assert_eq!(
                    store.library().scores.podium(&scoreboard, is_assisted),
                    podium
                );
            }
            assert_eq!(problems(&mut store), [""; 0]);
        }
    });
}

#[test]
fn neither_starting_nor_finishing_a_run_reads_the_history() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    fs::write(store.paths.scores(), version_1(5000)).unwrap();
    store.library();
    assert!(fs::metadata(store.paths.scores()).unwrap().len() < 10_000);

    // Whatever read one of these would report it as damaged.
    for ledger in ledgers(&store) {
        fs::write(&ledger, vec![b'?'; fs::read(&ledger).unwrap().len()]).unwrap();
    }
    let mut last = run(1, 5000, Outcome::Ended);
    last.header.ruleset = Ruleset::FIRST;
    store.save(&last);
    let scores = store.library().scores;
    let board = Scoreboard::of_run(&CATALOG, &last.header).unwrap();
    assert_eq!(problems(&mut store), [""; 0]);
    assert_eq!(
        (scores.places(&board, false), scores.best(&board)),
        (4503, Some(5000))
    );
}

#[test]
fn a_recording_goes_once_it_is_neither_recent_nor_on_its_podium_whatever_the_board() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    let mut play = |number: u64, board: usize, score: u32| {
        let mut recording = run(number, score, Outcome::Ended);
        recording.header.board = boards()[board].clone();
        store.save(&recording);
        store
            .recorded_runs()
            .iter()
            .map(|run| run.score)
            .filter(|&score| score >= 1000)
            .collect::<Vec<_>>()
    };
    for number in 0..6 {
        play(number, 1, 1000 + number as u32);
    }
    let after_fifty = (6..56).map(|number| play(number, 0, 2)).last();
    assert_eq!(after_fifty.unwrap(), [1001, 1002, 1003, 1004, 1005]);
    assert_eq!(play(56, 1, 2000), [1002, 1003, 1004, 1005, 2000]);
}

#[test]
fn a_run_that_could_not_be_scored_counts_meanwhile_and_is_scored_once_there_is_room() {
    let folder = TempDir::new().unwrap();
    let mut playing = store(&folder);
    fs::write(playing.paths.ledgers(), "in the way").unwrap();
    playing.save(&run(1, 7, Outcome::Ended));
    assert!(problems(&mut playing)[0].starts_with("Cannot save"));
    assert_eq!(playing.library().scores.runs(), 1);
    drop(playing);
    assert_eq!(store(&folder).library().scores.runs(), 1);

    let mut later = store(&folder);
    fs::remove_file(later.paths.ledgers()).unwrap();
    later.catch_up();
    assert_eq!(
        (
            everything(&mut store(&folder)).runs(),
            later.recorded_runs().len()
        ),
        (1, 1)
    );
}

#[test]
fn a_run_that_could_not_be_saved_has_its_rank_however_low() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    for number in 0..8 {
        store.save(&run(number, 100, Outcome::Ended));
    }
    fs::remove_dir(store.paths.unfinished()).unwrap();
    fs::write(store.paths.unfinished(), "in the way").unwrap();
    let unsaved = run(8, 7, Outcome::Ended);
    store.save(&unsaved);
    let scores = everything(&mut store);
    assert_eq!(
        scores.place_of(&board(), &unsaved.header.id).unwrap().rank,
        10
    );
}

#[test]
fn the_lost_ledger_of_a_day_or_a_stage_is_noticed_and_its_recordings_outlast_it() {
    for (later_runs, is_all_read) in [(0, false), (0, true), (55, true)] {
        let folder = TempDir::new().unwrap();
        let mut store = store(&folder);
        let mut daily = run(0, 7, Outcome::Ended);
        daily.header.board = boards()[1].clone();
        store.save(&daily);
        fs::remove_file(ledgers(&store).remove(0)).unwrap();
        for number in 1..=later_runs {
            store.save(&run(number, 7, Outcome::Ended));
        }
        let scoreboard = Scoreboard::of_run(&CATALOG, &daily.header).unwrap();
        let wanted = if is_all_read {
            Wanted::Everything
        } else {
            Wanted::Boards(vec![(&scoreboard).into()])
        };
        assert!(
            store
                .read_scores(&wanted)
                .unwrap()
                .latest(&scoreboard)
                .is_some()
        );
        assert!(matches!(
            store.take_problems()[..],
            [StoreError::Rebuilt(_)]
        ));
    }
}

#[test]
fn a_ledger_that_is_out_of_reach_costs_only_its_own_board() {
    let folder = super::rebuilding::with_sample_of_version_2();
    let mut store = store(&folder);
    fs::write(&ledgers(&store)[3], "{ version = 3 }\n").unwrap();
    assert_eq!(everything(&mut store).runs(), 6);
    assert!(problems(&mut store)[0].contains("from a newer oraksil"));
}
