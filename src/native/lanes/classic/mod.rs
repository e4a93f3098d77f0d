//! The kernel for classic 9×9 puzzles.
//!
//! Its nodes may belong to any puzzles, so a batch fills the lanes, and so does the tree of one
//! hard puzzle.
//!
//! It cannot see that, say, four digits have only three cells left. In a sparse grid that can cost
//! hours, so the nodes of a search that is stuck are shown to the general search, which drops those
//! that lead nowhere.

mod branch;

use std::collections::BTreeMap;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::block::{self, Block, LaneStates, each};
use super::chutes::node::{self, PLAIN, WITH_CELLS};
use super::chutes::{self, CELLS};
use super::pool::{self, Quota, Worker};
use super::quick;
use super::sample::{self, Sampler, Samples};
use super::search::{self, Job, Kernel, Roots, is_stuck};
use super::width::Width;
use crate::budget::Budget;
use crate::native::general::GeneralSearch;
use crate::native::query::{Query, Tally, Visitor};
use crate::puzzle::{Puzzle, Shape};

pub(in crate::native) type Node = block::Node<PLAIN>;

/// A random descent guesses in cells, so its node is their candidates.
const SAMPLED: usize = CELLS + 1;

#[derive(Clone, Copy)]
struct Classic(Width);

impl<S: Simd, const FIELDS: usize> Kernel<S, FIELDS> for Classic {
    const ROUNDS_BETWEEN_CHECKS: u32 = 64;

    #[inline(always)]
    fn load(&self, simd: S, block: &mut Block<S, FIELDS>, queries: &[Query<'_>]) {
        node::load(simd, block, queries);
    }

    #[inline(always)]
    fn propagate(&mut self, simd: S, block: &mut Block<S, FIELDS>, is_rich: bool) -> LaneStates {
        let (chutes, allowed) = node::parts(&mut block.fields);
        let mut states = chutes::sweep(simd, chutes, allowed.as_deref(), block.live);
        if is_rich {
            states.stalled = block.live & !(states.dead | states.solved);
        }
        states
    }

    #[inline(always)]
    fn split(&mut self, simd: S, block: &mut Block<S, FIELDS>, rest: &mut Block<S, FIELDS>) {
        rest.fields[node::PERMUTATIONS..].copy_from_slice(&block.fields[node::PERMUTATIONS..]);
        let (chutes, lanes) = (node::parts(&mut block.fields).0, rest.live);
        branch::split(simd, chutes, node::parts(&mut rest.fields).0, lanes);
    }

    #[inline(always)]
    fn digits(&self, simd: S, solutions: &Block<S, FIELDS>, mut visit: impl FnMut(usize, &[u8])) {
        let digits = node::digits(simd, node::chutes_of(&solutions.fields));
        for lane in each(solutions.live) {
            visit(lane, &bytemuck::bytes_of(&digits.node(lane))[..CELLS]);
        }
    }
}

impl Classic {
    #[inline(never)]
    fn run<const FIELDS: usize>(self, job: Job<'_, FIELDS>) {
        dispatch!(self.0.level(), simd => search::run(simd, self, job));
    }
}

impl<const FIELDS: usize> Worker<FIELDS> for Classic {
    const SLICE: u64 = 32_768;

