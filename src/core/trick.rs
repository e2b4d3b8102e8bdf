//! What every trick provides.

use super::content::Content;
use super::{Answer, Arrangement, Clue, Effort, Progress, Proof, Question};
use crate::error::{Error, Result};
use crate::input::choices;
use rand_pcg::Pcg64Mcg;

choices! {
    /// Something that a deck prints.
    Part {
        /// The trick's own cards.
        Cards = "cards",
        /// A card for the audience, which gives nothing away.
        Instructions = "instructions",
        /// The method, at pocket size.
        CheatCard = "cheat-card",
        /// The page to learn from.
        CheatSheet = "cheat-sheet",
        /// The method, disguised as calculations.
        Notes = "notes",
        /// A circle to deal onto.
        Mat = "mat",
        /// Practice questions, and their answers.
        Worksheet = "worksheet",
        /// A tuck box or an envelope.
        Box = "box",
    }
}

choices! {
    /// Whose part is practised.
    Role {
        /// Names the hidden number or cards.
        Performer = "performer",
        /// Chooses the card to hide, and shows the rest.
        Assistant = "assistant",
    }
}

#[derive(Clone)]
pub struct ItemPicture {
    /// The item's.
    pub name: String,
    /// The setting that names the picture.
    pub key: String,
    pub path: String,
}

pub trait Trick: Send + Sync {
    fn title(&self) -> String;

    /// The parts that this trick has content for, each with whether it is printed by default.
    /// Every trick also has a worksheet and a box.
    fn parts(&self) -> Vec<(Part, bool)>;

    /// The content of one of [`Trick::parts`].
    fn content(&self, part: Part) -> Content;

    /// Plays the spectator for every choice, against the content that will be printed.
    fn prove(&self, effort: Effort, progress: Progress) -> Result<Proof>;

    fn reveal(&self, clue: &Clue) -> Result<Answer>;

    fn question(&self, role: Role, random: &mut Pcg64Mcg) -> Result<Question>;

    /// Whether a reply is right; an error if it is no answer at all.
    fn accepts(&self, role: Role, question: &Question, reply: &str) -> Result<bool>;

    fn roles(&self) -> &'static [Role] {
        &[Role::Performer]
    }

    fn encode(&self, _hand: &Clue) -> Result<Answer> {
        Err(Error::new("this trick has no assistant")
            .with_hint("use a [cheney] deck, such as five-card"))
    }

    fn arrangement(&self) -> Option<Arrangement> {
        None
    }

    /// An order close to the [`Trick::arrangement`] that works, as a TOML list.
    fn working_order(&self) -> Option<String> {
        None
    }

    /// Settings that decided others, for the user to be told.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn has_own_grid(&self) -> bool {
        false
    }

    fn card_size(&self) -> &'static str {
        "poker"
    }

    /// The pictures that the content names.
    fn pictures(&self) -> Vec<ItemPicture> {
        Vec::new()
    }
}
