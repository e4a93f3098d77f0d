//! The ways in which people and programs lay a puzzle out.

use itertools::Itertools;
use sudoku_ilp::formats::{ReadOptions, is_typed_puzzle, read_all, read_answer};
use sudoku_ilp::puzzle::Alphabet;

use crate::formats::support::*;

/// Rows in groups of three cells, as `row` lays them out.
fn banded(
    cells: &str,
    blank: &str,
    between: &str,
    row: impl Fn(&[String]) -> String,
    border: &str,
) -> String {
    let group = |three: &[u8]| {
        three
            .iter()
            .map(|&cell| char::from(cell).to_string().replace('.', blank))
            .join(between)
    };
    let rows = cells
        .as_bytes()
        .chunks(9)
        .map(|nine| row(&nine.chunks(3).map(group).collect_vec()) + "\n")
        .collect_vec();
    rows.chunks(3).map(<[String]>::concat).join(border)
}

#[test]
fn one_line_in_any_company() {
    for text in [
        format!("{A} # from Tuesday"),
        format!("17. {A}"),
        format!("\"{A}\""),
        format!("'{}", A.replace('.', "0")),
        format!("puzzle = \"{A}\""),
        format!("{A_SOLVED},{A}"),
        format!("{A}\t11.9\t1.2\t1.2"),
        format!("d41d8cd98f00b204e9800998ecf8427e {A}"),
        format!("20260201123000;{A};easy"),
        format!("123e4567-e89b-12d3-a456-426614174000,{A}"),
        A.replace('.', "*"),
        A.replace('.', "X"),
        A.replace('.', "·"),
        rows(A, "", ".").join(" "),
        rows(A, "", "0").join("/"),
        rows(A, "", ".").join("|"),
        rows(A, " ", "0").join(" "),
        rows(A, ",", "0").join(","),
        rows(A, ",", "").join(","),
        format!("[{}]", rows(A, ", ", "0").join(", ")),
    ] {
        assert_reads(&format!("{text}\n{B}\n{text}"), &[A, B, A]);
    }
}

#[test]
fn grids_with_any_borders_and_blanks() {
    let layouts: Vec<fn(&str) -> String> = vec![
        |cells| grid(cells, "", "-"),
        |cells| grid(cells, "", "_"),
        |cells| grid(cells, "", "*"),
        |cells| grid(cells, " ", "x"),
        |cells| grid(cells, " ", "-"),
        |cells| grid(cells, " ", "-1"),
        |cells| grid(cells, "\t", "0"),
        |cells| grid(cells, ", ", "0"),
        |cells| grid(cells, "|", ""),
        |cells| grid(cells, " | ", "."),
        |cells| grid(cells, ".0,", "0").replace('\n', ".0\n"),
        |cells| grid(cells, ",", "").replace('\n', ",\n") + "\n",
        |cells| {
            rows(cells, "\",\"", "")
                .iter()
                .map(|row| format!("\"{row}\"\n"))
                .join("")
        },
        |cells| {
            rows(cells, ", ", "0")
                .iter()
                .map(|row| format!("[{row}]\n"))
                .join("")
        },
        |cells| {
            rows(cells, " ", "0")
                .iter()
                .map(|row| format!("[{row}]\n"))
                .join("")
        },
        |cells| {
            rows(cells, " | ", " ")
                .iter()
                .map(|row| format!("| {row} |\n+{}\n", "---+".repeat(9)))
                .join("")
        },
        |cells| banded(cells, ".", "", |groups| groups.join("!"), "---!---!---\n"),
        |cells| banded(cells, ".", "", |groups| groups.join("|"), "---|---|---\n"),
        |cells| banded(cells, ".", "", |groups| groups.join(" "), "\n"),
        |cells| {
            banded(
                cells,
                "-",
                " ",
                |groups| groups.join(" | "),
                "------+-------+------\n",
            )
        },
        |cells| {
            banded(
                cells,
                "0",
                " ",
                |groups| groups.join(" | "),
                "- - - - - - - - - - -\n",
            )
        },
        |cells| {
            banded(
                cells,
                " ",
                " ",
                |groups| format!("| {} |", groups.join(" | ")),
                "+-------+-------+-------+\n",
            )
        },
        |cells| {
            banded(
                cells,
                ".",
                " ",
                |groups| format!("║ {} ║", groups.join(" ║ ")),
                "╠═══════╬═══════╬═══════╣\n",
            )
        },
        |cells| {
            format!(
                ".---.---.---.\n{}'---'---'---'\n",
                banded(
                    cells,
                    ".",
                    "",
                    |groups| format!("|{}|", groups.join("|")),
                    ":---+---+---:\n"
                )
            )
        },
        |cells| {
            "    1 2 3 4 5 6 7 8 9\n".to_owned()
                + &rows(cells, " ", ".")
                    .iter()
                    .zip('A'..)
                    .map(|(row, label)| format!("{label} | {row}\n"))
                    .join("")
        },
        |cells| {
            ",0,1,2,3,4,5,6,7,8\n".to_owned()
                + &rows(cells, ",", "0")
                    .iter()
                    .zip(0..)
                    .map(|(row, label)| format!("{label},{row}\n"))
                    .join("")
        },
        |cells| "0,1,2,3,4,5,6,7,8\n".to_owned() + &grid(cells, ",", "0"),
    ];
    for layout in layouts {
        assert_reads(&layout(C), &[C]);
        assert_reads(&[A, B, C].map(layout).join("\n"), &[A, B, C]);
        let titled = format!("Grid 01\n{}Week 12, 2026\n{}", layout(C), layout(A));
        assert_reads(&titled, &[C, A]);
    }
    assert_reads(
        &[A, B, C].map(|cells| grid(cells, "", "0")).concat(),
        &[A, B, C],
    );
    assert_reads(
        &[A, B, C]
            .map(|cells| grid(cells, "", "."))
            .join("---------\n"),
        &[A, B, C],
    );
}

