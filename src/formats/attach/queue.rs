//! The entries that are ready for the caller.
//!
//! Errors wait for the first puzzle. If none comes, the input may be some other kind of file,
//! which gets one message and not one for each line.

use std::collections::VecDeque;
use std::sync::Arc;

use super::amendment::Amendment;
use super::assembly::{Assembled, Assembly};
use crate::formats::cut::Job;
use crate::formats::entry::{Context, Entry};
use crate::formats::error::ReadError;
use crate::formats::mention::Mention;

/// More errors than this are given as they are, so that memory stays bounded.
const MOST_WAITING: usize = 100_000;

#[derive(Default)]
pub struct Queue {
    context: Arc<Context>,
    pub jobs: VecDeque<Job>,
    pub amendments: Vec<Amendment>,
    /// Whether a puzzle joins the queue before what follows it is known.
    pub is_eager: bool,
    /// Whether the input has shown that it is a file of puzzles.
    pub has_puzzles: bool,
    /// The sheet of a workbook that is being read, for messages.
    pub sheet: Option<String>,
    /// Each error, and whether its text was plainly meant as a puzzle.
    waiting: Vec<(Entry, bool)>,
    assembly: Assembly,
}

impl Queue {
    pub fn new(context: Arc<Context>) -> Self {
        Self {
            assembly: Assembly::new(&context),
            context,
            ..Self::default()
        }
    }

    pub fn push(&mut self, entry: Entry) {
        match entry.puzzle.is_ok() || self.is_eager {
            true => self.give(entry),
            false => self.push_error(entry, true),
        }
    }

    /// Adds an error about text that may never have been meant as a puzzle.
    pub fn push_doubt(&mut self, entry: Entry) {
        self.push_error(entry, false);
    }

    fn push_error(&mut self, entry: Entry, is_meant: bool) {
        match self.has_puzzles || self.waiting.len() == MOST_WAITING {
            true => self.give(entry),
            false => self.waiting.push((entry, is_meant)),
        }
    }

    /// Leaves the job for another thread, unless something must be added to its entries.
    pub fn push_job(&mut self, job: Job, mentions: Vec<Mention>) {
        if let Job::Record { .. } = job {
            self.end_assembly();
        }
        let is_final = self.sheet.is_none() && mentions.is_empty() && !self.assembly.is_active();
        if self.has_puzzles && is_final {
            return self.jobs.push_back(job);
        }
        let mut entries = Vec::new();
        job.read(&self.context, &mut entries);
        for entry in entries {
            self.push(self.located(entry.mentioning(&mentions, &self.context)));
        }
    }

    fn give(&mut self, entry: Entry) {
        self.open();
        if !self.assembly.is_active() {
            return self.jobs.push_back(Job::Ready(entry));
        }
        // A writer that waits for each answer cannot be kept waiting for five lines.
        let is_given = self.is_eager && self.assembly.is_watching();
        self.jobs
            .extend(is_given.then(|| Job::Ready(entry.clone())));
        match (self.assembly.push(entry), is_given) {
            (Assembled::Entries(_), true) => {}
            (Assembled::Entries(all), false) => self.jobs.extend(all.into_iter().map(Job::Ready)),
            (Assembled::Ambiguity(error), true) => {
                self.amendments.push(Amendment::Unreadable(error))
            }
            (Assembled::Ambiguity(error), false) => {
                self.jobs
                    .push_back(Job::Ready(Entry::new(error.line(), Err(error))));
            }
        }
    }

    fn end_assembly(&mut self) {
        let is_given = self.is_eager && self.assembly.is_watching();
        let held = self.assembly.finish().into_iter().filter(|_| !is_given);
        self.jobs.extend(held.map(Job::Ready));
    }

    /// The input is a file of puzzles, so its errors are given.
    pub fn open(&mut self) {
        if !std::mem::replace(&mut self.has_puzzles, true) {
            let errors = self.waiting.drain(..);
            self.jobs.extend(errors.map(|(entry, _)| Job::Ready(entry)));
        }
    }

    /// This error names the kind of file, so earlier ones are beside the point.
    pub fn replace_errors(&mut self, entry: Entry) {
        self.waiting.clear();
        self.give(entry);
    }

    pub fn finish(&mut self) {
        self.explain_lack();
        self.end_assembly();
    }

    /// Says why there is no puzzle, if there is none.
    fn explain_lack(&mut self) {
        if self.has_puzzles {
            return;
        } else if self.waiting.iter().any(|(_, is_meant)| *is_meant) {
            self.waiting.retain(|(_, is_meant)| *is_meant);
        }
        let cause = match &self.waiting[..] {
            [_] | [(_, true), ..] => return self.open(),
            [] if self.context.is_answer => "found no grid".into(),
            [] => "found no puzzle; expected a line of 81 cells, a grid, a table with a column of puzzles, or puzzle JSON".into(),
            [(first, _), ..] => {
                let error = first.puzzle.as_ref().expect_err("only errors wait");
                format!("found no puzzle, so this may be some other kind of file; on line {}, {error}", error.line())
            }
        };
        self.replace_errors(Entry::unreadable(1, cause));
    }

    /// The entry, with the name of its sheet in any error.
    pub fn located(&self, mut entry: Entry) -> Entry {
        if let (Some(name), Err(error)) = (&self.sheet, &mut entry.puzzle) {
            *error = ReadError::new(error.line(), format!("in the sheet {name:?}, {error}"));
        }
        entry
    }
}
