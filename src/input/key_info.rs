//! The description of a key. Reading, the JSON Schema and the studio's form all follow it.

/// What a key holds.
#[derive(Debug, Clone, Copy)]
pub enum Holds {
    Text,
    /// Text in which each line counts.
    Lines,
    Flag,
    Whole(i64, i64),
    /// One of these names.
    Choice(&'static [&'static str]),
    /// One of these names, or a form of the user's own, such as a size or a file.
    Suggested(fn() -> Vec<&'static str>),
    /// A short value with a syntax of its own: a length, a range, a pair.
    Written,
    List,
    /// A list of names, each perhaps with a picture.
    Items,
    /// A list of names alone.
    Names,
    /// A list of decks.
    Acts,
    /// The path of a file, with the extensions that suit.
    File(&'static str),
}

/// Where a form shows a key.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Group {
    Trick,
    Look,
    Backs,
    Printing,
    Personal,
    Brand,
    MoreTrick,
    MoreLook,
    Wording,
    Cutting,
    Shops,
    Corrections,
}

#[derive(Debug, Clone, Copy)]
pub struct KeyInfo {
    pub name: &'static str,
    pub holds: Holds,
    /// The default as `--set` would take it; empty when there is none, or it depends on other keys.
    pub default: &'static str,
    pub group: Group,
    pub label: &'static str,
    pub help: &'static str,
    /// What a form calls each choice whose name would not do.
    pub choice_labels: &'static [(&'static str, &'static str)],
    /// What a form asks for when none of the choices will do; empty if one must.
    pub own_label: &'static str,
}