#[test]
fn a_title_is_never_a_row() {
    let small = sample("6x6-grid.txt");
    for title in [
        "1",
        "12.",
        "2026",
        "No. 12",
        "Day 123",
        "GRID 01",
        "2026-02-01",
        "01.02.2026 12:30",
        "20260201",
        "9x9",
        "EASY",
        "DIABOLICAL",
        "=== 12 ===",
        "--- Puzzle 1 ---",
        "[Easy] 1",
        "(1)",
        "Puzzle",
        "Puzzle, the hard one",
        "THE QUICK BROWN FOX",
        "Sudoku 9x9 - 17 clues",
        "数独 12",
    ] {
        let text = format!(
            "{title}\n{}{title}\n{}\n{title}\n\n{small}",
            grid(A, "", "0"),
            grid(B, " ", ".")
        );
        assert_reads(&text, &[A, B, "34.2.........3..6.16.4.....614..63.."]);
        assert_eq!(titles(&text)[..2], [title; 2]);
    }
}

#[test]
fn titles_go_to_the_puzzle_below_and_remarks_to_none() {
    assert_eq!(
        titles(&format!(
            "Monday\n{A}\nTuesday\n{B}\n{C} Friday\n# by me\n{A} 2.0\n#Downloaded\n{B}:3"
        )),
        ["Monday", "Tuesday", "Friday", "", ""]
    );
    let link = sample("variant-link.txt");
    assert_eq!(
        titles(&format!("Monday\n\n{}Tuesday\n\n{link}", grid(A, "", "."))),
        ["Monday", "Tuesday"]
    );
    let remarks = "The solution to the puzzle is unique.\nNumber of Givens: 23\nDifficulty: Easy\n";
    assert_eq!(
        titles(&format!(
            "{}\n{remarks}{}Solved in 3 ms\n\n{C}",
            grid(A, "", "."),
            grid(B, "", ".")
        )),
        ["", "", ""]
    );
    assert_eq!(
        titles(&format!(
            "#AMe\n#DFirst\n{}#DSecond\n{}",
            grid(A, "", "."),
            grid(B, "", ".")
        )),
        ["First", "Second"]
    );
}

