//! Reproducible randomness.

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::Serialize;

/// Determines every random choice of a run, identically on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Seed(pub u64);

impl Seed {
    /// Generates an unpredictable seed that is short enough to retype.
    pub fn fresh() -> Self {
        Self(RandomState::new().hash_one(()) % 1_000_000)
    }

    /// Derives an independent seed for the part of a run that `label` names, so that the random
    /// choices of one part do not depend on those of another.
    pub(crate) fn derive_seed(self, label: impl AsRef<[u8]>) -> Self {
        let mut seed = self;
        for &byte in label.as_ref() {
            seed = Self(seed.create_rng().next_u64() ^ u64::from(byte));
        }
        seed
    }

    pub(crate) fn create_rng(self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
