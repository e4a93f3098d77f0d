"""Puzzles in, verdicts out."""

import doctest
import itertools
import json
import pathlib
import subprocess

import numpy as np
import pytest
import sudoku_ilp as su
from smoke import COMMAND

UNIQUE = "..6.......8.649...3.1....9.....1453.537..2..9..9..3.2....3.5...8.....7...62..18.."
SOLUTION = "496137285285649371371528496628914537537862149149753628714385962853296714962471853"
EMPTY = "." * 16


def rows(line):
    return np.array([int(digit) for digit in line.replace(".", "0")]).reshape(9, 9)


def test_the_docstring_is_true():
    outcome = doctest.testmod(su)
    assert outcome.attempted and not outcome.failed


def test_a_puzzle_comes_in_any_form(tmp_path):
    (tmp_path / "p.txt").write_text(UNIQUE + "\r\n", encoding="utf-16")
    grid = rows(UNIQUE)
    with_none = [[digit or None for digit in row] for row in grid.tolist()]
    forms = [
        UNIQUE,
        grid,
        grid.astype(float),
        grid.ravel(),
        list(grid),
        with_none,
        tuple(map(tuple, grid)),
    ]
    forms += [{"givens": grid}, tmp_path / "p.txt", su.Puzzle(UNIQUE)]
    for form in forms:
        assert su.solve(form).solution == rows(SOLUTION).tolist(), form
    for form in forms[:-2]:
        assert su.validate(form) == "unique", form


def test_a_batch_keeps_its_order_and_its_bad_items(tmp_path):
    texts = [UNIQUE, "nonsense", EMPTY, "11" + UNIQUE[2:], "", "\ud800"] * 700
    expected = ["unique", "unreadable", "multiple", "unsolvable", "unreadable", "unreadable"] * 700
    assert su.validate(texts) == su.validate(iter(texts), threads=1) == expected
    assert su.validate([su.Puzzle(EMPTY), rows(UNIQUE), UNIQUE]) == ["multiple", "unique", "unique"]
    assert su.validate(np.stack([rows(UNIQUE)] * 9)) == ["unique"] * 9
    assert su.validate(np.stack([rows(UNIQUE).ravel()] * 80)) == ["unique"] * 80
    with pytest.raises(ValueError, match="one 81×81 grid, or 81 puzzles"):
        su.validate(np.stack([rows(UNIQUE).ravel()] * 81))
    assert su.validate([]) == []
    (tmp_path / "p.txt").write_text(f"{UNIQUE}\n{UNIQUE[:-1]}\n{'.' * 81}\n")
    assert su.validate(tmp_path / "p.txt") == ["unique", "unreadable", "multiple"]


def test_the_lines_of_a_batch_are_not_gone_through_in_python():
    looked_at = []

    class Line(str):
        def __iter__(self):
            looked_at.append(self)
            return super().__iter__()

    assert su.validate([Line(UNIQUE)] * 1000) == ["unique"] * 1000
    assert len(looked_at) <= 2


def test_an_open_file_is_read_as_a_file(tmp_path):
    path = tmp_path / "grid.txt"
    path.write_text("".join(UNIQUE[start : start + 9] + "\n" for start in range(0, 81, 9)))
    for mode in ("r", "rb"):
        with path.open(mode) as file:
            assert su.validate(file) == su.validate(path) == ["unique"]


def test_a_bad_option_is_named():
    for option, value in [("engine", "fast"), ("nth", 0), ("time_limit", -1), ("maximize", "r1")]:
        with pytest.raises(ValueError, match=f"^{option}: "):
            su.solve(UNIQUE, **{option: value})
    with pytest.raises(ValueError, match="add jigsaw=True"):
        su.generate(size=5)
    assert su.generate(size=np.int64(5), jigsaw=True)[0].size == 5


def test_results_name_the_rules_that_were_not_read():
    puzzle = su.Puzzle({"givens": UNIQUE, "unread": ["line"]})
    for result in (su.solve(puzzle), su.count(puzzle), su.rate(puzzle), su.why(puzzle)):
        assert "not read: line" in str(result)


