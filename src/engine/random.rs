//! The one random generator, chosen because it gives the same numbers on every platform.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub type Random = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// One of many independent generators from one seed, so that drawing from it disturbs no other.
pub fn stream(seed: u64, index: u64) -> Random {
    seeded(seed ^ index.wrapping_add(1).wrapping_mul(0xd134_2543_de82_ef95))
}
