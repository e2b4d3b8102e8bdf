//! Warns of pictures that will print badly.

use crate::config::NamedPicture;

/// Below this, pixels show in print.
const COARSEST_DPI: f64 = 200.0;
const GOOD_DPI: f64 = 300.0;

/// Each picture comes with its scale, in points a unit.
pub fn warnings<'a>(placed: impl IntoIterator<Item = (&'a NamedPicture, f64)>) -> Vec<String> {
    let warning = |(NamedPicture { path, picture }, scale): (&NamedPicture, f64)| {
        if picture.is_blank() {
            return Some(format!("{path} leaves no mark on the card: it is all white or clear"));
        }
        let dpi = picture.dpi(scale).filter(|&dpi| dpi < COARSEST_DPI)?;
        let needed = (picture.size() * scale * GOOD_DPI / crate::draw::INCH).ceil();
        Some(format!(
            "{path} is too coarse: it prints at {dpi:.0} dpi; for {GOOD_DPI} dpi it needs {} × {} pixels",
            needed.width, needed.height
        ))
    };
    placed.into_iter().filter_map(warning).collect()
}
