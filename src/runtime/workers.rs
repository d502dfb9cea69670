//! The threads that carry out the app's tasks, so that neither a disk nor a calculation holds up a
//! frame.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::Wake;
use crate::app::{Event, Task};
use crate::session::Job;
use crate::store::{Request, Store};

pub struct Workers {
    requests: Sender<Request>,
    jobs: Sender<Job>,
    store: JoinHandle<()>,
}

impl Workers {
    pub fn start(mut store: Store, wakes: Sender<Wake>) -> Self {
        let (requests, request_queue) = mpsc::channel();
        let (jobs, job_queue) = mpsc::channel::<Job>();
        let replies = wakes.clone();
        let store = thread::spawn(move || {
            for reply in request_queue
                .iter()
                .flat_map(|request| store.handle(request))
            {
                let _ = replies.send(Wake::Worker(Event::Store(reply)));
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
            store,
        }
    }

    pub fn dispatch(&self, tasks: Vec<Task>) {
        for task in tasks {
            // A send fails only after a worker's panic, which has told the player already.
            match task {
                Task::Store(request) => drop(self.requests.send(request)),
                Task::Compute(job) => drop(self.jobs.send(job)),
            }
        }
    }

    /// Waits until everything has been written.
    pub fn finish(self) {
        drop(self.requests);
        if let Err(panic) = self.store.join() {
            std::panic::resume_unwind(panic);
        }
    }
}
