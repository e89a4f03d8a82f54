// The address's fragment, as docs/workbench.md specifies it. Links that were sent must keep opening.
import { type Board, limits, type Rules, refuseValue, toAnyBoard } from "nqueens/internal";
import { quote, requireChoice } from "nqueens/text";
import { distinct, MAX_SHOWN_SIZE } from "../board/squares.ts";
import {
  type CompareSettings,
  type CountSettings,
  DEFAULTS,
  GOALS,
  type Link,
  MAX_COMPARED,
  MAX_COUNT_SIZE,
  MAX_RUNS,
  MAX_STEPS,
  type MethodChoice,
  OVERLAYS,
  type PlaySettings,
  type Settings,
  VIEWS,
  type View,
  type WatchSettings,
} from "./settings.ts";
import {
  checkSizes,
  formatChoice,
  formatSquares,
  formatStart,
  parseChoice,
  parseGrouped,
  parseSquares,
  parseStart,
  parseTimeout,
  splitList,
  ungrouped,
} from "./values.ts";

const VERSION = "1";
/** Only a link with rules has this version, so that an older workbench refuses it and still opens the others. */
const VERSION_WITH_RULES = "2";
const RULE_FIELDS = ["rules", "columns", "place", "walls", "regions"];

/** Gives a field's text, or `fallback` where the link leaves the field out. */
type Field = (name: string, fallback?: string | number) => string;

const readSeed = (field: Field, fallback: number) =>
  parseGrouped("The seed", field("seed", fallback), 0, limits.seed);

function readRules(field: Field, n: number): Rules {
  const columns = parseGrouped("The number of columns", field("columns", n), 1, MAX_SHOWN_SIZE);
  return {
    names: splitList(field("rules"), ",") as Rules["names"],
    columns,
    place: field("place") ? parseGrouped("The number of queens", field("place"), 0, n * columns) : undefined,
    walls: parseSquares("A wall", field("walls"), n, columns),
    regions: field("regions") ? splitList(field("regions"), ";") : undefined,
  };
}

function readBoard(field: Field, fallback: Board): Board {
  const n = parseGrouped("The size", field("n", fallback.n), 1, MAX_SHOWN_SIZE);
  const rules = field("v") === VERSION_WITH_RULES ? readRules(field, n) : {};
  const queens = parseSquares("A queen", field("queens"), n, rules.columns);
  return toAnyBoard({
    n,
    rules,
    queens,
    blocked: parseSquares("A blocked square", field("blocked"), n, rules.columns),
  });
}

function readMethods(field: Field, most: number): MethodChoice[] {
  const methods = splitList(field("methods"), ",");
  if (methods.length > most) refuseValue("The methods", `at most ${most}`, field("methods"));
  return methods.map(parseChoice);
}

function readPlay(field: Field, fallback = DEFAULTS.play): PlaySettings {
  const board = readBoard(field, fallback.board);
  const fixed = parseSquares("A fixed queen", field("fixed"), board.n, board.rules?.columns);
  return {
    board: { ...board, queens: distinct([...board.queens, ...fixed]) },
    ...(fixed.length > 0 && { fixed }),
    overlay: requireChoice("The overlay", field("overlay", fallback.overlay), OVERLAYS),
  };
}

/** No run is longer than a recording, so any later step is the last. */
const readStep = (text: string) =>
  Number(ungrouped(text)) > MAX_STEPS ? MAX_STEPS : parseGrouped("The step", text, 0, MAX_STEPS);

function readWatch(field: Field, fallback = DEFAULTS.watch): WatchSettings {
  const board = readBoard(field, fallback.board);
  return {
    board,
    methods: readMethods(field, 2),
    seed: readSeed(field, fallback.seed),
    start: parseStart(field("start"), board.n),
    rejects: requireChoice("The field rejects", field("rejects", "no"), ["yes", "no"]) === "yes",
    step: readStep(field("step", 0)),
  };
}

