//! The studio's form: what it shows, how it edits a deck file, and how it words a fault.

use crate::support::assert_says;
use crate::workbench::{draft, inspect};
use itertools::Itertools;
use trickpress::workbench::{
    Control, Draw, Edit, FormField, Inspect, Inspection, ItemRow, ListTemplates, Monitor, ReadList,
    StartDeck, View, Workbench,
};
use trickpress::{Deck, NoFiles, Place, PrintOptions};

fn edited(bench: &Workbench, text: &str, edits: Vec<Edit>) -> Inspection {
    bench.ask(Inspect { deck: draft(text), edits, ..Inspect::default() }, Monitor::NONE).unwrap()
}

fn with_rows(text: &str, rows: Vec<ItemRow>) -> String {
    let edit = Edit::Rows { key: "calculator.items".into(), rows };
    edited(&Workbench::default(), text, vec![edit]).text
}

/// A deck file after a list is pasted into its form.
pub fn pasted(text: &str, list: &str) -> String {
    let rows = Workbench::default().ask(ReadList { pasted: list.into() }, Monitor::NONE);
    with_rows(text, rows.unwrap())
}

fn fields(seen: &Inspection) -> impl Iterator<Item = &FormField> {
    seen.form.iter().flat_map(|group| &group.fields)
}

fn pdf(text: &str) -> Vec<u8> {
    let deck = Deck::open("deck", text.as_bytes(), &[], &NoFiles).unwrap();
    let printout = deck.print(&PrintOptions::default(), &|_, _| {}).unwrap();
    printout.bytes(&printout.files()[0], &|_, _| {}).unwrap()
}

#[test]
fn the_gallery_has_every_template_once_under_a_title_of_its_own() {
    let catalog = Workbench::default().ask(ListTemplates {}, Monitor::NONE).unwrap();
    let entries = catalog.shelves.iter().flat_map(|shelf| &shelf.templates).collect_vec();
    let names = entries.iter().map(|entry| &*entry.name).sorted();
    assert!(names.eq(trickpress::templates().map(|template| template.name).sorted()));
    assert!(entries.iter().map(|entry| &entry.title).all_unique());
}

#[test]
fn entering_what_the_form_shows_changes_nothing() {
    let bench = Workbench::default();
    for template in trickpress::templates() {
        let seen = edited(&bench, template.text, Vec::new());
        assert_eq!(seen.text, template.text);
        let again = |field: &FormField| match &field.control {
            Control::Rows { rows, .. } if !rows.is_empty() => {
                Edit::Rows { key: field.key.clone(), rows: rows.clone() }
            }
            Control::Several { chosen, .. } => Edit::typed(&field.key, &chosen.join(",")),
            _ => Edit::typed(&field.key, &field.value),
        };
        let entered = edited(&bench, template.text, fields(&seen).map(again).collect());
        assert!(pdf(&entered.text) == pdf(template.text), "{}", template.name);
    }
}

#[test]
fn paper_starts_as_letter_only_where_that_is_used() {
    for (region, paper) in [(Some("US"), "Letter"), (Some("GB"), "A4"), (None, "A4")] {
        let start = StartDeck { template: "set".into(), region: region.map(Into::into) };
        let text = Workbench::default().ask(start, Monitor::NONE).unwrap();
        for shop in ["", "the-game-crafter"] {
            let tips = inspect(&text, "print.shop", shop).printout.unwrap().tips;
            assert!(tips.iter().any(|tip| tip.text.contains(&format!("on {paper} paper"))));
        }
    }
}

#[test]
fn edits_keep_comments_and_other_settings() {
    let before = "# Mine\ntitle = 'Old' # beside\ncard = { size = 'mini', theme = 'plain' }\n\n[Calculator]\n# above\nRange = [1, 9]  # small\n";
    let edits = [
        ("title", ""),
        ("calculator.range", "range = [1, 15]"),
        ("card.size", ""),
        ("copies", "2"),
    ];
    let after = edited(
        &Workbench::default(),
        before,
        edits.map(|(key, typed)| Edit::typed(key, typed)).into(),
    );
    assert_says(
        &after.text,
        &[
            "# Mine\n# title = \"\" # beside\n",
            "theme = 'plain'",
            "copies = 2\n",
            "# above\nRange = [1, 15]  # small\n",
        ],
    );
    assert!(!after.text.contains("mini") && after.printout.unwrap().proved == "all 15 numbers");
    let quoted = "a \"b\"\n[set] \\ # c";
    assert_eq!(inspect("[calculator]", "title", quoted).title, quoted);
}

