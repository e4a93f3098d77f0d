//! Where `-o` writes, and what a stopped command leaves behind.
#![cfg(unix)]

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use crate::common::{SOLUTION, UNIQUE, run};

/// A shell in `folder`, where `$S` is the command and `$P` a puzzle.
fn shell(folder: &Path, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).current_dir(folder);
    shell.env("S", env!("CARGO_BIN_EXE_sudoku-ilp"));
    shell.env("P", UNIQUE);
    shell
}

pub fn run_in(folder: &Path, script: &str) -> Output {
    shell(folder, script).output().unwrap()
}

/// Hidden files count too, since a draft is one.
fn files_in(folder: &Path) -> usize {
    folder.read_dir().map_or(0, Iterator::count)
}

/// Starts `script`, whose command waits for input, and returns once that has made its draft.
fn writing(folder: &Path, script: &str) -> Child {
    let child = shell(folder, script).stdin(Stdio::piped()).spawn().unwrap();
    while files_in(folder) == 0 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child
}

fn send(signal: &str, child: &Child) {
    let sent = run_in(Path::new("."), &format!("kill -{signal} {}", child.id()));
    assert!(sent.status.success());
}

#[test]
fn a_descriptor_is_written_as_the_shell_opened_it() {
    let folder = tempfile::tempdir().unwrap();
    for script in [
        "echo a > log; $S convert $P -o /dev/stdout >> log; echo b >> log",
        "echo a > log; $S convert $P -o /dev/stderr 2>> log; echo b >> log",
        "echo a > log; $S convert $P -o /dev/fd/3 3>> log; echo b >> log",
        "{ echo a; $S convert $P -o /dev/fd/1; echo b; } > log",
        "ln -s /dev/stdout out; { echo a; $S convert $P -o out; echo b; } > log",
    ] {
        run_in(folder.path(), script);
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        assert_eq!(log, format!("a\n{UNIQUE}\nb\n"), "{script}");
    }
}

#[test]
fn links_stay_links_whether_or_not_their_file_exists() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("deep")).unwrap();
    symlink("deep/second", path("first")).unwrap();
    symlink("../real.txt", path("deep/second")).unwrap();
    symlink("circle", path("circle")).unwrap();
    for _ in 0..2 {
        run_in(folder.path(), "$S convert $P -o first");
        assert!(path("first").is_symlink() && path("deep/second").is_symlink());
        assert_eq!(fs::read_to_string(path("real.txt")).unwrap().trim(), UNIQUE);
    }
    let circle = run_in(folder.path(), "$S convert $P -o circle");
    assert!(circle.status.code() == Some(2) && path("circle").is_symlink());
}

#[test]
fn a_name_must_fit_what_is_written() {
    for (command, code) in [
        ("export $P -o m.pdf", 2),
        ("export $P -o m.json", 2),
        ("export --size 4 --as mps -o m.DOCX", 2),
        ("convert $P -o g.eps", 2),
        ("convert $P --format json -o g.numbers", 2),
        ("convert $P -o g.tiff", 2),
        ("convert $P -o g.ipuz", 2),
        ("export $P -o m.gms", 2),
        ("solve $P -o r.res", 0),
        ("validate $P -o r.xml", 2),
        ("generate -o g.gif", 2),
        ("explain tiny --format text -o l.pdf", 2),
        ("export $P --as mps -o m.lp", 2),
        ("export $P --as xlsx -o m.txt", 2),
        ("export $P --as pulp -o m.pyomo", 2),
        ("explain tiny --format json -o l.html", 2),
        ("print $P --as html -o p.rtf", 2),
        ("validate $P --format json -o r.csv", 2),
        ("convert $P --format csv -o g.json", 2),
        ("export $P --as lp-solve -o m.lp-solve", 0),
        ("export $P --as lp-solve -o m.lp", 0),
        ("export $P -o m.model", 0),
        ("explain tiny -o x.log", 0),
        ("explain tiny --format html -o l.htm", 0),
        ("print $P --as svg -o g.out", 0),
        ("validate $P -o r.results", 0),
        ("convert $P -o g.backup", 0),
        ("export $P -o m.MPS", 0),
        ("export $P -o m.txt", 0),
        ("export $P -o v1.pdf/", 0),
        ("validate $P -o week.12", 0),
        ("convert $P -o tmp.h3Xk9QzL0a", 0),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let ran = run_in(folder.path(), &format!("$S {command}"));
        let outcome = (ran.status.code(), files_in(folder.path()));
        assert_eq!(outcome, (Some(code), usize::from(code == 0)), "{command}");
    }
}

