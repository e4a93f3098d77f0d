//! What is set against what.

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;
use sudoku_ilp::{Engine, Judge, Puzzle, Question};

use crate::measure::{PRODUCT, Program, Table};
use crate::sets::{Sample, Set};

const MILLION: usize = 1_000_000;
/// Classic samples are sized to keep the product busy this long, so that start-up does not count.
const SECONDS: f64 = 0.2;
/// The seconds that a solver of the integer program gets for one puzzle.
const PATIENCE: &str = "5";
const ENGINES: [&str; 3] = ["sat", "ilp", "tree"];

fn ours<'a>(name: &'a str, arguments: &str) -> Program<'a> {
    Program::new(name, PRODUCT, arguments)
}

fn one_thread(work: &str) -> Program<'static> {
    ours(
        "one thread",
        &format!("{work} FILE --format line --threads 1"),
    )
}

fn two_threads(work: &str) -> Program<'static> {
    ours(
        "two threads",
        &format!("{work} FILE --format line --threads 2"),
    )
}

fn library<'a>(name: &'a str, call: &str) -> Program<'a> {
    let this = std::env::current_exe().unwrap().display().to_string();
    Program::new(name, &this, &format!("--library {call} FILE")).timing_itself()
}

fn python(call: &str) -> Program<'static> {
    let arguments = format!("benches/compare/module.py {call} FILE");
    Program::new("the module", "python3", &arguments).timing_itself()
}

fn the_crate(arguments: &str) -> Program<'static> {
    Program::new("`sudoku` crate", "sudoku-crate", arguments)
}

/// A row for each of these `engines` of the integer program, against the faster of two ways to use CP-SAT.
/// `question` is `validate` or the limit of a count.
fn against_cp_sat(table: &Table, sample: &Sample, question: &str, engines: &[&str]) {
    let (work, command) = match question {
        "validate" => (question.to_owned(), question.to_owned()),
        limit => (format!("count {limit}"), format!("count --limit {limit}")),
    };
    let cp_sat = |name, method| {
        let peer = Program::new(name, "python3", "benches/peers/cpsat_exported.py");
        let words = [PRODUCT, method, question, PATIENCE, "FILE"].into_iter();
        words.fold(peer, Program::with_argument).timing_itself()
    };
    let engines = engines.iter().map(|engine| {
        let program = one_thread(&format!(
            "{command} --engine {engine} --time-limit {PATIENCE}"
        ));
        (format!("{engine}, {work}"), program.giving_up())
    });
    let peers = [
        cp_sat("CP-SAT, by cuts", "cuts"),
        cp_sat("CP-SAT, enumerating", "enumerate"),
    ];
    table.rows(sample, &engines.collect_vec(), &peers);
}

pub fn classic(table: &Table, set: &Set, peer: Option<&Path>) {
    let (all_unique, rate) = set.survey();
    let large = set.sample((rate * SECONDS) as usize);
    let peer = peer.map(|path| Program::new("the given peer", &path.to_string_lossy(), "FILE"));
    let programs = [one_thread("validate"), the_crate("validate FILE")];
    table.row(
        "validate",
        &large,
        &programs.into_iter().chain(peer).collect_vec(),
    );
    if all_unique {
        table.row(
            "solve",
            &large,
            &[one_thread("solve --engine native"), the_crate("solve FILE")],
        );
    }
    table.row(
        "two threads, validate",
        &large,
        &[two_threads("validate"), one_thread("validate")],
    );
    let json = ours("JSON", "validate FILE --format json --threads 1").answering(|records| {
        let status = |record| {
            serde_json::from_str::<serde_json::Value>(record).unwrap()["status"]
                .as_str()
                .unwrap()
                .to_owned()
        };
        records
            .lines()
            .map(|record| status(record) + "\n")
            .collect()
    });
    table.row(
        "JSON, validate",
        &large,
        &[
            json,
            Program::new(
                "line output",
                PRODUCT,
                "validate FILE --format line --threads 1",
            ),
        ],
    );

    let medium = set.sample(large.count / 10);
    for call in ["batch", "single"] {
        table.row(
            &format!("library, {call}"),
            &medium,
            &[
                library("the library", call),
                the_crate("library FILE").timing_itself(),
            ],
        );
    }

    let command = ours("the command", "validate FILE --format line --threads 1");
    table.row("Python, batch", &large, &[python("batch"), command]);
    let singly = [python("single"), library("the library", "single")];
    table.row("Python, single", &set.sample(large.count / 50), &singly);

    let few = set.sample(if table.is_brief { 50 } else { 100 });
    against_cp_sat(table, &few, "validate", &ENGINES[1..]);
    // On so few, start-up would be a fifth of this engine's time.
    against_cp_sat(table, &set.sample(300), "validate", &ENGINES[..1]);
    if all_unique {
        // The scales differ, so all that can agree is that each puzzle got a rating.
        let rated = one_thread("rate").answering(|lines| {
            lines
                .lines()
                .filter(|line| line.starts_with(char::is_numeric))
                .count()
                .to_string()
        });
        let qqwing = Program::new("qqwing", "qqwing", "--solve --stats --csv")
            .answering(|rows| rows.lines().skip(1).count().to_string());
        table.row(
            "rate",
            &set.sample((large.count / 200).clamp(20, 2000)),
            &[rated, qqwing],
        );
        distinct(table, set);
    }
}

