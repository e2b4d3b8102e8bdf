//! What is printed for a stack.

use super::frames::{Composer, Frames, Script};
use crate::core::card::{Card, Face};
use crate::core::stack::{ColorRow, NamedStack, Stack};
use crate::document::{Block, Content, Handout, Mini, Panel, Table};
use crate::perform::stack::mnemonic;
use crate::words::{LetterSet, Rich, Words, say};

pub fn title(stack: &Stack, words: &Words) -> Rich {
    match (stack.named, stack.take) {
        (Some(NamedStack::SiStebbins), _) => say!(words, "si-stebbins-title"),
        (Some(NamedStack::EightKings), _) => say!(words, "eight-kings-title"),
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
        let (table, footer) = match self.stack.take {
            Some(_) => (self.color_table(), say!(words, "stack-by-colors")),
            None => (self.position_table(), say!(words, "stack-crib-footer")),
        };
        self.frames.sole_crib(Vec::new(), vec![table], footer)
    }

    fn script(&self) -> Script {
        let words = self.frames.words;
        let briefing = say!(words, "stage-stack", by_colors = self.stack.take.is_some());
        Script { briefing: vec![briefing], invitation: vec![say!(words, "stage-cut")] }
    }

    fn cheat_sheets(&self) -> Vec<Handout> {
        let words = self.frames.words;
        let mut blocks = self.set_up();
        blocks.extend([Block::Heading(say!(words, "stack-by-card")), self.card_table()]);
        let subtitle = match self.stack.take {
            Some(take) => {
                blocks.extend([Block::Heading(say!(words, "stack-by-colors")), self.color_table()]);
                blocks.push(self.routine_by_colors(take));
                say!(words, "stack-colors-subtitle", count = take)
            }
            None => {
                blocks.push(self.routine_by_glimpse());
                say!(words, "stack-glimpse-subtitle")
            }
        };
        vec![self.frames.handout(subtitle, blocks, self.credit())]
    }
}

impl StackComposer<'_> {
    fn card(&self, card: Card) -> Rich {
        self.frames.words.notation.card(card)
    }

    fn position_table(&self) -> Block {
        let rows = self.stack.by_position.iter();
        Block::table(rows.map(|row| vec![Rich::plain(row.number), self.card(row.card)]))
    }

    fn card_table(&self) -> Block {
        let words = self.frames.words;
        let rows = self.stack.by_card.iter().map(|row| {
            vec![
                self.card(row.position.card),
                Rich::plain(row.position.number),
                self.card(row.next),
            ]
        });
        let head = vec![
            say!(words, "stack-head-card"),
            say!(words, "stack-head-number"),
            say!(words, "stack-head-next"),
        ];
        Block::Table(Table { head, ..Table::of(rows) })
    }

    fn color_table(&self) -> Block {
        let cells = |row: &ColorRow| {
            let colors = self.frames.words.notation.colors(&row.colors);
            [colors].into_iter().chain(row.cards.iter().map(|&card| self.card(card))).collect()
        };
        Block::table(self.stack.by_colors.iter().map(cells))
    }

    fn set_up(&self) -> Vec<Block> {
        let words = self.frames.words;
        let stacking = say!(words, "stack-set-up", count = self.stack.set_up.len());
        let sentences =
            [stacking].into_iter().chain(self.stack.named.map(|named| mnemonic(named, words)));
        let mut blocks = Block::section(say!(words, "heading-set-up"), Rich::join(sentences, " "));
        blocks.push(Block::row(self.stack.set_up.iter().map(|position| {
            (Mini::of(Face::Playing(position.card), &words.notation), Rich::plain(position.number))
        })));
        blocks
    }

    /// The examples start a third of the way down.
    fn example_card(&self) -> Card {
        self.stack.set_up[self.stack.set_up.len() / 3].card
    }

    fn routine_by_glimpse(&self) -> Block {
        let words = self.frames.words;
        let steps = vec![
            say!(words, "stack-glimpse-ask"),
            say!(words, "stack-glimpse-look"),
            say!(words, "stack-glimpse-name"),
        ];
        let row = self.stack.row_of(self.example_card()).expect("the proof found every card's row");
        let reason = say!(
            words,
            "stack-glimpse-why",
            card = self.card(row.position.card),
            next = self.card(row.next)
        );
        self.frames.routine(steps, vec![reason])
    }

    fn routine_by_colors(&self, take: usize) -> Block {
        let words = self.frames.words;
        let [black, red] = [0, 1].map(|color| words.notation.letter(LetterSet::Colors, color));
        let steps = vec![
            say!(words, "stack-colors-deal", count = take),
            say!(words, "stack-colors-ask", count = take),
            say!(words, "stack-colors-name", black = black, red = red),
        ];
        let row = self.stack.by_colors.iter().find(|row| row.cards[0] == self.example_card());
        let row = row.expect("the proof found every cut's row");
        let colors = words.notation.colors(&row.colors);
        let reason = say!(
            words,
            "stack-colors-why",
            colors = colors,
            cards = words.notation.cards(&row.cards)
        );
        self.frames.routine(steps, vec![reason])
    }

    fn credit(&self) -> Rich {
        let words = self.frames.words;
        match self.stack.named {
            Some(NamedStack::SiStebbins) => say!(words, "si-stebbins-credit"),
            Some(NamedStack::EightKings) => say!(words, "eight-kings-credit"),
            Some(NamedStack::DeBruijn) => say!(words, "de-bruijn-credit"),
            None => say!(words, "stack-credit"),
        }
    }
}
