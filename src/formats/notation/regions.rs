//! Regions as other programs state them: a label for each cell, where some cells may have none.

use itertools::Itertools;

use crate::formats::error::Fault;
use crate::puzzle::rules::ExtraRegion;
use crate::puzzle::{Geometry, Puzzle, Shape};

/// The puzzle with no givens that has these regions and no boxes besides.
pub fn puzzle(size: usize, labels: &[Option<usize>]) -> Result<Puzzle, Fault> {
    let unlabelled = labels.iter().filter(|label| label.is_none()).count();
    if unlabelled > size {
        let shape = Shape::latin(size)?;
        return Ok(Puzzle::empty(shape).with_rules(extra_regions(shape, labels)?)?);
    }
    // If all regions but one hold each digit once, so do the cells that are left.
    let labels = labels
        .iter()
        .map(|label| label.map_or(0, |label| label + 1))
        .collect_vec();
    let are_boxes = |shape: &Shape| {
        let mut of_boxes = vec![None; size];
        let mut cells = Geometry::square(*shape).cells().zip(&labels);
        cells.all(|(cell, label)| *of_boxes[shape.box_of(cell)].get_or_insert(label) == label)
            && of_boxes.iter().all_unique()
    };
    let mut shapes = (1..=size)
        .filter(|&rows| size.is_multiple_of(rows))
        .flat_map(|rows| Shape::with_box(rows, size / rows));
    Ok(match shapes.find(are_boxes) {
        Some(shape) => Puzzle::empty(shape),
        None => Puzzle::empty(Shape::of_any_size(size)?).with_regions(&labels)?,
    })
}

/// A region for each label, to hold beside whatever boxes the grid has.
pub fn extra_regions(shape: Shape, labels: &[Option<usize>]) -> Result<Vec<ExtraRegion>, Fault> {
    let labelled = labels
        .iter()
        .zip(Geometry::square(shape).cells())
        .filter_map(|(label, cell)| Some(((*label)?, cell)));
    let regions = labelled.into_group_map().into_values().sorted();
    let region = |cells: Vec<_>| match (cells.len(), shape.size()) {
        (found, size) if found == size => Ok(ExtraRegion(cells)),
        (found, size) => Err(format!(
            "the region at {} has {found} cells, expected {size}",
            cells[0]
        )
        .into()),
    };
    regions.map(region).collect()
}
