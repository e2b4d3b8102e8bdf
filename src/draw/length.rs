//! Physical lengths, as people write them.

use crate::error::{Error, Result};
use crate::prose::short;
use kurbo::Size;
use std::{fmt, str::FromStr};

/// Points in an inch.
pub const INCH: f64 = 72.0;
/// Points in a millimetre.
pub const MM: f64 = INCH / 25.4;

const UNITS: [(&[&str], f64); 4] = [
    (&["mm", "millimetres", "millimeters"], MM),
    (&["cm", "centimetres", "centimeters"], 10.0 * MM),
    (&["in", "in.", "inch", "inches", "\"", "″", "”"], INCH),
    (&["pt", "point", "points"], 1.0),
];

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Length(f64);

impl Length {
    pub fn from_points(points: f64) -> Self {
        Self(points)
    }

    pub fn points(self) -> f64 {
        self.0
    }
}

/// Splits "3 mm" into "3" and "mm".
fn split_unit(typed: &str) -> (&str, &str) {
    let unit = typed.find(|c: char| c.is_alphabetic() || "\"″”".contains(c));
    let (number, unit) = typed.split_at(unit.unwrap_or(typed.len()));
    (number.trim(), unit.trim())
}

/// "0.5", "0,5", "1/8", "2 1/2" or "2½".
fn amount(typed: &str) -> Option<f64> {
    const FRACTIONS: [(char, &str); 4] =
        [('½', " 1/2"), ('¼', " 1/4"), ('¾', " 3/4"), ('⅛', " 1/8")];
    let plain = typed.replace(['−', '–'], "-").replace(',', ".");
    let plain = FRACTIONS.iter().fold(plain, |text, (sign, spelt)| text.replace(*sign, spelt));
    let (sign, digits) = plain.strip_prefix('-').map_or((1.0, &*plain), |digits| (-1.0, digits));
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|n| n.is_sign_positive());
    let size = match digits.trim().split_once('/') {
        None => number(digits)?,
        Some((above, below)) => {
            let (whole, above) = above.trim().split_once([' ', '-']).unwrap_or(("0", above));
            number(whole)? + number(above)? / number(below)?
        }
    };
    size.is_finite().then_some(sign * size)
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let (number, unit) = split_unit(typed);
        let Some(amount) = amount(number) else {
            return Err(Error::new(format!("`{typed}` is not a length"))
                .with_hint("write a number and a unit, such as \"3mm\" or \"1/8in\""));
        };
        match UNITS.iter().find(|(names, _)| names.contains(&&*unit.to_lowercase())) {
            Some((_, points)) => Ok(Self(amount * points)),
            None if unit.is_empty() && amount == 0.0 => Ok(Self(0.0)),
            None if unit.is_empty() => Err(Error::new(format!("the length {number} has no unit"))
                .with_hint(format!("write \"{number}mm\" or \"{number}in\"; cm and pt work too"))
                .meaning(&format!("{number}mm"))),
            None => {
                Err(Error::new(format!("unknown unit `{unit}`")).with_hint("use mm, cm, in or pt"))
            }
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}mm", short(self.0 / MM))
    }
}

/// "90mm x 60mm", or "90 x 60 mm" with one unit for both.
pub fn parse_size(typed: &str) -> Result<Size> {
    let Some((width, height)) = typed.split_once(['x', 'X', '×', '*']) else {
        return Err(Error::new(format!("`{typed}` is not a size"))
            .with_hint("write the width and the height, such as \"90mm x 60mm\""));
    };
    if [width, height].iter().all(|side| split_unit(side).1.is_empty()) {
        return Err(Error::new(format!("the size {typed} has no unit"))
            .with_hint(format!("write \"{typed} mm\" or \"{typed} in\""))
            .meaning(&format!("{typed} mm")));
    }
    let shared_unit = if split_unit(width).1.is_empty() { split_unit(height).1 } else { "" };
    let width: Length = format!("{}{shared_unit}", width.trim()).parse()?;
    Ok(Size::new(width.0, height.trim().parse::<Length>()?.0))
}

pub fn describe_size(size: Size) -> String {
    format!("{} × {} mm", short(size.width / MM), short(size.height / MM))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_read_as_people_type_them() {
        let cases = [
            ("3 mm", 3.0),
            ("0,5mm", 0.5),
            ("1/8in", 3.175),
            ("0.3cm", 3.0),
            ("9pt", 3.175),
            ("2½\"", 63.5),
            ("2 1/2 inches", 63.5),
            ("−1.5MM", -1.5),
            ("0", 0.0),
        ];
        for (typed, mm) in cases {
            assert!((typed.parse::<Length>().unwrap().0 / MM - mm).abs() < 1e-9, "{typed}");
        }
        for typed in ["3", "mm", "1/0in", "--1mm", "3 px", "", "1e999mm"] {
            assert!(typed.parse::<Length>().is_err(), "{typed}");
        }
    }

    #[test]
    fn one_unit_serves_both_sides() {
        assert_eq!(parse_size("3 × 5 in").unwrap(), Size::new(216.0, 360.0));
        assert!(parse_size("90 x 60").is_err());
    }
}
