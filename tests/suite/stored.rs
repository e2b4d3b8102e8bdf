//! Files as users stored them under each release. They are never edited, and must always mean the same.

use crate::support::{Shell, assert_says};

#[test]
fn files_from_0_1_open_whole() {
    let shell = Shell::new();
    let expected = [
        ("calculator", "9x2 1", "19", 20, "From 2 to 26?"),
        ("items", "A B E", "Cat", 7, "Ada"),
        ("bracelet", "17 --cards 3", "8D 5H 4S", 18, "8"),
        ("set", "-1", "AS 2D", 4, "A"),
        ("cheney", "8H 5S 5D 5C", "AH", 2, "GMP +1"),
        ("stack", "RB", "2H AC", 1, "NR"),
    ];
    for (name, clue, answer, cards, words) in expected {
        let path = format!("'{}/tests/stored/0.1/{name}.toml'", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(shell.first_line(&format!("reveal {path} {clue}")), answer);
        let built = shell.build(&path);
        assert_eq!(built.cards.len(), cards, "{name}");
        assert_says(
            &built.text_on(built.cards.iter().find(|card| card.side == "front").unwrap()),
            &[words],
        );
    }
}
