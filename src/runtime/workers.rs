//! The threads that carry out the app's tasks, so that no disk, network or calculation holds up a
//! frame.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::Wake;
use crate::app::{Event, Task};
use crate::net::Network;
use crate::session::Job;
use crate::store::{Request, Store};
use crate::text::{Message, msg};

/// Longer than the store waits for a lock.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Workers {
    requests: Sender<Request>,
    jobs: Sender<Job>,
    network: Network,
    /// Nothing is sent: it closes when the store's thread ends.
    store_ended: Receiver<()>,
}

impl Workers {
    pub fn start(mut store: Store, wakes: Sender<Wake>) -> Self {
        let (requests, request_queue) = mpsc::channel();
        let (jobs, job_queue) = mpsc::channel::<Job>();
        let (replies, reports) = (wakes.clone(), wakes.clone());
        let (store_is_running, store_ended) = mpsc::channel();
        thread::spawn(move || {
            let _until_the_end = store_is_running;
            for request in request_queue {
                // A panic ends the program, but not before the run in play has been saved here.
                let handled = panic::catch_unwind(AssertUnwindSafe(|| store.handle(request)));
                for reply in handled.unwrap_or_default() {
                    let _ = replies.send(Wake::Worker(Event::Store(reply)));
                }
            }
        });
        thread::spawn(move || {
            for job in job_queue {
                job();
                let _ = wakes.send(Wake::Worker(Event::JobDone));
            }
        });
        Self {
            requests,
            jobs,
            network: Network::new(move |report| drop(reports.send(Wake::Network(report)))),
            store_ended,
        }
    }

    pub fn dispatch(&mut self, tasks: Vec<Task>) {
        for task in tasks {
            // A send fails only after a worker's panic, which has told the player already.
            match task {
                Task::Store(request) => drop(self.requests.send(request)),
                Task::Compute(job) => drop(self.jobs.send(job)),
                Task::Network(request) => self.network.ask(request),
            }
        }
    }

    /// Waits until everything has been written, unless the disk has stopped answering.
    pub fn finish(self) -> Result<(), Message> {
        drop(self.requests);
        self.network.finish();
        match self.store_ended.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) => Err(msg!(file.stalled)),
            _ => Ok(()),
        }
    }
}
