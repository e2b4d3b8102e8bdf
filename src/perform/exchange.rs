//! What passes between the spectators and the performers.

use crate::core::card::Face;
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

choices! {
    /// What is asked for, of a stack that is being learnt by heart.
    StackDrill as "drill" {
        /// The card that follows a card.
        Next = "next",
        /// A card's position.
        Position = "position",
        /// The card at a position.
        Card = "card",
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
pub struct Answer {
    /// The answer alone.
    pub text: String,
    /// What else there is to tell, such as the hidden card.
    pub note: Option<String>,
    /// The steps that lead to it.
    pub working: Vec<String>,
    #[serde(skip)]
    pub(crate) telling: Telling,
}

/// An answer as it is shown to an audience, and not as it is typed.
#[derive(Debug, Clone, Default)]
pub struct Telling {
    pub text: Rich,
    pub working: Vec<Rich>,
    /// A last word, such as where they lied.
    pub aside: Option<Rich>,
    /// The path of the chosen item's picture.
    pub picture: Option<String>,
    /// The cards that a total names.
    pub cards: Vec<Face>,
}

impl Answer {
    pub(super) fn new(text: &Rich, working: &[Rich]) -> Self {
        let telling = Telling { text: text.clone(), working: working.into(), ..Telling::default() };
        Self {
            text: text.typed(),
            note: None,
            working: working.iter().map(Rich::typed).collect(),
            telling,
        }
    }

    pub(super) fn with_note(self, note: &Rich) -> Self {
        Self { note: Some(note.typed()), ..self }
    }
}

/// Whether a reply is right; an error if it is no answer at all.
pub type Judge<'a> = Box<dyn Fn(&str) -> Result<bool> + Send + Sync + 'a>;

/// What a reply is made of.
pub enum Replies {
    Number,
    Item,
    /// Up to `most` of these cards.
    Cards {
        from: Vec<Face>,
        most: usize,
        turns: Turns,
    },
}

/// How a card may be laid, besides face up.
#[derive(Clone, Copy, PartialEq)]
pub enum Turns {
    None,
    Down,
    DownAndSideways,
}

/// One round of practice.
pub struct Question<'a> {
    /// What to do, the same in each round.
    pub task: Rich,
    /// What the performer is told or shown.
    pub given: Rich,
    /// The same as a picture, where it is cards.
    pub shown: Vec<Mini>,
    /// The task where the cards are drawn and tapped, if that needs less explaining.
    pub task_on_screen: Option<Rich>,
    /// What is told, if it is otherwise in letters.
    pub given_in_words: Option<Rich>,
    /// The answer as a worksheet prints it.
    pub solution: Rich,
    pub answer: Answer,
    pub replies: Replies,
    pub judge: Judge<'a>,
}
