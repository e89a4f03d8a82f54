import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatLink, parseLink } from "../link/link.ts";
import { DEFAULTS, type Link, type Settings, type View } from "../link/settings.ts";
import { problemText } from "../text.ts";

/** Safari throws on more than 100 changes of address in 30 seconds. */
const WRITE_INTERVAL_MILLISECONDS = 350;

interface Place {
  view: View;
  settings: Settings;
  /** Why the address could not be opened. It is left as it is, so that it can be mended. */
  problem?: string;
}

function opened(place: Place, address: string): Place {
  try {
    const { view, settings } = parseLink(new URL(address).hash);
    const isUnchanged = formatLink({ view, settings } as Link) === linkTo(view, place.settings);
    return { view, settings: isUnchanged ? place.settings : { ...place.settings, [view]: settings } };
  } catch (error) {
    return { ...place, problem: problemText(error) };
  }
}

export const linkTo = (view: View, settings: Settings) =>
  formatLink({ view, settings: settings[view] } as Link);

/** Keeps every view's settings, and keeps the address and the view that is showing in step. */
export function useAddress() {
  const [place, setPlace] = useState(() => opened({ view: "play", settings: DEFAULTS }, location.href));
  const lastWrite = useRef(Number.NEGATIVE_INFINITY);
  const link = linkTo(place.view, place.settings);

  useLayoutEffect(() => {
    const open = ({ newURL }: HashChangeEvent) => setPlace((before) => opened(before, newURL));
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, []);

  useEffect(() => {
    if (place.problem || location.hash === link) return undefined;
    const write = () => {
      lastWrite.current = performance.now();
      history.replaceState(null, "", link);
    };
    const timer = setTimeout(write, lastWrite.current + WRITE_INTERVAL_MILLISECONDS - performance.now());
    return () => clearTimeout(timer);
  }, [place]);

  function change<Name extends View>(view: Name, changes: Partial<Settings[Name]>): void {
    setPlace((before) => ({
      view: before.view,
      settings: { ...before.settings, [view]: { ...before.settings[view], ...changes } },
    }));
  }

  return { ...place, link, change };
}
