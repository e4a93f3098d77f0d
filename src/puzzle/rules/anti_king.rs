//! Cells that touch, even at a corner, hold different digits.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    sentence: "Cells that touch, even at a corner, hold different digits.",
    idea: "The rule is a conflict graph. Two variables that conflict add up to at most 1.",
    ..RuleInfo::flag("anti-king")
};

pub static DEFINITION: Pairs = Pairs {
    // A king's straight move stays in a row or a column, unless it leaves a grid for its neighbour.
    pairs: |context| {
        let mut pairs = pairs_apart(context, &[(1, -1), (1, 1)]);
        if !context.is_one_grid() {
            let leaves = |&(a, b): &(Cell, Cell)| context.line_through(&[a, b]).is_none();
            pairs.extend(edges_but(context, []).into_iter().filter(leaves));
        }
        pairs
    },
    allows: |a, b, _| a != b,
    demand: "differ",
};
