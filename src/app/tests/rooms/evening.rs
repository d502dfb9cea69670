//! Eight people play all five games over a poor link, while machines crash, sleep and move.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::random::{self, Random};
use crate::engine::recording::Outcome;

const KEYS: [&str; 14] = [
    "w", "a", "d", "up", "down", "left", "right", "1", "2", "3", "enter", "n", "y", ",",
];

impl Friends {
    fn is_under_way(&self) -> bool {
        let rooms = self
            .arcades
            .iter()
            .flat_map(|arcade| &arcade.app.context.room);
        rooms.into_iter().any(|room| room.is_under_way()) || !self.seated().is_empty()
    }

    fn have_a_mishap(&mut self, random: &mut Random) {
        let (who, seconds) = (random.random_range(0..8), random.random_range(0..20));
        match random.random_range(0..3) {
            0 => {
                _ = self
                    .crash(who)
                    .wait(seconds * 60)
                    .come_back(who)
                    .wait(8 * 60)
            }
            1 => _ = self.cut_off(who, seconds).wait(3 * 60),
            _ if who == 0 => {}
            _ => {
                self.internet.machines[who].address =
                    address_of(random.random_range(1..25) * 8 + who)
            }
        }
    }

    /// Returns how many ticks it took, leaving out the mishaps.
    fn play_at_random(&mut self, random: &mut Random) -> u32 {
        let mut ticks = 0;
        while self.is_under_way() {
            for who in self.seated() {
                self.keys(who, KEYS.choose(random).unwrap());
            }
            if ticks % 1800 == 240 {
                self.have_a_mishap(random);
            }
            // Every screen must be able to draw whatever has just come.
            self.wait(12).arcades[random.random_range(0..8)].frame();
            ticks += 12;
            assert!(ticks < 20 * 60 * 60, "{}", self.arcades[0].text());
        }
        ticks
    }

    fn recordings(&self, who: usize) -> Vec<Recording> {
        let folder = self.arcades[who].folder.path().join("data/recordings");
        let read = |entry: std::io::Result<std::fs::DirEntry>| {
            Recording::parse(&std::fs::read_to_string(entry.unwrap().path()).unwrap()).unwrap()
        };
        std::fs::read_dir(folder)
            .into_iter()
            .flatten()
            .map(read)
            .collect()
    }
}

/// Returns the minutes of play.
fn an_evening(seed: u64, games: usize) -> u32 {
    let mut random = random::seeded(seed);
    let mut friends = Friends::in_room(8, "right 3");
    friends.internet.weather = POOR;
    let (mut ticks, mut seats) = (0, 0);
    for game in 0..games {
        friends
            .keys(0, if game % 5 == 2 { "4 enter" } else { "enter" })
            .wait(90);
        seats += friends.seated().len();
        ticks += friends.play_at_random(&mut random);
        for who in 0..8 {
            if !friends.wait(30).arcades[who]
                .app
                .top()
                .name()
                .ends_with("RoomScreen")
            {
                friends.keys(who, "enter");
            }
        }
        friends
            .within(5, 0, "Who is in")
            .refute(0, "cut short")
            .refute(0, "has left")
            .keys(0, "right");
    }
    let all: Vec<Recording> = (0..8).flat_map(|who| friends.recordings(who)).collect();
    assert_eq!(all.len(), seats);
    for run in &all {
        let names = &run.header.room.as_ref().unwrap().names;
        let same = all
            .iter()
            .filter(|other| other.header.seed == run.header.seed);
        assert_eq!(
            (run.header.outcome, same.clone().count()),
            (Outcome::Over, names.len())
        );
        assert!(run.header.game == "shooter" || same.into_iter().all(|other| other.log == run.log));
    }
    for reader in 1..8 {
        let wins = |reader: usize, name: &&str| {
            let room = friends.arcades[reader].app.context.room.as_ref().unwrap();
            let mut people = room.roster.as_ref().unwrap().people.iter();
            people.find(|person| *person.name == **name).unwrap().wins
        };
        assert!(
            NAMES[..8]
                .iter()
                .all(|name| wins(reader, name) == wins(0, name))
        );
    }
    ticks / (60 * TICKS_PER_SECOND)
}

#[test]
fn all_five_games_are_played_to_the_end_and_every_machine_agrees() {
    an_evening(1, 5);
}

#[test]
#[ignore = "slow"]
fn so_they_are_for_hours() {
    for seed in 0..4 {
        println!("{} minutes", an_evening(seed, 40));
    }
}
