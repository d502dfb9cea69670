//! What is heard, and when nothing is.

use super::*;

impl Arcade {
    /// What the keys alone give to hear.
    fn heard(&mut self, script: &str) -> Vec<Cue> {
        self.app.take_sounds();
        self.keys(script);
        self.app
            .take_sounds()
            .iter()
            .map(|sound| sound.cue)
            .collect()
    }
}

#[test]
fn sound_is_off_until_the_lobbys_key_turns_it_on_and_that_is_kept() {
    let mut arcade = Arcade::new();
    assert_eq!(arcade.app.interface().volume, None);
    assert_eq!(arcade.heard("z"), [Cue::Lobby]);
    arcade.expect("Sound: On");
    let mut arcade = arcade.restart();
    assert_eq!(arcade.app.interface().volume, Some(70));
    arcade
        .keys("o")
        .select("Volume")
        .keys("right right right right")
        .expect("100%");
    assert_eq!(arcade.keys("left").app.interface().volume, Some(90));
    assert_eq!(arcade.restart().keys("z").app.interface().volume, None);
}

#[test]
fn each_game_is_heard() {
    for (start, play, cues) in [
        (
            "1",
            "left +3000",
            &[Cue::Shot, Cue::Flip, Cue::Warning, Cue::Death][..],
        ),
        ("i tab +70", "left +30", &[Cue::WideShot, Cue::Flip]),
        (
            "duel:3",
            "+9000",
            &[Cue::Count, Cue::WideShot, Cue::Death, Cue::Defeat],
        ),
        ("@mukjjippa 1 5 enter", "1 +50", &[Cue::Beat]),
        (
            "@blackjack 2 ann enter",
            "enter +300",
            &[Cue::Chips, Cue::Card],
        ),
    ] {
        let heard = Arcade::new().keys(start).heard(play);
        assert!(
            cues.iter().all(|cue| heard.contains(cue)),
            "{start}: {heard:?}"
        );
    }
}

#[test]
fn seeking_and_continuing_make_no_noise_but_a_replay_does() {
    for play in [
        "1 left +100 right +500",
        "i tab left +100 right +200",
        "@mukjjippa 1 5 enter 1 +50 2 +50",
        "@blackjack 2 ann enter enter +300",
    ] {
        let mut arcade = Arcade::new();
        arcade.keys(play).keys("p [Save and go to the lobby]");
        assert_eq!(arcade.heard("c p +61"), [Cue::Hush], "{play}");
        arcade.keys("p [End the run] v space");
        assert_eq!(arcade.heard("right +5 5 +5 end +5 home +5"), [], "{play}");
        assert_ne!(arcade.heard("space +200"), [], "{play}");
    }
}
