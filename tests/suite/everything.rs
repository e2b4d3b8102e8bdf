//! Every trick, theme, size, paper and format together: a clear error, or a file that is right.

use crate::support::pdf::Word;
use crate::support::{Built, Shell, seeded};
use itertools::Itertools;
use kurbo::Rect;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::TestRunner;
use std::cell::Cell;

/// No text is small, overlaps or leaves the safe area, no cards overlap, and no ink is in the margin.
#[track_caller]
pub fn assert_well_printed(built: &Built, margin: f64) {
    for (page, number) in built.pages.iter().zip(1..) {
        let trims: Vec<Rect> = built
            .cards
            .iter()
            .chain(&built.spares)
            .filter(|card| card.page == number)
            .map(|card| card.trim())
            .collect();
        assert!(
            trims.iter().array_combinations().all(|[a, b]| !a.inset(-0.01).overlaps(*b)),
            "cards overlap on page {number}"
        );
        let inside = page.size.to_rect().inset(0.02 - margin);
        assert!(
            page.ink().is_none_or(|ink| inside.contains_rect(ink)),
            "page {number} has ink in its margin: {:?}",
            page.ink()
        );
        for word in &page.words {
            assert!(word.size > 5.995, "{word:?} is too small on page {number}");
            let mut under = trims.iter().filter(|trim| trim.overlaps(word.ink));
            assert!(
                under.all(|trim| trim.inset(-3.19).contains_rect(word.ink)),
                "{word:?} leaves the safe area on page {number}"
            );
        }
        let words = page.words.iter().sorted_by(|a, b| a.ink.y0.total_cmp(&b.ink.y0)).collect_vec();
        for (index, word) in words.iter().enumerate() {
            let mut level =
                words[index + 1..].iter().take_while(|other| other.ink.y0 < word.ink.y1);
            // An italic f hangs over the tail of a y that follows it, and touches nothing.
            let core = |word: &Word| word.ink.inflate(-0.04 - 0.008 * word.size, -0.04);
            let clash = level.find(|other| core(other).overlaps(core(word)));
            assert!(clash.is_none(), "{word:?} overlaps {clash:?} on page {number}");
        }
    }
}

fn names(heading: &str) -> Vec<&'static str> {
    let listing = trickpress::catalog()
        .into_iter()
        .find(|listing| listing.heading.starts_with(heading))
        .unwrap();
    listing.entries.into_iter().map(|(name, _)| name).collect()
}

#[test]
fn every_template_prints_well_in_every_theme() {
    let shell = Shell::new();
    for ((template, theme), paper) in names("Templates")
        .into_iter()
        .cartesian_product(names("Themes"))
        .zip(["a4", "letter"].into_iter().cycle())
    {
        let parts = "cards,instructions,cheat-card,cheat-sheet,worksheet";
        println!("{template} {theme} {paper}");
        assert_well_printed(
            &shell.build(&format!(
                "{template} --copies 1 --paper {paper} --set card.theme={theme} --set parts={parts}"
            )),
            7.0,
        );
    }
}

fn variant() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => select(names("Templates")).prop_map(String::from),
        1 => "(hundred|liar|ternary|zodiac|think-of-a-card) --set calculator[.]key=(ornament|back)",
        1 => "calculator --set calculator[.]range=[0-9]-[1-9][0-9]{1,2} --set calculator[.]base=(2|3|7|10|fibonacci|balanced-ternary)",
        1 => "ternary --set calculator[.]digits=colors --set calculator[.]base=[345] --set calculator[.]range=1-[1-9][0-9]",
        1 => "(liar|windows) --set calculator[.]range=[0-9]-[1-9][0-9]",
        1 => "(set --set set[.]values|bracelet --set bracelet[.]order)=-?1,-?3,-?9,27,81(,243)?(,729)?",
    ]
}

/// All the arguments of a build, but for its format.
#[derive(Debug)]
struct Combination {
    deck: String,
    line: String,
    copies: usize,
    /// In millimetres: no ink may be nearer the paper's edge.
    margin: f64,
}

prop_compose! {
    fn combination()(
        deck in variant(),
        theme in select(names("Themes")),
        size in prop_oneof![3 => select(names("Card sizes")).prop_map(String::from), 1 => "a6|([2-9]|1[0-4])[0-9]x([2-9]|1[0-4])[0-9]mm"],
        paper in prop_oneof![3 => select(names("Papers")).prop_map(String::from), 1 => "a4-landscape|[1-4][0-9]{2}x[1-4][0-9]{2}mm"],
        print in "sides=(single|long-edge|short-edge|fold) marks=(crop|lines|outline|none) bleed=[03]mm gutter=[05]mm keep_together=(true|false)",
        margin in select(vec![0.0, 5.0, 7.0, 15.0]),
        extras in subsequence(vec!["instructions", "cheat-card", "cheat-sheet", "worksheet", "box"], 0..=3),
        copies in 1..3_usize,
    ) -> Combination {
        let has_mat = ["set", "bracelet"].contains(&deck.split(' ').next().unwrap());
        let parts = extras.iter().chain(has_mat.then_some(&"mat")).join(",");
        let line = format!(
            "build {deck} --json --copies {copies} --paper {paper} --set card.theme={theme} --set card.size={size} \
             --set parts=cards,{parts} --set print.margin={margin}mm --set print.{}",
            print.replace(' ', " --set print.")
        );
        // Perforations, and a page that is one card, decide for themselves how near the edge a card comes.
        let margin = if paper == "card" || paper.starts_with("avery") { 0.0 } else { margin };
        Combination { deck, line, copies, margin }
    }
}

/// Whether it was printed.
fn is_printed_well_or_refused(case: &Combination, format: &str) -> bool {
    let Combination { deck, line, copies, margin } = case;
    println!("{line}");
    let shell = Shell::new();
    let output = shell.run(line, "");
    if !output.status.success() {
        shell.refusal(line);
        return false;
    }
    let built = shell.report(&String::from_utf8(output.stdout).unwrap());
    assert_well_printed(&built, *margin);
    if ["calculator", "birthday", "hundred", "ternary", "classroom", "fibonacci"].contains(&&**deck)
    {
        for copy in 1..=*copies {
            crate::calculator::perform(&crate::calculator::deck(&built, copy), 1..=31);
        }
    }
    let other = shell.report(&shell.ok(&format!("{line} --format {format} --dpi 20")));
    assert_eq!(other.files.len(), built.files.iter().map(|file| file.pages).sum::<usize>());
    assert!(other.cards.iter().zip_eq(&built.cards).all(|(a, b)| a.trim() == b.trim()));
    true
}

#[test]
fn most_combinations_are_printed_well_and_the_rest_are_refused_clearly() {
    let config = seeded(60);
    let cases = config.cases;
    let printed = Cell::new(0);
    let outcome = TestRunner::new(config).run(&(combination(), "svg|png"), |(case, format)| {
        printed.set(printed.get() + u32::from(is_printed_well_or_refused(&case, &format)));
        Ok(())
    });
    outcome.unwrap();
    assert!(3 * printed.get() >= 2 * cases, "only {} of {cases} were printed", printed.get());
}
