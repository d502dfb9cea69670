use strum::VariantArray;

use super::mixer::Mixer;
use super::*;
use crate::ui::sound::Cue;

const RATE: usize = 16_000;

fn heard(sounds: impl IntoIterator<Item = Sound>, volume: u32, milliseconds: usize) -> Vec<f32> {
    let mut mixer = Mixer::new(RATE as u32);
    for sound in sounds {
        mixer.start((sound, volume));
    }
    (0..RATE * milliseconds / 1000)
        .map(|_| mixer.sample())
        .collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn every_cue_is_heard_at_once_sounds_like_no_other_and_comes_to_rest() {
    let mut beginnings = Vec::new();
    for &cue in Cue::VARIANTS.iter().filter(|&&cue| cue != Cue::Hush) {
        let beginning = heard([cue.into()], 100, 10);
        assert!(
            peak(&beginning) > 0.02 && !beginnings.contains(&beginning),
            "{cue:?}"
        );
        beginnings.push(beginning);
        let mut mixer = Mixer::new(RATE as u32);
        mixer.start((cue.into(), 100));
        assert!(
            (0..7 * RATE).any(|_| mixer.sample() == 0.0 && mixer.is_resting()),
            "{cue:?}"
        );
    }
}

#[test]
fn everything_at_once_does_not_clip_and_the_volume_scales_it() {
    let all = || Cue::VARIANTS.iter().map(|&cue| cue.into());
    let [full, half, none] = [100, 50, 0].map(|volume| peak(&heard(all(), volume, 500)));
    assert!((0.7..=0.9).contains(&full), "{full}");
    assert!((half * 4.0 - full).abs() < 0.001 && none == 0.0);
}

#[test]
fn each_step_of_a_raised_cue_is_higher() {
    let crossings = |steps: u32| {
        let samples = heard([Cue::Count.raised(steps)], 100, 100);
        samples
            .windows(2)
            .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
            .count()
    };
    let pitches: Vec<usize> = (0..=10).map(crossings).collect();
    assert!(pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
    assert!(
        pitches[0].abs_diff(44) <= 1 && pitches[5].abs_diff(88) <= 1,
        "440 and 880 Hz"
    );
}

#[test]
fn hush_ends_a_tune_but_no_other_sound() {
    let after = |cue: Cue| peak(&heard([cue.into(), Cue::Hush.into()], 100, 200)[RATE / 100..]);
    assert!(after(Cue::Lobby) == 0.0 && after(Cue::Death) > 0.1);
}

#[test]
fn the_device_is_opened_again_for_the_next_sound_and_each_outage_is_told_once() {
    let (sender, orders) = Queue::new();
    let mut sender = Some(sender);
    let mut outcomes = vec![Ok(()), Err(()), Err(()), Ok(())];
    let (mut volumes, complaints) = (Vec::new(), std::cell::Cell::new(0));
    let play = |first: Option<Order>, _: &Queue| {
        volumes.push(first.map(|(_, volume)| volume));
        let now = std::time::Instant::now();
        // One sound has waited through the outage, and the next is yet to come.
        for (since, volume) in [(now - RETRY_AFTER, 0), (now + 60 * RETRY_AFTER, 70)] {
            let order = (Cue::Lobby.into(), volume);
            sender
                .as_ref()
                .unwrap()
                .send(Queued { order, since })
                .unwrap();
        }
        let outcome = outcomes.remove(0);
        if outcomes.is_empty() {
            sender = None;
            while orders.wait(Duration::ZERO).is_ok() {}
        }
        outcome.map_err(|()| crate::text::msg!(sound.no_server))
    };
    serve(&orders, play, |_| complaints.set(complaints.get() + 1));
    assert_eq!(volumes, [None, Some(70), Some(70), Some(70)]);
    assert_eq!(complaints.get(), 1);
}
