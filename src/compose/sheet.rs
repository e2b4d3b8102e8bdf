//! What the cheat sheet of every family has in common.

use super::frames::Frames;
use crate::core::card::Face;
use crate::document::{
    Beat, Block, Body, Bubble, CardFace, GridCards, Group, Handout, Prop, PropFace, Scene, Spread,
    TrickSheet,
};
use crate::words::{Rich, Words, say, suit_name};

const MOST_IN_A_ROW: usize = 6;

/// All that a family has to say on its sheet.
pub struct Teaching {
    pub promise: Rich,
    pub facts: Rich,
    pub emblem: Vec<Prop>,
    pub scenes: [Scene; 3],
    pub secret: Rich,
    pub preparation: Vec<Block>,
    /// What to do, and what to say.
    pub beats: Vec<(Rich, Rich)>,
    pub lookup: Vec<Block>,
    pub if_wrong: Rich,
    pub again: Rich,
    pub reason: Rich,
    pub credit: Rich,
    pub grids: Option<GridCards>,
}

impl Teaching {
    pub fn into_handout(self, frames: &Frames) -> Handout {
        let words = frames.words;
        let beats = self.beats.into_iter().zip(1..);
        let beats = beats.map(|((action, speech), number)| Beat { number, action, speech });
        let sheet = TrickSheet {
            facts: self.facts,
            emblem: self.emblem,
            scenes: self.scenes,
            secret: Block::Callout { name: say!(words, "heading-secret"), text: self.secret },
            preparation: self.preparation,
            routine: vec![
                Block::Heading(say!(words, "heading-routine")),
                Block::Routine(beats.collect()),
            ],
            lookup: self.lookup,
            afterwards: vec![
                Block::section(say!(words, "heading-wrong"), self.if_wrong),
                Block::section(say!(words, "heading-again"), self.again),
                Block::section(say!(words, "heading-why"), self.reason),
            ],
            grids: self.grids,
        };
        Handout {
            body: Body::Trick(Box::new(sheet)),
            ..frames.handout(self.promise, Vec::new(), self.credit)
        }
    }
}

pub fn scene(groups: Vec<Group>, caption: Rich) -> Scene {
    Scene { groups, bubble: None, caption }
}

pub fn scene_with_speech(groups: Vec<Group>, speech: Rich, caption: Rich) -> Scene {
    Scene { groups, bubble: Some(Bubble::Speech(speech)), caption }
}

pub fn face_up(words: &Words, face: Face) -> Prop {
    Prop::new(PropFace::Face(CardFace::new(face, &words.notation)))
}

/// Side by side, unless there are too many.
pub fn on_show(words: &Words, faces: &[Face]) -> Group {
    let spread = if faces.len() <= MOST_IN_A_ROW { Spread::Row } else { Spread::Fan };
    Group::new(spread, faces.iter().map(|&face| face_up(words, face)))
}

/// Two backs, and a card in front of them.
pub fn emblem(words: &Words, face: Face) -> Vec<Prop> {
    [Prop::backs(2), vec![face_up(words, face)]].concat()
}

/// A card, named a little at a time.
pub fn named_slowly(words: &Words, face: Face) -> Rich {
    let name = words.notation.face(face);
    match face {
        Face::Playing(card) => {
            say!(words, "card-named-slowly", suit = suit_name(card.suit), card = name)
        }
        Face::Numbered(number) => number_named_slowly(words, number.into()),
    }
}

pub fn number_named_slowly(words: &Words, number: i64) -> Rich {
    say!(words, "number-named-slowly", odd = number % 2 != 0, number = Rich::number(number))
}
