//! Builds the birthday cards for Letter paper, and performs them once.
//!
//! Run it with `cargo run --example birthday`.

use std::fs::File;
use std::io::{BufWriter, Write};
use trickpress::{Clue, Deck, NoFiles, PrintOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let template = trickpress::template("birthday")?;
    let deck = Deck::open(
        template.name,
        template.text.as_bytes(),
        &["print.paper=letter".into()],
        &NoFiles,
    )?;

    let printout = deck.print(&PrintOptions::default(), &|_, _| {})?;
    println!("Proved for {}.", printout.proof().subject());

    std::fs::create_dir_all("output")?;
    for file in printout.files() {
        let path = format!("output/{}", file.name("birthday"));
        let mut out = BufWriter::new(File::create(&path)?);
        printout.write(file, &mut out, &|_, _| {})?;
        out.flush()?;
        println!("Wrote {path}.");
    }

    println!("Yes to 1, 8 and 16 means day {}.", deck.reveal(&Clue::new("1 8 16"))?.text);
    Ok(())
}
