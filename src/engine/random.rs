//! The one random generator, chosen because it gives the same numbers on every platform.

use std::convert::Infallible;
use std::hash::{Hash, Hasher};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng, TryRng};

#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

pub fn seeded(seed: u64) -> Random {
    Random(Xoshiro256PlusPlus::seed_from_u64(seed))
}

/// One of many independent generators from one seed, so that drawing from it disturbs no other.
pub fn stream(seed: u64, index: u64) -> Random {
    seeded(seed ^ index.wrapping_add(1).wrapping_mul(0xd134_2543_de82_ef95))
}

impl TryRng for Random {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

/// The generator hides its four words, so its next four numbers stand for them.
impl Hash for Random {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mut copy = self.0.clone();
        for _ in 0..4 {
            hasher.write_u64(copy.next_u64());
        }
    }
}
