//! Places the singles of one classic grid, with a digit in each lane.
//!
//! The other kernels keep a search node in each lane, so they gain nothing on a single grid.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16};

use super::Width;

/// For each digit, a bit for each cell of a band: three rows of nine.
type Band<S> = u32x16<S>;

/// The bits at which something is found at least once, and at least twice.
type Count<S> = [Band<S>; 2];

const WHOLE_BAND: u32 = (1 << 27) - 1;
const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_BOX: u32 = 0o007_007_007;
const BOX_CORNERS: u32 = 0o111;

/// Narrows each digit's `places`, a bit for each cell, until no single rules out any more.
///
/// False if a cell has no digit, or a house no place for one. Two equal digits in a house are
/// not looked for: they leave another digit without a place by the time that the house is full.
pub(in crate::native) fn place_singles(places: &mut [u128; 9]) -> bool {
    dispatch!(Width::default().level(), simd => settle(simd, places))
}

#[inline(always)]
fn settle<S: Simd>(simd: S, places: &mut [u128; 9]) -> bool {
    let mut bands = [Band::splat(simd, 0); 3];
    for (index, band) in bands.iter_mut().enumerate() {
        for (digit, cells) in places.iter().enumerate() {
            band[digit] = (cells >> (27 * index)) as u32 & WHOLE_BAND;
        }
    }
    let digits = Band::from_fn(simd, |lane| if lane < 9 { !0 } else { 0 });
    loop {
        let before = bands;
        let empty_cells = place_naked(&mut bands);
        let empty_houses = place_hidden(&mut bands);
        if (empty_cells | empty_houses & digits).simd_ne(0).any_true() {
            return false;
        }
        let lost = (before[0] ^ bands[0]) | (before[1] ^ bands[1]) | (before[2] ^ bands[2]);
        if lost.simd_eq(0).all_true() {
            break;
        }
    }
    for (digit, cells) in places.iter_mut().enumerate() {
        let [top, middle, bottom] = bands.map(|band| u128::from(band[digit]));
        *cells = top | middle << 27 | bottom << 54;
    }
    true
}

/// Takes the digit of each filled cell from its open peers. Returns bits for cells with no digit.
#[inline(always)]
fn place_naked<S: Simd>(bands: &mut [Band<S>; 3]) -> Band<S> {
    let [top, middle, bottom] = *bands;
    let cells = [over_digits(top), over_digits(middle), over_digits(bottom)];
    let [[_, a], [_, b], [_, c]] = cells;
    let placed = [top & !a, middle & !b, bottom & !c];
    let [columns, _] = over_columns(placed);
    for index in 0..3 {
        let [[rows, _], [boxes, _]] = over_rows_and_boxes(placed[index]);
        bands[index] &= placed[index] | !cells_of(rows, boxes, columns);
    }
    !(cells[0][0] & cells[1][0] & cells[2][0]) & WHOLE_BAND
}

/// Leaves a digit alone in its only place in a house. Returns bits for houses with no place.
#[inline(always)]
fn place_hidden<S: Simd>(bands: &mut [Band<S>; 3]) -> Band<S> {
    let columns = over_columns(*bands);
    let mut empty = !columns[0] & FIRST_ROW;
    for band in bands {
        let [rows, boxes] = over_rows_and_boxes(*band);
        empty |= !rows[0] & FIRST_COLUMN | !boxes[0] & BOX_CORNERS;
        let hidden = *band & cells_of(!rows[1], !boxes[1], !columns[1]);
        let [taken, _] = over_digits(hidden);
        *band &= hidden | !taken;
    }
    empty
}

#[inline(always)]
fn once<S: Simd>(band: Band<S>) -> Count<S> {
    [band, Band::splat(band.simd, 0)]
}

#[inline(always)]
fn add<S: Simd>(a: Count<S>, b: Count<S>) -> Count<S> {
    [a[0] | b[0], a[1] | b[1] | a[0] & b[0]]
}

/// Counts the digits of each cell, in every lane.
#[inline(always)]
fn over_digits<S: Simd>(band: Band<S>) -> Count<S> {
    #[inline(always)]
    fn with_lane<const STEP: usize, S: Simd>([one, two]: Count<S>) -> Count<S> {
        let further = [
            one.rotate_elements_left::<STEP>(),
            two.rotate_elements_left::<STEP>(),
        ];
        add([one, two], further)
    }
    let fours = with_lane::<4, S>(with_lane::<8, S>(once(band)));
    with_lane::<1, S>(with_lane::<2, S>(fours))
}

/// Adds to each bit the two that are `step` and twice `step` further on.
#[inline(always)]
fn over_three<S: Simd>([one, two]: Count<S>, step: u32) -> Count<S> {
    let pair = add([one, two], [one >> step, two >> step]);
    add(pair, [one >> (2 * step), two >> (2 * step)])
}

/// Counts the cells of each column, at its first cell.
#[inline(always)]
fn over_columns<S: Simd>([top, middle, bottom]: [Band<S>; 3]) -> Count<S> {
    over_three(add(add(once(top), once(middle)), once(bottom)), 9)
}

/// Counts the cells of each row and of each box, at its first cell.
#[inline(always)]
fn over_rows_and_boxes<S: Simd>(band: Band<S>) -> [Count<S>; 2] {
    let triads = over_three(once(band), 1);
    [over_three(triads, 3), over_three(triads, 9)]
}

/// The cells of the houses that have a bit at their first cell. A product copies a house there.
#[inline(always)]
fn cells_of<S: Simd>(rows: Band<S>, boxes: Band<S>, columns: Band<S>) -> Band<S> {
    ((rows & FIRST_COLUMN) * FIRST_ROW)
        | ((boxes & BOX_CORNERS) * FIRST_BOX)
        | ((columns & FIRST_ROW) * FIRST_COLUMN)
}
