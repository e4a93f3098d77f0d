//! The canonical form of a variant, under the turns and reflections of its board.
//!
//! It is made of constraints and names no rule. So an isometry counts exactly when it carries the
//! rules along, and two puzzles of one form have the same solutions but for the disguise.

use itertools::{Itertools, iproduct};

use crate::puzzle::{Cell, Constraint, Geometry, Isometry, Kind, Puzzle};

/// The givens, and each constraint spelled out as numbers, in sorted order.
pub type Form = (Vec<u8>, Vec<Vec<u128>>);

/// Whether no rule tells one digit from another, so that the digits can be renamed.
pub fn has_alike_digits(constraints: &[Constraint]) -> bool {
    constraints.iter().all(|it| it.kind.treats_digits_alike())
}

/// The least form of the puzzle's eight images.
pub fn canonical(puzzle: &Puzzle, constraints: &[Constraint]) -> Form {
    let (geometry, renames) = (puzzle.geometry(), has_alike_digits(constraints));
    let image = |isometry: &Isometry| {
        // The image of a board need not be the same board, but it fits into this square.
        let side = geometry.rows().max(geometry.columns());
        let index = |cell: Cell| {
            let image = isometry.image(cell, geometry);
            image.row() * side + image.column()
        };
        let mut givens = vec![0; side * side];
        for (cell, digit) in puzzle.givens().filled() {
            givens[index(cell)] = digit;
        }
        if renames {
            rename(&mut givens);
        }
        let spelled = constraints.iter().map(|constraint| {
            let cells = constraint.cells.iter().map(|&cell| index(cell) as u128);
            spell(&constraint.kind, &cells.collect_vec(), geometry)
        });
        (givens, spelled.sorted_unstable().dedup().collect())
    };
    Isometry::ALL.iter().map(image).min().unwrap_or_default()
}

/// Names the digits in the order of their first use.
fn rename(digits: &mut [u8]) {
    let (mut names, mut used) = ([0; 256], 0);
    for digit in digits.iter_mut().filter(|digit| **digit != 0) {
        let name = &mut names[usize::from(*digit)];
        if *name == 0 {
            used += 1;
            *name = used;
        }
        *digit = *name;
    }
}

/// A constraint on `cells` as numbers: a code for its kind, its cells and its data. Different
/// demands never have one spelling, and only an automaton depends on the order of its cells.
fn spell(kind: &Kind, cells: &[u128], geometry: &Geometry) -> Vec<u128> {
    let mut order = (0..cells.len()).collect_vec();
    if !matches!(kind, Kind::Automaton(_)) {
        order.sort_unstable_by_key(|&place| cells[place]);
    }
    let (code, data) = match kind {
        Kind::Allowed(digits) => (0, vec![digits.bits()]),
        Kind::AllDifferent => (1, Vec::new()),
        Kind::DistinctSum(sum) => (2, vec![u128::from(*sum)]),
        Kind::Pair(relation) => {
            let partners = |own| match order[0] {
                0 => relation.partners(own),
                _ => geometry.digits_where(|other| relation.allows(other, own)),
            };
            (
                3,
                geometry.digits().map(|own| partners(own).bits()).collect(),
            )
        }
        Kind::Linear(row) => {
            let weights = iproduct!(&order, geometry.digits());
            let weights = weights.map(|(&place, digit)| row.weights[place].of(digit) as u128);
            (
                4,
                weights
                    .chain([row.sense as u128, row.total as u128])
                    .collect(),
            )
        }
        Kind::Cases(cases) => {
            let sets = cases
                .cases
                .iter()
                .map(|sets| order.iter().map(|&place| sets[place].bits()).collect_vec());
            let sets = sets.sorted_unstable().flatten();
            (5, sets.chain([u128::from(cases.all_different)]).collect())
        }
        Kind::Automaton(automaton) => {
            let steps = (0..).zip(&automaton.layers).flat_map(|(place, layer)| {
                (layer.iter()).flat_map(move |step| {
                    [
                        place,
                        step.from as u128,
                        step.digits.bits(),
                        step.to as u128,
                    ]
                })
            });
            (6, steps.collect())
        }
    };
    let cells = order.iter().map(|&place| cells[place]);
    [code, order.len() as u128]
        .into_iter()
        .chain(cells)
        .chain(data)
        .collect()
}
