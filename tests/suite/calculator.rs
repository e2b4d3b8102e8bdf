//! The calculator, performed from what is printed.

use crate::support::pdf::Word;
use crate::support::{Built, Card, Shell, assert_near, assert_says, seeded};
use proptest::prelude::*;
use std::collections::HashSet;

/// The numbers on a card, in reading order, but for those in the line at its foot.
pub fn grid_on(built: &Built, card: &Card) -> Vec<Word> {
    let mut words = built.above_foot(card);
    words.retain(|word| word.number().is_some());
    words
}

pub fn numbers_on(built: &Built, card: &Card) -> Vec<i64> {
    grid_on(built, card).iter().filter_map(Word::number).collect()
}

/// Adds the corners of the cards that show a number, for every number in the range or on a card.
pub fn perform(cards: &[Vec<i64>], range: std::ops::RangeInclusive<i64>) {
    for number in range.chain(cards.concat()) {
        assert_eq!(
            cards.iter().filter(|card| card.contains(&number)).map(|card| card[0]).sum::<i64>(),
            number
        );
    }
}

pub fn deck(built: &Built, copy: usize) -> Vec<Vec<i64>> {
    built
        .fronts("cards")
        .iter()
        .filter(|card| card.copy == copy)
        .map(|card| numbers_on(built, card))
        .collect()
}

/// How many rows and columns the fullest card has.
fn shape(built: &Built) -> (usize, usize) {
    let grid = grid_on(built, built.fronts("cards")[0]);
    let rows: Vec<_> = grid.chunk_by(|a, b| (a.origin.y - b.origin.y).abs() < 0.01).collect();
    (rows.len(), rows[0].len())
}

#[test]
fn the_default_deck_is_one_sheet_and_a_cheat_sheet() {
    let built = Shell::new().build("calculator");
    assert_eq!(built.proof, serde_json::json!({ "cases": 63, "exhaustive": true }));
    assert_eq!(
        (built.paths(), built.pages.len(), built.cards.len()),
        (vec!["output/calculator.pdf"], 2, 8)
    );
    assert_eq!(built.cards[0].trim(), kurbo::Rect::from_origin_size((16.1, 21.5), (88.9, 63.5)));
    let cards = deck(&built, 1);
    assert_eq!(cards[2][..9], [4, 5, 6, 7, 12, 13, 14, 15, 20]);
    assert_eq!(shape(&built), (4, 8));
    perform(&cards, 1..=63);
    let sheet = built.pages[1].text();
    assert_says(
        &sheet,
        &[
            "Think of a number",
            "Take any card",
            "1 + 4 + 32 = 37",
            "Why it works",
            "all 63 numbers",
        ],
    );
    assert!(!built.text_on(built.fronts("instructions")[0]).to_lowercase().contains("add"));
}

#[test]
fn an_empty_trick_table_is_the_whole_default_deck() {
    let shell = Shell::new();
    shell.ok("build calculator");
    assert!(shell.pdf_of("[calculator]") == shell.read("output/calculator.pdf"));
}

#[test]
fn templates_have_the_known_cards() {
    let shell = Shell::new();
    let counts = |built: &Built| deck(built, 1).iter().map(Vec::len).collect::<Vec<_>>();
    let birthday = shell.build("birthday");
    assert_eq!((counts(&birthday), shape(&birthday)), (vec![16; 5], (4, 4)));
    assert_eq!(counts(&shell.build("hundred")), [50, 50, 49, 48, 48, 37, 37]);
    let ternary = shell.build("ternary");
    assert_eq!(counts(&ternary), [27; 8]);
    assert_eq!(
        deck(&ternary, 1).iter().map(|card| card[0]).collect::<Vec<_>>(),
        [1, 2, 3, 6, 9, 18, 27, 54]
    );
}