#[test]
fn a_sheet_may_have_margins() {
    let empty = ",,,,,,,,\n";
    let sheet = |cells| grid(cells, ",", "");
    assert_reads(
        &format!(
            "{empty}{empty}{}{empty}{}{empty}{empty}",
            sheet(A),
            sheet(C)
        ),
        &[A, C],
    );
    assert_reads(&format!("{}{}", sheet(A), sheet(B)), &[A, B]);
    let shifted = rows(A, ",", "")
        .iter()
        .map(|row| format!(",,{row},\n"))
        .join("");
    assert_reads(&format!(",,Week 12,,,,,,,,,\n,,,,,,,,,,,\n{shifted}"), &[A]);

    for heading in [
        "A,B,C,D,E,F,G,H,I\n",
        "Week,12,,,,,,,\n",
        "12,,,,,,,,\n,,,,,,,,\n",
    ] {
        assert_reads(&format!("{heading}{}", sheet(A)), &[A]);
    }

    let topless = format!(".........{}", &A[9..]);
    // A spreadsheet leaves out an empty last row, so the row under a title may be a spacer.
    assert_reads(
        &format!("Title,,,,,,,,\n{}", sheet(&topless)),
        &["could be part of the grid or a margin"],
    );
    assert_reads(
        &format!("Title,,,,,,,,\n{empty}.{}", sheet(&topless)),
        &[&topless],
    );
    assert_reads(
        &format!("{}\n{}", sheet(&topless), sheet(&topless)),
        &[&topless, &topless],
    );
    assert_reads(
        &format!("{}{empty}", sheet(&topless)),
        &["could be part of the grid or a margin"],
    );
    assert_reads(&format!("{}\n", sheet(A).repeat(300)), &[A; 300]);
    assert_reads(&format!("{}{}", sheet(A), empty.repeat(5000)), &[A]);
}

#[test]
fn lists_from_any_language() {
    let list = |open: &str, close: &str, between: &str, blank: &str, row_end: &str| {
        format!(
            "{open}{}{close}",
            rows(A, between, blank)
                .iter()
                .map(|row| format!("{open}{row}{close}"))
                .join(row_end)
        )
    };
    let json = list("[", "]", ",", "0", ",");
    for text in [
        list("[", "]", ", ", "None", ",  # a row (of 9)\n"),
        list("[", "]", ",", "null", ","),
        list("[", "]", " ", "0", "\n "),
        format!(
            "board = np.array({}, dtype=int)",
            list("[", "]", ", ", "0", ",\n")
        ),
        format!(
            "int[][] grid = new int[][] {};",
            list("{", "}", ", ", "0", ",\n")
        ),
        format!("grid = {}", list("(", ")", ", ", "0", ",\n")),
        format!(
            "[{}]",
            rows(A, "\",\"", ".")
                .iter()
                .map(|row| format!("[\"{row}\"]"))
                .join(",")
        ),
        format!("rows = ['{}']", rows(A, "", ".").join("',\n '")),
        format!("[\n{}\n]", rows(A, ",", "0").join(",\n")),
        json.replace(',', ",\n").replace('[', "[\n"),
        format!("{{\"givens\": \"{A}\"}}"),
    ] {
        assert_reads(&format!("{text}\n{text}\n{B}"), &[A, A, B]);
    }
    assert_reads(&format!("[{json},\n{json}]"), &[A, A]);
    assert_reads(&format!("[\"{A}\", \"{B}\"]"), &[A, B]);
    assert_reads(
        &format!("[{{\"givens\":{json}}}, 7, {{\"givens\":{json}}}]"),
        &[A, "found 1 cell", A],
    );
}

#[test]
fn a_table_with_puzzles_in_several_columns_must_name_one() {
    let table = |header| format!("{header}\nMonday,{A},{B}\n");
    for header in [
        "day,easy,hard",
        "day,puzzle 1,puzzle 2",
        "day,grid,previous puzzle",
    ] {
        assert_reads(
            &table(header),
            &["line 2: this table has puzzles in several columns"],
        );
    }
    assert_reads(&table("day,draft,puzzle"), &[B]);
    assert_reads(&format!("Puzzle,easy,puzzle\n1,{A},{B}\n"), &[B]);
    let zeros = A.replace('.', "0");
    assert_reads(&format!("day,dots,zeros\nMonday,{A},{zeros}\n"), &[A]);
    assert_reads(&format!("day,end,start\nMonday,{A_SOLVED},{A}\n"), &[A]);
}

