//! What is printed for a stack.

use super::frames::{Composer, Crib, Frames, Script};
use super::stack_sheet::SheetWriter;
use crate::core::card::{Card, Face, SuitColor};
use crate::core::stack::{ColorRow, NamedStack, Position, Stack};
use crate::document::{Block, CardFace, Content, Flashcards, Handout, Panel};
use crate::words::{Rich, Words, say};

/// A longer table of colours has a card for those that start black, and one for the red.
const MOST_ON_ONE_CARD: usize = 16;

pub fn title(stack: &Stack, words: &Words) -> Rich {
    match (stack.named, stack.take) {
        (Some(NamedStack::SiStebbins), _) => say!(words, "si-stebbins-title"),
        (Some(NamedStack::EightKings), _) => say!(words, "eight-kings-title"),
        (Some(NamedStack::Mnemonica), _) => say!(words, "mnemonica-title"),
        (Some(NamedStack::Aronson), _) => say!(words, "aronson-title"),
        (Some(NamedStack::DeBruijn), Some(take)) => {
            say!(words, "de-bruijn-title", count = take).capitalised()
        }
        (None | Some(NamedStack::DeBruijn), _) => say!(words, "stack-title"),
    }
}

pub struct StackComposer<'a> {
    pub stack: &'a Stack,
    pub frames: &'a Frames<'a>,
}

impl Composer for StackComposer<'_> {
    fn cards(&self) -> Content {
        self.frames.faces(self.stack.cards.iter().copied().map(Face::Playing))
    }

    fn flashcards(&self) -> Option<Flashcards> {
        let words = self.frames.words;
        let card = |position: &Position| {
            (
                CardFace::new(Face::Playing(position.card), &words.notation),
                Rich::plain(position.number),
            )
        };
        Some(Flashcards {
            caption: say!(words, "flashcard-position"),
            cards: self.stack.set_up.iter().map(card).collect(),
        })
    }

    fn instructions(&self) -> Panel {
        let words = self.frames.words;
        let (taking, thinking) = match self.stack.take {
            Some(take) if take > 1 => (
                say!(words, "stack-each-take", count = take).capitalised(),
                say!(words, "stack-each-think"),
            ),
            _ => (say!(words, "stack-take"), say!(words, "stack-think")),
        };
        let steps = vec![say!(words, "stack-cut"), taking, thinking];
        self.frames.instructions(steps, say!(words, "stack-instructions-footer"))
    }

    fn cribs(&self) -> Vec<Panel> {
        let words = self.frames.words;
        let crib = |table, footer| {
            self.frames
                .performers_crib(Crib { tables: vec![table], ..self.frames.sole_crib(footer) })
        };
        let rows = &self.stack.by_colors;
        if rows.len() <= MOST_ON_ONE_CARD {
            let footer = say!(words, "stack-crib-footer", by_colors = self.stack.take.is_some());
            return vec![crib(self.table(), footer)];
        }
        let half = |rows: &[ColorRow]| {
            let stands = rows[0].colors[0] == SuitColor::Red;
            crib(self.color_table(rows), say!(words, "stack-half-footer", stands = stands))
        };
        rows.chunk_by(|a, b| a.colors[0] == b.colors[0]).map(half).collect()
    }

    fn script(&self) -> Script {
        let words = self.frames.words;
        let briefing = say!(words, "stage-stack", by_colors = self.stack.take.is_some());
        Script { briefing: vec![briefing], invitation: vec![say!(words, "stage-cut")] }
    }

    fn cheat_sheets(&self) -> Vec<Handout> {
        let writer = SheetWriter::new(self.stack, self.frames.words, self.cribs().len());
        vec![writer.teaching(self.table()).into_handout(self.frames)]
    }
}

impl StackComposer<'_> {
    fn card(&self, card: Card) -> Rich {
        self.frames.words.notation.card(card)
    }

    fn table(&self) -> Block {
        if self.stack.take.is_some() {
            return self.color_table(&self.stack.by_colors);
        }
        let rows = self.stack.by_card.iter();
        Block::table(
            rows.map(|row| {
                vec![self.card(row.position.card), Rich::plain("→"), self.card(row.next)]
            }),
        )
    }

    fn color_table(&self, rows: &[ColorRow]) -> Block {
        let cells = |row: &ColorRow| {
            let colors = self.frames.words.notation.colors(&row.colors);
            [colors].into_iter().chain(row.cards.iter().map(|&card| self.card(card))).collect()
        };
        Block::table(rows.iter().map(cells))
    }
}
