//! The JSON of f-puzzles, and the links that hold it packed.

mod board;
mod keys;
mod links;

pub use board::{read, usual_ruleset};
pub use keys::FLAGS;
pub use links::read as read_link;
