//! Words for the groups of a hand-in that forbid a valid grid.

use std::collections::HashSet;

use itertools::Itertools;

use super::vocabulary::{Vocabulary, area, demand};
use crate::ilp::matrix::Row;
use crate::marking::grade::checks::{CORE, GIVENS, TooTight};
use crate::marking::grade::hand_in::{Group, RowKind};
use crate::marking::grade::outcome::Fault;
use crate::marking::grade::side::is_plain_sum;
use crate::puzzle::{Cell, some_of};

/// Groups that are too tight in the same way make one fault.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mistake {
    NoVariable,
    NoGoodCut,
    WrongGiven,
    WrongRightSide,
    WrongCells,
    Auxiliary,
    Other,
}

pub fn faults(vocabulary: &Vocabulary, too_tight: &[TooTight]) -> Vec<Fault> {
    let kind_of = |tight: &TooTight| (mistake(vocabulary, tight), tight.part);
    // What forbids a solution is the plainest, so it comes first.
    let puzzle = &vocabulary.standard.puzzle;
    let order = |tight: &TooTight| (!puzzle.is_solution(&tight.grid), tight.group);
    let too_tight = too_tight.iter().sorted_by_cached_key(|one| order(one));
    let groups = too_tight.into_group_map_by(|tight| kind_of(tight));
    let groups = groups
        .into_iter()
        .sorted_by_key(|(_, group)| order(group[0]));
    groups
        .map(|((mistake, _), group)| fault(vocabulary, mistake, &group))
        .collect()
}

fn mistake(vocabulary: &Vocabulary, tight: &TooTight) -> Mistake {
    let (group, standard) = (&vocabulary.hand_in.groups[tight.group], vocabulary.standard);
    let is_cut = |row: &Row| {
        let (solution, givens) = (
            standard.binaries.point(&tight.grid),
            standard.puzzle.givens(),
        );
        let is_same_sign = |a: f64, j: usize| {
            (a * row.terms[0].1 > 0.0) == (solution[j] == solution[row.terms[0].0])
        };
        standard.puzzle.is_solution(&tight.grid)
            && standard
                .binaries
                .0
                .cells()
                .all(|cell| givens[cell] != 0 || group.cells.contains(&cell))
            && row.terms.iter().all(|&(j, a)| is_same_sign(a, j))
    };
    match group.plain() {
        None => Mistake::Auxiliary,
        Some(_) if vocabulary.hand_in.kind(group) == RowKind::Absent => Mistake::NoVariable,
        Some(row) if !row.terms.is_empty() && standard.row_like(row).is_some() => {
            Mistake::WrongRightSide
        }
        Some(_)
            if group.cells.len() == 1
                && (tight.part == GIVENS || vocabulary.hand_in.kind(group) == RowKind::Bounds) =>
        {
            Mistake::WrongGiven
        }
        Some(row) if row.terms.len() > 2 && is_cut(row) => Mistake::NoGoodCut,
        Some(row) if tight.part == CORE && is_plain_sum(row) && !row.terms.is_empty() => {
            Mistake::WrongCells
        }
        Some(_) => Mistake::Other,
    }
}

fn fault(vocabulary: &Vocabulary, mistake: Mistake, alike: &[&TooTight]) -> Fault {
    let groups = || {
        alike
            .iter()
            .map(|tight| &vocabulary.hand_in.groups[tight.group])
    };
    let (grid, group) = (&alike[0].grid, &vocabulary.hand_in.groups[alike[0].group]);
    let name = vocabulary.rows(group.places.iter().copied());
    let mut message = match (mistake, group.plain()) {
        (Mistake::NoVariable, _) => {
            let needed = alike.iter().map(|tight| {
                let cell = vocabulary.hand_in.groups[tight.group].cells[0];
                match vocabulary.hand_in.value_offset {
                    Some(_) => cell.to_string(),
                    None => format!("{} in {cell}", vocabulary.digit(tight.grid[cell])),
                }
            });
            let why = match vocabulary.standard.puzzle.is_solution(grid) {
                true => ". Does a loop stop one short?",
                false => ", which no given rules out",
            };
            format!("the model has no variable for {}{why}", some_of(needed, 3))
        }
        (Mistake::NoGoodCut, _) => format!(
            "{name} is a no-good cut, which forbids the solution that it was added after. Write the file before you add it"
        ),
        (Mistake::WrongGiven, Some(row)) => {
            format!("{name} {}", wrong_given(vocabulary, alike[0], row))
        }
        (Mistake::WrongRightSide, Some(row)) => {
            let place = vocabulary
                .standard
                .row_like(row)
                .expect("that is the mistake");
            let (meant, subject) = (
                &vocabulary.standard.matrix.rows[place],
                vocabulary.subject(place),
            );
            let factor = row.terms[0].1 / meant.terms[0].1;
            let (one, other) = (factor * meant.lower, factor * meant.upper);
            let right = demand(&Row::new("", one.min(other), [], one.max(other)));
            format!(
                "{name} says {} for {subject}, where {right} is right",
                demand(row)
            )
        }
        (Mistake::WrongCells, Some(row)) => {
            format!("{name} {}", wrong_cells(vocabulary, group, row))
        }
        _ if group.cells.is_empty() => {
            format!("no values of the auxiliary variables meet {name}, whatever the grid")
        }
        _ => ruling_out(vocabulary, alike[0], &name),
    };
    let others = groups().flat_map(|group| group.places.iter().copied());
    let said: HashSet<_> = group
        .places
        .iter()
        .map(|&place| vocabulary.row(place))
        .collect();
    let others = others.filter(|&place| !said.contains(&vocabulary.row(place)));
    let others = vocabulary.rows(others);
    if !others.is_empty() && mistake != Mistake::NoVariable {
        let stop = if message.ends_with('?') { "" } else { "." };
        message += &format!("{stop} The same goes for {others}");
    }
    Fault {
        message,
        rows: vocabulary.row_names(groups().flat_map(|group| group.places.iter().copied())),
        cells: groups()
            .flat_map(|group| group.cells.iter().copied())
            .sorted()
            .dedup()
            .collect(),
        part: alike[0].part,
    }
}

