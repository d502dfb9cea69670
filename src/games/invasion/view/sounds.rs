//! What each of Invasion's own events sounds like.

use std::collections::BTreeMap;

use crate::games::invasion::campaign::Kind;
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
        Event::Hopped(_) => Cue::Hop,
        Event::Fused(_) => Cue::Praise,
        Event::Froze { .. } => Cue::Swish,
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
        Event::Fired(_)
        | Event::Spent(_)
        | Event::Warded { .. }
        | Event::Arced { .. }
        | Event::Railed(_) => return None,
    };
    Some(cue.into())
}

/// How many attacks are being warned of, by their sound. One more is worth playing it.
pub fn warnings(world: &World) -> BTreeMap<Cue, usize> {
    let aiming = world
        .enemies
        .iter()
        .filter(|enemy| enemy.mood == Mood::Warning);
    let kinds = aiming
        .map(|enemy| enemy.kind)
        .chain(world.strikes.iter().map(|strike| strike.from));
    let mut warnings = BTreeMap::new();
    for kind in kinds {
        *warnings.entry(voice(kind)).or_default() += 1;
    }
    warnings
}

pub fn voice(kind: Kind) -> Cue {
    match kind.whole() {
        Kind::Skater => Cue::Swish,
        Kind::Frog => Cue::Croak,
        Kind::Pinwheel => Cue::Whirr,
        Kind::Lantern => Cue::Chime,
        Kind::Crab => Cue::Clack,
        Kind::Kraken => Cue::Gurgle,
        Kind::Eclipse => Cue::Hum,
        _ => Cue::Warning,
    }
}