#[test]
fn a_lists_comments_stay_with_their_members() {
    let before = "[calculator]\nitems = [\n  # front row\n  'Ada', # left-handed\n  'Bo',\n  'Cy', # moved away\n  # the end\n]\n";
    let after = pasted(before, "Bo, Ada, Cyrus, Di");
    assert_says(
        &after,
        &[
            "\"Bo\",\n  # front row\n  \"Ada\", # left-handed\n  \"Cyrus\", # moved away\n  \"Di\",\n  # the end\n]",
        ],
    );
    let tables =
        "[[calculator.items]]\nname = 'a' # first\n# second\n[[calculator.items]]\nname = 'b'\n";
    let bracelet = "[bracelet]\norder = [\n  8, # top\n  5, 4,\n]\n";
    let comments = ["# front row", "# left-handed", "# moved away", "# the end"];
    for (text, comments) in [
        (pasted(before, "Bo, Ada"), &comments[..]),
        (with_rows(before, Vec::new()), &comments),
        (pasted(tables, "a, b, c"), &["# first", "# second"]),
        (inspect(bracelet, "bracelet.order", "5 8 4 1").text, &["8, # top"]),
    ] {
        assert_says(&text, comments);
        assert!(Deck::open("deck", text.as_bytes(), &[], &NoFiles).is_ok(), "{text}");
    }
}

#[test]
fn filling_and_clearing_leaves_nothing_behind() {
    let before = trickpress::template("calculator").unwrap().text;
    assert_eq!(with_rows(&pasted(before, "a, b"), Vec::new()), before);
    assert_eq!(
        inspect(&inspect(before, "card.back_text", "Jo").text, "card.back_text", "").text,
        before
    );
    assert_eq!(pasted(before, "items = [\"cat\", \"dog\"]"), pasted(before, "cat\ndog"));
}

#[test]
fn a_fault_is_at_the_field_that_mends_it() {
    let fault = inspect("[calculator]", "print.margin", "90 mm").fault.unwrap();
    assert_eq!(fault.key.as_deref(), Some("print.margin"));
    assert_eq!(fault.mends[0].label, "Change “Margin” to 7mm");

    let seen = inspect("# Ours\n[bracelet]\n  order = [1, 2, 3, 4, 5, 6]\n", "bracelet.take", "2");
    assert!(seen.arrangement.unwrap().ways.iter().any(|way| way.clashes));
    assert_eq!(
        seen.fault.unwrap().place,
        Some(Place { file: "the deck".into(), line: 3, column: 3 })
    );
}

#[test]
fn a_length_with_no_unit_is_given_one_by_a_button() {
    for (key, typed) in [("print.bleed", "3"), ("card.size", "60 x 90")] {
        let seen = inspect("[set]", key, typed);
        let mend = &seen.fault.unwrap().mends[0];
        assert!(mend.label.ends_with("mm"), "{mend:?}");
        assert!(edited(&Workbench::default(), &seen.text, mend.edits.clone()).fault.is_none());
    }
}

#[test]
fn the_wording_fields_show_our_words_and_a_noun_goes_with_its_list() {
    let question = |text: &str| {
        let seen = edited(&Workbench::default(), text, Vec::new());
        fields(&seen).find(|field| field.key == "text.question").unwrap().usual.clone()
    };
    let animals = trickpress::template("animals").unwrap().text;
    assert_eq!(question(animals), "Is your animal on this card?");
    assert_eq!(question(&with_rows(animals, Vec::new())), "Is your number on this card?");
}

#[test]
fn a_damaged_file_has_its_line_and_a_way_on() {
    let bench = Workbench::default();
    for (text, line, way_on, proved) in [
        ("[calculator]\n  rnage = [1, 9] # é", 2, "Spell it “range”", "all 9 numbers"),
        ("title = 'é'\n[calculater]\nrange = [1, 7]", 2, "Spell it “calculator”", "all 7 numbers"),
        ("calculator.rnage = [1, 9]", 1, "Spell it “range”", "all 9 numbers"),
        ("title = My trick\r\n[calculator]", 1, "Leave line 1 out", "all 63 numbers"),
    ] {
        let seen = edited(&bench, text, Vec::new());
        let fault = seen.fault.unwrap();
        assert!(seen.form.is_empty());
        assert_eq!((fault.place.unwrap().line, &*fault.mends[0].label), (line, way_on));
        assert_eq!(
            edited(&bench, text, fault.mends[0].edits.clone()).printout.unwrap().proved,
            proved
        );
    }
}

/// Whether someone would have to know the deck file or the command line to understand it.
fn is_technical(words: &str) -> bool {
    let is_a_key = |word: &str| word.contains('_') || word.starts_with("--");
    let is_a_setting = words.split(" = ").skip(1).any(|value| !value.starts_with(char::is_numeric));
    words.contains(['`', '['])
        || words.contains("TOML")
        || is_a_setting
        || words.split(' ').any(is_a_key)
}

