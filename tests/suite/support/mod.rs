pub mod pdf;
pub mod pictures;
pub mod pile;
mod shell;

pub use shell::{Built, Card, Running, Shell};

use proptest::test_runner::{Config, RngSeed};

pub const MM: f64 = 72.0 / 25.4;

/// Every template but the show, which only joins some of them.
pub fn tricks() -> impl Iterator<Item = &'static trickpress::Template> + Clone {
    trickpress::templates().filter(|template| template.name != "show")
}

/// The same cases on every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` asks for others.
pub fn seeded(cases: u32) -> Config {
    let asked = Config::default();
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { asked.cases } else { cases };
    let rng_seed =
        if matches!(asked.rng_seed, RngSeed::Random) { RngSeed::Fixed(52) } else { asked.rng_seed };
    Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 40, ..asked }
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no `{phrase}` in:\n{text}");
    }
}
