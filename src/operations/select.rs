//! `select`: which puzzles of a batch are kept, and in which order.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;

use serde::Deserialize;

use super::Outcome;
#[cfg(feature = "cli")]
use super::options::variants;
use super::options::{TimeLimit, parsed_option};
use crate::budget::{Budget, Stop};
use crate::puzzle::choice::parse_by_name;
use crate::puzzle::{Puzzle, counted};
use crate::select::{Disguises, Identity};
use crate::setter::{Difficulty, Improper, Rating, rate};

/// Filters and orders puzzles, and drops those that are copies in disguise.
///
/// ```
/// use sudoku_ilp::operations::SelectRequest;
/// use sudoku_ilp::{Budget, Puzzle};
///
/// let request = SelectRequest { distinct: true, ..SelectRequest::default() };
/// let (examiner, mut selector) = request.start(None);
/// let mut notes = Vec::new();
/// for (day, text) in [("Monday", "1......2.3....4."), ("Tuesday", "2......1.3....4.")] {
///     let examined = examiner.run(&text.parse::<Puzzle>()?, &Budget::default());
///     notes.extend(selector.decide(examined, day).note);
/// }
/// assert_eq!(notes, ["repeats Monday"]);
/// # Ok::<(), sudoku_ilp::formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct SelectRequest {
    /// Keep only the first of puzzles that are the same in disguise
    #[cfg_attr(feature = "cli", arg(long))]
    pub distinct: bool,

    /// Keep only puzzles of this difficulty, as `rate` names it; may be a list
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME", value_delimiter = ',', value_parser = variants::<Difficulty>(), ignore_case = true))]
    pub difficulty: Vec<Difficulty>,

    /// Sort by this, lowest first [default: the order of the input]
    #[cfg_attr(feature = "cli", arg(long, value_name = "KEY", value_parser = variants::<Order>(), ignore_case = true))]
    #[serde(deserialize_with = "parsed_option")]
    pub sort: Option<Order>,

    /// The time for rating each puzzle and seeing through its disguises.
    #[cfg_attr(feature = "cli", command(flatten))]
    pub time_limit: TimeLimit,
}

/// What the puzzles are sorted by, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// The number that [`rate`] gives. Puzzles that have none come last.
    Rating,
    /// The number of givens.
    Givens,
}

parse_by_name!(Order);

impl SelectRequest {
    /// Whether the selection rests on ratings.
    pub fn rates(&self) -> bool {
        !self.difficulty.is_empty() || self.sort == Some(Order::Rating)
    }

    /// The two halves of the work on a batch. No puzzle of `archive` is kept, disguised or not.
    /// `P` is how a note names a puzzle.
    pub fn start<P>(&self, archive: Option<Vec<(Identity, P)>>) -> (Examiner<'_>, Selector<P>) {
        let examiner = Examiner {
            request: self,
            seeks_copies: self.distinct || archive.is_some(),
        };
        let archive = archive.unwrap_or_default();
        let mut selector = Selector {
            distinct: self.distinct,
            seen: HashMap::with_capacity(archive.len()),
            places: Vec::new(),
            archived: archive.len(),
            narrower: BTreeMap::new(),
        };
        for (index, (identity, place)) in archive.into_iter().enumerate() {
            selector.seen.entry(identity).or_insert(index);
            selector.places.push(place);
        }
        (examiner, selector)
    }
}

/// The expensive half of a selection, which takes the puzzles in any order and on any thread.
pub struct Examiner<'a> {
    request: &'a SelectRequest,
    seeks_copies: bool,
}

/// What the [`Selector`] needs to know of a puzzle.
#[derive(Clone, Debug)]
pub struct Examined {
    identity: Option<Result<Identity, Stop>>,
    /// Why it has no rating, if it needs one.
    unrated: Option<Improper>,
    is_of_a_difficulty: bool,
    rank: Option<u32>,
}

