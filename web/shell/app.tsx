import type { FunctionComponent } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { QUEEN_PATH } from "../board/queen.tsx";
import { CopyButton } from "../controls/button.tsx";
import { Problem } from "../controls/fields.tsx";
import { Loaded } from "../controls/loaded.tsx";
import { Retry } from "../controls/working.tsx";
import { formatLink, inWatch, linkTo } from "../link/link.ts";
import { VIEWS, type View, type ViewProps } from "../link/settings.ts";
import { PlayView } from "../play/play-view.tsx";
import { capitalised } from "../text.ts";
import { hasBoardForWatch } from "./places.ts";
import { ThemeButton } from "./theme.tsx";
import { useAddress } from "./use-address.ts";

/** Only Play comes with the first page. */
const LOADERS: { [Name in View]: () => Promise<FunctionComponent<ViewProps<Name>>> } = {
  play: async () => PlayView,
  watch: async () => (await import("../watch/watch-view.tsx")).WatchView,
  compare: async () => (await import("../compare/compare-view.tsx")).CompareView,
  count: async () => (await import("../count/count-view.tsx")).CountView,
};

function Section<Name extends View>({ name, ...props }: { name: Name } & ViewProps<Name>) {
  // A replay changes its step sixty times a second, which must not redraw the other views.
  const content = useMemo(
    () => (
      <Loaded load={LOADERS[name]} occasion={props.visit}>
        {(Component) => <Component {...props} />}
      </Loaded>
    ),
    [props.settings, props.isShowing, props.visit],
  );
  return (
    <section hidden={!props.isShowing} aria-label={capitalised(name)}>
      {content}
    </section>
  );
}

export function App() {
  const { place, link, change, writeAddress, reopen } = useAddress();
  const { view, settings, problem, visit } = place;
  // A view starts its workers when it is first shown, so the first page loads no other view's library.
  const visited = useRef(new Set<View | undefined>()).current.add(view);
  const addressOf = (name: View) =>
    name === "watch" && view !== "watch" && visited.has("play") && hasBoardForWatch(place)
      ? formatLink(inWatch(settings.play.board, settings.watch))
      : linkTo(name, settings);
  useEffect(() => {
    if (view) document.title = `${capitalised(view)} · N-Queens workbench`;
  }, [view]);

  const refusal = `This link cannot be opened. ${problem?.text}`;

  return (
    <>
      <header class="masthead">
        <h1>
          <svg viewBox="8 8 84 84" aria-hidden="true">
            <path d={QUEEN_PATH} />
          </svg>
          N-Queens
        </h1>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a
              key={name}
              href={addressOf(name)}
              onClick={writeAddress}
              aria-current={name === view ? "page" : undefined}
            >
              {capitalised(name)}
            </a>
          ))}
        </nav>
        <div class="row">
          <CopyButton label="Copy link" icon="link" text={new URL(link, location.href).href} />
          <ThemeButton />
        </div>
      </header>
      <main>
        {problem?.isPassing ? (
          <Retry text={refusal} onRetry={reopen} />
        ) : (
          problem && <Problem text={refusal} />
        )}
        {VIEWS.filter((name) => visited.has(name)).map((name) => (
          <Section
            key={name}
            name={name}
            settings={settings[name]}
            change={(changes) => change(name, changes)}
            isShowing={name === view}
            visit={visit}
            all={settings}
          />
        ))}
      </main>
    </>
  );
}
