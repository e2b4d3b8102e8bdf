//! What the parts of every family have in common.

use crate::core::card::Face;
use crate::document::{Block, Body, CardFace, Content, Flashcards, Handout, Panel, Slip};
use crate::words::{Rich, Words, say};

/// The parts that a family words for itself.
pub trait Composer {
    fn cards(&self) -> Content;
    fn instructions(&self) -> Panel;
    /// One for each role.
    fn cribs(&self) -> Vec<Panel>;
    fn cheat_sheets(&self) -> Vec<Handout>;
    fn script(&self) -> Script;

    fn notes(&self) -> Option<Handout> {
        None
    }

    fn flashcards(&self) -> Option<Flashcards> {
        None
    }

    fn slip(&self) -> Option<Slip> {
        None
    }

    /// How many cards are dealt in a circle.
    fn mat(&self) -> Option<usize> {
        None
    }
}

/// What is said when the trick is performed on a screen.
pub struct Script {
    /// To the performer, before the audience looks.
    pub briefing: Vec<Rich>,
    /// To the audience.
    pub invitation: Vec<Rich>,
}

pub struct Frames<'a> {
    pub words: &'a Words,
    pub title: Rich,
    /// For what is printed once, and so is for nobody in particular.
    pub page_title: Rich,
    pub checked: Rich,
}

/// A performer's card in our own words. The user's `[text]` may replace any of them, but not the figures.
pub struct Crib {
    pub name: String,
    pub title: Rich,
    pub rule: Vec<Rich>,
    /// Those that go with the rule.
    pub figures: Vec<Block>,
    /// Each may take a card of its own.
    pub tables: Vec<Block>,
    pub footer: Rich,
}

impl Frames<'_> {
    pub fn faces(&self, faces: impl IntoIterator<Item = Face>) -> Content {
        Content::Faces(
            faces.into_iter().map(|face| CardFace::new(face, &self.words.notation)).collect(),
        )
    }

    pub fn instructions(&self, steps: Vec<Rich>, footer: Rich) -> Panel {
        let given = &self.words.given;
        Panel {
            name: "instructions".into(),
            title: given
                .instructions_title
                .clone()
                .unwrap_or_else(|| say!(self.words, "instructions-title")),
            sections: vec![vec![Block::Steps(given.instructions.clone().unwrap_or(steps))]],
            footer: given.instructions_footer.clone().unwrap_or(footer),
        }
    }

    /// The card of a performer who works alone, with nothing on it yet.
    pub fn sole_crib(&self, footer: Rich) -> Crib {
        Crib {
            name: "cheat-card".into(),
            title: self.title.clone(),
            rule: Vec::new(),
            figures: Vec::new(),
            tables: Vec::new(),
            footer,
        }
    }

    pub fn performers_crib(&self, crib: Crib) -> Panel {
        let given = &self.words.given;
        self.crib(crib, &given.cheat_title, &given.cheat_rule)
    }

    pub fn assistants_crib(&self, crib: Crib) -> Panel {
        let given = &self.words.given;
        self.crib(crib, &given.assistant_title, &given.assistant_rule)
    }

    fn crib(&self, crib: Crib, title: &Option<Rich>, rule: &Option<Vec<Rich>>) -> Panel {
        let rule = Block::rule(rule.clone().unwrap_or(crib.rule));
        let first = rule.into_iter().chain(crib.figures).collect();
        let sections = [first].into_iter().chain(crib.tables.into_iter().map(|table| vec![table]));
        Panel {
            name: crib.name,
            title: title.clone().unwrap_or(crib.title),
            sections: sections.filter(|blocks: &Vec<Block>| !blocks.is_empty()).collect(),
            footer: self.words.given.cheat_footer.clone().unwrap_or(crib.footer),
        }
    }

    pub fn handout(&self, subtitle: Rich, blocks: Vec<Block>, credit: Rich) -> Handout {
        Handout {
            title: self.page_title.clone(),
            subtitle,
            body: Body::Blocks(blocks),
            checked: self.checked.clone(),
            credit: self.words.given.credit.clone().unwrap_or(credit),
            is_disguised: false,
        }
    }
}
