//! The threads that carry out the app's tasks, so that no disk, network or calculation holds up a
//! frame.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::Wake;
use super::hall_link::HallLink;
use crate::app::hall_message::HallRequest;
use crate::app::{Event, Task};
use crate::net::Network;
use crate::play::Job;
use crate::store::{Request, Store, StoreError};
use crate::text::{Message, msg};

/// Longer than the store waits for a lock.
const PATIENCE: Duration = Duration::from_secs(8);
/// How soon what could not be written is tried again.
const RETRY: Duration = Duration::from_secs(2);
const LARGEST_BATCH: usize = 4096;

enum StoreOrder {
    Request(Request),
    /// Its thread says so once it holds no lock, and takes none until the other end is dropped.
    Rest(SyncSender<()>),
}

pub struct Workers {
    requests: Sender<StoreOrder>,
    jobs: Sender<Job>,
    network: Network,
    hall: Option<Sender<HallRequest>>,
    /// What the store has not been able to write, as its thread ends.
    store_ended: Receiver<Vec<StoreError>>,
}

impl Workers {
    pub fn start(mut store: Store, hall: Option<HallLink>, wakes: Sender<Wake>) -> Self {
        let (requests, request_queue) = mpsc::channel();
        let (jobs, job_queue) = mpsc::channel::<Job>();
        let (replies, reports) = (wakes.clone(), wakes.clone());
        let from_hall = wakes.clone();
        let (last_word, store_ended) = mpsc::channel();
        thread::spawn(move || {
            serve(&mut store, &request_queue, &replies);
            last_word.send(store.close())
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
            hall: hall.map(|hall| hall.start(move |reply| drop(from_hall.send(Wake::Hall(reply))))),
            store_ended,
        }
    }

    pub fn dispatch(&mut self, tasks: Vec<Task>) {
        for task in tasks {
            // A send fails only after a worker's panic, which has told the player already.
            match task {
                Task::Store(request) => drop(self.requests.send(StoreOrder::Request(request))),
                Task::Compute(job) => drop(self.jobs.send(job)),
                Task::Hall(request) => drop(self.hall.as_ref().map(|hall| hall.send(request))),
                Task::Network(request) => self.network.ask(request),
            }
        }
    }

    /// The store takes no lock until what is returned is dropped, so the process can be stopped
    /// without holding up other copies.
    pub fn rest(&self) -> Receiver<()> {
        let (sender, resting) = mpsc::sync_channel(0);
        let _ = self.requests.send(StoreOrder::Rest(sender));
        let _ = resting.recv_timeout(PATIENCE);
        resting
    }

    /// Waits until everything has been written that can be, and returns what went wrong.
    pub fn finish(self) -> Result<Vec<StoreError>, Message> {
        drop(self.requests);
        self.network.finish();
        match self.store_ended.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) => Err(msg!(file.stalled)),
            problems => Ok(problems.unwrap_or_default()),
        }
    }
}

fn serve(store: &mut Store, orders: &Receiver<StoreOrder>, wakes: &Sender<Wake>) {
    loop {
        let patience = if store.has_work_waiting() {
            RETRY
        } else {
            Duration::MAX
        };
        let first = match orders.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let mut rest = None;
        let batch = first
            .into_iter()
            .chain(orders.try_iter())
            .take(LARGEST_BATCH);
        let requests = batch.map_while(|order| match order {
            StoreOrder::Request(request) => Some(request),
            StoreOrder::Rest(resting) => {
                rest = Some(resting);
                None
            }
        });
        // A panic ends the program, but not before the run in play has been saved here.
        let handled = panic::catch_unwind(AssertUnwindSafe(|| store.handle(requests)));
        for reply in handled.unwrap_or_default() {
            let _ = wakes.send(Wake::Worker(Event::Store(reply)));
        }
        while rest
            .as_ref()
            .is_some_and(|resting| resting.send(()).is_ok())
        {}
    }
}
