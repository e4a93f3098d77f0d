//! `select`.

use std::ffi::OsString;
use std::fmt;
use std::sync::Arc;

use sudoku_ilp::operations::{ConvertRequest, Error, Outcome, SelectRequest};
use sudoku_ilp::select::Identity;
use sudoku_ilp::{Budget, Puzzle};

use super::exit::tell;
use super::options::{Inputs, Output, Threads};
use super::rewrite::Rewriter;
use super::session::{Item, Session, Source, Stream};

const EXAMPLES: &str = "\
A copy may have its digits renamed, its lines and bands swapped, and its rows and columns \
exchanged. Standard error says which puzzle each copy repeats.

Examples:
  sudoku-ilp select submissions.csv --distinct --not-in published.txt -o new.csv
  sudoku-ilp select puzzles.txt --difficulty easy,medium --sort rating";

/// Filter and order puzzles, and drop those that are copies in disguise
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,

    #[command(flatten)]
    request: SelectRequest,

    /// Drop the puzzles that this file holds, disguised or not; may be repeated
    #[arg(long, value_name = "ARCHIVE")]
    not_in: Vec<OsString>,

    #[command(flatten)]
    convert: ConvertRequest,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    threads: Threads,
}

/// Where a puzzle came from. It displays as `file:line (title)`.
struct Place {
    source: Arc<str>,
    /// For a puzzle that was typed as an argument, its place in the batch.
    line: u64,
    title: Option<Box<str>>,
}

impl Place {
    fn of(item: &Item) -> Self {
        Self {
            source: Arc::clone(&item.origin.printable),
            line: if item.origin.is_argument {
                item.index
            } else {
                item.line()
            },
            title: item.puzzle().and_then(Puzzle::title).map(Box::from),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source, self.line)?;
        self.title
            .iter()
            .try_for_each(|title| write!(f, " ({title})"))
    }
}

pub fn run(args: Args) -> Result<Outcome, Error> {
    let budget = args.threads.budget();
    let (archive, archive_outcome) = args.archive(&budget)?;
    let archive = (!args.not_in.is_empty()).then_some(archive);
    let (examiner, mut selector) = args.request.start(archive);
    let (rewriter, session, stream) =
        Rewriter::open(args.convert, &args.inputs, &args.output, &budget)?;
    let mut writer = rewriter.writer();
    let examine = |puzzle: &Puzzle| examiner.run(puzzle, &budget);
    let outcome = session.fold(stream, examine, |item, _, examined, buffer| {
        let selected = selector.decide(examined, Place::of(item));
        if selected.is_kept {
            let start = buffer.out().len();
            if !writer.write(buffer, item) {
                return;
            }
            if let Some(rank) = selected.rank {
                buffer.hold_back(start, rank);
            }
        }
        if let Some(note) = selected.note {
            buffer.note(format_args!("{}: {note}", Place::of(item)));
        }
        if args.request.rates() {
            buffer.note_reading(item);
        }
        buffer.finish(selected.category, selected.outcome);
    })?;
    drop(writer);
    rewriter.tell_losses();
    selector.caveats().into_iter().for_each(tell);
    Ok(outcome.max(archive_outcome))
}

impl Args {
    fn archive(&self, budget: &Budget) -> Result<(Vec<(Identity, Place)>, Outcome), Error> {
        let (mut archive, mut worst) = (Vec::new(), Outcome::Passed);
        for source in self.not_in.iter().map(|name| Source::new(name)) {
            let (name, before) = (source.name(), archive.len());
            let stream = Stream::new(vec![source], self.inputs.reading.options());
            let session = Session::for_messages(budget)?;
            let limit = self.request.time_limit;
            let identify = |puzzle: &Puzzle| Identity::within(puzzle, &limit.start(budget));
            let outcome =
                session.fold(stream, identify, |item, _, identity, _| match identity {
                    Ok(identity) => archive.push((identity, Place::of(item))),
                    Err(stop) => {
                        let place = Place::of(item);
                        tell(format!("{place}: {stop}; copies of it are not dropped"));
                        worst = worst.max(stop.into());
                    }
                })?;
            if archive.len() == before && outcome != Outcome::Passed {
                return Err(Error::invalid(format!(
                    "the archive {name} cannot be read, so nothing was selected"
                )));
            }
            worst = worst.max(outcome);
        }
        Ok((archive, worst))
    }
}
