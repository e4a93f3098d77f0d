// What the page remembers. A cell is named as in "r3c7".

/** Rows of digits, with 0 for a blank. */
type Grid = number[][];

/** Puzzle JSON. The keys of the rules travel along, and only the server reads them. */
interface Puzzle {
  title?: string;
  setter?: string;
  size: number;
  /** The top left cell of each grid, where several overlap. */
  grids?: string[];
  givens: Grid;
  alphabet?: string;
  solution?: Grid;
  /** The cells that may have been misread from a picture. */
  doubtful?: string[];
  /** In a file or a link. On the page the objective is among the model options. */
  maximize?: string;
  minimize?: string;
  [key: string]: unknown;
}

/** The model options that differ from the default, by their names on the command line. */
interface ModelOptions {
  without: string[];
  maximize?: string;
  minimize?: string;
  [name: string]: string | string[] | undefined;
}

/** A puzzle's place in a file of many. */
interface Origin {
  key: string;
  name: string;
  index: number;
  total: number;
  /** The alphabet and size that the user gave for the file. */
  reading?: Record<string, string>;
}

/** A puzzle and all that belongs to it, and so goes when another is loaded. */
interface Setup extends Editable {
  origin: Origin | null;
  options: ModelOptions;
  /** Each cell's number under a tool that divides the grid. It counts only once the parts are even. */
  partition: number[] | null;
  isEdited: boolean;
  isFromLink?: boolean;
  /** What was on the page when a link was opened. Undo alone would forget it in time. */
  setAside?: Setup | null;
}

/** New values for some parts of the setup, and for some keys of the puzzle, with null for a key that goes. */
interface SetupChange extends Partial<Pick<Setup, "symbols" | "partition" | "options">> {
  keys?: Record<string, unknown>;
}

/** One step of the history. Making it yields the change that takes it back. */
type Change =
  { entries: CellDigit[]; doubtful?: string[] } | { title: string } | { setup: Setup } | SetupChange;

/** What survives a reload. */
interface Session extends Setup {
  past: Change[];
  future: Change[];
  /** The edited puzzles of files of many, by their file's key and their place in it. */
  edited: Record<string, Setup>;
  /** The cursor, counted row by row from 0. */
  selected: number;
  tab: string;
  theme: string | null;
  advance: boolean;
  showsPossible: boolean;
  /** What the pointer and the keys do under Rules: "digits", "draw" or "erase". */
  mode: string;
  /** The name of the rule that is drawn. */
  tool: string;
  engine: string;
  /** The most that any solve or count has proved. */
  counted: Finding | null;
  /** The solution on the grid. Its number is 0 where its place in the order is not known. */
  shown: { grid: Grid; number: number } | null;
  run: Run | null;
  /** What the Model tab puts on the grid: "puzzle", "integer", "relaxed" or "counterexample". */
  show: string;
  /** The condition or objective that is being typed. */
  written: string;
  /** From 0, or -1 before the first hint. */
  hintStep: number;
  candidates: boolean;
}

interface State extends Session {
  /** Grows with each edit that changes the answers. */
  revision: number;
  /** Grows with each edit that changes more than the givens. */
  rulesRevision: number;
  /** Grows with each puzzle that is loaded. */
  loads: number;
  isOffline: boolean;
  /** The latest picture that was opened. The origin of its puzzles has its key. */
  photo: { key: string; content: Blob } | null;
  frame: Frame | null;
  /** It may be for an older revision, until the next answer comes. Once settled, no more follows unasked. */
  status: (StatusCard & { revision: number; settled?: boolean }) | null;
  why: Why | null;
  possible: Possible | null;
  /** What the last solve has to say beyond its solution. */
  remark: string;
  rating: Rating | null;
  steps: Step[];
  model: ModelView | null;
  /** The digit whose variable the rows are kept to. */
  digit: number | null;
  row: ListedRow | null;
  /** Undefined until HiGHS answers, and null if there is no point. */
  point: Point | null | undefined;
  preview: Preview | null;
  handIns: HandIn[];
  /** The place of the one whose grade is open. */
  handIn: number;
  /** The place of the chosen one, among that grade's. */
  counterexample: number;
  stroke: Stroke;
  /** The listed clue that has the pointer or the focus. */
  clue: ListedClue | null;
}

/** A model that was dropped on the page. */
interface HandIn {
  name: string;
  model: string;
  grade: Graded;
}

type Gesture = "cell" | "cells" | "path" | "edge" | "corner" | "outside" | "diagonal" | "partition";

/** A row and a column, from 0. They are -1 or the size in the margin, and have fractions under the pointer. */
interface Spot {
  row: number;
  column: number;
}

/** The clue that is being drawn. */
interface Stroke {
  spots: Spot[];
  /** Its numbers, as they were typed. */
  numbers: string;
  /** Whether it still takes more cells. Once it is closed, only its numbers change. */
  isOpen: boolean;
  /** Why the server would not add it. */
  fault: string;
  /** The clues that it would take the place of. It waits until the user confirms that. */
  displaced: string[];
}

type MarkKind =
  "clash" | "conflict" | "ambiguous" | "lit" | "target" | "undecided" | "undrawn" | "unsure" | "stroke";

interface Mark {
  kind: MarkKind;
  cells: string[];
  label: string;
}

/** A small digit in a cell. */
interface Note {
  digit: number;
  kind?: "pattern" | "removed" | "share" | "doubtful";
  share?: number;
}

/** What a tab shows on the grid, beside the givens. */
interface Overlay {
  grid?: Grid;
  /** For each cell, row by row. */
  notes?: Note[][];
  /** For each cell, the number of its part of the grid. */
  parts?: number[];
  marks: Mark[];
}