/// A set is followed by a tenth of it in disguise. Both must keep the same of the set, and the
/// product none of the copies. The crate misses a few on some sets, which is not held against it.
fn distinct(table: &Table, set: &Set) {
    let copies = set.shuffled().puzzles.into_iter().step_by(10);
    let mixed = Set {
        path: None,
        name: set.name.clone(),
        puzzles: set.puzzles.iter().cloned().chain(copies).collect(),
    };
    let as_line = |puzzle: &Puzzle| puzzle.givens().digits().iter().join("").replace('0', ".");
    let originals: HashSet<String> = set.puzzles.iter().map(as_line).collect();
    let theirs = the_crate("distinct FILE").answering(|kept| {
        let kept = kept.lines().filter(|&line| originals.contains(line));
        kept.flat_map(|line| [line, "\n"]).collect()
    });
    table.row(
        "select, distinct",
        &mixed.sample(mixed.puzzles.len()),
        &[one_thread("select --distinct"), theirs],
    );
}

pub fn variant(table: &Table, set: &Set) {
    let cp_sat = Program::new(
        "CP-SAT, inside the solver",
        "python3",
        "benches/peers/cpsat.py FILE",
    )
    .timing_itself();
    table.row(
        "validate",
        &set.sample(set.puzzles.len()),
        &[one_thread("validate"), cp_sat],
    );
}

/// The whole process against the time inside the peer, and then the puzzle that compares worst.
pub fn against_iss(table: &Table, sample: &Sample, checkout: &Path) {
    let peer = Program::new("ISS, inside the solver", "node", "benches/peers/iss.mjs");
    let peer = peer
        .with_argument(&checkout.display().to_string())
        .with_argument("FILE");
    let each = library("the library", "each").aside();
    let programs = [one_thread("validate"), peer.timing_itself(), each];
    if let [_, theirs, ours] = &table.row_with_laps("validate", sample, &programs)[..] {
        let pairs = (1..).zip(ours.iter().zip(theirs));
        let lag = |(ours, theirs): (&f64, &f64)| ours - theirs;
        let (number, (ours, theirs)) = pairs.max_by(|a, b| lag(a.1).total_cmp(&lag(b.1))).unwrap();
        let [ours_took, theirs_took] = [*ours, *theirs].map(Duration::from_secs_f64);
        println!(
            "| validate, the least lead | {}, number {number} | 1 | {ours_took:.1?} | | ISS | {theirs_took:.1?} | | {:.2} |",
            sample.name,
            theirs / ours
        );
    }
    let programs = [two_threads("validate"), one_thread("validate")];
    table.row("two threads, validate", sample, &programs);
}

pub fn variant_model(table: &Table, set: &Set) {
    against_cp_sat(
        table,
        &set.sample(set.puzzles.len().min(60)),
        "validate",
        &ENGINES,
    );
}

pub fn cages(table: &Table, set: &Set) {
    let programs = [
        library("combinations", "combinations"),
        library("weighted sums", "sums"),
    ];
    table.row("ilp, cages as combinations", &set.sample(10), &programs);
}

