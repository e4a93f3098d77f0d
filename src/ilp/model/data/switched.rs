//! Conditions as inequalities in the digits, which binaries switch on and off.

use std::collections::BTreeMap;

use compact_str::format_compact;

use super::clues::{Clues, key};
use super::groups::Groups;
use crate::ilp::model::algebra::Index::{c, i, j, k, r};
use crate::ilp::model::algebra::{Alternative, Array, Expr, Key, Parameter, Set};
use crate::ilp::model::big_m::{self, BigM, Unknown};
use crate::ilp::model::options::ModelError;
use crate::ilp::model::symbols::{place, up_to};
use crate::puzzle::Puzzle;

/// The inequalities i of each condition k. Each has some `cells` with a `weight`, and perhaps some
/// binaries with their multiples.
pub struct Switched {
    pub group: Groups,
    pub inequalities: Set,
    pub cells: Set,
    pub weight: Expr,
    pub binaries: Option<(Set, Expr)>,
    pub least: Expr,
}

impl Switched {
    pub fn of(rule: &Clues, puzzle: &Puzzle) -> Result<Option<Self>, ModelError> {
        let too_large = || ModelError::TooLargeForBigM(rule.family);
        let mut forms = BTreeMap::new();
        for (constraint, condition) in big_m::conditions(puzzle, rule.constraints()) {
            let form = BigM::of(condition, rule.geometry).ok_or_else(too_large)?;
            forms.extend((!form.inequalities.is_empty()).then_some((key(constraint), form)));
        }
        let Some(clues) = rule.select("switch", |one| forms.contains_key(&key(one))) else {
            return Ok(None);
        };
        let (mut counts, mut all) = (Vec::new(), Vec::new());
        let (mut cells, mut binaries) = (Vec::new(), Vec::new());
        let [mut weights, mut multiples, mut least] = [(); 3].map(|()| BTreeMap::<Key, i64>::new());
        for &(number, constraint) in &clues.members {
            let form = &forms[&key(constraint)];
            counts.push(([number], up_to(form.inequalities.len())));
            all.push(([number], up_to(form.binaries.len())));
            for (row, inequality) in (1..).zip(&form.inequalities) {
                let (left, mut own_cells, mut own_binaries) =
                    (inequality.left(), Vec::new(), Vec::new());
                let at = |indices: &[i32]| [&[number, row], indices].concat().into();
                for (unknown, coefficient) in left.terms {
                    i32::try_from(coefficient).map_err(|_| too_large())?;
                    match unknown {
                        Unknown::Digit(cell) => {
                            own_cells.push(place(cell));
                            weights.insert(at(&place(cell)), coefficient)
                        }
                        Unknown::Binary(place) => {
                            own_binaries.push([place as i32 + 1]);
                            multiples.insert(at(&[place as i32 + 1]), coefficient)
                        }
                    };
                }
                least.insert(at(&[]), -left.constant);
                cells.push(([number, row], own_cells));
                binaries.push(([number, row], own_binaries));
            }
        }

        let (group, noun) = (Groups::of(&clues), rule.family.noun);
        let inequalities = Set::keyed(clues.set_name("INEQUALITIES"), [k], [i], counts)
            .written("", "each of its inequalities i");
        let cells = Set::keyed(clues.set_name("DIGITS"), [k, i], [r, c], cells)
            .written("C", "the cells in inequality i");
        let binaries = Set::keyed(clues.set_name("BINARIES"), [k, i], [j], binaries)
            .written("B", "its binaries");
        let parameter = |name: &str, symbol, words: &str, last: Option<&Set>, values| Parameter {
            name: format_compact!("{}_{name}", clues.name),
            symbol,
            words: words.into(),
            plain: None,
            over: [&group.each, &inequalities]
                .into_iter()
                .chain(last)
                .cloned()
                .collect(),
            values,
        };
        let all = Set::keyed(clues.set_name("CASES"), [k], [j], all)
            .written("J", format_compact!("the cases of {noun} k"));
        let words = format_compact!("is 1 when case j of {noun} k is chosen");
        let z = std::sync::Arc::new(Array::choice(
            Alternative::Case,
            rule.family,
            (&group, all),
            words,
        ));
        let switches = (!multiples.is_empty()).then(|| {
            let words = "the coefficient of a binary, such as M or -M";
            Expr::from(parameter("m", "M", words, Some(&binaries), multiples)) * z.member()
        });
        let words = "the coefficient of the digit in (r,c)";
        Ok(Some(Self {
            weight: parameter("factor", "w", words, Some(&cells), weights).into(),
            least: parameter("least", "T", "its right-hand side", None, least).into(),
            binaries: switches.map(|switches| (binaries, switches)),
            group,
            inequalities,
            cells,
        }))
    }
}