/// The digits that a group forbids, and its rows with those digits in them.
fn ruling_out(vocabulary: &Vocabulary, tight: &TooTight, name: &str) -> String {
    let (hand_in, group) = (vocabulary.hand_in, &vocabulary.hand_in.groups[tight.group]);
    let allowing = tight
        .clue
        .map_or("the rules allow".into(), |clue| format!("{clue} allows"));
    let verb = if group.places.len() == 1 {
        "rules"
    } else {
        "rule"
    };
    let message = format!(
        "{name} {verb} out {}, which {allowing}",
        vocabulary.holding(&group.cells, &tight.grid)
    );
    let mut point = hand_in.point(&tight.grid);
    let broken = |point: &[f64]| {
        let mut places = group.places.iter();
        let place = places.find(|&&place| !hand_in.matrix.rows[place].holds(point))?;
        Some(vocabulary.with_values(*place, point))
    };
    match group.auxiliaries[..] {
        [] => format!("{message}. There {}", broken(&point).unwrap_or_default()),
        [switch] if hand_in.columns[switch].is_binary() => {
            let cases = [0.0, 1.0].into_iter().filter_map(|value| {
                point[switch] = value;
                Some(format!(
                    "With {} at {value}, {}",
                    vocabulary.variable(switch),
                    broken(&point)?
                ))
            });
            format!("{message}. {}. Is a big M too small?", { cases }.join(". "))
        }
        _ => format!("{message}, whatever the values of their auxiliary variables"),
    }
}

fn wrong_given(vocabulary: &Vocabulary, tight: &TooTight, row: &Row) -> String {
    let (binaries, cell) = (
        &vocabulary.standard.binaries,
        vocabulary.hand_in.groups[tight.group].cells[0],
    );
    let is_allowed = |&digit: &u8| row.allows(row.coefficient(binaries.of(cell, digit)));
    let given = vocabulary.standard.puzzle.givens()[cell];
    match (binaries.0.digits().filter(is_allowed).exactly_one(), given) {
        (Ok(digit), 0) => format!(
            "puts {} in {cell}, which the puzzle leaves blank",
            vocabulary.digit(digit)
        ),
        (Ok(digit), _) if digit != given => {
            format!(
                "puts {} in {cell}, where the puzzle gives {}",
                vocabulary.digit(digit),
                vocabulary.digit(given)
            )
        }
        _ => format!(
            "keeps {} out of {cell}, where a valid grid has it",
            vocabulary.digit(tight.grid[cell])
        ),
    }
}

fn wrong_cells(vocabulary: &Vocabulary, group: &Group, row: &Row) -> String {
    let standard = vocabulary.standard;
    if let Some((place, slip)) = vocabulary.slip(group.places[0], standard.plain_rules()) {
        return format!(
            "is nearly the constraint for {}, but it {slip}",
            vocabulary.subject(place)
        );
    }
    let digits = row
        .columns()
        .filter_map(|column| Some(standard.binaries.meaning(column)?.1));
    let digits = digits.sorted().dedup().collect_vec();
    if digits.len() > 1 {
        let digits = some_of(digits.iter().map(|&digit| vocabulary.digit(digit)), 9);
        return format!(
            "adds up the digits {digits} in {}, and no rule makes that {}",
            area(&group.cells),
            demand(row)
        );
    }
    // It was meant to be the house of its own shape that it has most cells in common with.
    let is_line = |cells: &[Cell]| {
        cells.iter().map(|cell| cell.row()).all_equal()
            || cells.iter().map(|cell| cell.column()).all_equal()
    };
    let houses = standard.plain_rules().filter_map(|place| {
        let about = Some(standard.about(place)).filter(|about| about.digit == Some(digits[0]))?;
        let cells = standard.binaries.cells_of(&standard.matrix.rows[place]);
        let shared = cells
            .iter()
            .filter(|cell| group.cells.contains(cell))
            .count();
        let is_alike = is_line(&cells) == is_line(&group.cells)
            && shared * 3 > cells.len().max(group.cells.len());
        is_alike.then_some((shared, about.source.noun()))
    });
    let noun = houses
        .max()
        .map_or("row, column or block", |(_, noun)| noun);
    format!("covers {}, which is no {noun}", area(&group.cells))
}
