import { quote } from "nqueens/text";
import { Commands } from "../controls/command.tsx";
import { Problem, Segments } from "../controls/fields.tsx";
import type { ViewProps } from "../link/settings.ts";
import { useMethods } from "../methods/choices.ts";
import { Remarks } from "../methods/method-picker.tsx";
import { capitalised } from "../text.ts";
import { experimentPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { experiment } from "./experiment.ts";
import { Outcome, RunBar } from "./outcome.tsx";
import { OwnExperiment } from "./own-experiment.tsx";
import "./compare.css";

function PaperExperiment({ id, title, seed }: { id: string; title: string; seed: number }) {
  const task = useTask(
    experiment((api, onNews) => api.reproduce(id, seed, onNews)),
    [id, seed],
  );
  return (
    <>
      <div class="card stack">
        <div>
          <h2>{title}</h2>
          <p class="aside">The paper's experiments are run again here, without their longest sizes.</p>
        </div>
        <RunBar task={task} label="Run again" />
      </div>
      <Outcome task={task} name={id} openSections={Infinity} />
      <Commands commands={[`reproduce ${id} --quick --seed ${seed}`]} />
    </>
  );
}

export function CompareView(props: ViewProps<"compare">) {
  const { settings, change } = props;
  const methods = useMethods();
  const papers = useTask((signal) => experimentPool.call((api) => api.papers(), { signal }), []);
  if (!methods.value || !papers.value) return <Problem text={methods.error ?? papers.error} />;
  const paper = papers.value.find(({ id }) => id === settings.paper);
  const presets = papers.value.map(({ id }) => [id, capitalised(id)] as const);
  return (
    <div class="stack compare">
      {settings.paper && !paper && (
        <Remarks
          remarks={[`This link names the paper ${quote(settings.paper)}, which is not among these.`]}
        />
      )}
      <Segments
        label="Set up an experiment, or rerun a paper's"
        value={paper?.id ?? ""}
        choices={[["", "My own"], ...presets]}
        onChange={(paper) => change({ paper })}
      />
      {paper ? (
        <PaperExperiment {...paper} seed={settings.seed} />
      ) : (
        <OwnExperiment known={methods.value} {...props} />
      )}
    </div>
  );
}
