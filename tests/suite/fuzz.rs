//! Whatever is typed, the answer is a result or an error that says how to mend it.

use crate::docs::schema_keys;
use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use trickpress::{Clue, Deck, Files, NoFiles, PrintOptions, Result, Role};

/// Pieces of the small languages that we parse, and things that have no place in them.
const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "7",
    "13",
    "63",
    "255",
    "9223372036854775807",
    "-9223372036854775808",
    "1e308",
    "nan",
    "inf",
    "-",
    "−",
    "+",
    ".",
    ",",
    ";",
    "/",
    " ",
    "x",
    "×",
    "*",
    "..",
    "to",
    "mm",
    "in",
    "pt",
    "%",
    "°",
    "½",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "=",
    "#",
    "\\",
    "\n",
    "\u{0}",
    "\u{a0}",
    "\u{301}",
    "\u{200b}",
    "\u{202e}",
    "\u{2028}",
    "\u{ad}",
    "A",
    "K",
    "T",
    "X",
    "8D",
    "♥",
    "S",
    "SML",
    "B",
    "R",
    "any",
    "auto",
    "true",
    "none",
    "card",
    "landscape",
    "builtin:",
    "cat",
    "{min}",
    "İ",
    "ß",
    "é",
    "😀",
];

fn typed() -> impl Strategy<Value = String> {
    prop_oneof![6 => proptest::collection::vec(select(PIECES), 0..6).prop_map(|pieces| pieces.concat()), 1 => ".{0,12}"]
}

fn template() -> impl Strategy<Value = &'static str> {
    select(trickpress::templates().map(|template| template.text).collect::<Vec<_>>())
}

#[track_caller]
fn assert_helpful<T>(result: Result<T>) {
    if let Err(error) = result {
        assert!(error.hint().is_some() && error.render(false).starts_with("error: "), "{error}");
    }
}

fn build(text: &[u8], overrides: &[String], files: &dyn Files) -> Result<()> {
    let printout =
        Deck::open("deck", text, overrides, files)?.print(&PrintOptions::default(), &|_, _| {})?;
    if printout.files()[0].pages() < 20 {
        // A damaged font may come to light only here, as an error.
        let _ = printout.write(&printout.files()[0], &mut std::io::sink(), &|_, _| {});
    }
    Ok(())
}

struct OneFile(Vec<u8>);

impl Files for OneFile {
    fn read(&self, _: &str, _: usize) -> std::io::Result<Vec<u8>> {
        Ok(self.0.clone())
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_value_for_any_key(key in select(schema_keys()), value in typed(), pick: Index) {
        let table = key.split('.').next().unwrap();
        let mut decks: Vec<_> = trickpress::templates().filter(|template| template.text.contains(&format!("\n[{table}]"))).collect();
        if decks.is_empty() {
            decks.extend(trickpress::template("calculator"));
        }
        let text = pick.get(&decks).text;
        assert_helpful(build(text.as_bytes(), &[format!("{key}={value}")], &NoFiles));
        let edited = crate::workbench::inspect(text, &key, &value).text;
prop_assert!(toml::from_str::<toml::Table>(&edited).is_ok(), "{}", edited);
    }

    #[test]
    fn any_override(text in template(), key in typed(), value in typed()) {
        assert_helpful(Deck::open("deck", text.as_bytes(), &[format!("{key}={value}")], &NoFiles));
    }

    #[test]
    fn any_slip_in_a_deck_file(text in template(), place: Index, dropped in 0..4_usize, inserted in typed()) {
        let (mut bytes, start) = (text.as_bytes().to_vec(), place.index(text.len() - 4));
        bytes.splice(start..start + dropped, inserted.bytes());
        assert_helpful(Deck::open("deck", &bytes, &[], &NoFiles));
    }

    #[test]
    fn any_clue(text in template(), words in proptest::collection::vec(prop_oneof![select(PIECES).prop_map(String::from), typed()], 0..6), cards in proptest::option::of(0..7_usize)) {
        let deck = Deck::open("deck", text.as_bytes(), &[], &NoFiles).unwrap();
        let clue = Clue { words, cards };
        assert_helpful(deck.reveal(&clue));
        assert_helpful(deck.encode(&clue));
        for role in [Role::Performer, Role::Assistant] {
            assert_helpful(deck.drill(role, 1, 1).and_then(|drill| drill.accepts(&clue.words.join(" "))));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_damage_to_a_font_or_a_picture(which in 0..3_usize, damage in proptest::collection::vec((any::<Index>(), any::<bool>(), any::<u8>()), 1..30)) {
        let (setting, mut bytes) = match which {
            0 => ("card.font=a.ttf", include_bytes!("../../fonts/SourceSerif4-It.ttf").to_vec()),
            1 => ("card.back=a.svg", include_bytes!("../../templates/pictures/owl.svg").to_vec()),
            _ => ("card.back=a.png", crate::support::pictures::png(20, 30, |x, y| [x as u8, y as u8, 0, 9])),
        };
        for (place, near_start, byte) in damage.into_iter().take(if which == 0 { 30 } else { 1 }) {
            let place = place.index(if near_start { bytes.len().min(600) } else { bytes.len() });
            bytes[place] = byte;
        }
        assert_helpful(build(b"print.sides = 'fold'\n[calculator]", &[setting.into()], &OneFile(bytes)));
    }
}
