//! Slow work that a game hands to another thread.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};

pub type Job = Box<dyn FnOnce() + Send>;

/// A value that a job will work out.
pub struct Pending<T>(Arc<OnceLock<T>>);

impl<T: Send + Sync + 'static> Pending<T> {
    pub fn new(work: impl FnOnce() -> T + Send + 'static) -> (Self, Job) {
        let slot = Arc::new(OnceLock::new());
        // Work that nobody waits for any more is skipped.
        let wanted = Arc::downgrade(&slot);
        let job = move || {
            if let Some(slot) = wanted.upgrade() {
                slot.get_or_init(work);
            }
        };
        (Self(slot), Box::new(job))
    }

    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }
}

/// How far a long job has come, and whether anyone still waits for it.
#[derive(Default)]
pub struct Gauge {
    steps_done: AtomicU32,
    is_abandoned: AtomicBool,
}

impl Gauge {
    /// Counts the steps as they are taken, and cuts them short once nobody waits.
    pub fn counting<T>(&self, steps: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        steps.take_while(|_| {
            self.steps_done.fetch_add(1, Ordering::Relaxed);
            self.is_awaited()
        })
    }

    pub fn is_awaited(&self) -> bool {
        !self.is_abandoned.load(Ordering::Relaxed)
    }
}

/// A value that a long job will work out. Dropping this stops the job.
pub struct Underway<T> {
    result: Receiver<T>,
    gauge: Arc<Gauge>,
}

impl<T: Send + 'static> Underway<T> {
    pub fn new(work: impl FnOnce(&Gauge) -> T + Send + 'static) -> (Self, Job) {
        let (sender, result) = mpsc::channel();
        let gauge = Arc::new(Gauge::default());
        let shared = Arc::clone(&gauge);
        let job = move || drop(sender.send(work(&shared)));
        (Self { result, gauge }, Box::new(job))
    }

    pub fn steps_done(&self) -> u32 {
        self.gauge.steps_done.load(Ordering::Relaxed)
    }

    pub fn take(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Underway<T> {
    fn drop(&mut self) {
        self.gauge.is_abandoned.store(true, Ordering::Relaxed);
    }
}
