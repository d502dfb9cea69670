//! Sound on macOS and Windows, through cpal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;
use super::{Order, Queue};
use crate::text::{Message, msg};

/// How soon a silence or a broken stream is noticed.
const CHECK_EVERY: Duration = Duration::from_millis(50);

/// It also returns when the stream breaks, as it does when Windows changes its default device, or
/// when sound is turned off.
pub fn play_until_silent(first: Option<Order>, orders: &Queue) -> Result<(), Message> {
    let refused = |cause: cpal::Error| msg!(sound.refused, cause = cause);
    let device = cpal::default_host()
        .default_output_device()
        .ok_or_else(|| msg!(sound.no_server))?;
    // Both systems mix in floating point, and so take it from any program.
    let config: cpal::StreamConfig = device.default_output_config().map_err(refused)?.into();
    let channels = usize::from(config.channels);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    let has_failed = Arc::new(AtomicBool::new(false));

    let source = Arc::clone(&mixer);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let mut mixer = lock(&source);
        for frame in samples.chunks_mut(channels) {
            frame.fill(mixer.sample());
        }
    };
    let failure = Arc::clone(&has_failed);
    let fail = move |error: cpal::Error| {
        let passes = matches!(
            error.kind(),
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
        );
        failure.fetch_or(!passes, Ordering::Relaxed);
    };
    let stream = device
        .build_output_stream(config, fill, fail, None)
        .map_err(refused)?;

    first
        .into_iter()
        .for_each(|order| lock(&mixer).start(order));
    stream.play().map_err(refused)?;
    while !lock(&mixer).is_resting() && !has_failed.load(Ordering::Relaxed) {
        match orders.wait(CHECK_EVERY) {
            Ok(order) => lock(&mixer).start(order),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
