//! Pages to bytes, one module a format. Nothing here knows of tricks or cards.
//!
//! Every writer leaves a blank [`seal`] in its file.

mod canvas;
pub mod cut_svg;
mod decimal;
pub mod dxf;
pub mod pdf;
pub mod png;
pub mod seal;
pub mod svg;
