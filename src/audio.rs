//! The loudspeaker as a device. It has a thread of its own, so the game never waits for it.

mod mixer;
#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;
mod score;

use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

#[cfg(any(windows, target_os = "macos"))]
use self::native::serve;
#[cfg(not(any(windows, target_os = "macos")))]
use self::pulse::serve;
use crate::text::Message;
use crate::ui::sound::Sound;

/// After so much silence the stream is stopped, and costs nothing until the next sound.
const REST_AFTER: Duration = Duration::from_millis(1500);
/// A device that has fallen this far behind loses sounds.
const MOST_WAITING: usize = 32;

/// A sound, and its volume in percent.
type Order = (Sound, u32);

pub struct Speaker {
    /// None while sound is off.
    orders: Option<SyncSender<Order>>,
    complain: Arc<dyn Fn(Message) + Send + Sync>,
}

impl Speaker {
    /// `complain` hears of a failure once, and again only if sound is turned off and on.
    pub fn new(complain: impl Fn(Message) + Send + Sync + 'static) -> Self {
        Self {
            orders: None,
            complain: Arc::new(complain),
        }
    }

    /// With no volume, sound is off and the device is let go.
    pub fn play(&mut self, sounds: Vec<Sound>, volume: Option<u32>) {
        let Some(volume) = volume else {
            self.orders = None;
            return;
        };
        let orders = self.orders.get_or_insert_with(|| {
            let (sender, orders) = mpsc::sync_channel(MOST_WAITING);
            let complain = Arc::clone(&self.complain);
            thread::spawn(move || serve(&orders).map_err(&*complain));
            sender
        });
        for sound in sounds {
            let _ = orders.try_send((sound, volume));
        }
    }
}

#[cfg(test)]
mod tests;
