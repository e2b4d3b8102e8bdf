//! The numbers that are read off the printer test sheet.

use super::bounds::length_in;
use crate::draw::Vec2;
use crate::error::Result;
use crate::input::{Field, Table};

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
        let back_offset = match &pair(&offset)?[..] {
            [right, down] => Vec2::new(
                length_in(&offset, right, -10.0, 10.0)?,
                length_in(&offset, down, -10.0, 10.0)?,
            ),
            _ => {
                return Err(offset.error(
                    "`back_offset` is two lengths, right and down",
                    "write back_offset = [\"1mm\", \"-0.5mm\"]",
                ));
            }
        };
        let scale = match &pair(&scale)?[..] {
            [both] => Vec2::new(1.0, 1.0) * factor(&scale, both)?,
            [across, down] => Vec2::new(factor(&scale, across)?, factor(&scale, down)?),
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

/// A list, or a string in which a comma parts two values unless it is a decimal comma.
fn pair(field: &Field) -> Result<Vec<String>> {
    if field.is_list() {
        return field.words().iter().map(Field::text).collect();
    }
    let text = field.text()?;
    let decimal_comma = |at: usize| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let part = text.match_indices([',', ';']).map(|(at, _)| at).find(|&at| !decimal_comma(at));
    Ok(part.map_or_else(
        || vec![text.clone()],
        |at| vec![text[..at].into(), text[at + 1..].trim().into()],
    ))
}

fn decimal(typed: &str) -> Option<f64> {
    typed.trim().replace(',', ".").replace(['−', '–'], "-").parse().ok()
}

/// "100.5%", 100.5 and 1.005 are the same: the two ranges cannot be confused.
fn factor(field: &Field, typed: &str) -> Result<f64> {
    let as_factor =
        |number: f64| if number > 2.0 || typed.contains('%') { number / 100.0 } else { number };
    decimal(typed.trim_end_matches('%'))
        .map(as_factor)
        .filter(|factor| (0.9..=1.1).contains(factor))
        .ok_or_else(|| {
            field.error(
                format!("`{typed}` is not a scale from 90% to 110%"),
                "`scale` corrects a printer; for other cards, set `size` in [card]",
            )
        })
}
