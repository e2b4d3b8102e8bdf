//! A trick at the table, a file a family: what is typed becomes a clue for the rule, and the rule's
//! result becomes an answer with its working.

pub mod calculator;
pub mod cheney;
mod cheney_working;
mod exchange;
mod family;
pub mod stack;
pub mod totals;

pub use cheney_working::{explain_decoding, explain_encoding, order_letters, size_letters};
pub use exchange::{Answer, Clue, Question, Replies, Role, StackDrill, Telling, Turns};
pub use family::{encode, question, reveal, roles};
