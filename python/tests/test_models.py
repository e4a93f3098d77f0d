"""Our model in SciPy, and students' models in PuLP and Pyomo."""

import gzip
import itertools
import pathlib

import nbclient
import nbformat
import pulp
import pyomo.environ as pyo
import pytest
import sudoku_ilp as su
from scipy.optimize import milp

PUZZLE = su.example("branching")
N = range(9)
BOXES = [[(r + i, c + j) for i in range(3) for j in range(3)] for r in (0, 3, 6) for c in (0, 3, 6)]
LINES = [[(r, c) for c in N] for r in N] + [[(r, c) for r in N] for c in N]
GIVENS = [(r, c, PUZZLE.givens[r][c]) for r in N for c in N if PUZZLE.givens[r][c]]


def equations(houses):
    yield from ([(r, c, d + 1) for d in N] for r in N for c in N)
    yield from ([(r, c, d + 1) for r, c in house] for house in houses for d in N)


def in_pulp(houses):
    problem = pulp.LpProblem("sudoku")
    x = problem.add_variable_dicts("x", list(itertools.product(N, N, range(1, 10))), cat="Binary")
    for indices in [*equations(houses), *([given] for given in GIVENS)]:
        problem += pulp.lpSum(x[index] for index in indices) == 1
    return problem


def in_pyomo(houses):
    model = pyo.ConcreteModel()
    model.x = pyo.Var(N, N, range(1, 10), domain=pyo.Binary)
    model.rows = pyo.ConstraintList()
    for indices in equations(houses):
        model.rows.add(sum(model.x[index] for index in indices) == 1)
    for given in GIVENS:
        model.x[given].fix(1)
    return model


@pytest.mark.parametrize("build", [in_pulp, in_pyomo])
def test_a_model_is_graded_as_it_stands(build):
    assert su.grade(PUZZLE, build(LINES + BOXES)).status == "correct"
    wrong = su.grade(PUZZLE, build(LINES))
    assert wrong.status == "wrong" and wrong.allows and "block" in str(wrong)
    assert "<svg" in wrong._repr_html_()
    assert su.grade(PUZZLE, "no model").status == "unreadable"


def test_a_grade_has_parts_and_a_score():
    wrong = su.grade(PUZZLE, in_pulp(LINES))
    assert su.Part("core", "wrong") in wrong.parts and wrong.score < 1
    assert "core wrong" in str(wrong) and all(remark in str(wrong) for remark in wrong.remarks)
    unreadable = su.grade(PUZZLE, "no model")
    assert (unreadable.parts, unreadable.score, unreadable.remarks) == ([], None, [])


def test_an_objective_is_graded():
    model = su.export(PUZZLE, maximize="r1c2")
    assert su.Part("objective", "correct") in su.grade(PUZZLE, model, maximize="r1c2").parts
    with pytest.raises(ValueError, match="does not fit"):
        su.grade(PUZZLE, model, minimize="r12c1")
    with pytest.raises(ValueError, match="not both"):
        su.grade(PUZZLE, model, maximize="r1c1", minimize="r1c2")


def test_a_packed_model_is_graded(tmp_path):
    path = tmp_path / "model.mps.mps.gz"
    path.write_bytes(gzip.compress(su.export(PUZZLE).encode()))
    assert su.grade(PUZZLE, path).status == "correct"


def test_a_solved_model_is_checked():
    problem, model = in_pulp(LINES + BOXES), in_pyomo(LINES + BOXES)
    problem.solve(pulp.HiGHS(msg=False))
    model.nothing = pyo.Objective(expr=0)
    pyo.SolverFactory("highs").solve(model)
    for solved in (problem, model):
        assert su.check(PUZZLE, solved).grid == su.solve(PUZZLE).solution
    swapped = [row[::-1] for row in su.solve(PUZZLE).solution]
    assert su.check(PUZZLE, swapped).status == "wrong"


@pytest.mark.parametrize("name", ["branching", "killer"])
def test_scipy_solves_the_matrix(name):
    model = su.model(su.example(name))
    point = milp(**model.milp_arguments()).x
    assert su.check(su.example(name), model.values(point)).status == "correct"


def test_the_matrix_has_the_objective_and_the_inequalities():
    puzzle = su.Puzzle("." * 16, add="r1c1 <= 2")
    model = su.model(puzzle, maximize="r1c1 + 10")
    assert model.constant - milp(**model.milp_arguments()).fun == pytest.approx(12)
    assert su.export(puzzle, "xlsx")[:2] == b"PK"


def test_the_starter_notebook_runs():
    path = pathlib.Path(__file__).parents[2] / "docs" / "starter.ipynb"
    notebook = nbclient.NotebookClient(nbformat.read(path, as_version=4), timeout=300).execute()
    shown = str([cell.get("outputs") for cell in notebook.cells])
    assert shown.count("<svg") >= 3


def test_an_example_brings_the_objective_of_its_lesson():
    assert su.export("example:bound") == su.export(su.example("bound"), objective="diagonal")
    assert su.model("example:bound").maximize
    assert not any(su.model("example:bound", objective="constant").costs)
    assert not su.model("example:bound", minimize="r1c1").maximize


def test_unread_rules_are_named():
    puzzle = su.Puzzle({"givens": "1.....2..3.....4", "unread": ["a circle"]})
    with pytest.warns(UserWarning, match="not read"):
        model = su.export(puzzle)
    assert "not read" in str(su.grade(puzzle, model))
    assert "not read" in str(su.check(puzzle, su.solve(puzzle).solution))


@pytest.mark.parametrize("function", [su.validate, su.solutions, su.hint, su.hints])
def test_a_bare_result_warns_of_unread_rules(function):
    puzzle = su.Puzzle({"givens": "1.....2..3.....4", "unread": ["a circle"]})
    with pytest.warns(UserWarning, match="not read: a circle") as caught:
        assert function(puzzle)
    assert [warning.filename for warning in caught] == [__file__]


def test_a_batch_warns_once_of_unread_rules():
    plain = "1.....2..3.....4"
    puzzle = su.Puzzle({"givens": plain, "unread": ["a circle"]})
    with pytest.warns(UserWarning, match="2 of 3 puzzles; at index 1, .*a circle") as caught:
        assert su.validate([plain, puzzle, puzzle]) == ["unique"] * 3
    assert [warning.filename for warning in caught] == [__file__]


def test_no_time_limit_is_taken():
    assert su.explain("example:tiny", time_limit=None).figures["status"] == "unique"
    assert su.grade("example:tiny", su.export("example:tiny"), time_limit=None).status == "correct"
