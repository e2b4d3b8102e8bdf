//! What passes between the spectators and the performers.

use crate::document::Mini;
use crate::error::Result;
use crate::input::choices;
use crate::words::Rich;
use serde::Serialize;

choices! {
    /// Whose part is practised.
    #[cfg_attr(test, derive(ts_rs::TS))]
    Role {
        /// Names the hidden number or cards.
        Performer = "performer",
        /// Chooses the card to hide, and shows the rest.
        Assistant = "assistant",
    }
}

/// What the performer learns from the spectators.
#[derive(Debug, Clone, Default)]
pub struct Clue {
    /// Keys, a total or cards, one to a word.
    pub words: Vec<String>,
    /// How many cards were taken, in a trick that asks.
    pub cards: Option<usize>,
}

impl Clue {
    /// A clue from words parted by spaces or commas.
    pub fn new(typed: &str) -> Self {
        let words =
            typed.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        Self { words: words.map(str::to_owned).collect(), cards: None }
    }
}

/// What a performer or an assistant arrives at.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    /// The answer alone.
    pub text: String,
    /// What else there is to tell, such as the hidden card.
    pub note: Option<String>,
    /// The steps that lead to it.
    pub working: Vec<String>,
}

impl Answer {
    pub(super) fn new(text: &Rich, working: &[Rich]) -> Self {
        Self { text: text.typed(), note: None, working: working.iter().map(Rich::typed).collect() }
    }

    pub(super) fn with_note(self, note: &Rich) -> Self {
        Self { note: Some(note.typed()), ..self }
    }
}

/// Whether a reply is right; an error if it is no answer at all.
pub type Judge<'a> = Box<dyn Fn(&str) -> Result<bool> + Send + Sync + 'a>;

/// One round of practice.
pub struct Question<'a> {
    /// What to do, the same in each round.
    pub task: Rich,
    /// What the performer is told or shown.
    pub given: Rich,
    /// The same as a picture, where it is cards.
    pub shown: Vec<Mini>,
    /// The answer as a worksheet prints it.
    pub solution: Rich,
    pub answer: Answer,
    pub judge: Judge<'a>,
}
