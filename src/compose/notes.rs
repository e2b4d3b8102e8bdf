//! Hale's disguised page: the real table among decoys, passing for probability calculations.

use crate::core::cheney::Rings;
use crate::core::seeded;
use crate::document::{Block, Body, Handout, Table};
use crate::perform::size_letters;
use crate::words::{Rich, Words, say};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

const RANDOM_STREAM: u64 = 1;
const RULED_LINES: usize = 9;

/// `scales` is how cards are compared, from what decides first.
pub fn page(rings: &Rings, words: &Words, scales: [Rich; 2], seed: u64) -> Handout {
    let random = &mut seeded(seed, RANDOM_STREAM);
    let real = rings.signals.iter().map(|signal| size_letters(words, signal)).collect();
    let mut tables = vec![
        table(words, "rank", real, random),
        table(words, "color", decoy_codes(&say!(words, "notes-decoy-letters"), random), random),
        table(words, "recency", decoy_codes(&Rich::plain("αβγ"), random), random),
    ];
    tables.shuffle(random);
    let mut formulas = decoy_formulas(words, random);
    let [first, second] = scales;
    formulas.extend([
        say!(words, "notes-rule"),
        say!(words, "notes-first-prior", scale = first),
        say!(words, "notes-second-prior", scale = second),
    ]);
    formulas.shuffle(random);
    let numbered = |(formula, number): (Rich, u8)| {
        Block::Paragraph(Rich::plain(format!("({number})  ")) + formula)
    };
    let mut left = formulas.into_iter().zip(1..).map(numbered).collect_vec();
    let right = left.split_off(left.len() / 2);
    Handout {
        title: say!(words, "notes-title"),
        subtitle: say!(words, "notes-subtitle"),
        body: Body::Blocks(vec![
            Block::Columns(tables),
            Block::Heading(say!(words, "notes-estimators")),
            Block::Columns(vec![left, right]),
            Block::Heading(say!(words, "notes-working")),
            Block::Lines(RULED_LINES),
        ]),
        checked: Rich::default(),
        credit: Rich::default(),
        is_disguised: true,
    }
}

/// Six shares that add up to 100%.
fn percentages(random: &mut Pcg64Mcg) -> [Rich; 6] {
    let mut shares = [8; 6];
    for _ in 0..100 - 6 * 8 {
        shares[random.random_range(0..6)] += 1;
    }
    shares.map(|share| Rich::plain(format!("{share}%")))
}

fn table(
    words: &Words,
    topic: &'static str,
    codes: Vec<Rich>,
    random: &mut Pcg64Mcg,
) -> Vec<Block> {
    let rows = codes.into_iter().zip(percentages(random)).zip(1..);
    let rows = rows.map(|((code, share), number): (_, u8)| vec![Rich::plain(number), code, share]);
    let head = vec![
        say!(words, "notes-variable", topic = topic),
        say!(words, "notes-column", topic = topic),
        say!(words, "notes-probability", topic = topic),
    ];
    vec![
        Block::Heading(say!(words, "notes-table", topic = topic)),
        Block::Table(Table { head, ..Table::of(rows) }),
    ]
}

/// Like the real codes, but in letters that cannot be taken for them.
fn decoy_codes(letters: &Rich, random: &mut Pcg64Mcg) -> Vec<Rich> {
    let letters = letters.to_string();
    let codes = letters.chars().take(3).permutations(3);
    let mut codes = codes.map(|code| Rich::plain(String::from_iter(code))).collect_vec();
    codes.shuffle(random);
    codes
}

fn decoy_formulas(words: &Words, random: &mut Pcg64Mcg) -> Vec<Rich> {
    let mut figure = || Rich::plain(format!("0.{:03}", random.random_range(105..985)));
    vec![
        say!(words, "notes-bayes", a = figure()),
        say!(words, "notes-variance", a = figure()),
        say!(words, "notes-rate", a = figure(), b = figure()),
        say!(words, "notes-score", a = figure()),
        say!(words, "notes-fit", a = figure()),
        say!(words, "notes-entropy", a = figure()),
        say!(words, "notes-interval", a = figure(), b = figure()),
    ]
}
