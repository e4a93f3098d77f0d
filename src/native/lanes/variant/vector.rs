//! Operations on sets of digits, with a set in each lane. Bit `d - 1` stands for digit `d`.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;
use smallvec::SmallVec;

use crate::native::lanes::block::if_single;

/// A cell's place in row-by-row order.
pub(super) type Place = u8;

/// A set of the general search, in which bit `d` stands for digit `d`, as a lane holds it.
pub(super) fn lane_set(digits: u64) -> u16 {
    (digits >> 1) as u16
}

/// The digits that any of `places` can hold.
#[inline(always)]
pub(super) fn union<S: Simd>(simd: S, cells: &[S::u16s], places: &[Place]) -> S::u16s {
    let mut digits = S::u16s::splat(simd, 0);
    for &place in places {
        digits |= cells[usize::from(place)];
    }
    digits
}

/// Removes all but `allowed` from each of `places`.
#[inline(always)]
pub(super) fn keep<S: Simd>(cells: &mut [S::u16s], places: &[Place], allowed: S::u16s) {
    for &place in places {
        cells[usize::from(place)] &= allowed;
    }
}

/// Which digits occur how often among the candidates of some cells.
pub(super) struct Census<S: Simd> {
    /// The digits that some cell can hold, and those that several can.
    pub once: S::u16s,
    pub twice: S::u16s,
    /// The digits of the cells that have one candidate left.
    pub placed: S::u16s,
    /// The digits that are placed more than once.
    pub repeated: S::u16s,
}

impl<S: Simd> Census<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = S::u16s::splat(simd, 0);
        Self {
            once: none,
            twice: none,
            placed: none,
            repeated: none,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, candidates: S::u16s) {
        let single = if_single(candidates);
        self.twice |= self.once & candidates;
        self.once |= candidates;
        self.repeated |= self.placed & single;
        self.placed |= single;
    }

    /// Applies naked singles to one of the cells, and hidden singles for the `needed` digits.
    #[inline(always)]
    pub fn narrow(&self, candidates: S::u16s, needed: S::u16s) -> S::u16s {
        let unplaced = (candidates & !self.placed) | if_single(candidates);
        let hidden = unplaced & (needed & !self.twice);
        hidden.simd_eq(0).select(unplaced, hidden)
    }
}

/// An image for each member of a set, and their union or the greatest of them for a whole set. A
/// byte shuffle looks up three members at once.
#[derive(Clone)]
pub(super) struct Images {
    /// For each three members, the image of each of their eight subsets.
    tables: [[u16; 8]; 6],
    members: usize,
}

impl Images {
    /// For [`union`](Self::union), from the image of each of up to 16 members.
    pub fn new(images: impl IntoIterator<Item = u16>) -> Self {
        let mut all = Self {
            tables: [[0; 8]; 6],
            members: 0,
        };
        all.set(&SmallVec::<[u16; 16]>::from_iter(images), |a, b| a | b);
        all
    }

    /// Replaces the images, for [`greatest`](Self::greatest).
    #[inline(always)]
    pub fn set_greatest(&mut self, images: &[u16]) {
        self.set(images, u16::max);
    }

    #[inline(always)]
    fn set(&mut self, images: &[u16], join: impl Fn(u16, u16) -> u16) {
        self.members = images.len();
        for (table, three) in self.tables.iter_mut().zip(images.chunks(3)) {
            let [a, b, c] = [0, 1, 2].map(|member| three.get(member).copied().unwrap_or(0));
            let both = join(a, b);
            *table = [0, a, b, both, c, join(a, c), join(b, c), join(both, c)];
        }
    }

    #[inline(always)]
    pub fn union<S: Simd>(&self, simd: S, sets: S::u16s) -> S::u16s {
        self.join::<S, false>(simd, sets)
    }

    #[inline(always)]
    pub fn greatest<S: Simd>(&self, simd: S, sets: S::u16s) -> S::u16s {
        self.join::<S, true>(simd, sets)
    }

    #[inline(always)]
    fn join<S: Simd, const GREATEST: bool>(&self, simd: S, sets: S::u16s) -> S::u16s {
        let mut joined = S::u16s::splat(simd, 0);
        macro_rules! join {
            ($($number:literal),*) => {$(
                // Entry `i` of a table is its bytes `2i` and `2i + 1`.
                let bytes = ((((sets >> (3 * $number)) & 7) * 0x0202) | 0x0100).to_bytes();
                let table = S::u16s::block_splat(u16x8::load_array(simd, self.tables[$number]));
                let image = table.swizzle_dyn_within_blocks(bytes);
                joined = if GREATEST { joined.max(image) } else { joined | image };
            )*};
        }
        join!(0, 1, 2);
        if self.members > 9 {
            join!(3);
        }
        if self.members > 12 {
            join!(4, 5);
        }
        joined
    }
}
