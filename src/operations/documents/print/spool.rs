//! The puzzles of a book as bytes, so that they can wait outside memory for their layout.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::sync::{Mutex, MutexGuard};

use crate::budget::Budget;
use crate::formats::Format;
use crate::puzzle::{Grid, Puzzle, capitalised};
use crate::render::print::{Contents, Entry, Solution};
use crate::setter::Difficulty;

/// Ends a record. It is no digit of a grid, and no byte of UTF-8.
const END: u8 = 0xff;
/// The grade after all the difficulties.
const UNGRADED: u8 = Difficulty::ALL.len() as u8;

/// One puzzle as it is spooled.
///
/// ```text
/// grade | is unique | the puzzle, as a line of text | the digits of a solution, if any | END
/// ```
pub struct Record(Vec<u8>);

impl Record {
    pub fn new(
        puzzle: &Puzzle,
        solution: Option<&Grid>,
        is_unique: bool,
        grade: Option<Difficulty>,
    ) -> Self {
        let grade = Difficulty::ALL.iter().position(|&one| Some(one) == grade);
        let mut bytes = vec![grade.map_or(UNGRADED, |at| at as u8), is_unique.into()];
        // A plain line is read back much faster than JSON.
        let is_plain =
            puzzle.is_classic() && Puzzle::new(puzzle.givens().clone()).as_ref() == Ok(puzzle);
        let format = if is_plain { Format::Line } else { Format::Json };
        (format.write(puzzle, None, &mut bytes)).expect("the format holds the puzzle");
        if let Some(solution) = solution {
            bytes.extend(&*puzzle.geometry().digits_in(solution));
        }
        bytes.push(END);
        Self(bytes)
    }

    fn grade(&self) -> u8 {
        self.0[0]
    }

    fn entry(&self) -> io::Result<Entry> {
        let [grade, is_unique, ref rest @ .., END] = self.0[..] else {
            return Err(io::ErrorKind::UnexpectedEof.into());
        };
        let (mut text, mut digits) = (String::new(), rest);
        digits.read_line(&mut text)?;
        let grade = Difficulty::ALL.get(usize::from(grade));
        let puzzle: Puzzle = text.parse().map_err(io::Error::other)?;
        Ok(Entry {
            solution: match (!digits.is_empty()).then(|| puzzle.geometry().grid(digits)) {
                Some(grid) if is_unique == 1 => Solution::Only(grid),
                Some(grid) => Solution::OneOfSeveral(grid),
                None => Solution::Missing,
            },
            puzzle,
            grade: grade.map(|one| capitalised(one.name())),
        })
    }
}

pub struct Spool<S: Write> {
    file: Mutex<BufWriter<S>>,
    count: u64,
    by_grade: bool,
    budget: Budget,
}

impl<S: Read + Write + Seek> Spool<S> {
    /// With `by_grade` its puzzles come back easiest first, and last those that have no grade.
    pub fn new(store: S, by_grade: bool, budget: &Budget) -> Self {
        Self {
            file: Mutex::new(BufWriter::new(store)),
            count: 0,
            by_grade,
            budget: budget.clone(),
        }
    }

    pub fn push(&mut self, record: &Record) -> io::Result<()> {
        self.count += 1;
        self.file().write_all(&record.0)
    }

    fn file(&self) -> MutexGuard<'_, BufWriter<S>> {
        self.file.lock().expect("no read or write panics")
    }

    /// One pass over the file, for the puzzles of one grade or of any.
    fn pass(&self, grade: Option<u8>) -> impl Iterator<Item = io::Result<Entry>> {
        let mut failure = self.file().rewind().err();
        let (mut input, mut record) = (BufReader::new(self), Record(Vec::new()));
        let mut next = move || -> io::Result<Option<Entry>> {
            failure.take().map_or(Ok(()), Err)?;
            loop {
                self.budget.check().map_err(io::Error::other)?;
                record.0.clear();
                if input.read_until(END, &mut record.0)? == 0 {
                    return Ok(None);
                }
                if grade.is_none_or(|grade| grade == record.grade()) {
                    return record.entry().map(Some);
                }
            }
        };
        std::iter::from_fn(move || next().transpose())
    }
}

impl<S: Read + Write + Seek> Read for &Spool<S> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.file().get_mut().read(bytes)
    }
}

impl<S: Read + Write + Seek> Contents for Spool<S> {
    fn count(&self) -> u64 {
        self.count
    }

    fn entries(&self) -> impl Iterator<Item = io::Result<Entry>> {
        let passes = match self.by_grade {
            true => (0..=UNGRADED).map(Some).collect(),
            false => vec![None],
        };
        passes.into_iter().flat_map(|grade| self.pass(grade))
    }
}
