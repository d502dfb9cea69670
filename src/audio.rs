//! The loudspeaker as a device. It has a thread of its own, so the game never waits for it.

mod mixer;
#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;
mod queue;
mod score;

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

#[cfg(any(windows, target_os = "macos"))]
use self::native::play_until_silent;
#[cfg(not(any(windows, target_os = "macos")))]
use self::pulse::play_until_silent;
use self::queue::{Queue, Queued};
use crate::text::Message;
use crate::ui::sound::Sound;

/// After so much silence the device is let go, and costs nothing until the next sound.
const REST_AFTER: Duration = Duration::from_millis(1500);
/// How long a device that could not be opened is left alone.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// A sound, and its volume in percent.
type Order = (Sound, u32);

pub struct Speaker {
    /// None while sound is off.
    orders: Option<SyncSender<Queued>>,
    complain: Arc<dyn Fn(Message) + Send + Sync>,
}

impl Speaker {
    /// `complain` hears of a failure once, and again only if there has been sound since.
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
            let (sender, orders) = Queue::new();
            let complain = Arc::clone(&self.complain);
            thread::spawn(move || serve(&orders, play_until_silent, &*complain));
            sender
        });
        for sound in sounds {
            let _ = orders.try_send(Queued::now((sound, volume)));
        }
    }
}

/// Opens the device afresh after each silence or failure, and so follows a new default device, and
/// a server that has come back.
fn serve(
    orders: &Queue,
    mut play: impl FnMut(Option<Order>, &Queue) -> Result<(), Message>,
    complain: impl Fn(Message),
) {
    let mut first = None;
    let mut has_complained = false;
    loop {
        match play(first, orders) {
            Ok(()) => has_complained = false,
            Err(why) => {
                if !std::mem::replace(&mut has_complained, true) {
                    complain(why);
                }
                thread::sleep(RETRY_AFTER);
            }
        }
        match orders.wait(Duration::MAX) {
            Ok(order) => first = Some(order),
            Err(_) => return,
        }
    }
}

#[cfg(test)]
mod tests;
