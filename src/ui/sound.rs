//! What there is to hear. `assets/sounds.toml` says how each of them sounds.

use serde::Deserialize;
use strum::VariantArray;

/// The semitones of a major pentatonic scale, in which no two steps clash.
const SCALE: [u32; 5] = [0, 2, 4, 7, 9];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Shot,
    WideShot,
    Hop,
    Flip,
    Hurt,
    Blocked,
    Kill,
    Blast,
    Parry,
    Capture,
    Pickup,
    Warning,
    Swish,
    Croak,
    Whirr,
    Chime,
    Clack,
    Gurgle,
    Hum,
    Siren,
    Death,
    Tier,
    Praise,
    Card,
    Shuffle,
    Chips,
    Beat,
    Gain,
    Loss,
    Count,
    Lobby,
    Victory,
    Defeat,
    /// Ends the tune that is playing.
    Hush,
}

impl Cue {
    /// Only one of these plays at a time.
    pub fn is_tune(self) -> bool {
        matches!(
            self,
            Self::Lobby | Self::Victory | Self::Defeat | Self::Hush
        )
    }

    /// So many steps up the scale.
    pub fn raised(self, steps: u32) -> Sound {
        let length = SCALE.len() as u32;
        Sound {
            cue: self,
            semitones: steps / length * 12 + SCALE[(steps % length) as usize],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    pub semitones: u32,
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        cue.raised(0)
    }
}

/// Sounds that have yet to be heard: the last of each cue, so it stays small if nobody listens.
#[derive(Default)]
pub struct Sounds(Vec<Sound>);

impl Sounds {
    pub fn play(&mut self, sound: impl Into<Sound>) {
        let sound: Sound = sound.into();
        self.0.retain(|earlier| earlier.cue != sound.cue);
        self.0.push(sound);
    }

    pub fn take(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.0)
    }
}
