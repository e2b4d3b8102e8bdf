//! The kinds of file that pages are written as.

use crate::input::choices;

choices! {
    /// A kind of file that pages are written as.
    #[cfg_attr(test, derive(ts_rs::TS))]
    Format {
        /// One file with every page.
        Pdf = "pdf",
        /// A file for each page, with text as outlines.
        Svg = "svg",
        /// A file of pixels for each page.
        Png = "png",
    }
}
