//! How the rivals differ: only as people do, in speed, attention and taste.

use crate::games::duel::rules::Rival;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How late it sees the screen.
    pub reaction_ticks: u32,
    /// It makes up its mind once in about this many.
    pub think_ticks: u32,
    /// How often it then looks away.
    pub lapse_permille: u32,
    /// How far off a parry's timing can be.
    pub timing_ticks: i32,

    /// How many tiles from the foe it likes to be.
    pub range: i32,
    /// What it would give to be out of point-blank range, to reach a pickup, and on a whim. A tile
    /// off its range costs 10.
    pub caution: i32,
    pub greed: i32,
    pub whim: i32,
    /// The same to be out of the lane of a foe who can shoot back.
    pub flanking: i32,
    /// The same to have a shot at the foe.
    pub aim: i32,
    /// Whether it suspects a trap when the foe does nothing.
    pub is_wary: bool,

    /// How often it takes a shot that is on.
    pub fire_percent: u32,
    /// How often it shoots ground from round the foe.
    pub fence_percent: u32,
    /// How often it parries what it could have dodged.
    pub parry_percent: u32,
    /// Bullets that it keeps for its defence.
    pub reserve: u32,
    /// How often it shoots a way out of a lane that it is shut in.
    pub escape_percent: u32,
    pub waits_for_charge: bool,
    /// How far ahead of a moving foe it can aim.
    pub lead_tiles: i32,
}

const ACE: Style = Style {
    reaction_ticks: 14,
    think_ticks: 3,
    lapse_permille: 0,
    timing_ticks: 5,
    range: 5,
    caution: 80,
    greed: 150,
    whim: 4,
    flanking: 40,
    aim: 25,
    is_wary: true,
    fire_percent: 100,
    fence_percent: 0,
    parry_percent: 10,
    reserve: 2,
    escape_percent: 100,
    waits_for_charge: true,
    lead_tiles: 2,
};

/// Stands in the foe's lane, and sends back what comes down it.
const ECHO: Style = Style {
    timing_ticks: 3,
    range: 7,
    caution: 140,
    flanking: -30,
    parry_percent: 100,
    lead_tiles: 4,
    ..ACE
};

/// Keeps far off, and fires charged shots at where the foe is going.
const HAWK: Style = Style {
    range: 7,
    parry_percent: 0,
    lead_tiles: 4,
    ..ACE
};

/// Shoots the ground from round the foe.
const MASON: Style = Style {
    reaction_ticks: 21,
    think_ticks: 8,
    lapse_permille: 50,
    range: 4,
    greed: 60,
    is_wary: false,
    timing_ticks: 8,
    fence_percent: 100,
    parry_percent: 0,
    reserve: 1,
    waits_for_charge: false,
    ..ACE
};

/// Goes for every pickup.
const PILOT: Style = Style {
    reaction_ticks: 24,
    think_ticks: 10,
    lapse_permille: 70,
    greed: 200,
    caution: 10,
    flanking: 0,
    fence_percent: 0,
    escape_percent: 30,
    fire_percent: 60,
    lead_tiles: 0,
    ..MASON
};

/// Flies at the foe, and empties its gun.
const BULL: Style = Style {
    reaction_ticks: 26,
    think_ticks: 12,
    lapse_permille: 150,
    range: 1,
    caution: 0,
    greed: 0,
    reserve: 0,
    escape_percent: 0,
    ..PILOT
};

/// Wanders, and is slow on the trigger.
const CADET: Style = Style {
    reaction_ticks: 30,
    think_ticks: 14,
    lapse_permille: 200,
    range: 7,
    whim: 60,
    fire_percent: 27,
    ..BULL
};

impl Style {
    pub fn of(rival: Rival) -> Self {
        match rival {
            Rival::Cadet => CADET,
            Rival::Bull => BULL,
            Rival::Pilot => PILOT,
            Rival::Mason => MASON,
            Rival::Hawk => HAWK,
            Rival::Echo => ECHO,
            Rival::Ace => ACE,
        }
    }

    /// The unwary go straight for a shot. The wary take its ground, and can wait for the walls.
    pub fn against_idler(self) -> Self {
        if self.is_wary {
            return self;
        }
        Self {
            caution: 0,
            flanking: 0,
            aim: 3 * self.aim,
            ..self
        }
    }
}
