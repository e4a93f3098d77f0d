//! A quick count for overlapping classic grids with no other rule.
//!
//! It needs no setting up, and a change touches only its own grid and those that share cells with
//! it. It knows only singles, so it gives up on a puzzle that takes many guesses.

use itertools::iproduct;

use super::Tally;
use crate::puzzle::{Cell, Puzzle, Shape};

const MOST_GUESSES: u64 = 300;

/// A bit for each cell of a grid, row by row.
type Cells = u128;

const ALL: Cells = (1 << 81) - 1;
const FIRST_ROW: Cells = 0o777;
const FIRST_COLUMN: Cells = ALL / FIRST_ROW;
const FIRST_BOX: Cells = 0o007_007_007;
const BOX_CORNERS: Cells = 0o111 | 0o111 << 27 | 0o111 << 54;

/// For each cell, the others in its row, its column and its box.
static PEERS: [Cells; 81] = {
    let (mut peers, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let own_box = FIRST_BOX << (row / 3 * 27 + column / 3 * 3);
        peers[cell] = (FIRST_ROW << (9 * row) | FIRST_COLUMN << column | own_box) & !(1 << cell);
        cell += 1;
    }
    peers
};

#[derive(Clone)]
struct Part {
    /// For each digit, the cells that may hold it.
    places: [Cells; 9],
    /// The cells whose digit has not been taken from their peers.
    open: Cells,
}

/// The cells that a grid shares with `other`, in which they lie `shift` bits further on.
struct Link {
    other: usize,
    shared: Cells,
    shift: u32,
}

struct Search {
    /// For each grid.
    links: Vec<Vec<Link>>,
    limit: u64,
    tally: Tally,
}

/// Counts up to `limit`, unless the puzzle is of another kind or too hard.
pub(super) fn count(puzzle: &Puzzle, limit: u64) -> Option<Tally> {
    if !puzzle.overlaps() || puzzle.shape() != Shape::CLASSIC || !puzzle.rules().is_empty() {
        return None;
    }
    let corners = puzzle.geometry().corners();
    let mut search = Search {
        links: corners.iter().map(|&at| links(at, corners)).collect(),
        limit,
        tally: Tally::default(),
    };
    let parts = corners.iter().map(|&at| Part::new(puzzle, at)).collect();
    search.descend(parts, (0..corners.len()).collect())?;
    Some(search.tally)
}

fn links(own: Cell, corners: &[Cell]) -> Vec<Link> {
    let link = |(other, &corner): (usize, &Cell)| {
        let (down, right) = corner.step_to(own);
        let shared = |by: isize| (-by).max(0)..(9 - by).min(9);
        let cells = iproduct!(shared(down), shared(right));
        let shared = cells.fold(0, |all, (row, column)| all | 1 << (9 * row + column));
        let shift = (9 * down + right).rem_euclid(Cells::BITS as isize) as u32;
        (shared != 0 && corner != own).then_some(Link {
            other,
            shared,
            shift,
        })
    };
    corners.iter().enumerate().filter_map(link).collect()
}

impl Search {
    /// Adds the solutions of `parts`, of which the `changed` ones are not settled.
    fn descend(&mut self, mut parts: Vec<Part>, mut changed: Vec<usize>) -> Option<()> {
        while let Some(grid) = changed.pop() {
            if !parts[grid].settle() {
                return Some(());
            }
            let places = parts[grid].places;
            for link in &self.links[grid] {
                let mut lost = 0;
                for (own, theirs) in places.iter().zip(&mut parts[link.other].places) {
                    let ruled_out = (link.shared & !own).rotate_left(link.shift);
                    lost |= *theirs & ruled_out;
                    *theirs &= !ruled_out;
                }
                if lost != 0 && !changed.contains(&link.other) {
                    changed.push(link.other);
                }
            }
        }
        let open = (0..parts.len()).filter(|&grid| parts[grid].open != 0);
        let Some(grid) = open.min_by_key(|&grid| parts[grid].options()) else {
            self.tally.found = self.limit.min(self.tally.found + 1);
            return Some(());
        };
        let cell = parts[grid].narrow_cell();
        for digit in (0..9).filter(|&digit| parts[grid].places[digit] & cell != 0) {
            if self.tally.found == self.limit {
                break;
            } else if self.tally.guesses == MOST_GUESSES {
                return None;
            }
            self.tally.guesses += 1;
            let mut guessed = parts.clone();
            guessed[grid].fix(cell, digit);
            self.descend(guessed, vec![grid])?;
        }
        Some(())
    }
}

