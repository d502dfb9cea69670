//! The only loop and the only clock: events and ticks go into the app, and frames come out.

pub mod ticker;
mod workers;

use std::io;
use std::panic::{
    AssertUnwindSafe, {self},
};
use std::sync::mpsc::{
    Receiver, RecvTimeoutError, {self},
};
use std::time::Instant;

use time::UtcDateTime;

use self::ticker::Ticker;
use self::workers::Workers;
use crate::app::{App, Event};
use crate::store::{Reply, Store};
use crate::terminal::screen::Screen;
use crate::terminal::{Wake, input, signals};
use crate::text::Message;

/// Runs the app until it quits or the terminal goes, and saves whatever is in play.
/// Returns what went wrong with files too late to be shown on the screen.
pub fn run(mut app: App, store: Store) -> io::Result<Vec<Message>> {
    let (sender, wakes) = mpsc::channel();
    #[cfg(unix)]
    signals::listen(&sender)?;
    let mut screen = Screen::claim()?;
    input::listen(sender.clone());
    let workers = Workers::start(store, sender);

    let played = panic::catch_unwind(AssertUnwindSafe(|| play(&mut app, &mut screen, &wakes, &workers)));
    app.save();
    workers.dispatch(app.take_tasks());
    drop(screen);
    workers.finish();
    let late_problems = wakes.try_iter().filter_map(|wake| match wake {
        Wake::App(Event::Store(Reply::Problem(problem))) => Some(problem.into()),
        _ => None,
    });
    played.unwrap_or_else(|panic| panic::resume_unwind(panic)).map(|()| late_problems.collect())
}

fn play(app: &mut App, screen: &mut Screen, wakes: &Receiver<Wake>, workers: &Workers) -> io::Result<()> {
    let mut ticker = Ticker::default();
    app.handle(Event::Resize(screen.size()), UtcDateTime::now());
    while !app.has_quit() {
        workers.dispatch(app.take_tasks());
        // An error here means that the terminal has gone, which is a way to quit like any other.
        if screen.present(app).is_err() {
            break;
        }
        ticker.set_running(app.is_moving(), Instant::now());
        let deadline = [ticker.deadline(), screen.deadline()].into_iter().flatten().min();
        let first = match deadline {
            Some(deadline) => wakes.recv_timeout(deadline.saturating_duration_since(Instant::now())),
            None => wakes.recv().map_err(|_| RecvTimeoutError::Disconnected),
        };
        for wake in first.into_iter().chain(wakes.try_iter()) {
            match wake {
                Wake::App(event) => {
                    screen.invalidate();
                    app.handle(event, UtcDateTime::now());
                }
                Wake::Quit => return Ok(()),
                Wake::Suspend | Wake::Stop => {
                    app.handle(Event::Interrupted, UtcDateTime::now());
                    workers.dispatch(app.take_tasks());
                    screen.suspend(matches!(wake, Wake::Suspend))?;
                }
                Wake::Continued => {
                    screen.reclaim()?;
                    app.handle(Event::Interrupted, UtcDateTime::now());
                    app.handle(Event::Resize(screen.size()), UtcDateTime::now());
                }
                Wake::Repaint => {
                    screen.measure();
                    app.handle(Event::Resize(screen.size()), UtcDateTime::now());
                }
            }
        }
        for _ in 0..ticker.due(Instant::now(), app.take_hurry()) {
            screen.invalidate();
            app.tick();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
