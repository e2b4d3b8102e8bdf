//! The description of a key. Reading, the JSON Schema and the studio's form all follow it.

/// What a key holds.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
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
    /// The path of a file, with the extensions that suit.
    File(&'static str),
}

#[derive(Debug, Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub kind: Kind,
    /// The default as `--set` would take it; empty when there is none, or it depends on other keys.
    pub default: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// Whether a short form shows it.
    pub basic: bool,
}

impl Key {
    pub const fn new(name: &'static str, kind: Kind, default: &'static str) -> Self {
        Self { name, kind, default, label: "", help: "", basic: false }
    }

    pub const fn about(self, label: &'static str, help: &'static str) -> Self {
        Self { label, help, ..self }
    }

    pub const fn basic(self) -> Self {
        Self { basic: true, ..self }
    }
}

/// Declares an enum whose variants have names in a deck file. Errors call it by its own name, or
/// by the word after `as`.
macro_rules! choices {
    ($(#[$doc:meta])* $type:ident $(as $what:literal)? { $($(#[$about:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $type {
            $($(#[$about])* #[serde(rename = $name)] $variant),+
        }

        impl $type {
            pub(crate) const NAMES: &[&str] = &[$($name),+];
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(typed: &str) -> $crate::error::Result<Self> {
                let what = [$($what,)? stringify!($type)][0].to_lowercase();
                Ok([$(Self::$variant),+][$crate::input::find(&what, typed, Self::NAMES)?])
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(Self::NAMES[*self as usize])
            }
        }
    };
}
pub(crate) use choices;
