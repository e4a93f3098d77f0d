// Changes to the puzzle, with undo and redo.

import { byId, enable, onClick } from "./dom.js";
import { NO_ANSWERS, NO_STROKE, state, update, watch } from "./store.js";
import { cellIndex, cellIndices, placeOf } from "./words.js";

const MOST_STEPS = 200;

export function initEdits() {
  const title = byId("title", HTMLInputElement);
  title.addEventListener("input", () => edit({ title: title.value }, "title" in (state.past.at(-1) ?? {})));
  onClick("undo", undo);
  onClick("redo", redo);
  watch(
    () => [state.puzzle.title, state.past, state.future],
    () => {
      const text = state.puzzle.title ?? "";
      if (title.value !== text) title.value = text;
      document.title = text ? `${text} · Sudoku ILP` : "Sudoku ILP";
      enable("undo", state.past.length > 0);
      enable("redo", state.future.length > 0);
    },
  );
}

/**
 * @param {Change} change
 * @param {boolean} [continues] Whether it belongs to the last step, as a number's second figure does.
 */
export function edit(change, continues = false) {
  const { patch, inverse } = apply(change);
  const last = continues && state.past.at(-1);
  // To undo the whole step, the last inverse must also restore the keys that only this change sets.
  if (last && "keys" in last && "keys" in inverse) last.keys = { ...inverse.keys, ...last.keys };
  const past = last ? state.past : [...state.past, inverse].slice(-MOST_STEPS);
  update({ isEdited: true, ...patch, past, future: [] });
}

/**
 * Replaces the puzzle. One from a file of many comes back as it was last edited.
 * @param {Editable & Partial<Setup>} loaded
 */
export function load(loaded) {
  const fresh = { origin: null, options: { without: [] }, partition: null, isEdited: false, ...loaded };
  edit({ setup: editedAt(fresh.origin) ?? fresh });
}

/** @param {Origin | null} origin */
export function editedAt(origin) {
  if (!origin) return undefined;
  return withCurrent()[placeInFile(origin)];
}

export function undo() {
  const change = state.past.at(-1);
  if (!change) return;
  const { patch, inverse } = replay(change);
  update({ ...patch, past: state.past.slice(0, -1), future: [...state.future, inverse] });
}

export function redo() {
  const change = state.future.at(-1);
  if (!change) return;
  const { patch, inverse } = replay(change);
  update({ ...patch, past: [...state.past, inverse], future: state.future.slice(0, -1) });
}

/** @param {string} cell */
export function givenAt(cell) {
  const { row, column } = placeOf(cell);
  return state.puzzle.givens[row]?.[column] ?? 0;
}

/** Like `apply`, and puts the cursor where the change is. @param {Change} change */
function replay(change) {
  const { patch, inverse } = apply(change);
  const entry = "entries" in change && change.entries[0];
  const cursor = entry ? { selected: cellIndex(entry.cell, state.puzzle) } : {};
  return { patch: { ...patch, ...cursor, stroke: NO_STROKE }, inverse };
}

/**
 * @param {Change} change
 * @returns {{ patch: Partial<State>, inverse: Change }}
 */
function apply(change) {
  const { puzzle, symbols, options, partition } = state;
  if ("title" in change)
    return { patch: { puzzle: { ...puzzle, ...change } }, inverse: { title: puzzle.title ?? "" } };
  if ("options" in change) return { patch: change, inverse: { options } };
  const anew = { ...NO_ANSWERS, revision: state.revision + 1 };
  if ("entries" in change) {
    const givens = puzzle.givens.map((row) => [...row]);
    for (const { cell, digit } of change.entries) {
      const { row, column } = placeOf(cell);
      givens[row]?.splice(column, 1, digit);
    }
    const entries = change.entries.map(({ cell }) => ({ cell, digit: givenAt(cell) }));
    return { patch: { ...anew, puzzle: { ...puzzle, givens } }, inverse: { entries } };
  }
  const newRules = { ...anew, rulesRevision: state.rulesRevision + 1, clue: null };
  if ("keys" in change) {
    const { keys, ...rest } = change;
    const kept = Object.entries({ ...puzzle, ...keys }).filter(([, value]) => value !== null);
    const before = Object.fromEntries(Object.keys(keys).map((key) => [key, puzzle[key] ?? null]));
    return {
      patch:
        Object.keys(keys).length === 0
          ? rest
          : { ...newRules, ...rest, puzzle: /** @type {Puzzle} */ (Object.fromEntries(kept)) },
      inverse: { keys: before, partition, ...(rest.symbols && { symbols }) },
    };
  }
  const start = {
    selected: cellIndices(change.setup.puzzle)[0] ?? 0,
    hintStep: -1,
    mode: "digits",
    stroke: NO_STROKE,
    digit: null,
    status: null,
    model: null,
  };
  return {
    patch: { ...newRules, ...start, ...change.setup, loads: state.loads + 1, edited: withCurrent() },
    inverse: { setup: currentSetup() },
  };
}

/** @returns {Setup} */
function currentSetup() {
  const { puzzle, symbols, origin, options, partition, isEdited } = state;
  return { puzzle, symbols, origin, options, partition, isEdited };
}

/** The edited puzzles of files, with the one on the grid if it is among them. */
function withCurrent() {
  const { origin, isEdited, edited } = state;
  return origin && isEdited ? { ...edited, [placeInFile(origin)]: currentSetup() } : edited;
}

/** @param {Origin} origin */
function placeInFile({ key, index }) {
  return `${key}/${index}`;
}
