//! The words of the printer test sheet.

use crate::document::{Block, TestSheet};
use crate::words::{Rich, Words, say};

/// A line of a deck file, which is the same in every language.
fn setting(line: &str) -> Block {
    Block::Paragraph(Rich::plain(line).strong())
}

pub fn test_sheet(words: &Words, flips_on_short_edge: bool) -> TestSheet {
    let front = vec![
        Block::Heading(say!(words, "test-title")),
        Block::Paragraph(say!(words, "test-print", short_edge = flips_on_short_edge)),
        Block::Heading(say!(words, "test-scale")),
        Block::Paragraph(say!(words, "test-scale-read", table = Rich::plain("[print]"))),
        setting(r#"scale = ["100%", "100.5%"]"#),
        Block::Paragraph(say!(words, "test-turn")),
    ];
    let offset = vec![
        Block::Heading(say!(words, "test-offset")),
        Block::Paragraph(say!(words, "test-offset-look")),
        Block::Paragraph(say!(words, "test-offset-read")),
        setting(r#"back_offset = ["+1mm", "-0.5mm"]"#),
    ];
    let rotation = vec![
        Block::Heading(say!(words, "test-rotation")),
        Block::Paragraph(say!(words, "test-rotation-look")),
        Block::Paragraph(say!(words, "test-rotation-read")),
        setting("back_rotation = +0.2"),
    ];
    TestSheet {
        front,
        back: vec![Block::Columns(vec![offset, rotation])],
        across: say!(words, "test-across"),
        down: say!(words, "test-down"),
        rightwards: say!(words, "test-rightwards"),
        downwards: say!(words, "test-downwards"),
    }
}
