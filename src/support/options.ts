import { NQueensError } from "./errors.ts";
import { quote } from "./text.ts";

const STOPPING = ["signal", "timeout"] as const;
const METHOD = ["method", "options"] as const;
const RESOURCES = ["engine", "threads", "memory"] as const;
const COUNTING = [...RESOURCES, "signal", "onProgress", "onNotice", "doubleCheck"] as const;
const WRITING = ["format", "base", "perColumn", "size"] as const;
const SERVER = ["redis", "signal", "onNotice"] as const;
const PROGRAMS = ["run", "build", "sandbox", "allow", "memory"] as const;
const READING = [
  "purpose",
  "from",
  "base",
  "size",
  "perColumn",
  "columnFirst",
  "origin",
  "queenMark",
  "blockMark",
  "diagonals",
  "encoding",
] as const;

/** The options of each public function. */
const OPTIONS = {
  attackCounts: ["size"],
  check: ["size", "board", "limit"],
  checkCube: ["size", "limit"],
  countCube: [...STOPPING, "dimensions"],
  generate: [...STOPPING, "seed", "count", "keep"],
  generatePuzzles: [...STOPPING, "puzzles", "seed", "count", "onProgress"],
  solutionsBySquare: STOPPING,
  solveCube: [...STOPPING, "seed", "dimensions"],

  checkAll: ["limit"],
  checkText: [...READING, "rules", "board", "all", "goal", "last"],
  grade: [
    ...READING,
    ...STOPPING,
    "sizes",
    "boards",
    "goal",
    "last",
    ...PROGRAMS,
    "roster",
    "threads",
    "onProgress",
  ],
  readRoster: ["column", "points", "encoding"],

  formatBoard: [...WRITING, "title", "attacks"],
  readBoards: [...READING, "rules"],

  listChunks: [
    ...STOPPING,
    ...METHOD,
    "format",
    "base",
    "perColumn",
    "fundamental",
    "classSizes",
    "limit",
    "threads",
    "onNotice",
  ],
  solutions: [...METHOD, "fundamental"],
  solve: [
    ...STOPPING,
    ...METHOD,
    "first",
    "threads",
    "onProgress",
    "seed",
    "start",
    "dimensions",
    "index",
    "uniform",
    "onCountProgress",
  ],
  trace: [...METHOD, "seed", "start", "goal"],
  tree: [...STOPPING, ...METHOD, "first", "depth", "maxNodes", "seed"],

  count: [
    ...COUNTING,
    ...METHOD,
    "timeout",
    "fundamental",
    "dimensions",
    "resume",
    "onSave",
    "symmetric",
    "bySquare",
  ],
  countPart: [...COUNTING, "method", "timeout", "fundamental", "resume", "onSave"],
  countWithCheckpoint: [...COUNTING, "method", "timeout", "fundamental", "part"],
  estimate: ["seconds", "samples", "seed", "threads", "signal", "onProgress"],
  forecast: [...COUNTING, "method", "seconds", "samples", "seed", "part"],
  merge: [...COUNTING, "fundamental", "audit", "seed", "subtotals"],
  cancel: SERVER,
  exportCheckpoint: SERVER,
  remove: SERVER,
  status: [...SERVER, "n"],
  submit: [...SERVER, "method", "recheck", "jobSeconds", "recount"],
  wait: [...SERVER, "onProgress"],
  work: [...SERVER, ...RESOURCES, "drain", "name", "lockSeconds"],

  drawBoard: ["attacks", "base", "size", "title", "given", "heat"],
  drawBoards: ["attacks", "base", "size", "title", "given", "labels"],
  drawSheet: ["format", "key"],

  compare: [
    ...STOPPING,
    "methods",
    "sizes",
    "boards",
    "runs",
    "seed",
    "goal",
    "keepGoing",
    ...PROGRAMS,
    "threads",
    "onRow",
    "onProgress",
  ],
  comparisonCsv: ["trials"],
  comparisonReport: ["measure"],
  drawChart: ["width", "theme", "caption"],
  drawTree: ["format", "base"],
  reportMarkdown: ["figurePrefix"],
  reproduce: ["papers", "quick", "full", "seed", "signal", "onProgress"],
} as const;

type Owner = keyof typeof OPTIONS;

/** Up to this length, one letter more or another letter is more likely another word: `speed`, `port`. */
const SHORT_WORD = 4;

const lettersOf = (word: string) => word.toLowerCase().replace(/[^a-z0-9]/g, "");

/** Whether one slip of the hand, or another way to join words, turns `name` into `key`. */
function isMisspelling(key: string, name: string): boolean {
  const [typed, meant] = [lettersOf(key), lettersOf(name)];
  if (meant.length < 3) return typed === meant;
  let at = 0;
  while (at < meant.length && typed[at] === meant[at]) at++;
  const agreeAfter = (inTyped: number, inMeant: number) =>
    typed.slice(at + inTyped) === meant.slice(at + inMeant);
  const isLong = meant.length > SHORT_WORD;
  const isExtraLikely = isLong || typed[at] === typed[at - 1] || typed === `${meant}s`;
  const isSwap = typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && agreeAfter(2, 2);
  return isSwap || agreeAfter(0, 1) || (isExtraLikely && agreeAfter(1, 0)) || (isLong && agreeAfter(1, 1));
}

/** The name that a word was meant to be, if it is close to one. */
export function intendedName(word: string, names: readonly string[]): string | undefined {
  return names.find((name) => isMisspelling(word, name));
}

const warnings = new Set<string>();

/**
 * Refuses a misspelling of one of `names`. A key that the library knows from elsewhere passes, since programs
 * share one object among calls. Any other may be the program's own, so it only gets a warning, once.
 * `lacks` starts the sentence: "A board has no field".
 */
export function checkKeys(lacks: string, given: object, names: readonly string[]): void {
  for (const key in given) {
    if (names.includes(key)) continue;
    // To pass over these would give the ordinary board's answer.
    if (key === "rules" && (given as { rules?: unknown }).rules !== undefined)
      throw new NQueensError("invalid-argument", `${lacks} "rules". They belong to the board: { n, rules }.`);
    if (Object.values<readonly string[]>(OPTIONS).some((others) => others.includes(key))) continue;
    const option = intendedName(key, names);
    if (option)
      throw new NQueensError("invalid-argument", `${lacks} ${quote(key)}. Did you mean ${option}?`, {
        option,
      });
    const warning = `nqueens: ${lacks} ${quote(key)}, so it is ignored.`;
    if (warnings.size < warnings.add(warning).size) console.warn(warning);
  }
}

/** Opens every public function that takes options. Its type fails to compile if the table above lacks one. */
export function checkOptions<Name extends Owner, Options extends object>(
  owner: Name,
  options: Options & { [Unlisted in Exclude<keyof Options, (typeof OPTIONS)[Name][number]>]: never },
): void {
  if (typeof options === "object") checkKeys(`${owner} has no option`, options, OPTIONS[owner]);
}
