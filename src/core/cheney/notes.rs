//! Hale's disguised page: the real table among decoys, passing for probability calculations.

use super::ring_pages::size_letters;
use super::rings::Rings;
use crate::core::content::{Block, Sheet};
use crate::core::seeded;
use crate::prose::join;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// Six shares that add up to 100%.
fn percentages(random: &mut Pcg64Mcg) -> [String; 6] {
    let mut shares = [8; 6];
    (0..52).for_each(|_| shares[random.random_range(0..6)] += 1);
    shares.map(|share| format!("{share}%"))
}

fn table(
    heading: &str,
    head: [&str; 3],
    codes: Vec<String>,
    random: &mut Pcg64Mcg,
) -> (f64, Vec<Block>) {
    let rows = codes
        .into_iter()
        .zip(percentages(random))
        .zip(1..)
        .map(|((code, share), number): (_, u8)| vec![number.to_string(), code, share]);
    (1.0, vec![Block::heading(heading), Block::table(&head, rows)])
}

/// Like the real codes, but in letters that cannot be taken for them.
fn decoy_codes(letters: &str, random: &mut Pcg64Mcg) -> Vec<String> {
    let mut codes: Vec<String> =
        itertools::Itertools::permutations(letters.chars(), 3).map(|code| join(code, "")).collect();
    codes.shuffle(random);
    codes
}

fn decoy_formulas(random: &mut Pcg64Mcg) -> Vec<String> {
    let mut figure = || format!("0.{:03}", random.random_range(105..985));
    vec![
        format!("P(H | E) = P(E | H) · P(H) / {}", figure()),
        format!("σ² = Σ (x − μ)² / (n − 1) ≈ {}", figure()),
        format!("λ = {} · ln(52 / 47) + {}", figure(), figure()),
        format!("z = (p − {}) / √(p · q / n)", figure()),
        format!("χ² = Σ (O − E)² / E < 11.07,  α = {}", figure()),
        format!("H = −Σ p · log p ≥ {}", figure()),
        format!("β = {} ± {} / √n", figure(), figure()),
    ]
}

pub fn page(rings: &Rings, seed: u64) -> Sheet {
    let random = &mut seeded(seed, 1);
    let real = rings.signals.iter().map(|signal| size_letters(rings, signal).concat()).collect();
    let mut tables = vec![
        table("Rank drift", ["k", "run", "P(k)"], real, random),
        table("Colour bias", ["j", "class", "P(j)"], decoy_codes("UVW", random), random),
        table("Recency", ["t", "lag", "P(t)"], decoy_codes("αβγ", random), random),
    ];
    tables.shuffle(random);
    let [first, second] = rings.scales();
    let mut formulas = decoy_formulas(random);
    formulas.extend([
        "r = r₁ + k (mod 13),  s = s₁".into(),
        format!("Prior I:  {first}"),
        format!("Prior II:  {second}"),
    ]);
    formulas.shuffle(random);
    let mut left: Vec<Block> = formulas
        .into_iter()
        .zip(1..)
        .map(|(formula, number): (_, u8)| Block::text(format!("({number})  {formula}")))
        .collect();
    let right = left.split_off(left.len() / 2);
    let blocks = vec![
        Block::Columns(tables),
        Block::heading("Estimators"),
        Block::halves(left, right),
        Block::heading("Working"),
        Block::Lines(9),
    ];
    let disguise = Some("Bias in Free Choice".into());
    Sheet {
        disguise,
        ..Sheet::new(
            "Conditional probabilities for a sample of five, without replacement",
            blocks,
            "",
        )
    }
}
