//! Models that are built in other ways than the standard one, and the words for each mistake.

use itertools::{Itertools, iproduct};
use strum::VariantArray;
use sudoku_ilp::ilp::files::{self, ModelFormat};
use sudoku_ilp::ilp::{Cages, Formulation, Givens, Model, ModelOptions, RowSource};
use sudoku_ilp::marking::grade::{Grader, Status};
use sudoku_ilp::puzzle::rules::AddedRow;
use sudoku_ilp::puzzle::{Geometry, Rule, RuleInfo, Shape};
use sudoku_ilp::teach::examples;
use sudoku_ilp::{Budget, Puzzle, native};

use crate::common::random::Rng;
use crate::common::rules::with_random_rule;
use crate::common::{SOLUTION, UNIQUE, grid, puzzle};
use crate::marking::grade::student::{NAMINGS, Row, Student, graded};

pub const SMALL: &str = "1.....2..3.....4";

#[track_caller]
pub fn assert_correct(puzzle: &Puzzle, model: &str) {
    let grade = graded(puzzle, model);
    assert_eq!(grade.status, Status::Correct, "{}", grade.summary());
}

#[track_caller]
pub fn assert_says(puzzle: &Puzzle, model: &str, words: &str) {
    let grade = graded(puzzle, model);
    assert_eq!(grade.status, Status::Wrong, "{}", grade.summary());
    assert!(grade.summary().contains(words), "{}", grade.summary());
}

/// The standard model of `UNIQUE`, after `change`.
fn changed(change: impl FnOnce(&mut Vec<Row>)) -> String {
    let mut model = Student::standard(&puzzle(UNIQUE));
    change(&mut model.rows);
    model.lp(NAMINGS[0])
}

pub fn exported(
    puzzle: &Puzzle,
    format: ModelFormat,
    change: impl FnOnce(&mut ModelOptions),
) -> String {
    let mut options = ModelOptions::default();
    change(&mut options);
    files::write(&Model::with_options(puzzle, &options).unwrap(), format)
}

#[test]
fn a_model_that_means_the_same_is_correct() {
    let changes: [fn(&mut Vec<Row>); 5] = [
        |rows| rows[81..324].iter_mut().for_each(|row| row.sense = ">="),
        |rows| {
            rows.retain(|row| row.terms.len() == 1 || row.terms.iter().any(|term| term.0.2 != 9))
        },
        |rows| {
            let pairs = rows.drain(81..324).flat_map(|row| {
                row.terms
                    .into_iter()
                    .map(|term| term.0)
                    .array_combinations()
            });
            let pairs = pairs
                .map(|[a, b]| Row {
                    sense: "<=",
                    ..Row::once([a, b])
                })
                .collect_vec();
            rows.extend(pairs);
        },
        |rows| {
            for row in &mut rows[324..] {
                let (r, c, given) = row.terms[0].0;
                (row.terms, row.side) = (
                    (1..=9).map(|d| ((r, c, d), d as i32)).collect(),
                    given as i32,
                );
            }
        },
        |rows| {
            let terms = rows.drain(324..).map(|row| row.terms[0]).collect_vec();
            rows.push(Row {
                side: terms.len() as i32,
                sense: "=",
                terms,
            });
        },
    ];
    for change in changes {
        assert_correct(&puzzle(UNIQUE), &changed(change));
    }
}

#[test]
fn each_mistake_is_put_in_the_models_own_names() {
    let says =
        |change: fn(&mut Vec<Row>), words| assert_says(&puzzle(UNIQUE), &changed(change), words);
    says(
        |rows| drop(rows.drain(243..324)),
        "the 81 block equations are missing",
    );
    says(|rows| rows.truncate(324), "the 28 givens are missing");
    says(
        |rows| rows[..81].iter_mut().for_each(|row| row.side = 9),
        "`c0` says `= 9` for r1c1, where `= 1` is right",
    );
    says(
        |rows| rows[84].terms[0].0 = (0, 0, 5),
        "`c84` is nearly the constraint for the digit 4 in row 1, but it lacks `x_1_1_4` and has `x_1_1_5`",
    );
    says(
        |rows| rows[324].terms[0].0.2 = 7,
        "`c324` puts 7 in r1c3, where the puzzle gives 6",
    );
    let short = changed(|rows| {
        rows.iter_mut()
            .for_each(|row| row.terms.retain(|term| term.0.2 < 9))
    });
    let short = short
        .lines()
        .filter(|line| !line.ends_with("_9") && !line.contains(":  ="))
        .join("\n");
    assert_says(&puzzle(UNIQUE), &short, "no variable for 9 in r1c2");
    let unbounded = changed(|_| ()).replace("Binaries", "Generals").replace(
        "Bounds\n",
        "Bounds\n x_1_1_1 free\n x_1_2_2 free\n x_2_1_2 free\n",
    );
    assert_says(&puzzle(UNIQUE), &unbounded, "can be -1");
}

