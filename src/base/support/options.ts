import { NQueensError } from "./errors.ts";
import { quote } from "./text.ts";

const STOPPING = "signal timeout";
const METHOD = "method options";
const RESOURCES = "engine threads memory";
const COUNTING = `${RESOURCES} signal onProgress onNotice doubleCheck` as const;
const WRITING = "format base perColumn size";
const SERVER = "redis signal onNotice";
const PROGRAMS = "run build sandbox allow memory";
const READING =
  "purpose from base size perColumn columnFirst origin queenMark blockMark diagonals encoding after";

/** The options of each public function, with spaces between them. */
const OPTIONS = {
  attackCounts: "size",
  check: "size board limit",
  countCube: `${STOPPING} dimensions`,
  explain: `${STOPPING} placed crossed steps effort base`,
  generate: `${STOPPING} seed count keep difficulty`,
  generatePuzzles: `${STOPPING} kind puzzles seed count difficulty onProgress`,
  solutionsBySquare: STOPPING,
  solveCube: `${STOPPING} seed dimensions`,

  checkAll: "limit",
  checkText: `${READING} rules board all goal last`,
  grade: `${READING} ${STOPPING} sizes boards goal last ${PROGRAMS} roster threads onProgress`,
  readRoster: "column points encoding",

  formatBoard: `${WRITING} title attacks`,
  readBoards: `${READING} rules`,

  listChunks: `${STOPPING} ${METHOD} format base perColumn fundamental classSizes limit threads onNotice`,
  solutions: `${METHOD} fundamental cells`,
  solve: `${STOPPING} ${METHOD} first threads onProgress seed start dimensions index uniform onCountProgress`,
  trace: `${METHOD} seed start goal`,
  tree: `${STOPPING} ${METHOD} first depth maxNodes seed`,

  count: `${COUNTING} ${METHOD} timeout fundamental dimensions resume onSave symmetric bySquare`,
  countPart: `${COUNTING} method timeout fundamental resume onSave`,
  countWithCheckpoint: `${COUNTING} method timeout fundamental part`,
  estimate: "seconds samples seed threads signal onProgress",
  forecast: `${COUNTING} method seconds samples seed part hours`,
  merge: `${COUNTING} fundamental audit pieces seed mend part subtotals files`,
  cancel: SERVER,
  exportCheckpoint: SERVER,
  remove: SERVER,
  status: `${SERVER} n`,
  submit: `${SERVER} method recheck jobSeconds recount`,
  wait: `${SERVER} onProgress`,
  work: `${SERVER} ${RESOURCES} drain name lockSeconds`,

  drawBoard: "attacks base size title given heat",
  drawBoards: "attacks base size title given labels",
  drawExplanation: "format width",
  drawSheet: "format key worked",

  compare: `${STOPPING} methods sizes boards runs seed goal keepGoing ${PROGRAMS} threads onRow onProgress`,
  comparisonCsv: "trials",
  comparisonReport: "measure",
  drawChart: "width theme caption",
  drawTree: "format base",
  reportMarkdown: "figurePrefix",
  reproduce: "papers quick full seed signal onProgress",
} as const;

type Owner = keyof typeof OPTIONS;
type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

const lettersOf = (word: string) => word.toLowerCase().replace(/[^a-z0-9]/g, "");

/** Whether two words agree once at most one letter is dropped from each, which covers any one slip of the hand. */
function isClose(one: string, other: string): boolean {
  const shortenings = (word: string) =>
    [word].concat(word.length > 2 ? Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1)) : []);
  return shortenings(lettersOf(one)).some((word) => shortenings(lettersOf(other)).includes(word));
}

/** Where the keys belong that are most often put in the wrong place. */
const HOMES = new Map([
  ["rules", "They belong to the board: { n, rules }."],
  ["dimensions", "It is an option of count and solve, as in count(4, { dimensions: 3 })."],
  ["part", "It belongs to countPart."],
  ["checkpoint", 'Use countWithCheckpoint, from "nqueens/node".'],
  ...["names", "columns", "place", "walls", "regions"].map(
    (key) => [key, `It belongs to the board's rules: { n, rules: { ${key} } }.`] as const,
  ),
]);

/**
 * Refuses any key but `names`, since to pass over one could answer another question than was asked.
 * A key whose value is undefined asks nothing. `lacks` starts the sentence: "A board has no field".
 */
export function checkKeys(lacks: string, given: object, names: readonly string[]): void {
  for (const key in given) {
    if (names.includes(key) || given[key as keyof object] === undefined) continue;
    const option = HOMES.has(key) ? undefined : names.find((name) => isClose(key, name));
    const advice =
      HOMES.get(key) ?? (option ? `Did you mean ${option}?` : `It has ${names.join(", ") || "none"}.`);
    throw new NQueensError("invalid-argument", `${lacks} ${quote(key)}. ${advice}`, { option });
  }
}

/** Opens every public function that takes options. Its type fails to compile if the table above lacks one. */
export function checkOptions<Name extends Owner, Options extends object>(
  owner: Name,
  options: Options & { [Unlisted in Exclude<keyof Options, Words<(typeof OPTIONS)[Name]>>]: never },
): void {
  // `boards.map(check)` passes an index.
  if (typeof options === "number") return;
  if (typeof options !== "object" || options === null)
    throw new NQueensError("invalid-argument", `The options of ${owner} must be an object.`);
  checkKeys(`${owner} has no option`, options, OPTIONS[owner].split(" "));
}
