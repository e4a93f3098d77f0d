//! Words for rows of plain Sudoku that a hand-in fails to demand.

use std::collections::HashMap;

use itertools::Itertools;

use super::vocabulary::{Vocabulary, demand, numbered};
use crate::ilp::RowSource;
use crate::ilp::matrix::is_whole;
use crate::marking::grade::checks::part_of;
use crate::marking::grade::hand_in::Group;
use crate::marking::grade::outcome::Fault;
use crate::marking::grade::side::LeftSide;
use crate::puzzle::{Cell, Origin, plural, some_of};

/// `places` are those of the standard rows. The message speaks of the first of `points` that breaks one.
pub fn missing_rows(
    vocabulary: &Vocabulary,
    source: RowSource,
    places: &[usize],
    points: &[&[f64]],
) -> Fault {
    let (standard, hand_in) = (vocabulary.standard, vocabulary.hand_in);
    let twins = hand_in
        .groups
        .iter()
        .filter_map(|own| Some((standard.row_like(own.plain()?)?, own)));
    let twins: HashMap<usize, &Group> = twins.rev().collect();
    let (weakened, missing): (Vec<usize>, Vec<_>) =
        places.iter().partition(|place| twins.contains_key(place));
    let (effect, cells) = points
        .iter()
        .find_map(|point| effect(vocabulary, places, point))
        .unzip();
    let mut rows = weakened
        .iter()
        .map(|place| twins[place].places[0])
        .collect_vec();

    let mut causes = Vec::new();
    if let Some(first) = weakened.first() {
        let (names, verb) = (
            vocabulary.rows(rows.iter().copied()),
            if rows.len() == 1 { "says" } else { "say" },
        );
        causes.push(format!(
            "{names} {verb} {} where `= 1` is needed",
            demand(&twins[first].rows[0])
        ));
    }
    // A model that is built in another way lacks no particular rows.
    let pairs = hand_in
        .groups
        .iter()
        .filter(|own| own.cells.len() == 2)
        .count();
    let is_of_pairs = pairs > standard.binaries.0.cell_count() && standard.clues.is_empty();
    let is_standard_in_style =
        hand_in.value_offset.is_none() && (source == RowSource::Cell || !is_of_pairs);
    if !missing.is_empty() && is_standard_in_style {
        causes.push(absence(vocabulary, source, &missing));
    } else if causes.is_empty() {
        causes.push(format!("the model does not imply the {source} rule"));
    }
    let mut message = causes.join(", and ");
    message.extend(effect.map(|effect| format!(", so that {effect}")));
    if let Some((row, hint)) = likely_cause(vocabulary, &missing) {
        rows.push(row);
        message += &format!(". {hint}");
    }
    let all_cells = || {
        places
            .iter()
            .flat_map(|&place| cells_of(vocabulary, place))
            .sorted()
            .dedup()
            .collect()
    };
    Fault {
        message,
        rows: vocabulary.row_names(rows),
        cells: cells.unwrap_or_else(all_cells),
        part: part_of(source),
    }
}

fn cells_of(Vocabulary { standard, .. }: &Vocabulary, place: usize) -> Vec<Cell> {
    standard.binaries.cells_of(&standard.matrix.rows[place])
}

/// `the 81 cell equations are missing`, or `36 of the 81 block equations are missing (blocks 5, …)`.
fn absence(vocabulary: &Vocabulary, source: RowSource, missing: &[usize]) -> String {
    let standard = vocabulary.standard;
    let all = standard
        .core
        .iter()
        .filter(|&&place| standard.about(place).source == source)
        .count();
    match *missing {
        [one] if source == RowSource::Cell => {
            format!("the cell equation of {} is missing", vocabulary.owner(one))
        }
        [one] => format!("the equation for {} is missing", vocabulary.subject(one)),
        _ if missing.len() == all => format!("the {all} {source} equations are missing"),
        _ => format!(
            "{} of the {all} {source} equations are missing{}",
            missing.len(),
            whose(vocabulary, source, missing)
        ),
    }
}

