//! The sounds that wait for the device.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::Order;

/// A device that has fallen this far behind loses sounds.
const MOST_WAITING: usize = 32;
/// A sound that is later than this belongs to nothing on the screen.
const TOO_LATE: Duration = Duration::from_millis(300);

pub struct Queued {
    pub order: Order,
    pub since: Instant,
}

impl Queued {
    pub fn now(order: Order) -> Self {
        Self {
            order,
            since: Instant::now(),
        }
    }
}

pub struct Queue(Receiver<Queued>);

impl Queue {
    pub fn new() -> (SyncSender<Queued>, Self) {
        let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
        (sender, Self(receiver))
    }

    /// The next sound that is not too late.
    pub fn wait(&self, patience: Duration) -> Result<Order, RecvTimeoutError> {
        loop {
            let Queued { order, since } = self.0.recv_timeout(patience)?;
            if since.elapsed() < TOO_LATE {
                return Ok(order);
            }
        }
    }
}
