//! What is said, in a language: messages become rich text, and cards have one notation.

mod language;
mod markup;
mod notation;
mod rich;
mod speaker;
mod wording;

pub use language::{Argument, Language};
pub use notation::{LetterSet, Notation, parse_suit, suit_name, suit_of_letter, suit_symbol};
pub use rich::{Emphasis, Rich, Span, SpanKind};
pub use speaker::Words;
pub(crate) use speaker::say;
pub use wording::{NamedItem, Wording};
