"""Solutions, statuses and counts."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, overload

from . import _native
from ._display import card
from ._puzzle import (
    Array,
    Puzzle,
    Rows,
    Source,
    as_lists,
    as_text,
    content,
    is_file,
    native,
    with_notice,
)
from ._request import check_names, request

if TYPE_CHECKING:
    from typing_extensions import Unpack

Status: TypeAlias = Literal["unique", "multiple", "unsolvable", "unknown", "unreadable"]
Engine: TypeAlias = Literal["native", "ilp", "tree", "sat", "both"]


@dataclass(frozen=True)
class Verdict:
    """What the engines found. A search that ran out of time has the status `"unknown"`."""

    status: Status
    solution: Rows | None
    count: int
    """The solutions found."""
    exact: bool
    """Whether those are all. Otherwise `count` means "at least"."""
    confirmed: bool | None
    """Where both engines were asked, whether the integer program agreed on the status."""
    confirmed_by: Literal["highs", "sat", "model"] | None = field(repr=False, compare=False)
    """What confirmed it: a solver's search, or the model's accepting two grids."""
    record: dict[str, Any] = field(repr=False, compare=False)
    """All the keys of the command's `--format json`, and the sentences."""
    puzzle: Puzzle = field(repr=False)

    def __str__(self) -> str:
        grid = (
            [self.puzzle._native.draw(False, self.solution, []).rstrip()] if self.solution else []
        )
        return "\n".join(grid + self._sentences())

    def _repr_html_(self) -> str:
        return card(self.puzzle.svg(self.solution), self._sentences())

    def _sentences(self) -> list[str]:
        return [text for key in ("sentence", "agreement", "coverage") if (text := self.record[key])]


def _verdict(puzzle: Puzzle, summary: str) -> Verdict:
    record = json.loads(summary)
    if record["disagreement"]:
        raise RuntimeError(record["agreement"])
    keys = ("status", "solution", "count", "exact", "confirmed", "confirmed_by")
    return Verdict(**{key: record.get(key) for key in keys}, record=record, puzzle=puzzle)


def solve(
    puzzle: Source,
    *,
    engine: Engine | None = None,
    nth: int | None = None,
    maximize: str | None = None,
    minimize: str | None = None,
    time_limit: float | None = None,
) -> Verdict:
    """Finds the first solution, or the `nth`, or the best by an objective such as `"r1c1 + r2c2"`.

    By default the native engine answers and HiGHS confirms, which takes milliseconds. With
    `engine="native"` an everyday puzzle takes microseconds.
    """
    puzzle = Puzzle(puzzle)
    return _verdict(puzzle, _native.solve(puzzle._native, request(locals())))


def count(
    puzzle: Source,
    *,
    limit: int | None = _native.COUNT_LIMIT,
    engine: Engine | None = None,
    time_limit: float | None = None,
) -> Verdict:
    """Counts the solutions, up to `limit`, or with `limit=None` all of them.

    The result's `exact` says whether `count` is all. By default the native engine counts.
    """
    puzzle = Puzzle(puzzle)
    return _verdict(puzzle, _native.count(puzzle._native, request(locals(), limit=limit)))


def solutions(puzzle: Source) -> Iterator[Rows]:
    """Every solution in lexicographic order, found as it is asked for."""
    search = _native.Solutions(with_notice(puzzle))

    def in_growing_batches() -> Iterator[Rows]:
        wanted = 1
        while batch := search.take(wanted):
            yield from batch
            wanted = min(2 * wanted, 256)

    return in_growing_batches()


class ValidateOptions(TypedDict, total=False):
    """The keyword arguments of `validate`."""

    engine: Engine | None
    time_limit: float | None
    threads: int | None


@overload
def validate(  # type: ignore[overload-overlap]
    puzzles: str | Puzzle | Mapping[str, Any] | list[list[int]], **options: Unpack[ValidateOptions]
) -> Status: ...
@overload
def validate(
    puzzles: Iterable[Source] | os.PathLike[str] | Array, **options: Unpack[ValidateOptions]
) -> list[Status]: ...
def validate(puzzles: Any, **options: Unpack[ValidateOptions]) -> Status | list[Status]:
    """A status for each of `puzzles`, or for each puzzle at a `Path` or in an open file.

    An item that is no puzzle is `"unreadable"`, and `Puzzle(item)` says why. One puzzle by itself
    gets its status rather than a list. `time_limit` is in seconds for each puzzle. By default the
    native `engine` answers, with `threads` for all cores.
    """
    check_names(options, ValidateOptions)
    asked, threads = request(options), options.get("threads")
    if isinstance(puzzles, os.PathLike):
        return _native.validate_file(puzzles, asked, threads)
    if hasattr(puzzles, "read"):
        return _native.validate_file(content(puzzles), asked, threads)
    if not isinstance(puzzles, str | bytes | Puzzle | Mapping):
        is_array = hasattr(puzzles, "tolist") or hasattr(puzzles, "to_numpy")
        puzzles = as_lists(puzzles) if is_array else list(puzzles)
        if not _is_one_grid(puzzles):
            try:
                return _native.validate_each(puzzles, asked, threads)
            except TypeError:
                return _native.validate_each(list(map(_batch_item, puzzles)), asked, threads)
    puzzle = Puzzle(puzzles)
    return _verdict(puzzle, _native.validate(with_notice(puzzle), asked)).status


def _batch_item(item: object) -> str | _native.Puzzle:
    """Text is left for the library to parse on all cores. An empty one is unreadable."""
    if isinstance(item, str):
        return item
    try:
        return native(item) if isinstance(item, Puzzle) or is_file(item) else as_text(item)
    except ValueError:
        return ""


def _is_cell(item: object) -> bool:
    if isinstance(item, str):
        return len(item) <= 1 or (len(item) <= 3 and item.isdigit())
    return not (hasattr(item, "__len__") or isinstance(item, Puzzle) or is_file(item))


def _is_one_grid(items: list[Any]) -> bool:
    """Whether these are the cells or the rows of one grid, rather than whole puzzles."""
    size, side = len(items), math.isqrt(len(items))
    if all(map(_is_cell, items)):
        # A column of puzzles may hold nothing but missing values.
        return any(isinstance(cell, Real) and not math.isnan(cell) for cell in items) or (
            size >= 16 and any(isinstance(cell, str) and cell for cell in items)
        )

    def is_row(row: Any) -> bool:
        has_cells = hasattr(row, "__len__") and not isinstance(row, Mapping | bytes)
        return has_cells and len(row) == len(items[0]) and all(map(_is_cell, row))

    if size < 4 or not is_row(items[0]):
        return False
    # Overlapping grids may make an oblong, and no puzzle has so many cells as one of its rows.
    width = len(items[0])
    may_be_oblong = min(size, width) > 9 and width < 50 and math.isqrt(width) ** 2 != width
    # The shape comes first, because looking at each cell costs more than validating a batch.
    if not (width == size or may_be_oblong) or not all(map(is_row, items)):
        return False
    if width != size or side < 4 or side * side != size:
        return True
    # Each row is as long as a whole smaller puzzle.
    if isinstance(items[0], str):
        return False
    cells = (str(cell).removesuffix(".0") for row in items for cell in row)
    if any(int(cell) > side if cell.isdigit() else cell.isupper() for cell in cells):
        return True
    raise ValueError(
        f"this is one {size}×{size} grid, or {size} puzzles of {side}×{side}; "
        f"pass Puzzle(grid), or give each puzzle {side} rows"
    )
