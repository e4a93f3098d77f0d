//! Lines that hold nothing but ISS constraints. Each may be a puzzle, or part of one.
//!
//! That program reads a whole file as one puzzle, while a collection has one on each line.

use itertools::Itertools;

use super::input::Input;
use super::piece::Piece;
use crate::formats::entry::{Context, Entry};
use crate::formats::error::Fault;
use crate::formats::input_format::InputFormat;
use crate::formats::limits::{LINE_BYTES, too_long};
use crate::formats::notation::iss::{self, GROUPS};
use crate::formats::notation::words::is_constraint_string;
use crate::formats::symbols::classic::{CELLS, FEWEST_GIVENS};

/// A puzzle may have several of these on the same cells.
const STACKABLE: [&str; 6] = [
    "Pair",
    "PairX",
    "NFA",
    "Regex",
    "ContainAtLeast",
    "ContainExact",
];

/// Setters' puzzles have at least this many cells and numbers in their constraints.
const FEWEST_ARGUMENTS: usize = 8;

const SPACES: [char; 5] = [' ', '\t', ',', ';', '"'];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(SPACES).filter(|word| !word.is_empty())
}

pub fn is_constraints(text: &str) -> bool {
    let text = text.trim_matches(SPACES);
    // Elsewhere, the words that open and close a group are too short to pass for constraints.
    let is_grouping = |name: &str| name == "End" || GROUPS.contains(&name);
    let is_start =
        |word: &str| is_constraint_string(word) || word.split('.').skip(1).all(is_grouping);
    text.starts_with('.')
        && words(text).next().is_some_and(is_start)
        && words(text).all(|word| word.starts_with(['.', '~']))
}

struct IssLine {
    line: u64,
    text: String,
    follows_gap: bool,
}

impl IssLine {
    /// The name and the arguments of each constraint, with the number of groups open after it.
    fn with_depths(&self) -> impl Iterator<Item = ((&str, &str), isize)> {
        let constraints = self.text.split('.').filter(|text| !text.is_empty());
        constraints.scan(0, |depth, text| {
            let (name, arguments) = text.split_once('~').unwrap_or((text, ""));
            *depth += isize::from(GROUPS.contains(&name)) - isize::from(name == "End");
            Some(((name, arguments), *depth))
        })
    }

    /// The constraints outside any group, where `End` stands for a whole group. The name of the
    /// givens is empty.
    fn constraints(&self) -> impl Iterator<Item = (&str, &str)> {
        (self.with_depths()).filter_map(|(constraint, depth)| (depth <= 0).then_some(constraint))
    }

    fn is_one_constraint(&self) -> bool {
        self.constraints().nth(1).is_none()
    }

    fn has_shape(&self) -> bool {
        self.constraints().any(|(name, _)| name == "Shape")
    }

    fn is_lone_shape(&self) -> bool {
        self.is_one_constraint() && self.has_shape()
    }

    /// Whether it says too little to pass for a puzzle among other lines.
    fn is_fragment(&self) -> bool {
        match self.text.matches('~').count() {
            0 => true,
            givens if self.constraints().all(|(name, _)| name.is_empty()) => givens < FEWEST_GIVENS,
            _ => self.is_one_constraint(),
        }
    }

    /// What one puzzle states only once: its shape, a flag, a cell's given, a clue on certain
    /// cells, or cages on all cells.
    fn sole_claims(&self) -> Vec<String> {
        let (mut claims, mut caged) = (Vec::new(), 0);
        for (name, arguments) in self.constraints() {
            let arguments = arguments.to_ascii_uppercase();
            let cells = arguments
                .split(['~', '_'])
                .filter(|word| word.starts_with(['R', 'C']));
            match (name, cells.clone().count()) {
                ("" | "Given", _) => claims.extend(cells.map(String::from)),
                ("End", _) => {}
                _ if STACKABLE.contains(&name) => claims.push(format!("{name} {arguments}")),
                ("Shape" | "Jigsaw", _) => claims.push(name.into()),
                (_, 0) => claims.push(format!("{name} {arguments}")),
                (_, count) => {
                    caged += if name == "Cage" { count } else { 0 };
                    claims.push(format!("{name} {}", cells.format(" ")));
                }
            }
        }
        claims.extend((caged >= CELLS).then(|| "Cage".into()));
        claims.into_iter().unique().collect()
    }
}

