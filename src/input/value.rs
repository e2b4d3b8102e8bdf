//! What a setting holds, before its key says what that means.

use std::collections::BTreeMap;

pub type Entries = BTreeMap<String, Value>;

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Text(String),
    /// A title of `3.10` is printed as it is `typed`; a count of `1_000` is read from `plain`.
    Number {
        typed: String,
        plain: String,
    },
    List(Vec<Value>),
    Table(Entries),
}

/// The dotted path of an entry or a member, such as `calculator.items.3`.
pub fn child(path: &str, name: impl std::fmt::Display) -> String {
    if path.is_empty() { name.to_string() } else { format!("{path}.{name}") }
}
