//! Groups of cells: houses, cages, lines.

use std::fmt;

use compact_str::{CompactString, format_compact};

use super::clues::Clues;
use crate::ilp::model::algebra::Index::{c, k, r};
use crate::ilp::model::algebra::{Expr, Membership, Parameter, Ranges, Set};
use crate::ilp::model::symbols::place;
use crate::puzzle::{Constraint, Geometry, Kind, Naming, RuleInfo};

/// Groups k, each with its cells (r,c). As a range it is every k, and it displays as `each cage`.
pub struct Groups {
    pub each: Set,
    pub cells: Set,
    pub noun: &'static str,
    words: CompactString,
    sentence: &'static str,
}

impl Groups {
    pub(super) fn of(clues: &Clues) -> Self {
        let noun = clues.family.noun;
        let in_parts = clues.constraints().any(|constraint| constraint.part > 0);
        let words = match clues.family.naming {
            Naming::Only => format_compact!("the {noun}"),
            Naming::Everywhere => format_compact!("each group of the {noun} rule"),
            Naming::Numbered if in_parts => format_compact!("each {noun} condition"),
            Naming::Numbered => format_compact!("each {noun}"),
        };
        Self::called(clues, words)
    }

    fn called(clues: &Clues, words: CompactString) -> Self {
        let numbers = clues.members.iter().map(|&(number, _)| [number]);
        let cells = clues.members.iter();
        let cells =
            cells.map(|(number, group)| ([*number], group.cells.iter().copied().map(place)));
        let ending = if clues.name.ends_with(['s', 'x', 'h']) {
            "_ALL"
        } else {
            "S"
        };
        // `ROWS` and `COLUMNS` are the axes of the whole board.
        let is_line = [RuleInfo::ROW, RuleInfo::COLUMN].contains(&clues.family);
        let start = if is_line { "GRID_" } else { "" };
        let name = format_compact!("{start}{}{ending}", clues.name.to_uppercase());
        let each = Set::listed(name, [k], numbers);
        let its_cells = format_compact!(
            "the cells of {} k",
            words.split_once(' ').unzip().1.unwrap_or("")
        );
        Self {
            each: clues.labelled(each.written("", format_compact!("{words} k"))),
            cells: Set::keyed(clues.set_name("CELLS"), [k], [r, c], cells).written("G", its_cells),
            noun: clues.family.noun,
            words,
            sentence: clues.family.sentence,
        }
    }

    /// The groups in which a formula for all groups G alike is stated. In a board of one grid,
    /// a row is then an r with every c, a column is a c with every r, and boxes follow from their size.
    fn alike(clues: &Clues, words: Option<CompactString>) -> Self {
        let line = |along, across, words: &str| Self {
            each: clues.labelled(Set::all(&[along], &format_compact!("{words} {along}"))),
            cells: Set::all(&[across], ""),
            noun: clues.family.noun,
            words: words.into(),
            sentence: clues.family.sentence,
        };
        let is_whole = |family| clues.family == family && clues.geometry.is_one_grid();
        let mut groups = match words {
            _ if is_whole(RuleInfo::ROW) => line(r, c, "each row"),
            _ if is_whole(RuleInfo::COLUMN) => line(c, r, "each column"),
            Some(words) => Self::called(clues, words),
            None => Self::of(clues),
        };
        if is_whole(RuleInfo::BLOCK) {
            groups.each.membership = Membership::Boxes;
            groups.cells.membership = Membership::Boxes;
        }
        groups.each.plain = Some(format_compact!("{groups} G"));
        groups.cells.plain = Some("(r,c) in G".into());
        groups
    }

    /// The groups of n cells in which no digit repeats.
    pub fn houses(rule: &Clues) -> Option<Self> {
        let is_house =
            |group: &_| needs_rows(group, rule.geometry) && rule.geometry.is_house(group);
        let words = format_compact!("each full-size {}", rule.family.noun);
        let words = rule.family.is_list().then_some(words);
        let mut houses = rule.select("house", is_house)?;
        if words.is_some() && houses.name == rule.name {
            houses.name.push_str("_house");
        }
        Some(Self::alike(&houses, words))
    }

    /// The other groups in which no digit repeats.
    pub fn smaller(rule: &Clues) -> Option<Self> {
        let is_smaller =
            |group: &_| needs_rows(group, rule.geometry) && !rule.geometry.is_house(group);
        Some(Self::alike(&rule.select("group", is_smaller)?, None))
    }

    /// The groups of different digits that have a sum, and that sum. A house has one if
    /// `with_houses`.
    pub fn with_totals(rule: &Clues, with_houses: bool) -> Option<(Self, Expr)> {
        let total = |group: &Constraint| match group.kind {
            Kind::DistinctSum(total) => Some(i64::from(total)),
            _ => (with_houses && rule.geometry.is_house(group))
                .then(|| rule.geometry.digits().map(i64::from).sum()),
        };
        let clues = rule.select("sum", |group| total(group).is_some())?;
        let groups = Self::alike(&clues, None);
        let total = Parameter {
            plain: Some("sum(G)"),
            ..groups.totals(&clues, |group| total(group).unwrap_or(0))
        };
        Some((groups, total.into()))
    }

    pub(super) fn totals(&self, clues: &Clues, total: impl Fn(&Constraint) -> i64) -> Parameter {
        let totals = clues.members.iter();
        Parameter {
            name: format_compact!("{}_total", clues.name),
            symbol: "T",
            words: format!("the total of {} {}", self.noun, self.each.indices[0]),
            plain: None,
            over: vec![self.each.clone()],
            values: totals
                .map(|&(number, group)| ([number][..].into(), total(group)))
                .collect(),
        }
    }

    /// The rule in its own words.
    pub fn sentence(&self) -> String {
        self.sentence.to_owned()
    }
}

/// Whether it says that no digit repeats, and needs rows of its own for that.
fn needs_rows(group: &Constraint, geometry: &Geometry) -> bool {
    match &group.kind {
        Kind::AllDifferent | Kind::DistinctSum(_) => true,
        Kind::Cases(cases) => cases.all_different && geometry.line_through(&group.cells).is_none(),
        Kind::Allowed(_) | Kind::Pair(_) | Kind::Linear(_) | Kind::Automaton(_) => false,
    }
}

impl Ranges for &Groups {
    fn sets(self) -> Vec<Set> {
        vec![self.each.clone()]
    }
}

impl fmt::Display for Groups {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
