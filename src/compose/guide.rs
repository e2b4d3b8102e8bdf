//! What one of Cheney's methods has to teach one role.

use crate::document::Block;
use crate::words::Rich;

pub struct Guide {
    /// The terms that the steps use, with their pictures.
    pub terms: Vec<Block>,
    pub steps: Vec<Rich>,
    /// What the steps look up.
    pub tables: Vec<Block>,
    /// Whether the steps are more than a lookup, and so are worth an example.
    pub has_working: bool,
    pub crib_rule: Vec<Rich>,
    pub crib_figures: Vec<Block>,
    pub crib_tables: Vec<Block>,
    pub reason: Rich,
    pub credit: Rich,
}
