//! Eight programs in one room over a bad link, through two crashes and a change of address.

use std::time::Instant;

use super::*;

const NAMES: [&str; 8] = ["ann", "bob", "cho", "dan", "eun", "fay", "gus", "han"];
const ARROWS: [&str; 4] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"];

struct Party {
    machines: [Machine; 8],
    terminals: Vec<Terminal>,
}

fn command(who: usize) -> String {
    match who {
        0 => format!("host duel {CODE}"),
        _ => format!("join 10.0.{who}.1 {CODE}"),
    }
}

impl Party {
    fn gather() -> Self {
        let machines = NAMES.map(Machine::new);
        let mut party = Self {
            machines,
            terminals: Vec::new(),
        };
        for (who, name) in NAMES.iter().enumerate() {
            let machine = party.machines[who].plug_in();
            machine.ip(&format!("addr add 10.0.{who}.2/24 dev eth0"));
            shell(&format!("ip addr add 10.0.{who}.1/24 dev {name}"));
            relay(
                &format!("10.0.{who}.1:21212"),
                ([10, 0, 0, 2], 21212).into(),
            );
            party.terminals.push(machine.open(&command(who)));
            party.until(who, "Who is in");
        }
        party
    }

    fn pass(&mut self, milliseconds: u64) -> &mut Self {
        let end = Instant::now() + Duration::from_millis(milliseconds);
        while Instant::now() < end {
            for terminal in &mut self.terminals {
                terminal.read(1 << 16, Duration::from_millis(1));
                assert!(
                    terminal.child.try_wait().unwrap().is_none(),
                    "{}",
                    terminal.text()
                );
            }
        }
        self
    }

    fn shows(&self, who: usize, text: &str) -> bool {
        self.terminals[who].text().contains(text)
    }

    fn keys(&mut self, who: usize, keys: &str) -> &mut Self {
        self.terminals[who].send(keys);
        self.pass(400)
    }

    /// Meanwhile `play` is called five times a second.
    #[track_caller]
    fn play_until(
        &mut self,
        who: usize,
        text: &str,
        mut play: impl FnMut(&mut Self, usize),
    ) -> &mut Self {
        let is_shown = (0..600).any(|turn| {
            self.shows(who, text) || {
                play(self, turn);
                self.pass(200);
                false
            }
        });
        assert!(is_shown, "no {text:?} in:\n{}", self.terminals[who].text());
        self
    }

    #[track_caller]
    fn until(&mut self, who: usize, text: &str) -> &mut Self {
        self.play_until(who, text, |party, turn| {
            assert!(
                turn < 150,
                "no {text:?} in:\n{}",
                party.terminals[who].text()
            )
        })
    }

    fn crash(&mut self, who: usize) -> &mut Self {
        self.terminals[who].child.kill().unwrap();
        self.terminals[who].child.wait().unwrap();
        self.terminals[who] = self.machines[who].open(&command(who));
        self
    }

    fn back_to_the_room(&mut self, players: &[usize]) -> &mut Self {
        for &who in players {
            self.until(who, "Enter back to the room")
                .pass(1200)
                .keys(who, "\r");
        }
        (0..8).for_each(|who| _ = self.until(who, "Who is in"));
        self
    }

    /// Its steps and its commands.
    fn last_run(&self, who: usize) -> (u32, String) {
        let home = &self.machines[who].home;
        let newest = home.recordings("recordings").into_iter().max().unwrap();
        let checked = home.run(&format!("replay {} --check", newest.display()), "");
        assert_eq!(checked.status, 0, "{}", checked.err);
        let text = std::fs::read_to_string(newest).unwrap();
        let (header, log) = text.split_once("\n%%\n").unwrap();
        let header: toml::Table = header.parse().unwrap();
        (header["steps"].as_integer().unwrap() as u32, log.to_owned())
    }

    fn agrees(&self, players: &[usize]) {
        assert!(
            players
                .iter()
                .all(|&who| self.last_run(who) == self.last_run(players[0]))
        );
    }
}

