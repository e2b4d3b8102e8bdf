//! The workbench, as a front end uses it.

use crate::support::pictures::{encoded, scene};
use image::ImageFormat;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use trickpress::workbench::{Download, Draft, Inspect, Inspection, Monitor, Refusal, Workbench};
use trickpress::{Format, Place};

fn request(deck: &Draft, key: &str, typed: &str) -> Inspect {
    Inspect {
        deck: deck.clone(),
        edits: vec![(key.into(), typed.into())],
        first: 0,
        count: 1,
        pixels: 16,
    }
}

fn draft(text: &str) -> Draft {
    Draft { text: text.into(), ..Draft::default() }
}

/// A deck file after one edit in its form.
pub fn inspect(text: &str, key: &str, typed: &str) -> Inspection {
    Workbench::default().ask(request(&draft(text), key, typed), Monitor::NONE).unwrap()
}

/// How many steps of proving and of decoding an edit takes.
fn steps(bench: &Workbench, deck: &Draft, key: &str, typed: &str) -> u64 {
    let steps = AtomicU64::new(0);
    let progress = |_, _| {
        steps.fetch_add(1, Relaxed);
    };
    let seen =
        bench.ask(request(deck, key, typed), Monitor { progress: &progress, ..Monitor::NONE });
    assert!(seen.unwrap().printout.is_some());
    steps.into_inner()
}

#[test]
fn a_new_title_repeats_no_proof() {
    let bench = Workbench::default();
    let deck = draft("[cheney]");
    assert!(steps(&bench, &deck, "title", "One") > 0);
    assert_eq!(steps(&bench, &deck, "title", "Two"), 0);
    assert!(steps(&bench, &deck, "cheney.ace", "high") > 0);
}

#[test]
fn a_new_title_decodes_no_photograph() {
    let bench = Workbench::default();
    let mut deck = draft(
        "calculator.items = [{ name = 'a', image = 'a.jpg' }, { name = 'b', image = 'b.jpg' }]",
    );
    let upload = |seed| bench.upload(&encoded(scene(300, 300, seed), ImageFormat::Jpeg));
    deck.files.extend([("a.jpg".into(), upload(0)), ("b.jpg".into(), upload(2))]);
    assert!(steps(&bench, &deck, "title", "One") > 0);
    assert_eq!(steps(&bench, &deck, "title", "Two"), 0);
    assert!(steps(&bench, &deck, "card.size", "tarot") > 0, "a larger card needs finer pictures");
    deck.files.insert("b.jpg".into(), upload(4));
    assert_eq!(steps(&bench, &deck, "title", "Two"), 1, "another file under the same name");
}

#[test]
fn long_work_stops_when_it_is_cancelled() {
    let bench = Workbench::default();
    let cases = [
        ("[cheney]\nmethod = 'kleber'", Format::Pdf),
        ("copies = 50000\n[calculator]\norder = 'shuffled'", Format::Pdf),
        ("copies = 50000\n[calculator]", Format::Pdf),
        ("copies = 1000\n[calculator]", Format::Svg),
    ];
    for (text, format) in cases {
        let steps = AtomicU64::new(0);
        let progress = |_, _| {
            steps.fetch_add(1, Relaxed);
        };
        let monitor = Monitor { progress: &progress, is_cancelled: &|| steps.load(Relaxed) > 0 };
        let outcome =
            bench.ask(Download { deck: draft(text), format, name: String::new() }, monitor);
        assert!(matches!(outcome, Err(Refusal::Cancelled)), "{text}");
        // Each thread may finish the step that it has begun.
        assert!(steps.into_inner() <= rayon::current_num_threads() as u64, "{text}");
    }
    assert!(steps(&bench, &draft(cases[0].0), "title", "After") > 0, "half a proof is not kept");
}

#[test]
fn a_fault_has_its_place_and_a_mend_that_works() {
    let seen = inspect("# Ours\n[bracelet]\n  order = [1, 2, 3, 4, 5, 6]\n", "bracelet.take", "2");
    let fault = seen.error.unwrap();
    assert_eq!(fault.place, Some(Place { file: "the deck".into(), line: 3, column: 3 }));
    let [change] = &fault.mend[..] else { panic!("{fault:?}") };
    assert!(inspect(&seen.text, &change.key, &change.value).printout.is_some());
}
