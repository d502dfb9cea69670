//! How each cue sounds, from `assets/sounds.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::ui::sound::Cue;

const NOTE_NAMES: [&str; 12] = [
    "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B",
];
/// The A above middle C, in semitones above the lowest C.
const TUNING_NOTE: f32 = 57.0;
const TUNING_HERTZ: f32 = 440.0;

pub static SCORE: LazyLock<BTreeMap<Cue, Vec<Part>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/sounds.toml")).expect("the built-in sounds are valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub wave: Wave,
    pub notes: Notes,
    pub ms: f32,
    #[serde(default)]
    pub slide: f32,
    pub gain: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Square,
    Triangle,
    Sine,
    Noise,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Notes(pub Vec<Note>);

pub struct Note {
    /// In semitones above the lowest C. None for a rest.
    pub pitch: Option<f32>,
    pub beats: f32,
}

impl TryFrom<String> for Notes {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut notes: Vec<Note> = Vec::new();
        for word in text.split_whitespace() {
            match (word, notes.last_mut()) {
                ("-", Some(held)) => held.beats += 1.0,
                (".", _) => notes.push(Note {
                    pitch: None,
                    beats: 1.0,
                }),
                _ => {
                    let pitch = pitch_of(word).ok_or_else(|| format!("{word} is not a note"))?;
                    notes.push(Note {
                        pitch: Some(pitch),
                        beats: 1.0,
                    });
                }
            }
        }
        Ok(Self(notes))
    }
}

fn pitch_of(word: &str) -> Option<f32> {
    let (name, octave) = word.split_at_checked(word.len() - 1)?;
    let step = NOTE_NAMES.iter().position(|known| *known == name)?;
    Some(octave.parse::<f32>().ok()? * 12.0 + step as f32)
}

pub fn hertz(pitch: f32) -> f32 {
    TUNING_HERTZ * ((pitch - TUNING_NOTE) / 12.0).exp2()
}
