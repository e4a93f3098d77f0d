// Keeps the session in the browser, and opens those that older versions kept.

import { FRESH, state, update, watch } from "./store.js";

/** @param {number} version */
const keyOf = (version) => `sudoku-ilp/session/${version}`;

// A tab has a session of its own, and a new tab starts from the one that was edited last.
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * Restores the session, and saves it from now on.
 * @param {Editable} blank
 * @param {() => void} warn Called once if the browser will not store it.
 */
export function resume(blank, warn) {
  update({ ...blank, ...stored() });
  const keys = /** @type {(keyof Session)[]} */ (Object.keys(FRESH));
  let [warned, { puzzle, past }] = [false, state];
  watch(
    () => keys.map((key) => state[key]),
    () => {
      const session = Object.fromEntries(keys.map((key) => [key, state[key]]));
      const isEdit = puzzle !== state.puzzle || past !== state.past;
      ({ puzzle, past } = state);
      if (store(session, isEdit) || store({ ...session, past: [], future: [] }, isEdit) || warned) return;
      warned = true;
      warn();
    },
  );
}

/** @returns {Partial<Session>} */
function stored() {
  try {
    for (const name of STORES) {
      const [current, first] = [2, 1].map((version) => window[name].getItem(keyOf(version)));
      if (current) return JSON.parse(current);
      if (first) return fromVersion1(JSON.parse(first));
    }
  } catch {
    // The browser allows no storage, or what it holds is no session.
  }
  return {};
}

/**
 * Version 1 held the puzzle, its symbols and its origin under "sheet", and one set of model
 * options for all puzzles.
 * @typedef {Editable & { origin?: Origin }} Held
 * @typedef {{ entries: CellDigit[] } | { title: string } | { rules: string[] } | { sheet: Held }} OldChange
 * @param {{ sheet: Held, past: OldChange[], future: OldChange[], options: ModelOptions,
 *   run: (Omit<Run, "disagreement"> & { disagreement: string | null }) | null }} session
 * @returns {Partial<Session>}
 */
function fromVersion1({ sheet, past, future, run, ...rest }) {
  const { options } = rest;
  const setup = (/** @type {Held} */ held) => ({
    origin: null,
    ...held,
    options,
    partition: null,
    isEdited: true,
  });
  const change = (/** @type {OldChange} */ old) =>
    "sheet" in old ? { setup: setup(old.sheet) } : "rules" in old ? { keys: old } : old;
  return {
    ...rest,
    ...setup(sheet),
    past: past.map(change),
    future: future.map(change),
    run: run && { ...run, agreement: run.disagreement, disagreement: run.disagreement !== null },
  };
}

/**
 * @param {object} session
 * @param {boolean} isEdit Only an edit displaces another tab's session, which may be its last copy.
 */
function store(session, isEdit) {
  try {
    const [key, text] = [keyOf(2), JSON.stringify(session)];
    const own = sessionStorage.getItem(key);
    if (isEdit || !own || own === localStorage.getItem(key)) localStorage.setItem(key, text);
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
