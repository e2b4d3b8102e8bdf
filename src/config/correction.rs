//! The numbers that are read off the printer test sheet.

use super::bounds::length_in;
use crate::draw::Vec2;
use crate::error::{Error, Result};
use crate::input::{Field, Group, Holds, Key, Section, decimal};

pub const BACK_OFFSET: Key<Vec2> = Key::new("back_offset", Holds::Written, "0mm, 0mm", read_offset)
    .about(Group::Corrections, "Move the backs", "Right and down, such as 1mm, -0.5mm.");
pub const BACK_ROTATION: Key<f64> = Key::new("back_rotation", Holds::Written, "0", read_rotation)
    .about(Group::Corrections, "Turn the backs", "Clockwise, in degrees, such as 0.2.");
pub const SCALE: Key<Vec2> = Key::new("scale", Holds::Written, "100%", read_scale).about(
    Group::Corrections,
    "Stretch the cards",
    "Across and down, such as 100%, 100.5%, if they print too small or too large.",
);

/// What makes up for a printer's faults.
#[derive(Clone, Copy)]
pub struct Correction {
    pub back_offset: Vec2,
    /// Clockwise, in degrees.
    pub back_rotation: f64,
    pub scale: Vec2,
}

impl Correction {
    pub(super) fn read(table: &Section) -> Result<Self> {
        Ok(Self {
            back_offset: table.get(&BACK_OFFSET)?,
            back_rotation: table.get(&BACK_ROTATION)?,
            scale: table.get(&SCALE)?,
        })
    }
}

fn read_offset(field: &Field) -> Result<Vec2> {
    match field.one_or_two(|typed| length_in(typed, -10.0, 10.0))?[..] {
        [right, down] => Ok(Vec2::new(right, down)),
        _ => Err(field
            .error("an offset is two lengths, right and down", "write it as in \"1mm, -0.5mm\"")),
    }
}

fn read_rotation(field: &Field) -> Result<f64> {
    let typed = field.text()?.to_lowercase();
    let degrees = decimal(typed.trim_end_matches(|c: char| c == '°' || "degrs ".contains(c)));
    degrees.filter(|degrees| degrees.abs() <= 3.0).ok_or_else(|| {
        field.error("a rotation is an angle from -3 to 3 degrees", "write it as in 0.2")
    })
}

fn read_scale(field: &Field) -> Result<Vec2> {
    match field.one_or_two(factor)?[..] {
        [both] => Ok(Vec2::new(both, both)),
        [across, down] => Ok(Vec2::new(across, down)),
        _ => Err(field.error(
            "a scale is one percentage, or two: across and down",
            "write it as in \"100%, 100.5%\"",
        )),
    }
}

/// "100.5%", 100.5 and 1.005 are the same: the two ranges cannot be confused.
fn factor(typed: &str) -> Result<f64> {
    let as_factor =
        |number: f64| if number > 2.0 || typed.contains('%') { number / 100.0 } else { number };
    decimal(typed.trim_end_matches('%'))
        .map(as_factor)
        .filter(|factor| (0.9..=1.1).contains(factor))
        .ok_or_else(|| {
            Error::new(format!("`{typed}` is not a scale from 90% to 110%"))
                .with_hint("`scale` corrects a printer; for other cards, set `size` in [card]")
                .in_a_form("this corrects a printer; for other cards, choose another card size")
        })
}
