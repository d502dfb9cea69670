//! The only loop and the only clock: events and ticks go into the app, and frames come out.

mod ticker;
mod workers;

use std::io;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use ratatui::buffer::Buffer;
use time::UtcDateTime;

use self::ticker::Ticker;
use self::workers::Workers;
use crate::app::{App, Event};
use crate::store::{Reply, Store};
use crate::terminal;
use crate::terminal::{Frame, Report, Window};
use crate::text::Message;

/// What wakes the loop.
enum Wake {
    Terminal(Report),
    Worker(Event),
}

/// Runs the app until it quits or the terminal goes, and saves whatever is in play.
/// Returns what went wrong with files too late to be shown on the screen.
pub fn run(mut app: App, store: Store) -> io::Result<Vec<Message>> {
    let (sender, wakes) = mpsc::channel();
    let reports = sender.clone();
    // Once the loop has ended there is nobody to tell.
    let tell = move |report: Report| drop(reports.send(Wake::Terminal(report)));
    #[cfg(unix)]
    terminal::signals::listen(tell.clone())?;
    let mut window = Window::claim()?;
    terminal::input::listen(tell);
    let workers = Workers::start(store, sender);

    let played = panic::catch_unwind(AssertUnwindSafe(|| {
        play(&mut app, &mut window, &wakes, &workers)
    }));
    app.save();
    workers.dispatch(app.take_tasks());
    drop(window);
    workers.finish();
    let late_problems = wakes.try_iter().filter_map(|wake| match wake {
        Wake::Worker(Event::Store(Reply::Problem(problem))) => Some(problem.into()),
        _ => None,
    });
    played
        .unwrap_or_else(|panic| panic::resume_unwind(panic))
        .map(|()| late_problems.collect())
}

fn play(
    app: &mut App,
    window: &mut Window,
    wakes: &Receiver<Wake>,
    workers: &Workers,
) -> io::Result<()> {
    let mut ticker = Ticker::default();
    handle(app, Event::Resize(window.size()));
    while !app.has_quit() {
        workers.dispatch(app.take_tasks());
        // An error here means that the terminal has gone, which is a way to quit like any other.
        if window.present(|buffer| draw(app, buffer)).is_err() {
            break;
        }
        ticker.set_running(app.is_moving(), Instant::now());
        let deadline = [ticker.deadline(), window.deadline()]
            .into_iter()
            .flatten()
            .min();
        for wake in wait(wakes, deadline).into_iter().chain(wakes.try_iter()) {
            window.invalidate();
            match wake {
                Wake::Worker(event) => handle(app, event),
                Wake::Terminal(report) => {
                    if hear(report, app, window, workers)?.is_break() {
                        return Ok(());
                    }
                }
            }
        }
        for _ in 0..ticker.due(Instant::now(), app.take_hurry()) {
            window.invalidate();
            app.tick();
        }
    }
    Ok(())
}

fn wait(wakes: &Receiver<Wake>, deadline: Option<Instant>) -> Option<Wake> {
    match deadline {
        Some(deadline) => wakes
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            .ok(),
        None => wakes.recv().ok(),
    }
}

fn hear(
    report: Report,
    app: &mut App,
    window: &mut Window,
    workers: &Workers,
) -> io::Result<ControlFlow<()>> {
    match report {
        Report::Quit => return Ok(ControlFlow::Break(())),
        Report::Stroke(stroke) => handle(app, Event::Stroke(stroke)),
        Report::Paste(text) => handle(app, Event::Paste(text)),
        Report::FocusLost => handle(app, Event::Interrupted),
        Report::Suspend | Report::Stop => {
            handle(app, Event::Interrupted);
            workers.dispatch(app.take_tasks());
            window.suspend(matches!(report, Report::Suspend))?;
        }
        Report::Continued => {
            window.reclaim()?;
            handle(app, Event::Interrupted);
            handle(app, Event::Resize(window.size()));
        }
        Report::Repaint => {
            window.measure();
            handle(app, Event::Resize(window.size()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn handle(app: &mut App, event: Event) {
    app.handle(event, UtcDateTime::now());
}

fn draw<'a>(app: &'a App, buffer: &mut Buffer) -> Frame<'a> {
    Frame {
        cursor: app.draw(buffer),
        scene: app.scene(),
        wants_releases: app.wants_releases(),
        interface: app.interface(),
    }
}

#[cfg(test)]
mod tests;
