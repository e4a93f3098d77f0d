//! One pass of all propagators over every lane, and what the lanes learn from its conflicts.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::branch::{Brancher, Guess, MOST_SPARE};
use super::program::Program;
use super::propagators::Propagator;
use super::propagators::sums::Term;
use super::vector::Place;
use crate::budget::Budget;
use crate::native::lanes::block::{Block, LaneStates, Lanes, Node, each};
use crate::native::lanes::chutes;
use crate::native::lanes::pool::{Quota, Worker};
use crate::native::lanes::sample::{self, Sampler, Samples};
use crate::native::lanes::search::{self, Kernel};
use crate::native::lanes::width::Width;
use crate::native::query::{Query, Tally, Visitor};

/// A lane guesses once a sweep has changed no more cells than this.
const QUIET: u16 = 3;

/// After its cells, a node has the last guess, and what came before it.
impl<const FIELDS: usize> Node<FIELDS> {
    const GUESS: usize = FIELDS - 2;
    const HISTORY: usize = FIELDS - 3;
}

/// The low bits of a node's `HISTORY` are its size before the last guess. Those above count the
/// guesses that led to it, up to 31.
const SIZE_BITS: u32 = 11;
const _: () = assert!(16 * 16 * MOST_SPARE < 1 << SIZE_BITS);

/// How much of the tree lies below `nodes`, if each guess is taken to split it evenly.
pub(super) fn share_of_tree<const FIELDS: usize>(nodes: &[Node<FIELDS>]) -> f32 {
    let depths = nodes
        .iter()
        .map(|node| node.0[Node::<FIELDS>::HISTORY] >> SIZE_BITS);
    depths.map(|depth| 0.5f32.powi(depth.into())).sum()
}

/// The search of one puzzle on one thread.
#[derive(Clone)]
pub(super) struct VariantWorker<'a> {
    width: Width,
    program: &'a Program,
    brancher: Brancher,
}

impl<'a> VariantWorker<'a> {
    pub fn new(width: Width, program: &'a Program) -> Self {
        let brancher = Brancher::new(program.size);
        Self {
            width,
            program,
            brancher,
        }
    }
}

impl<const FIELDS: usize> Worker<FIELDS> for VariantWorker<'_> {
    const SLICE: u64 = 8192;

    fn search(
        &mut self,
        nodes: &mut Vec<Node<FIELDS>>,
        quota: Quota,
        budget: &Budget,
        visit: Visitor<'_>,
    ) -> Tally {
        let mut tally = Tally::default();
        let job = quota.job(nodes, &mut tally, budget, visit);
        dispatch!(self.width.level(), simd => search::run(simd, VariantKernel::new(simd, self.program, &mut self.brancher), job));
        tally
    }
}

impl<const FIELDS: usize> Sampler<FIELDS> for VariantWorker<'_> {
    fn sample(
        &mut self,
        root: &Node<FIELDS>,
        descents: u64,
        random: &mut Pcg64Mcg,
        budget: &Budget,
    ) -> Samples {
        dispatch!(self.width.level(), simd => {
            let mut kernel = VariantKernel::new(simd, self.program, &mut self.brancher);
            let cells = self.program.size.pow(2);
            sample::descend(simd, #[inline(always)] |block| kernel.propagate(simd, block, false), cells, root, descents, random, budget)
        })
    }
}

/// The kernel, with its working memory.
struct VariantKernel<'a, S: Simd> {
    program: &'a Program,
    brancher: &'a mut Brancher,
    /// The cells of each propagator, by its number.
    places: Vec<&'a [Place]>,
    /// The cells as they were before the sweep.
    before: Vec<S::u16s>,
    scratch: Vec<S::u16s>,
    terms: Vec<Term<S>>,
}

/// The number of the first propagator that has failed in each lane, as [`Program::places`] counts.
struct Culprits<S: Simd> {
    first: S::u16s,
    next: S::u16s,
}

const NOBODY: u16 = u16::MAX;

impl<S: Simd> Culprits<S> {
    #[inline(always)]
    fn note(&mut self, failed: S::mask16s) {
        self.first = failed.select(self.first.min(self.next), self.first);
        self.next += 1;
    }
}

impl<'a, S: Simd> VariantKernel<'a, S> {
    #[inline(always)]
    fn new(simd: S, program: &'a Program, brancher: &'a mut Brancher) -> Self {
        let none = S::u16s::splat(simd, 0);
        Self {
            program,
            brancher,
            places: program.places(),
            before: vec![none; program.size * program.size],
            scratch: vec![none; program.scratch],
            terms: program.sums.terms(simd),
        }
    }

