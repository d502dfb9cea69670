//! The replay screen's key for a clip.

use super::*;

fn clips(arcade: &Arcade) -> Vec<String> {
    let paths = crate::store::files::list(&arcade.folder.path().join("data/clips"), &["gif"]);
    paths
        .iter()
        .map(|path| path.file_name().unwrap().display().to_string())
        .collect()
}

#[test]
fn one_key_saves_what_led_to_the_paused_moment_and_says_where() {
    let (mut arcade, run) = (Arcade::new(), testing::sample("shooter-rules-2-level-3"));
    let name = format!("shooter-{}-6s.gif", &run.header.id.as_str()[..17]);
    arcade
        .resize(200, 24)
        .watch(run)
        .keys("space right right right c +1");
    assert_eq!(clips(&arcade), [name.as_str()]);
    arcade
        .expect("The clip is saved as")
        .expect(&name)
        .expect("Space resume");
}

#[test]
fn a_clip_that_is_cancelled_or_cannot_be_saved_leaves_no_file() {
    let mut arcade = Arcade::new();
    arcade.watch(testing::sample("duel"));
    arcade.waiting_jobs = Some(Vec::new());
    arcade.keys("c +1").expect("Making a clip").keys("esc");
    arcade
        .waiting_jobs
        .take()
        .unwrap()
        .into_iter()
        .for_each(|job| job());
    arcade.keys("+5").refute("saved");
    assert!(clips(&arcade).is_empty());

    std::fs::create_dir_all(arcade.folder.path().join("data")).unwrap();
    std::fs::write(arcade.folder.path().join("data/clips"), "").unwrap();
    arcade.keys("c +1").expect("Cannot save").refute("is saved");
}
