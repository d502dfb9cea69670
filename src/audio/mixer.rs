//! Turns sounds into samples.

use std::f32::consts::TAU;

use rand::RngExt;

use super::score::{Part, SCORE, Wave, hertz};
use super::{Order, REST_AFTER};
use crate::engine::random::{self, Random};
use crate::ui::sound::Cue;

/// A note that began or was cut off at full strength would click.
const RAMP_SECONDS: f32 = 0.003;
const CEILING: f32 = 0.9;
/// Noise takes a new value this many times in a cycle of its pitch.
const NOISE_STEPS: f32 = 8.0;

pub struct Mixer {
    seconds_a_sample: f32,
    voices: Vec<Voice>,
    volume: f32,
    silent_seconds: f32,
    random: Random,
}

/// A part being played.
struct Voice {
    cue: Cue,
    part: &'static Part,
    semitones: f32,
    note: usize,
    /// Since the note began.
    seconds: f32,
    /// How far through a cycle it is, from 0 to 1.
    phase: f32,
    noise: f32,
    /// What is left of its strength, once it has been cut off.
    fading: Option<f32>,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self {
            seconds_a_sample: 1.0 / rate as f32,
            voices: Vec::new(),
            volume: 0.0,
            silent_seconds: 0.0,
            random: random::seeded(0),
        }
    }

    /// It cuts off the last of its kind, so that a flurry is no louder than one.
    pub fn start(&mut self, (sound, percent): Order) {
        // The ear hears a square as an even scale.
        self.volume = (percent as f32 / 100.0).powi(2);
        self.silent_seconds = 0.0;
        for voice in &mut self.voices {
            if voice.cue == sound.cue || voice.cue.is_tune() && sound.cue.is_tune() {
                voice.fading.get_or_insert(1.0);
            }
        }
        self.voices
            .extend(SCORE[&sound.cue].iter().map(|part| Voice {
                cue: sound.cue,
                part,
                semitones: sound.semitones as f32,
                note: 0,
                seconds: 0.0,
                phase: 0.0,
                noise: 0.0,
                fading: None,
            }));
    }

    /// From -1 to 1, and never at either end however much is playing.
    pub fn sample(&mut self) -> f32 {
        if self.voices.is_empty() {
            self.silent_seconds += self.seconds_a_sample;
            return 0.0;
        }
        let mut sum: f32 = 0.0;
        self.voices.retain_mut(|voice| {
            let sample = voice.sample(self.seconds_a_sample, &mut self.random);
            sum += sample.unwrap_or(0.0);
            sample.is_some()
        });
        sum.tanh() * CEILING * self.volume
    }

    pub fn is_resting(&self) -> bool {
        self.silent_seconds >= REST_AFTER.as_secs_f32()
    }
}

impl Voice {
    /// None once it has ended.
    fn sample(&mut self, step: f32, random: &mut Random) -> Option<f32> {
        let note = self.part.notes.0.get(self.note)?;
        let progress = self.seconds * 1000.0 / (self.part.ms * note.beats);
        let mut strength = (self.seconds / RAMP_SECONDS).min(1.0) * (1.0 - progress).max(0.0);
        if let Some(left) = &mut self.fading {
            *left = Some(*left - step / RAMP_SECONDS).filter(|&left| left > 0.0)?;
            strength *= *left;
        }
        self.seconds += step;
        if progress >= 1.0 {
            self.note += 1;
            self.seconds = 0.0;
        }
        let level = note.pitch.map_or(0.0, |pitch| {
            let bent = pitch + self.semitones + self.part.slide * progress;
            self.oscillate(hertz(bent) * step, random)
        });
        Some(level * strength * self.part.gain)
    }

    fn oscillate(&mut self, cycles: f32, random: &mut Random) -> f32 {
        let before = self.phase;
        self.phase = (before + cycles).fract();
        match self.part.wave {
            Wave::Sine => (self.phase * TAU).sin(),
            // Sloping sides take the harshness out of its high notes.
            Wave::Square => ((self.phase * TAU).sin() * 4.0).clamp(-1.0, 1.0),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => {
                if (before * NOISE_STEPS) as u32 != (self.phase * NOISE_STEPS) as u32 {
                    self.noise = random.random_range(-1.0..1.0);
                }
                self.noise
            }
        }
    }
}
