//! Chooses the cell and the digit that each lane guesses, from statistics that all lanes share.
//!
//! The merit of a guess is a product, kept as a logarithm:
//!
//! - its *impact*: how many candidates it has removed before, against other guesses at that stage;
//! - the *weights* of its cell and its digit: how much they have had to do with conflicts (dom/wdeg);
//! - a penalty for the number of alternatives: the cell's candidates, or two where the digit has
//!   only two places in a house.
//!
//! Weights alone feed on themselves, and then miss that some puzzles fall digit by digit.

use fearless_simd::prelude::*;

use super::vector::{Images, Place};
use crate::native::lanes::block::look_up_bytes;

/// The exponents of the factors.
const IMPACT_POWER: f32 = 1.35;
const CELL_POWER: f32 = 0.45;
const DIGIT_POWER: f32 = 0.25;

/// The impact of a guess that was never tried, where the average is 1, and how fast impacts adapt.
const FIRST_IMPACT: f32 = 0.65;
const LEARNING_RATE: f32 = 0.05;
/// A conflict counts as the removal of this share of the candidates, and nothing counts for more.
const GREATEST_SHARE: f32 = 0.6;
/// The size of a node is the sum of its cells' spare candidates, counting up to this many in each.
pub(super) const MOST_SPARE: u16 = 5;
/// Nodes are at the same stage if their sizes are equal after dividing by this.
const STAGE: usize = 8;

/// What the cells of a failed constraint gain between them, where the last guessed cell gains 1.
const CULPRIT_SHARE: f32 = 5.0;
/// What the first conflict counts for, where every cell starts at 1.
const FIRST_INCREMENT: f32 = 0.2;
/// Each conflict counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0005;
const GREATEST_INCREMENT: f32 = 1e6;
/// Every weight is raised by this share of the greatest.
const WEIGHT_FLOOR: f32 = 0.055;

/// Taken off a cell's number of candidates, to favour cells with two well above those with three.
const DISCOUNT: f32 = 1.4;
/// Merits count in steps of which this many make a factor of 2.
const STEPS: f32 = 32.0;
/// The penalty for a digit with two places, in steps. A cell with two candidates has none.
const TWO_PLACES: u16 = 9;
/// The merit of a guess whose factors are all 1. It leaves room for every penalty.
const BASE: f32 = 2048.0;
/// The low bits of a merit, which hold its digit.
const DIGIT_BITS: u32 = 4;
/// Merits are computed anew after this many choices at most.
const LONGEST_PAUSE: u32 = 32;

/// A cell, and the bit that stands for a digit.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: usize,
    pub bit: usize,
}

impl Guess {
    /// From a lane of what [`Brancher::choose`] returns.
    pub fn unpack(packed: u16) -> Self {
        let [cell, bit] = packed.to_le_bytes().map(usize::from);
        Self { cell, bit }
    }
}

#[derive(Clone)]
pub(super) struct Brancher {
    cell_weights: Vec<f32>,
    digit_weights: [f32; 16],
    increment: f32,
    /// By cell and digit.
    impacts: Vec<[f32; 16]>,
    /// By stage: the share of the candidates that a guess usually removes.
    usual_shares: Vec<f32>,
    /// For each cell, the merit of the best digit of a set.
    merits: Vec<Images>,
    /// By number of candidates, less one.
    penalties: [u8; 16],
    size: usize,
    choices: u32,
    next_refresh: u32,
}

/// Nearly the logarithm to base 2, in steps, read from the bits of the float.
#[inline(always)]
fn steps(factor: f32) -> f32 {
    let above_one = factor.to_bits().cast_signed() - 1f32.to_bits().cast_signed();
    above_one as f32 * (STEPS / (1 << (f32::MANTISSA_DIGITS - 1)) as f32)
}

impl Brancher {
    pub fn new(size: usize) -> Self {
        let cells = size * size;
        let penalty =
            |others: usize| steps((others.max(1) as f32 + 1.0 - DISCOUNT) / (2.0 - DISCOUNT));
        Self {
            cell_weights: vec![1.0; cells],
            digit_weights: [cells as f32 / size as f32; 16],
            increment: FIRST_INCREMENT,
            impacts: vec![[FIRST_IMPACT; 16]; cells],
            usual_shares: vec![0.1; cells * size / STAGE + 1],
            merits: vec![Images::new([]); cells],
            penalties: std::array::from_fn(|others| penalty(others) as u8),
            size,
            choices: 0,
            next_refresh: 0,
        }
    }

