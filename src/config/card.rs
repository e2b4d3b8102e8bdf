//! The `[card]` table.

use super::bounds::{bounded_length, bounded_size};
use super::presets::{self, Sized, card_sizes};
use super::print::Print;
use super::remark::Remark;
use super::{text, theme_file};
use crate::draw::{Size, describe_size};
use crate::error::Result;
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section};
use crate::words::Rich;

pub const PICTURE_TYPES: &str = ".png,.jpg,.jpeg,.webp,.gif,.svg";

pub const THEME: Key<String> =
    Key::new("theme", Holds::Suggested(theme_file::names), "classic", file_name)
        .about(Group::Look, "Style", "The colours, lettering and pattern on the back.")
        .or_own("A theme file of your own");
const SIZE: Key<Sized> =
    Key::new("size", Holds::Suggested(|| presets::names(card_sizes())), "poker", |field| {
        field.parse_with(parse_size)
    })
    .about(Group::Look, "Card size", "Poker is the size of ordinary playing cards.")
    .or_own("Another size, such as 90mm x 60mm");
const CORNER_RADIUS: Key<f64> =
    Key::new("corner_radius", Holds::Written, "3mm", |field| bounded_length(field, 0.0, 8.0))
        .about(Group::MoreLook, "Rounded corners", "How round the outlines are cut, such as 3mm.");
const THICKNESS: Key<f64> =
    Key::new("thickness", Holds::Written, "0.3mm", |field| bounded_length(field, 0.05, 3.0)).about(
        Group::MoreLook,
        "Card thickness",
        "The thickness of one card, which sizes the box.",
    );
pub const FONT: Key<String> = Key::new("font", Holds::File(".ttf,.otf"), "", file_name).about(
    Group::MoreLook,
    "Font",
    "A TTF or OTF file for all the text on the cards.",
);
pub const BACK: Key<String> = Key::new("back", Holds::File(PICTURE_TYPES), "", file_name).about(
    Group::Backs,
    "Picture on the back",
    "A photograph or a drawing, in place of the pattern.",
);
pub const BACK_TEXT: Key<Rich> =
    text::passage("back_text").about(Group::Backs, "Name on the back", "A name or a greeting.");

pub const LOGO: Key<String> = Key::new("logo", Holds::File(PICTURE_TYPES), "", file_name).about(
    Group::Brand,
    "Logo",
    "Printed whole on the cards, their backs, the box and the sheets.",
);
pub const CONTACT: Key<Vec<Rich>> = text::steps("contact").about(
    Group::Brand,
    "Contact card",
    "Your name, and then any other lines. It adds a card to leave behind.",
);
pub const QR: Key<Rich> =
    Key::new("qr", Holds::Text, "", |field| Ok(Rich::authored(field.exact()?, field.path())))
        .about(Group::Brand, "QR code", "An address or some text, for the contact card.");

pub const KEYS: &[KeyInfo] = &[
    THEME.info,
    SIZE.info,
    CORNER_RADIUS.info,
    THICKNESS.info,
    FONT.info,
    BACK_TEXT.info,
    BACK.info,
    LOGO.info,
    CONTACT.info,
    QR.info,
];

fn file_name(field: &Field) -> Result<String> {
    field.with_file_name(|name| Ok(name.into()))
}

fn parse_size(typed: &str) -> Result<Sized> {
    bounded_size(presets::resolve("card size", typed, card_sizes())?, "card", 20.0, 1000.0)
}

pub struct CardSpec {
    pub size: Size,
    /// The preset's name, if the size is one.
    pub preset: Option<&'static str>,
    /// Whether `size` is the way round that the user wants, for cards that can lie either way.
    pub oriented: bool,
    pub corner_radius: f64,
    pub thickness: f64,
}

/// As the deck gives it, or else as its trick likes it.
pub(super) fn size(table: &Section, usual_size: &str) -> Result<Sized> {
    table.optional(&SIZE)?.map_or_else(|| parse_size(usual_size), Ok)
}

impl CardSpec {
    pub(super) fn read(
        table: &Section,
        usual_size: &str,
        print: &Print,
        notes: &mut Vec<Remark>,
    ) -> Result<Self> {
        let mut sized = size(table, usual_size)?;
        if let Some(slots) = print.perforation {
            let note = format!(
                "{} decides the card size: {}.",
                print.paper_name,
                describe_size(slots.card)
            );
            notes.push(Remark { key: Some("card.size"), ..note.into() });
            sized = Sized { size: slots.card, preset: None, oriented: false };
        }
        Ok(Self {
            size: sized.size,
            preset: sized.preset.map(|preset| &*preset.name),
            oriented: sized.oriented,
            corner_radius: table.get(&CORNER_RADIUS)?,
            thickness: table.get(&THICKNESS)?,
        })
    }
}
