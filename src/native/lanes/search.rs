//! The loop that keeps the lanes busy: sweep, retire finished nodes, branch, refill.

use fearless_simd::prelude::*;

use super::block::{Block, LaneStates, Lanes, Node, each};
use crate::budget::{Budget, Stop};
use crate::native::query::{Query, Tally, Visitor};

/// What the loop needs to know about the rules.
pub(super) trait Kernel<S: Simd, const FIELDS: usize> {
    /// How often the budget is checked.
    const ROUNDS_BETWEEN_CHECKS: u32;

    /// Puts the root of each query in a lane of `block`, in place of its nodes.
    fn load(&self, simd: S, block: &mut Block<S, FIELDS>, queries: &[Query<'_>]);

    /// Removes candidates in every lane, at least once over. If the search `is_rich` in solutions,
    /// few guesses fail, and a lane may count as stalled while it still changes.
    fn propagate(&mut self, simd: S, block: &mut Block<S, FIELDS>, is_rich: bool) -> LaneStates;

    /// Makes a guess in each lane of `block` that is live in `rest`, and leaves the alternatives there.
    fn split(&mut self, simd: S, block: &mut Block<S, FIELDS>, rest: &mut Block<S, FIELDS>);

    /// Shows `visit` each lane of a block of solutions, with its digits row by row.
    fn digits(&self, simd: S, solutions: &Block<S, FIELDS>, visit: impl FnMut(usize, &[u8]));
}

/// Where the search starts.
pub(super) enum Roots<'a, const FIELDS: usize> {
    /// Each has a tally of its own, and is dropped at the limit.
    Queries {
        queries: &'a [Query<'a>],
        /// Receives the open nodes of each query that [`is_stuck`].
        stuck: &'a mut Vec<Node<FIELDS>>,
    },
    /// They share one tally. At either limit the search pauses, and puts its open nodes back.
    Frontier {
        nodes: &'a mut Vec<Node<FIELDS>>,
        most_guesses: u64,
    },
}

pub(super) struct Job<'a, const FIELDS: usize> {
    pub(super) roots: Roots<'a, FIELDS>,
    pub(super) limit: u64,
    pub(super) budget: &'a Budget,
    pub(super) tallies: &'a mut [Tally],
    pub(super) visit: Visitor<'a>,
}

struct Scheduler<'a, S: Simd, K, const FIELDS: usize> {
    simd: S,
    kernel: K,
    job: Job<'a, FIELDS>,
    /// The nodes in flight.
    active: Block<S, FIELDS>,
    /// The untried halves of guesses, the newest on top. Blocks from `depth` on are spare.
    stack: Vec<Box<Block<S, FIELDS>>>,
    depth: usize,
    /// Roots that wait for a lane.
    waiting: Block<S, FIELDS>,
    /// Solutions that wait to be visited, because a whole block is turned into digits at once.
    solutions: Block<S, FIELDS>,
    queries_loaded: usize,
    queries_at_limit: usize,
    /// Whether each query keeps to one lane, and backtracks there. While many reach their limit,
    /// most untried halves are never needed, and other lanes would search them in vain.
    lane_for_each_query: bool,
}

/// Each query keeps to one lane while more than one in this many reach their limit.
const ONE_AT_LIMIT_IN: usize = 4;
/// A batch is rich in solutions if more than this many of four queries reach their limit.
const AT_LIMIT_IN_FOUR_IF_RICH: usize = 3;

/// Stalled lanes wait for company until they are this many in ten.
const STALLED_IN_TEN: usize = 3;

/// The hardest proper puzzles take fewer guesses than this.
const PATIENCE: u64 = 1024;
const GUESSES_FOR_EACH_SOLUTION: u64 = 16;

/// Whether a classic search guesses much and finds little.
pub(super) fn is_stuck(tally: &Tally) -> bool {
    tally.guesses > PATIENCE + GUESSES_FOR_EACH_SOLUTION * tally.found
}

