//! Seeded randomness.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

/// One of many independent random streams that follow from a seed.
pub fn seeded(seed: u64, stream: u64) -> Pcg64Mcg {
    const ODD_MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    Pcg64Mcg::seed_from_u64(seed.wrapping_mul(ODD_MIXER).wrapping_add(stream))
}
