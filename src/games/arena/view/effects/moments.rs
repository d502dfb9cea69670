//! What marks a run's high points: a hold, a flash of the frame, and a few words.

use ratatui::layout::Rect;

use crate::engine::TICKS_PER_SECOND;
use crate::games::arena::rules::Point;
use crate::games::arena::view::{Effects, Role};
use crate::goals::Milestone;
use crate::text::{Message, Text, msg, text};
use crate::ui::ink::Ink;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;

const HIT_HOLD_TICKS: u32 = 8;
const FLASH_TICKS: u32 = 14;
/// No flash begins within this time of the last, which keeps them under three a second.
const FLASH_REST_TICKS: u32 = TICKS_PER_SECOND / 2;
const CALLOUT_TICKS: u32 = 2 * TICKS_PER_SECOND;
const RING_TILES: f32 = 3.0;

/// How hot a streak of kills is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(usize);

const TIERS: [(Text, Role); 6] = [
    (text!(tier.first), |theme| theme.good),
    (text!(tier.second), |theme| theme.cool),
    (text!(tier.third), |theme| theme.gold),
    (text!(tier.fourth), |theme| theme.bronze),
    (text!(tier.fifth), |theme| theme.bad),
    (text!(tier.sixth), |theme| theme.accent),
];

impl Tier {
    /// The highest whose threshold the figure has reached.
    pub fn of(figure: u32, thresholds: [u32; TIERS.len()]) -> Option<Self> {
        thresholds
            .iter()
            .rposition(|&threshold| figure >= threshold)
            .map(Self)
    }

    pub fn name(self) -> Text {
        TIERS[self.0].0
    }

    pub fn role(self) -> Role {
        TIERS[self.0].1
    }

    /// From 1.
    pub fn number(self) -> u32 {
        self.0 as u32 + 1
    }
}

/// Each time is the age of the effects at which it ends or began.
#[derive(Default)]
pub struct Moments {
    held_until: u32,
    flash: Option<(u32, Role)>,
    callout: Option<(u32, Message, Role)>,
}

impl Effects {
    /// Holds the game still for a decisive hit to be seen.
    pub fn hold_on_hit(&mut self) {
        self.hold(HIT_HOLD_TICKS);
    }

    pub fn hold(&mut self, ticks: u32) {
        self.moments.held_until = self.age + ticks;
    }

    pub fn ticks_held(&self) -> u32 {
        self.moments.held_until.saturating_sub(self.age)
    }

    /// Marks a tier that is higher than the last.
    pub fn reach(&mut self, tier: Option<Tier>, ship: Point) {
        let before = std::mem::replace(&mut self.tier, tier);
        let Some(tier) = tier.filter(|_| tier > before) else {
            return;
        };
        self.circle(ship, RING_TILES, tier.role());
        self.sounds.play(Cue::Tier.raised(tier.number() - 1));
        if self.callout().is_none() {
            self.call_out(tier.name().into(), tier.role());
        }
    }

    pub fn celebrate(&mut self, milestone: Milestone, ship: Point) {
        let (words, role): (Message, Role) = match milestone {
            Milestone::Best => (msg!(medal.best), |theme| theme.gold),
            Milestone::Medal(medal) => (msg!(medal.won, medal = medal.name()), medal.role()),
        };
        self.circle(ship, RING_TILES, |theme| theme.yellow_enemy);
        self.sounds.play(Cue::Praise);
        self.call_out(words, role);
        if self
            .moments
            .flash
            .is_none_or(|(start, _)| self.age >= start + FLASH_REST_TICKS)
        {
            self.moments.flash = Some((self.age, role));
        }
    }

    pub fn call_out(&mut self, words: Message, role: Role) {
        self.moments.callout = Some((self.age, words, role));
    }

    /// The colour of the board's frame, while it is not its own.
    pub fn frame_ink(&self, painter: &Painter) -> Option<Ink> {
        let is_lit = |&(start, _): &(u32, Role)| {
            self.age < start + FLASH_TICKS && !painter.interface.reduced_motion
        };
        let flash = self
            .moments
            .flash
            .filter(is_lit)
            .map(|(_, role)| role(painter.theme));
        flash.or(self
            .tier
            .map(|tier| tier.role()(painter.theme).mix(painter.theme.background, 0.3)))
    }

    /// On the area's first row.
    pub fn draw_callout(&self, painter: &mut Painter, area: Rect) {
        if let Some((_, words, role)) = self.callout() {
            let text = format!("★ {} ★", painter.language.say(words));
            painter.banner(Rect { height: 1, ..area }, &text, role(painter.theme));
        }
    }

    fn callout(&self) -> Option<&(u32, Message, Role)> {
        self.moments
            .callout
            .as_ref()
            .filter(|(start, ..)| self.age < start + CALLOUT_TICKS)
    }
}
