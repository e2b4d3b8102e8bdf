//! Why a request has no answer.

use crate::error::{Change, Error, Place};
use serde::Serialize;

/// A fault that the user can mend.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub hint: Option<String>,
    /// The setting at fault, such as `calculator.range`.
    pub key: Option<String>,
    /// Where that is written.
    pub place: Option<Place>,
    /// Settings that together make the fault go; none if it is the user's to choose them.
    pub mend: Vec<Change>,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self {
            message: error.message().into(),
            hint: error.hint().map(Into::into),
            key: error.key().map(Into::into),
            place: error.place(),
            mend: error.mend().into(),
        }
    }
}

/// Why a request has no answer.
#[derive(Debug, Clone)]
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
        if error.is_cancelled() { Self::Cancelled } else { Self::Fault(Box::new(error.into())) }
    }
}
