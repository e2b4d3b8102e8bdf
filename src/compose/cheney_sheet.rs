//! The page that the two partners share: the performance, whatever the method.

use super::guide::Guide;
use super::sheet::{Teaching, emblem, face_up, named_slowly, scene, scene_with_speech};
use crate::core::cheney::{Cheney, Placed};
use crate::document::{Block, Group, Prop, PropFace, Scene, Spread, Turn};
use crate::words::{Words, say};

/// `words` must know the trick. `guide` is for either role.
pub fn teaching(cheney: &Cheney, words: &Words, guide: Guide) -> Teaching {
    let hidden = cheney.pack.face(cheney.example.play.hidden);
    let slowly = named_slowly(words, hidden);
    Teaching {
        promise: say!(words, "cheney-promise"),
        facts: say!(words, "cheney-facts", is_listed = !guide.has_working),
        emblem: emblem(words, hidden),
        scenes: scenes(cheney, words),
        secret: say!(words, "cheney-secret"),
        preparation: Block::section(say!(words, "heading-set-up"), say!(words, "cheney-set-up")),
        beats: vec![
            (say!(words, "cheney-do-leave"), say!(words, "cheney-say-leave")),
            (say!(words, "cheney-do-choose"), say!(words, "cheney-say-choose")),
            (say!(words, "cheney-do-hide"), say!(words, "cheney-say-hide")),
            (say!(words, "cheney-do-lay"), say!(words, "cheney-say-lay")),
            (say!(words, "cheney-do-read"), say!(words, "cheney-say-read")),
            (
                say!(words, "cheney-do-name"),
                say!(words, "cheney-say-name", slowly = slowly, card = words.notation.face(hidden)),
            ),
        ],
        lookup: Vec::new(),
        if_wrong: say!(words, "cheney-wrong"),
        again: say!(words, "cheney-again"),
        reason: guide.reason,
        credit: guide.credit,
        grids: None,
    }
}

fn scenes(cheney: &Cheney, words: &Words) -> [Scene; 3] {
    let example = &cheney.example;
    let shown = |card: u8| face_up(words, cheney.pack.face(card));
    let lying = |placed: &Placed| Prop {
        turn: if placed.is_sideways { Turn::Sideways } else { Turn::Upright },
        ..if placed.is_up { shown(placed.card) } else { Prop::new(PropFace::Back) }
    };
    let hand = Group::new(Spread::Fan, example.hand.iter().copied().map(shown));
    let row = Group::new(Spread::Row, example.play.row.0.iter().map(lying));
    let name = words.notation.face(cheney.pack.face(example.play.hidden));
    [
        scene(vec![hand], say!(words, "cheney-scene-choose")),
        scene(vec![row], say!(words, "cheney-scene-lay")),
        scene_with_speech(
            vec![Group::single(shown(example.play.hidden))],
            say!(words, "cheney-scene-speech", card = name),
            say!(words, "cheney-scene-name"),
        ),
    ]
}
