//! The camera's shake. Each jolt repaints every edge on the board, so there are few.

const JOLT_TICKS: u32 = 4;
const SHAKE: Shake = Shake {
    jolts: &[1.0, -1.0],
    rest_ticks: 20,
};
/// In place of a shake that comes within `FLURRY_TICKS` of the last.
const KICK: Shake = Shake {
    jolts: &[1.0],
    rest_ticks: 50,
};
const FLURRY_TICKS: u32 = 90;

#[derive(Clone, Copy)]
struct Shake {
    jolts: &'static [f32],
    /// No other begins within this time.
    rest_ticks: u32,
}

#[derive(Default)]
pub struct Camera {
    /// With the tick at which it began.
    last_shake: Option<(u32, Shake)>,
}

impl Camera {
    pub fn jolt(&mut self, now: u32) {
        let shake = match self.last_shake {
            Some((start, last)) if now < start + last.rest_ticks => return,
            Some((start, _)) if now < start + FLURRY_TICKS => KICK,
            _ => SHAKE,
        };
        self.last_shake = Some((now, shake));
    }

    pub fn offset(&self, now: u32) -> f32 {
        let Some((start, shake)) = self.last_shake else {
            return 0.0;
        };
        let jolt = (now - start) / JOLT_TICKS;
        shake.jolts.get(jolt as usize).copied().unwrap_or(0.0)
    }
}
