//! A search of one easy puzzle, which would leave most lanes empty. Here each lane holds a box.
//!
//! The puzzle is a classic grid, or several that overlap. Nothing needs setting up, and a change
//! touches only its own grid and those that share boxes with it. The search gives up on a hard puzzle.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask16x16, u8x32, u16x16};
use itertools::iproduct;
use smallvec::{SmallVec, smallvec};

use super::Width;
use super::chutes::CELLS;
use super::chutes::triads::{self, ALL_DIGITS, Cells, OTHERS, Triads, three};
use crate::native::query::{Query, Tally, Visitor};
use crate::puzzle::{Cell, Geometry, Puzzle, Shape};

/// Each solution or dead end adds the number of nodes that are then open to the effort. A search that
/// fails with many open has a large tree, for which a node in each lane is the faster.
const MOST_EFFORT: usize = 30;
/// The same for overlapping grids, which go on to the general search.
const MOST_EFFORT_WITH_OVERLAPS: usize = 3000;
/// This bounds the memory.
const MOST_OPEN_NODES: usize = 100;

/// The candidates of a grid. A box has lane `4 * band + stack`, and the other lanes are empty.
type Boxes<S> = Cells<u16x16<S>>;
const BOX_LANES: u64 = 0x777;

/// The grids of each open node, end to end. A short stack needs no allocation.
type Stack<S> = SmallVec<[Boxes<S>; 16]>;

/// A set of grids, a bit for each.
type GridSet = u128;
const _: () = assert!(Geometry::MOST_GRID_ROWS / 9 < GridSet::BITS as usize);

/// Searches a classic query up to `limit` solutions. If it is too hard, none is visited.
pub(super) fn search_classic(
    width: Width,
    query: Query<'_>,
    limit: u64,
    visit: &mut Visitor<'_>,
) -> Option<Tally> {
    let mut solutions = Vec::new();
    let tally = dispatch!(width.level(), simd => {
        let mut stack = Stack::new();
        stack.push(load(simd, query.givens.digits(), 9));
        for &(cell, digit) in query.excluded {
            let at = Position::of(cell.row(), cell.column());
            stack[0][at.row][at.column][at.lane] &= !(1 << (digit - 1));
        }
        search(simd, &mut stack, &[Vec::new()], limit, MOST_EFFORT, |grids| {
            solutions.extend(visit.is_some().then(|| digits(&grids[0])));
        })
    })?;
    if let Some(visit) = visit {
        solutions.iter().for_each(|digits| visit(0, digits));
    }
    Some(tally)
}

/// Counts the solutions of overlapping grids up to `limit`, unless the puzzle is of another kind or
/// too hard.
pub(in crate::native) fn count_overlaps(puzzle: &Puzzle, limit: u64) -> Option<Tally> {
    if !puzzle.overlaps() || puzzle.shape() != Shape::CLASSIC || !puzzle.rules().is_empty() {
        return None;
    }
    let (corners, givens) = (puzzle.geometry().corners(), puzzle.givens());
    let links: Vec<_> = corners.iter().map(|&own| links(own, corners)).collect();
    dispatch!(Width::default().level(), simd => {
        let mut stack = Stack::new();
        for corner in corners {
            let first = corner.row() * givens.columns() + corner.column();
            stack.push(load(simd, &givens.digits()[first..], givens.columns()));
        }
        search(simd, &mut stack, &links, limit, MOST_EFFORT_WITH_OVERLAPS, |_| {})
    })
}

/// Where [`Boxes`] hold a cell: its row and its column within its box, and the lane of that box.
struct Position {
    row: usize,
    column: usize,
    lane: usize,
}

impl Position {
    #[inline(always)]
    fn of(row: usize, column: usize) -> Self {
        Self {
            row: row % 3,
            column: column % 3,
            lane: row / 3 * 4 + column / 3,
        }
    }
}

/// The grid whose rows begin at every `stride`th of `givens`.
#[inline(always)]
fn load<S: Simd>(simd: S, givens: &[u8], stride: usize) -> Boxes<S> {
    const CANDIDATES: [u16; 16] = [
        ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0,
    ];
    let mut grid = [[u16x16::splat(simd, 0); 3]; 3];
    for row in 0..9 {
        for (column, &digit) in givens[row * stride..][..9].iter().enumerate() {
            let at = Position::of(row, column);
            grid[at.row][at.column][at.lane] = CANDIDATES[usize::from(digit) % 16];
        }
    }
    grid
}

