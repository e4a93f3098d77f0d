//! Cuts the grid into a jigsaw's regions, which are connected pieces.

use super::rng::Rng;
use crate::puzzle::{Cell, Geometry, Shape};

/// The cells that share a side with `cell`, in reading order. All go by their index.
pub fn neighbours(geometry: &Geometry, cell: usize) -> impl Iterator<Item = usize> {
    let (cell, steps) = (geometry.cell(cell), [(-1, 0), (0, -1), (0, 1), (1, 0)]);
    (steps.into_iter()).filter_map(move |step| Some(geometry.index(geometry.step(cell, step)?)))
}

/// The cells that are joined to `start` through cells of its label.
pub fn piece(geometry: &Geometry, labels: &[usize], start: usize) -> Vec<usize> {
    let (mut cells, mut next) = (vec![start], 0);
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for other in neighbours(geometry, cell) {
            if labels[other] == labels[start] && !cells.contains(&other) {
                cells.push(other);
            }
        }
    }
    cells
}

/// The boxes. Without those, equal lengths of a path that zigzags along strips of the grid; where
/// such regions would be too hard to fill, the strips are single rows.
fn regular_regions(shape: Shape) -> Vec<usize> {
    const LARGEST_ZIGZAG: usize = 13;
    let (size, cells) = (shape.size(), Geometry::square(shape).cells());
    // Only an odd number of columns brings the path out at the foot of a strip.
    if shape.has_boxes() || size > LARGEST_ZIGZAG || size.is_multiple_of(2) {
        return cells.map(|cell| shape.box_of(cell)).collect();
    }
    let step = |cell: Cell| {
        let (strip, down) = (cell.row() / size.isqrt(), cell.row() % size.isqrt());
        let top = cell.row() - down;
        let height = size.isqrt().min(size - top);
        let turn = |place: usize, length: usize, lap: usize| [place, length - 1 - place][lap % 2];
        let along = turn(cell.column(), size, strip);
        top * size + along * height + turn(down, height, along)
    };
    cells.map(|cell| step(cell) / size).collect()
}

/// A region for each cell. From a regular start, neighbouring regions trade cells again and
/// again. If a `solution` is given, they trade only equal digits, so that it stays one.
pub fn regions(shape: Shape, solution: Option<&[u8]>, rng: &mut Rng) -> Vec<usize> {
    let geometry = Geometry::square(shape);
    let mut labels = regular_regions(shape);
    let rounds = if solution.is_some() { 40 } else { 10 };
    for _ in 0..rounds * labels.len() {
        let given = rng.below(labels.len());
        let Some(beside) = neighbours(geometry, given).nth(rng.below(4)) else {
            continue;
        };
        let (giver, taker) = (labels[given], labels[beside]);
        if giver == taker {
            continue;
        }
        let mut offers = piece(geometry, &labels, beside);
        offers.retain(|&cell| {
            solution.is_none_or(|digits| digits[cell] == digits[given])
                && neighbours(geometry, cell).any(|other| labels[other] == giver)
        });
        if let Some(&taken) = offers.get(rng.below(offers.len())) {
            labels.swap(given, taken);
            if [given, taken]
                .iter()
                .any(|&at| piece(geometry, &labels, at).len() != geometry.digit_count())
            {
                labels.swap(given, taken);
            }
        }
    }
    labels
}
