import type { MethodInfo, PaperInfo } from "nqueens/internal";
import { useLayoutEffect } from "preact/hooks";
import { Commands } from "../controls/command.tsx";
import { Problem, Segments } from "../controls/fields.tsx";
import type { CompareSettings, ViewProps } from "../link/settings.ts";
import { chosenMethods, contrastingPair } from "../methods/choices.ts";
import { Remarks } from "../methods/method-picker.tsx";
import { capitalised } from "../text.ts";
import { knownMethods, knownPapers } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { Outcome } from "./outcome.tsx";
import { OwnSettings } from "./own-settings.tsx";
import { RunBar } from "./run-bar.tsx";
import { linkOf, optionsOf, useExperiment } from "./use-experiment.ts";
import "./compare.css";

function commandOf(settings: CompareSettings): string {
  if (settings.paper) return `reproduce ${settings.paper} --quick --seed ${settings.seed}`;
  const flags = Object.entries(optionsOf(settings)).map(([name, value]) => `--${name} ${value}`);
  return `compare ${flags.join(" ")}`;
}

function Experiments({
  known,
  papers,
  settings: asked,
  change,
}: ViewProps<"compare"> & { known: MethodInfo[]; papers: PaperInfo[] }) {
  const { methods, remarks } = chosenMethods(known, asked.methods, contrastingPair(known));
  const settings = { ...asked, methods };
  const paper = papers.find(({ id }) => id === settings.paper);
  const experiment = useExperiment(settings);
  const shownLink = linkOf(settings);

  // A paper starts unasked, unless it has a result already, or one's own comparison is under way.
  useLayoutEffect(() => {
    const isOwnRunning = experiment.task.state === "running" && !experiment.started.paper;
    const isUnderWay = experiment.task.state === "running" && experiment.isOfShown;
    if (paper && !isOwnRunning && !isUnderWay && experiment.resultOf(paper.id)?.link !== shownLink)
      experiment.start();
  }, [shownLink]);

  function outcome(id: string, openSections: number) {
    const result = experiment.resultOf(id);
    return (
      result && <Outcome key={`${id} ${openSections}`} paper={id} {...{ result, shownLink, openSections }} />
    );
  }

  return (
    <div class="stack compare">
      <Segments
        label="Set up an experiment, or rerun a paper's"
        value={settings.paper}
        choices={[["", "My own"], ...papers.map(({ id }) => [id, capitalised(id)] as const)]}
        onChange={(paper) => change({ paper, methods })}
      />
      {!paper && <Remarks remarks={remarks} />}
      <div class="card stack">
        {paper ? (
          <div>
            <h2>{paper.title}</h2>
            <p class="aside">The paper's experiments are run again here, without their longest sizes.</p>
          </div>
        ) : (
          <OwnSettings
            known={known}
            settings={settings}
            change={(changes) => change({ methods, ...changes })}
          />
        )}
        <RunBar experiment={experiment} />
      </div>
      {outcome(settings.paper, paper ? Infinity : 1)}
      <Commands commands={[commandOf(settings)]} />
      {paper && outcome("", 0)}
    </div>
  );
}

export function CompareView(props: ViewProps<"compare">) {
  const { value, error } = useTask(() => Promise.all([knownMethods(), knownPapers()]), []);
  return value ? <Experiments known={value[0]} papers={value[1]} {...props} /> : <Problem text={error} />;
}
