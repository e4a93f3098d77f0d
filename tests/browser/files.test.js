// Pasting, opening, saving, downloading and printing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import {
  BINARY,
  byMouse,
  digits,
  downloaded,
  eventually,
  focused,
  holdBack,
  load,
  needsServer,
  open,
  paste,
  press,
  reads,
  SOLUTION,
  saved,
  startServer,
  suite,
  UNIQUE,
} from "./harness.js";

/** Each has one more blank than the last. */
const PUZZLES = Array.from({ length: 30 }, (_, blanks) => SOLUTION.slice(blanks).padStart(81, "."));

/**
 * A new tab in a browser that holds only this session.
 * @param {import("playwright-core").Page} page
 * @param {number} version
 * @param {string} session
 */
async function reopenedWith(page, version, session) {
  await page.evaluate(
    ({ key, text }) => {
      localStorage.clear();
      localStorage.setItem(key, text);
    },
    { key: `sudoku-ilp/session/${version}`, text: session },
  );
  const next = await page.context().newPage();
  await page.close();
  await next.goto(page.url());
  return next;
}

suite("files", {
  async "a spreadsheet's cells are pasted, and text that is no puzzle loses nothing"(page) {
    const rows = UNIQUE.match(/.{9}/g)?.map((row) => [...row].join("\t").replaceAll(".", ""));
    await load(page, `${rows?.join("\r\n")}\r\n`, "Unique");
    assert.equal(await digits(page), UNIQUE);
    await paste(page, UNIQUE.slice(1));
    await reads(page, "#notice", /line 1: .*80 cells/);
    assert.equal(await digits(page), UNIQUE);
    await page.click("#open");
    await page.fill("#pasted", '{"size": 4, "rules": ["thermo"]}');
    await page.click("#open-form [type=submit]");
    await reads(page, "#open-error", /unknown rule "thermo"/);
    await page.fill("#pasted", "1...\n..2.\n.3..\n...4");
    await page.click("#open-form [type=submit]");
    await eventually(() => digits(page), "1.....2..3.....4");
  },

  async "a puzzle is chosen from a file of many, which a reload keeps"(page) {
    await open(page, "<b>week.sdm", Buffer.from(`\ufeff${PUZZLES.join("\r\n")}`, "utf16le"));
    await reads(page, "#chooser-heading", "<b>week.sdm");
    await page.click("#chooser-next");
    await reads(page, "#chooser-range", "13 to 24 of 30");
    await page.click('#cards :text-is("Puzzle 14")');
    assert.equal(await digits(page), PUZZLES[13]);
    await page.reload();
    await page.click("#origin-next");
    await reads(page, "#origin-choose", "15 of 30 in <b>week.sdm");
    assert.equal(await digits(page), PUZZLES[14]);
  },

  async "edits to a file's puzzles outlast the opening of other files"(page) {
    const choose = async (/** @type {string} */ name) => {
      await open(page, name, Buffer.from(PUZZLES.slice(1).join("\n")));
      await page.click('#cards :text-is("Puzzle 1")');
      await reads(page, "#origin-choose", `1 of 29 in ${name}`);
    };
    await choose("mine.txt");
    await press(page, "4");
    await page.click("#origin-next");
    await reads(page, "#origin-choose", /^2 of/);
    const others = ["a", "b", "c", "d", "e"];
    for (const name of others) await choose(name);
    for (const _ of others) await page.click("#undo");
    await page.click("#origin-previous");
    await reads(page, "#origin-choose", "1 of 29 in mine.txt");
    assert.equal(await digits(page), SOLUTION);
  },

  async "a new tab starts from the last edit, whatever was clicked in another tab since"(page) {
    const newTab = async () => {
      const tab = await page.context().newPage();
      await tab.goto(page.url());
      await tab.waitForSelector("#grid td:focus");
      return tab;
    };
    const closed = await newTab();
    await load(closed, UNIQUE, "Unique");
    await closed.close();
    await page.click("#r5c5");
    await page.reload();
    await page.waitForSelector("#r5c5:focus");
    assert.equal(await digits(await newTab()), UNIQUE);
    await page.bringToFront();
    await press(page, "7");
    assert.equal(await digits(await newTab()), `${".".repeat(40)}7${".".repeat(40)}`);
  },

  async "what was not read is named until the user says that no rule is missing"(page) {
    await load(page, JSON.stringify({ givens: UNIQUE, unread: ["a circle"] }), "Unique");
    await reads(page, "#status-detail", /a circle/);
    await page.click("#tab-rules");
    await page.click("#unread-drop");
    await reads(page, "#status-detail", /^Exactly one solution/);
    assert.equal((await saved(page)).unread, undefined);
    await page.click("#undo");
    await reads(page, "#status-detail", /a circle/);
  },

  async "a dropped file is opened, unless it is past the limit"(page) {
    const drop = async (/** @type {number} */ copies) => {
      const dataTransfer = await page.evaluateHandle(
        (parts) => {
          const data = new DataTransfer();
          data.items.add(new File([parts.text.repeat(parts.copies)], "dropped.txt"));
          return data;
        },
        { text: `${UNIQUE}\n`, copies },
      );
      await page.dispatchEvent("main", "drop", { dataTransfer });
    };
    await drop(1);
    await eventually(() => digits(page), UNIQUE);
    await drop(210_000);
    await reads(page, "#notice", /“dropped.txt” is larger than the limit of 16 MiB/);
  },

  async "a saved puzzle keeps everything"(page) {
    const givens = [
      [1, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    const puzzle = {
      title: "../Week 12",
      size: 4,
      givens,
      rules: ["diagonal"],
      cages: [{ sum: 3, cells: ["r1c1", "r1c2"] }],
      solution: [
        [1, 2, 3, 4],
        [3, 4, 1, 2],
        [4, 3, 2, 1],
        [2, 1, 4, 3],
      ],
    };
    await paste(page, JSON.stringify(puzzle));
    await reads(page, "#r1c1", "1");
    const { name, text } = await downloaded(page, () => press(page, "Control+s"));
    assert.deepEqual([name, JSON.parse(text)], ["Week-12.json", puzzle]);
    await press(page, "2");
    await reads(page, "#stored-fault", /^The stored solution is wrong/);
    assert.equal((await saved(page)).solution, undefined);
    await reads(page, "#notice", /leaves out the stored solution/);
    await page.click("#stored-drop");
    await page.waitForSelector("#stored", { state: "hidden" });
  },

  async "models and pages are downloaded, and a page opens to be printed"(page) {
    await load(page, UNIQUE, "Unique");
    const choose = async (/** @type {string} */ value) => {
      await press(page, "Control+p");
      await page.check("#print-form [name=solution]");
      await page.click(value === "tab" ? "#print" : `#export-dialog button[value=${value}]`);
    };
    for (const format of ["lp", "mps"]) {
      const text = execFileSync(BINARY, ["export", UNIQUE, "--as", format], { encoding: "utf8" });
      assert.deepEqual(await downloaded(page, () => choose(format)), { name: `puzzle.${format}`, text });
    }
    assert.match((await downloaded(page, () => choose("rtf"))).text, /^\{\\rtf1.*Solution 1/s);
    assert.match((await downloaded(page, () => choose("html"))).text, /^<!DOCTYPE html>.*Solution 1/s);
    const [tab] = await Promise.all([page.waitForEvent("popup"), choose("tab")]);
    await tab.waitForLoadState();
    assert.equal(await tab.locator("svg.sudoku").count(), 2);
  },

  async "Open forgets the last text, and asks how to read one that has two readings"(page) {
    for (const puzzle of [UNIQUE, SOLUTION]) {
      await page.click("#open");
      await page.click("#pasted");
      await paste(page, puzzle);
      await page.click("#open-form [type=submit]");
      await eventually(() => digits(page), puzzle);
    }
    await paste(page, "ABC".padEnd(256, "."));
    await reads(page, "#open-error", /settle it with alphabet: [\w-]+ or alphabet: letters/);
    await page.selectOption("#open-alphabet", "letters");
    await reads(page, "#keypad", /^ABCDEFGHIJKLMNOP/);
    assert.equal(await digits(page), "ABC".padEnd(256, "."));
  },

  async "a file's puzzles keep their edits, and no click on Next is lost"(page) {
    await open(page, "week.sdm", Buffer.from(PUZZLES.join("\n")));
    await page.click('#cards :text-is("Puzzle 3")');
    await press(page, "4");
    const release = await holdBack(page, "read");
    await page.click("#origin-next", { clickCount: 3 });
    release();
    await reads(page, "#origin-choose", "6 of 30 in week.sdm");
    await page.reload();
    await page.click("#origin-previous", { clickCount: 3 });
    await reads(page, "#origin-choose", "3 of 30 in week.sdm");
    assert.equal(await digits(page), `4${PUZZLES[2]?.slice(1)}`);
  },

  async "a verdict names the rules that it does not cover, and a link that would lose one is refused"(page) {
    const unread = {
      givens: UNIQUE.match(/.{9}/g),
      prose: "Fog hides the grid.",
      unread: ["the rules in prose"],
      added: ["r1c1 > 1"],
    };
    await load(page, JSON.stringify(unread), "Unique");
    await reads(page, "#status-detail", /^This verdict covers only .*not read: the rules in prose/);
    await page.click("#export");
    await reads(page, "#links", /^SudokuPad: .*added.*json format keeps/);
  },

  async "Export warns of a puzzle that is not unique, and prints it only if that is allowed"(page, errors) {
    await reads(page, "#export-warning", /several solutions/);
    await load(page, "11..............", "Unsolvable");
    await page.click("#export");
    assert.match(await page.innerText("#export-dialog"), /has no solution, so it is not fit/);
    await page.click("#export-dialog button[value=html]");
    await page.getByText("puzzle 1 is unsolvable").waitFor();
    assert.match(errors.splice(0).join(), /^$|status of 422/);
    await page.click("#export");
    await page.check("#print-form [name=improper]");
    const file = await downloaded(page, () => page.click("#export-dialog button[value=html]"));
    assert.match(file.text, /^<!DOCTYPE html>/);
    await load(page, UNIQUE, "Unique");
    await reads(page, "#export-warning", "");
  },

  async "the page claims nothing while the server is gone, and catches up when it is back"(page, errors) {
    needsServer();
    let server = await startServer();
    try {
      await page.goto(server.url);
      await page.waitForSelector("#r1c1:focus");
      await load(page, UNIQUE, "Unique");
      await server.stop();
      await press(page, "6");
      await reads(page, "#status h2", "Not checked");
      await reads(page, "#notice", /The server does not answer/);
      server = await startServer(new URL(server.url).port);
      await reads(page, "#status:not([data-stale]) h2", "Unsolvable");
      await reads(page, "#notice", "");
      assert.deepEqual(
        errors.splice(0).filter((error) => !error.includes("net::ERR_")),
        [],
      );
    } finally {
      await server.stop();
    }
  },

  async "regions that are finished while the server is gone come into force when it is back"(page, errors) {
    needsServer();
    let server = await startServer();
    try {
      await page.goto(server.url);
      await page.waitForSelector("#r1c1:focus");
      await load(page, '{"size": 4}', "288 solutions");
      await page.click("#tab-rules");
      await page.selectOption("#tool", "region");
      await page.waitForSelector('#r1c3[data-part="2"]');
      await server.stop();
      await byMouse(page, [[1, 3]]);
      await press(page, "1", "Home", "ArrowDown", "ArrowRight", "2");
      await reads(page, "#notice", /The server does not answer/);
      await reads(page, "#in-force", /not in force/);
      server = await startServer(new URL(server.url).port);
      await reads(page, "#in-force", "region");
      assert.deepEqual(
        errors.splice(0).filter((error) => !error.includes("net::ERR_")),
        [],
      );
    } finally {
      await server.stop();
    }
  },

  async "a status that gets no answer does not stay at Unique"(page) {
    await load(page, UNIQUE, "Unique");
    const release = await holdBack(page, "status");
    await press(page, "6");
    await reads(page, "#status h2", "Checking…");
    await reads(page, "#glance", "Checking…");
    release();
    await reads(page, "#status h2", "Unsolvable");
  },

  async "what the second release stored still opens, with its history"(page) {
    const session = await readFile(new URL("session-2.json", import.meta.url), "utf8");
    const next = await reopenedWith(page, 2, session);
    await reads(next, "#in-force", "cageunfinished regions, not in forceno row constraintsmaximize r1c2");
    assert.deepEqual(await saved(next), { ...JSON.parse(session).puzzle, maximize: "r1c2" });
    await press(next, "Control+z", "Control+z", "Control+z");
    await reads(next, "#in-force", "cage");
    await press(next, "Control+z", "Control+z");
    await reads(next, "#in-force", "no extra rules");
    assert.deepEqual((await saved(next)).givens.flat(), Array(16).fill(0));
  },

  async "what the first release stored still opens, with its history"(page) {
    const session = await readFile(new URL("session-1.json", import.meta.url), "utf8");
    const next = await reopenedWith(page, 1, session);
    const { sheet, shown, selected } = JSON.parse(session);
    await eventually(() => focused(next), `r1c${selected + 1}`);
    assert.equal(await digits(next), shown.grid.flat().join(""));
    assert.deepEqual(await saved(next), sheet.puzzle);
    await reads(next, "#in-force", "diagonal+cagegivens: bounds");
    await reads(next, "#origin-choose", "2 of 2 in two.jsonl");
    assert.equal(await next.getAttribute("html", "data-theme"), "dark");
    await press(next, "Control+y");
    await reads(next, "#r1c2", "2");
    await press(next, "Control+z", "Control+z");
    await reads(next, "#in-force", "cagegivens: bounds");
    await press(next, "Control+z", "Control+z");
    assert.deepEqual([await digits(next), await next.inputValue("#title")], [".".repeat(16), "Second"]);
    await press(next, "Control+z");
    assert.equal(await digits(next), ".".repeat(81));
  },
});
