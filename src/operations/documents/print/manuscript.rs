//! The puzzles that have been admitted to a book.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::sync::{Mutex, MutexGuard};

use super::printer::Printer;
use super::record::{END, Record};
use super::repeats::Repeats;
use super::vetting::{Vetted, unfit};
use crate::operations::Error;
use crate::render::print::{Contents, Entry};

/// The puzzles of a book so far. All but a fingerprint of each is kept in the store `S`.
pub struct Manuscript<'a, S: Write> {
    printer: &'a Printer<'a>,
    file: Mutex<BufWriter<S>>,
    /// The section of each puzzle.
    sections: Vec<Section>,
    /// The kinds that have a section, in order.
    kinds: Vec<String>,
    repeats: Repeats,
}

/// The numbers of a puzzle's kind and of its difficulty. Each is 0 unless the book is divided by it.
type Section = (u32, u8);

impl<'a, S: Read + Write + Seek> Manuscript<'a, S> {
    /// An empty manuscript in `store`, such as a `Cursor` or a temporary file.
    pub fn new(printer: &'a Printer, store: S) -> Self {
        Self {
            printer,
            file: Mutex::new(BufWriter::new(store)),
            sections: Vec::new(),
            kinds: Vec::new(),
            repeats: Repeats::default(),
        }
    }

    /// Adds the puzzle with this `number` in the input, and returns any caveat about it.
    ///
    /// After an error, go on only to find the other errors: a book that lacked a puzzle would look
    /// whole, and its later numbers would be off.
    pub fn admit(&mut self, number: u64, vetted: Vetted) -> Result<Option<String>, Error> {
        let repeat = (vetted.fingerprint).and_then(|own| self.repeats.find(number, &own));
        let record = match repeat {
            Some(cause) => vetted.record.and(Err(unfit(cause, "allow_repeats"))),
            None => vetted.record,
        };
        let record = record.map_err(|error| error.with_subject(format_args!("puzzle {number}")))?;
        let layout = &self.printer.layout;
        if layout.sections_by_kind && !self.kinds.contains(&record.kind) {
            self.kinds.push(record.kind.clone());
        }
        let kind = self.kinds.iter().position(|kind| *kind == record.kind);
        let difficulty = if layout.sections {
            record.difficulty()
        } else {
            0
        };
        self.sections.push((kind.unwrap_or(0) as u32, difficulty));
        let failed = |error| Error::invalid(format!("cannot keep puzzle {number}: {error}"));
        self.file().write_all(&record.bytes).map_err(failed)?;
        Ok(vetted.caveat)
    }

    fn file(&self) -> MutexGuard<'_, BufWriter<S>> {
        self.file.lock().expect("no read or write panics")
    }

    /// One pass over the file, for the puzzles of one section.
    fn pass(&self, section: Section) -> impl Iterator<Item = io::Result<Entry>> {
        let mut failure = self.file().rewind().err();
        let (mut input, mut record) = (BufReader::new(self), Vec::new());
        let mut sections = self.sections.iter();
        let mut next = move || -> io::Result<Option<Entry>> {
            failure.take().map_or(Ok(()), Err)?;
            loop {
                self.printer.budget.check().map_err(io::Error::other)?;
                record.clear();
                if input.read_until(END, &mut record)? == 0 {
                    return Ok(None);
                }
                if sections.next() == Some(&section) {
                    return Record::entry(&record).map(Some);
                }
            }
        };
        std::iter::from_fn(move || next().transpose())
    }
}

impl<S: Read + Write + Seek> Read for &Manuscript<'_, S> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.file().get_mut().read(bytes)
    }
}

impl<S: Read + Write + Seek> Contents for Manuscript<'_, S> {
    fn count(&self) -> u64 {
        self.sections.len() as u64
    }

    /// They come in the order of their sections. Those that have no rating are last.
    fn entries(&self) -> impl Iterator<Item = io::Result<Entry>> {
        let sections = BTreeSet::from_iter(self.sections.iter().copied());
        sections.into_iter().flat_map(|section| self.pass(section))
    }
}
