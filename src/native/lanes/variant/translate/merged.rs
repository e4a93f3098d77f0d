//! Sums that are tight together, though each alone is loose.
//!
//! Neighbouring diagonals with high totals share boxes, in which they cannot all have high digits.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::cliques::{MOST_GROUPED, PeerGraph};
use crate::native::general::Digits;
use crate::native::lanes::variant::vector::Place;
use crate::puzzle::Peers;

/// Cells, perhaps with repeats, and their total.
pub(super) type Total = (Vec<Place>, i32);

/// Only so many totals are tried, and only so many are added to one.
const MOST_TOTALS: usize = 24;
const MOST_ADDED: usize = 4;
/// A sum of more cells is too loose.
const MOST_CELLS: u32 = 63;

/// Adds to each of `totals`, greedily, those that bring it nearest to its least or greatest value.
pub(super) fn merge(totals: &[Total], peers: &Peers, size: usize) -> Vec<Total> {
    // Each total that is tried, with the set of its cells among `places`. Those must fit a set,
    // and a cell that two totals share is listed twice.
    let (mut places, mut tried) = (Vec::new(), Vec::new());
    for (cells, total) in totals {
        if tried.len() < MOST_TOTALS && places.len() + cells.len() <= MOST_GROUPED {
            tried.push(((u128::only(cells.len() as u32) - 1) << places.len(), *total));
            places.extend(cells);
        }
    }
    let graph = PeerGraph::new(&places, peers, size);
    let sum_of = |members: u64| {
        let each = members.each().map(|index| tried[index as usize]);
        each.fold((0, 0), |all, one| (all.0 | one.0, all.1 + one.1))
    };
    // How far a sum lies above the least that its cells can make, and below the greatest.
    let mut known = FxHashMap::default();
    let mut slacks = |members: u64| {
        *known.entry(members).or_insert_with(|| {
            let (cells, total): (u128, i32) = sum_of(members);
            let groups = (cells.count() <= MOST_CELLS).then(|| graph.cover(cells))?;
            let least: u32 = groups.map(|group| (1..=group.count()).sum::<u32>()).sum();
            let greatest = cells.count() * (size as u32 + 1) - least;
            Some([total - least as i32, greatest as i32 - total])
        })
    };
    let mut found = BTreeSet::new();
    for mut members in (0..tried.len() as u32).map(u64::only) {
        let Some(alone) = slacks(members) else {
            continue;
        };
        let side = usize::from(alone[1] < alone[0]);
        for _ in 0..MOST_ADDED {
            let others = (0..tried.len() as u32).filter(|&other| !members.has(other));
            let larger = others.map(|other| members | u64::only(other));
            let Some((slack, tightest)) = larger
                .filter_map(|larger| Some((slacks(larger)?[side], larger)))
                .min()
            else {
                break;
            };
            members = tightest;
            if slack <= 2 * size as i32 && slack < alone[side] * members.count() as i32 {
                found.insert(members);
            }
        }
    }
    let listed = |(cells, total): (u128, i32)| {
        let cells = cells.each().map(|index| places[index as usize]);
        (cells.collect(), total)
    };
    found.into_iter().map(sum_of).map(listed).collect_vec()
}
