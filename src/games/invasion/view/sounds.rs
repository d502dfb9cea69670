//! What each of Invasion's own events sounds like.

use crate::games::invasion::rules::{Event, Mood, World};
use crate::ui::sound::{Cue, Sound};

const HIGHEST_CHAIN: u32 = 5;

pub fn of(world: &World, event: &Event) -> Option<Sound> {
    let cue = match *event {
        Event::Killed { kind, .. } if kind.is_boss() => Cue::Death,
        Event::Killed { chain, .. } => {
            let steps = world.score.multiplier() + chain.min(HIGHEST_CHAIN);
            return Some(Cue::Kill.raised(steps.saturating_sub(2)));
        }
        Event::WaveBegan if world.boss.is_some() => Cue::Siren,
        Event::WaveBegan => Cue::Count,
        Event::WaveCleared | Event::Rescued(_) => Cue::Gain,
        Event::Collected => Cue::Pickup,
        Event::Hurt(_) => Cue::Hurt,
        Event::Blocked(_) => Cue::Blocked,
        Event::Parried(_) => Cue::Parry,
        Event::Captured { .. } => Cue::Capture,
        Event::Exploded { .. }
        | Event::Struck(_)
        | Event::Crashed(_)
        | Event::ShieldBroke(_)
        | Event::BossEnraged => Cue::Blast,
        Event::Wrecked { .. } => Cue::Death,
        Event::Fired(_) | Event::Spent(_) => return None,
    };
    Some(cue.into())
}

/// How many attacks are being warned of. One more is worth a sound.
pub fn warnings(world: &World) -> usize {
    let aiming = world
        .enemies
        .iter()
        .filter(|enemy| enemy.mood == Mood::Warning);
    aiming.count() + world.strikes.len()
}