fn digits<S: Simd>(grid: &Boxes<S>) -> [u8; CELLS] {
    std::array::from_fn(|cell| {
        let at = Position::of(cell / 9, cell % 9);
        grid[at.row][at.column][at.lane].trailing_zeros() as u8 + 1
    })
}

/// The boxes that a grid shares with another.
struct Link {
    other: usize,
    /// Their lanes in the other grid.
    lanes: u64,
    /// For each byte of those lanes, its place in this grid's vectors.
    route: [u8; 32],
}

fn links(own: Cell, corners: &[Cell]) -> Vec<Link> {
    let link = |(other, &corner): (usize, &Cell)| {
        let (down, right) = corner.step_to(own);
        let shared = |by: isize| (by / 3).max(0)..(3 + by / 3).min(3);
        let boxes = iproduct!(shared(down), shared(right));
        let lanes = boxes.fold(0, |all, (band, stack)| all | 1 << (4 * band + stack));
        let shift = 2 * (down / 3 * 4 + right / 3);
        (lanes != 0 && corner != own).then(|| Link {
            other,
            lanes,
            route: std::array::from_fn(|byte| (byte as isize - shift).rem_euclid(32) as u8),
        })
    };
    corners.iter().enumerate().filter_map(link).collect()
}

/// Searches depth first. A node on the `stack` is a grid for each list of `links`.
#[inline(always)]
fn search<S: Simd>(
    simd: S,
    stack: &mut Stack<S>,
    links: &[Vec<Link>],
    limit: u64,
    mut effort_left: usize,
    mut visit: impl FnMut(&[Boxes<S>]),
) -> Option<Tally> {
    let mut tally = Tally::default();
    // For each node, the grids that have changed since they were settled.
    let mut changes: SmallVec<[GridSet; 16]> = smallvec![(1 << links.len()) - 1];
    while tally.found < limit
        && let Some(changed) = changes.pop()
    {
        let top = stack.len() - links.len();
        if settle_all(simd, &mut stack[top..], links, changed) {
            if let Some((index, at)) = choose(simd, &stack[top..]) {
                for grid in top..stack.len() {
                    stack.push(stack[grid]);
                }
                let (below, above) = stack.split_at_mut(top + links.len());
                guess(simd, &mut above[index], &mut below[top + index], at);
                changes.extend([1 << index; 2]);
                tally.guesses += 1;
                if changes.len() > MOST_OPEN_NODES {
                    return None;
                }
                continue;
            }
            tally.found += 1;
            visit(&stack[top..]);
            if tally.found == limit {
                break;
            }
        }
        stack.truncate(top);
        effort_left = effort_left.checked_sub(changes.len())?;
    }
    Some(tally)
}

/// Leaves a cell's lowest candidate in `grid`, and its others in `rest`, which is a copy.
#[inline(always)]
fn guess<S: Simd>(simd: S, grid: &mut Boxes<S>, rest: &mut Boxes<S>, at: Position) {
    let cells = grid[at.row][at.column];
    let in_lane = mask16x16::from_bitmask(simd, 1 << at.lane);
    let others = cells & (cells - 1);
    grid[at.row][at.column] = in_lane.select(cells ^ others, cells);
    rest[at.row][at.column] = in_lane.select(others, cells);
}

/// Settles the grids that have `changed`, and those that this changes. False at a contradiction.
#[inline(always)]
fn settle_all<S: Simd>(
    simd: S,
    grids: &mut [Boxes<S>],
    links: &[Vec<Link>],
    mut changed: GridSet,
) -> bool {
    while changed != 0 {
        let index = changed.trailing_zeros() as usize;
        changed &= changed - 1;
        if !settle(&mut grids[index]) {
            return false;
        }
        for link in &links[index] {
            let route = u8x32::from_slice(simd, &link.route);
            let shared = mask16x16::from_bitmask(simd, link.lanes);
            let mut lost = u16x16::splat(simd, 0);
            three!(|row| three!(|column| {
                let own = grids[index][row][column].swizzle_dyn(route);
                let theirs = &mut grids[link.other][row][column];
                let kept = shared.select(*theirs & own, *theirs);
                lost |= std::mem::replace(theirs, kept) ^ kept;
            }));
            changed |= GridSet::from(lost.simd_ne(0).any_true()) << link.other;
        }
    }
    true
}

