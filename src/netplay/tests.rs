//! Rollback between two bots, each at its own machine, over a link in memory.

mod autopilot;

use rayon::prelude::*;

use self::autopilot::{Autopilot, Flown, take_shown};
use super::link::{HOST, Peer, Report, Secret};
use super::*;
use crate::engine::recording::Outcome;
use crate::engine::{Level, Run, TICKS_PER_SECOND, Timed};
use crate::game::{Game, Launch, Session};
use crate::games::duel::Duel;
use crate::games::invasion::Invasion;
use crate::net::tests::internet::{AWFUL, Internet, POOR, Weather};
use crate::testing::{self, MODERN};

struct Pair {
    internet: Internet,
    sessions: [Box<dyn Session>; 2],
    /// What each calls the other.
    peers: [Peer; 2],
    interface: Interface,
    ticks: u32,
    ticks_in_play: u32,
}

impl Pair {
    fn new<G: Flown>(weather: Weather, seeds: [u64; 2]) -> Self {
        let mut internet = Internet::with_room(2, weather, seeds[0]);
        let peers = [internet.let_in(1), HOST];
        let cabinet = testing::cabinet::<G>();
        let selection = cabinet.seating.unwrap().selection(Level::Two, false);
        let launch = Launch::new(cabinet, selection, &testing::config());
        let open = |own: Seat| {
            let party = Party {
                own,
                names: vec!["ann".into(), "bob".into()],
                round_trip_ms: weather.round_trip_ms(),
                secret: Secret::default(),
            };
            crate::game::session::remote(
                Play::begin(&testing::header(&launch, seeds[own]), G::GOALS).unwrap(),
                &Netplay::<Autopilot<G>>::ROLLBACK,
                party,
            )
            .unwrap()
        };
        Self {
            internet,
            sessions: [0, 1].map(open),
            peers,
            interface: testing::interface(MODERN),
            ticks: 0,
            ticks_in_play: 0,
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        for (own, session) in self.sessions.iter_mut().enumerate() {
            for report in self.internet.take_reports(own) {
                if let Report::Message(_, bytes) = report {
                    session.hear(Incoming::Message(
                        1 - own,
                        postcard::from_bytes(&bytes).unwrap(),
                    ));
                }
            }
            session.tick(&self.interface);
            for outgoing in session.take_outgoing() {
                let Outgoing::Message(message) = outgoing else {
                    panic!("{outgoing:?}")
                };
                let bytes = postcard::to_allocvec(&message).unwrap();
                self.internet
                    .post(own, self.peers[own], message.channel(), bytes);
            }
        }
        self.internet.tick();
        let host = &self.sessions[0];
        self.ticks_in_play += u32::from(host.steps() > 0 && !host.sync().unwrap().has_ended());
    }

    /// If it lasts that long, the guest ends it.
    fn play(mut self, seconds: u32) -> Self {
        while !self.sessions.iter().all(|session| session.is_finished()) {
            if self.ticks == seconds * TICKS_PER_SECOND {
                self.sessions[1].end();
            }
            assert!(
                self.ticks < (seconds + 10) * TICKS_PER_SECOND,
                "it never ended"
            );
            self.tick();
        }
        self
    }

    fn partings(&self) -> [Option<String>; 2] {
        let early_end = |own: Seat| self.sessions[own].sync().unwrap().early_end();
        [0, 1].map(|own| early_end(own).as_ref().map(testing::english))
    }

    #[track_caller]
    fn agrees<G: Game>(&self) {
        let [first, second] = self.sessions.each_ref().map(|session| session.recording());
        assert_eq!(first, second);
        assert_eq!(
            testing::cabinet::<G>().game.check(&first).unwrap(),
            first.header
        );
    }

    /// From the first step to the last.
    fn steps_a_second(&self) -> f32 {
        (self.sessions[0].steps() * TICKS_PER_SECOND) as f32 / self.ticks_in_play as f32
    }

    fn bytes_a_second(&self) -> usize {
        let most = self
            .internet
            .machines
            .iter()
            .map(|machine| machine.bytes_sent)
            .max();
        most.unwrap() * TICKS_PER_SECOND as usize / self.ticks as usize
    }
}

/// The slowest match's steps a second, and the most bytes a second that one machine sent.
fn duels(weather: Weather, matches: u32) -> (f32, usize) {
    let play = |seed: u32| {
        let pair = Pair::new::<Duel>(weather, [seed.into(); 2]).play(1000);
        take_shown();
        pair.agrees::<Duel>();
        assert_eq!(pair.partings(), [None, None], "{seed}");
        assert_eq!(pair.sessions[0].recording().header.outcome, Outcome::Over);
        (pair.steps_a_second(), pair.bytes_a_second())
    };
    let worst = |one: (f32, usize), other: (f32, usize)| (one.0.min(other.0), one.1.max(other.1));
    (0..matches)
        .into_par_iter()
        .map(play)
        .reduce(|| (f32::MAX, 0), worst)
}

fn duels_keep_their_pace(matches: [u32; 2]) {
    for (weather, matches, least) in [(POOR, matches[0], 59.0), (AWFUL, matches[1], 55.0)] {
        let (pace, bytes) = duels(weather, matches);
        println!("{matches} matches: at least {pace:.1} steps and at most {bytes} bytes a second");
        assert!(pace >= least && bytes <= 15_000);
    }
}

#[test]
fn duels_over_bad_links_keep_their_pace_and_end_with_the_same_recording() {
    duels_keep_their_pace([2, 2]);
}

#[test]
#[ignore = "slow"]
fn a_thousand_duels_over_a_bad_link_never_disagree() {
    duels_keep_their_pace([1000, 100]);
}

#[test]
fn a_run_that_one_side_ends_stops_at_the_same_step_on_both() {
    for seed in 0..testing::scaled(3) {
        let pair = Pair::new::<Invasion>(AWFUL, [seed.into(); 2]).play(5 + seed % 50);
        pair.agrees::<Invasion>();
        assert_eq!(pair.partings()[0].as_deref(), Some("bob ended the run."));
    }
}

#[test]
fn machines_that_disagree_say_so_within_two_seconds_and_each_keeps_a_sound_recording() {
    let pair = Pair::new::<Duel>(POOR, [1, 2]).play(60);
    assert!(pair.ticks < 2 * TICKS_PER_SECOND);
    for (session, early_end) in pair.sessions.iter().zip(pair.partings()) {
        assert!(early_end.unwrap().starts_with("The machines disagreed"));
        let recording = session.recording();
        assert_eq!(
            testing::cabinet::<Duel>().game.check(&recording).unwrap(),
            recording.header
        );
    }
}

#[test]
fn every_hit_is_shown_once_and_only_when_certain_and_no_shot_is_heard_twice() {
    use crate::games::duel::rules::{Event, Match};
    take_shown();
    let pair = Pair::new::<Duel>(AWFUL, [3; 2]).play(1000);
    let recording = pair.sessions[0].recording();
    let (mut run, mut happened) = (Run::<Match>::begin(&recording.header).unwrap(), Vec::new());
    let script = Run::<Match>::script(&recording).unwrap();
    run.replay(script.steps(), |_, events| {
        happened.extend_from_slice(events)
    })
    .unwrap();

    for shown in take_shown() {
        let shown: Vec<Timed<Event>> = shown
            .into_iter()
            .map(|timed| *timed.downcast().unwrap())
            .collect();
        let of_kind = |is_wanted: fn(&Event) -> bool| {
            [&shown, &happened]
                .map(|all| Vec::from_iter(all.iter().filter(|timed| is_wanted(&timed.event))))
        };
        let [shown_hits, hits] = of_kind(|event| matches!(event, Event::Hit(_)));
        assert!(hits.len() >= 3);
        assert_eq!(shown_hits, hits);
        let [shown_shots, shots] = of_kind(|event| matches!(event, Event::Fired(..)));
        assert!(
            shown_shots.len() <= shots.len(),
            "{} of {}",
            shown_shots.len(),
            shots.len()
        );
    }
}

#[test]
fn a_note_that_no_honest_machine_sends_ends_the_run_and_expels_its_sender() {
    let end = |steps, latest| RunMessage::End {
        steps,
        checksum: 0,
        latest,
    };
    for message in [
        RunMessage::Inputs(vec![0xff; 40]),
        RunMessage::Seed(1),
        end(u32::MAX, Vec::new()),
        end(0, Vec::new()),
        end(125, vec![[u16::MAX, 0]; 40]),
    ] {
        let mut pair = Pair::new::<Duel>(POOR, [1; 2]);
        (0..120).for_each(|_| pair.tick());
        pair.sessions[0].hear(Incoming::Message(1, message));
        assert!(matches!(
            pair.sessions[0].take_outgoing()[0],
            Outgoing::Expel(1)
        ));
        assert!(pair.sessions[0].is_finished());
        assert!(
            pair.partings()[0]
                .as_ref()
                .unwrap()
                .contains("makes no sense")
        );
    }
}
