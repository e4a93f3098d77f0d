//! From a condition to constraints of the seven kinds. Each part that `and` joins is lowered by
//! itself, in the first of these ways that fits:
//!
//! | the part | becomes |
//! | --- | --- |
//! | a comparison of sums whose terms each have one cell | a linear row |
//! | an `or` of three or more conditions that each have one cell | the row "at least one holds" |
//! | `different` | a group of cells, or a pair for each two terms |
//! | anything else | its decision diagram: as digits, a pair's table, cases or an automaton |
//! | an `or` whose diagram is too large | a part for each half of an `and` within it |

use itertools::Itertools;

use super::diagram::Diagrams;
use super::linear::Separated;
use super::term::Operator::{And, Compare, Different, Or, Sum};
use super::term::{Sign, Term};
use crate::puzzle::constraint::Condition;
use crate::puzzle::{Automaton, Cell, DigitSet, Geometry, Sense};

/// The most work for the diagrams of one condition, in steps, and for one that can be split instead.
const MOST_STEPS: usize = 5_000_000;
const STEPS_BEFORE_SPLITTING: usize = MOST_STEPS / 25;

/// Why a term cannot be lowered, and a cell of the part at fault.
pub struct Refusal {
    pub cell: Cell,
    pub cause: String,
}

/// The constraints that say the same as `condition`. If it never holds, they say so of `any_cell`.
pub fn lower(
    condition: &Term,
    any_cell: Cell,
    geometry: &Geometry,
) -> Result<Vec<Condition>, Refusal> {
    let mut diagrams = Diagrams::new(geometry, MOST_STEPS);
    let (mut lowered, mut open) = (Vec::new(), vec![condition.clone()]);
    while let Some(term) = open.pop() {
        let part = match term.split(&And).into_iter().exactly_one() {
            Ok(part) => part,
            Err(parts) => {
                open.extend(parts.collect_vec().into_iter().rev());
                continue;
            }
        };
        let cells = part.cells();
        if let Some(row) = as_row(&part, geometry) {
            lowered.push(row?);
        } else if let Term::Number(truth) = part {
            lowered.extend((truth == 0).then(|| Condition::allowed(any_cell, DigitSet::default())));
        } else if let Term::Apply(Different, terms) = &part {
            let is_cell = |term: &Term| matches!(term, Term::Digit(_));
            match terms.len() == cells.len() && terms.iter().all(is_cell) {
                true => lowered.push(Condition::all_different(cells)),
                false => open.push(in_pairs(terms, &mut diagrams).ok_or_else(|| too_large(&cells))?),
            }
        } else {
            let halves = distributed(&part);
            let most = halves.as_ref().map(|_| STEPS_BEFORE_SPLITTING);
            match (diagrams.kind(&part, &cells, most), halves) {
                (Some(kind), _) => lowered.push(Condition { kind, cells }),
                (None, Some(halves)) if !diagrams.is_spent() => open.push(halves),
                (None, _) => return Err(too_large(&cells)),
            }
        }
    }
    Ok(lowered)
}

fn too_large(cells: &[Cell]) -> Refusal {
    Refusal {
        cell: cells[0],
        cause: "this ties together more digits than can be listed; \
                state it as smaller conditions, joined by \"and\""
            .into(),
    }
}

fn as_row(part: &Term, geometry: &Geometry) -> Option<Result<Condition, Refusal>> {
    let (sign, left, right) = match part {
        Term::Apply(Compare(sign), sides) => (*sign, sides[0].clone(), sides[1].clone()),
        Term::Apply(Or, _) if part.cells().len() > 2 => {
            (Sign::AtLeast, Sum.of(part.clone().split(&Or)), Term::Number(1))
        }
        _ => return None,
    };
    // Digits are whole, so "less than 0" is "at most -1".
    let (sense, bound) = match sign {
        Sign::Less => (Sense::AtMost, -1),
        Sign::AtMost => (Sense::AtMost, 0),
        Sign::Equal => (Sense::Equal, 0),
        Sign::AtLeast => (Sense::AtLeast, 0),
        Sign::Greater => (Sense::AtLeast, 1),
        Sign::Unequal => return None,
    };
    let difference = Sum.of([left, right.times(-1)]);
    let sum = Separated::of(&difference).ok()?;
    let row = |weights| Condition::linear(weights, sense, bound - sum.constant);
    Some(sum.weights(geometry).map(row))
}

/// That each two of `terms` differ, unless they are too many.
fn in_pairs(terms: &[Term], diagrams: &mut Diagrams) -> Option<Term> {
    /// A pair takes as much memory as this many steps.
    const STEPS: usize = 20;
    diagrams.spend(STEPS.saturating_mul(terms.len().pow(2)))?;
    let differ = |[a, b]: [&Term; 2]| match (a, b) {
        (Term::Number(a), Term::Number(b)) => Term::Number((a != b).into()),
        _ => a.clone().is(Sign::Unequal, b.clone()),
    };
    Some(And.of(terms.iter().array_combinations().map(differ)))
}

/// `a or (b and c)` as `(a or b) and (a or c)`, for the longest `and`.
fn distributed(part: &Term) -> Option<Term> {
    let cases = part.clone().split(&Or).into_iter();
    let mut cases = cases.map(|case| case.split(&And)).collect_vec();
    let place = cases.iter().position_max_by_key(|case| case.len())?;
    let mut first = Some(cases.remove(place)).filter(|longest| longest.len() > 1)?;
    let second = first.split_off(first.len() / 2);
    let with = |half: Vec<Term>| {
        let mut cases = cases.clone();
        cases.insert(place, half);
        Or.of(cases.into_iter().map(|case| And.of(case)))
    };
    Some(And.of([with(first), with(second)]))
}

impl Term {
    /// The decision diagram of this condition on its [`cells`](Self::cells), unless it is too large.
    pub(crate) fn diagram(&self, geometry: &Geometry) -> Option<Automaton> {
        Diagrams::new(geometry, MOST_STEPS).automaton(self, &self.cells())
    }
}
