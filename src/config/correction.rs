//! The numbers that are read off the printer test sheet.

use super::bounds::length_in;
use crate::draw::Vec2;
use crate::error::{Error, Result};
use crate::input::{Table, decimal};

/// What makes up for a printer's faults.
#[derive(Clone, Copy)]
pub struct Correction {
    pub back_offset: Vec2,
    /// Clockwise, in degrees.
    pub back_rotation: f64,
    pub scale: Vec2,
}

impl Correction {
    pub(super) fn read(table: &Table) -> Result<Self> {
        let (offset, scale) = (table.get("back_offset"), table.get("scale"));
        let back_offset = match offset.one_or_two(|typed| length_in(typed, -10.0, 10.0))?[..] {
            [right, down] => Vec2::new(right, down),
            _ => {
                return Err(offset.error(
                    "`back_offset` is two lengths, right and down",
                    "write back_offset = [\"1mm\", \"-0.5mm\"]",
                ));
            }
        };
        let scale = match scale.one_or_two(factor)?[..] {
            [both] => Vec2::new(both, both),
            [across, down] => Vec2::new(across, down),
            _ => {
                return Err(scale.error(
                    "`scale` is one percentage, or two: across and down",
                    "write scale = [\"100%\", \"100.5%\"]",
                ));
            }
        };
        let rotation = table.get("back_rotation");
        let typed = rotation.text()?.to_lowercase();
        let degrees = decimal(typed.trim_end_matches(|c: char| c == '°' || "degrs ".contains(c)));
        let back_rotation = degrees.filter(|degrees| degrees.abs() <= 3.0).ok_or_else(|| {
            rotation.error(
                "`back_rotation` is an angle from -3 to 3 degrees",
                "write it as in back_rotation = 0.2",
            )
        })?;
        Ok(Self { back_offset, back_rotation, scale })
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