#[test]
fn tables_by_their_headers() {
    let text = format!(
        "Catalogue;;\n\nName;\"QUIZZES\";Solutions\n\"Two\nlines; \"\"quoted\"\"\";{A};{A_SOLVED}\n;;\n'=1+1;\"{B}\";\nbad;{A};{}\n",
        &A_SOLVED[1..]
    );
    assert_reads(&text, &[A, B, A]);
    assert_eq!(titles(&text), ["Two\nlines; \"quoted\"", "=1+1", "bad"]);
    let solutions = read_all(&text)
        .into_iter()
        .map(|entry| entry.solution.map(|read| read.map(|grid| line(&grid))))
        .collect_vec();
    assert_eq!(solutions[..2], [Some(Ok(A_SOLVED.to_owned())), None]);
    let damaged = solutions[2].clone().unwrap().unwrap_err();
    assert_eq!(
        (damaged.line(), &*damaged.to_string()),
        (
            8,
            "in the stored solution, found 80 cells, expected 81 for a 9×9 grid"
        )
    );

    assert_reads(
        &format!("puzzle,solution\n{A},\nsolution,puzzle\n{A_SOLVED},{B}"),
        &[A, B],
    );
    assert_reads(
        &format!("Puzzle,Time,\n{A},3,\nTotal,3,\n1 puzzle generated in 0.1 seconds."),
        &[A, "line 3: found \"Total\""],
    );
    assert_reads(
        &format!("puzzle\n{A}\n5.3E+80\n{B}"),
        &[A, "line 3: found 5.3E+80", B],
    );
    assert_reads(
        &format!("title,puzzle\n\"open,{A}\nnext,{B}"),
        &["line 2: a quote", B],
    );
    assert_reads(
        &format!("index,source,title,puzzle,status\n1,f:1,,,unreadable\n2,f:2,,{B},unique"),
        &["column is empty", B],
    );
}

#[test]
fn sadman_sections() {
    let [a, solved, b] = [A, A_SOLVED, B].map(|cells| grid(cells, "", "."));
    let text = format!(
        "[Properties]\nAuthor=Me\n[Puzzle]\n{a}[Solution]\n{solved}[State]\n{solved}[PencilMarks]\n12,3,,45\n[Puzzle]\n{b}[State]\n{solved}\n{a}"
    );
    assert_reads(&text, &[A, B, A]);
    assert_eq!(
        read_all(&text)
            .iter()
            .map(|entry| entry.solution.is_some())
            .collect_vec(),
        [true, false, false]
    );
}

#[test]
fn a_saved_opensudoku_game_gives_only_its_givens() {
    let cell = |(given, digit): (char, char)| format!("{digit}|-|{}|", u8::from(given == '.'));
    let data = A.chars().zip(A_SOLVED.chars()).map(cell).join("");
    assert_reads(
        &format!(
            "<opensudoku version=\"2\"><folder name=\"a>b\"><!-- <game/> --><game data=\"version: 1&#10;{data}\"></game></folder></opensudoku>"
        ),
        &[A],
    );
}

#[test]
fn sixteen_cells_are_told_by_their_neighbours() {
    let (repeating, sparse) = ("..1.4.......13..", "1.....2..3.....4");
    assert_reads(&format!("{sparse}\n").repeat(3), &[sparse; 3]);
    assert_reads(&format!("{repeating}\n").repeat(16), &[repeating; 16]);
    assert_reads(
        &format!("{sparse} easy\n{repeating},3214412324311342"),
        &[sparse, repeating],
    );
    let large = sample("16x16-line.txt");
    let rows = large
        .trim()
        .as_bytes()
        .chunks(16)
        .skip(1)
        .map(|row| str::from_utf8(row).unwrap())
        .join("\n");
    assert_eq!(puzzle(&format!("{sparse}\n{rows}")).size(), 16);

    let either = format!("{sparse}\n").repeat(16);
    assert_reads(&either, &["--size 16 or --size 4"]);
    let options = |size| ReadOptions {
        size: Some(size),
        alphabet: Some(Alphabet::FromOne),
        ..ReadOptions::default()
    };
    assert_eq!(
        told(&read_bytes(either.as_bytes(), &options(4))),
        [sparse; 16]
    );
    assert_eq!(
        read_bytes(either.as_bytes(), &options(16))[0]
            .puzzle
            .as_ref()
            .unwrap()
            .size(),
        16
    );
}

