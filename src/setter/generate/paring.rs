//! The one method for variants and large grids: take away givens, and then clues, while a person
//! can solve what is left with ease. Then take away more, until it is as hard as was asked.

use super::cages::Cages;
use super::digging::Dig;
use super::draft::Draft;
use super::error::GenerateError;
use super::recipe::Recipe;
use super::rng::Rng;
use crate::puzzle::{Gesture, Rule};

fn is_line(set: &[Rule]) -> bool {
    set[0].info().gesture == Some(Gesture::Path)
}

pub struct Paring<'a, 'd> {
    pub recipe: &'a Recipe,
    pub draft: &'a Draft<'a>,
    pub dig: &'a mut Dig<'d>,
    pub rng: &'a mut Rng,
}

impl Paring<'_, '_> {
    /// Returns false if lines run over givens that are needed.
    pub fn remove_givens(&mut self) -> Result<bool, GenerateError> {
        let (recipe, draft) = (self.recipe, self.draft);
        [_, self.dig.ceiling, _] = recipe.ratings();
        self.dig.is_searched = recipe.is_extreme_variant();
        // An extreme puzzle was drawn with half the lines, and now loses half its other clues.
        if recipe.is_extreme_variant() {
            let others = draft.clues.iter().filter(|set| !is_line(set));
            for set in self.rng.shuffled(others).into_iter().step_by(2) {
                self.remove(set)?;
            }
        }
        self.dig.clear(|orbit| recipe.killer || draft.covers(orbit));
        let is_proper = recipe.killer || self.dig.is_solved()?;
        if is_proper {
            self.dig.by_logic()?;
        }
        Ok(is_proper)
    }

    /// A killer's cages may take this many `moves`.
    pub fn remove_clues(&mut self, moves: u64) -> Result<(), GenerateError> {
        let (recipe, draft) = (self.recipe, self.draft);
        let geometry = draft.ruleset.puzzle.geometry();
        let digits = geometry.digits_in(&draft.solution);
        let random = || Cages::random(geometry, recipe.symmetry, &digits, self.rng);
        let mut cages = recipe.killer.then(random);
        if let Some(cages) = &mut cages {
            cages.replace_givens(self.dig, moves, self.rng)?;
            // Small cages would leave the other clues nothing to do.
            if !draft.clues.is_empty() {
                cages.join_until(self.dig, self.rng, |_| Ok(false))?;
            }
        }
        // Lines give a puzzle its look, and go last. Other clues say less the more cells they have.
        let mut sets = self.rng.shuffled(&draft.clues);
        sets.sort_by_cached_key(|set| {
            let clue = draft.ruleset.puzzle.clues().find(|it| *it.rule == set[0]);
            let other = clue.filter(|_| !is_line(set));
            std::cmp::Reverse(other.map(|clue| clue.cells().len()))
        });
        for set in &sets {
            self.remove(set)?;
        }

        [_, _, self.dig.ceiling] = recipe.ratings();
        let mut is_hard_enough = !self.dig.is_too_easy()? || self.dig.harden()?;
        if let Some(cages) = cages.as_mut().filter(|_| !is_hard_enough) {
            is_hard_enough = cages.join_until(self.dig, self.rng, |dig| Ok(!dig.is_too_easy()?))?;
        }
        for set in sets {
            is_hard_enough = is_hard_enough || self.remove(set)? && !self.dig.is_too_easy()?;
        }
        Ok(())
    }

    /// Takes away a set of clues, if it is still there and can be spared.
    fn remove(&mut self, set: &[Rule]) -> Result<bool, GenerateError> {
        let puzzle = &self.dig.ruleset.puzzle;
        let fewer = puzzle.clone().retaining(|_, rule| !set.contains(rule))?;
        // Where all dots are given, to erase one says something false.
        let is_proper = fewer.rules().len() < puzzle.rules().len()
            && self.recipe.has_its_clues(&fewer)
            && fewer.is_solution(&self.draft.solution);
        Ok(is_proper && self.dig.try_rules(fewer)?)
    }
}
