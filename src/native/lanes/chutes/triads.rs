//! What one box of a classic grid implies, for all nine digits at once, as bits.
//!
//! A *triad* is the three cells that a box shares with a row or a column. A cell can hold the digits
//! that both its triads can, so the triads are all that a search must remember.
//!
//! Every step may only narrow a set: widening one would bring back refuted candidates.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::prelude::*;

use crate::native::lanes::block::if_single;

pub(in crate::native::lanes) const ALL_DIGITS: u16 = 0x1ff;

/// For each of three places, the other two.
pub(in crate::native::lanes) const OTHERS: [[usize; 2]; 3] = [[1, 2], [2, 0], [0, 1]];

/// The array of an expression's values for 0, 1 and 2. A closure would not always be inlined, and
/// then would not be compiled for the caller's instruction set.
macro_rules! three {
    (|$index:ident| $value:expr) => {
        [
            three!($index = 0, $value),
            three!($index = 1, $value),
            three!($index = 2, $value),
        ]
    };
    ($index:ident = $number:literal, $value:expr) => {{
        let $index: usize = $number;
        $value
    }};
}
pub(in crate::native::lanes) use three;

/// A set of digits, or a vector of such sets.
pub(in crate::native::lanes) trait Sets:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
}

impl<V: Copy + BitAnd<Output = V> + BitOr<Output = V> + Not<Output = V>> Sets for V {}

/// A set for each cell of a box, by row and then by column.
pub(in crate::native::lanes) type Cells<V> = [[V; 3]; 3];

/// The digits that each triad of a box can hold.
#[derive(Clone, Copy)]
pub(in crate::native::lanes) struct Triads<V> {
    pub across: [V; 3],
    pub down: [V; 3],
}

impl<V: Sets> Triads<V> {
    /// What any of each triad's cells holds.
    #[inline(always)]
    pub fn of(cells: &Cells<V>) -> Self {
        Self {
            across: three!(|row| cells[row][0] | cells[row][1] | cells[row][2]),
            down: three!(|column| cells[0][column] | cells[1][column] | cells[2][column]),
        }
    }

    /// What is left to each triad once the digits in `placed` lie in their cells.
    #[inline(always)]
    pub fn beside(placed: &Cells<V>) -> Self {
        let placed = Self::of(placed);
        Self {
            across: not_in_others(placed.across),
            down: not_in_others(placed.down),
        }
    }

    /// What both triads of each cell can hold.
    #[inline(always)]
    pub fn crossings(&self) -> Cells<V> {
        three!(|row| three!(|column| self.across[row] & self.down[column]))
    }
}

#[inline(always)]
fn not_in_others<V: Sets>([a, b, c]: [V; 3]) -> [V; 3] {
    [!(b | c), !(c | a), !(a | b)]
}

/// The digits that each of three parallel triads must hold, as the other two cannot.
#[inline(always)]
fn musts<V: Sets>(triads: [V; 3]) -> [V; 3] {
    let alone = not_in_others(triads);
    three!(|line| triads[line] & alone[line])
}

/// The candidates of each cell, of those that are `allowed`. A digit that both its triads must hold
/// is a hidden single, and leaves no room for another.
#[inline(always)]
pub(in crate::native::lanes) fn candidates<S: Simd, V: SimdInt<S, Element = u16>>(
    triads: &Triads<V>,
    allowed: &Cells<V>,
) -> Cells<V> {
    let (across, down) = (musts(triads.across), musts(triads.down));
    let crossings = triads.crossings();
    three!(|row| three!(|column| {
        let hidden = across[row] & down[column];
        hidden.simd_eq(0).select(crossings[row][column], hidden) & allowed[row][column]
    }))
}

/// What is left of `triads`, given the [`candidates`] of their cells.
#[inline(always)]
pub(in crate::native::lanes) fn narrowed<S: Simd, V: SimdInt<S, Element = u16>>(
    triads: &Triads<V>,
    cells: &Cells<V>,
) -> Triads<V> {
    let naked_singles = three!(|row| three!(|column| if_single(cells[row][column])));
    let (can, left) = (Triads::of(cells), Triads::beside(&naked_singles));
    let (across, down) = (musts(triads.across), musts(triads.down));
    Triads {
        across: three!(|row| unless_full(can.across[row], across[row]) & left.across[row]),
        down: three!(|column| unless_full(can.down[column], down[column]) & left.down[column]),
    }
}

/// A triad that must hold three digits can hold no others.
#[inline(always)]
fn unless_full<S: Simd, V: SimdInt<S, Element = u16>>(can: V, must: V) -> V {
    let from_second = must & (must - 1);
    let from_third = from_second & (from_second - 1);
    from_third.simd_eq(0).select(can, must)
}

/// The least of the sets, which is zero if one is empty.
#[inline(always)]
pub(in crate::native::lanes) fn least<S: Simd, V: SimdInt<S, Element = u16>>(
    cells: &Cells<V>,
) -> V {
    let [a, b, c] = three!(|row| cells[row][0].min(cells[row][1]).min(cells[row][2]));
    a.min(b).min(c)
}
