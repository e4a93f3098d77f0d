//! Innies and outies: what is left of an area when pieces with known sums are taken from it.
//!
//! The digits of whole houses have a known sum too, so that of the remainder follows. The search
//! chooses the areas and the pieces.

use std::iter::zip;

use smallvec::{SmallVec, smallvec};

/// What the digits of one house add up to.
pub(crate) fn house_sum(digit_count: usize) -> i64 {
    (digit_count * (digit_count + 1) / 2) as i64
}

/// The innies, less the outies, add up to the sum of the area less `taken`.
pub(crate) struct Remainder<C> {
    /// The cells of the area that no piece covers, in rising order.
    pub innies: Vec<C>,
    /// The cells of the pieces that lie outside the area, in rising order.
    pub outies: Vec<C>,
    /// The sum of the pieces that were taken.
    pub taken: i64,
}

impl<C: Copy + Into<usize> + TryFrom<usize>> Remainder<C> {
    /// Takes `pieces` in turn from `area`, which names no cell twice. A piece that meets an earlier
    /// one is passed over. Cells are indices below `cell_count`.
    pub fn of<'a>(
        cell_count: usize,
        area: impl Iterator<Item = C>,
        pieces: impl Iterator<Item = (&'a [C], i64)>,
    ) -> Self
    where
        C: 'a,
    {
        let mut inside: Bits = smallvec![0; cell_count.div_ceil(64)];
        let (mut covered, mut taken) = (inside.clone(), 0);
        let add = |bits: &mut [u64], cell: C| bits[cell.into() / 64] |= 1 << (cell.into() % 64);
        let has = |bits: &[u64], cell: C| bits[cell.into() / 64] >> (cell.into() % 64) & 1 == 1;
        let (inside, covered) = (&mut inside[..], &mut covered[..]);
        area.for_each(|cell| add(inside, cell));
        for (cells, sum) in pieces {
            if !cells.iter().any(|&cell| has(covered, cell)) {
                cells.iter().for_each(|&cell| add(covered, cell));
                taken += sum;
            }
        }
        Self {
            innies: difference(inside, covered),
            outies: difference(covered, inside),
            taken,
        }
    }
}

/// A bit for each cell.
type Bits = SmallVec<[u64; 4]>;

/// The cells of `these` that are not among `those`, in rising order.
fn difference<C: TryFrom<usize>>(these: &[u64], those: &[u64]) -> Vec<C> {
    let words = zip(these, those).map(|(these, those)| these & !those);
    let mut cells = Vec::with_capacity(words.clone().map(|word| word.count_ones() as usize).sum());
    for (at, mut word) in words.enumerate() {
        while word != 0 {
            cells.extend(C::try_from(64 * at + word.trailing_zeros() as usize).ok());
            word &= word - 1;
        }
    }
    cells
}
