//! Chunks come at once, in bounded memory, and the quick path agrees with the general one.

use std::io::{self, Cursor, Read};

use proptest::prelude::*;
use proptest::sample::select;
use sudoku_ilp::formats::{ReadOptions, Reader, read_all};

use crate::formats::support::*;

/// A writer that has nothing more to say yet.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited while it held a puzzle");
    }
}

#[test]
fn an_eager_reader_gives_a_whole_puzzle_without_waiting() {
    for text in [
        format!("{A}\n"),
        format!("{A}\r"),
        format!("# list\n{A} label\n{}", &B[..30]),
        format!("id,puzzle\n1,{A}\n"),
        format!("{{\"givens\":\"{A}\"}}"),
        format!("[{{\"givens\":\"{A}\"}},"),
        format!("<opensudoku><game data='{A}'/>"),
        format!("Title\n{}\n", grid(A, " ", "-")),
        grid(A, ",", "") + "\n",
        "..1.4.......13..\n".to_owned(),
        sample("grid-drawn.txt") + "\n",
        sample("variant-link.txt"),
    ] {
        let utf16 = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [text.clone().into_bytes(), utf16] {
            let chunk = Reader::new(Cursor::new(bytes).chain(Silence), ReadOptions::default())
                .eager()
                .next_chunk(100)
                .unwrap();
            assert!(chunk.into_entries()[0].puzzle.is_ok(), "{text}");
        }
    }
}

/// The same bytes for ever.
pub struct Endless(pub Cursor<Vec<u8>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

#[test]
fn every_format_of_many_puzzles_is_read_as_it_comes() {
    let dashes = grid(C, "", "-");
    for (start, item) in [
        ("", format!("{C}\r\n")),
        ("", grid(C, "", ".") + "\n"),
        ("", format!("Daily\n{dashes}")),
        ("", format!("{dashes}-----------\n")),
        ("", grid(C, ",", "") + "\n"),
        ("", format!("[Puzzle]\n{dashes}")),
        ("puzzle,id\n", format!("{C},1\n")),
        ("[", format!("{{\"givens\":\"{C}\"}},")),
        ("[", format!("[[{}]],", rows(C, ",", "0").join("],["))),
        ("<opensudoku>", format!("<game data='{C}'/>")),
    ] {
        let mut reader = Reader::new(
            start
                .as_bytes()
                .chain(Endless(Cursor::new(item.repeat(5000).into()))),
            ReadOptions::default(),
        );
        let mut count = 0;
        while count < 12_000 {
            let chunk = reader.next_chunk(1000).unwrap();
            let len = chunk.len();
            assert!((1..=1000).contains(&len));
            assert_eq!(told(&chunk.into_entries()), vec![C; len], "{item}");
            count += len;
        }
    }
}

#[test]
fn the_iterator_and_chunks_take_turns_and_add_a_rule_once() {
    let cage = sudoku_ilp::puzzle::Cage {
        cells: vec![sudoku_ilp::Cell::new(0, 0)],
        sum: Some(4),
    };
    let options = ReadOptions {
        rules: vec![cage.into()],
        ..ReadOptions::default()
    };
    let mut reader = Reader::new(Cursor::new(format!("{A}\n").repeat(200)), options);
    let mut entries = Vec::new();
    while let Some(entry) = reader.next() {
        entries.push(entry);
        if let Some(chunk) = reader.next_chunk(3) {
            assert!(chunk.len() <= 3);
            entries.extend(chunk.into_entries());
        }
    }
    assert!(entries.iter().map(|entry| entry.line).eq(1..=200));
    for entry in entries {
        assert_eq!(entry.puzzle.unwrap().rules().len(), 1);
    }
}

#[test]
fn a_failing_input_ends_with_an_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let entries: Vec<_> = Reader::new(
        Cursor::new(format!("{A}\n")).chain(Broken),
        ReadOptions::default(),
    )
    .collect();
    assert_eq!(
        told(&entries),
        [A, "line 2: the input cannot be read: the disk is gone"]
    );
}

fn classic_line() -> impl Strategy<Value = String> {
    let cells = || {
        prop_oneof![
            select(&[A, A_SOLVED][..]).prop_map(str::to_owned),
            "[0-9.]{81}",
            "[12]{81}",
            "[1-9xX*_.-]{81}",
            "[*-]{81}",
            "[1-9]{15}0{66}"
        ]
    };
    let tail = prop_oneof![
        Just(String::new()),
        "[ ,:\t][ -!#-~]{0,26}",
        "[ ,;:=][0-9.:=E+]{0,20}",
        "[ \t,:][0-9.]{1,6}",
        "[ ,](Killer|anti-knight|X|XV) ?[0-9]?",
        "( alphabet=(letters|numbers)|, é|,5\\.3E\\+80| \x1b\\[0m)",
        ("[ ,;:0x]|:1:", cells(), "[, ]?")
            .prop_map(|(between, cells, after)| between + &cells + &after),
    ];
    (cells(), tail, "\r?\n").prop_map(|(cells, tail, end)| cells + &tail + &end)
}

fn row() -> impl Strategy<Value = String> {
    prop_oneof![
        "[0-9.]{9}",
        "[0-9.]{8,10}",
        "[|]?( {1,2}[0-9.]( [|])?){9}[.]?",
        "[|]?([ |]{1,2}[0-9.]){9} ?[|]?",
        "([0-9.]?,){8}[0-9.]?",
        "([0-9.],){8}[0-9.]",
        (0..9_usize, "[0-9.]?", "[0-9.]?").prop_map(|(place, first, last)| {
            format!("{}{first}{}", ",".repeat(place), ",".repeat(8 - place))
                + if place < 8 { &last } else { "" }
        }),
    ]
}

proptest! {
    #![proptest_config(crate::formats::round_trip::config(2000))]

    /// A byte-order mark at its start sends a line down the general path, and changes nothing else.
    #[test]
    fn the_quick_path_gives_what_the_general_one_gives(
        header in select(&["#", "puzzle,solution", "puzzle;title"][..]).prop_map(|header| format!("{header}\n{A}\n")),
        lines in prop::collection::vec(classic_line(), 1..6),
    ) {
        let marked: String = lines.iter().map(|line| format!("\u{feff}{line}")).collect();
        prop_assert_eq!(read_all(&format!("{header}{}", lines.concat())), read_all(&format!("{header}{marked}")));
    }

    #[test]
    fn plain_rows_give_what_any_rows_give(rows in prop::collection::vec((row(), 1..10_usize), 1..4)) {
        let text = |mark: &str| rows.iter().map(|(row, count)| format!("{mark}{row}\n").repeat(*count)).collect::<String>();
        let below = grid(A, "", ".");
        prop_assert_eq!(read_all(&format!("#\n{}{below}", text(""))), read_all(&format!("#\n{}{below}", text("\u{feff}"))));
    }
}
