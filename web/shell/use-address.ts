import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { checkedLink } from "../link/checked-link.ts";
import { formatLink, parseLink } from "../link/link.ts";
import { DEFAULTS, type Link, type Settings, type View } from "../link/settings.ts";
import { problemText } from "../text.ts";

/** Safari throws on more than 100 changes of address in 30 seconds. */
const WRITE_INTERVAL_MILLISECONDS = 350;
/** This many are written at once, so that a reload straight after a few quick moves loses none. */
const BURST = 10;

interface Place {
  /** Undefined until the first link has been checked. */
  view?: View;
  settings: Settings;
  /** Why the address could not be opened. It is left as it is, so that it can be mended. */
  problem?: string;
}

/** Checks an address in full, and only then gives the change that it makes. */
async function opening(address: string): Promise<(before: Place) => Place> {
  let named: View = "play";
  try {
    const asked = parseLink(new URL(address).hash);
    named = asked.view;
    const link = await checkedLink(asked);
    const { view } = link;
    return ({ settings }) => ({
      view,
      settings:
        formatLink(link) === linkTo(view, settings) ? settings : { ...settings, [view]: link.settings },
    });
  } catch (error) {
    return ({ view = named, settings }) => ({ view, settings, problem: problemText(error) });
  }
}

export const linkTo = (view: View, settings: Settings) =>
  formatLink({ view, settings: settings[view] } as Link);

/** Keeps every view's settings, and keeps the address and the view that is showing in step. */
export function useAddress() {
  const [place, setPlace] = useState<Place>({ settings: DEFAULTS });
  const nextWrite = useRef(Number.NEGATIVE_INFINITY);
  const beingChecked = useRef<string>(undefined);
  const link = linkTo(place.view ?? "play", place.settings);

  useLayoutEffect(() => {
    async function open({ newURL }: { newURL: string }): Promise<void> {
      beingChecked.current = newURL;
      const change = await opening(newURL);
      if (beingChecked.current !== newURL) return;
      beingChecked.current = undefined;
      setPlace(change);
    }
    open({ newURL: location.href });
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, []);

  function writeAddress(): void {
    if (place.problem || beingChecked.current || location.hash === link) return;
    const earliest = performance.now() - BURST * WRITE_INTERVAL_MILLISECONDS;
    nextWrite.current = Math.max(nextWrite.current, earliest) + WRITE_INTERVAL_MILLISECONDS;
    history.replaceState(null, "", link);
  }

  useLayoutEffect(() => {
    const wait = nextWrite.current - performance.now();
    if (wait <= 0) return writeAddress();
    const timer = setTimeout(writeAddress, wait);
    return () => clearTimeout(timer);
  }, [place]);

  function change<Name extends View>(view: Name, changes: Partial<Settings[Name]>): void {
    setPlace((before) => ({
      view: before.view,
      settings: { ...before.settings, [view]: { ...before.settings[view], ...changes } },
    }));
  }

  return { ...place, link, change, writeAddress };
}
