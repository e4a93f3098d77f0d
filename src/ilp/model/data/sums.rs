//! Linear rows over the digits of some cells.

use std::collections::BTreeMap;

use compact_str::format_compact;
use itertools::iproduct;

use super::clues::Clues;
use super::groups::Groups;
use crate::ilp::model::algebra::Index::d;
use crate::ilp::model::algebra::{Expr, Key, Parameter, Ranges, Set};
use crate::ilp::model::symbols::place;
use crate::puzzle::{Constraint, Geometry, Kind, Linear, Sense, Weight};

/// Rows with one sense, whose weights are all multiples of the digits or are not.
pub struct Sums {
    pub group: Groups,
    /// What the digit d in (r,c) adds.
    pub weight: Expr,
    /// That weight divided by d, if it is the same for every d.
    pub multiple: Option<Expr>,
    pub sense: Sense,
    pub total: Expr,
}

fn linear(constraint: &Constraint) -> Option<&Linear> {
    match &constraint.kind {
        Kind::Linear(linear) => Some(linear),
        _ => None,
    }
}

impl Sums {
    pub fn of(rule: &Clues) -> Vec<Self> {
        let senses = [
            (Sense::Equal, "equal"),
            (Sense::AtMost, "at_most"),
            (Sense::AtLeast, "at_least"),
        ];
        let selection = |((sense, name), in_digits)| {
            let fits = |row: &Linear| row.sense == sense && row.is_in_digits() == in_digits;
            let tag = format_compact!("{}{name}", if in_digits { "" } else { "table_" });
            let clues = rule.select(&tag, |one| linear(one).is_some_and(fits))?;
            Some(Self::new(&clues, sense, in_digits))
        };
        iproduct!(senses, [true, false])
            .filter_map(selection)
            .collect()
    }

    fn new(clues: &Clues, sense: Sense, in_digits: bool) -> Self {
        let group = Groups::of(clues);
        let entries = clues.members.iter().flat_map(|&(number, constraint)| {
            let keys = constraint
                .cells
                .iter()
                .map(move |&cell| [number].into_iter().chain(place(cell)).collect());
            keys.zip(linear(constraint).map_or(&[][..], |row| &row.weights))
        });
        let weight = Parameter {
            name: format_compact!("{}_weight", clues.name),
            ..weights(
                (&group, &group.cells).sets(),
                entries,
                clues.geometry,
                in_digits,
            )
        };
        let all_are_one = weight.values.values().all(|&weight| weight == 1);
        let weight = Expr::from(weight);
        let total = group.totals(clues, |one| linear(one).map_or(0, |row| row.total));
        Self {
            multiple: in_digits.then(|| weight.clone()),
            weight: match (in_digits, all_are_one) {
                (true, true) => d.into(),
                (true, false) => weight * d,
                (false, _) => weight,
            },
            sense,
            total: match total.values.values().all(|&total| total == 0) {
                true => 0.into(),
                false => total.into(),
            },
            group,
        }
    }
}

/// The weight of each of `entries`: one number if it is `per_unit` of the digit, or one for each d.
pub(super) fn weights<'a>(
    mut over: Vec<Set>,
    entries: impl Iterator<Item = (Key, &'a Weight)>,
    geometry: &Geometry,
    per_unit: bool,
) -> Parameter {
    let mut values = BTreeMap::new();
    for (key, weight) in entries {
        if per_unit {
            values.insert(key, weight.of(1).into());
        } else {
            let with = |digit: u8| key.iter().copied().chain([digit.into()]).collect();
            values.extend(
                geometry
                    .digits()
                    .map(|digit| (with(digit), weight.of(digit).into())),
            );
        }
    }
    over.extend(d.sets().into_iter().filter(|_| !per_unit));
    Parameter {
        name: "weight".into(),
        symbol: "w",
        words: match per_unit {
            true => "the coefficient of the digit in (r,c)".into(),
            false => "what (r,c) adds to the sum when it holds d".into(),
        },
        plain: None,
        over,
        values,
    }
}
