//! Equations that add and subtract digits, narrowed by their bounds, all together.
//!
//! A lane holds both bounds of a cell, one in each byte:
//!
//! ```text
//! digits      1 2 3 4 5 6 7 8 9
//! candidates  . . 3 . 5 6 . . .
//!             └2┘         └─3─┘   low byte: the margin below; high byte: the margin above
//! ```
//!
//! So one addition sums both bounds, and swapping the bytes subtracts a cell. Each equation has a
//! room for either margin. What the margins leave of it is the slack: how far any one cell may lie
//! from its bound. Each cell keeps its least slack, and is narrowed once, after all equations.

use fearless_simd::prelude::*;

use super::super::vector::Place;
use crate::native::lanes::block::look_up_bytes;

/// The equations, over terms that are cells or else groups, which are numbered after the cells.
#[derive(Default)]
pub struct Sums {
    pub size: usize,
    /// The cells that are in some equation.
    pub used: Vec<Place>,
    /// Cells that all differ, so that their sum has tighter bounds than they have alone.
    pub groups: Vec<Vec<Place>>,
    pub equations: Vec<Equation>,
}

pub struct Equation {
    pub places: Vec<Place>,
    pub added: Vec<u16>,
    pub subtracted: Vec<u16>,
    /// How far the total lies above the least sum of any digits, and below the greatest.
    /// `u8::MAX` sets no limit.
    pub room: [u8; 2],
}

/// What is known of a cell or a group during a sweep.
#[derive(Clone, Copy)]
pub struct Term<S: Simd> {
    margins: S::u8s,
    slack: S::u8s,
    /// Of a group: the largest margin that one of its cells is pushed to by the others.
    top: S::u8s,
    /// Of a group: how much that pushing adds to the margins in all.
    excess: S::u8s,
}

impl<S: Simd> Term<S> {
    /// Its margins below and above.
    #[inline(always)]
    pub fn margins(&self) -> [S::i16s; 2] {
        let both = S::u16s::from_bytes(self.margins);
        [(both & 0xff).cast_signed(), (both >> 8).cast_signed()]
    }

    /// Lets it lie at most `rise` above its lower bound, and `fall` below its upper one.
    #[inline(always)]
    pub fn limit(&mut self, rise: S::i16s, fall: S::i16s) {
        let (rise, fall) = (
            rise.cast_unsigned().min(0xff),
            fall.cast_unsigned().min(0xff),
        );
        self.slack = self.slack.min((rise | fall << 8).to_bytes());
    }
}

#[inline(always)]
fn swap<S: Simd>(bytes: S::u8s) -> S::u8s {
    S::u16s::from_bytes(bytes).swap_bytes().to_bytes()
}

#[inline(always)]
fn both<S: Simd>(simd: S, bytes: [u8; 2]) -> S::u8s {
    S::u16s::splat(simd, u16::from_le_bytes(bytes)).to_bytes()
}

/// A table for byte shuffles, from a formula in its index.
macro_rules! table {
    ($index:ident => $entry:expr) => {
        const {
            let (mut table, mut $index) = ([0u8; 16], 0u8);
            while $index < 16 {
                table[$index as usize] = $entry as u8;
                $index += 1;
            }
            table
        }
    };
}

impl Sums {
    #[inline(always)]
    pub fn terms<S: Simd>(&self, simd: S) -> Vec<Term<S>> {
        let zero = S::u8s::splat(simd, 0);
        let blank = Term {
            margins: zero,
            slack: zero,
            top: zero,
            excess: zero,
        };
        vec![blank; self.size * self.size + self.groups.len()]
    }

