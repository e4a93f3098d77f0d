//! The decision cells of a workbook, read back.

use std::fmt::Write;

use super::layout::{DECISIONS_HEADING, DIGIT_LABEL, GRIDS_LABEL, MARGIN, VALUES_LABEL};
use crate::ilp::Meaning;
use crate::puzzle::{Cell, Geometry, Shape};

/// The blocks of an exported sheet as a solver's solution file, or `None` for any other sheet.
///
/// The blocks are read, and not the solved grid: a 1 and a 2 in one cell show there as a 3.
pub fn read_decisions(rows: &[Vec<String>]) -> Option<String> {
    let heading = |(row, cells): (usize, &Vec<String>)| {
        Some((
            row,
            cells.iter().position(|text| text == DECISIONS_HEADING)?,
        ))
    };
    let (top, left) = rows.iter().enumerate().find_map(heading)?;
    let text = |row: usize, column: usize| rows.get(row)?.get(column).map(|text| text.trim());
    let is_numbered =
        |column: &usize| text(top + 1, left + MARGIN + column) == Some(&(column + 1).to_string());
    let board = board((0..).take_while(is_numbered).count(), &rows[top])?;
    let (mut listing, mut is_solved) = (String::new(), false);
    for row in top..rows.len() {
        let label = text(row, left).unwrap_or_default();
        let digit = label
            .strip_prefix(DIGIT_LABEL)
            .and_then(|digit| digit.parse().ok());
        if digit.is_none() && label != VALUES_LABEL {
            continue;
        }
        for cell in board.cells() {
            let variable = digit.map_or(Meaning::Value { cell }, |digit| Meaning::Digit {
                cell,
                digit,
            });
            let value = text(row + cell.row(), left + MARGIN + cell.column());
            let value = value.filter(|value| !value.is_empty()).unwrap_or("0");
            // Any other text goes on as a word that is no number, whatever it says.
            let value = if value.parse::<f64>().is_ok() {
                value
            } else {
                "text"
            };
            is_solved |= value != "0";
            writeln!(listing, "{variable} {value}").expect("a string takes any text");
        }
    }
    Some(if is_solved {
        listing
    } else {
        "Status: Solver has not been run\n".into()
    })
}

/// The cells of a block of this `width`. Solver may write into its gaps too, which mean nothing.
fn board(width: usize, heading: &[String]) -> Option<Geometry> {
    let stated = heading.iter().find_map(|it| it.strip_prefix(GRIDS_LABEL));
    let corners = stated.unwrap_or("r1c1").split(',').map(str::parse);
    let corners: Vec<Cell> = corners.collect::<Result<_, _>>().ok()?;
    let size = width.checked_sub(corners.iter().map(|at| at.column()).max()?)?;
    Geometry::of_grids(Shape::latin(size).ok()?, &corners).ok()
}
