//! A class: its roster, its download, and the files that repeat others.

use std::fs;
use std::io::{Cursor, Write};

use itertools::{Itertools, iproduct};
use sudoku_ilp::ilp::files::{self, ModelFormat};
use sudoku_ilp::ilp::{Model, ModelOptions};
use sudoku_ilp::operations::{Class, GradeRequest};
use sudoku_ilp::{Budget, Puzzle};
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::common::{Run, puzzle, sudoku};

const SMALL: &str = "1.....2..3.....4";

/// A correct model whose first row is called after its `author`, so that it repeats no other.
fn right(author: &str) -> String {
    let model = files::write(&Model::new(&puzzle(SMALL)), ModelFormat::Lp);
    model.replace("cell_1_1:", &format!("{author}:"))
}

fn wrong(author: &str) -> String {
    right(author).replacen("x_1_1_4 = 1", "x_1_1_4 = 2", 1)
}

fn zipped(files: &[(&str, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A folder with `class.csv`, and with the files both in `in` and in `in.zip`.
struct Desk(TempDir);

impl Desk {
    fn new(roster: &str, files: &[(&str, String)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("class.csv", roster);
        desk.write("in.zip", zipped(files));
        for (name, text) in files {
            desk.write(&format!("in/{name}"), text);
        }
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn run(&self, line: &str) -> Run {
        let line = line.replace("$P", SMALL);
        let ran = sudoku().current_dir(&self.0).args(line.split(' ')).output();
        ran.unwrap().into()
    }

    /// The gradebook, which must be the same from the folder and from the archive.
    fn gradebook(&self) -> Run {
        let [unpacked, packed] = ["in", "in.zip"]
            .map(|from| self.run(&format!("grade $P {from} --roster class.csv --format csv")));
        assert_eq!(packed.out.replace("in.zip/", "in/"), unpacked.out);
        assert_eq!(packed.code, unpacked.code);
        unpacked
    }
}

/// The fields of each row under these headings, joined by `|`.
fn columns(table: &Run, headings: &[&str]) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(table.out.as_bytes());
    let all = reader.headers().unwrap().clone();
    let place = |heading: &&str| all.iter().position(|one| one == *heading).unwrap();
    let rows = reader.records().map(Result::unwrap);
    rows.map(|row| headings.iter().map(|one| &row[place(one)]).join("|"))
        .collect()
}

#[test]
fn canvas_gets_its_own_columns_back_with_a_row_for_each_student() {
    let roster = "\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Final Score
,,,,,Manual Posting,
\"    Points Possible\",,,,,10,(read only)
\"Núñez García, José\",11,0012,jng,A,9,90
\"Chen, Wei\",12,0013,wc1,A,8,80
\"Chen, Wei\",13,0011,wc2,B,7,70
\"=Absent, Al\",14,0015,aa,B,,
\"Mutedzi, Grace\",15,0016,gh,B,,
";
    let files = [
        ("chenwei_13_901_model.lp", wrong("a")),
        ("chenwei_LATE_12_902_11_3_model.lp", right("b")),
        ("murraygrace_15_904_model.lp", right("c")),
        ("nunezgarciajose_11_903_model.lp", right("d")),
    ];
    let book = Desk::new(roster, &files).gradebook();
    let headings = "Student,ID,SIS User ID,SIS Login ID,Section,status,mark,score,";
    assert!(book.out.starts_with(headings), "{}", book.out);
    assert_eq!(
        columns(&book, &["Student", "SIS User ID", "status", "mark"]),
        [
            "Núñez García, José|0012|correct|1",
            "Chen, Wei|0013|correct|1",
            "Chen, Wei|0011|wrong|0",
            "'=Absent, Al|0015|absent|",
            "Mutedzi, Grace|0016|correct|1",
        ]
    );
    assert!(book.code == 1 && book.err.contains("5 students: 3 correct"));
}

#[test]
fn moodle_names_the_folder_and_the_student_only_the_file() {
    let roster = "\
Identifier,Full name,Email address,Status,Grade
Participant 5,José Núñez,j@u.example,Submitted,
Participant 6,Søren Ek,s@u.example,Submitted,
Participant 7,Ada Lovelace,a@u.example,Submitted,
Participant 8,Ben,b@u.example,Submitted,
";
    let files = [
        (
            "Ada Lovelace_7_assignsubmission_onlinetext/text.html",
            "Sorry".into(),
        ),
        ("Ben_99_assignsubmission_file/model.lp", right("a")),
        (
            "Jose\u{301} Nu\u{301}n\u{303}ez_5_assignsubmission_file/model.lp",
            right("b"),
        ),
        (
            "Soren Ek_6_assignsubmission_file/ada_lovelace.lp",
            wrong("c"),
        ),
    ];
    let book = Desk::new(roster, &files).gradebook();
    assert!(
        book.out
            .starts_with("Identifier,Full name,Email address,Grade,status,")
    );
    let statuses = ["correct", "wrong", "absent", "ambiguous"];
    assert_eq!(columns(&book, &["status"]), statuses);
    assert!(columns(&book, &["reason"])[2].contains("no model, only in/Ada"));
    assert!(book.code == 2 && book.err.contains("\"Ben\" has another number"));
}

#[test]
fn a_file_goes_to_a_student_only_if_no_other_fits() {
    let roster = "name,id,email\nWei Chen,1,wc@u.example\nWei Chen,2,wc2@u.example\nLi Wei,3,\nWei Li,4,\n\
                  José Núñez,5,\n王伟,106,\nAda,s7,\n";
    for (file, owner) in [
        ("Wei Chen_2_assignsubmission_file/m.lp", None),
        ("wei_chen_1.lp", Some(0)),
        ("Wei Chen (2).lp", Some(1)),
        ("wc.lp", Some(0)),
        ("wc_2.lp", Some(0)),
        ("Wei Chen_77_assignsubmission_file/m.lp", None),
        ("wei_chen.lp", None),
        ("li_wei.lp", Some(2)),
        ("liwei_4_9_m.lp", Some(3)),
        ("liwei_77_9_m.lp", None),
        ("Jose Nunez_77_assignsubmission_file_m.lp", Some(4)),
        ("Jose Nunez_1_assignsubmission_file_m.lp", Some(4)),
        ("Eve_5_assignsubmission_file/m.lp", None),
        ("王伟.lp", Some(5)),
        ("王薇.lp", None),
        ("S7.lp", Some(6)),
        ("ada_2.lp", Some(6)),
        ("ada/sudoku_4_4_model.lp", Some(6)),
        ("ada_king.lp", None),
        ("ada/1.lp", Some(6)),
        ("eve/1.lp", None),
        ("eve/(1).lp", None),
        ("106.lp", Some(5)),
        ("ada_106.lp", None),
        ("ada/jose_nunez.lp", None),
    ] {
        let book = Desk::new(roster, &[(file, right("a"))]).gradebook();
        let marks = columns(&book, &["mark"]);
        let marked = marks.iter().positions(|mark| !mark.is_empty());
        assert_eq!(
            (marks.len(), marked.collect_vec()),
            (7, Vec::from_iter(owner)),
            "{file}"
        );
        let is_reported = book.err.contains(&format!("{file} (correct) is in no row"));
        assert_eq!(
            (is_reported, book.code == 2),
            (owner.is_none(), owner.is_none())
        );
    }
}

#[test]
fn several_models_of_one_student_give_a_mark_only_if_they_agree() {
    let files = [
        ("ada/first.lp", wrong("a")),
        ("ada/second.lp", right("a")),
        ("ben/copy.lp", right("b")),
        ("ben/model.lp", right("b")),
        ("ben/model.py", "import pulp".into()),
        ("cy/final.lp", right("c")[..900].into()),
        ("cy/old.lp", right("c")),
        ("di/model.py", "import pulp".into()),
    ];
    let desk = Desk::new("Ada\nBen\nCy\nDi\n", &files);
    let book = desk.gradebook();
    assert_eq!(
        columns(&book, &["name", "status", "mark", "same_as"]),
        [
            "Ada|ambiguous||",
            "Ben|correct|1|",
            "Cy|ambiguous||",
            "Di|unreadable||"
        ]
    );
    assert!(files.iter().all(|(name, _)| book.out.contains(name)) && book.code == 2);
    let records = desk
        .run("grade $P in --roster class.csv --format json")
        .records();
    assert_eq!(records[0]["files"][1]["status"], "correct");
    assert_eq!(
        (&records[1]["name"], &records[1]["status"]),
        (&"Ben".into(), &"correct".into())
    );
    let text = desk.run("grade $P in --roster class.csv").out;
    assert!(text.starts_with("Ada: ambiguous: handed in 2 files, in/ada/first.lp (wrong"));
}

#[test]
fn students_who_share_a_name_get_and_keep_their_own_puzzles() {
    let desk = Desk::new("Name;Student ID\nWei Chen;s1\nWei Chen;s2\nAda;s3\n", &[]);
    let set = desk.run("generate --size 4 --seed 1 --roster class.csv");
    let titles = set.records().into_iter().map(|one| one["title"].clone());
    assert_eq!(
        titles.collect_vec(),
        ["Wei Chen (s1)", "Wei Chen (s2)", "Ada"]
    );
    desk.write("set.json", &set.out);
    for (line, file) in set.lines().into_iter().zip(["s1", "chen_wei_s2", "ada"]) {
        let model = Model::new(&line.parse().unwrap());
        desk.write(
            &format!("in/{file}.lp"),
            files::write(&model, ModelFormat::Lp),
        );
    }
    let book = desk.run("grade set.json in --roster class.csv --format csv");
    assert_eq!(
        columns(&book, &["status", "same_as"]),
        ["correct|export"; 3]
    );

    desk.write("class.csv", "name,id\nAda,s3\nBen,s1x\n");
    desk.write("in/ben.lp", right("b"));
    let book = desk.run("grade set.json in --roster class.csv");
    assert!(
        book.out
            .contains("Ben: unreadable: there are several puzzles, and none")
    );

    desk.write("class.csv", "name,group id\nAda,1\nAda,1\n");
    let refused = desk.run("grade set.json in --roster class.csv");
    assert!(refused.code == 2 && refused.err.contains("class.csv:3: \"Ada\" is on line 2"));
}

#[test]
fn an_archive_is_read_as_far_as_it_is_sound() {
    let desk = Desk::new("", &[]);
    let mut archive = zipped(&[
        ("../up.lp", right("a")),
        ("__MACOSX/._up.lp", String::new()),
        ("damaged.lp", right("zzz")),
        ("win\\dows.lp", right("b")),
    ]);
    let at = archive.windows(3).position(|bytes| bytes == b"zzz");
    archive[at.unwrap()] = b'y';
    desk.write("in.zip", &archive);
    let graded = desk.run("grade $P in.zip --format csv --feedback pages");
    assert_eq!(
        columns(&graded, &["name", "status"]),
        ["damaged|unreadable", "up|correct", "win-dows|correct"]
    );
    assert!(desk.0.path().join("pages/up.html").exists());

    let names = (0..=10_000).map(|number| number.to_string()).collect_vec();
    let many = names.iter().map(|name| (&**name, String::new()));
    let twice = zipped(&[("ada.lp", String::new()), ("bob.lp", String::new())]);
    let mut renamed = twice.clone();
    for at in twice.windows(3).positions(|bytes| bytes == b"bob") {
        renamed[at..at + 3].copy_from_slice(b"ada");
    }
    for (archive, cause) in [
        (
            archive[..500].to_vec(),
            "in.zip: the archive cannot be read",
        ),
        (zipped(&many.collect_vec()), "more than 10000 entries"),
        (renamed, "the same name"),
    ] {
        desk.write("in.zip", archive);
        let refused = desk.run("grade $P in.zip");
        assert!(
            refused.code == 2 && refused.err.contains(cause),
            "{}",
            refused.err
        );
    }
}

#[test]
fn comments_and_layout_do_not_hide_a_copy() {
    let unnamed = right("a").replace(" a:", " ");
    let files = [
        ("ada.lp", unnamed.clone()),
        ("ben.lp", right("b")),
        (
            "cy.lp",
            format!("\\ mine\n\n{unnamed}")
                .replace(" + ", "  +1.0 ")
                .replace('\n', "\r\n"),
        ),
        ("di.lp", right("cell_1_1").replace("\\", "\\ mine")),
        ("ed.lp", wrong("b")),
    ];
    let desk = Desk::new("", &files);
    for threads in [1, 4] {
        let graded = desk.run(&format!("grade $P in --format csv --threads {threads}"));
        assert_eq!(
            columns(&graded, &["mark", "same_as"]),
            ["1|in/cy.lp", "1|", "1|in/ada.lp", "1|export", "0|"]
        );
    }
    let records = desk.run("grade $P in --format json").records();
    assert!(records[3]["same_as"] == "export" && records[1].get("same_as").is_none());
}

#[test]
fn every_export_of_the_puzzle_is_known_and_none_of_another() {
    let killer = r#"{"size": 4, "givens": "1...............",
        "cages": [{"sum": 7, "cells": ["r2c1", "r2c2"]}]}"#;
    let budget = Budget::default();
    // The grade does not matter here.
    let request: GradeRequest = serde_json::from_str(r#"{"time_limit": 0}"#).unwrap();
    for text in [SMALL, killer] {
        let puzzle: Puzzle = text.parse().unwrap();
        let other: Puzzle = text.replacen("1...", "2...", 1).parse().unwrap();
        let [own, other] =
            [puzzle.clone(), other].map(|one| Class::new(request.clone(), vec![one]).unwrap());
        for (formulation, givens, cages, format) in iproduct!(
            ["binary", "sums", "big-m", "packing"],
            ["rows", "bounds", "eliminate"],
            ["combinations", "sum"],
            ModelFormat::ALL
        ) {
            let options =
                serde_json::json!({"formulation": formulation, "givens": givens, "cages": cages});
            let options: ModelOptions = serde_json::from_value(options).unwrap();
            let model = files::write(&Model::with_options(&puzzle, &options).unwrap(), format);
            let same_as =
                |class: &Class| class.grade("", &[], || Ok(model.clone()), &budget).same_as;
            assert_eq!(
                same_as(&own).as_deref(),
                Some("export"),
                "{options:?} {format:?}"
            );
            assert_eq!(same_as(&other), None, "{options:?} {format:?}");
        }
    }
}
