//! What is cut out of a sheet of paper for each copy: a box or an envelope, a slip, a folding crib.

mod guides;
mod net;
pub mod package;
pub mod slip;
pub mod wallet;
