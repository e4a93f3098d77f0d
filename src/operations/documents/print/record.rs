//! A puzzle of a book as bytes, so that it can wait outside memory for its layout.

use std::io::{self, BufRead};

use crate::formats::Format;
use crate::puzzle::{Puzzle, capitalised};
use crate::render::kind_of;
use crate::render::print::{Entry, Solution};
use crate::setter::Difficulty;

/// Ends a record. It is no digit of a grid, and no byte of UTF-8.
pub const END: u8 = 0xff;
/// The number after those of all the difficulties.
const UNRATED: u8 = Difficulty::ALL.len() as u8;

/// One puzzle as it is stored.
///
/// ```text
/// difficulty | is unique | the puzzle, as a line of text | the digits of a solution, if any | END
/// ```
pub struct Record {
    pub bytes: Vec<u8>,
    pub kind: String,
}

impl Record {
    pub fn new(puzzle: &Puzzle, solution: &Solution, difficulty: Option<Difficulty>) -> Self {
        let is_unique = matches!(solution, Solution::Only(_));
        let place = Difficulty::ALL
            .iter()
            .position(|&one| Some(one) == difficulty);
        let mut bytes = vec![place.map_or(UNRATED, |at| at as u8), is_unique.into()];
        // A plain line is read back much faster than JSON.
        let is_plain =
            puzzle.is_classic() && Puzzle::new(puzzle.givens().clone()).as_ref() == Ok(puzzle);
        let format = if is_plain { Format::Line } else { Format::Json };
        (format.write(puzzle, None, &mut bytes)).expect("the format holds the puzzle");
        if let Solution::Only(grid) | Solution::OneOfSeveral(grid) = solution {
            bytes.extend(&*puzzle.geometry().digits_in(grid));
        }
        bytes.push(END);
        Self {
            bytes,
            kind: kind_of(puzzle),
        }
    }

    pub fn difficulty(&self) -> u8 {
        self.bytes[0]
    }

    pub fn entry(bytes: &[u8]) -> io::Result<Entry> {
        let [difficulty, is_unique, ref rest @ .., END] = *bytes else {
            return Err(io::ErrorKind::UnexpectedEof.into());
        };
        let (mut text, mut digits) = (String::new(), rest);
        digits.read_line(&mut text)?;
        let difficulty = Difficulty::ALL.get(usize::from(difficulty));
        let puzzle: Puzzle = text.parse().map_err(io::Error::other)?;
        Ok(Entry {
            solution: match (!digits.is_empty()).then(|| puzzle.geometry().grid(digits)) {
                Some(grid) if is_unique == 1 => Solution::Only(grid),
                Some(grid) => Solution::OneOfSeveral(grid),
                None => Solution::Missing,
            },
            puzzle,
            grade: difficulty.map(|one| capitalised(one.name())),
        })
    }
}
