//! The player's preferences, with every "auto" settled by what the terminal can do.

use serde::{Deserialize, Serialize};

use super::theme::Theme;
use crate::config::interface::{
    AsciiSetting, BeatSpeed, ColorSetting, GlyphSetting, InterfaceSettings, MovementSetting, Speed,
};
use crate::engine::Seat;
use crate::engine::calendar::Zone;
use crate::input::Bindings;
use crate::text::{Language, Message, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    /// The Linux console has sixteen colours for characters, but only the dark eight behind them.
    Console,
    Sixteen,
    Palette,
    True,
}

/// The finest block characters that may be used. Each kind comes with the coarser ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blocks {
    /// Only the symbols that nearly every font has.
    Halves,
    Quadrants,
    Sextants,
    Octants,
}

/// How move keys steer a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Hold,
    Heading,
    Step,
}

/// What the terminal and the locale offer.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    pub language: Language,
    pub depth: Depth,
    pub unicode: bool,
    pub blocks: Blocks,
    /// The release of a letter has arrived, so releases can be trusted.
    pub releases: bool,
    pub zone: Zone,
}

#[derive(Clone, Debug)]
pub struct Interface {
    pub language: Language,
    pub theme: Theme,
    pub depth: Depth,
    pub ascii: bool,
    pub blocks: Blocks,
    pub reduced_motion: bool,
    pub speed: Speed,
    pub beat: BeatSpeed,
    pub movement: Movement,
    /// For two at one keyboard, where each one's keys end the other's auto-repeat.
    pub shared_movement: Movement,
    /// In percent. None while sound is off.
    pub volume: Option<u32>,
    pub mouse: bool,
    pub releases: bool,
    pub zone: Zone,
    pub keys: Bindings,
    pub company: Company,
}

impl Interface {
    pub fn new(settings: InterfaceSettings, keys: Bindings, abilities: Abilities) -> Self {
        let depth = match settings.colors {
            ColorSetting::Auto => abilities.depth,
            ColorSetting::True => Depth::True,
            ColorSetting::Palette => Depth::Palette,
            ColorSetting::Sixteen if abilities.depth == Depth::Console => Depth::Console,
            ColorSetting::Sixteen => Depth::Sixteen,
            ColorSetting::None => Depth::None,
        };
        let movement = |without_releases: Movement| match settings.movement {
            MovementSetting::Auto if abilities.releases => Movement::Hold,
            MovementSetting::Auto => without_releases,
            MovementSetting::Hold => Movement::Hold,
            MovementSetting::Heading => Movement::Heading,
            MovementSetting::Step => Movement::Step,
        };
        Self {
            language: settings.language.or(abilities.language),
            theme: if depth >= Depth::Palette {
                Theme::named(settings.theme)
            } else {
                Theme::sixteen_colors()
            },
            depth,
            ascii: match settings.ascii {
                AsciiSetting::Auto => !abilities.unicode,
                setting => setting == AsciiSetting::On,
            },
            blocks: match settings.glyphs {
                GlyphSetting::Auto if matches!(depth, Depth::Console | Depth::Sixteen) => {
                    Blocks::Halves
                }
                GlyphSetting::Auto => abilities.blocks,
                GlyphSetting::Octants => Blocks::Octants,
                GlyphSetting::Sextants => Blocks::Sextants,
                GlyphSetting::Quadrants => Blocks::Quadrants,
                GlyphSetting::HalfBlocks => Blocks::Halves,
            },
            reduced_motion: settings.reduced_motion,
            speed: settings.animation_speed,
            beat: settings.beat_speed,
            movement: movement(Movement::Step),
            shared_movement: movement(Movement::Heading),
            volume: settings.sound.then(|| settings.volume.get()),
            mouse: settings.mouse,
            releases: abilities.releases,
            zone: abilities.zone,
            keys,
            company: Company::default(),
        }
    }

    /// Whether there are colours enough to blend.
    pub fn blends(&self) -> bool {
        self.depth >= Depth::Palette
    }

    /// Whether quadrants and other fine characters may be used.
    pub fn fine_glyphs(&self) -> bool {
        !self.ascii && self.blocks > Blocks::Halves
    }
}

/// By default everyone is at this keyboard, and has no name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Company {
    /// The one seat at this keyboard.
    pub own: Option<Seat>,
    /// By seat.
    pub names: Vec<String>,
    /// The seat that is followed, where nobody at this keyboard has one.
    pub watched: Option<Seat>,
    /// By seat, where each has a run of their own.
    pub scores: Vec<LiveScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct LiveScore {
    /// None if it does not count.
    pub points: Option<i64>,
    pub is_playing: bool,
}

impl Company {
    pub fn name_or(&self, seat: Seat, nameless: Text) -> Message {
        let name = self.names.get(seat);
        name.map_or(nameless.into(), |name| Message::verbatim(name))
    }

    pub fn is_here(&self, seat: Seat) -> bool {
        self.watched.is_none() && self.own.is_none_or(|own| own == seat)
    }

    pub fn shares_keyboard(&self) -> bool {
        self.own.is_none() && self.watched.is_none()
    }

    /// Each one's seat, name and score, the best first.
    pub fn places(&self) -> Vec<(Seat, &str, LiveScore)> {
        let seats = self.names.iter().zip(&self.scores).enumerate();
        let mut places: Vec<_> = seats
            .map(|(seat, (name, &score))| (seat, name.as_str(), score))
            .collect();
        places.sort_by_key(|(.., score)| std::cmp::Reverse(score.points));
        places
    }
}
