// Where the user is, and what she has left in the other views. Each entry of the browser's history keeps a copy.
import { orNothing } from "nqueens/internal";
import { formatLink, inWatch, linkTo, parseLink } from "../link/link.ts";
import { DEFAULTS, type Link, type Settings, VIEWS, type View } from "../link/settings.ts";
import { formatSquares, parseSquares } from "../link/values.ts";

export interface Place {
  /** Undefined until the first link has been checked. */
  view?: View;
  settings: Settings;
  /** How many links have been opened. */
  visit: number;
  /** Play's board when Watch last had the chance to take it, so that a glance at Play loses no lesson. */
  offered?: string;
  /** Why the address could not be opened. It is left as it is, so that it can be mended. */
  problem?: { text: string; isPassing: boolean };
}

const VERSION = 1;

/** What an entry of the history holds besides its address. */
export interface Entry {
  version: typeof VERSION;
  /** Every view's link. One's own comparison comes before any paper. */
  links: string[];
  /** The player's crosses, which no link carries. */
  crosses: string;
  offered?: string;
}

export function withLink(before: Settings, { view, settings }: Link): Settings {
  const isOwn = view === "compare" && !settings.paper;
  return { ...before, [view]: settings, ...(isOwn && { ownComparison: settings }) };
}

export const entryOf = ({ settings, offered }: Place): Entry => ({
  version: VERSION,
  links: [
    formatLink({ view: "compare", settings: settings.ownComparison }),
    ...VIEWS.map((view) => linkTo(view, settings)),
  ],
  crosses: formatSquares(settings.play.crosses ?? []),
  offered,
});

/** Undefined for an entry that is new, damaged or of another version. */
export function settingsIn(entry: Entry | null): Settings | undefined {
  if (entry?.version !== VERSION) return undefined;
  return orNothing(() => {
    const settings = entry.links.map(parseLink).reduce(withLink, DEFAULTS);
    const { n, rules } = settings.play.board;
    const crosses = parseSquares("A cross", entry.crosses, n, rules?.columns);
    return { ...settings, play: { ...settings.play, crosses } };
  });
}

/** Boards with the same name are the same. */
const nameOf = ({ board }: Settings["play" | "watch"]) =>
  formatLink({ view: "play", settings: { ...DEFAULTS.play, board } });

export const hasBoardForWatch = ({ settings: { play }, offered }: Place) =>
  !play.board.rules && nameOf(play) !== offered;

/**
 * The place after a link has been opened. `then` is what the views held when the user last saw this entry of the
 * history, if she has come by Back, Forward or a reload.
 */
export function arrivedAt(before: Place, asked: Link, then: Settings | undefined): Place {
  const now = before.settings;
  let link = asked;
  if (asked.view === "play" && then && linkTo("play", then) === formatLink(asked))
    link = { view: "play", settings: then.play };
  // An entry that showed Play's board goes on showing Play's board. A lesson of its own stays.
  const followsPlay = asked.view === "watch" && then && nameOf(then.play) === nameOf(asked.settings);
  if (followsPlay && !now.play.board.rules && nameOf(now.play) !== nameOf(then.play))
    link = inWatch(now.play.board, asked.settings);
  const isSame = formatLink(link) === linkTo(link.view, now);
  const isOffered = link.view === "watch" && (!then || followsPlay || !before.view);
  return {
    view: link.view,
    settings: isSame ? now : withLink(now, link),
    visit: before.visit + 1,
    offered: isOffered ? nameOf(now.play) : before.offered,
  };
}