#[test]
fn a_row_that_suits_this_puzzle_by_luck_is_wrong() {
    let with_pair = |pair| {
        let sense = "<=";
        changed(|rows| {
            rows.push(Row {
                sense,
                ..Row::once(pair)
            })
        })
    };
    // The given 8 in r2c2 makes its term 0, so this row follows from the givens on its cells.
    assert_correct(&puzzle(UNIQUE), &with_pair([(0, 0, 6), (1, 1, 7)]));
    let solution = native::first(&puzzle(UNIQUE), &Budget::default())
        .unwrap()
        .unwrap();
    let own = usize::from(solution.digits()[0]);
    let grade = graded(&puzzle(UNIQUE), &with_pair([(0, 0, own), (3, 3, 7)]));
    assert_eq!(grade.forbids.unwrap().digits()[30], 7);
    assert!(grade.reason.contains("by luck"));
}

#[test]
fn a_condition_on_the_whole_board_does_not_let_a_fixed_answer_pass() {
    let with = |givens, condition: &str| {
        let row: AddedRow = condition.parse().unwrap();
        puzzle(givens).with_rules([row]).unwrap()
    };
    let lp = |puzzle: &Puzzle| exported(puzzle, ModelFormat::Lp, |_| {});
    let looped = |first| format!("for r in {first}..4, c in 1..3: abs(v(r, c) - v(r, c + 1)) <= 2");
    let asked = with(SMALL, &looped(1));
    let solution = "1243342143122134";
    assert!(asked.is_solution(&grid(solution)));
    assert_correct(&asked, &lp(&asked));
    assert_says(&asked, &lp(&puzzle(SMALL)), "constraints are missing");
    assert_says(&asked, &lp(&with(SMALL, &looped(3))), "added row 1 on");
    assert_says(&asked, &lp(&puzzle(solution)), "leaves blank");
    let eliminated = exported(&puzzle(UNIQUE), ModelFormat::Lp, |it| {
        it.givens = Givens::Eliminate
    });
    for text in [
        "for r in 1..2, c in 1..8: abs(v(r, c) - v(r, c + 1)) <= 7",
        "for r in 1..9: sum(c in 1..9: c * v(r, c)) >= 190",
    ] {
        assert!(with(UNIQUE, text).is_solution(&grid(SOLUTION)));
        assert_says(&with(UNIQUE, text), &eliminated, "added");
    }
    for text in [
        "sum(r in 1..4, c in 1..4: r * c * v(r, c)) >= 250",
        "sum(r in 1..3, c in 1..3: v(r, c) mod 2) <= 4",
    ] {
        let wide = with(SMALL, text);
        assert!(wide.is_solution(&grid(solution)));
        assert_says(&wide, &lp(&puzzle(solution)), "leaves blank");
        for &givens in Givens::VARIANTS {
            let without = exported(&puzzle(SMALL), ModelFormat::Lp, |it| it.givens = givens);
            assert_says(&wide, &without, "added");
            assert_correct(
                &wide,
                &exported(&wide, ModelFormat::Lp, |it| it.givens = givens),
            );
        }
    }
}

