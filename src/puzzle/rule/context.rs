//! The puzzle around a rule.

use std::any::{Any, TypeId};
use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Deref;

use itertools::Itertools;

use super::definition::Definition;
use crate::puzzle::{Cell, Geometry};

/// The board, which it dereferences to, and the puzzle's other rules, which few rules look at.
pub struct RuleContext<'a> {
    geometry: &'a Geometry,
    /// The rules, in runs of one type.
    by_type: Vec<(TypeId, Vec<&'a dyn Definition>)>,
    /// The type and the cell of each clue that is on a single cell.
    marked: OnceCell<HashSet<(TypeId, Cell)>>,
}

impl<'a> RuleContext<'a> {
    pub fn new(geometry: &'a Geometry, rules: impl Iterator<Item = &'a dyn Definition>) -> Self {
        let runs = rules.chunk_by(|&rule| (rule as &dyn Any).type_id());
        Self {
            geometry,
            by_type: (runs.into_iter().map(|(id, run)| (id, run.collect()))).collect(),
            marked: OnceCell::new(),
        }
    }

    /// The puzzle's clues of one type.
    pub fn all<T: Definition>(&self) -> impl Iterator<Item = &T> {
        let runs = self.by_type.iter().filter(|run| run.0 == TypeId::of::<T>());
        let rules = runs.flat_map(|(_, rules)| rules);
        rules.filter_map(|&rule| (rule as &dyn Any).downcast_ref())
    }

    /// What `of` says of `own`, if it says the same of the other clues of that type. Each clue asks,
    /// so looking at more than the first of them would take quadratic time.
    pub fn common<T: Definition, V: PartialEq>(&self, own: &T, of: impl Fn(&T) -> V) -> Option<V> {
        let mut values = self.all().take(100).chain([own]).map(of);
        values.all_equal_value().ok()
    }

    /// Whether the puzzle has a clue of this type on `cell` alone.
    /// A rule that asks this of its own type sets `has_dependent_clues`.
    pub fn is_marked<T: Definition>(&self, cell: Cell) -> bool {
        let marked = self.marked.get_or_init(|| {
            let rules = (self.by_type.iter())
                .flat_map(|(id, rules)| rules.iter().map(|rule| (*id, rule.cells(self))));
            let on_one_cell = rules.filter(|(_, cells)| cells.len() == 1);
            on_one_cell.map(|(id, cells)| (id, cells[0])).collect()
        });
        marked.contains(&(TypeId::of::<T>(), cell))
    }
}

impl Deref for RuleContext<'_> {
    type Target = Geometry;

    fn deref(&self) -> &Geometry {
        self.geometry
    }
}