/// Narrows all boxes at once until nothing changes. False at a contradiction.
#[inline(always)]
fn settle<S: Simd>(grid: &mut Boxes<S>) -> bool {
    let mut before = Triads::of(grid);
    loop {
        let cells = triads::candidates(&before, grid);
        let left = triads::narrowed(&before, &cells);
        let after = Triads {
            across: permuted::<S, 0, 1>(left.across),
            down: permuted::<S, 1, 0>(left.down),
        };
        let ([a, b, c], [d, e, f]) = (after.across, after.down);
        let failed =
            triads::least(&cells).simd_eq(0) | ((a | b | c) & (d | e | f)).simd_ne(ALL_DIGITS);
        if failed.to_bitmask() & BOX_LANES != 0 {
            return false;
        }
        let [a, b, c] = three!(|line| {
            before.across[line] ^ after.across[line] | before.down[line] ^ after.down[line]
        });
        if (a | b | c).simd_eq(0).all_true() {
            *grid = cells;
            return true;
        }
        before = after;
    }
}

/// Keeps a digit in a triad only if it can take the other two lines in the other two boxes of the
/// chute. The next of those boxes is `BANDS` down and `STACKS` to the right.
#[inline(always)]
fn permuted<S: Simd, const BANDS: usize, const STACKS: usize>(
    triads: [u16x16<S>; 3],
) -> [u16x16<S>; 3] {
    const fn route(bands: usize, stacks: usize) -> [u8; 32] {
        let (mut route, mut byte) = ([0; 32], 0);
        while byte < 32 {
            let (band, stack) = (byte / 8, byte / 2 % 4);
            let band = if band == 3 { 3 } else { (band + bands) % 3 };
            let stack = if stack == 3 { 3 } else { (stack + stacks) % 3 };
            route[byte] = (8 * band + 2 * stack + byte % 2) as u8;
            byte += 1;
        }
        route
    }
    let to_next = u8x32::from_slice(triads[0].simd, &const { route(BANDS, STACKS) });
    let to_last = u8x32::from_slice(triads[0].simd, &const { route(2 * BANDS, 2 * STACKS) });
    let next = three!(|line| triads[line].swizzle_dyn(to_next));
    let last = three!(|line| triads[line].swizzle_dyn(to_last));
    three!(|line| {
        let [one, other] = OTHERS[line];
        triads[line] & (next[one] & last[other] | next[other] & last[one])
    })
}

/// The grid and the position of an open cell with the fewest candidates. Ties go to the box with
/// the most, where a guess has the most consequences.
#[inline(always)]
fn choose<S: Simd>(simd: S, grids: &[Boxes<S>]) -> Option<(usize, Position)> {
    // The least cost wins. Its top field wraps round for a decided cell, which so comes last.
    //
    //   bits 15 to 12    bits 11 to 8              bits 7 to 4   bits 3 to 0
    //   candidates - 2 | 15 - those of the box / 4 | lane        | cell in the box
    const DECIDED: u16 = 14 << 12;
    let lanes = u16x16::from_fn(simd, |lane| (lane as u16) << 4);
    let mut best = (DECIDED, 0);
    for (index, grid) in grids.iter().enumerate() {
        let (mut least, mut in_box) = (u16x16::splat(simd, u16::MAX), u16x16::splat(simd, 0));
        three!(|row| three!(|column| {
            let count = grid[row][column].count_ones();
            in_box += count;
            least = least.min(((count - 2) << 12) + (3 * row + column) as u16);
        }));
        let fullness = u16x16::splat(simd, 15).saturating_sub(in_box >> 2);
        best = best.min(((least + (fullness << 8) + lanes).reduce_min(), index));
    }
    let (cell, lane) = (usize::from(best.0 & 15), usize::from(best.0 >> 4 & 15));
    let (row, column) = (cell / 3, cell % 3);
    (best.0 < DECIDED).then_some((best.1, Position { row, column, lane }))
}
