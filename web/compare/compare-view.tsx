import { type MethodInfo, orNothing, type PaperInfo } from "nqueens/internal";
import { useLayoutEffect } from "preact/hooks";
import { Commands } from "../controls/command.tsx";
import { SeedField, Segments } from "../controls/fields.tsx";
import { Loaded } from "../controls/loaded.tsx";
import { parseLink } from "../link/link.ts";
import { type CompareSettings, DEFAULTS, type ViewProps } from "../link/settings.ts";
import { chosenMethods, contrastingPair } from "../methods/choices.ts";
import { Remarks } from "../methods/method-picker.tsx";
import { capitalised } from "../text.ts";
import { knownMethods, knownPapers } from "../work/pools.ts";
import { recallResult, UNFINISHED } from "./kept.ts";
import { Outcome } from "./outcome.tsx";
import { OwnSettings } from "./own-settings.tsx";
import { RunBar } from "./run-bar.tsx";
import { statusOf } from "./status.ts";
import { type Experiment, linkOf, optionsOf, useExperiment } from "./use-experiment.ts";
import "./compare.css";

interface PageProps extends Pick<ViewProps<"compare">, "settings" | "change"> {
  own: Experiment;
  rerun: Experiment;
}

function OwnPage({ known, settings: asked, change, own, rerun }: PageProps & { known: MethodInfo[] }) {
  const { methods, remarks } = chosenMethods(known, asked.methods, contrastingPair(known));
  const settings = { ...asked, methods };
  const shownLink = linkOf(settings);
  const soFar = own.isRunning && own.task.value?.report;
  const unfinished = soFar ? { link: own.link as string, report: soFar } : recallResult(UNFINISHED);
  const whole = recallResult("");
  const flags = Object.entries(optionsOf(settings)).map(([name, value]) => `--${name} ${value}`);

  function run(): void {
    // Two experiments would disturb each other's times. The paper starts again when it is next shown.
    rerun.task.stop();
    own.start(settings);
  }

  return (
    <>
      <Remarks remarks={remarks} />
      <div class="card stack form">
        <OwnSettings
          known={known}
          settings={settings}
          change={(changes) => change({ methods, ...changes })}
        />
        <RunBar
          experiment={own}
          shownLink={shownLink}
          status={statusOf(own, unfinished ?? whole, !unfinished)}
          onRun={run}
        />
      </div>
      {unfinished && (
        <Outcome shelf={UNFINISHED} result={unfinished} shownLink={shownLink} isLive={Boolean(soFar)} />
      )}
      {unfinished && whole && (
        <p class="remark">Your earlier comparison follows. It is kept until a new one is whole.</p>
      )}
      {whole && <Outcome shelf="" result={whole} shownLink={shownLink} />}
      <Commands commands={[`compare ${flags.join(" ")}`]} />
    </>
  );
}

function PaperPage({ paper, settings, change, own, rerun }: PageProps & { paper: PaperInfo }) {
  const shownLink = linkOf(settings);
  const result = recallResult(paper.id);
  const experiment = rerun.link === shownLink ? rerun : undefined;
  const isDue = result?.link !== shownLink && !experiment?.isRunning;

  // A paper without a result starts unasked, but not before one's own comparison has ended.
  useLayoutEffect(() => {
    if (isDue && !own.isRunning) rerun.start(settings);
  }, [shownLink, own.isRunning]);

  const isWaiting = isDue && own.isRunning;
  return (
    <>
      <div class="card stack form">
        <div>
          <h2>{paper.title}</h2>
          <p class="aside">The paper's experiments are run again here, without their longest sizes.</p>
        </div>
        <SeedField value={settings.seed} onChange={(seed) => change({ seed })} />
        <RunBar
          experiment={experiment}
          shownLink={shownLink}
          status={isWaiting ? "Waiting for your own comparison to end." : statusOf(experiment, result, true)}
          onRun={own.isRunning ? undefined : () => rerun.start(settings)}
        />
      </div>
      {result && <Outcome key={paper.id} shelf={paper.id} result={result} shownLink={shownLink} />}
      <Commands commands={[`reproduce ${paper.id} --quick --seed ${settings.seed}`]} />
    </>
  );
}

/** A paper opens with the seed of its kept report, so that choosing it replaces nothing. */
function settingsOfPaper(paper: string): CompareSettings {
  const kept = orNothing(() => parseLink(recallResult(paper)?.link ?? ""));
  return { ...(kept?.view === "compare" ? kept.settings : DEFAULTS.compare), paper };
}

function Experiments({
  known,
  papers,
  all,
  ...props
}: ViewProps<"compare"> & { known: MethodInfo[]; papers: PaperInfo[] }) {
  const page = { ...props, own: useExperiment(), rerun: useExperiment() };
  const paper = papers.find(({ id }) => id === props.settings.paper);
  return (
    <div class="stack compare">
      <Segments
        label="Set up an experiment, or rerun a paper's"
        value={props.settings.paper}
        choices={[["", "My own"], ...papers.map(({ id }) => [id, capitalised(id)] as const)]}
        onChange={(id) => props.change(id ? settingsOfPaper(id) : all.ownComparison)}
      />
      {paper ? <PaperPage paper={paper} {...page} /> : <OwnPage known={known} {...page} />}
    </div>
  );
}

export function CompareView(props: ViewProps<"compare">) {
  return (
    <Loaded load={() => Promise.all([knownMethods(), knownPapers()])} occasion={props.visit}>
      {([known, papers]) => <Experiments known={known} papers={papers} {...props} />}
    </Loaded>
  );
}
