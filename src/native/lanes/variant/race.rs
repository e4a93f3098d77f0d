//! Sets the lanes and the general search to the same query, and takes the first answer.
//!
//! The general search starts, and settles an easy query before the lanes would be set up. After
//! that it gets a small share of the time, because it sees some dead ends at once that the lanes
//! would never leave.

use std::sync::{Arc, OnceLock};

use super::kernel::{VariantWorker, share_of_tree};
use super::program::Program;
use super::translate::translate;
use super::vector::lane_set;
use crate::budget::Budget;
use crate::native::general::{Backtracker, Pace, Problem};
use crate::native::lanes::block::Node;
use crate::native::lanes::pool::{self, Quota};
use crate::native::lanes::sample::{self, Samples};
use crate::native::lanes::width::Width;
use crate::native::query::{Query, Tally, Visitor};
use crate::puzzle::{Constraint, Geometry};

/// The fields of a node: its cells, three more, and an even number in all.
const SMALL: usize = 9 * 9 + 3;
const LARGE: usize = 16 * 16 + 4;

/// Solutions are held back until a search has won, or until the lanes have found this many.
const MOST_HELD_BACK: u64 = 1024;

/// The general search starts with a guess for every so many cells.
const CELLS_FOR_EACH_GUESS: u64 = 8;
/// Then it gets one guess for this many of the lanes', which are some 30 times as fast.
const ODDS: u64 = 512;
/// It gets this many times as much where digits are interchangeable, which only it exploits.
const SYMMETRY_BONUS: u64 = 100;

/// The guesses in the first turn of the lanes, and how many times as long each next turn is.
const FIRST_TURN: u64 = 200;
const GROWTH: u64 = 3;
/// The first guesses are blind and decide the size of the tree, so after each of this many turns
/// the lanes start again with what they have learned, if more than this share is left.
const RESTARTS: usize = 4;
const SHARE_WORTH_A_RESTART: f32 = 0.5;

/// Both searches for one set of constraints.
#[derive(Clone)]
pub(in crate::native) struct Race {
    width: Width,
    general: Backtracker<u64>,
    /// Made when it is first needed. `None` if the constraints do not fit into the lanes.
    program: Arc<OnceLock<Option<Program>>>,
    /// Whether the general search takes part.
    is_contested: bool,
}

/// What one of the searches has found so far.
#[derive(Default)]
struct Progress {
    tally: Tally,
    solutions: Vec<u8>,
}

impl Progress {
    fn deliver(mut self, cells: usize, limit: u64, visit: &mut Visitor<'_>) -> Tally {
        self.tally.found = self.tally.found.min(limit);
        if let Some(visit) = visit {
            let solutions = self.solutions.chunks_exact(cells);
            solutions
                .take(self.tally.found as usize)
                .for_each(|digits| visit(0, digits));
        }
        self.tally
    }
}

fn root<const FIELDS: usize>(query: Query<'_>, problem: &Problem<u64>) -> Node<FIELDS> {
    let mut root = Node::of_cells(query, problem.size);
    for &(cell, digits) in &problem.allowed {
        root.keep(cell.into(), lane_set(digits));
    }
    root
}

impl Race {
    /// Whether the lanes hold this board: one square, with a bit for each digit.
    pub fn takes(geometry: &Geometry) -> bool {
        geometry.digit_count() <= u16::BITS as usize && geometry.is_one_grid()
    }

    pub fn new(
        width: Width,
        geometry: &Geometry,
        constraints: &[Constraint],
        is_contested: bool,
    ) -> Self {
        let pace = Pace::usual(geometry.cell_count());
        Self {
            width,
            general: Backtracker::new(geometry, constraints, pace),
            program: Arc::default(),
            is_contested,
        }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.general.problem().geometry
    }

    /// A search for a few solutions gives up once the tally shows `most_guesses`.
    pub fn run(
        &mut self,
        query: Query<'_>,
        limit: u64,
        most_guesses: u64,
        budget: &Budget,
        visit: Visitor<'_>,
    ) -> Tally {
        match query.givens.size() {
            ..=9 => self.race::<SMALL>(query, limit, most_guesses, budget, visit),
            _ => self.race::<LARGE>(query, limit, most_guesses, budget, visit),
        }
    }

