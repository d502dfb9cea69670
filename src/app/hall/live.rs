//! One visitor's run, played again on another's screen as it goes on.

use super::message::{HallRequest, Live};
use crate::app::watch::Watch;
use crate::app::{Context, InPlay, Screen};
use crate::engine::recording::{Recording, RunId};
use crate::netplay::link::Secret;
use crate::netplay::{Incoming, Party, RefereeMessage, Steps, Wait};
use crate::ui::interface::Company;

/// In real time.
const BATCH_STEPS: u32 = 12;

/// What the watchers have been sent.
#[derive(Default)]
pub struct Broadcast {
    run: Option<RunId>,
    steps: u32,
    is_paused: bool,
    is_over: bool,
}

impl Broadcast {
    pub fn follow(&mut self, run: Option<&InPlay>, is_paused: bool) -> Vec<Live> {
        let run = run.filter(|run| self.run.as_ref().is_none_or(|id| id == run.id()));
        let Some(run) = run else {
            let is_news = !std::mem::replace(&mut self.is_over, true);
            return Vec::from_iter(is_news.then_some(Live::Over));
        };
        let is_fast =
            run.game().is_some_and(|game| game.real_time) && !is_paused && !run.has_result();
        let batch = if is_fast { BATCH_STEPS } else { 1 };
        let mut news = Vec::new();
        if self.run.is_none() || run.steps() >= self.steps + batch {
            let recording = run.recording();
            news.push(match self.run.replace(run.id().clone()) {
                None => Live::Start(recording.to_text()),
                Some(_) => Live::Steps {
                    first: self.steps,
                    log: recording.log_from(self.steps),
                },
            });
            self.steps = run.steps();
        }
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            news.push(Live::Paused(is_paused));
        }
        news
    }
}

impl Context {
    pub(super) fn follow_live(&mut self, live: Live) -> Option<()> {
        let name = self.hall.as_ref()?.watched.clone()?;
        let steps = |first: u32, log: String| RefereeMessage::Steps(Steps { first, log });
        let incoming = match (live, &self.watch) {
            (Live::Start(text), None) => {
                return self.start_watching(Recording::parse(&text).ok()?, name);
            }
            (Live::Over, None) => return self.stop_watching(),
            (Live::Start(text), _) => {
                Incoming::Message(steps(0, Recording::parse(&text).ok()?.log))
            }
            (Live::Steps { first, log }, _) => Incoming::Message(steps(first, log)),
            (Live::Paused(is_paused), _) => Incoming::Message(RefereeMessage::Waiting(
                is_paused.then_some(Wait::PausedBy(0)),
            )),
            (Live::Over, _) => Incoming::AllTold,
        };
        self.watch.as_mut()?.session.hear(incoming);
        Some(())
    }

    fn start_watching(&mut self, Recording { header, log }: Recording, name: String) -> Option<()> {
        let cabinet = self.catalog.cabinet(&header.game).ok()?;
        let party = Party {
            own: None,
            names: vec![name],
            round_trip_ms: 0,
            secret: Secret::default(),
            lasting_secret: Secret::default(),
        };
        self.interface.company = Company {
            names: party.names.clone(),
            watched: Some(0),
            ..Company::default()
        };
        let history = vec![RefereeMessage::Steps(Steps { first: 0, log })];
        let session = cabinet.game.open_together(&header, party, history)?;
        self.watch = Some(Watch::new(cabinet, session, &self.interface));
        Some(())
    }

    /// None if nobody in a hall was being watched.
    pub(in crate::app) fn stop_watching(&mut self) -> Option<()> {
        self.hall.as_mut()?.watched.take()?;
        (self.watch, self.interface.company) = (None, Company::default());
        self.ask_hall(HallRequest::Watch(None));
        Some(())
    }
}
