//! What documents are printed on, and with.

use crate::config::{CardSpec, Look};
use crate::draw::Size;
use crate::words::Rich;

pub struct Stock<'a> {
    pub look: &'a Look,
    pub card: &'a CardSpec,
    /// Rows and columns, if the user has chosen them.
    pub grid: Option<(usize, usize)>,
    pub back_text: Option<&'a Rich>,
    pub has_backs: bool,
    /// Whether each back is folded behind its front, which makes a card twice as thick.
    pub is_folded: bool,
    /// Whether a machine does the cutting, and no line is to be left on the cards; and on a box or a slip.
    pub are_cards_unmarked: bool,
    pub are_nets_unmarked: bool,
    pub bleed: f64,
    /// For pages.
    pub paper: Size,
    pub margin: f64,
    /// The most that can be cut from one sheet.
    pub net_room: Size,
}