#[inline(always)]
pub(super) fn run<S: Simd, K: Kernel<S, FIELDS>, const FIELDS: usize>(
    simd: S,
    kernel: K,
    job: Job<'_, FIELDS>,
) {
    let mut search = Scheduler {
        simd,
        kernel,
        job,
        active: Block::empty(simd),
        stack: Vec::new(),
        depth: 0,
        waiting: Block::empty(simd),
        solutions: Block::empty(simd),
        queries_loaded: 0,
        queries_at_limit: 0,
        lane_for_each_query: false,
    };
    let mut round = 0u32;
    let stopped = loop {
        if round.is_multiple_of(K::ROUNDS_BETWEEN_CHECKS) {
            if let Err(stop) = search.job.budget.check() {
                break Some(stop);
            }
            search.set_aside_stuck_queries();
        }
        round = round.wrapping_add(1);
        search.refill();
        if search.active.live == 0 || search.must_pause() {
            break None;
        }
        let was_full = search.active.free() == 0;
        let is_rich = search.is_rich();
        let outcome = search.kernel.propagate(simd, &mut search.active, is_rich);
        search.active.live &= !(outcome.dead | outcome.solved);
        search.record(outcome.solved);
        search.backtrack(outcome.dead | outcome.solved);
        // Branching costs as much for one lane as for all. So while there is work for every lane,
        // a few stalled ones wait for company.
        let stalled = outcome.stalled & search.active.live;
        let are_enough =
            10 * stalled.count_ones() as usize >= STALLED_IN_TEN * Block::<S, FIELDS>::WIDTH;
        if are_enough || !was_full {
            search.branch(stalled);
        }
    };
    search.visit_solutions();
    search.finish(stopped);
}

