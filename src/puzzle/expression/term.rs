//! A term of the notation, and its value in a grid.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::nfa::Nfa;
use crate::puzzle::{Cell, Sense};

/// A whole number that may depend on some cells. A condition is a term that is 1 where it holds,
/// and otherwise 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Number(i64),
    Digit(Cell),
    Apply(Operator, Vec<Term>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Sum,
    Product,
    /// The remainder, from 0. A divisor that may not be positive on a board is refused there.
    Mod,
    Abs,
    Min,
    Max,
    Compare(Sign),
    /// The first argument is equal to one of the others.
    In,
    Different,
    /// The automaton accepts the arguments, read in order.
    Regular(Arc<Nfa>),
    Not,
    And,
    Or,
}

/// How the two sides of a comparison stand: in the sense of a linear row, or not in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Is(Sense),
    IsNot(Sense),
}

/// The least and the greatest value that a term may have. It need not reach them.
pub type Span = (i64, i64);

/// No term may pass this, so that every sum of them is exact, even in floating point.
pub(super) const LARGEST: i64 = 1_000_000_000_000_000;

impl Sign {
    pub const LESS: Self = Self::IsNot(Sense::AtLeast);
    pub const AT_MOST: Self = Self::Is(Sense::AtMost);
    pub const EQUAL: Self = Self::Is(Sense::Equal);
    pub const UNEQUAL: Self = Self::IsNot(Sense::Equal);
    pub const AT_LEAST: Self = Self::Is(Sense::AtLeast);
    pub const GREATER: Self = Self::IsNot(Sense::AtMost);

    fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Is(sense) => sense.compares(left, right),
            Self::IsNot(sense) => !sense.compares(left, right),
        }
    }

    fn negated(self) -> Self {
        match self {
            Self::Is(sense) => Self::IsNot(sense),
            Self::IsNot(sense) => Self::Is(sense),
        }
    }

    /// The row that says the same of the difference of the sides: "less than 0" is "at most -1".
    /// "Unequal" has none.
    pub(crate) fn on_whole_numbers(self) -> Option<(Sense, i64)> {
        match self {
            Self::Is(sense) => Some((sense, 0)),
            Self::LESS => Some((Sense::AtMost, -1)),
            Self::GREATER => Some((Sense::AtLeast, 1)),
            Self::UNEQUAL => None,
        }
    }
}

impl Operator {
    /// What it makes of these arguments.
    pub(super) fn apply(&self, values: &[i64]) -> i64 {
        let each = values.iter().copied();
        match self {
            Self::Sum => each.fold(0, i64::saturating_add),
            Self::Product => each.fold(1, i64::saturating_mul),
            Self::Mod => values[0].checked_rem_euclid(values[1]).unwrap_or(0),
            Self::Abs => values[0].saturating_abs(),
            Self::Min | Self::And => each.min().unwrap_or(1),
            Self::Max | Self::Or => each.max().unwrap_or(0),
            Self::Compare(sign) => sign.holds(values[0], values[1]).into(),
            Self::In => values[1..].contains(&values[0]).into(),
            Self::Different => values.iter().all_unique().into(),
            Self::Regular(automaton) => automaton.accepts(values).into(),
            Self::Not => 1 - values[0],
        }
    }

    /// The span of what it makes of arguments that have these spans.
    pub(crate) fn span(&self, spans: &[Span]) -> Span {
        let fold = |step: fn(Span, Span) -> Span| spans.iter().copied().reduce(step);
        let span = match self {
            Self::Sum => fold(|a, b| (a.0.saturating_add(b.0), a.1.saturating_add(b.1))),
            Self::Product => fold(|a, b| {
                let corners = [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)];
                let [p, q, r, s] = corners.map(|(a, b)| a.saturating_mul(b));
                (p.min(q).min(r).min(s), p.max(q).max(r).max(s))
            }),
            Self::Mod => Some((0, spans[1].1 - 1)),
            Self::Abs => {
                let (low, high) = spans[0];
                let [above, below] = [low, high].map(i64::saturating_neg);
                Some((low.max(below).max(0), high.max(above)))
            }
            Self::Min | Self::And => fold(|a, b| (a.0.min(b.0), a.1.min(b.1))),
            Self::Max | Self::Or => fold(|a, b| (a.0.max(b.0), a.1.max(b.1))),
            Self::Compare(sign) => {
                let (left, right) = (spans[0], spans[1]);
                let (low, high) = (
                    left.0.saturating_sub(right.1),
                    left.1.saturating_sub(right.0),
                );
                let outcomes = [low, 0.clamp(low, high), high].map(|gap| sign.holds(gap, 0));
                let (may_fail, may_hold) = (outcomes.contains(&false), outcomes.contains(&true));
                Some(((!may_fail).into(), may_hold.into()))
            }
            Self::Not => Some((1 - spans[0].1, 1 - spans[0].0)),
            Self::In | Self::Different | Self::Regular(_) => Some((0, 1)),
        };
        span.unwrap_or_else(|| (self.apply(&[]), self.apply(&[])))
    }

    /// Whether it makes a condition.
    pub(crate) fn is_logical(&self) -> bool {
        use Operator::*;
        !matches!(self, Sum | Product | Mod | Abs | Min | Max)
    }

    /// Its term of these arguments.
    pub(crate) fn of(self, arguments: impl IntoIterator<Item = Term>) -> Term {
        Term::Apply(self, arguments.into_iter().collect())
    }
}

