//! Naked and hidden singles in the tiles: the rows, the columns and the blocks.
//!
//! This is where most of the time goes. One placement touches most of these houses, so sweeping
//! the open cells with a tally for each house is cheaper than visiting the houses one by one.

use super::digits::{Digits, claim};
use super::domains::{Domains, Outcome, Place, require};
use super::houses::{Houses, TILINGS};

/// With no more open cells than this, guessing is cheaper than looking for hidden singles.
const FEW: usize = 12;

/// A cell and its tile in each tiling.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Seat {
    cell: Place,
    tiles: [u16; TILINGS],
}

impl Seat {
    /// `% D::MOST_TILES` is a no-op that lets the compiler drop the bounds check.
    #[inline]
    fn tiles<D: Digits>(&self) -> [usize; TILINGS] {
        self.tiles.map(|tile| usize::from(tile) % D::MOST_TILES)
    }
}

/// Three sets of digits for each tile. The first is those that are placed. The others are as of
/// the last `find_due`: the digits that have a cell, and those placed or with several. A part of a
/// house need not hold a digit, so its third set always has them all.
#[derive(Clone)]
struct Tallies<D>(Vec<D>);

impl<D: Digits> Tallies<D> {
    #[inline]
    fn sets(&mut self) -> [&mut [D]; 3] {
        let (placed, rest) = self.0[..3 * D::MOST_TILES].split_at_mut(D::MOST_TILES);
        let (once, twice) = rest.split_at_mut(D::MOST_TILES);
        [placed, once, twice]
    }
}

/// Where a sweep found that there is no solution.
pub(super) enum DeadEnd {
    Cell(Place),
    Tile(usize),
}

#[derive(Clone)]
pub(super) struct Singles<D> {
    by_cell: Vec<Seat>,
    /// The `open` cells, then those that the search has placed, from the last to the first.
    seats: Vec<Seat>,
    open: usize,
    /// The number of tiles, and of the first ones, which are whole houses.
    tiles: usize,
    whole_tiles: usize,
    tallies: Tallies<D>,
    /// The digit of each cell that is not open.
    digits: Vec<u8>,
}

impl<D: Digits> Singles<D> {
    pub fn new(houses: &Houses) -> Self {
        assert!(
            houses.tile_count() <= D::MOST_TILES,
            "the board has too many houses"
        );
        let seats: Vec<Seat> = (houses.tiles_of.iter().zip(0..))
            .map(|(&tiles, cell)| Seat { cell, tiles })
            .collect();
        let mut tallies = Tallies(vec![D::NONE; 3 * D::MOST_TILES]);
        tallies.sets()[2][houses.whole_tiles..houses.tile_count()].fill(!D::NONE);
        Self {
            open: seats.len(),
            digits: vec![0; seats.len()],
            by_cell: seats.clone(),
            seats,
            tiles: houses.tile_count(),
            whole_tiles: houses.whole_tiles,
            tallies,
        }
    }

    /// Starts again from the placed cells of `domains`.
    pub fn reset(&mut self, domains: &Domains<D>) -> Outcome {
        let [placed, ..] = self.tallies.sets();
        placed[..self.tiles].fill(D::NONE);
        self.open = 0;
        let mut repeated = D::NONE;
        for (seat, &candidates) in self.by_cell.iter().zip(domains.candidates()) {
            let single = candidates.when(!candidates.several());
            for tile in seat.tiles::<D>() {
                let placed = &mut placed[tile];
                repeated |= *placed & single;
                *placed |= single;
            }
            self.digits[usize::from(seat.cell)] = single.lowest() as u8;
            self.seats[self.open] = *seat;
            self.open += usize::from(!single.any());
        }
        require(!repeated.any())
    }

    /// The cells that had several candidates after the last sweep.
    pub fn open(&self) -> impl ExactSizeIterator<Item = Place> + Clone {
        self.seats[..self.open].iter().map(|seat| seat.cell)
    }

    /// The tiles that hold `cell`.
    pub fn tiles_of(&self, cell: Place) -> [u16; TILINGS] {
        self.by_cell[usize::from(cell)].tiles
    }

    /// The solution, once no cell is open.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// Goes back to when `open` cells were open.
    pub fn undo(&mut self, open: usize) {
        let [placed, ..] = self.tallies.sets();
        for seat in &self.seats[self.open..open] {
            let digit = D::only(self.digits[usize::from(seat.cell)].into());
            for tile in seat.tiles::<D>() {
                placed[tile] &= !digit;
            }
        }
        self.open = open;
    }

    pub fn propagate(&mut self, domains: &mut Domains<D>, work: &mut u64) -> Result<(), DeadEnd> {
        loop {
            let before = self.open;
            *work += before as u64 + 1;
            self.sweep::<false>(domains)?;
            if self.open < before {
                continue;
            }
            if self.open <= FEW || !self.find_due(domains)? {
                return Ok(());
            }
            self.sweep::<true>(domains)?;
        }
    }

    /// Notes the digits that have one cell left in a house, and tells whether there are any.
    fn find_due(&mut self, domains: &Domains<D>) -> Result<bool, DeadEnd> {
        let [placed, once, twice] = self.tallies.sets();
        once[..self.whole_tiles].copy_from_slice(&placed[..self.whole_tiles]);
        twice[..self.whole_tiles].copy_from_slice(&placed[..self.whole_tiles]);
        for seat in &self.seats[..self.open] {
            let candidates = domains.get(seat.cell);
            for tile in seat.tiles::<D>() {
                twice[tile] |= once[tile] & candidates;
                once[tile] |= candidates;
            }
        }
        let (once, twice) = (&once[..self.whole_tiles], &twice[..self.whole_tiles]);
        let everywhere =
            |sets: &[D]| sets.iter().fold(domains.all, |all, &set| all & set) == domains.all;
        if !everywhere(once) {
            let lacking = once.iter().position(|&set| set != domains.all);
            return Err(DeadEnd::Tile(lacking.unwrap_or_default()));
        }
        Ok(!everywhere(twice))
    }

    /// Removes the placed digits from the open cells, and places the naked singles. Right after
    /// `find_due` it can place the `HIDDEN` ones too.
    #[inline(never)]
    fn sweep<const HIDDEN: bool>(&mut self, domains: &mut Domains<D>) -> Result<(), DeadEnd> {
        let [placed, _, twice] = self.tallies.sets();
        let seats = &mut self.seats[..self.open];
        let mut writer = domains.writer(seats.len());
        for index in (0..seats.len()).rev() {
            let (cell, [a, b, c]) = (seats[index].cell, seats[index].tiles::<D>());
            let candidates = writer.narrow(cell, |candidates| {
                let candidates = candidates & !(placed[a] | placed[b] | placed[c]);
                if HIDDEN {
                    claim(candidates, !(twice[a] & twice[b] & twice[c]))
                } else {
                    candidates
                }
            });
            if candidates.several() {
                continue;
            }
            if !candidates.any() {
                return Err(DeadEnd::Cell(cell));
            }
            for tile in [a, b, c] {
                placed[tile] |= candidates;
            }
            self.digits[usize::from(cell)] = candidates.lowest() as u8;
            self.open -= 1;
            seats.swap(index, self.open);
        }
        Ok(())
    }
}
