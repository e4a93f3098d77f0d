//! A whole puzzle: its grid, its words, and its list of constraints.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::constraint::Constraint;
use crate::formats::entry::Entry;
use crate::formats::error::{Fault, excerpt};
use crate::formats::json::{self, word};
use crate::formats::notation::clues::refuse_unsupported;
use crate::formats::notation::{regions, unpack};
use crate::puzzle::{Grid, Puzzle, Rule, Shape, counted};

const GIVENS: u64 = 0;
const REGIONS: u64 = 1;
const JAVASCRIPT: u64 = 1000;
const DRAWINGS: [(u64, &str, &str); 3] = [
    (2000, "lines", "line drawing"),
    (2001, "cages", "cage drawing"),
    (2002, "symbols", "symbol drawing"),
];
const ROWS_AND_COLUMNS: u64 = 2003;
const FOG: [u64; 2] = [4000, 4001];

#[derive(Deserialize)]
struct Saved {
    puzzle: Board,
}

/// A value that is its default is left out.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Board {
    name: String,
    author: String,
    comment: String,
    r#type: Option<String>,
    size: Option<usize>,
    width: Option<usize>,
    height: Option<usize>,
    min_digit: Option<usize>,
    max_digit: Option<usize>,
    cells: Vec<Option<Square>>,
    constraints: Vec<Value>,
}

/// A value that is not given is the setter's own entry.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Square {
    given: bool,
    value: Option<u8>,
    colors: u64,
}

/// Reads `text` if it has such a link.
pub fn read_link(text: &str, line: u64) -> Option<Entry> {
    let site = memchr::memmem::find(text.as_bytes(), b"sudokumaker.app/")?;
    let (_, packed) = text[site..].split_once("puzzle=")?;
    Some(unpack::entry(text, packed, line, "SudokuMaker", read))
}

/// Reads the JSON in `text`, which starts on `line`.
pub fn read(text: &str, line: u64) -> Entry {
    match json::parse::<Saved>(text, line) {
        Ok(saved) => Entry::of(line, saved.puzzle.puzzle()),
        Err(error) => Entry::new(line, Err(error)),
    }
}

impl Board {
    fn enabled(&self) -> impl Iterator<Item = &Value> {
        self.constraints
            .iter()
            .filter(|one| one["disabled"] != true)
    }

    fn has(&self, kind: u64) -> bool {
        self.enabled().any(|one| one["type"] == kind)
    }

    fn puzzle(&self) -> Result<Puzzle, Fault> {
        let (size, constraints) = (self.size()?, self.constraints()?);
        let mut layouts = constraints.iter().filter(|one| one.kind == REGIONS);
        let labels = |layout: &Constraint| layout.labels(size);
        let blocks = layouts.next().map_or(Ok(vec![None; size * size]), labels)?;
        let board = regions::puzzle(size, &blocks)?;
        let mut rules = Vec::new();
        for layout in layouts {
            let more = regions::extra_regions(board.shape(), &labels(layout)?)?;
            rules.extend(more.into_iter().map(Rule::from));
        }
        for constraint in constraints.iter().filter(|one| one.kind > REGIONS) {
            let made = constraint.rules(&board, &constraints);
            let kind = constraint.kind;
            rules.extend(made.map_err(|cause| format!("a constraint of type {kind} {cause}"))?);
        }
        let unread = self.unread(&constraints);
        Ok((board.with_givens(self.givens(size)?)?.with_rules(rules)?)
            .with_prose(self.comment.trim())
            .with_unread(unread)
            .with_title(self.name.trim())
            .with_setter(self.author.trim()))
    }

    fn size(&self) -> Result<usize, Fault> {
        let [width, height] = [self.width, self.height].map(|side| side.or(self.size).unwrap_or(9));
        let digits = (self.min_digit.unwrap_or(1), self.max_digit.unwrap_or(width));
        if width != height || digits != (1, width) {
            let (least, most) = digits;
            return Err(format!(
                "a {height}×{width} grid with the digits {least} to {most} is not supported: it \
                 must be square, with digits from 1 to its size"
            )
            .into());
        }
        if self.r#type.as_ref().is_some_and(|it| it != "sudoku") && !self.has(ROWS_AND_COLUMNS) {
            return Err("a grid whose rows and columns may repeat a digit is not supported".into());
        }
        Ok(Shape::of_any_size(width)?.size())
    }

    /// Those that constrain digits. An unknown key may switch one off, so it is refused.
    fn constraints(&self) -> Result<Vec<Constraint>, String> {
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for value in self.enabled() {
            match value["type"].as_u64() {
                Some(kind) if FOG.contains(&kind) || DRAWINGS.iter().any(|it| it.0 == kind) => {}
                Some(JAVASCRIPT) => {
                    let name = excerpt(&word(value["definition"].get("name")));
                    unknown.push(format!("{name:?}, which is written in JavaScript"));
                }
                None => unknown.push("one without a type".to_owned()),
                Some(kind) => match Constraint::deserialize(value) {
                    Ok(_) if kind == ROWS_AND_COLUMNS => {}
                    Ok(constraint) => known.push(constraint),
                    Err(error) => {
                        let error = error.to_string();
                        let cause = error.split(", expected").next().unwrap_or_default();
                        unknown.push(format!("type {kind} ({})", excerpt(cause)));
                    }
                },
            }
        }
        refuse_unsupported(unknown.into_iter()).map(|()| known)
    }

    fn givens(&self, size: usize) -> Result<Grid, Fault> {
        let are_off = !self.has(GIVENS) && self.constraints.iter().any(|one| one["type"] == GIVENS);
        let given = |square: &Option<Square>| {
            let square = square.as_ref().filter(|square| square.given && !are_off);
            square.and_then(|square| square.value)
        };
        let givens = self.cells.iter().map(given).collect_vec();
        if givens.len() > size * size || givens.contains(&Some(0)) {
            return Err(format!("the cells do not fit a {size}×{size} grid").into());
        }
        let digits = givens.into_iter().map(Option::unwrap_or_default);
        Ok(Grid::from_digits(
            &digits.pad_using(size * size, |_| 0).collect_vec(),
        )?)
    }

    /// The names of whatever may state a rule that is not read.
    fn unread(&self, constraints: &[Constraint]) -> Vec<String> {
        let drawings = DRAWINGS.map(|(kind, key, noun)| {
            let own = self.enabled().filter(|one| one["type"] == kind);
            (
                own.filter_map(|one| one[key].as_array())
                    .map(Vec::len)
                    .sum(),
                noun,
            )
        });
        let coloured = self
            .cells
            .iter()
            .flatten()
            .filter(|square| square.colors != 0);
        let others = [
            (coloured.count(), "coloured cell"),
            (
                constraints.iter().map(Constraint::unfinished).sum(),
                "unfinished clue",
            ),
        ];
        let counts = drawings
            .into_iter()
            .chain(others)
            .filter(|&(count, _)| count > 0);
        let prose = (!self.comment.trim().is_empty()).then(|| "the ruleset".to_owned());
        (prose
            .into_iter()
            .chain(counts.map(|(count, noun)| counted(count, noun))))
        .collect()
    }
}