#[test]
fn alphabets_are_told_by_their_symbols() {
    let text = sample("16x16-line.txt");
    let expected = puzzle(&text);
    let spell = |alphabet: Alphabet, blank: &str, between: &str| {
        expected
            .givens()
            .digits()
            .iter()
            .map(|&digit| alphabet.symbol(digit).replace('.', blank))
            .join(between)
    };
    for (alphabet, blank, between) in [
        (Alphabet::FromOne, "0", ""),
        (Alphabet::FromOne, "x", " "),
        (Alphabet::FromZero, "-", ""),
        (Alphabet::FromZero, "", ","),
        (Alphabet::Letters, ".", ""),
        (Alphabet::Letters, "0", ""),
        (Alphabet::Numbers, "-1", " "),
        (Alphabet::Numbers, "..", " "),
        (Alphabet::Numbers, "0", ";"),
    ] {
        let text = spell(alphabet, blank, between);
        assert_eq!(puzzle(&text), expected.clone().with_alphabet(alphabet));
        assert_eq!(puzzle(&text.to_lowercase()), puzzle(&text));
    }

    let either = text.replace('G', ".");
    assert_reads(
        &either,
        &["from 1 to G or from 0 to F; settle it with --alphabet from-one or --alphabet from-zero"],
    );
    for (alphabet, first) in [(Alphabet::FromOne, 9), (Alphabet::FromZero, 10)] {
        let options = ReadOptions {
            alphabet: Some(alphabet),
            ..ReadOptions::default()
        };
        let entries = read_bytes(
            format!("{either}{}", A.replace('.', "0")).as_bytes(),
            &options,
        );
        assert_eq!(
            entries[0].puzzle.as_ref().unwrap().givens().digits()[0],
            first
        );
        assert_eq!(told(&entries)[1], A);
    }
}

#[test]
fn answers_in_every_form() {
    let question = puzzle(A);
    let record = format!(
        "{{\"index\":1,\"status\":\"unique\",\"solution\":[[{}]],\"count\":1}}",
        rows(A_SOLVED, ",", "0").join("],[")
    );
    for text in [
        A_SOLVED.to_owned(),
        record,
        format!("{A}\n{A_SOLVED}"),
        format!("index,source,title,puzzle,status,solution\n1,f:1,,,unique,'{A_SOLVED}"),
        format!(
            "Week 12\nRule: None.\n{}This is the only solution.",
            grid(A_SOLVED, " ", ".")
                .replace('4', "\x1b[1m[4]\x1b[0m")
                .replace('5', "(5)")
                .replace('6', "<6>")
        ),
    ] {
        assert_eq!(
            line(&read_answer(&text, &question).unwrap()),
            A_SOLVED,
            "{text}"
        );
    }
    assert_eq!(line(&read_answer(A, &question).unwrap()), A);
    for (text, cause) in [
        ("unsolvable", "in place of a grid"),
        ("", "no grid"),
        ("3214412324311342", "expected"),
        (&format!("{B}\n{C}"), "a second grid"),
    ] {
        let error = read_answer(text, &question).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let hex = puzzle(&sample("16x16-hex.txt"));
    let partial = sample("16x16-hex.txt").replace('0', ".");
    assert_eq!(read_answer(&partial, &hex).unwrap().digits()[0], 9);
    assert_eq!(
        read_answer(&sample("16x16-numbers.txt"), &hex).unwrap(),
        *hex.givens()
    );
}

#[test]
fn an_argument_is_a_puzzle_or_a_file_name() {
    for puzzle in [
        A,
        &A[1..],
        &A.replace('.', "O"),
        "{\"size\":",
        "[[1,2]]",
        "3x3::k:12:",
        &sample("variant-link.txt"),
        &sample("16x16-line.txt")[1..],
    ] {
        assert!(is_typed_puzzle(puzzle), "{puzzle}");
    }
    for name in [
        "weekly.sdm",
        "puzzles",
        "12",
        "2026-02-01",
        "20260201123000.txt",
        "../../2026/01/02/0001",
        "[new] list.csv",
        "data/17-clue",
        &"folder/".repeat(20),
    ] {
        assert!(!is_typed_puzzle(name), "{name}");
    }
}

#[test]
fn the_borders_of_a_6x6_tell_which_way_its_boxes_stand() {
    let tall = "3.|.1|..\n4.|36|..\n..|..|.6\n--+--+--\n2.|.4|63\n..|6.|1.\n..|..|4.\n";
    let wide = "3..|1..\n4..|6..\n---+---\n...|..6\n2..|463\n---+---\n..6|.1.\n...|.4.\n";
    for (text, rows) in [(tall, 3), (wide, 2), (&tall.replace("--+--+--\n", ""), 2)] {
        assert_eq!(puzzle(text).shape().box_rows(), rows, "{text}");
    }
}

#[test]
fn a_markdown_table_and_a_list_that_starts_with_none_are_read() {
    assert_reads(
        &format!("| id | puzzle |\n|---|:--|\n| 1 | {A} |\n| 2 | {B} |\n"),
        &[A, B],
    );
    assert_reads(&format!("[[{}]]", rows(A, ", ", "None").join("], [")), &[A]);
}
