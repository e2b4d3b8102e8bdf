//! A copy for each guest, lists from files, and slips.

use crate::support::{Built, Shell, assert_says, pdf, seeded};
use itertools::Itertools;
use proptest::prelude::*;

const GUESTS: [&str; 12] =
    ["Ada", "Bo", "Cleo", "Dev", "Elif", "Finn", "Gus", "Hana", "Wilhelmina", "Zoë", "Иван", "Jo"];

fn crackers(more: &str) -> (Shell, Built) {
    let shell = Shell::new();
    let deck = format!(
        "title = 'For {{name}}'\nnames = {GUESTS:?}\nparts = ['cards', 'box']\n[calculator]\n\
         [card]\nsize = 'mini'\nback_text = 'Cheers {{name}}'\n\
         [text]\nquestion = 'Is it here {{name}}'\n[print]\nsides = 'long-edge'"
    );
    shell.write("crackers.toml", deck);
    let built = shell.build(&format!("crackers.toml {more}"));
    (shell, built)
}

fn guests_in(text: &str) -> Vec<&'static str> {
    let words = text.split_whitespace().map(str::to_lowercase).collect_vec();
    GUESTS.into_iter().filter(|guest| words.contains(&guest.to_lowercase())).collect()
}

#[test]
fn both_sides_of_every_card_have_their_own_guests_name_and_no_other() {
    for more in ["", "--set calculator.order=shuffled", "--set print.sides=fold"] {
        let (_, built) = crackers(more);
        assert_eq!(built.cards.len(), 12 * 6 * 2);
        for card in &built.cards {
            assert_eq!(guests_in(&built.text_on(card)), [GUESTS[card.copy - 1]], "{card:?}");
        }
    }
}

#[test]
fn named_copies_take_no_more_sheets_than_identical_ones_and_each_has_its_envelope() {
    let (shell, named) = crackers("");
    let plain = shell.build(
        "calculator --copies 12 --set parts=cards,box --set card.size=mini --set print.sides=long-edge",
    );
    assert_eq!(named.pages.len(), plain.pages.len());
    let card_pages = named.cards.iter().map(|card| card.page).max().unwrap();
    let envelopes = named.pages[card_pages..].iter().flat_map(|page| guests_in(&page.text()));
    assert_eq!(envelopes.collect_vec(), GUESTS);
}

#[test]
fn a_slip_has_its_guests_name_and_the_trick_works_from_its_numbers() {
    let (_, built) = crackers("--set parts=slip --set print.sides=single");
    let named = built.pages.iter().flat_map(|page| guests_in(&page.text()));
    assert_eq!(named.collect_vec(), GUESTS);
    assert!(built.pages.len() <= 2);

    let page = &Shell::new().build("calculator --set parts=slip --set copies=1").pages[0];
    // The cards are drawn one by one, after the range in the instructions.
    let after_instructions = page.words.iter().skip_while(|word| word.text != "whether");
    let numbers = after_instructions.filter_map(|word| word.number()).collect_vec();
    let cards = numbers.chunks(32).take(6).collect_vec();
    for secret in 1..=63 {
        let keys = cards.iter().filter(|card| card.contains(&secret)).map(|card| card[0]);
        assert_eq!(keys.sum::<i64>(), secret);
    }
}

#[test]
fn the_backs_of_one_pack_are_all_alike() {
    let shell = Shell::new();
    let built = shell.build(
        "bracelet --set parts=cards --set names=Ada,Bo --set card.back_text={name} --paper card --set print.sides=long-edge",
    );
    let back = |card: &&crate::support::Card| {
        pdf::render(shell.read("output/bracelet.pdf"), card.page - 1, 40.0).into_raw()
    };
    let backs = built.cards.iter().filter(|card| card.side == "back");
    for (_, pack) in backs.into_group_map_by(|card| card.copy) {
        assert!(pack.len() == 8 && pack.iter().map(back).all_equal());
    }
}

#[test]
fn a_blank_that_cannot_be_filled_is_refused_and_doubled_braces_print() {
    let shell = Shell::new();
    assert_says(&shell.refusal("build calculator --set title=Hi{name}"), &["has no names"]);
    let misspelt = shell.refusal("build calculator --set names=Ada --set title=Hi{nmae}");
    assert_says(&misspelt, &["did you mean `{name}`"]);
    assert_says(&shell.warnings("build calculator --set names=Ada,Bo"), &["no name is printed"]);
    shell.write("deck.toml", "names = ['{name}']\n[calculator]\n[text]\nquestion = '{{x}} {name}'");
    let built = shell.build("deck.toml");
    assert_says(&built.text_on(built.fronts("cards")[0]), &["{x} {name}"]);
}

const CLASS: &str = "names = ['Ada', 'Bo', 'Zoë Ann']";

