//! What one of Cheney's methods has to teach one role.

use crate::document::Block;
use crate::words::Rich;

pub struct Guide {
    pub steps: Vec<Rich>,
    /// The pictures and tables that the steps refer to.
    pub figures: Vec<Block>,
    pub crib_rule: Vec<Rich>,
    pub crib_figures: Vec<Block>,
    pub reason: Rich,
    pub credit: Rich,
}
