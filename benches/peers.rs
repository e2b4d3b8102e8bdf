//! Trickpress beside its peers, in one run. docs/speed.md says what to install.

mod photographs;
mod timing;

use std::path::Path;
use std::time::Duration;
use timing::{peak_memory, race, wanted};

const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers");
const BUDGET: Duration = Duration::from_secs(10);

fn main() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    println!("| Job | Trickpress | Against | Ratio | Goal | |\n|---|---|---|---|---|---|");
    let groups = [
        ("decks", decks as fn(&Path)),
        ("search", search),
        ("proof", proof),
        ("printing", printing),
        ("photographs", class_photographs),
    ];
    groups.iter().filter(|(name, _)| wanted(name)).for_each(|(_, run)| run(folder.path()));
}

/// One row of the table. The goal is met if `other / ours` is at least `goal`.
fn row(job: &str, unit: &str, ours: f64, against: &str, other: f64, goal: f64) {
    let verdict = if other / ours >= goal { "met" } else { "MISSED" };
    println!(
        "| {job} | {ours:.1} {unit} | {against}: {other:.1} {unit} | {:.1} | {goal} | {verdict} |",
        other / ours
    );
}

fn typst(decks: u32) -> String {
    let fonts = std::env::var("DEJAVU").unwrap_or("/usr/share/fonts/truetype/dejavu".into());
    format!(
        "typst compile --ignore-system-fonts --font-path '{fonts}' --no-pdf-tags --input n={decks} '{PEERS}/deck.typ' typst.pdf"
    )
}

fn decks(folder: &Path) {
    let ours = |decks: u32, theme: &str| {
        format!(
            "trickpress build calculator --set parts=cards --set calculator.order=shuffled --set card.theme={theme} --copies {decks} -o {theme}.pdf"
        )
    };
    let python = std::env::var("PYTHON").unwrap_or("python3".into());
    for (decks, job, goal) in [(1, "1 deck", 3.0), (2000, "2,000 decks", 15.0)] {
        let cairo = format!("'{python}' '{PEERS}/deck_cairo.py' {decks} cairo.pdf");
        let [plain, classic, typst, cairo] = race(
            [&ours(decks, "plain"), &ours(decks, "classic"), &typst(decks), &cairo],
            folder,
            BUDGET,
        );
        let (peer, time) = if typst < cairo { ("Typst", typst) } else { ("pycairo", cairo) };
        row(&format!("{job}, plain"), "ms", plain, &format!("{peer}, the faster peer"), time, goal);
        row(&format!("{job}, classic"), "ms", classic, peer, time, goal);
        row(&format!("{job}, classic"), "ms", classic, "1.5 × plain", 1.5 * plain, 1.0);
    }
    let size =
        |name: &str| folder.join(name).metadata().expect("it was written").len() as f64 / 1e6;
    row("2,000 decks, plain: file", "MB", size("plain.pdf"), "pycairo", size("cairo.pdf"), 1.0);
    row(
        "2,000 decks, classic: file",
        "MB",
        size("classic.pdf"),
        "1.5 × plain",
        1.5 * size("plain.pdf"),
        1.0,
    );
    row(
        "2,000 decks: memory",
        "MiB",
        peak_memory(&ours(2000, "classic"), folder),
        "the limit",
        60.0,
        1.0,
    );
    let [some, many] = race([&ours(2000, "plain"), &ours(20_000, "plain")], folder, BUDGET);
    row("20,000 decks", "ms", many, "11 × 2,000 decks", 11.0 * some, 1.0);
    row(
        "20,000 decks: memory",
        "MiB",
        peak_memory(&ours(20_000, "classic"), folder),
        "10 × that",
        600.0,
        1.0,
    );
}

fn compile(peer: &str, folder: &Path) -> String {
    let built = timing::command(&format!("gcc -O3 -o {peer} '{PEERS}/{peer}.c'"), folder).status();
    assert!(built.is_ok_and(|status| status.success()), "gcc could not build {peer}.c");
    format!("'{}'", folder.join(peer).display())
}

fn search(folder: &Path) {
    let peer = compile("bracelets", folder);
    for (cards, take) in [(13, "3"), (16, "2,3")] {
        let ours = format!("trickpress search bracelets --cards {cards} --take {take} --count");
        let [ours, plain_c] =
            race([&ours, &format!("{peer} {cards} {} d", take.replace(',', ""))], folder, BUDGET);
        row(&format!("Bracelets of {cards}, take {take}"), "ms", ours, "C", plain_c, 4.0);
    }
}

fn proof(folder: &Path) {
    let [ours, plain_c] =
        race(["trickpress check five-card-124", &compile("kleber", folder)], folder, BUDGET);
    row("All 225,150,024 hands", "ms", ours, "C", plain_c, 2.0);
}

fn printing(folder: &Path) {
    let deck = "trickpress build five-card --set parts=cards --set print.sides=long-edge";
    let [ours, typst] = race([&format!("{deck} -o deck.pdf"), &typst(1)], folder, BUDGET);
    row("52 cards, two-sided, PDF", "ms", ours, "Typst, six number cards", typst, 1.0);
    for paper in ["a4", "card"] {
        let build = |format: &str| format!("{deck} --paper {paper} -o {paper}/deck.{format}");
        let [_, ours, mutool] = race(
            [
                &build("pdf"),
                &build("png"),
                &format!("mutool draw -r 300 -o {paper}/mutool-%d.png {paper}/deck.pdf"),
            ],
            folder,
            BUDGET,
        );
        row(&format!("The same as PNG, paper = {paper}"), "ms", ours, "mutool draw", mutool, 2.0);
    }
}

/// They stay, with two more, for benches/studio.mjs.
fn class_photographs(_: &Path) {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("photographs");
    std::fs::create_dir_all(folder).expect("the folder is ours");
    photographs::write_class(folder, 30);
    let names = photographs::write_class(folder, 28).join(" ");
    let ours = "trickpress build class.toml -o class.pdf";
    let vips = format!("vipsthumbnail -s 466 -o small-%s.jpg {names}");
    let [time, vips_time] = race([ours, &vips], folder, BUDGET);
    row("28 photographs", "ms", time, "vipsthumbnail", vips_time, 2.0);
    row("28 photographs: memory", "MiB", peak_memory(ours, folder), "the limit", 100.0, 1.0);
    let size = folder.join("class.pdf").metadata().expect("it was written").len() as f64 / 1e6;
    row("28 photographs: file", "MB", size, "the limit", 4.0, 1.0);
}
