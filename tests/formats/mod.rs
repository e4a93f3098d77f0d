//! The readers and writers, through the library.

mod batches;
mod beside;
mod damage;
mod faults;
mod field;
mod fpuzzles;
mod iss;
mod layouts;
mod limits;
mod links;
mod other_programs;
mod pieces;
mod round_trip;
mod samples;
mod streaming;
mod sudokumaker;
mod support;
mod variants;
mod workbooks;
