//! Settings as people type them: TOML with spans, described keys, and lenient values.

mod field;
mod key;
mod names;
mod source;
mod syntax;
mod table;

pub use field::{Field, whole_number};
pub(crate) use key::choices;
pub use key::{Key, Kind};
pub use names::{find, key_name, unknown, value_name};
pub use source::{SOURCE_LIMIT, Source, decode, typed_value};
pub use table::Table;
