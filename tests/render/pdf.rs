//! Books as PDF, read back with Poppler and qpdf.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::common::{SOLUTION, UNIQUE, grid, run};
use crate::render::support::{Printed, generated, print, printed};

/// The text of each page, in the order in which it was written and with single spaces.
pub fn pages(book: &Printed) -> Vec<String> {
    let text = book.said_by("pdftotext -raw FILE -");
    text.split_terminator('\x0c')
        .map(|page| page.split_whitespace().join(" "))
        .collect()
}

/// The left, top, right and bottom of each word, page by page.
pub fn word_boxes(book: &Printed) -> Vec<Vec<[f32; 4]>> {
    let word = |rest: &str| {
        let mut numbers = rest.split('"').skip(1).step_by(2);
        [(); 4].map(|()| numbers.next().unwrap().parse().unwrap())
    };
    let text = book.said_by("pdftotext -bbox FILE -");
    text.split("<page ")
        .skip(1)
        .map(|page| page.split("<word ").skip(1).map(word).collect())
        .collect()
}

/// The smallest type in points. A word's box is as tall as Arimo's ascent and descent together.
pub fn smallest_type(book: &Printed) -> f32 {
    let heights = word_boxes(book)
        .concat()
        .into_iter()
        .map(|[_, top, _, bottom]| bottom - top);
    heights.fold(f32::MAX, f32::min) / 1.117
}

#[test]
fn a_pdf_is_sound_embeds_its_fonts_and_shows_the_digits() {
    let book = print(
        "pdf",
        &[
            "--solutions",
            "--paper",
            "148x210mm",
            "--heading",
            "Tuần Ω Я",
        ],
        UNIQUE,
    );
    book.shown_by("qpdf --check FILE");
    assert!(
        book.said_by("pdfinfo FILE")
            .contains("419.528 x 595.276 pts")
    );
    let fonts = book.said_by("pdffonts FILE");
    assert_eq!(
        (fonts.lines().count(), fonts.matches("yes yes yes").count()),
        (4, 2)
    );
    let [puzzle, answer] = pages(&book).try_into().unwrap();
    assert_eq!(
        puzzle.replace(' ', ""),
        format!("TuầnΩЯPuzzle1{}1", UNIQUE.replace('.', ""))
    );
    let digits = answer.split("Solution 1").nth(1).unwrap().replace(' ', "");
    assert!(
        digits
            .chars()
            .sorted()
            .eq(SOLUTION.chars().chain(['2']).sorted())
    );
}

#[test]
fn the_three_commands_of_the_docs_make_a_book_of_100_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let chosen = folder.path().join("chosen.csv").display().to_string();
    let validated = run(
        &[
            "validate",
            "models/examples/submissions.xlsx",
            "--only",
            "unique",
        ],
        "",
    );
    assert!(validated.err.contains("101 unique"), "{}", validated.err);
    assert_eq!(
        run(
            &["select", "--distinct", "--sort", "rating", "-o", &chosen],
            validated.out
        )
        .code,
        0
    );
    let book = print(
        "pdf",
        &[
            &chosen,
            "--paper",
            "6x9in",
            "--title",
            "100 Sudoku",
            "--sections",
            "--solutions-per-page",
            "12",
        ],
        "",
    );

    assert!(book.said_by("pdfinfo FILE").contains("432 x 648 pts") && smallest_type(&book) > 6.99);
    let pages = pages(&book).split_off(4);
    let sections = pages
        .iter()
        .map(|page| page.split(' ').nth(2).unwrap())
        .dedup()
        .collect_vec();
    assert_eq!(
        sections,
        ["Easy", "Medium", "Hard", "Expert", "Extreme", "Solutions"]
    );
    assert_eq!(
        pages
            .iter()
            .filter(|page| page.contains("Solutions"))
            .count(),
        9
    );
    let text = pages.join(" ");
    for noun in ["Puzzle ", "Solution "] {
        let mut numbers = text
            .split(noun)
            .skip(1)
            .map(|rest| rest.split(' ').next().unwrap());
        assert_eq!(numbers.join(" "), (1..=100).join(" "));
    }
    assert_eq!(text.matches("by the generator").count(), 100);
    assert!(
        text.contains("Thermometer 3") && !text.contains("disguise") && !text.contains("Too few")
    );
}

#[test]
fn margins_are_mirrored_from_the_first_page_on() {
    let options = [
        "--paper",
        "6x9in",
        "--margin",
        "36pt",
        "--gutter",
        "30pt",
        "--per-page",
        "1",
        "--first-page",
        "8",
        "--first-puzzle",
        "41",
    ];
    let book = print("pdf", &options, &generated(3, &[]));
    for (index, (text, words)) in pages(&book).iter().zip_eq(word_boxes(&book)).enumerate() {
        assert!(
            text.starts_with(&format!("Puzzle {}", 41 + index))
                && text.ends_with(&format!(" {}", 8 + index)),
            "{text}"
        );
        let left = words.iter().map(|word| word[0]).fold(f32::MAX, f32::min);
        assert_eq!(left.round(), [36.0, 66.0, 36.0][index]);
    }
}

