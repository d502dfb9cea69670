//! The only loop and the only clock: events and ticks go into the app, and frames come out.

pub mod hall_link;
mod ticker;
mod workers;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use ratatui::buffer::Buffer;
use time::UtcDateTime;

use self::hall_link::HallLink;
use self::ticker::Ticker;
use self::workers::Workers;
use crate::app::hall_message::HallReply;
use crate::app::{App, Event};
use crate::audio::Speaker;
use crate::netplay::link;
use crate::store::{FailureFilter, Reply, Store, StoreError};
use crate::terminal::{self, Frame, Keyboard, Report, Window, signals};
use crate::text::Message;
use crate::ui::painter::Memory;

/// Beyond this the keyboard is not read, so that a flood of keys takes no memory.
const MOST_KEYS_WAITING: usize = 1024;

/// What wakes the loop.
enum Wake {
    Terminal(Report),
    Worker(Event),
    Network(link::Report),
    /// None once the hall has hung up.
    Hall(Option<HallReply>),
    /// Some thread has panicked, and the player has been told.
    Panic,
}

enum Exit {
    Quit,
    /// The terminal has gone, as when an SSH connection drops.
    HangUp,
}

struct Loop<'a> {
    app: &'a mut App,
    window: Window,
    keyboard: Keyboard,
    /// Holds one for each key that has been read and not yet handled.
    keys_waiting: Receiver<()>,
    speaker: Speaker,
    workers: Workers,
}

/// What went wrong with files too late to be shown on the screen.
pub struct LateProblems {
    pub messages: Vec<Message>,
    pub is_all_saved: bool,
}

/// Runs the app until it quits or the terminal goes, and saves whatever is in play.
pub fn run(app: &mut App, store: Store, hall: Option<HallLink>) -> io::Result<LateProblems> {
    let (sender, wakes) = mpsc::channel();
    let (reports, panics, complaints) = (sender.clone(), sender.clone(), sender.clone());
    // Once the loop has ended there is nobody to tell.
    let tell = move |report: Report| drop(reports.send(Wake::Terminal(report)));
    terminal::restore_on_panic(move || drop(panics.send(Wake::Panic)));
    signals::listen(tell.clone())?;
    let (room_for_key, keys_waiting) = mpsc::sync_channel(MOST_KEYS_WAITING);
    ticker::sharpen_waits();
    let mut running = Loop {
        app,
        window: Window::claim()?,
        keyboard: Keyboard::listen(move |report| {
            let _ = room_for_key.send(());
            tell(report);
        }),
        keys_waiting,
        speaker: Speaker::new(move |why| drop(complaints.send(Wake::Worker(Event::NoSound(why))))),
        workers: Workers::start(store, hall, sender),
    };

    let played = panic::catch_unwind(AssertUnwindSafe(|| running.play(&wakes)));
    let Loop {
        app,
        window,
        keyboard,
        keys_waiting,
        mut workers,
        ..
    } = running;
    drop(keys_waiting);
    match played {
        Ok(Ok(Exit::Quit)) => app.close(),
        _ => app.hang_up(),
    }
    workers.dispatch(app.take_tasks());
    keyboard.wait_for_releases();
    drop(window);
    let finished = workers.finish();
    let mut problems = Vec::new();
    for wake in wakes.try_iter() {
        match wake {
            // If it is still unsaved, the store's last word says so.
            Wake::Worker(Event::Store(Reply::Problem(problem)))
                if !problem.is_failure_to_save() =>
            {
                problems.push(problem)
            }
            Wake::Panic => share_panic(),
            _ => {}
        }
    }
    played.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    let stalled = finished.map(|last| problems.extend(last)).err();
    let is_all_saved = stalled.is_none() && !problems.iter().any(StoreError::is_failure_to_save);
    let mut failures = FailureFilter::default();
    let told = problems
        .into_iter()
        .filter_map(|problem| failures.pass(problem));
    Ok(LateProblems {
        messages: told.chain(stalled).collect(),
        is_all_saved,
    })
}

