//! What a person looks at in one step, and how much effort that takes.

use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, chain};
use smallvec::{SmallVec, smallvec};

use super::super::bits::Mask;
use super::super::board::Board;
use super::super::layout::Layout;
use super::catalogue::{Restriction, Source};
use super::notes::Notes;
use super::unfold::unfold;
use super::ways::Ways;
use crate::puzzle::Kind;
use crate::setter::technique::Technique;

/// No limit on the effort or the cells of a view.
pub const ANY: usize = usize::MAX;
/// A clue's own terms take no more effort than this many blank cells, however long it is.
const LOOSE_EFFORT: usize = 4;
/// A clue whose ways have more steps than this is too open to combine with anything.
const MOST_COMBINED_STEPS: usize = 400;
/// Only this many clues, the tightest, are combined.
const MOST_COMBINED: usize = 100;
/// A sum of houses with more blank cells than this is not combined, nor a link in most chains.
const WIDEST_LINKED_SUM: usize = 4;

/// Restrictions to be met together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct View {
    /// The indices of the restrictions of each clue, part of a clue, or sum of houses.
    pub clues: SmallVec<[Range<usize>; 2]>,
    /// A house whose other cells must be filled too.
    pub house: Option<usize>,
    /// Whether cells that see each other differ. A loose view knows only the clue's own terms.
    pub is_strict: bool,
}

impl View {
    pub(super) fn of(clue: Range<usize>, is_strict: bool) -> Self {
        Self {
            clues: smallvec![clue],
            house: None,
            is_strict,
        }
    }

    fn joining<'a>(views: impl IntoIterator<Item = &'a Self>, house: Option<usize>) -> Self {
        Self {
            clues: views.into_iter().flat_map(|it| it.clues.clone()).collect(),
            house,
            is_strict: true,
        }
    }

    pub fn parts<'a>(&self, layout: &'a Layout) -> impl Iterator<Item = &'a Restriction> + Clone {
        (self.clues.iter()).flat_map(|clue| &layout.catalogue.restrictions[clue.clone()])
    }

    /// Its cells, in the order in which they are filled. An automaton has its own, and so is first.
    pub(super) fn cells(&self, layout: &Layout) -> Vec<usize> {
        let parts = self.parts(layout);
        let parts = parts.sorted_by_key(|part| !matches!(part.kind, Kind::Automaton(_)));
        let rest = self.house.iter().flat_map(|&at| &layout.groups[at].cells);
        let cells = parts.flat_map(|part| &part.cells).chain(rest);
        cells.copied().unique().collect()
    }

    /// The ways in which each cell holds one of its `options`, unless they are too many to list.
    pub(super) fn unfold(&self, layout: &Layout, options: impl Fn(usize) -> Mask) -> Option<Ways> {
        let sees = |a, b| self.is_strict && layout.sees(a, b);
        unfold(self.parts(layout), self.cells(layout), options, sees)
    }

    fn is_house_sum(&self, layout: &Layout) -> bool {
        (self.parts(layout)).any(|part| matches!(part.source, Source::Houses { .. }))
    }

    pub(super) fn technique(&self, layout: &Layout) -> Technique {
        let first = &layout.catalogue.restrictions[self.clues[0].start];
        match (&first.source, &first.kind) {
            _ if self.clues.len() > 1 => Technique::CluesThatMeet,
            _ if self.house.is_some() => Technique::ClueInHouse,
            (Source::Houses { .. }, _) => Technique::InniesAndOuties,
            (_, Kind::DistinctSum(_)) => Technique::CageCombinations,
            (Source::Clue(origin), _) => Technique::Clue(origin.family.noun),
        }
    }

    /// The effort of one clue or sum: its blank cells, and one more for adding up several houses.
    /// A loose view goes part by part, and is easy too if it has few cases to keep in mind.
    fn effort(&self, board: &Board, notes: &mut Notes) -> Option<usize> {
        let layout = &*board.layout;
        let widest = self.parts(layout).map(|part| match &part.source {
            Source::Houses { houses, .. } if houses.len() > 1 => board.blanks_in(&part.cells) + 1,
            _ => board.blanks_in(&part.cells),
        });
        let widest = widest.max().filter(|&blanks| blanks > 0)?;
        Some(match self.is_strict {
            true if self.clues[0].len() == 1 => widest,
            true => board.blanks_in(notes.cells(board, self)),
            false => (notes.ways(board, self)?.breadth.clamp(2, LOOSE_EFFORT)).min(widest),
        })
    }

    /// The views within `reach` that have several blank cells, with their ways. What a strict view
    /// of a whole clue covers is left out.
    pub fn links(board: &Board, notes: &mut Notes, reach: Reach) -> Vec<(Self, Arc<Ways>)> {
        let catalogue = &board.layout.catalogue;
        let (widest_clue, widest_sum, in_houses) = match reach {
            Reach::Pairs => (2, 2, Vec::new()),
            Reach::Clues => (ANY, WIDEST_LINKED_SUM, Vec::new()),
            Reach::Houses => (ANY, ANY, Scope::ClueInHouse.views(board, notes, ANY)),
        };
        let all = chain!(
            catalogue.clues.iter().map(|view| (view, widest_clue)),
            catalogue.house_sums.iter().map(|view| (view, widest_sum)),
            in_houses.iter().map(|view| (view, ANY)),
        );
        let mut covered = 0;
        let link = |(view, widest): (&Self, usize)| {
            let blanks = board.blanks_in(notes.cells(board, view));
            let is_covered = view.house.is_none() && view.clues[0].end <= covered;
            if is_covered || !(2..=widest).contains(&blanks) {
                return None;
            }
            let ways = notes.ways(board, view)?;
            if view.is_strict {
                covered = view.clues[0].end;
            }
            Some((view.clone(), ways))
        };
        all.filter_map(link).collect()
    }
}

