// Hints step by step, and the rating.

import { byId, enable, make, onClick, showFigures } from "./dom.js";
import { longJob } from "./jobs.js";
import { statusOverlay } from "./status.js";
import { bestFinding, currentStatus, follow, state, turns, update, watch } from "./store.js";
import { capital, cellIndex, placeOf, sentence } from "./words.js";

export function initHints() {
  const turn = turns();
  const rate = async () => {
    const body = { puzzle: state.puzzle };
    update({ rating: (await longJob("Rating the puzzle", "rate", body, { signal: turn() })) ?? null });
  };
  const candidates = byId("candidates", HTMLInputElement);
  candidates.checked = state.candidates;
  candidates.addEventListener("change", () => update({ candidates: candidates.checked }));
  onClick("rate", rate);
  onClick("hint-next", () => stepHint(1));
  onClick("hint-previous", () => stepHint(-1));
  onClick("hint-reset", () => update({ hintStep: -1 }));
  watch(
    () => [isOpen()],
    () => isOpen() && !state.rating && rate(),
  );
  // An edit keeps the number of the step, so the hints go on from where they were.
  follow(
    () => [state.revision, isOpen() && state.hintStep >= 0 && !currentStep() && state.hintStep],
    fetchSteps,
  );
  watch(() => [state.status, state.counted, state.rating, state.hintStep, state.steps], render);
  watch(() => [isOpen() && currentStep()], scrollToHint);
}

/** @param {number} by */
export function stepHint(by) {
  if (!isOpen() || (by > 0 && currentStep()?.hint === null)) return;
  update({ hintStep: Math.max(state.hintStep + by, -1) });
}

/** @returns {Overlay} */
export function hintsOverlay() {
  const step = currentStep() ?? state.steps[state.hintStep - 1];
  if (!step) return statusOverlay();
  const { place = null, remove = [], pattern = [], area = [] } = step.hint ?? {};
  /** @type {Note[][]} */
  const notes = (state.candidates ? step.candidates : []).map((digits) => digits.map((digit) => ({ digit })));
  const put = (/** @type {string} */ cell, /** @type {Note} */ note) => {
    const index = cellIndex(cell, state.puzzle);
    notes[index] = [...(notes[index] ?? []).filter(({ digit }) => digit !== note.digit), note];
  };
  for (const { cell, digit } of pattern) put(cell, { digit, kind: "pattern" });
  for (const { cell, digit } of remove) put(cell, { digit, kind: "removed" });
  const grid = step.grid.map((row) => [...row]);
  if (place) grid[placeOf(place.cell).row]?.splice(placeOf(place.cell).column, 1, place.digit);
  return {
    grid,
    notes,
    marks: [
      { kind: "lit", cells: area, label: "where to look" },
      { kind: "target", cells: place ? [place.cell] : [], label: "placed by this hint" },
    ],
  };
}

function isOpen() {
  return state.tab === "hints" && currentStatus() !== null && bestFinding()?.status === "unique";
}

function currentStep() {
  return state.steps[state.hintStep];
}

/** @param {AbortSignal} signal */
async function fetchSteps(signal) {
  if (!isOpen() || state.hintStep < 0 || currentStep()) return;
  const body = { puzzle: state.puzzle, from: state.hintStep };
  const answer = await longJob("Looking for a hint", "hints", body, { signal });
  if (!answer)
    return update({ hintStep: state.steps.findLastIndex((step, at) => step && at < state.hintStep) });
  const steps = state.steps.slice();
  for (const [offset, step] of answer.steps.entries()) steps[answer.from + offset] = step;
  update({ steps, hintStep: answer.from });
}

/** A large grid is seen only in part. */
function scrollToHint() {
  const hint = isOpen() && currentStep()?.hint;
  const changed = hint && (hint.place ?? hint.remove[0]);
  if (changed) byId(changed.cell).scrollIntoView({ block: "nearest", inline: "nearest" });
}

function render() {
  const isUnique = bestFinding()?.status === "unique";
  byId("hints-body").hidden = !isUnique;
  byId("hints-refusal").hidden = isUnique;
  byId("rate").hidden = state.rating !== null;
  showFigures("rating", state.rating ? ratingFigures(state.rating) : []);
  enable("hint-next", currentStep()?.hint !== null);
  enable("hint-previous", state.hintStep >= 0);
  enable("hint-reset", state.hintStep >= 0);
  const step = currentStep();
  if (step || state.hintStep < 0) byId("hint").replaceChildren(...stepInWords(step));
}

/**
 * @param {Rating} rating
 * @returns {[string, string][]}
 */
function ratingFigures({ rating, at_least, difficulty, technique }) {
  /** @type {[string, string][]} */
  const hardest = technique ? [[capital(technique), "hardest technique"]] : [];
  return [
    [capital(difficulty), "for a person"],
    [`${at_least ? "≥ " : ""}${rating.toFixed(1)}`, "rating"],
    ...hardest,
  ];
}

/** @param {Step | undefined} step */
function stepInWords(step) {
  if (!step) return ["Each hint is the easiest deduction that a person can make next."];
  const { hint, solved } = step;
  if (hint)
    return [make("strong", {}, `${state.hintStep + 1}. ${capital(hint.technique)}`), sentence(hint.text)];
  if (solved) return [make("strong", {}, "Solved"), "The grid is full."];
  return [make("strong", {}, "Stuck"), "No known technique applies here. Solve shows the solution."];
}
