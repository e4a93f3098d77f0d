//! Search nodes, one at a time and a vector's worth at a time.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::native::Query;

pub(super) const MOST_LANES: usize = 32;

/// A point in the search, in the fields that its kernel chooses. The number of `FIELDS` is even.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub(in crate::native) struct Node<const FIELDS: usize>(pub(super) [u16; FIELDS]);

impl<const FIELDS: usize> Node<FIELDS> {
    /// The field with the number of the query that the node belongs to.
    pub(super) const OWNER: usize = FIELDS - 1;

    /// The node that begins with the candidates of each cell, with bit `d - 1` for digit `d`.
    pub(super) fn of_cells(query: Query<'_>, size: usize) -> Self {
        assert!(size * size < FIELDS);
        let (mut node, all) = (Self::zeroed(), u16::MAX >> (16 - size));
        for (candidates, &digit) in node.0.iter_mut().zip(query.givens.digits()) {
            *candidates = if digit == 0 { all } else { 1 << (digit - 1) };
        }
        for &(cell, digit) in query.excluded {
            node.keep(cell.row() * size + cell.column(), !(1 << (digit - 1)));
        }
        node
    }

    /// Removes all but `digits` from `cell`.
    pub(super) fn keep(&mut self, cell: usize, digits: u16) {
        self.0[cell] &= digits;
    }

    /// The number of its query, which is then set to 0 for a search of that query alone.
    pub(super) fn disown(&mut self) -> usize {
        std::mem::take(&mut self.0[Self::OWNER]).into()
    }
}

/// A set of lanes, a bit for each.
pub(super) type Lanes = u64;

/// What propagation found out about each lane. The three sets do not overlap.
pub(super) struct LaneStates {
    pub(super) dead: Lanes,
    pub(super) solved: Lanes,
    /// Neither, and so little has changed that a guess is worth more than another sweep.
    pub(super) stalled: Lanes,
}

/// The lanes in a set, from the lowest.
#[inline(always)]
pub(super) fn each(mut lanes: Lanes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % MOST_LANES)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}

/// Each set of digits if it has only one, and otherwise the empty set.
#[inline(always)]
pub(super) fn if_single<S: Simd, V: SimdInt<S, Element = u16>>(sets: V) -> V {
    // This is twice the lowest bit less the set, which any higher bit takes down to zero.
    (sets ^ (sets - 1)).saturating_sub(sets - 1)
}

/// Looks each byte of `indices`, which is below 16, up in `table`.
#[inline(always)]
pub(super) fn look_up_bytes<S: Simd>(simd: S, table: [u8; 16], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(indices)
}

/// A node in each lane, stored field by field. Lanes that are not `live` hold junk.
pub(super) struct Block<S: Simd, const FIELDS: usize> {
    pub(super) fields: [S::u16s; FIELDS],
    pub(super) live: Lanes,
}

impl<S: Simd, const FIELDS: usize> Block<S, FIELDS> {
    pub(super) const WIDTH: usize = S::u16s::LEN;

    #[inline(always)]
    pub(super) fn empty(simd: S) -> Self {
        Self {
            fields: [S::u16s::splat(simd, 0); FIELDS],
            live: 0,
        }
    }

    #[inline(always)]
    pub(super) fn free(&self) -> Lanes {
        !self.live & ((1 << Self::WIDTH) - 1)
    }

    /// Replaces the block's nodes by the `count` that `write` sets.
    #[inline(always)]
    pub(super) fn load(
        &mut self,
        simd: S,
        count: usize,
        mut write: impl FnMut(usize, &mut Node<FIELDS>),
    ) {
        self.live = (1 << count) - 1;
        let mut nodes = [Node::<FIELDS>::zeroed(); MOST_LANES];
        for (lane, node) in nodes[..count].iter_mut().enumerate() {
            write(lane, node);
        }
        let words = bytemuck::cast_slice(&nodes).chunks_exact(Self::WIDTH);
        let mut other = self.fields;
        let (mut from, mut to) = (&mut self.fields, &mut other);
        let shuffles = Self::WIDTH.ilog2();
        if shuffles % 2 == 1 {
            (from, to) = (to, from);
        }
        for (vector, words) in from.iter_mut().zip(words) {
            *vector = S::u16s::from_slice(simd, words);
        }
        // A perfect shuffle doubles each word's position, modulo the last one. Multiplying by the
        // width in this way transposes the matrix.
        for _ in 0..shuffles {
            for pair in 0..FIELDS / 2 {
                (to[2 * pair], to[2 * pair + 1]) = from[pair].interleave(from[pair + FIELDS / 2]);
            }
            (from, to) = (to, from);
        }
    }

    #[inline(always)]
    pub(super) fn node(&self, lane: usize) -> Node<FIELDS> {
        Node(std::array::from_fn(|field| self.fields[field][lane]))
    }

    #[inline(always)]
    pub(super) fn owner(&self, lane: usize) -> usize {
        self.fields[Node::<FIELDS>::OWNER][lane].into()
    }

    /// The lanes that hold a node of the query that `owners` names for them.
    #[inline(always)]
    pub(super) fn owned_by(&self, owners: impl SimdInto<S::u16s, S>) -> Lanes {
        let own = self.fields[Node::<FIELDS>::OWNER];
        self.live & own.simd_eq(owners).to_bitmask()
    }

    /// Drops every node of one query, and returns the lanes that held them.
    #[inline(always)]
    pub(super) fn drop_owner(&mut self, owner: u16) -> Lanes {
        let dropped = self.owned_by(owner);
        self.live ^= dropped;
        dropped
    }

    /// Moves the node in one lane of `source` to the same lane here, which is free.
    #[inline(always)]
    pub(super) fn take_lane(&mut self, source: &mut Self, lane: usize) {
        for (field, source) in self.fields.iter_mut().zip(&source.fields) {
            field[lane] = source[lane];
        }
        self.live |= 1 << lane;
        source.live ^= 1 << lane;
    }

    /// Copies as many of the `offered` lanes of `source` as fit into free lanes, in order.
    /// Returns the lanes that were copied, and where to.
    #[inline(always)]
    pub(super) fn copy_from(&mut self, simd: S, source: &Self, offered: Lanes) -> (Lanes, Lanes) {
        let (mut copied, mut filled) = (0, 0);
        let mut route = [0u16; MOST_LANES];
        for (from, to) in each(offered).zip(each(self.free())) {
            // The positions of the lane's two bytes.
            route[to] = from as u16 * 0x0202 + 0x0100;
            copied |= 1 << from;
            filled |= 1 << to;
        }
        let route = S::u16s::from_slice(simd, &route[..Self::WIDTH]).to_bytes();
        let target = S::mask16s::from_bitmask(simd, filled);
        for (field, from) in self.fields.iter_mut().zip(&source.fields) {
            *field = target.select(from.swizzle_dyn(route), *field);
        }
        self.live |= filled;
        (copied, filled)
    }

    /// Moves as many nodes from `source` as fit.
    #[inline(always)]
    pub(super) fn take_from(&mut self, simd: S, source: &mut Self) {
        source.live &= !self.copy_from(simd, source, source.live).0;
    }
}
