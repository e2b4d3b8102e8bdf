//! Bracelets and sets, performed from what is printed.

use crate::support::pdf::{Word, in_reading_order};
use crate::support::pile::Pile;
use crate::support::{Built, Shell, assert_near, assert_says, seeded};
use itertools::Itertools;
use proptest::prelude::*;
use std::collections::BTreeMap;

/// "8♦" as "8D".
pub fn card_name(word: &str) -> Option<String> {
    let (suit, letter) = ["♣", "♦", "♥", "♠"]
        .into_iter()
        .zip("CDHS".chars())
        .find(|(suit, _)| word.ends_with(suit))?;
    Some(format!("{}{letter}", word.strip_suffix(suit).filter(|rank| !rank.is_empty())?))
}

pub fn rank(card: &str) -> i64 {
    "A 2 3 4 5 6 7 8 9 10 J Q K"
        .split(' ')
        .position(|rank| rank == &card[..card.len() - 1])
        .unwrap() as i64
        + 1
}

/// Every word that is followed on its line by cards, with those cards.
pub fn rows(words: Vec<Word>) -> Vec<(String, Vec<String>)> {
    let words = in_reading_order(words);
    let row = |(index, key): (usize, &Word)| {
        let on_line = words[index + 1..]
            .iter()
            .take_while(|word| (word.origin.y - key.origin.y).abs() < 0.05);
        let cards: Vec<String> = on_line.map_while(|word| card_name(&word.text)).collect();
        (!cards.is_empty() && card_name(&key.text).is_none())
            .then(|| (key.text.replace('−', "-"), cards))
    };
    words.iter().enumerate().filter_map(row).collect()
}

fn table(words: Vec<Word>) -> Vec<(i64, Vec<String>)> {
    rows(words)
        .into_iter()
        .filter_map(|(total, cards)| Some((total.parse().ok()?, cards)))
        .sorted()
        .collect()
}

fn names(built: &Built) -> Vec<String> {
    built.fronts("cards").iter().map(|card| card.name.clone()).collect()
}

/// Plays every choice against the one-page cheat sheet, and against the cheat cards.
fn perform(built: &Built, choices: Vec<Vec<String>>, red_is_minus: bool) {
    assert_eq!(
        built.pages.len(),
        built.cards.last().unwrap().page + 1,
        "the cheat sheet is one page"
    );
    let sheet = built.pages.last().unwrap();
    let value = |card: &String| {
        if red_is_minus && card.ends_with(['H', 'D']) { -rank(card) } else { rank(card) }
    };
    let expected: Vec<_> = choices
        .into_iter()
        .map(|cards| (cards.iter().map(value).sum::<i64>(), cards))
        .sorted()
        .collect();
    assert!(expected.iter().map(|(total, cards)| (total, cards.len())).all_unique());
    assert_eq!(table(sheet.words.clone()), expected);
    let pocket =
        built.fronts("cheat-card").into_iter().flat_map(|card| table(built.words_on(card)));
    assert_eq!(pocket.sorted().collect_vec(), expected);
    assert_eq!(built.proof["cases"], expected.len());
    let last_line =
        sheet.words.iter().map(|word| word.origin.y).filter(|&y| y < 274.0).fold(0.0, f64::max);
    assert!(last_line > 235.0, "the page is filled only to {last_line} mm");
}

fn neighbours(cards: &[String], take: &[usize]) -> Vec<Vec<String>> {
    let window = |size: usize| {
        (0..cards.len())
            .map(move |first| cards.iter().cycle().skip(first).take(size).cloned().collect())
    };
    take.iter().flat_map(|&size| window(size)).collect()
}

