// What the server answers. Generated from src/web/routes; do not edit.

/** The POST routes under /api, each with its answer. */
interface Routes {
  "blank": Editable;
  "catalog": Catalog;
  "examples": Array<Example>;
  "flags": Array<string>;
  "frame": Frame;
  "model": ModelView;
  "picture": Download;
  "preview": Preview;
  "read": Listing;
  "rules": Changed;
  "save": Download;
  "status": StatusCard;
  "export": Download;
  "generate": Editable;
  "grade": Graded;
  "hints": Steps;
  "lesson": PageAddress;
  "point": Point | null;
  "possible": Possible;
  "print": PageAddress;
  "print-file": Download;
  "publish": Array<Link>;
  "rate": Rating;
  "settle": StatusCard;
  "solve": Solved;
  "why": Why | null;
}

/**
 * A puzzle to choose from a list, or in `about` the reason why some text is none.
 */
type Card = { editable: Editable | null, about: string, drawing: string | null, rules: Array<string>,
/**
 * What could not be read beside the puzzle.
 */
warning: string | null, };

type Catalog = { version: string, blank: Editable, sizes: Array<Size>, layouts: Array<string>, alphabets: Array<Symbols>, flags: Array<Flag>, tools: Array<Tool>,
/**
 * The clues that a generated puzzle can have.
 */
kinds: Array<string>, difficulties: Array<string>, symmetries: Array<string>,
/**
 * Each model option, and its choices. The first is the default.
 */
options: Array<[string, Array<string>]>, modelFormats: Array<FileFormat>, printFormats: Array<FileFormat>, papers: Array<string>, fileBytes: number,
/**
 * The static page keeps these from the workers that answer a key press.
 */
longRoutes: Array<string>, };

/**
 * A place in the grid. It counts from 0 in code and from 1 in text, as in `r1c5`.
 */
type Cell = string;

/**
 * A digit in a cell.
 */
type CellDigit = {
/**
 * The cell.
 */
cell: Cell,
/**
 * The digit, from 1.
 */
digit: number, };

type Changed = { editable: Editable,
/**
 * The id of the clue that was added.
 */
added: string | null,
/**
 * The names of the clues that went to make room for it.
 */
displaced: Array<string>,
/**
 * The families of constraints that the puzzle still has.
 */
families: Array<string>, };

/**
 * The cells of a grid that break a rule, and the first few faults in words.
 */
type Clashes = { cells: Array<Cell>, count: number, first: Array<string>, };

type Counterexample = { caption: string, grid: Array<Array<number>>, marked: Array<Cell>,
/**
 * For each cell, row by row, the digits that it holds several of or shares of.
 */
weights: Array<Array<[number, number]>>, };

/**
 * A band of ratings, from the easiest to the hardest.
 */
type Difficulty = string;

/**
 * A file to download. The page names it.
 */
type Download = Blob;

/**
 * A puzzle as the page edits it, and the symbols of its digits.
 */
type Editable = { puzzle: Puzzle, symbols: Array<string>, };

type Example = { name: string, objective: string, card: Card, };

type FileFormat = { name: string, label: string, extension: string, };

/**
 * What is proved about the number of solutions.
 */
type Finding = { status: "unique" | "multiple" | "unsolvable" | "unknown", count: number, exact: boolean, reason: string | null, stopped: string | null,
/**
 * Which rules it is about, where the puzzle came with others that were not read.
 */
coverage: string | null, };

/**
 * A switch for one rule that has no data, or for several at once.
 */
type Flag = { name: string, sentence: string, };

type Frame = { drawing: string,
/**
 * The side of a cell, in the drawing's units.
 */
unit: number, sentences: Array<string>,
/**
 * The rules in force, each in a word or two.
 */
labels: Array<string>,
/**
 * The flags' switches that are on.
 */
flags: Array<string>,
/**
 * Those that can be switched on.
 */
fitting: Array<string>, clues: Array<ListedClue>,
/**
 * Each cell's box or region, from 1 and row by row.
 */
blocks: Array<number>, };

type Graded = { status: string, sentence: string,
/**
 * How the variables were read, in words.
 */
names: string | null, faults: Array<string>,
/**
 * How each part stands, with the score, and what else is worth knowing.
 */
remarks: Array<string>, counterexamples: Array<Counterexample>,
/**
 * The address of the page of feedback.
 */
url: string, };

/**
 * One deduction. It either fills a cell or removes candidates, and displays as one line.
 */
type Hint = {
/**
 * What kind it is.
 */
technique: Technique,
/**
 * How hard it is, on the scale of [`Rating`](super::Rating).
 */
rating: number,
/**
 * The reasoning in plain words. The first hint that reads a clue begins with its rule.
 */
text: string,
/**
 * The cell that it fills.
 */
place: CellDigit | null,
/**
 * The candidates that it rules out.
 */
remove: Array<CellDigit>,
/**
 * The candidates that it rests on.
 */
pattern: Array<CellDigit>,
/**
 * The cells of the houses or clues in which to look.
 */
area: Array<Cell>, };

