//! A logo, and the contact card. `tests/readers` scans the code.

use crate::support::pictures::png;
use crate::support::{Shell, assert_near, assert_says};

fn with_a_wide_logo() -> Shell {
    let shell = Shell::new();
    shell.write("logo.png", png(1200, 300, |x, _| [200, (x / 5) as u8, 40, 255]));
    shell
}

#[test]
fn a_logo_is_whole_on_fronts_backs_the_box_and_the_sheet() {
    let shell = with_a_wide_logo();
    for (deck, is_on_fronts) in [("calculator", true), ("animals", true), ("bracelet", false)] {
        let settings = "--set card.logo=logo.png --set print.sides=long-edge --paper card";
        let built = shell.build(&format!("{deck} --set parts=cards {settings}"));
        for card in &built.cards {
            let logos = &built.pages[card.page - 1].images;
            assert_eq!(!logos.is_empty(), is_on_fronts || card.side == "back", "{deck} {card:?}");
            for logo in logos {
                assert!(card.trim().inset(-3.0).contains_rect(*logo));
                assert_near(logo.size().max_side() / logo.size().min_side(), 4.0, 0.02);
            }
        }
    }
    for part in ["box", "cheat-sheet", "slip"] {
        let built = shell.build(&format!("calculator --set parts={part} --set card.logo=logo.png"));
        assert!(!built.pages[0].images.is_empty(), "{part}");
    }
}

#[test]
fn a_logo_that_is_used_as_the_back_is_told_that_it_loses_its_ends() {
    let line = "build calculator --set card.back=logo.png --set print.sides=fold";
    assert_says(&with_a_wide_logo().warnings(line), &["of it is cut off", "as the logo"]);
}

#[test]
fn contact_details_add_their_card_and_a_code_that_is_too_dense_is_refused() {
    let shell = Shell::new();
    shell.write("deck.toml", "[set]\n[card]\ncontact = ['The Great Ada', 'Weddings, and parties']");
    let built = shell.build("deck.toml");
    assert_eq!(
        built.text_on(built.fronts("contact")[0]).replace('\n', " "),
        "The Great Ada Weddings, and parties"
    );
    let long = format!("build deck.toml --set card.size=mini --set card.qr={}", "x".repeat(900));
    assert_says(&shell.refusal(&long), &["too dense to scan"]);
    assert_says(&shell.refusal("build set --set parts=contact"), &["would be empty"]);
}
