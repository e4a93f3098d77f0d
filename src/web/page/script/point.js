// What HiGHS makes of the model as it is switched: an integer point, or one of the LP relaxation.

import { radios, say } from "./dom.js";
import { longJob } from "./jobs.js";
import { statusOverlay } from "./status.js";
import { follow, state, update, watch } from "./store.js";
import { cellIndex, counted, figure, sentence } from "./words.js";

export function initPoint() {
  const choose = radios("show", (show) => update({ show, grade: null }));
  follow(() => [state.tab === "model", state.revision, state.options, state.show], fetchPoint);
  watch(
    () => [state.show, state.point],
    () => {
      choose(state.show);
      const objective = state.point?.objective ?? null;
      say("point-outcome", outcome() + (objective === null ? "" : ` The objective is ${figure(objective)}.`));
    },
  );
}

/**
 * The value of a cell's variable for one digit, if the point gives it any.
 * @param {string} cell
 * @param {number} digit
 */
export function weightOf(cell, digit) {
  const weights = state.point?.weights[cellIndex(cell, state.puzzle)];
  return weights?.find(([held]) => held === digit)?.[1];
}

/**
 * @param {[digit: number, weight: number][]} weights
 * @returns {Note[]}
 */
export function sharesOf(weights) {
  return weights.map(([digit, share]) => ({ digit, share, kind: "share" }));
}

/** @returns {Overlay} */
export function pointOverlay() {
  const { point } = state;
  if (!point) {
    const overlay = statusOverlay();
    return { ...overlay, marks: overlay.marks.filter(({ kind }) => kind !== "ambiguous") };
  }
  return {
    grid: point.grid,
    notes: point.weights.map(sharesOf),
    marks: [
      {
        kind: "clash",
        cells: point.clashes.cells,
        label: point.fractionalVariables ? "would break a rule if whole" : "breaks a rule",
      },
      {
        kind: "undecided",
        cells: point.undecided,
        label: point.fractionalCells ? "fractions of digits" : "not one digit",
      },
    ],
  };
}

/** @param {AbortSignal} signal */
async function fetchPoint(signal) {
  update({ point: undefined });
  if (state.tab !== "model" || state.show === "puzzle") return;
  const body = { puzzle: state.puzzle, options: state.options, relax: state.show === "relaxed" };
  const point = await longJob(body.relax ? "Solving the LP relaxation" : "Solving the model", "point", body, {
    signal,
  });
  update(point === undefined ? { show: "puzzle" } : { point });
}

function outcome() {
  const { point, show } = state;
  if (show === "puzzle")
    return "Select a cell to see its variables, and a row to light its cells. Switch a family off to see what it prevents.";
  if (point === undefined) return "HiGHS is solving…";
  if (point === null)
    return show === "relaxed"
      ? "Infeasible: not even fractions satisfy the rows."
      : "Infeasible: no integer point satisfies the rows.";
  if (point.fractionalVariables > 0) {
    const where =
      point.fractionalCells > 0
        ? `, with fractions of digits in ${counted(point.fractionalCells, "cell")}`
        : ", though every digit is whole";
    return `This vertex of the relaxation has ${counted(point.fractionalVariables, "fractional variable")}${where}. Branching would cut it off.`;
  }
  if (point.solves)
    return show === "relaxed"
      ? "This vertex of the relaxation is integral, and solves the puzzle with no branching."
      : "The point that HiGHS found solves the puzzle.";
  const undecided =
    point.undecided.length > 0 ? [`${counted(point.undecided.length, "cell")} with no digit or several`] : [];
  const { count, first } = point.clashes;
  const faults = [
    ...undecided,
    ...first.slice(0, 1),
    ...(count > 1 ? [`and ${counted(count - 1, "more fault")}`] : []),
  ];
  return sentence(`the rows hold, but this is no solution: ${faults.join(", ")}`);
}
