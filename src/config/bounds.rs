//! Lengths and sizes that must lie between limits.

use super::presets::Sized;
use crate::draw::{Length, MM, describe_size};
use crate::error::{Error, Result};
use crate::input::Field;

/// A length in points, between bounds in millimetres.
pub fn bounded_length(field: &Field, least: f64, most: f64) -> Result<f64> {
    field.parse_with(|typed| length_in(typed, least, most))
}

pub fn length_in(typed: &str, least: f64, most: f64) -> Result<f64> {
    let length: Length = typed.parse()?;
    if (least - 1e-9..=most + 1e-9).contains(&(length.points() / MM)) {
        return Ok(length.points());
    }
    Err(Error::new(format!("{typed} is out of range"))
        .with_hint(format!("use a length from {least}mm to {most}mm")))
}

pub fn bounded_size(sized: Sized, what: &str, least: f64, most: f64) -> Result<Sized> {
    if sized.size.min_side() >= least * MM - 1e-9 && sized.size.max_side() <= most * MM + 1e-9 {
        return Ok(sized);
    }
    Err(Error::new(format!("a {what} of {} is out of range", describe_size(sized.size)))
        .with_hint(format!("make each side from {least}mm to {most}mm")))
}