#[test]
fn sections_go_by_grade_and_answers_follow_their_numbers() {
    let [hard, easy] = ["hard", "easy"].map(|grade| generated(1, &["--difficulty", grade]));
    let entry = |line: &str, title| json!({"title": title, "setter": "A. Setter", "givens": grid(line.trim())});
    let input = format!("{}\n{}", entry(&hard, "Granite"), entry(&easy, "Chalk"));
    let text = pages(&print(
        "pdf",
        &["--sections", "--solutions", "--heading", "Rocks"],
        &input,
    ));
    assert!(
        text[0].starts_with("Rocks: Easy Puzzle 1 Chalk Easy · by A. Setter"),
        "{text:?}"
    );
    assert!(text[1].starts_with("Rocks: Hard Puzzle 2 Granite Hard · by A. Setter"));
    assert!(
        text[2].starts_with("Rocks: Solutions Solution 1 Chalk")
            && text[2].contains("Solution 2 Granite")
    );
    let unsorted = pages(&print("pdf", &["--grades"], &input));
    assert!(unsorted[0].starts_with("Puzzle 1 Granite Hard"));
}

#[test]
fn answers_stand_alone_nine_or_twelve_to_a_page() {
    let puzzles = generated(18, &[]) + &generated(6, &["--killer"]);
    for (per_page, counts) in [("9", &[9, 9, 6][..]), ("12", &[12, 12])] {
        let book = print(
            "pdf",
            &[
                "--solutions-only",
                "--per-page",
                per_page,
                "--paper",
                "6x9in",
            ],
            &puzzles,
        );
        let text = pages(&book);
        assert_eq!(
            text.iter()
                .map(|page| page.matches("Solution ").count())
                .collect_vec(),
            counts
        );
        assert!(!text.concat().contains("Puzzle") && smallest_type(&book) > 6.99);
    }
}

#[test]
fn no_type_is_smaller_than_the_floor() {
    let killers = generated(6, &["--killer"]);
    for (options, least, pages_used) in [
        (&["--paper", "a4", "--per-page", "6"][..], 7.0, 1),
        (&["--paper", "a5", "--per-page", "12"], 7.0, 3),
        (&["--per-page", "6", "--min-type", "9"], 9.0, 2),
    ] {
        let book = print("pdf", options, &killers);
        assert!(smallest_type(&book) > least - 0.01, "{options:?}");
        assert_eq!(pages(&book).len(), pages_used, "{options:?}");
        assert_eq!(
            book.messages.contains("fewer grids than asked for"),
            pages_used > 1
        );
        // The other formats have the same pages.
        assert_eq!(
            printed("html", options, &killers)
                .matches("<section")
                .count(),
            pages_used
        );
        assert_eq!(
            printed("rtf", options, &killers)
                .matches(r"\pagebb")
                .count()
                + 1,
            pages_used
        );
    }
    let huge = print("pdf", &["--allow-improper"], r#"{"size": 64}"#);
    assert!(
        huge.messages
            .contains("type is smaller than 7 pt in 1 of the grids")
    );
}

#[test]
fn long_text_runs_on_and_stays_within_the_margins() {
    let words = |start: char, count| {
        (0..count)
            .map(|number| format!("{start}{number}"))
            .join(" ")
    };
    let (title, prose) = (words('t', 200), words('p', 1500));
    let input = json!({"title": title, "prose": format!("{prose} end"), "givens": grid(UNIQUE)})
        .to_string();
    let book = print(
        "pdf",
        &["--paper", "6x9in", "--margin", "0.5in", "--gutter", "0"],
        &input,
    );
    let text = pages(&book);
    let numbered = |word: &&str| word.starts_with(['t', 'p']) && word.ends_with(char::is_numeric);
    assert_eq!(
        text.join(" ").split(' ').filter(numbered).join(" "),
        format!("{title} {prose}")
    );
    for words in word_boxes(&book) {
        let is_outside = |&&[left, top, right, bottom]: &&[f32; 4]| {
            left < 35.9 || top < 35.9 || right > 396.1 || bottom > 612.0
        };
        assert_eq!(
            words.iter().filter(is_outside).count(),
            1,
            "only the page number is"
        );
    }
}

#[test]
fn other_scripts_come_from_another_font_or_are_refused() {
    let book = print("pdf", &["--title", "סודוקו Հայ"], UNIQUE);
    assert_eq!(book.said_by("pdffonts FILE").matches("+Arimo").count(), 2);
    let text = book.said_by("pdftotext FILE -");
    assert!(text.contains("סודוקו") && text.contains("Հայ"), "{text}");

    let before = fs::read(&book.path).unwrap();
    let path = book.path.to_str().unwrap();
    let refused = run(
        &["print", UNIQUE, "-o", path, "--title", "Week \u{10fffd}"],
        "",
    );
    assert_eq!(refused.code, 2);
    assert!(
        refused.err.contains("U+10FFFD") && refused.err.contains("--font"),
        "{}",
        refused.err
    );
    let no_font = run(&["print", UNIQUE, "-o", path, "--font", "Cargo.toml"], "");
    assert!(no_font.code == 2 && no_font.err.contains("Cargo.toml: the font is neither"));
    assert_eq!(fs::read(&book.path).unwrap(), before);
}
