// Turns a mouse, a pen or a finger on the grid into taps and drags.

import { byId } from "./dom.js";
import { isSame, spotAt } from "./gestures.js";
import { state } from "./store.js";
import { extentOf } from "./words.js";

/** A drag enters a cell only this near to its centre, so a diagonal one passes its neighbours by. */
const REACH = 0.7;

/** A quick drag is looked at this many times for each cell that it crosses. */
const SAMPLES = 8;

/**
 * @param {object} tool
 * @param {() => boolean} tool.isActive
 * @param {(point: Spot) => void} tool.tap
 * @param {(trail: Spot[]) => void} tool.drag Called whenever the trail of spots changes.
 * @param {() => void} tool.drop Called at the end of a drag.
 */
export function trackPointer({ isActive, tap, drag, drop }) {
  const board = byId("board");
  /** @type {{ id: number, start: Spot, last: Spot, trail: Spot[], isDrag: boolean } | undefined} */
  let press;
  board.addEventListener("pointerdown", (event) => {
    if (!isActive() || event.button !== 0 || !event.isPrimary) return;
    const start = pointOf(event);
    press = { id: event.pointerId, start, last: start, trail: [spotAt(start)], isDrag: false };
    board.setPointerCapture(event.pointerId);
  });
  // The tool moves the cursor and the focus itself.
  board.addEventListener("mousedown", (event) => isActive() && event.preventDefault());
  // Otherwise a quick stroke is also a fling, and the browser swallows the tap that follows it.
  board.addEventListener("touchmove", (event) => isActive() && event.preventDefault(), { passive: false });
  board.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const point = pointOf(event);
    const trail = between(press.last, point).reduce(extended, press.trail);
    press.last = point;
    if (trail === press.trail) return;
    Object.assign(press, { trail, isDrag: true });
    drag(trail);
  });
  const end = (/** @type {PointerEvent} */ event) => {
    if (press?.id !== event.pointerId) return;
    if (press.isDrag) drop();
    else if (event.type === "pointerup") tap(press.start);
    press = undefined;
  };
  board.addEventListener("pointerup", end);
  board.addEventListener("pointercancel", end);
}

/** @param {PointerEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, top, width } = byId("grid").getBoundingClientRect();
  const side = width / extentOf(state.puzzle).columns;
  return { row: (clientY - top) / side, column: (clientX - left) / side };
}

/**
 * @param {Spot} from
 * @param {Spot} to
 */
function between(from, to) {
  const [down, right] = [to.row - from.row, to.column - from.column];
  const length = Math.ceil(SAMPLES * Math.hypot(down, right));
  return Array.from({ length }, (_, place) => ({
    row: from.row + (down * (place + 1)) / length,
    column: from.column + (right * (place + 1)) / length,
  }));
}

/**
 * Going back to the spot before the last takes the last one off.
 * @param {Spot[]} trail
 * @param {Spot} point
 */
function extended(trail, point) {
  const spot = spotAt(point);
  const distance = Math.abs(point.row - spot.row - 0.5) + Math.abs(point.column - spot.column - 0.5);
  if (distance > REACH || isSame(spot, trail.at(-1))) return trail;
  return isSame(spot, trail.at(-2)) ? trail.slice(0, -1) : [...trail, spot];
}
