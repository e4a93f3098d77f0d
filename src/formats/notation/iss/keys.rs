//! What each name of a constraint means, where that is one of the built-in rules.

use itertools::Itertools;

use super::arguments::Arguments;
use crate::formats::notation::clues::{Rules, one, optional, unexpected};
use crate::formats::notation::conditions::condition;
use crate::puzzle::rules::*;
use crate::puzzle::{Cell, Slant};

pub type ReadArguments = fn(&mut Arguments) -> Rules;

pub const CONSTRAINTS: &[(&str, ReadArguments)] = &[
    ("AntiKnight", |_| one(Rule::AntiKnight)),
    ("AntiKing", |_| one(Rule::AntiKing)),
    ("AntiConsecutive", |_| one(Rule::NonConsecutive)),
    ("StrictKropki", |_| {
        Ok(vec![Rule::AllWhiteDots, Rule::AllBlackDots])
    }),
    ("StrictXV", |_| one(Rule::AllXv)),
    ("Diagonal", diagonal),
    ("Cage", cage),
    ("Sum", sum),
    ("AllDifferent", |rest| {
        one(ExtraRegion(rest.cells()?.into_iter().unique().collect()))
    }),
    ("Indexing", indexers),
    ("WhiteDot", |rest| {
        rest.each_edge(|cells| WhiteDot {
            cells,
            difference: None,
        })
    }),
    ("BlackDot", |rest| {
        rest.each_edge(|cells| BlackDot { cells, ratio: None })
    }),
    ("X", |rest| rest.each_edge(|cells| Xv { cells, sum: 10 })),
    ("V", |rest| rest.each_edge(|cells| Xv { cells, sum: 5 })),
    ("GreaterThan", |rest| rest.each_edge(GreaterThan)),
    ("Quad", quadruple),
    ("Thermo", |rest| one(Thermometer(rest.cells()?))),
    ("Arrow", |rest| arrow(1, rest)),
    ("PillArrow", |rest| arrow(rest.number()? as usize, rest)),
    ("DoubleArrow", |rest| one(DoubleArrow(rest.cells()?))),
    ("Palindrome", |rest| one(Palindrome(rest.cells()?))),
    ("Renban", |rest| one(Renban(rest.cells()?))),
    ("Whisper", whispers),
    ("Between", |rest| one(BetweenLine(rest.cells()?))),
    ("Lockout", |rest| {
        one(LockoutLine {
            gap: Some(rest.number()?),
            cells: rest.cells()?,
        })
    }),
    ("RegionSumLine", |rest| one(RegionSumLine(rest.cells()?))),
    ("Entropic", |rest| one(EntropicLine(rest.cells()?))),
    ("Modular", modular),
    ("Zipper", |rest| one(ZipperLine(rest.cells()?))),
    ("LittleKiller", little_killer),
    ("Sandwich", |rest| {
        one(Sandwich {
            sum: rest.number()?,
            at: rest.ends()?[0],
        })
    }),
    ("XSum", |rest| rest.each_end(|at, sum| XSum { at, sum })),
    ("Skyscraper", |rest| {
        rest.each_end(|at, seen| Skyscraper { at, seen })
    }),
    ("NumberedRoom", |rest| {
        rest.each_end(|at, digit| NumberedRoom { at, digit })
    }),
    // A hint to that program's search.
    ("SearchPriority", |rest| {
        rest.for_each(drop);
        Ok(Vec::new())
    }),
];

fn diagonal(rest: &mut Arguments) -> Rules {
    match rest.word() {
        "1" => one(Rule::RisingDiagonal),
        "-1" => one(Rule::FallingDiagonal),
        other => Err(unexpected(other, "1 or -1")),
    }
}

/// A cell that is named twice counts twice in the sum.
fn cage(rest: &mut Arguments) -> Rules {
    let (sum, named) = (
        rest.optional_number()?.filter(|&sum| sum > 0),
        rest.cells()?,
    );
    let cells = named.iter().copied().unique().collect_vec();
    match sum.filter(|_| cells != named) {
        Some(sum) => Ok(vec![
            Cage { cells, sum: None }.into(),
            Sum { cells: named, sum }.into(),
        ]),
        None => one(Cage { cells, sum }),
    }
}

/// `Sum~3_=_1_-1~…` gives each cell a coefficient.
fn sum(rest: &mut Arguments) -> Rules {
    let Some((total, weights)) = rest.peek().and_then(|word| word.split_once("_=_")) else {
        return one(Sum {
            sum: rest.number()?,
            cells: rest.cells()?,
        });
    };
    let (word, cells) = (rest.word(), rest.cells()?);
    let whole = |number: &str| {
        number
            .parse::<i32>()
            .map_err(|_| unexpected(word, "whole numbers"))
    };
    let weights: Vec<i32> = weights.split('_').map(whole).try_collect()?;
    if weights.len() != cells.len() {
        return Err(format!(
            "has {} coefficients for {} cells",
            weights.len(),
            cells.len()
        ));
    }
    let term = |(weight, cell): (&i32, Cell)| format!("{weight:+} {cell}");
    let terms = weights.iter().zip(cells).map(term).join(" ");
    let row = format!("{} = {}", terms.trim_start_matches('+'), whole(total)?);
    condition(&row, "", Vec::new())
}

fn indexers(rest: &mut Arguments) -> Rules {
    let indexer: fn(Cell) -> Rule = match rest.word() {
        "R" => |cell| RowIndexer(cell).into(),
        "C" => |cell| ColumnIndexer(cell).into(),
        other => return Err(unexpected(other, "R or C")),
    };
    Ok(rest.cells()?.into_iter().map(indexer).collect())
}

fn quadruple(rest: &mut Arguments) -> Rules {
    let top_left = rest.cell()?;
    let digits: Vec<u8> = rest
        .map(|word| word.parse().map_err(|_| unexpected(word, "a digit")))
        .try_collect()?;
    optional((!digits.is_empty()).then_some(Quadruple { top_left, digits }))
}

/// A pill is read from left to right or downwards, in whatever order its cells are listed.
fn arrow(circle_cells: usize, rest: &mut Arguments) -> Rules {
    let mut circle = rest.cells()?;
    let line = circle.split_off(circle_cells.min(circle.len()));
    circle.sort();
    one(Arrow { circle, line })
}

/// The oldest strings leave out the difference, which is then 5 at any size.
fn whispers(rest: &mut Arguments) -> Rules {
    let has_gap = rest
        .peek()
        .is_some_and(|word| !word.starts_with(['R', 'r']));
    let gap = if has_gap { rest.number()? } else { 5 };
    one(Whispers {
        gap: Some(gap),
        cells: rest.cells()?,
    })
}

fn modular(rest: &mut Arguments) -> Rules {
    let (modulus, cells) = (Some(rest.number()?), rest.cells()?);
    // Every digit leaves the same remainder modulo 1.
    optional((modulus != Some(1)).then_some(ModularLine { cells, modulus }))
}

/// The side that its first cell is on tells its direction.
fn little_killer(rest: &mut Arguments) -> Rules {
    let (sum, from, last) = (rest.number()?, rest.cell()?, rest.shape.size() - 1);
    let towards = match (from.row(), from.column()) {
        (row, 0) if row < last => Slant::DownRight,
        (0, _) => Slant::DownLeft,
        (row, column) if row < last && column == last => Slant::UpLeft,
        (row, column) if row == last && (1..last).contains(&column) => Slant::UpRight,
        _ => {
            return Err(format!(
                "starts at {from}, where no diagonal enters the grid"
            ));
        }
    };
    one(LittleKiller { from, towards, sum })
}
