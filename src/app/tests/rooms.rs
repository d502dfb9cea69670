//! Several arcades in one room, over a link in memory.

mod blackjack;
mod coming_back;
mod evening;
mod joining;
mod mukjjippa;
mod real_time;
mod shooter;
mod talk;
mod turns;

use super::*;
use crate::engine::TICKS_PER_SECOND;
use crate::net::tests::internet::{CLEAR, Internet, OUTAGE, POOR, Weather, address_of};

const NAMES: [&str; 9] = [
    "ann", "bob", "cho", "dan", "eun", "fay", "gus", "han", "ian",
];
/// The keys that choose each game in a new room.
const DUEL: &str = "";
const SHOOTER: &str = "right";
const MUKJJIPPA: &str = "right right";
const CASINO: &str = "left left 2";
const INVASION: &str = "left";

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
            let (text, folder) = (format!("player.name = '{name}'"), TempDir::new().unwrap());
            std::fs::write(folder.path().join("config.toml"), &text).unwrap();
            Arcade::with(
                Abilities { language, ..MODERN },
                testing::config_with(&text),
                folder,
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
        friends.wait(180).keys(0, "enter").wait(120);
        friends
    }

    fn code(&self) -> String {
        match &self.arcades[0].app.context.room.as_ref().unwrap().role {
            Role::Host(hosting) => hosting.code.as_ref().unwrap().to_string(),
            Role::Guest(..) => unreachable!(),
        }
    }

    fn join(&mut self, guest: usize, code: &str) -> &mut Self {
        let keys = format!("n [Join a room] {} enter {code} enter", address_of(0));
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

    /// Kills the program, and starts it again at the lobby.
    fn crash(&mut self, who: usize) -> &mut Self {
        self.internet.ask(who, link::Request::Vanish);
        self.internet.take_reports(who);
        let restarted = self.arcades.remove(who).kill();
        self.arcades.insert(who, restarted);
        self
    }

    fn come_back(&mut self, who: usize) -> &mut Self {
        self.expect(who, "Back to your room").keys(who, "enter")
    }

    fn cut_off(&mut self, who: usize, seconds: u32) -> &mut Self {
        self.internet.machines[who].weather = Some(OUTAGE);
        self.wait(seconds * TICKS_PER_SECOND).internet.machines[who].weather = None;
        self
    }

    fn has_seat(&self, who: usize) -> bool {
        self.arcades[who].app.run.is_some()
    }

    fn seated(&self) -> Vec<usize> {
        (0..self.arcades.len())
            .filter(|&who| self.has_seat(who))
            .collect()
    }

    fn watched(&self, who: usize) -> Option<Recording> {
        Some(
            self.arcades[who]
                .app
                .context
                .watch
                .as_ref()?
                .session
                .recording(),
        )
    }

    /// With the keys, until nobody has a seat.
    #[track_caller]
    fn play_out(&mut self, keys: impl Fn(usize) -> &'static str) -> &mut Self {
        for _ in 0..3000 {
            let seated = self.seated();
            if seated.is_empty() {
                return self.wait(240);
            }
            seated
                .into_iter()
                .for_each(|who| _ = self.keys(who, keys(who)));
            self.wait(20);
        }
        panic!("it never ended:\n{}", self.arcades[self.seated()[0]].text());
    }

    /// The words of that person's row in the room, as the reader has it.
    #[track_caller]
    fn row(&self, reader: usize, name: &str) -> String {
        let text = self.arcades[reader].text();
        let mut rows = text.lines().filter_map(|line| line.split('│').nth(1));
        let row = rows.find(|row| row.trim_start().starts_with(name));
        let words = row
            .unwrap_or_else(|| panic!("no {name} in:\n{text}"))
            .split_whitespace();
        words.skip(1).collect::<Vec<_>>().join(" ")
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
