//! A grid as rows of an RTF table.
//!
//! A cell has borders and a fill, and nothing can be drawn inside it. So diagonals are shaded, and
//! outlines run on the cells' own borders.

use std::fmt::{self, Write};
use std::ops::Range;

use super::syntax::{IN_CELL, Text};
use crate::puzzle::{Cell, Mark, Side};
use crate::render::drawing::{CELL, Detail};
use crate::render::picture::{Picture, Shown};
use crate::render::placement::{Edge, Placement, fits_cells};

/// The colour table, which RTF numbers from 1.
pub fn colours(in_colour: bool) -> Vec<[u8; 3]> {
    let greys = [0, 119, 68, 190, 224, 200, 172].map(|grey| [grey; 3]);
    let diagonals = [[205, 218, 236], [176, 189, 207]];
    match in_colour {
        true => [&greys[..DIAGONAL - 1], &diagonals, &TINTS].concat(),
        false => greys.into(),
    }
}

const TINTS: [[u8; 3]; 6] = [
    [255, 246, 204],
    [220, 236, 252],
    [224, 244, 220],
    [252, 226, 226],
    [236, 226, 248],
    [236, 236, 236],
];
const BLACK: usize = 1;
const GREY: usize = 2;
const FILLED: usize = 3;
const PALE: usize = 4;
const SHADE: usize = 5;
const DIAGONAL: usize = 6;
const SHADE_AND_DIAGONAL: usize = 7;
const FIRST_TINT: usize = 8;

/// The cells of one grid. Lengths are in twips.
pub struct Table<'a> {
    picture: Picture<'a>,
    placement: Placement<'a>,
    fills: Vec<Option<usize>>,
    labels: Vec<String>,
    detail: Detail,
    in_colour: bool,
    /// The number of rows, and of columns.
    size: usize,
    grid_side: i32,
    /// The side of a cell, rounded down.
    side: i32,
}

impl<'a> Table<'a> {
    /// The cells, if they fill a square and a table can show all of the puzzle's marks.
    pub fn new(
        picture: Picture<'a>,
        grid_side: i32,
        detail: Detail,
        in_colour: bool,
    ) -> Option<Self> {
        let placement = Placement::of(picture.puzzle);
        let (geometry, size) = (placement.geometry, placement.geometry.rows());
        let is_shown = geometry.is_one_grid()
            && placement.outside.is_empty()
            && placement.marks.iter().all(|mark| match mark {
                Mark::Shade(cells) => !placement.is_crowded(cells),
                _ => fits_cells(mark),
            });
        is_shown.then(|| Self {
            fills: fills(&placement, in_colour),
            labels: placement.labels().into_iter().map(String::from).collect(),
            side: grid_side / size as i32,
            size,
            picture,
            placement,
            detail,
            in_colour,
            grid_side,
        })
    }

    fn has_labels(&self) -> bool {
        self.detail.labels && self.placement.has_outlines()
    }

    /// How far a grid line is from the top or the left.
    fn line(&self, line: usize) -> i32 {
        self.grid_side * line as i32 / self.size as i32
    }

    /// How far each horizontal line is from the top.
    pub fn lines(&self) -> impl Iterator<Item = i32> {
        (0..=self.size).map(|line| self.line(line))
    }

    /// Writes the cells that a `band` of heights crosses. Where it is only a part of their height,
    /// they are merged with the parts above and below.
    pub fn write(
        &self,
        left: i32,
        band: Range<i32>,
        shape: &mut String,
        text: &mut String,
    ) -> fmt::Result {
        let row = self.lines().take_while(|&line| line <= band.start).count() - 1;
        let starts = band.start == self.line(row);
        let merge = match (starts, band.end == self.line(row + 1)) {
            (true, true) => "",
            (true, false) => r"\clvmgf",
            (false, _) => r"\clvmrg",
        };
        for column in 0..self.size {
            let cell = Cell::new(row, column);
            shape.push_str(merge);
            self.write_frame(cell, shape)?;
            write!(shape, r"\cellx{}", left + self.line(column + 1))?;
            text.push_str(IN_CELL);
            if starts {
                self.write_content(cell, text)?;
            }
            text.push_str(r"\cell");
        }
        Ok(())
    }

