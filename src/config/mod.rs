//! A deck file, its overrides and the presets, resolved into one valid [`Job`].

mod assets;
mod bounds;
mod card;
mod catalog;
mod correction;
mod edit;
mod form;
mod job;
mod look;
mod pictures;
mod presets;
mod print;
mod schema;
mod theme;

pub use assets::{Files, NoFiles};
pub use card::CardSpec;
pub use catalog::{Listing, catalog, starter, template, templates};
pub use edit::edit;
pub use form::{Control, FormField, form};
pub use job::Job;
pub use look::NamedPicture;
pub use presets::{card_sizes, plain_papers};
pub use print::{CutFormat, Format, Marks, Print, Sides};
pub use schema::json_schema;
pub use theme::{BackStyle, FrameStyle, Theme};
