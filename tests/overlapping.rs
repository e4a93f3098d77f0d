//! Samurai and other overlapping grids, from reading to printing.

use itertools::{Itertools, iproduct};
use rand::prelude::*;
use serde_json::{Value, json};
use sudoku_ilp::formats::{ReadOptions, Reader, read_all};
use sudoku_ilp::native::{self, Solver};
use sudoku_ilp::puzzle::{Arrangement, Rule, Shape};
use sudoku_ilp::{Budget, Cell, Puzzle};

use crate::common::{UNIQUE, run};

type Rows = Vec<Vec<u8>>;

/// A puzzle as JSON, which the tests take apart without the library.
#[derive(Clone)]
struct Board(Value);

impl Board {
    fn generated(layout: &str, options: &[&str]) -> Self {
        let arguments = ["generate", "--layout", layout, "--seed", "3", "--solutions"];
        let made = run(&[&arguments, options].concat(), "");
        assert_eq!(made.code, 0, "{layout} {options:?}: {}", made.err);
        Self(made.records().remove(0))
    }

    fn easy(layout: &str) -> Self {
        Self::generated(layout, &["--difficulty", "easy"])
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn puzzle(&self) -> Puzzle {
        self.text().parse().unwrap()
    }

    fn rows(&self, key: &str) -> Rows {
        serde_json::from_value(self.0[key].clone()).unwrap()
    }

    fn corners(&self) -> Vec<(usize, usize)> {
        let names = self.0["grids"].as_array().unwrap().iter();
        let cells = names.map(|name| name.as_str().unwrap().parse::<Cell>().unwrap());
        cells.map(|cell| (cell.row(), cell.column())).collect()
    }

    fn has_cell(&self, row: usize, column: usize) -> bool {
        let holds =
            |(top, left)| (top..top + 9).contains(&row) && (left..left + 9).contains(&column);
        self.corners().into_iter().any(holds)
    }

    /// A line of 81 digits for each grid.
    fn lines(&self, key: &str) -> Vec<String> {
        let rows = self.rows(key);
        let line = |(top, left): (usize, usize)| {
            iproduct!(top..top + 9, left..left + 9)
                .map(|(row, column)| rows[row][column])
                .join("")
        };
        self.corners().into_iter().map(line).collect()
    }

    /// The rows of the givens, with these symbols for a blank, for a gap and between two cells.
    fn written(&self, [blank, gap, between]: [&str; 3]) -> Vec<String> {
        let line = |(row, digits): (usize, &Vec<u8>)| {
            let symbol = |(column, digit): (usize, &u8)| match digit {
                0 if self.has_cell(row, column) => blank.to_owned(),
                0 => gap.to_owned(),
                _ => digit.to_string(),
            };
            digits.iter().enumerate().map(symbol).join(between)
        };
        self.rows("givens").iter().enumerate().map(line).collect()
    }

    /// The puzzle turned by a quarter, with each digit d as 10 - d.
    fn disguised(&self) -> Self {
        let rows = self.rows("givens");
        let renamed = |digit: u8| (10 - digit) % 10;
        let column = |column: usize| rows.iter().rev().map(|row| renamed(row[column])).collect();
        let givens: Rows = (0..rows[0].len()).map(column).collect();
        let corner = |(top, left)| Cell::new(left, rows.len() - 9 - top);
        let grids = self.corners().into_iter().map(corner).collect_vec();
        Self(json!({"grids": grids, "givens": givens}))
    }
}

fn read_as(text: &str, layout: Option<&str>) -> Vec<Result<Puzzle, String>> {
    let options = ReadOptions {
        layout: layout.map(|name| name.parse().unwrap()),
        ..ReadOptions::default()
    };
    let entries = Reader::new(std::io::Cursor::new(text.to_owned()), options);
    Vec::from_iter(entries.map(|entry| entry.puzzle.map_err(|it| format!("{}: {it}", it.line()))))
}

#[test]
fn the_named_layouts_have_their_usual_grids() {
    let expected = [
        ("samurai", "r1c1 r1c13 r7c7 r13c1 r13c13", 369),
        ("twodoku", "r1c1 r7c7", 153),
        ("butterfly", "r1c1 r1c4 r4c1 r4c4", 144),
        ("sohei", "r1c7 r7c1 r7c13 r13c7", 288),
        ("windmill", "r1c4 r4c13 r7c7 r10c1 r13c10", 333),
        (
            "gattai-8",
            "r1c1 r1c13 r1c25 r7c7 r7c19 r13c1 r13c13 r13c25",
            576,
        ),
    ];
    let board = |name: &str| {
        name.parse::<Arrangement>()
            .unwrap()
            .board(Shape::CLASSIC)
            .unwrap()
    };
    for (name, corners, cells) in expected {
        assert_eq!(board(name), board(corners), "{name}");
        assert_eq!(board(name).cell_count(), cells, "{name}");
    }
    assert_eq!(
        ["Shogun", "sumo"].map(|name| board(name).cell_count()),
        [783, 909]
    );
}

#[test]
fn a_generated_puzzle_has_one_solution_on_each_engine_and_needs_every_overlap() {
    for layout in Arrangement::names() {
        let board = Board::easy(layout);
        for engine in ["native", "sat", "ilp"] {
            let solved = run(
                &["solve", "--engine", engine, "--format", "json"],
                board.text(),
            );
            let record = &solved.records()[0];
            assert_eq!(record["status"], "unique", "{layout} {engine}");
            assert_eq!(record["solution"], board.0["solution"], "{layout} {engine}");
        }
        for (key, status) in [("solution", "unique"), ("givens", "multiple")] {
            let alone = run(
                &["validate", "--from", "line", "--format", "json"],
                board.lines(key).join("\n"),
            );
            assert_eq!(alone.records().len(), board.corners().len());
            assert!(
                alone.records().iter().all(|it| it["status"] == status),
                "{layout} {key}"
            );
        }
    }
}

#[test]
fn a_samurai_has_the_difficulty_and_the_symmetry_that_were_asked_for() {
    for difficulty in ["easy", "medium", "hard", "expert", "extreme"] {
        let options = ["--difficulty", difficulty, "--symmetry", "rotate180"];
        let board = Board::generated("samurai", &options);
        let rated = &run(&["rate", "--format", "json"], board.text()).records()[0];
        assert_eq!(
            [&rated["difficulty"], &rated["symmetry"]],
            [difficulty, "rotate180"]
        );
    }
    for (layout, symmetry) in [("windmill", "mirror"), ("shogun", "rotate90")] {
        let refused = run(
            &["generate", "--layout", layout, "--symmetry", symmetry],
            "",
        );
        assert!(
            refused.err.contains("lacks that symmetry"),
            "{}",
            refused.err
        );
    }
}

/// A 4×4 has 288 solutions, and 12 with any one box filled in.
#[test]
fn counts_follow_from_those_of_one_grid() {
    for (grids, count) in [("r1c1 r3c3", 288 * 12), ("r1c3 r3c1 r3c5", 288 * 12 * 12)] {
        let puzzle = json!({"size": 4, "grids": grids}).to_string();
        let counted = run(&["count", "--limit", "none", "--format", "json"], puzzle);
        assert_eq!(counted.records()[0]["count"], count, "{}", counted.err);
    }
}

/// `count` has a search of its own for these, which gives up where there are many solutions.
#[test]
fn the_quick_count_agrees_with_the_general_search() {
    let (rng, budget) = (&mut rand_pcg::Pcg64::seed_from_u64(1), Budget::default());
    let mut counts = Vec::new();
    for layout in ["samurai", "butterfly", "windmill", "r1c1,r1c10,r7c4"] {
        let puzzle = Board::generated(layout, &[]).puzzle();
        let cells = puzzle.geometry().cells().collect_vec();
        for _ in 0..100 {
            let mut givens = puzzle.givens().clone();
            for _ in 0..rng.random_range(0..6) {
                let digit = rng.random_range(1..=9) * u8::from(rng.random_ratio(1, 4));
                givens.set(*cells.choose(rng).unwrap(), digit);
            }
            let general = Solver::general(&puzzle).count_each(&[(&givens).into()], 50, &budget);
            let quick = native::count(&puzzle.clone().with_givens(givens).unwrap(), 50, &budget);
            assert_eq!(quick.found, general[0].found, "{layout}");
            counts.push(quick.found);
        }
    }
    assert!(counts.iter().unique().count() > 10, "{counts:?}");
}

#[test]
fn the_quick_count_is_the_same_at_every_vector_width() {
    let samurai = Board::generated("samurai", &["--difficulty", "expert"]);
    for lanes in ["32", "16", "8"] {
        let mut sudoku = crate::common::sudoku();
        sudoku.arg("validate").env("SUDOKU_ILP_LANES", lanes);
        let output = sudoku.write_stdin(samurai.text()).output().unwrap();
        let answer = String::from_utf8(output.stdout).unwrap();
        assert!(answer.contains("unique"), "{lanes}: {answer}");
    }
}

#[test]
fn a_board_of_many_grids_is_solved() {
    let corners = iproduct!(0..9, 0..9).filter(|(row, column)| (row + column) % 2 == 0);
    let layout = corners
        .map(|(row, column)| Cell::new(6 * row, 6 * column))
        .join(",");
    let board = Board::easy(&layout);
    let solved = run(
        &["solve", "--engine", "native", "--format", "json"],
        board.text(),
    );
    assert_eq!(
        solved.records()[0]["solution"],
        board.0["solution"],
        "{}",
        solved.err
    );
}

#[test]
fn hints_lead_to_the_solution_and_name_the_grid() {
    for (layout, options) in [
        ("samurai", &["--difficulty", "hard"][..]),
        ("butterfly", &["--difficulty", "expert"]),
        ("twodoku", &["--difficulty", "medium", "--killer"]),
        (
            "twodoku",
            &["--difficulty", "medium", "--rule", "thermometer,kropki"],
        ),
    ] {
        let board = Board::generated(layout, options);
        let hinted = run(&["hint", "--all", "--format", "json"], board.text());
        let mut grid = board.rows("givens");
        for hint in hinted.records()[0]["hints"].as_array().unwrap() {
            if let Some(cell) = hint["place"]["cell"].as_str() {
                let cell: Cell = cell.parse().unwrap();
                grid[cell.row()][cell.column()] = hint["place"]["digit"].as_u64().unwrap() as u8;
            }
        }
        assert_eq!(grid, board.rows("solution"), "{layout} {options:?}");
        assert!(hinted.out.contains(" of grid 2"));
    }
}

#[test]
fn a_clash_names_its_grid_and_a_row_ends_with_its_grid() {
    let validated = |cells: [(usize, usize); 2]| {
        let mut givens = vec![vec![0; 15]; 15];
        cells
            .iter()
            .for_each(|&(row, column)| givens[row][column] = 8);
        run(
            &["validate"],
            json!({"grids": ["r1c1", "r7c7"], "givens": givens}).to_string(),
        )
        .out
    };
    assert!(validated([(7, 0), (7, 14)]).contains("multiple"));
    assert!(validated([(7, 6), (7, 14)]).contains("two 8s in row 2 of grid 2: r8c7 and r8c15"));
}

#[test]
fn anti_king_holds_where_two_grids_only_touch() {
    let board = "windmill"
        .parse::<Arrangement>()
        .unwrap()
        .board(Shape::CLASSIC)
        .unwrap();
    let puzzle = Puzzle::on(&board).with_rules([Rule::AntiKing]).unwrap();
    let mut grid = board.empty_grid();
    [8, 9]
        .into_iter()
        .for_each(|row| grid.set(Cell::new(row, 3), 5));
    assert_eq!(puzzle.violations(&grid).len(), 1);
}

#[test]
fn what_has_no_clear_meaning_is_refused_by_name() {
    let error = |more: Value| {
        let mut puzzle = json!({"size": 4, "grids": ["r1c1", "r3c3"]});
        puzzle
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        puzzle
            .to_string()
            .parse::<Puzzle>()
            .unwrap_err()
            .to_string()
    };
    let regions = [[1, 1, 1, 1], [2, 2, 2, 2], [3, 3, 3, 3], [4, 4, 4, 4]];
    let mut in_a_gap = [[0; 6]; 6];
    in_a_gap[0][5] = 2;
    for (more, cause) in [
        (
            json!({"rules": ["diagonal+"]}),
            "the diagonal+ rule has no clear meaning",
        ),
        (json!({"rules": ["windoku"]}), "the windoku rule"),
        (
            json!({"rules": ["disjoint-groups"]}),
            "the disjoint-groups rule",
        ),
        (json!({"row-indexers": ["r1c1"]}), "the row-indexer rule"),
        (
            json!({"sandwiches": [{"at": "left 3", "sum": 5}]}),
            "the sandwich rule",
        ),
        (json!({"regions": regions}), "the region rule"),
        (
            json!({"cages": [{"cells": "r1c4 r1c5"}]}),
            "has r1c5, which is outside",
        ),
        (
            json!({"givens": in_a_gap}),
            "r1c6 holds 2, but is in no grid",
        ),
        (json!({"givens": regions}), "the grids make 6 rows of 6"),
        (json!({"grids": ["r1c1", "r2c2"]}), "has a grid at r2c2"),
        (json!({"grids": ["r1c1", "r1c1"]}), "two grids at r1c1"),
        (json!({"grids": ["r3c1", "r5c3"]}), "starts in row 1"),
        (json!({"grids": ["r1c1", "r99c1"]}), "more than 100 rows"),
        (json!({"grids": []}), "has no grid"),
    ] {
        let error = error(more);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn rows_read_the_same_however_they_are_saved() {
    let boards = Arrangement::names().map(|layout| (Some(layout), Board::easy(layout)));
    let turned = ["twodoku", "windmill", "gattai-8"].map(|it| (None, Board::easy(it).disguised()));
    let styles = [
        ["0", ".", ""],
        [".", ".", ""],
        [".", " ", ""],
        ["0", " ", " "],
        ["-", "-", " "],
        ["0", "", ","],
        ["", "", ";"],
        ["", "", "\t"],
    ];
    for ((layout, board), style) in iproduct!(boards.chain(turned), styles) {
        let (rows, puzzle) = (board.written(style), board.puzzle());
        let trimmed = rows
            .iter()
            .map(|row| row.trim_end_matches(' '))
            .collect_vec();
        let in_bands = trimmed.chunks(3).map(|band| band.join("\n")).join("\n\n");
        // Only a butterfly has no gaps to show what it is.
        let needed = layout.filter(|&name| name == "butterfly");
        for (text, layout) in iproduct!(
            [rows.join("\n"), trimmed.join("\r\n"), in_bands],
            [needed, layout]
        ) {
            assert_eq!(
                read_as(&text, layout),
                [Ok(puzzle.clone())],
                "{layout:?}\n{text}"
            );
            let twice = format!("Monday\n{text}\n\nTuesday\n{text}\n");
            let titled = ["Monday", "Tuesday"].map(|title| Ok(puzzle.clone().with_title(title)));
            assert_eq!(read_as(&twice, layout), titled, "{layout:?}\n{twice}");
        }
        let list = board.0["givens"].to_string();
        assert_eq!(read_as(&list, needed), [Ok(puzzle)]);
    }
}

#[test]
fn a_samurai_may_follow_single_grids() {
    let board = Board::easy("samurai");
    for style in [[".", ".", ""], [".", " ", " "], ["0", "0", ","]] {
        let text = format!(
            "{UNIQUE}\n\n{}\n\n{UNIQUE}\n",
            board.written(style).join("\n")
        );
        assert_eq!(read_as(&text, None)[1], Ok(board.puzzle()), "{text}");
    }
}

#[test]
fn a_twodoku_that_is_written_after_a_single_grid_reads_back() {
    let board = Board::easy("twodoku");
    let written = run(&["convert", UNIQUE, &board.text(), "--format", "grid"], "");
    assert_eq!(read_as(&written.out, None)[1..], [Ok(board.puzzle())]);
}

#[test]
fn boards_of_any_layouts_may_follow_each_other() {
    let boards = ["samurai", "gattai-8", "shogun"].map(Board::easy);
    let order = [0, 0, 0, 2, 1, 1, 0].map(|place| &boards[place]);
    let text = order.map(|it| it.written([".", ".", ""]).join("\n"));
    assert_eq!(
        read_as(&text.join("\n\n"), None),
        order.map(|it| Ok(it.puzzle()))
    );
}

#[test]
fn four_puzzles_on_a_sheet_are_no_board() {
    let field = |it: char| {
        it.to_digit(10)
            .filter(|&it| it > 0)
            .map(|it| it.to_string())
    };
    let row = |row: usize| {
        let cells = UNIQUE[9 * row..][..9].chars();
        let cells = cells.map(|it| field(it).unwrap_or_default()).join(",");
        format!("{cells},,,,{cells}\n")
    };
    let pair = (0..9).map(row).join("");
    let text = [&pair[..], &pair].join(&(",".repeat(20) + "\n").repeat(3));
    assert_eq!(read_as(&text, None), vec![Ok(UNIQUE.parse().unwrap()); 4]);
}

#[test]
fn a_windmill_of_any_size_has_its_symmetry() {
    for size in ["4", "6", "8"] {
        Board::generated("windmill", &["--size", size, "--symmetry", "rotate180"]);
    }
}

#[test]
fn rows_that_are_damaged_or_show_no_layout_are_not_guessed_at() {
    let error = |rows: &[String], layout| read_as(&rows.join("\n"), layout).remove(0).unwrap_err();
    let butterfly = "000000400601 000000500000 090000007020 200008090002 000000000400 001000600090 \
        120000003000 000050004080 007930005000 000000080001 000000000000 000600000900";
    let butterfly = butterfly.split(' ').map(String::from).collect_vec();
    assert!(error(&butterfly, None).ends_with("--layout butterfly, or with --size 12"));

    let samurai = Board::easy("samurai");
    let mut rows = samurai.written([".", " ", ""]);
    rows[7].pop();
    assert_eq!(
        error(&rows, None),
        "8: row 8 of these overlapping grids has 20 cells, expected 21"
    );

    let mut rows = samurai.written([".", ".", ""]);
    rows[0].replace_range(10..11, "4");
    assert!(error(&rows, None).contains("settle it with --layout"));
    assert!(error(&rows, Some("samurai")).contains("r1c11 holds 4, but is in no grid"));

    let mut rows = samurai.written([".", ".", ""]);
    rows[1].replace_range(..1, "l");
    assert!(error(&rows, None).contains("settle it with --layout"));

    // Three grids on a diagonal fit into a samurai.
    let chain = Board::easy("r1c1,r7c7,r13c13");
    assert!(error(&chain.written([".", ".", ""]), None).contains("settle it with --layout"));
}

#[test]
fn five_lines_are_a_samurai_only_when_that_is_said() {
    let board = Board::easy("samurai");
    let (mut lines, folder) = (board.lines("givens"), tempfile::tempdir().unwrap());
    let statuses = |name: &str, lines: &[String], options: &[&str]| {
        let path = folder.path().join(name);
        std::fs::write(&path, lines.join("\r\n")).unwrap();
        let arguments = ["validate", path.to_str().unwrap(), "--format", "json"];
        let records = run(&[&arguments, options].concat(), "").records();
        records
            .iter()
            .map(|it| it["status"].as_str().unwrap().to_owned())
            .collect_vec()
    };
    assert_eq!(statuses("a.SAMURAI", &lines, &[]), ["unique"]);
    assert_eq!(
        statuses("a.txt", &lines, &["--layout", "samurai"]),
        ["unique"]
    );
    assert_eq!(
        statuses("a.txt", &lines, &["--from", "samurai"]),
        ["unique"]
    );
    assert_eq!(
        statuses("a.txt", &lines, &["--from", "line"]),
        ["multiple"; 5]
    );
    assert_eq!(statuses("a.txt", &lines, &[]), ["unreadable"]);
    assert_eq!(
        statuses("a.txt", &[&lines[..], &lines].concat(), &[]),
        ["unreadable"; 2]
    );
    assert_eq!(
        statuses("a.txt", &vec![UNIQUE.to_owned(); 5], &[]),
        ["unique"; 5]
    );
    assert_eq!(statuses("a.txt", &lines[..4], &[]), ["multiple"; 4]);

    let grid = |line: &String| (0..9).map(|row| &line[9 * row..][..9]).join("\n") + "\n";
    let grids = lines.iter().map(grid).collect_vec();
    assert_eq!(statuses("a.txt", &grids, &[]), ["unreadable"]);
    assert_eq!(
        statuses("a.txt", &grids, &["--from", "grid"]),
        ["multiple"; 5]
    );
    let mut bare = lines.clone();
    for start in iproduct!([0, 1, 2, 6, 7, 8], [0, 6]).map(|(row, column)| 9 * row + column) {
        bare[2].replace_range(start..start + 3, "000");
    }
    assert_eq!(statuses("a.txt", &bare, &[]), ["unreadable"]);
    assert_eq!(statuses("a.samurai", &bare, &[]), ["unique"]);

    let piped = run(&["validate"], lines.join("\n"));
    assert!(piped.code == 2 && piped.err.contains("--layout samurai, or with --from line"));
    assert_eq!(piped.lines().len(), 5);

    let error = |lines: &[String]| {
        read_as(&lines.join("\n"), Some("samurai"))
            .remove(0)
            .unwrap_err()
    };
    assert_eq!(
        error(&lines[..4]),
        "1: found 4 of the 5 grids of the layout"
    );
    lines[0].replace_range(80.., "1");
    lines[2].replace_range(20..21, "2");
    assert!(error(&lines).contains("r9c9 is 1 in grid 1 but 2 in grid 3"));
}

#[test]
fn what_is_written_reads_back_and_answers_can_be_checked() {
    for layout in ["samurai", "shogun", "windmill"] {
        let board = Board::easy(layout);
        for format in ["grid", "line", "json"] {
            let converted = run(&["convert", "--format", format], board.text());
            assert_eq!(
                read_all(&converted.out)[0].puzzle,
                Ok(board.puzzle()),
                "{format}"
            );
            let answer = run(&["solve", "--format", format], board.text()).out;
            let checked = run(&["check", &board.text(), "-", "--format", "line"], answer);
            assert_eq!(
                checked.out, "correct\n",
                "{layout} {format}: {}",
                checked.err
            );
        }
        let checked = run(
            &["check", &board.text(), "-"],
            board.lines("solution").join("\n"),
        );
        assert_eq!(checked.code, 0, "{}", checked.err);
        assert_eq!(run(&["check", &board.text(), UNIQUE], "").code, 1);
    }
    for (layout, format) in [
        ("butterfly", "grid"),
        ("samurai", "sdk"),
        ("samurai", "sudokupad"),
    ] {
        let refused = run(&["convert", "--format", format], Board::easy(layout).text());
        assert!(
            refused.err.contains("would lose this puzzle's layout"),
            "{}",
            refused.err
        );
    }
}

#[test]
fn variables_in_a_gap_are_ignored_and_an_array_for_each_grid_is_not_misread() {
    let board = Board::easy("twodoku");
    let (rows, lines) = (board.rows("solution"), board.lines("solution"));
    let whole =
        iproduct!(0..15, 0..15).map(|(r, c)| format!("x_{r}_{c}_{} 1\n", rows[r][c].max(1)));
    assert_eq!(
        run(&["check", &board.text(), "-"], whole.collect::<String>()).code,
        0
    );
    let each = iproduct!(0..2, 0..81).map(|(grid, at)| {
        format!(
            "{}_{}_{}_{} 1\n",
            ["left", "right"][grid],
            at / 9,
            at % 9,
            &lines[grid][at..=at]
        )
    });
    let checked = run(&["check", &board.text(), "-"], each.collect::<String>());
    assert!(
        checked.code == 2 && checked.err.contains("must share one array"),
        "{}",
        checked.err
    );
}

#[test]
fn select_finds_a_turned_and_renamed_copy() {
    let boards = ["samurai", "windmill", "twodoku", "gattai-8"].map(Board::easy);
    let copies = boards.iter().map(Board::disguised).collect_vec();
    let input = boards.iter().chain(&copies).map(Board::text).join("\n");
    let kept = run(&["select", "--distinct"], input).records();
    assert_eq!(kept, boards.map(|board| board.0));
}

#[test]
fn each_is_printed_on_a_page_of_its_own_with_its_answer() {
    let boards = ["samurai", "butterfly", "twodoku", "shogun"].map(Board::easy);
    let input = boards.iter().map(Board::text).join("\n");
    let pages = |option| {
        let printed = run(&["print", option], &*input);
        assert_eq!(printed.code, 0, "{}", printed.err);
        printed.out
    };
    assert_eq!(pages("--grades").matches("<section").count(), 4);
    assert!(!pages("--solutions-only").contains("No solution"));
}

#[test]
fn a_sheet_may_number_the_rows_and_columns_of_a_board() {
    let board = Board::easy("samurai");
    let field = |digit: &u8| {
        if *digit == 0 {
            String::new()
        } else {
            digit.to_string()
        }
    };
    let rows = (1..).zip(board.rows("givens"));
    let rows = rows.map(|(number, row)| format!("{number},{}\n", row.iter().map(field).join(",")));
    let sheet = format!(",{}\n{}", (1..=21).join(","), rows.format(""));
    assert_eq!(
        sheet.parse::<Puzzle>().unwrap().givens(),
        board.puzzle().givens()
    );
}

#[test]
fn a_board_may_lie_anywhere_on_a_sheet() {
    let boards = ["samurai", "twodoku", "gattai-8"].map(Board::easy);
    for (board, blank, between) in iproduct!(&boards, ["", "0"], [",", ";", "\t"]) {
        let rows = board.written([blank, "", between]);
        for [above, left, right] in [[1, 1, 0], [0, 0, 1], [2, 3, 14]] {
            let [before, after] = [left, right].map(|fields| between.repeat(fields));
            let empty = between.repeat(left + board.puzzle().geometry().columns() + right - 1);
            let sheet = format!("{empty}\n").repeat(above)
                + &rows
                    .iter()
                    .map(|row| format!("{before}{row}{after}\n"))
                    .join("");
            assert_eq!(read_as(&sheet, None), [Ok(board.puzzle())], "{sheet}");
        }
    }
}

/// With no given in its centre box, this has the givens of a sohei.
#[test]
fn a_cross_of_five_grids_is_never_silently_a_sohei() {
    let layout = "r1c7,r7c1,r7c7,r7c13,r13c7";
    let mut cross = Board::generated(layout, &[]);
    for (row, column) in iproduct!(9..12, 9..12) {
        cross.0["givens"][row][column] = 0.into();
    }
    for style in [[".", " ", ""], ["0", ".", ""], ["0", "", ","]] {
        let text = cross.written(style).join("\n");
        let error = read_as(&text, None).remove(0).unwrap_err();
        assert!(error.contains("settle it with --layout"), "{error}");
        assert_eq!(read_as(&text, Some(layout)), [Ok(cross.puzzle())]);
    }
    let dotted = run(&["validate"], cross.written([".", ".", ""]).join("\n"));
    assert!(
        dotted.out.contains("multiple solutions as a sohei"),
        "{}",
        dotted.out
    );
}
