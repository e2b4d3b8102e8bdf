//! Our own words, in the fields that would replace them.

use crate::compose::CardWords;
use crate::config::editing::FormField;
use crate::document::{Block, Panel};
use crate::prose::join;
use crate::words::Rich;

/// A panel's steps, one to a line.
fn steps(panel: &Panel) -> String {
    match panel.sections.iter().flatten().next() {
        Some(Block::Steps(steps)) => join(steps, "\n"),
        Some(Block::Paragraph(only)) => only.to_string(),
        _ => String::new(),
    }
}

pub fn fill_in(field: &mut FormField, words: &CardWords) {
    let CardWords { question, instructions, cribs } = words;
    let performer = cribs.first();
    let assistant = cribs.get(1);
    let usual = match &*field.key {
        "text.question" => question.as_ref().map(Rich::to_string),
        "text.instructions_title" => Some(instructions.title.to_string()),
        "text.instructions" => Some(steps(instructions)),
        "text.instructions_footer" => Some(instructions.footer.to_string()),
        "text.cheat_title" => performer.map(|crib| crib.title.to_string()),
        "text.cheat_rule" => performer.map(steps),
        "text.cheat_footer" => performer.map(|crib| crib.footer.to_string()),
        "text.assistant_title" => assistant.map(|crib| crib.title.to_string()),
        "text.assistant_rule" => assistant.map(steps),
        _ => None,
    };
    if let Some(usual) = usual {
        field.usual = usual;
    }
}
