//! The arcade as a hall's visitor has it, with the test in the hall's place.

use super::*;
use crate::app::hall_message::*;
use crate::engine::Board;
use crate::game::Scoreboard;
use crate::store::scores::BoardKey;

impl Arcade {
    fn in_hall(visitor: Visitor, language: Language) -> Self {
        let mut arcade = Self::with(
            Abilities { language, ..MODERN },
            testing::config(),
            TempDir::new().unwrap(),
        );
        arcade.app.context.enter_hall(visitor);
        arcade.app = App::new(arcade.app.context, Opening::Lobby);
        arcade.resize(80, 24);
        arcade
    }

    fn hear(&mut self, reply: HallReply) -> &mut Self {
        self.send(Event::Hall(reply))
    }
}

fn player(name: &str) -> Visitor {
    Visitor::Player {
        name: name.to_owned(),
        allows_watching: true,
    }
}

fn others() -> HallReply {
    let person = |(visit, (name, game)): (u64, (Option<&str>, Option<&str>))| Person {
        visit,
        name: name.map(str::to_owned),
        presence: Presence {
            game: game.map(str::to_owned),
            ..Presence::default()
        },
        allows_watching: name.is_some(),
    };
    let people = [(Some("가나다라마"), Some("shooter")), (None, None)];
    HallReply::People(People {
        count: 239,
        listed: (1..).zip(people).map(person).collect(),
    })
}

#[test]
fn its_screens_look_as_they_did_and_cut_no_text() {
    let key = BoardKey::from(&Scoreboard::new(
        &CATALOG.cabinets[0],
        Board::Level(Level::One),
    ));
    let line = |rank: u32| BoardLine {
        rank,
        run: rank.into(),
        name: Some(if rank == 40 { "ann" } else { "가나다라마" }.to_owned()),
        score: 2_000_000 / i64::from(rank),
        day: "2026-12-25".into(),
        is_from_home: rank == 2,
    };
    let screens = |language: Language| {
        let mut screens = vec![Arcade::in_hall(Visitor::Newcomer, language).text()];
        let mut arcade = Arcade::in_hall(player("ann"), language);
        let leader = (key.clone(), line(1));
        let news = News {
            leaders: vec![leader.clone()],
            passed_by: Some(leader),
        };
        screens.push(arcade.hear(others()).hear(HallReply::News(news)).text());
        let board = HallBoard {
            key: key.clone(),
            lines: (1..=40).map(line).collect(),
        };
        screens.push(arcade.keys("j").hear(HallReply::Board(board)).text());
        screens.push(arcade.keys("esc n down down down").text());
        screens.join("\n\n")
    };
    let all = [Language::English, Language::Korean]
        .map(screens)
        .join("\n\n");
    assert!(!all.contains('…'), "{all}");
    insta::assert_snapshot!(all);
}

#[test]
fn sound_clips_names_and_paths_are_hidden() {
    let mut arcade = Arcade::in_hall(player("ann"), Language::English);
    arcade
        .keys("z")
        .refute("Sound")
        .keys("?")
        .refute("sound")
        .keys("esc o")
        .refute("Sound")
        .refute("Name");
    arcade
        .keys("esc 1 +60 p [End the run] tab")
        .refute("Tab")
        .expect("ann");
    arcade
        .until("v", "Replay")
        .keys("c +9")
        .refute("clip")
        .keys("?")
        .refute("GIF")
        .keys("esc");
    let full = crate::store::StoreError::cannot_save(
        "/srv/run".as_ref(),
        std::io::ErrorKind::StorageFull.into(),
    );
    arcade
        .send(Event::Store(Reply::Problem(full)))
        .expect("cannot save")
        .refute("srv");
}

#[test]
fn only_a_players_own_fair_run_is_sent_to_the_hall() {
    for (visitor, keys, is_sent) in [
        (player("ann"), "1 +60", true),
        (Visitor::Guest, "1 +60", false),
        (player("ann"), "1 k +60", false),
        (player("ann"), "blackjack:2 ann enter enter +300", true),
        (
            player("ann"),
            "blackjack:2 ann,bob enter enter enter +300",
            false,
        ),
    ] {
        let mut arcade = Arcade::in_hall(visitor, Language::English);
        let requests = &arcade.keys(keys).keys("p [End the run]").hall;
        assert_eq!(
            requests
                .iter()
                .any(|request| matches!(request, HallRequest::Finished(_))),
            is_sent,
            "{keys}"
        );
    }
}

#[test]
fn every_game_can_be_watched_from_the_middle_to_its_end() {
    for (opening, keys) in [
        ("shooter:3", "d up a"),
        ("invasion:1", "d up a"),
        ("duel:1", "w right"),
        ("mukjjippa:1 9 enter", "space 1"),
        ("blackjack:2 ann enter", "space enter n"),
    ] {
        let [mut played, mut watching] =
            ["ann", "bob"].map(|name| Arcade::in_hall(player(name), Language::English));
        played
            .keys(opening)
            .keys("+200")
            .keys(keys)
            .hear(HallReply::Watched(true));
        watching.hear(others()).keys("n [가나다라마]");
        for turn in 0..20 {
            played
                .keys(if turn < 12 { keys } else { "" })
                .keys(if turn == 12 { "p" } else { "+20" });
            for request in played.hall.drain(..) {
                if let HallRequest::Live(live) = request {
                    watching.hear(HallReply::Live(live));
                }
            }
            watching.keys("+20").frame();
        }
        let watched = watching
            .app
            .context
            .watch
            .as_ref()
            .unwrap()
            .session
            .recording();
        assert_eq!(watched.log, played.recording().unwrap().log, "{opening}");
        watching
            .hear(HallReply::Live(Live::Over))
            .until("+60", "In the hall");
    }
}
