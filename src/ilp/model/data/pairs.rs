//! Pairs of cells that differ.

use std::collections::HashSet;
use std::sync::Arc;

use compact_str::format_compact;
use itertools::Itertools;

use super::clues::Clues;
use crate::ilp::model::algebra::Index::{c, d, e, r, s, t};
use crate::ilp::model::algebra::{Array, Set, VariableKind};
use crate::ilp::model::symbols::place;
use crate::puzzle::{Cell, Constraint, Kind, Naming, Relation, Storage};

/// Pairs (r,c), (s,t) that differ under a rule that holds all over the grid.
pub struct Pairs {
    pub cells: Set,
    /// Each (d,e) with d = e.
    pub clashes: Set,
    pub stem: String,
    pub sentence: &'static str,
}

/// The pairs that one rule makes differ and no earlier rule does, and the binaries that order them.
pub struct Orders {
    pub cells: Set,
    pub b: Arc<Array>,
    pub stem: String,
    pub sentence: String,
}

const EACH_PAIR: &str = "each such pair of cells (r,c), (s,t)";

pub(super) fn relation(pair: &Constraint) -> Option<&Relation> {
    match &pair.kind {
        Kind::Pair(relation) => Some(relation),
        _ => None,
    }
}

/// Whether `pair` is stated by [`Pairs`], with a row for each digit.
pub fn only_differs(pair: &Constraint) -> bool {
    pair.family.naming == Naming::Everywhere && relation(pair).is_some_and(Relation::is_different)
}

pub(super) fn places(first: Cell, second: Cell) -> [i32; 4] {
    let ([row, column], [other_row, other_column]) = (place(first), place(second));
    [row, column, other_row, other_column]
}

impl Pairs {
    pub fn of(rule: &Clues) -> Option<Self> {
        let clues = rule.select("differ", only_differs)?;
        let pairs = clues
            .constraints()
            .map(|pair| places(pair.cells[0], pair.cells[1]));
        let same = rule.geometry.digits().map(|digit| [digit.into(); 2]);
        Some(Self {
            cells: Set::listed(clues.set_name("PAIRS"), [r, c, s, t], pairs).written("", EACH_PAIR),
            clashes: Set::listed("SAME_DIGITS", [d, e], same)
                .written("", "each digit d, with e = d"),
            stem: rule.family.stem().to_string(),
            sentence: rule.family.sentence,
        })
    }
}

impl Orders {
    /// One for each of `rules`.
    pub fn of(rules: &[Clues]) -> Vec<Option<Self>> {
        let mut stated = HashSet::new();
        let mut by_rule = Vec::new();
        for rule in rules {
            // Any other relation has inequalities of its own, which keep its digits apart.
            let groups = rule.constraints().filter(|one| match relation(one) {
                Some(relation) => relation.is_different(),
                None => one.kind.is_all_different(),
            });
            let pairs = groups.flat_map(|group| group.cells.iter().copied().array_combinations());
            let pairs = pairs.map(|[one, other]| places(one.min(other), one.max(other)));
            by_rule.push(pairs.filter(|&pair| stated.insert(pair)).collect_vec());
        }
        let all = Set::listed("PAIRS", [r, c, s, t], by_rule.iter().flatten().copied());
        let all = all.written("", "each two cells (r,c), (s,t) that differ");
        let b = Arc::new(Array::new(
            "b",
            VariableKind::Larger,
            all,
            "is 1 when v_r_c is greater than v_s_t",
        ));
        let orders = |(rule, pairs): (&Clues, Vec<_>)| {
            let noun = rule.family.noun;
            (!pairs.is_empty()).then(|| Self {
                cells: Set::listed(rule.set_name("PAIRS"), [r, c, s, t], pairs).written(
                    "",
                    format_compact!("{EACH_PAIR} that was not stated before"),
                ),
                b: b.clone(),
                stem: rule.family.stem().to_string(),
                sentence: match rule.family.storage == Storage::Flag {
                    true => rule.family.sentence.to_owned(),
                    false => format!("Any two cells in each {noun} differ."),
                },
            })
        };
        rules.iter().zip(by_rule).map(orders).collect()
    }
}
