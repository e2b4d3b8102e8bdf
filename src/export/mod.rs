//! Pages to bytes, one module a format. Nothing here knows of tricks or cards.
//!
//! Every writer takes a `stamp`: a short ASCII tag that it puts near the start of the file.

mod canvas;
pub mod cut_svg;
mod decimal;
pub mod dxf;
pub mod pdf;
pub mod png;
pub mod svg;
