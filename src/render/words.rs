//! A puzzle's rules as sentences.

use std::slice;

use itertools::{Itertools, chain, izip};

use super::kind::{LATIN_SQUARE, families, layout_name, variant_name};
use super::placement::{Whereabouts, is_one_piece, whereabouts};
use crate::puzzle::{
    Arrangement, Cell, Clue, Kind, Mark, Puzzle, RuleInfo, Shape, Storage, capitalised, listed,
    printable,
};

/// One thing that a solver is told.
pub(crate) struct RuleText {
    pub text: String,
    /// The variant that it explains, unless it is about this puzzle alone.
    pub variant: Option<String>,
    /// Its rule, if the drawing gives no sign of that.
    pub unseen: Option<&'static RuleInfo>,
}

impl RuleText {
    fn new(text: impl Into<String>, variant: Option<String>) -> Self {
        Self {
            text: text.into(),
            variant,
            unseen: None,
        }
    }
}

/// A sentence for each way in which the puzzle departs from plain Sudoku, so none for a plain one,
/// and then the setter's own prose.
///
/// With the drawing they define the puzzle. A clue that the drawing cannot show, such as a cage
/// that lies in pieces or overlaps another, is given by its cells.
pub fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    rules_beside(puzzle, |_| true)
}

/// The same beside a drawing that shows only some clues.
pub(super) fn rules_beside(puzzle: &Puzzle, shows: fn(&Clue) -> bool) -> Vec<String> {
    let rules = rule_texts(puzzle, shows).into_iter().map(|it| it.text);
    let prose = |prose| format!("In the setter's words: {}", on_one_line(prose));
    rules.chain(puzzle.prose().map(prose)).collect()
}

/// The same for a page, where a setter's prose stands in place of what explains a variant.
pub(super) fn rules_to_print(puzzle: &Puzzle) -> Vec<String> {
    let Some(mut prose) = puzzle.prose().map(on_one_line) else {
        return rules_in_words(puzzle);
    };
    prose.extend(prose.ends_with(char::is_alphanumeric).then_some('.'));
    let of_clues = clue_texts(puzzle, |_| true).into_iter();
    let own = chain(
        board_texts(puzzle),
        of_clues.filter(|it| it.variant.is_none()),
    );
    chain!([prose], key_to_lines(puzzle), own.map(|it| it.text)).collect()
}

/// All that there is to say beside a drawing which `shows` some clues.
pub(crate) fn rule_texts(puzzle: &Puzzle, shows: fn(&Clue) -> bool) -> Vec<RuleText> {
    chain(board_texts(puzzle), clue_texts(puzzle, shows)).collect()
}

fn board_texts(puzzle: &Puzzle) -> impl Iterator<Item = RuleText> {
    chain!(
        overlapping_grids(puzzle),
        unusual_boxes(puzzle),
        values_of_symbols(puzzle)
    )
}

/// What there is to say of each rule, and of its clues that are not shown.
fn clue_texts(puzzle: &Puzzle, shows: fn(&Clue) -> bool) -> Vec<RuleText> {
    let mut all = Vec::new();
    if puzzle.rules().is_empty() {
        return all;
    }
    let clues = puzzle.clues().collect_vec();
    let mut places = whereabouts(puzzle).into_iter();
    for alike in clues.chunk_by(|a, b| a.origin.family == b.origin.family) {
        let family = alike[0].origin.family;
        // That all dots are given is said once it is known what a dot is.
        if !families(puzzle).any(|it| it.is_completed_by(family)) {
            all.extend(explanation(alike, puzzle));
        }
        let flags = clues
            .iter()
            .filter(|it| family.is_completed_by(it.origin.family));
        all.extend(flags.flat_map(|flag| explanation(slice::from_ref(flag), puzzle)));
        let lines = alike.iter().map(bare_line).collect_vec();
        let on_lines = lines.iter().flat_map(|it| it.iter().unique()).counts();
        let do_ends_matter = !izip!(alike, &lines).any(|(clue, line)| is_pair_by_pair(clue, line));
        for (clue, line, place) in izip!(alike, &lines, &mut places) {
            let runs_on = chain(line.first(), line.last()).any(|end| on_lines[end] > 1);
            if clue.rule.blocks().is_some() {
                all.extend(scattered_regions(puzzle));
            } else if place == Whereabouts::Nowhere {
                let lack = match clue.marks()[..] {
                    // Its sentence has spelled it out.
                    [] if family.is_verbatim => continue,
                    [Mark::Outline(..)] => " is not outlined",
                    _ => " is not drawn",
                };
                all.push(RuleText {
                    unseen: Some(family),
                    ..listing(clue, lack)
                });
            } else if runs_on && do_ends_matter {
                all.push(RuleText {
                    unseen: Some(family),
                    ..listing(clue, " ends on another")
                });
            } else if !shows(clue) || clue.marks().iter().any(is_scattered) {
                all.push(listing(clue, ""));
            }
        }
    }
    all
}

/// The cells of a clue that is only a line, so that no bulb or circle shows where it ends. How a
/// condition is marked is for its setter to say.
fn bare_line(clue: &Clue) -> Vec<Cell> {
    match clue.marks().into_iter().exactly_one() {
        Ok(Mark::Line(cells, _)) if !clue.origin.family.is_verbatim => cells,
        _ => Vec::new(),
    }
}

