//! Objectives that were asked for, that were not, and that do the work of a constraint.

use itertools::{Itertools, iproduct};
use serde_json::Value;

use crate::common::{puzzle, run};
use crate::marking::grade::formulations::{SMALL, assert_correct, assert_says};
use crate::marking::grade::student::{NAMINGS, Row, Student, graded, point_of};

/// It has several solutions.
const LOOSE: &str = "2.....4..1......";

fn with_objective(model: &Student, objective: &str) -> String {
    model.lp(NAMINGS[0]).replace("Minimize\n obj:", objective)
}

fn digit(cell: &str, sign: i32) -> String {
    (1..=4)
        .map(|d| format!("{:+} x_{cell}_{d}", sign * d))
        .join(" ")
}

fn record(objective: &str, options: &[&str]) -> Value {
    let model = with_objective(&Student::standard(&puzzle(LOOSE)), objective);
    let arguments = [&["grade", LOOSE, "-", "--format", "json"], options].concat();
    run(&arguments, model).records().remove(0)
}

#[test]
fn the_share_of_eliminated_givens_may_be_dropped_with_the_constant() {
    let objective = ["--maximize", "r1c1 + r1c2 + r1c3 + r2c2 + r3c3"];
    let export = ["export", SMALL, "--givens", "eliminate", "--as", "lp-solve"];
    let model = run(&[&export[..], &objective].concat(), "").out;
    let status =
        |objective: &[&str]| run(&[&["grade", SMALL, "-"], objective].concat(), &*model).code;
    assert_eq!(
        [status(&objective), status(&["--maximize", "r4c1"])],
        [0, 1]
    );
}

#[test]
fn an_objective_is_graded_as_a_part() {
    for (objective, status) in [
        (format!("Maximize\n {}", digit("4_4", 1)), "correct"),
        (format!("Minimize\n {}", digit("4_4", -1)), "correct"),
        (format!("Minimize\n {}", digit("4_4", 1)), "wrong"),
        (format!("Maximize\n {}", digit("3_4", 1)), "wrong"),
        ("Minimize\n obj:".into(), "wrong"),
    ] {
        let record = record(&objective, &["--maximize", "r4c4"]);
        let statuses = record["parts"].as_array().unwrap().iter();
        let statuses = statuses.map(|part| &part["status"]).collect_vec();
        assert_eq!(
            statuses,
            ["correct", "correct", status],
            "{objective}: {record}"
        );
        assert_eq!(record["status"], status);
    }
}

#[test]
fn an_absent_objective_is_blamed_on_no_solution() {
    let record = record("Minimize\n obj:", &["--maximize", "r4c4"]).to_string();
    assert!(record.contains("the model has no objective"), "{record}");
    assert!(!record.contains("such solution"), "{record}");
}

#[test]
fn an_objective_may_be_an_auxiliary_variable() {
    let at_most = |more: &str| {
        format!(
            "Maximize\n z\nSubject To\n z {} {more} <= 0",
            digit("4_4", -1)
        )
    };
    for (objective, asked, status) in [
        (at_most(""), "r4c4", "correct"),
        (at_most(""), "r4c4 + 5", "correct"),
        (at_most(""), "r3c4", "wrong"),
        (at_most("- 0.5 x_1_1_2"), "r4c4", "wrong"),
    ] {
        let model = Student::standard(&puzzle(LOOSE)).lp(NAMINGS[0]);
        let model = model.replace("Minimize\n obj:\nSubject To", &objective);
        let ran = run(
            &["grade", LOOSE, "-", "--format", "json", "--maximize", asked],
            model,
        );
        assert_eq!(
            ran.records()[0]["status"],
            status,
            "{objective}: {}",
            ran.out
        );
    }
}

#[test]
fn a_verdict_says_that_an_objective_was_ignored() {
    let ignores = |objective: &str| {
        record(objective, &[])["reason"]
            .to_string()
            .contains("ignored")
    };
    assert!(ignores(&format!("Maximize\n {}", digit("4_4", 1))));
    assert!(!ignores("Minimize\n obj:"));
}

#[test]
fn slack_is_right_only_if_it_is_minimised() {
    let (small, model) = (puzzle(SMALL), Student::standard(&puzzle(SMALL)));
    let slacks = (0..64).map(|row| format!("s{row}")).join(" + ");
    let with_slack = |objective: &str| {
        (0..64).fold(with_objective(&model, objective), |text, row| {
            text.replace(&format!(" c{row}: "), &format!(" c{row}: s{row} "))
        })
    };
    assert_correct(&small, &with_slack(&format!("Minimize\n {slacks}")));
    for objective in ["Minimize\n obj:".into(), format!("Maximize\n {slacks}")] {
        assert_eq!(
            graded(&small, &with_slack(&objective)).status.name(),
            "wrong"
        );
    }
}

#[test]
fn an_objective_may_keep_the_givens() {
    let (small, mut model) = (puzzle(SMALL), Student::standard(&puzzle(SMALL)));
    model.rows.truncate(64);
    let givens = point_of(small.givens())
        .into_keys()
        .map(NAMINGS[0])
        .collect_vec();
    let keeping =
        |givens: &[String]| with_objective(&model, &format!("Maximize\n {}", givens.join(" + ")));
    assert_correct(&small, &keeping(&givens));
    assert_says(&small, &keeping(&givens[1..]), "1 in r1c1");
}

#[test]
fn a_no_good_cut_that_was_left_in_is_recognised() {
    let (small, mut model) = (puzzle(SMALL), Student::standard(&puzzle(SMALL)));
    let digits = "1243342143122134"
        .bytes()
        .map(|digit| usize::from(digit - b'0'));
    let solution = iproduct!(0..4, 0..4)
        .zip(digits)
        .map(|((r, c), d)| (r, c, d));
    model.rows.push(Row {
        sense: "<=",
        side: 15,
        ..Row::once(solution)
    });
    assert_says(&small, &model.lp(NAMINGS[0]), "`c68` is a no-good cut");
}