    /// Notes a conflict among `culprits`, after `guess` was made or ruled out.
    #[inline(always)]
    pub fn blame(&mut self, culprits: &[Place], guess: Guess) {
        let share = self.increment * CULPRIT_SHARE / culprits.len() as f32;
        for &place in culprits {
            self.cell_weights[usize::from(place)] += share;
        }
        self.cell_weights[guess.cell] += self.increment;
        self.digit_weights[guess.bit] += self.increment;
        self.increment = (self.increment * GROWTH).min(GREATEST_INCREMENT);
    }

    /// Notes that `guess` took a node from the size `before` to `after`, or to 0 in a conflict.
    #[inline(always)]
    pub fn observe(&mut self, guess: Guess, before: u16, after: u16) {
        let share =
            (f32::from(before.saturating_sub(after)) / f32::from(before)).min(GREATEST_SHARE);
        let usual = &mut self.usual_shares[usize::from(before) / STAGE];
        *usual += LEARNING_RATE * (share - *usual);
        let impact = &mut self.impacts[guess.cell][guess.bit];
        *impact += LEARNING_RATE * (share / (*usual + 0.001) - *impact);
    }

    /// Brings the merits up to date, and scales the weights so that they never overflow.
    #[inline(always)]
    fn refresh(&mut self) {
        let scale = self.increment.recip();
        self.increment = 1.0;
        let floor = |weights: &mut [f32]| {
            weights
                .iter_mut()
                .for_each(|weight| *weight = (*weight * scale).max(1e-6));
            // Positive floats order as their bits do, and the maximum of those is vectorised.
            let most = weights.iter().map(|weight| weight.to_bits()).max();
            WEIGHT_FLOOR * f32::from_bits(most.unwrap_or_default())
        };
        let (cell_floor, digit_floor) = (
            floor(&mut self.cell_weights),
            floor(&mut self.digit_weights),
        );
        let of_digits = self
            .digit_weights
            .map(|weight| DIGIT_POWER * steps(weight + digit_floor));
        for ((merits, impacts), weight) in self
            .merits
            .iter_mut()
            .zip(&self.impacts)
            .zip(&self.cell_weights)
        {
            let of_cell = BASE + CELL_POWER * steps(weight + cell_floor);
            let mut by_digit = [0; 16];
            for (bit, merit) in by_digit.iter_mut().enumerate() {
                let whole = of_cell + of_digits[bit] + IMPACT_POWER * steps(impacts[bit] + 0.01);
                *merit = (whole as i32 as u16) << DIGIT_BITS | bit as u16;
            }
            merits.set_greatest(&by_digit[..self.size]);
        }
    }

    /// For each lane with an open cell, the guess with the most merit, and the size of its node.
    /// `houses` lie end to end.
    #[inline(always)]
    pub fn choose<S: Simd>(
        &mut self,
        simd: S,
        cells: &[S::u16s],
        houses: &[Place],
        scratch: &mut [S::u16s],
    ) -> (S::u16s, S::u16s) {
        if self.choices == self.next_refresh {
            self.refresh();
            self.next_refresh = self
                .choices
                .wrapping_add((2 + self.choices / 4).min(LONGEST_PAUSE));
        }
        self.choices = self.choices.wrapping_add(1);

        let zero = S::u16s::splat(simd, 0);
        // For each cell, the digits that have at least three places in every house of the cell.
        let plenty = &mut scratch[..self.merits.len()];
        for digits in &mut *plenty {
            *digits = !zero;
        }
        for house in houses.chunks_exact(self.size) {
            let (mut once, mut twice, mut thrice) = (zero, zero, zero);
            for &place in house {
                let cell = cells[usize::from(place)];
                (once, twice, thrice) =
                    (once | cell, twice | (once & cell), thrice | (twice & cell));
            }
            for &place in house {
                plenty[usize::from(place)] &= thrice;
            }
        }
        let (mut place, mut best, mut best_place, mut sizes) = (zero, zero, zero, zero);
        for ((&cell, &plenty), merits) in cells.iter().zip(&*plenty).zip(&self.merits) {
            let (others, scarce) = ((cell & (cell - 1)).count_ones(), cell & !plenty);
            sizes += others.min(MOST_SPARE);
            let penalty =
                S::u16s::from_bytes(look_up_bytes(simd, self.penalties, others.to_bytes()));
            let has_none = scarce.simd_eq(0);
            let merit = merits.greatest(simd, has_none.select(cell, scarce));
            let merit = merit - (has_none.select(penalty, penalty.min(TWO_PLACES)) << DIGIT_BITS);
            let merit = others.simd_eq(0).select(zero, merit).max(best);
            best_place = merit.simd_eq(best).select(best_place, place);
            best = merit;
            place += 1;
        }
        let bit = best & ((1 << DIGIT_BITS) - 1);
        (best_place | bit << u8::BITS, sizes)
    }
}
