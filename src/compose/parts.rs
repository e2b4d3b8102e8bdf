//! Makes each part that is wanted: those of each act, and then those of the whole.

use super::family::{composer, frames};
use super::frames::{Composer, Frames};
use super::worksheet;
use crate::core::{Material, Proved};
use crate::document::{Booklet, Contact, Content, Document, Package, Part};
use crate::error::{Error, Result};
use crate::words::{Rich, Words, say};
use itertools::Itertools;

/// One trick, of a show or by itself.
pub struct Turn<'a> {
    pub proved: &'a Proved<Material>,
    pub words: &'a Words,
    pub parts: &'a [Part],
    /// It chooses the worksheet's questions.
    pub seed: u64,
}

/// What a show is called, unless its deck names it.
pub fn usual_show_title(words: &Words) -> Rich {
    say!(words, "show-title")
}

/// `show_title` is given if the turns are a show's.
pub fn compose(turns: &[Turn], show_title: Option<&Rich>) -> Result<Vec<Document>> {
    let all_frames = turns.iter().map(|turn| frames(turn.proved, turn.words)).collect_vec();
    let acts = turns.iter().zip(&all_frames).map(|(turn, frames)| Act {
        turn,
        frames,
        composer: composer(turn.proved.material(), frames),
    });
    let whole = Whole { acts: acts.collect(), show_title };
    let mut documents = Vec::new();
    for (place, act) in whole.acts.iter().enumerate() {
        for &part in act.turn.parts.iter().filter(|&&part| !whole.owns(part)) {
            documents.push(Document { part, act: place, content: act.content(part)? });
        }
    }
    for &part in turns[0].parts.iter().filter(|&&part| whole.owns(part)) {
        documents.push(Document { part, act: 0, content: whole.content(part) });
    }
    Ok(documents)
}

struct Act<'a> {
    turn: &'a Turn<'a>,
    frames: &'a Frames<'a>,
    composer: Box<dyn Composer + 'a>,
}

impl Act<'_> {
    fn content(&self, part: Part) -> Result<Content> {
        let Self { turn, frames, composer } = self;
        let content = match part {
            Part::Cards => Some(composer.cards()),
            Part::Instructions => Some(Content::Instructions(composer.instructions())),
            Part::CheatCard => Some(Content::Cribs(composer.cribs())),
            Part::CheatSheet => Some(Content::Handouts(composer.cheat_sheets())),
            Part::Flashcards => composer.flashcards().map(Content::Flashcards),
            Part::Slip => composer.slip().map(Content::Slip),
            Part::Notes => composer.notes().map(|page| Content::Handouts(vec![page])),
            Part::Mat => composer.mat().map(Content::Mat),
            Part::Worksheet => Some(Content::Handouts(worksheet::pages(
                turn.proved.material(),
                frames,
                turn.seed,
            )?)),
            Part::PhoneCrib | Part::Booklet | Part::Contact | Part::Box => None,
        };
        content.ok_or_else(|| Error::new(format!("this trick has no `{part}`")))
    }
}

struct Whole<'a> {
    acts: Vec<Act<'a>>,
    show_title: Option<&'a Rich>,
}

impl Whole<'_> {
    /// Whether there is one for all the acts together.
    fn owns(&self, part: Part) -> bool {
        matches!(part, Part::PhoneCrib | Part::Booklet | Part::Contact | Part::Box)
            || part == Part::CheatCard && self.show_title.is_some()
    }

    fn content(&self, part: Part) -> Content {
        let first = &self.acts[0];
        let given = &first.turn.words.given;
        let cribs = || self.acts.iter().map(|act| act.composer.cribs()).collect();
        match part {
            Part::CheatCard => Content::Wallet(cribs()),
            Part::PhoneCrib => Content::PhoneCrib(cribs()),
            Part::Booklet => Content::Booklet(self.booklet()),
            Part::Contact => {
                Content::Contact(Contact { lines: given.contact.clone(), qr: given.qr.clone() })
            }
            _ => {
                // Cards that are not printed here are still what the box is for.
                let unprinted =
                    self.acts.iter().filter(|act| !act.turn.parts.contains(&Part::Cards));
                Content::Package(Package {
                    title: self.show_title.unwrap_or(&first.frames.title).clone(),
                    other_cards: unprinted.map(|act| act.composer.cards().card_count()).sum(),
                })
            }
        }
    }

    fn booklet(&self) -> Booklet {
        let first = &self.acts[0];
        let words = first.turn.words;
        let title = match self.show_title {
            Some(title) if title.has_guest() => usual_show_title(words),
            Some(title) => title.clone(),
            None => first.frames.page_title.clone(),
        };
        Booklet {
            title,
            tagline: say!(words, "booklet-tagline", count = self.acts.len()),
            chapters: self.acts.iter().map(|act| act.composer.cheat_sheets()).collect(),
            order_heading: self.show_title.map(|_| say!(words, "booklet-order")),
            notes_heading: say!(words, "booklet-notes"),
            contact: words.given.contact.clone(),
        }
    }
}
