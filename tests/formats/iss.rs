//! Interactive Sudoku Solver's strings, and lines of pencil marks.

use sudoku_ilp::Budget;
use sudoku_ilp::formats::read_all;
use sudoku_ilp::native::{Query, Solver};

use crate::formats::support::*;

#[test]
fn a_string_may_be_in_a_link_a_table_or_beside_a_label() {
    let string = "..Thermo~r1c1~R1C2.~R5C5_3.AntiKing.";
    let expected = puzzle(&format!(
        r#"{{"title":"Monday","givens":"{0}3{0}","rules":["anti-king"],"thermometers":["r1c1 r1c2"]}}"#,
        ".".repeat(40)
    ));
    for text in [
        format!("{string} Monday"),
        format!("Monday\n{}", string.replace(".Anti", " .Anti")),
        format!("Monday,{string}"),
        format!("title,puzzle\nMonday,{string}"),
        format!(
            "Monday: https://sigh.github.io/Interactive-Sudoku-Solver/?q={}&mode=count",
            string.replace('~', "%7E")
        ),
    ] {
        assert_eq!(puzzle(&text), expected, "{text}");
    }
    assert_eq!(puzzle(".AntiKnight").rules().len(), 1);
    assert_eq!(
        titles(&format!("Made with .Net 8\n{A}")),
        ["Made with .Net 8"]
    );
}

#[test]
fn sizes_above_nine_name_rows_with_letters() {
    let read = puzzle(".Shape~16x16.~RaCg_16.Sandwich~3~Rb.XSum~C12~~5");
    assert_eq!(read.givens().digits()[9 * 16 + 15], 16);
    let json = r#"{"size":16,"sandwiches":[{"at":"left 11","sum":3}],"x-sums":[{"at":"bottom 12","sum":5}]}"#;
    assert_eq!(read.rules(), puzzle(json).rules());
}

#[test]
fn what_is_unknown_or_senseless_is_refused_by_name() {
    for (text, cause) in [
        (".AntiTaxicab", "not supported: AntiTaxicab"),
        (
            ".Or.Var~x~1.ConnectedValues~VS~1.End.~R1C1_1",
            "not supported: Var, ConnectedValues",
        ),
        (".Or.Thermo~R1C1~R1C2.~R1C1_1", "Or has no End"),
        (".Thermo~R1C1~R1C2.End", "an End has no"),
        (
            ".Or.AntiKing.~R1C1_1.End",
            "anti-king rule cannot stand in it",
        ),
        (
            ".And.NoBoxes.~R1C1_1.End",
            "NoBoxes 1 cannot stand in a group",
        ),
        (
            ".Replicate~AE.X~R1C1~R1C2.End",
            "r1c2, whose copy would lie outside",
        ),
        (".NFA~Ug~_x~R1C1", "NFA 1 has an automaton that is damaged"),
        (".Regex~KDE~R1C1", "expected a regular expression"),
        (".Shape~6x6.GlobalMod", "needs the digits 1 to 9"),
        (".Shape~6x9.~R1C1_1", "must be square"),
        (".Shape~9x9~0-8.~R1C1_1", "digits from 1"),
        (
            ".Shape~6x6.Thermo~R1C1~R1C2.Thermo~R6C6~R7C6",
            "Thermo 2 has r7c6, which is outside the 6×6 grid",
        ),
        (
            ".WhiteDot~R1C1~R2C2",
            "WhiteDot 1 is between cells that do not touch",
        ),
        (
            ".Cage~ten~R1C1~R1C2",
            "Cage 1 has \"ten\", expected a whole number",
        ),
        (".LittleKiller~5~R5C5", "where no diagonal enters"),
        (".Sandwich~5~R1~R2", "after its last argument"),
        (".~R1C1_10", "r1c1 is given as \"10\""),
        (".Shape~4x4.Jigsaw~0001111122332233", "not of 4 cells"),
    ] {
        assert_reads(&format!("{A}\n{text}\n{B}"), &[A, cause, B]);
    }
    assert_reads(&format!("{A} .AntiKnight"), &["may be a rule"]);
    assert_reads(
        &format!("{B}\n{A},.AntiKing\n{C}"),
        &[B, "may be a rule", C],
    );
}

