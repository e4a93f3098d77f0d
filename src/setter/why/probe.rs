//! The small questions that a diagnosis puts to the engine, and how it pares a list down.

use itertools::{Either, Itertools, iproduct};

use super::diagnosis::ClueId;
use super::quota::{Allowance, Quota};
use crate::batch;
use crate::native::Solver;
use crate::puzzle::{Cell, Grid, Puzzle, Rule, RuleInfo};

/// The guesses that each question gets at first, where a hard one must not hold up the others.
pub const FIRST_GUESSES: u64 = 256;
/// Fewer clues than this are asked about one by one.
const SMALLEST_GROUP: usize = 8;

/// Whoever is told each sentence as soon as it is proved.
pub type Listener<'a> = &'a mut dyn FnMut(&str);

pub type Givens = Vec<(Cell, u8)>;

/// What a setter can rub out.
#[derive(Clone)]
pub enum Removable {
    Given(Cell),
    Clue(ClueId),
}

/// The givens and the clues as one list.
pub fn parts(givens: impl Iterator<Item = (Cell, u8)>, clues: Vec<ClueId>) -> Vec<Removable> {
    let clues = clues.into_iter().map(Removable::Clue);
    let givens = givens.map(|(cell, _)| Removable::Given(cell));
    givens.chain(clues).collect()
}

/// The givens and the clues among `parts`, each in the puzzle's order.
pub fn sorted(parts: &[Removable]) -> (Vec<Cell>, Vec<ClueId>) {
    let (mut givens, mut clues): (Vec<Cell>, Vec<ClueId>) =
        parts.iter().partition_map(|part| match part {
            Removable::Given(cell) => Either::Left(*cell),
            Removable::Clue(clue) => Either::Right(clue.clone()),
        });
    givens.sort_unstable();
    clues.sort_unstable_by_key(|clue| clue.place);
    (givens, clues)
}

pub fn without(givens: &Grid, cell: Cell) -> Grid {
    with(givens.clone(), &[(cell, 0)])
}

pub fn with(mut grid: Grid, entries: &[(Cell, u8)]) -> Grid {
    for &(cell, digit) in entries {
        grid.set(cell, digit);
    }
    grid
}

/// The puzzle's rules with no givens, for a solver that is asked about many sets of givens.
pub fn bare(puzzle: &Puzzle) -> Puzzle {
    let blank = puzzle.geometry().empty_grid();
    (puzzle.clone().with_givens(blank)).expect("the grid has the puzzle's shape")
}

/// The clues that a setter can rub out one by one.
pub fn removable_clues(puzzle: &Puzzle) -> Vec<ClueId> {
    let listed = (puzzle.clues().enumerate()).filter(|(_, clue)| clue.origin.family.is_list());
    listed
        .map(|(place, clue)| ClueId::new(place, &clue))
        .collect()
}

/// The puzzle after `clue` is rubbed out. It can be stricter than before, as when every dot is
/// said to be given. There is none if another rule needs the clue.
pub fn rubbed_out(puzzle: &Puzzle, clue: &ClueId) -> Option<Puzzle> {
    puzzle
        .clone()
        .retaining(|place, _| place != clue.place)
        .ok()
}

/// Tells whether rubbing out a clue of a family can change what another rule of `puzzle` asks. A
/// flag that says that all dots of one colour are given reads those of the other too.
fn is_read_by_others(puzzle: &Puzzle) -> impl Fn(&RuleInfo) -> bool {
    let families = puzzle.rules().iter().map(Rule::info).dedup();
    let has_completion =
        iproduct!(families, Rule::INFOS).any(|(flag, it)| it.is_completed_by(flag));
    move |family| family.has_dependent_clues || has_completion && family.completion.is_some()
}

