//! Several arcades in one room, over a link in memory.

mod blackjack;
mod joining;
mod mukjjippa;
mod real_time;

use super::*;
use crate::engine::TICKS_PER_SECOND;
use crate::net::tests::internet::{CLEAR, Internet, Weather, address_of};

const NAMES: [&str; 8] = ["ann", "bob", "cho", "dan", "eun", "fay", "gus", "han"];

/// The first is the host.
struct Friends {
    arcades: Vec<Arcade>,
    internet: Internet,
    /// Everything that each has been sent, in the clear.
    received: Vec<Vec<u8>>,
}

impl Friends {
    /// The host has opened a room, and nobody is in it.
    fn apart(count: usize, language: Language) -> Self {
        let arcade = |name: &&str| {
            let config = testing::config_with(&format!("player.name = '{name}'"));
            Arcade::with(
                Abilities { language, ..MODERN },
                config,
                TempDir::new().unwrap(),
            )
        };
        let mut friends = Self {
            arcades: NAMES[..count].iter().map(arcade).collect(),
            internet: Internet::new(count, CLEAR, 1),
            received: vec![Vec::new(); count],
        };
        friends.keys(0, "n enter").wait(2);
        friends
    }

    /// The keys choose the game.
    fn in_room(count: usize, keys: &str) -> Self {
        let mut friends = Self::apart(count, Language::English);
        friends.keys(0, keys);
        for guest in 1..count {
            friends.join(guest, &friends.code());
        }
        friends
    }

    fn playing(count: usize, keys: &str, weather: Weather) -> Self {
        let mut friends = Self::in_room(count, keys);
        friends.internet.weather = weather;
        friends.wait(180).keys(0, "enter").wait(60);
        friends
    }

    fn code(&self) -> String {
        match &self.arcades[0].app.context.room.as_ref().unwrap().role {
            Role::Host(hosting) => hosting.code.as_ref().unwrap().to_string(),
            Role::Guest(..) => unreachable!(),
        }
    }

    fn join(&mut self, guest: usize, code: &str) -> &mut Self {
        let keys = format!("n down enter {} enter {code} enter", address_of(0));
        self.keys(guest, &keys).wait(30)
    }

    #[track_caller]
    fn keys(&mut self, who: usize, script: &str) -> &mut Self {
        self.arcades[who].keys(script);
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            for (who, arcade) in self.arcades.iter_mut().enumerate() {
                for report in self.internet.take_reports(who) {
                    if let link::Report::Message(_, bytes) = &report {
                        self.received[who].extend(bytes);
                    }
                    arcade.send(Event::Network(report));
                }
                arcade.wait(1);
                for request in arcade.network.drain(..) {
                    self.internet.ask(who, request);
                }
            }
            self.internet.tick();
        }
        self
    }

    #[track_caller]
    fn within(&mut self, seconds: u32, who: usize, text: &str) -> &mut Self {
        let _ =
            (0..seconds * 10).any(|_| self.wait(TICKS_PER_SECOND / 10).arcades[who].shows(text));
        self.expect(who, text)
    }

    #[track_caller]
    fn expect(&mut self, who: usize, text: &str) -> &mut Self {
        self.arcades[who].expect(text);
        self
    }

    #[track_caller]
    fn refute(&mut self, who: usize, text: &str) -> &mut Self {
        self.arcades[who].refute(text);
        self
    }

    fn steps(&mut self, who: usize) -> u32 {
        self.arcades[who].recording().unwrap().header.steps
    }

    fn was_sent(&self, who: usize, bytes: &[u8]) -> bool {
        self.received[who]
            .windows(bytes.len())
            .any(|window| window == bytes)
    }

    /// The one run on that machine's disk, which passes its check.
    #[track_caller]
    fn saved(&self, who: usize) -> Recording {
        let folder = self.arcades[who].folder.path().join("data/recordings");
        let paths: Vec<_> = std::fs::read_dir(folder).unwrap().collect();
        assert_eq!(paths.len(), 1);
        let text = std::fs::read_to_string(paths[0].as_ref().unwrap().path()).unwrap();
        let recording = Recording::parse(&text).unwrap();
        let game = CATALOG.cabinet(&recording.header.game).unwrap().game;
        assert_eq!(
            game.check(&recording).unwrap().score,
            recording.header.score
        );
        recording
    }

    #[track_caller]
    fn saved_the_same_run(&self, one: usize, other: usize) {
        let [one, other] = [one, other].map(|who| self.saved(who));
        assert_eq!((one.log, one.header.score), (other.log, other.header.score));
    }
}
