//! The pages to learn a bracelet or a set from.

use super::sheet::{Teaching, emblem, face_up, named_slowly, on_show, scene, scene_with_speech};
use crate::core::card::{ACE, KING, Suit};
use crate::core::totals::{KnownBracelet, Pattern, Taking, Totals};
use crate::document::{Block, Group, Mini, Prop, PropFace, Scene, Spread};
use crate::words::{Rich, Words, say};

/// The last scene names so many cards, and trails off.
const MOST_NAMED: usize = 3;

pub struct SheetWriter<'a> {
    pub totals: &'a Totals,
    /// They must know the trick.
    pub words: &'a Words,
}

impl SheetWriter<'_> {
    pub fn teaching(&self, table: Block) -> Teaching {
        let Self { totals, words } = *self;
        let first = totals.example().cards[0];
        let count = totals.set_up.len();
        let name = named_slowly(words, first);
        Teaching {
            promise: say!(words, "totals-promise"),
            facts: say!(words, "totals-facts", count = count),
            emblem: emblem(words, first),
            scenes: self.scenes(),
            secret: say!(words, "totals-secret"),
            preparation: self.set_up(),
            beats: vec![
                (say!(words, "totals-do-mix"), say!(words, "totals-say-mix")),
                (say!(words, "totals-do-deal"), say!(words, "totals-say-peek")),
                (say!(words, "totals-do-wait"), say!(words, "totals-say-add")),
                (say!(words, "totals-do-read"), say!(words, "totals-say-read")),
                (say!(words, "totals-do-name"), say!(words, "totals-say-name", slowly = name)),
            ],
            lookup: vec![Block::Heading(say!(words, "totals-table")), table],
            if_wrong: say!(words, "totals-wrong"),
            again: say!(words, "totals-again"),
            reason: say!(words, "totals-why", count = totals.table.len()),
            credit: self.credit(),
            grids: None,
        }
    }

    fn is_bracelet(&self) -> bool {
        self.totals.settings.taking == Taking::Neighbours
    }

    fn scenes(&self) -> [Scene; 3] {
        let Self { totals, words } = *self;
        let example = totals.example();
        let taken = example.cards.iter().map(|&face| face_up(words, face));
        let backs = Prop::backs(totals.set_up.len());
        let (offered, chosen) = match self.is_bracelet() {
            true => (Group::new(Spread::Circle, backs), self.circle_with_peeks()),
            false => (Group::new(Spread::Fan, backs), Group::new(Spread::Fan, taken)),
        };
        let total = say!(
            words,
            "totals-scene-total",
            total = Rich::number(example.total),
            count = example.cards.len()
        );
        let names = example.cards.iter().take(MOST_NAMED).map(|&face| words.notation.face(face));
        let names = Rich::join(names, "… ");
        let names =
            say!(words, "scene-names", names = names, more = example.cards.len() > MOST_NAMED);
        [
            scene(vec![offered], say!(words, "totals-scene-deal")),
            scene_with_speech(vec![chosen], total, say!(words, "totals-scene-peek")),
            scene_with_speech(
                vec![on_show(words, &example.cards)],
                names,
                say!(words, "totals-scene-name"),
            ),
        ]
    }

    fn circle_with_peeks(&self) -> Group {
        let Self { totals, words } = *self;
        let peeked = &totals.example().cards;
        let lying = |face| match peeked.contains(face) {
            true => face_up(words, *face),
            false => Prop::new(PropFace::Back),
        };
        Group::new(Spread::Circle, totals.set_up.iter().map(lying))
    }

    fn set_up(&self) -> Vec<Block> {
        let Self { totals, words } = *self;
        let cards =
            totals.set_up.iter().map(|&face| (Mini::of(face, &words.notation), Rich::default()));
        let mut blocks =
            Block::section(say!(words, "heading-set-up"), say!(words, "totals-set-up"));
        blocks.push(Block::row(cards));
        let patterns = totals.patterns().into_iter().map(|pattern| self.pattern(pattern));
        let aids = Rich::join(self.alphabetical().into_iter().chain(patterns), " ");
        if !aids.is_empty() {
            blocks.push(Block::Caption(aids));
        }
        blocks
    }

    /// This holds of the names in one language, and so is no pattern of the cards themselves.
    fn alphabetical(&self) -> Option<Rich> {
        let name = |value: i32| {
            let rank = u8::try_from(value).ok().filter(|rank| (ACE..=KING).contains(rank))?;
            Some(say!(self.words, "rank-name", count = rank).capitalised())
        };
        let names: Vec<Rich> = self.totals.values().into_iter().map(name).collect::<Option<_>>()?;
        let is_telling = names.len() > 3 && names.iter().map(Rich::to_string).is_sorted();
        is_telling.then(|| say!(self.words, "totals-alphabetical", names = Rich::join(names, ", ")))
    }

    fn pattern(&self, pattern: Pattern) -> Rich {
        let words = &self.words;
        let suits = Rich::join(Suit::CHASED.map(|suit| words.notation.suit(suit)), "\u{a0}");
        match pattern {
            Pattern::EachIsTheSumOfTwo => say!(words, "totals-sums-of-two"),
            Pattern::EachIsDouble => say!(words, "totals-doubles"),
            Pattern::SuitsChased => say!(words, "totals-chased", suits = suits),
        }
    }

    fn credit(&self) -> Rich {
        let words = &self.words;
        match self.totals.known_bracelet() {
            _ if !self.is_bracelet() => say!(words, "set-credit"),
            Some(KnownBracelet::G4g8) => say!(words, "g4g8-credit"),
            Some(KnownBracelet::G4g10) => say!(words, "g4g10-credit"),
            None => say!(words, "bracelet-credit"),
        }
    }
}