#[test]
fn a_failed_export_has_written_what_its_summary_counts() {
    let folder = tempfile::tempdir().unwrap();
    let script = "mkdir -p m/0003-puzzle.lp; $S export $P $P $P $P -o m/ --threads 1";
    let ran = run_in(folder.path(), script);
    assert_eq!(ran.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&ran.stderr).contains("2 exported"));
    for name in ["m/0001-puzzle.lp", "m/0002-puzzle.lp"] {
        assert!(folder.path().join(name).is_file());
    }
}

#[test]
fn a_signal_leaves_no_draft_and_ends_the_process() {
    for (name, number) in [("TERM", 15), ("HUP", 1)] {
        let folder = tempfile::tempdir().unwrap();
        // The tests themselves may run under `nohup`.
        let script = "exec env --default-signal $S convert -o out.txt";
        let mut child = writing(folder.path(), script);
        let _input_stays_open = child.stdin.take();
        send(name, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(files_in(folder.path()), 0);
    }
}

#[test]
fn under_nohup_a_hangup_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = writing(folder.path(), "trap '' HUP; exec $S convert -o out.txt");
    send("HUP", &child);
    writeln!(child.stdin.take().unwrap(), "{UNIQUE}").unwrap();
    assert!(child.wait().unwrap().success());
    assert!(folder.path().join("out.txt").is_file());
}

fn table() -> String {
    let several = format!("1{}", ".".repeat(80));
    format!(
        "Title;Date;Puzzle;Solution\nOne;2026-01-05;{UNIQUE};{SOLUTION}\nTwo;2026-01-12;{several};\n"
    )
}

#[test]
fn a_filtered_table_keeps_its_columns() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("table.csv"), table()).unwrap();
    let expected: String = table().split_inclusive('\n').take(2).collect();
    for target in ["-o kept.csv", "> kept.csv", "table.csv -o kept.csv"] {
        let script = format!("$S validate --only unique table.csv {target}; uniq kept.csv");
        let kept = run_in(folder.path(), &script).stdout;
        assert_eq!(String::from_utf8(kept).unwrap(), expected, "{target}");
    }
    let mixed = run_in(folder.path(), "$S convert table.csv $P -o mixed.csv");
    assert!(String::from_utf8_lossy(&mixed.stderr).contains("no row under its header"));
    assert_eq!(mixed.status.code(), Some(2));
}

#[test]
fn a_table_that_is_written_again_keeps_what_its_rows_did_not_state() {
    let butterfly = run(&["generate", "--layout", "butterfly", "--seed", "1"], "");
    let rows = butterfly.records()[0]["givens"].to_string();
    let cells = rows.replace(|c: char| !c.is_ascii_digit(), "");
    let solved = r#""{""givens"": ""1.....2..3.....4"", ""solution"": ""1243342143122134""}""#;
    for (text, options) in [
        (table(), &["--rule", "anti-king"][..]),
        (table(), &["--add", "r1c1 > 2"]),
        (
            format!("Title;Date;Puzzle\nOne;2026-01-05;{solved}\n"),
            &["--add", "r1c1 > 2"],
        ),
        (format!("Anti-knight puzzles\n\n{}", table()), &[]),
        (
            format!("Title;Date;Puzzle\nOne;2026-01-05;{cells}\n"),
            &["--layout", "butterfly"],
        ),
    ] {
        let written = run(&[&["convert"], options].concat(), &*text).out;
        assert!(written.contains("\nOne;2026-01-05;"), "{written}");
        let before = run(&[&["convert", "--format", "json"], options].concat(), text);
        let after = run(&["convert", "--format", "json"], written);
        assert_eq!((after.code, after.out), (0, before.out));
    }
    let whole = "Title,Puzzle\nDiagonal,..1.4.......13..\nTwo,.Thermo~R1C1~R1C2\n";
    assert_eq!(run(&["convert"], whole).out, whole);
}