    /// Makes random descents in the lanes. `None` if the constraints do not fit into them.
    pub fn sample(&self, query: Query<'_>, budget: &Budget) -> Option<Samples> {
        let problem = self.general.problem();
        let program = self.program.get_or_init(|| translate(problem)).as_ref()?;
        let worker = VariantWorker::new(self.width, program);
        Some(match problem.size {
            ..=9 => sample::gather(worker, &root::<SMALL>(query, problem), budget),
            _ => sample::gather(worker, &root::<LARGE>(query, problem), budget),
        })
    }

    fn race<const FIELDS: usize>(
        &mut self,
        query: Query<'_>,
        limit: u64,
        most_guesses: u64,
        budget: &Budget,
        mut visit: Visitor<'_>,
    ) -> Tally {
        let cells = query.givens.digits().len();
        let (mut general, mut lanes) = (Progress::default(), Progress::default());
        let contest = &budget.quiet();
        self.general.start(query);
        let bonus = if self.general.interchangeable_digits().len() > 2 {
            SYMMETRY_BONUS
        } else {
            1
        };
        let head_start = bonus * cells as u64 / CELLS_FOR_EACH_GUESS;
        if self.general_ends(&mut general, head_start, limit, contest) {
            return general.deliver(cells, limit, &mut visit);
        }

        let (program, problem) = (Arc::clone(&self.program), self.general.problem());
        let Some(program) = program.get_or_init(|| translate(problem)) else {
            return self.general.run(query, limit, most_guesses, budget, visit);
        };
        let root = root::<FIELDS>(query, problem);
        let (mut worker, mut nodes) = (VariantWorker::new(self.width, program), vec![root]);
        let held_back = limit.min(MOST_HELD_BACK);
        let turns = std::iter::successors(Some(FIRST_TURN), |guesses| {
            Some(guesses.saturating_mul(GROWTH))
        });
        for (turn, guesses) in turns.enumerate() {
            let quota = Quota {
                solutions: held_back - lanes.tally.found,
                guesses: guesses.min(most_guesses - lanes.tally.guesses),
            };
            let mut keep = |_, digits: &[u8]| lanes.solutions.extend_from_slice(digits);
            let tally = pool::resume(&mut worker, &mut nodes, quota, contest, Some(&mut keep));
            lanes.tally.add(tally);
            if nodes.is_empty() || lanes.tally.found >= held_back || tally.stopped.is_some() {
                break;
            }
            if lanes.tally.guesses >= most_guesses {
                return lanes.deliver(cells, limit, &mut visit);
            }
            let share = head_start + bonus * lanes.tally.guesses / ODDS;
            // If the budget has stopped the general search, it stops the lanes in their next turn.
            if self.general_ends(&mut general, share, limit, contest)
                && general.tally.stopped.is_none()
            {
                general.tally.guesses += lanes.tally.guesses;
                return general.deliver(cells, limit, &mut visit);
            }
            if turn < RESTARTS
                && lanes.tally.found <= 1
                && share_of_tree(&nodes) > SHARE_WORTH_A_RESTART
            {
                (nodes, lanes.tally.found) = (vec![root], 0);
                lanes.solutions.clear();
            }
        }
        if lanes.tally.stopped.is_some() && general.tally.found > lanes.tally.found {
            (lanes.tally.found, lanes.solutions) = (general.tally.found, general.solutions);
        }
        let mut tally = lanes.deliver(cells, limit, &mut visit);
        budget.report_solutions(tally.found);
        pool::finish(&mut worker, &mut nodes, &mut tally, limit, budget, visit);
        tally
    }

    /// Lets the general search go on until it has made `guesses` in all. True if it has ended.
    fn general_ends(
        &mut self,
        progress: &mut Progress,
        guesses: u64,
        limit: u64,
        budget: &Budget,
    ) -> bool {
        let mut keep = |digits: &[u8]| progress.solutions.extend_from_slice(digits);
        self.is_contested
            && (self.general).advance(&mut progress.tally, limit, guesses, budget, &mut keep)
    }
}
