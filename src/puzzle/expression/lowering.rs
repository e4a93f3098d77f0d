//! From a condition to constraints of the seven kinds. Each part that `and` joins is lowered by
//! itself, in the first of these ways that fits:
//!
//! | the part | becomes |
//! | --- | --- |
//! | a comparison of sums whose terms each have one cell | a linear row |
//! | an `or` of three or more conditions that each have one cell | the row "at least one holds" |
//! | `different` | a group of cells, or a pair for each two terms |
//! | anything else | its decision diagram: as digits, a pair's table, cases or an automaton |
//! | `a or (b and c)` whose diagram is large | the parts `a or b` and `a or c` |
//! | any other `or` whose diagram is large | the diagrams of its cases, side by side |

use itertools::Itertools;

use super::diagram::Diagrams;
use super::error::SyntaxError;
use super::linear::Separated;
use super::statement::{STEPS_FOR_A_TERM, Statement};
use super::term::Operator::{And, Compare, Different, Or, Sum};
use super::term::{Sign, Term};
use crate::puzzle::constraint::Requirement;
use crate::puzzle::{Automaton, DigitSet, Geometry, Kind};

/// The most work for the diagrams of one condition, in steps, and for one that can be split instead.
const MOST_STEPS: usize = 5_000_000;
const STEPS_BEFORE_SPLITTING: usize = MOST_STEPS / 25;

const TOO_LARGE: &str = "this ties together more digits than can be listed; name first the cells \
    that belong together, or state it as smaller conditions";

/// The constraints that say the same as a condition, and the work that their diagrams took.
#[derive(Debug)]
pub struct Lowered {
    pub requirements: Vec<Requirement>,
    pub steps: usize,
}

/// Fails with what does not fit the board.
pub fn lower(condition: &Statement, geometry: &Geometry) -> Result<Lowered, SyntaxError> {
    condition.check(geometry)?;
    let mut diagrams = Diagrams::new(geometry, MOST_STEPS);
    let (mut lowered, mut open) = (Vec::new(), vec![condition.term.clone()]);
    while let Some(term) = open.pop() {
        let part = match term.split(&And).into_iter().exactly_one() {
            Ok(part) => part,
            Err(parts) => {
                open.extend(parts.collect_vec().into_iter().rev());
                continue;
            }
        };
        let cells = part.cells();
        let too_large = || condition.error_at(cells[0], TOO_LARGE);
        if let Some(row) = as_row(&part, condition, geometry) {
            lowered.push(row?);
        } else if let Term::Number(truth) = part {
            let never = || Requirement::allowed(condition.cells()[0], DigitSet::default());
            lowered.extend((truth == 0).then(never));
        } else if let Term::Apply(Different, terms) = &part {
            let is_cell = |term: &Term| matches!(term, Term::Digit(_));
            if terms.len() == cells.len() && terms.iter().all(is_cell) {
                lowered.push(Requirement::all_different(cells));
            } else {
                let steps = STEPS_FOR_A_TERM * part.size().saturating_mul(terms.len());
                diagrams.spend(steps).ok_or_else(too_large)?;
                open.push(Term::pairwise_different(terms));
            }
        } else {
            let cases = part.clone().split(&Or);
            let most = if cases.len() > 1 {
                STEPS_BEFORE_SPLITTING
            } else {
                MOST_STEPS
            };
            if let Some(kind) = diagrams.kind(&part, &cells, most) {
                lowered.push(Requirement { kind, cells });
            } else if let Some(parts) = distributed(&cases, &mut diagrams) {
                open.push(parts);
            } else {
                let each = cases.iter().map(|case| diagrams.automaton(case, &cells));
                let each = each.collect::<Option<_>>().ok_or_else(too_large)?;
                let kind = Kind::Automaton(Automaton::union(each, cells.len()).into());
                lowered.push(Requirement { kind, cells });
            }
        }
    }
    Ok(Lowered {
        requirements: lowered,
        steps: MOST_STEPS - diagrams.steps_left,
    })
}

fn as_row(
    part: &Term,
    source: &Statement,
    geometry: &Geometry,
) -> Option<Result<Requirement, SyntaxError>> {
    let (sign, left, right) = match part {
        Term::Apply(Compare(sign), sides) => (*sign, sides[0].clone(), sides[1].clone()),
        Term::Apply(Or, _) if part.cells().len() > 2 => (
            Sign::AT_LEAST,
            Sum.of(part.clone().split(&Or)),
            Term::Number(1),
        ),
        _ => return None,
    };
    let (sense, bound) = sign.on_whole_numbers()?;
    let difference = Sum.of([left, right.times(-1)]);
    let sum = Separated::of(&difference).ok()?;
    let row = |weights| Requirement::linear(weights, sense, bound - sum.constant);
    Some(sum.weights(source, geometry).map(row))
}

/// `a or (b and c)` as `(a or b) and (a or c)`, if only one of the `cases` has parts.
fn distributed(cases: &[Term], diagrams: &mut Diagrams) -> Option<Term> {
    let each = cases.iter().map(|case| case.clone().split(&And));
    let (long, short): (Vec<_>, Vec<_>) = each.partition(|parts| parts.len() > 1);
    let (parts, others) = (long.into_iter().exactly_one().ok()?, short.concat());
    diagrams
        .spend(STEPS_FOR_A_TERM * parts.len() * others.iter().map(Term::size).sum::<usize>())?;
    let with = |part| Or.of(others.iter().cloned().chain([part]));
    Some(And.of(parts.into_iter().map(with)))
}

impl Term {
    /// The decision diagram of this condition on its [`cells`](Self::cells), unless it is too large.
    pub(crate) fn diagram(&self, geometry: &Geometry) -> Option<Automaton> {
        Diagrams::new(geometry, MOST_STEPS).automaton(self, &self.cells())
    }
}
