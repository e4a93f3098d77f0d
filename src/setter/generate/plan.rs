//! How much effort a recipe gets. It is counted in tries, never in time, so that a seed gives the
//! same puzzles on every machine.

use super::recipe::Recipe;
use crate::puzzle::{Puzzle, Shape};
use crate::setter::rating::Difficulty;

/// Above this size a puzzle is plain, and only its obviously spare givens are taken out.
pub const LARGEST_ELABORATE: usize = 36;
/// The tries in one round when the lanes are in use.
const ROUND: usize = 64;

/// Minimal puzzles are tried first, where their proofs are affordable. If none is as hard as
/// asked, the next tries stop digging at that difficulty.
pub struct Plan {
    pub is_classic: bool,
    pub searched_tries: u64,
    logical_tries: u64,
    is_selective: bool,
}

impl Plan {
    /// The largest grid for which the recipe takes reasonable time and memory.
    pub fn largest_size(recipe: &Recipe) -> usize {
        if !recipe.clues.is_empty() || recipe.layout.is_some() {
            16
        } else if recipe.killer || recipe.needs_branching {
            25
        } else if !recipe.is_variant() && !recipe.is_selective() {
            *Shape::SIZES.end()
        } else {
            LARGEST_ELABORATE
        }
    }

    pub fn new(recipe: &Recipe) -> Self {
        let size = recipe.shape.size();
        let is_plain = !recipe.is_variant();
        let is_classic = is_plain && recipe.shape == Shape::CLASSIC;
        // The more a rule adds, the fewer givens are left, and the more expensive is each proof.
        let ruled = Puzzle::empty(recipe.shape).with_rules(recipe.rules.clone());
        let added: usize = ruled
            .iter()
            .flat_map(|puzzle| puzzle.clues())
            .map(|clue| clue.constraints().len())
            .sum();
        let largest_minimal = match added {
            _ if !recipe.clues.is_empty() => 9,
            3.. => 10,
            _ if recipe.killer || !recipe.shape.has_boxes() => 12,
            _ if is_plain => 20,
            _ => 16,
        };
        let is_plain_layout =
            recipe.layout.is_some() && added == 0 && recipe.clues.is_empty() && !recipe.killer;
        // Large minimal puzzles are nearly all extreme.
        let (searched_tries, logical_tries) = match (recipe.difficulty, size) {
            _ if !recipe.is_selective() && size <= largest_minimal => (1, 0),
            _ if !recipe.is_selective() => (0, 1),
            // Over several grids, only the proofs for a plain puzzle are affordable.
            (None | Some(Difficulty::Extreme), ..=9) if is_plain_layout => (200, 100),
            _ if recipe.layout.is_some() => (0, 500),
            _ if is_classic && recipe.needs_branching => (20_000, 0),
            _ if is_classic => (1_000_000, 0),
            (_, ..=6) => (5_000, 500),
            (None, ..=9) => (2_000, 0),
            (None, _) if size <= largest_minimal => (50, 0),
            (Some(Difficulty::Extreme), ..=9) => (2_000, 100),
            (Some(_), ..=9) if !recipe.clues.is_empty() => (0, 500),
            (Some(Difficulty::Easy), ..=9) if recipe.killer => (0, 500),
            (Some(_), ..=9) if added < size => (300, 500),
            (Some(_), ..=9) => (30, 500),
            (Some(Difficulty::Extreme), _) if size <= largest_minimal => (100, 20),
            _ => (0, 20),
        };
        Self {
            is_classic,
            searched_tries,
            logical_tries,
            is_selective: recipe.is_selective(),
        }
    }

    /// Enough puzzles to fill the lanes, and few enough to share out between threads.
    pub fn batch_size(&self) -> u64 {
        match (self.is_classic, self.is_selective) {
            (true, false) => 512,
            (true, true) => 256,
            (false, _) => 1,
        }
    }

    pub fn tries(&self) -> u64 {
        self.searched_tries + self.logical_tries
    }

    /// Where the round that starts at `attempt` ends, when `open` puzzles are still wanted. A few
    /// classic puzzles each take several tries at once, to keep the lanes full.
    pub fn round_end(&self, attempt: u64, open: usize) -> u64 {
        let at_once = if self.is_classic && self.is_selective {
            ROUND.div_ceil(open)
        } else {
            1
        };
        (attempt + at_once as u64).min(self.tries())
    }
}