/// Splits `clues` into those that are shown to make no difference to the puzzle's `count` of
/// solutions, and the rest. To ask about one clue takes a search under all the others, so they are
/// rubbed out in groups: if a group makes no difference, then none of its clues does.
pub fn idle_clues(
    puzzle: &Puzzle,
    count: u64,
    clues: Vec<ClueId>,
    quota: &Quota,
) -> (Vec<ClueId>, Vec<ClueId>) {
    let mut places = clues.iter().map(|clue| clue.place).collect_vec();
    let is_read = is_read_by_others(puzzle);
    places.retain(|&place| !is_read(puzzle.rules()[place].info()));
    let count_without = |group: &[usize]| {
        let allowance = quota.allow(1)?.at_most(FIRST_GUESSES * group.len() as u64);
        let is_kept = |place, _: &Rule| group.binary_search(&place).is_err();
        allowance.count_of(&puzzle.clone().retaining(is_kept).ok()?, count + 1)
    };
    let (mut groups, mut is_idle) = (vec![&places[..]], vec![false; puzzle.rules().len()]);
    while let Some(group) = groups.pop() {
        if group.len() < SMALLEST_GROUP {
            continue;
        } else if count_without(group) == Some(count) {
            group.iter().for_each(|&place| is_idle[place] = true);
        } else {
            groups.extend(group.chunks(group.len().div_ceil(2)));
        }
    }
    clues.into_iter().partition(|clue| is_idle[clue.place])
}

/// Drops each item in turn if the rest are still `enough`, which must hold for any superset of
/// what it holds for. After a success it tries twice as many at once.
/// If `enough` gives `None`, so does this, and what is left in `items` is still enough.
pub fn shrink<T: Clone>(
    items: &mut Vec<T>,
    mut enough: impl FnMut(&[T]) -> Option<bool>,
) -> Option<()> {
    let (mut kept, mut step) = (0, 1);
    while kept < items.len() {
        step = step.min(items.len() - kept);
        let rest = items[..kept].iter().chain(&items[kept + step..]);
        let rest = rest.cloned().collect_vec();
        if enough(&rest)? {
            (*items, step) = (rest, 2 * step);
        } else if step > 1 {
            step /= 2;
        } else {
            kept += 1;
        }
    }
    Some(())
}

/// What `shortcut` can tell about the givens among `open`, which then leave it.
pub fn by_shortcut<U: Send>(
    open: &mut Vec<Removable>,
    solver: &mut Solver,
    quota: &Quota,
    shortcut: impl Fn(&mut Solver, Cell, Allowance<'_>) -> Option<U> + Sync,
) -> Vec<(Removable, U)> {
    ask_each(
        open,
        u64::MAX,
        solver,
        quota,
        |solver, part, allowance| match *part {
            Removable::Given(cell) => shortcut(solver, cell, allowance),
            Removable::Clue(_) => None,
        },
    )
}

/// Asks `question` of each of the `open` parts that the quota covers, with `guesses` at most. Those
/// that it answers leave the list.
fn ask_each<T: Sync, U: Send>(
    open: &mut Vec<T>,
    guesses: u64,
    solver: &mut Solver,
    quota: &Quota,
    question: impl Fn(&mut Solver, &T, Allowance<'_>) -> Option<U> + Sync,
) -> Vec<(T, U)> {
    let mut answers = Vec::new();
    for parts in open.chunks(quota.questions_at_once()) {
        let Some(allowance) = quota.allow(parts.len()) else {
            break;
        };
        answers.extend(batch::map(
            &quota.budget,
            parts.iter(),
            solver,
            |solver, part| {
                quota.budget.check().ok()?;
                question(solver, part, allowance.at_most(guesses))
            },
        ));
    }
    answers.resize_with(open.len(), || None);
    let mut answered = Vec::new();
    for (part, answer) in std::mem::take(open).into_iter().zip(answers) {
        match answer {
            Some(answer) => answered.push((part, answer)),
            None => open.push(part),
        }
    }
    answered
}

/// Asks `question` of each part with `guesses` at most, and again with four times as many, until
/// all are answered or the quota ends. `hear` gets each round's answers. Returns the parts still open.
pub fn in_rounds<T: Sync, U: Send>(
    mut open: Vec<T>,
    mut guesses: u64,
    solver: &mut Solver,
    quota: &Quota,
    question: impl Fn(&mut Solver, &T, Allowance<'_>) -> Option<U> + Sync,
    mut hear: impl FnMut(Vec<(T, U)>),
) -> Vec<T> {
    while !open.is_empty() && quota.allow(open.len()).is_some() {
        hear(ask_each(&mut open, guesses, solver, quota, &question));
        guesses = guesses.saturating_mul(4);
    }
    open
}
