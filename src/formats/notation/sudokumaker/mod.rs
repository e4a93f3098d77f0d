//! The JSON of SudokuMaker, and the links that hold it packed.

mod board;
mod constraint;
mod positions;

pub use board::{read, read_link};