#[test]
fn a_model_may_divide_a_condition_in_another_way() {
    let with = |condition: &str| {
        let row: AddedRow = condition.parse().unwrap();
        puzzle("................").with_rules([row]).unwrap()
    };
    let lp = |condition| exported(&with(condition), ModelFormat::Lp, |_| {});
    for (one, other) in [
        ("r1c1 < r1c2 < r1c4", "r1c1 < r1c2 < r1c4 and r1c1 <= 2"),
        ("r1c1 = r2c3 = 3", "r1c1 = 3 and r2c3 = 3"),
        ("r1c1 + r2c3 = 5 and r1c1 = 2", "r1c1 = 2 and r2c3 = 3"),
        ("r1c1 = r2c3 and r2c3 = r3c2", "r1c1 = r2c3 and r1c1 = r3c2"),
        (
            "for i in 1..3, j in 1..3: i < j => v(i, i) < v(j, j)",
            "r1c1 < r2c2 < r3c3",
        ),
    ] {
        assert_correct(&with(one), &lp(other));
        assert_correct(&with(other), &lp(one));
    }
    assert_says(&with("r1c1 = r2c3 = 3"), &lp("r1c1 = 3"), "added");

    let given = |condition| {
        with(condition)
            .with_givens(grid("3..............."))
            .unwrap()
    };
    let longer = given("r1c1 > r3c3 > r2c4 and r1c1 > r2c4 + 1");
    let model = exported(&longer, ModelFormat::Lp, |it| it.givens = Givens::Eliminate);
    assert_correct(&given("r1c1 > r3c3 > r2c4"), &model);
}

#[test]
fn givens_that_a_reading_leaves_outside_the_board_do_not_speak_for_it() {
    let twodoku = r#"{"size": 4, "grids": ["r1c1", "r3c3"], "givens": [[0, 0, 0, 0, 0, 0], [0, 0, 2, 0, 0, 0],
        [0, 2, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 0, 0, 0, 0, 3], [0, 0, 3, 0, 2, 0]]}"#;
    let twodoku: Puzzle = twodoku.parse().unwrap();
    let by_value = twodoku.givens().filled().map(|(cell, given)| {
        let (r, c) = (cell.row() + 1, cell.column() + 1);
        let digit = (1..=4).map(|d| format!("{d} x_{r}_{c}_{d}")).join(" + ");
        format!(" {digit} = {given}\n")
    });
    let model = exported(&Puzzle::on(twodoku.geometry()), ModelFormat::Lp, |_| {});
    let rows = format!("Subject To\n{}", by_value.collect::<String>());
    assert_correct(&twodoku, &model.replace("Subject To\n", &rows));
}

#[test]
fn every_exported_formulation_gets_its_verdict() {
    let killer = examples::find("killer").unwrap().puzzle();
    for format in [ModelFormat::Lp, ModelFormat::Mps, ModelFormat::LpSolve] {
        for givens in Givens::VARIANTS {
            let several = puzzle("1.....2.3..4....");
            assert_correct(
                &several,
                &exported(&several, format, |options| options.givens = *givens),
            );
        }
        let small = puzzle(SMALL);
        let formulated =
            |formulation| exported(&small, format, |options| options.formulation = formulation);
        assert_correct(&small, &formulated(Formulation::BigM));
        assert_correct(&small, &formulated(Formulation::Packing));
        assert_says(
            &small,
            &formulated(Formulation::Sums),
            "does not imply the row rule",
        );
    }
    for cages in Cages::VARIANTS {
        assert_correct(
            &killer,
            &exported(&killer, ModelFormat::Lp, |options| options.cages = *cages),
        );
    }
    let without = |family: &str| {
        exported(&killer, ModelFormat::Lp, |options| {
            options.without = vec![family.parse().unwrap()]
        })
    };
    // Its cages leave one Latin square, which is luck.
    assert_says(&killer, &without("block"), "block equations are missing");
    assert_says(
        &killer,
        &without("cage"),
        "all the cage constraints are missing",
    );
    let large = Puzzle::empty(Shape::of_size(16).unwrap());
    let blockless = exported(&large, ModelFormat::Lp, |options| {
        options.without = vec![RowSource::Rule(RuleInfo::BLOCK)]
    });
    assert_says(&large, &blockless, "the 256 block equations are missing");
}

/// A 4×4 with an integer `v` for each cell, whose two rows for each pair `differ` writes.
pub fn with_integers(bounds: &str, differ: impl Fn(&str, &str, &str) -> String) -> String {
    let shape = Shape::of_size(4).unwrap();
    let v = |cell: sudoku_ilp::Cell| format!("v({},{})", cell.row(), cell.column());
    let pairs = Geometry::square(shape).cells().array_combinations().filter(
        |&[a, b]: &[sudoku_ilp::Cell; 2]| {
            a.row() == b.row() || a.column() == b.column() || shape.box_of(a) == shape.box_of(b)
        },
    );
    let rows = pairs
        .enumerate()
        .map(|(k, [a, b])| differ(&v(a), &v(b), &k.to_string()))
        .join("\n");
    let givens = grid(SMALL)
        .filled()
        .map(|(cell, digit)| format!("{} = {digit}\n", v(cell)))
        .join("");
    let bounds = Geometry::square(shape)
        .cells()
        .map(|cell| bounds.replace('v', &v(cell)))
        .join("\n");
    let (integers, binaries) = (
        Geometry::square(shape).cells().map(v).join(" "),
        (0..56).map(|k| format!("b{k}")).join(" "),
    );
    format!(
        "min\nst\n{rows}\n{givens}bounds\n{bounds}\ngeneral\n{integers}\nbinary\n{binaries}\nend"
    )
}

