//! Settings as people type them: TOML with spans, described keys, and lenient values.

mod choices;
mod field;
mod heading;
mod import;
mod key;
mod key_info;
pub mod likeness;
pub mod list;
mod names;
mod numbers;
mod section;
mod source;
mod syntax;
pub mod table;
mod value;

pub(crate) use choices::choices;
pub use field::{Field, is_on};
pub use import::typed_value;
pub use key::Key;
pub use key_info::{Group, Holds, KeyInfo};
pub use names::{find, key_name, unknown, value_name};
pub use numbers::{decimal, whole_number};
pub use section::Section;
pub use source::{SOURCE_LIMIT, Source, decode};
pub use value::{Entries, Value};
