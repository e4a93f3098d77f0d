//! The drawing of a board that has nothing to show but its boxes.

use super::cells::CellWriter;
use crate::puzzle::{Cell, Geometry};

/// The character where four boxes may meet. The bits of its index, from the highest, tell which
/// are there: above on the left, above on the right, below on the left and below on the right.
const JUNCTIONS: [char; 16] = [
    ' ', '┌', '┐', '┬', '└', '├', '┼', '┼', '┘', '┼', '┤', '┼', '┴', '┼', '┼', '┼',
];

pub fn draw(geometry: &Geometry, writer: &CellWriter, out: &mut String) {
    let shape = geometry.shape();
    let (box_rows, box_columns) = match shape.has_boxes() {
        true => (shape.box_rows(), shape.box_columns()),
        false => (shape.size(), shape.size()),
    };
    let (bands, stacks) = (geometry.rows() / box_rows, geometry.columns() / box_columns);
    // Bands and stacks count from 1 here, so that 0 is off the board.
    let has_box = |band: usize, stack: usize| {
        band.min(stack) > 0
            && geometry.contains(Cell::new((band - 1) * box_rows, (stack - 1) * box_columns))
    };
    // Brackets take the place of the spaces between cells.
    let (width, gap) = match writer.has_brackets() {
        true => (writer.symbol_width() + 2, ""),
        false => (writer.symbol_width(), " "),
    };
    let box_width = box_columns * (width + gap.len()) + gap.len();
    let (line, space) = ("─".repeat(box_width), " ".repeat(box_width));
    let end_line = |out: &mut String| {
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    };
    for band in 1..=bands + 1 {
        for stack in 1..=stacks + 1 {
            let around = [(1, 1), (1, 0), (0, 1), (0, 0)];
            let around = around.map(|(up, left)| usize::from(has_box(band - up, stack - left)));
            out.push(JUNCTIONS[around.iter().fold(0, |index, bit| 2 * index + bit)]);
            out.push_str(if around[1] + around[3] > 0 {
                &line
            } else {
                &space
            });
        }
        end_line(out);
        for row in ((band - 1) * box_rows..geometry.rows()).take(box_rows) {
            for stack in 1..=stacks + 1 {
                if has_box(band, stack) {
                    out.extend(["│", gap]);
                    for column in (stack - 1) * box_columns..stack * box_columns {
                        writer.write(Cell::new(row, column), width, false, out);
                        out.push_str(gap);
                    }
                } else {
                    out.extend([if has_box(band, stack - 1) { "│" } else { " " }, &space]);
                }
            }
            end_line(out);
        }
    }
}