fn deck_with(names: &str) -> String {
    format!("title = '{{name}}'\nparts = ['slip']\n{names}\n[calculator]\nrange = [1, 3]")
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_register_gives_the_same_deck_however_it_was_saved(
        separator in prop::sample::select(vec![",", ";", "\t", "|"]),
        line_end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        heading in prop::sample::select(vec!["First name", "FIRST NAME", "first_name", " Forename "]),
        title in prop::sample::select(vec!["", "Class 4B", "Register, autumn term"]),
        (is_quoted, has_empty_rows, has_mark) in any::<(bool, bool, bool)>(),
    ) {
        let row = |cells: [&str; 3]| {
            let quoted = |cell: &str| if is_quoted || cell.contains(separator) { format!("\"{cell}\"") } else { cell.into() };
            cells.map(quoted).join(separator)
        };
        let gap = if has_empty_rows { row(["", "", ""]) } else { String::new() };
        let rows = [
            row([title, "", ""]),
            row(["Surname", heading, "Born"]),
            row(["King, Jr", "Ada", "2015"]),
            gap.clone(),
            row(["Peep", "Bo", ""]),
            row(["Noether", "Zoë Ann", "2016"]),
            gap,
        ];
        let shell = Shell::new();
        shell.write("class.csv", if has_mark { "\u{feff}" } else { "" }.to_owned() + &rows.join(line_end));
        prop_assert!(shell.pdf_of(deck_with("names = 'class.csv'")) == shell.pdf_of(deck_with(CLASS)));
    }
}

#[test]
fn a_column_is_named_by_heading_or_number_and_a_text_file_has_none() {
    let shell = Shell::new();
    let clean = shell.pdf_of(deck_with(CLASS));
    shell.write("list.txt", "Ada\r\n\r\nBo\r\nZoë Ann\r\n");
    shell.write("two.csv", "Team;Called;Middle\nRed;Ada;\nRed;Bo;\nBlue;Zoë;Ann");
    shell.write("bare.csv", "1,Ada\n2,Bo\n3,Zoë Ann");
    for names in [
        "'list.txt'",
        "{ file = 'two.csv', column = ['called', 3] }",
        "{ file = 'bare.csv', column = 2 }",
    ] {
        assert!(shell.pdf_of(deck_with(&format!("names = {names}"))) == clean, "{names}");
    }
}

#[test]
fn no_heading_or_title_becomes_a_guest_and_no_guest_a_heading() {
    let shell = Shell::new();
    let said = |file: &str| {
        shell.write("list.csv", file);
        shell.ok("build calculator --set names=list.csv --set title={name} --set parts=slip")
    };
    for top in [
        "Child’s Name",
        "Guest list",
        "Attendees",
        "Name of pupil",
        "Lunch 2026\n",
        "Table:\n",
        "Class 4B\nName",
    ] {
        assert_says(&said(&format!("{top}\nAda\nBo")), &["from Ada to Bo", "Read 2 names"]);
    }
    for (file, range) in [
        ("UPN,Legal Forename,Legal Surname\n1,Ada,King\n2,Bo,Peep", "from Ada to Bo"),
        ("Parent first name,Child name\nMary,Ada\nJo,Bo", "from Ada to Bo"),
        ("Name,First\nKing,Ada\nPeep,Bo", "from Ada to Bo"),
        ("Name\nKing, Ada\nPeep, Bo", "from King, Ada to Peep, Bo"),
        ("Ada King\nChristopher Guest\nBo", "from Ada King to Bo"),
        ("cat\ndog\nword\nfish", "from cat to fish"),
        ("First name,Surname\nAda,King\n,Jones\nBo,Peep", "Left out: 1 row"),
    ] {
        assert_says(&said(file), &[range]);
    }
}

#[test]
fn a_name_that_does_not_fit_is_named_and_so_is_one_that_no_part_shows() {
    let shell = Shell::new();
    let long = "Wolfeschlegelsteinhausen".repeat(4);
    let line = format!(
        "build calculator --set names=Ada,{long} --set title={{name}} --set card.size=mini"
    );
    assert_says(&shell.refusal(&line), &[&format!("the copy for {long}")]);
    let line = "build calculator --set names=Ada,Bo --set text.question={name} --set parts=slip";
    assert_says(&shell.warnings(line), &["no name is printed"]);
}

#[test]
fn a_file_that_is_unclear_or_unreadable_is_told_what_to_do() {
    let shell = Shell::new();
    let refusal = |name: &str, bytes: &[u8]| {
        shell.write(name, bytes);
        shell.refusal(&format!("build calculator --set calculator.items={name}"))
    };
    assert_says(
        &refusal("a.csv", b"Class,Red team,Blue team\n4B,Ada,Bo"),
        &["“Red team”", "“Blue team”"],
    );
    assert_says(&refusal("e.csv", b"Ada,King\nChris,Guest\nBo,Peep"), &["1 (Ada…)"]);
    assert_says(&refusal("b.csv", b"Zo\xeb\nAda"), &["b.csv", "CSV UTF-8"]);
    assert_says(&refusal("c.xlsx", b"PK\x03\x04"), &["workbook", "CSV UTF-8"]);
    let twice = refusal("d.csv", b"First name,Surname\nSam,Baker\nAda,King\nSam,Turing");
    let mend = r#"items = { file = "d.csv", column = ["First name", "Surname"] }"#;
    assert_says(&twice, &["`Sam`", mend]);
    shell.write("deck.toml", format!("[calculator]\n{mend}"));
    assert_says(&shell.first_line("reveal deck.toml 1 2"), &["Sam Turing"]);
}
