//! What the integration tests share.
#![allow(dead_code, reason = "each test binary uses a part")]

pub mod boards;
pub mod example;
pub mod markup;
pub mod reference;
pub mod strategies;

use proptest::test_runner::{Config, RngSeed};

/// A seeded configuration, so that every run tries the same cases.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}
