//! A classic grid as the ways in which each digit can cross it, and one pass of propagation.
//!
//! A *chute* (a band or a stack) is three lines by three boxes. A digit takes one [triad](triads) in each line
//! and each box of a chute, which leaves it six permutations. A box that rules out a triad rules out
//! two of them, and so tells the other boxes of singles and locked candidates.

pub(super) mod node;
pub(super) mod triads;

use fearless_simd::prelude::*;

use self::triads::{ALL_DIGITS, Cells, OTHERS, Sets, Triads, three};
use super::block::{LaneStates, Lanes};

pub(super) const CELLS: usize = 81;

/// For each permutation, the digits that can take it. They are numbered by the box that they take
/// in the first line: three that turn right from there, and three that turn left.
pub(super) type Chute<V> = [V; 6];

/// The three bands, and then the three stacks.
pub(super) type Chutes<V> = [Chute<V>; 6];

/// The two permutations that take this line in a chute's `nth` box.
#[inline(always)]
fn through(line: usize, nth: usize) -> [usize; 2] {
    let [next, last] = OTHERS[nth];
    [[nth, 3 + nth], [last, 3 + next], [next, 3 + last]][line]
}

#[inline(always)]
fn triads_in<V: Sets>(chute: &Chute<V>, nth: usize) -> [V; 3] {
    three!(|line| {
        let [right, left] = through(line, nth);
        chute[right] | chute[left]
    })
}

#[inline(always)]
fn keep_in<V: Sets>(chute: &mut Chute<V>, nth: usize, triads: [V; 3]) {
    three!(|line| {
        let [right, left] = through(line, nth);
        (chute[right], chute[left]) = (chute[right] & triads[line], chute[left] & triads[line]);
    });
}

/// Where a box lies.
#[derive(Clone, Copy)]
struct BoxIndex {
    band: usize,
    stack: usize,
}

impl BoxIndex {
    /// The box of the cell with this number, and the cell's row and column in it.
    #[inline(always)]
    fn of(cell: usize) -> (Self, usize, usize) {
        let (band, stack) = (cell / 27, cell % 9 / 3);
        (Self { band, stack }, cell / 9 % 3, cell % 3)
    }

    #[inline(always)]
    fn triads<V: Sets>(self, chutes: &Chutes<V>) -> Triads<V> {
        Triads {
            across: triads_in(&chutes[self.band], self.stack),
            down: triads_in(&chutes[3 + self.stack], self.band),
        }
    }

    /// Drops the permutations that `triads` do not allow.
    #[inline(always)]
    fn keep<V: Sets>(self, chutes: &mut Chutes<V>, triads: Triads<V>) {
        keep_in(&mut chutes[self.band], self.stack, triads.across);
        keep_in(&mut chutes[3 + self.stack], self.band, triads.down);
    }

    /// The number in the grid of one of its cells.
    #[inline(always)]
    fn cell(self, row: usize, column: usize) -> usize {
        9 * (3 * self.band + row) + 3 * self.stack + column
    }

    #[inline(always)]
    fn cells<V: Copy>(self, grid: &[V; CELLS]) -> Cells<V> {
        three!(|row| three!(|column| grid[self.cell(row, column)]))
    }

    #[inline(always)]
    fn allowed<V: Copy>(self, grid: Option<&[V; CELLS]>, any: V) -> Cells<V> {
        match grid {
            Some(grid) => self.cells(grid),
            None => [[any; 3]; 3],
        }
    }

    #[inline(always)]
    fn set_cells<V: Copy>(self, grid: &mut [V; CELLS], cells: Cells<V>) {
        three!(|row| three!(|column| grid[self.cell(row, column)] = cells[row][column]));
    }
}

/// Does some work in each box. Unrolling makes every index a constant, but is slower wherever the
/// search's code then overflows the cache of decoded instructions.
macro_rules! for_each_box {
    ($is_unrolled:expr, |$at:ident| $work:expr) => {
        if $is_unrolled {
            three!(|band| three!(|stack| {
                let $at = BoxIndex { band, stack };
                $work
            }));
        } else {
            for band in 0..3 {
                for stack in 0..3 {
                    let $at = BoxIndex { band, stack };
                    $work
                }
            }
        }
    };
}

/// Whether `V` has more than 8 lanes. SSE needs half as many instructions again for the same work,
/// so its unrolled code would be too long.
const fn is_wide<V>() -> bool {
    size_of::<V>() > 16
}

/// Confines each digit in `placed`, which has at most one for each cell, to its cell.
#[inline(always)]
fn place_digits<V: Sets>(chutes: &mut Chutes<V>, placed: &[V; CELLS]) {
    for_each_box!(is_wide::<V>(), |at| {
        at.keep(chutes, Triads::beside(&at.cells(placed)));
    });
}

/// What both triads of the cell with this number can hold.
#[inline]
fn crossing(chutes: &Chutes<u16>, cell: usize) -> u16 {
    let (at, row, column) = BoxIndex::of(cell);
    let Triads { across, down } = at.triads(chutes);
    across[row] & down[column]
}

