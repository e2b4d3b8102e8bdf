//! The numbers that are read off the printer test sheet.

use super::bounds::length_in;
use crate::draw::Vec2;
use crate::error::{Error, Result};
use crate::input::{Field, Holds, Key, Section, decimal};

pub const BACK_OFFSET: Key<Vec2> = Key::new("back_offset", Holds::Written, "0mm, 0mm", read_offset)
    .about("Back offset", "Moves the backs right and down, as read from the test sheet.");
pub const BACK_ROTATION: Key<f64> = Key::new("back_rotation", Holds::Written, "0", read_rotation)
    .about("Back rotation", "Turns the backs clockwise, in degrees, as read from the test sheet.");
pub const SCALE: Key<Vec2> = Key::new("scale", Holds::Written, "100%", read_scale)
    .about("Scale", "Stretches the cards across and down, as read from the test sheet.");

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
        _ => Err(field.error(
            "`back_offset` is two lengths, right and down",
            "write back_offset = [\"1mm\", \"-0.5mm\"]",
        )),
    }
}

fn read_rotation(field: &Field) -> Result<f64> {
    let typed = field.text()?.to_lowercase();
    let degrees = decimal(typed.trim_end_matches(|c: char| c == '°' || "degrs ".contains(c)));
    degrees.filter(|degrees| degrees.abs() <= 3.0).ok_or_else(|| {
        field.error(
            "`back_rotation` is an angle from -3 to 3 degrees",
            "write it as in back_rotation = 0.2",
        )
    })
}

fn read_scale(field: &Field) -> Result<Vec2> {
    match field.one_or_two(factor)?[..] {
        [both] => Ok(Vec2::new(both, both)),
        [across, down] => Ok(Vec2::new(across, down)),
        _ => Err(field.error(
            "`scale` is one percentage, or two: across and down",
            "write scale = [\"100%\", \"100.5%\"]",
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
        })
}