def test_counts_say_whether_they_are_exact():
    assert (su.count(EMPTY).count, su.count(EMPTY).exact) == (288, True)
    assert (su.count(EMPTY, limit=9).count, su.count(EMPTY, limit=9).exact) == (9, False)
    assert not su.count("." * 80 + "1", limit=None, time_limit=0.05).exact
    assert su.count("." * 81).count == 10_000
    assert su.count(su.Puzzle(EMPTY, rules="diagonal", add="r1c1 < r1c2"), engine="ilp").count == 24


def test_clause_learning_is_an_engine_and_a_result_says_what_confirmed_it():
    assert su.count(EMPTY, engine="sat").count == 288
    assert su.solve(UNIQUE, engine="sat").solution == su.solve(UNIQUE).solution
    assert su.solve(UNIQUE, engine="native").confirmed_by is None
    assert su.solve(EMPTY).confirmed_by == "model"


def test_solutions_are_lazy_and_in_order():
    every = list(su.solutions(EMPTY))
    assert len(every) == 288 and every == sorted(every)
    assert su.solve(EMPTY, nth=100).solution == every[99]
    assert len(list(itertools.islice(su.solutions("." * 81), 5))) == 5
    best = max(3 * grid[0][0] - grid[1][2] for grid in every)
    found = su.solve(EMPTY, maximize="3 r1c1 - r2c3").solution
    assert 3 * found[0][0] - found[1][2] == best


def test_errors_are_ordinary_and_carry_the_message(tmp_path):
    with pytest.raises(ValueError, match="80"):
        su.solve(UNIQUE[:-1])
    with pytest.raises(ValueError, match="unknown rule"):
        su.Puzzle(UNIQUE, rules=["anti-bishop"])
    with pytest.raises(ValueError, match=r"expected a number.*\n.*\n +\^"):
        su.Puzzle(UNIQUE, add=["r1c1 + >= 3"])
    with pytest.raises(ValueError, match="text:2"):
        su.read(f"{UNIQUE}\n{UNIQUE[1:]}\n")
    with pytest.raises(ValueError, match="solution"):
        su.rate(EMPTY)
    with pytest.raises(FileNotFoundError, match="none.txt"):
        su.validate(tmp_path / "none.txt")
    with pytest.raises(TypeError):
        su.solve(object())
    with pytest.raises(TypeError, match="witout"):
        su.export(UNIQUE, witout="block")


def test_setting_gives_what_the_command_gives():
    def command(*arguments):
        printed = subprocess.check_output([COMMAND, *arguments, "--format", "json"], text=True)
        return printed.splitlines()

    made = su.generate(3, seed=5, size=6, rules=["killer"])
    assert [one.to_json() for one in made] == command(
        "generate", "--count=3", "--seed=5", "--size=6", "--killer"
    )
    assert su.rate(UNIQUE).value == json.loads(command("rate", UNIQUE)[0])["rating"]
    assert su.hint(UNIQUE).text == json.loads(command("hint", UNIQUE)[0])["hints"][0]["text"]
    assert sum(step.place is not None for step in su.hints(UNIQUE)) == UNIQUE.count(".")
    assert {"r1c1", "r1c2"} <= set(su.why("11" + UNIQUE[2:]).cells)


def test_a_title_stays_text_in_a_notebook():
    puzzle = su.Puzzle({"title": "<script>x</script>", "givens": UNIQUE})
    for shown in (puzzle, su.solve(puzzle), su.why(puzzle), su.check(puzzle, SOLUTION)):
        assert "<svg" in shown._repr_html_() and "<script" not in shown._repr_html_()
    assert "<script" not in su.explain(puzzle)._repr_html_()


def test_the_manual_is_true():
    page = pathlib.Path(__file__).parents[2] / "docs" / "python.md"
    outcome = doctest.testfile(str(page), module_relative=False)
    assert outcome.attempted and not outcome.failed


class Frame:
    """Like a pandas frame, it iterates over its column labels and has no `tolist`."""

    def __iter__(self):
        return iter(range(9))

    def to_numpy(self):
        return np.where(rows(UNIQUE) == 0, np.nan, rows(UNIQUE))


