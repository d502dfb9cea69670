//! How many pulls of the trigger have hit something.

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Accuracy {
    pub shots: u32,
    hits: u32,
    /// A bit for each of the latest shots, newest lowest, that has yet to hit.
    open: u64,
}

impl Accuracy {
    /// Returns the shot's number, which all of its bullets carry.
    pub fn fire(&mut self) -> u32 {
        self.shots += 1;
        self.open = self.open << 1 | 1;
        self.shots
    }

    /// A shot counts once, however many bullets it has and however much they hit.
    pub fn hit(&mut self, shot: u32) {
        let bit = 1u64.checked_shl(self.shots - shot).unwrap_or(0);
        self.hits += u32::from(self.open & bit != 0);
        self.open &= !bit;
    }

    pub fn percent(self) -> u32 {
        (u64::from(self.hits) * 100 / u64::from(self.shots.max(1))) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shot_counts_once_and_a_bullet_that_no_trigger_fired_not_at_all() {
        let mut accuracy = Accuracy::default();
        let shots = [(); 4].map(|()| accuracy.fire());
        for shot in [shots[2], 0, shots[0], shots[2]] {
            accuracy.hit(shot);
        }
        assert_eq!(accuracy.percent(), 50);
    }
}
