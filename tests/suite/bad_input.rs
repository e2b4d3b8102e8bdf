//! Files as people save and type them.

use crate::support::{Shell, assert_says};

const CLEAN: &str = "title = \"Café\"\ncopies = 2\n[calculator]\nrange = [1, 63]\ngrid = \"4x8\"\n\
    [print]\npaper = \"letter\"\nsides = \"long-edge\"\ngutter = \"9pt\"\nkeep_together = true\n";

#[test]
fn other_encodings_give_the_same_deck() {
    let shell = Shell::new();
    let clean = shell.pdf_of(CLEAN);
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for saved in [windows.into_bytes(), little, big] {
        assert!(shell.pdf_of(saved) == clean);
    }
}

#[test]
fn other_spellings_give_the_same_deck() {
    let shell = Shell::new();
    let clean = shell.pdf_of(CLEAN);
    let spellings = [
        ("é", "e\u{301}"),
        ("letter", "Letter"),
        ("letter", "US Letter"),
        ("long-edge", "Long Edge"),
        ("4x8", "4 x 8"),
        ("4x8", "4×8"),
        ("9pt", "1/8in"),
        ("9pt", "3,175 mm"),
        ("9pt", "0.3175cm"),
        ("[1, 63]", "\"1-63\""),
        ("[1, 63]", "\"1 – 63\""),
        ("[1, 63]", "\"1 to 63\""),
        ("= 2", "= \"2\""),
        ("= 2", "= 2.0"),
        ("keep_together = true", "Keep-Together = \"yes\""),
        ("[print]", "[Print]"),
    ];
    for (usual, typed) in spellings {
        assert!(shell.pdf_of(CLEAN.replace(usual, typed)) == clean, "{typed}");
    }
}

#[test]
fn errors_show_the_line_the_cause_and_the_mend() {
    let shell = Shell::new();
    let long_title = format!("title = \"{}\"\n[calculator]", "Abracadabra ".repeat(30));
    let cases: &[(&str, &[&str])] = &[
        (
            "[calculator]\nrnage = [1, 9]",
            &["deck.toml:2", "rnage = [1, 9]", "did you mean `range`"],
        ),
        ("[calculater]", &["deck.toml:1", "did you mean `calculator`"]),
        ("[calculator]\norder = \"shufled\"", &["deck.toml:2", "did you mean `shuffled`"]),
        ("[calculator]\ncopies = 3", &["deck.toml:2", "at the top of the file"]),
        ("paper = \"a4\"\n[calculator]", &["deck.toml:1", "under [print]"]),
        ("[calculator]\n[print]\nmargin = 7", &["deck.toml:3", "no unit", "\"7mm\""]),
        ("[calculator]\n[print]\nmargin = 7mm", &["deck.toml:3", "margin = \"7mm\""]),
        ("title = “Magic”\n[calculator]", &["deck.toml:1", "curly quotes"]),
        ("title\u{a0}= \"Magic\"\n[calculator]", &["deck.toml:1", "no-break space"]),
        ("title = \"Magic\"", &["no trick table", "[calculator]"]),
        ("[calculator]\nbase = 2\nBase = 3", &["twice"]),
        ("title = \"Magic 魔\"\n[calculator]", &["deck.toml:1", "`魔` (U+9B54)"]),
        (&long_title, &["deck.toml:1", "6 pt"]),
        ("[calculator]\n[card]\nsize = \"a4\"", &["deck.toml:3", "too large for the paper"]),
        (
            "[calculator]\n[card]\ntheme = \"mine.toml\"",
            &["deck.toml:3", "there is no file mine.toml"],
        ),
        ("[calculator]\nrange = [63, 1]", &["deck.toml:2", "the lower first"]),
        ("[calculator]\nrange = [1, 4097]", &["deck.toml:2", "limit of 4,096"]),
        (&format!("title = '{}'\n[set]", "a".repeat(5001)), &["deck.toml:1", "limit of 5,000"]),
        ("[colors]\nink = 'red'", &["a theme file", "under its [card]"]),
        ("[bracelet]\nvalues = [1, 2, 4]", &["deck.toml:2", "use order,"]),
        ("title = #1 deck\n[set]", &["deck.toml:1", "# starts a comment"]),
        ("print.paper = '8.5x11'\n[set]", &["deck.toml:1", "\"8.5x11 in\""]),
        ("copies = 50001\n[calculator]", &["deck.toml:1", "limit of 50,000"]),
        ("copies = \"1,000\"\n[calculator]", &["deck.toml:1", "plain digits"]),
        ("parts = [\"cards\", \"mat\"]\n[calculator]", &["deck.toml:1", "has no `mat`"]),
    ];
    for (deck, phrases) in cases {
        shell.write("deck.toml", deck);
        assert_says(&shell.refusal("build deck"), phrases);
    }
    assert_eq!(shell.names_in("."), ["deck.toml"]);
}

#[test]
fn a_file_that_is_not_a_deck_is_refused() {
    let shell = Shell::new();
    shell.write("latin.toml", b"[calculator]\n# caf\xe9");
    assert_says(&shell.refusal("check latin"), &["line 2", "UTF-8"]);
    let padded = |length: usize| format!("[calculator]\n#{}", "x".repeat(length - 14));
    shell.write("big.toml", padded(1 << 20));
    shell.ok("check big");
    shell.write("big.toml", padded((1 << 20) + 1));
    assert_says(&shell.refusal("check big"), &["1 MiB"]);
    assert_says(&shell.refusal("check calculater"), &["did you mean `calculator`"]);
}

#[test]
fn a_file_name_keeps_its_spaces_and_accents() {
    let (shell, name) = (Shell::new(), "Zoe\u{308}  B.png");
    shell.write(name, crate::support::pictures::png(8, 8, |_, _| [0, 0, 0, 255]));
    shell.write(
        "deck.toml",
        format!(
            "card.back = '{name}'\ncalculator.items = ['Bo', {{ name = 'Zoë', image = '{name}' }}]"
        ),
    );
    assert_eq!(shell.build("deck").pages[0].images.len(), 1);
}

#[test]
fn an_override_is_blamed_for_its_own_fault() {
    let error = Shell::new().refusal("build calculator --paper a44");
    assert_says(&error, &["--set", "print.paper=a44", "did you mean `a4`"]);
}

#[test]
fn usage_errors_end_with_status_two() {
    let shell = Shell::new();
    for line in [
        "build",
        "bild calculator",
        "build calculator --set copies",
        "build calculator -o a.doc",
        "build calculator -o a.pdf --format svg",
    ] {
        assert_eq!(shell.run(line, "").status.code(), Some(2), "{line}");
    }
}
