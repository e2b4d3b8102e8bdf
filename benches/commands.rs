//! Every command, for every trick and format, small and large. The inputs are not the ones that
//! the code was tuned on.

mod photographs;
#[allow(dead_code, reason = "the other benchmark uses the rest")]
mod timing;

use std::path::Path;
use std::time::{Duration, Instant};
use timing::{peak_memory, race, wanted};
use trickpress::{Deck, NoFiles, PrintOptions};

const BUDGET: Duration = Duration::from_millis(500);

fn main() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    if wanted("templates") {
        templates(folder.path());
    }
    if wanted("others") {
        others(folder.path());
    }
}

fn time(arguments: &str, folder: &Path) -> String {
    let [millis] = race([&format!("trickpress {arguments}")], folder, BUDGET);
    format!("{millis:.*}", usize::from(millis < 10.0))
}

/// From the deck's bytes to the PDF's, inside one process.
fn library(text: &str) -> f64 {
    let build = |_| {
        let start = Instant::now();
        let deck = Deck::open("deck", text.as_bytes(), &[], &NoFiles).expect("templates are valid");
        let printout = deck.print(&PrintOptions::default(), &|_, _| {}).expect("templates print");
        printout
            .write(&printout.files()[0], &mut std::io::sink(), &|_, _| {})
            .expect("a sink takes anything");
        start.elapsed()
    };
    let mut times = [0; 9].map(build);
    times.sort();
    times[4].as_secs_f64() * 1000.0
}

fn templates(folder: &Path) {
    println!(
        "| Template, ms | Library | `check` | PDF | SVG | PNG | PDF, 2,000 copies |\n|---|---|---|---|---|---|---|"
    );
    for template in trickpress::templates() {
        let name = template.name;
        let build = |options: &str| {
            time(&format!("build {name} --paper letter --set seed=9 {options}"), folder)
        };
        let formats =
            ["pdf", "svg", "png"].map(|format| build(&format!("--format {format}"))).join(" | ");
        let many = build(if template.text.contains("\n[calculator]") {
            "--copies 2000 --set calculator.order=shuffled"
        } else {
            "--copies 2000"
        });
        println!(
            "| {name} | {:.1} | {} | {formats} | {many} |",
            library(template.text),
            time(&format!("check {name}"), folder)
        );
    }
}

/// A made-up name of 3 to 12 letters.
fn guest(index: usize) -> String {
    let letter =
        |place: usize| char::from(b'a' + ((index / (place + 1) + place * index) % 26) as u8);
    let first = letter(0).to_ascii_uppercase();
    [first].into_iter().chain((1..3 + index % 10).map(letter)).collect()
}

fn others(folder: &Path) {
    let names = |count: u32| {
        (0..count)
            .map(|index| format!("'Name {}'", index * 7919 % 10_007))
            .collect::<Vec<_>>()
            .join(",")
    };
    for count in [409, 4096] {
        let deck = format!(
            "card.size = 'a3'\nprint.paper = 'card'\ncalculator.items = [{}]",
            names(count)
        );
        std::fs::write(folder.join(format!("items-{count}.toml")), deck)
            .expect("the folder is ours");
    }
    for count in [2000, 20_000] {
        let guests: Vec<_> = (0..count).map(|index| format!("{};4B", guest(index))).collect();
        std::fs::write(
            folder.join(format!("{count}.csv")),
            format!("Name;Class\n{}", guests.join("\n")),
        )
        .expect("the folder is ours");
    }
    photographs::write_class(folder, 28);
    let two_sided = "build calculator --set print.sides=long-edge";
    let named = "--set title=For-{name} --set card.back_text={name}";
    let large = "--set card.size=a3 --paper card --set calculator.order=shuffled";
    let lines = [
        "list".into(),
        "schema".into(),
        "calibrate".into(),
        "reveal liar A B F".into(),
        "encode four-card 2C 9H KD 5S".into(),
        "practice butler".into(),
        "search bracelets --cards 12 --take 4 --count".into(),
        "search bracelets --cards 12 --take 2".into(),
        "search bracelets --cards 20 --take 2,3 --limit 1".into(),
        "search sets --cards 6 --max 50 --count".into(),
        "search sets --cards 5 --take 2,3 --max 30 --negative".into(),
        format!("build calculator --set calculator.range=1-409 {large}"),
        format!("build calculator --set calculator.range=1-4096 {large}"),
        format!("build liar --set calculator.range=1-4096 {large}"),
        "build class".into(),
        "build items-409".into(),
        "build items-4096".into(),
        "build ternary --set calculator.digits=colors --set calculator.order=shuffled --copies 2000".into(),
        format!("{two_sided} --copies 2000"),
        format!("{two_sided} --set names=2000.csv {named}"),
        format!("{two_sided} --set names=20000.csv {named}"),
        format!("{two_sided} --copies 500 --paper sra3 --set print.order=cut-and-stack --set print.inks=cmyk"),
        "build windows --set print.cutter=cricut".into(),
        "build classroom --copies 50000".into(),
        "build classroom --copies 300 --format svg".into(),
        "build set --set print.sides=long-edge --set card.back=pupil-0.jpg".into(),
        "build set --set print.shop=makeplayingcards --set card.back=pupil-0.jpg".into(),
        "build si-stebbins --set parts=cards --set print.shop=drivethrucards".into(),
        "build windows --set parts=cards,box --set print.cut_file=dxf --paper a3".into(),
        "build calculator --format png --dpi 1400".into(),
    ];
    println!("\n| Command | ms | MiB |\n|---|---|---|");
    for line in lines.iter().map(String::as_str) {
        println!(
            "| `{line}` | {} | {:.0} |",
            time(line, folder),
            peak_memory(&format!("trickpress {line}"), folder)
        );
    }
}
