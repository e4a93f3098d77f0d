//! Finds the puzzles that a book would hold twice.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::puzzle::Puzzle;
use crate::select::Identity;

/// Smaller grids have so few essentially different puzzles that any worksheet has disguised copies.
const LEAST_SIZE_FOR_DISGUISES: usize = 6;

/// What is remembered of a puzzle: hashes, so that a book of any length needs little memory.
pub struct Fingerprint {
    /// Shared with its copies in disguise.
    identity: [u64; 2],
    /// Shared only with copies that look the same.
    look: u64,
}

impl Fingerprint {
    pub fn of(puzzle: &Puzzle) -> Self {
        // A drawing that was not read may be all that tells two puzzles apart.
        let unread = (!puzzle.unread().is_empty()).then(|| (puzzle.title(), puzzle.prose()));
        let board = (puzzle.shape(), puzzle.geometry().corners());
        let look = (board, puzzle.givens(), puzzle.rules(), unread);
        let sees_disguises = unread.is_none() && puzzle.size() >= LEAST_SIZE_FOR_DISGUISES;
        Self {
            identity: if sees_disguises {
                digest(Identity::of(puzzle))
            } else {
                digest(look)
            },
            look: digest(look)[0],
        }
    }
}

fn digest(value: impl Hash) -> [u64; 2] {
    [0u8, 1].map(|half| {
        let mut hasher = DefaultHasher::new();
        (half, &value).hash(&mut hasher);
        hasher.finish()
    })
}

/// The number and the look of the first puzzle with each identity.
#[derive(Default)]
pub struct Repeats(HashMap<[u64; 2], (u64, u64)>);

impl Repeats {
    /// Remembers the puzzle with this number, or says what it repeats.
    pub fn find(&mut self, number: u64, print: &Fingerprint) -> Option<String> {
        let (first, look) = *self.0.entry(print.identity).or_insert((number, print.look));
        let disguise = if look == print.look {
            ""
        } else {
            " in disguise"
        };
        (first != number).then(|| format!("repeats puzzle {first}{disguise}"))
    }
}
