// Where the user is, and what she has left in the other views. Each entry of the browser's history keeps a copy.
import { orNothing } from "nqueens/internal";
import { formatLink, inWatch, linkTo, parseLink } from "../link/link.ts";
import { DEFAULTS, type Link, type Settings, VIEWS, type View } from "../link/settings.ts";
import { formatSquares, parseSquares } from "../link/values.ts";

/** All that outlasts a reload. */
export interface Memory {
  settings: Settings;
  /** Play's board when Watch last had the chance to take it, so that a glance at Play loses no lesson. */
  offered?: string;
  /** Whether Watch got its board from Play, and not from a lesson's link. */
  followsPlay?: boolean;
}

export interface Place extends Memory {
  /** Undefined until the first link has been checked. */
  view?: View;
  /** How many links have been opened. */
  visit: number;
  /** Why the address could not be opened. It is left as it is, so that it can be mended. */
  problem?: { text: string; isPassing: boolean };
}

const VERSION = 1;

/** What an entry of the history holds besides its address. */
interface Entry extends Omit<Memory, "settings"> {
  version: typeof VERSION;
  /** Every view's link. One's own comparison comes before any paper. */
  links: string[];
  /** The player's crosses, which no link carries. */
  crosses: string;
}

export function withLink(before: Settings, { view, settings }: Link): Settings {
  const isOwn = view === "compare" && !settings.paper;
  return { ...before, [view]: settings, ...(isOwn && { ownComparison: settings }) };
}

export const entryOf = ({ settings, offered, followsPlay }: Memory): Entry => ({
  version: VERSION,
  links: [
    formatLink({ view: "compare", settings: settings.ownComparison }),
    ...VIEWS.map((view) => linkTo(view, settings)),
  ],
  crosses: formatSquares(settings.play.crosses ?? []),
  offered,
  followsPlay,
});

/** Undefined for an entry that is new, damaged or of another version. */
export function memoryIn(entry: Entry | null): Memory | undefined {
  if (entry?.version !== VERSION) return undefined;
  return orNothing(() => {
    const settings = entry.links.map(parseLink).reduce(withLink, DEFAULTS);
    const { n, rules } = settings.play.board;
    const crosses = parseSquares("A cross", entry.crosses, n, rules?.columns);
    const { offered, followsPlay } = entry;
    return { settings: { ...settings, play: { ...settings.play, crosses } }, offered, followsPlay };
  });
}

/** Boards with the same name are the same. */
const nameOf = ({ board }: Settings["play" | "watch"]) =>
  formatLink({ view: "play", settings: { ...DEFAULTS.play, board } });

export const hasBoardForWatch = ({ settings: { play }, offered }: Place) =>
  !play.board.rules && nameOf(play) !== offered;

function opened({ problem: _, ...before }: Place, link: Link): Place {
  const isSame = formatLink(link) === linkTo(link.view, before.settings);
  const settings = isSame ? before.settings : withLink(before.settings, link);
  return { ...before, view: link.view, settings, visit: before.visit + 1 };
}

function arrivedInWatch(before: Place, asked: Settings["watch"], then: Memory | undefined): Place {
  const { play } = before.settings;
  const isPlaysBoard = nameOf(asked) === nameOf((then ?? before).settings.play);
  const isTaken = then ? then.followsPlay : before.view && (asked.step === 0 || before.followsPlay);
  const followsPlay = Boolean(isPlaysBoard && isTaken);
  const isOutdated = followsPlay && !play.board.rules && nameOf(play) !== nameOf(asked);
  return {
    ...opened(before, isOutdated ? inWatch(play.board, asked) : { view: "watch", settings: asked }),
    followsPlay,
    // Back to a lesson leaves the offer open.
    offered: then && !followsPlay ? before.offered : nameOf(play),
  };
}

/** The place after a link has been opened. After Back, Forward or a reload, `then` is what the entry remembers. */
export function arrivedAt(before: Place, link: Link, then: Memory | undefined): Place {
  if (link.view === "watch") return arrivedInWatch(before, link.settings, then);
  const hasCrosses = link.view === "play" && then && linkTo("play", then.settings) === formatLink(link);
  return opened(before, hasCrosses ? { view: "play", settings: then.settings.play } : link);
}
