//! The search with a node in each vector lane, for grids of up to 16×16.
//!
//! A solver that works on one node at a time loses most of its cycles to mispredicted branches.
//! Here 8, 16 or 32 nodes are propagated together by straight-line code. It is still backtracking
//! on an explicit stack, which the lanes share.
//!
//! One loop, in `search`, drives two kernels: `classic` for plain 9×9 puzzles, and `variant` for
//! any constraints. Both propagate a classic grid's houses with `chutes`. An easy puzzle that is
//! asked alone would fill one lane, so `quick` gives each of its boxes a lane.
//!
//! One generic source serves every instruction set. All that takes a `Simd` token is inlined into a
//! function that is compiled for that set.

mod block;
mod chutes;
pub(super) mod classic;
mod pool;
pub(super) mod quick;
mod sample;
mod search;
pub(super) mod variant;
mod width;

pub use width::Width;