#[test]
#[ignore = "needs namespaces"]
fn eight_programs_play_all_five_games_and_agree() {
    isolated(|| {
        let party = &mut Party::gather();

        // Ending the duel sends ann to the back of the line.
        party
            .keys(0, "\r")
            .until(7, "Watching")
            .pass(2000)
            .crash(1)
            .until(1, "Tally")
            .pass(3000);
        party.machines[1].ip("addr flush dev eth0; addr add 10.0.1.9/24 dev eth0");
        party
            .keys(1, ARROWS[0])
            .pass(3000)
            .keys(0, "p")
            .keys(0, ARROWS[1])
            .keys(0, "\r");
        party.back_to_the_room(&[0, 1]).agrees(&[0, 1]);
        assert!(party.last_run(0).1.contains('^'));

        party
            .keys(0, ARROWS[3])
            .keys(0, "\r")
            .until(7, "Watching")
            .pass(3000);
        party.crash(0).until(0, "Watching").until(7, "Wave");
        party.play_until(1, "Game over", |party, _| {
            [1, 2]
                .iter()
                .for_each(|&who| _ = party.terminals[who].send(ARROWS[0]).send(" "))
        });
        party
            .back_to_the_room(&[1, 2])
            .until(7, "bob, cho scored")
            .agrees(&[1, 2]);

        party
            .keys(0, ARROWS[3])
            .keys(0, "24\r")
            .until(2, "Watching");
        party.play_until(2, "Who is in", |party, turn| {
            let keys = if turn < 100 { ["\r", "n"] } else { ["l", "n"] };
            let seated = (0..8).filter(|&who| !party.shows(who, "back to the room"));
            for who in Vec::from_iter(seated) {
                party.terminals[who].send(keys[turn % 2]);
            }
        });
        let table = [0, 1, 3, 4, 5, 6, 7];
        party.back_to_the_room(&table).agrees(&table);

        party
            .keys(0, ARROWS[3])
            .keys(0, "\r")
            .until(2, "In your own time")
            .pass(1000)
            .keys(2, "\r");
        party.play_until(0, "beat", |party, turn| {
            party.terminals[2].send(["1", "2", "3"][turn % 3]);
            party.terminals[3].send("2");
        });
        party.back_to_the_room(&[2, 3]).agrees(&[2, 3]);

        party
            .keys(0, ARROWS[3])
            .keys(0, "3\r")
            .until(5, "Next enemy")
            .pass(2000)
            .keys(5, ARROWS[0]);
        party.crash(4).until(4, "Next enemy");
        party.play_until(0, "Enter back to the room", |_, _| {});
        party
            .back_to_the_room(&[0, 1, 2, 3, 4, 5, 6, 7])
            .until(7, "won, scoring");
    });
}

#[test]
#[ignore = "a benchmark, which needs namespaces"]
fn the_pace_of_two_guests_with_six_watching() {
    isolated(|| {
        let party = &mut Party::gather();
        party.keys(0, "s\r").until(7, "Watching").pass(3000);
        let steps_after = |party: &mut Party, seconds: u64| {
            let start = Instant::now();
            while start.elapsed().as_secs() < seconds {
                let key = ["w", "a", "s", "d"][start.elapsed().as_millis() as usize / 300 % 4];
                [1, 2]
                    .iter()
                    .for_each(|&who| _ = party.terminals[who].send(key));
                party.pass(100);
            }
            let path = party.machines[1].home.recordings("unfinished").remove(0);
            let saved = std::fs::metadata(&path).unwrap().modified().unwrap();
            let text = std::fs::read_to_string(path).unwrap();
            let header: toml::Table = text.split_once("\n%%").unwrap().0.parse().unwrap();
            (header["steps"].as_integer().unwrap(), saved)
        };
        let [(first, from), (last, to)] = [3, 36].map(|seconds| steps_after(party, seconds));
        let seconds = to.duration_since(from).unwrap().as_secs_f64();
        println!("{:.1} ticks a second", (last - first) as f64 / seconds);
    });
}
