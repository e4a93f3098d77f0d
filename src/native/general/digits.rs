//! Sets of digits as machine words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

use crate::puzzle::DigitSet;

/// A set of digits, in which bit `d` stands for the digit `d`.
pub(in crate::native) trait Digits:
    Copy
    + Ord
    + From<u16>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const BITS: u32;
    /// The room that a search with this word has for tiles, which is a power of two.
    const MOST_TILES: usize;

    fn count(self) -> u32;
    fn lowest(self) -> u32;
    fn highest(self) -> u32;
    fn without_lowest(self) -> Self;
    fn low_bits(self) -> u16;
    fn from_set(set: DigitSet) -> Self;

    fn of(digits: impl Iterator<Item = u32>) -> Self {
        digits.fold(Self::NONE, |set, digit| set | Self::only(digit))
    }

    fn only(digit: u32) -> Self {
        Self::from(1) << digit
    }

    /// The digits from `low` to `high`, both below `BITS`.
    fn between(low: u32, high: u32) -> Self {
        (!Self::NONE << low) & (!Self::NONE >> (Self::BITS - 1 - high))
    }

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn has(self, digit: u32) -> bool {
        (self & Self::only(digit)).any()
    }

    fn several(self) -> bool {
        self.without_lowest().any()
    }

    /// This set if `condition` holds, else the empty one, without a branch to mispredict.
    fn when(self, condition: bool) -> Self {
        std::hint::select_unpredictable(condition, self, Self::NONE)
    }

    /// The digits, from the lowest.
    fn each(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let digit = self.any().then(|| self.lowest());
            self = self.without_lowest();
            digit
        })
    }
}

macro_rules! digits_in {
    ($($word:ty: $most_tiles:literal),*) => {$(
        impl Digits for $word {
            const NONE: Self = 0;
            const BITS: u32 = <$word>::BITS;
            const MOST_TILES: usize = $most_tiles;

            fn count(self) -> u32 {
                self.count_ones()
            }

            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            fn highest(self) -> u32 {
                (self | 1).ilog2()
            }

            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            fn low_bits(self) -> u16 {
                self as u16
            }

            fn from_set(set: DigitSet) -> Self {
                set.bits() as Self
            }
        }
    )*};
}

digits_in!(u64: 512, u128: 4096);

/// Which digits occur how often among the candidates of some cells.
#[derive(Clone, Copy)]
pub(super) struct Census<D> {
    /// The digits of the cells that have one candidate left.
    pub placed: D,
    /// The digits placed more than once.
    pub repeated: D,
    /// The candidates of the other cells.
    pub open: D,
    /// Those that are candidates of two or more of them.
    pub open_twice: D,
}

impl<D: Digits> Census<D> {
    #[inline]
    pub fn of(cells: impl Iterator<Item = D>) -> Self {
        let [mut placed, mut repeated, mut open, mut open_twice] = [D::NONE; 4];
        for candidates in cells {
            let several = candidates.when(candidates.several());
            let single = candidates ^ several;
            repeated |= placed & single;
            placed |= single;
            open_twice |= open & several;
            open |= several;
        }
        Self {
            placed,
            repeated,
            open,
            open_twice,
        }
    }

    pub fn possible(self) -> D {
        self.placed | self.open
    }

    /// The digits that are not placed and have one cell left.
    pub fn lonely(self) -> D {
        self.open & !self.open_twice & !self.placed
    }
}

/// Cuts a cell's `candidates` down to the digit among `due` that it holds, if any. Each digit of
/// `due` must go into the one cell that can take it, so a cell that holds two is left empty.
#[inline]
pub(super) fn claim<D: Digits>(candidates: D, due: D) -> D {
    let held = candidates & due;
    held.when(!held.several()) | candidates.when(!held.any())
}