#[test]
fn the_named_bracelets_can_be_performed() {
    let shell = Shell::new();
    let built = shell.build("bracelet");
    assert_eq!(names(&built).join(" "), "8D 5C 4D AC 7S 6H 3S 2H");
    perform(&built, neighbours(&names(&built), &[3]), false);
    assert_says(&built.pages[1].text(), &["alphabetical", "Colm Mulcahy"]);
    let built = shell.build("butler");
    perform(&built, neighbours(&names(&built), &[2, 3]), false);
    assert_says(&built.pages[2].text(), &["Steve Butler"]);
    assert_eq!(
        names(&shell.build("bracelet --set bracelet.suits=chased-by-position")).join(" "),
        "8C 5H 4S AD 7C 6H 3S 2D"
    );
}

#[test]
fn a_bracelet_is_built_cut_dealt_and_gathered_as_its_sheet_says() {
    let built = Shell::new().build("bracelet");
    assert_says(
        &built.pages[1].text(),
        &[
            "Drop them face up",
            "turn the pile over. Put the cheat card in your pocket. 8 5 4 A 7 6 3 2",
        ],
    );
    let crib = table(built.words_on(built.fronts("cheat-card")[0]));
    let mut pile = Pile::dropped_face_up(names(&built)).turned_over();
    for round in 0..16 {
        pile.cut(round % 7 + 1);
        let mut circle = pile.take(8);
        for peeked in neighbours(&circle, &[3]) {
            let total = peeked.iter().map(|card| rank(card)).sum::<i64>();
            let (_, named) = crib.iter().find(|(other, _)| *other == total).unwrap();
            assert!(named.iter().sorted().eq(peeked.iter().sorted()));
        }
        // They may be picked up from anywhere, and either way round.
        circle.rotate_left(round % 8);
        if round % 3 == 0 {
            circle.reverse();
        }
        circle.into_iter().for_each(|card| pile.put_under(card));
    }
}

#[test]
fn the_cheat_sheet_is_one_full_page_from_three_cards_to_thirteen() {
    let shell = Shell::new();
    for cards in 3..=13 {
        let take: &[usize] = match cards {
            3..=5 => &[2],
            13 => &[2, 3],
            _ => &[3],
        };
        let order = shell.first_line(&format!(
            "search bracelets --cards {cards} --take {} --limit 1",
            take.iter().join(",")
        ));
        let built = shell.build(&format!(
            "bracelet --set 'bracelet.order={order}' --set 'bracelet.take={take:?}'"
        ));
        perform(&built, neighbours(&names(&built), take), false);
    }
}

#[test]
fn sets_can_be_performed() {
    let shell = Shell::new();
    let subsets = |built: &Built, sizes: &[usize]| {
        names(built).into_iter().powerset().filter(|cards| sizes.contains(&cards.len())).collect()
    };
    let built = shell.build("set");
    perform(&built, subsets(&built, &[1, 2, 3, 4, 5]), false);
    let built = shell.build("little-fibs");
    perform(&built, subsets(&built, &[2]), false);
    let built =
        shell.build("set --set set.values=1,3,4,7,11 --set set.take=2,3 --set set.ask_count=true");
    perform(&built, subsets(&built, &[2, 3]), false);
    let signed = shell.first_line("search sets --cards 5 --negative --limit 1");
    let built = shell.build(&format!("set --set 'set.values={signed}'"));
    perform(&built, subsets(&built, &[1, 2, 3, 4, 5]), true);
    assert_says(&built.pages.last().unwrap().text(), &["red cards minus"]);
}

#[test]
fn numbered_cards_are_tabled_as_sums() {
    let built = Shell::new().build("set --set set.values=1,-3,20 --set parts=cards,cheat-sheet");
    assert_eq!(
        built.cards.iter().map(|card| built.words_on(card)[0].text.clone()).collect_vec(),
        ["1", "−3", "20"]
    );
    assert_says(&built.pages[1].text(), &["−2 = 1 − 3", "17 = −3 + 20", "18 = 1 − 3 + 20"]);
}

