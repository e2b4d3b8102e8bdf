//! The sheets and cards that every one of Cheney's methods has, one for each role.

use super::cheney_sheet;
use super::frames::{Composer, Crib, Frames, Script};
use super::guide::Guide;
use super::kleber_guide::KleberTeacher;
use super::notes;
use super::ring_guide::RingTeacher;
use crate::core::card::in_pack_order;
use crate::core::cheney::{Cheney, Method, RingKind};
use crate::document::{Block, Content, Hand, Handout, Panel};
use crate::perform::cheney::{mini, minis};
use crate::perform::{Role, explain_decoding, explain_encoding};
use crate::words::{Rich, Words, say};

/// With so few hands to list, the partners' parts share a page.
const FEW_HANDS: usize = 15;

pub fn title(cheney: &Cheney, words: &Words) -> Rich {
    let hand = words.spelled(cheney.method.hand_size()).capitalised();
    match cheney.pack.is_numbered() {
        true => say!(
            words,
            "kleber-title",
            hand = hand,
            pack = words.spelled(cheney.pack.size()).capitalised()
        ),
        false => say!(words, "cheney-title", hand = hand),
    }
}

pub struct CheneyComposer<'a> {
    cheney: &'a Cheney,
    frames: &'a Frames<'a>,
    words: Words,
}

impl Composer for CheneyComposer<'_> {
    fn cards(&self) -> Content {
        self.frames.faces(in_pack_order(self.cheney.pack.0.clone()))
    }

    fn instructions(&self) -> Panel {
        let words = &self.words;
        let steps = vec![
            say!(words, "cheney-choose"),
            say!(words, "cheney-give"),
            say!(words, "cheney-call"),
        ];
        self.frames.instructions(steps, say!(words, "cheney-instructions-footer"))
    }

    fn cribs(&self) -> Vec<Panel> {
        let title = || self.frames.title.clone().on_one_line();
        let crib = |role: Role, title| {
            let Guide { crib_rule, crib_figures, crib_tables, .. } = self.guide(role);
            Crib {
                name: role.to_string(),
                title,
                rule: crib_rule,
                figures: crib_figures,
                tables: crib_tables,
                footer: Rich::default(),
            }
        };
        vec![
            self.frames.performers_crib(crib(
                Role::Performer,
                say!(self.words, "performer-crib-title", title = title()),
            )),
            self.frames.assistants_crib(crib(
                Role::Assistant,
                say!(self.words, "assistant-crib-title", title = title()),
            )),
        ]
    }

    fn script(&self) -> Script {
        let words = &self.words;
        let briefing = match self.cheney.method.is_hales() {
            true => vec![say!(words, "stage-assistant"), say!(words, "stage-rule")],
            false => vec![say!(words, "stage-assistant"), say!(words, "stage-read-the-row")],
        };
        Script { briefing, invitation: vec![say!(words, "stage-choose")] }
    }

    fn cheat_sheets(&self) -> Vec<Handout> {
        let together =
            cheney_sheet::teaching(self.cheney, &self.words, self.guide(Role::Performer));
        let Self { cheney, words, frames } = self;
        let credit = together.credit.clone();
        let [assistant, performer] =
            [Role::Assistant, Role::Performer].map(|role| self.own_part(role));
        let mut pages = vec![together.into_handout(frames)];
        if matches!(&cheney.method, Method::Kleber(kleber) if (1..=FEW_HANDS).contains(&kleber.listed.len()))
        {
            pages.push(frames.handout(
                say!(words, "partners-subtitle"),
                [assistant, performer].concat(),
                credit,
            ));
        } else {
            pages.push(frames.handout(
                say!(words, "assistant-subtitle"),
                assistant,
                credit.clone(),
            ));
            pages.push(frames.handout(say!(words, "performer-subtitle"), performer, credit));
        }
        pages
    }

    fn notes(&self) -> Option<Handout> {
        match &self.cheney.method {
            Method::Rings(rings) if rings.kind == RingKind::Hale => {
                let scales =
                    RingTeacher { cheney: self.cheney, rings, words: &self.words }.scales();
                Some(notes::page(rings, &self.words, scales, self.cheney.seed))
            }
            Method::Rings(_) | Method::Kleber(_) => None,
        }
    }
}

impl<'a> CheneyComposer<'a> {
    pub fn new(cheney: &'a Cheney, frames: &'a Frames<'a>) -> Self {
        let size = cheney.method.hand_size();
        let method = match &cheney.method {
            Method::Rings(rings) if rings.kind == RingKind::Hale => "hale",
            Method::Rings(rings) if rings.kind == RingKind::FourCard => "four",
            Method::Rings(_) => "three",
            Method::Kleber(_) => "kleber",
        };
        let words = frames.words.knowing([
            ("size", size.into()),
            ("hand", frames.words.spelled(size).into()),
            ("pack", cheney.pack.size().into()),
            ("method", method.into()),
        ]);
        Self { cheney, frames, words }
    }

    fn guide(&self, role: Role) -> Guide {
        let Self { cheney, words, .. } = self;
        match &cheney.method {
            Method::Rings(rings) => RingTeacher { cheney, rings, words }.guide(role),
            Method::Kleber(kleber) => KleberTeacher { cheney, kleber, words }.guide(role),
        }
    }

    fn own_part(&self, role: Role) -> Vec<Block> {
        let Self { cheney, words, .. } = self;
        let guide = self.guide(role);
        let heading = match role {
            Role::Performer => say!(words, "performer-part"),
            Role::Assistant => say!(words, "assistant-part"),
        };
        let mut blocks = guide.terms;
        blocks.extend([Block::Heading(heading), Block::Steps(guide.steps)]);
        blocks.extend(guide.tables);
        blocks.extend(self.worked_hand(role, guide.has_working));
        if role == Role::Performer && cheney.method.is_hales() {
            blocks.extend(Block::section(
                say!(words, "stage-heading"),
                say!(words, "stage-on-the-sheet"),
            ));
        }
        blocks
    }

    fn worked_hand(&self, role: Role, has_working: bool) -> Vec<Block> {
        let Self { cheney, words, .. } = self;
        let example = &cheney.example;
        let picture = |card| mini(cheney, words, card);
        let row = minis(&example.play.row, picture);
        let (hands, working) = match role {
            Role::Performer => (
                vec![
                    Hand { cards: row, label: say!(words, "cheney-you-see") },
                    Hand {
                        cards: vec![picture(example.play.hidden)],
                        label: say!(words, "cheney-you-name"),
                    },
                ],
                explain_decoding(cheney, words, &example.play.row),
            ),
            Role::Assistant => (
                vec![
                    Hand {
                        cards: example.hand.iter().copied().map(picture).collect(),
                        label: say!(words, "cheney-you-are-given"),
                    },
                    Hand { cards: row, label: say!(words, "cheney-you-lay") },
                ],
                explain_encoding(cheney, words, &example.hand),
            ),
        };
        let mut blocks =
            vec![Block::Heading(say!(words, "cheney-worked-hand")), Block::Hands(hands)];
        blocks.extend(has_working.then_some(Block::Steps(working)));
        blocks
    }
}
