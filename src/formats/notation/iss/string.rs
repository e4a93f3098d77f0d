//! A whole string: the grid that it lays out, its givens, and its other constraints.

use itertools::Itertools;

use super::arguments::Arguments;
use super::groups::{self, Item, name};
use crate::formats::entry::Entry;
use crate::formats::error::{Fault, excerpt};
use crate::formats::notation::clues::refuse_unsupported;
use crate::formats::notation::words::{is_constraint_string, label};
use crate::formats::notation::{candidates, link, regions};
use crate::formats::symbols::count;
use crate::puzzle::rules::ExtraRegion;
use crate::puzzle::{Cell, DigitSet, Geometry, Puzzle, Rule, Shape};

/// The constraints that this file reads itself. Givens usually have no name.
const LAYOUT: [&str; 8] = [
    "",
    "Given",
    "Shape",
    "RegionSize",
    "NoBoxes",
    "Jigsaw",
    "Windoku",
    "DisjointSets",
];

/// Reads `text` if it has a string or a link to one. A label may stand before or after it.
pub fn read(text: &str, line: u64) -> Option<Entry> {
    if let Some((before, address, after)) = link::find(text).filter(|_| !text.starts_with('.')) {
        let query = link::unescaped(
            address
                .split(['?', '&', '#'])
                .find_map(|part| part.strip_prefix("q="))?,
        );
        let entry = is_constraint_string(&query).then(|| Entry::of(line, puzzle(&query)))?;
        return Some(entry.titled(link::title(before, after)));
    }
    text.bytes()
        .find(|byte| matches!(byte, b'~' | b'A'..=b'Z'))?;
    let ends = [' ', '\t', ',', ';', '"'];
    let first = text.split(ends).find(|word| is_constraint_string(word))?;
    let (before, mut rest) = text.split_at(text.find(first)?);
    let mut string = String::new();
    // That program ignores spaces between constraints.
    while let next = rest.trim_start()
        && next.starts_with(['.', '~'])
    {
        let (word, after) = next.split_at(next.find(ends).unwrap_or(next.len()));
        (string, rest) = (string + word, after);
    }
    // Words such as ".Net" start like a constraint.
    let is_meant =
        string.contains('~') || before.is_empty() && rest.is_empty() || puzzle(&string).is_ok();
    let follows_cells = count(before.as_bytes(), |byte| matches!(byte, b'.' | b'0'..=b'9')) >= 36;
    let title = Some(label(before))
        .filter(|title| !title.is_empty())
        .unwrap_or(label(rest));
    (is_meant && !follows_cells).then(|| Entry::of(line, puzzle(&string)).titled(title))
}

/// Reads constraints with nothing beside them.
pub fn read_string(string: &str, line: u64) -> Entry {
    Entry::of(line, puzzle(string))
}

/// The constraints of one string that stand in no group.
struct Constraints<'a>(Vec<&'a str>);

fn puzzle(string: &str) -> Result<Puzzle, Fault> {
    let constraints = || string.split('.').filter(|text| !text.is_empty());
    let is_unknown = |name: &&str| !LAYOUT.contains(name) && !groups::is_known(name);
    refuse_unsupported(constraints().map(name).filter(is_unknown).map(excerpt))?;
    let is_layout = |item: &Item| LAYOUT.contains(&name(item.text));
    let (layout, others): (Vec<_>, Vec<_>) =
        Item::all(constraints())?.into_iter().partition(is_layout);
    let all = Constraints(layout.iter().map(|item| item.text).collect());
    let usual = all.shape()?;
    let puzzle = all.blocks(usual)?;
    let mut rules = all.more_houses(&puzzle, usual);
    rules.extend(groups::rules(&others, &[(0, 0)], &puzzle)?);
    candidates::restrict(puzzle.with_rules(rules)?, &all.candidates(usual)?)
}