impl Term {
    /// Its value where the cells hold these digits.
    pub(in crate::puzzle) fn value(&self, digit: &impl Fn(Cell) -> u8) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Digit(cell) => digit(*cell).into(),
            Self::Apply(operator, arguments) => {
                let values = arguments.iter().map(|argument| argument.value(digit));
                operator.apply(&values.collect::<smallvec::SmallVec<[i64; 8]>>())
            }
        }
    }

    /// Its span where the digits run up to `greatest`.
    pub(crate) fn span(&self, greatest: u8) -> Span {
        match self {
            Self::Number(number) => (*number, *number),
            Self::Digit(_) => (1, greatest.into()),
            Self::Apply(operator, arguments) => {
                let spans = arguments.iter().map(|argument| argument.span(greatest));
                operator.span(&spans.collect_vec())
            }
        }
    }

    /// How far from 0 its value can be, unless that of some part may pass [`LARGEST`].
    pub(super) fn magnitude(&self, greatest: u8) -> Option<i64> {
        let (operator, arguments) = match self {
            Self::Number(number) => return Some(number.saturating_abs().max(1)),
            Self::Digit(_) => return Some(greatest.into()),
            Self::Apply(operator, arguments) => (operator, arguments),
        };
        let mut each = arguments
            .iter()
            .map(|argument| argument.magnitude(greatest));
        let magnitude = match operator {
            Operator::Product => each.try_fold(1, |all: i64, one| all.checked_mul(one?)),
            _ => each.try_fold(0, |all: i64, one| all.checked_add(one?)),
        };
        let magnitude = magnitude.filter(|&magnitude| magnitude <= LARGEST)?;
        Some(if operator.is_logical() { 1 } else { magnitude })
    }

    /// How many numbers, cells and operators it has.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Apply(_, arguments) => 1 + arguments.iter().map(Self::size).sum::<usize>(),
            _ => 1,
        }
    }

    /// Its cells, each once, in the order in which a diagram reads them. That is as it names them,
    /// but an argument moves up to the first with which it shares a cell, so that cell is soon forgotten.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let arguments = match self {
            Self::Number(_) => return Vec::new(),
            Self::Digit(cell) => return vec![*cell],
            Self::Apply(_, arguments) => arguments,
        };
        let (mut cells, mut groups) = (Vec::new(), FxHashMap::default());
        for (place, own) in arguments.iter().map(Self::cells).enumerate() {
            let shared = own.iter().filter_map(|cell| groups.get(cell)).min();
            let group = *shared.unwrap_or(&place);
            for cell in own {
                groups.entry(cell).or_insert_with(|| {
                    cells.push(cell);
                    group
                });
            }
        }
        cells.sort_by_key(|cell| groups[cell]);
        cells
    }

    /// This multiple of it.
    pub(crate) fn times(self, factor: i64) -> Self {
        match factor {
            1 => self,
            _ => Operator::Product.of([Self::Number(factor), self]),
        }
    }

    /// The condition that it stands in `sign` to `right`.
    pub(crate) fn is(self, sign: Sign, right: Self) -> Self {
        Operator::Compare(sign).of([self, right])
    }

    /// The condition that each two of `terms` differ. Its size is the square of theirs.
    pub(crate) fn pairwise_different(terms: &[Self]) -> Self {
        let differ = |[a, b]: [&Self; 2]| match (a, b) {
            (Self::Number(a), Self::Number(b)) => Self::Number((a != b).into()),
            _ => a.clone().is(Sign::UNEQUAL, b.clone()),
        };
        Operator::And.of(terms.iter().array_combinations().map(differ))
    }

    /// The opposite condition, with the `not` moved inwards as far as it goes.
    pub(crate) fn negated(self) -> Self {
        use Operator::*;
        match self {
            Self::Number(truth) => Self::Number(1 - truth),
            Self::Apply(And, parts) => Or.of(parts.into_iter().map(Self::negated)),
            Self::Apply(Or, parts) => And.of(parts.into_iter().map(Self::negated)),
            Self::Apply(Compare(sign), sides) => Self::Apply(Compare(sign.negated()), sides),
            Self::Apply(Not, mut inner) => inner.remove(0),
            other => Not.of([other]),
        }
    }

    /// The conditions that `joint`, which is `And` or `Or`, joins into this one.
    pub(crate) fn split(self, joint: &Operator) -> Vec<Self> {
        let term = match self {
            Self::Apply(Operator::Not, mut inner) => match inner.remove(0) {
                Self::Apply(Operator::Not, mut twice) => return twice.remove(0).split(joint),
                once => once.negated(),
            },
            other => other,
        };
        match term {
            Self::Apply(operator, parts) if operator == *joint => (parts.into_iter())
                .flat_map(|part| part.split(joint))
                .collect(),
            other => vec![other],
        }
    }

    /// It as a constant, and multiples of terms that are no sums or multiples themselves.
    pub(crate) fn summands(&self) -> (i64, Vec<(i64, &Self)>) {
        let (mut constant, mut summands, mut open) = (0_i64, Vec::new(), vec![(1_i64, self)]);
        while let Some((factor, term)) = open.pop() {
            match term {
                Self::Number(number) => {
                    constant = constant.saturating_add(factor.saturating_mul(*number));
                }
                Self::Apply(Operator::Sum, terms) => {
                    open.extend(terms.iter().rev().map(|term| (factor, term)));
                }
                Self::Apply(Operator::Product, factors) => match &factors[..] {
                    [Self::Number(number), other] => {
                        open.push((factor.saturating_mul(*number), other));
                    }
                    _ => summands.push((factor, term)),
                },
                _ => summands.push((factor, term)),
            }
        }
        (constant, summands)
    }
}