pub fn counting(table: &Table) {
    let everyday = Set::generate("everyday", "--count 10000");
    let loose = everyday.loosened("eight clues short", 8);
    let judge = Judge::new(Engine::Native);
    let has_many = |puzzle: &&Puzzle| {
        !judge
            .ask(puzzle, Question::Count(10 * MILLION as u64))
            .exact
    };
    let puzzle = loose.puzzles.iter().find(has_many).unwrap();
    let many = Set {
        name: loose.name.clone(),
        path: None,
        puzzles: vec![puzzle.clone()],
    }
    .sample(1);

    let counted = || the_crate(&format!("count FILE {MILLION}"));
    table.row(
        "count, a million",
        &many,
        &[one_thread(&format!("count --limit {MILLION}")), counted()],
    );
    let work = format!("count --limit {}", 10 * MILLION);
    table.row(
        "two threads, count",
        &many,
        &[two_threads(&work), one_thread(&work)],
    );

    let all =
        one_thread(&format!("solve --engine native --all --limit {MILLION}")).answering(|lines| {
            assert!(lines.lines().is_sorted_by(|earlier, later| earlier < later));
            format!(
                "{}+\n",
                lines.lines().filter(|line| solves(puzzle, line)).count()
            )
        });
    table.row("list, a million in order", &many, &[all, counted()]);
    let nth = one_thread(&format!("solve --engine native --nth {MILLION}")).answering(|line| {
        let mut place = 0;
        let wanted = line.parse::<Puzzle>().unwrap();
        judge.list(puzzle, MILLION as u64 + 1, |solution| {
            place += usize::from(solution <= wanted.givens())
        });
        assert!(solves(puzzle, line));
        format!("{place}+\n")
    });
    table.row("nth, the millionth", &many, &[nth, counted()]);

    against_cp_sat(
        table,
        &everyday.loosened("four clues short", 4).sample(3),
        "100",
        &ENGINES,
    );
    if table.wants("stream") && !table.is_brief {
        table.row(
            "stream",
            &everyday.sample(10 * MILLION),
            &[one_thread("validate"), the_crate("validate FILE")],
        );
    }
}

fn solves(puzzle: &Puzzle, line: &str) -> bool {
    puzzle.is_solution(line.parse::<Puzzle>().unwrap().givens())
}

pub fn making(table: &Table) {
    let made = |name: &str, count| Sample {
        name: name.into(),
        count,
        file: tempfile::NamedTempFile::new().unwrap(),
    };
    let generate = |options: &str| {
        ours(
            "sudoku-ilp",
            &format!("generate --seed 1 --threads 1 {options}"),
        )
        .answering(statuses)
    };
    let programs = [
        generate("--count 20000"),
        the_crate("generate 20000").answering(statuses),
    ];
    table.row("generate", &made("minimal", 20_000), &programs);
    for (difficulty, level) in [
        ("easy", "easy"),
        ("medium", "intermediate"),
        ("expert", "expert"),
    ] {
        let qqwing = Program::new(
            "qqwing",
            "qqwing",
            &format!("--generate 200 --one-line --difficulty {level}"),
        );
        let programs = [
            generate(&format!("--count 200 --difficulty {difficulty}")),
            qqwing.answering(statuses),
        ];
        table.row("generate", &made(difficulty, 200), &programs);
    }

    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [our_folder, their_folder] = [0, 1].map(|side| folders[side].path());
    let export = ours(
        "sudoku-ilp",
        &format!("export FILE --threads 1 -o {}", our_folder.display()),
    );
    let theirs = Program::new(
        "PuLP",
        "python3",
        &format!("benches/peers/pulp_peer.py {} FILE", their_folder.display()),
    );
    let programs = [
        export.answering(|_| solved_by_glpk(our_folder)),
        theirs.answering(|_| solved_by_glpk(their_folder)),
    ];
    table.row(
        "export",
        &Set::generate("everyday", "--count 200").sample(200),
        &programs,
    );
}

/// What the crate says of each puzzle.
fn statuses(puzzles: &str) -> String {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(puzzles.as_bytes()).unwrap();
    let judged = Command::new("sudoku-crate")
        .arg("validate")
        .arg(file.path())
        .output()
        .unwrap();
    String::from_utf8(judged.stdout).unwrap()
}

/// How many of the model files GLPK solves.
fn solved_by_glpk(folder: &Path) -> String {
    let solves = |file: &std::fs::DirEntry| {
        let log = Command::new("glpsol")
            .arg("--lp")
            .arg(file.path())
            .output()
            .unwrap()
            .stdout;
        String::from_utf8_lossy(&log).contains("INTEGER OPTIMAL SOLUTION FOUND")
    };
    let solved = folder
        .read_dir()
        .unwrap()
        .map(Result::unwrap)
        .filter(solves)
        .count();
    assert!(solved > 0, "GLPK solves nothing in {}", folder.display());
    solved.to_string()
}