    fn search(
        &mut self,
        nodes: &mut Vec<block::Node<FIELDS>>,
        quota: Quota,
        budget: &Budget,
        visit: Visitor<'_>,
    ) -> Tally {
        let mut tally = Tally::default();
        self.run(quota.job(nodes, &mut tally, budget, visit));
        if is_stuck(&tally) {
            drop_infeasible(nodes, budget);
        }
        tally
    }
}

impl Sampler<SAMPLED> for Classic {
    fn sample(
        &mut self,
        root: &block::Node<SAMPLED>,
        descents: u64,
        random: &mut Pcg64Mcg,
        budget: &Budget,
    ) -> Samples {
        dispatch!(self.0.level(), simd => sample::descend(
            simd,
            #[inline(always)]
            |block| chutes::sweep_cells(simd, block.fields.first_chunk_mut().expect("the cells"), block.live),
            CELLS, root, descents, random, budget,
        ))
    }
}

/// Makes random descents until their mean is precise or the budget ends.
pub(in crate::native) fn sample(width: Width, query: Query<'_>, budget: &Budget) -> Samples {
    sample::gather(Classic(width), &block::Node::of_cells(query, 9), budget)
}

/// The order of magnitude of the number of solutions, from a few random descents.
pub(in crate::native) fn rough_count(width: Width, query: Query<'_>, budget: &Budget) -> u64 {
    const DESCENTS: u64 = 256;
    let (root, mut random) = (block::Node::of_cells(query, 9), Pcg64Mcg::seed_from_u64(0));
    Classic(width)
        .sample(&root, DESCENTS, &mut random, budget)
        .mean() as u64
}

/// Searches every query up to `limit` solutions.
pub(in crate::native) fn search_each(
    width: Width,
    queries: &[Query<'_>],
    limit: u64,
    budget: &Budget,
    mut visit: Visitor<'_>,
) -> Vec<Tally> {
    if let ([query], Ok(())) = (queries, budget.check())
        && let Some(tally) = quick::search_classic(width, *query, limit, &mut visit)
    {
        return vec![tally];
    }
    match queries.iter().all(|query| query.excluded.is_empty()) {
        true => search_together::<PLAIN>(width, queries, limit, budget, visit),
        false => search_together::<WITH_CELLS>(width, queries, limit, budget, visit),
    }
}

fn search_together<const FIELDS: usize>(
    width: Width,
    queries: &[Query<'_>],
    limit: u64,
    budget: &Budget,
    mut visit: Visitor<'_>,
) -> Vec<Tally> {
    // A lane holds the number of its query in 16 bits.
    const MOST: usize = 1 << 16;
    let mut tallies = vec![Tally::default(); queries.len()];
    let groups = queries.chunks(MOST).zip(tallies.chunks_mut(MOST));
    for (group, (queries, tallies)) in groups.enumerate().filter(|_| limit > 0) {
        let mut renumbered = (visit.as_mut())
            .map(|visit| move |query, digits: &[u8]| visit(group * MOST + query, digits));
        let mut stuck = Vec::new();
        Classic(width).run(Job {
            roots: Roots::Queries {
                queries,
                stuck: &mut stuck,
            },
            limit,
            budget,
            tallies,
            visit: renumbered.as_mut().map(|visit| visit as _),
        });

        let mut frontiers = BTreeMap::<usize, Vec<block::Node<FIELDS>>>::new();
        for mut node in stuck {
            frontiers.entry(node.disown()).or_default().push(node);
        }
        for (query, mut nodes) in frontiers {
            let mut visit =
                (renumbered.as_mut()).map(|visit| move |_, digits: &[u8]| visit(query, digits));
            drop_infeasible(&mut nodes, budget);
            let (tally, visit) = (&mut tallies[query], visit.as_mut().map(|visit| visit as _));
            pool::finish(&mut Classic(width), &mut nodes, tally, limit, budget, visit);
        }
    }
    tallies
}

/// Searches below `nodes` until at least `solutions` are found, and leaves in `nodes` exactly what
/// is still unsearched.
pub(in crate::native) fn resume(
    width: Width,
    nodes: &mut Vec<Node>,
    solutions: u64,
    budget: &Budget,
    visit: Visitor<'_>,
) -> Tally {
    let quota = Quota {
        solutions,
        guesses: u64::MAX,
    };
    pool::resume(&mut Classic(width), nodes, quota, budget, visit)
}

/// Drops the nodes that the general search proves to have no solution. Neighbours on the stack
/// mostly fail for one reason, so it is asked about many at once.
fn drop_infeasible<const FIELDS: usize>(nodes: &mut Vec<block::Node<FIELDS>>, budget: &Budget) {
    let empty = Puzzle::empty(Shape::CLASSIC);
    let mut search = GeneralSearch::of(&empty);
    let all = std::mem::take(nodes);
    let mut groups = Vec::from_iter((!all.is_empty()).then_some(&all[..]));
    while let Some(group) = groups.pop() {
        let query = Query {
            givens: empty.givens(),
            excluded: &node::exclusions(group),
        };
        let tally = search.run(query, 1, u64::MAX, budget, None);
        if tally.found == 0 && tally.stopped.is_none() {
            continue;
        } else if group.len() == 1 || tally.stopped.is_some() {
            nodes.extend_from_slice(group);
        } else {
            groups.extend(group.chunks(group.len().div_ceil(2)).rev());
        }
    }
}
