//! What is said: that it all comes from messages, that it is true, and that it is whose it seems.

use crate::architecture::sources;
use crate::support::{Shell, assert_says, pdf};
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, Resource};
use itertools::Itertools;
use std::collections::BTreeSet;
use trickpress::{Clue, Deck, NoFiles, PrintOptions, Printout};

const ENGLISH: &str = include_str!("../../templates/languages/en.ftl");

fn english() -> Resource<String> {
    fluent_syntax::parser::parse(ENGLISH.to_owned()).unwrap()
}

/// Swaps each Latin letter for a Greek one, outside the tags.
fn disguise(pattern: &mut Pattern<String>) {
    let greek = |letter: char| {
        let alphabet = "αβψδεφγηιξκλμνοπθρστυωςχζά".chars().collect_vec();
        let small = alphabet[usize::from(letter.to_ascii_lowercase() as u8 - b'a')];
        if letter.is_lowercase() { small } else { small.to_uppercase().next().unwrap() }
    };
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                let mut is_tag = false;
                let swap = |(at, letter): (usize, char)| {
                    is_tag = letter != '>'
                        && (is_tag || letter == '<' && !value[at..].starts_with("< "));
                    if letter.is_ascii_alphabetic() && !is_tag { greek(letter) } else { letter }
                };
                *value = value.char_indices().map(swap).collect();
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| disguise(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn made_up_language() -> String {
    let mut resource = english();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            disguise(message.value.as_mut().unwrap());
        }
    }
    fluent_syntax::serializer::serialize(&resource)
}

fn words_of(printout: &Printout) -> Vec<String> {
    let files = printout.files().iter().filter(|file| file.extension() == "pdf");
    let pages = files.flat_map(|file| pdf::read(printout.bytes(file, &|_, _| {}).unwrap()));
    pages.flat_map(|page| page.words).map(|word| word.text).collect()
}

fn own_words(deck_file: &str) -> String {
    let file: toml::Table = deck_file.parse().unwrap();
    let naming = |key| file.get("calculator")?.get(key);
    let own = [file.get("title"), file.get("text"), naming("noun"), naming("items")];
    own.into_iter().flatten().join(" ").to_lowercase()
}

/// Cards, copies and orders are labelled with the first few capitals, in any language.
fn is_english(word: &str) -> bool {
    word.contains(|letter: char| matches!(letter, 'a'..='z' | 'K'..='Z' | '{'))
}

#[test]
fn no_english_is_left_in_a_made_up_language() {
    let language = made_up_language();
    let variants = [
        ("calculator", "calculator.range=0-120 calculator.base=balanced-ternary"),
        ("ternary", "calculator.digits=colors"),
        ("liar", "calculator.range=101-115"),
        ("liar", "calculator.items=α,β,γ calculator.noun=ζώο"),
        ("bracelet", "bracelet.order=1,2,4,8 bracelet.take=any bracelet.ask_count=true"),
        ("set", "set.values=1,-3,9 card.theme=plain"),
        ("set", "set.values=1,20,40 set.take=1 print.cut_file=svg print.marks=none"),
        ("de-bruijn", "card.theme=plain"),
        ("aronson", "parts=flashcards,cheat-card print.sides=fold"),
        (
            "calculator",
            "parts=slip,booklet,contact card.qr=1 names=α,β card.back_text={name} print.sides=fold",
        ),
        ("show", "show.acts=set,four-card parts=cheat-card,booklet,box"),
        ("si-stebbins", "stack.order=AC,2H stack.take=1"),
    ];
    for (name, overrides) in
        crate::support::tricks().map(|template| (template.name, "")).chain(variants)
    {
        let template = trickpress::template(name).unwrap();
        let parts = crate::snapshots::every_part(template);
        let line = format!("copies=2 print.paper=a3 parts={parts} {overrides}");
        let overrides = line.split_whitespace().map(String::from).collect_vec();
        let deck = Deck::open(name, template.text.as_bytes(), &overrides, &NoFiles).unwrap();
        let deck = deck.with_messages(&language).unwrap();
        let mut words = words_of(&deck.print(&PrintOptions::default(), &|_, _| {}).unwrap());
        assert!(words.len() > 200);
        // What the deck file itself says is the user's to translate.
        let own = own_words(template.text);
        let is_no_letter = |letter: char| !letter.is_alphabetic();
        words.retain(|word| {
            let is_own = |letters: &str| own.split(is_no_letter).contains(letters);
            is_english(word) && !word.to_lowercase().split(is_no_letter).all(is_own)
        });
        assert_eq!(words, [""; 0], "{name} {line}");
    }
    let deck =
        Deck::open("deck", b"[set]", &[], &NoFiles).unwrap().with_messages(&language).unwrap();
    let words = words_of(&deck.calibration_sheet(&PrintOptions::default()).unwrap());
    let settings =
        ["[print]:", "scale", "back_offset", "[\"+1mm\",", "\"-0.5mm\"]", "back_rotation"];
    assert_eq!(words.iter().filter(|word| is_english(word)).collect_vec(), settings);
}

