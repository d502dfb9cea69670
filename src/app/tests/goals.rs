//! Medals, feats, names and lifetime figures.

use super::*;
use crate::engine::recording::Recording;
use crate::engine::{Level, Run};
use crate::games::shooter::{self, Shooter};
use crate::store::files;

/// With the autopilot's first seconds of level 1 waiting to be continued.
pub fn with_autopilots_run(arcade: Arcade, number: u64, seconds: u32) -> Arcade {
    let header = testing::header(&testing::launch::<Shooter>(Level::One), number);
    let (mut run, mut bot) = (
        Run::<shooter::rules::World>::begin(&header).unwrap(),
        shooter::bot::Bot::new(1),
    );
    for _ in 0..seconds * 60 {
        let command = bot.order(run.rules()).into();
        run.give(crate::engine::Seated { seat: 0, command })
            .unwrap();
    }
    let recording: Recording = run.recording();
    files::write(
        &arcade.folder.path().join("data/unfinished/run.rec"),
        recording.to_text(),
    )
    .unwrap();
    arcade.restart()
}

#[test]
fn the_next_medal_is_shown_before_during_and_after_a_run_and_idling_wins_none() {
    let mut arcade = Arcade::new();
    arcade
        .expect("Bronze at 3,500")
        .keys("1 +1")
        .expect("Bronze")
        .expect("3,500");
    arcade
        .until("+60", "Game over")
        .expect("○○○ Bronze at 3,500")
        .keys("r j")
        .expect("○○○ Bronze at 3,500");
    arcade
        .keys("esc @duel")
        .expect("Bronze at 4,000")
        .keys("i tab +1")
        .expect("Bronze at the first boss");
}

#[test]
fn passing_a_medal_and_ones_own_best_is_marked_in_play_and_on_the_results() {
    let mut arcade = with_autopilots_run(Arcade::new(), 1, 44);
    arcade
        .keys("c p")
        .until("+10", "★ Bronze medal! ★")
        .expect("Silver");
    arcade
        .keys("p [End the run]")
        .expect("Bronze medal!")
        .refute("new best")
        .refute("─ best");
    let mut arcade = with_autopilots_run(arcade, 2, 40);
    arcade
        .expect("Silver at 7,000")
        .keys("c p")
        .until("+10", "★ New best! ★");
    let text = arcade.text();
    let score = crate::text::grouped(arcade.recording().unwrap().header.score);
    assert_eq!(
        text.matches(&score).count(),
        2,
        "the best keeps up with the score:\n{text}"
    );
    arcade
        .keys("p [End the run]")
        .expect("a new best!")
        .refute("medal!")
        .expect("─ best")
        .expect("accuracy");
}

#[test]
fn scores_of_the_first_release_have_the_medals_that_they_earned() {
    let folder = TempDir::new().unwrap();
    let scores = include_str!("../../../tests/samples/v1/scores.toml").replace("2480", "7100");
    files::write(&folder.path().join("data/scores.toml"), scores).unwrap();
    let mut arcade = Arcade::with(MODERN, testing::config(), folder);
    arcade
        .keys("@shooter home")
        .expect("7,100 ●●○")
        .expect("Gold at 14,000")
        .select("Tile shooter · Maze")
        .expect("Bronze at 160,000");
}

#[test]
fn mukjjippas_medals_are_with_its_ranked_matches() {
    Arcade::new()
        .keys("right")
        .refute("Bronze")
        .keys("[Ranked]")
        .expect("Bronze at 770");
}

