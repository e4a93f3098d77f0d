//! The fields of a classic node: making them from givens, and reading digits from them.

use std::iter::zip;
use std::ops::Range;

use fearless_simd::prelude::*;

use crate::native::Query;
use crate::native::general::Digits;
use crate::native::lanes::block::{Block, Node, look_up_bytes};
use crate::native::lanes::chutes::triads::ALL_DIGITS;
use crate::native::lanes::chutes::{self, CELLS, Chutes};
use crate::puzzle::{Cell, Grid};

pub(in crate::native::lanes) const PERMUTATIONS: usize = 36;

/// The permutations, an unused field (a node has an even number), and the number of the query.
pub(in crate::native::lanes) const PLAIN: usize = PERMUTATIONS + 2;

/// Chutes cannot say that one cell lacks a digit. So where queries exclude any, the permutations
/// are followed by what each cell is allowed.
pub(in crate::native::lanes) const WITH_CELLS: usize = PERMUTATIONS + CELLS + 1;

/// A grid's digits, with two in each field.
pub(in crate::native::lanes) type PackedDigits<S> = Block<S, { CELLS.div_ceil(4) * 2 }>;

#[inline(always)]
pub(in crate::native::lanes) fn chutes_of<V>(fields: &[V]) -> &Chutes<V> {
    fields.as_chunks().0.first_chunk().expect("six chutes")
}

/// The chutes, and what each cell is allowed if the node says so.
#[inline(always)]
pub(in crate::native::lanes) fn parts<V>(
    fields: &mut [V],
) -> (&mut Chutes<V>, Option<&mut [V; CELLS]>) {
    let (permutations, rest) = fields.split_at_mut(PERMUTATIONS);
    let chutes = permutations.as_chunks_mut().0.try_into();
    (chutes.expect("six chutes"), rest.first_chunk_mut())
}

/// Puts each query in a lane.
#[inline(always)]
pub(in crate::native::lanes) fn load<S: Simd, const FIELDS: usize>(
    simd: S,
    block: &mut Block<S, FIELDS>,
    queries: &[Query<'_>],
) {
    let mut givens = PackedDigits::empty(simd);
    givens.load(simd, queries.len(), |lane, node| {
        let digits = &queries[lane].givens.digits()[..CELLS];
        bytemuck::bytes_of_mut(node)[..CELLS].copy_from_slice(digits);
    });
    // A digit's bit is looked up a byte at a time: the low byte by the digit, and the high byte by
    // the digit less 8, which is 1 for a 9 and otherwise 0.
    const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    let eight_less = S::u16s::splat(simd, 8 << 8).to_bytes();
    let mut placed = [givens.fields[0]; CELLS + 1];
    for (pair, &digits) in placed.chunks_exact_mut(2).zip(&givens.fields) {
        for (placed, digit) in pair.iter_mut().zip([digits & 0xff, digits >> 8]) {
            let indices = (digit * 0x0101).to_bytes().saturating_sub(eight_less);
            *placed = look_up_bytes(simd, BITS, indices).bitcast();
        }
    }
    (block.fields, block.live) = ([S::u16s::splat(simd, ALL_DIGITS); FIELDS], givens.live);
    let (chutes, allowed) = parts(&mut block.fields);
    chutes::place_digits(
        chutes,
        placed.first_chunk().expect("one more than the cells"),
    );
    if let Some(allowed) = allowed {
        for (lane, query) in queries.iter().enumerate() {
            for &(cell, digit) in query.excluded {
                allowed[9 * cell.row() + cell.column()][lane] &= !(1 << (digit - 1));
            }
        }
    }
}

/// The digits of the lanes that are solved.
#[inline(always)]
pub(in crate::native::lanes) fn digits<S: Simd>(
    simd: S,
    chutes: &Chutes<S::u16s>,
) -> PackedDigits<S> {
    /// Each power of two times this has different top four bits.
    const DE_BRUIJN: u16 = 0x09af;
    const DIGITS: [u8; 16] = {
        let (mut digits, mut bit) = ([0; 16], 0);
        while bit < 9 {
            digits[(DE_BRUIJN << bit >> 12) as usize] = bit + 1;
            bit += 1;
        }
        digits
    };
    let (cells, mut digits) = (chutes::crossings(chutes), PackedDigits::empty(simd));
    for (field, pair) in digits.fields.iter_mut().zip(cells.chunks(2)) {
        let [low, high] = [pair[0] * DE_BRUIJN, pair[pair.len() - 1] * DE_BRUIJN];
        let indices = low >> 12 | high >> 12 << 8;
        *field = look_up_bytes(simd, DIGITS, indices.to_bytes()).bitcast();
    }
    digits
}

impl Node<PLAIN> {
    pub(in crate::native) fn of_givens(givens: &Grid) -> Self {
        let mut node = Self([ALL_DIGITS; PLAIN]);
        let placed = std::array::from_fn(|cell| 1 << givens.digits()[cell] >> 1);
        chutes::place_digits(parts(&mut node.0).0, &placed);
        node.disown();
        node
    }

    /// Adds to `nodes` the parts of this node in which the cell with this number holds one of `digits`.
    #[inline]
    pub(in crate::native) fn narrow(&self, cell: usize, digits: Range<u8>, nodes: &mut Vec<Self>) {
        let candidates = chutes::crossing(chutes_of(&self.0), cell);
        let kept = candidates & ((1 << (digits.end - 1)) - (1 << (digits.start - 1)));
        if kept == candidates {
            return nodes.push(*self);
        }
        // Chutes can say that a cell holds a digit, but not that it lacks one.
        for bit in u64::from(kept).each() {
            let mut part = *self;
            chutes::place_digit(parts(&mut part.0).0, cell, 1 << bit);
            nodes.push(part);
        }
    }
}

/// The digits that a cell holds in none of `nodes`.
pub(in crate::native::lanes) fn exclusions<const FIELDS: usize>(
    nodes: &[Node<FIELDS>],
) -> Vec<(Cell, u8)> {
    let mut union = [0; FIELDS];
    for node in nodes {
        zip(&mut union, node.0).for_each(|(union, field)| *union |= field);
    }
    let (chutes, allowed) = parts(&mut union);
    let allowed = allowed.map_or([ALL_DIGITS; CELLS], |allowed| *allowed);
    let mut excluded = Vec::new();
    for (cell, (crossing, allowed)) in zip(chutes::crossings(chutes), allowed).enumerate() {
        let bits = u64::from(ALL_DIGITS & !(crossing & allowed)).each();
        excluded.extend(bits.map(|bit| (Cell::new(cell / 9, cell % 9), bit as u8 + 1)));
    }
    excluded
}
