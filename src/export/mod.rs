//! Pages to bytes, one module a format. Nothing here knows of tricks or cards.
//!
//! Every writer takes a `stamp`: a short ASCII tag that it puts near the start of the file.

mod decimal;
pub mod pdf;
pub mod svg;
