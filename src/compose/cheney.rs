//! The sheets and cards that every one of Cheney's methods has, one for each role.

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
        let crib = |role: Role, title| {
            let Guide { crib_rule, crib_figures, .. } = self.guide(role);
            Crib {
                name: role.to_string(),
                title,
                rule: crib_rule,
                figures: crib_figures,
                footer: Rich::default(),
            }
        };
        vec![
            self.frames
                .performers_crib(crib(Role::Performer, say!(self.words, "performer-crib-title"))),
            self.frames
                .assistants_crib(crib(Role::Assistant, say!(self.words, "assistant-crib-title"))),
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
        vec![self.cheat_sheet(Role::Performer), self.cheat_sheet(Role::Assistant)]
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
        let words = frames
            .words
            .knowing([("size", size.into()), ("hand", frames.words.spelled(size).into())]);
        Self { cheney, frames, words }
    }

    fn guide(&self, role: Role) -> Guide {
        let Self { cheney, words, .. } = self;
        match &cheney.method {
            Method::Rings(rings) => RingTeacher { cheney, rings, words }.guide(role),
            Method::Kleber(kleber) => KleberTeacher { cheney, kleber, words }.guide(role),
        }
    }

    fn cheat_sheet(&self, role: Role) -> Handout {
        let Self { cheney, words, frames } = self;
        let guide = self.guide(role);
        let (subtitle, patter) = match role {
            Role::Performer => (say!(words, "performer-subtitle"), say!(words, "performer-patter")),
            Role::Assistant => (say!(words, "assistant-subtitle"), say!(words, "assistant-patter")),
        };
        let effect = say!(words, "cheney-effect", count = cheney.method.hand_size() - 1);
        let needs = say!(
            words,
            "cheney-set-up",
            numbered = cheney.pack.is_numbered(),
            count = cheney.pack.size()
        );
        let mut blocks = vec![
            frames.effect_and_set_up(effect, needs + " " + patter),
            Block::Heading(say!(words, "cheney-your-part")),
            Block::Steps(guide.steps),
        ];
        blocks.extend(guide.figures);
        blocks.push(Block::WithAside {
            main: self.worked_hand(role),
            aside: Block::section(say!(words, "heading-why"), guide.reason),
        });
        if role == Role::Performer && cheney.method.is_hales() {
            blocks.extend(Block::section(say!(words, "stage-heading"), say!(words, "stage-rule")));
        }
        frames.handout(subtitle, blocks, guide.credit)
    }

    fn worked_hand(&self, role: Role) -> Vec<Block> {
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
        vec![
            Block::Heading(say!(words, "cheney-worked-hand")),
            Block::Hands(hands),
            Block::Steps(working),
        ]
    }
}
