//! Enums whose variants have names in a deck file.

/// Declares an enum whose variants have names in a deck file. Errors call it by its own name, or
/// by the word after `as`.
macro_rules! choices {
    ($(#[$doc:meta])* $type:ident $(as $what:literal)? { $($(#[$about:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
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