#[test]
fn a_clash_is_shown_in_the_users_own_cards() {
    let shell = Shell::new();
    let lucas = "set --set 'set.values=AC 3S 4D 7S JH' --set set.take=2,3";
    assert_says(
        &shell.refusal(&format!("build {lucas}")),
        &["8 is A♣ + 7♠, and also A♣ + 3♠ + 4♦", "ask_count = true"],
    );
    assert_says(&shell.refusal(&format!("reveal {lucas} 4")), &["cannot work"]);
    assert_says(&shell.refusal("check little-fibs --set set.take=3"), &["16 is"]);
    assert_says(
        &shell.refusal("check bracelet --set bracelet.order=1,2,3,1"),
        &["AC is there twice"],
    );
    assert_says(
        &shell.refusal("check set --set set.values=1,-2 --set set.suits=H,D"),
        &["red cards count minus"],
    );
    shell.write("two.toml", "[set]\n[bracelet]");
    assert_says(&shell.refusal("check two"), &["two tricks"]);
}

#[test]
fn reveal_names_the_cards_or_the_nearest_totals() {
    let shell = Shell::new();
    assert_eq!(shell.ok("reveal bracelet 17"), "8D 5C 4D\n");
    assert_eq!(shell.ok("reveal set -5 --set set.values=1,-2,-4"), "AC 2H 4D\n");
    assert_eq!(shell.ok("reveal set 48 --set set.values=1,16,32"), "16 32\n");
    assert_says(&shell.refusal("reveal butler 5"), &["impossible", "4 (AC 3S)", "6 (2H AC 3S)"]);
    let asked =
        "reveal set 8 --set set.values=1,3,4,7,11 --set set.take=2,3 --set set.ask_count=true";
    assert_says(&shell.refusal(asked), &["--cards 2", "--cards 3"]);
    assert_eq!(shell.ok(&format!("{asked} --cards 2")), "AC 7D\n");
}

#[test]
fn a_mat_is_true_size_and_its_tiles_share_joining_marks() {
    let built = Shell::new().build("bracelet --set parts=mat");
    let mut marks: BTreeMap<(i64, i64), usize> = BTreeMap::new();
    for page in &built.pages {
        assert!(page.words.iter().all(|word| word.size < 6.1), "it gives nothing away");
        // The rim is the first thing drawn, and fixes where this tile lies on the whole.
        let center = kurbo::Shape::bounding_box(&page.marks[0].path).center();
        let circles = page.marks.iter().filter(|mark| {
            (mark.ink.width() - 4.14).abs() < 0.02 && (mark.ink.height() - 4.14).abs() < 0.02
        });
        for offset in circles.map(|mark| mark.ink.center() - center) {
            *marks
                .entry(((offset.x * 10.0).round() as i64, (offset.y * 10.0).round() as i64))
                .or_default() += 1;
        }
    }
    assert!(
        built.pages.len() >= 4 && marks.len() >= 8 && marks.values().all(|&tiles| tiles == 2),
        "{marks:?}"
    );
    let outlines = built.pages[0].marks.iter().map(|mark| kurbo::Shape::bounding_box(&mark.path));
    let top = outlines.into_iter().find(|outline| (outline.height() - 90.9).abs() < 0.01).unwrap();
    assert_near(top.width(), 65.5, 0.01);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_trick_works_or_its_way_out_does(
        values in Just((1..=13).collect_vec()).prop_shuffle(),
        count in 4..10_usize,
        (table, key) in prop_oneof![Just(("bracelet", "order")), Just(("set", "values"))],
        take in "2|3|2,3",
    ) {
        let shell = Shell::new();
        let values = &values[..if table == "set" { count.min(5) } else { count }];
        let line = format!("check {table} --set '{table}.{key}={values:?}' --set {table}.take={take}");
        if !shell.run(&line, "").status.success() {
            let error = shell.refusal(&line);
            let hint = error.split("help: set ").nth(1).unwrap().trim().replace(&format!(" in [{table}]"), "");
            let overrides = hint.split(" with ").map(|mend| format!("--set '{table}.{mend}'")).join(" ");
            shell.ok(&format!("{line} {overrides}"));
        }
    }
}