fn all_that_is_said(seen: &Inspection) -> Vec<String> {
    let mut said = Vec::new();
    if let Some(fault) = &seen.fault {
        said.push(fault.message.clone());
        said.extend(fault.hint.clone());
        said.extend(fault.mends.iter().map(|mend| mend.label.clone()));
    }
    for tip in seen.printout.iter().flat_map(|printout| &printout.tips) {
        said.push(tip.text.clone());
        said.extend(tip.mend.iter().map(|mend| mend.label.clone()));
    }
    said
}

fn things_to_try(field: &FormField) -> Vec<&str> {
    const TYPED: [&str; 8] = ["x", "0", "3", "99999", "1, 1", "95mm", "20mm x 20mm", "字"];
    match &field.control {
        Control::Choice { choices, own_label, .. } => {
            let own = TYPED.into_iter().filter(|_| !own_label.is_empty());
            choices.iter().map(|choice| &*choice.value).chain(own).collect()
        }
        Control::Switch { values, .. } => values.to_vec(),
        Control::Several { .. } => vec!["[]", "box"],
        Control::File { .. } => vec!["lost.png"],
        Control::Line
        | Control::Lines
        | Control::Number
        | Control::Rows { .. }
        | Control::Acts { .. } => TYPED.into(),
    }
}

#[test]
fn whatever_is_entered_nobody_meets_the_deck_file_and_each_mend_works() {
    let bench = Workbench::default();
    let decks = [
        ("", "[calculator]\nrange = [1, 7]\nlies = 1"),
        (
            "calculator.",
            "[calculator]\nbase = 3\ndigits = 'colors'\nitems = 'a, b, c'\nrange = '1-9'",
        ),
        ("calculator.", "[calculator]\nwindows = true"),
        ("bracelet.", "[bracelet]"),
        ("set.", "[set]"),
        ("cheney.", "[cheney]\nmethod = 'kleber'\nhand = 3"),
        ("stack.", "[stack]"),
    ];
    for (table, deck) in decks {
        let deck = &format!("parts = 'cheat-card'\n{deck}");
        let seen = edited(&bench, deck, Vec::new());
        for field in fields(&seen).filter(|field| field.key.starts_with(table)) {
            assert!(!is_technical(field.label) && !is_technical(field.help), "{field:?}");
            for typed in things_to_try(field) {
                let after = edited(&bench, deck, vec![Edit::typed(&field.key, typed)]);
                let case = format!("{} = {typed}", field.key);
                assert!(!after.form.is_empty(), "{case}");
                assert_eq!(
                    all_that_is_said(&after).iter().find(|said| is_technical(said)),
                    None,
                    "{case}"
                );
                let Some(fault) = after.fault else { continue };
                for mend in &fault.mends {
                    let left = edited(&bench, &after.text, mend.edits.clone()).fault;
                    assert_ne!(
                        left.map(|left| left.message).as_ref(),
                        Some(&fault.message),
                        "{case}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_button_says_what_comes() {
    let offers = |key, typed| {
        let offers = inspect("title = 'Who/what?'\n[set]", key, typed).printout.unwrap().offers;
        offers.iter().map(|offer| format!("{}: {}", offer.file_name, offer.contents)).collect_vec()
    };
    assert_eq!(
        offers("copies", "1"),
        ["Who what.pdf: 2 pages", "Who what.zip: 2 SVG files", "Who what.zip: 2 PNG files"]
    );
    assert_eq!(
        offers("print.shop", "makeplayingcards"),
        ["Who what.zip: 12 PNG files and 1 PDF file, for MakePlayingCards"]
    );
    let with_shop = inspect("[set]", "print.shop", "makeplayingcards");
    assert!(fields(&with_shop).any(|field| field.key == "print.sides" && field.is_idle));
}

#[test]
fn any_page_or_card_is_drawn_alone() {
    let views = vec![
        View::Page { index: 99_999 },
        View::Card { index: 0, is_back: false },
        View::Card { index: 0, is_back: true },
        View::Prop { name: None },
    ];
    let draw = Draw { deck: draft("copies = 50000\n[calculator]"), views, pixels: 60 };
    let previews = Workbench::default().ask(draw, Monitor::NONE).unwrap();
    let widths = previews.iter().map(|preview| preview.as_ref().map(|drawn| drawn.width.round()));
    assert_eq!(widths.collect_vec(), [Some(595.0), Some(252.0), None, Some(252.0)]);
}
