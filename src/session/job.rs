//! Slow work that a game hands to another thread.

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
