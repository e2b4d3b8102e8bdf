//! What passes between the spectators and the performers.

use super::content::Mini;
use serde::Serialize;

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
pub struct Answer {
    /// The answer alone.
    pub text: String,
    /// What else there is to tell, such as the hidden card.
    pub note: Option<String>,
    /// The steps that lead to it.
    pub working: Vec<String>,
}

/// One round of practice.
pub struct Question {
    /// What to do, the same in each round.
    pub task: String,
    /// What the performer is told or shown, as marked-up text.
    pub given: String,
    /// The same as a picture, where it is cards.
    pub shown: Vec<Mini>,
    pub clue: Clue,
    /// The answer as marked-up text, for a worksheet.
    pub solution: String,
    pub answer: Answer,
}