/// Whether it shows that its rule only ties each cell of a line to the next.
fn is_pair_by_pair(clue: &Clue, line: &[Cell]) -> bool {
    let pairs = || clue.constraints().into_iter().map(|it| it.cells);
    line.len() > 2 && pairs().eq(line.windows(2))
}

/// Shading still helps the eye where it cannot say which pieces belong together.
fn is_scattered(mark: &Mark) -> bool {
    matches!(mark, Mark::Shade(cells) if !is_one_piece(cells))
}

/// What the clues of one rule mean in this puzzle.
fn explanation(alike: &[Clue], puzzle: &Puzzle) -> Vec<RuleText> {
    let family = alike[0].origin.family;
    let variant = (!family.is_verbatim).then(|| variant_name(family, puzzle));
    let may_be_unmarked = family.is_verbatim || family.storage == Storage::Flag;
    let own = |clue: &Clue| (clue.sentence(), may_be_unmarked && clue.marks().is_empty());
    let lacking = (family.completion.iter()).filter(|it| !families(puzzle).contains(&it.flag));
    let caveat = lacking.map(|it| (it.otherwise.to_owned(), false));
    let rule_text = |(text, is_unseen): (String, bool)| RuleText {
        text,
        variant: variant.clone(),
        unseen: is_unseen.then_some(family),
    };
    let sentences = alike.iter().map(own).unique_by(|(text, _)| text.clone());
    sentences.chain(caveat).map(rule_text).collect()
}

/// Prose tells lines apart by their colours, and a page by their letters.
fn key_to_lines(puzzle: &Puzzle) -> Option<String> {
    let entry = |clue: Clue| {
        let tag = clue.marks().into_iter().find_map(|mark| match mark {
            Mark::Line(_, pen) if !pen.tag.is_empty() => Some(pen.tag),
            _ => None,
        });
        Some(format!("{} for {}", tag?, clue.origin.family.noun))
    };
    let key = listed(puzzle.clues().filter_map(entry).unique());
    (!key.is_empty()).then(|| format!("Lines are marked {key}."))
}

/// Where a line break alone parts two statements, a slash takes its place.
fn on_one_line(prose: &str) -> String {
    let mut joined = String::new();
    for line in prose.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let needs_slash =
            joined.ends_with(char::is_alphanumeric) && !line.starts_with(char::is_lowercase);
        joined.extend([if needs_slash { " / " } else { " " }, line]);
    }
    printable(&joined.split_whitespace().join(" ")).into_owned()
}

fn listing(clue: &Clue, lack: &str) -> RuleText {
    let name = capitalised(&clue.to_string());
    RuleText::new(format!("{name}{lack}: {}.", clue.describe()), None)
}

fn scattered_regions(puzzle: &Puzzle) -> impl Iterator<Item = RuleText> {
    let regions = puzzle.geometry().blocks().iter();
    regions.filter(|it| !is_one_piece(&it.cells)).map(|region| {
        let name = capitalised(&region.origin().to_string());
        let cells = region.cells.iter().format(" ");
        RuleText::new(format!("{name} lies in pieces: {cells}."), None)
    })
}

fn overlapping_grids(puzzle: &Puzzle) -> Option<RuleText> {
    let board = puzzle.overlaps().then(|| puzzle.geometry())?;
    let (count, size) = (board.corners().len(), puzzle.size());
    // The outline of a usual board shows where its grids lie, if it has gaps.
    let places = match board.has_gaps() && Arrangement::name_of(board).is_some() {
        true => String::new(),
        false => format!(" The grids start at {}.", listed(board.corners())),
    };
    let text = format!(
        "Each of the {count} overlapping {size}×{size} grids is a Sudoku of its own. A cell that \
         grids share counts in each of them.{places}"
    );
    Some(RuleText::new(text, layout_name(puzzle)))
}

/// Clues have numbers, whatever symbols the grid has.
fn values_of_symbols(puzzle: &Puzzle) -> Option<RuleText> {
    let (alphabet, size) = (puzzle.alphabet(), puzzle.geometry().greatest_digit());
    let has_arithmetic = || {
        puzzle
            .constraints()
            .iter()
            .any(|it| !matches!(it.kind, Kind::AllDifferent))
    };
    (alphabet.symbol(size) != size.to_string() && has_arithmetic()).then(|| {
        let (first, last) = (alphabet.symbol(1), alphabet.symbol(size));
        let text =
            format!("The clues count the symbols {first} to {last} as the numbers 1 to {size}.");
        RuleText::new(text, None)
    })
}

fn unusual_boxes(puzzle: &Puzzle) -> Option<RuleText> {
    let shape = puzzle.shape();
    let (rows, columns) = (shape.box_rows(), shape.box_columns());
    if puzzle.geometry().blocks().is_empty() {
        let text = "There are no boxes: each row and each column holds every digit once.";
        Some(RuleText::new(text, Some(LATIN_SQUARE.into())))
    } else if puzzle.regions().is_none() && Shape::of_size(shape.size()) != Ok(shape) {
        let text = format!("Boxes are {rows} rows by {columns} columns.");
        Some(RuleText::new(text, None))
    } else {
        None
    }
}
