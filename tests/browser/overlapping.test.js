// Boards of several grids.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { BINARY, eventually, focused, load, open, paste, press, reads, suite } from "./harness.js";

/** @param {string} layout */
function generated(layout) {
  const options = ["--layout", layout, "--difficulty", "easy", "--seed", "1", "--solutions"];
  return JSON.parse(execFileSync(BINARY, ["generate", ...options], { encoding: "utf8", stdio: "pipe" }));
}

/**
 * Whether the middle of a cell is what the user sees at its place.
 * @param {import("playwright-core").Page} page
 * @param {string} cell
 */
function isInSight(page, cell) {
  return page.locator(`#${cell}`).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementsFromPoint(x + width / 2, y + height / 2).includes(element);
  });
}

suite("overlapping grids", {
  async "the cursor and the typing pass over the gaps"(page) {
    await page.click("#new");
    await page.selectOption("#new-layout", "sohei");
    await page.click("#new-blank");
    await page.waitForSelector("#r21c15");
    assert.equal(await page.locator("#grid [role=gridcell]").count(), 288);
    const moves = `ArrowLeft r1c7, End r1c15, Tab r2c7, Control+End r21c15, PageUp r1c15, ArrowLeft r1c14,
      ArrowLeft r1c13, ArrowLeft r1c12, ${"ArrowDown -, ".repeat(8)} ArrowDown r13c12, Control+Home r1c7`;
    for (const [key = "", to] of moves.split(",").map((move) => move.trim().split(" "))) {
      await press(page, key);
      if (to !== "-") assert.equal(await focused(page), to, key);
    }
    await press(page, ..."1234567894");
    await reads(page, "#r1c15", "9");
    await reads(page, "#r2c7", "4");
  },

  async "an oblong board is solved, with each digit in its own cell"(page) {
    const { solution, ...puzzle } = generated("gattai-8");
    await load(page, JSON.stringify(puzzle), "Unique");
    await page.check("#possible");
    await reads(page, "#r21c33", String(solution[20][32]));
    await reads(page, "#r11c20", String(solution[10][19]));
  },

  async "a tall board is seen whole"(page) {
    await paste(page, JSON.stringify({ size: 9, grids: ["r1c1", "r7c1"] }));
    await page.waitForSelector("#r15c9");
    for (const width of [1280, 400]) {
      await page.setViewportSize({ width, height: 800 });
      assert.deepEqual([await isInSight(page, "r1c1"), await isInSight(page, "r15c9")], [true, true]);
    }
  },

  async "a hint's cell is scrolled into sight"(page) {
    const { solution, ...puzzle } = generated("gattai-8");
    solution[20][32] = 0;
    await load(page, JSON.stringify({ ...puzzle, givens: solution }), "Unique");
    assert(!(await isInSight(page, "r21c33")));
    await page.click("#tab-hints");
    await page.click("#hint-next");
    await eventually(() => isInSight(page, "r21c33"), true);
  },

  async "a .samurai file is one puzzle"(page) {
    const { givens } = generated("samurai");
    const line = (/** @type {number[]} */ [top = 0, left = 0]) =>
      givens
        .slice(top, top + 9)
        .flatMap((/** @type {number[]} */ row) => row.slice(left, left + 9))
        .join("");
    const corners = [
      [0, 0],
      [0, 12],
      [6, 6],
      [12, 0],
      [12, 12],
    ];
    await open(page, "daily.samurai", Buffer.from(corners.map(line).join("\n")));
    await page.waitForSelector("#r21c21");
  },
});
