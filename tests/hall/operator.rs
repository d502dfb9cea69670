//! What the operator can do while the hall runs, and the database's versions.

use super::*;

#[test]
fn a_removed_score_gives_way_to_the_next_and_cannot_be_sent_again() {
    let hall = Hall::open();
    let mut ann = hall.enter("ann");
    let score = ann.play_for(0);
    ann.expect("No. 1").press(&["r"]);
    hall.submit("ann", easy_run()).is(0, "No. 1");
    hall.operate("serve list").is(0, "#2  ann");
    ann.expect("ann, 7,900");
    hall.operate("serve remove-score 2").is(0, "removed");
    ann.expect(&format!("Best here: ann, {score}"));
    hall.submit("ann", easy_run()).is(1, "already");
    hall.operate("serve remove-score 2")
        .is(1, "No score has the number 2");
}

#[test]
fn a_removed_name_is_chosen_again_and_a_removed_player_is_gone() {
    let hall = Hall::open();
    let mut rude = hall.enter("rude");
    hall.submit("rude", easy_run()).is(0, "No. 1");
    hall.operate("serve remove-name RUDE").is(0, "removed");
    rude.ends(1).expect("operator has ended your visit");
    assert!(!hall.scores().contains("rude"));
    let mut kind = hall.connect("rude");
    kind.expect("Choose your name")
        .send("kind\r")
        .expect("Best here: kind, 7,900")
        .send("1")
        .expect("Next enemy");

    hall.operate("serve remove-player kind").is(0, "removed");
    kind.ends(1);
    assert!(
        hall.scores().contains("Nobody has a score") && !hall.path("data/hall/players/1").exists()
    );
    hall.operate("serve remove-player kind")
        .is(1, "No player is named kind");
}

#[test]
fn a_backup_of_a_running_hall_can_be_served() {
    let mut hall = Hall::open();
    hall.enter("ann")
        .press(&["1"])
        .expect("Next enemy")
        .press(&["q", "q"])
        .ends(0);
    let _in = hall.enter("ann");
    hall.submit("ann", easy_run()).is(0, "No. 1");
    hall.operate("serve backup copy").is(0, "copied");
    hall.operate("serve backup copy").is(1, "left alone");
    hall.server.kill().unwrap();
    eventually(|| hall.children().is_empty());
    fs::remove_dir_all(hall.path("data")).unwrap();
    fs::rename(hall.path("copy"), hall.path("data")).unwrap();
    hall.restart("")
        .connect("ann")
        .expect("ann, 7,900")
        .expect("Continue");
}

#[test]
fn the_sample_database_opens_whole_and_a_newer_one_is_left_alone() {
    let mut hall = Hall::open();
    signal(hall.server.id(), Signal::TERM);
    hall.server.wait().unwrap();
    let path = hall.path("data/hall/hall.db");
    fs::remove_file(&path).unwrap();
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch(&sample("hall.sql"))
        .unwrap();
    insta::assert_snapshot!(hall.restart("").scores());
    hall.enter(GUEST)
        .press(&["j"])
        .expect("민수")
        .press(&["\r"])
        .expect("Replay");

    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch("PRAGMA user_version = 2")
        .unwrap();
    hall.operate("serve list").is(1, "a later release");
}