impl Part {
    fn new(puzzle: &Puzzle, corner: Cell) -> Self {
        let mut holding = [0; 10];
        for (row, digits) in puzzle
            .givens()
            .rows()
            .skip(corner.row())
            .take(9)
            .enumerate()
        {
            for (column, &digit) in digits[corner.column()..][..9].iter().enumerate() {
                holding[usize::from(digit)] |= 1 << (9 * row + column);
            }
        }
        let places = std::array::from_fn(|digit| holding[0] | holding[digit + 1]);
        Self { places, open: ALL }
    }

    /// Leaves only `digit` in `cells`.
    fn fix(&mut self, cells: Cells, digit: usize) {
        let own = self.places[digit];
        self.places = self.places.map(|places| places & !cells);
        self.places[digit] = own;
    }

    /// The cells that may hold at least one digit, two and three.
    fn with_several(&self) -> [Cells; 3] {
        let add = |[one, two, three]: [Cells; 3], it: &Cells| {
            [one | it, two | one & it, three | two & it]
        };
        self.places.iter().fold([0; 3], add)
    }

    /// The number of candidates, which is low in a grid that a guess is likely to finish.
    fn options(&self) -> u32 {
        self.places.iter().map(|places| places.count_ones()).sum()
    }

    /// An open cell, with two digits if there is such a one.
    fn narrow_cell(&self) -> Cells {
        let pairs = self.open & !self.with_several()[2];
        1 << (if pairs != 0 { pairs } else { self.open }).trailing_zeros()
    }

    /// Places singles until there are none. False if a cell has no digit, or a digit no cell.
    fn settle(&mut self) -> bool {
        loop {
            let [filled, several, _] = self.with_several();
            if filled != ALL {
                return false;
            }
            let naked = self.open & !several;
            if naked == 0 {
                match self.fix_hidden_singles() {
                    Some(0) => return true,
                    Some(_) => continue,
                    None => return false,
                }
            }
            self.open &= !naked;
            for places in &mut self.places {
                let mut placed = *places & naked;
                while placed != 0 {
                    *places &= !PEERS[placed.trailing_zeros() as usize];
                    placed &= placed - 1;
                }
            }
        }
    }

    /// Returns their cells, unless a house has no place for a digit.
    fn fix_hidden_singles(&mut self) -> Option<Cells> {
        let mut found = 0;
        for digit in 0..9 {
            let hidden = lone(self.places[digit])? & self.open;
            if hidden != 0 {
                self.fix(hidden, digit);
                found |= hidden;
            }
        }
        Some(found)
    }
}

/// Those of `cells` that are alone in a row, a column or a box. `None` if a house has none.
#[inline]
fn lone(cells: Cells) -> Option<Cells> {
    // Each bit comes to say whether there is one cell, and two, among it and two further on.
    let gather = |[one, two]: [Cells; 2], step: u32| {
        let (second, third) = (one >> step, one >> (2 * step));
        let several = two | two >> step | two >> (2 * step);
        [
            one | second | third,
            several | one & second | (one | second) & third,
        ]
    };
    let (across, down) = (gather([cells, 0], 1), gather([cells, 0], 9));
    // A product copies the first house to each start.
    let houses = |[one, two]: [Cells; 2], starts: Cells, first: Cells| {
        (one & starts == starts).then(|| (!two & starts) * first)
    };
    let rows = houses(gather(across, 3), FIRST_COLUMN, FIRST_ROW)?;
    let columns = houses(gather(down, 27), FIRST_ROW, FIRST_COLUMN)?;
    Some(cells & (rows | columns | houses(gather(across, 9), BOX_CORNERS, FIRST_BOX)?))
}
