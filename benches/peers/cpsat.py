"""Validate puzzles with OR-Tools CP-SAT, as a peer for the benchmark.

Usage: cpsat.py PUZZLES.jsonl

Each line of the file is a puzzle in puzzle JSON. For each, one line is printed: the status
(unique, multiple or unsolvable), a space, and the seconds spent inside the solver.
"""

import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from ortools.sat.python import cp_model

Cell = tuple[int, int]
Puzzle = dict[str, Any]

STATUSES = ("unsolvable", "unique", "multiple")
KEYS = {"title", "size", "box", "grids", "givens", "regions", "rules", "cages"}
# Each move once, downwards. A king's straight moves stay in a row or a column.
MOVES = {
    "anti-knight": [(1, -2), (1, 2), (2, -1), (2, 1)],
    "anti-king": [(1, -1), (1, 1)],
}


class CountToTwo(cp_model.CpSolverSolutionCallback):
    """Stops the search at the second solution."""

    found = 0

    def on_solution_callback(self) -> None:
        self.found += 1
        if self.found == 2:
            self.stop_search()


def size_of(puzzle: Puzzle) -> int:
    rows = puzzle.get("givens") or puzzle.get("regions") or []
    return int(puzzle.get("size") or len(rows) or math.prod(puzzle["box"]))


def box_of(puzzle: Puzzle, size: int) -> tuple[int, int]:
    """The rows and columns of a box: by default the squarest that is no taller than wide."""
    rows = max(rows for rows in range(1, math.isqrt(size) + 1) if size % rows == 0)
    rows, columns = puzzle.get("box", (rows, size // rows))
    return rows, columns


def houses(puzzle: Puzzle, size: int) -> Iterator[list[Cell]]:
    """The rows, the columns, and the boxes or regions."""
    rows, columns = box_of(puzzle, size)
    regions = puzzle.get("regions")
    blocks: dict[object, list[Cell]] = defaultdict(list)
    for r, c in product(range(size), repeat=2):
        blocks[regions[r][c] if regions else (r // rows, c // columns)].append((r, c))
    for line in range(size):
        yield [(line, c) for c in range(size)]
        yield [(r, line) for r in range(size)]
    yield from blocks.values()


def rule_groups(rule: str, size: int, side: int) -> Iterator[list[Cell]]:
    """The groups of cells in which `rule` lets no digit repeat."""
    if rule == "diagonal":
        yield from rule_groups("diagonal-", size, side)
        yield from rule_groups("diagonal+", size, side)
    elif rule == "diagonal-":
        yield [(i, i) for i in range(size)]
    elif rule == "diagonal+":
        yield [(i, size - 1 - i) for i in range(size)]
    elif rule == "windoku":
        for top, left in product(range(1, size - side, side + 1), repeat=2):
            yield list(product(range(top, top + side), range(left, left + side)))
    elif rule in MOVES:
        for r, c, (down, right) in product(range(size), range(size), MOVES[rule]):
            if r + down < size and 0 <= c + right < size:
                yield [(r, c), (r + down, c + right)]
    else:
        sys.exit(f"unknown rule: {rule}")


def cell_named(name: str) -> Cell:
    row, column = name.lower().removeprefix("r").split("c")
    return int(row) - 1, int(column) - 1


def model_of(puzzle: Puzzle) -> cp_model.CpModel:
    if unknown := puzzle.keys() - KEYS:
        sys.exit(f"unknown key: {min(unknown)}")
    size = size_of(puzzle)
    givens = puzzle.get("givens")
    model = cp_model.CpModel()
    digit = {}
    corners = [cell_named(name) for name in puzzle.get("grids", ["r1c1"])]
    groups = [
        [(top + r, left + c) for r, c in house]
        for top, left in corners
        for house in houses(puzzle, size)
    ]
    for r, c in sorted({cell for group in groups for cell in group}):
        given = givens[r][c] if givens else 0
        digit[r, c] = model.new_int_var(given or 1, given or size, f"r{r + 1}c{c + 1}")
    for rule in puzzle.get("rules", []):
        groups += rule_groups(rule, size, box_of(puzzle, size)[0])
    for cage in puzzle.get("cages", []):
        cells = [cell_named(name) for name in cage["cells"]]
        groups.append(cells)
        if cage.get("sum") is not None:
            model.add(sum(digit[cell] for cell in cells) == cage["sum"])
    for group in groups:
        model.add_all_different(digit[cell] for cell in group)
    return model


def validate(puzzle: Puzzle) -> tuple[str, float]:
    """The puzzle's status, and the solver's own time for it."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    counter = CountToTwo()
    outcome = solver.solve(model_of(puzzle), counter)
    if counter.found < 2 and outcome not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        sys.exit(f"CP-SAT ended without a proof: {solver.status_name(outcome)}")
    return STATUSES[min(counter.found, 2)], solver.wall_time


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        if line.strip():
            status, seconds = validate(json.loads(line))
            print(f"{status} {seconds:.6f}", flush=True)


if __name__ == "__main__":
    main()