const readCompare = (field: Field, fallback = DEFAULTS.compare): CompareSettings => ({
  paper: field("paper"),
  methods: readMethods(field, MAX_COMPARED),
  sizes: checkSizes(field("sizes", fallback.sizes)),
  goal: requireChoice("The goal", field("goal", fallback.goal), GOALS),
  runs: parseGrouped("The number of runs", field("runs", fallback.runs), 1, MAX_RUNS),
  seed: readSeed(field, fallback.seed),
  timeout: parseTimeout(field("timeout", fallback.timeout)),
});

const readCount = (field: Field, fallback = DEFAULTS.count): CountSettings => ({
  n: parseGrouped("The size", field("n", fallback.n), 0, MAX_COUNT_SIZE),
  seed: readSeed(field, fallback.seed),
});

const READERS = { play: readPlay, watch: readWatch, compare: readCompare, count: readCount };

const fieldsIn = (fragment: string) => new URLSearchParams(fragment.replace(/^#/, ""));

/** The view that even a faulty link is meant for, if it names one that exists. */
export const viewNamedIn = (fragment: string) =>
  VIEWS.find((view) => view === (fieldsIn(fragment).get("view") ?? "play"));

/** Reads `#v=1&view=…`. Throws a sentence that names the faulty field. */
export function parseLink(fragment: string): Link {
  const fields = fieldsIn(fragment);
  const field: Field = (name, fallback = "") => fields.get(name) ?? String(fallback);
  if (String(fields) !== "" && !fields.has("v")) throw new Error(`It must start with #v=${VERSION}.`);
  if (![VERSION, VERSION_WITH_RULES].includes(field("v", VERSION))) {
    throw new Error(`It is of version ${quote(field("v"))}, and this workbench reads versions 1 and 2.`);
  }
  const view = requireChoice("The view", field("view", "play"), VIEWS);
  if (field("v") === VERSION_WITH_RULES && view !== "play")
    throw new Error("Only Play takes a link of version 2.");
  // To ignore such a field would show the answers of another board.
  const rule = field("v") === VERSION && RULE_FIELDS.find((name) => field(name));
  if (rule) throw new Error(`Only a Play link that starts with #v=2 takes the field ${rule}.`);
  return { view, settings: READERS[view](field) } as Link;
}

const boardFields = ({ n, queens, blocked, rules = {} }: Board) => ({
  n,
  columns: rules.columns ?? "",
  rules: rules.names?.join() ?? "",
  place: rules.place ?? "",
  walls: formatSquares(rules.walls ?? []),
  regions: rules.regions?.join(";") ?? "",
  queens: formatSquares(queens),
  blocked: formatSquares(blocked),
});

function fieldsOf({ view, settings }: Link): Record<string, string | number> {
  if (view === "play") {
    const { board, fixed = [], overlay } = settings;
    return { ...boardFields(board), fixed: formatSquares(fixed), overlay };
  }
  if (view === "count") return { n: settings.n, seed: settings.seed };
  const methods = settings.methods.map(formatChoice).join(",");
  if (view === "watch") {
    const { board, seed, start, rejects, step } = settings;
    return {
      ...boardFields(board),
      methods,
      seed,
      start: formatStart(start),
      rejects: rejects ? "yes" : "",
      step,
    };
  }
  const { paper, sizes, goal, runs, seed, timeout } = settings;
  return paper ? { paper, seed } : { methods, sizes, goal, runs, seed, timeout };
}

/** Separators are left unescaped, as a fragment allows, so that a teacher can read and edit the link. */
const escapeValue = (value: string | number) =>
  encodeURIComponent(value).replace(/%(2C|3A|3B|3D|40)/g, decodeURIComponent);

export function formatLink(link: Link): string {
  const v = link.view === "play" && link.settings.board.rules ? VERSION_WITH_RULES : VERSION;
  const fields = Object.entries({ v, view: link.view, ...fieldsOf(link) });
  const written = fields
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `${name}=${escapeValue(value)}`);
  return `#${written.join("&")}`;
}

export const linkTo = (view: View, settings: Settings) =>
  formatLink({ view, settings: settings[view] } as Link);

/** Another board in Watch, with the methods that are chosen there. */
export function inWatch(board: Board, watch: WatchSettings): Link {
  const start = watch.start.length === board.n ? watch.start : [];
  return { view: "watch", settings: { ...watch, board, start, step: 0 } };
}
