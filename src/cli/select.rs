//! `select`.

use std::ffi::OsString;
use std::sync::Arc;
use std::{fmt, fs};

use sudoku_ilp::operations::{Error, Examined, Outcome, SelectRequest, Selector};
use sudoku_ilp::select::Identity;
use sudoku_ilp::{Budget, Puzzle};

use super::convert::{self, AskedFormat};
use super::exit::tell;
use super::options::{Inputs, Output};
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
    asked: AskedFormat,

    #[command(flatten)]
    output: Output,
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
            line: match item.origin.is_argument {
                true => item.index,
                false => item.line(),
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
    let (request, budget) = (&args.request, args.output.budget());
    let (mut selector, mut worst) = (Selector::new(request), Outcome::Passed);
    // Before the first puzzle is published, the archive is an empty file.
    let is_new = |name| fs::metadata(name).is_ok_and(|file| file.is_file() && file.len() == 0);
    for name in &args.not_in {
        let source = Source::new(name);
        if !is_new(name) {
            worst = worst.max(args.archive(source, &mut selector, &budget)?);
        }
    }
    let (converter, session, stream) =
        convert::open(args.asked.format, &args.inputs, &args.output, &budget)?;
    let examine = |puzzle: &Puzzle| request.examine(puzzle, !args.not_in.is_empty(), &budget);
    let outcome = session.fold(stream, examine, |buffer, item, _, examined: Examined| {
        let (rank, start) = (examined.rank, buffer.out().len());
        let selected = selector.decide(examined, Place::of(item));
        if selected.is_kept {
            buffer.convert(&converter, item)?;
            if let Some(rank) = rank {
                buffer.hold_back(start, rank);
            }
        }
        if let Some(note) = selected.note {
            buffer.note(format_args!("{}: {note}", Place::of(item)));
        }
        if request.rates() {
            buffer.note_reading(item);
        }
        buffer.finish(selected.category, selected.outcome);
        Ok(())
    })?;
    selector.caveats().into_iter().for_each(tell);
    Ok(outcome.max(worst))
}

impl Args {
    /// Tells `selector` of the puzzles in `source`.
    fn archive(
        &self,
        source: Source,
        selector: &mut Selector<Place>,
        budget: &Budget,
    ) -> Result<Outcome, Error> {
        let (name, mut is_empty, mut worst) = (source.name(), true, Outcome::Passed);
        let stream = Stream::new(vec![source], self.inputs.reading.options());
        let limit = self.request.time_limit;
        let identify = |puzzle: &Puzzle| Identity::within(puzzle, &limit.start(budget));
        let session = Session::for_messages(budget)?;
        let outcome = session.fold(stream, identify, |_, item, _, identity| {
            let place = Place::of(item);
            is_empty &= identity.is_err();
            match identity {
                Ok(identity) => selector.archive(identity, place),
                Err(stop) => {
                    tell(format!("{place}: {stop}; copies of it are not dropped"));
                    worst = worst.max(stop.into());
                }
            }
            Ok(())
        })?;
        if is_empty && outcome != Outcome::Passed {
            let cause = format!("the archive {name} cannot be read, so nothing was selected");
            return Err(Error::invalid(cause));
        }
        Ok(outcome.max(worst))
    }
}