    /// Notes the margins of every term, and lifts all limits on its slack.
    #[inline(always)]
    pub fn measure<S: Simd>(&self, simd: S, cells: &[S::u16s], terms: &mut [Term<S>]) {
        let (zero, unlimited) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, u8::MAX));
        for &place in &self.used {
            let term = &mut terms[usize::from(place)];
            (term.margins, term.slack) = (self.margins(simd, cells[usize::from(place)]), unlimited);
        }
        let (of_cells, of_groups) = terms.split_at_mut(self.size * self.size);
        let mut sorted = [zero; 16];
        for (group, term) in self.groups.iter().zip(of_groups) {
            let mut plain = zero;
            for (count, &place) in group.iter().enumerate() {
                let mut margins = of_cells[usize::from(place)].margins;
                plain += margins;
                for earlier in &mut sorted[..count] {
                    (*earlier, margins) = (margins.min(*earlier), margins.max(*earlier));
                }
                sorted[count] = margins;
            }
            // No two of the cells can have the same margin.
            let (mut top, mut sum) = (sorted[0], sorted[0]);
            for &margins in &sorted[1..group.len()] {
                top = margins.max(top + 1);
                sum = sum.saturating_add(top);
            }
            *term = Term {
                margins: sum,
                slack: unlimited,
                top,
                excess: sum - plain,
            };
        }
    }

    /// The lowest and the highest digit are each looked up in the four nibbles of `candidates`.
    #[inline(always)]
    fn margins<S: Simd>(&self, simd: S, candidates: S::u16s) -> S::u8s {
        const EMPTY: u32 = 64;
        let (even, odd) = (
            (candidates & 0x0f0f).to_bytes(),
            ((candidates >> 4) & 0x0f0f).to_bytes(),
        );
        let below = look_up_bytes(
            simd,
            table!(i => if i == 0 { EMPTY } else { i.trailing_zeros() }),
            even,
        )
        .min(look_up_bytes(
            simd,
            table!(i => if i == 0 { EMPTY } else { i.trailing_zeros() + 4 }),
            odd,
        ));
        let above = look_up_bytes(
            simd,
            table!(i => if i == 0 { EMPTY } else { i.leading_zeros() }),
            even,
        )
        .min(look_up_bytes(
            simd,
            table!(i => if i == 0 { EMPTY } else { i.leading_zeros() - 4 }),
            odd,
        ));
        let (below, above) = (S::u16s::from_bytes(below), S::u16s::from_bytes(above));
        // A margin lies in the byte at its own end of the set, or else 8 further, in the other.
        let near = (below & 0x00ff) | (above & 0xff00);
        let far = ((below >> 8) | (above << 8)) + 0x0808;
        near.to_bytes().min(far.to_bytes()) - both(simd, [0, 16 - self.size as u8])
    }

    /// Cuts each cell down to the digits within its slack of both its bounds.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, cells: &mut [S::u16s], terms: &mut [Term<S>]) {
        let (of_cells, of_groups) = terms.split_at_mut(self.size * self.size);
        for (group, of_group) in self.groups.iter().zip(&*of_groups) {
            for &place in group {
                let term = &mut of_cells[usize::from(place)];
                let leeway = of_group.excess.min(of_group.top - term.margins);
                term.slack = term.slack.min(of_group.slack.saturating_add(leeway));
            }
        }
        let greatest = self.size as u8 - 1;
        for &place in &self.used {
            let term = &of_cells[usize::from(place)];
            let reach = term.margins.saturating_add(term.slack).min(greatest);
            // So far from the low end of the set, and so far from its high end, digits may lie.
            let reach = S::u16s::from_bytes(reach + both(simd, [0, 15 - greatest]));
            // How many bits that allows in the byte at that end, and in the other.
            let up = ((reach & 0xff) * 0x0101 + 0x0001)
                .to_bytes()
                .saturating_sub(both(simd, [0, 7]));
            let down = ((reach >> 8) * 0x0101 + 0x0100)
                .to_bytes()
                .saturating_sub(both(simd, [7, 0]));
            let up = look_up_bytes(simd, table!(bits => (1u32 << bits) - 1), up.min(8));
            let down = look_up_bytes(simd, table!(bits => 0xff00u32 >> bits), down.min(8));
            cells[usize::from(place)] &= S::u16s::from_bytes(up & down);
        }
    }
}

impl Equation {
    /// Limits the slack of its terms, and returns the lanes in which it cannot hold.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, terms: &mut [Term<S>]) -> S::mask16s {
        let mut margins = S::u8s::splat(simd, 0);
        for &term in &self.subtracted {
            margins = margins.saturating_add(terms[usize::from(term)].margins);
        }
        margins = swap::<S>(margins);
        for &term in &self.added {
            margins = margins.saturating_add(terms[usize::from(term)].margins);
        }
        let room = both(simd, self.room);
        let slack = room
            .simd_eq(u8::MAX)
            .select(room, room.saturating_sub(margins));
        for &term in &self.added {
            let term = &mut terms[usize::from(term)];
            term.slack = term.slack.min(slack);
        }
        for &term in &self.subtracted {
            let term = &mut terms[usize::from(term)];
            term.slack = term.slack.min(swap::<S>(slack));
        }
        S::u16s::from_bytes(margins.saturating_sub(room)).simd_ne(0)
    }
}