type Link = { site: string,
/**
 * Null if the site cannot hold the puzzle.
 */
url: string | null,
/**
 * Why it cannot, or what the link leaves out.
 */
remark: string | null, };

type ListedClue = { id: string, family: string, name: string, words: string, cells: Array<Cell>,
/**
 * Its row and column, if it stands outside the grid.
 */
margin: [number, number] | null, isDrawn: boolean, };

type ListedFamily = { name: string, rows: number, sentences: Array<string>, formulas: Array<string>, };

type ListedRow = { name: string, equation: string, cells: Array<Cell>, };

type ListedVariable = { name: string, digit: number | null, bounds: [number, number], };

type Listing = { total: number, from: number, perPage: number, cards: Array<Card>,
/**
 * Whether one of the cards is unreadable until the user says how to read it.
 */
isAmbiguous: boolean,
/**
 * Whether the text is an LP or MPS file, which is to be graded and has no cards.
 */
isModel: boolean, isPhoto: boolean, };

type ModelSize = { variables: number, rows: number, nonzeros: number, };

type ModelView = { size: ModelSize, families: Array<ListedFamily>, cell: string, variables: Array<ListedVariable>,
/**
 * The digit whose variable the rows were filtered by.
 */
digit: number | null, rows: Array<ListedRow>, rowCount: number, };

/**
 * A page that the host keeps, to be opened in a tab of its own.
 */
type PageAddress = { url: string, };

type Point = { grid: Array<Array<number>>,
/**
 * For each cell, row by row, the digits that have some weight there.
 */
weights: Array<Array<[number, number]>>, fractionalVariables: number, fractionalCells: number,
/**
 * The cells that hold no single whole digit.
 */
undecided: Array<Cell>, clashes: Clashes, solves: boolean,
/**
 * Null where the objective is a constant.
 */
objective: number | null, };

/**
 * For each cell, row by row.
 */
type Possible = { taken: Array<Array<number>>,
/**
 * Those that were neither found nor ruled out in time.
 */
undecided: Array<Array<number>>, };

type Preview = { cells: Array<Cell>,
/**
 * The mistake, over the text with a caret under its place.
 */
fault: string | null,
/**
 * The solutions that the row would leave.
 */
finding: Finding | null, };

type Progress = { name: string, solutions: number, };

/**
 * The rating of the hardest step, when the easiest step is always taken. It displays as `4.2`,
 * or as `at least 9.0`.
 */
type Rating = {
/**
 * The number, in steps of a tenth, on the scale of Sudoku Explainer. A full grid has 0.
 */
rating: number,
/**
 * Whether the techniques ran out, so that the puzzle may be harder still.
 */
at_least: boolean,
/**
 * The band of the number.
 */
difficulty: Difficulty,
/**
 * The hardest technique needed. There is none for a full grid, or when they ran out.
 */
technique?: Technique,
/**
 * The number of givens.
 */
givens: number,
/**
 * The highest symmetry of the cells that are given or carry a clue.
 */
symmetry: Symmetry, };

/**
 * Who answered, and what the engines agreed on.
 */
type Run = { engine: string, nativeSeconds: number | null, ilpSeconds: number | null,
/**
 * What took those seconds.
 */
solver: string, agreement: string | null, disagreement: boolean, };

type Size = { size: number, boxes: [number, number] | null, };

type Solved = { finding: Finding, solution: Array<Array<number>> | null,
/**
 * The solution's place in the order, if that is known.
 */
number: number | null, sentence: string, run: Run, };

type StatusCard = { finding: Finding, clashes: Clashes,
/**
 * What is wrong with the solution that the puzzle's file stored.
 */
storedFault: string | null, };

/**
 * The grid before a hint, and the hint. The last step has none.
 */
type Step = { grid: Array<Array<number>>, solved: boolean,
/**
 * For each cell, row by row.
 */
candidates: Array<Array<number>>, hint: Hint | null, };

type Steps = { from: number, steps: Array<Step>, };

/**
 * An alphabet, with its symbols in order unless they are numbers.
 */
type Symbols = { name: string, characters: string | null, };

/**
 * What leaves the pattern of givens and clues as it is.
 */
type Symmetry = string;

/**
 * A kind of deduction. It displays and serialises as its usual name.
 */
type Technique = string;

/**
 * A rule whose clues are drawn, and the numbers that go with one.
 */
type Tool = { name: string, sentence: string, gesture: Gesture,
/**
 * How many areas of one size its cells make up.
 */
areas: number, label: string, fewest: number, most: number, needsOneGrid: boolean, };

/**
 * Of the lists of cells, only those for the puzzle's status are filled.
 */
type Why = { sentences: Array<string>,
/**
 * Givens that cannot stand together.
 */
conflict: Array<Cell>,
/**
 * The other cells of the clues that take part in that conflict.
 */
inClues: Array<Cell>,
/**
 * The cells that differ between solutions.
 */
ambiguous: Array<Cell>,
/**
 * Givens that together leave one solution.
 */
additions: Array<CellDigit>,
/**
 * Givens of which any one could go.
 */
spare: Array<Cell>, };
