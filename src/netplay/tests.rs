//! Rollback between two bots, with a referee and a watcher, over a link in memory.

mod autopilot;

use rayon::prelude::*;

use self::autopilot::{Autopilot, Flown, take_shown};
use super::link::{HOST, Peer, Report, Secret};
use super::message::Inputs;
use super::*;
use crate::engine::recording::Outcome;
use crate::engine::{Level, Run, TICKS_PER_SECOND, Timed};
use crate::game::{Game, Launch, Session};
use crate::games::duel::Duel;
use crate::games::invasion::Invasion;
use crate::net::tests::internet::{AWFUL, Internet, POOR, Weather};
use crate::testing::{self, MODERN};
use crate::ui::interface::Interface;

const PLACES: [Place; 3] = [Place::Seat(0), Place::Seat(1), Place::Watching(0)];

/// Machine 0 has the referee. Either the first seat is there, or the watcher.
struct Pair {
    internet: Internet,
    referee: Box<dyn Referee>,
    /// All three by place.
    sessions: [Box<dyn Session>; 3],
    machines: [usize; 3],
    peers: [Peer; 3],
    interface: Interface,
    ticks: u32,
    ticks_in_play: u32,
}

impl Pair {
    fn new<G: Flown>(weather: Weather, seeds: [u64; 2]) -> Self {
        Self::at::<G>([0, 1, 2], weather, seeds)
    }

    fn at<G: Flown>(machines: [usize; 3], weather: Weather, seeds: [u64; 2]) -> Self {
        let mut internet = Internet::with_room(3, weather, seeds[0]);
        let peers = [HOST, internet.let_in(1), internet.let_in(2)];
        let cabinet = testing::cabinet::<G>();
        let selection = cabinet.seating.unwrap().selection(Level::Two, false);
        let launch = Launch::new(cabinet, selection, &testing::config());
        let netplay = Netplay::<Autopilot<G>>::ROLLBACK;
        let names: Vec<String> = vec!["ann".into(), "bob".into()];
        let header = testing::header(&launch, seeds[0]);
        let mut referee = (netplay.referee)(&header, &SavedRun::new(names.clone())).unwrap();
        let open = |index: usize| {
            let party = Party {
                own: Some(index).filter(|&seat| seat < 2),
                names: names.clone(),
                round_trip_ms: weather.round_trip_ms(),
                secret: Secret::default(),
                lasting_secret: Secret::default(),
            };
            let play = Play::begin(&testing::header(&launch, seeds[index % 2]), G::GOALS).unwrap();
            crate::game::session::remote(play, &netplay, party, referee.history(PLACES[index]))
        };
        Self {
            internet,
            sessions: [0, 1, 2].map(open),
            referee,
            machines,
            peers: machines.map(|machine| peers[machine]),
            interface: testing::interface(MODERN),
            ticks: 0,
            ticks_in_play: 0,
        }
    }

    fn relay(&mut self) {
        for (audience, message) in self.referee.take_outgoing() {
            let index = PLACES
                .iter()
                .position(|&place| audience == Audience::At(place))
                .unwrap();
            let bytes = postcard::to_allocvec(&message).unwrap();
            match self.peers[index] {
                HOST => self.sessions[index].hear(Incoming::Message(message)),
                peer => self.internet.post(0, peer, message.channel(), bytes),
            }
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        for machine in 0..3 {
            let index = self.machines.iter().position(|&at| at == machine).unwrap();
            for report in self.internet.take_reports(machine) {
                match report {
                    Report::Message(HOST, bytes) => {
                        let message = postcard::from_bytes(&bytes).unwrap();
                        self.sessions[index].hear(Incoming::Message(message));
                    }
                    Report::Message(peer, bytes) => {
                        let seat = self.peers.iter().position(|&at| at == peer).unwrap();
                        self.referee
                            .hear(seat, postcard::from_bytes(&bytes).unwrap())
                            .unwrap();
                    }
                    _ => {}
                }
            }
            self.relay();
            self.sessions[index].tick(&self.interface);
            for message in self.sessions[index]
                .take_outgoing()
                .into_iter()
                .filter(|_| index < 2)
            {
                let bytes = postcard::to_allocvec(&message).unwrap();
                match machine {
                    0 => self.referee.hear(index, message).unwrap(),
                    _ => self.internet.post(machine, HOST, message.channel(), bytes),
                }
            }
        }
        self.referee.tick();
        self.relay();
        self.internet.tick();
        let first = &self.sessions[0];
        self.ticks_in_play += u32::from(first.steps() > 0 && self.referee.verdict().is_none());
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
        let [first, second, watched] = self.sessions.each_ref().map(|session| session.recording());
        assert_eq!([&first, &first], [&second, &watched]);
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
        self.internet.machines[1].bytes_sent * TICKS_PER_SECOND as usize / self.ticks as usize
    }
}

/// The slowest match's steps a second, and the most bytes a second that a guest sent in one.
fn duels(machines: [usize; 3], weather: Weather, matches: u32) -> (f32, usize) {
    let play = |seed: u32| {
        let pair = Pair::at::<Duel>(machines, weather, [seed.into(); 2]).play(1000);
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

fn duels_keep_their_pace([many, few]: [u32; 2]) {
    for (machines, weather, matches, least) in [
        ([0, 1, 2], POOR, many, 59.0),
        ([2, 1, 0], POOR, few, 59.0),
        ([0, 1, 2], AWFUL, few, 55.0),
    ] {
        let (pace, bytes) = duels(machines, weather, matches);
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
    assert!(pair.sessions[0].steps() < 2 * TICKS_PER_SECOND);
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
        // A shot of one's own can turn out to have come after the hit that ended its round.
        assert!(shown_shots.len() <= shots.len() + hits.len());
    }
}

#[test]
fn a_message_that_no_honest_machine_sends_ends_the_run_and_names_its_sender() {
    let inputs = |first, latest| {
        PlayerMessage::Inputs(Inputs {
            first,
            latest,
            lead: 0,
        })
    };
    for message in [
        inputs(0, vec![u16::MAX; 200]),
        inputs(0, vec![0; 900]),
        inputs(u32::MAX, Vec::new()),
        PlayerMessage::Steps(Steps {
            first: 0,
            log: "1 . .\n".into(),
        }),
    ] {
        let mut pair = Pair::new::<Duel>(POOR, [1; 2]);
        (0..120).for_each(|_| pair.tick());
        assert_eq!(pair.referee.hear(1, message), Err(1));
        let pair = pair.play(60);
        assert!(
            pair.partings()[0]
                .as_ref()
                .unwrap()
                .contains("makes no sense")
        );
    }
}

#[test]
fn a_referee_cannot_make_up_a_players_commands() {
    let mut pair = Pair::new::<Duel>(POOR, [1; 2]);
    (0..120).for_each(|_| pair.tick());
    let (first, log) = (pair.sessions[1].steps(), "500 . .\n".to_owned());
    pair.sessions[1].hear(Incoming::Message(RefereeMessage::Steps(Steps {
        first,
        log,
    })));
    assert!(pair.sessions[1].sync().unwrap().is_disputed());
    assert_eq!(pair.sessions[1].steps(), first);
}
