//! What can be known of a puzzle without the rest of its book.

use super::printer::Printer;
use super::record::Record;
use super::repeats::Fingerprint;
use crate::formats::text_fault;
use crate::operations::{Error, Outcome, Setting};
use crate::puzzle::{Puzzle, listed};
use crate::render::print::Solution;
use crate::render::rule_texts;
use crate::report::reading_notice;
use crate::setter::{Improper, rate};
use crate::verdict::{Engine, Question, Status, Verdict};

/// A puzzle that has been solved and rated as far as its book needs.
pub struct Vetted {
    /// The puzzle as it is stored, or why it may not be printed, in words that follow its number.
    pub(super) record: Result<Record, Error>,
    /// Left out where repeats are allowed.
    pub(super) fingerprint: Option<Fingerprint>,
    /// What the check and the pages leave out of it.
    pub(super) caveat: Option<String>,
}

/// The error for a puzzle that the option `waiver` would let through.
pub(super) fn unfit(cause: String, waiver: &str) -> Error {
    Error::new(Outcome::Failed, cause)
        .remedy("to print it all the same, use", [Setting::flag(waiver)])
}

impl Printer<'_> {
    /// The slow part of vetting a puzzle, which any thread can do.
    pub fn vet(&self, puzzle: &Puzzle) -> Vetted {
        let allows_repeats = self.request.allow_improper || self.request.allow_repeats;
        let question = match self.layout.solutions || !allows_repeats {
            true => Some(Question::Solve),
            false => (!self.request.allow_improper).then_some(Question::Validate),
        };
        let judge = self.request.time_limit.judge(Engine::Native, self.budget);
        let verdict = question.map(|question| judge.ask(puzzle, question));
        let only = verdict.as_ref().filter(|it| it.status == Status::Unique);
        let solution = only.and_then(|verdict| verdict.solution.as_ref());
        Vetted {
            fingerprint: (!allows_repeats).then(|| Fingerprint::of(puzzle, solution)),
            record: self.record(puzzle, verdict),
            caveat: caveat(puzzle),
        }
    }

    fn record(&self, puzzle: &Puzzle, verdict: Option<Verdict>) -> Result<Record, Error> {
        let (request, budget) = (self.request, self.budget);
        if let Some(verdict) = &verdict {
            self.check_verdict(puzzle, verdict)?;
        }
        let needs_rating = request.grades || self.layout.sections;
        let difficulty = match needs_rating.then(|| rate(puzzle, &request.time_limit.start(budget)))
        {
            Some(Err(Improper::Stopped(stop))) => {
                return Err(Error::new(stop.into(), format!("is not rated: {stop}")));
            }
            rating => rating.and_then(Result::ok).map(|rating| rating.difficulty),
        };
        if let Some(fault) = text_fault(puzzle) {
            return Err(Error::invalid(format!("cannot be printed: {fault}")));
        }
        let shown = verdict.filter(|_| self.layout.solutions);
        let solution = match shown.and_then(|verdict| Some((verdict.status, verdict.solution?))) {
            Some((Status::Unique, grid)) => Solution::Only(grid),
            Some((_, grid)) => Solution::OneOfSeveral(grid),
            None => Solution::Missing,
        };
        Ok(Record::new(puzzle, &solution, difficulty))
    }

    fn check_verdict(&self, puzzle: &Puzzle, verdict: &Verdict) -> Result<(), Error> {
        if let Some(stop) = verdict.stopped {
            return Err(Error::new(stop.into(), format!("is not settled: {stop}")));
        }
        if self.request.allow_improper || verdict.status == Status::Unique {
            return Ok(());
        }
        let cause = match verdict.reason(puzzle) {
            Some(reason) => format!("is {}: {reason}", verdict.status),
            None => "is not unique: it has multiple solutions".into(),
        };
        Err(unfit(cause, "allow_improper"))
    }
}

fn caveat(puzzle: &Puzzle) -> Option<String> {
    let has_drawings = puzzle.unread().len() > usize::from(puzzle.prose().is_some());
    let all = puzzle.prose().map(|_| rule_texts(puzzle, |_| true));
    let left_to_prose = all.iter().flatten().filter(|it| it.variant.is_some());
    let unseen = listed(left_to_prose.filter_map(|it| Some(it.unseen?.noun)));
    let parts = itertools::chain!(
        reading_notice(puzzle),
        has_drawings.then(|| "such drawings are not printed".into()),
        (!unseen.is_empty()).then(|| {
            format!("only the setter's rules are printed, so check that they cover {unseen}")
        }),
    );
    parts.reduce(|all, part| all + "; " + &part)
}
