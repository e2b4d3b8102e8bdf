//! What is printed for a bracelet or a set.

use super::frames::{Composer, Frames, Script};
use crate::core::card::{ACE, Face, JACK, KING, QUEEN, Suit};
use crate::core::totals::{KnownBracelet, Pattern, Taking, TotalRow, Totals};
use crate::document::{Block, Circle, CircleLabel, Content, Handout, Mini, Panel};
use crate::perform::totals::addition;
use crate::words::{Rich, Words, say};
use itertools::Itertools;

/// A circle of more cards than this cannot be taken in at a glance.
const LARGEST_CIRCLE: usize = 20;
/// A table is an aside to the circle while the trick has no more than this.
const ASIDE_CARDS: usize = 13;
const ASIDE_ROWS: usize = 26;
const ASIDE_TAKE: usize = 4;

pub fn title(totals: &Totals, words: &Words) -> Rich {
    match totals.settings.taking {
        Taking::Neighbours => say!(words, "bracelet-title"),
        Taking::Any => say!(words, "set-title"),
    }
}

pub struct TotalsComposer<'a> {
    totals: &'a Totals,
    frames: &'a Frames<'a>,
    words: Words,
}

impl Composer for TotalsComposer<'_> {
    fn cards(&self) -> Content {
        self.frames.faces(self.totals.cards.iter().copied())
    }

    fn instructions(&self) -> Panel {
        let words = &self.words;
        let steps = vec![
            say!(words, "totals-peek"),
            say!(words, "totals-add"),
            say!(words, "totals-announce"),
        ];
        self.frames.instructions(steps, say!(words, "totals-instructions-footer"))
    }

    fn cribs(&self) -> Vec<Panel> {
        let footer =
            say!(self.words, "totals-crib-footer", sizes = self.totals.settings.take.len());
        self.frames.sole_crib(Vec::new(), vec![self.table()], footer)
    }

    fn script(&self) -> Script {
        let invitation =
            vec![say!(self.words, "stage-think-of-cards"), say!(self.words, "totals-add")];
        Script { briefing: Vec::new(), invitation }
    }

    fn cheat_sheets(&self) -> Vec<Handout> {
        let words = &self.words;
        let blocks = [self.set_up(), self.lookup(), vec![self.routine()]].concat();
        vec![self.frames.handout(say!(words, "totals-subtitle"), blocks, self.credit())]
    }

    fn mat(&self) -> Option<usize> {
        Some(self.totals.set_up.len())
    }
}

impl<'a> TotalsComposer<'a> {
    pub fn new(totals: &'a Totals, frames: &'a Frames<'a>) -> Self {
        let words = frames.words;
        let settings = &totals.settings;
        let taken = match settings.take[..] {
            [1] => "one",
            _ if settings.take.len() == settings.cards.len() => "any",
            _ => "some",
        };
        let is_present = |&rank: &u8| {
            totals.cards.iter().any(|face| matches!(face, Face::Playing(card) if card.rank == rank))
        };
        let courts = [ACE, JACK, QUEEN, KING].into_iter().filter(is_present);
        let courts = courts.map(|rank| say!(words, "court-value", rank = rank)).collect_vec();
        let words = words.knowing([
            ("bracelet", (settings.taking == Taking::Neighbours).into()),
            ("taken", taken.into()),
            ("take", words.one_of(settings.take.iter().map(|&size| words.spelled(size))).into()),
            ("ask_count", settings.ask_count.into()),
            ("numbered", settings.is_numbered().into()),
            ("minus", totals.red_is_minus.into()),
            ("has_courts", (!courts.is_empty()).into()),
            ("courts", Rich::join(courts, ", ").into()),
        ]);
        Self { totals, frames, words }
    }

    fn is_bracelet(&self) -> bool {
        self.totals.settings.taking == Taking::Neighbours
    }

