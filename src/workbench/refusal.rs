//! Why a request has no answer.

use crate::config::editing::{Edit, describe};
use crate::error::{Change, Error, Place};
use crate::prose::capitalised;
use serde::Serialize;

/// A fault that the user can mend, in words for someone who sees a form.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    /// What is wrong.
    pub message: String,
    /// How to mend it by hand.
    pub hint: Option<String>,
    /// The setting at fault, such as `calculator.range`; or one row, such as `calculator.items.3`.
    pub key: Option<String>,
    /// Where that is written.
    pub place: Option<Place>,
    /// Ways to mend it at a touch, the best first.
    pub mends: Vec<Mend>,
}

/// Edits that together make a fault go.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mend {
    /// What its button says.
    pub label: String,
    /// In order.
    pub edits: Vec<Edit>,
}

impl Mend {
    pub(super) fn of(changes: &[Change]) -> Option<Self> {
        let edits = changes.iter().map(|change| Edit::typed(&change.key, &change.value));
        (!changes.is_empty()).then(|| Self { label: describe(changes), edits: edits.collect() })
    }
}

/// With a capital, a full stop, and quotation marks where a terminal has backticks.
pub(super) fn sentence(words: &str) -> String {
    let mut text = String::new();
    for (place, part) in words.split('`').enumerate() {
        text += &if place % 2 == 1 { format!("“{part}”") } else { part.into() };
    }
    let starts_with_a_file = text.split(' ').next().is_some_and(|first| first.contains('.'));
    let text = if starts_with_a_file { text } else { capitalised(&text) };
    if text.ends_with(['.', '?']) { text } else { text + "." }
}

impl From<&Error> for Fault {
    fn from(error: &Error) -> Self {
        Self {
            message: sentence(error.message()),
            hint: error.hint_for_a_form().map(sentence),
            key: error.key().map(Into::into),
            place: error.place(),
            mends: Mend::of(error.mend()).into_iter().collect(),
        }
    }
}

/// Why a request has no answer.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "fault", rename_all = "camelCase")]
pub enum Refusal {
    /// The deck, or what was asked of it, is wrong.
    Fault(Box<Fault>),
    /// An upload has been forgotten. Send the deck's files again, and then the request.
    UploadMissing,
    /// The monitor asked for the work to stop.
    Cancelled,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        if error.is_cancelled() { Self::Cancelled } else { Self::Fault(Box::new((&error).into())) }
    }
}
