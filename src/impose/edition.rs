//! What imposition is told, besides the pieces.

use crate::config::Print;
use crate::draw::Size;

#[derive(Clone, Copy)]
pub struct Edition<'a> {
    pub print: &'a Print,
    pub copies: usize,
    pub corner_radius: f64,
    /// A shop's own page size for these cards.
    pub shop_page: Option<Size>,
}