#[test]
fn auxiliary_variables_may_do_anything_that_works() {
    let small = puzzle(SMALL);
    let big_m = |m: u32| {
        move |a: &str, b: &str, k: &str| {
            format!("{a} - {b} + {m} b{k} >= 1\n{b} - {a} + {m} - {m} b{k} >= 1")
        }
    };
    let distance = |a: &str, b: &str, k: &str| {
        format!("{a} - {b} = p{k} - q{k}\np{k} <= 3 b{k}\nq{k} <= 3 - 3 b{k}\np{k} + q{k} >= 1")
    };
    assert_correct(&small, &with_integers("1 <= v <= 4", big_m(4)));
    assert_correct(&small, &with_integers("1 <= v <= 4", big_m(1_000_000)));
    assert_correct(&small, &with_integers("1 <= v <= 4", distance));
    assert_says(
        &small,
        &with_integers("1 <= v <= 4", big_m(3)),
        "Is a big M too small?",
    );
    assert_says(&small, &with_integers("v <= 4", big_m(9)), "can be 0");
    assert_says(
        &small,
        &with_integers("1 <= v <= 3", big_m(9)),
        "keeps 4 out of",
    );
    let continuous = with_integers("1 <= v <= 5", big_m(9)).replace("general\n", "general\n\\");
    assert_says(&small, &continuous, "must be declared an integer");
}

/// No rule is named: each one's own model is correct, and the model without it is wrong exactly
/// when some grid obeys the others and not it.
#[test]
fn every_rule_is_graded() {
    let (empty, budget) = (Puzzle::empty(Shape::of_size(4).unwrap()), Budget::default());
    let all: Vec<_> = native::Solutions::new(&empty, &budget)
        .try_collect()
        .unwrap();
    let plain = exported(&empty, ModelFormat::Lp, |_| ());
    let mut graded_rules = 0;
    for (family, seed) in iproduct!(Rule::INFOS, 0..2) {
        let Some(ruled) = with_random_rule(&empty, family, None, &mut Rng::new(seed)) else {
            continue;
        };
        println!("{}", family.name);
        // Under other names, auxiliary variables have to be reasoned about and not just matched.
        let own = exported(&ruled, ModelFormat::Lp, |_| ());
        assert_correct(
            &ruled,
            &own.replace(" z_", " case_").replace(" f_", " arc_"),
        );
        let is_same = all.iter().all(|grid| ruled.is_solution(grid))
            && native::count(&ruled, 999, &budget).found == 288;
        assert_eq!(
            graded(&ruled, &plain).status,
            if is_same {
                Status::Correct
            } else {
                Status::Wrong
            }
        );
        graded_rules += 1;
    }
    assert!(graded_rules > Rule::INFOS.len());
}

#[test]
fn a_variable_that_can_take_no_value_is_wrong_even_in_no_row() {
    let model = exported(&puzzle(SMALL), ModelFormat::Lp, |_| ());
    let (rows, rest) = model.split_once("\nBinar").unwrap();
    let with = |bounds| format!("{rows}\nBounds\n {bounds}\nGenerals\n y\nBinar{rest}");
    assert_correct(&puzzle(SMALL), &with("3 <= y <= 5"));
    for bounds in ["5 <= y <= 3", "0.2 <= y <= 0.8"] {
        assert_says(&puzzle(SMALL), &with(bounds), bounds);
    }
}

#[test]
fn a_proof_that_is_stopped_is_unknown() {
    let (budget, spent) = (Budget::default(), Budget::default());
    spent.cancel();
    let fewer = changed(|rows| drop(rows.drain(243..252)));
    let grader = Grader::new(&puzzle(UNIQUE), &budget);
    assert_eq!(grader.grade(&fewer, &spent).status, Status::Unknown);
    assert_eq!(grader.grade(&fewer, &budget).status, Status::Correct);
}
