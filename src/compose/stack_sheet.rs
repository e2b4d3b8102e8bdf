//! The pages to learn a stack from.

use super::sheet::{Teaching, emblem, named_slowly, on_show, scene, scene_with_speech};
use crate::core::card::{Card, Face};
use crate::core::counting::round_from;
use crate::core::stack::{NamedStack, Stack, colors_of};
use crate::document::{Block, Bubble, Group, Mini, Prop, Scene, Spread};
use crate::perform::stack::mnemonic;
use crate::words::{LetterSet, Rich, Words, say};
use itertools::Itertools;

/// So many cards look like a whole deck.
const IN_A_PILE: usize = 3;

pub struct SheetWriter<'a> {
    stack: &'a Stack,
    words: Words,
    /// In the example.
    taken: Vec<Card>,
}

impl<'a> SheetWriter<'a> {
    pub fn new(stack: &'a Stack, words: &Words, cribs: usize) -> Self {
        let deck = stack.set_up.iter().map(|position| position.card).collect_vec();
        let cut = deck.len() / 3;
        let taken = round_from(&deck, cut + 1, stack.take.unwrap_or(1));
        let notation = &words.notation;
        let alternates = colors_of(&deck).windows(2).all(|pair| pair[0] != pair[1]);
        let words = words.knowing([
            ("by_colors", stack.take.is_some().into()),
            ("count", taken.len().into()),
            ("cards", deck.len().into()),
            ("alternates", alternates.into()),
            ("cribs", cribs.into()),
            ("black", notation.letter(LetterSet::Colors, 0).into()),
            ("red", notation.letter(LetterSet::Colors, 1).into()),
            ("bottom", notation.card(deck[cut]).into()),
            ("taken", notation.cards(&taken).into()),
            ("colors", notation.colors(&colors_of(&taken)).into()),
        ]);
        Self { stack, words, taken }
    }

    pub fn teaching(&self, table: Block) -> Teaching {
        let words = &self.words;
        Teaching {
            promise: say!(words, "stack-promise"),
            facts: say!(words, "stack-facts"),
            emblem: emblem(words, Face::Playing(self.stack.set_up[0].card)),
            scenes: self.scenes(),
            secret: say!(words, "stack-secret"),
            preparation: self.set_up(),
            beats: self.beats(),
            lookup: vec![Block::Heading(say!(words, "stack-table")), table],
            if_wrong: say!(words, "stack-wrong"),
            again: say!(words, "stack-again"),
            reason: say!(words, "stack-why"),
            credit: self.credit(),
            grids: None,
        }
    }

    fn scenes(&self) -> [Scene; 3] {
        let words = &self.words;
        let pile = || Group::new(Spread::Pile, Prop::backs(IN_A_PILE));
        let faces = self.taken.iter().copied().map(Face::Playing).collect_vec();
        let taking = Scene {
            bubble: Some(Bubble::Thought(words.notation.cards(&self.taken))),
            ..scene(
                vec![pile(), Group::new(Spread::Fan, Prop::backs(self.taken.len()))],
                say!(words, "stack-scene-take"),
            )
        };
        let names = Rich::join(self.taken.iter().map(|&card| words.notation.card(card)), "… ");
        [
            scene(vec![pile(), pile()], say!(words, "stack-scene-cut")),
            taking,
            scene_with_speech(
                vec![on_show(words, &faces)],
                say!(words, "scene-names", names = names, more = false),
                say!(words, "stack-scene-name"),
            ),
        ]
    }

    fn set_up(&self) -> Vec<Block> {
        let words = &self.words;
        let cards = self.stack.set_up.iter().map(|position| {
            (Mini::of(Face::Playing(position.card), &words.notation), Rich::plain(position.number))
        });
        let mut blocks = Block::section(say!(words, "heading-set-up"), say!(words, "stack-set-up"));
        blocks.extend([Block::row(cards), Block::Paragraph(say!(words, "stack-keep"))]);
        let is_memorised =
            matches!(self.stack.named, Some(NamedStack::Mnemonica | NamedStack::Aronson));
        let by_rote =
            (is_memorised && self.stack.take.is_none()).then(|| say!(words, "stack-memorise"));
        if let Some(rule) = mnemonic(self.stack, words).or(by_rote) {
            blocks.extend(Block::section(say!(words, "stack-by-heart"), rule));
        }
        blocks
    }

    fn beats(&self) -> Vec<(Rich, Rich)> {
        let words = &self.words;
        // Naming a colour would remind them that they have just shown it.
        let unseen = words.knowing(self.stack.take.map(|_| ("has_red", false.into())));
        let slowly = named_slowly(&unseen, Face::Playing(self.taken[0]));
        vec![
            (say!(words, "stack-do-open"), say!(words, "stack-say-open")),
            (say!(words, "stack-do-cut"), say!(words, "stack-say-cut")),
            (say!(words, "stack-do-take"), say!(words, "stack-say-take")),
            (say!(words, "stack-do-learn"), say!(words, "stack-say-learn")),
            (say!(words, "stack-do-read"), say!(words, "stack-say-read")),
            (say!(words, "stack-do-name"), say!(words, "stack-say-name", slowly = slowly)),
        ]
    }

    fn credit(&self) -> Rich {
        let words = &self.words;
        match self.stack.named {
            Some(NamedStack::SiStebbins) => say!(words, "si-stebbins-credit"),
            Some(NamedStack::EightKings) => say!(words, "eight-kings-credit"),
            Some(NamedStack::DeBruijn) => say!(words, "de-bruijn-credit"),
            Some(NamedStack::Mnemonica) => say!(words, "mnemonica-credit"),
            Some(NamedStack::Aronson) => say!(words, "aronson-credit"),
            None => say!(words, "stack-credit"),
        }
    }
}
