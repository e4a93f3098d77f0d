//! Splits classic nodes: one digit takes a permutation in one chute, or it does not.

use std::iter::zip;

use fearless_simd::prelude::*;

use crate::native::lanes::block::Lanes;
use crate::native::lanes::chutes::{Chute, Chutes, lopsided};

/// A chute without a best digit counts as this much larger.
const WITHOUT_BEST: u16 = 16;

/// Leaves a guess in each of `lanes` of `chutes`, and its alternatives in that lane of `rest`.
#[inline(always)]
pub(super) fn split<S: Simd>(
    simd: S,
    chutes: &mut Chutes<S::u16s>,
    rest: &mut Chutes<S::u16s>,
    lanes: Lanes,
) {
    let zero = S::u16s::splat(simd, 0);
    let (chosen, digits) = choose(simd, chutes);
    let digit = S::mask16s::from_bitmask(simd, lanes).select(digits & (zero - digits), zero);
    for (index, (chute, rest)) in chutes.iter_mut().zip(rest).enumerate() {
        let (digit, mut guessed) = (chosen.simd_eq(index as u16).select(digit, zero), zero);
        for (permutation, rest) in chute.iter_mut().zip(rest) {
            let kept = *permutation & !guessed;
            (*permutation, *rest) = (kept, *permutation ^ (kept & digit));
            guessed |= kept & digit;
        }
    }
}

/// The smallest open chute, and the digits in it that make the best guess. A good digit has two
/// permutations, and the best are not [`lopsided`], which measures as a smaller tree.
#[inline(always)]
fn choose<S: Simd>(simd: S, chutes: &Chutes<S::u16s>) -> (S::u16s, S::u16s) {
    let zero = S::u16s::splat(simd, 0);
    let (mut least_cost, mut digits) = (!zero, zero);
    for (index, (chute, lopsided)) in zip(chutes, lopsided(chutes, zero)).enumerate() {
        let [open, wide] = with_two_and_three(simd, chute);
        let good = open & !wide;
        let best = good & !lopsided;
        let has_no_best = best.simd_eq(0);
        // This is about the number of permutations to spare, and quicker to count.
        let size = open.count_ones() + wide.count_ones() * 3;
        // The low three bits are the chute's number.
        let cost = (has_no_best.select(size + WITHOUT_BEST, size) << 3) + index as u16;
        let cost = open.simd_eq(0).select(!zero, cost);
        let own = has_no_best.select(good.simd_eq(0).select(open, good), best);
        least_cost = least_cost.min(cost);
        digits = least_cost.simd_eq(cost).select(own, digits);
    }
    (least_cost & 7, digits)
}

/// The digits with at least two permutations, and those with at least three.
#[inline(always)]
fn with_two_and_three<S: Simd>(simd: S, chute: &Chute<S::u16s>) -> [S::u16s; 2] {
    let [mut one, mut two, mut three] = [S::u16s::splat(simd, 0); 3];
    for &digits in chute {
        three |= two & digits;
        two |= one & digits;
        one |= digits;
    }
    [two, three]
}