#[test]
fn every_message_is_used_and_every_one_that_is_used_is_there() {
    let ids = |entry: Entry<String>| {
        if let Entry::Message(message) = entry { Some(message.id.name) } else { None }
    };
    let defined: BTreeSet<String> = english().body.into_iter().filter_map(ids).collect();
    let code = ["words", "perform", "compose", "config", "press", "workbench"]
        .into_iter()
        .flat_map(sources);
    let code = code.map(|(_, code)| code).join("\n");
    let in_code = code.split("say!(").skip(1).filter_map(|call| call.split('"').nth(1));
    let in_messages = ENGLISH.split("{ ").filter_map(|rest| Some(rest.split_once(" }")?.0));
    let in_messages = in_messages
        .filter(|id| id.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-'));
    assert_eq!(in_code.chain(in_messages).map(String::from).collect::<BTreeSet<_>>(), defined);
}

#[test]
fn a_broken_message_is_an_error_at_its_line() {
    let deck = Deck::open("deck", b"[set]", &[], &NoFiles).unwrap();
    let error = deck.with_messages("set-title = Ours\ncrib-title = { $\n").err().unwrap();
    assert_says(error.message(), &["line 2"]);
}

fn sheet_of(arguments: &str) -> String {
    let built = Shell::new().build(&format!("{arguments} --set parts=instructions,cheat-sheet"));
    built.pages.iter().map(pdf::Page::text).join(" ")
}

#[test]
fn the_words_follow_the_settings() {
    assert_says(
        &sheet_of("liar --set calculator.range=101-115"),
        &[
            "Every number from 101 to 115 can be made in just one way by starting from 100, and adding some of 1, 2, 4 and 8",
        ],
    );
    assert_says(
        &sheet_of("de-bruijn --set stack.take=6"),
        &["Six Minds at Once", "Seat six people"],
    );
    assert_says(
        &sheet_of("de-bruijn --set stack.order=AC,2H --set stack.take=1"),
        &["They take a card, and hide it"],
    );
    for noun in ["unicorn", "hour", "owl"] {
        let sheet = sheet_of(&format!("calculator --set calculator.noun={noun}"));
        assert_says(&sheet, &[&format!("They think of any {noun}.")]);
        assert!(!sheet.contains(&format!(" a {noun}")) && !sheet.contains(&format!(" an {noun}")));
    }
    assert_says(&sheet_of("calculator"), &["They think of a number."]);
}

#[test]
fn a_clue_is_read_in_the_letters_that_the_crib_shows() {
    let shell = Shell::new();
    for letters in ["R B", "N R", "0 1", "Ч К", "N NR"] {
        let deck = format!("de-bruijn --set 'text.colors={letters}' --set 'text.courts=1 V D R'");
        let built = shell.build(&format!("{deck} --set parts=cheat-card --set card.size=a5"));
        let crib = built.cards.iter().map(|card| built.text_on(card)).join(" ");
        let [black, red] = letters.split(' ').collect_array().unwrap();
        let clue = [black, black, red, black, red].join(if letters == "N NR" { " " } else { "" });
        let named = shell.first_line(&format!("reveal {deck} {clue}"));
        let printed = named.replace('C', "♣").replace('D', "♦").replace('H', "♥").replace('S', "♠");
        assert_says(&crib, &[&format!("{clue} {printed}")]);
        assert_eq!(shell.first_line(&format!("reveal {deck} black black red black red")), named);
    }
    let french = "--set 'text.colors=N R'";
    assert_eq!(
        shell.ok(&format!("reveal de-bruijn {french} BBRBR")),
        shell.ok("reveal de-bruijn BBRBR")
    );
    // Here R is black, so the English letters would be a trap.
    shell.refusal("reveal de-bruijn --set 'text.colors=R V' BBRBR");
}

#[test]
fn cards_are_typed_in_the_decks_letters_or_in_english() {
    let open = |courts: &str| {
        Deck::open("deck", b"[cheney]", &[format!("text.courts={courts}")], &NoFiles).unwrap()
    };
    let french = open("1 V D R");
    let laid = french.encode(&Clue::new("DD RD VS 1C 5H")).unwrap();
    assert_eq!((&*laid.text, laid.note.as_deref()), ("DD 1C 5H VS", Some("hidden: RD")));
    assert_eq!(french.encode(&Clue::new("QD KD JS AC 5H")).unwrap().text, laid.text);
    assert_eq!(french.reveal(&Clue::new(&laid.text)).unwrap().text, "RD");
    for round in 0..40 {
        let drill = french.drill(trickpress::Role::Performer, 1, round).unwrap();
        assert!(drill.accepts(&french.reveal(&Clue::new(&drill.given())).unwrap().text).unwrap());
    }
    // K is the knave here, so Q and J mean nothing.
    assert!(open("A K D R").encode(&Clue::new("QD KD JS AC 5H")).is_err());
}

#[test]
fn an_error_points_at_the_text_that_is_at_fault_and_no_other() {
    let shell = Shell::new();
    shell.write(
        "deck.toml",
        "title = 'Aces'\nparts = 'cards'\ncard.size = '20x20mm'\n[set]\nvalues = [1, 10]",
    );
    let error = shell.refusal("check deck --set card.size=20x20mm");
    assert!(!error.contains("title"), "{error}");
    shell.write(
        "deck.toml",
        "title = 'Tea 茶'\nparts = 'cheat-card'\ntext.cheat_title = '茶'\n[set]",
    );
    assert_says(&shell.refusal("check deck"), &["cheat_title = '茶'"]);
}

#[test]
fn a_suit_in_the_users_text_is_only_a_letter() {
    let shell = Shell::new();
    let colors = |title: &str| {
        shell.ok(&format!(
            "build calculator --set parts=cheat-sheet --set title={title} -o sheet.pdf"
        ));
        let page = pdf::render(shell.read("sheet.pdf"), 0, 72.0);
        let title = page.rows().take(80).flatten().counts_by(|pixel| pixel.0);
        title
            .into_iter()
            .filter(|&(_, count)| count > 40)
            .map(|(color, _)| color)
            .sorted()
            .collect_vec()
    };
    assert_eq!(colors("Mum♥Dad"), colors("Mum+Dad"));
}

#[test]
fn a_rule_in_the_users_words_is_said_to_be_unproved() {
    let shell = Shell::new();
    let note = "The words of `cheat_rule` in [text] are your own, and are not proved.";
    assert_says(&shell.ok("build calculator --set text.cheat_rule=Guess"), &[note]);
    assert_says(
        &shell.ok("build five-card --set text.assistant_rule=Wink"),
        &["`assistant_rule`", "not proved"],
    );
    assert!(
        !shell
            .ok("build calculator --set text.cheat_rule=Guess --set parts=cards")
            .contains("not proved")
    );
    assert!(!shell.ok("build calculator --set text.cheat_title=Shh").contains("not proved"));
}

#[test]
fn the_test_sheet_needs_no_proof() {
    let shell = Shell::new();
    shell.refusal("check bracelet --set bracelet.take=2");
    assert_says(&shell.ok("calibrate bracelet --set bracelet.take=2"), &["2 pages"]);
}
