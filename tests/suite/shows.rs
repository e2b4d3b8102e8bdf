//! Several decks as one job, and the booklet.

use crate::support::pdf::{self, Page};
use crate::support::{Shell, assert_near, assert_says};
use itertools::Itertools;

const TITLES: [&str; 3] = ["Written in the Stars", "The Ten Charms", "The Lie Detector"];

#[test]
fn each_act_has_the_cards_that_it_has_alone() {
    let shell = Shell::new();
    let show = shell.build("show --set parts=cards");
    for (act, number) in ["zodiac", "butler", "liar"].into_iter().zip(1..) {
        let alone = shell.build(&format!("{act} --set parts=cards --set card.theme=classic"));
        let in_the_show = show.cards.iter().filter(|card| card.act == Some(number));
        for (shown, own) in in_the_show.zip_eq(&alone.cards) {
            assert_eq!((&shown.name, show.text_on(shown)), (&own.name, alone.text_on(own)));
        }
    }
    assert_eq!(shell.first_line("reveal show --act 2 17"), shell.first_line("reveal butler 17"));
    assert_says(&shell.refusal("practice show"), &["--act 3 for The Lie Detector"]);
    assert_says(&shell.refusal("reveal show --act 4 1"), &["there is no act 4"]);
}

#[test]
fn a_fault_names_its_act_and_its_file_and_paths_start_from_each_file() {
    let shell = Shell::new();
    shell.write("set/show.toml", "[show]\nacts = ['zodiac', 'acts/mine']");
    shell.write("set/acts/mine.toml", "[bracelet]\norder = [1, 2, 3, 4, 5, 6]");
    let refusal = shell.refusal("build set/show.toml");
    assert_says(&refusal, &["act 2, acts/mine", "mine.toml:2:1", "cannot work"]);
    shell.write("set/acts/mine.toml", "[calculator]\nitems = 'pets.txt'");
    shell.write("set/acts/pets.txt", "Rex\nTom\nPolly");
    assert_says(&shell.first_line("reveal set/show.toml --act 2 1 2"), &["Polly"]);
    shell.write("set/acts/mine.toml", "[calculator]\nkey = 'back'");
    for (cutter, sides) in [("none", "long-edge"), ("cricut", "fold")] {
        let line = format!("check set/show.toml --set print.cutter={cutter}");
        assert_says(
            &shell.refusal(&line),
            &["act 2", &format!("in the show's own file, set sides = \"{sides}\"")],
        );
        shell.ok(&format!("{line} --set print.sides={sides}"));
    }
    assert_says(&shell.refusal("build show --set show.acts=show"), &["cannot be an act"]);
}

#[test]
fn there_is_one_wallet_crib_one_phone_crib_and_one_order() {
    let shell = Shell::new();
    let crib = shell.build("show --set parts=cheat-card,phone-crib");
    assert_eq!(crib.paths(), ["output/show.pdf", "output/show-phone.png"]);
    let [page] = &crib.pages[..] else { panic!("there is one page") };
    assert_says(&page.text(), &TITLES);
    let folds = page.marks.iter().find(|mark| mark.dashed).unwrap();
    assert_near(folds.ink.width(), 54.0, 0.5);
    assert_near(folds.ink.height(), 85.6, 0.5);

    let order = shell.build("show --set parts=cards --set print.shop=drivethrucards -o order.pdf");
    assert_eq!((order.paths().len(), order.pages.len()), (1, 2 * (4 + 10 + 7)));
}

/// The text of each page as a reader meets it, once the sheets are piled and folded together.
fn folded(sides: &[Page]) -> Vec<String> {
    let half = |side: &Page, is_left: bool| {
        let is_on_it = |word: &&pdf::Word| (word.ink.center().x < side.size.width / 2.0) == is_left;
        pdf::joined(&pdf::in_reading_order(side.words.iter().filter(is_on_it).cloned().collect()))
    };
    // Turned on its short edge, a sheet's right half is behind the left half of its back.
    let sheets = sides.iter().tuples::<(_, _)>().collect_vec();
    let inwards = sheets.iter().flat_map(|(front, back)| [half(front, false), half(back, true)]);
    let outwards =
        sheets.iter().rev().flat_map(|(front, back)| [half(back, false), half(front, true)]);
    inwards.chain(outwards).collect()
}

#[test]
fn the_booklets_pages_are_in_order_once_it_is_folded() {
    for line in ["show", "show --paper letter", "five-card", "show --set show.acts=set,four-card"] {
        let built = Shell::new().build(&format!("{line} --set parts=booklet"));
        assert!(built.pages.iter().all(|side| side.size.width > side.size.height));
        let pages = folded(&built.pages);
        for (page, number) in pages[..pages.len() - 1].iter().zip(1..).skip(1) {
            assert_eq!(page.split_whitespace().last(), Some(&*number.to_string()), "{line}");
        }
    }
}

#[test]
fn the_running_order_and_the_bookmarks_lead_to_each_routine() {
    let shell = Shell::new();
    let built = shell.build("show --set parts=booklet");
    assert_eq!(built.paths(), ["output/show.pdf"]);
    let pages = folded(&built.pages);
    assert_says(&pages[0], &["An Evening", "Wonders"]);
    let starts =
        pages[1].split("page ").skip(1).map(|rest| rest.split_whitespace().next().unwrap());
    for (start, title) in starts.zip_eq(TITLES) {
        assert_says(&pages[start.parse::<usize>().unwrap() - 1], &[title, "The secret"]);
    }
}