def test_one_grid_is_told_from_a_batch(tmp_path):
    lines = [UNIQUE[start : start + 9] for start in range(0, 81, 9)]
    for grid in (Frame(), lines, list(map(list, lines)), list(UNIQUE), UNIQUE.encode()):
        assert su.solve(grid).solution == rows(SOLUTION).tolist()
        assert su.validate(grid) == "unique"
    (tmp_path / "p.txt").write_text(UNIQUE)
    assert su.validate([None, UNIQUE]) == ["unreadable", "unique"]
    assert su.validate([float("nan")]) == ["unreadable"]
    assert su.validate([tmp_path / "p.txt", "example:tiny", b"x"]) == [
        "unique",
        "unique",
        "unreadable",
    ]
    assert su.validate([EMPTY] * 16) == ["multiple"] * 16
    with pytest.raises(IsADirectoryError):
        su.validate(tmp_path)


def test_every_function_takes_a_file_in_the_same_ways(tmp_path):
    model, answer = tmp_path / "model.lp", tmp_path / "answer.txt"
    model.write_text(su.export("example:tiny"))
    answer.write_text(SOLUTION)
    uses = [
        (model, lambda file: su.grade("example:tiny", file).status, "correct"),
        (answer, lambda file: su.check(UNIQUE, file).status, "correct"),
        (answer, lambda file: len(su.read(file)), 1),
        (answer, lambda file: su.solve(file).status, "unique"),
    ]
    for path, use, expected in uses:
        with path.open() as opened:
            assert use(path) == use(path.read_bytes()) == use(opened) == expected
        with pytest.raises(ValueError, match="pass pathlib.Path"):
            use(str(path))


def test_ambiguous_text_is_settled_as_its_message_says():
    text = "ABCD" + "." * 252
    with pytest.raises(ValueError, match='alphabet="from-one" or alphabet="letters"'):
        su.Puzzle(text)
    assert su.Puzzle(text, alphabet="letters").givens[0][:2] == [1, 2]
    assert su.read(text, alphabet="from-one")[0].givens[0][:2] == [10, 11]


def test_a_point_may_be_keyed_by_indices():
    cells = np.ndenumerate(rows(SOLUTION))
    point = {(row + 1, column + 1, digit): 1 for (row, column), digit in cells}
    assert su.check(UNIQUE, point).status == "correct"


def test_nothing_that_was_asked_for_is_ignored():
    with pytest.raises(ValueError, match="4×4, expected 9×9"):
        su.Puzzle(UNIQUE).svg([[1] * 4] * 4)
    with pytest.raises(ValueError, match="one of objective"):
        su.model(UNIQUE, objective="sum", maximize="r1c1")
    (made,) = su.generate(seed=1, givens=range(30, 33))
    assert 30 <= np.count_nonzero(made.givens) <= 32


def test_overlapping_grids_are_made_read_solved_and_modelled(tmp_path):
    [puzzle] = su.generate(layout="gattai-8", difficulty="easy", seed=1)
    assert (puzzle.size, len(puzzle.grids), len(puzzle.givens[0])) == (9, 8, 33)
    assert su.Puzzle(puzzle.givens) == puzzle
    assert su.validate(puzzle.givens) == "unique"
    solution = su.solve(puzzle).solution
    assert su.check(puzzle, solution).status == "correct"
    assert puzzle.svg(solution).startswith("<")
    assert su.grade(puzzle, su.export(puzzle, "lp")).status == "correct"

    [samurai] = su.generate(layout="samurai", difficulty="easy", seed=1)
    corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]
    text = "\n".join(
        "".join(str(digit) for row in samurai.givens[r : r + 9] for digit in row[c : c + 9])
        for r, c in corners
    )
    with pytest.raises(ValueError, match="layout"):
        su.read(text)
    assert su.Puzzle(text, layout="samurai") == samurai
    path = tmp_path / "daily.samurai"
    path.write_text(text)
    assert su.read(path) == [samurai]
    assert su.validate(path) == ["unique"]


def test_a_picture_is_a_puzzle(tmp_path):
    path, text = tmp_path / "grid.png", "1.....2..3.....4"
    subprocess.run([COMMAND, "print", text, "-o", path], check=True)
    for source in path, path.read_bytes():
        puzzle = su.Puzzle(source)
        assert (puzzle, puzzle.doubtful) == (su.Puzzle(text), [])
    assert su.solve(path).status == su.validate(path)[0] == "unique"
    assert "Reading the picture" in str(su.explain(path))
    assert su.Puzzle({"givens": text, "doubtful": ["r1c1"]}).doubtful == ["r1c1"]
