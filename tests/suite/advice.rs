//! Advice must work when it is followed.

use crate::support::{Shell, assert_says, seeded};
use proptest::prelude::*;
use proptest::sample::select;
use trickpress::{Deck, NoFiles, PrintOptions, Printout, Result};

fn print(template: &str, overrides: &[String]) -> Result<Printout> {
    let text = trickpress::template(template)?.text;
    Deck::open("deck", text.as_bytes(), overrides, &NoFiles)?
        .print(&PrintOptions::default(), &|_, _| {})
}

/// The settings that a hint names, as overrides: `size = "a5" in [card]` and `copies = 9`.
fn settings_in(hint: &str) -> Vec<String> {
    let advice = hint.trim_start_matches("set ").split([';']).next().unwrap();
    let advice = advice.trim_end_matches(" holds them").trim_end_matches(" makes it fit");
    let setting = |words: &str| match words.rsplit_once(" in [") {
        Some((setting, table)) => format!("{}.{setting}", table.trim_end_matches(']')),
        None => words.to_owned(),
    };
    advice.split(" with ").map(setting).collect()
}

fn awkward_deck() -> impl Strategy<Value = (&'static str, String)> {
    prop_oneof![
        (
            select(vec!["calculator", "liar"]),
            "calculator[.]range=1-[1-9][0-9]{1,2}( calculator[.]grid=[2-9]x[1-9][0-9]?)?"
        ),
        (Just("windows"), "calculator[.]range=1-(15|63|127|255)"),
        (
            select(vec!["bracelet", "butler", "set"]),
            "parts=cards,cheat-sheet,(mat|box|instructions)"
        ),
        (
            select(vec!["four-card", "de-bruijn", "animals"]),
            "parts=cheat-card,(box|cheat-sheet|worksheet)"
        ),
        (
            Just("bracelet"),
            "bracelet[.]take=[1-4],[2-8]( bracelet[.]order=1,2,3,4,5,6,7,8,9,10,11,12,13,14)?"
        ),
        (Just("si-stebbins"), "stack[.]take=[1-9]"),
    ]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn following_a_mend_makes_its_error_go(
        (template, own) in awkward_deck(),
        size in "poker|mini|jumbo|a5|a3|[2-4][0-9]x[2-4][0-9]mm|900x900mm",
        paper in "a4|a3|a6|card|avery-5371|avery-c32011|60x60mm",
        print_table in "print[.]sides=(single|fold) print[.]margin=(7|7|40)mm print[.]bleed=[05]mm",
    ) {
        let line = format!("{own} {print_table} card.size={size} print.paper={paper}");
        let mut overrides: Vec<String> = line.split(' ').map(String::from).collect();
        let mut errors = Vec::new();
        while let Err(error) = print(template, &overrides) {
            prop_assert!(!error.mend().is_empty(), "{template} {overrides:?}\n{error}");
            prop_assert!(!errors.contains(&error.message().to_owned()) && errors.len() < 4, "{overrides:?}\n{error}");
            let hint = error.hint().unwrap();
            prop_assert!(!hint.contains("shorten") || error.key() == Some("title"), "our own text: {error}");
            prop_assert!(error.mend().iter().all(|change| hint.contains(&change.value)), "{error}");
            errors.push(error.message().to_owned());
            overrides.extend(error.mend().iter().map(|change| change.to_override()));
        }
    }
}

#[test]
fn a_hint_can_be_typed_in_as_it_stands() {
    let shell = Shell::new();
    let many = (1..=21).map(|value| value.to_string()).collect::<Vec<_>>().join(",");
    for line in [
        "check calculator --set calculator.range=1-400 --set print.paper=avery-5371".into(),
        "check five-card --set parts=box,cheat-card --set card.size=a5 --set print.paper=a3".into(),
        "check calculator --set card.size=20x20mm".into(),
        "check classroom --set copies=50000 --set print.paper=card".into(),
        "check bracelet --set bracelet.order=1,2,3,4,5,6,7,8,9,10,11,12,13,14 --set bracelet.take=1,12,13".into(),
        format!("check bracelet --set bracelet.order={many} --set bracelet.take=any --set card.size=tarot"),
    ] {
        let error = shell.refusal(&line);
        let settings = settings_in(error.split("help: ").nth(1).unwrap().trim());
        let overrides: String = settings.iter().map(|setting| format!(" --set '{setting}'")).collect();
        shell.ok(&format!("{line}{overrides}"));
    }
    let long = format!("check calculator --set 'title={}'", "Abracadabra ".repeat(12));
    assert_says(&shell.refusal(&long), &["shorten the text"]);
    assert!(!shell.ok("build calculator --set print.bleed=3mm").contains("bleed ="));
}
