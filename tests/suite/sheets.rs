//! The cheat sheets, as pages to perform from.

use crate::calculator::deck;
use crate::support::pdf::{Page, Word};
use crate::support::{Shell, assert_says};
use itertools::Itertools;

#[test]
fn every_sheet_answers_a_newcomers_questions_in_order() {
    let in_order = [
        " minutes · ",
        "The secret",
        "Before anyone arrives",
        "What to do, and what to say",
        "If it goes wrong",
        "To do it again",
        "Why it works",
    ];
    for name in trickpress::templates().map(|template| template.name) {
        let built = Shell::new().build(&format!("{name} --set parts=cheat-sheet"));
        let text = built.pages.iter().map(Page::text).join(" ");
        assert!(in_order.map(|phrase| text.find(phrase).expect(phrase)).is_sorted(), "{name}");
        assert!(built.pages[0].pictures.len() >= 6, "{name} has too few cards pictured");
        assert!(
            ["{", "seeded", "g4g", "Trickpress."].iter().all(|word| !text.contains(word)),
            "{text}"
        );
    }
}

#[test]
fn no_default_page_is_two_thirds_blank() {
    let templates = trickpress::templates().map(|template| template.name);
    for (name, paper) in templates.cartesian_product(["a4", "letter"]) {
        let built = Shell::new().build(&format!("{name} --paper {paper}"));
        for (page, number) in built.pages.iter().zip(1..) {
            let cards = built.cards.iter().chain(&built.spares).filter(|card| card.page == number);
            let used = match cards.map(|card| card.trim().area()).sum::<f64>() {
                0.0 => {
                    let lines = page.words.iter().map(|word| word.origin.y);
                    let above_footer = lines.filter(|&y| y < page.size.height - 23.0);
                    above_footer.fold(0.0, f64::max) / page.size.height
                }
                area => area / page.size.area(),
            };
            assert!(used > 1.0 / 3.0, "{name} on {paper}: page {number} uses {used}");
        }
    }
}

#[test]
fn the_pictures_are_of_this_very_deck_even_where_it_is_not_printed() {
    let shell = Shell::new();
    let settings =
        "calculator --set calculator.order=shuffled --set calculator.range=1-40 --set title=Ours";
    let cards = deck(&shell.build(settings), 1);
    let sheet = shell.build(&format!("{settings} --set parts=cheat-sheet"));
    for picture in &sheet.pages[0].pictures {
        let numbers = picture.iter().filter_map(Word::number).collect_vec();
        assert!(cards.contains(&numbers) && picture[0].text == "Ours", "{numbers:?}");
    }
}

#[test]
fn a_sheet_is_printed_for_cards_that_would_not_fit() {
    let built =
        Shell::new().build("calculator --set calculator.range=1-4096 --set parts=cheat-sheet");
    assert_says(&built.pages[0].text(), &["from 1 to 4096"]);
}

#[test]
fn the_patter_follows_the_decks_own_words() {
    let sheet = Shell::new().build("birthday --set parts=cheat-sheet").pages[0].text();
    assert_says(&sheet, &["on which you were born", "“Is your birthday on this card?"]);
}
