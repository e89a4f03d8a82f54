import type { Board, Square } from "nqueens/internal";
import { emptyBoard } from "../board/squares.ts";

export const VIEWS = ["play", "watch", "compare", "count"] as const;
export const OVERLAYS = ["heat", "attacks", "none"] as const;
export const GOALS = ["one", "all"] as const;

export const MAX_STEPS = 100_000;
export const MAX_COMPARED = 16;
export const MAX_RUNS = 1000;
export const MAX_TIMEOUT = 600;
export const MAX_COUNT_SIZE = 1_000_000;

export type View = (typeof VIEWS)[number];

/** A method as a link names it. Nothing here is trusted until it is found among `methods()`. */
export interface MethodChoice {
  name: string;
  /** The revision that the link's sender ran. */
  revision?: number;
  /** The options that differ from their defaults, as typed. */
  options: [name: string, text: string][];
}

export interface PlaySettings {
  board: Board;
  /** Those of the board's queens who belong to the puzzle, if there are any. */
  fixed?: readonly Square[];
  /** The squares that the player has ruled out. No link carries them. */
  crosses?: readonly Square[];
  overlay: (typeof OVERLAYS)[number];
}

export interface WatchSettings {
  board: Board;
  /** One method, or two that race. With none, the view picks one. */
  methods: MethodChoice[];
  seed: number;
  /** One column per row, for methods that accept a starting placement. */
  start: number[];
  /** Whether a square that was tried and found attacked is a step of its own. */
  rejects: boolean;
  step: number;
}

export interface CompareSettings {
  /** The paper whose experiments are shown, or "" for one's own. */
  paper: string;
  methods: MethodChoice[];
  /** As `--sizes` takes them. */
  sizes: string;
  goal: (typeof GOALS)[number];
  runs: number;
  seed: number;
  timeout: number;
}

export interface CountSettings {
  n: number;
  seed: number;
}

export interface Settings {
  play: PlaySettings;
  watch: WatchSettings;
  compare: CompareSettings;
  /** The user's own form, which waits here while Compare shows a paper. */
  ownComparison: CompareSettings;
  count: CountSettings;
}

/** What a link holds: one view, and all that decides what it shows. */
export type Link = { [Name in View]: { view: Name; settings: Settings[Name] } }[View];

export interface ViewProps<Name extends View> {
  settings: Settings[Name];
  change(changes: Partial<Settings[Name]>): void;
  /** A view that is not showing stays mounted, so that its work goes on. */
  isShowing: boolean;
  /** Changes whenever a link is opened. */
  visit: number;
  /** Every view's settings, as they were when this view last changed or appeared. */
  all: Settings;
}

const USUAL_COMPARISON: CompareSettings = {
  paper: "",
  methods: [],
  sizes: "4..24",
  goal: "one",
  runs: 10,
  seed: 1,
  timeout: 2,
};

/** A link's missing fields take these values, so they are part of version 1 of the format. */
export const DEFAULTS: Settings = {
  play: { board: emptyBoard(8), overlay: "heat" },
  watch: { board: emptyBoard(6), methods: [], seed: 1, start: [], rejects: false, step: 0 },
  compare: USUAL_COMPARISON,
  ownComparison: USUAL_COMPARISON,
  count: { n: 12, seed: 1 },
};