impl Examiner<'_> {
    /// Rates and identifies a puzzle, as far as the request needs.
    pub fn run(&self, puzzle: &Puzzle, budget: &Budget) -> Examined {
        let (request, wanted) = (self.request, &self.request.difficulty);
        let budget = &request.time_limit.start(budget);
        // This comes first, because a rating may use up the time.
        let identity = self.seeks_copies.then(|| Identity::within(puzzle, budget));
        let rating = request.rates().then(|| rate(puzzle, budget));
        let known = rating.and_then(Result::ok);
        let twentieths =
            |rating: Rating| (20.0 * rating.value).round() as u32 + u32::from(rating.at_least);
        Examined {
            identity,
            unrated: rating.and_then(Result::err),
            is_of_a_difficulty: wanted.is_empty()
                || known.is_some_and(|rating| wanted.contains(&rating.difficulty)),
            rank: request.sort.map(|order| match order {
                Order::Rating => known.map_or(u32::MAX, twentieths),
                Order::Givens => puzzle.givens().filled().count() as u32,
            }),
        }
    }
}

/// The half of a selection that takes the puzzles in the order of the batch.
pub struct Selector<P> {
    distinct: bool,
    /// For each identity, an index into `places`.
    seen: HashMap<Identity, usize>,
    /// Those of the archive come first.
    places: Vec<P>,
    archived: usize,
    /// How many puzzles were compared under fewer than all disguises.
    narrower: BTreeMap<Disguises, u64>,
}

/// What becomes of one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selected {
    /// Whether it is kept.
    pub is_kept: bool,
    /// Under `sort`, a stable sort by this gives its place.
    pub rank: Option<u32>,
    /// The words under which the summary of the batch counts it.
    pub category: &'static str,
    /// What it repeats, or why it has no rating or was not compared.
    pub note: Option<String>,
    /// Only a puzzle that needed a rating or a comparison and got none does not pass.
    pub outcome: Outcome,
}

impl<P: Display> Selector<P> {
    /// Decides on the next puzzle, which came from `place`.
    pub fn decide(&mut self, examined: Examined, place: P) -> Selected {
        let (is_kept, unrated) = (examined.is_of_a_difficulty, examined.unrated);
        let uncompared = (examined.identity.as_ref()).and_then(|it| it.as_ref().err().copied());
        let uncompared = uncompared.filter(|_| is_kept);
        if let Some(Ok(identity)) = examined.identity
            && let Some(first) = self.first_copy(identity, is_kept.then_some(place))
        {
            return Selected {
                is_kept: false,
                rank: None,
                category: if first < self.archived {
                    "in the archive"
                } else {
                    "repeated"
                },
                note: Some(format!("repeats {}", self.places[first])),
                outcome: Outcome::Passed,
            };
        }
        let fate = if is_kept { "comes last" } else { "is left out" };
        let notes = [
            unrated.map(|cause| format!("{cause}; it has no rating and {fate}")),
            uncompared.map(|stop| format!("{stop}; it is kept, but may be a copy")),
        ];
        let outcome = unrated
            .map(Outcome::from)
            .max(uncompared.map(Outcome::from));
        Selected {
            is_kept,
            rank: examined.rank.filter(|_| is_kept),
            category: match (is_kept, unrated) {
                (true, _) => "kept",
                (false, Some(_)) => "unrated",
                (false, None) => "of another difficulty",
            },
            note: notes.into_iter().flatten().reduce(|a, b| a + "; " + &b),
            outcome: outcome.unwrap_or_default(),
        }
    }

    /// The index of the place where `identity` was first seen. A new puzzle is remembered if it
    /// would be kept, and so comes with its `place`.
    fn first_copy(&mut self, identity: Identity, place: Option<P>) -> Option<usize> {
        if identity.disguises() != Disguises::All {
            *self.narrower.entry(identity.disguises()).or_default() += 1;
        }
        match (self.seen.entry(identity), place) {
            (Entry::Occupied(first), _) => return Some(*first.get()),
            (Entry::Vacant(new), Some(place)) if self.distinct => {
                new.insert(self.places.len());
                self.places.push(place);
            }
            (Entry::Vacant(_), _) => {}
        }
        None
    }

    /// A sentence for each kind of puzzle whose copies were sought in fewer than all disguises.
    pub fn caveats(&self) -> Vec<String> {
        let caveat = |(&disguises, &count): (&Disguises, &u64)| {
            let kind = match disguises {
                Disguises::None => {
                    counted(count, "puzzle") + " with unread rules or too regular a grid"
                }
                _ => counted(count, "variant"),
            };
            format!("For {kind}, only {disguises} were sought.")
        };
        self.narrower.iter().map(caveat).collect()
    }
}
