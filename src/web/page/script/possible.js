// The digits that each cell holds in some solution.

import { byId } from "./dom.js";
import { pause, post } from "./server.js";
import { follow, state, update } from "./store.js";
import { cellName } from "./words.js";

/** The search waits for a gap in the typing. */
const GAP_MS = 100;

export function initPossible() {
  const box = byId("possible", HTMLInputElement);
  box.addEventListener("change", () => update({ showsPossible: box.checked }));
  follow(
    () => [state.showsPossible, state.revision, state.isOffline],
    async (signal) => {
      box.checked = state.showsPossible;
      update({ possible: null });
      byId("possible-label").ariaBusy = String(state.showsPossible);
      if (!state.showsPossible) return;
      await pause(GAP_MS, signal);
      const possible = await post("possible", { puzzle: state.puzzle }, { signal }).catch((error) => {
        if (!signal.aborted && !state.isOffline) update({ showsPossible: false });
        throw error;
      });
      byId("possible-label").ariaBusy = "false";
      update({ possible });
    },
  );
}

/** @returns {Overlay} */
export function possibleOverlay() {
  const { taken = [], undecided = [] } = state.possible ?? {};
  const doubtful = (/** @type {number} */ digit) => /** @type {Note} */ ({ digit, kind: "doubtful" });
  const notes = taken.map((digits, cell) => [
    ...digits.map((digit) => ({ digit })),
    ...(undecided[cell] ?? []).map(doubtful),
  ]);
  const cells = undecided.flatMap((digits, cell) =>
    digits.length > 0 ? [cellName(cell, state.puzzle)] : [],
  );
  return { notes, marks: [{ kind: "undecided", cells, label: "faint digits were not settled in time" }] };
}
