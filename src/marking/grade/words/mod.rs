//! Puts the findings into the student's own names, with what repeats said once.

mod clues;
mod core;
mod figures;
mod forbidden;
mod variables;
mod vocabulary;

use itertools::Itertools;

use super::checks::{Basis, Findings, Missing, OBJECTIVE, TooLoose, WrongObjective};
use super::example::{self, Example, Meets};
use super::hand_in::{HandIn, RowKind, places_of};
use super::outcome::{Fault, Grade, Part, Status};
use super::tightness;
use crate::ilp::matrix::TOLERANCE;
use crate::puzzle::listed;
use clues::LooseClue;
use vocabulary::number;

pub fn grade(findings: &Findings) -> Grade {
    let (hand_in, parts) = (findings.hand_in, findings.parts());
    let severity = findings.severity();
    let mut grade = match (severity.wrong, severity.unknown) {
        (0, 0) => correct(findings),
        (0, _) => unknown(findings, &parts),
        _ => wrong(findings),
    };
    let is_used =
        hand_in.kinds.contains(&RowKind::Objective) || findings.standard.objective.is_some();
    if !is_used && !hand_in.gain().terms.is_empty() {
        grade.reason += "; its objective was ignored, since none was asked for";
    }
    let share = (parts.len() - severity.wrong) as f64 / parts.len() as f64;
    grade.score = (severity.unknown == 0).then_some(share);
    Grade { parts, ..grade }
}

fn wrong(findings: &Findings) -> Grade {
    let (hand_in, standard) = (findings.hand_in, findings.standard);
    let (mut grade, mut clauses) = (Grade::new(Status::Wrong, ""), Vec::new());
    if let Some((tight, grid)) = example::forbidden(findings) {
        let (is_solution, is_valid) =
            (standard.puzzle.is_solution(&grid), standard.is_valid(&grid));
        clauses.push(match (is_solution, is_valid) {
            (true, _) if standard.solution_count == Some(1) => "it forbids the puzzle's solution",
            (true, _) => "it forbids one of the puzzle's solutions",
            (_, true) => "it forbids a valid grid, so it fits this puzzle by luck at best",
            _ => "it asks more than the clues do, so it fits this puzzle by luck at best",
        });
        let figure = figures::forbidden(hand_in, tight.group, &grid);
        grade.counterexamples.push(figure);
        grade.forbids = is_valid.then_some(grid);
        grade.faults = forbidden::faults(hand_in, &findings.too_tight);
    }
    if let Some(example) = example::allowed(findings) {
        clauses.push(match (example.meets, clauses.is_empty()) {
            (Meets::All, _) => "it allows a point that is no solution",
            (Meets::AllButGivens, true) => "with its givens off it allows a point that is no valid grid, so it fits this puzzle by luck at best",
            (Meets::AllButGivens, false) => "with its givens off it allows a point that is no valid grid",
            (Meets::OwnConstraints, true) => "it does not state every rule, so it fits this puzzle by luck at best",
            (Meets::OwnConstraints, false) => "it does not state every rule",
        });
        let values = hand_in.matrix.columns.iter().zip(&example.point);
        let own = values
            .filter(|(column, value)| !column.name.is_empty() && value.abs() > TOLERANCE / 1e3);
        // Twelve places drop a solver's noise, and keep a third exact enough for any row.
        let own =
            own.map(|(column, value)| (column.name.to_string(), (value * 1e12).round() / 1e12));
        grade.allows = (example.meets != Meets::OwnConstraints).then(|| own.collect());
        grade.without_givens = example.meets == Meets::AllButGivens;
        let figure = figures::allowed(hand_in, &example, &findings.too_loose[0].missing);
        grade.counterexamples.push(figure);
        grade.faults.extend(too_loose(findings, &example));
    }
    if let Some(wrong) = &findings.objective {
        clauses.push("its objective is not the one asked for");
        grade.faults.push(objective(hand_in, wrong));
    }
    grade.reason = clauses.join(", and ");
    grade
}

