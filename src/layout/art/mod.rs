//! Ornament and figures, as paths.

pub mod border;
pub mod court;
pub mod hidden_key;
pub mod logo;
pub mod ornament;
pub mod qr;
pub mod rosette;