/// Which cells, houses or digits some of a source's rows are about, in brackets.
fn whose(vocabulary: &Vocabulary, source: RowSource, places: &[usize]) -> String {
    let abouts = places
        .iter()
        .map(|&place| vocabulary.standard.about(place))
        .collect_vec();
    let numbers = abouts
        .iter()
        .filter_map(|about| Some(about.number? as usize))
        .unique()
        .collect_vec();
    let digits = abouts
        .iter()
        .filter_map(|about| about.digit)
        .sorted()
        .dedup()
        .collect_vec();
    let geometry = &vocabulary.standard.binaries.0;
    let (some, mut which) = (1..geometry.digit_count(), Vec::new());
    if source == RowSource::Cell {
        which.push(some_of(abouts.iter().filter_map(|about| about.cell), 6));
    } else if let (RowSource::Rule(family), false) = (source, geometry.is_one_grid()) {
        which.push(some_of(
            numbers.into_iter().map(|number| Origin { family, number }),
            4,
        ));
    } else if some.contains(&numbers.len()) {
        which.push(numbered(source.noun(), numbers));
    }
    if some.contains(&digits.len()) {
        let symbols = some_of(digits.iter().map(|&digit| vocabulary.digit(digit)), 6);
        which.push(format!("the {} {symbols}", plural(digits.len(), "digit")));
    }
    match which.is_empty() {
        true => String::new(),
        false => format!(" (for {})", which.join(", and ")),
    }
}

/// What goes wrong in `point` for want of the rows at `places`, and where.
fn effect(vocabulary: &Vocabulary, places: &[usize], point: &[f64]) -> Option<(String, Vec<Cell>)> {
    let (standard, binaries) = (vocabulary.standard, &vocabulary.standard.binaries);
    if point[..binaries.count()]
        .iter()
        .any(|&value| !is_whole(value) || value < -0.5)
    {
        return None;
    }
    let rows = places
        .iter()
        .map(|&place| (place, &standard.matrix.rows[place]));
    // A digit too many is easier to see than one too few.
    let (place, row) = rows
        .filter(|(_, row)| !row.holds(point))
        .min_by_key(|(_, row)| row.activity(point) < row.lower)?;
    let holders = row
        .columns()
        .filter(|&j| point[j] > 0.5)
        .filter_map(|j| binaries.meaning(j));
    let (cells, digits): (Vec<Cell>, Vec<u8>) = holders.unzip();
    let (owner, all) = (vocabulary.owner(place), cells_of(vocabulary, place));
    let held = some_of(digits.iter().map(|&digit| vocabulary.digit(digit)), 6);
    Some(
        match (
            standard
                .about(place)
                .digit
                .map(|digit| vocabulary.digit(digit)),
            cells.len(),
        ) {
            (None, 0) => (format!("{owner} can hold no digit"), all),
            (None, _) => (format!("{owner} can hold {held}"), all),
            (Some(digit), 0) => (format!("the digit {digit} can be absent from {owner}"), all),
            (Some(digit), _) => (
                format!(
                    "the digit {digit} can be repeated in {owner} ({})",
                    some_of(&cells, 3)
                ),
                cells,
            ),
        },
    )
}

/// A row of the file that was probably meant to be one of the `missing`, and why.
fn likely_cause(vocabulary: &Vocabulary, missing: &[usize]) -> Option<(usize, String)> {
    let unlike = vocabulary.hand_in.groups.iter().filter(|own| {
        own.plain()
            .is_some_and(|row| vocabulary.standard.row_like(row).is_none())
    });
    let unlike = unlike.filter(|own| own.plain().is_some_and(|row| row.terms.len() > 2));
    if let Some((row, (place, slip))) = unlike
        .map(|own| own.places[0])
        .find_map(|row| Some((row, vocabulary.slip(row, missing.iter().copied())?)))
    {
        return Some((
            row,
            format!(
                "{} is nearly the one for {}, but it {slip}",
                vocabulary.row(row),
                vocabulary.subject(place)
            ),
        ));
    }
    let key = |own: &Group| {
        own.plain().filter(|row| row.terms.len() > 1).map(|row| {
            let (sum, (lower, upper)) = LeftSide::of(row);
            (sum, lower.to_bits(), upper.to_bits())
        })
    };
    let mut first_with = HashMap::new();
    let repeats = vocabulary.hand_in.groups.iter().filter_map(|own| {
        let first = *first_with.entry(key(own)?).or_insert(own.places[0]);
        (first != own.places[0]).then_some((own.places[0], first))
    });
    let repeats = repeats
        .filter(|&(row, first)| vocabulary.row(row) != vocabulary.row(first))
        .collect_vec();
    let &(row, first) = repeats
        .first()
        .filter(|_| (1..=repeats.len()).contains(&missing.len()))?;
    let others = if repeats.len() > 1 {
        format!(", and {} more rows repeat others", repeats.len() - 1)
    } else {
        String::new()
    };
    Some((
        row,
        format!(
            "{} only repeats {}{others}",
            vocabulary.row(row),
            vocabulary.row(first)
        ),
    ))
}
