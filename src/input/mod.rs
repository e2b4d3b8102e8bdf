//! Settings as people type them: TOML with spans, described keys, and lenient values.

mod field;
mod key;
pub mod likeness;
pub mod list;
mod names;
mod numbers;
mod source;
mod syntax;
mod table;
mod value;

pub use field::Field;
pub(crate) use key::choices;
pub use key::{Key, Kind};
pub use names::{find, key_name, unknown, value_name};
pub use numbers::{decimal, whole_number};
pub use source::{SOURCE_LIMIT, Source, decode};
pub use table::Table;
pub use value::Value;