impl<S: Simd, K: Kernel<S, FIELDS>, const FIELDS: usize> Scheduler<'_, S, K, FIELDS> {
    #[inline(always)]
    fn must_pause(&self) -> bool {
        let job = &self.job;
        matches!(job.roots, Roots::Frontier { most_guesses, .. }
            if job.tallies[0].found >= job.limit || job.tallies[0].guesses >= most_guesses)
    }

    #[inline(always)]
    fn set_aside_stuck_queries(&mut self) {
        let Roots::Queries { stuck, .. } = &mut self.job.roots else {
            return;
        };
        for lane in each(self.active.live) {
            let owner = self.active.owner(lane);
            if is_stuck(&self.job.tallies[owner]) {
                for block in self.stack[..self.depth]
                    .iter_mut()
                    .map(Box::as_mut)
                    .chain([&mut self.active])
                {
                    let nodes = each(block.drop_owner(owner as u16));
                    stuck.extend(nodes.map(|lane| block.node(lane)));
                }
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, mut solved: Lanes) {
        let pauses = matches!(self.job.roots, Roots::Frontier { .. });
        for lane in each(solved) {
            let owner = self.active.owner(lane);
            let tally = &mut self.job.tallies[owner];
            if tally.found == self.job.limit && !pauses {
                solved ^= 1 << lane;
                continue;
            }
            tally.found += 1;
            if tally.found == self.job.limit && !pauses {
                self.queries_at_limit += 1;
                self.active.drop_owner(owner as u16);
                for block in &mut self.stack[..self.depth] {
                    block.drop_owner(owner as u16);
                }
            }
        }
        while solved != 0 && self.job.visit.is_some() {
            solved ^= self.solutions.copy_from(self.simd, &self.active, solved).0;
            if self.solutions.free() == 0 {
                self.visit_solutions();
            }
        }
    }

    #[inline(always)]
    fn visit_solutions(&mut self) {
        if let Some(visit) = self.job.visit.as_mut().filter(|_| self.solutions.live != 0) {
            let visit = |lane, digits: &[u8]| visit(self.solutions.owner(lane), digits);
            self.kernel.digits(self.simd, &self.solutions, visit);
            self.solutions.live = 0;
        }
    }

    /// Whether solutions are so many that most guesses lead to one.
    #[inline(always)]
    fn is_rich(&self) -> bool {
        match &*self.job.tallies {
            [only] => only.found > only.guesses / 2,
            _ => 4 * self.queries_at_limit > AT_LIMIT_IN_FOUR_IF_RICH * self.queries_loaded,
        }
    }

    /// Each of `lanes` goes on with a guess, and the alternatives are stacked.
    #[inline(always)]
    fn branch(&mut self, lanes: Lanes) {
        if lanes == 0 {
            return;
        }
        if self.depth == self.stack.len() {
            self.stack.push(Box::new(Block::empty(self.simd)));
        }
        let rest = &mut self.stack[self.depth];
        self.depth += 1;
        rest.live = lanes;
        self.kernel.split(self.simd, &mut self.active, rest);
        for lane in each(lanes) {
            self.job.tallies[self.active.owner(lane)].guesses += 1;
        }
    }

    /// While each query keeps to one lane, gives the `ended` lanes their query's newest untried half.
    #[inline(always)]
    fn backtrack(&mut self, mut ended: Lanes) {
        if !self.lane_for_each_query {
            return;
        }
        let owners = self.active.fields[Node::<FIELDS>::OWNER];
        for lane in each(ended) {
            let is_over = self.job.tallies[self.active.owner(lane)].found == self.job.limit;
            ended ^= Lanes::from(is_over) << lane;
        }
        for block in self.stack[..self.depth].iter_mut().rev() {
            if ended == 0 {
                break;
            }
            for lane in each(block.owned_by(owners) & ended) {
                self.active.take_lane(block, lane);
                ended ^= 1 << lane;
            }
        }
        // This leaves holes in the stack, and a block that has run empty becomes a spare.
        let stack = &mut self.stack[..self.depth];
        if let Some(empty) = stack.iter().position(|block| block.live == 0) {
            stack[empty..].rotate_left(1);
            self.depth -= 1;
        }
    }

    #[inline(always)]
    fn refill(&mut self) {
        while self.active.free() != 0 {
            self.lane_for_each_query =
                ONE_AT_LIMIT_IN * self.queries_at_limit > self.queries_loaded && self.has_roots();
            let stack = &mut self.stack[..self.depth];
            let source = match stack.last_mut().filter(|_| !self.lane_for_each_query) {
                Some(top) if top.live == 0 => {
                    self.depth -= 1;
                    continue;
                }
                Some(top) => top,
                None => {
                    if !self.has_roots() {
                        return;
                    }
                    &mut self.waiting
                }
            };
            self.active.take_from(self.simd, source);
        }
    }

    /// Whether any root waits for a lane. Loads more if need be.
    #[inline(always)]
    fn has_roots(&mut self) -> bool {
        if self.waiting.live != 0 {
            return true;
        }
        let first = self.queries_loaded;
        let count = Block::<S, FIELDS>::WIDTH.min(match &self.job.roots {
            Roots::Queries { queries, .. } => queries.len() - first,
            Roots::Frontier { nodes, .. } => nodes.len(),
        });
        if count == 0 {
            return false;
        }
        self.queries_loaded += count;
        match &mut self.job.roots {
            Roots::Queries { queries, .. } => {
                self.kernel
                    .load(self.simd, &mut self.waiting, &queries[first..][..count]);
                let lanes = S::u16s::from_fn(self.simd, |lane| lane as u16);
                self.waiting.fields[Node::<FIELDS>::OWNER] = lanes + first as u16;
            }
            Roots::Frontier { nodes, .. } => self.waiting.load(self.simd, count, |_, node| {
                *node = nodes.pop().expect("counted above");
            }),
        }
        true
    }

    #[inline(always)]
    fn finish(&mut self, stopped: Option<Stop>) {
        let blocks = std::iter::once(&self.waiting)
            .chain(self.stack[..self.depth].iter().map(Box::as_ref))
            .chain([&self.active]);
        let open = blocks.flat_map(|block| each(block.live).map(move |lane| (block, lane)));
        match &mut self.job.roots {
            Roots::Frontier { nodes, .. } => {
                nodes.extend(open.map(|(block, lane)| block.node(lane)));
                self.job.tallies[0].stopped = stopped;
            }
            Roots::Queries { queries, .. } => {
                let unstarted = self.queries_loaded..queries.len();
                for owner in open.map(|(block, lane)| block.owner(lane)).chain(unstarted) {
                    self.job.tallies[owner].stopped = stopped;
                }
            }
        }
    }
}