impl Loop<'_> {
    fn play(&mut self, wakes: &Receiver<Wake>) -> io::Result<Exit> {
        let (mut ticker, mut memory) = (Ticker::default(), Memory::default());
        self.handle(Event::Resize(self.window.size()));
        while !self.app.has_quit() {
            self.workers.dispatch(self.app.take_tasks());
            self.speaker
                .play(self.app.take_sounds(), self.app.interface().volume);
            if self
                .window
                .present(|buffer| draw(self.app, buffer, &mut memory))
                .is_err()
            {
                return Ok(Exit::HangUp);
            }
            ticker.set_running(self.app.is_moving(), Instant::now());
            let alarm = self
                .app
                .alarm(UtcDateTime::now())
                .map(|sleep| Instant::now() + sleep);
            let deadline = [ticker.deadline(), self.window.deadline(), alarm]
                .into_iter()
                .flatten()
                .min();
            let first = wait(wakes, deadline).or_else(|| {
                alarm
                    .filter(|&alarm| alarm <= Instant::now())
                    .map(|_| Wake::Worker(Event::Alarm))
            });
            for wake in first
                .into_iter()
                .chain(wakes.try_iter())
                .take(MOST_KEYS_WAITING)
            {
                if !matches!(
                    wake,
                    Wake::Network(_) | Wake::Hall(Some(HallReply::Hold(_)))
                ) {
                    self.window.invalidate();
                }
                match wake {
                    Wake::Worker(event) => self.handle(event),
                    Wake::Network(report) => self.hear_network(report),
                    Wake::Hall(Some(HallReply::Hold(is_held))) => self.window.hold(is_held),
                    Wake::Hall(Some(reply)) => self.handle(Event::Hall(reply)),
                    Wake::Hall(None) => return Ok(Exit::HangUp),
                    Wake::Terminal(report) => {
                        let _ = self.keys_waiting.try_recv();
                        if let Some(exit) = self
                            .hear(report)?
                            .or(self.app.has_quit().then_some(Exit::Quit))
                        {
                            return Ok(exit);
                        }
                    }
                    Wake::Panic => share_panic(),
                }
            }
            for _ in 0..ticker.due(Instant::now(), self.app.take_hurry()) {
                self.window.invalidate();
                self.app.tick(UtcDateTime::now());
            }
        }
        Ok(Exit::Quit)
    }

    fn hear(&mut self, report: Report) -> io::Result<Option<Exit>> {
        match report {
            Report::Quit => return Ok(Some(Exit::Quit)),
            Report::HungUp => return Ok(Some(Exit::HangUp)),
            Report::Failed(error) => return Err(error),
            Report::Stroke(stroke) => self.handle(Event::Stroke(stroke)),
            Report::Paste(text) => self.handle(Event::Paste(text)),
            Report::Wheel(key) => self.handle(Event::Wheel(key)),
            Report::Click(position) => self.handle(Event::Click(position)),
            Report::Focus(has_focus) => self.handle(Event::Focus(has_focus)),
            Report::Suspend | Report::Stop => {
                self.handle(Event::Interrupted);
                self.workers.dispatch(self.app.take_tasks());
                if signals::can_stop() {
                    let _store_rests = self.workers.rest();
                    self.keyboard.wait_for_releases();
                    self.window.suspend(matches!(report, Report::Suspend))?;
                }
            }
            Report::Continued => {
                // A hang-up sends this signal too, and it can be heard first.
                if self.window.reclaim().is_err() {
                    return Ok(Some(Exit::HangUp));
                }
                self.handle(Event::Interrupted);
                self.handle(Event::Resize(self.window.size()));
            }
            Report::Repaint => {
                self.window.measure();
                self.handle(Event::Resize(self.window.size()));
            }
        }
        Ok(None)
    }

    fn hear_network(&mut self, report: link::Report) {
        self.handle(Event::Network(report));
        // In play a packet comes with every tick, and the tick's frame will show it.
        if !self.app.is_moving() {
            self.window.invalidate();
        }
    }

    fn handle(&mut self, event: Event) {
        self.app.handle(event, UtcDateTime::now());
    }
}

/// Ends this thread as another has ended, without a second message.
fn share_panic() -> ! {
    panic::resume_unwind(Box::new(()))
}

fn wait(wakes: &Receiver<Wake>, deadline: Option<Instant>) -> Option<Wake> {
    match deadline {
        Some(deadline) => wakes
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            .ok(),
        None => wakes.recv().ok(),
    }
}

fn draw<'a>(app: &'a App, buffer: &mut Buffer, memory: &mut Memory) -> Frame<'a> {
    Frame {
        cursor: app.draw(buffer, memory),
        scene: app.scene(),
        wants_releases: app.wants_releases(),
        interface: app.interface(),
    }
}

#[cfg(test)]
mod tests;