    /// A function of its own, so that the search loop is not compiled round a copy of it.
    #[inline(never)]
    fn run<P: Propagator>(
        &mut self,
        simd: S,
        all: &[P],
        cells: &mut [S::u16s],
        culprits: &mut Culprits<S>,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                for propagator in all {
                    culprits.note(propagator.narrow(simd, cells, &mut self.scratch));
                }
            },
        );
    }

    #[inline(never)]
    fn run_sums(&mut self, simd: S, cells: &mut [S::u16s], culprits: &mut Culprits<S>) {
        let sums = &self.program.sums;
        simd.vectorize(
            #[inline(always)]
            || {
                sums.measure(simd, cells, &mut self.terms);
                for row in &self.program.weighted {
                    culprits.note(row.narrow(simd, cells, &mut self.terms, &mut self.scratch));
                }
                for equation in &sums.equations {
                    culprits.note(equation.narrow(simd, &mut self.terms));
                }
                sums.apply(simd, cells, &mut self.terms);
            },
        );
    }

    #[inline(never)]
    fn run_classic(simd: S, cells: &mut [S::u16s], live: Lanes) -> Lanes {
        simd.vectorize(
            #[inline(always)]
            || chutes::sweep_cells(simd, cells.first_chunk_mut().expect("a 9×9"), live).dead,
        )
    }

    /// Tells the brancher that the last guess of `lane` has led to a node of `size`, unless the
    /// node is a root or has that guess ruled out. Returns the guess.
    #[inline(always)]
    fn observe<const FIELDS: usize>(
        &mut self,
        block: &Block<S, FIELDS>,
        lane: usize,
        size: u16,
    ) -> Guess {
        let guess = Guess::unpack(block.fields[Node::<FIELDS>::GUESS][lane]);
        let earlier = block.fields[Node::<FIELDS>::HISTORY][lane] % (1 << SIZE_BITS);
        if earlier > 0 && self.before[guess.cell][lane] == 1 << guess.bit {
            self.brancher.observe(guess, earlier, size);
        }
        guess
    }

    /// Runs every propagator once. Returns the lanes in which the classic houses fail.
    #[inline(always)]
    fn sweep(
        &mut self,
        simd: S,
        cells: &mut [S::u16s],
        live: Lanes,
        culprits: &mut Culprits<S>,
    ) -> Lanes {
        let program = self.program;
        self.run(simd, &program.pairs, cells, culprits);
        self.run(simd, &program.combinations, cells, culprits);
        self.run(simd, &program.cases, cells, culprits);
        self.run(simd, &program.automata, cells, culprits);
        self.run(simd, &program.distinct, cells, culprits);
        self.run(simd, &program.same, cells, culprits);
        let dead = if program.is_classic {
            Self::run_classic(simd, cells, live)
        } else {
            0
        };
        self.run_sums(simd, cells, culprits);
        dead
    }
}

impl<S: Simd, const FIELDS: usize> Kernel<S, FIELDS> for VariantKernel<'_, S> {
    const ROUNDS_BETWEEN_CHECKS: u32 = 16;

    fn load(&self, _: S, _: &mut Block<S, FIELDS>, _: &[Query<'_>]) {
        unreachable!("a race starts the lanes from its own root");
    }

    #[inline(always)]
    fn propagate(&mut self, simd: S, block: &mut Block<S, FIELDS>, _: bool) -> LaneStates {
        let zero = S::u16s::splat(simd, 0);
        let cells = &mut block.fields[..self.before.len()];
        self.before.copy_from_slice(cells);
        let mut culprits = Culprits {
            first: zero | NOBODY,
            next: zero,
        };
        let mut dead = self.sweep(simd, cells, block.live, &mut culprits);

        let (mut least, mut spare, mut changed) = (!zero, zero, zero);
        for (&cell, &before) in cells.iter().zip(&self.before) {
            least = least.min(cell);
            spare |= cell & (cell - 1);
            changed += (cell ^ before).min(1);
        }
        dead |= block.live & (least.simd_eq(0) | culprits.first.simd_ne(NOBODY)).to_bitmask();
        for lane in each(dead) {
            let guess = self.observe(block, lane, 0);
            self.brancher.blame(
                self.places
                    .get(usize::from(culprits.first[lane]))
                    .unwrap_or(&&[][..]),
                guess,
            );
        }
        // A full grid is a solution only after a sweep that has checked all of it.
        let alive = block.live & !dead;
        LaneStates {
            dead,
            solved: alive & (spare | changed).simd_eq(0).to_bitmask(),
            stalled: alive & (spare.simd_ne(0) & changed.simd_le(QUIET)).to_bitmask(),
        }
    }

    #[inline(always)]
    fn split(&mut self, simd: S, block: &mut Block<S, FIELDS>, rest: &mut Block<S, FIELDS>) {
        let lanes = rest.live;
        let houses = &self.program.houses;
        let (chosen, sizes) =
            (self.brancher).choose(simd, &block.fields, houses, &mut self.scratch);
        for lane in each(lanes) {
            self.observe(block, lane, sizes[lane]);
        }
        let guessing = S::mask16s::from_bitmask(simd, lanes);
        let depths = (block.fields[Node::<FIELDS>::HISTORY] >> SIZE_BITS) + 1;
        let depths = depths.min(u16::MAX >> SIZE_BITS);
        for (field, value) in [
            (Node::<FIELDS>::GUESS, chosen),
            (Node::<FIELDS>::HISTORY, depths << SIZE_BITS | sizes),
        ] {
            block.fields[field] = guessing.select(value, block.fields[field]);
        }
        rest.fields = block.fields;
        for lane in each(lanes) {
            let guess = Guess::unpack(chosen[lane]);
            let tried = block.fields[guess.cell][lane] & 1 << guess.bit;
            block.fields[guess.cell][lane] = tried;
            rest.fields[guess.cell][lane] ^= tried;
        }
    }

    #[inline(always)]
    fn digits(&self, _: S, solutions: &Block<S, FIELDS>, mut visit: impl FnMut(usize, &[u8])) {
        for lane in each(solutions.live) {
            let digits = solutions
                .node(lane)
                .0
                .map(|set| set.trailing_zeros() as u8 + 1);
            visit(lane, &digits[..self.before.len()]);
        }
    }
}
