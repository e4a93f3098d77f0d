"""What a setter asks: new puzzles, ratings, hints, and why a puzzle is not proper."""

from __future__ import annotations

import json
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._display import card
from ._puzzle import Puzzle, Source, native, strings, with_notice
from ._request import request


def generate(
    count: int | None = None,
    *,
    seed: int | None = None,
    size: int | None = None,
    layout: str | None = None,
    rules: Iterable[str] = (),
    difficulty: str | None = None,
    symmetry: str | None = None,
    givens: int | Sequence[int] | None = None,
    needs_branching: bool = False,
    jigsaw: bool = False,
    time_limit: float | None = None,
) -> list[Puzzle]:
    """Makes puzzles that have one solution each. A seed gives the same ones as in the command.

    By default it is one classic 9×9 of any difficulty and with no symmetry.
    `layout` names overlapping grids, such as `"samurai"`.
    `rules` names flags and kinds of clue, such as `"killer"`, `"jigsaw"` or `"thermometer"`.
    `givens` is a number, a `range`, or the fewest and the most.
    """
    if givens is not None:
        givens = (givens[0], givens[-1]) if isinstance(givens, Sequence) else (givens, givens)
    seed = random.getrandbits(32) if seed is None else seed
    made = _native.generate(request(locals(), rules=strings(rules)))
    return [Puzzle(one) for one in made]  # type: ignore[arg-type]


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is for a person, on about the scale of Sudoku Explainer."""

    value: float
    at_least: bool
    """Whether the known techniques ran out, so that the true rating may be higher."""
    difficulty: str
    technique: str | None
    """The hardest that was needed."""
    givens: int
    symmetry: str
    sentence: str = field(repr=False)

    def __str__(self) -> str:
        return self.sentence


def rate(puzzle: Source, *, time_limit: float | None = None) -> Rating:
    """Rates a puzzle. One without exactly one solution raises `ValueError`."""
    record = json.loads(_native.rate(native(puzzle), request(locals())))
    keys = ("at_least", "difficulty", "technique", "givens", "symmetry", "sentence")
    return Rating(record["rating"], **{key: record.get(key) for key in keys})


@dataclass(frozen=True)
class Hint:
    """One step of a solution by logic."""

    technique: str
    text: str
    place: tuple[str, int] | None
    """The cell that is filled, and its digit."""
    remove: list[tuple[str, int]]
    """The candidates that are ruled out."""

    def __str__(self) -> str:
        return self.text


def _hint(record: dict[str, Any]) -> Hint:
    place = record.get("place")
    removed = [(entry["cell"], entry["digit"]) for entry in record.get("remove", [])]
    placed = (place["cell"], place["digit"]) if place else None
    return Hint(record["technique"], record["text"], placed, removed)


def hints(
    puzzle: Source, *, most: int | None = None, time_limit: float | None = None
) -> list[Hint]:
    """The steps that solve a puzzle, as far as the known techniques reach."""
    record = json.loads(_native.hints(with_notice(puzzle), request(locals(), all=True)))
    return list(map(_hint, record["hints"]))


def hint(puzzle: Source, *, time_limit: float | None = None) -> Hint | None:
    """The easiest next step, or `None` if the grid is full or no technique applies."""
    record = json.loads(_native.hints(with_notice(puzzle), request(locals())))
    return next(map(_hint, record["hints"]), None)


@dataclass(frozen=True)
class Diagnosis:
    """The clues in conflict, the cells left open, or the clues that are spare."""

    sentences: list[str]
    cells: list[str]
    record: dict[str, Any] = field(repr=False)
    """The keys of the command's `validate --why --format json`."""
    puzzle: Puzzle = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(self.sentences)

    def _repr_html_(self) -> str:
        return card(self.puzzle.svg(marked=self.cells), self.sentences)


def why(puzzle: Source, *, time_limit: float | None = None) -> Diagnosis:
    """Says why a puzzle has no solution or several, and how to mend it."""
    puzzle = Puzzle(puzzle)
    text, caveats = _native.why(puzzle._native, request(locals()))
    record = json.loads(text)
    return Diagnosis(record["sentences"] + caveats, record["cells"], record, puzzle)