    fn write_frame(&self, cell: Cell, out: &mut String) -> fmt::Result {
        if !self.has_labels() {
            out.push_str(r"\clvertalc");
        }
        // A line between two cells is written once, by the first.
        let sides = [
            (Side::Top, r"\clbrdrt", cell.row() == 0),
            (Side::Left, r"\clbrdrl", cell.column() == 0),
            (Side::Bottom, r"\clbrdrb", true),
            (Side::Right, r"\clbrdrr", true),
        ];
        let thin = ((self.detail.least_line / CELL * self.side as f32).ceil() as i32).max(5);
        let heavy = (self.side / 11).clamp(24, 60).max(2 * thin);
        for (side, word, _) in sides.into_iter().filter(|side| side.2) {
            let (pattern, width, colour) =
                border(self.placement.edge(cell, side), heavy, self.in_colour);
            write!(
                out,
                r"{word}\brdr{pattern}\brdrw{}\brdrcf{colour}",
                width.max(thin)
            )?;
        }
        match self.fills[self.picture.puzzle.geometry().index(cell)] {
            Some(fill) => write!(out, r"\clcbpat{fill}"),
            None => Ok(()),
        }
    }

    fn write_content(&self, cell: Cell, out: &mut String) -> fmt::Result {
        let (puzzle, labelled) = (self.picture.puzzle, self.has_labels());
        // Type is sized in half points, which are ten twips.
        let font = |share: f32| ((self.side as f32 * share / 10.0).ceil() as i32).max(2);
        let label_size = font(self.detail.label_size() / CELL);
        let label_line = 10 * label_size;
        match &*self.labels[puzzle.geometry().index(cell)] {
            _ if !labelled => {}
            "" => write!(out, r"\sb{label_line}")?,
            label => {
                let indent = self.side / 14;
                write!(out, r"\li{indent}\sl-{label_line}\slmult0\fs{label_size}")?;
                write!(out, r" {}\par{IN_CELL}", Text(label))?;
            }
        }
        write!(
            out,
            r"\qc\fs{} ",
            font(self.detail.digit_size(self.picture.digit_height(labelled)) / CELL)
        )?;
        let symbol = |digit| puzzle.alphabet().symbol(digit);
        match self.picture.shown(cell) {
            Shown::Given(digit) => write!(out, r"{{\b {}}}", symbol(digit)),
            Shown::Filled(digit) => write!(out, r"{{\cf{FILLED} {}}}", symbol(digit)),
            Shown::Blank => Ok(()),
        }
    }
}

/// The pattern, the width and the colour of a line. Inside an outline even a heavy line is grey.
/// Without tints the lines alone must show the areas, so they differ more.
fn border(edge: Edge, heavy: i32, is_tinted: bool) -> (&'static str, i32, usize) {
    let within = if is_tinted { GREY } else { PALE };
    match edge {
        _ if edge.block && edge.within_outline => ("s", heavy, within),
        _ if edge.block => ("s", heavy, BLACK),
        _ if edge.outline && is_tinted => ("dash", heavy / 3, BLACK),
        _ if edge.outline => ("s", heavy / 2, BLACK),
        _ if edge.within_outline => ("s", 5, within),
        _ => ("s", 5, GREY),
    }
}

/// Each cell's fill. Where no rule needs the shading, outlined areas that touch get
/// different tints, if there is colour.
fn fills(placement: &Placement, in_colour: bool) -> Vec<Option<usize>> {
    let geometry = placement.geometry;
    let shade = |cell| match (placement.is_shaded(cell), placement.on_diagonal(cell)) {
        (true, true) => Some(SHADE_AND_DIAGONAL),
        (true, false) => Some(SHADE),
        (false, true) => Some(DIAGONAL),
        (false, false) => None,
    };
    let mut fills: Vec<_> = geometry.cells().map(shade).collect();
    if in_colour && !placement.is_tiled && fills.iter().all(Option::is_none) {
        for (cells, _) in placement.outlined() {
            let around = cells.iter().flat_map(|&cell| placement.around(cell));
            let taken: Vec<_> = around.map(|cell| fills[geometry.index(cell)]).collect();
            let tint =
                (FIRST_TINT..FIRST_TINT + TINTS.len()).find(|&tint| !taken.contains(&Some(tint)));
            for &cell in cells {
                fills[geometry.index(cell)] = tint;
            }
        }
    }
    fills
}
