//! Something that the user should know of a deck that prints.

use crate::error::Change;

#[derive(Debug, Clone)]
pub struct Remark {
    /// For someone who has the deck file before them.
    pub text: String,
    /// For someone who sees a form, and a button for the mend.
    pub for_a_form: String,
    /// The setting that it is about, where a form should show it beside that.
    pub key: Option<&'static str>,
    pub mend: Vec<Change>,
}

impl From<String> for Remark {
    fn from(text: String) -> Self {
        Self { for_a_form: text.clone(), text, key: None, mend: Vec::new() }
    }
}

impl Remark {
    pub fn in_two_wordings(text: impl Into<String>, for_a_form: impl Into<String>) -> Self {
        Self { text: text.into(), for_a_form: for_a_form.into(), key: None, mend: Vec::new() }
    }
}
