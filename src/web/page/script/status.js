// The status that follows each edit, and the reason for it.

import { byId, make, onClick, say } from "./dom.js";
import { edit } from "./edits.js";
import { longJob } from "./jobs.js";
import { possibleOverlay } from "./possible.js";
import { pause, post } from "./server.js";
import { bestFinding, currentStatus, follow, state, turns, update, watch } from "./store.js";
import { cellIndices, counted, findingInWords, sentence } from "./words.js";

/** Slower work waits for a gap in the typing. */
const GAP_MS = 150;

/** The status of the puzzle before an edit fades, and stays no longer than this. */
const STALE_MS = 1000;

/** Above this size the reason is sought only when the user asks. */
const LARGEST_EXPLAINED = 16;

export function initStatus() {
  const turn = turns();
  follow(() => [state.revision, state.isOffline], check);
  watch(() => [state.revision, state.status, state.counted, state.why, state.isOffline, state.frame], render);
  onClick("stored-drop", () => edit({ keys: { solution: null } }));
  onClick("unread-drop", () => edit({ keys: { unread: null } }));
  onClick("status-action", async () => {
    if (state.why?.additions.length) return edit({ entries: state.why.additions });
    const body = { puzzle: state.puzzle, asked: true };
    update({ why: (await longJob("Looking for the reason", "why", body, { signal: turn() })) ?? null });
  });
}

/** @returns {Overlay} */
export function statusOverlay() {
  const { conflict = [], ambiguous = [], inClues = [] } = state.why ?? {};
  const possible = possibleOverlay();
  const isAmbiguityPlain = state.showsPossible || (isWideOpen() && !bestFinding()?.exact);
  return {
    ...possible,
    marks: [
      ...possible.marks,
      { kind: "clash", cells: state.status?.clashes.cells ?? [], label: "clashes" },
      { kind: "conflict", cells: conflict, label: "in conflict" },
      { kind: "lit", cells: inClues, label: "in a clue at fault" },
      {
        kind: "ambiguous",
        cells: isAmbiguityPlain ? [] : ambiguous,
        label: "differs between solutions",
      },
    ],
  };
}

/** @param {AbortSignal} signal */
async function check(signal) {
  if (state.isOffline) return currentStatus() ? undefined : update({ status: null });
  const { revision, status: before } = state;
  setTimeout(() => state.status === before && !currentStatus() && update({ status: null }), STALE_MS);
  const body = { puzzle: state.puzzle };
  let status = await post("status", body, { signal }).catch((error) => {
    if (!signal.aborted) update({ status: null });
    throw error;
  });
  update({ status: { ...status, revision } });
  await pause(GAP_MS, signal);
  if (status.finding.stopped) {
    status = (await longJob("Checking the puzzle", "settle", body, { signal, quiet: true })) ?? status;
    update({ status: { ...status, revision } });
  }
  const unasked = canExplain() && body.puzzle.size <= LARGEST_EXPLAINED;
  const why = unasked && (await longJob("Looking for the reason", "why", body, { signal, quiet: true }));
  update({ status: { ...status, revision, settled: true }, ...(why && { why }) });
}

function givenCount() {
  return state.puzzle.givens.flat().filter(Boolean).length;
}

function isBlank() {
  return givenCount() === 0 && !state.frame?.clues.length;
}

/** Whether every blank is ambiguous. Early in the typing of a puzzle, that is not worth marking. */
function isWideOpen() {
  return state.why?.ambiguous.length === cellIndices(state.puzzle).length - givenCount();
}

function canExplain() {
  return currentStatus()?.clashes.count === 0 && bestFinding()?.status !== "unknown" && !isBlank();
}

function render() {
  const finding = bestFinding();
  const card = byId("status");
  card.toggleAttribute("data-stale", !currentStatus() && !state.isOffline);
  byId("stored").hidden = !currentStatus()?.storedFault;
  say("stored-fault", sentence(currentStatus()?.storedFault ?? ""));
  byId("unread").hidden = !state.puzzle.unread;
  byId("why").hidden = !state.why;
  byId("why-sentences").replaceChildren(...(state.why?.sentences ?? []).map((text) => make("p", {}, text)));
  if (state.status && !currentStatus()) return;
  card.dataset.status = finding?.status ?? "unknown";
  byId("status-icon").setAttribute("href", `#i-${card.dataset.status}`);
  say("status-headline", headline(finding));
  say("glance", headline(finding));
  say("status-detail", finding ? `${finding.coverage ?? ""} ${detail(finding)}`.trim() : "");
  const clues = state.why?.additions.length;
  const mustAsk = !state.why && canExplain() && state.status?.settled;
  byId("status-action").hidden = !clues && !mustAsk;
  say("status-action", clues ? "Make it unique" : "Explain");
}

/** @param {Finding | null} finding */
function headline(finding) {
  if (finding && finding.status !== "unknown") return findingInWords(finding);
  if (state.isOffline) return "Not checked";
  return state.status?.settled ? "Unknown" : "Checking…";
}

/** @param {Finding} finding */
function detail(finding) {
  const givens = givenCount() > 0 ? `, from ${counted(givenCount(), "given")}` : "";
  switch (finding.status) {
    case "unique":
      return `Exactly one solution${givens}. ${spare()}`.trim();
    case "multiple":
      if (isBlank()) return "Type the givens, draw clues under Rules, or paste a puzzle.";
      return `Not unique${givens}. ${ambiguity()}`.trim();
    case "unsolvable":
      return clashes() ?? state.why?.sentences[0] ?? sentence(finding.reason ?? "");
    default:
      return state.status?.settled ? "The search ended without a proof. Solve gives it more time." : "";
  }
}

function spare() {
  const count = state.why?.spare.length;
  if (count === undefined || givenCount() === 0) return "";
  return count > 1 ? `Any one of ${count} could be removed.` : `${count ? "One" : "None"} of them is spare.`;
}

function ambiguity() {
  const count = state.why?.ambiguous.length;
  if (count === undefined) return "";
  return `${isWideOpen() ? "Every blank differs" : `${counted(count, "cell")} differ`} between solutions.`;
}

function clashes() {
  const { count = 0, first = [] } = state.status?.clashes ?? {};
  const rest = count > first.length ? [`and ${count - first.length} more`] : [];
  return count > 0 ? sentence([...first, ...rest].join("; ")) : undefined;
}