/// Cuts off the lines that `input` starts with, and says whether they were a puzzle each.
/// `was_batch` says so of the lines just before.
pub fn cut(input: &mut Input, was_batch: bool, context: &Context, out: &mut Vec<Piece>) -> bool {
    let is_alone = context.is_from(InputFormat::Line);
    let (mut lines, mut bytes, mut follows_gap) = (Vec::<IssLine>::new(), 0, false);
    while bytes <= LINE_BYTES
        && (lines.is_empty() || !is_alone)
        && let Some(text) = input.peek()
    {
        if is_constraints(&text) {
            let line = IssLine {
                line: input.line_number(),
                text: words(&text).collect(),
                follows_gap: std::mem::take(&mut follows_gap),
            };
            // A lone shape starts a puzzle, which lasts until the next shape.
            let starts_puzzle = |first: &IssLine| {
                line.has_shape() && first.is_lone_shape()
                    || line.is_lone_shape()
                        && (is_batch(&lines) || lines.iter().any(IssLine::has_shape))
            };
            if lines.first().is_some_and(starts_puzzle) {
                break;
            }
            bytes += line.text.len();
            lines.push(line);
        } else if text.trim().is_empty() {
            follows_gap = true;
        } else if !text.starts_with('#') {
            break;
        }
        input.skip_line();
    }
    let lines = if is_alone {
        lines
    } else {
        with_groups_whole(lines)
    };
    let has_lone_shape = lines.iter().any(IssLine::is_lone_shape);
    let is_batch = is_alone || !has_lone_shape && (was_batch || is_batch(&lines));
    if is_batch {
        out.extend(
            lines
                .iter()
                .map(|line| Piece::Puzzle(iss::read_string(&line.text, line.line))),
        );
    } else {
        out.push(Piece::Puzzle(one_puzzle(&lines, context)));
    }
    out.extend(follows_gap.then_some(Piece::Gap));
    is_batch
}

/// Puts each group that is spread over lines on one. A line whose group never ends stays alone.
fn with_groups_whole(lines: Vec<IssLine>) -> Vec<IssLine> {
    let (mut whole, mut open) = (Vec::<IssLine>::new(), Vec::new());
    for line in lines {
        let depth = line.with_depths().last().map_or(0, |(_, depth)| depth);
        open.extend((0..depth).map(|_| whole.len()));
        whole.push(line);
        if let Some(first) = (depth..0).filter_map(|_| open.pop()).last() {
            let rest: String = whole.drain(first + 1..).map(|line| line.text).collect();
            whole[first].text += &rest;
        }
    }
    whole
}

/// Whether the lines repeat what one puzzle states only once, or are each as long as a puzzle and
/// are not sorted by kind of clue.
fn is_batch(lines: &[IssLine]) -> bool {
    let fragments = lines.iter().filter(|line| line.is_fragment()).count();
    let is_long = |line: &IssLine| line.text.matches('~').count() >= FEWEST_ARGUMENTS;
    let mixes_kinds = |line: &IssLine| !line.constraints().map(|(name, _)| name).all_equal();
    (2 * fragments < lines.len() && repeats_claim(lines))
        || (fragments == 0 && lines.iter().all(is_long) && lines.iter().any(mixes_kinds))
}

fn repeats_claim(lines: &[IssLine]) -> bool {
    !lines.iter().flat_map(IssLine::sole_claims).all_unique()
}

/// The lines as one puzzle, if they have a lone shape, or a constraint each as ISS writes them.
fn one_puzzle(lines: &[IssLine], context: &Context) -> Entry {
    let (first, last) = (lines[0].line, lines[lines.len() - 1].line);
    let text = lines.iter().map(|line| &line.text).join("");
    let is_plain = if lines.iter().any(IssLine::is_lone_shape) {
        lines
            .iter()
            .all(|line| !line.follows_gap || line.is_fragment())
    } else {
        lines
            .iter()
            .all(|line| line.is_one_constraint() && !line.follows_gap)
            && lines.iter().any(IssLine::is_fragment)
            && !repeats_claim(lines)
    };
    if text.len() > LINE_BYTES {
        Entry::unreadable(first, too_long("this run of constraints", LINE_BYTES))
    } else if is_plain || first == last || context.is_from(InputFormat::Iss) {
        iss::read_string(&text, first)
    } else {
        let cause = format!("lines {first} to {last} may be one puzzle or one on each line");
        let fault = Fault::from(cause).settled_by("from", &[InputFormat::Iss, InputFormat::Line]);
        Entry::of(first, Err(fault))
    }
}
