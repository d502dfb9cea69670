//! Ammunition, and the pace of firing.

use super::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Round {
    Normal,
    Special,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Gun {
    pub normal: u32,
    pub special: u32,
    pub capacity: u32,
    /// Ticks spent so far on the next bullet.
    pub reloading: u32,
    /// Ticks since the last shot.
    pub rested: u32,
    cooldown: u32,
    /// An early tap, and for how many more ticks it is remembered.
    queued: Option<(Direction, u32)>,
}

impl Gun {
    pub fn full(capacity: u32) -> Self {
        Self {
            normal: capacity,
            special: 0,
            capacity,
            reloading: 0,
            rested: 0,
            cooldown: 0,
            queued: None,
        }
    }

    pub fn loaded(&self) -> u32 {
        self.normal + self.special
    }

    /// The bullets in firing order.
    pub fn rounds(&self) -> impl Iterator<Item = Round> {
        (0..self.loaded()).map(|index| {
            if index < self.special {
                Round::Special
            } else {
                Round::Normal
            }
        })
    }

    /// Whether a shot ordered in the coming tick would leave at once.
    pub fn is_ready(&self) -> bool {
        self.cooldown <= 1 && self.loaded() > 0
    }

    /// Whether its next shot takes three lanes, if resting for so long charges it.
    pub fn is_charged(&self, charge_ticks: u32) -> bool {
        self.special > 0 || self.normal > 0 && self.rested >= charge_ticks
    }

    /// The gun as the other player sees it.
    pub fn without_queue(&self) -> Self {
        Self {
            queued: None,
            ..self.clone()
        }
    }

    pub fn queued(&self) -> Option<Direction> {
        self.queued.map(|(direction, _)| direction)
    }

    /// One tick of the trigger. Returns the shot, if one leaves.
    pub fn pull(&mut self, tap: Option<Direction>, interval: u32) -> Option<(Direction, Round)> {
        let ready = self.is_ready();
        self.cooldown = self.cooldown.saturating_sub(1);
        self.rested = self.rested.saturating_add(1);
        let (direction, patience) = tap
            .map(|direction| (direction, interval))
            .or(self.queued.take())?;
        if !ready {
            self.queued = patience
                .checked_sub(1)
                .map(|patience| (direction, patience));
            return None;
        }
        let round = self.rounds().next()?;
        match round {
            Round::Special => self.special -= 1,
            Round::Normal => self.normal -= 1,
        }
        self.cooldown = interval;
        self.rested = 0;
        self.queued = None;
        Some((direction, round))
    }

    /// One tick of reloading, which goes on while fewer than `up_to` bullets are loaded.
    pub fn reload(&mut self, up_to: u32, ticks_each: u32) {
        self.reloading = if self.loaded() < up_to {
            self.reloading + 1
        } else {
            0
        };
        if self.reloading >= ticks_each {
            self.normal += 1;
            self.reloading = 0;
        }
    }

    /// Loads as many of the bullets as there is room for.
    pub fn load(&mut self, bullets: u32) {
        self.normal += bullets.min(self.capacity - self.loaded());
    }

    /// Spends so many bullets, normal ones first, and returns whether it had them.
    pub fn spend(&mut self, bullets: u32) -> bool {
        let Some(left) = self.loaded().checked_sub(bullets) else {
            return false;
        };
        self.special = self.special.min(left);
        self.normal = left - self.special;
        true
    }

    /// Makes special ones of up to so many of its normal bullets.
    pub fn charge(&mut self, bullets: u32) {
        let charged = bullets.min(self.normal);
        self.normal -= charged;
        self.special += charged;
    }

    /// Returns how many of the special bullets there was room for.
    pub fn take(&mut self, specials: u32) -> u32 {
        let taken = specials.min(self.capacity - self.loaded());
        self.special += taken;
        taken
    }
}
