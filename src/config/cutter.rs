//! Cutting machines, and what each asks of a sheet. The figures are from their makers' help pages.

use crate::draw::{INCH, MM, Rect, Size};
use crate::input::choices;

choices!(Cutter as "cutting machine" { Cricut = "cricut", Silhouette = "silhouette" });

/// The rectangle that Print Then Cut takes on A4 and on Letter, on every model.
pub const CRICUT_AREA: Size = Size::new(6.75 * INCH, 9.25 * INCH);

/// A Silhouette's marks: how far in from the paper's edges, the side of the square, and the length
/// and thickness of the arms of each L.
pub const MARK_INSET: f64 = 10.0 * MM;
pub const MARK_SQUARE: f64 = 5.0 * MM;
pub const MARK_LENGTH: f64 = 20.0 * MM;
pub const MARK_THICKNESS: f64 = 0.5 * MM;
/// No ink may be nearer a mark.
const MARK_CLEARANCE: f64 = 3.0 * MM;

impl Cutter {
    /// Between two cards, so that each is cut by itself. A Cricut adds a bleed of its own.
    pub(super) fn least_gutter(self) -> f64 {
        match self {
            Self::Cricut => 4.0 * MM,
            Self::Silhouette => 2.0 * MM,
        }
    }

    /// Where pieces may lie. For a Silhouette that is below its square, and beside its Ls.
    pub fn area(self, paper: Size) -> Rect {
        let clear_of = |mark: f64| -(MARK_INSET + mark + MARK_CLEARANCE);
        match self {
            Self::Cricut => CRICUT_AREA.to_rect(),
            Self::Silhouette => {
                paper.to_rect().inflate(clear_of(MARK_THICKNESS), clear_of(MARK_SQUARE))
            }
        }
    }
}
