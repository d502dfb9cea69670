//! The beat. A bar is a rest, two calls and the throw, and each throw of a round quickens it.

/// How long a beat lasts, by the throws so far in the round.
const BEAT_TICKS: [f32; 6] = [30.0, 26.0, 22.0, 19.0, 17.0, 15.0];
pub const BEATS_IN_BAR: f32 = 4.0;
/// The beats before the throw on which the attacker calls.
pub const CALLS: u32 = 2;
/// A key that comes this late still counts: people press around a beat, not before it.
pub const GRACE_TICKS: f32 = 6.0;
const TICKS_BETWEEN_ROUNDS: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pulse {
    /// Counted from 0. The one after the calls is the throw's.
    Beat(u32),
    /// The hands are final.
    Throw,
}

#[derive(Clone, Copy)]
pub struct Beat {
    length: f32,
    /// Until the throw's beat, and below 0 after it. None while it waits to be started.
    ticks_left: Option<f32>,
}

impl Default for Beat {
    fn default() -> Self {
        Self {
            length: BEAT_TICKS[0],
            ticks_left: None,
        }
    }
}

impl Beat {
    pub fn start(&mut self) {
        self.ticks_left.get_or_insert(BEATS_IN_BAR * self.length);
    }

    pub fn stop(&mut self) {
        self.ticks_left = None;
    }

    /// The bar counts from the last throw's beat, however long that took to save and show. Only
    /// its rest is ever cut short.
    pub fn next_bar(&mut self, throws_in_round: usize) {
        self.length = BEAT_TICKS[throws_in_round.min(BEAT_TICKS.len() - 1)];
        let pause = if throws_in_round == 0 {
            TICKS_BETWEEN_ROUNDS
        } else {
            0.0
        };
        if let Some(left) = &mut self.ticks_left {
            *left = left.clamp(-self.length, 0.0) + BEATS_IN_BAR * self.length + pause;
        }
    }

    pub fn advance(&mut self, ticks: f32) -> Option<Pulse> {
        let before = self.ticks_left?;
        self.ticks_left = Some(before - ticks);
        let is_passed = |moment: f32| before > moment && before - ticks <= moment;
        let beat = (0..=CALLS).find(|&beat| is_passed((CALLS - beat) as f32 * self.length));
        beat.map(Pulse::Beat)
            .or(is_passed(-GRACE_TICKS).then_some(Pulse::Throw))
    }

    /// Until the throw's. None while it waits to be started.
    pub fn beats_left(&self) -> Option<f32> {
        Some((self.ticks_left? / self.length).clamp(0.0, BEATS_IN_BAR))
    }
}
