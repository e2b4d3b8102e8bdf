//! The `[card]` table.

use super::bounds::{bounded_length, bounded_size};
use super::presets::{self, card_sizes};
use super::{Print, theme};
use crate::draw::{Size, describe_size};
use crate::error::Result;
use crate::input::{Key, Kind, Table};

pub const PICTURE_TYPES: &str = ".png,.jpg,.jpeg,.webp,.gif,.svg";

pub const KEYS: &[Key] = &[
    Key::new("theme", Kind::Suggested(theme::names), "classic")
        .about("Theme", "A built-in look, or a theme file.")
        .basic(),
    Key::new("size", Kind::Suggested(|| presets::names(card_sizes())), "poker")
        .about("Card size", "A preset, or a width and a height such as 90mm x 60mm.")
        .basic(),
    Key::new("corner_radius", Kind::Written, "3mm")
        .about("Corner radius", "The rounding of outlines and cut files."),
    Key::new("thickness", Kind::Written, "0.3mm")
        .about("Card thickness", "The thickness of one card, which sizes the box."),
    Key::new("font", Kind::File(".ttf,.otf"), "")
        .about("Font", "A TTF or OTF file for all the text on the cards."),
    Key::new("back", Kind::File(PICTURE_TYPES), "")
        .about("Back picture", "A PNG, JPEG, WebP, GIF or SVG file for the backs."),
    Key::new("back_text", Kind::Text, "").about("Back text", "A name or a greeting for the backs."),
];

pub struct CardSpec {
    pub size: Size,
    /// The preset's name, if the size is one.
    pub preset: Option<&'static str>,
    /// Whether `size` is the way round that the user wants, for cards that can lie either way.
    pub oriented: bool,
    pub corner_radius: f64,
    pub thickness: f64,
    pub back_text: Option<String>,
}

impl CardSpec {
    pub fn read(
        table: &Table,
        usual_size: &str,
        print: &Print,
        notes: &mut Vec<String>,
    ) -> Result<Self> {
        let read_size = |typed: &str| presets::resolve("card size", typed, card_sizes());
        let mut sized = match table.given("size") {
            Some(field) => {
                field.parse_with(|typed| bounded_size(read_size(typed)?, "card", 20.0, 1000.0))?
            }
            None => read_size(usual_size)?,
        };
        if let Some(slots) = print.perforation {
            notes.push(format!(
                "{} decides the card size: {}.",
                print.paper_name,
                describe_size(slots.card)
            ));
            sized = presets::Sized { size: slots.card, preset: None, oriented: false };
        }
        let back_text =
            table.optional("back_text", |field| field.passage())?.filter(|text| !text.is_empty());
        Ok(Self {
            size: sized.size,
            preset: sized.preset.map(|preset| &*preset.name),
            oriented: sized.oriented,
            corner_radius: bounded_length(&table.get("corner_radius"), 0.0, 8.0)?,
            thickness: bounded_length(&table.get("thickness"), 0.05, 3.0)?,
            back_text,
        })
    }
}
