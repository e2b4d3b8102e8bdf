//! A deck with its pictures, saved as one file.

use crate::support::pictures::{encoded, scene};
use crate::support::{Shell, assert_says};
use crate::workbench::draft;
use image::ImageFormat;
use std::io::{Cursor, Write};
use trickpress::workbench::{ExtractFile, Inspect, Monitor, OpenDeck, SaveDeck, Workbench};

const DECK: &str = "# Mine
card.theme = 'looks/ours.toml'
calculator.items = [{ name = 'a', image = 'pics/a.png' }, { name = 'b', image = 'b.png' }]";

fn files() -> [(&'static str, Vec<u8>); 4] {
    let picture = |seed| encoded(scene(300, 300, seed), ImageFormat::Png);
    [
        ("pics/a.png", picture(0)),
        ("b.png", picture(2)),
        ("looks/ours.toml", b"fonts.title = 'own.ttf'".into()),
        ("looks/own.ttf", include_bytes!("../../fonts/SourceSerif4-It.ttf").into()),
    ]
}

fn saved(bench: &Workbench) -> Vec<u8> {
    let mut deck = draft(DECK);
    for (path, bytes) in files().into_iter().chain([("removed.png", b"private".into())]) {
        deck.files.insert(path.rsplit('/').next().unwrap().into(), bench.upload(&bytes));
    }
    bench.ask(SaveDeck { deck, name: Some("Class 4".into()) }, Monitor::NONE).unwrap()
}

#[test]
fn it_builds_as_its_loose_files_do() {
    let shell = Shell::new();
    shell.write("loose.toml", DECK);
    for (path, bytes) in files() {
        std::fs::create_dir_all(shell.path(path).parent().unwrap()).unwrap();
        std::fs::write(shell.path(path), bytes).unwrap();
    }
    shell.ok("build loose -o deck.pdf");
    let alone = Shell::new();
    std::fs::write(alone.path("class.trickpress"), saved(&Workbench::default())).unwrap();
    alone.ok("build class -o deck.pdf");
    assert!(alone.read("deck.pdf") == shell.read("deck.pdf"));
}

#[test]
fn it_opens_whole_and_holds_nothing_that_the_deck_does_not_use() {
    let bench = Workbench::default();
    let upload = bench.upload(&saved(&Workbench::default()));
    let opened = bench.ask(OpenDeck { upload: upload.clone() }, Monitor::NONE).unwrap();
    assert_eq!((&*opened.text, opened.name.as_deref()), (DECK, Some("Class 4")));
    assert_eq!(opened.files, ["a.png", "b.png", "ours.toml", "own.ttf"]);
    for (name, (_, bytes)) in opened.files.into_iter().zip(files()) {
        assert!(
            bench.ask(ExtractFile { upload: upload.clone(), name }, Monitor::NONE).unwrap()
                == bytes
        );
    }
    let bare = bench.ask(Inspect { deck: draft(DECK), ..Inspect::default() }, Monitor::NONE);
    assert_eq!(bare.unwrap().missing_files, ["pics/a.png", "b.png", "looks/ours.toml"]);
}

#[test]
fn a_damaged_one_or_another_zip_is_refused() {
    let shell = Shell::new();
    let whole = saved(&Workbench::default());
    let mut other = zip::ZipWriter::new(Cursor::new(Vec::new()));
    other.start_file("letter.xml", zip::write::SimpleFileOptions::default()).unwrap();
    other.write_all(b"<dear/>").unwrap();
    let mut spoilt = whole.clone();
    spoilt[1000] ^= 1;
    for (bytes, cause) in [
        (&whole[..whole.len() / 2], "is damaged"),
        (&other.finish().unwrap().into_inner(), "it holds no deck"),
        (&spoilt, "cannot read pics/a.png"),
    ] {
        std::fs::write(shell.path("deck.trickpress"), bytes).unwrap();
        assert_says(&shell.refusal("build deck.trickpress"), &[cause]);
    }
}
