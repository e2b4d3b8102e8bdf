//! The cheat cards, their spares, and the picture for a phone.

use crate::support::{Shell, assert_says};
use crate::totals::rows;
use crate::workbench::{draft, inspect};
use itertools::Itertools;
use trickpress::Format;
use trickpress::workbench::{Download, Monitor, Workbench};

#[test]
fn every_crib_names_its_trick_in_type_that_can_be_read() {
    for name in trickpress::templates().map(|template| template.name) {
        let built = Shell::new()
            .build(&format!("{name} --copies 1 --set parts=cheat-card --set title=Ours"));
        assert!(built.cards.len() <= 2, "{name}");
        for card in &built.cards {
            let words = built.words_on(card);
            assert!(words.iter().any(|word| word.text.starts_with("Ours")), "{name}");
            let sizes = words.iter().map(|word| word.size).sorted_by(f64::total_cmp).collect_vec();
            assert!(sizes[sizes.len() / 2] > 6.7, "{name}: {sizes:?}");
        }
    }
}

#[test]
fn a_long_table_of_colours_splits_at_black_and_red() {
    let built = Shell::new().build("de-bruijn");
    let firsts = |card| {
        let rows = rows(built.words_on(card));
        rows.iter()
            .map(|(colors, _)| colors.chars().next().unwrap())
            .dedup_with_count()
            .collect_vec()
    };
    assert_eq!(built.cards.iter().map(firsts).collect_vec(), [[(16, 'B')], [(16, 'R')]]);
}

#[test]
fn spares_fill_out_only_a_single_copys_last_sheet_and_have_their_backs() {
    let shell = Shell::new();
    let built = shell.build("five-card --set print.sides=long-edge");
    let sides = built.cards.iter().chain(&built.spares).counts_by(|card| card.index);
    assert_eq!(sides, (1..=6).map(|index| (index, 2)).collect());
    assert_eq!(built.text_on(&built.spares[0]), built.text_on(&built.cards[0]));
    assert_says(&shell.ok("build five-card"), &["4 spare cheat cards"]);
    for full in
        ["five-card --copies 2", "five-card --paper card", "calculator", "butler --set parts=cards"]
    {
        assert!(shell.build(full).spares.is_empty(), "{full}");
    }
}

#[test]
fn the_phone_crib_is_a_tall_picture_in_a_file_of_its_own() {
    let shell = Shell::new();
    let picture = |name: &str| image::load_from_memory(&shell.read(name)).unwrap().into_rgb8();
    let built = shell.build("bracelet --set parts=cards,phone-crib");
    assert_eq!(built.paths(), ["output/bracelet.pdf", "output/bracelet-phone.png"]);
    let crib = picture("output/bracelet-phone.png");
    assert_eq!(crib.dimensions(), (1080, 2340));
    // The table runs down the screen, with a red card in each of its eight rows.
    let has_red = crib.rows().map(|mut row| row.any(|pixel| pixel.0 == [0xb8, 0x1c, 0x2a]));
    assert_eq!(has_red.dedup().filter(|&has| has).count(), 8);
    assert_eq!(
        shell.build("five-card --set parts=phone-crib --format svg").paths(),
        ["output/five-card-phone.png"]
    );
    assert_eq!(picture("output/five-card-phone.png").height(), 2 * 2340, "a screen for each role");
    shell.ok("build bracelet");
    assert!(!shell.path("output/bracelet-phone.png").exists(), "a stale crib is cleared away");
}

#[test]
fn a_phone_crib_that_nobody_could_scroll_is_refused() {
    let shell = Shell::new();
    let items = (0..1500).map(|number| format!("'item {number}'")).join(",");
    shell.write("deck.toml", format!("parts = 'phone-crib'\ncalculator.items = [{items}]"));
    assert_says(&shell.refusal("build deck"), &["screens long", "limit of 7"]);
}

#[test]
fn the_studio_offers_the_phone_crib_by_itself() {
    let seen = inspect("[set]", "parts", "cards, phone-crib");
    let offers = seen.printout.unwrap().offers;
    assert_eq!(offers[0].file_name, "The Telltale Total.pdf");
    assert_eq!(offers[3].file_name, "The Telltale Total-phone.png");
    let download = |is_for_a_phone| {
        let request =
            Download { deck: draft(&seen.text), format: Format::Pdf, is_for_a_phone, name: None };
        Workbench::default().ask(request, Monitor::NONE).unwrap()
    };
    assert!(download(false).starts_with(b"%PDF") && download(true).starts_with(b"\x89PNG"));
}
