//! Cells that differ and make a sum.

use std::sync::LazyLock;

use smallvec::SmallVec;

use super::{Census, Digits, Domains, Houses, Outcome, Place, claim, distinct, linear, require};

/// Combinations are listed only when the open digits lie within a span of this many, so that no
/// list is longer than a few hundred.
const SPAN: u32 = 16;

/// The table for a 9×9, and the whole one, which takes as long to make as ten killers to solve.
static SMALL_SETS: LazyLock<Vec<Vec<Vec<u16>>>> = LazyLock::new(|| sets_below(9));
static ALL_SETS: LazyLock<Vec<Vec<Vec<u16>>>> = LazyLock::new(|| sets_below(SPAN));

/// Every set of numbers below `span`, by its size and then its sum, in rising order.
fn sets_below(span: u32) -> Vec<Vec<Vec<u16>>> {
    let sums = (span * (span - 1) / 2 + 1) as usize;
    let mut table = vec![vec![Vec::new(); sums]; span as usize + 1];
    let mut sum_of = vec![0u8; 1 << span];
    for set in 1..=u16::MAX >> (SPAN - span) {
        let sum = sum_of[usize::from(set & (set - 1))] + set.trailing_zeros() as u8;
        sum_of[usize::from(set)] = sum;
        table[set.count_ones() as usize][usize::from(sum)].push(set);
    }
    table
}

/// A cell with several candidates, and those of them that some combination has used so far.
#[derive(Clone, Copy)]
struct Open<D> {
    cell: Place,
    candidates: D,
    used: D,
}

pub(super) fn narrow<D: Digits>(
    cells: &[Place],
    sum: i32,
    houses: &Houses,
    domains: &mut Domains<D>,
) -> Outcome {
    let census = domains.census(cells);
    require(!census.repeated.any())?;
    let rest = sum - census.placed.each().sum::<u32>() as i32;
    if !census.open.any() {
        return require(rest == 0);
    }
    let digits = census.open & !census.placed;
    require(digits.any())?;
    let mut open = SmallVec::<[Open<D>; 8]>::new();
    for &cell in cells {
        if domains.get(cell).several() {
            open.push(Open {
                cell,
                candidates: domains.get(cell) & digits,
                used: D::NONE,
            });
        }
    }
    if digits.highest() - digits.lowest() >= SPAN {
        let allowed = within_reach(digits, open.len(), rest);
        open.iter()
            .try_for_each(|open| domains.keep(open.cell, allowed))?;
        distinct::narrow(cells, domains)?;
        return linear::narrow(cells, cells.len(), sum, domains);
    }
    let mut needed = digits;
    for combination in combinations(digits, open.len(), rest) {
        if fit(combination, &mut open) {
            needed &= combination;
        }
    }
    for open in &open {
        domains.narrow(&[open.cell], |_| open.used)?;
    }
    // A digit that the cage needs leaves the rest of a house that holds all its places.
    for digit in needed.each() {
        let places = open.iter().filter(|open| open.used.has(digit));
        for house in houses.shared_by(places.map(|open| open.cell)) {
            for &cell in house {
                if domains.get(cell).has(digit) && open.iter().all(|open| open.cell != cell) {
                    domains.keep(cell, !D::only(digit))?;
                }
            }
        }
    }
    Ok(())
}

/// The sets of `count` of `digits` that add up to `sum`.
pub(in crate::native) fn combinations<D: Digits>(
    digits: D,
    count: usize,
    sum: i32,
) -> impl Iterator<Item = D> {
    let base = digits.lowest();
    let offered = (digits >> base).low_bits();
    let table = if offered < 1 << 9 {
        &SMALL_SETS
    } else {
        &ALL_SETS
    };
    let lists = table
        .get(count)
        .zip(usize::try_from(sum - count as i32 * base as i32).ok());
    let list = lists.and_then(|(by_sum, sum)| by_sum.get(sum));
    list.map_or(&[][..], Vec::as_slice)
        .iter()
        .take_while(move |&&set| set <= offered)
        .filter(move |&&set| set & !offered == 0)
        .map(move |&set| D::from(set) << base)
}

/// Whether one round of singles lets the cells hold `combination`; if so, notes what they use.
#[inline]
fn fit<D: Digits>(combination: D, cells: &mut [Open<D>]) -> bool {
    let census = Census::of(cells.iter().map(|open| open.candidates & combination));
    let starved = cells.iter().fold(false, |starved, open| {
        starved | !(open.candidates & combination).any()
    });
    if starved | census.repeated.any() | (census.possible() != combination) {
        return false;
    }
    for open in cells {
        let candidates = open.candidates & combination;
        open.used |= claim(
            candidates & !census.placed.when(candidates.several()),
            census.lonely(),
        );
    }
    true
}

/// Those of `digits` that are neither too small nor too large to make `sum` with `count - 1` others.
fn within_reach<D: Digits>(digits: D, count: usize, sum: i32) -> D {
    let spare = (digits.count() as usize).saturating_sub(count - 1);
    let least: u32 = digits.each().take(count - 1).sum();
    let most: u32 = digits.each().skip(spare).sum();
    let bound = |others: u32| (sum - others as i32).clamp(0, D::BITS as i32 - 1) as u32;
    digits & D::between(bound(most), bound(least))
}