#[test]
fn a_line_of_pencil_marks_restricts_each_cell() {
    let marks = format!("1...12..{}", "1234".repeat(14));
    let expected =
        puzzle(r#"{"givens":"1...............","candidates":[{"cell":"r1c2","digits":[1,2]}]}"#);
    assert_eq!(puzzle(&marks), expected);
    assert_eq!(
        puzzle(&format!("{} Monday", marks.replace('.', "0"))),
        expected.with_title("Monday")
    );
    assert_eq!(puzzle(&format!("1234{}", ".".repeat(60))).size(), 8);
    let classic = A.bytes().flat_map(|cell| {
        (b'1'..=b'9').map(move |digit| {
            if [b'.', digit].contains(&cell) {
                char::from(digit)
            } else {
                '.'
            }
        })
    });
    assert_eq!(puzzle(&classic.collect::<String>()), puzzle(A));
}

/// Each line's label is the number of solutions that Interactive Sudoku Solver counts for it.
#[test]
fn every_rule_gives_the_counts_of_that_solver() {
    let entries = read_all(&sample("counts.iss"));
    assert!(entries.len() > 120);
    for entry in entries {
        let puzzle = entry.puzzle.unwrap();
        assert_eq!(through_json(&puzzle), puzzle, "line {}", entry.line);
        let query = Query {
            givens: puzzle.givens(),
            excluded: &[],
        };
        let tally = Solver::new(&puzzle)
            .count_each(&[query], 3000, &Budget::default())
            .remove(0);
        assert_eq!(
            Some(&*tally.found.to_string()),
            puzzle.title(),
            "line {}",
            entry.line
        );
    }
}

#[test]
fn a_lone_shape_joins_the_lines_of_one_puzzle() {
    let spread = ".Shape~6x6\n.~R1C1_2\n\n# Lines\n.Thermo~R2C1~R2C2\n.AntiKing\n";
    let whole = ".Shape~6x6.~R1C1_2.Thermo~R2C1~R2C2.AntiKing";
    assert_eq!(puzzle(spread), puzzle(whole));
    assert_eq!(puzzle(spread.replace('\n', "\r\n").trim()), puzzle(whole));
    let text = format!("One\n{spread}{spread}{whole}\n{A}\n{B}\n");
    assert_eq!(titles(&text), ["One", "", "", "", ""]);
}

#[test]
fn a_constraint_on_each_line_is_one_puzzle() {
    let lines = ".~R1C1_2\n.Diagonal~1\n.Diagonal~-1\n.Thermo~R2C1~R2C2\n.Thermo~R2C1~R3C1\n";
    assert_eq!(puzzle(lines), puzzle(&lines.replace('\n', "")));
    assert_reads(&lines.repeat(2), &["may be one puzzle or one on each line"]);
}

#[test]
fn a_group_may_be_spread_over_indented_lines() {
    let lines = ".Or\n  .Cage~5~R1C1~R1C2\n  .And\n    .Cage~7~R1C1~R1C2\n    .~R1C1_2\n  .End\n.End\n\
                 .Or\n  .~R1C1_2\n  .~R1C1_3\n.End\n\
                 .Replicate~D\n  .Pair~_H~_low~R2C1~R3C1\n.End\n\
                 .ContainAtLeast~2~R5C1~R5C2\n.ContainAtLeast~3~R5C1~R5C2\n";
    let whole = lines.replace(['\n', ' '], "");
    assert_eq!(puzzle(&whole).rules().len(), 5);
    assert_eq!(puzzle(lines), puzzle(&whole));
    assert_eq!(puzzle(&lines.replace('\n', "\r\n")), puzzle(&whole));
    let cut_short = whole.replacen(".End.End", ".End", 1);
    let batch = format!("{whole}.~R9C9_1\n{cut_short}.~R9C9_1\n{whole}.~R9C9_1\n");
    let givens = format!("{}1", ".".repeat(80));
    assert_reads(&batch, &[&givens, "Or has no End", &givens]);
}

#[test]
fn lines_are_a_batch_only_if_they_repeat_a_claim_or_are_plainly_whole() {
    let both = "lines 1 to 2 may be one puzzle or one on each line";
    let cages = |column: usize| {
        let cage = |row| {
            format!(
                ".Cage~9~R{row}C{column}~R{row}C{}~R{row}C{}",
                column + 1,
                column + 2
            )
        };
        (1..=9).map(cage).collect::<String>()
    };
    for text in [
        ".AntiKnight.~R1C1_2\n.Thermo~R2C1~R2C2",
        ".Shape~6x6.~R1C1_2\n.AntiKing",
        ".Thermo~R1C1~R1C2.Cage~3~R5C5~R5C6\n.~R9C9_1.AntiKnight",
        ".X~R1C1~R1C2.X~R2C1~R2C2\n.X~R1C1~R2C1.X~R1C2~R2C2",
        &format!("{}\n{}", cages(1), cages(4)),
    ] {
        assert_reads(&format!("{text}\n{A}\n{B}\n"), &[both, A, B]);
    }
    for text in [
        ".Shape~6x6.AntiKing\n.X~R1C1~R1C2.Shape~6x6\n.Shape~4x4\n",
        &format!("{}{}{}\n", cages(1), cages(4), cages(7)).repeat(3),
        &format!("{}.AntiKing\n{}\n{}\n", cages(1), cages(4), cages(7)),
        ".AntiKnight a\n.X~R1C1~R1C2 b\n.~R1C1_2 c\n",
        ".AntiKnight.~R1C1_2\n.AntiKing.~R1C1_2\n.Windoku\n",
    ] {
        assert_eq!(titles(text).len(), 3, "{text}");
    }
}

#[test]
fn pencil_marks_may_have_a_line_for_each_row() {
    let row = |first: &str| format!("{first}{}\n", "123456789".repeat(8));
    let rows = row("..3......") + &row("12.......") + &row("123456789").repeat(7);
    let expected = puzzle(&rows.replace('\n', ""));
    assert_eq!(puzzle(&rows), expected);
    assert_eq!(
        puzzle(&rows.replace('.', "0").replace('\n', "\r\n\r\n")),
        expected
    );
    let givens = line(expected.givens());
    assert_reads(
        &format!("{A}\n{B}\n{rows}{rows}{C}\n"),
        &[A, B, &givens, &givens, C],
    );
    assert_reads(
        &format!("{}{rows}{A}", &rows[82..]),
        &["17 rows of pencil marks", A],
    );
    assert_reads(&format!("{}{A}", &rows[..82]), &[&rows[..81], A]);
}
