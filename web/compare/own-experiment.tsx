import type { MethodInfo } from "nqueens";
import { Button } from "../controls/button.tsx";
import { Commands } from "../controls/command.tsx";
import { SeedField, Segments, TextField, WholeField } from "../controls/fields.tsx";
import { MAX_COMPARED, MAX_RUNS, type ViewProps } from "../link/settings.ts";
import { checkSizes, parseTimeout } from "../link/values.ts";
import { choose, contrastingPair, specOf, useChosenMethods } from "../methods/choices.ts";
import { MethodPicker, Remarks } from "../methods/method-picker.tsx";
import { useTask } from "../work/use-task.ts";
import { experiment } from "./experiment.ts";
import { Outcome, RunBar } from "./outcome.tsx";

const GOAL_NAMES = [
  ["one", "One solution"],
  ["all", "All"],
] as const;

export function OwnExperiment({
  known,
  settings,
  change: changeSettings,
}: ViewProps<"compare"> & { known: MethodInfo[] }) {
  const { sizes, goal, runs, seed, timeout } = settings;
  const { methods, remarks } = useChosenMethods(
    known,
    settings.methods,
    contrastingPair(known),
    changeSettings,
  );
  const change: typeof changeSettings = (changes) => changeSettings({ methods, ...changes });
  const options = { methods: methods.map(specOf), sizes, goal, runs, seed, timeout };
  const task = useTask(
    experiment((api, onNews) => api.compare(options, onNews)),
    [JSON.stringify(options)],
    false,
  );
  const unused = known.findLast((info) => methods.every(({ name }) => name !== info.name)) ?? known[0];
  const flags = Object.entries(options).map(([name, value]) => `--${name} ${value}`);

  return (
    <>
      <Remarks remarks={remarks} />
      <div class="card stack">
        <div class="compared-methods">
          {methods.map((choice, at) => (
            <MethodPicker
              key={at}
              label={`Method ${at + 1}`}
              known={known}
              choice={choice}
              onChange={(chosen) => change({ methods: methods.with(at, chosen) })}
            >
              {methods.length > 1 && (
                <Button
                  label={`Remove method ${at + 1}`}
                  icon="close"
                  isCompact
                  onClick={() => change({ methods: methods.toSpliced(at, 1) })}
                />
              )}
            </MethodPicker>
          ))}
          {methods.length < MAX_COMPARED && (
            <Button
              label="Add a method"
              icon="plus"
              onClick={() => change({ methods: [...methods, choose(unused)] })}
            />
          )}
        </div>
        <div class="row">
          <TextField
            label="Sizes"
            hint="Such as 4..12,20 or 10..100:10"
            value={sizes}
            onCommit={(text) => change({ sizes: checkSizes(text) })}
          />
          <Segments label="Find" value={goal} choices={GOAL_NAMES} onChange={(goal) => change({ goal })} />
          <WholeField
            label="Runs"
            name="The number of runs"
            value={runs}
            min={1}
            max={MAX_RUNS}
            onChange={(runs) => change({ runs })}
          />
          <SeedField value={seed} onChange={(seed) => change({ seed })} />
          <TextField
            label="Seconds for a run"
            isNumeric
            value={String(timeout)}
            onCommit={(text) => change({ timeout: parseTimeout(text) })}
          />
        </div>
        <RunBar task={task} label="Run" />
      </div>
      <Outcome task={task} name="comparison" openSections={1} />
      <Commands commands={[`compare ${flags.join(" ")}`]} />
    </>
  );
}
