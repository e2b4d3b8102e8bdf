//! The workbench, as a front end uses it.

use crate::support::pictures::{encoded, scene};
use image::ImageFormat;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use trickpress::Format;
use trickpress::workbench::{
    Download, Draft, Edit, Inspect, Inspection, Monitor, Refusal, Workbench,
};

fn request(deck: &Draft, key: &str, typed: &str) -> Inspect {
    Inspect { deck: deck.clone(), edits: vec![Edit::typed(key, typed)], ..Inspect::default() }
}

pub fn draft(text: &str) -> Draft {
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
        let outcome = bench.ask(
            Download { deck: draft(text), format, is_for_a_phone: false, name: None },
            monitor,
        );
        assert!(matches!(outcome, Err(Refusal::Cancelled)), "{text}");
        // Each thread may finish the step that it has begun.
        assert!(steps.into_inner() <= rayon::current_num_threads() as u64, "{text}");
    }
    assert!(steps(&bench, &draft(cases[0].0), "title", "After") > 0, "half a proof is not kept");
}

#[test]
fn a_download_that_would_be_too_large_is_refused_after_its_first_few_files() {
    let steps = AtomicU64::new(0);
    let progress = |_, total| _ = steps.fetch_add(u64::from(total > 1000), Relaxed);
    let deck = draft("copies = 1900\nparts = 'cards'\n[calculator]");
    let request = Download { deck, format: Format::Png, is_for_a_phone: false, name: None };
    let outcome =
        Workbench::default().ask(request, Monitor { progress: &progress, ..Monitor::NONE });
    let Err(Refusal::Fault(fault)) = outcome else { panic!("it was not refused") };
    assert!(fault.message.contains("500 MB") && steps.into_inner() < 5, "{fault:?}");
}