    /// Numbered cards are written as a sum, which sets the total apart without the help of colour.
    fn table(&self) -> Block {
        let notation = &self.words.notation;
        let cells = |row: &TotalRow| {
            let mut cells = vec![Rich::number(row.total)];
            if self.totals.settings.is_numbered() {
                cells.push(Rich::plain("= ") + addition(self.totals, notation, &row.cards));
            } else {
                cells.extend(row.cards.iter().map(|&face| notation.face(face)));
            }
            cells
        };
        Block::table(self.totals.table.iter().map(cells))
    }

    fn minis(&self) -> impl Iterator<Item = Mini> {
        self.totals.set_up.iter().map(|&face| Mini::of(face, &self.words.notation))
    }

    fn set_up(&self) -> Vec<Block> {
        let words = &self.words;
        let patterns = self.totals.patterns().into_iter().map(|pattern| self.pattern(pattern));
        let sentences =
            [say!(words, "totals-set-up")].into_iter().chain(self.alphabetical()).chain(patterns);
        let top = self.is_bracelet().then(|| say!(words, "bracelet-top"));
        let labels = top.into_iter().chain(std::iter::repeat(Rich::default()));
        let mut blocks = Block::section(say!(words, "heading-set-up"), Rich::join(sentences, " "));
        blocks.push(Block::row(self.minis().zip(labels)));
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
            Pattern::SuitsChasedByPlace => say!(words, "totals-chased-by-place", suits = suits),
            Pattern::SuitsChasedByRank => say!(words, "totals-chased-by-rank", suits = suits),
        }
    }

    /// The table, and a bracelet's circle.
    fn lookup(&self) -> Vec<Block> {
        let Totals { set_up, table: rows, settings, .. } = self.totals;
        let table = vec![Block::Heading(say!(self.words, "totals-table")), self.table()];
        let is_small = set_up.len() <= ASIDE_CARDS
            && rows.len() <= ASIDE_ROWS
            && settings.take.iter().all(|&size| size <= ASIDE_TAKE);
        if !self.is_bracelet() || set_up.len() > LARGEST_CIRCLE {
            table
        } else if is_small {
            vec![Block::WithAside { main: self.circle(), aside: table }]
        } else {
            [vec![Block::group(self.circle())], table].concat()
        }
    }

    fn circle(&self) -> Vec<Block> {
        let words = &self.words;
        let mut labels = Vec::new();
        for (depth, ring) in self.totals.rings.iter().enumerate() {
            labels.extend(ring.totals.iter().enumerate().map(|(first, &total)| CircleLabel {
                place: first as f64 + (ring.size - 1) as f64 / 2.0,
                ring: depth,
                text: Rich::number(total),
            }));
        }
        let caption = match &self.totals.rings[..] {
            [] => say!(words, "bracelet-no-ring"),
            [ring] => say!(words, "bracelet-one-ring", count = ring.size),
            [outer, inner, ..] => {
                say!(
                    words,
                    "bracelet-two-rings",
                    outer = words.spelled(outer.size),
                    inner = words.spelled(inner.size)
                )
            }
        };
        vec![
            Block::Heading(say!(words, "bracelet-circle")),
            Block::Circle(Circle { cards: self.minis().collect(), labels, ..Circle::default() }),
            Block::Caption(caption),
        ]
    }

    fn routine(&self) -> Block {
        let words = &self.words;
        let table = &self.totals.table;
        let steps = vec![
            say!(words, "totals-deal", count = self.totals.set_up.len()),
            say!(words, "totals-ask-peek"),
            say!(words, "totals-ask-total"),
            say!(words, "totals-name"),
        ];
        let example = &table[table.len() * 4 / 7];
        let reasons = vec![
            say!(words, "totals-why", count = table.len()),
            say!(
                words,
                "totals-example",
                total = Rich::number(example.total),
                count = example.cards.len(),
                addition = addition(self.totals, &words.notation, &example.cards),
            ),
        ];
        self.frames.routine(steps, reasons)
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
