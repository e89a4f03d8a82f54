import { NQueensError } from "nqueens/internal";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { checkedLink } from "../link/checked-link.ts";
import { linkTo, parseLink, viewNamedIn } from "../link/link.ts";
import { DEFAULTS, type Link, type Settings, type View } from "../link/settings.ts";
import { problemText } from "../text.ts";
import { arrivedAt, entryOf, type Memory, memoryIn, type Place, withLink } from "./places.ts";

/** Safari throws on more than 100 changes of address in 30 seconds. */
const WRITE_INTERVAL_MILLISECONDS = 350;
/** This many are written at once, so that a reload straight after a few quick moves loses none. */
const BURST = 10;

/** Checks an address in full, and only then gives the change that it makes. */
async function opening(hash: string, then: Memory | undefined): Promise<(before: Place) => Place> {
  try {
    const link = await checkedLink(parseLink(hash));
    return (before) => arrivedAt(before, link, then);
  } catch (error) {
    const isPassing = error instanceof NQueensError && error.code === "environment";
    return (before) => ({
      ...before,
      view: viewNamedIn(hash) ?? before.view ?? "play",
      visit: before.visit + 1,
      problem: { text: problemText(error), isPassing },
    });
  }
}

/** Keeps every view's settings, and keeps the address and the view that is showing in step. */
export function useAddress() {
  const [place, setPlace] = useState<Place>(() => ({
    settings: DEFAULTS,
    ...memoryIn(history.state),
    visit: 0,
  }));
  const nextWrite = useRef(Number.NEGATIVE_INFINITY);
  const beingChecked = useRef<string>(undefined);
  const latest = useRef(place);
  latest.current = place;
  const link = linkTo(place.view ?? "play", place.settings);

  async function open(): Promise<void> {
    const { hash } = location;
    beingChecked.current = hash;
    const then = memoryIn(history.state);
    // A new entry cannot wait for the check or for its turn to write: a reload meanwhile would lose the other views.
    if (!then) history.replaceState(entryOf(latest.current), "");
    const change = await opening(hash, then);
    if (beingChecked.current !== hash) return;
    beingChecked.current = undefined;
    setPlace(change);
  }

  // `hashchange` would come too late: a replay can write its next step over the new address before it.
  useLayoutEffect(() => {
    open();
    addEventListener("popstate", open);
    return () => removeEventListener("popstate", open);
  }, []);

  function writeAddress(): void {
    const [entry, address] = [entryOf(place), place.problem ? location.hash : link];
    const isWritten = location.hash === address && JSON.stringify(history.state) === JSON.stringify(entry);
    if (isWritten || beingChecked.current !== undefined) return;
    const earliest = performance.now() - BURST * WRITE_INTERVAL_MILLISECONDS;
    nextWrite.current = Math.max(nextWrite.current, earliest) + WRITE_INTERVAL_MILLISECONDS;
    history.replaceState(entry, "", address);
  }

  useLayoutEffect(() => {
    const wait = nextWrite.current - performance.now();
    if (wait <= 0) return writeAddress();
    const timer = setTimeout(writeAddress, wait);
    return () => clearTimeout(timer);
  }, [place]);

  function change<Name extends View>(view: Name, changes: Partial<Settings[Name]>): void {
    setPlace(({ settings, problem: _, ...before }) => ({
      ...before,
      settings: withLink(settings, { view, settings: { ...settings[view], ...changes } } as Link),
    }));
  }

  return { place, link, change, writeAddress, reopen: open };
}