/// What may be a link in a chain.
#[derive(Clone, Copy)]
pub enum Reach {
    /// Clues and sums of two blank cells.
    Pairs,
    /// Any clue, and short sums of houses.
    Clues,
    /// Also any sum, and each clue with the rest of a house.
    Houses,
}

/// A kind of view.
#[derive(Clone, Copy)]
pub enum Scope {
    /// One clue, or a part of it.
    Clue,
    /// What clues leave of the sum of some houses.
    HouseSum,
    /// A clue or a sum, and the rest of a house that holds several of its cells.
    ClueInHouse,
    /// Two clues or sums that share a cell, or that each have several cells in one house.
    TwoClues,
    /// A house and all the clues that have several cells in it.
    WholeHouse,
}

impl Scope {
    /// Its views that take at most `effort`, the easiest first.
    pub(super) fn views(self, board: &Board, notes: &mut Notes, effort: usize) -> Vec<View> {
        let catalogue = &board.layout.catalogue;
        let mut simple = |views: &[View]| {
            let rated = (views.iter()).filter_map(|it| Some((it, it.effort(board, notes)?)));
            let easy = rated.filter(|&(_, own)| own <= effort);
            easy.map(|(view, own)| (view.clone(), own)).collect_vec()
        };
        let mut views = match self {
            Self::Clue => simple(&catalogue.clues),
            Self::HouseSum => simple(&catalogue.house_sums),
            _ => self.combined(board, notes, effort),
        };
        views.sort_by_key(|&(_, own)| own);
        views.into_iter().map(|(view, _)| view).collect()
    }

    /// Views of several things, each with the number of blank cells in its clues.
    fn combined(self, board: &Board, notes: &mut Notes, most_blanks: usize) -> Vec<(View, usize)> {
        let layout = &*board.layout;
        let tight = (View::links(board, notes, Reach::Clues).into_iter())
            .filter(|(_, ways)| ways.steps.len() <= MOST_COMBINED_STEPS)
            .sorted_by_key(|(view, ways)| (view.is_house_sum(layout), ways.steps.len()))
            .take(MOST_COMBINED)
            .map(|(view, ways)| Tight::new(board, view, &ways))
            .collect_vec();
        let join = |members: &[&Tight], house| {
            let blanks = members.iter().flat_map(|it| &it.blanks).unique().count();
            let views = members.iter().map(|it| &it.view);
            (blanks <= most_blanks).then(|| (View::joining(views, house), blanks))
        };
        match self {
            Self::ClueInHouse => (tight.iter())
                .flat_map(|it| {
                    it.houses
                        .iter()
                        .filter_map(move |&house| join(&[it], Some(house)))
                })
                .collect(),
            Self::TwoClues => (tight.iter().array_combinations())
                .filter(|[a, b]| a.meets(b))
                .filter_map(|pair| join(&pair, None))
                .collect(),
            _ => (0..layout.houses)
                .filter_map(|house| {
                    let clues = tight.iter().filter(|it| !it.view.is_house_sum(layout));
                    let inside = clues.filter(|it| it.houses.contains(&house)).collect_vec();
                    (inside.len() > 1).then(|| join(&inside, Some(house)))?
                })
                .collect(),
        }
    }
}

/// A clue or a sum that is worth combining.
struct Tight {
    view: View,
    blanks: Vec<usize>,
    /// Those that hold several of its blank cells.
    houses: Vec<usize>,
}

impl Tight {
    fn new(board: &Board, view: View, ways: &Ways) -> Self {
        let mut blanks = ways.cells.clone();
        blanks.retain(|&cell| board.digits[cell] == 0);
        let seats = blanks.iter().flat_map(|&cell| &board.layout.seats[cell]);
        let houses = seats.map(|seat| seat.house).duplicates().collect();
        Self {
            view,
            blanks,
            houses,
        }
    }

    fn meets(&self, other: &Self) -> bool {
        let share = |a: &[usize], b: &[usize]| a.iter().any(|one| b.contains(one));
        share(&self.blanks, &other.blanks) || share(&self.houses, &other.houses)
    }
}
