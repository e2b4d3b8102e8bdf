//! What is printed for a bracelet or a set.

use super::frames::{Composer, Crib, Frames, Script};
use super::totals_sheet::SheetWriter;
use crate::core::card::{ACE, Face, JACK, KING, QUEEN};
use crate::core::totals::{KnownBracelet, Taking, TotalRow, Totals};
use crate::document::{Block, Content, Handout, Panel};
use crate::perform::totals::addition;
use crate::words::{Rich, Words, say};
use itertools::Itertools;

pub fn title(totals: &Totals, words: &Words) -> Rich {
    match totals.settings.taking {
        Taking::Neighbours if matches!(totals.known_bracelet(), Some(KnownBracelet::G4g10)) => {
            say!(words, "g4g10-title")
        }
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
        let crib = Crib { tables: vec![self.table()], ..self.frames.sole_crib(footer) };
        vec![self.frames.performers_crib(crib)]
    }

    fn script(&self) -> Script {
        let invitation =
            vec![say!(self.words, "stage-think-of-cards"), say!(self.words, "totals-add")];
        Script { briefing: Vec::new(), invitation }
    }

    fn cheat_sheets(&self) -> Vec<Handout> {
        let writer = SheetWriter { totals: self.totals, words: &self.words };
        vec![writer.teaching(self.table()).into_handout(self.frames)]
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
}
