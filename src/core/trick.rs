//! What every trick provides.

use super::Wording;
use super::content::{Content, Mini};
use crate::error::{Error, Result};
use crate::input::{Key, Table, choices};
use crate::prose::grouped;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::Serialize;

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

/// Told how much is done, and of how much. It may be called from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// How much of a very large proof to run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Every case up to five million; above that, a seeded sample.
    Quick,
    /// Every case.
    Full,
}

/// Evidence that a trick works.
#[derive(Debug, Clone, Serialize)]
pub struct Proof {
    /// How many of the spectator's choices were played.
    pub cases: u64,
    /// Whether those were all that there are.
    pub exhaustive: bool,
    #[serde(skip)]
    subject: String,
}

impl Proof {
    /// `noun` is what a case is, in the plural.
    pub(crate) fn of_all(cases: u64, noun: &str) -> Self {
        Self { cases, exhaustive: true, subject: format!("all {} {noun}", grouped(cases)) }
    }

    pub(crate) fn of_sample(cases: u64, all: u64, noun: &str) -> Self {
        let subject =
            format!("a seeded sample of {} of the {} {noun}", grouped(cases), grouped(all));
        Self { cases, exhaustive: false, subject }
    }

    /// What was played, such as "all 63 numbers".
    pub fn subject(&self) -> &str {
        &self.subject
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

/// Cards in a circle that may be put in another order, and the totals that they now give.
#[derive(Debug, Clone, Serialize)]
pub struct Arrangement {
    /// The setting that holds the order.
    pub key: &'static str,
    /// The cards, clockwise.
    pub seats: Vec<Seat>,
    /// Every way to take neighbours.
    pub windows: Vec<Window>,
}

/// One card of an [`Arrangement`].
#[derive(Debug, Clone, Serialize)]
pub struct Seat {
    /// As it is printed.
    pub label: String,
    /// Whether it is red.
    pub red: bool,
    /// The card as a TOML value.
    pub setting: String,
}

/// Neighbours that may be taken together.
#[derive(Debug, Clone, Serialize)]
pub struct Window {
    /// The place of the first, from 0.
    pub first: usize,
    /// How many they are.
    pub size: usize,
    /// What they add up to.
    pub total: i32,
    /// Whether others would give the same clue.
    pub clashes: bool,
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

    fn card_size(&self) -> &'static str {
        "poker"
    }

    /// The pictures that the content names, each with the setting that names it.
    fn pictures(&self) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// The settings outside a trick's own table that its content depends on.
pub struct Setup {
    pub wording: Wording,
    pub seed: u64,
    pub copies: usize,
}

/// A ready-made deck file.
pub struct Template {
    /// The name that commands take.
    pub name: &'static str,
    /// The commented TOML.
    pub text: &'static str,
}

impl Template {
    /// The comment on its first line.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}

macro_rules! templates {
    ($($name:literal),+) => {
        &[$($crate::core::Template {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $name, ".toml")),
        }),+]
    };
}
pub(super) use templates;

/// A trick table of the deck file.
pub struct Family {
    pub table: &'static str,
    pub keys: &'static [Key],
    pub templates: &'static [Template],
    pub read: fn(&Table, Setup) -> Result<Box<dyn Trick>>,
}

/// One of many independent random streams that follow from a seed.
pub fn seeded(seed: u64, stream: u64) -> Pcg64Mcg {
    const ODD_MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    Pcg64Mcg::seed_from_u64(seed.wrapping_mul(ODD_MIXER).wrapping_add(stream))
}