fn too_loose(findings: &Findings, example: &Example) -> Vec<Fault> {
    let hand_in = findings.hand_in;
    let (mut faults, mut givens, mut loose_clues) = (Vec::new(), Vec::new(), Vec::new());
    for TooLoose { missing, point, .. } in &findings.too_loose {
        // Where it can, a message speaks of the point that is drawn.
        let points = &[&example.point[..], point];
        match missing {
            Missing::Integrality(all) => faults.push(variables::continuous(hand_in, all, points)),
            Missing::Range(all) => faults.push(variables::out_of_range(hand_in, all, points)),
            Missing::Rows(rows) => faults.push(core::missing_rows(hand_in, rows, points)),
            Missing::Given(cell) => givens.push(*cell),
            Missing::Clue(clue, groups) => loose_clues.push(LooseClue {
                clue,
                groups,
                point,
            }),
        }
    }
    faults.extend(clues::missing_givens(findings.standard, givens));
    for of_rule in loose_clues.chunk_by(|a, b| a.clue.part() == b.clue.part()) {
        let (absent, weak): (Vec<_>, Vec<_>) =
            of_rule.iter().partition(|loose| loose.groups.is_empty());
        let has_others = findings.stated_rules.contains(&of_rule[0].clue.part());
        faults.extend((!absent.is_empty()).then(|| clues::absent(&absent, has_others)));
        faults.extend((!weak.is_empty()).then(|| clues::too_weak(hand_in, &weak)));
    }
    faults
}

fn objective(hand_in: &HandIn, wrong: &WrongObjective) -> Fault {
    if hand_in.gain().terms.is_empty() {
        return Fault::new(OBJECTIVE, "the model has no objective".into(), Vec::new());
    }
    let how = match wrong.error.map(number) {
        Some(error) => {
            let (by, way) = (error.abs(), if error > 0.0 { "better" } else { "worse" });
            format!("the objective rates a solution {by} {way} than it should")
        }
        None => "at a solution, the best value of the objective is not the one asked for".into(),
    };
    let digits = wrong.grid.digits().iter();
    let digits = digits.map(|&digit| hand_in.standard.symbol(digit)).join("");
    let message = format!("{how}. One such solution is {digits}");
    Fault::new(OBJECTIVE, message, Vec::new())
}

fn correct(findings: &Findings) -> Grade {
    let hand_in = findings.hand_in;
    let exactly = match findings.standard.solution_count {
        Some(0) => "like the puzzle it has no solution",
        Some(1) => "it allows exactly the puzzle's solution",
        _ => "it allows exactly the puzzle's solutions",
    };
    let optimum = match hand_in.kinds.contains(&RowKind::Objective) {
        true => " (counting only points at which its objective is as good as at a solution)",
        false => "",
    };
    let reason = format!("it states each rule and nothing more, so {exactly}{optimum}");
    let mut grade = Grade::new(Status::Correct, reason);
    // The rows of the standard model have nothing to be compared with.
    let mut bases = hand_in.groups.iter().map(|group| findings.basis(group));
    if bases.any(|basis| !matches!(basis, Basis::Sudoku | Basis::Fact))
        && let Some((own, usual)) = tightness::looseness(hand_in, findings.effort.budget)
    {
        let (own, usual) = (own.abs(), usual.abs());
        grade.remarks.push(format!(
            "Its LP relaxation can stray from a solution by {own:.1} cells, and that of the \
             standard model by {usual:.1}. Less is tighter."
        ));
    }
    if let Some(m) = tightness::largest_m(hand_in) {
        let (row, written, enough) = (hand_in.name_row(m.row), number(m.written), number(m.enough));
        grade.remarks.push(format!(
            "{row} has a big M of {written}, where {enough} would do. A larger M makes the \
             relaxation weaker, and rounding more harmful."
        ));
    }
    grade
}

fn unknown(findings: &Findings, parts: &[Part]) -> Grade {
    let rows = findings.hand_in.name_rows(places_of(&findings.open_groups));
    let open = parts.iter().filter(|part| part.status == Status::Unknown);
    let open = open.map(|part| part.name);
    let unproved = match (&findings.stopped, rows.is_empty()) {
        (Some(error), _) => error.to_string(),
        (None, true) => format!("the proof for these parts is too long: {}", listed(open)),
        (None, false) => format!("it is not proved that {rows} can be met wherever the clues are"),
    };
    Grade::new(Status::Unknown, format!("{unproved}; no fault was found"))
}
