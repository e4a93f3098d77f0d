//! The puzzles that have been admitted to a book.

use std::io::{self, Read, Seek, Write};

use super::printer::Printer;
use super::repeats::Repeats;
use super::spool::Spool;
use super::vetting::{Vetted, unfit};
use crate::budget::Budget;
use crate::operations::Error;
use crate::render::print::{Contents, Entry};

/// The puzzles of a book so far. All but a fingerprint of each is kept in the store `S`.
pub struct Manuscript<S: Write> {
    pub(super) spool: Spool<S>,
    repeats: Repeats,
    first_puzzle: u64,
}

impl Printer<'_> {
    /// An empty manuscript in `store`, such as a `Cursor` or a temporary file.
    pub fn manuscript<S: Read + Write + Seek>(&self, store: S, budget: &Budget) -> Manuscript<S> {
        Manuscript {
            spool: Spool::new(store, &self.layout, budget),
            repeats: Repeats::default(),
            first_puzzle: self.layout.first_puzzle,
        }
    }
}

impl<S: Read + Write + Seek> Manuscript<S> {
    /// Adds the puzzle with this `number` in the input, and returns any caveat about it.
    ///
    /// After an error, go on only to find the other errors: a book that lacked a puzzle would look
    /// whole, and its later numbers would be off.
    pub fn admit(&mut self, number: u64, vetted: Vetted) -> Result<Option<String>, Error> {
        let repeat = (vetted.fingerprint).and_then(|print| self.repeats.find(number, &print));
        let record = match repeat {
            Some(cause) => vetted.record.and(Err(unfit(cause, "allow_repeats"))),
            None => vetted.record,
        };
        let record = record.map_err(|error| error.with_subject(format_args!("puzzle {number}")))?;
        let failed = |error| Error::invalid(format!("cannot keep puzzle {number}: {error}"));
        self.spool.push(&record).map_err(failed)?;
        Ok(vetted.caveat)
    }

    /// The puzzles in the order of the book, each with the number that it is printed under.
    pub fn entries(&self) -> impl Iterator<Item = (u64, io::Result<Entry>)> {
        (self.first_puzzle..).zip(self.spool.entries())
    }
}