#[test]
fn only_a_format_that_is_asked_for_loses_anything_and_says_what() {
    let folder = tempfile::tempdir().unwrap();
    let whole = run(&["convert", "--format", "json"], table());
    assert!(whole.out.contains("\"solution\"") && whole.err.contains("the column \"Date\""));
    fs::write(folder.path().join("in.json"), &whole.out).unwrap();
    for name in ["a", "a.txt", "a.csv", "a.ss", "a.sdk", "a.xml"] {
        let script = format!("$S convert in.json -o {name}; $S convert {name} --format json");
        let back = run_in(folder.path(), &script).stdout;
        assert_eq!(String::from_utf8(back).unwrap(), whole.out, "{name}");
    }
    let bare = run(&["convert", "--format", "line"], whole.out);
    assert_eq!(bare.lines()[0], UNIQUE);
    assert!(
        bare.err
            .contains("leaves out the stored solution and the title")
    );
}

#[test]
fn export_with_a_size_reads_a_pipe_that_holds_a_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let model = |script| run_in(folder.path(), script).stdout;
    let (puzzle, empty) = (model("$S export $P"), model("$S export --size 9"));
    assert!(!empty.is_empty() && puzzle.len() > empty.len());
    assert_eq!(model("echo $P | $S export --size 9"), puzzle);
    assert_eq!(model("echo $P > p; $S export --size 9 < p"), puzzle);
    assert_eq!(model("true | $S export --size 9"), empty);
    assert_eq!(model("(sleep 1; echo $P) | $S export --size 9"), puzzle);
}

#[test]
fn no_file_that_is_read_is_written_over() {
    let font = Path::new("src/render/font/Arimo-Bold.ttf").canonicalize();
    let font = format!("cp '{}' f", font.unwrap().display());
    for (make, command) in [
        ("echo 'r1c1 < r1c2' > f", "solve $P --add f"),
        ("echo 'r1c1 < r1c2' > f", "validate $P --add f"),
        ("echo 'r1c1 < r1c2' > f", "export $P --add f"),
        ("echo 'r1c1 < r1c2' > f", "explain tiny --add f"),
        ("echo 'r1c1 < r1c2' > f", "print $P --as html --add f"),
        ("echo 'r1c1 < r1c2' > f", "generate --size 4 --add f"),
        ("echo Ada > f", "generate --size 4 --roster f"),
        ("echo $P > f", "select $P --not-in f"),
        ("echo $P > f", "convert < f"),
        ("echo $P > f", "check $P f"),
        ("$S solve $P --format line > f", "export $P --exclude f"),
        ("$S export $P > f", "grade $P f"),
        ("$S export $P > f", "grade $P ."),
        ("echo m > f; $S export $P > m", "grade $P m --roster f"),
        (&font, "print $P --as pdf --font f"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        run_in(folder.path(), &format!("{make}; ln -s f .link"));
        let read = || fs::read(folder.path().join("f")).unwrap();
        let before = read();
        for output in ["-o f", "-o ./.link", ">> f"] {
            let ran = run_in(folder.path(), &format!("$S {command} {output}"));
            let said = String::from_utf8_lossy(&ran.stderr);
            assert!(said.contains("also an input"), "{command} {output}: {said}");
            assert_eq!((ran.status.code(), &read()), (Some(2), &before));
        }
    }
}

#[test]
fn every_document_gives_the_notice_of_unread_rules() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = r#"{"givens": "1.....2..3.....4", "unread": ["a circle"]}"#;
    fs::write(folder.path().join("p.json"), puzzle).unwrap();
    let notice = "covers only the row, column and block rules (not read: a circle)";
    for command in [
        "validate p.json",
        "export p.json -o m.lp",
        "grade p.json m.lp",
        "grade p.json m.lp m.lp --format line",
        "grade p.json m.lp -o marks.csv 2> /dev/null; cat marks.csv",
        "grade p.json m.lp --feedback f > /dev/null 2>&1; cat f/m.html",
        "check p.json",
        "check p.json 1.....2..3.....4",
        "print p.json -o p.html",
        "print p.json -o grids/",
        "explain p.json -o l.json",
        "explain p.json --compare",
    ] {
        let ran = run_in(folder.path(), &format!("$S {command}"));
        let said = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
        assert!(said.contains(notice), "{command}: {said}");
    }
    let graded = run_in(folder.path(), "$S grade p.json m.lp --format json");
    let record: serde_json::Value = serde_json::from_slice(&graded.stdout).unwrap();
    assert_eq!(record["unread"][0], "a circle");
}