#[test]
fn a_feat_is_announced_once_and_kept_and_an_assisted_run_earns_none() {
    let win = "@mukjjippa 2 1 enter";
    let mut arcade = Arcade::new();
    let mut announcements = 0;
    for _ in 0..40 {
        announcements += usize::from(
            arcade
                .keys(win)
                .until("1 +200 2 +200", "play again")
                .shows("In one go"),
        );
        arcade.keys("r");
    }
    assert_eq!(announcements, 1);
    let mut arcade = arcade.restart();
    arcade
        .keys("j tab")
        .expect("★ In one go")
        .expect("· Unreadable");

    let spray = "+70 up +70 left +70 down +70 right w +9 s +9 ".repeat(60);
    let mut arcade = Arcade::new();
    arcade
        .keys("1 k")
        .keys(&spray)
        .keys("p [End the run]")
        .refute("Feat")
        .refute(" 0 kills");
    arcade.keys("r j tab").expect("0/8");
}

#[test]
fn every_feat_has_its_own_id_and_fits_its_row_in_both_languages() {
    let feats: Vec<_> = CATALOG
        .cabinets
        .iter()
        .flat_map(|cabinet| cabinet.game.feats())
        .collect();
    let ids: std::collections::BTreeSet<_> = feats.iter().map(|feat| feat.id).collect();
    assert!(ids.len() == feats.len() && feats.len() >= 36);
    for language in [Language::English, Language::Korean] {
        let mut arcade = Arcade::with(
            Abilities { language, ..MODERN },
            testing::config(),
            TempDir::new().unwrap(),
        );
        arcade.resize(80, 23).keys("j tab");
        let pages: String = CATALOG
            .cabinets
            .iter()
            .map(|_| arcade.keys("right").text())
            .collect();
        for words in feats.iter().flat_map(|feat| [feat.name, feat.about]) {
            assert!(
                pages.contains(language.get(words)),
                "{}",
                language.get(words)
            );
        }
    }
}

#[test]
fn a_name_is_asked_for_once_and_goes_on_that_score_and_the_later_ones() {
    let mut arcade = Arcade::new();
    arcade.keys("1 +20 p [End the run]").expect("put your name");
    arcade
        .keys("enter +30 p [End the run]")
        .refute("put your name");
    arcade
        .keys("tab rq?abcdefgh")
        .expect("│ rq?abcdefgh")
        .keys("enter")
        .expect("10 letters")
        .keys("esc")
        .expect("Game over");
    arcade
        .keys("tab")
        .send(Event::Paste("\x1b[2J".into()))
        .expect("control character");
    arcade.keys("민수 enter").expect("Game over").expect("민수");
    let mut arcade = arcade.restart();
    let text = arcade
        .refute("missing")
        .keys("1 +40 p [End the run] r j")
        .text();
    assert_eq!(
        [text.matches("민수").count(), text.matches("2026-").count()],
        [2, 1],
        "{text}"
    );

    // The recordings have it too, for when the scores must be rebuilt.
    let data = arcade.folder.path().join("data");
    std::fs::remove_dir_all(data.join("scores")).unwrap();
    assert_eq!(arcade.restart().keys("j").text().matches("민수").count(), 2);
}

#[test]
fn lifetime_figures_add_up_over_runs_and_count_a_continued_run_once() {
    let mut arcade = Arcade::new();
    arcade.keys("1 up +20 up +20 p [End the run] enter up +20 p [Save and go to the lobby]");
    let mut arcade = arcade.restart();
    arcade
        .keys("c p +61 up +20 p [End the run] r j")
        .expect("runs 2")
        .expect("shots 4");
}

#[test]
fn the_sample_recordings_do_the_feats_that_they_did() {
    let samples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1");
    let mut lines = Vec::new();
    for path in files::list(&samples, &["rec"]) {
        let recording = crate::store::read_recording(&path).unwrap();
        let game = CATALOG.cabinet(&recording.header.game).unwrap().game;
        let played = game.open(&recording, &Default::default()).unwrap();
        let feats: Vec<&str> = played.deeds().feats.iter().map(|feat| feat.id).collect();
        lines.push(format!(
            "{}: {} {:?}",
            path.file_stem().unwrap().display(),
            feats.join(" "),
            played.deeds().figures
        ));
    }
    insta::assert_snapshot!(lines.join("\n"));
}
