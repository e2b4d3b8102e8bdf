//! A deck file, its overrides and the presets, resolved into one valid [`Job`].

mod assets;
mod bounds;
mod calculator;
mod card;
mod catalog;
mod cheney;
mod correction;
pub mod editing;
mod family;
mod fonts;

mod format;
mod items;
mod job;
mod look;
mod pictures;
mod presets;
mod print;
mod remark;
mod schema;
mod sections;
mod stack;
mod take;
mod template;
mod text;
mod theme;
mod theme_file;
mod totals;
mod trick;

pub use assets::{Assets, Files, NoFiles, PictureMemory};
pub use card::CardSpec;
pub use catalog::{Listing, catalog, starter, template, templates};

pub use format::Format;
pub use job::Job;
pub use look::{Look, NamedPicture};
pub use pictures::built_in_pictures;
pub use presets::{Shop, card_sizes, plain_papers};
pub use print::{CutFormat, Marks, Print, Sides};
pub use remark::Remark;
pub use schema::json_schema;
pub use sections::check_names;
pub use take::parse_take;
pub use template::Template;
pub use theme::{BackStyle, FrameStyle, Theme};
pub use theme_file::plain_theme;
pub use totals::{BRACELET_ORDER, written_card};
