import type { FunctionComponent } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { QUEEN_PATH } from "../board/queen.tsx";
import { CompareView } from "../compare/compare-view.tsx";
import { CopyButton } from "../controls/button.tsx";
import { Problem } from "../controls/fields.tsx";
import { CountView } from "../count/count-view.tsx";
import { linkToWatch } from "../link/link.ts";
import { VIEWS, type View, type ViewProps } from "../link/settings.ts";
import { PlayView } from "../play/play-view.tsx";
import { capitalised } from "../text.ts";
import { WatchView } from "../watch/watch-view.tsx";
import { ThemeButton } from "./theme.tsx";
import { linkTo, useAddress } from "./use-address.ts";

const COMPONENTS: { [Name in View]: FunctionComponent<ViewProps<Name>> } = {
  play: PlayView,
  watch: WatchView,
  compare: CompareView,
  count: CountView,
};

function Section<Name extends View>({ name, ...props }: { name: Name } & ViewProps<Name>) {
  const Component: FunctionComponent<ViewProps<Name>> = COMPONENTS[name];
  // A replay changes its step sixty times a second, which must not redraw the other views.
  const content = useMemo(() => <Component {...props} />, [props.settings, props.isShowing]);
  return (
    <section hidden={!props.isShowing} aria-label={capitalised(name)}>
      {content}
    </section>
  );
}

export function App() {
  const { view, settings, problem, link, change, writeAddress } = useAddress();
  // A view starts its workers when it is first shown, so the first page loads no other view's library.
  const visited = useRef(new Set<View | undefined>()).current.add(view);
  // Watch takes Play's board only if that is new to it, so that a glance at Play loses no lesson.
  const boardKnownToWatch = useRef<unknown>(undefined);
  if (view === "watch") boardKnownToWatch.current = settings.play.board;
  const { board } = settings.play;
  const hasNewBoard = visited.has("play") && !board.rules && board !== boardKnownToWatch.current;
  const addressOf = (name: View) =>
    name === "watch" && hasNewBoard ? linkToWatch(settings) : linkTo(name, settings);
  useEffect(() => {
    if (view) document.title = `${capitalised(view)} · N-Queens workbench`;
  }, [view]);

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
        <Problem text={problem && `This link cannot be opened. ${problem}`} />
        {VIEWS.filter((name) => visited.has(name)).map((name) => (
          <Section
            key={name}
            name={name}
            settings={settings[name]}
            change={(changes) => change(name, changes)}
            isShowing={name === view}
            all={settings}
          />
        ))}
      </main>
    </>
  );
}