#[test]
fn numbers_are_centred_in_their_columns() {
    let built = Shell::new().build("calculator");
    let grid = grid_on(&built, built.fronts("cards")[3]);
    assert_eq!((&*grid[0].text, &*grid[8].text), ("8", "24"));
    assert_near(grid[0].ink.center().x, grid[8].ink.center().x, 0.1);
    assert!(grid[0].size > 16.0);
}

#[test]
fn a_classroom_gets_thirty_different_lettered_decks_in_black() {
    let built = Shell::new().build("classroom");
    assert_eq!(built.pages.len(), 31);
    assert!(built.cards.iter().all(|card| card.page == card.copy));
    let decks: HashSet<_> = (1..=30).map(|copy| deck(&built, copy)).collect();
    assert_eq!(decks.len(), 30);
    decks.iter().for_each(|cards| perform(cards, 1..=63));
    let corner = |card: &&Card| {
        let words = built.foot_of(card).into_iter().filter(|word| word.origin.x > 30.0);
        (card.copy, words.map(|word| word.text).collect::<String>())
    };
    let letters: HashSet<_> = built.fronts("cards").iter().map(corner).collect();
    assert_eq!(letters.len(), 30);
    assert!(letters.contains(&(1, "A".into())) && letters.contains(&(30, "AD".into())));
    assert!(
        built
            .pages
            .iter()
            .flat_map(|page| &page.marks)
            .all(|mark| mark.color.iter().all(|&level| level == mark.color[0]))
    );
}

#[test]
fn reveal_adds_the_keys_and_refuses_what_cannot_be() {
    let shell = Shell::new();
    assert_eq!(shell.ok("reveal calculator 1 4 32"), "37\n");
    assert_eq!(shell.ok("reveal calculator 32,4 1 --explain"), "37\n1 + 4 + 32 = 37\n");
    assert_eq!(shell.ok("reveal calculator none --set calculator.range=0-63"), "0\n");
    assert_says(
        &shell.refusal("reveal calculator 3"),
        &["`3` is not a card", "1, 2, 4, 8, 16 and 32"],
    );
    assert_says(&shell.refusal("reveal calculator 4 4"), &["twice"]);
    assert_says(&shell.refusal("reveal ternary 1 2"), &["no number"]);
    assert_says(&shell.refusal("reveal hundred 64 32 16"), &["no number"]);
}

#[test]
fn the_grid_or_size_that_an_error_names_does_hold_the_numbers() {
    let shell = Shell::new();
    let cases = [
        ("calculator.grid=3x8", "calculator.grid"),
        ("calculator.grid=1x32", "calculator.grid"),
        ("calculator.range=1-4096", "card.size"),
    ];
    for (setting, key) in cases {
        let line = format!("check calculator --paper a3 --set {setting}")
            .replace("--paper ", "--set print.paper=");
        let error = shell.refusal(&line);
        let mend = error.split("help: ").nth(1).unwrap().split('"').nth(1).unwrap();
        shell.ok(&format!("{line} --set '{key}={mend}'"));
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_base_range_and_grid_can_be_performed(
        base in 2..=10,
        low in prop_oneof![0..=1_i64, 2..1990_i64],
        span in 1..110_i64,
        columns in proptest::option::of(9..14_i64),
        order in "ascending|shuffled",
        seed in 0..1000,
    ) {
        let high = low + span;
        let grid = columns.map_or("auto".into(), |columns| format!("{}x{columns}", (span + 2) / columns + 1));
        let shell = Shell::new();
        shell.write("deck.toml", format!(
            "seed = {seed}\ncopies = 2\nparts = ['cards']\ncard.size = 'jumbo'\n\
             [calculator]\nbase = {base}\nrange = [{low}, {high}]\ngrid = '{grid}'\norder = '{order}'"
        ));
        let built = shell.build("deck");
        prop_assert_eq!(&built.proof["cases"], span + 1);
        (1..=2).for_each(|copy| perform(&deck(&built, copy), low..=high));
    }
}