impl<'a> Constraints<'a> {
    fn named(&self, key: &str) -> impl Iterator<Item = &'a str> {
        self.0
            .iter()
            .copied()
            .filter(move |constraint| name(constraint) == key)
    }

    fn has(&self, key: &str) -> bool {
        self.named(key).next().is_some()
    }

    /// The grid with its usual boxes. `Shape~6x6` may go on with the range of the digits.
    fn shape(&self) -> Result<Shape, Fault> {
        let size_of = |constraint: &str| {
            let mut arguments = constraint.split('~').skip(1);
            let (rows, columns) = arguments.next().unwrap_or("9x9").split_once('x')?;
            let is_usual =
                |word: &str| word.is_empty() || word.strip_prefix("1-").unwrap_or(word) == rows;
            rows.parse::<usize>()
                .ok()
                .filter(|_| rows == columns && arguments.all(is_usual))
        };
        let unsupported = |constraint: &str| {
            format!(
                "{:?} is not supported: the grid must be square, with one set of regions and digits from 1 to its size",
                excerpt(constraint)
            )
        };
        let sizes: Vec<usize> = self
            .named("Shape")
            .map(|shape| size_of(shape).ok_or_else(|| unsupported(shape)))
            .try_collect()?;
        let size = sizes
            .into_iter()
            .dedup()
            .at_most_one()
            .map_err(|_| "the string states two sizes")?
            .unwrap_or(9);
        match self
            .named("RegionSize")
            .find(|constraint| *constraint != format!("RegionSize~{size}"))
        {
            Some(constraint) => Err(unsupported(constraint).into()),
            None => Ok(Shape::of_any_size(size)?),
        }
    }

    /// The puzzle with its boxes or regions. A jigsaw replaces the boxes only after `NoBoxes`.
    fn blocks(&self, usual: Shape) -> Result<Puzzle, Fault> {
        let mut jigsaws = self
            .named("Jigsaw")
            .map(|constraint| jigsaw(constraint, usual));
        let mut puzzle = Puzzle::empty(usual);
        if self.has("NoBoxes") || !usual.has_boxes() {
            let labels = jigsaws
                .next()
                .unwrap_or_else(|| Ok(vec![None; Geometry::square(usual).cell_count()]))?;
            puzzle = regions::puzzle(usual.size(), &labels)?;
        }
        let extra: Vec<_> = jigsaws
            .map(|labels| regions::extra_regions(usual, &labels?))
            .flatten_ok()
            .try_collect()?;
        Ok(puzzle.with_rules(extra)?)
    }

    /// Windows and disjoint sets follow the usual boxes, whatever regions the puzzle has.
    fn more_houses(&self, puzzle: &Puzzle, usual: Shape) -> Vec<Rule> {
        let (height, width) = (usual.box_rows(), usual.box_columns());
        let houses = |house_of: &dyn Fn(Cell) -> Option<(usize, usize)>| {
            let cells = Geometry::square(usual)
                .cells()
                .filter_map(|cell| Some((house_of(cell)?, cell)));
            cells
                .into_group_map()
                .into_values()
                .sorted()
                .map(|cells| Rule::from(ExtraRegion(cells)))
        };
        let mut rules = Vec::new();
        if self.has("Windoku") && puzzle.shape() == usual && height == width {
            rules.push(Rule::Windoku);
        } else if self.has("Windoku") && usual.has_boxes() {
            // Windows stand one cell apart, and one cell from the edges.
            let window = |place: usize, side: usize| {
                Some(place / (side + 1)).filter(|window| {
                    !place.is_multiple_of(side + 1) && (window + 1) * (side + 1) < usual.size()
                })
            };
            rules.extend(houses(&|cell| {
                window(cell.row(), height).zip(window(cell.column(), width))
            }));
        }
        if self.has("DisjointSets") && usual.has_boxes() {
            match puzzle.shape() == usual && puzzle.regions().is_none() {
                true => rules.push(Rule::DisjointGroups),
                false => rules.extend(houses(&|cell| {
                    Some((cell.row() % height, cell.column() % width))
                })),
            }
        }
        rules
    }

    /// What each cell may hold, where several givens must all hold.
    fn candidates(&self, shape: Shape) -> Result<Vec<DigitSet>, String> {
        let mut sets =
            vec![DigitSet::from_iter(shape.digits()); Geometry::square(shape).cell_count()];
        for constraint in self.named("").chain(self.named("Given")) {
            for (cell, digits) in Arguments::of(constraint, shape, (0, 0)).givens()? {
                let set = &mut sets[Geometry::square(shape).index(cell)];
                *set = *set & digits;
            }
        }
        Ok(sets)
    }
}

/// Each cell's region. The layout is the last argument, with a character for each cell. One
/// character that is used too often or too seldom marks the cells that are in no region.
fn jigsaw(constraint: &str, shape: Shape) -> Result<Vec<Option<usize>>, Fault> {
    let layout = constraint.rsplit('~').next().unwrap_or_default().as_bytes();
    if layout.len() != Geometry::square(shape).cell_count() {
        return Err(format!(
            "the jigsaw has {} cells, expected {}",
            layout.len(),
            Geometry::square(shape).cell_count()
        )
        .into());
    }
    let counts = layout.iter().counts();
    let odd = layout
        .iter()
        .unique()
        .filter(|label| counts[label] != shape.size())
        .at_most_one();
    let odd = odd.map_err(|_| {
        format!(
            "the jigsaw has regions that are not of {} cells",
            shape.size()
        )
    })?;
    Ok(layout
        .iter()
        .map(|label| (Some(label) != odd).then_some(usize::from(*label)))
        .collect())
}