/// Confines `digit`, a bit, to the cell with this number.
fn place_digit(chutes: &mut Chutes<u16>, cell: usize, digit: u16) {
    let ((at, row, column), mut placed) = (BoxIndex::of(cell), [[0; 3]; 3]);
    placed[row][column] = digit;
    at.keep(chutes, Triads::beside(&placed));
}

/// What both triads of each cell can hold. For a solution that is its digit.
#[inline(always)]
fn crossings<V: Sets>(chutes: &Chutes<V>) -> [V; CELLS] {
    let mut grid = [chutes[0][0]; CELLS];
    for_each_box!(is_wide::<V>(), |at| {
        at.set_cells(&mut grid, at.triads(chutes).crossings());
    });
    grid
}

/// For each chute, the digits that in one of its boxes have several lines of the chute left, but
/// only one line across it.
#[inline(always)]
pub(super) fn lopsided<V: Sets>(chutes: &Chutes<V>, none: V) -> [V; 6] {
    let mut lopsided = [none; 6];
    for_each_box!(is_wide::<V>(), |at| {
        let Triads { across, down } = at.triads(chutes);
        let [rows, columns] = [in_several(across), in_several(down)];
        lopsided[at.band] = lopsided[at.band] | rows & !columns;
        lopsided[3 + at.stack] = lopsided[3 + at.stack] | columns & !rows;
    });
    lopsided
}

#[inline(always)]
fn in_several<V: Sets>([a, b, c]: [V; 3]) -> V {
    a & b | c & (a | b)
}

/// Narrows `chutes` by each box in turn, without a branch. Cells hold only what is `allowed`.
#[inline(always)]
pub(super) fn sweep<S: Simd>(
    simd: S,
    chutes: &mut Chutes<S::u16s>,
    allowed: Option<&[S::u16s; CELLS]>,
    live: Lanes,
) -> LaneStates {
    let any = S::u16s::splat(simd, u16::MAX);
    let is_unrolled = is_wide::<S::u16s>() && allowed.is_none();
    // A lane has stalled if the last six boxes change nothing.
    let mut after_first_band = any;
    for_each_box!(is_unrolled, |at| {
        if (at.band, at.stack) == (1, 0) {
            after_first_band = sum::<S>(chutes);
        }
        let before = at.triads(chutes);
        let cells = triads::candidates(&before, &at.allowed(allowed, any));
        at.keep(chutes, triads::narrowed(&before, &cells));
    });
    let (mut placeable, mut least) = (any, any);
    for &[a, b, c, d, e, f] in &*chutes {
        placeable &= a | b | c | d | e | f;
    }
    for_each_box!(is_unrolled, |at| {
        let cells = at.triads(chutes).crossings();
        let allowed = at.allowed(allowed, any);
        let cells = three!(|row| three!(|column| cells[row][column] & allowed[row][column]));
        least = least.min(triads::least(&cells));
    });
    let alive = live & (placeable.simd_eq(ALL_DIGITS) & least.simd_ne(0)).to_bitmask();
    // One permutation for each digit in each chute leaves each digit one cell in each row, column
    // and box: 81 candidates in all. With no cell empty, that is a solution.
    let after = sum::<S>(chutes);
    let decided = after.simd_eq(6 * ALL_DIGITS).to_bitmask();
    LaneStates {
        dead: live & !alive,
        solved: alive & decided,
        stalled: alive & !decided & after.simd_eq(after_first_band).to_bitmask(),
    }
}

/// The same for a node that is the candidates of each cell. A lane may be left with an empty cell
/// and still count as alive; the next sweep finds it dead.
#[inline(always)]
pub(super) fn sweep_cells<S: Simd>(
    simd: S,
    grid: &mut [S::u16s; CELLS],
    live: Lanes,
) -> LaneStates {
    let mut chutes = [[S::u16s::splat(simd, ALL_DIGITS); 6]; 6];
    for_each_box!(false, |at| {
        at.keep(&mut chutes, Triads::of(&at.cells(grid)));
    });
    let states = sweep(simd, &mut chutes, Some(grid), live);
    for_each_box!(false, |at| {
        let cells = triads::candidates(&at.triads(&chutes), &at.cells(grid));
        at.set_cells(grid, cells);
    });
    states
}

/// The sum of all sets, which falls whenever one is narrowed.
#[inline(always)]
fn sum<S: Simd>(chutes: &Chutes<S::u16s>) -> S::u16s {
    // Nothing saturates. It only keeps the compiler from adding all in one long chain.
    let [a, b, c] = three!(|index| {
        let [band, stack] = [chutes[index], chutes[3 + index]];
        let [a, b, c] = three!(|way| band[way] + band[3 + way] + stack[way] + stack[3 + way]);
        a.saturating_add(b).saturating_add(c)
    });
    a + b + c
}
